"""Adds the deps that imports need."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from deplint.conventions import IMPORT_IS_LEFT_UNLISTED, Tally
from deplint.engine.indexes import gathered
from deplint.engine.queries import query
from deplint.findings import Location, PlannedFix
from deplint.python.imports import Timing
from deplint.targets.comparison.imports import LostImport
from deplint.targets.comparison.regressions import Regressions
from deplint.targets.edits.reshapes import AddConditionalDep
from deplint.targets.edits.sequential import SequentialPlanner
from deplint.targets.inferences import DepConvention
from deplint.targets.model import Attribute
from deplint.targets.nodes import Node
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.sibling_deps import dep_used_by_siblings
from deplint.targets.sync.type_deps import PYI_DEPS, TypeDeps
from deplint.targets.visibility import visibility_violation
from deplint.tree.paths import parent


def unsatisfied_in(ctx: SyncContext, nodes: Iterable[Node]) -> Iterator[UnsatisfiedImport]:
    """Yield the targets' unsatisfied imports. One whose dep the change removed is surely lacking."""
    regressions = Regressions.of(ctx.checker.snapshot, *ctx.checker.scope)
    for node in nodes:
        lost = {key: one for key, one in regressions.imports_in(node.folder).items() if one.node is node}
        yield from lost.values()
        for resolved, verdict in ctx.checker.unsatisfied_verdicts(node):
            unsatisfied = UnsatisfiedImport(ctx.checker, node, resolved, verdict)
            if not lost or unsatisfied.id not in lost:
                yield unsatisfied


def rules_about(unsatisfied: UnsatisfiedImport) -> Iterator[str]:
    """Yield the rules of which each must be on for the import to get a dep."""
    if unsatisfied.status is Status.UNOWNED:
        yield "unowned-import"
    else:
        yield "missing-third-party-dep" if unsatisfied.is_third_party else "missing-dep"
    if not unsatisfied.is_eager:
        yield "missing-soft-dep"
    if unsatisfied.status is Status.INDIRECT or (unsatisfied.is_eager and not unsatisfied.is_lacking):
        yield "indirect-dep"


def notes_on_unknown_imports(unsatisfied_imports: Iterable[UnsatisfiedImport]) -> Iterator[Proposal]:
    """Yield a note for each file with eager imports that no known target provides."""
    by_path: dict[str, list[UnsatisfiedImport]] = {}
    for unsatisfied in unsatisfied_imports:
        verdict = unsatisfied.verdict
        has_no_provider = verdict.status is Status.ABSENT or (verdict.doubt and not verdict.may_be_satisfied)
        if unsatisfied.is_eager and has_no_provider:
            by_path.setdefault(unsatisfied.resolved.path, []).append(unsatisfied)
    for in_file in by_path.values():
        modules = ", ".join(dict.fromkeys(unsatisfied.module for unsatisfied in in_file))
        message = f"no dep is added for {modules}, which no known target provides"
        yield Proposal(in_file[0].at, message, is_required=False)


class _CountedImport(NamedTuple):
    """A call counts once for each module."""

    site: Location
    module: str
    kind: str
    is_listed: bool  # a direct dep provides it


