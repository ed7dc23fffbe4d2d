"""A sync from start to finish: its scope, a plan that brings no new error, and what is left to do."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deplint.commands.baseline import default_baseline
from deplint.commands.blame import Attempt, Dropped, without_new_errors
from deplint.commands.filters import filter_findings
from deplint.commands.grouping import group_by_cause
from deplint.commands.session import Session
from deplint.commands.sync_plan import SyncPlan, SyncPlanner
from deplint.commands.verification import Verifier
from deplint.findings import Finding, Location, Severity
from deplint.fixes.apply import changes_to
from deplint.fixes.write import Changes
from deplint.linter.project import Project
from deplint.linter.registry import all_rules, select_rules
from deplint.linter.runner import run_rules
from deplint.manifests.conventions import PACKAGING_FILES
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.fixes import with_planned_fixes
from deplint.targets.sync.lost_comments import unshown_comments
from deplint.targets.sync.scope import Scope, scope_of
from deplint.targets.sync.unstaged import without_unstaged
from deplint.tree import git
from deplint.tree.base import EditedTree, Tree
from deplint.tree.paths import is_under, join

# With the rules that look at one package at a time, these are the ones about build files.
_WHOLE_GRAPH_RULES = ("dep-cycle", "doubtful-reading", "invalid-build-file", "unresolved-import", "unshipped-data")


class SyncResult(NamedTuple):
    done: list[Proposal]
    undone: list[Proposal]
    changes: Changes
    has_build_files: bool = True


class Request(NamedTuple):
    paths: Sequence[str] = ()
    since: str | None = None
    staged: bool = False
    everything: bool = False
    prune: bool = False
    init: bool = False

    @property
    def is_whole(self) -> bool:
        """Whether everything under the paths is to be synced, changed or not."""
        return self.everything or self.init or (bool(self.paths) and self.since is None and not self.staged)


class Sync:
    def __init__(self, session: Session, request: Request) -> None:
        self._session = session
        self._request = request
        self._commit = _base_commit(session.root, request)
        self._start: Tree = session.git_tree(None) if request.staged else session.work_tree()
        scope = scope_of(self._start, session.bases(self._commit), request.paths, is_whole=request.is_whole)
        self.scope: Scope = replace(scope, prunes=request.prune, is_init=request.init)
        self._rules = select_rules(session.settings.rules, only_new=True)
        self._unstaged: list[Proposal] = []
        if request.staged and self._commit and (scope.added or scope.deleted):
            base = session.git_tree(self._commit)
            self.scope, self._unstaged = without_unstaged(self.scope, base, self._start, session.work_tree())

    def run(self) -> SyncResult:
        session, start, commit = self._session, self._start, self._commit
        project = Project(session.open(start, commit))
        if not project.targets.checkers and not self.scope.is_init:
            advice = list(self._advice_to_init(project))
            return SyncResult([], advice, {}, has_build_files=bool(advice))
        undone = [*self._unstaged, *self._unreadable_files(project), *self._unfetched_build_files(project)]
        with closing(Verifier(session, start, commit, staged=self._request.staged)) as verifier:
            planner = SyncPlanner(session, start, commit, verifier)

            def attempt(dropped: Dropped) -> Attempt[SyncPlan]:
                plan = planner.plan(self.scope, dropped)
                errors = verifier.errors_from_edits(EditedTree(start, plan.contents)) if plan.contents else []
                return Attempt(plan, plan.edits, plan.explained(errors))

            plan = without_new_errors(attempt)
            undone += plan.undone
            undone += _not_yet_listed(self._errors_left(verifier, EditedTree(start, plan.contents)), undone)
        if not plan.contents and not self.scope.is_init:
            undone += self._advice_to_init(Project(session.main))
        changes = changes_to(start, plan.contents)
        return SyncResult([*plan.done, *unshown_comments(changes, plan.done)], undone, changes)

    def _errors_left(self, verifier: Verifier, tree: Tree) -> list[Finding]:
        """Return the errors that `check` reports of the change. With PATHS or --all, old ones of build files count."""
        snapshot = self._session.open(tree, self._commit)
        findings = run_rules(snapshot, verifier.severities).findings
        baseline, paths = default_baseline(self._session.root), self.scope.paths
        left = verifier.new_findings(snapshot, findings) if self._commit or not self.scope.is_whole else []
        left = [finding for finding in left if self.scope.has_finding(finding) and not baseline.hides(finding)]
        if self.scope.is_whole:
            left += filter(_is_about_build_files, filter_findings(findings, paths, baseline, None).shown)
        errors = [finding for finding in dict.fromkeys(left) if finding.severity is Severity.ERROR]
        return group_by_cause(with_planned_fixes(snapshot, errors))

    def _advice_to_init(self, project: Project) -> Iterator[Proposal]:
        """Yield a word on `--init` if the workspace has sources, and no Python target to copy."""
        if project.targets.facts.python_target_count() or "unowned-file" not in self._rules:
            return
        from deplint.targets.sync.init.workspace import declared_workspaces

        homes = [workspace.folder for workspace in declared_workspaces(project.snapshot, self.scope)]
        covered = (
            path for path in project.sources if self.scope.covers(path) and any(is_under(path, home) for home in homes)
        )
        if paths := [path for path in covered if not project.suppressions.is_switched_off("unowned-file", path)]:
            # A hook must not stop the commits of a repository that has a few scripts, and builds none.
            is_project = any(
                project.snapshot.files.has_file(join(home, name)) for home in homes for name in PACKAGING_FILES
            )
            is_required = self.scope.is_whole or (is_project and not self._request.staged)
            message = f"no source has a target ({len(paths):,} in all), so there is none to copy"
            yield Proposal(
                Location(min(paths)), f"{message}; `deplint sync --init` makes the first", is_required=is_required
            )

    def _unreadable_files(self, project: Project) -> Iterator[Proposal]:
        """Yield a proposal without edits for each source or build file in scope that cannot be read."""
        errors = {error for checker in project.targets.checkers for error in self._read_errors(SyncContext(checker))}
        for error in sorted(errors):
            if not project.suppressions.is_excluded(error.path):
                message = f"this file cannot be read: {error.message}; fix it, then run `deplint sync` again"
                yield Proposal(error.saying(""), message)

    def _read_errors(self, ctx: SyncContext) -> Iterator[Location]:
        sources, scope = ctx.sources, self.scope
        candidates = sources if scope.is_whole else {*scope.added, *scope.modified}
        paths = [path for path in candidates if path in sources and scope.covers(path)]
        for path in paths:
            if (problem := sources[path].problem) and ctx.is_owned(path):
                yield Location(path, problem[1], message=problem[0])
        for package in {ctx.graph.package_of(path) for path in (*paths, *filter(scope.covers, scope.deleted))}:
            if package is not None:
                yield from ctx.graph.packages[package].unreadable

    def _unfetched_build_files(self, project: Project) -> list[Proposal]:
        """Return a warning if a source was removed, and a partial clone lacks build files that may name its target."""
        unfetched = {path for graph in project.targets.graphs for path in graph.build_files.values()}
        unfetched &= self._start.unfetched
        if not unfetched or not any(path.endswith(".py") and self.scope.covers(path) for path in self.scope.deleted):
            return []
        message = (
            f"git has not fetched this build file ({len(unfetched):,} in all), so it may still name moved or removed "
            "targets; fetch its folder with `git sparse-checkout add`"
        )
        return [Proposal(Location(min(unfetched)), message)]


def _is_about_build_files(finding: Finding) -> bool:
    return finding.rule in _WHOLE_GRAPH_RULES or all_rules()[finding.rule].per_package


def _not_yet_listed(errors: Sequence[Finding], undone: Sequence[Proposal]) -> Iterator[Proposal]:
    """Yield a proposal without edits for each error of which the plan says nothing."""
    required = [proposal for proposal in undone if proposal.is_required]
    lines = {(proposal.at.path, proposal.at.line) for proposal in required}
    paths = {path for proposal in required for path in proposal.paths}
    for error in errors:
        if (error.path, error.line) not in lines and paths.isdisjoint(error.about):
            advice = f"; {error.help}" if error.help else ""
            yield Proposal(error.at, f"{error.message}{advice} [{error.rule}]")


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
