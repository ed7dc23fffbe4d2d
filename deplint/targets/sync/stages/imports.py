"""Chooses the unsatisfied imports that a sync is about."""

from collections.abc import Iterable, Set

from deplint.findings import FixRequest
from deplint.targets.edits.requests import Action
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.add_deps import unsatisfied_in
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.stages.progress import Progress


def imports_to_satisfy(progress: Progress, ctx: SyncContext) -> list[UnsatisfiedImport]:
    is_everything = progress.scope.is_whole and not progress.scope.paths
    requests = [] if is_everything else _new_import_requests(progress, ctx)
    # Any target may import a file that has a target only now.
    if progress.scope.is_whole or not all(_is_only_in_tests(ctx, path) for path in progress.synced_paths):
        nodes = ctx.graph.python_targets
    else:
        reported = (ctx.graph.node(request.target) for request in requests)
        nodes = list(dict.fromkeys([*changed_targets(progress, ctx), *reported]))
    return relevant_imports(progress, unsatisfied_in(ctx, nodes), {request.subject for request in requests})


def _new_import_requests(progress: Progress, ctx: SyncContext) -> list[FixRequest]:
    """Return the requests of the new findings on imports, which an edit to any build file may have caused."""
    requests = (finding.fix_request for finding in progress.new_findings())
    own = (request for request in requests if request and request.dialect == ctx.graph.dialect.name)
    return [request for request in own if request.action == Action.SATISFY_IMPORT]


def changed_targets(progress: Progress, ctx: SyncContext) -> list[Node]:
    """Return the owners of the files that were added or edited, or that an earlier stage gave a target."""
    paths = sorted({*progress.scope.added, *progress.scope.modified, *progress.synced_paths})
    return list(dict.fromkeys(node for path in paths if path in ctx.sources for node in ctx.owners(path)))


def relevant_imports(
    progress: Progress, unsatisfied_imports: Iterable[UnsatisfiedImport], reported: Set[str] = frozenset()
) -> list[UnsatisfiedImport]:
    """Return the imports for sync to satisfy. `reported` has the ids of those that `check` reports as new."""
    return [
        unsatisfied
        for unsatisfied in unsatisfied_imports
        if _is_relevant(progress, unsatisfied, reported) and not progress.policy.leaves_import(unsatisfied)
    ]


def _is_relevant(progress: Progress, unsatisfied: UnsatisfiedImport, reported: Set[str]) -> bool:
    """Return whether the import is in scope, or is unsatisfied because of the change or an earlier stage."""
    path, scope = unsatisfied.resolved.path, progress.scope
    if not scope.is_whole and _worked_the_same_before_rename(progress, unsatisfied):
        return False
    if unsatisfied.id in reported or _is_caused_by_earlier_stage(progress, unsatisfied):
        return True
    if not scope.covers(path):
        return False
    if scope.is_whole:
        return True
    if path in scope.added and (path not in progress.base_revision.renamed_within_folder or unsatisfied.is_lacking):
        return True
    return (path in scope.modified or path in scope.added) and not progress.base_revision.had_import(
        unsatisfied.resolved
    )


def _worked_the_same_before_rename(progress: Progress, unsatisfied: UnsatisfiedImport) -> bool:
    works = unsatisfied.status is not Status.UNOWNED and not unsatisfied.is_lacking
    return works and progress.base_revision.was_unsatisfied(unsatisfied)


def _is_caused_by_earlier_stage(progress: Progress, unsatisfied: UnsatisfiedImport) -> bool:
    importer, imported = unsatisfied.resolved.path, unsatisfied.resolved.resolution.path
    if imported in progress.synced_paths:
        return True
    return importer in progress.synced_paths and importer not in progress.base_revision.renamed_within_folder


def _is_only_in_tests(ctx: SyncContext, path: str) -> bool:
    return all(node.target.role is Role.TEST for node in ctx.owners(path))
