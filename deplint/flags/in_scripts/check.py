"""Checking the commands of one file that holds shell."""

import re
from collections.abc import Iterable
from functools import cached_property

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.flags.collector import Caller, ResultCollector
from deplint.flags.finder import PathContext, ProgramFinder
from deplint.flags.in_scripts.arity import arguments_read
from deplint.flags.in_scripts.containers import compose_snippets, dockerfile_snippets
from deplint.flags.in_scripts.intent import defines_function, has_placeholder, is_meant_to_run
from deplint.flags.in_scripts.makefiles import makefile_snippets
from deplint.flags.in_scripts.markdown import markdown_snippets
from deplint.flags.in_scripts.mentions import mentions_in
from deplint.flags.in_scripts.shell import Command, commands_of
from deplint.flags.in_scripts.snippets import Snippet
from deplint.flags.in_scripts.workflows import workflow_snippets
from deplint.flags.launchers import Invocation, find_invocation
from deplint.flags.programs import check_command
from deplint.flags.records import BadLine, Commands, FlagSettings, LineFault, Program, SkipReason
from deplint.flags.script_kinds import ScriptKind, kind_of_script
from deplint.flags.words import ROOT, flag_of, line_starts, locate, occurrences, shown
from deplint.tree.paths import ancestors, parent

_WELL_QUOTED = re.compile(r"""(?:[^'"`\\#]++|(?<!\S)#[^\n]*+|#|\\.|'[^']*+'|"(?:[^"\\]++|\\.)*+"|`[^`]*+`)*+""", re.S)
_SHEBANG = re.compile(rb"#![^\n]*\b(?:ba|da|k|z)?sh\b")
_TOKEN = re.compile(r"[\w-]+")


def commands_in_script(files: Files, path: str, settings: FlagSettings) -> Commands:
    kind, finder = kind_of_script(path), ProgramFinder(files, settings)
    try:
        data = files.read(path)
        if kind is ScriptKind.BARE and not _SHEBANG.match(data):
            return Commands()
        if b"\0" in data:
            raise UnreadableError("it is not text")
        text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
        snippets = list(_snippets(kind, path, text, finder))
    except UnreadableError as error:
        unreadable = SkipReason.UNREADABLE.at(Location(path, error.line), _not_checked(error))
        return Commands() if kind is ScriptKind.BARE else Commands(unjudged=[unreadable])
    script = _Script(path, text, finder)
    may_hold_anything = kind in (ScriptKind.MARKDOWN, ScriptKind.MAKEFILE, ScriptKind.DOCKERFILE)
    for snippet in snippets:
        mentions = mentions_in(snippet.text, path, finder)
        # Quotes that do not pair up get the whole script read, to name it if it is broken.
        if (mentions or not may_hold_anything) and not _WELL_QUOTED.fullmatch(snippet.text):
            mentions = None
        if ".py" in snippet.text and any(mount.endswith(".py") for mount, _ in snippet.mounts or ()):
            mentions = None  # a copy may have another name
        if mentions != []:
            script.check(snippet, mentions)
    return script.collector.commands()


def _snippets(kind: ScriptKind | None, path: str, text: str, finder: ProgramFinder) -> Iterable[Snippet]:
    match kind:
        case ScriptKind.WORKFLOW:
            return workflow_snippets(text)
        case ScriptKind.COMPOSE:
            return compose_snippets(path, text, finder)
        case ScriptKind.DOCKERFILE:
            return dockerfile_snippets(path, text, finder)
        case ScriptKind.MAKEFILE:
            return makefile_snippets(path, text)
        case ScriptKind.MARKDOWN:
            return markdown_snippets(text)
    return [Snippet(text, 0, len(text))]


def _not_checked(error: UnreadableError) -> str:
    return f"the commands here were not checked: {error.cause}"


def _is_as_written(command: Command, snippet: Snippet) -> bool:
    """Return whether the command runs exactly as it is written, with nothing left out or to be filled in."""
    return snippet.is_whole and not has_placeholder(snippet.text, command.offset)


