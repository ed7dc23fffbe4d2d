"""Deciding which edit mends a finding, whether it is safe, and if there is none, what is in the way."""

from itertools import count
from typing import NamedTuple

from deplint.findings import Edit, Fix, Location
from deplint.targets.edits.entries import AddEntry, AddLoad, Change, RemoveEntry
from deplint.targets.edits.spelling import Speller
from deplint.targets.graph import Node, Referent
from deplint.targets.model import Entry
from deplint.targets.reach import shortest_path
from deplint.targets.resolve.gaps import Gap
from deplint.targets.resolve.verdicts import Judge, Status
from deplint.targets.visibility import is_visible, is_within_view
from deplint.tree.paths import relative

# Naming a cycle's members takes a search for each finding, which on a huge graph is not worth its time.
_MOST_SEARCHED = 1000


class Remedy(NamedTuple):
    help: str
    fix: Fix | None = None
    dep: str | None = None  # the full label to add


class Planner:
    """Plans the fixes of one run on one graph: each added dep counts when the next is checked for a cycle."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._graph = judge.graph
        self._speller = Speller(judge.graph)
        self._added: dict[Node, list[Node]] = {}
        self._groups: dict[tuple[str, str], list[Node]] = {}
        for node in judge.graph.python_targets:
            self._groups.setdefault((node.folder, node.target.group), []).append(node)
            if for_types := [dep for entry, dep in node.deps if entry.is_for_types]:
                self._added[node] = for_types  # they bring nothing at run time, but can close a cycle

    def close_gap(self, gap: Gap) -> Remedy:
        node, meaning = gap.node, gap.uses[0].meaning
        if gap.verdict.status is Status.UNOWNED:
            return self._add_source(node, meaning.path or "")
        if gap.owners:
            rivals = ", ".join(owner.label for owner in gap.owners[: gap.tied])
            return self.add_dep(node, gap.owners[0], f"{rivals} each provide it" if gap.tied > 1 else "")
        if meaning.stated_label:
            return self.add_dep(node, self._graph.resolve(meaning.stated_label, node))
        if spelling := self._judge.third_party.spelling(node, meaning):
            entry, dep = spelling
            return self._add_named(node, entry) if entry.is_name else self.add_dep(node, dep, example=entry)
        return Remedy(f"add the label of {meaning.distribution} to {_where(node, 'deps')}; no target shows it yet")

    def add_dep(self, node: Node, dep: Node, obstacle: str = "", example: Entry | None = None) -> Remedy:
        text = self._speller.spell(node, dep, example)
        advice = f'add "{text}" to {_where(node, "deps")}'
        label = self._graph.label_from(node, dep)
        if obstacle := self._obstacle_to_dep(node, dep) or obstacle or self._obstacle_to_edit(node, "deps"):
            return Remedy(f"{advice} (no safe fix: {obstacle})", dep=label)
        for member in self._group(node):
            if dep.is_target and not self._judge.reach.reaches(member, [dep]):
                self._added.setdefault(member, []).append(dep)
        return Remedy(advice, Fix(advice, True, (self._addition(node, "deps", text),)), label)

    def _add_named(self, node: Node, example: Entry) -> Remedy:
        is_spliced = example.is_spliced
        takes_list = is_spliced and self._speller.is_in_list(example)
        name = f'["{example.text}"]' if takes_list else f'"{example.text}"'
        written = f"{example.helper}({name})"
        advice = f"add {written} to {_where(node, 'deps')}"
        edit = self._addition(node, "deps", example.text)
        edits: list[Edit] = [edit._replace(helper=example.helper, is_spliced=is_spliced, takes_list=takes_list)]
        obstacle = self._obstacle_to_edit(node, "deps")
        if example.path != edit.at.path:
            label = self._speller.load_label(example, edit.at.path)
            obstacle = obstacle or ("" if label else f"{example.helper} cannot be loaded from here")
            edits.append(AddLoad(Location(edit.at.path, 0, 0), label, example.helper.partition(".")[0]))
        if obstacle:
            return Remedy(f"{advice} (no safe fix: {obstacle})", dep=written)
        return Remedy(advice, Fix(advice, True, tuple(edits)), written)

    def _add_source(self, node: Node, path: str) -> Remedy:
        if self._graph.package_of(path) != node.folder:
            return Remedy(f"make a target for {path}, and depend on it (no fix: it is outside this package)")
        name = relative(path, node.folder)
        node = self._deepest_importer(node, path)
        advice = f'add "{name}" to {_where(node, "srcs")}, or give it a target of its own'
        if obstacle := self._obstacle_to_edit(node, "srcs"):
            return Remedy(f"{advice} (no fix: {obstacle})")
        description = advice.removesuffix(", or give it a target of its own")
        return Remedy(advice, Fix(description, False, (self._addition(node, "srcs", name),)))

    def _deepest_importer(self, node: Node, path: str) -> Node:
        """When a test and the library that it depends on both import a file, the library should ship it."""
        reach, uses = self._judge.reach, self._judge.resolver.uses
        for other in self._speller.neighbours(node):
            is_below = other is not node and reach.reaches(node, [other]) and not other.target.is_unmanaged
            if is_below and any(use.meaning.path == path and use.is_eager for use in uses(other)):
                node = other
        return node

    def _addition(self, node: Node, attribute: str, text: str) -> AddEntry:
        change = self._change(node, attribute, text, is_added=True)
        return AddEntry(node.target.slot(attribute).at, change, unfolds=self._speller.unfolds(node, attribute))

    def removal(self, node: Node, entry: Entry, attribute: str) -> Fix | None:
        if not entry.is_written or self._graph.gazelle.forbids_edits(node.folder):
            return None
        if entry.path != self._graph.build_files[node.folder] and self._graph.is_shared(node, attribute):
            return None
        if attribute == "srcs" and entry.text == node.target.main:
            return None  # the target is of no use without its entry point
        holders = (each for each in self._graph.packages[node.folder].targets if entry in getattr(each, attribute))
        change = self._change(node, attribute, entry.text, is_added=False)._replace(
            targets=tuple(t.name for t in holders)
        )
        edit = RemoveEntry(entry.at, change, entry.helper if entry.is_name else "")
        return Fix(f'remove "{entry.text}" from {attribute}', False, (edit,))

    def _group(self, node: Node) -> list[Node]:
        return self._groups[node.folder, node.target.group]

    def _change(self, node: Node, attribute: str, text: str, *, is_added: bool) -> Change:
        names = tuple(member.name for member in self._group(node))
        kinds = tuple(self._graph.layout.rule_kinds.items())
        return Change(self._graph.build_files[node.folder], names, attribute, text, is_added, kinds)

    def _obstacle_to_edit(self, node: Node, attribute: str) -> str:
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
        if cycle := self._cycle(node, dep):
            return "it would close the cycle " + " -> ".join(cycle)
        if any(is_visible(self._graph, dep, member) is False for member in self._group(node)):
            return f"{dep.label} is not visible here"
        if is_within_view(self._graph, dep, node) is False:
            return f"{dep.label} is not in this target's within_view"
        if dep.target.is_for_tests and not all(member.target.is_for_tests for member in self._group(node)):
            return f"{dep.label} is only for tests"
        return ""

    def _cycle(self, node: Node, dep: Node) -> list[str] | None:
        reach, group = self._judge.reach, self._group(node)
        reached, waiting = reach.closure(dep), dict(self._added)
        while found := [each for each in waiting if reach.holds(reached, each)]:
            for following in (following for each in found for following in waiting.pop(each)):
                reached |= reach.closure(following)
        if not reached & reach.bits(group):
            return None
        if dep in group:
            return [dep.label, dep.label]
        budget = count(_MOST_SEARCHED, -1)

        def successors(each: Node) -> list[Node]:
            return [*each.successors, *self._added.get(each, ())] if next(budget) > 0 else []

        path = shortest_path(dep, group.__contains__, successors)
        return [each.label for each in (path[-1], *path)] if path else [node.label, dep.label, "...", node.label]


def _where(node: Node, attribute: str) -> str:
    slot = node.target.slot(attribute)
    return f"{attribute} in {slot.path}:{slot.line}"
