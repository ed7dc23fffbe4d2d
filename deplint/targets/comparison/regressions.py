"""All that a change broke in one build system's graph, by package."""

from typing import NamedTuple, TypeVar

from deplint.base_commit import base_of, base_snapshot
from deplint.engine.queries import Table, changed_keys, memo, query, query_with_parts
from deplint.targets.comparison.imports import ImportComparison, LostImport, LostRoute, UnroutedImports
from deplint.targets.comparison.labels import LabelComparison, LostReference
from deplint.targets.comparison.refusals import NewRefusal, RefusalComparison, Refusals
from deplint.targets.comparison.workspace_files import workspace_refusals
from deplint.targets.model import Refusal
from deplint.targets.references import References
from deplint.targets.resolve.base import GraphComponent
from deplint.targets.workspaces import Workspaces

C = TypeVar("C", bound=GraphComponent)


class PackageRegressions(NamedTuple):
    references: list[LostReference]
    imports: list[LostRoute]


class Regressions(GraphComponent):
    """Only these queries read the base, so a new commit leaves the results of the packages as they are."""

    def in_package(self, folder: str) -> PackageRegressions:
        return Table(self._by_package).get(folder) or PackageRegressions([], [])

    @memo
    def imports_in(self, folder: str) -> dict[str, LostImport]:
        """Return the package's imports that have lost a dep, by their ids."""
        routes = {route.id: route for route in self.in_package(folder).imports if not route.is_unresolved}
        unrouted = UnroutedImports.of(self.snapshot, *self.scope).in_package(folder) if routes else ()
        return {one.id: LostImport.of(one, routes[one.id]) for one in unrouted if one.id in routes}

    @query
    def packages(self) -> list[str]:
        return list(self._by_package())

    @query_with_parts(changed_keys)
    def _by_package(self) -> dict[str, PackageRegressions]:
        found: dict[str, PackageRegressions] = {}

        def of_target(node_id: str) -> PackageRegressions:
            return found.setdefault(self.graph.node(node_id).folder, PackageRegressions([], []))

        for lost in self._references():
            of_target(lost.reference.user).references.append(lost)
        for route in self._imports():
            of_target(route.target).imports.append(route)
        return dict(sorted(found.items()))

    def _references(self) -> list[LostReference]:
        now = References.of(self.snapshot, *self.scope)
        if base_of(self.snapshot) and now.everywhere.all() and (before := self._at_base(References)):
            return list(LabelComparison(now, before).lost())
        return []

    def _imports(self) -> list[LostRoute]:
        now = UnroutedImports.of(self.snapshot, *self.scope)
        if base_of(self.snapshot) and now.everywhere.all() and (before := self._at_base(UnroutedImports)):
            return list(ImportComparison(now, before).lost())
        return []

    @query
    def refusals(self) -> list[NewRefusal]:
        now = Refusals.of(self.snapshot, *self.scope)
        if base_of(self.snapshot) and now.everywhere.all() and (before := self._at_base(Refusals)):
            return list(RefusalComparison(now, before).lost())
        return []

    @query
    def workspace_refusals(self) -> list[Refusal]:
        before = self._at_base(GraphComponent) if not self.graph.dialect.has_monorepo_cells else None
        return list(workspace_refusals(self.graph, before.graph)) if before else []

    def _at_base(self, component: type[C]) -> C | None:
        """Return the component at the base, or None if that has no such build system.

        The base shares what has been computed by the time that it is opened, so callers ask this snapshot first.
        """
        base = base_snapshot(self.snapshot)
        return component.of(base, *self.scope) if base and self.scope[0] in Workspaces.of(base).dialects() else None
