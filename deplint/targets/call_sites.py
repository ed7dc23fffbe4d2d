"""Which packages have targets that are written in which file, and at which place."""

from collections import Counter

from deplint.engine.indexes import index
from deplint.engine.queries import Component, memo
from deplint.engine.snapshot import Snapshot
from deplint.findings import Location
from deplint.targets.graph import Graph
from deplint.targets.model import Attribute
from deplint.targets.nodes import Node
from deplint.targets.packages import Feature
from deplint.tree.paths import parent


class CallSites(Component):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._graph = Graph.of(snapshot, dialect)

    def is_shared(self, node: Node, attribute: Attribute) -> bool:
        """Return whether other calls make targets from the place where this target's attribute is written."""
        at = node.target.slot(attribute).at
        if at.path == self._graph.build_files[node.folder]:
            return self._calls_by_slot(node.folder)[at] > 1
        return sum(self._slots_in_macros[_place(at)]) > 1

    @memo
    def _calls_by_slot(self, folder: str) -> Counter[Location]:
        targets = (node.target for node in self._graph.python_targets_in(folder))
        calls = {(target.slot(attribute).at, target.group) for target in targets for attribute in Attribute}
        return Counter(at for at, _ in calls)

    @index(lambda self: self._graph.packages.paths_with(Feature.PYTHON))
    def _slots_in_macros(self, build_file: str) -> dict[str, int]:
        calls = self._calls_by_slot(parent(build_file))
        return {_place(at): calls[at] for at in sorted(calls) if at.path != build_file}

    def packages_with_calls_in(self, path: str) -> list[str]:
        """Return the folders of the packages that have a target whose call is in this file."""
        return self._call_files[path]

    @index(lambda self: self._graph.packages.paths())
    def _call_files(self, build_file: str) -> dict[str, str]:
        folder = parent(build_file)
        return {target.site.path: folder for target in self._graph.packages[folder].targets}

    def packages_written_in(self, path: str) -> list[str]:
        """Return the folders of the packages whose Python targets have their call, or an entry, in this file."""
        return self._written_files[path]

    @index(lambda self: self._graph.packages.paths_with(Feature.PYTHON))
    def _written_files(self, build_file: str) -> dict[str, str]:
        folder = parent(build_file)
        targets = [node.target for node in self._graph.python_targets_in(folder)]
        entries = (entry for target in targets for entry in (*target.srcs, *target.deps))
        return dict.fromkeys([*(target.site.path for target in targets), *(entry.path for entry in entries)], folder)


def _place(at: Location) -> str:
    return f"{at.path}:{at.line}:{at.column}"
