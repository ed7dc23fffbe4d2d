"""Which targets reach which through their deps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from deplint.engine.indexes import gathered
from deplint.engine.queries import Component, bounded_memo, changed_keys, memo, query_with_parts
from deplint.engine.snapshot import Snapshot
from deplint.targets.digraph import Closure, reached_from
from deplint.targets.graph import Graph
from deplint.targets.model import PROGRAM_ROLES, Role
from deplint.targets.nodes import LabelKind, Node
from deplint.tree.paths import escapes, join, parent

_MOST_COMPARED = 20  # targets with changed deps, for each of which it is worth finding exactly what it gained or lost
_MOST_NAMED = 500
_ALL_PATHS = "all paths"
_PROGRAMS, _DECLARERS = "*programs", "*declarers "
_LESS_DATA = "*less data "  # before a target's id: it has the target's edges, less those to Python targets in `data`


class Trait(StrEnum):
    """A vertex to which each node of a kind has an edge, so that one question tells whether any of them is reached."""

    OPAQUE = "*opaque"  # it may bring any module along
    ALL_WHEELS = "*all wheels"
    PROTOBUF = "*protobuf"  # a proto library, which brings the runtime
    GRPC = "*grpc"  # the same of a gRPC library
    UNKNOWN_SCHEMAS = "*unknown schemas"  # a library of Thrift or FlatBuffers, whose schemas name its modules
    PYTHON_IN_DATA = "*python in data"


def with_forwarded_deps(nodes: Iterable[Node]) -> set[Node]:
    """Return the nodes, and all that the aliases, filegroups and libraries without sources among them stand for."""
    return reached_from(nodes, _forwarded)


def _forwarded(node: Node) -> Sequence[Node]:
    return node.successors if node.stands_for_deps or node.summary.role is Role.FILES else ()


def declared_roots(node: Node) -> list[str]:
    """Return the folders that the target puts on the import path, besides that of its workspace."""
    roots = (join(node.folder, entry) for entry in node.summary.imports)
    return [root for root in roots if not escapes(root) and root != node.workspace.folder]


@dataclass
class RuntimeGraph:
    """What each target brings along at run time, by ids. Those that start with `*` stand for groups of targets."""

    edges: dict[str, list[str]]

    def successors(self, vertex: str) -> Sequence[str]:
        return self.edges.get(vertex, ())

    @cached_property
    def closure(self) -> Closure[str]:
        return Closure(self.successors)

    def reached_from(self, *starts: str) -> set[str]:
        return reached_from(starts, self.successors)


def _changed_answers(old: RuntimeGraph, new: RuntimeGraph) -> Iterator[str]:
    """Yield the parts of the graph that an answer which differs between the two depends on.

    Such an answer has both a changed start and a changed goal, so it is enough to name whichever are fewer.
    """
    changed = changed_keys(old.edges, new.edges)
    starts = _with_predecessors(changed, old)
    yield from (f"paths from {start}" for start in starts) if len(starts) < _MOST_NAMED else [_ALL_PATHS]
    goals = _changed_goals(old, new, changed)
    yield from (f"from {start}" for start in starts) if len(starts) < len(goals) else (f"to {goal}" for goal in goals)
    if goals and _PROGRAMS in starts:
        yield from (f"in program {goal}" for goal in old.reached_from(_PROGRAMS) ^ new.reached_from(_PROGRAMS))
    if any(start.startswith(_DECLARERS) for start in starts):
        yield from (f"below declarer {goal}" for goal in goals)


def _with_predecessors(changed: set[str], graph: RuntimeGraph) -> set[str]:
    """Return the vertices that reach a changed one. Up to the first such, a path is the same in both graphs."""
    predecessors: dict[str, list[str]] = defaultdict(list)
    for vertex, successors in graph.edges.items():
        for successor in successors:
            predecessors[successor].append(vertex)
    return reached_from(changed, predecessors.__getitem__)


def _changed_goals(old: RuntimeGraph, new: RuntimeGraph, changed: set[str]) -> set[str]:
    """Return the vertices that something reaches in one graph and not in the other.

    On a path that only one of them has, the first vertex with other edges reaches the goal in only that one too.
    """
    for graph in (old, new):
        # Nothing was, or will be, asked about a path from a target that the graph has no mention of.
        if absent := {vertex for vertex in changed if vertex not in graph.edges and not vertex.startswith("*")}:
            changed = changed - absent.difference(*graph.edges.values())
    if len(changed) > _MOST_COMPARED:
        return old.reached_from(*changed) | new.reached_from(*changed)
    return set().union(*(old.reached_from(vertex) ^ new.reached_from(vertex) for vertex in changed))


class Reach(Component):
    """An answer depends only on its start and its goals, so most edits to deps leave most answers alone."""

    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._graph = Graph.of(snapshot, dialect)

    def reaches(self, node: Node, others: Iterable[Node]) -> bool:
        """Return whether the node reaches any of the others. It reaches itself."""
        return self.reaches_id(node.id, [other.id for other in others])

    def reaches_id(self, start: str, goals: Sequence[str]) -> bool:
        if not goals:
            return False
        reached = self.runtime_graph.peek().closure.first_reached(start, goals)
        self._depend_on("from", start)
        for goal in goals if reached is None else [reached]:
            self._depend_on("to", goal)
        return reached is not None

    def reaches_trait(self, node: Node, trait: Trait) -> bool:
        return self.reaches_id(node.id, [trait])

    def reaches_declarer(self, node: Node, root: str) -> bool:
        """Return whether the node reaches a target that puts the folder on the import path."""
        return self.reaches_id(node.id, [f"*root {root}"])

    def reaches_declarer_only_through_data(self, node: Node, root: str) -> bool:
        """Return whether each path to a declarer of the root has a step through `data`, which passes no root on."""
        if not self.reaches_trait(node, Trait.PYTHON_IN_DATA) or not self.reaches_declarer(node, root):
            return False
        return f"*root {root}" not in self._below_less_data(node.id)

    @bounded_memo
    def _below_less_data(self, start: str) -> set[str]:
        edges = self.graph_below([start]).edges
        return reached_from([start], lambda vertex: edges.get(_LESS_DATA + vertex, edges.get(vertex, ())))

    def is_below_declarer(self, node: Node, root: str) -> bool:
        """Return whether a target that puts the folder on the import path reaches the node."""
        self._depend_on("below declarer", node.id)
        return node.id in self._below(_DECLARERS + root)

    def is_in_program(self, node_id: str) -> bool:
        """Return whether a test or binary reaches the node."""
        self._depend_on("in program", node_id)
        return node_id in self._below(_PROGRAMS)

    def graph_below(self, starts: Iterable[str]) -> RuntimeGraph:
        """Return the whole graph, of which the caller uses and depends on only what these vertices reach."""
        for start in starts:
            self._depend_on("paths from", start)
        return self.runtime_graph.part(_ALL_PATHS)

    @bounded_memo
    def _depend_on(self, question: str, vertex: str) -> None:
        self.runtime_graph.part(f"{question} {vertex}")

    @memo
    def _below(self, group: str) -> set[str]:
        return self.runtime_graph.peek().reached_from(group)

    @query_with_parts(_changed_answers)
    def runtime_graph(self) -> RuntimeGraph:
        edges: dict[str, list[str]] = {}
        for of_targets, of_groups in self._edges.all():
            edges.update(of_targets)
            for group, members in of_groups.items():
                edges.setdefault(group, []).extend(members)
        return RuntimeGraph(edges)

    @gathered(lambda self: self._graph.packages.paths())
    def _edges(self, build_file: str) -> tuple[dict[str, list[str]], dict[str, list[str]]] | None:
        """Return the edges from the package's targets, and those from groups to them."""
        edges: dict[str, list[str]] = {}
        groups: dict[str, list[str]] = {}
        for node in self._graph.targets_in(parent(build_file)):
            edges.update(self._edges_from(node))
            for root in declared_roots(node):
                groups.setdefault(_DECLARERS + root, []).append(node.id)
            if node.summary.role in PROGRAM_ROLES:
                groups.setdefault(_PROGRAMS, []).append(node.id)
        return (edges, groups) if edges else None

    def _edges_from(self, node: Node) -> dict[str, list[str]]:
        """Return the edges from the target, and from those of its successors that are no targets of the checkout."""
        successors = node.successors
        own = [*(dep.id for dep in successors), *_traits_of(node), *(f"*root {root}" for root in declared_roots(node))]
        edges = {node.id: own}
        if in_data := self._graph.python_targets_in_data(node).intersection(successors):
            only_in_data = {link.id for link in in_data} - {dep.id for _, dep in node.deps}
            edges[_LESS_DATA + node.id] = [vertex for vertex in own if vertex not in only_in_data]
            own += (Trait.PYTHON_IN_DATA, _LESS_DATA + node.id)
        for dep in successors:
            if dep.label_kind is LabelKind.UNSEEN:
                edges[dep.id] = [Trait.OPAQUE]
            elif dep.label_kind is LabelKind.EXTERNAL and not self._graph.dialect.has_monorepo_cells:
                edges.update(self._graph.edges_outside(dep, node))
        return edges


def _traits_of(node: Node) -> list[Trait]:
    summary, traits = node.summary, []
    if summary.has_unknown_deps or summary.has_unknown_srcs:
        traits.append(Trait.OPAQUE)
    if summary.has_all_wheels and node.is_python:
        traits.append(Trait.ALL_WHEELS)
    if summary.role is Role.GENERATOR and "proto" in summary.kind:
        traits.append(Trait.PROTOBUF)
    if summary.role is Role.GENERATOR and "grpc" in summary.kind:
        traits += (Trait.GRPC, Trait.PROTOBUF)
    if summary.role is Role.GENERATOR and Trait.PROTOBUF not in traits:
        traits.append(Trait.UNKNOWN_SCHEMAS)
    return traits
