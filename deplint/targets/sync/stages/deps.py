"""The stages that add and remove deps."""

from collections.abc import Iterator, Set

from deplint.targets.edits.sequential import SequentialPlanner
from deplint.targets.nodes import Node
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.sync.add_deps import DepAdder, notes_on_unknown_imports
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.drop_deps import DepRemover
from deplint.targets.sync.implied_deps import ImpliedDeps
from deplint.targets.sync.sibling_deps import ambiguous_imports
from deplint.targets.sync.stages.imports import changed_targets, imports_to_satisfy, relevant_imports
from deplint.targets.sync.stages.progress import Progress
from deplint.targets.sync.type_deps import TypeDeps
from deplint.targets.visibility import visibility_violation
from deplint.tree.paths import basename


def add_deps(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield the proposals that add missing deps, and report the deps that a move has made invisible."""
    unsatisfied_imports = imports_to_satisfy(progress, ctx)
    ambiguous = relevant_imports(progress, ambiguous_imports(ctx, changed_targets(progress, ctx)))
    optional = {node.key for path in progress.optional_paths for node in ctx.owners(path)}
    for proposal in DepAdder(ctx, progress.first_paths).add(unsatisfied_imports, ambiguous):
        yield proposal._replace(is_repair=False) if not optional.isdisjoint(proposal.edge[:1]) else proposal
    if not progress.scope.is_whole:
        new_paths = progress.synced_paths.difference(progress.renames.values())
        reported = {finding.at for finding in progress.new_findings()}
        in_new_files = (one for one in unsatisfied_imports if one.resolved.path in new_paths)
        yield from notes_on_unknown_imports(one for one in in_new_files if one.at not in reported)
    yield from _visibility_violations(progress, ctx)


def add_implied_deps(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield the proposals for what no import statement asks for: `conftest.py`, stubs, and deps in comments."""
    scope = progress.scope
    changed = {path.removesuffix("i") for path in (*scope.added, *scope.modified) if scope.covers(path)}
    in_scope = filter(scope.covers, ctx.sources) if scope.is_whole else changed
    paths = sorted(path for path in {*in_scope, *progress.synced_paths} if path in ctx.sources and ctx.owners(path))
    if not paths or "missing-dep" in progress.policy.rules_off:
        return
    new_paths = {path for path in paths if path in progress.synced_paths or path in scope.added}
    new_paths.difference_update(progress.base_revision.renamed_within_folder)
    planner, types = SequentialPlanner(ctx.checker), TypeDeps(ctx)
    old_conftests = {path for path in new_paths if _is_old_conftest(progress, ctx, path)}
    proposals = list(ImpliedDeps(ctx, planner, new_paths, old_conftests).for_sources(paths))
    for node in dict.fromkeys(node for path in paths for node in ctx.owners(path)):
        own = {file.path for file in ctx.graph.sources(node)}.intersection(paths)
        proposals += types.stub_sources(node, sorted(path for path in own if _has_new_stub(progress, path, new_paths)))
        imports = (resolved for resolved in ctx.checker.resolver.imports_of(node) if resolved.path in own)
        new_imports = [
            resolved for resolved in imports if resolved.resolution.distribution and _is_new(progress, resolved)
        ]
        proposals += types.stub_packages(node, new_imports, planner)
    yield from (proposal for proposal in proposals if not progress.policy.is_silenced("missing-dep", proposal.at))


def _is_old_conftest(progress: Progress, ctx: SyncContext, path: str) -> bool:
    """Return whether it is a `conftest.py` that only `--all` or a folder's name has brought into scope."""
    scope = progress.scope
    is_asked_for = scope.is_init or path in scope.added or path in scope.paths or ctx.graph.gazelle.is_in_use
    return basename(path) == "conftest.py" and not is_asked_for


def _has_new_stub(progress: Progress, path: str, new_paths: Set[str]) -> bool:
    return progress.scope.is_whole or path in new_paths or f"{path}i" in progress.scope.added


def _is_new(progress: Progress, resolved: ResolvedImport) -> bool:
    return progress.scope.is_whole or not progress.base_revision.had_import(resolved)


def _visibility_violations(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield a proposal without edits for each dep of or on a moved target that is not allowed in its new place."""
    for moved in filter(None, map(ctx.graph.find_target, sorted(set(progress.replacements.values())))):
        edges = [(moved, entry, dep) for entry, dep in moved.deps]
        edges += ((rdep, entry, moved) for rdep, entry in ctx.rdeps_of(moved))
        for consumer, entry, dep in edges:
            if violation := visibility_violation(ctx.graph, dep, consumer, entry):
                yield Proposal(entry.at, f"{consumer.label} may not depend on {dep.label}: {violation.advice}")


def drop_deps(progress: Progress, ctx: SyncContext) -> Iterator[Proposal]:
    """Yield the proposals that remove the deps whose last use the change removed, or with --prune all unused."""
    base_revision = progress.base_revision
    former_providers: dict[str, set[str]] = {}
    pairs = (*base_revision.former_providers(ctx.sources), *base_revision.providers_before_reassignment(ctx))
    for owner, provider in pairs:
        former_providers.setdefault(_current_key(progress, owner.key), set()).add(_current_key(progress, provider.key))
    pruned = set(_targets_in_scope(progress, ctx)) if progress.scope.prunes else set()
    nodes = {*pruned, *filter(None, map(ctx.graph.find_target, former_providers))}
    if not nodes or "unused-dep" in progress.policy.rules_off:
        return

    def is_wanted(node: Node, providers: Set[Node]) -> bool:
        return node in pruned or any(provider.key in former_providers.get(node.key, ()) for provider in providers)

    unresolved = {finding.path for finding in progress.new_findings() if finding.rule == "unresolved-import"}
    for proposal in DepRemover(ctx, unresolved, prunes=progress.scope.prunes).drop(nodes, is_wanted):
        if not progress.policy.leaves("unused-dep", proposal.at):
            yield proposal


def _targets_in_scope(progress: Progress, ctx: SyncContext) -> Iterator[Node]:
    """Yield the Python targets that have a source in scope, or whose build file is among the PATHS."""
    scope = progress.scope
    for node in ctx.graph.python_targets:
        paths = (file.path for file in ctx.graph.sources(node))
        if any(scope.covers(path) and (scope.is_whole or scope.touches(path)) for path in paths) or (
            scope.is_whole and scope.covers(node.target.site.path)
        ):
            yield node


def _current_key(progress: Progress, key: str) -> str:
    """Return the key that a target of the base commit has now."""
    # It may be replaced twice: when its folder moves, and when its file is renamed.
    replacement = progress.replacements.get(key, key)
    return progress.replacements.get(replacement, replacement)
