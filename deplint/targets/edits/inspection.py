"""Evaluating an edited package, to see that the edits did what they meant and nothing else."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from deplint.targets.model import Attribute, Package, Role, Target
from deplint.targets.workspaces import Layout, find_layouts
from deplint.tasks.files import Files
from deplint.tree.paths import basename, parent


class Change(NamedTuple):
    """What an edit must do to the evaluated targets."""

    targets: tuple[str, ...]
    attribute: Attribute
    text: str
    is_added: bool


class PackageInspection(NamedTuple):
    build_file: str
    rule_kinds: tuple[tuple[str, Role], ...]  # that the targets were evaluated with, Gazelle's among them

    def surprises(self, edits: Sequence[Any], before: Files, after: Files) -> Iterator[str]:
        from deplint.targets.evaluate.package import evaluate_package  # a warm run never needs the evaluator

        layout = self._layout(before)
        old = before.shared(self, lambda: evaluate_package(before, self.build_file, layout))
        return _surprises(old, evaluate_package(after, self.build_file, layout), [edit.change for edit in edits])

    def _layout(self, files: Files) -> Layout:
        folder, name = parent(self.build_file), basename(self.build_file)
        layouts = files.shared(find_layouts, lambda: list(find_layouts(files.tree)))
        layout = next(each for each in layouts if each.build_file_name(folder, [name]))
        return layout._replace(rule_kinds=dict(self.rule_kinds))


def _surprises(before: Package, after: Package, changes: Sequence[Change]) -> Iterator[str]:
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
        # Removing a name removes the labels that its helper makes of it.
        has_helper = any(entry.text in removed and entry.is_name for entry in target.deps)
        for attribute in Attribute:
            earlier, later = ({entry.text for entry in each.entries(attribute)} for each in (target, new[name]))
            if earlier != later and (name, attribute) not in meant:
                yield f"it would also change the {attribute} of {name}"
            if not has_helper and (lost := earlier - later - removed):
                yield f"{name} would lose {min(lost)}"


def _count(target: Target, change: Change) -> int:
    return sum(entry.text == change.text for entry in target.entries(change.attribute))
