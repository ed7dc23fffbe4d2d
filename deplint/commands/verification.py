"""Checks the whole repository with planned edits laid over it, as `--since` checks a change."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import cache, cached_property

from deplint.base_commit import BASE, Base
from deplint.commands.baseline import Baseline
from deplint.commands.filters import filter_findings
from deplint.commands.renames import Renames
from deplint.commands.session import Session
from deplint.commands.since import NewFindingFilter, TreeFilter
from deplint.engine.snapshot import Snapshot
from deplint.findings import Finding, Severity
from deplint.linter.registry import Level, all_rules, select_rules
from deplint.linter.runner import run_rules
from deplint.targets.sync.fixes import with_planned_fixes
from deplint.tree.base import Tree

_UNEDITED = "without the edits"  # stands for a commit's id; no result that rests on it is saved


class Verifier:
    """`start` is the tree without the edits, and `commit` the one that the user's own change is compared with."""

    def __init__(self, session: Session, start: Tree, commit: str | None, *, staged: bool) -> None:
        self._session = session
        self._start = start
        self._commit = commit
        self.severities = select_rules(session.settings.rules, only_new=True)
        # What breaks a build by default still does where a setting makes it a warning, and a strict rule never does.
        self._breaking = {
            name: Severity.ERROR if all_rules()[name].default is Level.ERROR else Severity.WARNING
            for name in self.severities
        }
        work_tree = None if staged else start
        self._since_commit = NewFindingFilter(session, self.severities, commit, work_tree) if commit else None
        self._since_start = TreeFilter(self._breaking, lambda: Renames({}))
        self._edited: Snapshot | None = None
        self._cleanup = ExitStack()

    def close(self) -> None:
        if self._edited:
            self._edited.close()
        self._cleanup.close()

    def new_findings(self, snapshot: Snapshot, findings: Sequence[Finding]) -> list[Finding]:
        """Return those of the snapshot's findings that the commit did not have. Without a commit, all are new."""
        if self._since_commit is None:
            return filter_findings(findings, (), Baseline(set()), None).shown
        return filter_findings(findings, (), Baseline(set()), self._since_commit.on(snapshot)).shown

    def errors_from_edits(self, tree: Tree) -> list[Finding]:
        """Return the errors that the edited tree has, and that neither the user's change nor the commit had."""
        snapshot = self._open(tree)
        findings = run_rules(snapshot, self._breaking).findings
        new = _errors(filter_findings(findings, (), Baseline(set()), self._since_start.on(snapshot)).shown)
        if new:
            edited_paths = tree.paths_edited_since(self._start) or ()
            new = [error for error in new if not self._is_in_start(error, is_file_edited=error.path in edited_paths)]
        if new and self._commit:
            old = self._old_identities(snapshot)
            new = [error for error in new if error.identity not in old]
        return with_planned_fixes(snapshot, new)

    def _open(self, tree: Tree) -> Snapshot:
        if self._edited:
            self._edited = self._edited.advance(tree)
        else:
            unedited = cache(lambda: self._fork(self._start, None))
            self._edited = self._session.main.fork(tree, {BASE: Base(_UNEDITED, lambda: self._start, unedited)})
        return self._edited

    def _fork(self, tree: Tree, commit: str | None) -> Snapshot:
        assert self._edited
        return self._cleanup.enter_context(closing(self._edited.fork(tree, {BASE: self._session.base(commit)})))

    def _is_in_start(self, error: Finding, *, is_file_edited: bool) -> bool:
        """Return whether the tree without the edits has the error, be it under another rule or in another target."""
        known = self._errors_of_start
        return error.identity in known or (not is_file_edited and error.at in known)

    @cached_property
    def _errors_of_start(self) -> set[object]:
        """The identity and the place of each error, those that only a comparison with the commit shows among them."""
        errors = _errors(run_rules(self._fork(self._start, self._commit), self._breaking).findings)
        return {key for error in errors for key in (error.identity, error.at)}

    def _old_identities(self, snapshot: Snapshot) -> set[tuple[str, ...]]:
        """Return what the commit had too. A file that has moved has no findings until its target follows it."""
        with closing(snapshot.fork(snapshot.tree, {BASE: self._session.base(self._commit)})) as compared:
            findings = run_rules(compared, self.severities).findings
            new = self.new_findings(compared, findings)
        compared.release()
        return {finding.identity for finding in findings} - {finding.identity for finding in new}


def _errors(findings: Sequence[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity is Severity.ERROR]
