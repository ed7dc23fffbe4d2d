"""The imports of one project that a plain install of it cannot run."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from deplint.conventions import FRAMEWORK_IS_LEFT_TO_USER, Tally
from deplint.engine.indexes import gathered
from deplint.engine.queries import Component, memo, query
from deplint.engine.snapshot import Snapshot
from deplint.manifests.conventions import is_side_folder, is_test_folder, is_vendored_folder
from deplint.manifests.reader import SCRIPT_BLOCKS
from deplint.pypi.known_modules import ACCELERATOR_FRAMEWORKS
from deplint.python.sources import Sources
from deplint.requirements.checker import ImportKind, RequirementChecker
from deplint.requirements.exemptions import exempted_in_project
from deplint.requirements.features import with_features_marked
from deplint.requirements.installed import Installation
from deplint.requirements.loading import Loading
from deplint.requirements.own_modules import AbsentModule, OwnModuleChecker
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.projects import Projects
from deplint.requirements.pythons import PLATFORMS, marker_for
from deplint.requirements.undeclared_imports import Exemption, UndeclaredImport
from deplint.requirements.wheel_data import UnshippedFile, WheelData
from deplint.settings import settings_of
from deplint.tree.paths import relative
from deplint.tree.roles import is_test_data

_ANY_MODULE = ""
_LEFT_TO_USER = (Exemption.ACCELERATOR, Exemption.PLUGIN_HOST)


class ProjectImports(Component):
    def __init__(self, snapshot: Snapshot, key: str) -> None:
        super().__init__(snapshot, key)
        self._subproject = Projects.of(snapshot).with_key(key)
        self._projects = ProjectMap.of(snapshot)
        self._loading = Loading.of(snapshot, key)
        self._sources = Sources.of(snapshot)

    def _folders(self) -> list[str]:
        return self._loading.folders()

    @memo
    def _checked_sources(self, folder: str) -> list[str]:
        """Return the folder's sources that are for the project's users, and any other that the package itself loads."""
        for_users = set(self._projects.sources_in(self._subproject, folder))
        return [
            path
            for path in self._sources.paths_in(folder)
            if (path in for_users or self._loading.entry_chain(path)) and not self._subproject.excludes(path)
        ]

    @query
    def undeclared(self) -> list[UndeclaredImport]:
        """Return what the packaged code imports as it loads, and a plain install may lack.

        Of the imports that are exempt, only the first of each kind is given.
        """
        return self._finished([undeclared for of_folder in self._undeclared.all() for undeclared in of_folder])

    @query
    def undeclared_in_functions(self) -> list[UndeclaredImport]:
        """Return what the packaged code imports in functions, without a guard, and no list for users has."""
        return self._finished([undeclared for of_folder in self._in_functions.all() for undeclared in of_folder])

    def _finished(self, imports: list[UndeclaredImport]) -> list[UndeclaredImport]:
        """Return the imports with what shows only in the whole project."""
        if not imports:
            return []
        imports.sort(key=lambda undeclared: undeclared.path)
        imports = with_features_marked(imports, self._subproject, self._loading)
        imports = _with_markers(imports, self._subproject.pythons)
        left_to_user = self._frameworks_left_to_user({undeclared.top for undeclared in imports})
        kinds_seen, found = set(), []
        for undeclared in exempted_in_project(imports, self._subproject, self._loading, left_to_user):
            match = undeclared.match
            kind = undeclared.exemption, undeclared.top, match.distribution, match.declared_in, match.sibling
            if not undeclared.exemption or kind not in kinds_seen:
                kinds_seen.add(kind)
                found.append(undeclared)
        hosts = tuple(
            sorted({undeclared.distribution for undeclared in found if undeclared.exemption in _LEFT_TO_USER})
        )
        return [self._installation().with_hosts(undeclared, hosts) for undeclared in found]

    @gathered(_folders)
    def _undeclared(self, folder: str) -> list[UndeclaredImport]:
        found = self._checked(self._checked_sources(folder), ImportKind.ON_LOAD)
        return [self._installation().applied_to(undeclared) for undeclared in found]

    @gathered(_folders)
    def _in_functions(self, folder: str) -> list[UndeclaredImport]:
        found = self._checked(self._checked_sources(folder), ImportKind.IN_FUNCTION)
        return [self._installation().applied_to(undeclared) for undeclared in found]

    def undeclared_in_tests(self) -> list[UndeclaredImport]:
        """Return what the project's tests import as they load, and none of its lists has."""
        return [undeclared for of_folder in self._in_tests.all() for undeclared in of_folder]

    def _own_folders(self) -> list[str]:
        folders = (folder for folder in self._sources.folders() if not is_test_data(folder))
        return [folder for folder in folders if self._projects.project_of(folder) is self._subproject]

    @gathered(_own_folders)
    def _in_tests(self, folder: str) -> list[UndeclaredImport]:
        parts = relative(folder, self._subproject.folder).split("/")
        if any(is_vendored_folder(part) or (is_side_folder(part) and not is_test_folder(part)) for part in parts):
            return []
        is_test = settings_of(self.snapshot).file_roles.is_test_code
        paths = [path for path in self._sources.paths_in(folder) if is_test(path) or any(map(is_test_folder, parts))]
        return self._checked([path for path in paths if not self._subproject.excludes(path)], ImportKind.IN_TEST)

    def _checked(self, paths: Iterable[str], kind: ImportKind) -> list[UndeclaredImport]:
        found: list[UndeclaredImport] = []
        for path in paths:
            script = SCRIPT_BLOCKS.on(self.snapshot)(path) if self._sources[path].has_script_block else None
            if not (script and script.problems):
                found += self._checker().undeclared_imports(path, script, kind)
        return found

    @memo
    def _checker(self) -> RequirementChecker:
        return RequirementChecker(self.snapshot, self._subproject)

    @memo
    def _installation(self) -> Installation:
        return Installation(self.snapshot, self._projects, self._subproject)

    def _frameworks_left_to_user(self, undeclared_tops: set[str]) -> set[str]:
        """Return the modules of the accelerator frameworks that users install, and those that come with them."""
        candidates = ACCELERATOR_FRAMEWORKS.keys() & undeclared_tops if self._subproject.is_built else ()
        frameworks = [framework for framework in candidates if framework in self._widely_imported_frameworks()]
        return {module for framework in frameworks for module in (framework, *ACCELERATOR_FRAMEWORKS[framework])}

    @query
    def _widely_imported_frameworks(self) -> list[str]:
        return [framework for framework, tally in self._framework_tallies() if tally.holds]

    def tallies(self) -> list[Tally]:
        return [tally for _, tally in self._framework_tallies()] if self._subproject.is_built else []

    def _framework_tallies(self) -> Iterator[tuple[str, Tally]]:
        counts = Counter[str]()
        for of_folder in self._importer_counts.all():
            counts.update(of_folder)
        total = counts.pop(_ANY_MODULE, 0)
        for framework in sorted(counts):
            subject = f"{framework} in {self._subproject.title}"
            yield framework, Tally(FRAMEWORK_IS_LEFT_TO_USER, subject, counts[framework], total)

    @gathered(_folders)
    def _importer_counts(self, folder: str) -> dict[str, int]:
        """Return how many of the folder's sources import each accelerator framework, and how many import anything."""
        counts = Counter[str]()
        for path in self._checked_sources(folder):
            if tops := {statement.module.partition(".")[0] for statement in self._sources[path].imports}:
                counts.update([_ANY_MODULE, *sorted(tops & ACCELERATOR_FRAMEWORKS.keys())])
        return dict(counts)

    def absent_modules(self) -> list[AbsentModule]:
        """Return the project's own modules that it imports or names as entry points, and that an install lacks.

        What users start comes first.
        """
        found = [absent for of_folder in self._absent_imports.all() for absent in of_folder]
        found.sort(key=lambda absent: (absent.is_in_function, not absent.entry_chain, absent.at.path))
        return [*self._absent_entry_points(), *found]

    @gathered(_folders)
    def _absent_imports(self, folder: str) -> list[AbsentModule]:
        return [absent for path in self._checked_sources(folder) for absent in self._own_modules().absent_from(path)]

    @query
    def _absent_entry_points(self) -> list[AbsentModule]:
        found = (self._own_modules().absent_for(entry_point) for entry_point in self._subproject.entry_points)
        return list(filter(None, found))

    @memo
    def _own_modules(self) -> OwnModuleChecker:
        return OwnModuleChecker(self.snapshot, self._subproject, self._installation().may_bring)

    def unshipped_files(self) -> list[UnshippedFile]:
        """Return the data files that the packaged code needs, and the wheel leaves out."""
        return [unshipped for of_folder in self._unshipped_files.all() for unshipped in of_folder]

    @gathered(_folders)
    def _unshipped_files(self, folder: str) -> list[UnshippedFile]:
        paths = (path for path in self._checked_sources(folder) if self._sources[path].may_name_paths)
        return [unshipped for path in paths for unshipped in WheelData.of(self.snapshot, *self.scope).left_out(path)]


def _with_markers(imports: list[UndeclaredImport], supported: Sequence[str]) -> list[UndeclaredImport]:
    """Return the imports, each with a marker that holds wherever any import of its distribution runs."""
    pythons: dict[str, set[str]] = {}
    platforms: dict[str, set[str]] = {}
    for undeclared in imports:
        pythons.setdefault(undeclared.distribution, set()).update(undeclared.condition.pythons or supported)
        platforms.setdefault(undeclared.distribution, set()).update(undeclared.condition.platforms or PLATFORMS)
    markers = {name: marker_for(pythons[name], supported, platforms[name]) for name in pythons}
    return [undeclared._replace(marker=markers[undeclared.distribution]) for undeclared in imports]
