"""The commands that a shell script runs, with its variables and working folder filled in where they are plain."""

import contextlib
import posixpath
import re
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from deplint.errors import UnreadableError
from deplint.flags.in_scripts.shell_syntax import Part, PartKind, Token, Word, tokens_of
from deplint.flags.launchers import RUNS_ELSEWHERE, may_name_program
from deplint.flags.words import HOLE, ROOT

_KEYWORDS = frozenset({"if", "then", "elif", "else", "while", "until", "do", "!"})
_DECLARATIONS = frozenset({"export", "local", "declare", "readonly", "typeset"})
# Their arguments are not commands and set nothing, so only the substitutions in them matter.
_INERT = frozenset({"echo", "printf", "[", "[[", "test", "rm", "mkdir", "cp", "set", "exit", "fi", "done", "cmake"})
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)(\+?)=")
_NAMES_PYTHON = re.compile(r"(?:\w*_)?(?:PYTHON3?|PY)(?:_?(?:EXECUTABLE|EXEC|EXE|BIN|BINARY|CMD|INTERPRETER))?", re.I)
_NAMES_WRAPPER = re.compile(r"(?:CONDA|MAMBA|POETRY|UV|PDM|PIXI|ENV)_RUN|SUDO")
# These can set any variable, as a sourced file of settings does.
_SETS_UNSEEN = ("source ", "eval ", "printf -v", "readarray ")
_SOURCES_BY_DOT = re.compile(r"""\.(?<![^\s;&|]\.)[ \t]+["'$\w./~]""")
_COMMAND_OPTIONS = ("--command", "--cmd", "--wrap")
_RUNNING_A_SHELL = frozenset({"srun", "sudo", "nohup", "time", "timeout", "env", "exec", "xvfb-run"})
_PATTERN = re.compile(r"[*?[{]")
_ROOT_VARIABLES = ("GITHUB_WORKSPACE", "CI_PROJECT_DIR", "BUILD_WORKSPACE_DIRECTORY")
_FIELD = re.compile(r"\S+|\s+")
_LONGEST_VALUE = 20_000
_MOST_ELEMENTS = 1000
_MOST_STRINGS_RUN = 100
_MOST_CHARACTERS = 5_000_000


class Field(NamedTuple):
    """A word after expansion, and where in the script each of its characters is written."""

    text: str
    offsets: Sequence[int]


class Command(NamedTuple):
    words: Sequence[Field]  # the best guess, where a variable has several values
    # Each word's text if it is certain to be exactly one word, or else None. Words that may be missing add a None.
    certain_words: Sequence[str | None]
    folders: Sequence[str]  # what the working folder may be
    offset: int
    is_handed_on: bool = False  # it is the value of another program's option, and that may run it anywhere


def commands_of(
    text: str,
    folders: Sequence[str],
    script: str,
    installed_commands: Collection[str],
    mentions: Sequence[int] | None = None,
) -> list[Command]:
    """Return, in order, the simple commands that may run a program of the repository. Raises UnreadableError.

    `script` is the value of `$0`. With `mentions`, only the commands at those offsets are sure to be found.
    """
    shell = _Shell(text, folders, script, installed_commands)
    shell.run(tokens_of(text, mentions), range(len(text) + 1))
    return shell.commands


def _field(text: str, offset: int) -> Field:
    return Field(text, [offset] * len(text))


def _joined(fields: Iterable[Field], separator: str = "") -> Field:
    text, offsets = "", []
    for index, field in enumerate(fields):
        gap = separator if index else ""
        text += gap + field.text
        offsets += [*[0] * len(gap), *field.offsets]
    return Field(text, offsets) if len(text) <= _LONGEST_VALUE else _field(HOLE, 0)


