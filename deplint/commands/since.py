"""Telling what a change broke from what was broken before it."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import cached_property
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


class _Comparison:
    """Compares with one commit. Without a work tree, it is the index that is compared."""

    def __init__(self, session: Session, commit: str, work_tree: Tree | None) -> None:
        self._session = session
        self._commit = commit
        self._work_tree = work_tree
        self._old: list[_OldFinding] | None = None

    def new(self, findings: Sequence[Finding], today: Sequence[Finding], base: _BaseFindings) -> list[Finding]:
        """Return those of the findings that the commit did not have. `today` also has the hidden ones."""
        if not findings:
            return []
        if self._old is None:
            self._old = base.as_inferred_today()
        present = {finding.identity for finding in today}
        identities, imports = set[Identity](), set[Identity]()
        for old in self._old:
            variants = self._renames.variants(old.identity)
            identities.update(variants)
            if old.import_identity and present.isdisjoint(variants):  # its target, or the module's, may be renamed
                imports.update(self._renames.variants(old.import_identity))
        return [
            finding
            for finding in findings
            if finding.is_new
            or (identities.isdisjoint(_as_bad_or_worse(finding)) and _import_of(finding) not in imports)
        ]

    @cached_property
    def _renames(self) -> Renames:
        session, tree = self._session, self._work_tree
        renames = git.renames(session.root, self._commit, session.unfetched, staged=tree is None)
        if tree:
            base = session.git_tree(self._commit)
            removed, added = base.files - tree.files - renames.keys(), tree.files - base.files - set(renames.values())
            renames |= renamed_sources(base, removed, tree, added)
        return Renames(renames)


class NewFindingFilter:
    """Tells which findings the change since the base has caused. Those of a commit being merged in are old."""

    def __init__(self, session: Session, severities: Mapping[str, Severity], base: str, work_tree: Tree | None) -> None:
        self._session = session
        self._severities = severities
        self._base = _Comparison(session, base, work_tree)
        commits = git.commits_being_merged(session.root)
        self._merged = {commit: _Comparison(session, commit, work_tree) for commit in commits}

    def new(self, findings: Sequence[Finding], today: Sequence[Finding]) -> list[Finding]:
        """Return those of the findings that are new. `today` holds all the findings of the main snapshot."""
        main = self._session.main
        new = self._base.new(findings, today, _BaseFindings.of(main, *self._severities))
        for commit, comparison in self._merged.items() if new else ():
            # The tree is checked again, since the rules take evidence from the commit that it is compared with.
            with closing(main.fork(main.tree, {BASE: self._session.base(commit)})) as snapshot:
                again = run_rules(snapshot, self._severities).findings
                also_new = comparison.new(again, again, _BaseFindings.of(snapshot, *self._severities))
            identities = {finding.identity for finding in also_new}
            new = [finding for finding in new if finding.identity in identities]
        return new


def _as_bad_or_worse(finding: Finding) -> list[Identity]:
    """Return its identity under its own rule and under graver ones. A finding that got milder is not new."""
    return [(rule, *finding.about) for rule in (finding.rule, *all_rules()[finding.rule].folds_into)]


def _import_of(finding: Finding) -> Identity:
    return finding.rule, finding.path, finding.module or ""
