"""Which findings are shown. Every filter sees a finding as its rule gave it, before findings are grouped."""

from collections.abc import Sequence
from typing import NamedTuple

from deplint.commands.baseline import Baseline
from deplint.commands.since import NewFindingFilter
from deplint.findings import Finding
from deplint.tree.paths import is_under


class FilterResult(NamedTuple):
    shown: list[Finding]
    preexisting: int
    baselined: int


def filter_findings(
    findings: Sequence[Finding], paths: Sequence[str], baseline: Baseline, new_filter: NewFindingFilter | None
) -> FilterResult:
    wanted = [finding for finding in findings if not paths or _touches(finding, paths)]
    unaccepted = _unaccepted(wanted, baseline) if baseline.entries else wanted
    new = new_filter.new(unaccepted, findings) if new_filter else unaccepted
    # The inference held before the change, so the members of a cluster that the change made are real.
    clusters = {finding.cluster for finding in new if finding.cluster}
    made = set(filter(new_filter.made_cluster, clusters)) if new_filter else set()
    shown = [finding for finding in new if not finding.cluster or _is_member(finding) == (finding.cluster in made)]
    return FilterResult(shown, _count(unaccepted) - _count(new), _count(wanted) - _count(unaccepted))


def _unaccepted(findings: Sequence[Finding], baseline: Baseline) -> list[Finding]:
    """Return what the baseline does not hide. The warning about a cluster is hidden too once all its members are."""
    left = [finding for finding in findings if not baseline.hides(finding)]
    hidden_clusters = _clusters_with_members(findings) - _clusters_with_members(left)
    return [finding for finding in left if finding.cluster not in hidden_clusters]


def _clusters_with_members(findings: Sequence[Finding]) -> set[tuple[str, ...] | None]:
    return {finding.cluster for finding in findings if _is_member(finding)}


def _is_member(finding: Finding) -> bool:
    return finding.cluster not in (None, finding.about)


def _count(findings: Sequence[Finding]) -> int:
    return sum(not _is_member(finding) for finding in findings)


def _touches(finding: Finding, paths: Sequence[str]) -> bool:
    return any(is_under(place.path, path) for place in (finding.at, *finding.related) for path in paths)
