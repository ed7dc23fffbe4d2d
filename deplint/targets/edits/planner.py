"""Deciding which edit fixes a finding, whether it is safe, and if there is none, what is in the way."""

from difflib import SequenceMatcher
from functools import cached_property

from deplint.engine.queries import memo
from deplint.findings import Edit, Fix, FixRequest, Location, NewDep, PlannedFix
from deplint.targets.call_sites import CallSites
from deplint.targets.edits.cycles import CycleCheck, GrowingGraph, refused_for
from deplint.targets.edits.distributions import LabelPatterns
from deplint.targets.edits.entries import AddEntry, AddLoad, RemoveEntry
from deplint.targets.edits.formatting import LabelFormatter
from deplint.targets.edits.requests import Action
from deplint.targets.edits.reshapes import ReplaceString
from deplint.targets.edits.usual_labels import UsualLabels
from deplint.targets.edits.verifier import Expectation, ListChange, PackageVerifier
from deplint.targets.labels import parse_label
from deplint.targets.model import Attribute, Entry
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.guesses import Guesses
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport, UnsatisfiedImports
from deplint.targets.resolve.verdicts import Status
from deplint.targets.visibility import is_visible, is_within_view


class Planner:
    """Plans each fix by itself. Whether a new dep closes a cycle is left to the caller: see `PlannedFix.new_dep`."""

    def __init__(self, checker: DepChecker) -> None:
        self._checker = checker
        self._graph = checker.graph
        self.files = checker.files
        snapshot, scope = checker.snapshot, checker.scope
        self._formatter = LabelFormatter.of(snapshot, *scope)
        self._usual_labels = UsualLabels.of(snapshot, *scope)
        self._patterns = LabelPatterns.of(snapshot, *scope)
        self._guesses = Guesses.of(snapshot, *scope)
        self._call_sites = CallSites.of(snapshot, *scope)
        self._groups: dict[str, dict[str, list[Node]]] = {}

    def plan(self, request: FixRequest) -> PlannedFix | None:
        """Return the fix for a request that adds, removes or replaces a dep, if there is one."""
        node = self._graph.node(request.target)
        if request.action == Action.SATISFY_IMPORT:
            return self.satisfy(self._unsatisfied_in(request.package)[request.subject])
        if request.action == Action.DROP_DEP:
            return PlannedFix(None, self.removal(node, node.target.deps[int(request.subject)]))
        for dead, replacement in self.replacements(node).items():
            if dead.id == request.subject:
                return self.replace_dep(node, dead, replacement)._replace(dep=None)
        return None

    @memo
    def _unsatisfied_in(self, folder: str) -> dict[str, UnsatisfiedImport]:
        imports = UnsatisfiedImports.of(self._checker.snapshot, *self._checker.scope).in_package(folder)
        return {unsatisfied.id: unsatisfied for unsatisfied in reversed(imports)}

    def satisfy(self, unsatisfied: UnsatisfiedImport) -> PlannedFix:
        node, resolution, (owners, tied) = unsatisfied.node, unsatisfied.resolved.resolution, unsatisfied.ranking
        if unsatisfied.status is Status.UNOWNED:
            return PlannedFix(f"give {resolution.path} a target, and depend on that")
        replacements = self.replacements(node)
        if dead := next((dep for dep in replacements if replacements[dep] is unsatisfied.owner), None):
            return self.replace_dep(node, dead, owners[0])
        if owners:
            rivals = ", ".join(owner.label for owner in owners[:tied])
            return self.add_dep(node, owners[0], f"{rivals} each provide it" if tied > 1 else "")
        stated = self._graph.resolve(resolution.stated_label, node) if resolution.stated_label else None
        if stated and self._checker.wheels.is_pinned(stated) is not False:
            return self.add_dep(node, stated)
        if spelling := self._usual_labels.spelling(node, resolution) or self._patterns.spelling(node, resolution):
            entry, dep, guess = spelling
            if entry.is_name:
                return self._add_named(node, entry, guess)
            return self.add_dep(node, dep, example=entry, guess=guess)
        return PlannedFix(
            f"add the label of {resolution.distribution} to {_where(node, Attribute.DEPS)}; no target shows it yet"
        )

    def add_dep(
        self, node: Node, dep: Node, obstacle: str = "", example: Entry | None = None, guess: str = ""
    ) -> PlannedFix:
        if switch := self._checker.owners.switch_for(node, dep):
            dep, example = switch, None
        label = self._graph.label_from(node, dep)
        if self._graph.is_ignored_as_dep(dep):
            return PlannedFix(
                f"move the module from {dep.label} into a library, and add that to {_where(node, Attribute.DEPS)} "
                f"(no fix: a dep on a {dep.summary.role} brings no module)",
                dep=label,
            )
        text = self._formatter.spell(node, dep, example)
        advice = f'add "{text}" to {_where(node, Attribute.DEPS)}'
        may_close_cycle = dep.is_target and parse_label(dep.label) is not None
        new_dep = (
            NewDep(tuple(user.id for user in self._group(node)), dep.id, label, advice) if may_close_cycle else None
        )
        if obstacle := self._obstacle_to_dep(node, dep) or obstacle or self._obstacle_to_edit(node, Attribute.DEPS):
            return PlannedFix(f"{advice} (no safe fix: {obstacle})", None, label, new_dep)
        guess = guess or self._guesses.behind(node, dep)
        fix = Fix(advice, not guess, (self._addition(node, Attribute.DEPS, text),))
        return PlannedFix(f"{advice} (the fix is unsafe: {guess})" if guess else advice, fix, label, new_dep)

    def _add_named(self, node: Node, example: Entry, guess: str) -> PlannedFix:
        beside = (entry for other in self._graph.python_targets_in(node.folder) for entry in other.target.deps)
        if any(entry.helper == example.helper and _is_other_hub(entry, example) for entry in beside):
            guess = f"{example.helper} comes from another pip hub here than in {example.path}"
        is_spliced = example.is_spliced
        takes_list = is_spliced and self._formatter.takes_list(example)
        name = f'["{example.text}"]' if takes_list else f'"{example.text}"'
        written = f"{example.helper}({name})"
        advice = f"add {written} to {_where(node, Attribute.DEPS)}"
        edit = self._addition(node, Attribute.DEPS, example.text)
        edits: list[Edit] = [edit._replace(helper=example.helper, is_spliced=is_spliced, takes_list=takes_list)]
        obstacle = self._obstacle_to_edit(node, Attribute.DEPS)
        if example.path != edit.at.path:
            label = self._formatter.load_label(example, edit.at.path)
            obstacle = obstacle or ("" if label else f"{example.helper} cannot be loaded from here")
            edits.append(AddLoad(Location(edit.at.path, 0, 0), label, example.helper.partition(".")[0]))
        if obstacle:
            return PlannedFix(f"{advice} (no safe fix: {obstacle})", dep=written)
        fix = Fix(advice, not guess, tuple(edits))
        return PlannedFix(f"{advice} (the fix is unsafe: {guess})" if guess else advice, fix, written)

    def replacements(self, node: Node) -> dict[Node, Node]:
        """Return for each dep that does not exist, the target of its package that an import lacks."""
        written = (dep for entry, dep in node.deps if entry.is_written and not entry.is_exported)
        dead = [dep for dep in written if dep.label_kind is LabelKind.ABSENT]
        verdicts = self._checker.unsatisfied_verdicts(node) if dead else ()
        rankings = (UnsatisfiedImport(self._checker, node, resolved, verdict).ranking for resolved, verdict in verdicts)
        owners = dict.fromkeys(ranked[0] for ranked, tied in rankings if tied == 1)
        pairs = [(dep, owner) for dep in dead for owner in owners if dep.folder == owner.folder]
        found: dict[Node, Node] = {}
        for dep, owner in sorted(pairs, key=lambda pair: -SequenceMatcher(None, pair[0].name, pair[1].name).ratio()):
            if dep not in found and owner not in found.values():
                found[dep] = owner
        return found

    def replace_dep(self, node: Node, dead: Node, dep: Node) -> PlannedFix:
        """Return a fix that puts `dep` in the place of `dead`.

        Keeping both would leave a package that does not load.
        """
        entry = next(entry for entry, listed in node.deps if listed is dead)
        planned = self.add_dep(node, dep)
        if planned.fix is None:
            return planned
        text = self._formatter.spell(node, dep)
        advice = f'replace "{entry.text}" with "{text}" in {entry.path}:{entry.line}'
        call = node.name if len(self._group(node)) == 1 else ""  # a macro that makes several gives them other names
        edits = (ReplaceString(entry.path, entry.text, text, call), Expectation(self._verifier(node)))
        return PlannedFix(advice, Fix(advice, False, edits), planned.dep, planned.new_dep)

    def _addition(self, node: Node, attribute: Attribute, text: str) -> AddEntry:
        change = ListChange(tuple(member.name for member in self._group(node)), attribute, text, is_added=True)
        at, unfolds = node.target.slot(attribute).at, self._formatter.unfolds(node, attribute)
        return AddEntry(at, change, self._verifier(node), unfolds=unfolds)

    def removal(self, node: Node, entry: Entry) -> Fix | None:
        attribute = Attribute.DEPS
        if not entry.is_written or self._graph.gazelle.forbids_edits(node.folder):
            return None
        if entry.path != self._graph.build_files[node.folder] and self._call_sites.is_shared(node, attribute):
            return None
        targets = self._graph.packages[node.folder].targets
        holders = (target.name for target in targets if entry in target.entries(attribute))
        change = ListChange(tuple(holders), attribute, entry.text, is_added=False)
        edit = RemoveEntry(entry.at, change, self._verifier(node), entry.helper)
        return Fix(f'remove "{entry.text}" from {attribute}', False, (edit,))

    def _group(self, node: Node) -> list[Node]:
        """Return the Python targets that the node's call makes from the same deps."""
        if node.folder not in self._groups:
            groups = self._groups[node.folder] = {}
            for member in self._graph.python_targets_in(node.folder):
                groups.setdefault(member.summary.group, []).append(member)
        return self._groups[node.folder][node.summary.group]

    def _verifier(self, node: Node) -> PackageVerifier:
        return PackageVerifier(self._graph.build_files[node.folder], tuple(self._graph.layout.rule_kinds.items()))

    def _obstacle_to_edit(self, node: Node, attribute: Attribute) -> str:
        slot = node.target.slot(attribute)
        if self._graph.gazelle.forbids_edits(node.folder):
            return "`# gazelle:ignore` asks that this file is not edited"
        if node.target.is_unmanaged:
            return "a marker asks that tools leave this target alone"
        if slot.path in self._graph.files.links:
            return f"{slot.path} is a link"
        return slot.obstacle or (
            "other targets are made by that call too" if self._call_sites.is_shared(node, attribute) else ""
        )

    def _obstacle_to_dep(self, node: Node, dep: Node) -> str:
        if not dep.is_target:
            return "" if dep.label_kind is LabelKind.EXTERNAL else f"{dep.label} is not a known target"
        if parse_label(dep.label) is None:
            return f"{dep.label} is not a valid label"
        if any(is_visible(self._graph, dep, member) is False for member in self._group(node)):
            return f"{dep.label} is not visible here"
        if is_within_view(self._graph, dep, node) is False:
            return f"{dep.label} is not in this target's within_view"
        if dep.summary.is_for_tests and not all(member.summary.is_for_tests for member in self._group(node)):
            return f"{dep.label} is only for tests"
        return ""


class SequentialPlanner(Planner):
    """Plans one set of edits on one graph: each added dep counts when the next is checked for a cycle."""

    def add_dep(
        self, node: Node, dep: Node, obstacle: str = "", example: Entry | None = None, guess: str = ""
    ) -> PlannedFix:
        planned = super().add_dep(node, dep, obstacle, example, guess)
        new_dep = planned.new_dep
        cycle = new_dep and self._growing.try_dep(new_dep.users, new_dep.dep, planned.fix is not None)
        return refused_for(self._cycles.labels_of(cycle), new_dep) if new_dep and cycle else planned

    @cached_property
    def _growing(self) -> GrowingGraph:
        return self._cycles.growing_graph()

    @property
    def _cycles(self) -> CycleCheck:
        return CycleCheck.of(self._checker.snapshot, *self._checker.scope)


def _where(node: Node, attribute: Attribute) -> str:
    slot = node.target.slot(attribute)
    return f"{attribute} in {slot.path}:{slot.line}"


def _is_other_hub(one: Entry, other: Entry) -> bool:
    hubs = {entry.helper_load.partition("//")[0] for entry in (one, other)}
    return len(hubs) == 2 and all(hub.startswith("@") for hub in hubs)
