"""Applying fixes in memory. Each is one transaction: all its edits are made and pass their checks, or none is made."""

import codecs
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple, Protocol, runtime_checkable

from deplint.engine.files import Files
from deplint.errors import CannotEditError, UnreadableError
from deplint.findings import Edit, Fix
from deplint.fixes.files import AddFile, RemoveFile
from deplint.tree.base import EditedTree, Tree

Contents = dict[str, bytes | None]  # by path; None for a file that is removed


class Mismatch(NamedTuple):
    """How the result differs from what the edits meant."""

    cause: str
    culprits: Sequence[Edit] = ()  # where none is named, they are found by trying fewer edits at a time


class EditVerifier(Protocol):
    """A check of what edits do. Edits with equal verifiers are checked together."""

    def mismatches(self, edits: Sequence[Any], before: Files, after: Files) -> Iterable[Mismatch]: ...


@runtime_checkable
class VerifiedEdit(Edit, Protocol):
    @property
    def verifier(self) -> EditVerifier: ...


@runtime_checkable
class BatchedEdit(Edit, Protocol):
    """An edit that is cheaper to make together with its neighbours of an equal `batch`."""

    @property
    def batch(self) -> Hashable: ...

    def apply_all(self, text: str, edits: Sequence[Any]) -> str:
        """Return the text with all the edits made. They are given from the end of the file to its start."""


class Applied(NamedTuple):
    contents: Contents
    refused: dict[int, str]  # the cause, by the fix's position


def content_of(tree: Tree, path: str) -> bytes | None:
    return tree.read(path) if tree.is_file(path) else None


def changes_to(tree: Tree, contents: Contents) -> dict[str, tuple[bytes | None, bytes | None]]:
    """Return the old and the new content of each file that differs from the tree's."""
    pairs = {path: (content_of(tree, path), new) for path, new in contents.items()}
    return {path: (old, new) for path, (old, new) in pairs.items() if old != new}


def edited_files(tree: Tree, edits: Iterable[Edit]) -> Contents:
    """Return the content of each file after the edits, without verifying them. Raises CannotEditError."""
    failures: list[Mismatch] = []
    contents = {path: _edited(tree, path, path_edits, failures) for path, path_edits in _by_path(edits).items()}
    if failures:
        raise CannotEditError(failures[0].cause)
    return contents


def _by_path(edits: Iterable[Edit]) -> dict[str, list[Edit]]:
    by_path: dict[str, list[Edit]] = {}
    for edit in dict.fromkeys(edits):
        by_path.setdefault(edit.at.path, []).append(edit)
    return by_path


def _edited(tree: Tree, path: str, edits: Sequence[Edit], failures: list[Mismatch]) -> bytes | None:
    """Return the file's content after the edits, or None if it is removed or cannot be edited.

    Each edit that cannot be made is added to `failures`. Bytes that are not UTF-8 pass through unchanged.
    """
    added = [edit.text.encode(errors="surrogateescape") for edit in edits if isinstance(edit, AddFile)]
    try:
        if tree.real_path(path) != path:
            raise CannotEditError(f"{path} is a link")
        if path in tree.off_disk:
            raise CannotEditError(f"{path} is outside the sparse checkout")
        data = added[0] if added else tree.read(path)
    except (CannotEditError, UnreadableError) as error:
        failures.append(Mismatch(str(error.args[0]), edits))
        return None
    if added and (len(added) > 1 or tree.is_file(path) or tree.is_folder(path)):
        failures.append(Mismatch(f"{path} is there already"))
        return None
    if any(isinstance(edit, RemoveFile) for edit in edits):
        if len(edits) > 1:
            failures.append(Mismatch(f"{path} is both edited and removed"))
        return None
    byte_order_mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    text = data[len(byte_order_mark) :].decode(errors="surrogateescape")
    for batch in _batches(edits):
        text = _applied(text, batch, failures)
    return byte_order_mark + text.encode(errors="surrogateescape")


def _batches(edits: Sequence[Edit]) -> Iterator[list[Edit]]:
    """Yield the edits in batches, from the end of the file, so that the positions of later batches stay valid."""
    names = {edit: edit.batch if isinstance(edit, BatchedEdit) else edit for edit in edits}
    alike: dict[object, list[Edit]] = {}
    for edit in sorted(edits, key=lambda edit: edit.at, reverse=True):
        alike.setdefault((edit.at, names[edit]), []).append(edit)
    ordered = (edit for group in alike.values() for edit in group)
    return (list(batch) for _, batch in groupby(ordered, names.__getitem__))


