"""A file's text as an editor counts it: lines from 0, and columns in the units that the client chose."""

import difflib
import io
import re
import tokenize
from contextlib import suppress
from functools import cached_property

from lsprotocol import types
from pygls.workspace import PositionCodec

from deplint.errors import CannotEditError
from deplint.findings import Location

BYTE_ORDER_MARK = "\ufeff"
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_IMPORT = r"(?:lazy[ \t]+)?(?:import|from)[ \t.](?:\\\r?\n|\((?:#[^\r\n]*+|[^()#])*+\)|[^\r\n#;])*+"
_STRING = r""""[^"\r\n]*+"|'[^'\r\n]*+'"""
_CALLED_NAME = r"[\w.]++(?=\()"
_WORD = r"""[^\s"',;()\[\]]++"""
# A finding has only a start. It is about the first of these that is written there.
_SUBJECT = re.compile("|".join((_IMPORT, _STRING, _CALLED_NAME, _WORD)))
_AT_MARGIN = re.compile("|".join((_IMPORT, _CALLED_NAME, r"[^\r\n]*+")))


def encoded(path: str, text: str) -> bytes:
    """Return the bytes that saving the text would write."""
    data = text.encode(errors="replace")
    return data if text.isascii() else text.removeprefix(BYTE_ORDER_MARK).encode(_encoding(path, data), "replace")


def decoded(path: str, data: bytes) -> str:
    """Return the text that opening the file would show."""
    return data.decode(_encoding(path, data), "surrogateescape").removeprefix(BYTE_ORDER_MARK)


def _encoding(path: str, data: bytes) -> str:
    with suppress(SyntaxError, LookupError, UnicodeError):  # a wrong coding line is a finding
        if path.endswith(".py"):
            name = tokenize.detect_encoding(io.BytesIO(data).readline)[0]
            return name if "#".encode(name) == b"#" else "utf-8"
    return "utf-8"


def _lines_of(text: str) -> list[str]:
    """Return the lines with their ends. `str.splitlines` would also break at form feeds and similar characters."""
    return io.StringIO(text, newline="").readlines()


class Text:
    def __init__(self, source: str, codec: PositionCodec) -> None:
        self.source = source
        self._codec = codec
        self._mark = BYTE_ORDER_MARK * source.startswith(BYTE_ORDER_MARK)  # a client may count it; findings do not

    @cached_property
    def _lines(self) -> list[str]:
        return _lines_of(self.source)

    def line(self, number: int) -> str:
        """Return a line without its end. The first is number 1."""
        return self._line(number - 1).rstrip("\r\n").removeprefix(BYTE_ORDER_MARK)

    def location(self, path: str, position: types.Position) -> Location:
        line = self._line(position.line)
        on_its_line = types.Position(0, position.character)
        column = self._codec.position_from_client_units([line], on_its_line).character
        return Location(path, position.line + 1, max(1, column + 1 - self._mark_width(position.line)))

    def range_at(self, at: Location) -> types.Range:
        """Return the range of the statement, string or word that starts at that place."""
        row = max(0, min(at.line, len(self._lines)) - 1)
        line = self._line(row)
        column = min(at.column - 1 + self._mark_width(row), len(line.rstrip("\r\n")))
        start = sum(map(len, self._lines[:row])) + column
        found = (_SUBJECT if at.column > 1 else _AT_MARGIN).match(self.source, start)
        *above, last = _lines_of(line[:column] + (found[0].rstrip() if found else "")) or [""]
        return types.Range(self._position(row, line[:column]), self._position(row + len(above), last))

    def edits_to(self, source: str) -> list[types.TextEdit]:
        """Return edits of only the lines that differ, so that the cursor and marks stay. Raises CannotEditError."""
        old, new = self._lines, _lines_of(self._mark + source)
        edits = []
        for kind, start, end, new_start, new_end in difflib.SequenceMatcher(None, old, new).get_opcodes():
            if kind != "equal":
                text = "".join(new[new_start:new_end])
                if _STRAY_BYTE.search(text):
                    raise CannotEditError("a line to edit is not valid UTF-8")
                edits.append(types.TextEdit(types.Range(self._start_of(start), self._start_of(end)), text))
        return edits

    def _start_of(self, row: int) -> types.Position:
        above = self._line(row - 1)
        is_past_the_end = row > 0 and not above.endswith(("\r", "\n"))
        return self._position(row - 1, above) if is_past_the_end else types.Position(row, 0)

    def _line(self, row: int) -> str:
        return self._lines[row] if 0 <= row < len(self._lines) else ""

    def _mark_width(self, row: int) -> int:
        return 0 if row else len(self._mark)

    def _position(self, row: int, before: str) -> types.Position:
        return types.Position(row, len(before) if before.isascii() else self._codec.client_num_units(before))
