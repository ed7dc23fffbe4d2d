"""Applying fixes in memory. Each is one transaction: all its edits are made and pass their checks, or none is made."""

import codecs
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from deplint.errors import CannotEditError, UnreadableError
from deplint.findings import Edit, Fix
from deplint.fixes.files import AddFile, RemoveFile
from deplint.tasks.files import Files
from deplint.tree.base import EditedTree, Tree

Contents = dict[str, bytes | None]  # by path; None for a file that is removed


class Inspection(Protocol):
    """A check of what edits do. Edits with equal inspections are checked together."""

    def surprises(self, edits: Sequence["InspectedEdit"], before: Files, after: Files) -> Iterable[str]:
        """How the result differs from what the edits meant."""


@runtime_checkable
class InspectedEdit(Protocol):
    @property
    def inspection(self) -> Inspection: ...


class Applied(NamedTuple):
    contents: Contents
    refused: dict[int, str]  # the cause, by the fix's position
    together: list[frozenset[str]]  # the files of each fix that has several


def content_of(tree: Tree, path: str) -> bytes | None:
    return tree.read(path) if tree.is_file(path) else None


def edited_files(tree: Tree, edits: Iterable[Edit]) -> Contents:
    """Raises CannotEditError and UnreadableError."""
    by_path: dict[str, list[Edit]] = {}
    for edit in dict.fromkeys(edits):
        by_path.setdefault(edit.at.path, []).append(edit)
    return {path: _edited(tree, path, own) for path, own in by_path.items()}


def _edited(tree: Tree, path: str, edits: Sequence[Edit]) -> bytes | None:
    """Bytes that are not UTF-8 pass through unchanged."""
    if tree.real_path(path) != path:
        raise CannotEditError(f"{path} is a link")
    if path in tree.off_disk:
        raise CannotEditError(f"{path} is outside the sparse checkout")
    added = [edit.text.encode(errors="surrogateescape") for edit in edits if isinstance(edit, AddFile)]
    if added and (len(added) > 1 or tree.is_file(path) or tree.is_folder(path)):
        raise CannotEditError(f"{path} is there already")
    data = added[0] if added else tree.read(path)
    if any(isinstance(edit, RemoveFile) for edit in edits):
        if len(edits) > 1:
            raise CannotEditError(f"{path} is both edited and removed")
        return None
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    text = data[len(mark) :].decode(errors="surrogateescape")
    for edit in sorted(edits, key=lambda edit: edit.at, reverse=True):
        text = edit.apply(text)
    return mark + text.encode(errors="surrogateescape")


def _files_of(fix: Fix) -> frozenset[str]:
    return frozenset(edit.at.path for edit in fix.edits)


def linked(sets: Sequence[frozenset[str]]) -> list[list[int]]:
    """The positions of the sets, in groups that have no member in common."""
    holders: dict[str, list[int]] = {}
    for position, members in enumerate(sets):
        for member in members:
            holders.setdefault(member, []).append(position)
    groups = []
    while holders:
        pending, group = [next(iter(holders))], set[int]()
        while pending:
            found = holders.pop(pending.pop(), ())
            pending += (member for position in found if position not in group for member in sets[position])
            group.update(found)
        groups.append(sorted(group))
    return groups


class Fixer:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._before = Files(tree)

    def apply(self, fixes: Sequence[Fix]) -> Applied:
        """As many of the fixes as work together."""
        applied = Applied({}, {}, [])
        files = list(map(_files_of, fixes))
        for positions in linked(files):
            kept: list[int] = []
            applied.contents.update(self._most_of(fixes, kept, positions, applied.refused))
            applied.together.extend(files[position] for position in kept if len(files[position]) > 1)
        return applied

    def _most_of(self, fixes: Sequence[Fix], kept: list[int], tried: list[int], refused: dict[int, str]) -> Contents:
        """Try them all at once, and halve the list to find the ones that fail."""
        try:
            contents = self._checked([edit for position in (*kept, *tried) for edit in fixes[position].edits])
        except (CannotEditError, UnreadableError) as error:
            if len(tried) == 1:
                refused[tried[0]] = str(error.args[0])
                return {}
            middle = len(tried) // 2
            halves = [self._most_of(fixes, kept, half, refused) for half in (tried[:middle], tried[middle:])]
            return halves[1] or halves[0]
        kept += tried
        return contents

    def _checked(self, edits: Sequence[Edit]) -> Contents:
        edited = edited_files(self._tree, edits)
        contents = {path: data for path, data in edited.items() if data != content_of(self._tree, path)}
        if not contents:
            raise CannotEditError("the edit changes nothing")
        inspected: dict[Inspection, list[InspectedEdit]] = {}
        for edit in edits:
            if isinstance(edit, InspectedEdit):
                inspected.setdefault(edit.inspection, []).append(edit)
        after = Files(EditedTree(self._tree, contents))
        for inspection, own in inspected.items():
            for surprise in inspection.surprises(own, self._before, after):
                raise CannotEditError(surprise)
        return contents
