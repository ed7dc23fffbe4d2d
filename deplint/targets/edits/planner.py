"""Deciding which edit mends a finding, whether it is safe, and if there is none, what is in the way."""

from difflib import SequenceMatcher

from deplint.findings import Edit, Fix, Location, PlannedFix
from deplint.targets.edits.cycles import GrowingGraph
from deplint.targets.edits.distributions import Patterns
from deplint.targets.edits.entries import AddEntry, AddLoad, RemoveEntry
from deplint.targets.edits.formatting import LabelFormatter
from deplint.targets.edits.reshapes import ReplaceString
from deplint.targets.edits.verifier import Expectation, ListChange, PackageVerifier
from deplint.targets.graph import LabelKind, Node
from deplint.targets.labels import parse_label
from deplint.targets.model import Attribute, Entry
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.guesses import Guesses
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status
from deplint.targets.visibility import is_visible, is_within_view


class Planner:
    """Plans one set of edits on one graph: each added dep counts when the next is checked for a cycle."""

    def __init__(self, checker: DepChecker) -> None:
        self._checker = checker
        self._graph = checker.graph
        self._formatter = LabelFormatter(checker.graph)
        self._patterns = Patterns(checker)
        self._guesses = Guesses(checker)
        self._growing = GrowingGraph(checker.reach)
        self._groups: dict[tuple[str, str], list[Node]] = {}
        for node in checker.graph.python_targets:
            self._groups.setdefault((node.folder, node.target.group), []).append(node)

    def satisfy(self, unsatisfied: UnsatisfiedImport) -> PlannedFix:
        node, resolution, (owners, tied) = unsatisfied.node, unsatisfied.resolved.resolution, unsatisfied.ranking
        if unsatisfied.status is Status.UNOWNED:
            return PlannedFix(f"give {resolution.path} a target, and depend on that")
        if dead := next(
            (dep for dep, replacement in self.replacements(node).items() if replacement is unsatisfied.owner), None
        ):
            return self.replace_dep(node, dead, owners[0])
        if owners:
            rivals = ", ".join(owner.label for owner in owners[:tied])
            return self.add_dep(node, owners[0], f"{rivals} each provide it" if tied > 1 else "")
        stated = self._graph.resolve(resolution.stated_label, node) if resolution.stated_label else None
        if stated and self._checker.wheels.is_pinned(stated) is not False:
            return self.add_dep(node, stated)
        if spelling := self._checker.third_party.spelling(node, resolution) or self._patterns.spelling(
            node, resolution
        ):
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
                f"(no fix: a dep on a {dep.target.role} brings no module)",
                dep=label,
            )
        text = self._formatter.spell(node, dep, example)
        advice = f'add "{text}" to {_where(node, Attribute.DEPS)}'
        if obstacle := self._obstacle_to_dep(node, dep) or obstacle or self._obstacle_to_edit(node, Attribute.DEPS):
            return PlannedFix(f"{advice} (no safe fix: {obstacle})", dep=label)
        self._growing.add(self._group(node), dep)
        guess = guess or self._guesses.behind(node, dep)
        fix = Fix(advice, not guess, (self._addition(node, Attribute.DEPS, text),))
        return PlannedFix(f"{advice} (the fix is unsafe: {guess})" if guess else advice, fix, label)

    def _add_named(self, node: Node, example: Entry, guess: str) -> PlannedFix:
        own = (entry for each in self._formatter.neighbours(node) for entry, _ in each.deps)
        if any(entry.helper == example.helper and _is_other_hub(entry, example) for entry in own):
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
        """For each dep that does not exist, the target of its package that an import lacks."""
        written = (dep for entry, dep in node.deps if entry.is_written and not entry.is_exported)
        dead = [dep for dep in written if dep.label_kind is LabelKind.ABSENT]
        unsatisfied_imports = (
            UnsatisfiedImport(self._checker, node, *each)
            for each in (self._checker.unsatisfied_verdicts(node) if dead else ())
        )
        owners = {
            unsatisfied.owner: None
            for unsatisfied in unsatisfied_imports
            if unsatisfied.owner and unsatisfied.ranking[1] == 1
        }
        pairs = [(dep, owner) for dep in dead for owner in owners if dep.folder == owner.folder]
        found: dict[Node, Node] = {}
        for dep, owner in sorted(pairs, key=lambda pair: -SequenceMatcher(None, pair[0].name, pair[1].name).ratio()):
            if dep not in found and owner not in found.values():
                found[dep] = owner
        return found

    def replace_dep(self, node: Node, dead: Node, dep: Node) -> PlannedFix:
        """Adding the one and keeping the other would leave a package that does not load."""
        entry = next(entry for entry, each in node.deps if each is dead)
        planned = self.add_dep(node, dep)
        if planned.fix is None:
            return planned
        text = self._formatter.spell(node, dep)
        advice = f'replace "{entry.text}" with "{text}" in {entry.path}:{entry.line}'
        call = node.name if len(self._group(node)) == 1 else ""  # a macro that makes several gives them other names
        edits = (ReplaceString(entry.path, entry.text, text, call), Expectation(self._verifier(node)))
        return PlannedFix(advice, Fix(advice, False, edits), planned.dep)

    def _addition(self, node: Node, attribute: Attribute, text: str) -> AddEntry:
        change = ListChange(tuple(member.name for member in self._group(node)), attribute, text, is_added=True)
        at, unfolds = node.target.slot(attribute).at, self._formatter.unfolds(node, attribute)
        return AddEntry(at, change, self._verifier(node), unfolds=unfolds)

    def removal(self, node: Node, entry: Entry) -> Fix | None:
        attribute = Attribute.DEPS
        if not entry.is_written or self._graph.gazelle.forbids_edits(node.folder):
            return None
        if entry.path != self._graph.build_files[node.folder] and self._graph.is_shared(node, attribute):
            return None
        holders = (each.name for each in self._graph.packages[node.folder].targets if entry in each.entries(attribute))
        change = ListChange(tuple(holders), attribute, entry.text, is_added=False)
        edit = RemoveEntry(entry.at, change, self._verifier(node), entry.helper)
        return Fix(f'remove "{entry.text}" from {attribute}', False, (edit,))

    def _group(self, node: Node) -> list[Node]:
        return self._groups[node.folder, node.target.group]

    def _verifier(self, node: Node) -> PackageVerifier:
        return PackageVerifier(self._graph.build_files[node.folder], tuple(self._graph.layout.rule_kinds.items()))

    def _obstacle_to_edit(self, node: Node, attribute: Attribute) -> str:
        slot = node.target.slot(attribute)
        if self._graph.gazelle.forbids_edits(node.folder):
            return "`# gazelle:ignore` asks that this file is not edited"
        if node.target.is_unmanaged:
            return "a marker asks that tools leave this target alone"
        if slot.path in self._graph.tree.links:
            return f"{slot.path} is a link"
        return slot.obstacle or (
            "other targets are made by that call too" if self._graph.is_shared(node, attribute) else ""
        )

    def _obstacle_to_dep(self, node: Node, dep: Node) -> str:
        if not dep.is_target:
            return "" if dep.label_kind is LabelKind.EXTERNAL else f"{dep.label} is not a known target"
        if parse_label(dep.label) is None:
            return f"{dep.label} is not a valid label"
        if cycle := self._growing.cycle(self._group(node), dep):
            return "it would close the cycle " + " -> ".join(cycle)
        if any(is_visible(self._graph, dep, member) is False for member in self._group(node)):
            return f"{dep.label} is not visible here"
        if is_within_view(self._graph, dep, node) is False:
            return f"{dep.label} is not in this target's within_view"
        if dep.target.is_for_tests and not all(member.target.is_for_tests for member in self._group(node)):
            return f"{dep.label} is only for tests"
        return ""


def _where(node: Node, attribute: Attribute) -> str:
    slot = node.target.slot(attribute)
    return f"{attribute} in {slot.path}:{slot.line}"


def _is_other_hub(one: Entry, other: Entry) -> bool:
    hubs = {entry.helper_load.partition("//")[0] for entry in (one, other)}
    return len(hubs) == 2 and all(hub.startswith("@") for hub in hubs)
