"""Plans the fixes of `deplint check`: what sync would do, for only the findings that are shown."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from deplint.command_lines import sync_command
from deplint.engine.queries import Component, query
from deplint.engine.snapshot import Snapshot
from deplint.findings import Finding, FixRequest, PlannedFix
from deplint.fixes.stored import stored_form
from deplint.targets.edits.cycles import CycleCheck, refused_for
from deplint.targets.edits.requests import Action
from deplint.targets.resolve.checker import DepChecker

_Requests = Mapping[int, FixRequest]  # by position
_Renames = Callable[[], Mapping[str, str]]  # returns the new path of each source renamed since the last commit
_ABOUT_DEPS = (Action.SATISFY_IMPORT, Action.DROP_DEP, Action.REPLACE_DEP)


def with_planned_fixes(snapshot: Snapshot, findings: Sequence[Finding], renames: _Renames = dict) -> list[Finding]:
    """Return the findings with the fixes that they ask for. The edits of all of them work together."""
    planned_fixes = plan(snapshot, [finding.fix_request for finding in findings], renames)
    return [
        finding.replace(help=planned.help or finding.help, fix=planned.fix, dep=planned.dep or finding.dep)
        if planned
        else finding
        for finding, planned in zip(findings, planned_fixes, strict=True)
    ]


def plan(
    snapshot: Snapshot, requests: Sequence[FixRequest | None], renames: _Renames = dict
) -> list[PlannedFix | None]:
    """Return the planned fix for each request, or None where there is none."""
    by_dialect: dict[str, dict[int, FixRequest]] = {}
    for position, request in enumerate(requests):
        if request:
            by_dialect.setdefault(request.dialect, {})[position] = request
    planned_fixes: dict[int, PlannedFix] = {}
    for dialect, of_dialect in by_dialect.items():
        plans = _Plans.of(snapshot, dialect)
        planned_fixes |= _dep_fixes(plans, of_dialect)
        planned_fixes |= _refusals_for_cycles(plans, of_dialect, planned_fixes)
        planned_fixes |= _file_fixes(plans, of_dialect, renames)
    return [planned_fixes.get(position) for position in range(len(requests))]


class _Plans(Component):
    """Its scope is a dialect. The planners are imported when they are needed, which in most runs is never."""

    @query
    def for_deps(self, requests: tuple[FixRequest, ...]) -> list[PlannedFix | None]:
        """Return the fix for each request, all of one package, as if it were the only one."""
        from deplint.targets.edits.restore import RestoringPlanner

        planner = RestoringPlanner(DepChecker.of(self.snapshot, *self.scope))
        return [planned and _stored_form(planned) for planned in map(planner.plan, requests)]

    @query
    def for_files(
        self, unowned: tuple[str, ...], missing: tuple[str, ...], renames: tuple[tuple[str, str], ...]
    ) -> list[tuple[str, str, PlannedFix]]:
        """Return each file with its fix, and for a missing one the id of the target that the fix is for."""
        from deplint.targets.sync.restructuring import Restructuring

        restructuring = Restructuring(DepChecker.of(self.snapshot, *self.scope))
        planned_fixes = restructuring.planned_fixes(set(unowned), set(missing), dict(renames))
        return [
            (path, node.id if node else "", _stored_form(planned)) for (path, node), planned in planned_fixes.items()
        ]


def _stored_form(planned: PlannedFix) -> PlannedFix:
    return planned._replace(fix=planned.fix and stored_form(planned.fix))


def _dep_fixes(plans: _Plans, requests: _Requests) -> Iterator[tuple[int, PlannedFix]]:
    """Yield the position and the fix of each request that adds, removes or replaces a dep."""
    by_package: dict[str, list[int]] = {}
    for position, request in requests.items():
        if request.action in _ABOUT_DEPS:
            by_package.setdefault(request.package, []).append(position)
    for positions in by_package.values():
        planned_fixes = plans.for_deps(tuple(requests[position] for position in positions))
        yield from ((position, planned) for position, planned in zip(positions, planned_fixes, strict=True) if planned)


def _refusals_for_cycles(
    plans: _Plans, requests: _Requests, planned_fixes: Mapping[int, PlannedFix]
) -> list[tuple[int, PlannedFix]]:
    """Return the position of each fix whose dep would close a cycle, with what is said in its place."""
    # Where two deps would together close a cycle, the one for an eager import should be added.
    in_order = sorted(
        planned_fixes.keys() & requests.keys(), key=lambda position: (not requests[position].is_eager, position)
    )
    new_deps = {position: new_dep for position in in_order if (new_dep := planned_fixes[position].new_dep)}
    if not new_deps:
        return []
    edges = tuple((new.users, new.dep, planned_fixes[position].fix is not None) for position, new in new_deps.items())
    cycles = CycleCheck.of(plans.snapshot, *plans.scope).cycles_closed_by(edges)
    return [
        (position, refused_for(cycle, new_dep)._replace(dep=planned_fixes[position].dep))
        for (position, new_dep), cycle in zip(new_deps.items(), cycles, strict=True)
        if cycle
    ]


def _file_fixes(plans: _Plans, requests: _Requests, renames: _Renames) -> Iterator[tuple[int, PlannedFix]]:
    """Yield the position and the fix of each request about an unowned or a missing file."""
    about_files = {position: request for position, request in requests.items() if request.path}
    if not about_files:
        return
    missing = {request.path for request in about_files.values() if request.action == Action.FOLLOW_FILE}
    unowned = {request.path for request in about_files.values()} - missing
    found = plans.for_files(tuple(sorted(unowned)), tuple(sorted(missing)), tuple(sorted(renames().items())))
    planned_fixes = {(path, target): planned for path, target, planned in found}
    for position, request in about_files.items():
        target = request.target if request.action == Action.FOLLOW_FILE else ""
        if planned := planned_fixes.get((request.path, target)):
            if planned.fix:
                planned = planned._replace(help=f"run {sync_command(request.path)} to {planned.help}")
            elif request.action == Action.PLACE_FILE:
                planned = planned._replace(help=f"add it to the srcs of a target ({planned.help})")
            elif request.path in missing:
                planned = planned._replace(help=f"restore the file, or correct its entry ({planned.help})")
            yield position, planned
