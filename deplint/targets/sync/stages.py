"""The stages of a sync. Each proposes edits for the graph that those before it have left."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from enum import Enum, auto

from deplint.comments.markers import speaks_of_file
from deplint.findings import Location
from deplint.fixes.files import RemoveFile
from deplint.starlark.syntax import loaded_symbols
from deplint.targets.graph import Node
from deplint.targets.model import Role
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.base_revision import BaseRevision
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.copy_call import is_package_header
from deplint.targets.sync.deps import Additions, Removals, is_breaking, unknown_imports, unsatisfied_in
from deplint.targets.sync.generate import TargetGenerator
from deplint.targets.sync.guessing import candidates, guess_renames
from deplint.targets.sync.mentions import follow_mentions
from deplint.targets.sync.missing_sources import MissingSource, emptied_globs, missing_sources
from deplint.targets.sync.neighbours import Neighbours, is_init
from deplint.targets.sync.relocate import TargetRelocator
from deplint.targets.sync.scope import Scope
from deplint.targets.sync.sibling_deps import unsettled_imports
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.targets.sync.vanished import follow_vanished, heirs_of_vanished, moved_packages
from deplint.targets.visibility import visibility_violation
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import basename, join, parent, relative


class Concern(Enum):
    """What a comment or a setting may ask to be left alone."""

    UNOWNED_FILE = auto()
    MISSING_FILE = auto()
    LACKING_DEP = auto()
    SPARE_DEP = auto()


class SyncStages:
    """Of one dialect's graph. It remembers what earlier stages did."""

    def __init__(
        self, scope: Scope, base_revision: BaseRevision, is_silenced: Callable[[Concern, Location], bool]
    ) -> None:
        self._scope = scope
        self._base_revision = base_revision
        self._is_silenced = is_silenced
        self._renames = dict(scope.renames)
        self._replacements: dict[str, str] = {}  # by key; empty for a target that is removed
        self._stuck: set[str] = set()  # files whose targets could not follow them
        self._placed: set[str] = set()
        self._rewritten: set[str] = set()  # files from which targets were taken
        self._broken_before: set[tuple[str, str]] | None = None

    def record(self, proposal: Proposal, *, is_done: bool) -> None:
        (self._placed if is_done else self._stuck).update(proposal.paths)
        if is_done:
            self._replacements.update(proposal.replaced_by)
            self._rewritten.update([proposal.at.path] if proposal.original_text else [])

    def follow_labels(self, ctx: SyncContext) -> Iterator[Proposal]:
        scope = self._scope
        edited = (path for path in (*scope.deleted, *scope.modified) if path.endswith(STARLARK_ENDINGS))
        if not any(edited) or (old := self._base_revision.ctx()) is None:
            return
        replaced_by = heirs_of_vanished(ctx, old.graph, scope)
        self._replacements.update(
            (node.key, replacement.key if replacement else "") for node, replacement in replaced_by.items()
        )
        for folder, new_path in moved_packages(old.graph, ctx.graph, scope).items():
            # Its build file still has the old names of the files that were renamed or deleted on the way.
            for path in (each for each in scope.deleted if old.graph.package_of(each) == folder):
                self._renames.setdefault(join(new_path, relative(path, folder)), self._renames.get(path, ""))
        yield from (each for each in follow_vanished(ctx, old.graph, scope, replaced_by) if self._covers_labels(each))

    def _covers_labels(self, proposal: Proposal) -> bool:
        return self._scope.covers(proposal.at.path) or any(
            map(self._scope.covers, (*self._scope.deleted, *self._scope.added))
        )

    def follow_files(self, ctx: SyncContext) -> Iterator[Proposal]:
        scope = self._scope
        if not scope.is_whole and not scope.deleted:
            return
        gone = self._base_revision.surely_gone(ctx.graph)
        missing_by_target = {
            node: lost for node in ctx.graph.python_targets if (lost := self._missing_by_target(ctx, node, gone))
        }
        for node, lost in emptied_globs(ctx, scope, self._base_revision):
            if all(self._is_in_scope(each.path) for each in lost):
                missing_by_target[node] = lost
        neighbours = Neighbours(ctx)
        unowned_files = self._unowned_files(ctx, neighbours)
        self._guess_renames(ctx, unowned_files, missing_by_target)
        missing_by_target = {
            node: [each._replace(new_path=self._renames.get(each.path) or None) for each in lost]
            for node, lost in missing_by_target.items()
        }
        proposals = list(TargetRelocator(ctx, neighbours, unowned_files, scope.added).follow(missing_by_target))
        if any(not replacement for each in proposals for _, replacement in each.replaced_by):
            self._broken_before = {
                _import_of(unsatisfied)
                for unsatisfied in unsatisfied_in(ctx, ctx.graph.python_targets)
                if is_breaking(unsatisfied)
            }
        yield from proposals

    def _guess_renames(
        self, ctx: SyncContext, unowned_files: UnownedFileFinder, missing_by_target: Mapping[Node, list[MissingSource]]
    ) -> None:
        """For files that changed too much to be paired by their text, and those that went before the change."""
        scope = self._scope
        for is_recent, paths in ((True, scope.added), (False, ctx.sources)):
            unpaired: dict[Node, list[MissingSource]] = {}
            for node, lost in missing_by_target.items():
                for each in lost:
                    if not self._renames.get(each.path) and (each.path in scope.deleted) == is_recent:
                        unpaired.setdefault(node, []).append(each)
            if unpaired:
                free = set(filter(unowned_files.is_unowned, candidates(unpaired, paths))).difference(
                    self._renames.values()
                )
                self._renames |= guess_renames(ctx, unowned_files, unpaired, free)

    def _missing_by_target(self, ctx: SyncContext, node: Node, gone: Set[str]) -> list[MissingSource]:
        lost = (each for each in missing_sources(ctx, node, gone) if self._is_in_scope(each.path))
        return [each for each in lost if not (each.entry and self._is_silenced(Concern.MISSING_FILE, each.entry.at))]

    def _is_in_scope(self, missing: str) -> bool:
        scope, new_path = self._scope, self._renames.get(missing)
        is_covered = scope.covers(missing) or bool(new_path and scope.covers(new_path))
        return is_covered and (scope.is_whole or missing in scope.deleted or new_path is not None)

    def follow_mentions(self, ctx: SyncContext) -> Iterator[Proposal]:
        """What still names a file that went, once the Python targets have followed."""
        gone = filter(self._is_in_scope, self._base_revision.surely_gone(ctx.graph) - self._stuck)
        proposals = follow_mentions(ctx, {path: self._renames.get(path, "") for path in gone})
        yield from (each for each in proposals if not self._is_silenced(Concern.MISSING_FILE, each.at))

    def clear_away(self, ctx: SyncContext) -> Iterator[Proposal]:
        """A build file goes when it has no target left, and nothing else is in its folder."""
        for path in sorted(self._rewritten):
            if _is_left_empty(ctx, path):
                at, message = Location(path), "remove this file, which has nothing left to build"
                yield Proposal(at, message, (RemoveFile(at),), original_text=ctx.text(path).strip())

    def _unowned_files(self, ctx: SyncContext, neighbours: Neighbours) -> UnownedFileFinder:
        return UnownedFileFinder(
            ctx, neighbours, lambda path: path in self._stuck or self._is_silenced(Concern.UNOWNED_FILE, Location(path))
        )

    def place_files(self, ctx: SyncContext) -> Iterator[Proposal]:
        scope, neighbours = self._scope, Neighbours(ctx)
        unowned_files = self._unowned_files(ctx, neighbours)
        paths = ctx.sources if scope.is_whole else sorted({*scope.added, *self._renames.values()})
        free = [
            path
            for path in filter(scope.covers, paths)
            if unowned_files.is_unowned(path) and not unowned_files.is_data(path)
        ]
        if not scope.is_whole:
            free = [path for path in free if not self._base_revision.was_passed_over(path)]
        wanted = self._wanted_files(ctx, unowned_files, free)
        yield from TargetGenerator(ctx, neighbours).place(unowned_files.gather(wanted))
        for path in sorted(filter(scope.covers, {*scope.added, *scope.paths})):
            if not is_init(path) and (doubt := unowned_files.doubt(path)):
                yield Proposal(Location(path), f"no target is made: {doubt}", is_required=False)
        for path in (each for each in free if each in scope.added and each not in wanted and each not in self._placed):
            if not is_init(path) and any(neighbours.around(parent(path))):
                message = f"no target is made, as the files around it have none; `deplint sync {path}` makes one"
                yield Proposal(Location(path), message, is_required=False)

    def _wanted_files(self, ctx: SyncContext, unowned_files: UnownedFileFinder, free: Iterable[str]) -> set[str]:
        """Those that are to get a target: for their own sake, or since one imports them."""
        scope = self._scope
        asked_for = {*scope.paths, *(new for old, new in self._renames.items() if old in self._placed)}
        wanted = {
            path
            for path in free
            if path in asked_for
            or (path in scope.added and unowned_files.is_expected(path, scope.added))
            or (scope.is_whole and unowned_files.is_among_targets(path))
        }
        imported = (unsatisfied for unsatisfied in self._gaps(ctx) if unsatisfied.status is Status.UNOWNED)
        return wanted.union(
            path
            for unsatisfied in imported
            if (path := unsatisfied.resolved.resolution.path) and (unsatisfied.is_eager or path in scope.added)
        )

    def add_deps(self, ctx: SyncContext) -> Iterator[Proposal]:
        unsatisfied_imports, unsettled = self._gaps(ctx), self._concerning(unsettled_imports(ctx, self._changed(ctx)))
        yield from Additions(ctx).close(unsatisfied_imports, unsettled)
        if not self._scope.is_whole:
            new = self._placed.difference(self._renames.values())
            yield from unknown_imports(
                unsatisfied for unsatisfied in unsatisfied_imports if unsatisfied.resolved.path in new
            )
        yield from self._refusals(ctx)

    def _refusals(self, ctx: SyncContext) -> Iterator[Proposal]:
        """The deps of and on moved targets that are not allowed from the new place."""
        for node in filter(None, map(ctx.graph.nodes.get, sorted(set(self._replacements.values())))):
            for user, entry, dep in (
                *((node, *each) for each in node.deps),
                *((*each, node) for each in ctx.rdeps.get(node, ())),
            ):
                if found := visibility_violation(ctx.graph, dep, user, entry):
                    yield Proposal(entry.at, f"{user.label} may not depend on {dep.label}: {found.advice}")

    def _gaps(self, ctx: SyncContext) -> list[UnsatisfiedImport]:
        scope = self._scope
        # An import that was there before may be of a file that has a target only now.
        is_wide = (
            scope.is_whole or self._broken_before is not None or any(not _is_test(ctx, path) for path in self._placed)
        )
        return self._concerning(unsatisfied_in(ctx, ctx.graph.python_targets if is_wide else self._changed(ctx)))

    def _changed(self, ctx: SyncContext) -> list[Node]:
        """The targets of the files that are new, edited or newly placed."""
        paths = sorted(
            path for path in {*self._scope.added, *self._scope.modified, *self._placed} if path in ctx.sources
        )
        return list(dict.fromkeys(node for path in paths for node in ctx.owners(path)))

    def _concerning(self, unsatisfied_imports: Iterable[UnsatisfiedImport]) -> list[UnsatisfiedImport]:
        return [
            unsatisfied
            for unsatisfied in unsatisfied_imports
            if self._concerns(unsatisfied) and not self._is_silenced(Concern.LACKING_DEP, unsatisfied.at)
        ]

    def _concerns(self, unsatisfied: UnsatisfiedImport) -> bool:
        path, scope = unsatisfied.resolved.path, self._scope
        if (
            not scope.is_whole
            and unsatisfied.status is not Status.UNOWNED
            and not is_breaking(unsatisfied)
            and self._base_revision.was_unsatisfied(unsatisfied)
        ):
            return False
        if unsatisfied.resolved.resolution.path in self._placed or (
            path in self._placed and path not in self._base_revision.names_in_folder
        ):
            return True
        if (
            self._broken_before is not None
            and is_breaking(unsatisfied)
            and _import_of(unsatisfied) not in self._broken_before
        ):
            return True
        if not scope.covers(path):
            return False
        if scope.is_whole or (
            path in scope.added and (path not in self._base_revision.names_in_folder or is_breaking(unsatisfied))
        ):
            return True
        return (path in scope.modified or path in scope.added) and not self._base_revision.had_statement(unsatisfied)

    def drop_deps(self, ctx: SyncContext) -> Iterator[Proposal]:
        needed: dict[str, set[str]] = {}
        for user, provider in self._base_revision.former_needs(ctx.sources):
            needed.setdefault(self._today(user.key), set()).add(self._today(provider.key))
        nodes = [node for key in sorted(needed) if (node := ctx.graph.nodes.get(key)) and node.is_target]

        def was_imported(node: Node, providers_for_import: Set[Node]) -> bool:
            return any(each.key in needed.get(node.key, ()) for each in providers_for_import)

        proposals = Removals(ctx).drop(nodes, was_imported) if nodes else ()
        yield from (each for each in proposals if not self._is_silenced(Concern.SPARE_DEP, each.at))

    def _today(self, key: str) -> str:
        """A target may have two heirs in turn: by its folder's move, and by its file's new name."""
        replacement = self._replacements.get(key, key)
        return self._replacements.get(replacement, replacement)


def _is_left_empty(ctx: SyncContext, path: str) -> bool:
    folder, document = parent(path), ctx.document(path)
    is_alone = ctx.graph.build_files.get(folder) == path and ctx.tree.listing(folder) == ([basename(path)], [])
    if not folder or not is_alone or document is None or speaks_of_file(document.text):
        return False
    statements = sum(not loaded_symbols(each) for each in document.tree.body)
    return statements == sum(is_package_header(each.node) for each in document.calls)


def _is_test(ctx: SyncContext, path: str) -> bool:
    return all(node.target.role is Role.TEST for node in ctx.owners(path))


def _import_of(unsatisfied: UnsatisfiedImport) -> tuple[str, str]:
    return unsatisfied.resolved.path, unsatisfied.module
