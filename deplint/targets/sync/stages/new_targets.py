"""The stages that give targets to files that have none."""

from collections.abc import Iterator, Sequence

from deplint.findings import Location
from deplint.fixes.files import AddFile
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.generate import TargetGenerator
from deplint.targets.sync.left_files import left_without_target
from deplint.targets.sync.neighbours import Neighbours
from deplint.targets.sync.protos import missing_proto_libraries
from deplint.targets.sync.roles import is_init
from deplint.targets.sync.stages.imports import imports_to_satisfy
from deplint.targets.sync.stages.progress import Progress
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.tree.paths import parent
from deplint.tree.roles import is_leftover


def unowned_file_finder(progress: Progress, ctx: SyncContext, neighbours: Neighbours) -> UnownedFileFinder:
    def is_skipped(path: str) -> bool:
        is_unwanted = is_leftover(path) and path not in progress.scope.paths
        return (
            is_unwanted or path in progress.failed_paths or progress.policy.is_silenced("unowned-file", Location(path))
        )

    return UnownedFileFinder(ctx, neighbours, is_skipped)


def make_first_targets(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield the proposals for sources without neighbours: their targets with --init, or else a word on that."""
    scope, neighbours = progress.scope, Neighbours(ctx)
    if not scope.is_whole:
        return
    finder = unowned_file_finder(progress, ctx, neighbours)
    paths = [path for path in _unowned_in_scope(progress, ctx, finder) if _lacks_examples(ctx, finder, path)]
    if not scope.is_init:
        paths = [path for path in paths if path in scope.paths]
    if paths:
        from deplint.targets.sync.init.first_targets import first_targets, need_import_root  # few runs need it

        if scope.is_init or (not ctx.indexes.built_folders() and need_import_root(ctx, paths)):
            for proposal in first_targets(ctx, neighbours, set(paths), progress.policy.reason_to_leave_file):
                new_files = (edit.at.path for edit in proposal.edits if isinstance(edit, AddFile))
                progress.first_paths.update(proposal.paths, new_files)
                yield proposal


def make_proto_libraries(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    scope = progress.scope
    if not ctx.files.ending(".proto"):
        return
    changed = {ctx.graph.package_of(path) for path in (*scope.added, *scope.modified) if scope.covers(path)}
    packages = {
        folder for folder in ctx.graph.packages if folder in changed or (scope.is_whole and scope.covers(folder))
    }
    unprovided = (one for one in imports_to_satisfy(progress, ctx) if not one.resolved.resolution.providers)
    modules = (module for one in unprovided for module in _modules_meant(one))
    imported = {module for module in modules if module.endswith("_pb2")}
    yield from missing_proto_libraries(ctx, packages, imported, is_first=scope.is_init)


def place_files(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield the proposals that give unowned files a target, and notes on new files that get none."""
    scope, neighbours = progress.scope, Neighbours(ctx)
    finder = unowned_file_finder(progress, ctx, neighbours)
    unowned = _unowned_in_scope(progress, ctx, finder)
    imported = _imported_files(progress, ctx)
    to_build = {*_files_to_build(progress, finder, unowned), *imported}
    files = finder.gather(to_build)
    reasons = {file.path: progress.policy.reason_to_leave_file(file.path) for file in files}
    left = left_without_target(reasons, {file.path: file.needed_paths(ctx) for file in files})
    yield from left.values()
    if left:
        progress.failed_paths.update(left)
        files = finder.gather(file.path for file in files)
    for proposal in TargetGenerator(ctx, neighbours).place(files):
        is_repair = any(imported.get(path) for path in proposal.paths)
        yield proposal._replace(kind=EditKind.NEW_TARGET, is_repair=is_repair)
    if "unowned-file" in progress.policy.rules_off:
        return
    passed_over = [
        path for path in unowned if path not in to_build and not is_init(path) and not finder.is_for_tool(path)
    ]
    if scope.is_whole and not scope.is_init and passed_over and ctx.indexes.built_folders():
        message = f"no target is made for this file, or for others without neighbours ({len(passed_over):,} in all)"
        yield Proposal(Location(passed_over[0]), f"{message}; `deplint sync --init` makes them", is_required=False)
    for path in sorted(filter(scope.covers, {*scope.added, *scope.paths})):
        if not is_init(path) and (build_file := finder.build_file_that_may_own(path)):
            message = f"no target is made: {build_file} is not fully known, and may already list this file"
            yield Proposal(Location(path), message, is_required=False)
    for path in unowned:
        is_passed_over = path in scope.added and path not in to_build and path not in progress.synced_paths
        if is_passed_over and not scope.is_whole and not is_init(path) and any(neighbours.around(parent(path))):
            message = f"no target is made, as the files around it have none; `deplint sync {path}` makes one"
            yield Proposal(Location(path), message, is_required=False)


def _unowned_in_scope(progress: Progress, ctx: SyncContext, finder: UnownedFileFinder) -> list[str]:
    scope = progress.scope
    paths = ctx.sources if scope.is_whole else sorted({*scope.added, *scope.named, *progress.renames.values()})
    unowned = [path for path in filter(scope.covers, paths) if finder.is_unowned(path) and not finder.is_data(path)]
    if scope.is_whole:
        return unowned
    return [path for path in unowned if path in scope.named or not progress.base_revision.was_left_unowned(path)]


def _files_to_build(progress: Progress, finder: UnownedFileFinder, unowned: Sequence[str]) -> set[str]:
    """Return the files that should get a target: those asked for, and those like built ones."""
    scope = progress.scope
    asked_for = {*scope.paths, *(new for old, new in progress.renames.items() if old in progress.synced_paths)}
    if "unowned-file" in progress.policy.rules_off:
        return asked_for.intersection(unowned)
    return {
        path
        for path in unowned
        if path in asked_for
        or (path in scope.added and finder.are_similar_files_built(path, scope.added))
        or (scope.is_whole and finder.is_among_targets(path))
    }


def _imported_files(progress: Progress, ctx: SyncContext) -> dict[str, bool]:
    """Return the unowned files that a target imports, each with whether that is an error."""
    imported: dict[str, bool] = {}
    for unsatisfied in imports_to_satisfy(progress, ctx):
        path = unsatisfied.resolved.resolution.path
        if path and unsatisfied.status is Status.UNOWNED and (unsatisfied.is_eager or path in progress.scope.added):
            imported[path] = imported.get(path, False) or unsatisfied.is_eager
    return imported


def _lacks_examples(ctx: SyncContext, finder: UnownedFileFinder, path: str) -> bool:
    """Return whether neither neighbours nor Gazelle's directives say what target the file should get."""
    options = ctx.graph.gazelle.at(parent(path)).options
    is_directed = any(name == "python_generation_mode" or name.endswith("naming_convention") for name in options)
    return not (is_directed or finder.has_neighbours(path) or finder.is_for_tool(path) or ctx.is_in_any_target(path))


def _modules_meant(unsatisfied: UnsatisfiedImport) -> list[str]:
    """Return the import's module, and the submodule that each of its names may be."""
    statement = unsatisfied.resolved.statement
    return [unsatisfied.module, *(f"{unsatisfied.module}.{name}" for name in statement.names)]
