"""Finding the imports of a source that no requirement is sure to satisfy."""

from collections.abc import Iterator
from enum import Enum, auto

from deplint.comments.markers import waives_requirement
from deplint.engine.snapshot import Snapshot
from deplint.manifests.model import Manifest
from deplint.pypi.known_modules import comes_from_no_distribution
from deplint.pypi.matching import is_well_known, squash
from deplint.pypi.names import normalize, prefixes_of
from deplint.python.imports import Import, Timing
from deplint.python.sources import Sources
from deplint.requirements.distributions import DeclaredIn, DistributionMatch, DistributionMatcher, entries_for
from deplint.requirements.imported import ImportedNames
from deplint.requirements.loading import LoadCondition, Loading, RunsOnLoad
from deplint.requirements.nearby import NearbyModules
from deplint.requirements.project_map import Declared, ProjectMap
from deplint.requirements.projects import Projects
from deplint.requirements.pythons import PLATFORMS, absence_under, is_standard
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import Exemption, UndeclaredImport
from deplint.settings import settings_of
from deplint.targets.facts import BuildFacts
from deplint.tree.paths import parent


class ImportKind(Enum):
    """Which imports are checked."""

    ON_LOAD = auto()
    IN_FUNCTION = auto()  # any list for users will do
    IN_TEST = auto()  # any list will do


_TIMINGS = {
    ImportKind.ON_LOAD: (Timing.EAGER, Timing.FALLBACK, Timing.GUARDED),
    ImportKind.IN_FUNCTION: (Timing.FUNCTION, Timing.LAZY),
    ImportKind.IN_TEST: (Timing.EAGER,),
}


