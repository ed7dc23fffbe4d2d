"""Calls that start one of the repository's own programs: by subprocess, through a shell, or with runpy."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deplint.errors import UnreadableError
from deplint.flags.finder import PathContext, ProgramFinder
from deplint.flags.in_scripts.shell import commands_of
from deplint.flags.in_tests.flag_calls import exact_words, words_of
from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.values import NONE, Items, String, TracedCall, force, options_of
from deplint.flags.launchers import start_of
from deplint.flags.records import Program
from deplint.flags.words import HOLE, ROOT, flag_of, occurrences

_TAKING_A_LINE = frozenset(
    {f"subprocess.{name}" for name in ("run", "call", "check_call", "check_output", "Popen")}
    | {"subprocess.getoutput", "subprocess.getstatusoutput", "os.system", "os.popen", "asyncio.create_subprocess_shell"}
)
# The interpreter, an option or two, `-m` and the name.
_LEADING_WORDS = 4


class Launch(NamedTuple):
    program: Program
    arguments: list[String]
    whole: list[str] | None  # word for word, if that is known


def launches(function: str, call: TracedCall, argv: object, caller: str, finder: ProgramFinder) -> list[Launch] | None:
    """None when the function is not one that starts a program."""
    if function in ("runpy.run_module", "runpy.run_path"):
        head = [String("python"), *([String("-m")] if function.endswith("module") else []), call.argument(0, "")]
        lines: list[object] = [Items([*head, *sequences.items_of(each)[1:]]) for each in options_of(argv)]
    elif function == "asyncio.create_subprocess_exec":
        lines = [Items(call.arguments)]
    elif function in _TAKING_A_LINE:
        lines = options_of(call.argument(0, "args"))
    else:
        return None
    cwd = call.keywords.get("cwd", NONE)
    folder = ROOT if cwd == NONE else sequences.join_path([String(ROOT), cwd]).value
    started = []
    for line in lines:
        for words, sure, folders in _commands(line, [HOLE if HOLE in folder else folder]):
            start = start_of([word.value for word in words], PathContext(caller, folders), finder)
            if start and start.program and start.program.path.endswith(".py"):
                is_whole = not start.adds_words and None not in sure[start.first - 1 :]
                whole = [word or "" for word in sure[start.first :]] if is_whole else None
                started.append(Launch(start.program, words[start.first :], whole))
    return started


def _commands(
    line: object, folders: Sequence[str]
) -> Iterator[tuple[list[String], Sequence[str | None], Sequence[str]]]:
    """The words of each, what is sure of them, and its working folders."""
    if isinstance(line, Items):
        items = list(line.items)
        if any(flag_of(word.value) for word in words_of(items[1:])):
            for index, item in enumerate(items[:_LEADING_WORDS]):
                items[index] = force(item)
                if sequences.as_text(items[index]).value.endswith(".py"):
                    break
            words = words_of([_python_if_so(items[0], items[1]), *items[1:]])
            exact = exact_words(items) if line.is_exact and len(words) == len(items) else None
            yield words, exact or [None] * len(words), folders
    elif isinstance(line, String):
        try:
            commands = commands_of(line.value, folders, script=HOLE)
        except UnreadableError:
            return
        for command in commands:
            words = [_with_origin(word.text, word.offsets[0] if word.text else 0, line) for word in command.words]
            yield words, command.sure, command.folders


def _python_if_so(first: object, second: object) -> object:
    """Whatever runs a `.py` file or takes `-m module`, and has no known name, is a Python."""
    following = sequences.as_text(second).value
    is_unnamed = sequences.as_text(first).value == HOLE and (following == "-m" or following.endswith(".py"))
    return String("python") if is_unnamed else sequences.as_text(first)


def _with_origin(word: str, offset: int, line: String) -> String:
    flag = flag_of(word)
    return String(word, line.literals, len(occurrences(flag, line.value[:offset])) if flag else 0)
