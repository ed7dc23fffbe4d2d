"""Checking the commands of one file that holds shell."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.flags.absence import may_run_elsewhere
from deplint.flags.collector import Caller, ResultCollector
from deplint.flags.finder import PathContext, ProgramFinder
from deplint.flags.in_scripts.arity import arguments_read
from deplint.flags.in_scripts.containers import compose_snippets, dockerfile_snippets
from deplint.flags.in_scripts.intent import defines_function, has_placeholder, is_meant_to_run
from deplint.flags.in_scripts.launch_text import launch_texts
from deplint.flags.in_scripts.makefiles import makefile_snippets
from deplint.flags.in_scripts.markdown import markdown_snippets
from deplint.flags.in_scripts.mentions import mentions_in
from deplint.flags.in_scripts.shell import Command, Field, commands_of
from deplint.flags.in_scripts.snippets import Snippet
from deplint.flags.in_scripts.workflows import workflow_snippets
from deplint.flags.launchers import Invocation, find_invocation
from deplint.flags.programs import check_command
from deplint.flags.records import BadLine, Commands, FlagSettings, LineFault, SkipReason
from deplint.flags.script_kinds import ScriptKind, kind_of_script
from deplint.flags.words import HOLE, ROOT, flag_of, key_of, line_starts, locate, occurrences, shown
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


def _why_unknown(name: str, invocation: Invocation) -> str:
    if invocation.unknown_tool.strip(HOLE):
        return f"{shown(name)} was not checked: it is not known how {shown(invocation.unknown_tool)} runs it"
    if invocation.unknown_tool:
        return f"{shown(name)} was not checked: the launcher is in a variable"
    if not name.strip(HOLE):
        return "this command was not checked: its program is in a variable"
    return f"{shown(name)} was not checked: which file it is, here, is not known"


def _is_as_written(command: Command, snippet: Snippet) -> bool:
    """Return whether the command runs exactly as it is written, with nothing left out or to be filled in."""
    return snippet.is_whole and not has_placeholder(snippet.text, command.offset)


class _Script:
    def __init__(self, path: str, text: str, finder: ProgramFinder) -> None:
        self._path = path
        self._kind = kind_of_script(path)
        self._text = text
        self._finder = finder
        self._file_offsets: dict[tuple[Snippet, str], dict[int, int]] = {}
        self.collector: ResultCollector[tuple[Snippet, int]] = ResultCollector(self._locate_flag)

    def check(self, snippet: Snippet, mentions: list[int] | None) -> None:
        """Check the snippet's commands at the offsets `mentions`, or all of them if that is None."""
        folders = self._start_folders(snippet)
        try:
            installed_commands = self._finder.commands(self._path)
            commands = commands_of(snippet.text, folders, f"{ROOT}/{self._path}", installed_commands, mentions)
        except UnreadableError as error:
            line = self._location_at(snippet.start).line + error.line - 1
            self.collector.skip(SkipReason.UNREADABLE, Location(self._path, line), _not_checked(error))
            self._count_unfollowed(snippet, set(), is_listed=False)
            return
        followed: set[int] = set()  # the offsets of the words that lead to a program
        for command in commands:
            followed.update(offset for word in self._check_command(command, snippet) for offset in word.offsets)
        self._count_unfollowed(snippet, followed, is_listed=True)

    def _start_folders(self, snippet: Snippet) -> list[str]:
        # Nothing says where a script or a page's command is run from.
        above = [f"{ROOT}/{folder}".rstrip("/") for folder in ancestors(parent(self._path))]
        return [snippet.folder] if snippet.folder else above

    def _check_command(self, command: Command, snippet: Snippet) -> Sequence[Field]:
        """Check one command, and return its words up to the program, or none if it is not followed."""
        words = [word.text for word in command.words]
        is_unmoved = not snippet.folder and command.folders == self._start_folders(snippet)
        is_guessed = is_unmoved and self._kind is not ScriptKind.MARKDOWN and not self._may_run_elsewhere
        path_context = PathContext(self._path, command.folders, snippet.mounts, is_guessed)
        invocation = find_invocation(words, path_context, self._finder)
        if invocation is None or not is_meant_to_run(snippet.text, command.offset):
            return ()
        at = Location(self._path, self._line_of(snippet, command.offset))
        name = words[invocation.first - 1]
        if invocation.first == 1 and "/" not in name and defines_function(snippet.text, name):
            return ()
        is_missing = self._is_missing(invocation, command, snippet, at)
        if name.endswith(".sh"):
            if len(invocation.programs) == 1 and not invocation.unresolved and _is_as_written(command, snippet):
                self._check_shell_script(invocation.programs[0].path, command.certain_words[invocation.first :], at)
        elif invocation.programs:
            self._check_programs(invocation, command, snippet, at)
        elif is_missing or invocation.may_be_own:
            self.collector.count_launch(at, name, is_judged=is_missing)
            if not is_missing:
                self.collector.skip(SkipReason.UNKNOWN_PROGRAM, at, _why_unknown(name, invocation))
        return command.words[: invocation.first]

    def _is_missing(self, invocation: Invocation, command: Command, snippet: Snippet, at: Location) -> bool:
        """Record the command if its program is not where it says, and return whether that is surely missing."""
        if not invocation.unresolved or command.is_handed_on:
            return False
        name, path_context = invocation.unresolved
        # A page may well mean a script that its reader writes.
        is_example = self._kind is ScriptKind.MARKDOWN and not name.is_module and "/" not in name.text.lstrip("./")
        may_be_missing = not invocation.programs and not is_example and snippet.inherited_length == 0
        return self.collector.add_unresolved(at, name, path_context, self._finder, may_be_missing=may_be_missing)

    def _check_programs(self, invocation: Invocation, command: Command, snippet: Snippet, at: Location) -> None:
        """Check the arguments against each file that the program may be. Only what all of them refuse is reported."""
        words = command.words[invocation.first :]
        texts = [word.text for word in words]
        certain_words = command.certain_words[invocation.first :]
        is_exact = _is_as_written(command, snippet) and not invocation.adds_words and None not in certain_words
        exact_words = [word or "" for word in certain_words] if is_exact else None
        checks = {program: check_command(program, texts, exact_words, self._finder) for program in invocation.programs}
        is_refused = all(checked.failure for checked in checks.values())
        for program, checked in checks.items():
            caller = Caller(at, program.path, program)
            self.collector.add_check(checked if is_refused else checked._replace(failure=None), caller)
            for index, word in enumerate(words):
                flag = flag_of(word.text) or key_of(word.text)
                if flag and word.offsets[0] >= snippet.inherited_length:
                    self.collector.add_flag((snippet, word.offsets[0]), flag, checked.verdicts.get(index), caller)
        path = invocation.programs[0].path
        is_closed = not any(checked.open_reason for checked in checks.values())
        has_flags = any(map(flag_of, texts)) or all(checked.reads_keys for checked in checks.values())
        if is_closed and not is_exact and words:
            checked_part = "only the names of the flags" if has_flags else "none of the arguments"
            self.collector.skip(SkipReason.PARTLY_KNOWN, at, f"{checked_part} for {path} were checked")
        self.collector.count_launch(at, path, is_judged=is_closed and (is_exact or has_flags or not words))

    def _count_unfollowed(self, snippet: Snippet, followed: set[int], *, is_listed: bool) -> None:
        """Count each text that starts a program of the repository, and is at none of the `followed` offsets."""
        path_context = PathContext(self._path, self._start_folders(snippet), snippet.mounts)
        for offset, words in launch_texts(snippet.text):
            invocation = None if offset in followed else find_invocation(words, path_context, self._finder)
            if invocation is None or not invocation.may_be_own:
                continue
            name = words[invocation.first - 1]
            if invocation.programs or name.endswith(".py") or words[invocation.first - 2] == "-m":
                at = Location(self._path, self._line_of(snippet, offset))
                self.collector.count_launch(at, name, is_judged=False)
                if is_listed:
                    message = f"{shown(name)} was not checked: it is not known whether, or how, this text is run"
                    self.collector.skip(SkipReason.NOT_FOLLOWED, at, message)

    @cached_property
    def _may_run_elsewhere(self) -> bool:
        return may_run_elsewhere(self._text)

    def _check_shell_script(self, script: str, certain_words: Iterable[str | None], at: Location) -> None:
        words = [word for word in certain_words if word is not None]
        # A script that seems to call itself more likely runs another of that name, in a folder that was guessed wrong.
        count = arguments_read(script, self._finder) if words and script != self._path else None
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