def _applied(text: str, batch: Sequence[Edit], failures: list[Mismatch]) -> str:
    """Return the text with the batch applied. If that fails, apply its edits singly to find those at fault."""
    first = batch[0]
    try:
        return first.apply_all(text, batch) if isinstance(first, BatchedEdit) else first.apply(text)
    except (CannotEditError, UnreadableError) as error:
        if len(batch) == 1:
            failures.append(Mismatch(str(error.args[0]), batch))
            return text
    for edit in batch:
        text = _applied(text, [edit], failures)
    return text


def _files_of(fix: Fix) -> frozenset[str]:
    return frozenset(edit.at.path for edit in fix.edits)


def linked(sets: Sequence[frozenset[str]]) -> list[list[int]]:
    """Return the indexes of the sets, grouped so that sets which share a member are in one group."""
    positions_by_member: dict[str, list[int]] = {}
    for position, members in enumerate(sets):
        for member in members:
            positions_by_member.setdefault(member, []).append(position)
    groups = []
    while positions_by_member:
        pending, group = [next(iter(positions_by_member))], set[int]()
        while pending:
            found = positions_by_member.pop(pending.pop(), ())
            pending += (member for position in found if position not in group for member in sets[position])
            group.update(found)
        groups.append(sorted(group))
    return groups


class _Trial(NamedTuple):
    contents: Contents  # of the files that change
    mismatches: list[Mismatch]
    suspect_paths: set[str]  # the files whose edits may have caused one


class Fixer:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._before = Files(tree)

    def apply(self, fixes: Sequence[Fix]) -> Applied:
        """Apply as many of the fixes as work together.

        All are tried at once. Only the groups of fixes whose files show a mismatch are tried again.
        """
        applied = Applied({}, {})
        files = list(map(_files_of, fixes))
        whole = self._trial([edit for fix in fixes for edit in fix.edits])
        for positions in linked(files):
            paths = sorted({path for position in positions for path in files[position]})
            contents = {path: whole.contents[path] for path in paths if path in whole.contents}
            if not contents or not whole.suspect_paths.isdisjoint(paths):
                contents = self._apply_compatible(fixes, [], positions, applied.refused)
            applied.contents.update(contents)
        return applied

    def _apply_compatible(
        self, fixes: Sequence[Fix], kept: list[int], tried: list[int], refused: dict[int, str]
    ) -> Contents:
        """Add to `kept` the fixes of `tried` that work with it, and return the edited files.

        The fixes that a mismatch blames go to `refused`. Where it blames none, they are found by bisection.
        """
        while tried:
            edits = [edit for position in (*kept, *tried) for edit in fixes[position].edits]
            contents, mismatches, _ = self._trial(edits)
            if contents and not mismatches:
                kept += tried
                return contents
            mismatches = mismatches or [Mismatch("the edit changes nothing", edits)]
            causes = {edit: mismatch.cause for mismatch in reversed(mismatches) for edit in mismatch.culprits}
            blamed = {position: causes[edit] for position in tried for edit in fixes[position].edits if edit in causes}
            if not blamed and len(tried) > 1:
                middle = len(tried) // 2
                halves = [
                    self._apply_compatible(fixes, kept, half, refused) for half in (tried[:middle], tried[middle:])
                ]
                return halves[1] or halves[0]
            refused.update(blamed or {tried[0]: mismatches[0].cause})
            tried = [position for position in tried if position not in refused]
        return {}

    def _trial(self, edits: Sequence[Edit]) -> _Trial:
        """Make the edits in memory, and verify the result."""
        trial = _Trial({}, [], set())
        for path, path_edits in _by_path(edits).items():
            failures = len(trial.mismatches)
            data = _edited(self._tree, path, path_edits, trial.mismatches)
            if len(trial.mismatches) > failures:
                trial.suspect_paths.add(path)
            elif data != content_of(self._tree, path):
                trial.contents[path] = data
        edits_by_verifier: dict[EditVerifier, list[VerifiedEdit]] = {}
        for edit in dict.fromkeys(edits):
            if isinstance(edit, VerifiedEdit):
                edits_by_verifier.setdefault(edit.verifier, []).append(edit)
        unmade = frozenset(trial.suspect_paths)
        after = self._before.on(EditedTree(self._tree, trial.contents))
        for verifier, checked in edits_by_verifier.items():
            paths = {edit.at.path for edit in checked}
            is_made = unmade.isdisjoint(paths)
            found = list(verifier.mismatches(checked, self._before, after)) if is_made else []
            if found or not is_made:
                trial.mismatches.extend(found)
                trial.suspect_paths.update(paths)
        return trial
