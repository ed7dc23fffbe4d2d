"""Deciding which edit mends a finding, whether it is safe, and if there is none, what is in the way."""

from collections.abc import Sequence

from deplint.findings import Edit, Fix, Intent, Location, Remedy
from deplint.targets.edits.cycles import GrowingGraph
from deplint.targets.edits.entries import AddEntry, AddLoad, RemoveEntry
from deplint.targets.edits.inspection import Change, PackageInspection
from deplint.targets.edits.intents import CloseGap, DropEntry
from deplint.targets.edits.spelling import Speller
from deplint.targets.graph import Node, Referent
from deplint.targets.labels import parse_label
from deplint.targets.model import Attribute, Entry
from deplint.targets.resolve.gaps import Gap
from deplint.targets.resolve.guesses import Guesses
from deplint.targets.resolve.judge import Judge
from deplint.targets.resolve.verdicts import Status
from deplint.targets.visibility import is_visible, is_within_view
from deplint.tree.paths import relative


def plan(intents: Sequence[Intent | None]) -> list[Remedy | None]:
    """A remedy for each intent. Where two deps would close a cycle, that of an eager import is the one to be added."""
    planners: dict[Judge, Planner] = {}
    remedies: list[Remedy | None] = [None] * len(intents)
    ours = [(position, each) for position, each in enumerate(intents) if isinstance(each, CloseGap | DropEntry)]
    for position, intent in sorted(ours, key=lambda pair: not (isinstance(pair[1], CloseGap) and pair[1].gap.is_eager)):
        if intent.judge not in planners:
            planners[intent.judge] = Planner(intent.judge)
        planner = planners[intent.judge]
        if isinstance(intent, CloseGap):
            remedies[position] = planner.close_gap(intent.gap)
        else:
            remedies[position] = Remedy(None, planner.removal(intent.node, intent.entry, intent.attribute))
    return remedies