class DepAdder:
    """`first_paths` are the sources with first targets. They get every dep, since no habit says otherwise."""

    def __init__(self, ctx: SyncContext, first_paths: Set[str] = frozenset()) -> None:
        self._ctx = ctx
        self._first_paths = first_paths
        self._types = TypeDeps(ctx)
        self._listing_counts = _ListingCounts.of(ctx.checker.snapshot, *ctx.checker.scope)
        self.planner = SequentialPlanner(ctx.checker)

    def add(
        self, unsatisfied_imports: Iterable[UnsatisfiedImport], ambiguous_imports: Iterable[UnsatisfiedImport]
    ) -> Iterator[Proposal]:
        """Yield a proposal for each dep that the imports need.

        An ambiguous import gets a dep only if the package's other targets show which.
        """
        sibling_deps = {
            ambiguous: dep for ambiguous in ambiguous_imports if (dep := dep_used_by_siblings(self._ctx, ambiguous))
        }
        for node, dep in dict.fromkeys((ambiguous.node, dep) for ambiguous, dep in sibling_deps.items()):
            planned = self.planner.add_dep(node, dep)
            if planned.fix:
                yield self._addition(node, planned, is_required=False)
        handled = {(ambiguous.node, ambiguous.at) for ambiguous in sibling_deps}
        yield from self._satisfy(
            unsatisfied for unsatisfied in unsatisfied_imports if (unsatisfied.node, unsatisfied.at) not in handled
        )

    def _satisfy(self, unsatisfied_imports: Iterable[UnsatisfiedImport]) -> Iterator[Proposal]:
        """Yield one proposal for each call and dep."""
        seen, unlabelled = set(), set()
        # Where two deps would together close a cycle, the one that is planned first is added.
        for unsatisfied in sorted(filter(self._needs_dep, unsatisfied_imports), key=_most_urgent_first):
            target = unsatisfied.node.target
            key = (target.site, target.group, unsatisfied.subject)
            if key in seen:
                continue
            seen.add(key)
            proposal = self._proposal(unsatisfied)
            is_needed_by_first = self._is_first(unsatisfied) and unsatisfied.is_eager
            if proposal.edits:
                yield proposal
            elif not _is_optional(unsatisfied):
                yield proposal._replace(is_required=proposal.is_required or is_needed_by_first)
            elif is_needed_by_first and unsatisfied.subject not in unlabelled:
                unlabelled.add(unsatisfied.subject)
                message = proposal.message if self._plan(unsatisfied).dep else _no_label_message(unsatisfied)
                yield proposal._replace(message=message, is_required=True)

    def _is_first(self, unsatisfied: UnsatisfiedImport) -> bool:
        return unsatisfied.resolved.path in self._first_paths

    def _proposal(self, unsatisfied: UnsatisfiedImport) -> Proposal:
        node, is_required = unsatisfied.node, unsatisfied.is_lacking
        problem = f"{node.label} imports {unsatisfied.module}"
        if unsatisfied.status is Status.UNOWNED:
            path = unsatisfied.resolved.resolution.path
            message = f"{problem}, but no target owns {path}; add that file to a library, and depend on the library"
            return Proposal(unsatisfied.at, message, is_required=is_required)
        planned = self._plan(unsatisfied)
        is_conditional = planned.fix and any(isinstance(edit, AddConditionalDep) for edit in planned.fix.edits)
        if is_conditional and not (unsatisfied.is_eager or self._is_first(unsatisfied)):
            planned = planned._replace(fix=None)  # the import is guarded, so the target works without it
        if self._is_for_pyi_deps(unsatisfied) and (typed := self._types.in_pyi_deps(node, planned)):
            return self._addition(node, typed, is_required=is_required, attribute=PYI_DEPS)
        if planned.fix:
            return self._addition(node, planned, is_required=is_required)
        owner = unsatisfied.owner
        if owner and (violation := visibility_violation(self._ctx.graph, owner, node)):
            message = f"{problem}, and may not depend on {owner.label}: {violation.advice}"
        else:
            message = f"{problem}: {planned.help}".replace("no safe fix", "not done")
        return Proposal(unsatisfied.at, message, is_required=is_required)

    def _is_for_pyi_deps(self, unsatisfied: UnsatisfiedImport) -> bool:
        return unsatisfied.resolved.statement.timing == Timing.TYPING and self._types.uses_pyi_deps(unsatisfied.node)

    def _plan(self, unsatisfied: UnsatisfiedImport) -> PlannedFix:
        if isinstance(unsatisfied, LostImport) and (restored := self.planner.restored(unsatisfied)):
            return restored
        owners, tied = unsatisfied.ranking
        if tied > 1:
            return self.planner.add_dep(unsatisfied.node, self._most_listed(owners[:tied], unsatisfied.module))
        return self.planner.satisfy(unsatisfied)

    def _addition(self, node: Node, planned: PlannedFix, *, is_required: bool, attribute: str = "deps") -> Proposal:
        assert planned.fix
        message = f"add {planned.dep} to the {attribute} of {self._ctx.label_of(node)}"
        return Proposal(
            node.target.slot(Attribute.DEPS).at,
            message,
            planned.fix.edits,
            is_required=is_required,
            edge=(node.key, planned.new_dep.dep if planned.new_dep else planned.dep or ""),
            kind=EditKind.NEW_DEP,
            is_repair=is_required,
        )

    def _most_listed(self, owners: Sequence[Node], module: str) -> Node:
        """Return the owner that most of the module's other importers have in their deps."""

        def imports_module(node: Node) -> bool:
            return any(resolved.resolution.module == module for resolved in self._ctx.checker.resolver.imports_of(node))

        def count_importers(owner: Node) -> int:
            rdeps = {rdep for rdep, _ in self._ctx.rdeps_of(owner)}
            return sum(map(imports_module, rdeps))

        return max(owners, key=count_importers)

    def _needs_dep(self, unsatisfied: UnsatisfiedImport) -> bool:
        """Return whether sync should add a dep for the import, or else report that it cannot."""
        node, verdict = unsatisfied.node, unsatisfied.verdict
        if node.target.is_unmanaged or verdict.status is Status.ABSENT:
            return False
        is_first = self._is_first(unsatisfied)
        if verdict.convention is DepConvention.UNLISTED and not (node.workspace.pip_hubs or is_first):
            return False
        if verdict.status is Status.UNKNOWN and not (verdict.may_be_satisfied and unsatisfied.owner):
            return False
        if unsatisfied.is_lacking:
            return True
        if unsatisfied.belongs_to_dep:
            return False
        if is_first or self._is_for_pyi_deps(unsatisfied):
            return True
        return not any(self._unlisted_tally(kind).holds for kind in _kinds_of(unsatisfied.resolved))

    def unlisted_tallies(self) -> list[Tally]:
        """Return the tally of every kind of import that the repository has."""
        return list(map(self._unlisted_tally, self._listing_counts.by_kind()))

    def _unlisted_tally(self, kind: str) -> Tally:
        unlisted, total = self._listing_counts.by_kind().get(kind, (0, 0))
        return Tally(IMPORT_IS_LEFT_UNLISTED, kind, unlisted, total)


