"""Edits that make, rename and remove targets. They find their place by name, after all that rely on a position."""

from collections.abc import Hashable, Sequence
from enum import IntEnum
from typing import NamedTuple

from deplint.findings import Location


class EditPriority(IntEnum):
    """The highest goes first. Loads come last."""

    SET_ARGUMENT = 6
    ADD_SOURCES = 5
    ADD = 4
    REMOVE = 3
    DROP_EMPTY_DEPS = 2
    REPLACE_STRING = 1


def _priority_location(path: str, priority: EditPriority) -> Location:
    """Return a location before the file's first line. Edits are made from the last location to the first."""
    return Location(path, 0, int(priority))


class AddCall(NamedTuple):
    path: str
    text: str  # not indented, and with `\n` between its lines
    neighbour: str = ""  # the name of the call beside it; none for the end of the file
    is_before: bool = False

    @property
    def at(self) -> Location:
        return _priority_location(self.path, EditPriority.ADD)

    @property
    def batch(self) -> Hashable:
        return AddCall

    def apply(self, text: str) -> str:
        return self.apply_all(text, [self])

    def apply_all(self, text: str, edits: Sequence["AddCall"]) -> str:
        from deplint.targets.edits.statements import add_calls

        return add_calls(text, ((edit.text, edit.neighbour, edit.is_before) for edit in edits))


class RemoveCall(NamedTuple):
    path: str
    name: str

    @property
    def at(self) -> Location:
        return _priority_location(self.path, EditPriority.REMOVE)

    @property
    def batch(self) -> Hashable:
        return RemoveCall

    def apply(self, text: str) -> str:
        return self.apply_all(text, [self])

    def apply_all(self, text: str, edits: Sequence["RemoveCall"]) -> str:
        from deplint.targets.edits.statements import remove_calls

        return remove_calls(text, [edit.name for edit in edits])


class ReplaceString(NamedTuple):
    path: str
    old: str
    new: str  # nothing, to take it out of its lists
    call: str = ""  # only in the call of this name
    attribute: str = ""

    @property
    def at(self) -> Location:
        return _priority_location(self.path, EditPriority.REPLACE_STRING)

    @property
    def batch(self) -> Hashable:
        return ReplaceString

    def apply(self, text: str) -> str:
        return self.apply_all(text, [self])

    def apply_all(self, text: str, edits: Sequence["ReplaceString"]) -> str:
        from deplint.targets.edits.strings import respell

        return respell(text, {(edit.call, edit.attribute, edit.old): edit.new for edit in edits})


class SetString(NamedTuple):
    """Give each call of this name an argument whose value is a string."""

    path: str
    call: str
    attribute: str
    value: str

    @property
    def at(self) -> Location:
        return _priority_location(self.path, EditPriority.SET_ARGUMENT)

    def apply(self, text: str) -> str:
        from deplint.targets.edits.calls import set_string

        return set_string(text, self.call, self.attribute, self.value)


class AddConditionalDep(NamedTuple):
    """Add a dep to a `select` of the call's deps."""

    path: str
    call: str
    item: str  # as it is written
    conditions: tuple[str, ...]

    @property
    def at(self) -> Location:
        return _priority_location(self.path, EditPriority.SET_ARGUMENT)

    def apply(self, text: str) -> str:
        from deplint.targets.edits.selects import add_conditional_dep

        return add_conditional_dep(text, self.call, self.item, self.conditions)


class DropEmptyDeps(NamedTuple):
    """Take `deps = []` out of these calls, where the other edits have left that."""

    path: str
    names: tuple[str, ...]

    @property
    def at(self) -> Location:
        return _priority_location(self.path, EditPriority.DROP_EMPTY_DEPS)

    @property
    def batch(self) -> Hashable:
        return DropEmptyDeps

    def apply(self, text: str) -> str:
        return self.apply_all(text, [self])

    def apply_all(self, text: str, edits: Sequence["DropEmptyDeps"]) -> str:
        from deplint.targets.edits.statements import drop_empty_deps

        return drop_empty_deps(text, (name for edit in edits for name in edit.names))


class AddBeside(NamedTuple):
    """Add an item to the list that has `sibling`, such as a list from which a loop makes targets."""

    path: str
    sibling: str
    text: str

    @property
    def at(self) -> Location:
        return _priority_location(self.path, EditPriority.ADD)

    def apply(self, text: str) -> str:
        from deplint.targets.edits.calls import add_beside

        return add_beside(text, self.sibling, self.text)


class AddSources(NamedTuple):
    path: str
    call: str
    texts: tuple[str, ...]
    attribute: str = ""  # if it is another than `srcs`

    @property
    def at(self) -> Location:
        return _priority_location(self.path, EditPriority.ADD_SOURCES)

    @property
    def batch(self) -> Hashable:
        return AddSources, self.call, self.attribute

    def apply(self, text: str) -> str:
        return self.apply_all(text, [self])

    def apply_all(self, text: str, edits: Sequence["AddSources"]) -> str:
        from deplint.targets.edits.calls import add_sources

        return add_sources(text, self.call, sorted(source for edit in edits for source in edit.texts), self.attribute)
