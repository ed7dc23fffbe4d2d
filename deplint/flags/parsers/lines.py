"""What a closed argparse or click parser makes of a whole command line. In any doubt it has no complaint."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from deplint.findings import Location
from deplint.flags.parsers.model import Action, Option, Parser, ParserLibrary
from deplint.flags.records import BadLine, LineFault
from deplint.flags.words import HOLE, ROOT, flag_of

_NEGATIVE_NUMBER = re.compile(r"-\d+|-\d*\.\d+")
_COUNTS: dict[object, tuple[int, float]] = {None: (1, 1), "?": (0, 1), "*": (0, inf), "+": (1, inf)}
# They may end the program before the rest is looked at, or change what it needs.
_DECISIVE = (Action.HELP, Action.VERSION, Action.CUSTOM)


class ParseFailure(NamedTuple):
    parser: Parser
    fault: LineFault
    subject: str
    word: str = ""
    choices: Sequence[str] = ()

    def record(self, at: Location, owner: str) -> BadLine:
        return BadLine(at, self.parser.at, owner, self.fault, self.subject, self.word, self.choices)


class _InDoubt(Exception):
    pass


def parse_failure(parsers: Iterable[Parser], words: Sequence[str]) -> ParseFailure | None:
    """One fault of the line, if it has one whichever of the parsers gets it. Each word stands for exactly one."""
    try:
        complaints = [_LineReader(words).read(parser) for parser in parsers]
    except _InDoubt:
        return None
    return complaints[0][0] if complaints and all(complaints) else None


class _LineReader:
    def __init__(self, words: Sequence[str]) -> None:
        self._words = deque(words)
        self._complaints: list[ParseFailure] = []

    def read(self, parser: Parser) -> list[ParseFailure]:
        positionals = [option for option in parser.options if not option.names]
        is_vague = parser.why_open() or parser.has_unknown_demands or parser.library is ParserLibrary.ABSL
        if is_vague or not all(option.is_certain for option in positionals):
            raise _InDoubt
        if any(option.action is Action.HELP and name in self._words for name, option in parser.flags().items()):
            raise _InDoubt
        is_bare = not self._words
        given: list[Option] = []
        plain: list[str] = []
        subcommand_at = _position_of_subcommand(positionals)
        if parser.is_group and subcommand_at:  # click reads no more of a group's flags after its first argument
            raise _InDoubt
        while self._words and (subcommand_at is None or len(plain) <= subcommand_at):
            word = self._words.popleft()
            if _is_plain(parser, word):
                plain.append(word)
            else:
                given.append(self._read_flag(parser, word))
        # Some versions of click answer a bare group with its help, and succeed.
        if not (is_bare and parser.is_group):
            self._check_presence(parser, given, positionals, len(plain))
        self._check_positionals(parser, positionals, plain)
        if subcommand_at is not None and len(plain) > subcommand_at:
            self._read_subcommand(parser, plain[-1])
        return self._complaints

    def _read_flag(self, parser: Parser, word: str) -> Option:
        flag = flag_of(word) or ""
        option = _option_for(parser, flag)
        if not option.takes_value:
            if word != flag:
                raise _InDoubt
            return option
        least, most = _count(option)
        values = [word.partition("=")[2]] if word != flag else []
        if values and (least > 1 or not flag.startswith("--")):
            raise _InDoubt
        while word == flag and self._words and len(values) < most:
            following, is_due = self._words[0], len(values) < least
            takes_anything = parser.library is ParserLibrary.CLICK or following.startswith(HOLE)
            if not (is_due and takes_anything) and not _is_plain(parser, following):
                break
            values.append(self._words.popleft())
        if len(values) < least:
            self._complaints.append(ParseFailure(parser, LineFault.NO_VALUE, flag))
        self._check_choices(parser, option, values)
        return option

    def _check_presence(self, parser: Parser, given: list[Option], positionals: list[Option], count: int) -> None:
        passed = {name for option in given for name in option.names}
        absent = [option for option in parser.options if option.names and passed.isdisjoint(option.names)]
        missing = [option.name for option in absent if option.is_required and option.is_certain]
        for group in dict.fromkeys(filter(None, (option.required_group for option in absent))):
            members = [option for option in parser.options if option.required_group is group]
            if all(option in absent and option.is_certain for option in members):
                missing.append(" or ".join(option.name for option in members))
        for option in (option for option in positionals if option.is_required):
            count -= _count(option)[0]
            if count < 0:
                missing.append("a subcommand" if option.action is Action.SUBCOMMAND else option.name)
        if missing:
            self._complaints.append(ParseFailure(parser, LineFault.MISSING, ", ".join(missing)))

    def _check_positionals(self, parser: Parser, positionals: list[Option], words: list[str]) -> None:
        room = sum(_count(option)[1] for option in positionals)
        if len(words) > room:
            self._complaints.append(ParseFailure(parser, LineFault.SURPLUS, "", words[int(room)]))
        for option in positionals:
            least, most = _count(option)
            if least != most and option is not positionals[-1]:
                return  # how the words are shared out depends on the library and its version
            end = int(min(most, len(words)))
            self._check_choices(parser, option, words[:end])
            words = words[end:]

    def _check_choices(self, parser: Parser, option: Option, values: Sequence[str]) -> None:
        for value in values if option.choices else ():
            if HOLE not in value and ROOT not in value and _converted(option, value) not in option.choices:
                self._complaints.append(ParseFailure(parser, LineFault.NO_CHOICE, option.name, value, option.choices))

    def _read_subcommand(self, parser: Parser, word: str) -> None:
        children = [child for names, child in parser.subcommands if word in names or not names]
        if len(children) == 1 and all(names for names, _ in parser.subcommands):
            self.read(children[0])
        elif children or HOLE in word or parser.library is ParserLibrary.CLICK:  # any module can add to a group
            raise _InDoubt
        else:
            choices = [name for names, _ in parser.subcommands for name in names]
            self._complaints.append(ParseFailure(parser, LineFault.NO_CHOICE, "the subcommand", word, choices))


def _is_plain(parser: Parser, word: str) -> bool:
    """Whether the word is no flag. One that starts in an unknown way could be either."""
    if word.startswith(HOLE):
        raise _InDoubt
    if _NEGATIVE_NUMBER.fullmatch(word):
        if parser.library is ParserLibrary.CLICK or any(map(_NEGATIVE_NUMBER.fullmatch, parser.flags())):
            raise _InDoubt
        return True
    return word == "-" or not word.startswith("-")


def _option_for(parser: Parser, flag: str) -> Option:
    options = [option for option in parser.options if flag in option.names]
    if not options and parser.allows_prefixes and flag.startswith("--"):
        options = [option for option in parser.options if any(name.startswith(flag) for name in option.names)]
    if len(options) != 1 or options[0].action in _DECISIVE or not options[0].is_certain:
        raise _InDoubt
    return options[0]


def _position_of_subcommand(positionals: list[Option]) -> int | None:
    if not any(option.action is Action.SUBCOMMAND for option in positionals):
        return None
    counts = [_count(option) for option in positionals[:-1]]
    if any(option.action is Action.SUBCOMMAND for option in positionals[:-1]) or any(a != b for a, b in counts):
        raise _InDoubt
    return sum(least for least, _ in counts)


def _count(option: Option) -> tuple[int, float]:
    """The least and the most words that it takes."""
    return (option.nargs, option.nargs) if isinstance(option.nargs, int) else _COUNTS[option.nargs]


def _converted(option: Option, value: str) -> str:
    try:
        return str(int(value)) if option.converter == "int" else value
    except ValueError:
        return value
