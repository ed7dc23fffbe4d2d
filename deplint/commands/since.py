"""Telling what a change broke from what was broken before it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from deplint.base_commit import BASE, base_of
from deplint.commands.baseline import Identity
from deplint.commands.renames import Renames
from deplint.commands.session import Session
from deplint.engine.queries import Component, query
from deplint.engine.snapshot import Snapshot
from deplint.errors import DeplintError
from deplint.findings import Finding, Severity
from deplint.linter.registry import all_rules
from deplint.linter.runner import inferences_of, run_rules
from deplint.targets.inferences import Inferences
from deplint.tree import git
from deplint.tree.base import Tree
from deplint.tree.rename_detection import renamed_sources

# Given some findings and then all those of the snapshot, hidden ones too, it returns those of the first that are new.
IsNew = Callable[[Sequence[Finding], Sequence[Finding]], list[Finding]]


def base_commit(root: Path, since: str | None, *, staged: bool) -> str | None:
    """Return the commit to compare with, or None when nothing is compared or there is no commit yet."""
    if since is None and not staged:
        return None
    if since is not None and staged:
        raise DeplintError("--since and --staged cannot be used together")
    git.require_checkout(root, "--staged" if since is None else "--since")
    return git.commit_id(root, "HEAD") if since is None else git.merge_base(root, since)


class _OldFinding(NamedTuple):
    identity: Identity
    import_identity: Identity | None  # of a finding on an import


class _BaseFindings(Component):
    """Its scope is the names of the rules."""

    @query
    def as_inferred_there(self) -> tuple[list[_OldFinding], Inferences]:
        base = self._base()
        return self._findings_of(base), inferences_of(base, self.scope)

    def as_inferred_today(self) -> list[_OldFinding]:
        """Return the findings of the base with today's conventions, so that a changed vote makes none new."""
        findings, inferences = self.as_inferred_there()
        if overrides := inferences_of(self.snapshot, self.scope).overrides_for(inferences):
            base = self._base()
            with closing(base.fork(base.tree, overrides)) as overridden:
                return self._findings_of(overridden)
        return findings

    def _base(self) -> Snapshot:
        base = base_of(self.snapshot)
        assert base
        return base.open_snapshot()

    def _findings_of(self, base: Snapshot) -> list[_OldFinding]:
        return [
            _OldFinding(finding.identity, _import_of(finding) if finding.module else None)
            for finding in run_rules(base, dict.fromkeys(self.scope, Severity.ERROR)).findings
        ]


class TreeFilter:
    """Tells which findings are new against one tree, which is the base of the snapshots that it is given."""

    def __init__(self, severities: Mapping[str, Severity], find_renames: Callable[[], Renames]) -> None:
        self._severities = severities
        self._find_renames = cache(find_renames)

    def on(self, snapshot: Snapshot) -> IsNew:
        return partial(self._new, _BaseFindings.of(snapshot, *self._severities))

    def _new(self, base: _BaseFindings, findings: Sequence[Finding], today: Sequence[Finding]) -> list[Finding]:
        if not findings:
            return []
        old_findings, renames = base.as_inferred_today(), self._find_renames()
        present = {finding.identity for finding in today}
        identities, imports = set[Identity](), set[Identity]()
        for old in old_findings:
            variants = renames.variants(old.identity)
            identities.update(variants)
            if old.import_identity and present.isdisjoint(variants):  # its target, or the module's, may be renamed
                imports.update(renames.variants(old.import_identity))
        return [
            finding
            for finding in findings
            if finding.is_new
            or (identities.isdisjoint(_as_bad_or_worse(finding)) and _import_of(finding) not in imports)
        ]


class NewFindingFilter:
    """Tells which findings the change since a commit has caused. Those of a commit being merged in are old.

    Without a work tree, it is the index that is compared.
    """

    def __init__(self, session: Session, severities: Mapping[str, Severity], base: str, work_tree: Tree | None) -> None:
        self._session = session
        self._severities = severities
        self._work_tree = work_tree
        self._base = self._filter_for(base)
        self._merged = {commit: self._filter_for(commit) for commit in git.commits_being_merged(session.root)}

    def on(self, snapshot: Snapshot) -> IsNew:
        return partial(self._new, snapshot)

    def _new(self, snapshot: Snapshot, findings: Sequence[Finding], today: Sequence[Finding]) -> list[Finding]:
        new = self._base.on(snapshot)(findings, today)
        for commit, merged in self._merged.items() if new else ():
            # The tree is checked again, since the rules take evidence from the commit that it is compared with.
            with closing(snapshot.fork(snapshot.tree, {BASE: self._session.base(commit)})) as fork:
                again = run_rules(fork, self._severities).findings
                also_new = merged.on(fork)(again, again)
            identities = {finding.identity for finding in also_new}
            new = [finding for finding in new if finding.identity in identities]
        return new

    def _filter_for(self, commit: str) -> TreeFilter:
        return TreeFilter(self._severities, partial(self._renames_since, commit))

    def _renames_since(self, commit: str) -> Renames:
        session, tree = self._session, self._work_tree
        renames = git.renames(session.root, commit, session.unfetched, staged=tree is None)
        if tree:
            base = session.git_tree(commit)
            removed, added = base.files - tree.files - renames.keys(), tree.files - base.files - set(renames.values())
            renames |= renamed_sources(base, removed, tree, added)
        return Renames(renames)


def _as_bad_or_worse(finding: Finding) -> list[Identity]:
    """Return its identity under its own rule and under graver ones. A finding that got milder is not new."""
    return [(rule, *finding.about) for rule in (finding.rule, *all_rules()[finding.rule].folds_into)]


def _import_of(finding: Finding) -> Identity:
    return finding.rule, finding.path, finding.module or ""
