"""A repository's imports set against the requirements that its manifests declare."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from deplint.engine.memos import forget
from deplint.engine.scheduler import Results, Scheduler
from deplint.findings import Location, Unjudged
from deplint.manifests.conventions import (
    PACKAGING_FILES,
    folder_served,
    is_foreign,
    is_side_folder,
    purpose_of_file,
)
from deplint.manifests.model import Manifest, Purpose, Requirement
from deplint.manifests.reader import MANIFESTS, SCRIPT_BLOCKS, manifest_paths
from deplint.pypi.matching import distribution_keys, is_well_known, squash
from deplint.pypi.names import is_stdlib
from deplint.python.facts import SourceFacts, sources_with_script_blocks
from deplint.python.modules import ModuleFinder
from deplint.requirements.checker import RequirementChecker, Surroundings
from deplint.requirements.distributions import DeclaredIn, entries_for
from deplint.requirements.exemptions import exempted_across_projects, exempted_in_project
from deplint.requirements.features import with_features_marked
from deplint.requirements.installed import Installation
from deplint.requirements.loading import Loading
from deplint.requirements.nearby import NearbyModules
from deplint.requirements.packaged import PackagedFiles
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.source_needs import SourceNeeds
from deplint.requirements.subprojects import Subproject, gather, is_example
from deplint.requirements.undeclared_imports import Exemption, UndeclaredImport
from deplint.requirements.unshipped import UnshippedImport, UnshippedImportFinder
from deplint.requirements.unused import Pairing, UnusedRequirements, Usage
from deplint.settings import Settings
from deplint.tree.paths import ancestors, basename, parent


class Requirements:
    def __init__(self, scheduler: Scheduler, settings: Settings, sources: Results[SourceFacts]) -> None:
        self._scheduler = scheduler
        self._settings = settings
        self._sources = sources
        self._manifests = scheduler.map(MANIFESTS, manifest_paths(scheduler.tree))
        self._pairings: dict[Subproject, list[Pairing]] = {}
        self._for_users: dict[Subproject, list[str]] = {}
        self._judges: dict[Subproject, SourceNeeds] = {}
        self._focus: Collection[str] | None = None

    def focus_on(self, paths: Collection[str]) -> None:
        """Leave out the imports that cannot give a finding in one of these files."""
        self._focus = paths
        forget(self, "undeclared_imports")

    def forget(self, paths: Collection[str], modules: Collection[str]) -> None:
        """These sources have been edited, and have begun or ceased to import these modules."""
        for loading in self._loadings.values():
            loading.forget(paths)
        self._judges = {each: judge for each, judge in self._judges.items() if judge.survives(paths, modules)}
        self._pairings.clear()
        forget(self, "undeclared_imports", "_all_undeclared", "_reaches", "_unused")

    def unreadable(self) -> Iterator[Location | Unjudged]:
        """Each fault in a manifest file, with the cause as the message."""
        for path, manifest in self._manifests.items():
            if manifest.problems and _is_meant_as_manifest(path):
                yield from manifest.problems
            else:
                for at in manifest.problems[:1]:
                    yield Unjudged(at.saying(f"not read as a manifest: {at.message}"), "a file may be no manifest")

    def unreadable_scripts(self) -> Iterator[Location]:
        """The same for PEP 723 blocks. This waits for the sources, to learn which of them have one."""
        for path, script in self._scripts.items():
            yield from () if is_foreign(parent(path)) else script.problems

    def is_listed(self, distribution: str, path: str) -> bool | None:
        """Whether any manifest lists it. None when that cannot be known for the file at `path`."""
        key = squash(distribution)
        if key in self._listed_keys:
            return True
        subprojects = [each for each in self._subprojects.values() if _has_lists(each)]
        governing = [each for each in subprojects if each.folder in ancestors(parent(path))] or subprojects
        if not governing or any(each.unknowns or any(one.unknowns for one in each.manifests) for each in governing):
            return None
        # A lock file that no manifest lies beside is all there is to say what is installed from it.
        locks = (
            each
            for subproject in self._subprojects.values()
            if not _has_lists(subproject)
            for each in subproject.manifests
        )
        return (
            None
            if any(squash(requirement.name) == key for lock in locks for requirement in lock.requirements)
            else False
        )

    def giving(self, path: str, module: str) -> list[Requirement]:
        """The entries that give the module, in the lists that are in force for the file at `path`."""
        subproject = self._projects.project_of(parent(path))
        if subproject is None or module.partition(".")[0] in self._projects.own_modules(subproject):
            return []
        declared, keys = self._projects.declared(subproject, parent(path)), self._projects.keys_of(subproject, module)
        entries = entries_for(declared.for_users, keys) or entries_for(declared.development, keys)
        return list({each.at: each for each in entries}.values())

    def unknowable(self) -> Iterator[Unjudged]:
        """The projects and scripts whose imports cannot be set against a list."""
        packaged_by_project = self._projects.packaged_by_project
        for subproject in self._subprojects.values():
            if is_foreign(subproject.folder):
                continue
            is_in_force = subproject in packaged_by_project or not any(
                map(is_side_folder, subproject.folder.split("/"))
            )
            if subproject in self._examples:
                at = Location(subproject.path, message=f"imports are not checked for {subproject.title}")
                yield Unjudged(at, "a project lies among the examples, docs or tests of another", "--root, to check it")
            elif subproject.unknowns and is_in_force:
                at = subproject.unknowns[0]
                at = at.saying(f"imports are not checked for {subproject.title}: {at.message}")
                yield Unjudged(at, "a list of requirements cannot be read in full")
            elif (
                subproject in packaged_by_project
                and not packaged_by_project[subproject].modules
                and subproject.is_built
            ):
                at = Location(subproject.path, message=f"no code that {subproject.title} ships was found")
                yield Unjudged(at, "a project's code was not found")
            elif subproject.name and not subproject.declares:
                at = Location(subproject.path, message=f"{subproject.name} has no list of dependencies to check")
                yield Unjudged(at, "a project has no list of requirements", "write `dependencies = []` in its manifest")
        for path, script in self._scripts.items():
            if script.problems and any(path in each.sources for each in self._loadings.values()):
                yield Unjudged(script.problems[0], "a list of requirements cannot be read in full")

    def usage(self) -> Iterator[Usage]:
        return map(self._unused.of, self._projects.packaged_by_project)

    def pairings(self, subproject: Subproject) -> list[Pairing]:
        """Each unmatched module with an unused requirement that may be what gives it."""
        if subproject not in self._pairings:
            own = (undeclared for undeclared in self._all_undeclared if undeclared.subproject is subproject)
            unmatched = (undeclared for undeclared in own if undeclared.exemption in (None, Exemption.OTHER_NAME))
            tops = {undeclared.top for undeclared in unmatched if undeclared.match.declared_in is DeclaredIn.NONE}
            modules = sorted(top for top in tops if not (is_well_known(top) or is_stdlib(top)))
            modules = [module for module in modules if not self._projects.publisher_of(module)]
            is_project = subproject in self._projects.packaged_by_project
            self._pairings[subproject] = self._unused.pairings(subproject, modules) if is_project else []
        return self._pairings[subproject]

    @cached_property
    def _unused(self) -> UnusedRequirements:
        return UnusedRequirements(self._scheduler, self._sources, self._projects)

    @cached_property
    def _subprojects(self) -> dict[str, Subproject]:
        return gather(each for path, each in self._manifests.items() if not each.problems or _has_manifest_name(path))

    @cached_property
    def _examples(self) -> set[Subproject]:
        return {each for each in self._projects.built if is_example(each, self._subprojects)}

    @cached_property
    def _projects(self) -> ProjectMap:
        return ProjectMap(self._scheduler.tree, self._sources, self._settings, self._subprojects)

    @cached_property
    def _listed_keys(self) -> frozenset[str]:
        manifests = [each for each in self._manifests.values() if not each.is_lock]
        names = [
            requirement.name for each in manifests for requirement in each.requirements if not requirement.is_locked
        ]
        return frozenset().union(*map(distribution_keys, [*names, *(each.name for each in manifests)]))

    @cached_property
    def _scripts(self) -> Results[Manifest]:
        return self._scheduler.map(SCRIPT_BLOCKS, sources_with_script_blocks(self._sources))

    @cached_property
    def undeclared_imports(self) -> list[UndeclaredImport]:
        """What shipped code imports as it loads, and a plain install of its project may lack."""
        if self._focus is None:
            return self._all_undeclared
        # One finding stands for all the imports of a distribution.
        subjects = {
            (undeclared.subproject, undeclared.distribution)
            for undeclared in self._all_undeclared
            if undeclared.path in self._focus
        }
        return [
            undeclared
            for undeclared in self._all_undeclared
            if not undeclared.exemption and (undeclared.subproject, undeclared.distribution) in subjects
        ]

    @cached_property
    def _all_undeclared(self) -> list[UndeclaredImport]:
        judged = (each for each in self._loadings if each.declares and each not in self._examples)
        undeclared_imports = [undeclared for subproject in judged for undeclared in self._undeclared_in(subproject)]
        return exempted_across_projects(undeclared_imports, self._projects, self._scheduler.tree)

    @cached_property
    def _surroundings(self) -> Surroundings:
        return Surroundings(
            self._projects,
            NearbyModules(self._scheduler.tree, self._settings.import_roots),
            self._sources,
            self._listed_keys,
            frozenset(map(squash, self._settings.allow_undeclared)),
        )

    def loads_later(self, undeclared: UndeclaredImport) -> bool:
        """Whether this snapshot has the same lack, but at a place that fewer users come to."""
        return (
            self._reaches.get((undeclared.subproject.path, undeclared.distribution), undeclared.reach)
            < undeclared.reach
        )

    @cached_property
    def _reaches(self) -> dict[tuple[str, str], int]:
        by_reach = sorted(self.undeclared_imports, key=lambda undeclared: undeclared.reach)
        return {(undeclared.subproject.path, undeclared.distribution): undeclared.reach for undeclared in by_reach}

    def unshipped_imports(self) -> Iterator[UnshippedImport]:
        """What shipped code imports as it loads, and its wheel leaves out."""
        modules = ModuleFinder(self._scheduler.tree)
        for subproject, packaged_files in self._projects.built.items():
            if packaged_files.is_exact and subproject not in self._examples:
                finder = UnshippedImportFinder(
                    subproject, self._projects, self._loadings[subproject], modules, self._sources
                )
                paths = self._judged_sources(subproject)
                if self._focus is not None and not any(
                    any(finder.unshipped_imports(p)) for p in paths if p in self._focus
                ):
                    continue
                found = [each for path in paths for each in finder.unshipped_imports(path)]
                yield from sorted(found, key=lambda unshipped: not unshipped.entry_chain)

    def packaged_files_in(self, folder: str) -> PackagedFiles | None:
        """What the project of this folder ships, if it is one that is built."""
        return next(
            (packaged_files for each, packaged_files in self._projects.built.items() if each.folder == folder), None
        )

    def inexact_wheels(self) -> Iterator[Subproject]:
        """The projects that a backend builds, in a way that cannot be followed to the end."""
        for subproject, packaged_files in self._projects.built.items():
            has_backend = any(each.backend or each.code for each in subproject.packaging)
            yield from [subproject] if has_backend and not packaged_files.is_exact else ()

    def _undeclared_in(self, subproject: Subproject) -> Iterable[UndeclaredImport]:
        loading, paths, scripts = self._loadings[subproject], self._judged_sources(subproject), dict(self._scripts)
        if subproject not in self._judges:
            installation = Installation(self._scheduler, self._projects, subproject)
            self._judges[subproject] = SourceNeeds(
                RequirementChecker(subproject, loading, self._surroundings), loading, installation
            )
        readable = (path for path in paths if not (path in scripts and scripts[path].problems))
        undeclared_imports = [
            undeclared for path in readable for undeclared in self._judges[subproject].of(path, scripts.get(path))
        ]
        if not undeclared_imports:
            return ()
        return exempted_in_project(
            with_features_marked(undeclared_imports, loading), loading, [self._sources[p] for p in paths]
        )

    @cached_property
    def _loadings(self) -> dict[Subproject, Loading]:
        """For each project, and for each script that is one by its PEP 723 block."""
        packaged_by_project = {**self._projects.built, **self._projects.packaged_by_project}
        shipped = {path for each in self._projects.packaged_by_project for path in self._projects.sources_of(each)}
        for path, script in self._scripts.items():
            is_aside = is_foreign(parent(path)) or any(map(is_side_folder, parent(path).split("/")))
            if script.runtime_at and path not in shipped and not is_aside:
                alone = PackagedFiles({path: basename(path)}, False, [path], set(), set(), parent(path))
                packaged_by_project[Subproject(parent(path), [script])] = alone
        return {
            each: Loading(self._scheduler, self._sources, each, packaged_by_project[each])
            for each in packaged_by_project
        }

    def _judged_sources(self, subproject: Subproject) -> list[str]:
        """Those that are for its users, and any other that the package itself loads."""
        loading = self._loadings[subproject]
        if subproject not in self._for_users:
            paths = (
                self._projects.sources_of(subproject)
                if subproject in self._projects.packaged_by_project
                else loading.sources
            )
            self._for_users[subproject] = self._among_judged(subproject, paths)
        own = self._for_users[subproject]
        return sorted([*own, *self._among_judged(subproject, loading.started.keys() - own)])

    def _among_judged(self, subproject: Subproject, paths: Iterable[str]) -> list[str]:
        return sorted(path for path in paths if path in self._sources and not subproject.excludes(path))


def _has_lists(subproject: Subproject) -> bool:
    lists = (each for each in subproject.manifests if not each.is_lock)
    return subproject.declares or any(
        requirement.purpose != Purpose.BUILD for each in lists for requirement in each.requirements
    )


def _has_manifest_name(path: str) -> bool:
    """False for a name such as `hardware_requirements.txt`, which may well be prose."""
    name = basename(path)
    return name in PACKAGING_FILES or name.startswith("requirements") or purpose_of_file(path) != Purpose.EXTRA


def _is_meant_as_manifest(path: str) -> bool:
    return _has_manifest_name(path) and not is_foreign(folder_served(path))
