"""The stages of a sync. Each proposes edits to the graph that the earlier stages have left."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from deplint.comments.markers import speaks_of_file
from deplint.findings import Finding, FixRequest, Location
from deplint.fixes.files import AddFile, RemoveFile
from deplint.starlark.syntax import loaded_symbols
from deplint.targets.edits.requests import Action
from deplint.targets.edits.sequential import SequentialPlanner
from deplint.targets.graph import Graph
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.add_deps import DepAdder, notes_on_unknown_imports, rules_about, unsatisfied_in
from deplint.targets.sync.base_revision import BaseRevision
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.copy_call import is_package_header
from deplint.targets.sync.drop_deps import DepRemover
from deplint.targets.sync.empty_globs import drop_empty_patterns
from deplint.targets.sync.generate import TargetGenerator
from deplint.targets.sync.guess_renames import guess_renames, rename_candidates
from deplint.targets.sync.implied_deps import ImpliedDeps
from deplint.targets.sync.left_files import left_without_target
from deplint.targets.sync.mentions import data_files_to_follow, follow_mentions
from deplint.targets.sync.missing_sources import MissingSource, emptied_globs, is_made_before_build, missing_sources
from deplint.targets.sync.neighbours import Neighbours
from deplint.targets.sync.outside_labels import follow_outside_labels
from deplint.targets.sync.protos import missing_proto_libraries
from deplint.targets.sync.relocate import TargetRelocator
from deplint.targets.sync.removed_targets import find_replacements, follow_removed_targets, moved_packages
from deplint.targets.sync.roles import is_init
from deplint.targets.sync.scope import Scope
from deplint.targets.sync.sibling_deps import ambiguous_imports
from deplint.targets.sync.type_deps import TypeDeps
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.targets.visibility import visibility_violation
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import basename, join, parent, relative
from deplint.tree.roles import is_leftover

# A comment or a setting that silences one of these rules also makes sync leave that import alone.
_IMPORT_RULES = ("missing-dep", "missing-third-party-dep", "missing-soft-dep", "indirect-dep", "unowned-import")


class Policy(NamedTuple):
    """What the settings and the comments ask sync to leave alone."""

    rules_off: Set[str]
    is_silenced: Callable[[str, Location], bool]
    reason_to_leave_file: Callable[[str], str]  # why a target for it would bring an error, or else ""

    def leaves(self, rule: str, at: Location) -> bool:
        return rule in self.rules_off or self.is_silenced(rule, at)

    def leaves_import(self, unsatisfied: UnsatisfiedImport) -> bool:
        is_off = not self.rules_off.isdisjoint(rules_about(unsatisfied))
        return is_off or any(self.is_silenced(rule, unsatisfied.at) for rule in _IMPORT_RULES)


class SyncStages:
    """The stages for one dialect's graph, with what the earlier ones did.

    `new_findings` returns what `check` reports of the change in scope, with the edits so far. `first_paths` collects
    the sources that are given first targets, also in later passes.
    """

    def __init__(
        self,
        scope: Scope,
        base_revision: BaseRevision,
        policy: Policy,
        new_findings: Callable[[], Sequence[Finding]],
        first_paths: set[str],
    ) -> None:
        self._scope = scope
        self._base_revision = base_revision
        self._policy = policy
        self._first_paths = first_paths
        self._new_findings = new_findings
        self._renames = dict(scope.renames)  # the new path is empty for a deleted file
        self._replacements: dict[str, str] = {}  # by target key; the new key is empty for a removed target
        self._synced_paths: set[str] = set()  # sources whose targets were created or updated
        self._optional_paths: set[str] = set()  # those of them that were no error without a target
        self._failed_paths: set[str] = set(scope.skipped)  # sources for which that could not be done
        self._files_that_lost_calls: set[str] = set()

    def record(self, proposal: Proposal, *, is_done: bool) -> None:
        """Remember whether a proposal was applied, for the later stages."""
        if not is_done:
            self._failed_paths.update(proposal.paths)
            return
        self._synced_paths.update(proposal.paths)
        if not proposal.is_repair:
            self._optional_paths.update(proposal.paths)
        self._replacements.update(proposal.replaced_by)
        if proposal.original_text:
            self._files_that_lost_calls.add(proposal.at.path)

    def restore_loads(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals that put back each `load` which the change deleted, and which is still needed."""
        for finding in self._new_findings():
            if (
                finding.rule == "invalid-build-file"
                and finding.fix
                and ctx.graph.layout.workspace_of(parent(finding.path))
            ):
                yield Proposal(finding.at, finding.fix.description, finding.fix.edits, is_repair=True)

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
        if not (self._scope.is_whole or self._scope.deleted or self._scope.named):
            return
        missing_by_target = self._missing_by_target(ctx)
        neighbours = Neighbours(ctx)
        finder = self._unowned_file_finder(ctx, neighbours)
        self._guess_renames(ctx, finder, missing_by_target)
        with_new_paths = {
            node: [source._replace(new_path=self._renames.get(source.path) or None) for source in sources]
            for node, sources in missing_by_target.items()
        }
        relocator = TargetRelocator(ctx, neighbours, finder, self._scope, self._base_revision.ctx)
        yield from relocator.follow(with_new_paths)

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
        return not self._policy.leaves("missing-src", source.entry.at if source.entry else Location(source.path))

    def _is_in_scope(self, missing_path: str) -> bool:
        scope, new_path = self._scope, self._renames.get(missing_path)
        is_covered = scope.covers(missing_path) or bool(new_path and scope.covers(new_path))
        is_in_change = missing_path in scope.deleted or missing_path in scope.named or new_path is not None
        return is_covered and (scope.is_whole or is_in_change)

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
        removed = self._base_revision.removed_sources(ctx.graph) | data_files_to_follow(ctx, self._scope)
        in_scope = filter(self._is_in_scope, removed - self._failed_paths)
        new_paths = {path: self._renames.get(path, "") for path in in_scope if not is_made_before_build(ctx, path)}
        for proposal in follow_mentions(ctx, new_paths):
            if not self._policy.leaves("missing-src", proposal.at):
                yield proposal

    def drop_empty_globs(self, ctx: SyncContext) -> Iterator[Proposal]:
        for proposal in drop_empty_patterns(ctx, set(filter(self._is_in_scope, self._scope.deleted))):
            if not self._policy.leaves("invalid-build-file", proposal.at):
                yield proposal

    def follow_outside_labels(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals for the files other than build files that name a target which moved or went."""
        for proposal in follow_outside_labels(ctx, self._replacements):
            if not self._policy.is_silenced("unknown-dep", proposal.at):
                yield proposal

    def remove_empty_build_files(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield a removal for each build file that has lost its last target and is alone in its folder."""
        for path in sorted(self._files_that_lost_calls):
            if _is_empty_package(ctx, path):
                at, message = Location(path), "remove this file, which has nothing left to build"
                yield Proposal(at, message, (RemoveFile(at),), original_text=ctx.text(path).strip())

    def _unowned_file_finder(self, ctx: SyncContext, neighbours: Neighbours) -> UnownedFileFinder:
        def is_skipped(path: str) -> bool:
            is_unwanted = is_leftover(path) and path not in self._scope.paths
            return is_unwanted or path in self._failed_paths or self._policy.is_silenced("unowned-file", Location(path))

        return UnownedFileFinder(ctx, neighbours, is_skipped)

    def make_first_targets(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals for sources without neighbours: their targets with --init, or else a word on that."""
        scope, neighbours = self._scope, Neighbours(ctx)
        if not scope.is_whole:
            return
        finder = self._unowned_file_finder(ctx, neighbours)
        paths = [path for path in self._unowned_in_scope(ctx, finder) if _lacks_examples(ctx, finder, path)]
        if not scope.is_init:
            paths = [path for path in paths if path in scope.paths]
        if paths:
            from deplint.targets.sync.init.first_targets import first_targets, need_import_root  # few runs need it

            if scope.is_init or (not ctx.indexes.built_folders() and need_import_root(ctx, paths)):
                for proposal in first_targets(ctx, neighbours, set(paths), self._policy.reason_to_leave_file):
                    new_files = (edit.at.path for edit in proposal.edits if isinstance(edit, AddFile))
                    self._first_paths.update(proposal.paths, new_files)
                    yield proposal

    def make_proto_libraries(self, ctx: SyncContext) -> Iterator[Proposal]:
        scope = self._scope
        if not ctx.files.ending(".proto"):
            return
        changed = {ctx.graph.package_of(path) for path in (*scope.added, *scope.modified) if scope.covers(path)}
        packages = {
            folder for folder in ctx.graph.packages if folder in changed or (scope.is_whole and scope.covers(folder))
        }
        unprovided = (one for one in self._unsatisfied_imports(ctx) if not one.resolved.resolution.providers)
        modules = (module for one in unprovided for module in _modules_meant(one))
        imported = {module for module in modules if module.endswith("_pb2")}
        yield from missing_proto_libraries(ctx, packages, imported, is_first=scope.is_init)

    def place_files(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals that give unowned files a target, and notes on new files that get none."""
        scope, neighbours = self._scope, Neighbours(ctx)
        finder = self._unowned_file_finder(ctx, neighbours)
        unowned = self._unowned_in_scope(ctx, finder)
        imported = self._imported_files(ctx)
        to_build = {*self._files_to_build(finder, unowned), *imported}
        files = finder.gather(to_build)
        reasons = {file.path: self._policy.reason_to_leave_file(file.path) for file in files}
        left = left_without_target(reasons, {file.path: file.needed_paths(ctx) for file in files})
        yield from left.values()
        if left:
            self._failed_paths.update(left)
            files = finder.gather(file.path for file in files)
        for proposal in TargetGenerator(ctx, neighbours).place(files):
            is_repair = any(imported.get(path) for path in proposal.paths)
            yield proposal._replace(kind=EditKind.NEW_TARGET, is_repair=is_repair)
        if "unowned-file" in self._policy.rules_off:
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
            is_passed_over = path in scope.added and path not in to_build and path not in self._synced_paths
            if is_passed_over and not scope.is_whole and not is_init(path) and any(neighbours.around(parent(path))):
                message = f"no target is made, as the files around it have none; `deplint sync {path}` makes one"
                yield Proposal(Location(path), message, is_required=False)

    def _unowned_in_scope(self, ctx: SyncContext, finder: UnownedFileFinder) -> list[str]:
        scope = self._scope
        paths = ctx.sources if scope.is_whole else sorted({*scope.added, *scope.named, *self._renames.values()})
        unowned = [path for path in filter(scope.covers, paths) if finder.is_unowned(path) and not finder.is_data(path)]
        if scope.is_whole:
            return unowned
        return [path for path in unowned if path in scope.named or not self._base_revision.was_left_unowned(path)]

    def _files_to_build(self, finder: UnownedFileFinder, unowned: Sequence[str]) -> set[str]:
        """Return the files that should get a target: those asked for, and those like built ones."""
        scope = self._scope
        asked_for = {*scope.paths, *(new for old, new in self._renames.items() if old in self._synced_paths)}
        if "unowned-file" in self._policy.rules_off:
            return asked_for.intersection(unowned)
        return {
            path
            for path in unowned
            if path in asked_for
            or (path in scope.added and finder.are_similar_files_built(path, scope.added))
            or (scope.is_whole and finder.is_among_targets(path))
        }

    def _imported_files(self, ctx: SyncContext) -> dict[str, bool]:
        """Return the unowned files that a target imports, each with whether that is an error."""
        imported: dict[str, bool] = {}
        for unsatisfied in self._unsatisfied_imports(ctx):
            path = unsatisfied.resolved.resolution.path
            if path and unsatisfied.status is Status.UNOWNED and (unsatisfied.is_eager or path in self._scope.added):
                imported[path] = imported.get(path, False) or unsatisfied.is_eager
        return imported

    def add_deps(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals that add missing deps, and report the deps that a move has made invisible."""
        unsatisfied_imports = self._unsatisfied_imports(ctx)
        ambiguous = self._relevant(ambiguous_imports(ctx, self._changed_targets(ctx)))
        optional = {node.key for path in self._optional_paths for node in ctx.owners(path)}
        for proposal in DepAdder(ctx, self._first_paths).add(unsatisfied_imports, ambiguous):
            yield proposal._replace(is_repair=False) if not optional.isdisjoint(proposal.edge[:1]) else proposal
        if not self._scope.is_whole:
            new_paths = self._synced_paths.difference(self._renames.values())
            reported = {finding.at for finding in self._new_findings()}
            in_new_files = (one for one in unsatisfied_imports if one.resolved.path in new_paths)
            yield from notes_on_unknown_imports(one for one in in_new_files if one.at not in reported)
        yield from self._visibility_violations(ctx)

    def add_implied_deps(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals for what no import statement asks for: `conftest.py`, stubs, and deps in comments."""
        scope = self._scope
        changed = {path.removesuffix("i") for path in (*scope.added, *scope.modified) if scope.covers(path)}
        in_scope = filter(scope.covers, ctx.sources) if scope.is_whole else changed
        paths = sorted(path for path in {*in_scope, *self._synced_paths} if path in ctx.sources and ctx.owners(path))
        if not paths or "missing-dep" in self._policy.rules_off:
            return
        new_paths = {path for path in paths if path in self._synced_paths or path in scope.added}
        new_paths.difference_update(self._base_revision.renamed_within_folder)
        planner, types = SequentialPlanner(ctx.checker), TypeDeps(ctx)
        proposals = list(ImpliedDeps(ctx, planner, new_paths).for_sources(paths))
        for node in dict.fromkeys(node for path in paths for node in ctx.owners(path)):
            own = {file.path for file in ctx.graph.sources(node)}.intersection(paths)
            proposals += types.stub_sources(node, sorted(path for path in own if self._has_new_stub(path, new_paths)))
            imports = (resolved for resolved in ctx.checker.resolver.imports_of(node) if resolved.path in own)
            new_imports = [
                resolved for resolved in imports if resolved.resolution.distribution and self._is_new(resolved)
            ]
            proposals += types.stub_packages(node, new_imports, planner)
        yield from (proposal for proposal in proposals if not self._policy.is_silenced("missing-dep", proposal.at))

    def _has_new_stub(self, path: str, new_paths: Set[str]) -> bool:
        return self._scope.is_whole or path in new_paths or f"{path}i" in self._scope.added

    def _is_new(self, resolved: ResolvedImport) -> bool:
        return self._scope.is_whole or not self._base_revision.had_import(resolved)

    def _visibility_violations(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield a proposal without edits for each dep of or on a moved target that is not allowed in its new place."""
        for moved in filter(None, map(ctx.graph.find_target, sorted(set(self._replacements.values())))):
            edges = [(moved, entry, dep) for entry, dep in moved.deps]
            edges += ((rdep, entry, moved) for rdep, entry in ctx.rdeps_of(moved))
            for consumer, entry, dep in edges:
                if violation := visibility_violation(ctx.graph, dep, consumer, entry):
                    yield Proposal(entry.at, f"{consumer.label} may not depend on {dep.label}: {violation.advice}")

    def _unsatisfied_imports(self, ctx: SyncContext) -> list[UnsatisfiedImport]:
        requests = self._new_import_requests(ctx)
        # Any target may import a file that has a target only now.
        if self._scope.is_whole or not all(_is_only_in_tests(ctx, path) for path in self._synced_paths):
            nodes = ctx.graph.python_targets
        else:
            reported = (ctx.graph.node(request.target) for request in requests)
            nodes = list(dict.fromkeys([*self._changed_targets(ctx), *reported]))
        return self._relevant(unsatisfied_in(ctx, nodes), {request.subject for request in requests})

    def _new_import_requests(self, ctx: SyncContext) -> list[FixRequest]:
        """Return the requests of the new findings on imports, which an edit to any build file may have caused."""
        requests = (finding.fix_request for finding in self._new_findings())
        own = (request for request in requests if request and request.dialect == ctx.graph.dialect.name)
        return [request for request in own if request.action == Action.SATISFY_IMPORT]

    def _changed_targets(self, ctx: SyncContext) -> list[Node]:
        """Return the owners of the files that were added or edited, or that an earlier stage gave a target."""
        paths = sorted({*self._scope.added, *self._scope.modified, *self._synced_paths})
        return list(dict.fromkeys(node for path in paths if path in ctx.sources for node in ctx.owners(path)))

    def _relevant(
        self, unsatisfied_imports: Iterable[UnsatisfiedImport], reported: Set[str] = frozenset()
    ) -> list[UnsatisfiedImport]:
        """Return the imports for sync to satisfy. `reported` has the ids of those that `check` reports as new."""
        return [
            unsatisfied
            for unsatisfied in unsatisfied_imports
            if self._is_relevant(unsatisfied, reported) and not self._policy.leaves_import(unsatisfied)
        ]

    def _is_relevant(self, unsatisfied: UnsatisfiedImport, reported: Set[str]) -> bool:
        """Return whether the import is in scope, or is unsatisfied because of the change or an earlier stage."""
        path, scope = unsatisfied.resolved.path, self._scope
        if not scope.is_whole and self._worked_the_same_before_rename(unsatisfied):
            return False
        if unsatisfied.id in reported or self._is_caused_by_earlier_stage(unsatisfied):
            return True
        if not scope.covers(path):
            return False
        if scope.is_whole:
            return True
        if path in scope.added and (path not in self._base_revision.renamed_within_folder or unsatisfied.is_lacking):
            return True
        return (path in scope.modified or path in scope.added) and not self._base_revision.had_import(
            unsatisfied.resolved
        )

    def _worked_the_same_before_rename(self, unsatisfied: UnsatisfiedImport) -> bool:
        works = unsatisfied.status is not Status.UNOWNED and not unsatisfied.is_lacking
        return works and self._base_revision.was_unsatisfied(unsatisfied)

    def _is_caused_by_earlier_stage(self, unsatisfied: UnsatisfiedImport) -> bool:
        importer, imported = unsatisfied.resolved.path, unsatisfied.resolved.resolution.path
        if imported in self._synced_paths:
            return True
        return importer in self._synced_paths and importer not in self._base_revision.renamed_within_folder

    def drop_deps(self, ctx: SyncContext) -> Iterator[Proposal]:
        """Yield the proposals that remove the deps whose last use the change removed, or with --prune all unused."""
        base_revision = self._base_revision
        former_providers: dict[str, set[str]] = {}
        pairs = (*base_revision.former_providers(ctx.sources), *base_revision.providers_before_reassignment(ctx))
        for owner, provider in pairs:
            former_providers.setdefault(self._current_key(owner.key), set()).add(self._current_key(provider.key))
        pruned = set(self._targets_in_scope(ctx)) if self._scope.prunes else set()
        nodes = {*pruned, *filter(None, map(ctx.graph.find_target, former_providers))}
        if not nodes or "unused-dep" in self._policy.rules_off:
            return

        def is_wanted(node: Node, providers: Set[Node]) -> bool:
            return node in pruned or any(provider.key in former_providers.get(node.key, ()) for provider in providers)

        unresolved = {finding.path for finding in self._new_findings() if finding.rule == "unresolved-import"}
        for proposal in DepRemover(ctx, unresolved, prunes=self._scope.prunes).drop(nodes, is_wanted):
            if not self._policy.leaves("unused-dep", proposal.at):
                yield proposal

    def _targets_in_scope(self, ctx: SyncContext) -> Iterator[Node]:
        """Yield the Python targets that have a source in scope, or whose build file is among the PATHS."""
        scope = self._scope
        for node in ctx.graph.python_targets:
            paths = (file.path for file in ctx.graph.sources(node))
            if any(scope.covers(path) and (scope.is_whole or scope.touches(path)) for path in paths) or (
                scope.is_whole and scope.covers(node.target.site.path)
            ):
                yield node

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


def _lacks_examples(ctx: SyncContext, finder: UnownedFileFinder, path: str) -> bool:
    """Return whether neither neighbours nor Gazelle's directives say what target the file should get."""
    options = ctx.graph.gazelle.at(parent(path)).options
    is_directed = any(name == "python_generation_mode" or name.endswith("naming_convention") for name in options)
    return not (is_directed or finder.has_neighbours(path) or finder.is_for_tool(path) or ctx.is_in_any_target(path))


def _modules_meant(unsatisfied: UnsatisfiedImport) -> list[str]:
    """Return the import's module, and the submodule that each of its names may be."""
    statement = unsatisfied.resolved.statement
    return [unsatisfied.module, *(f"{unsatisfied.module}.{name}" for name in statement.names)]


def _is_only_in_tests(ctx: SyncContext, path: str) -> bool:
    return all(node.target.role is Role.TEST for node in ctx.owners(path))
