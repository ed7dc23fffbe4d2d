"""Evaluating an edited package, to see that the edits did what they meant and nothing else."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from deplint.engine.files import Files
from deplint.findings import Location
from deplint.fixes.apply import Mismatch
from deplint.targets.model import PYTHON_ROLES, Attribute, Package, Role
from deplint.targets.workspaces import Layout, find_layouts
from deplint.tree.paths import basename, parent


class ListChange(NamedTuple):
    """What an edit must do to the evaluated targets."""

    targets: tuple[str, ...]
    attribute: Attribute
    text: str
    is_added: bool


class Expectation(NamedTuple):
    """What the edits beside it, which make, rename or remove targets, must do to one package. It changes no text."""

    verifier: "PackageVerifier"
    shipped: tuple[str, ...] = ()  # sources that a target must have
    dropped: tuple[str, ...] = ()  # sources that no Python target may have
    gone: tuple[str, ...] = ()  # the only targets that may go

    @property
    def at(self) -> Location:
        return Location(self.verifier.build_file, 0, 0)

    def apply(self, text: str) -> str:
        return text


class PackageVerifier(NamedTuple):
    build_file: str
    rule_kinds: tuple[tuple[str, Role], ...]  # that the targets were evaluated with, Gazelle's among them

    def mismatches(self, edits: Sequence[Any], before: Files, after: Files) -> Iterator[Mismatch]:
        from deplint.targets.evaluate.package import evaluate_package  # a warm run never needs the evaluator

        layout = self._layout(before)
        old = before.shared(self, lambda: evaluate_package(before, self.build_file, layout))
        new = evaluate_package(after, self.build_file, layout)
        if expectations := [edit for edit in edits if isinstance(edit, Expectation)]:
            return _unmet(old, new, expectations, [edit for edit in edits if not isinstance(edit, Expectation)])
        return _mismatches(old, new, edits)

    def _layout(self, files: Files) -> Layout:
        folder, name = parent(self.build_file), basename(self.build_file)
        layouts = files.shared(find_layouts, lambda: list(find_layouts(files.tree)))
        layout = next(each for each in layouts if each.build_file_name(folder, [name]))
        return layout._replace(rule_kinds=dict(self.rule_kinds))


def _unmet(
    before: Package, after: Package, expected: Sequence[Expectation], others: Sequence[Any]
) -> Iterator[Mismatch]:
    if others:
        yield Mismatch("its package has to be put in order first", others)
    if set(map(_cause, after.unreadable)) - set(map(_cause, before.unreadable)) or len(after.failures) > len(
        before.failures
    ):
        yield Mismatch(f"the edited file would not evaluate: {[*after.unreadable, *after.failures][-1].message}")
        return
    kept = {target.name for target in after.targets}.union(*(each.gone for each in expected))
    if lost := [target.name for target in before.targets if target.name not in kept]:
        yield Mismatch(f"the target {lost[0]} would be lost")
    sources = {entry.text.removeprefix(":") for target in after.targets for entry in target.srcs}
    python = (target for target in after.targets if target.role in PYTHON_ROLES)
    built = {entry.text.removeprefix(":") for target in python for entry in target.srcs}
    for each in expected:
        if lacking := [text for text in each.shipped if text not in sources]:
            yield Mismatch(f"no target would have {lacking[0]}", [each])
        if stale := [text for text in each.dropped if text in built]:
            yield Mismatch(f"a target would still have {stale[0]}", [each])


def _cause(place: Location) -> str:
    return place.message


def _mismatches(before: Package, after: Package, edits: Sequence[Any]) -> Iterator[Mismatch]:
    old, new = ({target.name: target for target in package.targets} for package in (before, after))
    by_call: dict[str, list[Any]] = {}
    for edit in edits:
        for call in {old[name].group for name in edit.change.targets}:
            by_call.setdefault(call, []).append(edit)
    if old.keys() != new.keys() or len(after.failures) > len(before.failures):
        calls = {old[name].group for name in old.keys() - new.keys()}
        culprits = [edit for call in calls for edit in by_call.get(call, ())]
        yield Mismatch("the edited file would not evaluate to the same targets", culprits)
        return
    counts = {
        (name, attribute): [Counter(entry.text for entry in side[name].entries(attribute)) for side in (old, new)]
        for name in old
        for attribute in Attribute
    }
    for edit in edits:
        targets, attribute, text, is_added = edit.change
        pairs = [[side[text] for side in counts[name, attribute]] for name in targets]
        if is_added and not any(later for _, later in pairs):
            yield Mismatch(f"the macro does not pass it on to the target's {attribute}", [edit])
        if not is_added and any(0 < earlier <= later for earlier, later in pairs):
            yield Mismatch(f"the target would still have it in its {attribute}", [edit])
    meant = {(name, edit.change.attribute) for edit in edits for name in edit.change.targets}
    removed = {edit.change.text for edit in edits if not edit.change.is_added}
    for (name, attribute), (earlier, later) in counts.items():
        near = by_call.get(old[name].group, ())
        if (name, attribute) not in meant and (changed := earlier.keys() ^ later.keys()):
            culprits = [edit for edit in near if edit.change.text in changed]
            yield Mismatch(f"it would also change the {attribute} of {name}", culprits)
        # Removing a name removes the labels that its helper makes of it.
        has_helper = any(entry.text in removed and entry.is_name for entry in old[name].deps)
        if not has_helper and (lost := {text for text in earlier if text not in later and text not in removed}):
            culprits = [edit for edit in near if edit.change.attribute == attribute]
            yield Mismatch(f"{name} would lose {min(lost)}", culprits)
