"""Telling what a change broke from what was broken before it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from deplint.commands.baseline import Identity
from deplint.commands.renames import Renames
from deplint.commands.session import Session
from deplint.errors import DeplintError
from deplint.findings import Finding, Severity
from deplint.linter.runner import RuleResults
from deplint.targets.inferences import Inferences
from deplint.tree import git
from deplint.tree.base import Tree
from deplint.tree.rename_detection import renamed_sources


def base_commit(root: Path, since: str | None, *, staged: bool) -> str | None:
    """None when nothing is compared, or there is no commit yet."""
    if since is None and not staged:
        return None
    if since is not None and staged:
        raise DeplintError("--since and --staged cannot be used together")
    git.require_checkout(root, "--staged" if since is None else "--since")
    return git.commit_id(root, "HEAD") if since is None else git.merge_base(root, since)


class Comparison:
    def __init__(
        self, session: Session, severities: Mapping[str, Severity], commit: str, work_tree: Tree | None
    ) -> None:
        """Without a work tree, it is the index that is compared."""
        self._session = session
        self._severities = severities
        self._commit = commit
        self._work_tree = work_tree
        self._old: list[Finding] | None = None

    def new(self, findings: Sequence[Finding], today: RuleResults) -> list[Finding]:
        if not findings:
            return []
        if self._old is None:
            self._old = self._old_findings(today.inferences)
        present = {finding.identity for finding in today.findings}
        identities, imports = set[Identity](), set[Identity]()
        for finding in self._old:
            variants = self._renames.variants(finding.identity)
            identities.update(variants)
            if finding.module and present.isdisjoint(variants):  # its target, or the module's, may have a new name
                imports.update(self._renames.variants(_import_of(finding)))
        return [
            each for each in findings if each.is_new or not (each.identity in identities or _import_of(each) in imports)
        ]

    def had_cluster(self, cluster: tuple[str, ...]) -> bool:
        return cluster in self._old_clusters

    @cached_property
    def _old_clusters(self) -> set[Identity]:
        clusters = {finding.cluster for finding in self._old or () if finding.cluster}
        return {variant for cluster in clusters for variant in self._renames.variants(cluster)}

    @cached_property
    def _renames(self) -> Renames:
        session, tree = self._session, self._work_tree
        renames = git.renames(session.root, self._commit, session.unfetched, staged=tree is None)
        if tree:
            base = session.git_tree(self._commit)
            removed, added = base.files - tree.files - renames.keys(), tree.files - base.files - set(renames.values())
            renames |= renamed_sources(base, removed, tree, added)
        return Renames(renames)

    def _old_findings(self, today: Inferences) -> list[Finding]:
        # The last run on the index has usually seen this very tree, with these very settings.
        old = self._results(None)
        return (self._results(today) if today.contradict(old.inferences) else old).findings

    def _results(self, inferences: Inferences | None) -> RuleResults:
        tree = self._session.git_tree(self._commit)
        with self._session.judging(tree, self._severities, inferences=inferences) as judgement:
            return judgement.results


class NewFindingFilter:
    """Tells which findings the change since the base has caused. Those of a commit being merged in are old."""

    def __init__(self, session: Session, severities: Mapping[str, Severity], base: str, work_tree: Tree | None) -> None:
        self._session = session
        self._severities = severities
        self._base = Comparison(session, severities, base, work_tree)
        commits = git.commits_being_merged(session.root)
        self._merged = {commit: Comparison(session, severities, commit, work_tree) for commit in commits}

    def new(self, findings: list[Finding], today: RuleResults, tree: Tree) -> list[Finding]:
        findings = self._base.new(findings, today)
        for commit, comparison in self._merged.items() if findings else ():
            # The tree is judged again, since the rules take evidence from the commit that it is compared with.
            with self._session.judging(tree, self._severities, commit) as judgement:
                new = {finding.identity for finding in comparison.new(judgement.results.findings, judgement.results)}
            findings = [finding for finding in findings if finding.identity in new]
        return findings

    def made_cluster(self, cluster: tuple[str, ...]) -> bool:
        return not any(each.had_cluster(cluster) for each in (self._base, *self._merged.values()))


def _import_of(finding: Finding) -> Identity:
    return finding.rule, finding.path, finding.module or ""
