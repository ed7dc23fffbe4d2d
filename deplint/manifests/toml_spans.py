"""Where each key and value lies in a valid TOML text, which neither tomli nor tomlkit records."""

import re
from typing import NamedTuple

import tomli

Key = tuple[str | int, ...]

_STRING = r'''"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}|\'\'\'(?:[^']|'(?!''))*+'{3,5}|"(?:[^"\\]|\\.)*+"|'[^']*+\''''
_BLANK = re.compile(r"(?:\s++|#[^\n]*+)*+")
_KEY_PART = re.compile(rf"[ \t]*({_STRING}|[^\s.=\]]+)[ \t]*(\.?)", re.S)
_SCALAR = re.compile(rf"{_STRING}|[^,\]}}#\r\n]*[^,\]}}#\s]", re.S)


class ValueSpan(NamedTuple):
    """The offsets of a value. `start` is that of its key, if any. The value of a table with a header is that header."""

    start: int
    value_start: int
    end: int


def spans_of(text: str) -> dict[Key, ValueSpan]:
    """Return the span of each value, by the keys and indexes that lead to it. The text must be valid TOML."""
    return _Scanner(text).scan()


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._position = 0
        self._spans: dict[Key, ValueSpan] = {}
        self._last_index: dict[Key, int] = {}  # of each array of tables

    def scan(self) -> dict[Key, ValueSpan]:
        table: Key = ()
        while character := self._next():
            if character == "[":
                table = self._header()
            else:
                self._pair(table)
        return self._spans

    def _next(self) -> str:
        """Skip blanks and comments, and return the next character without consuming it."""
        self._take(_BLANK)
        return self._text[self._position : self._position + 1]

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = pattern.match(self._text, self._position)
        assert found, "the text was parsed before"
        self._position = found.end()
        return found

    def _key(self) -> list[str]:
        parts = []
        while True:
            part, dot = self._take(_KEY_PART).groups()
            parts.append(tomli.loads(f"key = {part}")["key"] if part[0] in "\"'" else part)
            if not dot:
                return parts

    def _header(self) -> Key:
        start = self._position
        brackets = 2 if self._text.startswith("[[", start) else 1
        self._position += brackets
        *outer, last = self._key()
        self._position += brackets
        key: Key = ()
        for part in outer:
            key += (part,)
            key += (self._last_index[key],) if key in self._last_index else ()
        key += (last,)
        if brackets == 2:
            self._last_index[key] = self._last_index.get(key, -1) + 1
            key += (self._last_index[key],)
        self._spans[key] = ValueSpan(start, start, self._position)
        return key

    def _pair(self, table: Key) -> None:
        start = self._position
        key = (*table, *self._key())
        self._position += len("=")
        self._value(key, start)

    def _value(self, key: Key, start: int) -> None:
        opener = self._next()
        value_start = self._position
        if opener in "[{":
            self._position += 1
            index = 0
            while (character := self._next()) not in "]}":
                if character == ",":
                    self._position += 1
                elif opener == "{":
                    self._pair(key)
                else:
                    self._value((*key, index), self._position)
                    index += 1
            self._position += 1
        else:
            self._take(_SCALAR)
        self._spans[key] = ValueSpan(start, value_start, self._position)
