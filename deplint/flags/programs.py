"""What the parsers of a program are, and what they make of a command line."""

import ast
import contextlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.interpreter.absl_model import absl_parser
from deplint.flags.interpreter.calls import FlagInterpreter
from deplint.flags.interpreter.values import GAP, USER_WORDS, TracedCall
from deplint.flags.parsers.lines import ParseFailure, parse_failure
from deplint.flags.parsers.model import Parser, ParserLibrary
from deplint.flags.parsers.verdicts import FlagVerdict, agreed, judge
from deplint.flags.plain_flags import is_plainly_right, plain_flags
from deplint.flags.records import Offer, Program
from deplint.flags.words import flag_of

_PARSE = re.compile(r"\.parse_\w*args\b")


class Interface(NamedTuple):
    """The parsers that see a program's command line."""

    parsers: Sequence[Parser] = ()
    doubt: str = ""  # why it may accept more than they are known to
    gets_whole_line: bool = False  # whether they always get it, and nothing else


class CommandCheck(NamedTuple):
    """What a program makes of one command line."""

    verdicts: dict[int, FlagVerdict]  # by position
    failure: ParseFailure | None = None
    doubt: str = ""


def check_command(
    program: Program, words: Sequence[str], whole: Sequence[str] | None, finder: ProgramFinder
) -> CommandCheck:
    """`words` may be gathered from several branches. `whole` is the line word for word, if that is known."""
    flags = set(filter(None, map(flag_of, words)))
    is_plain = not flags or flags <= plain_flags(program.path, finder)
    if is_plain and (whole is None or is_plainly_right(program.path, whole, finder)):
        return CommandCheck({})
    parsers, doubt, gets_whole_line = _interface_of(program, finder)
    each = [judge(parser, words, is_open=bool(doubt)) for parser in parsers]
    joint = ((index, agreed(verdicts.get(index) for verdicts in each)) for index in (each[0] if each else ()))
    failure = parse_failure(parsers, whole) if whole is not None and gets_whole_line else None
    return CommandCheck({index: verdict for index, verdict in joint if verdict}, failure, doubt if flags else "")


def offers_of(program: Program, finder: ProgramFinder) -> list[Offer]:
    return [parser.offer() for parser in _interface_of(program, finder).parsers]


def _interface_of(program: Program, finder: ProgramFinder) -> Interface:
    def work_out() -> Interface:
        try:
            return _interface(program, _Runner(finder, program.path))
        except UnreadableError as error:
            return Interface(doubt=error.cause)
        except RecursionError:
            return Interface(doubt="its code is too deeply nested to follow")

    return finder.files.shared(("interface", program, finder.settings), work_out)


class _NoMoreParses(Exception):
    pass


class _Runner(FlagInterpreter):
    """It stops as soon as the rest of the program cannot change the answer."""

    def __init__(self, finder: ProgramFinder, path: str) -> None:
        super().__init__(finder)
        self._path = path

    def record_parse(self, parser: Parser, given: object, call: TracedCall) -> object:
        result = super().record_parse(parser, given, call)
        if self.parses and USER_WORDS in self.parses[-1].words:
            sources = {self.modules[self._path].source, call.scope.source}
            is_only = (
                parser.library is ParserLibrary.ARGPARSE
                and sum(len(_PARSE.findall(each.code)) for each in sources) == 1
            )
            if is_only or self.parses[-1].parser.why_open():
                raise _NoMoreParses
        return result


def _interface(program: Program, interpreter: FlagInterpreter) -> Interface:
    interpreter.search_for_parse()
    with contextlib.suppress(_NoMoreParses):
        module = interpreter.load(program.path, as_main=not program.function)
        if program.function:
            function = interpreter.lookup(program.function, module)
            interpreter.call(function, TracedCall(program.function, [], {}, ast.Constant(None), module))
    # A parse of a fixed list, as `parse_args([])` for the defaults, does not see the command line.
    parses = [parse for parse in interpreter.parses if GAP in parse.words or USER_WORDS in parse.words]
    source = interpreter.modules[program.path].source
    if "DEFINE_" in source.code and all(each.parser.why_open() and not each.parser.options for each in parses):
        # Other code parses them, as `tf.app.run` does. What a change takes from them can still be told.
        parser = absl_parser(interpreter.finder, program.path, source.top, source.top.statements[0])
        parser.loosen("is absl's, and other code runs it")
        return Interface([parser], f"its parser {parser.why_open()}")
    if not parses:
        return Interface(doubt="no argparse, click or absl parser was found in it")
    parsers = list(dict.fromkeys(parse.parser for parse in parses))
    if reason := next(filter(None, (parser.why_open() for parser in parsers)), ""):
        return Interface(parsers, f"its parser {reason}")
    if interpreter.is_inspected or any(USER_WORDS not in parse.words for parse in parses):
        return Interface(parsers, "it looks at its arguments itself")
    return Interface(parsers, gets_whole_line=all(parse.is_exact and len(parse.words) == 1 for parse in parses))
