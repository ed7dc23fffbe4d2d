"""The groups of targets that depend on one another in every configuration."""

from typing import NamedTuple

from deplint.engine.indexes import gathered
from deplint.engine.queries import Component, query
from deplint.engine.snapshot import Snapshot
from deplint.targets.digraph import components, shortest_path
from deplint.targets.evaluate.kinds import is_other_language
from deplint.targets.graph import Graph
from deplint.targets.labels import is_label
from deplint.targets.model import Entry, Role
from deplint.targets.nodes import LabelKind, Node
from deplint.tree.paths import join, parent

_NO_EDGES = ("tests", "visibility", "select", "name", "actual")  # an alias is followed, and is no entry


class Cycle(NamedTuple):
    entries: list[tuple[Node, Entry, Node]]  # every dep within the component, in the order of the files
    path: list[Node]  # the shortest way round from the first of them


class Cycles(Component):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._graph = Graph.of(snapshot, dialect)

    def all(self) -> list[Cycle]:
        groups = ({self._graph.node(member) for member in members} for members in self._components())
        return list(filter(None, map(_cycle_in, groups)))

    @query
    def _components(self) -> list[list[str]]:
        """Return the ids of each group."""
        edges = {vertex: ids for of_package in self._edges.all() for vertex, ids in of_package.items()}
        found = components(list(edges), lambda vertex: edges.get(vertex, ()))
        return [sorted(members) for members in found if len(members) > 1 or members[0] in edges.get(members[0], ())]

    @gathered(lambda self: self._graph.packages.paths())
    def _edges(self, build_file: str) -> dict[str, list[str]]:
        nodes = self._graph.targets_in(parent(build_file))
        return {node.id: ids for node in nodes if (ids := [dep.id for dep in _successors(node) if dep.is_target])}


def _cycle_in(members: set[Node]) -> Cycle | None:
    entries = [(node, entry, dep) for node in members for entry, dep in _certain_deps(node) if dep in members]
    if not entries:
        return None
    entries.sort(key=lambda edge: (edge[1].at, edge[0].key, edge[2].key))
    node, _, dep = entries[0]
    back = (
        [node]
        if dep is node
        else shortest_path(dep, {node}.__contains__, lambda member: filter(members.__contains__, _successors(member)))
    )
    return Cycle(entries, [node, *(back or ())])


def _certain_deps(node: Node) -> list[tuple[Entry, Node]]:
    """Return what the target is built from in every configuration, each with the entry that names it."""
    target, graph = node.target, node.graph
    if target.is_conditional or graph is None or is_other_language(target.kind):
        return []
    found = [(entry, dep) for entry, dep in node.deps if not (entry.is_conditional or entry.is_possible)]
    inputs = (one for one in target.references if one.is_certain and one.attribute not in _NO_EDGES)
    entries = [Entry(one.text, *one.at[:3]) for one in inputs if not one.is_conditional]
    entries += (entry for entry in target.srcs if node.is_python and not entry.is_conditional)
    return found + [(entry, maker) for entry in entries if (maker := _maker_of(graph, entry.text, node))]


def _maker_of(graph: Graph, text: str, user: Node) -> Node | None:
    """Return the target that a label or a file's name stands for, or that has the file among its outputs."""
    if not is_label(text):
        # Looking each file up as a label would cost more than all the rest. In Buck it never is one.
        is_own_name = text == user.name and graph.dialect.takes_bare_names and user.target.is_standard
        if not is_own_name and (not graph.dialect.takes_bare_names or graph.files.is_file(join(user.folder, text))):
            return None
    named = graph.resolve(text, user)
    if named.is_target:
        return named
    is_file = named.label_kind is LabelKind.FILE and named.folder in graph.packages
    beside = graph.targets_in(named.folder) if is_file else ()
    return next((node for node in beside if named.name in node.target.outs and node is not user), None)


def _successors(node: Node) -> list[Node]:
    is_plain_alias = node.summary.role is Role.ALIAS and len(node.links) == 1
    return node.links if is_plain_alias else [dep for _, dep in _certain_deps(node)]
