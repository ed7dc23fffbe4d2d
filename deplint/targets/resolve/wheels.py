"""What the lock files of a workspace's pip hubs say of its pip labels."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deplint.engine.queries import Table, changed_keys, memo, query, query_with_parts
from deplint.manifests.locks import LOCKS, Lock
from deplint.pypi.known_requirements import REQUIRED_AT_LEAST
from deplint.pypi.names import normalize
from deplint.targets.dialects.base import Workspace
from deplint.targets.labels import is_label, parse_label
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.base import GraphComponent
from deplint.targets.resolve.outside import OutsideLabels, hub_of, pip_distribution
from deplint.targets.resolve.owners import Owners
from deplint.tree.paths import basename, parent

_LOCK = re.compile(r"requirements.*lock")
_DISTRIBUTION = re.compile(r"[A-Za-z0-9][\w.-]*")


class KnownHub(NamedTuple):
    """A pip hub of which every distribution is known."""

    lock: str  # the path of its first lock file
    distributions: frozenset[str]


def _distribution_of(node: Node) -> str | None:
    """Return the distribution of a pip label, or of a name that was handed to a helper such as `requirement`."""
    return pip_distribution(node) if is_label(node.label) else normalize(node.label.partition("[")[0])


class Wheels(GraphComponent):
    @query
    def _lock_paths(self) -> dict[str, list[str]]:
        """Return each workspace's lock files. Where an outside macro declares the hub, their names tell them."""
        layout = self.graph.layout
        named = [path for path in self.files.ending(".txt") if _LOCK.search(basename(path))]
        return {
            folder: list(dict.fromkeys(path for paths in workspace.pip_hubs.values() for path in paths))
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

    def is_locked(self, home: str, distribution: str) -> bool:
        """Return whether any lock file of the workspace at `home` has the distribution."""
        return self._has_any(self._lock_paths()[home], distribution)

    def hubs_with(self, workspace: Workspace, distribution: str) -> list[str]:
        """Return the workspace's hubs that have the distribution, or whose lock files are not known."""
        hubs = workspace.pip_hubs.items()
        return [name for name, paths in hubs if not paths or self._has_any(paths, distribution)]

    def _has_any(self, paths: Sequence[str], distribution: str) -> bool:
        locks = filter(None, map(LOCKS.on(self.snapshot), paths))
        return any(distribution in lock.brings or distribution in (lock.listed or ()) for lock in locks)

    def lock_lacking(self, node: Node, user: Node | None = None) -> str | None:
        """Return a lock file of the pip label's hub, if that hub is fully known and lacks the distribution.

        Several workspaces may have a hub of one name, and `requirement` may come from any hub. So the answer is for
        `user`, which lists the label. Without it, the answer holds for every Python target that does.
        """
        if node.label_kind is not LabelKind.EXTERNAL:
            return None
        users = [user] if user else Owners.of(self.snapshot, *self.scope).rdeps_of(node)
        locks = [lock for dependent in users for lock in self._locks_lacking(node, dependent)]
        if not users:
            locks.append(self._lock_lacking(node.workspace, *_hub_and_distribution(node, node.workspace)))
        return locks[0] if locks and all(locks) else None

    def _locks_lacking(self, node: Node, user: Node) -> Iterator[str | None]:
        """Yield the answer for each way in which the target names the node."""
        if is_label(node.label):
            yield self._lock_lacking(user.workspace, *_hub_and_distribution(node, user.workspace))
            return
        for entry, dep in user.deps:
            if dep is node:
                loaded = parse_label(entry.helper_load) if entry.helper == "requirement" else None
                yield self._lock_lacking(user.workspace, loaded.repository if loaded else "", node.label)

    def _lock_lacking(self, workspace: Workspace, hub_name: str, written: str) -> str | None:
        name = written.partition("[")[0]
        hub = self.known_hub(workspace.folder, hub_name) if _DISTRIBUTION.fullmatch(name) else None
        return hub.lock if hub and normalize(name) not in hub.distributions else None

    @memo
    def known_hub(self, home: str, name: str) -> KnownHub | None:
        """Return the hub of this name in the workspace at `home`, or None unless it is fully known."""
        own = self.graph.layout.workspaces[home]
        # A repository that is built as a part of another may get that one's hub.
        declarers = [found for found in (own, self.graph.layout.main_of(own)) if name in found.pip_hubs]
        if not declarers or not all(name in workspace.whole_hubs for workspace in declarers):
            return None
        paths = [path for workspace in declarers for path in workspace.pip_hubs[name]]
        distributions: set[str] = set()
        for lock in map(LOCKS.on(self.snapshot), paths):
            if lock is None or lock.listed is None:
                return None
            distributions.update(lock.listed)
        return KnownHub(paths[0], frozenset(distributions))

    def has_known_requirements(self, node: Node) -> bool:
        """Return whether a lock file says all that the label's distribution requires."""
        name = _distribution_of(node)
        return any(lock.has_requirers and name in lock.brings for lock in self._locks_of(node))

    def installed_with(self, node: Node) -> set[str]:
        """Return the distribution of a pip label, and all that it is known to require."""
        locks = self._locks_of(node)
        if not self.has_known_requirements(node):
            locks.append(Lock(REQUIRED_AT_LEAST))
        start = [name] if (name := _distribution_of(node)) else []
        return {*start, *(other for lock in locks for other in lock.routes_from(start))}

    @property
    def _labels(self) -> OutsideLabels:
        return OutsideLabels.of(self.snapshot, *self.scope)

    def bringing(self, distribution: str) -> Sequence[str]:
        """Return the ids of the labels of the other distributions that require this one."""
        return Table(self._required_by).get(distribution, ())

    @query_with_parts(changed_keys)
    def _required_by(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for node in self._labels.listed():
            if name := _distribution_of(node):
                for other in sorted(self.installed_with(node) - {name}):
                    found.setdefault(other, []).append(node.id)
        return found


def _hub_and_distribution(node: Node, workspace: Workspace) -> tuple[str, str]:
    """Return the parts of `@hub//name` or `@hub_name//:pkg`. They are empty for a label of any other shape."""
    label = parse_label(node.label)
    if label is None or label.package is None:
        return "", ""
    if label.package:
        return label.repository, label.package
    hubs = [hub for hub in workspace.pip_hubs if label.repository.startswith(f"{hub}_")]
    if label.name != "pkg" or not hubs or label.repository in workspace.outside_repositories:
        return "", ""
    hub = max(hubs, key=len)
    name = label.repository.removeprefix(f"{hub}_").removeprefix("pypi_").lstrip("_")
    # After a Python version, the name may go on with the tags of one wheel.
    return ("", "") if name[:1].isdigit() else (hub, name)
