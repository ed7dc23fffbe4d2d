"""Predicts the error that a closed parser gives for a whole command line."""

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
# These may end the program before the rest is looked at, or change what it needs.
_UNPREDICTABLE_ACTIONS = (Action.HELP, Action.VERSION, Action.CUSTOM)
_LIBRARIES = (ParserLibrary.ARGPARSE, ParserLibrary.CLICK, ParserLibrary.TYRO)


class ParseFailure(NamedTuple):
    parser: Parser
    fault: LineFault
    subject: str
    word: str = ""
    choices: Sequence[str] = ()

    def record(self, at: Location, owner: str) -> BadLine:
        return BadLine(at, self.parser.at, owner, self.fault, self.subject, self.word, self.choices)


class _Undecidable(Exception):
    """The outcome depends on something that is not known, so no failure is reported."""


class _Refused(Exception):
    """The line fails however the rest of it is read."""

    def __init__(self, failure: ParseFailure) -> None:
        self.failure = failure


def parse_failure(parsers: Iterable[Parser], words: Sequence[str]) -> ParseFailure | None:
    """Return the first failure of the line, if every one of the parsers rejects it.

    Each item of `words` must stand for exactly one argument.
    """
    try:
        failures = [_failures_of(parser, words) for parser in parsers]
    except _Undecidable:
        return None
    return failures[0][0] if failures and all(failures) else None


def _failures_of(parser: Parser, words: Sequence[str]) -> list[ParseFailure]:
    try:
        return _LineReader(words).read(parser)
    except _Refused as refused:
        return [refused.failure]


class _LineReader:
    def __init__(self, words: Sequence[str]) -> None:
        self._words = deque(words)
        self._failures: list[ParseFailure] = []

    def read(self, parser: Parser) -> list[ParseFailure]:
        """Consume the remaining words as `parser` would, and return all failures so far. Raises _Undecidable."""
        positionals = [option for option in parser.options if not option.names]
        if not self._is_predictable(parser, positionals):
            raise _Undecidable
        subcommand_at = _position_of_subcommand(positionals)
        if parser.is_group and subcommand_at:  # click reads no more of a group's flags after its first argument
            raise _Undecidable
        is_bare_group = parser.is_group and not self._words
        given, arguments = self._read_words(parser, subcommand_at)
        if not is_bare_group:  # some versions of click answer that with the help, and succeed
            missing = [*_missing_flags(parser, given), *_missing_positionals(positionals, len(arguments))]
            if missing:
                self._failures.append(ParseFailure(parser, LineFault.MISSING, ", ".join(missing)))
        self._check_positionals(parser, positionals, arguments)
        if subcommand_at is not None and len(arguments) > subcommand_at:
            self._read_subcommand(parser, arguments[-1])
        return self._failures

    def _is_predictable(self, parser: Parser, positionals: list[Option]) -> bool:
        if parser.why_open() or parser.has_unknown_requirements or parser.library not in _LIBRARIES:
            return False
        help_flags = (name for name, option in parser.flags().items() if option.action is Action.HELP)
        wants_help = any(name in self._words for name in help_flags)
        return not wants_help and all(option.is_certain for option in positionals)

    def _read_words(self, parser: Parser, subcommand_at: int | None) -> tuple[list[Option], list[str]]:
        """Consume the words up to and including a subcommand. Return the options given and the positional words."""
        given: list[Option] = []
        arguments: list[str] = []
        while self._words and (subcommand_at is None or len(arguments) <= subcommand_at):
            word = self._words.popleft()
            if _is_value(parser, word):
                arguments.append(word)
            else:
                given.append(self._read_flag(parser, word))
        return given, arguments

    def _read_flag(self, parser: Parser, word: str) -> Option:
        flag = flag_of(word) or ""
        if subcommand := _subcommand_with(parser, flag):
            raise _Refused(ParseFailure(parser, LineFault.MISPLACED, flag, subcommand))
        option = _option_for(parser, parser.spelling_of(flag))
        if not option.takes_value:
            if word != flag:
                raise _Undecidable
            return option
        least, most = _word_range(option)
        values = [word.partition("=")[2]] if word != flag else []
        if values and (least > 1 or not flag.startswith("--")):
            raise _Undecidable
        while word == flag and self._words and len(values) < most:
            following, is_due = self._words[0], len(values) < least
            takes_anything = parser.library is ParserLibrary.CLICK or following.startswith(HOLE)
            if not (is_due and takes_anything) and not _is_value(parser, following):
                break
            values.append(self._words.popleft())
        if len(values) < least:
            self._failures.append(ParseFailure(parser, LineFault.NO_VALUE, flag))
        self._check_choices(parser, option, values)
        return option

    def _check_positionals(self, parser: Parser, positionals: list[Option], words: list[str]) -> None:
        room = sum(_word_range(option)[1] for option in positionals)
        may_have_more = parser.library is ParserLibrary.TYRO and parser.unknown_prefixes  # or a subcommand
        if len(words) > room and not may_have_more:
            self._failures.append(ParseFailure(parser, LineFault.SURPLUS, "", words[int(room)]))
        for option in positionals:
            least, most = _word_range(option)
            if least != most and option is not positionals[-1]:
                return  # how the words are shared out depends on the library and its version
            end = int(min(most, len(words)))
            self._check_choices(parser, option, words[:end])
            words = words[end:]

    def _check_choices(self, parser: Parser, option: Option, values: Sequence[str]) -> None:
        for value in values if option.choices else ():
            if HOLE not in value and ROOT not in value and _converted(option, value) not in option.choices:
                self._failures.append(ParseFailure(parser, LineFault.NO_CHOICE, option.name, value, option.choices))

    def _read_subcommand(self, parser: Parser, word: str) -> None:
        children = [child for names, child in parser.subcommands if word in names or not names]
        if len(children) == 1 and all(names for names, _ in parser.subcommands):
            self.read(children[0])
        elif children or HOLE in word or parser.library is ParserLibrary.CLICK:  # any module can add to a group
            raise _Undecidable
        else:
            choices = [name for names, _ in parser.subcommands for name in names]
            self._failures.append(ParseFailure(parser, LineFault.NO_CHOICE, "the subcommand", word, choices))


