"""What the lock files of a workspace's pip hubs say of its pip labels."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from deplint.manifests.locks import Lock
from deplint.pypi.names import normalize
from deplint.targets.graph import Graph, Node
from deplint.targets.labels import is_label
from deplint.targets.resolve.file_facts import FileFacts
from deplint.targets.resolve.outside import OutsideLabels, hub_of, pip_distribution
from deplint.tree.paths import basename, parent

_LOCK = re.compile(r"requirements.*lock")


def _distribution_of(node: Node) -> str | None:
    """A name that is no label was handed to a helper such as `requirement`."""
    return pip_distribution(node) if is_label(node.label) else normalize(node.label)


class Wheels:
    def __init__(self, graph: Graph, labels: OutsideLabels, file_facts: FileFacts) -> None:
        self._graph = graph
        self._labels = labels
        self._file_facts = file_facts

    @cached_property
    def _paths(self) -> dict[str, list[str]]:
        """By workspace. Where a macro from outside declares the hub, the lock files are known by their names."""
        layout = self._graph.layout
        named = [path for path in self._graph.tree.ending(".txt") if _LOCK.search(basename(path))]
        return {
            folder: [path for paths in workspace.pip_hubs.values() for path in paths]
            or [path for path in named if layout.workspace_of(parent(path)) is workspace]
            for folder, workspace in layout.workspaces.items()
        }

    @cached_property
    def _locks(self) -> Mapping[str, Lock | None]:
        paths = sorted({path for paths in self._paths.values() for path in paths})
        return dict(self._file_facts.locks(paths)) if paths else {}

    def _locks_of(self, node: Node) -> list[Lock]:
        paths = node.workspace.pip_hubs.get(hub_of(node)) or self._paths[node.workspace.folder]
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
