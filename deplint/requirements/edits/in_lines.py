"""Changing one requirement in a list that has one to a line: a requirements file, or the list in a setup.cfg."""

import configparser
import re

from deplint.errors import CannotEditError
from deplint.manifests.requirements_txt import name_on_line
from deplint.manifests.toml_spans import ValueSpan
from deplint.requirements.edits import entries
from deplint.requirements.edits.entries import Entry

# It goes on past a backslash at the end of a line, but not inside a comment.
_LOGICAL_LINE = re.compile(r"^[ \t]*+((?!#)(?:\\\r?\n|(?![ \t]+#)[^\r\n])++)", re.M)
_CFG_LIST = re.compile(
    r"^\[options\].*\n(?:(?!\[).*\n)*?(?P<key>install[-_]requires[ \t]*[=:])(?P<beside>[^\r\n]*)"
    r"(?P<below>(?:\r?\n(?:[ \t#;][^\r\n]*)?(?=[\r\n]|\Z))*)",
    re.M | re.I,
)


class RequirementsFile:
    def __init__(self, text: str) -> None:
        if "\0" in text:
            raise CannotEditError("the file is saved as UTF-16; save it as UTF-8")
        _refuse_lone_returns(text)
        self._text = text
        self._lines = _lines_in(text, 0, len(text))

    def contents(self) -> tuple[list[tuple[str, object]], object]:
        return [(name, self._text[span.start : span.end]) for name, span in self._lines], None

    def adding(self, name: str, marker: str) -> str:
        text, new = self._text, entries.with_marker(name, marker)
        if "--hash" in text or "--require-hashes" in text:
            raise CannotEditError("every entry of the file needs a version and a hash")
        named = [line for line in self._lines if line.name]
        # A comment on the first line heads the file, and not the first entry.
        if (before := entries.following(named, name)) and before == named[0].span:
            return text[: before.start] + new + entries.newline_of(text) + text[before.start :]
        if before:
            return entries.insert_before(text, before, new)
        if self._lines:
            return entries.insert_line_after(text, self._lines[-1].span, new)
        newline = entries.newline_of(text)
        return text + (newline if text and not text.endswith("\n") else "") + new + newline

    def removing(self, name: str) -> str:
        return entries.without_all(self._text, self._lines, name)


class SetupCfgList:
    def __init__(self, text: str) -> None:
        _refuse_lone_returns(text)
        self._text = text
        self._parser = configparser.ConfigParser(interpolation=None)
        try:
            self._parser.read_string(text)
        except configparser.Error:
            raise CannotEditError("setup.cfg cannot be read") from None
        found = _CFG_LIST.search(text)
        if not found or ";" in found["beside"]:
            raise CannotEditError("install_requires is not written with one requirement to a line")
        self._found = found
        self._lines = [line for line in _lines_in(text, *found.span("below")) if text[line.span.start] != ";"]

    def contents(self) -> tuple[list[tuple[str, object]], object]:
        document = {name: dict(section) for name, section in self._parser.items()}
        value = document["options"].pop(self._found["key"].rstrip(" \t=:").lower())
        return [(name_on_line(line) or "", line) for line in value.split("\n") if line], document

    def adding(self, name: str, marker: str) -> str:
        text, new = self._text, entries.with_marker(name, marker)
        if before := entries.following(self._lines, name):
            return entries.insert_before(text, before, new)
        if self._lines:
            return entries.insert_line_after(text, self._lines[-1].span, new)
        start, end = self._found.span("key")
        indent = re.search(r"^[ \t]+(?=\S)", text, re.M)
        return entries.insert_line_after(text, ValueSpan(start, start, end), (indent[0] if indent else "    ") + new)

    def removing(self, name: str) -> str:
        text = entries.without_all(self._text, self._lines, name)
        start, end = self._found.span("beside")
        return text[:start] + text[end:] if name_on_line(self._found["beside"]) == name else text


def _refuse_lone_returns(text: str) -> None:
    if re.search(r"\r(?!\n)", text):
        raise CannotEditError("its lines end in a lone carriage return; save it with LF or CRLF")


def _lines_in(text: str, start: int, end: int) -> list[Entry]:
    """Return an entry for each logical line. One that names no distribution has an empty name."""
    return [
        Entry(name_on_line(re.sub(r"\\\r?\n", "", line[1])) or "", ValueSpan(line.start(1), *line.span(1)))
        for line in _LOGICAL_LINE.finditer(text, start, end)
    ]
