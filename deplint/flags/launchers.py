"""Finds which of the repository's programs a command runs, behind any wrappers and launchers."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from deplint.flags.finder import PathContext, ProgramFinder
from deplint.flags.records import Program, ProgramName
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
    **dict.fromkeys(("horovodrun", "nsys profile", "ncu", "rocprof", "rocprofv3", "py-spy record", "setsid"), ""),
    "ray job": "",  # `ray job submit OPTIONS -- COMMAND`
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
    *("cProfile", "profile", "pdb"),
)
# A tool that is not listed counts as a launcher if it has one of these options in front of a script.
_LAUNCHER_OPTION = re.compile(
    r"--(?:nproc[-_]per[-_]node|nnodes|node[-_]rank|master[-_](?:addr|port)|rdzv[-_]\w+|hostfile"
    r"|num[-_](?:gpus|nodes|processes|machines))(?:=|\Z)"
)
# Tools that are given a Python file and do not run it as a program.
_READING_FILES = frozenset(
    {"pytest", "py.test", "unittest", "ruff", "black", "isort", "flake8", "pylint", "mypy", "pyright", "yapf", "pip"}
    | {"git", "cp", "mv", "ln", "rm", "cat", "sed", "grep", "chmod", "curl", "wget", "scp", "rsync", "diff", "patch"}
)
RUNS_ELSEWHERE = frozenset({"docker", "podman", "ssh", "kubectl", "singularity", "apptainer"})
_READS_ARGUMENTS = re.compile(r"__main__|argparse|argv")
_MOST_FILES = 10  # that a script's name may fit
_ADDING_WORDS = ("xargs", "deepspeed", "torch.distributed.launch", "accelerate launch", "accelerate.commands.launch")


class Invocation(NamedTuple):
    """The program that a command runs, and where its arguments start."""

    programs: Sequence[Program]  # each file of the repository that it may be; none if that is not known
    first: int  # the position of the first argument
    adds_words: bool = False  # whether a launcher may give it more than the command shows
    unresolved: tuple[ProgramName, PathContext] | None = None  # where the name, as it is written, fits no file
    may_be_own: bool = True  # False if, by all signs, the program is a third party's
    unknown_tool: str = ""  # a tool in front of it that may run it in another way, or on other files


def may_name_program(words: Sequence[str], installed_commands: Collection[str]) -> bool:
    """Return whether any word may name a program of the repository. If none does, `find_invocation` finds nothing."""
    return any(
        word.endswith((".py", ".sh"))
        or word.startswith(_MODULE_FLAGS)
        or word in installed_commands
        or word in _LAUNCHERS
        or ("py" in word and _PYTHON.fullmatch(word))
        for word in words
    )


def find_invocation(words: Sequence[str], path_context: PathContext, finder: ProgramFinder) -> Invocation | None:
    """Return the script, module or installed command that the command runs, or None if it runs none."""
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
        return self._behind_unlisted_launcher() or self._installed_command() or self._behind_unknown_tool()

    def _installed_command(self) -> Invocation | None:
        word, caller = self._peek(), self._path_context.caller
        if word not in self._finder.commands(caller):
            return None
        if entry := self._finder.entry_point(word, caller):
            return self._invocation(Program(*entry))
        return self._invocation()._replace(unresolved=(ProgramName(word, is_installed=True), self._path_context))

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
        if wrapper == "ray job" and "--" in self._words[self._position :]:
            self._position = self._words.index("--", self._position)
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
        self._path_context = self._path_context._replace(folders=folders, is_guessed=False)

    def _interpreted(self) -> Invocation | None:
        """Return the script or module that follows the name of a Python interpreter."""
        while _PYTHON_SWITCHES.fullmatch(word := self._peek()) or word in ("-X", "-W"):
            self._position += 2 if word in ("-X", "-W") else 1
        if word in _MODULE_FLAGS:
            self._position += 1
            if self._take(_LAUNCHERS):
                return self._launched()
            module = self._module(self._peek())
            if module.may_be_own:
                return module
            return self._behind_unlisted_launcher() or self._behind_unknown_tool() or module
        if word.startswith("-m"):
            return self._module(word[2:])
        return self._script() if word and not word.startswith("-") else None

    def _launched(self) -> Invocation | None:
        """Return the script or module that follows the name of a launcher.

        Launchers have many options, which change often. So the program is taken to be the first word that cannot be an
        option's value.
        """
        is_module = False
        first_unknown = None  # a word that may be the program, or just as well more options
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
            elif not may_be_value and first_unknown is None:
                first_unknown = self._position
            self._position += 1
        return None if first_unknown is None or word else Invocation((), first_unknown + 1)

    def _behind_unlisted_launcher(self) -> Invocation | None:
        """Return the script in `tool run --nproc_per_node 2 x.py`, where the options show the tool to be a launcher."""
        words = self._words
        script_at = next((at for at in range(self._position + 1, len(words)) if words[at].endswith(".py")), None)
        between = words[self._position + 1 : script_at]
        if script_at is None or not any(map(_LAUNCHER_OPTION.match, between)):
            return None
        is_value = between[-1].startswith("-") and "=" not in between[-1] and between[-1] != "--standalone"
        tools = [self._peek(), *between]
        if is_value or any(_PYTHON.fullmatch(word) or word in _LAUNCHERS or word == "launch" for word in tools[1:]):
            return None
        if not RUNS_ELSEWHERE.isdisjoint(tools):
            return None
        self._position = script_at
        return self._script()._replace(adds_words=True)

    def _behind_unknown_tool(self) -> Invocation | None:
        """Return an invocation of an unknown program for `tool python x.py` and `tool x.py --flag`.

        That probably runs x.py, but the tool may do so in another folder, or on other files.
        """
        start, tool = self._position, self._peek().rpartition("/")[2]
        if tool in _READING_FILES:
            return None
        for position in range(start, len(self._words)):
            self._position = position
            word = self._peek()
            if position > start and _PYTHON.fullmatch(word) and self._peek(-1) not in ("--python", "-p"):
                self._position += 1
                found = self._interpreted()
            elif position > start and self._take(_LAUNCHERS):
                found = self._launched()
            elif word.endswith(".py") and self._peek(1) and self._may_parse_arguments(word):
                return Invocation((), position + 1, unknown_tool=tool)
            else:
                continue
            if found is None or self._are_options_of_wrapper(range(start, position)):
                return found
            name = found.unresolved[0] if found.unresolved else None
            if name and not name.is_module and not name.text.endswith(".py"):  # as in `conda install python numpy`
                return None
            return Invocation((), found.first, may_be_own=found.may_be_own, unknown_tool=tool)
        return None

    def _are_options_of_wrapper(self, positions: range) -> bool:
        """Return whether the words can all be options of the wrapper in front of them, or values of such."""
        words = self._words
        is_option = [words[at].startswith("-") or (at > 0 and words[at - 1].startswith("-")) for at in positions]
        is_elsewhere = any(words[at] in RUNS_ELSEWHERE or "container" in words[at] for at in range(positions.stop))
        return bool(self._tools) and self._tools[0] in _WRAPPERS and all(is_option) and not is_elsewhere

    def _may_parse_arguments(self, script: str) -> bool:
        paths = self._finder.paths_ending_in(script.rpartition(HOLE)[2])[:_MOST_FILES]
        return any(_READS_ARGUMENTS.search(self._finder.text(path)) for path in paths)

    def _module(self, name: str) -> Invocation:
        if path := self._finder.run_as_module(name, self._path_context):
            return self._invocation(Program(path))
        may_be_own = name.startswith(HOLE) or self._finder.may_have_module(name)
        unresolved = ProgramName(name, is_module=True), self._path_context
        return self._invocation()._replace(unresolved=unresolved, may_be_own=may_be_own)

    def _script(self) -> Invocation:
        word, finder, path_context = self._peek(), self._finder, self._path_context
        if paths := finder.scripts(word, path_context) or finder.scripts(f"{word}/__main__.py", path_context):
            return self._invocation(*map(Program, paths))
        is_relative = not word.startswith((ROOT, HOLE, "/", "~"))
        same_name = finder.paths_ending_in(word) if path_context.is_guessed and is_relative else []
        found = self._invocation(*map(Program, same_name if len(same_name) <= _MOST_FILES else ()))
        may_be_own = not word.startswith(("/", "~")) or bool(finder.files.named(word.rpartition("/")[2]))
        return found._replace(unresolved=(ProgramName(word), path_context), may_be_own=may_be_own)

    def _invocation(self, *programs: Program) -> Invocation:
        return Invocation(programs, self._position + 1, any(tool in _ADDING_WORDS for tool in self._tools))
