"""What the lock files of a workspace's pip hubs say of its pip labels."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from deplint.pypi.locks import Lock
from deplint.pypi.names import normalize
from deplint.targets.graph import Graph, Node
from deplint.targets.labels import is_label
from deplint.targets.resolve.outside import OutsideLabels, hub_of, pip_distribution
from deplint.targets.resolve.reading import Reading


def _distribution_of(node: Node) -> str | None:
    """A name that is no label was handed to a helper such as `requirement`."""
    return pip_distribution(node) if is_label(node.label) else normalize(node.label)


class Wheels:
    def __init__(self, graph: Graph, labels: OutsideLabels, reading: Reading) -> None:
        self._graph = graph
        self._labels = labels
        self._reading = reading

    @cached_property
    def _locks(self) -> Mapping[str, Lock | None]:
        hubs = (each.pip_hubs for each in self._graph.layout.workspaces.values())
        paths = sorted({path for each in hubs for paths in each.values() for path in paths})
        return dict(self._reading.locks(paths)) if paths else {}

    def _locks_of(self, node: Node) -> list[Lock]:
        hubs = node.workspace.pip_hubs
        paths = hubs.get(hub_of(node)) or [path for each in hubs.values() for path in each]
        return [lock for path in paths if (lock := self._locks[path]) and lock.brings]

    def is_pinned(self, node: Node) -> bool | None:
        """Whether its hub's lock files have the label's distribution. None when they are not known."""
        name, locks = _distribution_of(node), self._locks_of(node)
        return any(name in lock.brings for lock in locks) if name and locks else None

    def bringing(self, distribution: str) -> Sequence[Node]:
        """The labels of the other distributions that require this one."""
        return self._bringers.get(distribution, ())

    @cached_property
    def _bringers(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        for node in self._labels.listed if self._locks else ():
            if name := _distribution_of(node):
                for brought in {each for lock in self._locks_of(node) for each in lock.routes_from([name])} - {name}:
                    found.setdefault(brought, []).append(node)
        return found
