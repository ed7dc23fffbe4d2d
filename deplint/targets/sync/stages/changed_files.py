"""The stages that follow what the change moved, renamed or deleted."""

from collections.abc import Iterator, Mapping
from functools import partial

from deplint.comments.markers import speaks_of_file
from deplint.findings import Location
from deplint.fixes.files import RemoveFile
from deplint.starlark.syntax import loaded_symbols
from deplint.targets.graph import Graph
from deplint.targets.nodes import Node
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.copy_call import is_package_header
from deplint.targets.sync.empty_globs import drop_empty_patterns
from deplint.targets.sync.guess_renames import guess_renames, rename_candidates
from deplint.targets.sync.mentions import data_files_to_follow, follow_mentions
from deplint.targets.sync.missing_sources import MissingSource, emptied_globs, is_made_before_build, missing_sources
from deplint.targets.sync.neighbours import Neighbours
from deplint.targets.sync.outside_labels import follow_outside_labels
from deplint.targets.sync.relocate import TargetRelocator
from deplint.targets.sync.removed_targets import find_replacements, follow_removed_targets, moved_packages
from deplint.targets.sync.stages.new_targets import unowned_file_finder
from deplint.targets.sync.stages.progress import Progress
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import basename, join, parent, relative


def restore_loads(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield the proposals that put back each `load` which the change deleted, and which is still needed."""
    for finding in progress.new_findings():
        if finding.rule == "invalid-build-file" and finding.fix and ctx.graph.layout.workspace_of(parent(finding.path)):
            yield Proposal(finding.at, finding.fix.description, finding.fix.edits, is_repair=True)


def follow_labels(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield the proposals for labels of targets that the change itself moved or removed."""
    scope = progress.scope
    has_edited_build_files = any(path.endswith(STARLARK_ENDINGS) for path in (*scope.deleted, *scope.modified))
    if not has_edited_build_files or (base := progress.base_revision.ctx()) is None:
        return
    replaced_by = find_replacements(ctx, base.graph, scope)
    progress.replacements.update((old.key, new.key if new else "") for old, new in replaced_by.items())
    _record_renames_in_moved_packages(progress, base.graph, ctx.graph)
    covers_change = any(map(scope.covers, (*scope.deleted, *scope.added)))
    for proposal in follow_removed_targets(ctx, base.graph, scope, replaced_by):
        if covers_change or scope.covers(proposal.at.path):
            yield proposal


def _record_renames_in_moved_packages(progress: Progress, base: Graph, current: Graph) -> None:
    """A moved build file still has the old names of files that were renamed or deleted along with the move."""
    for old_package, new_package in moved_packages(base, current, progress.scope).items():
        for path in progress.scope.deleted:
            if base.package_of(path) == old_package:
                listed_path = join(new_package, relative(path, old_package))
                progress.renames.setdefault(listed_path, progress.renames.get(path, ""))


def follow_files(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield the proposals for Python targets whose sources were renamed, moved or deleted."""
    if not (progress.scope.is_whole or progress.scope.deleted or progress.scope.named):
        return
    missing_by_target = _missing_by_target(progress, ctx)
    neighbours = Neighbours(ctx)
    finder = unowned_file_finder(progress, ctx, neighbours)
    _guess_renames(progress, ctx, finder, missing_by_target)
    with_new_paths = {
        node: [source._replace(new_path=progress.renames.get(source.path) or None) for source in sources]
        for node, sources in missing_by_target.items()
    }
    relocator = TargetRelocator(ctx, neighbours, finder, progress.scope, progress.base_revision.ctx)
    yield from relocator.follow(with_new_paths)


def _missing_by_target(progress: Progress, ctx: SyncContext) -> dict[Node, list[MissingSource]]:
    """Return each target's missing sources that are in scope and not suppressed."""
    removed = progress.base_revision.removed_sources(ctx.graph)
    missing_by_target = {}
    for node in ctx.graph.python_targets:
        if sources := list(filter(partial(_should_follow, progress), missing_sources(ctx, node, removed))):
            missing_by_target[node] = sources
    for node, sources in emptied_globs(ctx, progress.scope, progress.base_revision):
        if all(map(partial(_should_follow, progress), sources)):
            missing_by_target[node] = sources
    return missing_by_target


def _should_follow(progress: Progress, source: MissingSource) -> bool:
    if not _is_in_scope(progress, source.path):
        return False
    return not progress.policy.leaves("missing-src", source.entry.at if source.entry else Location(source.path))


def _is_in_scope(progress: Progress, missing_path: str) -> bool:
    scope, new_path = progress.scope, progress.renames.get(missing_path)
    is_covered = scope.covers(missing_path) or bool(new_path and scope.covers(new_path))
    is_in_change = missing_path in scope.deleted or missing_path in scope.named or new_path is not None
    return is_covered and (scope.is_whole or is_in_change)


def _guess_renames(
    progress: Progress,
    ctx: SyncContext,
    finder: UnownedFileFinder,
    missing_by_target: Mapping[Node, list[MissingSource]],
) -> None:
    """Guess new paths for files that changed too much to be paired, or went missing before the change."""
    scope = progress.scope
    # A file that the change deleted can only have become one that it added.
    for is_in_change, paths in ((True, scope.added), (False, ctx.sources)):
        unpaired: dict[Node, list[MissingSource]] = {}
        for node, sources in missing_by_target.items():
            for source in sources:
                if not progress.renames.get(source.path) and (source.path in scope.deleted) == is_in_change:
                    unpaired.setdefault(node, []).append(source)
        if unpaired:
            unowned = set(filter(finder.is_unowned, rename_candidates(unpaired, paths)))
            progress.renames |= guess_renames(ctx, finder, unpaired, unowned.difference(progress.renames.values()))


def update_mentions(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield the proposals for whatever still names a moved or deleted file once the Python targets are updated."""
    removed = progress.base_revision.removed_sources(ctx.graph) | data_files_to_follow(ctx, progress.scope)
    in_scope = filter(partial(_is_in_scope, progress), removed - progress.failed_paths)
    new_paths = {path: progress.renames.get(path, "") for path in in_scope if not is_made_before_build(ctx, path)}
    for proposal in follow_mentions(ctx, new_paths):
        if not progress.policy.leaves("missing-src", proposal.at):
            yield proposal


def drop_empty_globs(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    for proposal in drop_empty_patterns(ctx, set(filter(partial(_is_in_scope, progress), progress.scope.deleted))):
        if not progress.policy.leaves("invalid-build-file", proposal.at):
            yield proposal


def update_outside_labels(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield the proposals for the files other than build files that name a target which moved or went."""
    for proposal in follow_outside_labels(ctx, progress.replacements):
        if not progress.policy.is_silenced("unknown-dep", proposal.at):
            yield proposal


def remove_empty_build_files(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield a removal for each build file that has lost its last target and is alone in its folder."""
    for path in sorted(progress.files_that_lost_calls):
        if _is_empty_package(ctx, path):
            at, message = Location(path), "remove this file, which has nothing left to build"
            yield Proposal(at, message, (RemoveFile(at),), original_text=ctx.text(path).strip())


def _is_empty_package(ctx: SyncContext, path: str) -> bool:
    """Return whether `path` is a build file that is alone in a subfolder, and has only loads and header calls."""
    folder, document = parent(path), ctx.document(path)
    is_alone = ctx.graph.build_files.get(folder) == path and ctx.files.listing(folder) == ([basename(path)], [])
    if not folder or not is_alone or document is None or speaks_of_file(document.text):
        return False
    statements = sum(not loaded_symbols(statement) for statement in document.tree.body)
    return statements == sum(is_package_header(call.node) for call in document.calls)
