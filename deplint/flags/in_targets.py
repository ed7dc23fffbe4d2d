"""Checking the `args` of the binaries and tests of one build file."""

import re
import shlex
from collections.abc import Iterator, Sequence
from functools import cache

from deplint.engine.files import Files
from deplint.findings import Location
from deplint.flags.collector import Caller, ResultCollector
from deplint.flags.finder import ProgramFinder
from deplint.flags.programs import check_command
from deplint.flags.records import Commands, FlagSettings, LineFault, SkipReason, TargetCommand
from deplint.flags.words import HOLE, flag_of, occurrences

_EXPANSION = re.compile(r"\$\([^()]*\)")
_FIXED_BY_MORE_ARGUMENTS = (LineFault.MISSING, LineFault.NO_VALUE)


def commands_in_targets(files: Files, path: str, settings: FlagSettings, targets: Sequence[TargetCommand]) -> Commands:
    """Return the results for those of the targets that the build file at `path` declares."""
    finder = ProgramFinder(files, settings)

    @cache
    def lines_of(build_file: str) -> list[str]:
        return finder.text(build_file).removeprefix("\ufeff").split("\n")

    def locate(at: Location, flag: str) -> tuple[Location, bool]:
        line = "".join(lines_of(at.path)[at.line - 1 : at.line])
        is_verbatim = line.startswith(("'", '"'), at.column - 1) and occurrences(flag, line[at.column :])[:1] == [0]
        return at._replace(column=at.column + is_verbatim), is_verbatim

    collector = ResultCollector(locate)
    for target in (target for target in targets if target.site.path == path):
        caller = Caller(target.site, target.program.path, target.program)
        try:
            located_words = list(_words(target))
        except ValueError as error:
            collector.skip(SkipReason.UNREADABLE, target.site, f"these args were not checked: {str(error).lower()}")
            collector.count_launch(target.site, target.program.path, is_judged=False)
            continue
        words = [word for word, _ in located_words]
        checked = check_command(target.program, words, words if target.is_exact else None, finder)
        if target.may_go_on and checked.failure and checked.failure.fault in _FIXED_BY_MORE_ARGUMENTS:
            checked = checked._replace(failure=None)
        collector.add_check(checked, caller)
        collector.count_launch(target.site, target.program.path, is_judged=not checked.open_reason)
        for index, (word, at) in enumerate(located_words):
            if flag := flag_of(word):
                collector.add_flag(at, flag, checked.verdicts.get(index), caller)
    return collector.commands()


def _words(target: TargetCommand) -> Iterator[tuple[str, Location]]:
    """Yield each argument with its location. Bazel expands `$(...)` in an item, then splits it as a shell would."""
    for text, at in target.args:
        yield from ((word, at) for word in shlex.split(_EXPANSION.sub(HOLE, text)))
