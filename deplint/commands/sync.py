"""Runs a sync from start to finish. Each stage's edits are made in memory, and the next stage sees their result."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from deplint.commands.session import Session
from deplint.findings import Fix, Location
from deplint.fixes.apply import Contents, Fixer, content_of
from deplint.fixes.write import Changes
from deplint.linter.project import Project
from deplint.targets.sync.base_revision import BaseRevision
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.scope import Scope, scope_of
from deplint.targets.sync.stages import Concern, SyncStages
from deplint.tree import git
from deplint.tree.base import EditedTree, Tree

# Whatever suppresses one of these rules also makes sync leave that place alone.
_RULES = {
    Concern.UNOWNED_FILE: ("unowned-file",),
    Concern.MISSING_FILE: ("missing-src",),
    Concern.MISSING_DEP: (
        "missing-dep",
        "missing-third-party-dep",
        "missing-soft-dep",
        "indirect-dep",
        "unowned-import",
    ),
    Concern.UNUSED_DEP: ("unused-dep",),
}
_MAX_ROUNDS = 10  # of a stage that is repeated until it changes nothing

Stage = Callable[[SyncStages, SyncContext], Iterable[Proposal]]


class SyncResult(NamedTuple):
    done: list[Proposal]
    undone: list[Proposal]
    changes: Changes


class Request(NamedTuple):
    paths: Sequence[str] = ()
    since: str | None = None
    staged: bool = False
    everything: bool = False

    @property
    def is_whole(self) -> bool:
        """Whether everything under the paths is to be synced, changed or not."""
        return self.everything or (bool(self.paths) and self.since is None and not self.staged)


class Sync:
    def __init__(self, session: Session, request: Request) -> None:
        self._session = session
        self._commit = _base_commit(session.root, request)
        self._start: Tree = session.git_tree(None) if request.staged else session.work_tree()
        commits = [self._commit, *git.commits_being_merged(session.root)] if self._commit else []
        bases = list(map(session.git_tree, commits))
        self.scope: Scope = scope_of(self._start, bases, request.paths, is_whole=request.is_whole)
        self._contents: Contents = {}
        self._project = Project(session.open(self._start))
        self._contexts = _contexts_of(self._project)
        self._stages: dict[str, SyncStages] = {}
        self._had_refused_edits = False  # in the last stage; they may succeed now that its other edits are made
        self._done: list[Proposal] = []
        self._undone: dict[Stage, list[Proposal]] = {}

    @property
    def has_build_files(self) -> bool:
        return bool(self._stages)

    def run(self) -> SyncResult:
        undone = [*self._unreadable_files(), *self._unfetched_build_files()]
        self._run(SyncStages.follow_labels)
        self._run(SyncStages.follow_files)
        self._run(SyncStages.follow_mentions)
        self._run_until_stable(SyncStages.place_files)
        self._run(SyncStages.remove_empty_build_files)
        self._update_deps()
        for proposals in self._undone.values():
            undone += proposals
        return SyncResult(self._done, list(dict.fromkeys(undone)), self._changes())

    def _update_deps(self) -> None:
        may_drop = bool(self.scope.deleted or self.scope.modified)
        # Dropping a dep may allow another that would have closed a cycle, so the two stages take turns.
        for _ in range(_MAX_ROUNDS):
            # A dep may bring an import root, which changes what the target's other imports resolve to.
            self._run_until_stable(SyncStages.add_deps, always_repeat=may_drop or self._has_import_roots())
            if not may_drop or not self._run(SyncStages.drop_deps):
                break

    def _has_import_roots(self) -> bool:
        return any(ctx.checker.resolver.modules.declared_roots for ctx in self._contexts.values())

    def _changes(self) -> Changes:
        """Return the old and the new content of each file that differs."""
        originals = {path: content_of(self._start, path) for path in self._contents}
        return {path: (originals[path], new) for path, new in self._contents.items() if new != originals[path]}

    def _run_until_stable(self, stage: Stage, *, always_repeat: bool = False) -> None:
        """Repeat a stage, since its edits may change what is inferred and a second sync must find nothing to do.

        Each round costs another graph, so for a small change the stage runs once unless an edit was refused.
        """
        for _ in range(_MAX_ROUNDS):
            has_changed = self._run(stage)
            if not has_changed or not (always_repeat or self.scope.is_whole or self._had_refused_edits):
                break

    def _run(self, stage: Stage) -> bool:
        """Apply the stage's edits in memory, and return whether they changed anything."""
        proposed = list(self._propose(stage))
        edit_sets = list(dict.fromkeys(proposal.edits for _, proposal in proposed if proposal.edits))
        applied = Fixer(self._project.snapshot.tree).apply([Fix("", False, edits) for edits in edit_sets])
        refusals = {edit_sets[position]: cause for position, cause in applied.refused.items()}
        self._had_refused_edits = bool(refusals)
        # A failure that is about particular sources is not proposed again, so it is kept from earlier rounds.
        self._undone[stage] = [proposal for proposal in self._undone.get(stage, ()) if proposal.paths]
        for stages, proposal in proposed:
            is_done = bool(proposal.edits) and proposal.edits not in refusals
            stages.record(proposal, is_done=is_done)
            if is_done:
                self._done.append(proposal)
            elif proposal.edits:
                self._undone[stage].append(_refused(proposal, refusals[proposal.edits]))
            else:
                self._undone[stage].append(proposal)
        if applied.contents:
            self._contents = self._contents | applied.contents
            self._project = Project(self._session.open(EditedTree(self._start, self._contents)))
            self._contexts = _contexts_of(self._project)
        return bool(applied.contents)

    def _propose(self, stage: Stage) -> Iterator[tuple[SyncStages, Proposal]]:
        """Yield the stage's proposals for every dialect, each with the stages that made it."""
        for dialect, ctx in self._contexts.items():
            stages = self._stages_of(dialect)
            yield from ((stages, proposal) for proposal in stage(stages, ctx))

    def _unreadable_files(self) -> Iterator[Proposal]:
        """Yield a proposal without edits for each source or build file in scope that cannot be read."""
        suppressions = self._project.suppressions
        errors = {error for ctx in self._contexts.values() for error in self._read_errors(ctx)}
        for error in sorted(errors):
            if not suppressions.is_excluded(error.path):
                message = f"this file cannot be read: {error.message}; fix it, then run `deplint sync` again"
                yield Proposal(error.saying(""), message)

    def _read_errors(self, ctx: SyncContext) -> Iterator[Location]:
        sources, scope = self._project.sources, self.scope
        candidates = sources if scope.is_whole else {*scope.added, *scope.modified}
        paths = [path for path in candidates if path in sources and scope.covers(path)]
        for path in paths:
            if (problem := sources[path].problem) and ctx.is_owned(path):
                yield Location(path, problem[1], message=problem[0])
        for package in {ctx.graph.package_of(path) for path in (*paths, *filter(scope.covers, scope.deleted))}:
            if package is not None:
                yield from ctx.graph.packages[package].unreadable

    def _unfetched_build_files(self) -> list[Proposal]:
        """Return a warning if a source was removed, and a partial clone lacks build files that may name its target."""
        contexts = self._contexts.values()
        unfetched = {path for ctx in contexts for path in ctx.graph.build_files.values()} & self._start.unfetched
        if not unfetched or not any(path.endswith(".py") and self.scope.covers(path) for path in self.scope.deleted):
            return []
        message = (
            f"git has not fetched this build file ({len(unfetched):,} in all), so it may still name moved or removed "
            "targets; fetch its folder with `git sparse-checkout add`"
        )
        return [Proposal(Location(min(unfetched)), message)]

    @cached_property
    def _base(self) -> Project | None:
        return Project(self._session.at_commit(self._commit)) if self._commit else None

    def _stages_of(self, dialect: str) -> SyncStages:
        if dialect not in self._stages:
            base_revision = BaseRevision(
                self.scope,
                lambda: self._base.sources if self._base else {},
                cache(lambda: _contexts_of(self._base).get(dialect) if self._base else None),
            )
            self._stages[dialect] = SyncStages(self.scope, base_revision, self._is_suppressed)
        return self._stages[dialect]

    def _is_suppressed(self, concern: Concern, at: Location) -> bool:
        suppressions = self._project.suppressions
        return any(suppressions.is_silenced(rule, at.path, [at.line]) for rule in _RULES[concern])


def _contexts_of(project: Project) -> dict[str, SyncContext]:
    """Return the context for each dialect that has build files."""
    return {checker.graph.dialect.name: SyncContext(checker) for checker in project.targets.checkers}


def _refused(proposal: Proposal, cause: str) -> Proposal:
    """Return the proposal as work that is left for the user."""
    message = f"cannot {proposal.message}: {cause}; make this edit by hand"
    return proposal._replace(message=message, edits=(), original_text="")


def _base_commit(root: Path, request: Request) -> str | None:
    """Return the commit to compare with, or None before the first commit and for PATHS or --all outside git."""
    try:
        if not git.in_checkout(root):
            problem = f"{root} is not in a git checkout, so there is no change to follow"
            raise git.GitError(f"{problem}: give PATHS, or --all")
        git.require_checkout(root, "sync")
    except git.GitError:
        if request.is_whole:
            return None
        raise
    return git.commit_id(root, "HEAD") if request.since is None else git.merge_base(root, request.since)
