"""Applying fixes in memory, and checking what they do to the evaluated targets."""

import codecs
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deplint.errors import CannotEditError, UnreadableError
from deplint.findings import Edit, Fix
from deplint.targets.edits.entries import AddEntry, Change, RemoveEntry
from deplint.targets.evaluate.package import evaluate_package
from deplint.targets.model import Package, Role, Target
from deplint.targets.workspaces import Layout, find_layouts
from deplint.tasks.files import Files
from deplint.tree.base import EditedTree, Tree
from deplint.tree.paths import basename, parent


class Applied(NamedTuple):
    contents: dict[str, bytes]
    refused: dict[int, str]  # the cause, by the fix's position


def edited(data: bytes, edits: Sequence[Edit]) -> bytes:
    """Raises CannotEditError. Bytes that are not UTF-8 pass through unchanged."""
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    text = data[len(mark) :].decode(errors="surrogateescape")
    for edit in sorted(dict.fromkeys(edits), key=lambda edit: edit.at, reverse=True):
        text = edit.apply(text)
    return mark + text.encode(errors="surrogateescape")


class Fixer:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._files = Files(tree)
        self._layouts = list(find_layouts(tree))
        self._before: dict[str, Package] = {}

    def apply(self, fixes: Sequence[Fix]) -> Applied:
        """As many of the fixes as work together. All the edits of one fix are in one file."""
        by_path: dict[str, list[int]] = {}
        for position, fix in enumerate(fixes):
            by_path.setdefault(fix.edits[0].at.path, []).append(position)
        applied = Applied({}, {})
        for path, positions in by_path.items():
            if data := self._most_of(path, fixes, [], positions, applied.refused):
                applied.contents[path] = data
        return applied

    def _most_of(
        self, path: str, fixes: Sequence[Fix], kept: list[int], tried: list[int], refused: dict[int, str]
    ) -> bytes | None:
        """Try them all at once, and halve the list to find the ones that fail."""
        try:
            data = self._checked(path, [edit for position in (*kept, *tried) for edit in fixes[position].edits])
        except (CannotEditError, UnreadableError) as error:
            if len(tried) == 1:
                refused[tried[0]] = str(error.args[0])
                return None
            middle = len(tried) // 2
            halves = [self._most_of(path, fixes, kept, half, refused) for half in (tried[:middle], tried[middle:])]
            return halves[1] or halves[0]
        kept += tried
        return data

    def _checked(self, path: str, edits: Sequence[Edit]) -> bytes:
        if self._tree.real_path(path) != path:
            raise CannotEditError(f"{path} is a link")
        old = self._tree.read(path)
        data = edited(old, edits)
        if data == old:
            raise CannotEditError("the edit changes nothing")
        changes: dict[str, list[Change]] = {}
        for edit in edits:
            if isinstance(edit, AddEntry | RemoveEntry):
                changes.setdefault(edit.change.build_file, []).append(edit.change)
        files = Files(EditedTree(self._tree, {path: data}))
        for build_file, wanted in changes.items():
            layout = self._layout_of(wanted[0])
            if build_file not in self._before:
                self._before[build_file] = evaluate_package(self._files, build_file, layout)
            for problem in _surprises(self._before[build_file], evaluate_package(files, build_file, layout), wanted):
                raise CannotEditError(problem)
        return data

    def _layout_of(self, change: Change) -> Layout:
        folder, name = parent(change.build_file), basename(change.build_file)
        layout = next(each for each in self._layouts if each.build_file_name(folder, [name]))
        return layout._replace(rule_kinds={kind: Role(role) for kind, role in change.rule_kinds})


def _surprises(before: Package, after: Package, changes: Sequence[Change]) -> Iterator[str]:
    """How the edited package differs from what was meant."""
    old, new = ({target.name: target for target in package.targets} for package in (before, after))
    if old.keys() != new.keys() or len(after.failures) > len(before.failures):
        yield "the edited file would not evaluate to the same targets"
        return
    for change in changes:
        counts = [[_count(side[name], change) for side in (old, new)] for name in change.targets]
        if change.is_added and not any(later for _, later in counts):
            yield f"the macro does not pass it on to the target's {change.attribute}"
        if not change.is_added and any(0 < earlier <= later for earlier, later in counts):
            yield f"the target would still have it in its {change.attribute}"
    meant = {(name, change.attribute) for change in changes for name in change.targets}
    removed = {change.text for change in changes if not change.is_added}
    for name, target in old.items():
        for attribute in ("srcs", "deps"):
            earlier, later = (_texts(each, attribute) for each in (target, new[name]))
            if earlier != later and (name, attribute) not in meant:
                yield f"it would also change the {attribute} of {name}"
            # Removing a name removes the labels that its helper makes of it.
            has_helper = any(entry.text in removed and entry.is_name for entry in target.deps)
            if not has_helper and (lost := earlier - later - removed):
                yield f"{name} would lose {min(lost)}"


def _texts(target: Target, attribute: str) -> set[str]:
    return {entry.text for entry in getattr(target, attribute)}


def _count(target: Target, change: Change) -> int:
    return sum(entry.text == change.text for entry in getattr(target, change.attribute))
