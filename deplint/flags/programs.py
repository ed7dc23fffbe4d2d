"""Finds the parsers of a program, and checks a command line against them."""

import ast
import contextlib
import re
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.interpreter.absl_model import absl_parser
from deplint.flags.interpreter.core import FlagInterpreter
from deplint.flags.interpreter.values import UNKNOWN_ITEMS, USER_ARGS, TracedCall
from deplint.flags.parsers.lines import ParseFailure, parse_failure
from deplint.flags.parsers.model import Parser, ParserLibrary
from deplint.flags.parsers.verdicts import FlagVerdict, common_verdict, judge
from deplint.flags.plain_flags import is_plainly_valid, plain_flags
from deplint.flags.records import FlagStatus, Offer, Program
from deplint.flags.words import flag_of, key_of

# Each alternative starts with a literal and not with `\b`, so that `re` can skip to it.
_PARSE = re.compile(r"\.parse_\w*args(?:_into_dataclasses)?\b|tyro(?<!\wtyro)\.cli\b|Fire(?<!\wFire)\(")
_RUN_ONLY_BY_A_PARSE_CALL = (ParserLibrary.ARGPARSE, ParserLibrary.TYRO, ParserLibrary.FIRE)


class ProgramParsers(NamedTuple):
    """The parsers that see a program's command line."""

    parsers: Sequence[Parser] = ()
    open_reason: str = ""  # why it may accept more than they are known to
    gets_whole_line: bool = False  # whether they always get it, and nothing else


class CommandCheck(NamedTuple):
    """The result of checking one command line against a program."""

    verdicts: dict[int, FlagVerdict]  # by position
    failure: ParseFailure | None = None
    open_reason: str = ""  # why some of its arguments could not be checked
    reads_keys: bool = False  # the keys of its `key=value` arguments were checked, as flags are


def check_command(
    program: Program, words: Sequence[str], exact_words: Sequence[str] | None, finder: ProgramFinder
) -> CommandCheck:
    """Return the flags that the program objects to, and the error that it would give for the whole line.

    `words` may be gathered from several branches. `exact_words` is the line word for word, if that is known.
    """
    flags = set(filter(None, map(flag_of, words)))
    is_plain = not flags or flags <= plain_flags(program.path, finder)
    if is_plain and exact_words is None and (flags or not words):
        return CommandCheck({})
    if is_plain and exact_words is not None and is_plainly_valid(program.path, exact_words, finder):
        return CommandCheck({})
    parsers, open_reason, gets_whole_line = _parsers_of(program, finder)
    verdicts = _common_verdicts([judge(parser, words, is_open=bool(open_reason)) for parser in parsers])
    failure = parse_failure(parsers, exact_words) if exact_words is not None and gets_whole_line else None
    reads_keys = any(parser.library is ParserLibrary.OMEGACONF for parser in parsers) and any(map(key_of, words))
    if (flags and parsers) or reads_keys:
        return CommandCheck(verdicts, failure, why_unchecked(verdicts, open_reason), reads_keys)
    return CommandCheck(verdicts, failure, open_reason if words else "")


def why_unchecked(verdicts: dict[int, FlagVerdict], open_reason: str) -> str:
    """Return why a flag of the line could be neither found nor refused, or "" if each could."""
    unseen = next((verdict for verdict in verdicts.values() if verdict.kind is FlagStatus.UNSEEN), None)
    return "" if unseen is None else open_reason or f"its parser {unseen.reason}"


def _common_verdicts(by_parser: list[dict[int, FlagVerdict]]) -> dict[int, FlagVerdict]:
    """Return, by position, the verdicts that hold whichever parser gets the line."""
    common = {}
    for index in by_parser[0] if by_parser else ():
        if verdict := common_verdict(verdicts.get(index) for verdicts in by_parser):
            common[index] = verdict
    return common


def offers_of(program: Program, finder: ProgramFinder) -> list[Offer]:
    """Return the flags that each of the program's parsers is known to have."""
    return [parser.offer() for parser in _parsers_of(program, finder).parsers]


def _parsers_of(program: Program, finder: ProgramFinder) -> ProgramParsers:
    def find() -> ProgramParsers:
        try:
            return _find_parsers(program, _ProgramInterpreter(finder, program.path))
        except UnreadableError as error:
            return ProgramParsers(open_reason=error.cause)
        except RecursionError:
            return ProgramParsers(open_reason="its code is too deeply nested to follow")

    return finder.files.shared(("interface", program, finder.settings), find)


class _NoMoreParses(Exception):
    pass


class _ProgramInterpreter(FlagInterpreter):
    """An interpreter that stops as soon as the rest of the program cannot change which parsers it has."""

    def __init__(self, finder: ProgramFinder, path: str) -> None:
        super().__init__(finder)
        self._path = path

    def record_parse(self, parser: Parser, given: object, call: TracedCall) -> object:
        result = super().record_parse(parser, given, call)
        if self.parses and USER_ARGS in self.parses[-1].words:
            sources = {self.modules[self._path].source, call.scope.source}
            parse_calls = sum(len(_PARSE.findall(source.code)) for source in sources)
            is_only = parser.library in _RUN_ONLY_BY_A_PARSE_CALL and parse_calls == 1
            if is_only or self.parses[-1].parser.why_open():
                raise _NoMoreParses
        return result


def _find_parsers(program: Program, interpreter: FlagInterpreter) -> ProgramParsers:
    """Interpret the program, and return the parsers that its command line reaches."""
    interpreter.search_for_parse()
    with contextlib.suppress(_NoMoreParses):
        module = interpreter.load(program.path, as_main=not program.function)
        if program.function:
            first, *attributes = program.function.split(".")
            function = reduce(interpreter.attribute, attributes, interpreter.lookup(first, module))
            interpreter.call(function, TracedCall(program.function, [], {}, ast.Constant(None), module))
    # A parse of a fixed list, as `parse_args([])` for the defaults, does not see the command line.
    parses = [parse for parse in interpreter.parses if UNKNOWN_ITEMS in parse.words or USER_ARGS in parse.words]
    source = interpreter.modules[program.path].source
    if "DEFINE_" in source.code and all(parse.parser.why_open() and not parse.parser.options for parse in parses):
        # Other code parses the flags, as `tf.app.run` does. They are collected so that a removed one can be reported.
        parser = absl_parser(interpreter.finder, program.path, source.top, source.top.statements[0])
        parser.mark_open("is absl's, and other code runs it")
        return ProgramParsers([parser], f"its parser {parser.why_open()}")
    if not parses:
        return ProgramParsers(open_reason="no parser of a library that deplint knows was found in it")
    parsers = list(dict.fromkeys(parse.parser for parse in parses))
    if reason := next(filter(None, (parser.why_open() for parser in parsers)), ""):
        return ProgramParsers(parsers, f"its parser {reason}")
    if interpreter.is_inspected or any(USER_ARGS not in parse.words for parse in parses):
        return ProgramParsers(parsers, "it looks at its arguments itself")
    return ProgramParsers(parsers, gets_whole_line=all(parse.is_exact and len(parse.words) == 1 for parse in parses))
