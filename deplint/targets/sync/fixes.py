"""The fixes of `check`: what sync would do, for the findings that are shown."""

from collections.abc import Iterator, Sequence

from deplint.findings import FixRequest, PlannedFix
from deplint.targets.edits.planner import Planner
from deplint.targets.edits.requests import DropDep, FollowFile, PlaceFile, ReplaceDep, SatisfyImport
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.verdicts import Status

_Ours = SatisfyImport | DropDep | ReplaceDep | PlaceFile | FollowFile


def plan(fix_requests: Sequence[FixRequest | None]) -> list[PlannedFix | None]:
    """A remedy for each intent."""
    by_checker: dict[DepChecker, dict[int, _Ours]] = {}
    for position, fix_request in enumerate(fix_requests):
        if isinstance(fix_request, _Ours):
            by_checker.setdefault(fix_request.checker, {})[position] = fix_request
    planned_fixes: dict[int, PlannedFix | None] = {}
    for checker, own in by_checker.items():
        planned_fixes |= _for_deps(checker, own)
        planned_fixes |= _for_files(checker, own)
    return [planned_fixes.get(position) for position in range(len(fix_requests))]


def _for_deps(checker: DepChecker, fix_requests: dict[int, _Ours]) -> Iterator[tuple[int, PlannedFix]]:
    """Where two deps would close a cycle, that of an eager import is the one to be added."""
    planner = Planner(checker)
    eager_first = sorted(
        fix_requests.items(), key=lambda pair: not (isinstance(pair[1], SatisfyImport) and pair[1].unsatisfied.is_eager)
    )
    for position, fix_request in eager_first:
        if isinstance(fix_request, SatisfyImport):
            yield position, planner.satisfy(fix_request.unsatisfied)
        elif isinstance(fix_request, DropDep):
            yield position, PlannedFix(None, planner.removal(fix_request.node, fix_request.entry))
        elif isinstance(fix_request, ReplaceDep) and (
            replacement := planner.replacements(fix_request.node).get(fix_request.dep)
        ):
            yield position, planner.replace_dep(fix_request.node, fix_request.dep, replacement)._replace(dep=None)


def _for_files(checker: DepChecker, fix_requests: dict[int, _Ours]) -> Iterator[tuple[int, PlannedFix]]:
    paths = {position: path for position, fix_request in fix_requests.items() if (path := _file_of(fix_request))}
    if not paths:
        return
    from deplint.targets.sync.restructuring import Restructuring  # most runs never need it

    missing = {path for position, path in paths.items() if isinstance(fix_requests[position], FollowFile)}
    planned_fixes = Restructuring(checker).planned_fixes(set(paths.values()) - missing, missing)
    for position, path in paths.items():
        fix_request = fix_requests[position]
        if planned := planned_fixes.get((path, fix_request.node if isinstance(fix_request, FollowFile) else None)):
            if isinstance(fix_request, PlaceFile):
                planned = planned._replace(help=None)
            elif path in missing and not planned.fix:
                planned = planned._replace(help=f"restore the file, or correct its entry ({planned.help})")
            yield position, planned


def _file_of(fix_request: _Ours) -> str | None:
    if isinstance(fix_request, SatisfyImport):
        return (
            fix_request.unsatisfied.resolved.resolution.path
            if fix_request.unsatisfied.status is Status.UNOWNED
            else None
        )
    return fix_request.path if isinstance(fix_request, PlaceFile | FollowFile) else None
