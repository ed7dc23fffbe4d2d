"""Calls that start one of the repository's own programs: by subprocess, through a shell, or with runpy."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from deplint.errors import UnreadableError
from deplint.flags.finder import PathContext, ProgramFinder
from deplint.flags.in_scripts.shell import commands_of
from deplint.flags.in_tests.flag_calls import exact_words, words_of
from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.values import NONE, ListValue, String, TracedCall, alternatives, force
from deplint.flags.launchers import find_invocation
from deplint.flags.records import Program, ProgramName
from deplint.flags.words import HOLE, ROOT, flag_of, occurrences

_TAKING_A_LINE = frozenset(
    {f"subprocess.{name}" for name in ("run", "call", "check_call", "check_output", "Popen")}
    | {"subprocess.getoutput", "subprocess.getstatusoutput", "os.system", "os.popen", "asyncio.create_subprocess_shell"}
)
# The interpreter, an option or two, `-m` and the name.
_LEADING_WORDS = 4


class Launch(NamedTuple):
    program: Program | None  # None where it was not found
    arguments: list[String]
    exact_words: list[str] | None  # word for word, if that is known
    unresolved: tuple[ProgramName, PathContext] | None


def launches(function: str, call: TracedCall, argv: object, caller: str, finder: ProgramFinder) -> list[Launch] | None:
    """Return the repository's programs that the call starts, or None if `function` never starts a program."""
    if function in ("runpy.run_module", "runpy.run_path"):
        head = [String("python"), *([String("-m")] if function.endswith("module") else []), call.argument(0, "")]
        lines: list[object] = [
            ListValue([*head, *sequences.items_of(argv_list)[1:]]) for argv_list in alternatives(argv)
        ]
    elif function == "asyncio.create_subprocess_exec":
        lines = [ListValue(call.arguments)]
    elif function in _TAKING_A_LINE:
        lines = alternatives(call.argument(0, "args"))
    else:
        return None
    cwd = call.keywords.get("cwd", NONE)
    folder = ROOT if cwd == NONE else sequences.join_path([String(ROOT), cwd]).value
    started = []
    for line in lines:
        for words, certain_words, folders in _commands(
            line, [HOLE if HOLE in folder else folder], finder.commands(caller)
        ):
            invocation = find_invocation([word.value for word in words], PathContext(caller, folders), finder)
            if invocation and not words[invocation.first - 1].value.endswith(".sh") and invocation.may_be_own:
                program = invocation.programs[0] if len(invocation.programs) == 1 else None
                is_exact = not invocation.adds_words and None not in certain_words[invocation.first - 1 :]
                exact_words = [word or "" for word in certain_words[invocation.first :]] if is_exact else None
                started.append(Launch(program, words[invocation.first :], exact_words, invocation.unresolved))
    return started


def _commands(
    line: object, folders: Sequence[str], installed_commands: Collection[str]
) -> Iterator[tuple[list[String], Sequence[str | None], Sequence[str]]]:
    """Yield the words, the certain words and the working folders of each command in a list or a shell string."""
    if isinstance(line, ListValue):
        items = list(line.items)
        if any(flag_of(word.value) for word in words_of(items[1:])):
            for index, item in enumerate(items[:_LEADING_WORDS]):
                items[index] = force(item)
                if sequences.as_text(items[index]).value.endswith(".py"):
                    break
            words = words_of([_interpreter_or_text(items[0], items[1]), *items[1:]])
            exact = exact_words(items) if line.is_exact and len(words) == len(items) else None
            yield words, exact or [None] * len(words), folders
    elif isinstance(line, String):
        try:
            commands = commands_of(line.value, folders, script=HOLE, installed_commands=installed_commands)
        except UnreadableError:
            return
        for command in commands:
            words = [_with_origin(word.text, word.offsets[0] if word.text else 0, line) for word in command.words]
            yield words, command.certain_words, command.folders


def _interpreter_or_text(first: object, second: object) -> object:
    """Return the first word, which is taken for Python if it is unknown and followed by a `.py` file or `-m`."""
    following = sequences.as_text(second).value
    is_unnamed = sequences.as_text(first).value == HOLE and (following == "-m" or following.endswith(".py"))
    return String("python") if is_unnamed else sequences.as_text(first)


def _with_origin(word: str, offset: int, line: String) -> String:
    flag = flag_of(word)
    return String(word, line.literals, len(occurrences(flag, line.value[:offset])) if flag else 0)
