"""A node of the build graph: a target, or something else that a label names."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from deplint.findings import Location
from deplint.targets.dialects.base import Workspace
from deplint.targets.model import PYTHON_ROLES, Entry, Role, Target

if TYPE_CHECKING:
    from deplint.targets.graph import Graph

_NO_TARGET = Target("", "", Role.NONE, Location(""))
_NO_SUMMARY = _NO_TARGET.summary


class LabelKind(StrEnum):
    """What a label names."""

    TARGET = "target"
    FILE = "file"
    EXTERNAL = "external"  # something outside the checkout, or a distribution
    UNSEEN = "unseen"  # something in a folder whose build file is absent, broken, or not fully evaluated
    ABSENT = "absent"  # nothing: its package has no such target
    MALFORMED = "malformed"


class Presence(StrEnum):
    """Whether there is a file for an entry of `srcs`."""

    PRESENT = "present"
    GENERATED = "generated"
    MISSING = "missing"
    UNKNOWN = "unknown"


class SourceFile(NamedTuple):
    path: str  # from the root, with links followed; generated files have the path that they would have
    destination: str  # its name within the package
    entry: Entry
    presence: Presence


class Edges(NamedTuple):
    deps: list[tuple[Entry, "Node"]]
    links: list["Node"]
    running: list["Node"]  # the deps that count at run time, and the links
    targets_in_srcs: list["Node"]


_NO_EDGES = Edges([], [], [], [])


class Node:
    """It belongs to one snapshot. A stored result names it by its `id`.

    Whoever holds a node depends on its plain attributes. Its properties depend on the whole of its package, line
    numbers included, so code that looks at another package's targets should keep to `summary`.
    """

    __slots__ = (
        *("_target", "folder", "graph", "id", "is_python", "is_target", "key", "label", "label_kind", "name"),
        *("stands_for_deps", "summary", "workspace"),
    )

    def __init__(
        self,
        key: str,
        folder: str,
        name: str,
        workspace: Workspace,
        label_kind: LabelKind,
        target: Target = _NO_TARGET,
        graph: "Graph | None" = None,
    ) -> None:
        self.key = (
            key  # in a finding's identity: `//folder:name` from the root, whatever the prefix; or an outside label
        )
        self.id = key if graph or label_kind is not LabelKind.TARGET else f"+{key}"  # a target that is not written yet
        self.label = key  # as the repository spells it in full
        self.folder = folder
        self.name = name
        self.workspace = workspace
        self.label_kind = label_kind
        self.graph = graph  # of a target that a build file has
        self.is_target = label_kind is LabelKind.TARGET
        self.is_python = target.role in PYTHON_ROLES
        self.summary = _NO_SUMMARY if target is _NO_TARGET else target.summary
        self.stands_for_deps = self.summary.stands_for_deps
        self._target = target

    @property
    def target(self) -> Target:
        if self.graph:
            self.graph.packages[self.folder]
        return self._target

    @property
    def deps(self) -> list[tuple[Entry, "Node"]]:
        return self._edges.deps

    @property
    def links(self) -> list["Node"]:
        """What it carries along without being checked against it, such as `data`."""
        return self._edges.links

    @property
    def successors(self) -> list["Node"]:
        """What it brings along at run time. A Python target in `srcs` brings all that it runs with."""
        edges = self._edges
        if not edges.targets_in_srcs:
            return edges.running
        successors, inner_targets = list(edges.running), list(edges.targets_in_srcs)
        for inner in inner_targets:
            successors += (inner, *inner._edges.running)
            inner_targets += [deeper for deeper in inner._edges.targets_in_srcs if deeper not in inner_targets]
        return successors

    @property
    def _edges(self) -> Edges:
        return self.graph.edges_in(self.folder)[self] if self.graph else _NO_EDGES
