"""The rules' findings on one snapshot, and the edits for those that are shown: from the cache, or worked out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from deplint.commands.outcomes import Record, StoredOutcomes
from deplint.findings import Finding, PlannedFix, Severity
from deplint.linter.project import Project
from deplint.linter.runner import RuleResults, run_rules


class Judgement:
    def __init__(
        self, stored: StoredOutcomes, open_project: Callable[[], Project], severities: Mapping[str, Severity]
    ) -> None:
        self._stored = stored
        self._open_project = open_project
        self._severities = severities
        loaded = stored.load()
        self._is_stored = loaded is not None
        self._record = loaded or Record(self._fresh[1])

    @property
    def results(self) -> RuleResults:
        return self._record.results

    def planned(self, shown: Sequence[Finding]) -> list[Finding]:
        """These of the outcome's findings, with edits that work together."""
        if not shown:
            return []
        numbers = {id(finding): number for number, finding in enumerate(self.results.findings)}
        chosen = [numbers[id(finding)] for finding in shown]
        if chosen != self._record.shown:
            project, results = self._fresh
            planned_fixes = project.targets.plan([results.findings[number].fix_request for number in chosen])
            self._record, self._is_stored = Record(self.results, chosen, planned_fixes), False
        return list(map(with_planned_fix, shown, self._record.planned_fixes))

    def keep(self) -> None:
        if not self._is_stored:
            self._stored.save(self._record)

    @cached_property
    def _fresh(self) -> tuple[Project, RuleResults]:
        """An intent points into the graph, so planning for other findings than last time runs the rules again."""
        project = self._open_project()
        return project, run_rules(project, self._severities)


def with_planned_fix(finding: Finding, planned: PlannedFix | None) -> Finding:
    """Without its intent, which would keep the whole graph alive."""
    if planned is None:
        return replace(finding, fix_request=None)
    advice, dep = planned.help or finding.help, planned.dep or finding.dep
    return replace(finding, help=advice, fix=planned.fix, dep=dep, fix_request=None)
