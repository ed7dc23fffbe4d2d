"""Positions in Starlark text, and the syntax of one call or list."""

import ast
import re
import warnings
from collections.abc import Iterable
from typing import NamedTuple

from deplint.errors import CannotEditError

_STRING = r"""\"\"\"(?:\\.|[^\\])*?\"\"\"|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_TOKEN = re.compile(rf"#[^\r\n]*|{_STRING}|(?P<open>[(\[{{])|(?P<close>[)\]}}])", re.S)
_LINE_END = re.compile(r"\r\n|\n|\r")
_CLOSING_PARENTHESIS = re.compile(r"\s*\)")


class Span(NamedTuple):
    start: int
    end: int


def offset_of(text: str, line: int, column: int) -> int:
    lines = _LINE_END.split(text, line - 1) if line > 1 and "\r" in text else text.split("\n", line - 1)
    if len(lines) < line:
        raise CannotEditError("the file is shorter than when it was read")
    return len(text) - len(lines[-1]) + column - 1


def line_start(text: str, offset: int) -> int:
    start = text.rfind("\n", 0, offset) + 1
    return max(start, text.rfind("\r", start, offset) + 1)


def line_above(text: str, start: int) -> int:
    """Return the start of the line before the one that starts at `start`."""
    return line_start(text, start - (2 if text.endswith("\r\n", 0, start) else 1))


def newline_of(text: str, offset: int = 0) -> str:
    found = _LINE_END.search(text, offset) or _LINE_END.search(text)
    return found[0] if found else "\n"


def starts_line(text: str, offset: int) -> bool:
    return not text[line_start(text, offset) : offset].strip()


def indent_at(text: str, offset: int) -> str:
    line = text[line_start(text, offset) : offset]
    return line[: len(line) - len(line.lstrip())]


def holders(text: str, offsets: Iterable[int]) -> dict[int, int]:
    """Return, for each offset that is in a list or dict, the offset at which the innermost one starts."""
    found, position = {}, 0
    opened: list[int] = []
    for offset in sorted(offsets):
        for token in _TOKEN.finditer(text, position, offset):
            if token.lastgroup == "open":
                opened.append(token.start())
            elif token.lastgroup == "close":
                del opened[-1:]
        if starts := [start for start in opened if text[start] != "("]:
            found[offset] = starts[-1]
        position = offset
    return found


class Fragment:
    """The call, list or dict that starts at an offset, parsed alone: parsing a long file for each edit is slow."""

    def __init__(self, text: str, start: int) -> None:
        self.text = text
        depth, end = 0, len(text)
        for token in _TOKEN.finditer(text, start):
            depth += (token.lastgroup == "open") - (token.lastgroup == "close")
            if depth == 0 and token.lastgroup == "close":
                end = token.end()
                break
        try:
            with warnings.catch_warnings(action="ignore"):
                self.node = ast.parse(text[start:end].encode(errors="replace").decode(), mode="eval").body
        except (SyntaxError, ValueError, RecursionError):
            raise CannotEditError("its call is not written in a way that can be edited") from None
        self._line_starts = [start, *(found.end() for found in _LINE_END.finditer(text, start, end))]

    def span(self, node: ast.expr | ast.keyword) -> Span:
        assert node.end_lineno is not None and node.end_col_offset is not None
        return Span(self._offset(node.lineno, node.col_offset), self._offset(node.end_lineno, node.end_col_offset))

    def item_span(self, node: ast.expr) -> Span:
        """Return the span of an item of a list or dict, with any parentheses around it."""
        start, end = self.span(node)
        while (closing := _CLOSING_PARENTHESIS.match(self.text, end)) and self.text[:start].rstrip().endswith("("):
            start, end = self.text.rindex("(", 0, start), closing.end()
        return Span(start, end)

    def source(self, node: ast.expr) -> str:
        return self.text[slice(*self.span(node))]

    def _offset(self, line: int, byte_column: int) -> int:
        start = self._line_starts[line - 1]
        encoded = self.text[start : start + byte_column].encode(errors="replace")
        return start + len(encoded[:byte_column].decode(errors="replace"))