class _Script:
    def __init__(self, path: str, text: str, finder: ProgramFinder) -> None:
        self._path = path
        self._text = text
        self._finder = finder
        self._file_offsets: dict[tuple[Snippet, str], dict[int, int]] = {}
        self.collector: ResultCollector[tuple[Snippet, int]] = ResultCollector(self._locate_flag)

    def check(self, snippet: Snippet, mentions: list[int] | None) -> None:
        """Check the snippet's commands at the offsets `mentions`, or all of them if that is None."""
        # Nothing says where a script or a page's command is run from.
        above = [f"{ROOT}/{folder}".rstrip("/") for folder in ancestors(parent(self._path))]
        folders = [snippet.folder] if snippet.folder else above
        try:
            installed_commands = self._finder.commands(self._path)
            commands = commands_of(snippet.text, folders, f"{ROOT}/{self._path}", installed_commands, mentions)
        except UnreadableError as error:
            line = self._location_at(snippet.start).line + error.line - 1
            self.collector.skip(SkipReason.UNREADABLE, Location(self._path, line), _not_checked(error))
            return
        for command in commands:
            self._check_command(command, snippet)

    def _check_command(self, command: Command, snippet: Snippet) -> None:
        words = [word.text for word in command.words]
        invocation = find_invocation(words, PathContext(self._path, command.folders, snippet.mounts), self._finder)
        if invocation is None or not is_meant_to_run(snippet.text, command.offset):
            return
        at = Location(self._path, self._line_of(snippet, command.offset))
        name = words[invocation.first - 1]
        if invocation.program is None:
            if words[invocation.first :]:
                message = f"{shown(name)} was not checked: which file it is, here, is not known"
                self.collector.skip(SkipReason.UNKNOWN_PROGRAM, at, message)
        elif invocation.program.path.endswith(".py"):
            is_installed_command = invocation.program.function and invocation.first == 1
            if not (is_installed_command and defines_function(snippet.text, name)):
                self._check_program(invocation.program, invocation, command, snippet, at)
        # A script that seems to call itself more likely runs another of that name, in a folder that was guessed wrong.
        elif _is_as_written(command, snippet) and invocation.program.path != self._path:
            self._check_shell_script(invocation.program.path, command.certain_words[invocation.first :], at)

    def _check_program(
        self, program: Program, invocation: Invocation, command: Command, snippet: Snippet, at: Location
    ) -> None:
        words = command.words[invocation.first :]
        certain_words = command.certain_words[invocation.first :]
        is_exact = _is_as_written(command, snippet) and not invocation.adds_words and None not in certain_words
        exact_words = [word or "" for word in certain_words] if is_exact else None
        checked = check_command(program, [word.text for word in words], exact_words, self._finder)
        caller = Caller(at, program.path, program)
        self.collector.add_check(checked, caller)
        if not is_exact and not checked.open_reason:
            message = f"only the names of the flags for {program.path} were checked"
            self.collector.skip(SkipReason.PARTLY_KNOWN, at, message)
        for index, word in enumerate(words):
            if (flag := flag_of(word.text)) and word.offsets[0] >= snippet.inherited_length:
                self.collector.add_flag((snippet, word.offsets[0]), flag, checked.verdicts.get(index), caller)

    def _check_shell_script(self, script: str, certain_words: Iterable[str | None], at: Location) -> None:
        words = [word for word in certain_words if word is not None]
        count = arguments_read(script, self._finder) if words else None
        if count is not None and len(words) > count:
            bad_line = BadLine(at, Location(script), script, LineFault.UNREAD, str(count), words[count])
            self.collector.lines.append(bad_line)

    def _locate_flag(self, position: tuple[Snippet, int], flag: str) -> tuple[Location, bool]:
        found = self._in_file(*position, flag)
        return (self._location_at(found), True) if found else (Location(self._path, self._line_of(*position)), False)

    def _in_file(self, snippet: Snippet, offset: int, token: str) -> int | None:
        """Return the offset in the file of a token of the snippet, or None if it is not written there verbatim.

        Quotes and indentation shift the offsets, so the nth occurrence in the snippet is matched with the nth in the
        file.
        """
        if snippet.text is self._text:
            return offset if self._text.startswith(token, offset) else None
        if (snippet, token) not in self._file_offsets:
            inside = occurrences(token, snippet.text)
            outside = occurrences(token, self._text[snippet.start : snippet.end])
            pairs = zip(inside, outside, strict=True) if len(inside) == len(outside) else ()
            self._file_offsets[snippet, token] = dict(pairs)
        found = self._file_offsets[snippet, token].get(offset)
        return None if found is None else snippet.start + found

    def _location_at(self, offset: int) -> Location:
        return locate(self._path, self._line_starts, offset)

    @cached_property
    def _line_starts(self) -> list[int]:
        return line_starts(self._text)

    def _line_of(self, snippet: Snippet, offset: int) -> int:
        token = _TOKEN.search(snippet.text, offset)
        found = self._in_file(snippet, token.start(), token[0]) if token else None
        if found is None:
            return self._location_at(snippet.start).line + snippet.text.count("\n", 0, offset)
        return self._location_at(found).line
