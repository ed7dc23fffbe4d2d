"""Edits to build files and `.bzl` files."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from deplint.findings import Location
from deplint.targets.edits.verifier import ListChange, PackageVerifier


class AddEntry(NamedTuple):
    """Add to `deps` or `srcs` of the call, or to the list, that starts at `at`."""

    at: Location
    change: ListChange
    verifier: PackageVerifier
    helper: str = ""  # write `helper("text")`
    is_spliced: bool = False  # the helper returns a list
    takes_list: bool = False  # write `helper(["text"])`
    unfolds: bool = False  # a list that gets its second item is written one item a line
    argument: str = ""  # the one to write in, if that is not named as the list that it adds to, as `pyi_deps`

    @property
    def batch(self) -> Hashable:
        return self._replace(change=self.change._replace(text=""))

    def apply(self, text: str) -> str:
        return self.apply_all(text, [self])

    def apply_all(self, text: str, edits: Sequence["AddEntry"]) -> str:
        from deplint.targets.edits.calls import add_entries

        values = [edit.change.text for edit in edits]
        while values:
            text, values = add_entries(text, self, values)
        return text


class RemoveEntry(NamedTuple):
    """Remove the string at `at` from its list, with the helper call around it."""

    at: Location
    change: ListChange
    verifier: PackageVerifier
    helper: str = ""

    @property
    def batch(self) -> Hashable:
        return RemoveEntry

    def apply(self, text: str) -> str:
        return self.apply_all(text, [self])

    def apply_all(self, text: str, edits: Sequence["RemoveEntry"]) -> str:
        from deplint.targets.edits.calls import remove_entries

        return remove_entries(text, edits)


class AddLoad(NamedTuple):
    at: Location  # the start of the file, so that this comes after the edits that rely on positions
    label: str
    symbol: str

    def apply(self, text: str) -> str:
        from deplint.targets.edits.loads import add_load

        return add_load(text, self.label, self.symbol)