class Planner:
    """Plans one set of edits on one graph: each added dep counts when the next is checked for a cycle."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._graph = judge.graph
        self._speller = Speller(judge.graph)
        self._guesses = Guesses(judge)
        self._growing = GrowingGraph(judge.reach)
        self._groups: dict[tuple[str, str], list[Node]] = {}
        for node in judge.graph.python_targets:
            self._groups.setdefault((node.folder, node.target.group), []).append(node)

    def close_gap(self, gap: Gap) -> Remedy:
        node, meaning, (owners, tied) = gap.node, gap.use.meaning, gap.ranking
        if gap.status is Status.UNOWNED:
            return self._add_source(node, meaning.path or "")
        if owners:
            rivals = ", ".join(owner.label for owner in owners[:tied])
            return self.add_dep(node, owners[0], f"{rivals} each provide it" if tied > 1 else "")
        stated = self._graph.resolve(meaning.stated_label, node) if meaning.stated_label else None
        if stated and self._judge.wheels.is_pinned(stated) is not False:
            return self.add_dep(node, stated)
        if spelling := self._judge.third_party.spelling(node, meaning):
            entry, dep, guess = spelling
            if entry.is_name:
                return self._add_named(node, entry, guess)
            return self.add_dep(node, dep, example=entry, guess=guess)
        return Remedy(
            f"add the label of {meaning.distribution} to {_where(node, Attribute.DEPS)}; no target shows it yet"
        )

    def add_dep(
        self, node: Node, dep: Node, obstacle: str = "", example: Entry | None = None, guess: str = ""
    ) -> Remedy:
        if switch := self._judge.owners.switch_for(node, dep):
            dep, example = switch, None
        if self._graph.is_ignored_as_dep(dep):
            return Remedy(
                f"move the module from {dep.label} into a library, and add that to {_where(node, Attribute.DEPS)} "
                f"(no fix: a dep on a {dep.target.role} brings no module)"
            )
        text = self._speller.spell(node, dep, example)
        advice = f'add "{text}" to {_where(node, Attribute.DEPS)}'
        label = self._graph.label_from(node, dep)
        if obstacle := self._obstacle_to_dep(node, dep) or obstacle or self._obstacle_to_edit(node, Attribute.DEPS):
            return Remedy(f"{advice} (no safe fix: {obstacle})", dep=label)
        self._growing.add(self._group(node), dep)
        guess = guess or self._guesses.behind(node, dep)
        fix = Fix(advice, not guess, (self._addition(node, Attribute.DEPS, text),))
        return Remedy(f"{advice} (the fix is unsafe: {guess})" if guess else advice, fix, label)

    def _add_named(self, node: Node, example: Entry, guess: str) -> Remedy:
        is_spliced = example.is_spliced
        takes_list = is_spliced and self._speller.is_in_list(example)
        name = f'["{example.text}"]' if takes_list else f'"{example.text}"'
        written = f"{example.helper}({name})"
        advice = f"add {written} to {_where(node, Attribute.DEPS)}"
        edit = self._addition(node, Attribute.DEPS, example.text)
        edits: list[Edit] = [edit._replace(helper=example.helper, is_spliced=is_spliced, takes_list=takes_list)]
        obstacle = self._obstacle_to_edit(node, Attribute.DEPS)
        if example.path != edit.at.path:
            label = self._speller.load_label(example, edit.at.path)
            obstacle = obstacle or ("" if label else f"{example.helper} cannot be loaded from here")
            edits.append(AddLoad(Location(edit.at.path, 0, 0), label, example.helper.partition(".")[0]))
        if obstacle:
            return Remedy(f"{advice} (no safe fix: {obstacle})", dep=written)
        fix = Fix(advice, not guess, tuple(edits))
        return Remedy(f"{advice} (the fix is unsafe: {guess})" if guess else advice, fix, written)

    def _add_source(self, node: Node, path: str) -> Remedy:
        if self._graph.package_of(path) != node.folder:
            return Remedy(f"make a target for {path}, and depend on it (no fix: it is outside this package)")
        name = relative(path, node.folder)
        node = self._deepest_importer(node, path)
        advice = f'add "{name}" to {_where(node, Attribute.SRCS)}, or give it a target of its own'
        if obstacle := self._obstacle_to_edit(node, Attribute.SRCS):
            return Remedy(f"{advice} (no fix: {obstacle})")
        description = advice.removesuffix(", or give it a target of its own")
        return Remedy(advice, Fix(description, False, (self._addition(node, Attribute.SRCS, name),)))

    def _deepest_importer(self, node: Node, path: str) -> Node:
        """When a test and the library that it depends on both import a file, the library should ship it."""
        reach, uses = self._judge.reach, self._judge.resolver.uses
        for other in self._speller.neighbours(node):
            is_below = other is not node and reach.reaches(node, [other]) and not other.target.is_unmanaged
            if is_below and any(use.meaning.path == path and use.is_eager for use in uses(other)):
                node = other
        return node

    def _addition(self, node: Node, attribute: Attribute, text: str) -> AddEntry:
        change = Change(tuple(member.name for member in self._group(node)), attribute, text, is_added=True)
        at, unfolds = node.target.slot(attribute).at, self._speller.unfolds(node, attribute)
        return AddEntry(at, change, self._inspection(node), unfolds=unfolds)

    def removal(self, node: Node, entry: Entry, attribute: Attribute) -> Fix | None:
        if not entry.is_written or self._graph.gazelle.forbids_edits(node.folder):
            return None
        if entry.path != self._graph.build_files[node.folder] and self._graph.is_shared(node, attribute):
            return None
        if attribute is Attribute.SRCS and entry.text == node.target.main:
            return None  # the target is of no use without its entry point
        holders = (each.name for each in self._graph.packages[node.folder].targets if entry in each.entries(attribute))
        change = Change(tuple(holders), attribute, entry.text, is_added=False)
        edit = RemoveEntry(entry.at, change, self._inspection(node), entry.helper)
        return Fix(f'remove "{entry.text}" from {attribute}', False, (edit,))

    def _group(self, node: Node) -> list[Node]:
        return self._groups[node.folder, node.target.group]

    def _inspection(self, node: Node) -> PackageInspection:
        return PackageInspection(self._graph.build_files[node.folder], tuple(self._graph.layout.rule_kinds.items()))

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
            return "" if dep.referent is Referent.EXTERNAL else f"{dep.label} is not a known target"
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
