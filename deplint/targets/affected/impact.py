"""From the changed files to the targets that they affect, in one build system."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from deplint.engine.snapshot import Snapshot
from deplint.targets.affected import model
from deplint.targets.affected.differences import Differences
from deplint.targets.affected.model import TargetFacts
from deplint.targets.affected.subgraphs import Subgraphs
from deplint.targets.workspaces import Workspaces
from deplint.tree.changes import Change, LinkedPaths
from deplint.tree.impact import SURE, Caveat, Impact
from deplint.tree.paths import ancestors, parent


class AffectedTarget(NamedTuple):
    facts: TargetFacts
    chain: Callable[[], list[str | TargetFacts]]  # returns the way from a changed file to it


class Affected(NamedTuple):
    targets: list[AffectedTarget]
    caveats: list[Caveat]
    unused: set[str]  # the changed files that mean nothing to this build system
    unseen_tests: list[str]  # the build files with an affected call that was not evaluated, and may make tests


def affected_targets(
    now: Subgraphs, base: Snapshot | None, change: Change, is_listed: Callable[[TargetFacts], bool]
) -> Affected:
    """Return the listed targets that the change can affect. Without `base`, what changed in a file is not known."""
    return _Search(now, base, change).run(is_listed)


class _Search:
    def __init__(self, now: Subgraphs, base: Snapshot | None, change: Change) -> None:
        self._now = now
        self._base = base
        self._change = change
        self._graph = now.graph
        self._links = LinkedPaths(now.snapshot.tree)
        self._impact = Impact(self._users)
        self._old_users: dict[str, list[tuple[str, str]]] = {}
        self._lost_targets: dict[str, TargetFacts] = {}  # by key
        self._targets: dict[str, dict[str, TargetFacts]] = {}  # by folder and key

    def run(self, is_listed: Callable[[TargetFacts], bool]) -> Affected:
        change, impact = self._change, self._impact
        if self._base:
            self._mark_differences(self._base)
        unused = {path for path in sorted(change.files) if not self._mark_file(path)}
        for path in sorted(change.submodules):
            self._mark_builds(path, model.SUBMODULE)
        caveats = impact.spread(lambda vertex: bool((facts := self._facts(vertex)) and is_listed(facts)))
        found = {vertex: facts for vertex in impact.reached if (facts := self._facts(vertex))}
        targets = [AffectedTarget(facts, partial(self._chain, key)) for key, facts in found.items() if is_listed(facts)]
        unseen = {facts.build_file for facts in found.values() if facts.may_make_tests}
        folders = (folder for folder in map(model.folder_of_unseen, impact.reached) if folder in self._graph.packages)
        unseen.update(self._graph.build_files[folder] for folder in folders if folder is not None)
        return Affected(targets, caveats, unused - change.removed, sorted(unseen))

    def _users(self, vertex: str) -> list[tuple[str, str]]:
        users = [*self._now.users(vertex), *self._old_users.get(vertex, ())]
        if model.is_repository(vertex) and all(user == model.OUTSIDE_REPOSITORIES for user, _ in users):
            # Nothing names it, so it is there for something that deplint does not see, such as a toolchain.
            users += ((build, model.IMPLICIT_DEP) for build in self._builds(""))
        return users

    def _facts(self, vertex: str) -> TargetFacts | None:
        if not model.is_target_key(vertex):
            return None
        # A folder's name may have a colon in it.
        for folder in (vertex[2:colon] for colon, character in enumerate(vertex) if character == ":"):
            if folder not in self._targets:
                self._targets[folder] = self._now.targets(folder) if folder in self._graph.packages else {}
            if vertex in self._targets[folder]:
                return self._targets[folder][vertex]
        return self._lost_targets.get(vertex)

    def _chain(self, key: str) -> list[str | TargetFacts]:
        path, *vertices = self._impact.chain(key)
        steps = (vertex for vertex in vertices if vertex not in (model.code_in(path), model.loaders_of(path)))
        return [path, *(self._facts(vertex) or model.in_words(vertex) for vertex in steps)]

    def _mark_differences(self, base: Snapshot) -> None:
        dialect = self._graph.dialect.name
        before = Subgraphs.of(base, dialect) if dialect in Workspaces.of(base).dialects() else None
        differences = Differences(self._now, before, self._change)
        self._old_users = differences.old_users()
        for changed in differences.changed_vertices():
            self._impact.mark(*changed)
        for targets in differences.targets_of_broken_packages():
            self._lost_targets |= targets

    def _mark_file(self, path: str) -> bool:
        """Mark what has the changed file, or may have it, and return whether anything names or reads it."""
        impact, paths = self._impact, [path, *self._links.of(path)]
        readers = [
            vertex for name in paths for vertex in (model.loaders_of(name), model.code_in(name)) if self._users(vertex)
        ]
        for vertex in () if self._base else readers:
            impact.mark(vertex, path, model.NO_BASE)
        # A target may name a folder.
        places = [place for name in paths for place in ancestors(name) if place and self._users(place)]
        for place in places:
            impact.mark(place, path)
        if readers:
            return True
        if path.endswith(".bzl"):
            if path not in self._change.added and not self._has_same_code(path):
                self._mark_builds(path, model.UNLOADED_FILE)
            return True
        is_named = any(reason == SURE for place in places for _, reason in self._users(place))
        for folder in dict.fromkeys(map(self._graph.package_of, paths)):
            if folder is not None:
                self._mark_in_package(path, folder, is_named=is_named)
        return bool(places)

    def _mark_in_package(self, path: str, folder: str, *, is_named: bool) -> None:
        self._impact.mark(model.any_file(folder), path)
        if not is_named:
            self._impact.mark(model.spare_file(folder), path)
        if path in self._change.removed and not self._base:
            self._impact.mark(model.package(folder), path, model.MISSING_PATH)

    def _has_same_code(self, path: str) -> bool:
        from deplint.targets.evaluate.outline import code_digest  # few runs need the parser

        return self._base is not None and code_digest(self._base.files, path) == code_digest(self._now.files, path)

    def _mark_builds(self, path: str, reason: str) -> None:
        for build in self._builds(path):
            self._impact.mark(build, path, reason)

    def _builds(self, path: str) -> list[str]:
        """Return the vertex of the main workspace that a file is in, or else those of all."""
        layout = self._graph.layout
        home = layout.workspace_of(parent(path)) if path else None
        workspaces = [home] if home else layout.workspaces.values()
        return sorted({model.build_of(layout.main_of(workspace).folder) for workspace in workspaces})
