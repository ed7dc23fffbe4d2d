"""The stages of a sync. Each proposes edits to the graph that the earlier stages have left."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from enum import Enum, auto

from deplint.comments.markers import speaks_of_file
from deplint.findings import Location
from deplint.fixes.files import RemoveFile
from deplint.starlark.syntax import loaded_symbols
from deplint.targets.graph import Graph
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.add_deps import DepAdder, notes_on_unknown_imports, unsatisfied_in
from deplint.targets.sync.base_revision import BaseRevision
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.copy_call import is_package_header
from deplint.targets.sync.drop_deps import DepRemover
from deplint.targets.sync.generate import TargetGenerator
from deplint.targets.sync.guess_renames import guess_renames, rename_candidates
from deplint.targets.sync.mentions import follow_mentions
from deplint.targets.sync.missing_sources import MissingSource, emptied_globs, missing_sources
from deplint.targets.sync.neighbours import Neighbours
from deplint.targets.sync.relocate import TargetRelocator
from deplint.targets.sync.removed_targets import find_replacements, follow_removed_targets, moved_packages
from deplint.targets.sync.roles import is_init
from deplint.targets.sync.scope import Scope
from deplint.targets.sync.sibling_deps import ambiguous_imports
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.targets.visibility import visibility_violation
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import basename, join, parent, relative


class Concern(Enum):
    """A kind of problem that a comment or a setting may tell sync to leave alone."""

    UNOWNED_FILE = auto()
    MISSING_FILE = auto()
    MISSING_DEP = auto()
    UNUSED_DEP = auto()


class SyncStages:
    """The stages for one dialect's graph, with what the earlier ones did."""

    def __init__(
        self, scope: Scope, base_revision: BaseRevision, is_suppressed: Callable[[Concern, Location], bool]
    ) -> None:
        self._scope = scope
        self._base_revision = base_revision
        self._is_suppressed = is_suppressed
        self._renames = dict(scope.renames)  # the new path is empty for a deleted file
        self._replacements: dict[str, str] = {}  # by target key; the new key is empty for a removed target
        self._synced_paths: set[str] = set()  # sources whose targets were created or updated
        self._failed_paths: set[str] = set()  # sources for which that could not be done
        self._files_that_lost_calls: set[str] = set()
        # The imports that were already broken when a target was removed; None if none was removed.
        self._broken_before: set[tuple[str, str]] | None = None

    def record(self, proposal: Proposal, *, is_done: bool) -> None:
        """Remember whether a proposal was applied, for the later stages."""
        if not is_done:
            self._failed_paths.update(proposal.paths)
            return
        self._synced_paths.update(proposal.paths)
        self._replacements.update(proposal.replaced_by)
        if proposal.original_text:
            self._files_that_lost_calls.add(proposal.at.path)

    def follow_labels(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals for labels of targets that the change itself moved or removed."""
        scope = self._scope
        has_edited_build_files = any(path.endswith(STARLARK_ENDINGS) for path in (*scope.deleted, *scope.modified))
        if not has_edited_build_files or (base := self._base_revision.ctx()) is None:
            return
        replaced_by = find_replacements(ctx, base.graph, scope)
        self._replacements.update((old.key, new.key if new else "") for old, new in replaced_by.items())
        self._record_renames_in_moved_packages(base.graph, ctx.graph)
        covers_change = any(map(scope.covers, (*scope.deleted, *scope.added)))
        for proposal in follow_removed_targets(ctx, base.graph, scope, replaced_by):
            if covers_change or scope.covers(proposal.at.path):
                yield proposal

    def _record_renames_in_moved_packages(self, base: Graph, current: Graph) -> None:
        """A moved build file still has the old names of files that were renamed or deleted along with the move."""
        for old_package, new_package in moved_packages(base, current, self._scope).items():
            for path in self._scope.deleted:
                if base.package_of(path) == old_package:
                    listed_path = join(new_package, relative(path, old_package))
                    self._renames.setdefault(listed_path, self._renames.get(path, ""))

    def follow_files(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals for Python targets whose sources were renamed, moved or deleted."""
        if not self._scope.is_whole and not self._scope.deleted:
            return
        missing_by_target = self._missing_by_target(ctx)
        neighbours = Neighbours(ctx)
        finder = self._unowned_file_finder(ctx, neighbours)
        self._guess_renames(ctx, finder, missing_by_target)
        with_new_paths = {
            node: [source._replace(new_path=self._renames.get(source.path) or None) for source in sources]
            for node, sources in missing_by_target.items()
        }
        proposals = list(TargetRelocator(ctx, neighbours, finder, self._scope.added).follow(with_new_paths))
        removes_a_target = any(not new_key for proposal in proposals for _, new_key in proposal.replaced_by)
        if removes_a_target:
            broken = (found for found in unsatisfied_in(ctx, ctx.graph.python_targets) if found.is_lacking)
            self._broken_before = set(map(_import_key, broken))
        yield from proposals

    def _missing_by_target(self, ctx: SyncContext) -> dict[Node, list[MissingSource]]:
        """Return each target's missing sources that are in scope and not suppressed."""
        removed = self._base_revision.removed_sources(ctx.graph)
        missing_by_target = {}
        for node in ctx.graph.python_targets:
            if sources := list(filter(self._should_follow, missing_sources(ctx, node, removed))):
                missing_by_target[node] = sources
        for node, sources in emptied_globs(ctx, self._scope, self._base_revision):
            if all(map(self._should_follow, sources)):
                missing_by_target[node] = sources
        return missing_by_target

    def _should_follow(self, source: MissingSource) -> bool:
        if not self._is_in_scope(source.path):
            return False
        return not (source.entry and self._is_suppressed(Concern.MISSING_FILE, source.entry.at))

    def _is_in_scope(self, missing_path: str) -> bool:
        scope, new_path = self._scope, self._renames.get(missing_path)
        is_covered = scope.covers(missing_path) or bool(new_path and scope.covers(new_path))
        return is_covered and (scope.is_whole or missing_path in scope.deleted or new_path is not None)

    def _guess_renames(
        self, ctx: SyncContext, finder: UnownedFileFinder, missing_by_target: Mapping[Node, list[MissingSource]]
    ) -> None:
        """Guess new paths for files that changed too much to be paired by text, or went missing before the change."""
        scope = self._scope
        # A file that the change deleted can only have become one that it added.
        for is_in_change, paths in ((True, scope.added), (False, ctx.sources)):
            unpaired: dict[Node, list[MissingSource]] = {}
            for node, sources in missing_by_target.items():
                for source in sources:
                    if not self._renames.get(source.path) and (source.path in scope.deleted) == is_in_change:
                        unpaired.setdefault(node, []).append(source)
            if unpaired:
                unowned = set(filter(finder.is_unowned, rename_candidates(unpaired, paths)))
                self._renames |= guess_renames(ctx, finder, unpaired, unowned.difference(self._renames.values()))

    def follow_mentions(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals for whatever still names a moved or deleted file once the Python targets are updated."""
        paths = filter(self._is_in_scope, self._base_revision.removed_sources(ctx.graph) - self._failed_paths)
        for proposal in follow_mentions(ctx, {path: self._renames.get(path, "") for path in paths}):
            if not self._is_suppressed(Concern.MISSING_FILE, proposal.at):
                yield proposal

    def remove_empty_build_files(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield a removal for each build file that has lost its last target and is alone in its folder."""
        for path in sorted(self._files_that_lost_calls):
            if _is_empty_package(ctx, path):
                at, message = Location(path), "remove this file, which has nothing left to build"
                yield Proposal(at, message, (RemoveFile(at),), original_text=ctx.text(path).strip())

    def _unowned_file_finder(self, ctx: SyncContext, neighbours: Neighbours) -> UnownedFileFinder:
        def is_skipped(path: str) -> bool:
            return path in self._failed_paths or self._is_suppressed(Concern.UNOWNED_FILE, Location(path))

        return UnownedFileFinder(ctx, neighbours, is_skipped)

    def place_files(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals that give unowned files a target, and notes on new files that get none."""
        scope, neighbours = self._scope, Neighbours(ctx)
        finder = self._unowned_file_finder(ctx, neighbours)
        unowned = self._unowned_in_scope(ctx, finder)
        to_build = self._files_to_build(ctx, finder, unowned)
        yield from TargetGenerator(ctx, neighbours).place(finder.gather(to_build))
        for path in sorted(filter(scope.covers, {*scope.added, *scope.paths})):
            if not is_init(path) and (build_file := finder.build_file_that_may_own(path)):
                message = f"no target is made: {build_file} is not fully known, and may already list this file"
                yield Proposal(Location(path), message, is_required=False)
        for path in unowned:
            is_passed_over = path in scope.added and path not in to_build and path not in self._synced_paths
            if is_passed_over and not is_init(path) and any(neighbours.around(parent(path))):
                message = f"no target is made, as the files around it have none; `deplint sync {path}` makes one"
                yield Proposal(Location(path), message, is_required=False)

    def _unowned_in_scope(self, ctx: SyncContext, finder: UnownedFileFinder) -> list[str]:
        scope = self._scope
        paths = ctx.sources if scope.is_whole else sorted({*scope.added, *self._renames.values()})
        unowned = [path for path in filter(scope.covers, paths) if finder.is_unowned(path) and not finder.is_data(path)]
        if scope.is_whole:
            return unowned
        return [path for path in unowned if not self._base_revision.was_left_unowned(path)]

    def _files_to_build(self, ctx: SyncContext, finder: UnownedFileFinder, unowned: Sequence[str]) -> set[str]:
        """Return the files that should get a target: those asked for, those like built ones, and imported ones."""
        scope = self._scope
        asked_for = {*scope.paths, *(new for old, new in self._renames.items() if old in self._synced_paths)}
        paths = {
            path
            for path in unowned
            if path in asked_for
            or (path in scope.added and finder.are_similar_files_built(path, scope.added))
            or (scope.is_whole and finder.is_among_targets(path))
        }
        for unsatisfied in self._unsatisfied_imports(ctx):
            path = unsatisfied.resolved.resolution.path
            if path and unsatisfied.status is Status.UNOWNED and (unsatisfied.is_eager or path in scope.added):
                paths.add(path)
        return paths

    def add_deps(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals that add missing deps, and report the deps that a move has made invisible."""
        unsatisfied_imports = self._unsatisfied_imports(ctx)
        ambiguous = self._relevant(ambiguous_imports(ctx, self._changed_targets(ctx)))
        yield from DepAdder(ctx).add(unsatisfied_imports, ambiguous)
        if not self._scope.is_whole:
            new_paths = self._synced_paths.difference(self._renames.values())
            yield from notes_on_unknown_imports(
                unsatisfied for unsatisfied in unsatisfied_imports if unsatisfied.resolved.path in new_paths
            )
        yield from self._visibility_violations(ctx)

    def _visibility_violations(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield a proposal without edits for each dep of or on a moved target that is not allowed in its new place."""
        for moved in filter(None, map(ctx.graph.find_target, sorted(set(self._replacements.values())))):
            edges = [(moved, entry, dep) for entry, dep in moved.deps]
            edges += ((rdep, entry, moved) for rdep, entry in ctx.rdeps_of(moved))
            for consumer, entry, dep in edges:
                if violation := visibility_violation(ctx.graph, dep, consumer, entry):
                    yield Proposal(entry.at, f"{consumer.label} may not depend on {dep.label}: {violation.advice}")

    def _unsatisfied_imports(self, ctx: SyncContext) -> list[UnsatisfiedImport]:
        # Any target may import a file that has a target only now, or may have relied on a target that was removed.
        may_affect_any_target = (
            self._scope.is_whole
            or self._broken_before is not None
            or not all(_is_only_in_tests(ctx, path) for path in self._synced_paths)
        )
        nodes = ctx.graph.python_targets if may_affect_any_target else self._changed_targets(ctx)
        return self._relevant(unsatisfied_in(ctx, nodes))

    def _changed_targets(self, ctx: SyncContext) -> list[Node]:
        """Return the owners of the files that were added or edited, or that an earlier stage gave a target."""
        paths = sorted({*self._scope.added, *self._scope.modified, *self._synced_paths})
        return list(dict.fromkeys(node for path in paths if path in ctx.sources for node in ctx.owners(path)))

    def _relevant(self, unsatisfied_imports: Iterable[UnsatisfiedImport]) -> list[UnsatisfiedImport]:
        return [
            unsatisfied
            for unsatisfied in unsatisfied_imports
            if self._is_relevant(unsatisfied) and not self._is_suppressed(Concern.MISSING_DEP, unsatisfied.at)
        ]

    def _is_relevant(self, unsatisfied: UnsatisfiedImport) -> bool:
        """Return whether the import is in scope, or is unsatisfied because of the change or an earlier stage."""
        path, scope = unsatisfied.resolved.path, self._scope
        if not scope.is_whole and self._worked_the_same_before_rename(unsatisfied):
            return False
        if self._is_caused_by_earlier_stage(unsatisfied):
            return True
        if not scope.covers(path):
            return False
        if scope.is_whole:
            return True
        if path in scope.added and (path not in self._base_revision.renamed_within_folder or unsatisfied.is_lacking):
            return True
        return (path in scope.modified or path in scope.added) and not self._base_revision.had_import(unsatisfied)

    def _worked_the_same_before_rename(self, unsatisfied: UnsatisfiedImport) -> bool:
        works = unsatisfied.status is not Status.UNOWNED and not unsatisfied.is_lacking
        return works and self._base_revision.was_unsatisfied(unsatisfied)

    def _is_caused_by_earlier_stage(self, unsatisfied: UnsatisfiedImport) -> bool:
        importer, imported = unsatisfied.resolved.path, unsatisfied.resolved.resolution.path
        if imported in self._synced_paths:
            return True
        if importer in self._synced_paths and importer not in self._base_revision.renamed_within_folder:
            return True
        if self._broken_before is None:
            return False
        return unsatisfied.is_lacking and _import_key(unsatisfied) not in self._broken_before

    def drop_deps(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals that remove the deps whose last import the change removed."""
        former_providers: dict[str, set[str]] = {}
        for owner, provider in self._base_revision.former_providers(ctx.sources):
            former_providers.setdefault(self._current_key(owner.key), set()).add(self._current_key(provider.key))
        nodes = [node for key in sorted(former_providers) if (node := ctx.graph.find_target(key)) and node.is_target]
        if not nodes:
            return

        def was_imported(node: Node, providers: Set[Node]) -> bool:
            return any(provider.key in former_providers.get(node.key, ()) for provider in providers)

        for proposal in DepRemover(ctx).drop(nodes, was_imported):
            if not self._is_suppressed(Concern.UNUSED_DEP, proposal.at):
                yield proposal

    def _current_key(self, key: str) -> str:
        """Return the key that a target of the base commit has now."""
        # It may be replaced twice: when its folder moves, and when its file is renamed.
        replacement = self._replacements.get(key, key)
        return self._replacements.get(replacement, replacement)


def _is_empty_package(ctx: SyncContext, path: str) -> bool:
    """Return whether `path` is a build file that is alone in a subfolder, and has only loads and header calls."""
    folder, document = parent(path), ctx.document(path)
    is_alone = ctx.graph.build_files.get(folder) == path and ctx.files.listing(folder) == ([basename(path)], [])
    if not folder or not is_alone or document is None or speaks_of_file(document.text):
        return False
    statements = sum(not loaded_symbols(statement) for statement in document.tree.body)
    return statements == sum(is_package_header(call.node) for call in document.calls)


def _is_only_in_tests(ctx: SyncContext, path: str) -> bool:
    return all(node.target.role is Role.TEST for node in ctx.owners(path))


def _import_key(unsatisfied: UnsatisfiedImport) -> tuple[str, str]:
    return unsatisfied.resolved.path, unsatisfied.module
