"""The imports of one project that a plain install of it cannot run."""

from collections import Counter
from collections.abc import Iterator

from deplint.conventions import FRAMEWORK_IS_LEFT_TO_USER, Tally
from deplint.engine.indexes import gathered
from deplint.engine.queries import Component, memo, query
from deplint.engine.snapshot import Snapshot
from deplint.manifests.reader import SCRIPT_BLOCKS
from deplint.pypi.known_modules import ACCELERATOR_FRAMEWORKS
from deplint.python.sources import Sources
from deplint.requirements.checker import RequirementChecker
from deplint.requirements.exemptions import exempted_in_project
from deplint.requirements.features import with_features_marked
from deplint.requirements.installed import Installation
from deplint.requirements.loading import Loading
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.projects import Projects
from deplint.requirements.undeclared_imports import UndeclaredImport
from deplint.requirements.unshipped import UnshippedImport, UnshippedImportFinder

_ANY_MODULE = ""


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
        imports = [undeclared for of_folder in self._undeclared.all() for undeclared in of_folder]
        if not imports:
            return []
        imports.sort(key=lambda undeclared: undeclared.path)
        imports = with_features_marked(imports, self._subproject, self._loading)
        left_to_user = self._frameworks_left_to_user({undeclared.top for undeclared in imports})
        kinds_seen, found = set(), []
        for undeclared in exempted_in_project(imports, self._subproject, self._loading, left_to_user):
            match = undeclared.match
            kind = undeclared.exemption, undeclared.top, match.distribution, match.declared_in, match.sibling
            if not undeclared.exemption or kind not in kinds_seen:
                kinds_seen.add(kind)
                found.append(undeclared)
        return found

    @gathered(_folders)
    def _undeclared(self, folder: str) -> list[UndeclaredImport]:
        found: list[UndeclaredImport] = []
        for path in self._checked_sources(folder):
            script = SCRIPT_BLOCKS.on(self.snapshot)(path) if self._sources[path].has_script_block else None
            if not (script and script.problems):
                found += self._checker().undeclared_imports(path, script)
        return [self._installation().applied_to(undeclared) for undeclared in found]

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

    def unshipped(self) -> list[UnshippedImport]:
        """Return what the packaged code imports as it loads, and the wheel leaves out. What users start comes first."""
        found = [unshipped for of_folder in self._unshipped.all() for unshipped in of_folder]
        return sorted(found, key=lambda unshipped: (not unshipped.entry_chain, unshipped.path))

    @gathered(_folders)
    def _unshipped(self, folder: str) -> list[UnshippedImport]:
        finder = self._unshipped_finder()
        return [unshipped for path in self._checked_sources(folder) for unshipped in finder.unshipped_imports(path)]

    @memo
    def _unshipped_finder(self) -> UnshippedImportFinder:
        return UnshippedImportFinder(self.snapshot, self._subproject)
