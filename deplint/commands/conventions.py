"""The counts behind every convention that deplint infers."""

from collections.abc import Iterator

from deplint.commands import tolerated
from deplint.conventions import Convention, Tally, all_conventions
from deplint.findings import Severity
from deplint.linter.project import Project
from deplint.linter.runner import run_rules
from deplint.targets.edits.formatting import LabelFormatter
from deplint.targets.false_positives import FalsePositives
from deplint.targets.prefixes import Prefixes
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.sync.tallies import sync_tallies


def tallies_by_convention(project: Project) -> dict[Convention, list[Tally]]:
    """Return each row of the table with its counts in this repository. A row with nothing to count has none."""
    by_convention: dict[Convention, list[Tally]] = {convention: [] for convention in all_conventions()}
    for tally in _tallies(project):
        if tally.total or tally.votes_for:
            by_convention[tally.convention].append(tally)
    return by_convention


def _tallies(project: Project) -> Iterator[Tally]:
    checkers = project.targets.checkers
    for checker in checkers:
        for tally in _tallies_of_graph(checker):
            subject = f"{tally.subject or 'this repository'}, for {checker.graph.dialect.name}"
            yield tally._replace(subject=subject) if len(checkers) > 1 else tally
    yield from project.requirements.tallies()
    findings = run_rules(project.snapshot, dict.fromkeys(tolerated.RULES, Severity.WARNING)).findings
    yield from tolerated.tolerance_tallies(project, findings)


def _tallies_of_graph(checker: DepChecker) -> Iterator[Tally]:
    snapshot, scope = checker.snapshot, checker.scope
    yield from Prefixes.of(snapshot, *scope).tallies()
    yield from checker.third_party.tallies()
    yield from (cluster.tally for cluster in FalsePositives.of(snapshot, *scope).candidates())
    yield LabelFormatter.of(snapshot, *scope).stacking_tally()
    yield from sync_tallies(checker)
