"""A sync from start to finish: each stage's edits are made in memory, and the next stage sees their result."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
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

# What silences one of these rules also keeps sync away.
_RULES = {
    Concern.UNOWNED_FILE: ("unowned-file",),
    Concern.MISSING_FILE: ("missing-src",),
    Concern.LACKING_DEP: (
        "missing-dep",
        "missing-third-party-dep",
        "missing-soft-dep",
        "indirect-dep",
        "unowned-import",
    ),
    Concern.SPARE_DEP: ("unused-dep",),
}
_MOST_ROUNDS = 10  # a dep that goes may make room for one that would have closed a cycle

Stage = Callable[[SyncStages, SyncContext], Iterable[Proposal]]


class Synced(NamedTuple):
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
        return self.everything or (bool(self.paths) and self.since is None and not self.staged)


class Sync:
    def __init__(self, session: Session, request: Request) -> None:
        self._session = session
        self._opened = ExitStack()
        self._commit = _base_commit(session.root, request)
        self._start: Tree = session.git_tree(None) if request.staged else session.work_tree()
        self._tree: Tree = self._start
        commits = [self._commit, *git.commits_being_merged(session.root)] if self._commit else []
        bases = list(map(session.git_tree, commits))
        self.scope: Scope = scope_of(self._tree, bases, request.paths, is_whole=request.is_whole)
        self._contents: Contents = {}
        self._projects: dict[Tree, Project] = {}
        self._contexts: dict[Tree, dict[str, SyncContext]] = {}
        self._stages: dict[str, SyncStages] = {}
        self._was_refused = False  # an edit of the last stage was, which the others may have made room for
        self._done: list[Proposal] = []
        self._undone: dict[Stage, list[Proposal]] = {}

    @property
    def has_build_files(self) -> bool:
        return bool(self._stages)

    def run(self) -> Synced:
        with self._opened:
            unreadable = [*self._unreadable(), *self._unfetched()]
            self._run(SyncStages.follow_labels)
            self._run(SyncStages.follow_files)
            self._run(SyncStages.follow_mentions)
            self._settle(SyncStages.place_files)
            self._run(SyncStages.clear_away)
            may_drop = bool(self.scope.deleted or self.scope.modified)
            for _ in range(_MOST_ROUNDS):
                self._settle(SyncStages.add_deps, is_thorough=may_drop or self._has_import_roots())
                if not may_drop or not self._run(SyncStages.drop_deps):
                    break
        changes = {path: (content_of(self._start, path), data) for path, data in self._contents.items()}
        undone = dict.fromkeys([*unreadable, *(each for proposals in self._undone.values() for each in proposals)])
        return Synced(self._done, list(undone), {path: pair for path, pair in changes.items() if pair[0] != pair[1]})

    def _has_import_roots(self) -> bool:
        """A dep may bring one along, which gives the target's other imports another meaning."""
        return any(ctx.checker.resolver.modules.root_declarers for ctx in self._contexts_of(self._tree).values())

    def _settle(self, stage: Stage, *, is_thorough: bool = False) -> None:
        """Edits may tip what is inferred, and a second sync must find nothing to do.

        Another round costs another graph, which a small change is spared where nothing else needs that.
        """
        for _ in range(_MOST_ROUNDS):
            if not self._run(stage) or not (is_thorough or self.scope.is_whole or self._was_refused):
                break

    def _run(self, stage: Stage) -> bool:
        """Gives whether it changed anything."""
        contexts = self._contexts_of(self._tree)
        contexts_by_stages = {self._stages_of(dialect): ctx for dialect, ctx in contexts.items()}
        proposed = [(stages, each) for stages, ctx in contexts_by_stages.items() for each in stage(stages, ctx)]
        edits = list(dict.fromkeys(each.edits for _, each in proposed if each.edits))
        applied = Fixer(self._tree).apply([Fix("", False, own) for own in edits])
        refused = {edits[position]: cause for position, cause in applied.refused.items()}
        # What is left of a file is not proposed again, and the rest is.
        self._undone[stage] = [each for each in self._undone.get(stage, ()) if each.paths]
        self._was_refused = bool(refused)
        for stages, each in proposed:
            is_done = bool(each.edits) and each.edits not in refused
            stages.record(each, is_done=is_done)
            if is_done:
                self._done.append(each)
            else:
                message = f"cannot {each.message}: {refused[each.edits]}" if each.edits else each.message
                self._undone[stage].append(each._replace(message=message, edits=(), original_text=""))
        if applied.contents:
            self._contents |= applied.contents
            del self._contexts[self._tree], self._projects[self._tree]
            self._tree = EditedTree(self._start, dict(self._contents))
        return bool(applied.contents)

    def _unreadable(self) -> list[Proposal]:
        """What cannot be read cannot be followed."""
        project, scope = self._project(self._start), self.scope
        found = []
        for ctx in self._contexts_of(self._start).values():
            paths = [
                path
                for path in (project.sources if scope.is_whole else sorted({*scope.added, *scope.modified}))
                if path in project.sources and scope.covers(path)
            ]
            for path in paths:
                if (problem := project.sources[path].problem) and ctx.is_owned(path):
                    found.append(Location(path, problem[1], message=problem[0]))
            for folder in {ctx.graph.package_of(path) for path in (*paths, *filter(scope.covers, scope.deleted))}:
                found += ctx.graph.packages[folder].unreadable if folder is not None else ()
        shown = (at for at in sorted(set(found)) if not project.suppressions.is_excluded(at.path))
        return [Proposal(at.saying(""), f"this file cannot be read: {at.message}") for at in shown]

    def _unfetched(self) -> list[Proposal]:
        """A target that goes, or gets a new name, may be listed in a build file that a partial clone lacks."""
        contexts = self._contexts_of(self._start).values()
        lacking = sorted({path for ctx in contexts for path in ctx.graph.build_files.values()} & self._start.unfetched)
        if not lacking or not any(path.endswith(".py") and self.scope.covers(path) for path in self.scope.deleted):
            return []
        message = (
            f"git has not fetched this build file ({len(lacking):,} in all), so labels of what moved or went may be "
            "left in it; bring its folder with `git sparse-checkout add`"
        )
        return [Proposal(Location(lacking[0]), message)]

    def _project(self, tree: Tree) -> Project:
        if tree not in self._projects:
            self._projects[tree] = self._opened.enter_context(self._session.project(tree))
        return self._projects[tree]

    def _contexts_of(self, tree: Tree) -> dict[str, SyncContext]:
        """By dialect."""
        if tree not in self._contexts:
            project = self._project(tree)
            self._contexts[tree] = {each.graph.dialect.name: SyncContext(each) for each in project.targets.checkers}
        return self._contexts[tree]

    def _stages_of(self, dialect: str) -> SyncStages:
        if dialect not in self._stages:
            base = self._session.git_tree(self._commit) if self._commit else None
            base_revision = BaseRevision(
                self.scope,
                lambda: self._project(base).sources if base else {},
                lambda: self._contexts_of(base).get(dialect) if base else None,
            )
            self._stages[dialect] = SyncStages(self.scope, base_revision, self._is_silenced)
        return self._stages[dialect]

    def _is_silenced(self, concern: Concern, at: Location) -> bool:
        suppressions = self._project(self._tree).suppressions
        return any(
            suppressions.is_switched_off(rule, at.path) or suppressions.silencing(rule, at.path, [at.line])
            for rule in _RULES[concern]
        )


def _base_commit(root: Path, request: Request) -> str | None:
    """None before the first commit, and where the whole is synced without git."""
    try:
        if not git.in_checkout(root):
            raise git.GitError(
                f"{root} is not in a git checkout, so there is no change to follow: give PATHS, or --all"
            )
        git.require_checkout(root, "sync")
    except git.GitError:
        if request.is_whole:
            return None
        raise
    return git.commit_id(root, "HEAD") if request.since is None else git.merge_base(root, request.since)
