"""Evaluating an edited package, to see that the edits did what they meant and nothing else."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from deplint.engine.files import Files
from deplint.findings import Location
from deplint.fixes.apply import Mismatch
from deplint.targets.model import PYTHON_ROLES, Attribute, Package, Role, Target
from deplint.targets.workspaces import Layout, find_layouts
from deplint.tree.paths import basename, parent

# How often each entry occurs before and after the edits, by the target's name and the attribute.
_EntryCounts = dict[tuple[str, Attribute], tuple[Counter[str], Counter[str]]]


class ListChange(NamedTuple):
    """What an edit must do to the evaluated targets."""

    targets: tuple[str, ...]
    attribute: Attribute
    text: str
    is_added: bool


class Expectation(NamedTuple):
    """What the edits beside it, which make, rename or remove targets, must do to one package. It changes no text."""

    verifier: "PackageVerifier"
    owned: tuple[str, ...] = ()  # sources that a target must have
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
        old = before.shared((self, layout.digest), lambda: evaluate_package(before, self.build_file, layout))
        new = evaluate_package(after, self.build_file, layout)
        if expectations := [edit for edit in edits if isinstance(edit, Expectation)]:
            return _unmet(old, new, expectations, [edit for edit in edits if not isinstance(edit, Expectation)])
        return _mismatches(old, new, edits)

    def _layout(self, files: Files) -> Layout:
        folder, name = parent(self.build_file), basename(self.build_file)
        layouts = files.shared(find_layouts, lambda: list(find_layouts(files)))
        layout = next(candidate for candidate in layouts if candidate.build_file_name(folder, [name]))
        return Layout.of(layout.workspaces, dict(self.rule_kinds))


def _unmet(
    before: Package, after: Package, expectations: Sequence[Expectation], others: Sequence[Any]
) -> Iterator[Mismatch]:
    """Yield each way in which the edited package fails the expectations. `others` cannot be verified with them."""
    if others:
        yield Mismatch("its package has to be put in order first", others)
    if _has_new_errors(before, after):
        yield Mismatch(f"the edited file would not evaluate: {[*after.unreadable, *after.failures][-1].message}")
        return
    known = {refusal.at.message for refusal in before.refusals}
    for refusal in after.refusals:
        if refusal.is_certain and refusal.at.message not in known and refusal.at.path != expectations[0].at.path:
            yield Mismatch(f"the package would then load {refusal.at.path}, where {refusal.at.message}")
            return
    accounted_for = {target.name for target in after.targets}
    accounted_for.update(name for expectation in expectations for name in expectation.gone)
    if lost := [target.name for target in before.targets if target.name not in accounted_for]:
        yield Mismatch(f"the target {lost[0]} would be lost")
    yield from _unmet_sources(after, expectations)


def _has_new_errors(before: Package, after: Package) -> bool:
    known = {place.message for place in before.unreadable}
    return len(after.failures) > len(before.failures) or any(place.message not in known for place in after.unreadable)


def _unmet_sources(package: Package, expectations: Sequence[Expectation]) -> Iterator[Mismatch]:
    """Yield a mismatch for each expectation whose sources are missing from the package, or still in it."""
    sources = {entry.text.removeprefix(":") for target in package.targets for entry in target.srcs}
    python_targets = (target for target in package.targets if target.role in PYTHON_ROLES)
    python_sources = {entry.text.removeprefix(":") for target in python_targets for entry in target.srcs}
    for expectation in expectations:
        if missing := [text for text in expectation.owned if text not in sources]:
            yield Mismatch(f"no target would have {missing[0]}", [expectation])
        if stale := [text for text in expectation.dropped if text in python_sources]:
            yield Mismatch(f"a target would still have {stale[0]}", [expectation])


def _mismatches(before: Package, after: Package, edits: Sequence[Any]) -> Iterator[Mismatch]:
    """Yield each way in which the edited package differs from what the edits intended."""
    old = {target.name: target for target in before.targets}
    new = {target.name: target for target in after.targets}
    by_call = _edits_by_call(old, edits)
    if old.keys() != new.keys() or len(after.failures) > len(before.failures):
        calls = {old[name].group for name in old.keys() - new.keys()}
        culprits = [edit for call in calls for edit in by_call.get(call, ())]
        yield Mismatch("the edited file would not evaluate to the same targets", culprits)
        return
    counts = _entry_counts(old, new)
    yield from _edits_without_effect(edits, counts)
    yield from _side_effects(edits, counts, old, by_call)
    yield from _new_refusals(before, after, edits)


def _new_refusals(before: Package, after: Package, edits: Sequence[Any]) -> Iterator[Mismatch]:
    """Yield a mismatch for each thing that the build tool would refuse only now, such as a repeated label."""
    known = {refusal.at.message for refusal in before.refusals}
    for message in dict.fromkeys(refusal.at.message for refusal in after.refusals):
        if message not in known:
            yield Mismatch(f"then {message}", [edit for edit in edits if f'"{edit.change.text}"' in message])


def _edits_by_call(targets: dict[str, Target], edits: Sequence[Any]) -> dict[str, list[Any]]:
    """Return the edits by the group of the targets that they change. One call declares a group."""
    by_call: dict[str, list[Any]] = {}
    for edit in edits:
        for call in {targets[name].group for name in edit.change.targets}:
            by_call.setdefault(call, []).append(edit)
    return by_call


def _entry_counts(old: dict[str, Target], new: dict[str, Target]) -> _EntryCounts:
    def count(target: Target, attribute: Attribute) -> Counter[str]:
        return Counter(entry.text for entry in target.entries(attribute))

    return {
        (name, attribute): (count(old[name], attribute), count(new[name], attribute))
        for name in old
        for attribute in Attribute
    }


def _edits_without_effect(edits: Sequence[Any], counts: _EntryCounts) -> Iterator[Mismatch]:
    """Yield a mismatch for each edit whose entry did not reach its targets, or did not leave them."""
    for edit in edits:
        targets, attribute, text, is_added = edit.change
        pairs = [counts[name, attribute] for name in targets]
        if is_added and not any(later[text] for _, later in pairs):
            yield Mismatch(f"the macro does not pass it on to the target's {attribute}", [edit])
        if not is_added and any(0 < earlier[text] <= later[text] for earlier, later in pairs):
            yield Mismatch(f"the target would still have it in its {attribute}", [edit])


def _side_effects(
    edits: Sequence[Any], counts: _EntryCounts, old: dict[str, Target], by_call: dict[str, list[Any]]
) -> Iterator[Mismatch]:
    """Yield a mismatch for each list that changed though no edit meant it to, or that lost a further entry."""
    meant = {(name, edit.change.attribute) for edit in edits for name in edit.change.targets}
    removed = {edit.change.text for edit in edits if not edit.change.is_added}
    for (name, attribute), (earlier, later) in counts.items():
        call_edits = by_call.get(old[name].group, ())
        if (name, attribute) not in meant and (changed := earlier.keys() ^ later.keys()):
            culprits = [edit for edit in call_edits if edit.change.text in changed]
            yield Mismatch(f"it would also change the {attribute} of {name}", culprits)
        # Removing a name removes the labels that its helper makes of it.
        has_helper = any(entry.text in removed and entry.is_name for entry in old[name].deps)
        if not has_helper and (lost := earlier.keys() - later.keys() - removed):
            culprits = [edit for edit in call_edits if edit.change.attribute == attribute]
            yield Mismatch(f"{name} would lose {min(lost)}", culprits)
