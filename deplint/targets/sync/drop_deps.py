"""Removes the deps whose last import was removed."""

from collections.abc import Callable, Collection, Iterator, Set

from deplint.conventions import UNUSED_DEPS_ARE_LEFT_LISTED, Tally
from deplint.engine.indexes import gathered
from deplint.engine.queries import query
from deplint.findings import Location
from deplint.python.imports import Timing
from deplint.targets.edits.reshapes import DropEmptyDeps
from deplint.targets.edits.sequential import SequentialPlanner
from deplint.targets.model import Entry
from deplint.targets.nodes import Node
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.unused import unused_deps, unused_deps_in
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.missing_sources import missing_sources
from deplint.targets.sync.still_needed import Edges, computed_import_of, data_still_named, reachable
from deplint.tree.paths import parent


class DepRemover:
    """`unresolved` has the sources with an import of a module that is gone. With `prunes`, no habit keeps a dep."""

    def __init__(self, ctx: SyncContext, unresolved: Set[str] = frozenset(), *, prunes: bool = False) -> None:
        self._unresolved = unresolved
        self._prunes = prunes
        self._ctx = ctx
        self._planner = SequentialPlanner(ctx.checker)
        self._removed_edges: set[tuple[Node, Node]] = set()

    def drop(self, nodes: Collection[Node], was_imported: Callable[[Node, Set[Node]], bool]) -> Iterator[Proposal]:
        """Yield a removal, or a note on why there is none, for each unused dep for which `was_imported` is true."""
        ctx = self._ctx
        # Targets of one package may share an entry, which must then be unused by all of them.
        packages = sorted({node.folder for node in nodes})
        targets = [node for package in packages for node in ctx.python_targets_in(package)]
        newly_unused = [
            (node, entry, dep)
            for node, entry, dep in unused_deps(ctx.checker, targets)
            if not entry.is_repeated and was_imported(node, with_forwarded_deps([dep]))
            # What a target will provide is not known until it has followed its sources.
            if not (dep.is_python and missing_sources(ctx, dep))
        ]
        unused_edges = {(node, dep) for node, _, dep in newly_unused}
        for node, entry, dep in newly_unused:
            yield self._proposal(node, entry, dep, unused_edges)

    def _proposal(self, node: Node, entry: Entry, dep: Node, unused_edges: Edges) -> Proposal:
        fix = self._planner.removal(node, entry)
        reason = self._reason_to_keep(node, dep, unused_edges) if fix else "the entry cannot be edited"
        unused = "imports nothing" if self._prunes else "no longer imports"
        if reason or fix is None:
            message = f"{node.label} {unused} from {dep.label}, but keeps the dep: {reason}"
            return Proposal(entry.at, message, is_required=False)
        self._removed_edges.add((node, dep))
        edits = fix.edits
        if target_call := self._ctx.call_of(node):
            edits = (*edits, DropEmptyDeps(target_call.path, (target_call.call.name,)))
        message = f"drop {dep.label} from the deps of {node.label}, which {unused} from it"
        return Proposal(
            entry.at, message, edits, is_required=False, edge=(node.key, dep.key), kind=EditKind.DROPPED_DEP
        )

    def _reason_to_keep(self, node: Node, dep: Node, unused_edges: Edges) -> str:
        if broken := self._unresolved & {file.path for file in self._ctx.graph.sources(node)}:
            return f"{min(broken)} imports a module that is not there"
        if reason := computed_import_of(self._ctx, node, dep) or self._use_that_would_break(node, dep):
            return reason
        # Where nobody prunes deps, an edit that takes nothing out of the build is only noise in a review.
        if not self._prunes and dep in reachable(node, unused_edges) and self.unused_deps_tally.holds:
            return f"other deps still need {dep.label}, and the repository leaves unused deps listed"
        return ""

    @property
    def unused_deps_tally(self) -> Tally:
        counts = _UnusedCounts.of(self._ctx.checker.snapshot, *self._ctx.checker.scope)
        return Tally(UNUSED_DEPS_ARE_LEFT_LISTED, "", *counts.unused_and_total())

    def _use_that_would_break(self, node: Node, dep: Node) -> str:
        """Describe a module or a data file that `node` or a transitive rdep gets only through the dep, or return ""."""
        checker = self._ctx.checker
        removed_edges = {*self._removed_edges, (node, dep)}
        unreachable = reachable(dep, self._removed_edges) - reachable(node, removed_edges)
        if not unreachable:
            return ""
        dependents = self._with_transitive_rdeps(node)
        if reason := data_still_named(self._ctx, unreachable, {*dependents, *reachable(node, removed_edges)}):
            return reason
        for importer in dependents:
            if not importer.is_python:
                continue
            direct = checker.direct(importer) - ({dep} if importer is node else set())
            for resolved in checker.resolver.imports_of(importer):
                providers = self._ctx.providers_for_import(resolved)
                is_at_risk = not providers.isdisjoint(unreachable) and providers.isdisjoint(direct)
                runs = resolved.statement.timing != Timing.TYPING
                if is_at_risk and runs and providers.isdisjoint(reachable(importer, removed_edges)):
                    return f"{importer.label} gets {resolved.resolution.module} only through that dep"
        return ""

    def _with_transitive_rdeps(self, start: Node) -> list[Node]:
        """Return `start` and the targets that depend on it, nearest first."""
        nodes, seen = [start], {start}
        for node in nodes:
            for rdep, _ in self._ctx.rdeps_of(node):
                if rdep not in seen:
                    seen.add(rdep)
                    nodes.append(rdep)
        return nodes


class _UnusedCounts(GraphComponent):
    @query
    def unused_and_total(self) -> tuple[int, int]:
        packages = self._in_package.all()
        in_macros = {place for *_, places in packages for place in places}
        return sum(unused for unused, *_ in packages), sum(own for _, own, _ in packages) + len(in_macros)

    @gathered(python_build_files)
    def _in_package(self, build_file: str) -> tuple[int, int, list[Location]]:
        """Return how many entries are unused, how many the build file has, and those that macros may share."""
        folder = parent(build_file)
        unused = sum(1 for _ in unused_deps_in(DepChecker.of(self.snapshot, *self.scope), folder))
        places = {entry.at for node in self.graph.python_targets_in(folder) for entry in node.target.deps}
        in_macros = sorted(place for place in places if place.path != build_file)
        return unused, len(places) - len(in_macros), in_macros
