"""Plans the fixes of `deplint check`: what sync would do, for only the findings that are shown."""

from collections.abc import Iterator, Sequence

from deplint.findings import FixRequest, PlannedFix
from deplint.targets.edits.planner import Planner
from deplint.targets.edits.requests import DropDep, FollowFile, PlaceFile, ReplaceDep, SatisfyImport
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.verdicts import Status

_TargetRequest = SatisfyImport | DropDep | ReplaceDep | PlaceFile | FollowFile
_RequestsByPosition = dict[int, _TargetRequest]


def plan(requests: Sequence[FixRequest | None]) -> list[PlannedFix | None]:
    """Return the planned fix for each request, or None where there is none or the request is not about targets."""
    by_checker: dict[DepChecker, _RequestsByPosition] = {}
    for position, request in enumerate(requests):
        if isinstance(request, _TargetRequest):
            by_checker.setdefault(request.checker, {})[position] = request
    planned_fixes: dict[int, PlannedFix | None] = {}
    for checker, checker_requests in by_checker.items():
        planned_fixes |= _plan_dep_fixes(checker, checker_requests)
        planned_fixes |= _plan_file_fixes(checker, checker_requests)
    return [planned_fixes.get(position) for position in range(len(requests))]


def _plan_dep_fixes(checker: DepChecker, requests: _RequestsByPosition) -> Iterator[tuple[int, PlannedFix]]:
    """Yield the position and the fix of each request that adds, removes or replaces a dep."""
    planner = Planner(checker)
    # Where two deps would together close a cycle, the one for an eager import should be added.
    for position in sorted(requests, key=lambda position: not _is_for_eager_import(requests[position])):
        request = requests[position]
        if isinstance(request, SatisfyImport):
            yield position, planner.satisfy(request.unsatisfied)
        elif isinstance(request, DropDep):
            yield position, PlannedFix(None, planner.removal(request.node, request.entry))
        elif isinstance(request, ReplaceDep) and (replacement := planner.replacements(request.node).get(request.dep)):
            yield position, planner.replace_dep(request.node, request.dep, replacement)._replace(dep=None)


def _is_for_eager_import(request: _TargetRequest) -> bool:
    return isinstance(request, SatisfyImport) and request.unsatisfied.is_eager


def _plan_file_fixes(checker: DepChecker, requests: _RequestsByPosition) -> Iterator[tuple[int, PlannedFix]]:
    """Yield the position and the fix of each request about an unowned or a missing file."""
    paths = {position: path for position, request in requests.items() if (path := _file_of(request))}
    if not paths:
        return
    from deplint.targets.sync.restructuring import Restructuring  # most runs never need it

    missing = {path for position, path in paths.items() if isinstance(requests[position], FollowFile)}
    planned_fixes = Restructuring(checker).planned_fixes(set(paths.values()) - missing, missing)
    for position, path in paths.items():
        request = requests[position]
        target = request.node if isinstance(request, FollowFile) else None
        if planned := planned_fixes.get((path, target)):
            if isinstance(request, PlaceFile):
                planned = planned._replace(help=None)
            elif path in missing and not planned.fix:
                planned = planned._replace(help=f"restore the file, or correct its entry ({planned.help})")
            yield position, planned


def _file_of(request: _TargetRequest) -> str | None:
    """Return the unowned or missing file that the request is about, if any."""
    if isinstance(request, PlaceFile | FollowFile):
        return request.path
    if isinstance(request, SatisfyImport) and request.unsatisfied.status is Status.UNOWNED:
        return request.unsatisfied.resolved.resolution.path
    return None
