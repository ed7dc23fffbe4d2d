"""What the lock files of a workspace's pip hubs say of its pip labels."""

import re
from collections.abc import Sequence

from deplint.engine.queries import Table, changed_keys, query, query_with_parts
from deplint.manifests.locks import LOCKS, Lock
from deplint.pypi.names import normalize
from deplint.targets.labels import is_label
from deplint.targets.nodes import Node
from deplint.targets.resolve.base import GraphComponent
from deplint.targets.resolve.outside import OutsideLabels, hub_of, pip_distribution
from deplint.tree.paths import basename, parent

_LOCK = re.compile(r"requirements.*lock")


def _distribution_of(node: Node) -> str | None:
    """Return the distribution of a pip label, or of a name that was handed to a helper such as `requirement`."""
    return pip_distribution(node) if is_label(node.label) else normalize(node.label)


class Wheels(GraphComponent):
    @query
    def _lock_paths(self) -> dict[str, list[str]]:
        """Return each workspace's lock files. Where an outside macro declares the hub, their names tell them."""
        layout = self.graph.layout
        named = [path for path in self.files.ending(".txt") if _LOCK.search(basename(path))]
        return {
            folder: [path for paths in workspace.pip_hubs.values() for path in paths]
            or [path for path in named if layout.workspace_of(parent(path)) is workspace]
            for folder, workspace in layout.workspaces.items()
        }

    def _locks_of(self, node: Node) -> list[Lock]:
        paths = node.workspace.pip_hubs.get(hub_of(node)) or self._lock_paths()[node.workspace.folder]
        return [lock for lock in map(LOCKS.on(self.snapshot), paths) if lock and lock.brings]

    def is_pinned(self, node: Node) -> bool | None:
        """Return whether its hub's lock files have the label's distribution, or None when they are not known."""
        name, locks = _distribution_of(node), self._locks_of(node)
        return any(name in lock.brings for lock in locks) if name and locks else None

    def bringing(self, distribution: str) -> Sequence[str]:
        """Return the ids of the labels of the other distributions that require this one."""
        return Table(self._required_by).get(distribution, ())

    @query_with_parts(changed_keys)
    def _required_by(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        has_locks = any(self._lock_paths().values())
        for node in OutsideLabels.of(self.snapshot, *self.scope).listed() if has_locks else ():
            if name := _distribution_of(node):
                required = {other for lock in self._locks_of(node) for other in lock.routes_from([name])}
                for other in sorted(required - {name}):
                    found.setdefault(other, []).append(node.id)
        return found
