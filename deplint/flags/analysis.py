"""The command lines of a repository, as the rules see them."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from deplint.engine.queries import Component, query
from deplint.engine.snapshot import Snapshot
from deplint.findings import Coverage, Unjudged
from deplint.flags import tasks
from deplint.flags.records import (
    AbsolutePath,
    BadLine,
    Commands,
    ConflictingFlag,
    FlagCall,
    FlagStatus,
    JudgedFlag,
    SiteKind,
    SkipReason,
    StrayAttribute,
    UnreadFlag,
    UnresolvedProgram,
)
from deplint.flags.selection import Analysis, AnalysisResults, Candidates

_OF_DEFAULT_RULES = (Analysis.TESTS, Analysis.SCRIPTS, Analysis.STRAY_READS, Analysis.CONFLICTS)


class CommandIndex:
    """With `focus`, the other tests, scripts and programs are left out: what is found by following one lies in it."""

    def __init__(self, snapshot: Snapshot, focus: Collection[str] | None = None) -> None:
        self._snapshot = snapshot
        self._focus = focus

    def start(self) -> None:
        """Let the workers begin on what the default rules need, while this process does something else."""
        for analysis in _OF_DEFAULT_RULES if self._focus is None else ():
            AnalysisResults.of(self._snapshot, analysis).start()

    def sites(self, *kinds: SiteKind) -> list[FlagCall]:
        return [site for commands in self._in_tests() for site in commands.sites if site.kind in kinds]

    def judged_flags(self, *kinds: FlagStatus) -> list[JudgedFlag]:
        return [judged for commands in self._commands() for judged in commands.flags if judged.kind in kinds]

    def bad_lines(self) -> list[BadLine]:
        return [line for commands in self._commands() for line in commands.lines]

    def unjudged(self, *, whole_lines: bool) -> list[Unjudged]:
        skipped = (unjudged for commands in self._commands() for unjudged in commands.unjudged)
        return [unjudged for unjudged in skipped if whole_lines or unjudged.cause != SkipReason.PARTLY_KNOWN]

    def unresolved_programs(self) -> list[UnresolvedProgram]:
        return [program for commands in self._commands() for program in commands.unresolved]

    def conflicting_flags(self) -> list[ConflictingFlag]:
        """Return each second definition of a flag once, though several programs may share it."""
        # The definition may be in another file than the program, so the focus cannot narrow these.
        by_program = AnalysisResults.of(self._snapshot, Analysis.CONFLICTS).results()
        return sorted({conflict.at: conflict for conflicts in by_program for conflict in conflicts}.values())

    def coverage(self) -> Coverage:
        """Return how many of the commands that start a Python program of the repository were judged."""
        results = list(self._commands())
        return Coverage(sum(found.judged_launches for found in results), sum(found.launches for found in results))

    def stray_reads(self) -> list[StrayAttribute]:
        """Return the attributes that a program reads from its parsed arguments, and that its parser lacks."""
        return [attribute for attributes in self._results(Analysis.STRAY_READS) for attribute in attributes]

    def stray_attributes(self) -> list[StrayAttribute]:
        """Return the attributes that a test sets, that the parser lacks, and that nothing in the repository reads."""
        attributes = [attribute for commands in self._in_tests() for attribute in commands.attributes]
        names = tuple(sorted({attribute.name for attribute in attributes}))
        read = _Readers.of(self._snapshot).names_read(names) if names else []
        return [attribute for attribute in attributes if attribute.name not in read]

    def unread_flags(self) -> list[UnreadFlag]:
        flags: list[UnreadFlag] = [flag for flags in self._results(Analysis.UNREAD_FLAGS) for flag in flags]
        exports = tuple(sorted({(flag.at.path, name) for flag in flags for name in flag.exports}))
        used = _Readers.of(self._snapshot).modules_used(exports) if exports else []
        return [flag for flag in flags if not (flag.exports and flag.at.path in used)]

    def absolute_paths(self) -> list[AbsolutePath]:
        return [path for paths in self._results(Analysis.ABSOLUTE_PATHS) for path in paths]

    def _commands(self) -> Iterator[Commands]:
        yield from self._in_tests()
        yield from self._results(Analysis.SCRIPTS)
        # An entry of `args` may be written in another file than the call, so the focus cannot narrow these.
        yield from AnalysisResults.of(self._snapshot, Analysis.TARGETS).results()

    def _in_tests(self) -> Sequence[Commands]:
        return self._results(Analysis.TESTS)

    def _results(self, analysis: Analysis) -> list[Any]:
        return AnalysisResults.of(self._snapshot, analysis).results(self._focus)


class CommandCoverage(Component):
    @query
    def counts(self) -> Coverage:
        return CommandIndex(self.snapshot).coverage()


class _Readers(Component):
    """Searches of all the sources, which are made only when a finding is at stake."""

    @query
    def names_read(self, names: tuple[str, ...]) -> list[str]:
        """Return those of the attribute names that some source reads."""
        by_path = tasks.NAMES_READ.on(self.snapshot, list(names)).map(Candidates.of(self.snapshot).sources())
        return sorted(set().union(*by_path.values()))

    @query
    def modules_used(self, exports: tuple[tuple[str, str], ...]) -> list[str]:
        """Return the paths of those exports, each a path and a name, that another source uses."""
        by_path = tasks.MODULES_USED.on(self.snapshot, list(exports)).map(Candidates.of(self.snapshot).sources())
        return sorted(set().union(*by_path.values()))