def _missing_flags(parser: Parser, given: list[Option]) -> list[str]:
    """Return the names of the required flags, and required groups of flags, that are not given."""
    passed = {name for option in given for name in option.names}
    absent = [option for option in parser.options if option.names and passed.isdisjoint(option.names)]
    missing = [option.name for option in absent if option.is_required and option.is_certain]
    for group in dict.fromkeys(filter(None, (option.required_group for option in absent))):
        members = [option for option in parser.options if option.required_group is group]
        if all(option in absent and option.is_certain for option in members):
            missing.append(" or ".join(option.name for option in members))
    return missing


def _missing_positionals(positionals: list[Option], word_count: int) -> list[str]:
    """Return the names of the required positionals for which no words are left."""
    missing = []
    for option in positionals:
        if option.is_required:
            word_count -= _word_range(option)[0]
            if word_count < 0:
                missing.append("a subcommand" if option.action is Action.SUBCOMMAND else option.name)
    return missing


def _is_value(parser: Parser, word: str) -> bool:
    """Return whether the word is a value and not a flag. Raises _Undecidable if it could be either."""
    if word.startswith(HOLE):
        raise _Undecidable
    if _NEGATIVE_NUMBER.fullmatch(word):
        if parser.library is ParserLibrary.CLICK or any(map(_NEGATIVE_NUMBER.fullmatch, parser.flags())):
            raise _Undecidable
        return True
    return word == "-" or not word.startswith("-")


def _subcommand_with(parser: Parser, flag: str) -> str:
    """Return the name of an argparse subcommand that has the flag, if the parser itself cannot read it, or else ""."""
    if parser.library is not ParserLibrary.ARGPARSE or not parser.subcommands or parser.hides_flags:
        return ""
    if parser.library_flags or any(name.startswith(flag) or name == flag[:2] for name in parser.flags()):
        return ""
    if any(
        option.action in _UNPREDICTABLE_ACTIONS[1:]
        for subparser in parser.with_subparsers()
        for option in subparser.options
    ):
        return ""
    return next((names[0] for names, child in parser.subcommands if names and flag in child.flags()), "")


def _option_for(parser: Parser, flag: str) -> Option:
    options = [option for option in parser.options if flag in option.names]
    if not options and flag.startswith("--") and (flag in parser.library_flags or parser.why_may_have(flag)):
        if any(name.startswith(flag) for name in parser.flags()):
            raise _Undecidable
        return Option((flag,), nargs="*")  # a field of a class outside the repository
    if not options and parser.allow_abbrev and flag.startswith("--"):
        options = [option for option in parser.options if any(name.startswith(flag) for name in option.names)]
    if len(options) != 1 or options[0].action in _UNPREDICTABLE_ACTIONS or not options[0].is_certain:
        raise _Undecidable
    return options[0]


def _position_of_subcommand(positionals: list[Option]) -> int | None:
    """Return how many positional words come before the subcommand, or None if there is no subcommand."""
    if not any(option.action is Action.SUBCOMMAND for option in positionals):
        return None
    counts = [_word_range(option) for option in positionals[:-1]]
    if any(option.action is Action.SUBCOMMAND for option in positionals[:-1]) or any(a != b for a, b in counts):
        raise _Undecidable
    return sum(least for least, _ in counts)


def _word_range(option: Option) -> tuple[int, float]:
    """Return the least and the most words that the option takes."""
    return (option.nargs, option.nargs) if isinstance(option.nargs, int) else _COUNTS[option.nargs]


def _converted(option: Option, value: str) -> str:
    try:
        return str(int(value)) if option.converter == "int" else value
    except ValueError:
        return value
