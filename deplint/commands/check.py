"""A check from start to finish: which snapshot, which findings are shown, and what fixing them changes."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from deplint.commands import baseline as baseline_file
from deplint.commands.baseline import Baseline
from deplint.commands.filters import filter_findings
from deplint.commands.grouping import group_by_cause
from deplint.commands.session import Session
from deplint.commands.since import IsNew, NewFindingFilter, base_commit
from deplint.commands.tolerated import tolerated
from deplint.engine.snapshot import Snapshot
from deplint.findings import Finding, Fix, Report, Severity
from deplint.fixes.apply import Fixer, changes_to, edited_files
from deplint.linter.project import Project
from deplint.linter.registry import select_rules
from deplint.linter.runner import compute_rules, run_rules
from deplint.targets.sync.fixes import with_planned_fixes
from deplint.tree import git
from deplint.tree.base import EditedTree, Tree
from deplint.tree.paths import is_under
from deplint.tree.rename_detection import renamed_sources

if TYPE_CHECKING:
    from deplint.commands.fixing import FixResult
    from deplint.fixes.write import Changes


@dataclass(frozen=True)
class Request:
    paths: Sequence[str] = ()
    strict: bool = False
    select: Collection[str] | None = None
    ignore: Collection[str] = ()
    since: str | None = None
    staged: bool = False
    baseline: Path | None = None
    unsafe_fixes: bool = False
    extend_select: Collection[str] = ()
    only_breaking: bool = False


class Check:
    def __init__(self, session: Session, request: Request) -> None:
        self._session = session
        self._request = request
        session.is_strict = request.strict
        self.severities = select_rules(
            session.settings.rules,
            strict=request.strict,
            select=request.select,
            extend_select=request.extend_select,
            ignore=request.ignore,
            only_new=request.staged or request.since is not None,
        )
        self._base = base_commit(session.root, request.since, staged=request.staged)
        work_tree = None if request.staged else session.work_tree()
        self._new_filter = NewFindingFilter(session, self.severities, self._base, work_tree) if self._base else None
        self.tree: Tree = work_tree or session.git_tree(None)

    @property
    def baseline_path(self) -> Path:
        return self._request.baseline or self._session.root / baseline_file.DEFAULT_NAME

    @property
    def is_staged(self) -> bool:
        return self._request.staged

    @cached_property
    def last_commit(self) -> str | None:
        """The commit that the files are compared with, or else HEAD, if there is one."""
        root = self._session.root
        return self._base or (git.commit_id(root, "HEAD") if git.in_checkout(root) else None)

    def _renames(self) -> dict[str, str]:
        if self.last_commit is None:
            return {}
        base, tree = self._session.git_tree(self.last_commit), self.tree
        return renamed_sources(base, base.files - tree.files, tree, tree.files - base.files)

    @cached_property
    def _baseline(self) -> Baseline:
        is_used = self._request.baseline or self.baseline_path.exists()
        return Baseline(baseline_file.read_baseline(self.baseline_path) if is_used else set())

    def report(self, tree: Tree | None = None) -> Report:
        paths, baseline = self._request.paths, self._baseline
        snapshot = self._open(tree or self.tree)
        results = run_rules(snapshot, self.severities)
        is_new = self._new_filter.on(snapshot) if self._new_filter else None
        filtered = filter_findings(results.findings, paths, baseline, is_new)
        project = Project(snapshot)
        wanted = filtered.shown
        if is_new:
            wanted = self._without_tolerated(project, wanted, results.findings, is_new)
        grouped = group_by_cause(with_planned_fixes(snapshot, wanted, self._renames))
        shown = [finding for finding in grouped if finding.breaks or not self._request.only_breaking]
        unjudged = [found for found in results.unjudged if _is_under_any(found.at.path, paths or [""])]
        stale_entries = baseline.stale_entries(results.findings)
        return Report(
            self._session.root,
            tuple(shown),
            len(project.sources),
            project.targets.facts.python_target_count(),
            tuple(found.at for found in unjudged),
            preexisting=filtered.preexisting,
            baselined=filtered.baselined,
            stale_baseline_entries=sum(rule in self.severities for rule, *_ in stale_entries),
            unjudged=tuple(unjudged),
            imports=results.imports,
            command_lines=results.command_lines,
            not_breaking=len(grouped) - len(shown),
        )

    def _without_tolerated(
        self, project: Project, shown: list[Finding], findings: Sequence[Finding], is_new: IsNew
    ) -> list[Finding]:
        """Return the new findings but for the harmless ones that are usual here, of rules that nobody asked for."""
        candidates = [
            finding
            for finding in shown
            if finding.is_harmless
            and finding.severity is Severity.WARNING
            and finding.rule not in self._session.settings.rules
        ]
        if not candidates:
            return shown
        harmless = [finding for finding in findings if finding.is_harmless]
        usual = tolerated(project, candidates, set(harmless).difference(is_new(harmless, findings)))
        return [finding for finding in shown if finding not in usual]

    def _open(self, tree: Tree) -> Snapshot:
        if self._base and (base := self._session.open_if_nearer(self._base, tree)):
            compute_rules(base, self.severities)
        return self._session.open(tree, self._base)

    def folders_without_sources(self) -> list[str]:
        """Return the requested folders that have no Python source."""
        folders = [path for path in self._request.paths if path not in self.tree.files]
        return [folder for folder in folders if not any(is_under(path, folder) for path in self.tree.ending(".py"))]

    def write_baseline(self) -> int:
        """Write the baseline, and return how many entries it holds. Entries of rules that did not run are kept."""
        old = baseline_file.read_baseline(self.baseline_path) if self.baseline_path.exists() else set()
        findings = run_rules(self._session.open(self.tree), self.severities).findings
        identities = {finding.identity for finding in findings}
        identities |= {identity for identity in old if identity[0] not in self.severities}
        baseline_file.write_baseline(self.baseline_path, identities)
        return len(identities)

    def wanted_fix(self, finding: Finding) -> Fix | None:
        return finding.fix if finding.fix and (finding.fix.safe or self._request.unsafe_fixes) else None

    def previewer(self, report: Report) -> Callable[[Finding], "Changes"]:
        """Return a function that gives what a finding's fix changes by itself: nothing, if --fix would not make it."""
        fixes = [(finding.identity, fix) for finding in report.findings if (fix := self.wanted_fix(finding))]
        refused = Fixer(self.tree).apply([fix for _, fix in fixes]).refused
        working = {pair for position, pair in enumerate(fixes) if position not in refused}

        def preview(finding: Finding) -> "Changes":
            if finding.fix is None or (finding.identity, finding.fix) not in working:
                return {}
            return changes_to(self.tree, edited_files(self.tree, finding.fix.edits))

        return preview

    def fix_in_memory(self, report: Report) -> "FixResult":
        """Apply fixes in memory until none is left, and return the changes with the remaining findings."""
        from deplint.commands.fixing import Fixing

        return Fixing(self._session, self, report, self._request.ignore).result()

    def fix(self, report: Report) -> Report:
        from deplint.fixes.write import write_changes

        result = self.fix_in_memory(report)
        write_changes(self._session.root, result.changes)
        if self._request.staged:
            return replace(report, fixed=result.report.fixed)  # fixes never stage, so the index is still as it was
        self.tree = EditedTree(self.tree, {path: new for path, (_, new) in result.changes.items()})
        return result.report


def _is_under_any(path: str, folders: Sequence[str]) -> bool:
    return any(is_under(path, folder) for folder in folders)
