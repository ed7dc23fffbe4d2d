"""Checking the commands of one shell script, workflow or Markdown page."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.flags.finder import ProgramFinder
from deplint.flags.in_scripts.embedded import Snippet, markdown_snippets, workflow_snippets
from deplint.flags.in_scripts.mentions import end_of_interest
from deplint.flags.in_scripts.shell import commands_of
from deplint.flags.parsers.objections import Objection
from deplint.flags.programs import agree, interface_for, program_of
from deplint.flags.records import BadFlag, Commands, Options
from deplint.flags.words import ROOT, flag_of, line_starts, locate, occurrences
from deplint.tasks.files import Files
from deplint.tree.paths import ancestors, basename, parent

_WELL_QUOTED = re.compile(r"""(?:[^'"`\\#]++|(?<!\S)#[^\n]*+|#|\\.|'[^']*+'|"(?:[^"\\]++|\\.)*+"|`[^`]*+`)*+""", re.S)
_SHEBANG = re.compile(rb"#![^\n]*\b(?:ba|da|k|z)?sh\b")
_MARKDOWN = (".md", ".markdown")
_TOKEN = re.compile(r"[\w-]+")


def commands_in_script(files: Files, path: str, options: Options) -> Commands:
    is_bare = "." not in basename(path)
    try:
        data = files.read(path)
        if is_bare and not _SHEBANG.match(data):
            return Commands()
        if b"\0" in data:
            raise UnreadableError("it is not text")
        text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
        snippets = list(_snippets(path, text))
    except UnreadableError as error:
        return Commands() if is_bare else Commands(unknowns=[_not_understood(path, error.line, error)])
    finder = ProgramFinder(files, options)
    script = _Script(path, text, finder)
    is_page = path.endswith(_MARKDOWN)
    for snippet in snippets:
        end = end_of_interest(snippet.text, finder)
        # Quotes that do not pair up get the whole script read, to name it if it is broken. A page may hold any text.
        if (end or not is_page) and not _WELL_QUOTED.fullmatch(snippet.text):
            end = len(snippet.text)
        if end:
            script.check(snippet, end)
    return Commands(sorted(script.bad_flags()), unknowns=script.unknowns)


def _snippets(path: str, text: str) -> Iterable[Snippet]:
    if path.endswith((".yml", ".yaml")):
        return workflow_snippets(text)
    return markdown_snippets(text) if path.endswith(_MARKDOWN) else [Snippet(text, 0, len(text))]


def _not_understood(path: str, line: int, error: UnreadableError) -> Location:
    return Location(path, line, message=f"the commands here were not checked: {error.cause}")


class _Script:
    def __init__(self, path: str, text: str, finder: ProgramFinder) -> None:
        self._path = path
        self._text = text
        self._finder = finder
        self._places: dict[tuple[Snippet, str], dict[int, int]] = {}
        self.unknowns: list[Location] = []
        # A flag in a variable may reach several programs, each on a branch of its own: all of them must object.
        self._ballots: dict[tuple[Snippet, int, str], list[tuple[Objection | None, str, int]]] = {}

    def check(self, snippet: Snippet, end: int) -> None:
        # Nothing says where a script or a page's command is run from.
        above = [f"{ROOT}/{folder}".rstrip("/") for folder in ancestors(parent(self._path))]
        try:
            folders: Sequence[str] = [snippet.folder] if snippet.folder else above
            commands = commands_of(snippet.text, folders, f"{ROOT}/{self._path}", end)
        except UnreadableError as error:
            line = self._location_at(snippet.start).line + error.line - 1
            self.unknowns.append(_not_understood(self._path, line, error))
            return
        for words, folders, offset in commands:
            texts = [word.text for word in words]
            if not (found := program_of(texts, folders, self._path, self._finder)):
                continue
            program, first = found
            interface = interface_for(program, texts[first:], self._finder)
            if interface.doubt:
                note = f"the flags of {program.path} were not checked: {interface.doubt}"
                self.unknowns.append(Location(self._path, self._line_of(snippet, offset), message=note))
            objections = interface.judge(texts[first:])
            for index, word in enumerate(words[first:]):
                if flag := flag_of(word.text):
                    vote = objections.get(index), program.path, offset
                    self._ballots.setdefault((snippet, word.offsets[0], flag), []).append(vote)

    def bad_flags(self) -> Iterator[BadFlag]:
        for (snippet, offset, flag), votes in self._ballots.items():
            objection, program, command = votes[0]
            if objection and agree(objection, (vote[0] for vote in votes)):
                line = self._line_of(snippet, command)
                found = self._in_file(snippet, offset, flag)
                at = self._location_at(found) if found else Location(self._path, line)
                yield BadFlag(
                    at, objection.parser.at, flag, objection.kind, objection.candidates, program, line, bool(found)
                )

    def _in_file(self, snippet: Snippet, offset: int, token: str) -> int | None:
        """The offset in the file of a token of the snippet, by counting those like it."""
        if snippet.text is self._text:
            return offset if self._text.startswith(token, offset) else None
        if (snippet, token) not in self._places:
            inside = occurrences(token, snippet.text)
            outside = occurrences(token, self._text[snippet.start : snippet.end])
            self._places[snippet, token] = (
                dict(zip(inside, outside, strict=True)) if len(inside) == len(outside) else {}
            )
        found = self._places[snippet, token].get(offset)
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
