"""The counts behind every convention that deplint infers."""

from collections.abc import Iterator

from deplint.conventions import Convention, Tally, all_conventions
from deplint.linter.project import Project
from deplint.targets.edits.formatting import LabelFormatter
from deplint.targets.sync.tallies import sync_tallies


def tallies_by_convention(project: Project) -> dict[Convention, list[Tally]]:
    """Return each row of the table with its counts in this repository. A row with nothing to count has none."""
    by_convention: dict[Convention, list[Tally]] = {convention: [] for convention in all_conventions()}
    for tally in _tallies(project):
        if tally.total or tally.votes_for:
            by_convention[tally.convention].append(tally)
    return by_convention


def _tallies(project: Project) -> Iterator[Tally]:
    yield from project.targets.tallies()
    yield from project.requirements.tallies()
    for checker in project.targets.checkers:
        yield LabelFormatter.of(project.snapshot, *checker.scope).stacking_tally()
        yield from sync_tallies(checker)
