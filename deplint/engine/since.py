"""Telling what a change broke from what was broken before it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from deplint.engine.baseline import Identity
from deplint.engine.renames import Renames
from deplint.engine.runner import Outcome
from deplint.engine.session import Session
from deplint.errors import DeplintError
from deplint.findings import Finding, Severity
from deplint.settings import Settings
from deplint.tree import git
from deplint.tree.base import Tree


def base_commit(root: Path, since: str | None, *, staged: bool) -> str | None:
    """None when nothing is compared, or there is no commit yet."""
    if since is None and not staged:
        return None
    if since is not None and staged:
        raise DeplintError("--since and --staged cannot be used together")
    git.require_checkout(root, "--staged" if since is None else "--since")
    return git.commit_id(root, "HEAD") if since is None else git.merge_base(root, since)


class Comparison:
    def __init__(self, session: Session, severities: Mapping[str, Severity], commit: str, *, staged: bool) -> None:
        self._session = session
        self._severities = severities
        self._commit = commit
        self._staged = staged
        self._old: set[Identity] | None = None

    def new(self, findings: Sequence[Finding], today: Outcome) -> list[Finding]:
        if not findings:
            return []
        if self._old is None:
            self._old = self._old_identities(today)
        return [finding for finding in findings if finding.is_new or finding.identity not in self._old]

    def _old_identities(self, today: Outcome) -> set[Identity]:
        session = self._session
        old = self._outcome(session.settings)
        if old.prefixes != today.prefixes:
            old = self._outcome(replace(session.settings, prefixes=today.prefixes))
        renames = Renames(git.renames(session.root, self._commit, session.unfetched, staged=self._staged))
        return {identity for finding in old.findings for identity in renames.variants(finding.identity)}

    def _outcome(self, settings: Settings) -> Outcome:
        # The last run on the index has usually seen this very tree, with these very settings.
        with self._session.judging(self._session.git_tree(self._commit), self._severities, None, settings) as judgement:
            return judgement.outcome


class Merge:
    """The commits that are being merged in, if any. What one of them had is not the merge's doing."""

    def __init__(self, session: Session, severities: Mapping[str, Severity], *, staged: bool) -> None:
        self._session = session
        self._severities = severities
        commits = git.commits_being_merged(session.root)
        self._comparisons = {commit: Comparison(session, severities, commit, staged=staged) for commit in commits}

    def new(self, findings: list[Finding], tree: Tree) -> list[Finding]:
        for commit, comparison in self._comparisons.items() if findings else ():
            # The tree is judged again, since the rules take evidence from the commit that it is compared with.
            with self._session.judging(tree, self._severities, commit) as judgement:
                new = {finding.identity for finding in comparison.new(judgement.outcome.findings, judgement.outcome)}
            findings = [finding for finding in findings if finding.identity in new]
        return findings