class RequirementChecker:
    """Checks the sources of one project."""

    def __init__(self, snapshot: Snapshot, subproject: Subproject) -> None:
        settings = settings_of(snapshot)
        self._subproject = subproject
        self._loading = Loading.of(snapshot, subproject.key)
        self._projects = ProjectMap.of(snapshot)
        self._packaged = Projects.of(snapshot)
        self._sources = Sources.of(snapshot)
        self._nearby = NearbyModules(snapshot.files, settings.import_roots, BuildFacts.of(snapshot).import_roots())
        self._allowed = frozenset(map(squash, settings.allow_undeclared))
        is_imported = ImportedNames.of(snapshot, subproject.key).has_key
        self.matcher = DistributionMatcher(subproject, self._projects, self._packaged.listed_keys(), is_imported)
        self._own_or_standard: dict[str, bool] = {}

    def undeclared_imports(self, path: str, script: Manifest | None, kind: ImportKind) -> Iterator[UndeclaredImport]:
        declared = self._projects.declared(self._subproject, parent(path))
        own_list = self._projects.by_key(script.requirements) if script else {}
        for statement in self._sources[path].imports if declared.is_complete else ():
            if statement.level or statement.timing not in _TIMINGS[kind] or self._is_own_or_standard(statement.module):
                continue
            for match in self.matcher.matches(statement, declared):
                if entries_for(own_list, match.keys) or not self._allowed.isdisjoint(match.keys):
                    continue
                if not self._is_lacking(match, declared, kind):
                    continue
                condition = self._loading.condition_of(path, statement)
                if self._runs(path, statement, kind) and not _is_standard_where_it_runs(statement, condition, script):
                    entry_chain = self._loading.entry_chain(path) if condition.runs is RunsOnLoad.SURE else None
                    candidate = UndeclaredImport(self._subproject.key, path, statement, match, condition, entry_chain)
                    if (undeclared := self._confirmed(candidate)) and not self._is_waived(undeclared):
                        yield undeclared

    def _is_lacking(self, match: DistributionMatch, declared: Declared, kind: ImportKind) -> bool:
        """Return whether the lists that have the distribution, if any do, may not suffice for such an import."""
        if kind is ImportKind.ON_LOAD or match.declared_in is DeclaredIn.NONE:
            return True
        if kind is ImportKind.IN_TEST or not entries_for(declared.development, match.keys):
            return False
        return all(self._subproject.is_for_developers(entry.section) for entry in match.entries)

    def _runs(self, path: str, statement: Import, kind: ImportKind) -> bool:
        if kind is not ImportKind.IN_FUNCTION:
            return self._loading.condition_of(path, statement).is_on_load
        is_tried = self._loading.is_tried_first(path, statement)
        return not is_tried and self._loading.is_unguarded_in_function(path, statement)

    def _is_own_or_standard(self, module: str) -> bool:
        """Return whether the top-level package is the project's own or in the standard library."""
        if module not in self._own_or_standard:
            top = module.partition(".")[0]
            self._own_or_standard[module] = top in self.matcher.own or is_standard(top, self._subproject.pythons)
        return self._own_or_standard[module]

    def _confirmed(self, undeclared: UndeclaredImport) -> UndeclaredImport | None:
        """Return the import with its absence or exemption filled in, or None if it is satisfied after all."""
        match = undeclared.match
        if match.declared_in is DeclaredIn.MARKED:
            undeclared = self._with_absence(undeclared)
            if not undeclared.absence:
                return None
        if match.declared_in is DeclaredIn.EXTRA and undeclared.condition.is_on_load and not undeclared.entry_chain:
            return None
        if match.is_stated:
            return undeclared
        if match.sibling is not None:
            return self._confirmed_for_sibling(undeclared, match.sibling)
        if self._nearby.finds(undeclared.top, undeclared.path, is_well_known=match.is_foreign):
            return None
        if not match.is_foreign and self._nearby.is_above(undeclared.module, undeclared.path):
            return None
        return self._with_exemption(undeclared) if match.declared_in is DeclaredIn.NONE else undeclared

    def _confirmed_for_sibling(self, undeclared: UndeclaredImport, sibling: str) -> UndeclaredImport | None:
        """Return the import of another project's module, or None if the importer finds a local one of that name."""
        top, path = undeclared.top, undeclared.path
        if self._is_built_in_place(top, sibling):
            return undeclared._replace(exemption=Exemption.NO_DISTRIBUTION)
        is_own = top not in self.matcher.namespaces and self._nearby.is_enclosing_package(top, path)
        return None if is_own or self._nearby.is_beside(top, path) else undeclared

    def _is_built_in_place(self, module: str, builder: str) -> bool:
        """Return whether it is a native extension whose own `setup.py` the project packages, for users to run."""
        packaging = self._packaged.with_key(builder).packaging
        scripts = (manifest.path for manifest in packaging if module in manifest.built_modules)
        return self._subproject in self._projects.judged and any(map(self._loading.place_of, scripts))

    def _with_absence(self, undeclared: UndeclaredImport) -> UndeclaredImport:
        if undeclared.condition.runs is not RunsOnLoad.SURE:
            return undeclared
        markers = tuple(entry.marker for entry in undeclared.match.entries)
        absence = absence_under(markers, undeclared.condition.pythons or tuple(self._subproject.pythons))
        # A module that nothing loads may well be for one platform alone.
        running = undeclared.condition.platforms or (PLATFORMS if undeclared.entry_chain else ())
        absence = absence._replace(platforms=tuple(platform for platform in absence.platforms if platform in running))
        return undeclared._replace(absence=absence) if any(absence) else undeclared

    def _with_exemption(self, undeclared: UndeclaredImport) -> UndeclaredImport:
        nearby = self._nearby
        names = (*undeclared.module.split("."), *undeclared.statement.names)
        if not is_well_known(undeclared.top) and any(name.endswith(("_pb2", "_pb2_grpc")) for name in names):
            return undeclared._replace(exemption=Exemption.NO_DISTRIBUTION)
        if undeclared.match.is_foreign:
            return undeclared
        if comes_from_no_distribution(undeclared.top):
            return undeclared._replace(exemption=Exemption.NO_DISTRIBUTION)
        possible_provider = nearby.elsewhere(undeclared.top)
        if not possible_provider and (anywhere := nearby.anywhere(undeclared.top, undeclared.path)):
            # A test runner's settings put further folders on the path.
            is_shipped = bool(self._loading.place_of(undeclared.path))
            possible_provider = anywhere if not is_shipped or self._loading.changes_path(undeclared.path) else None
        if possible_provider:
            return undeclared._replace(exemption=Exemption.FILE_ELSEWHERE, possible_provider=possible_provider)
        declared = self._projects.declared(self._subproject, parent(undeclared.path))
        provider = self.matcher.likely_provider(undeclared.top, declared) if undeclared.match.is_guess else None
        if provider:
            return undeclared._replace(exemption=Exemption.OTHER_NAME, possible_provider=provider)
        return undeclared

    def _is_waived(self, undeclared: UndeclaredImport) -> bool:
        """Return whether another tool's marker or settings allow the import."""
        # deptry tells a missing distribution (1) from a transitive one (3) by what is installed.
        codes = ("DEP004",) if undeclared.match.declared_in is DeclaredIn.DEVELOPMENT else ("DEP001", "DEP003")
        comments = self._sources[undeclared.path].comments_on(undeclared.statement)
        if any(waives_requirement(comment, codes) for comment in comments):
            return True
        ignored = {normalize(name) for code in codes for name in self._subproject.deptry.ignored.get(code, ())}
        return not ignored.isdisjoint(("*", undeclared.distribution, *map(normalize, prefixes_of(undeclared.module))))


def _is_standard_where_it_runs(statement: Import, condition: LoadCondition, script: Manifest | None) -> bool:
    if script and script.pythons and is_standard(statement.module, script.pythons):
        return True
    # A fallback on what an older Python had, as `except ImportError: import ConfigParser`, is merely left over.
    return statement.column > 1 and not condition.pythons and is_standard(statement.module, ())
