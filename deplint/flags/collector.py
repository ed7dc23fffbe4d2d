"""Collects the results of checking the command lines of one file."""

from collections.abc import Callable, Hashable, Iterator
from typing import Generic, NamedTuple, TypeVar

from deplint.findings import Location, Unjudged
from deplint.flags.absence import is_missing, moved_to
from deplint.flags.finder import PathContext, ProgramFinder
from deplint.flags.parsers.verdicts import FlagVerdict, common_verdict
from deplint.flags.programs import CommandCheck
from deplint.flags.records import (
    BadLine,
    Commands,
    FlagStatus,
    JudgedFlag,
    Program,
    ProgramName,
    SkipReason,
    UnresolvedProgram,
)

Position = TypeVar("Position", bound=Hashable)


class Caller(NamedTuple):
    """One command that passes flags."""

    at: Location  # where the command starts
    owner: str  # the test that runs it, or else the program that it runs
    program: Program | None = None


class _FlagUses(NamedTuple):
    first_caller: Caller
    verdicts: list[FlagVerdict | None]


class ResultCollector(Generic[Position]):
    """The flags, bad lines and skipped commands of one file.

    A flag in a variable may reach several parsers, each on its own branch. It is reported only if all of them object.

    `Position` identifies where a flag is written. `locate` turns it into a location, and says whether the flag is
    written there verbatim, so that it can be fixed.
    """

    def __init__(self, locate: Callable[[Position, str], tuple[Location, bool]]) -> None:
        self._locate = locate
        self._uses: dict[tuple[Position, str], dict[Caller | None, _FlagUses]] = {}
        self.lines: list[BadLine] = []
        self.unjudged: list[Unjudged] = []
        self._unresolved: dict[tuple[Location, ProgramName], UnresolvedProgram] = {}
        self._launches: dict[tuple[Location, str], bool] = {}  # whether each was judged

    def add_flag(
        self, position: Position, flag: str, verdict: FlagVerdict | None, caller: Caller, *, per_caller: bool = False
    ) -> None:
        """Record one use of a flag. The verdict is None if the parser accepts it.

        With `per_caller`, each caller is reported separately, as tests that share a constant are.
        """
        by_caller = self._uses.setdefault((position, flag), {})
        uses = by_caller.setdefault(caller if per_caller else None, _FlagUses(caller, []))
        uses.verdicts.append(verdict)

    def add_check(self, checked: CommandCheck, caller: Caller) -> None:
        """Record what concerns the command as a whole: a parse failure, or that its parser is open."""
        if checked.failure:
            self.lines.append(checked.failure.record(caller.at, caller.owner))
        if checked.open_reason:
            program = caller.program.path if caller.program else "the parser"
            message = f"the flags of {program} were not checked: {checked.open_reason}"
            self.skip(SkipReason.OPEN_PARSER, caller.at, message)

    def count_launch(self, at: Location, program: str, *, is_judged: bool) -> None:
        """Count a command that starts a Python program. One that is met again, as in a helper, counts once."""
        self._launches[at, program] = is_judged and self._launches.get((at, program), True)

    def add_unresolved(
        self, at: Location, name: ProgramName, path_context: PathContext, finder: ProgramFinder, *, may_be_missing: bool
    ) -> bool:
        """Record a command whose program was not found, and return whether that is surely missing."""
        missing = may_be_missing and not name.is_installed and is_missing(name, path_context, finder)
        folders, mounts = path_context.folders, path_context.mounts
        self._unresolved[at, name] = UnresolvedProgram(at, name, folders, mounts, missing, moved_to(name, finder))
        return missing

    def skip(self, reason: SkipReason, at: Location, message: str) -> None:
        self.unjudged.append(reason.at(at, message))

    def commands(self) -> Commands:
        """Return the sorted results, with at most one of each kind at a location."""
        flags = {(flag.at, flag.kind): flag for flag in reversed(list(self._judged_flags()))}
        lines = {(line.at, line.fault): line for line in self.lines}
        return Commands(
            sorted(flags.values()),
            sorted(lines.values()),
            unjudged=sorted({*self.unjudged}),
            unresolved=[self._unresolved[key] for key in sorted(self._unresolved)],
            launches=len(self._launches),
            judged_launches=sum(self._launches.values()),
        )

    def _judged_flags(self) -> Iterator[JudgedFlag]:
        for (position, flag), by_caller in self._uses.items():
            can_share_fix = _can_share_fix([verdict for uses in by_caller.values() for verdict in uses.verdicts])
            for (start, owner, program), verdicts in by_caller.values():
                if verdict := common_verdict(verdicts):
                    kind, candidates, parser, _ = verdict
                    at, is_verbatim = self._locate(position, flag)
                    is_fixable = is_verbatim and can_share_fix
                    yield JudgedFlag(at, parser.at, flag, kind, candidates, owner, start.line, is_fixable, program)


def _can_share_fix(verdicts: list[FlagVerdict | None]) -> bool:
    """Return whether one rewrite of a flag would be right for all the callers that share it."""
    common = common_verdict(verdicts)
    parsers = {verdict.parser.at for verdict in verdicts if verdict}
    return common is not None and (common.kind is FlagStatus.ABBREVIATED or len(parsers) == 1)
