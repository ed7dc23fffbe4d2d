"""Which findings are shown. Every filter sees a finding as its rule gave it, before findings are grouped."""

from collections.abc import Sequence
from typing import NamedTuple

from deplint.commands.baseline import Baseline
from deplint.commands.since import IsNew
from deplint.findings import Finding


class FilterResult(NamedTuple):
    shown: list[Finding]
    preexisting: int
    baselined: int


def filter_findings(
    findings: Sequence[Finding], paths: Sequence[str], baseline: Baseline, new_filter: IsNew | None
) -> FilterResult:
    wanted = [finding for finding in findings if not paths or finding.touches(paths)]
    unaccepted = [finding for finding in wanted if not baseline.hides(finding)] if baseline.entries else wanted
    new = new_filter(unaccepted, findings) if new_filter else unaccepted
    # A cluster stands for its members only in a plain check of which nothing was accepted. One more mistake is new.
    accepted = {finding.cluster for finding in wanted if finding.cluster and baseline.hides(finding)}
    folded = set() if new_filter else {finding.cluster for finding in new if _is_cluster(finding)} - accepted
    shown = [finding for finding in new if not finding.cluster or _is_cluster(finding) == (finding.cluster in folded)]
    return FilterResult(shown, _count(unaccepted) - _count(new), _count(wanted) - _count(unaccepted))


def _is_cluster(finding: Finding) -> bool:
    return finding.cluster == finding.about


def _count(findings: Sequence[Finding]) -> int:
    return sum(not _is_cluster(finding) for finding in findings)
