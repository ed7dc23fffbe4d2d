"""Applies the fixes of a check in memory, in passes, and drops those that would bring a new error."""

from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from deplint.commands.baseline import Identity
from deplint.commands.blame import Attempt, Dropped, PlannedEdit, reason_for_dropping, without_new_errors
from deplint.commands.grouping import group_by_cause, ungrouped
from deplint.commands.session import Session
from deplint.commands.sync_plan import SyncPlan, SyncPlanner
from deplint.commands.verification import Verifier
from deplint.findings import Finding, Report
from deplint.fixes.apply import Contents, Fixer, changes_to
from deplint.fixes.write import Changes
from deplint.targets.sync.scope import scope_of
from deplint.tree.base import EditedTree

if TYPE_CHECKING:
    from deplint.commands.check import Check

# A fix can reveal a finding, as an added source does by its imports.
_MOST_PASSES = 20


class FixResult(NamedTuple):
    report: Report  # what is left
    changes: Changes


class Fixing:
    """`ignored` names the rules for which no edit is to be made."""

    def __init__(self, session: Session, check: "Check", report: Report, ignored: Collection[str]) -> None:
        self._session = session
        self._check = check
        self._report = report
        self._ignored = ignored
        self._wanted = [finding for finding in ungrouped(report.findings) if check.wanted_fix(finding)]
        self._about_files = [finding for finding in self._wanted if _file_of(finding)]

    def result(self) -> FixResult:
        if not self._wanted:
            return FixResult(self._report, {})
        session, check = self._session, self._check
        with closing(Verifier(session, check.tree, check.last_commit, staged=check.is_staged)) as verifier:
            return without_new_errors(lambda dropped: self._attempt(verifier, dropped))

    def _attempt(self, verifier: Verifier, dropped: Dropped) -> Attempt[FixResult]:
        check, plan = self._check, self._sync_plan(verifier, dropped)
        contents, edits = plan.contents, plan.edits
        report = check.report(EditedTree(check.tree, contents)) if contents else self._report
        fixed = len(_identities(self._wanted) - _identities(report.findings))
        causes: dict[Identity, str] = {}
        for _ in range(_MOST_PASSES):
            applied, made = self._one_pass(contents, report, dropped, causes)
            if not applied:
                break
            fixed += len(made)
            edits += map(_planned_edit, made)
            contents = contents | applied
            report = check.report(EditedTree(check.tree, contents))
        about_files = {path: undone.message for undone in plan.undone if undone.is_required for path in undone.paths}
        left = [
            _without_fix(finding, causes.get(finding.identity) or about_files.get(_file_of(finding)))
            for finding in ungrouped(report.findings)
        ]
        report = replace(report, findings=tuple(group_by_cause(left)), fixed=fixed)
        errors = verifier.errors_from_edits(EditedTree(check.tree, contents)) if contents else []
        return Attempt(FixResult(report, changes_to(check.tree, contents)), edits, plan.explained(errors))

    def _sync_plan(self, verifier: Verifier, dropped: Dropped) -> SyncPlan:
        """Return what `sync` would do for the files that are gone or have no target, so that both write the same."""
        if not self._about_files:
            return SyncPlan([], [], {})
        session, tree, commit = self._session, self._check.tree, self._check.last_commit
        scope = scope_of(tree, session.bases(commit), (), is_whole=False)
        planner = SyncPlanner(session, tree, commit, verifier, self._ignored)
        return planner.plan(scope.only_for(set(map(_file_of, self._about_files))), dropped)

    def _one_pass(
        self, contents: Contents, report: Report, dropped: Dropped, causes: dict[Identity, str]
    ) -> tuple[Contents, list[Finding]]:
        """Return the files that the report's fixes change, and the findings fixed. Note why others are not."""
        causes.clear()
        fixable = []
        for finding in ungrouped(report.findings):
            if (fix := self._check.wanted_fix(finding)) is None or _file_of(finding):
                continue
            if error := dropped(finding.identity):
                causes[finding.identity] = reason_for_dropping(error)
            else:
                fixable.append((finding, fix))
        applied = Fixer(EditedTree(self._check.tree, contents)).apply([fix for _, fix in fixable])
        causes.update((fixable[position][0].identity, cause) for position, cause in applied.refused.items())
        return applied.contents, [finding for finding, _ in fixable if finding.identity not in causes]


def _identities(findings: Sequence[Finding]) -> set[Identity]:
    return {finding.identity for finding in ungrouped(findings)}


def _file_of(finding: Finding) -> str:
    """Return the source that the finding wants given a target, or followed by one. It is empty for other findings."""
    return finding.fix_request.path if finding.fix_request else ""


def _planned_edit(finding: Finding) -> PlannedEdit:
    assert finding.fix
    return PlannedEdit(finding.identity, set(), set(finding.about), {edit.at.path for edit in finding.fix.edits})


def _without_fix(finding: Finding, cause: str | None) -> Finding:
    if cause is None or finding.fix is None:
        return finding
    return replace(finding, fix=None, help=f"{finding.help or finding.fix.description} (not fixed: {cause})")