class _ListingCounts(GraphComponent):
    @query
    def by_kind(self) -> dict[str, tuple[int, int]]:
        """Return how many imports of each kind have no direct dep, and of how many."""
        counts: Counter[tuple[str, bool]] = Counter()
        in_macros = set()
        for own, of_macros in self._imports.all():
            counts.update({(kind, is_listed): count for kind, is_listed, count in own})
            in_macros.update(of_macros)
        counts.update((kind, is_listed) for *_, kind, is_listed in in_macros)
        kinds = sorted({kind for kind, _ in counts})
        return {kind: (counts[kind, False], counts[kind, False] + counts[kind, True]) for kind in kinds}

    @gathered(python_build_files)
    def _imports(self, build_file: str) -> tuple[list[tuple[str, bool, int]], list[_CountedImport]]:
        """Return the counts for the calls in the build file, and the imports of calls that other packages may share."""
        checker = DepChecker.of(self.snapshot, *self.scope)
        nodes = self.graph.python_targets_in(parent(build_file))
        imports = sorted({counted for node in nodes for counted in _counted_imports(checker, node)})
        own = Counter((kind, is_listed) for site, _, kind, is_listed in imports if site.path == build_file)
        of_macros = [counted for counted in imports if counted.site.path != build_file]
        return [(kind, is_listed, count) for (kind, is_listed), count in own.items()], of_macros


def _counted_imports(checker: DepChecker, node: Node) -> Iterator[_CountedImport]:
    direct = checker.direct(node)
    for resolved in checker.resolver.imports_of(node):
        resolution = resolved.resolution
        providers = {provider.node for provider in resolution.providers}
        if resolution.distribution:
            providers |= checker.third_party.labels(resolution)
        if not resolved.is_waived and node not in providers and (providers or resolution.distribution):
            for kind in _kinds_of(resolved):
                yield _CountedImport(node.target.site, resolution.module, kind, not providers.isdisjoint(direct))


def _most_urgent_first(unsatisfied: UnsatisfiedImport) -> tuple[object, ...]:
    is_for_types = unsatisfied.resolved.statement.timing == Timing.TYPING
    return not unsatisfied.is_lacking, not unsatisfied.is_eager, is_for_types, unsatisfied.at


def _no_label_message(unsatisfied: UnsatisfiedImport) -> str:
    """Return what to say of a distribution for which a first target can be given no label."""
    workspace, name = unsatisfied.node.workspace, unsatisfied.resolved.resolution.distribution
    if locks := [path for paths in workspace.pip_hubs.values() for path in paths]:
        advice = f"lock {name} in {locks[0]}"
    elif unsatisfied.checker.graph.dialect.takes_bare_names:
        advice = f"declare a pip hub whose lock file has {name}"
    else:
        advice = "give it a target, and name that in the module-labels setting"
    return f"no label is known for {unsatisfied.module}; {advice}, then run `deplint sync --all`"


def _is_optional(unsatisfied: UnsatisfiedImport) -> bool:
    """Return whether the import is only for types, or is third-party and either soft or usually left out of deps."""
    if unsatisfied.resolved.statement.timing == Timing.TYPING and not unsatisfied.is_lacking:
        return True
    is_optional = not unsatisfied.is_eager or unsatisfied.verdict.convention is DepConvention.UNLISTED
    return is_optional and unsatisfied.is_third_party


def _kinds_of(resolved: ResolvedImport) -> list[str]:
    """Return the kinds under which an import is counted: what it imports and, for a soft one, when it runs."""
    resolution = resolved.resolution
    imported = resolution.distribution or resolution.path or resolution.module
    if resolved.is_eager:
        return [imported]
    origin = "third-party" if resolution.distribution else "first-party"
    return [imported, f"{origin} {resolved.statement.timing} imports"]
