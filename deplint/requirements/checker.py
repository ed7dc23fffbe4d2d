"""The imports of shipped code that run as it loads, and that no runtime requirement is sure to back."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deplint.comments.markers import waives_requirement
from deplint.manifests.model import Manifest
from deplint.pypi.known_modules import comes_from_no_distribution
from deplint.pypi.matching import is_well_known
from deplint.pypi.names import normalize, prefixes_of
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import
from deplint.requirements.distributions import Backing, Suppliers, entries_for
from deplint.requirements.loading import Chance, Loading, Run
from deplint.requirements.nearby import NearbyModules
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.pythons import absence_under, is_standard
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import Excuse, Need
from deplint.tree.paths import parent


class Surroundings(NamedTuple):
    projects: ProjectMap
    nearby: NearbyModules
    sources: Mapping[str, SourceFacts]
    listed_keys: frozenset[str]  # of every requirement in the repository
    allowed: frozenset[str]  # the keys of those that are undeclared on purpose


class ImportJudge:
    """Judges the sources of one project."""

    def __init__(self, subproject: Subproject, loading: Loading, surroundings: Surroundings) -> None:
        self._subproject = subproject
        self._loading = loading
        self._around = surroundings
        self._projects = surroundings.projects
        self.suppliers = Suppliers(subproject, self._projects, surroundings.listed_keys, self._imported)
        self._settled: dict[str, bool] = {}

    def needs(self, path: str, script: Manifest | None) -> Iterator[Need]:
        declared = self._projects.declared(self._subproject, parent(path))
        own_list = self._projects.by_key(script.requirements) if script else {}
        for statement in self._around.sources[path].imports if declared.is_complete else ():
            if statement.level or self._is_settled(statement.module):
                continue
            run = self._loading.run_of(path, statement)
            if not run.is_on_load or _is_standard_there(statement, run, script):
                continue
            start = self._loading.started.get(path) if run.chance is Chance.SURE else None
            for supplier in self.suppliers.of(statement, declared):
                if not entries_for(own_list, supplier.keys) and supplier.keys.isdisjoint(self._around.allowed):
                    need = self._judged(Need(self._subproject, path, statement, supplier, run, start))
                    yield from [need] if need and not self._is_waived(need) else ()

    def _imported(self) -> Iterator[str]:
        is_project = self._subproject in self._projects.shipments
        for path in self._projects.files_of(self._subproject, self._around.sources) if is_project else ():
            yield from (each.module for each in self._around.sources[path].imports if not each.level)

    def _is_settled(self, module: str) -> bool:
        """Whether the first part of the name is enough to show that no distribution is needed."""
        if module not in self._settled:
            top = module.partition(".")[0]
            self._settled[module] = top in self.suppliers.own or is_standard(top, self._subproject.pythons)
        return self._settled[module]

    def _judged(self, need: Need) -> Need | None:
        """None when the import is in order after all."""
        supplier = need.supplier
        if supplier.backing is Backing.MARKED:
            need = self._with_absence(need)
        if (supplier.backing is Backing.MARKED and not need.absence) or (
            supplier.backing is Backing.EXTRA and not need.start
        ):
            return None
        if supplier.is_stated:
            return need
        nearby = self._around.nearby
        if supplier.sibling and self._is_built_in_place(need.top, supplier.sibling):
            return need._replace(excuse=Excuse.NO_DISTRIBUTION)
        if supplier.sibling:
            is_own = need.top not in self.suppliers.namespaces and nearby.is_around(need.top, need.path)
            return None if is_own or nearby.is_beside(need.top, need.path) else need
        if nearby.finds(need.top, need.path, is_well_known=supplier.is_foreign):
            return None
        return self._excused(need) if supplier.backing is Backing.NONE else need

    def _is_built_in_place(self, module: str, builder: Subproject) -> bool:
        """Whether it is a native extension with a `setup.py` of its own, which the project ships for users to run."""
        shipment = self._projects.shipments.get(self._subproject)
        scripts = (each.path for each in builder.packaging if module in each.built_modules)
        return shipment is not None and any(each in shipment.wheel for each in scripts)

    def _with_absence(self, need: Need) -> Need:
        if need.run.chance is not Chance.SURE:
            return need
        markers = tuple(each.marker for each in need.supplier.entries)
        absence = absence_under(markers, need.run.pythons or tuple(self._subproject.pythons))
        # A module that nothing loads may well be for one platform alone.
        absence = absence if need.start else absence._replace(platforms=())
        return need._replace(absence=absence) if any(absence) else need

    def _excused(self, need: Need) -> Need:
        nearby = self._around.nearby
        names = (*need.module.split("."), *need.statement.names)
        if not is_well_known(need.top) and any(name.endswith(("_pb2", "_pb2_grpc")) for name in names):
            return need._replace(excuse=Excuse.NO_DISTRIBUTION)
        if need.supplier.is_foreign:
            return need
        if comes_from_no_distribution(need.top):
            return need._replace(excuse=Excuse.NO_DISTRIBUTION)
        namesake = nearby.elsewhere(need.top)
        if not namesake and (anywhere := nearby.anywhere(need.top, need.path)):
            namesake = anywhere if self._loading.changes_path(need.path) else None
        if namesake:
            return need._replace(excuse=Excuse.FILE_ELSEWHERE, namesake=namesake)
        declared = self._projects.declared(self._subproject, parent(need.path))
        giver = self.suppliers.likely_giver(need.top, declared) if need.supplier.is_guess else None
        return need._replace(excuse=Excuse.OTHER_NAME, namesake=giver) if giver else need

    def _is_waived(self, need: Need) -> bool:
        """Whether another tool's marker or settings let the import be."""
        # deptry tells a missing distribution (1) from a transitive one (3) by what is installed.
        codes = ("DEP004",) if need.supplier.backing is Backing.DEVELOPMENT else ("DEP001", "DEP003")
        comments = self._around.sources[need.path].comments_on(need.statement)
        if any(waives_requirement(comment, codes) for comment in comments):
            return True
        ignored = {normalize(name) for code in codes for name in self._subproject.deptry.ignored.get(code, ())}
        return not ignored.isdisjoint(("*", need.distribution, *map(normalize, prefixes_of(need.module))))


def _is_standard_there(statement: Import, run: Run, script: Manifest | None) -> bool:
    if script and script.pythons and is_standard(statement.module, script.pythons):
        return True
    # A fallback on what an older Python had, as `except ImportError: import ConfigParser`, is merely left over.
    return statement.column > 1 and not run.pythons and is_standard(statement.module, ())
