"""Finds which of the repository's programs a command runs, behind any wrappers and launchers."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from deplint.flags.finder import PathContext, ProgramFinder
from deplint.flags.records import Program
from deplint.flags.words import HOLE, ROOT

_PYTHON = re.compile(r"(?:.*/)?(?:python|pypy)[\d.]*t?(?:\.exe)?", re.S)
_SHELL = re.compile(r"(?:.*/)?(?:ba|da|z)?sh", re.S)
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_PYTHON_SWITCHES = re.compile(r"-[bBdEIOPqsSuv]+|-[XW].+")
_SHELL_SWITCHES = re.compile(r"[-+][eluvx]+")
_CHDIR_OPTIONS = ("-C", "--chdir", "--directory", "--cwd")
_MODULE_FLAGS = ("-m", "--module")

# Commands that run the command after them, on the same files, each with those of its options that take a value. An
# option that is not listed counts as a switch, so that at worst its value is taken for a third party's program.
_WRAPPERS = {
    **dict.fromkeys(("exec", "nohup", "nice", "command", "retry", "stdbuf", "taskset", "numactl", "xargs"), ""),
    **dict.fromkeys(("poetry run", "pipenv run", "hatch run", "mpirun", "mpiexec", "tini", "dumb-init"), ""),
    **dict.fromkeys(("conda run", "mamba run", "micromamba run"), "-n --name -p --prefix"),
    "time": "-f -o",
    "env": "-u",
    "sudo": "-u -g",
    "timeout": "-s --signal",
    "srun": "-p -J -A",
    "xvfb-run": "-s --server-args",
    "pdm run": "--venv -p",
    "pixi run": "-e --environment --manifest-path",
    "uv run": "-w --with --with-editable --with-requirements -p --python --extra --group --only-group --no-group "
    "--package --project --env-file --index --index-url --default-index --extra-index-url --resolution",
}
# Commands that take a script, or `-m` and a module, after options of their own.
_LAUNCHERS = (
    *("torchrun", "accelerate launch", "deepspeed", "coverage run"),
    *("torch.distributed.run", "torch.distributed.launch", "accelerate.commands.launch"),
)
_ADDING_WORDS = ("xargs", "deepspeed", "torch.distributed.launch", "accelerate launch", "accelerate.commands.launch")


class Invocation(NamedTuple):
    """The program that a command runs, and where its arguments start."""

    program: Program | None  # None if it is not known whether the program is one of the repository's
    first: int  # the position of the first argument
    adds_words: bool = False  # whether a launcher may give it more than the command shows


def may_name_program(words: Sequence[str], installed_commands: Collection[str]) -> bool:
    """Return whether any word may name a program of the repository. If none does, `find_invocation` finds nothing."""
    return any(
        word.endswith((".py", ".sh")) or word.startswith(_MODULE_FLAGS) or word in installed_commands for word in words
    )


def find_invocation(words: Sequence[str], path_context: PathContext, finder: ProgramFinder) -> Invocation | None:
    """Return what the command runs, or None if that is not a program of the repository."""
    return _CommandReader(words, path_context, finder).read()


class _CommandReader:
    def __init__(self, words: Sequence[str], path_context: PathContext, finder: ProgramFinder) -> None:
        self._words = words
        self._path_context = path_context
        self._finder = finder
        self._position = 0
        self._tools: list[str] = []  # the wrappers and launchers that have been passed

    def read(self) -> Invocation | None:
        while _ASSIGNMENT.match(self._peek()):
            self._position += 1
        if self._peek() and not self._peek().strip(HOLE) and _PYTHON.fullmatch(self._peek(1)):
            self._position += 1
        while wrapper := self._take(_WRAPPERS):
            self._skip_options(wrapper)
        if self._take(_LAUNCHERS):
            return self._launched()
        word = self._peek()
        if _PYTHON.fullmatch(word):
            self._position += 1
            return self._interpreted()
        if self._tools[-1:] == ["uv run"] and (word in _MODULE_FLAGS or word.endswith(".py")):
            return self._interpreted()
        if _SHELL.fullmatch(word):
            self._position += 1
            while _SHELL_SWITCHES.fullmatch(self._peek()):
                self._position += 1
            return self._script() if self._peek().endswith(".sh") else None
        if "/" in word and word.endswith((".py", ".sh")):
            return self._script()
        entry = self._finder.entry_point(word, self._path_context.caller)
        return self._invocation(Program(*entry)) if entry else self._behind_unknown_tool()

    def _peek(self, ahead: int = 0) -> str:
        position = self._position + ahead
        return self._words[position] if position < len(self._words) else ""

    def _take(self, tools: Collection[str]) -> str | None:
        """Advance past the next one or two words if they name one of the tools, and return that tool."""
        name = self._peek().rpartition("/")[2]
        for tool in (name, f"{name} {self._peek(1)}"):
            if tool in tools:
                self._position += 1 + tool.count(" ")
                self._tools.append(tool)
                return tool
        return None

    def _skip_options(self, wrapper: str) -> None:
        while (word := self._peek()) and not (wrapper == "uv run" and word in _MODULE_FLAGS):
            if word.partition("=")[0] in _CHDIR_OPTIONS:
                self._change_folder(word.partition("=")[2] or self._peek(1))
            is_setting = not word.strip(HOLE) and (wrapper == "timeout" or _PYTHON.fullmatch(self._peek(1)))
            if word in (*_WRAPPERS[wrapper].split(), *_CHDIR_OPTIONS):
                self._position += 2
            elif is_setting or word[0] == "-" or word[0].isdigit() or _ASSIGNMENT.match(word):
                self._position += 1
            else:
                return

    def _change_folder(self, path: str) -> None:
        is_absolute = path.startswith((ROOT, HOLE, "/", "~"))
        folders = [path] if is_absolute else [f"{folder}/{path}" for folder in self._path_context.folders]
        self._path_context = self._path_context._replace(folders=folders)

    def _interpreted(self) -> Invocation | None:
        """Return the script or module that follows the name of a Python interpreter."""
        while _PYTHON_SWITCHES.fullmatch(word := self._peek()) or word in ("-X", "-W"):
            self._position += 2 if word in ("-X", "-W") else 1
        if word in _MODULE_FLAGS:
            self._position += 1
            return self._launched() if self._take(_LAUNCHERS) else self._module(self._peek())
        if word.startswith("-m"):
            return self._module(word[2:])
        return self._script() if word.endswith(".py") else None

    def _launched(self) -> Invocation | None:
        """Return the script or module that follows the name of a launcher.

        Launchers have many options, which change often. So the program is taken to be the first word that cannot be an
        option's value.
        """
        is_module = False
        while (word := self._peek()) and word not in ("--no-python", "--no_python"):
            before = self._peek(-1)
            may_be_value = before.startswith("-") and "=" not in before and before not in _MODULE_FLAGS
            if word.startswith("-"):
                is_module = is_module or word in _MODULE_FLAGS
            elif is_module and not may_be_value:
                return self._module(word)
            elif word.endswith(".py"):
                return None if is_module else self._script()
            elif not may_be_value and word.strip(HOLE):
                return None
            self._position += 1
        return None

    def _behind_unknown_tool(self) -> Invocation | None:
        """Return an invocation of an unknown program for `tool python x.py`.

        That probably runs x.py, but the tool may do so in another folder, or on other files.
        """
        for position in range(self._position + 1, len(self._words)):
            if _PYTHON.fullmatch(self._words[position]):
                self._position = position + 1
                found = self._interpreted()
                return found and found._replace(program=None)
        return None

    def _module(self, name: str) -> Invocation | None:
        path = self._finder.run_as_module(name, self._path_context)
        return self._invocation(Program(path)) if path else None

    def _script(self) -> Invocation | None:
        word = self._peek()
        if path := self._finder.script(word, self._path_context):
            return self._invocation(Program(path))
        return self._invocation(None) if self._finder.files.named(word.rpartition("/")[2]) else None

    def _invocation(self, program: Program | None) -> Invocation:
        return Invocation(program, self._position + 1, any(tool in _ADDING_WORDS for tool in self._tools))
