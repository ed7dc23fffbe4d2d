"""A repository's imports set against the requirements that its manifests declare."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from deplint.findings import Location
from deplint.manifests.distributions import is_stdlib
from deplint.manifests.matching import is_well_known, resembles, squash
from deplint.manifests.model import Entry, Manifest, Role
from deplint.manifests.names import (
    PACKAGING_FILES,
    folder_served,
    is_foreign,
    is_side_folder,
    role_of_file,
)
from deplint.manifests.reader import MANIFESTS, SCRIPT_BLOCKS, manifest_paths
from deplint.python.facts import SourceFacts
from deplint.resolve.declarations import Package, gather
from deplint.resolve.nearby import NearbyModules
from deplint.resolve.project_map import ProjectMap
from deplint.resolve.undeclared import ImportJudge, Need, Surroundings, keys_of_all
from deplint.resolve.unused_requirements import UnusedRequirements
from deplint.settings import Settings
from deplint.suppressions import Suppressions
from deplint.tree.paths import ancestors, basename, parent, relative
from deplint.tree.tasks import Results, Scheduler


class Shortfall(NamedTuple):
    """All the imports for which one project lacks one distribution, by path and line."""

    package: Package
    distribution: str
    needs: list[Need]

    @property
    def related(self) -> tuple[Location, ...]:
        places = {need.at: f"also imports {need.module}" for need in self.needs}
        return tuple(at.saying(message) for at, message in places.items() if at != self.needs[0].at)


class Requirements:
    def __init__(
        self,
        scheduler: Scheduler,
        settings: Settings,
        sources: Results[SourceFacts],
        suppressions: Suppressions,
        unknowns: list[Location],
    ) -> None:
        self._scheduler = scheduler
        self._settings = settings
        self._sources = sources
        self._suppressions = suppressions
        self._unknowns = unknowns
        self._manifests = scheduler.map(MANIFESTS, manifest_paths(scheduler.tree))
        self._unused: dict[Package, tuple[list[Entry], Location | None]] = {}

    def unreadable(self) -> Iterator[Location]:
        """Each fault in a manifest file, with the cause as the message."""
        for path, manifest in self._manifests.items():
            if manifest.problems and _is_meant_as_manifest(path):
                yield from manifest.problems
            else:
                self._note(*(at.saying(f"not read as a manifest: {at.message}") for at in manifest.problems[:1]))

    def unreadable_scripts(self) -> Iterator[Location]:
        """The same for PEP 723 blocks. This waits for the sources, to learn which of them have one."""
        for path, script in self._scripts.items():
            yield from () if is_foreign(parent(path)) else script.problems

    def is_listed(self, distribution: str, path: str) -> bool | None:
        """Whether any manifest lists it. None when that cannot be known for the file at `path`."""
        key = squash(distribution)
        if key in self._listed_keys:
            return True
        packages = [each for each in self._packages.values() if _has_lists(each)]
        governing = [each for each in packages if each.folder in ancestors(parent(path))] or packages
        if not governing or any(each.gaps or any(one.gaps for one in each.manifests) for each in governing):
            return None
        # A lock file that no manifest lies beside is all there is to say what is installed from it.
        locks = (each for package in self._packages.values() if not _has_lists(package) for each in package.manifests)
        return None if any(squash(entry.name) == key for lock in locks for entry in lock.entries) else False

    def shortfalls(self, rule: str, *, in_development: bool) -> Iterator[Shortfall]:
        """What is imported and not declared for run time, where a development group has it or where none does."""
        for package, needs in self._needs.items():
            grouped: dict[str, list[Need]] = {}
            for need in needs:
                lines = need.statement.line, need.statement.end_line
                if bool(need.development) == in_development and not self._suppressions.silences(
                    rule, need.path, *lines
                ):
                    grouped.setdefault(need.distribution, []).append(need)
            yield from (Shortfall(package, distribution, group) for distribution, group in grouped.items())

    def unused(self) -> Iterator[tuple[Package, Entry]]:
        for package in self._projects.shipments:
            entries, obstacle = self._unused_in(package)
            self._note(*([obstacle] if obstacle else []))
            yield from ((package, entry) for entry in entries)

    def likely_provider(self, package: Package, module: str) -> Entry | None:
        """An unused requirement that may be what gives this unmatched module."""
        top = module.partition(".")[0]
        if is_well_known(top) or is_stdlib(top) or self._projects.publisher_of(module):
            return None
        if package not in self._projects.shipments or not any(map(_is_obscure, package.runtime_entries())):
            return None
        unused = [entry for entry in self._unused_in(package)[0] if _is_obscure(entry)]
        return next((entry for entry in unused if resembles(top, entry.name)), None)

    def likely_module(self, package: Package, entry: Entry) -> str | None:
        """The reverse of `likely_provider`."""
        modules = sorted({need.module.partition(".")[0] for need in self._needs[package] if not need.development})
        return next((module for module in modules if self.likely_provider(package, module) == entry), None)

    @cached_property
    def _packages(self) -> dict[str, Package]:
        return gather(each for path, each in self._manifests.items() if not each.problems or _has_manifest_name(path))

    @cached_property
    def _projects(self) -> ProjectMap:
        projects = ProjectMap(self._scheduler.tree, self._settings, self._packages)
        for package in self._packages.values():
            if is_foreign(package.folder):
                continue
            is_in_force = package in projects.shipments or not any(map(is_side_folder, package.folder.split("/")))
            if package.gaps and is_in_force:
                gap = package.gaps[0]
                self._note(gap.saying(f"imports are not checked against {package.path}: {gap.message}"))
            elif package.name and not package.declares:
                self._note(Location(package.path, message=f"{package.name} has no list of dependencies to check"))
        return projects

    @cached_property
    def _listed_keys(self) -> frozenset[str]:
        manifests = [each for each in self._manifests.values() if not each.is_lock]
        names = [entry.name for each in manifests for entry in each.entries if not entry.is_locked]
        return keys_of_all([*names, *(each.name for each in manifests)])

    @cached_property
    def _scripts(self) -> Results[Manifest]:
        # Few sources have a block, and the cached text shows which cannot without being decoded.
        candidates = (path for path in self._sources if "true" in self._sources.encoded(path))
        return self._scheduler.map(SCRIPT_BLOCKS, [path for path in candidates if self._sources[path].has_script_block])

    @cached_property
    def _needs(self) -> dict[Package, list[Need]]:
        projects = self._projects
        around = Surroundings(
            projects,
            NearbyModules(self._scheduler.tree, self._settings.import_roots),
            self._sources,
            self._listed_keys,
            frozenset(map(squash, self._settings.allow_undeclared)),
            self._unknowns,
        )
        sources = {package: projects.sources_of(package) for package in projects.shipments}
        shipped = {path for paths in sources.values() for path in paths}
        for path, script in self._scripts.items():
            is_aside = is_foreign(parent(path)) or any(map(is_side_folder, parent(path).split("/")))
            if script.runtime_at and path not in shipped and not is_aside:
                sources[Package(parent(path), [script])] = [path]
        return {package: list(self._needs_of(package, paths, around)) for package, paths in sources.items()}

    def _needs_of(self, package: Package, paths: list[str], around: Surroundings) -> Iterator[Need]:
        judge = ImportJudge(package, around)
        excluded = [re.compile(pattern) for pattern in package.deptry.excluded]
        for path in paths:
            if path not in self._sources or any(each.match(relative(path, package.folder)) for each in excluded):
                continue
            script = self._scripts.get(path)
            if script and script.problems:
                self._note(script.problems[0])
            else:
                yield from judge.needs(path, script)

    def _unused_in(self, package: Package) -> tuple[list[Entry], Location | None]:
        if package not in self._unused:
            self._unused[package] = UnusedRequirements(self._scheduler, self._sources, self._projects).of(package)
        return self._unused[package]

    def _note(self, *places: Location) -> None:
        self._unknowns.extend(place for place in places if place not in self._unknowns)


def _is_obscure(entry: Entry) -> bool:
    return not is_well_known(entry.name)


def _has_lists(package: Package) -> bool:
    lists = (each for each in package.manifests if not each.is_lock)
    return package.declares or any(entry.role != Role.BUILD for each in lists for entry in each.entries)


def _has_manifest_name(path: str) -> bool:
    """False for a name such as `hardware_requirements.txt`, which may well be prose."""
    name = basename(path)
    return name in PACKAGING_FILES or name.startswith("requirements") or role_of_file(path) != Role.EXTRA


def _is_meant_as_manifest(path: str) -> bool:
    return _has_manifest_name(path) and not is_foreign(folder_served(path))
