"""Gathering what the parsers make of one file's command lines."""

from collections.abc import Callable, Hashable, Iterator
from typing import Generic, NamedTuple, TypeVar

from deplint.findings import Location, Unjudged
from deplint.flags.parsers.verdicts import FlagVerdict, agreed
from deplint.flags.programs import CommandCheck
from deplint.flags.records import BadLine, Commands, FlagStatus, JudgedFlag, Program, SkipReason

W = TypeVar("W", bound=Hashable)


class Caller(NamedTuple):
    at: Location  # where the command starts
    owner: str
    program: Program | None = None


class Tally(Generic[W]):
    """A flag in a variable may reach several parsers, each on a branch of its own: a verdict needs them all.

    `W` says where a flag is written, and `place` gives its location and whether it stands there letter for letter.
    """

    def __init__(self, place: Callable[[W, str], tuple[Location, bool]]) -> None:
        self._place = place
        self._ballots: dict[tuple[W, str], dict[Hashable, tuple[Caller, list[FlagVerdict | None]]]] = {}
        self.lines: list[BadLine] = []
        self.unjudged: list[Unjudged] = []

    def vote(self, written: W, flag: str, verdict: FlagVerdict | None, caller: Caller, *, apart: bool = False) -> None:
        """With `apart`, each caller is judged by itself, as the tests that share a constant are."""
        ballots = self._ballots.setdefault((written, flag), {})
        ballots.setdefault(caller if apart else None, (caller, []))[1].append(verdict)

    def note(self, checked: CommandCheck, caller: Caller) -> None:
        if checked.failure:
            self.lines.append(checked.failure.record(caller.at, caller.owner))
        if checked.doubt:
            program = caller.program.path if caller.program else "the parser"
            self.skip(SkipReason.OPEN_PARSER, caller.at, f"the flags of {program} were not checked: {checked.doubt}")

    def skip(self, reason: SkipReason, at: Location, message: str) -> None:
        self.unjudged.append(reason.at(at, message))

    def commands(self) -> Commands:
        flags = {(flag.at, flag.kind): flag for flag in reversed(list(self._judged()))}
        lines = {(line.at, line.fault): line for line in self.lines}
        return Commands(sorted(flags.values()), sorted(lines.values()), unjudged=sorted({*self.unjudged}))

    def _judged(self) -> Iterator[JudgedFlag]:
        for (written, flag), ballots in self._ballots.items():
            suits_all = _one_rewrite_suits([verdict for _, verdicts in ballots.values() for verdict in verdicts])
            for (start, owner, program), verdicts in ballots.values():
                if verdict := agreed(verdicts):
                    kind, candidates, parser = verdict
                    at, is_verbatim = self._place(written, flag)
                    is_fixable = is_verbatim and suits_all
                    yield JudgedFlag(at, parser.at, flag, kind, candidates, owner, start.line, is_fixable, program)


def _one_rewrite_suits(verdicts: list[FlagVerdict | None]) -> bool:
    """For a flag that several callers share."""
    joint = agreed(verdicts)
    parsers = {verdict.parser.at for verdict in verdicts if verdict}
    return joint is not None and (joint.kind is FlagStatus.ABBREVIATED or len(parsers) == 1)
