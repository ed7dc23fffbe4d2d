"""The groups of targets that depend on one another in every configuration."""

from typing import NamedTuple

from deplint.engine.indexes import gathered
from deplint.engine.queries import Component, query
from deplint.engine.snapshot import Snapshot
from deplint.targets.digraph import components, shortest_path
from deplint.targets.graph import Graph
from deplint.targets.model import Entry, Role
from deplint.targets.nodes import Node
from deplint.tree.paths import parent


class Cycle(NamedTuple):
    entries: list[tuple[Node, Entry, Node]]  # every dep within the component, in the order of the files
    path: list[Node]  # the shortest way round from the first of them


class _CertainEdges(NamedTuple):
    successors: dict[str, list[str]]
    python_targets: list[str]


class Cycles(Component):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._graph = Graph.of(snapshot, dialect)

    def all(self) -> list[Cycle]:
        groups = ({self._graph.node(member) for member in members} for members in self._components())
        return list(filter(None, map(_cycle_in, groups)))

    @query
    def _components(self) -> list[list[str]]:
        """Return the ids of each group that a Python target reaches."""
        edges: dict[str, list[str]] = {}
        starts: list[str] = []
        for package in self._edges.all():
            edges.update(package.successors)
            starts += package.python_targets
        found = components(starts, lambda vertex: edges.get(vertex, ()))
        return [sorted(members) for members in found if len(members) > 1 or members[0] in edges.get(members[0], ())]

    @gathered(lambda self: self._graph.packages.paths())
    def _edges(self, build_file: str) -> _CertainEdges | None:
        nodes = self._graph.targets_in(parent(build_file))
        edges = {node.id: ids for node in nodes if (ids := [dep.id for dep in _successors(node) if dep.is_target])}
        return (
            _CertainEdges(edges, [node.id for node in nodes if node.is_python and node.id in edges]) if edges else None
        )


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
    deps = () if node.target.is_conditional else node.deps
    return [(entry, dep) for entry, dep in deps if not (entry.is_conditional or entry.is_possible)]


def _successors(node: Node) -> list[Node]:
    is_plain_alias = node.summary.role is Role.ALIAS and len(node.links) == 1
    return node.links if is_plain_alias else [dep for _, dep in _certain_deps(node)]
