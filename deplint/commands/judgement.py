"""The rules' findings on one snapshot, and the edits for those that are shown: from the cache, or worked out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from deplint.commands.outcomes import Record, StoredOutcomes
from deplint.findings import Finding, Remedy, Severity
from deplint.linter.project import Project
from deplint.linter.runner import Outcome, run_rules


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
    def outcome(self) -> Outcome:
        return self._record.outcome

    def planned(self, shown: Sequence[Finding]) -> list[Finding]:
        """These of the outcome's findings, with edits that work together."""
        if not shown:
            return []
        numbers = {id(finding): number for number, finding in enumerate(self.outcome.findings)}
        chosen = [numbers[id(finding)] for finding in shown]
        if chosen != self._record.shown:
            project, outcome = self._fresh
            remedies = project.targets.plan([outcome.findings[number].intent for number in chosen])
            self._record, self._is_stored = Record(self.outcome, chosen, remedies), False
        return list(map(with_remedy, shown, self._record.remedies))

    def keep(self) -> None:
        if not self._is_stored:
            self._stored.save(self._record)

    @cached_property
    def _fresh(self) -> tuple[Project, Outcome]:
        """An intent points into the graph, so planning for other findings than last time runs the rules again."""
        project = self._open_project()
        return project, run_rules(project, self._severities)


def with_remedy(finding: Finding, remedy: Remedy | None) -> Finding:
    """Without its intent, which would keep the whole graph alive."""
    if remedy is None:
        return replace(finding, intent=None)
    advice, dep = remedy.help or finding.help, remedy.dep or finding.dep
    return replace(finding, help=advice, fix=remedy.fix, dep=dep, intent=None)
