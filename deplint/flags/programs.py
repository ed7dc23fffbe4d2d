"""Which of the repository's programs a command runs, and what that program's parsers are."""

import ast
import contextlib
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.interpreter.calls import FlagInterpreter
from deplint.flags.interpreter.values import GAP, USER_WORDS, TracedCall
from deplint.flags.parsers.model import Parser, ParserLibrary
from deplint.flags.parsers.objections import Objection, judge
from deplint.flags.plain_flags import plain_flags
from deplint.flags.records import FlagFault
from deplint.flags.words import HOLE, flag_of

_PYTHON = re.compile(r"(?:.*/)?(?:python|pypy)[\d.]*t?(?:\.exe)?", re.S)
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
# They run the command that follows them on the same files. Each is paired with the subcommands that do.
_WRAPPERS = {
    **dict.fromkeys(("time", "exec", "env", "sudo", "nohup", "nice", "timeout", "command", "xargs", "retry"), ""),
    **dict.fromkeys(("stdbuf", "xvfb-run", "taskset", "numactl", "srun", "mpirun"), ""),
    **dict.fromkeys(("uv", "poetry", "pdm", "pipenv", "hatch", "pixi", "conda", "mamba", "micromamba"), "run"),
}
_MOVES_ELSEWHERE = ("-C", "--chdir", "--directory", "--cwd")
_PLAIN_SWITCHES = re.compile(r"-[bBdEIOPqsSuv]+|-[XW].+")
_PARSE = re.compile(r"\.parse_\w*args\b")


class Program(NamedTuple):
    path: str
    function: str = ""  # of an installed command; a script or module runs from its top


class Interface(NamedTuple):
    """The parsers that see a program's command line, or why that is not known."""

    parsers: Sequence[Parser] = ()
    doubt: str = ""

    def judge(self, words: Sequence[str]) -> dict[int, Objection]:
        """The flags that every one of the parsers finds fault with."""
        first, *others = [judge(parser, words) for parser in self.parsers] or [{}]
        return {
            index: objection for index, objection in first.items() if agree(objection, (o.get(index) for o in others))
        }


def agree(objection: Objection, others: Iterable[Objection | None]) -> bool:
    if objection.kind == FlagFault.ABBREVIATED:
        return all(other and other[:2] == objection[:2] for other in others)
    return all(other and other.kind != FlagFault.ABBREVIATED for other in others)


def program_of(
    words: Sequence[str], folders: Sequence[str], caller: str, finder: ProgramFinder, *, installed: bool = False
) -> tuple[Program, int] | None:
    """The program, and the position of its first argument. None for anyone else's, and for a line without flags."""
    start = _after_wrappers(words)
    if start >= len(words) or not any(map(flag_of, words[start + 1 :])):
        return None
    if not _PYTHON.fullmatch(words[start]):
        if words[start].endswith(".py") and "/" in words[start]:
            return _program(finder.script(words[start], folders, caller), start + 1)
        entry = finder.entry_point(words[start], caller) if installed else None
        return (Program(*entry), start + 1) if entry else None
    position = start + 1
    while position < len(words) and (_PLAIN_SWITCHES.fullmatch(words[position]) or words[position] in ("-X", "-W")):
        position += 2 if words[position] in ("-X", "-W") else 1
    first, second, *_ = *words[position : position + 2], "", ""
    if first.startswith("-m"):
        name, position = (second, position + 2) if first == "-m" else (first[2:], position + 1)
        has_flags = any(map(flag_of, words[position:]))
        return _program(finder.run_as_module(name, folders, caller), position) if has_flags else None
    return _program(finder.script(first, folders, caller), position + 1) if first.endswith(".py") else None


def _program(path: str | None, position: int) -> tuple[Program, int] | None:
    return (Program(path), position) if path else None


def _after_wrappers(words: Sequence[str]) -> int:
    start = 0
    while start < len(words) and _ASSIGNMENT.match(words[start]):
        start += 1
    first, second, *_ = *words[start : start + 2], "", ""
    is_wrapped = first in _WRAPPERS and _WRAPPERS[first] in ("", second)
    if not is_wrapped and not (first and not first.strip(HOLE) and _PYTHON.fullmatch(second)):
        return start
    for position in range(start + 1, len(words)):
        word, before = words[position], words[position - 1]
        if word.partition("=")[0] in _MOVES_ELSEWHERE:
            break
        is_setting = word.startswith("-") or _ASSIGNMENT.match(word) or word[:1].isdigit() or HOLE in word
        if (_PYTHON.fullmatch(word) and before not in ("--python", "-p", "-n", "--name")) or word.endswith(".py"):
            return position
        if not (is_setting or before.startswith("-") or word in _WRAPPERS or word == "run"):
            break
    return len(words)


def interface_for(program: Program, words: Sequence[str], finder: ProgramFinder) -> Interface:
    """The program is followed only if one of the flags is not plainly defined in it."""
    if plain_flags(program.path, finder).issuperset(filter(None, map(flag_of, words))):
        return Interface()

    def work_out() -> Interface:
        try:
            return _interface(program, _Runner(finder, program.path))
        except UnreadableError as error:
            return Interface(doubt=error.cause)
        except RecursionError:
            return Interface(doubt="its code is too deeply nested to follow")

    return finder.files.shared(("interface", program, finder.options), work_out)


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
    if not parses:
        return Interface(doubt="no argparse or click parser was found in it")
    if reason := next(filter(None, (parse.parser.why_open() for parse in parses)), ""):
        return Interface(doubt=f"its parser {reason}")
    if interpreter.is_inspected or any(USER_WORDS not in parse.words for parse in parses):
        return Interface(doubt="it looks at its arguments itself")
    return Interface(list(dict.fromkeys(parse.parser for parse in parses)))