class _Shell:
    def __init__(self, text: str, folders: Sequence[str], script: str, installed_commands: Collection[str]) -> None:
        self._text = text
        self._installed_commands = installed_commands
        self.commands: list[Command] = []
        self._folders = folders
        self._earlier_folders = folders
        self._pushed: list[Sequence[str]] = []
        # A plain value is a list of one field, which is split where it is used unquoted.
        self._values = {name: [_field(ROOT, 0)] for name in _ROOT_VARIABLES}
        self._values |= {name: [_field(script, 0)] for name in ("0", "BASH_SOURCE")}
        self._arrays: set[str] = set()
        self._unused: set[str] = set()  # assigned, and not expanded since
        self._plain: set[str] = set()  # assigned from text alone
        self._assigned_once: dict[str, bool] = {}
        self._is_in_string = False
        self._is_handed_on = False
        self._strings_run = 0
        self._characters = 0

    def run(self, tokens: Sequence[Token], origin: Sequence[int]) -> str:
        """Run the tokens, and return what the last command prints if that is a known path, or else HOLE.

        `origin` maps the tokens' offsets to those of the script.
        """
        words: list[Word] = []
        enclosing: list[tuple[Sequence[str], bool]] = []  # the folders at each open bracket, and if they come back
        before_group = None  # the folders in front of a brace group that has just closed
        previous: list[Token] = ["", ""]
        output, keywords = HOLE, ""
        before_list = before_command = self._folders
        for token in (*tokens, "\n"):
            follows_header = previous == ["(", ")"] or _is_text(previous[0], "function")
            previous = previous if token == "\n" else [previous[1], token]
            if not isinstance(token, str):
                name = token[0].text if not words and len(token) == 1 and token[0].kind is PartKind.TEXT else ""
                if follows_header and _is_text(token, "{"):  # a function's body, which does not run here
                    enclosing.append((self._folders, True))
                    words = []
                elif name == "{":
                    enclosing.append((self._folders, False))
                elif name == "}" and enclosing:
                    before_group, is_restored = enclosing.pop()
                    self._folders = before_group if is_restored else self._folders
                elif name in _KEYWORDS:
                    keywords += name
                else:
                    words.append(token)
                continue
            before_command, before_group = before_group or self._folders, None
            if words and keywords != "!":  # outside a condition, `!` says that the command should fail
                output = self._run_command(words, origin)
            words, keywords = [], ""
            if token == "(":
                enclosing.append((self._folders, True))
            elif token == ")" and enclosing:
                self._folders = enclosing.pop()[0]
            elif token in ("&", "|", "|&"):  # these run what is before them in a shell of its own
                self._folders = before_list if token == "&" else before_command
            if token in ("\n", ";", "&", "(") and (not enclosing or enclosing[-1][1]):
                before_list = self._folders
        return output

    def _run_command(self, words: list[Word], origin: Sequence[int]) -> str:
        """Run one simple command, and return what it prints if that is a known path, or else HOLE."""
        name = words[0][0].text if words[0][0].kind is PartKind.TEXT else ""
        if name in _INERT:
            for part in (part for word in words for part in word if part.inner):
                self._substitute(part, origin)
            return HOLE
        if name in _DECLARATIONS or all(map(_is_assignment, words)):
            for word in filter(_is_assignment, words):
                self._assign(word, origin)
            return HOLE
        expansions = [self._expand(word, origin, split=not _is_assignment(word)) for word in words]
        fields = [field for expansion in expansions for field in expansion]
        texts = [field.text for field in fields]
        if not fields or self._run_builtin(texts, fields):
            return HOLE
        if (path := self._printed_path(texts)) is not None:
            return path
        if may_name_program(texts, self._installed_commands):
            certain_words = self._certain_line(words, expansions)
            offset = origin[words[0][0].offset]
            self.commands.append(Command(fields, certain_words, self._folders, offset, self._is_handed_on))
        self._run_strings_among(fields)
        return HOLE

    def _run_strings_among(self, fields: list[Field]) -> None:
        """Run the string in `srun bash -c "..."`, and one that is given as `--command "..."`."""
        texts = [field.text for field in fields]
        for index in range(2, len(fields)):
            has_shell = texts[index - 2] in ("bash", "sh") and re.fullmatch(r"-[a-z]*c", texts[index - 1])
            is_option = texts[index - 1] in _COMMAND_OPTIONS and "py" in texts[index]
            is_wrapped = has_shell and texts[0] in _RUNNING_A_SHELL
            if (is_wrapped or is_option) and RUNS_ELSEWHERE.isdisjoint(texts):
                outer = self._folders, self._is_handed_on
                self._is_handed_on = True
                with contextlib.suppress(UnreadableError):
                    self._run_string(fields[index])
                self._folders, self._is_handed_on = outer

    def _run_builtin(self, texts: list[str], fields: list[Field]) -> bool:
        """Run a command that changes the folder, sets variables or runs a string. Return whether it is one."""
        match texts:
            case ["cd" | "pushd" as name, *arguments]:
                paths = (argument for argument in arguments if argument == "-" or not argument.startswith("-"))
                self._change_folder(next(paths, HOLE))
                if name == "pushd":
                    self._pushed.append(self._earlier_folders)
            case ["popd", *_]:
                self._folders = self._pushed.pop() if self._pushed else [HOLE]
            case ["eval", *_]:
                self._run_string(_joined(fields[1:], " "))
            case ["bash" | "sh", switches, _, *_] if re.fullmatch(r"-[a-z]*c", switches):
                folders = self._folders
                self._run_string(fields[2])
                self._folders = folders
            case ["for" | "read" | "select" | "unset" | "mapfile" | "getopts" as name, *variables]:
                for variable in variables[:1] if name == "for" else variables:
                    self._values[variable] = [_field(HOLE, 0)]
                    self._plain.discard(variable)
            case _:
                return False
        return True

    def _printed_path(self, texts: list[str]) -> str | None:
        """Return the path that a command such as `pwd` or `dirname` prints, if that is known."""
        match texts:
            case ["pwd", *_]:
                return self._working_folder()
            case ["dirname", *_, path] if path.startswith(ROOT + "/") and HOLE not in path:
                return posixpath.dirname(posixpath.normpath(path))
            case ["realpath" | "readlink", *_, path] if path.startswith(ROOT):
                return path
            case ["git", "rev-parse", "--show-toplevel"] if ROOT in self._folders:
                return ROOT
        return None

    def _working_folder(self) -> str:
        """Return the working folder, as "." if it is one of several and the script never leaves it."""
        if len(self._folders) == 1:
            return self._folders[0]
        return HOLE if self._changes_folder else "."

    @cached_property
    def _changes_folder(self) -> bool:
        return bool(re.search(r"\b(?:cd|pushd)\b|-C\b|--(?:chdir|directory|cwd)\b", self._text))

    def _certain_line(self, words: list[Word], expansions: list[list[Field]]) -> list[str | None]:
        """Return `Command.certain_words` for the words of a command and their expansions."""
        certain_words: list[str | None] = []
        for word, expansion in zip(words, expansions, strict=True):
            certain_words += self._certain_words(word, expansion)
        return certain_words + [None for expansion in expansions[1:] if not expansion]

    def _certain_words(self, word: Word, fields: list[Field]) -> Sequence[str | None]:
        """Return the entries of `Command.certain_words` for a word that has expanded to `fields`."""
        if self._is_in_string:  # the string's variables were expanded before it was split
            return [None] * len(fields)
        if any(part.kind is PartKind.TEXT and not part.is_quoted and _PATTERN.search(part.text) for part in word):
            return [None] * len(fields)
        if all(map(self._is_constant, word)):
            return [field.text for field in fields]
        if len(fields) != 1 or not any(part.is_quoted or part.kind is PartKind.TEXT for part in word):
            return [None] * len(fields)
        return ["".join(part.text if part.kind is PartKind.TEXT else HOLE for part in word)]

    def _is_constant(self, part: Part) -> bool:
        if part.kind is PartKind.VARIABLE:
            return part.text in self._plain and self._is_assigned_once(part.text)
        return part.kind is PartKind.TEXT

    def _is_assigned_once(self, name: str) -> bool:
        """Return whether the whole script has one assignment to `name`. A function may run after a later one."""
        if name not in self._assigned_once:
            text = self._text
            is_once = text.count(f"{name}=") + text.count(f"{name}+=") == 1
            is_hidden = is_once and (any(word in text for word in _SETS_UNSEEN) or _SOURCES_BY_DOT.search(text))
            self._assigned_once[name] = is_once and not is_hidden
        return self._assigned_once[name]

    def _change_folder(self, path: str) -> None:
        if path == "-":
            folders = self._earlier_folders
        elif path.startswith((ROOT, HOLE, "/", "~")):
            folders = [path]
        else:
            folders = [f"{folder}/{path}"[-_LONGEST_VALUE:] for folder in self._folders]
        self._earlier_folders, self._folders = self._folders, folders

    def _run_string(self, field: Field) -> None:
        """Run the argument of `eval` or `sh -c`."""
        self._strings_run += 1
        if self._strings_run <= _MOST_STRINGS_RUN and field.text.strip(HOLE):
            tokens = tokens_of(field.text)
            outer, self._is_in_string = self._is_in_string, True
            self.run(tokens, [*field.offsets, 0])
            self._is_in_string = outer

    def _assign(self, word: Word, origin: Sequence[int]) -> None:
        head = word[0]
        target, _, start = head.text.partition("=")
        name = target.rstrip("+")
        rest = (head._replace(text=start, offset=head.offset + len(target) + 1), *word[1:])
        is_array = word[-1].kind is PartKind.ARRAY
        if is_array:
            elements = (token for token in word[-1].inner if not isinstance(token, str))
            value = [field for element in elements for field in self._expand(element, origin, split=True)]
            self._arrays.add(name)
        else:
            value = self._expand(rest, origin, split=False)
        if all(part.kind is PartKind.TEXT and HOLE not in part.text for part in word):
            self._plain.add(name)
        old = self._values.get(name, [])
        if target != name:
            value = [*old, *value][:_MOST_ELEMENTS] if is_array else [_joined([*old, *value])]
        elif name in self._unused and [field.text for field in old] != [field.text for field in value]:
            # Two values and no use between them: they are on different branches, and which one holds is not known.
            # A list of flags is still passed on one of them, but a program's name would be a guess.
            value = value if value and value[0].text.lstrip().startswith("-") else [_field(HOLE, 0)]
        self._values[name] = value
        self._unused.add(name)

    def _expand(self, word: Word, origin: Sequence[int], *, split: bool) -> list[Field]:
        """Return the fields that the word expands to. `split` is False where the shell does no field splitting."""
        if len(word) == 1 and (only := word[0]).kind is PartKind.TEXT:
            return [Field(only.text, origin[only.offset : only.offset + len(only.text)])]
        fields: list[list[Field]] = [[]]
        for part in word:
            if part.kind is PartKind.TEXT:
                fields[-1].append(Field(part.text, origin[part.offset : part.offset + len(part.text)]))
                continue
            for index, value in enumerate(self._value_of(part, origin)):
                if index and split and not part.is_quoted:
                    fields.append([])
                elif index:
                    fields[-1].append(_field(" ", 0))
                if not split or part.is_quoted or part.text in self._arrays:
                    fields[-1].append(value)
                    continue
                for piece in _FIELD.finditer(value.text):
                    if piece[0].isspace():
                        fields.append([])
                    else:
                        fields[-1].append(Field(piece[0], value.offsets[piece.start() : piece.end()]))
        return [pieces[0] if len(pieces) == 1 else _joined(pieces) for pieces in fields if pieces]

    def _value_of(self, part: Part, origin: Sequence[int]) -> list[Field]:
        """Return the value of a variable or substitution. An unknown one is guessed from a name such as `PYTHON`."""
        at = origin[part.offset]
        if part.inner:
            return [_field(self._substitute(part, origin), at)]
        self._unused.discard(part.text)
        value = self._values.get(part.text) if part.kind is PartKind.VARIABLE else None
        if part.text == "PWD":
            value = [_field(self._working_folder(), at)]
        self._characters += sum(len(field.text) for field in value or ())
        if value is None or self._characters > _MOST_CHARACTERS:
            value = [_field(HOLE, at)]
        is_unknown = [field.text for field in value] in ([HOLE], [""])
        if is_unknown and _NAMES_WRAPPER.fullmatch(part.text):
            return [_field("command", at)]
        return [_field("python", at)] if is_unknown and _NAMES_PYTHON.fullmatch(part.text) else value

    def _substitute(self, part: Part, origin: Sequence[int]) -> str:
        folders = self._folders
        output = self.run(part.inner, origin) if part.kind is PartKind.COMMAND else HOLE
        self._folders = folders
        return output


def _is_text(token: Token, text: str) -> bool:
    return not isinstance(token, str) and len(token) == 1 and token[0].text == text and not token[0].is_quoted


def _is_assignment(word: Word) -> bool:
    kind, text, _, is_quoted, _ = word[0]
    return "=" in text and kind is PartKind.TEXT and not is_quoted and bool(_ASSIGNMENT.match(text))
