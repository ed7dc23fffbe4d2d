"""Which findings are shown. All that hides one looks at it as its rule gave it, before any regrouping."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from deplint.commands.baseline import Identity
from deplint.commands.since import NewFindingFilter
from deplint.findings import Finding
from deplint.linter.runner import RuleResults
from deplint.tree.base import Tree
from deplint.tree.paths import is_under


class FilterResult(NamedTuple):
    shown: list[Finding]
    preexisting: int
    baselined: int
    stale: set[Identity]  # entries of the baseline that hide nothing


def filter_findings(
    results: RuleResults, tree: Tree, paths: Sequence[str], accepted: Set[Identity], new_filter: NewFindingFilter | None
) -> FilterResult:
    wanted = [finding for finding in results.findings if not paths or _touches(finding, paths)]
    unaccepted = _unaccepted(wanted, accepted) if accepted else wanted
    new = new_filter.new(unaccepted, results, tree) if new_filter else unaccepted
    # The reading held before the change, so a flood that the change made is real.
    made = {each.cluster for each in new if each.cluster and new_filter and new_filter.made_cluster(each.cluster)}
    shown = [each for each in new if not each.cluster or _is_part(each) == (each.cluster in made)]
    stale = set(accepted).difference(*map(_identities, results.findings)) if accepted else set()
    return FilterResult(shown, _count(unaccepted) - _count(new), _count(wanted) - _count(unaccepted), stale)


def _unaccepted(findings: Sequence[Finding], accepted: Set[Identity]) -> list[Finding]:
    """The warning about a flood is accepted too once all its parts are."""
    left = [finding for finding in findings if accepted.isdisjoint(_identities(finding))]
    settled = {each.cluster for each in findings if _is_part(each)} - {each.cluster for each in left if _is_part(each)}
    return [finding for finding in left if finding.cluster not in settled]


def _identities(finding: Finding) -> list[Identity]:
    abouts = (finding.about, *finding.aliases)
    return [(rule, *about) for rule in (finding.rule, *finding.other_rules) for about in abouts]


def _is_part(finding: Finding) -> bool:
    return finding.cluster not in (None, finding.about)


def _count(findings: Sequence[Finding]) -> int:
    return sum(not _is_part(finding) for finding in findings)


def _touches(finding: Finding, paths: Sequence[str]) -> bool:
    return any(is_under(place.path, path) for place in (finding.at, *finding.related) for path in paths)
