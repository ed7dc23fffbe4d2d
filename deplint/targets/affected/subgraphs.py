"""The subgraphs of one snapshot, and the index of what depends on each vertex."""

import hashlib

from deplint.engine import codec
from deplint.engine.indexes import gathered, index
from deplint.engine.queries import Component, query
from deplint.engine.snapshot import Snapshot
from deplint.findings import Location
from deplint.targets.affected import model
from deplint.targets.affected.model import Subgraph, TargetFacts
from deplint.targets.graph import Graph
from deplint.tree.impact import SURE

PACKAGE, _WORKSPACE, _LOCK = "package", "workspace", "lock"


class Subgraphs(Component):
    """A subgraph is named by a word for its kind, a space, and a folder or a path.

    The modules that make them are imported late, since a run that finds them in the cache needs no evaluator.
    """

    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self.graph = Graph.of(snapshot, dialect)

    @query
    def _names(self) -> list[str]:
        self.graph.packages.start_inputs()
        workspaces = self.graph.layout.workspaces
        locks = {path for workspace in workspaces.values() for paths in workspace.pip_hubs.values() for path in paths}
        return [
            *(f"{PACKAGE} {folder}" for folder in self.graph.packages),
            *(f"{_WORKSPACE} {folder}" for folder in workspaces),
            *(f"{_LOCK} {path}" for path in sorted(locks)),
        ]

    @query
    def subgraph(self, name: str) -> Subgraph:
        from deplint.targets.affected.configuration import configuration_subgraph
        from deplint.targets.affected.package import package_subgraph
        from deplint.targets.affected.pins import lock_subgraph

        kind, _, place = name.partition(" ")
        workspaces = self.graph.layout.workspaces
        if kind == PACKAGE:
            return package_subgraph(self.graph, place)
        if kind == _WORKSPACE:
            return configuration_subgraph(self.graph, workspaces[place])
        hubs = [hub for workspace in workspaces.values() for hub, paths in workspace.pip_hubs.items() if place in paths]
        return lock_subgraph(self.files, place, hubs)

    @query
    def digests(self) -> dict[str, str]:
        """Return a digest of each subgraph, by its name."""
        return dict(self._digests.all())

    @gathered(lambda self: self._names())
    def _digests(self, name: str) -> tuple[str, str]:
        return name, hashlib.sha256(codec.encode(self.subgraph(name))).hexdigest()[:20]

    def users(self, vertex: str) -> list[tuple[str, str]]:
        """Return what depends on the vertex, each with SURE or the reason for which it only may."""
        return [user for users in self._users[vertex] for user in users]

    @index(lambda self: self._names())
    def _users(self, name: str) -> dict[str, list[tuple[str, str]]]:
        return users_in(name, self.subgraph(name))

    @query
    def targets(self, folder: str) -> dict[str, TargetFacts]:
        """Return the targets of a package, by their keys."""
        from deplint.targets.affected.target_facts import target_facts

        return target_facts(self.graph, folder)

    @query
    def problems(self) -> list[Location]:
        """Return where a build file could not be read or evaluated, so that targets may be missing."""
        return sorted({place for places in self._problems.all() for place in places})

    @gathered(lambda self: list(self.graph.packages))
    def _problems(self, folder: str) -> list[Location]:
        package = self.graph.packages[folder]
        places = (*package.unreadable, *package.failures, *package.cuts)
        return [place for place in places if not self.graph.layout.is_set_aside(place.path)]


def users_in(name: str, subgraph: Subgraph) -> dict[str, list[tuple[str, str]]]:
    """Return the edges of a subgraph, turned round."""
    users: dict[str, list[tuple[str, str]]] = {}
    for user, deps in subgraph.deps.items():
        for dep, reason in deps.items():
            users.setdefault(dep, []).append((user, reason))
    kind, _, folder = name.partition(" ")
    for path in subgraph.read if kind == PACKAGE else ():
        users.setdefault(model.loaders_of(path), []).append((model.package(folder), SURE))
    return users
