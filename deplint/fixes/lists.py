"""Editing a list in Starlark text, changing nothing but the entry."""

import ast
import re
import warnings
from collections.abc import Sequence
from typing import NamedTuple

from deplint.errors import CannotEditError

_STRING = r"""\"\"\"(?:\\.|[^\\])*?\"\"\"|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_TOKEN = re.compile(rf"#[^\n]*|{_STRING}|[()\[\]{{}}]", re.S)
_LINE_END = re.compile(r"\r\n|\n|\r")
_UP_TO_COMMA = re.compile(r"(?:\s|\)|#[^\n]*)*+,")
_REST_OF_LINE = re.compile(r"[ \t]*(,?)[ \t]*(#[^\r\n]*)?(\r\n|\n|\r)")


class Span(NamedTuple):
    start: int
    end: int


def offset_of(text: str, line: int, column: int) -> int:
    lines = _LINE_END.split(text, line - 1) if line > 1 and "\r" in text else text.split("\n", line - 1)
    if len(lines) < line:
        raise CannotEditError("the file is shorter than when it was read")
    return len(text) - len(lines[-1]) + column - 1


def line_start(text: str, offset: int) -> int:
    return max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)) + 1


def newline_of(text: str, offset: int = 0) -> str:
    found = _LINE_END.search(text, offset) or _LINE_END.search(text)
    return found[0] if found else "\n"


def starts_line(text: str, offset: int) -> bool:
    return not text[line_start(text, offset) : offset].strip()


def indent_at(text: str, offset: int) -> str:
    line = text[line_start(text, offset) : offset]
    return line[: len(line) - len(line.lstrip())]


class Fragment:
    """The call or list that starts at an offset, parsed alone: parsing a long file once for each edit is slow."""

    def __init__(self, text: str, start: int) -> None:
        self.text = text
        depth, end = 0, len(text)
        for token in _TOKEN.finditer(text, start):
            depth += (token[0] in "([{") - (token[0] in ")]}")
            if depth == 0 and token[0] in ")]}":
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

    def source(self, node: ast.expr) -> str:
        return self.text[slice(*self.span(node))]

    def _offset(self, line: int, byte_column: int) -> int:
        start = self._line_starts[line - 1]
        encoded = self.text[start : start + byte_column].encode(errors="replace")
        return start + len(encoded[:byte_column].decode(errors="replace"))


def insert_item(text: str, brackets: Span, items: Sequence[Span], index: int, new: str, step: str = "    ") -> str:
    """Put `new` before the item at `index`, or last. `step` is the file's unit of indentation."""
    newline = newline_of(text, brackets.start)
    closing = brackets.end - 1
    if not items:
        if starts_line(text, closing):
            start = line_start(text, closing)
            return f"{text[:start]}{indent_at(text, closing)}{step}{new},{newline}{text[start:]}"
        return text[:closing] + new + text[closing:]
    if index < len(items):
        following = items[index].start
        if not starts_line(text, following):
            is_stacked = len(items) > 1 and all(starts_line(text, item.start) for item in items[1:])
            gap = newline + indent_at(text, items[1].start) if is_stacked else " "
            return f"{text[:following]}{new},{gap}{text[following:]}"
        start = _above_comments(text, line_start(text, following), items[index - 1].end if index else None)
        return f"{text[:start]}{indent_at(text, following)}{new},{newline}{text[start:]}"
    last = items[-1]
    rest = _REST_OF_LINE.match(text, last.end)
    if not starts_line(text, last.start):
        return f"{text[: last.end]}, {new}{text[last.end :]}"
    indent = indent_at(text, last.start)
    if rest is None:  # the bracket closes on the last item's line
        return f"{text[: last.end]},{newline}{indent}{new}{text[last.end :]}"
    has_comma = bool(rest[1])
    if not has_comma and _UP_TO_COMMA.match(text, last.end, closing):
        raise CannotEditError("its list puts commas at the start of lines")
    tail = f"{indent}{new}{',' if has_comma else ''}{newline}"
    return f"{text[: last.end]}{'' if has_comma else ','}{text[last.end : rest.end()]}{tail}{text[rest.end() :]}"


def _above_comments(text: str, start: int, previous_end: int | None) -> int:
    """A comment above an item belongs to it, unless it is an instruction for the whole list."""
    while start > (previous_end or 0):
        above = line_start(text, start - (2 if text.endswith("\r\n", 0, start) else 1))
        line = text[above:start].strip()
        if not line.startswith("#") or (previous_end is None and re.search("sort|buildifier", line, re.I)):
            break
        start = above
    return start


def remove_item(text: str, item: Span) -> str:
    """A comment on the item's line stays, alone on that line."""
    rest = _REST_OF_LINE.match(text, item.end)
    if rest and starts_line(text, item.start):
        if rest[2]:
            return text[: item.start] + text[rest.start(2) :]
        return text[: line_start(text, item.start)] + text[rest.end() :]
    before, after = text[: item.start], text[item.end :]
    if comma := re.match(r"[ \t]*,[ \t]*", after):
        after = after[comma.end() :]
        return (before.rstrip(" \t") if after[:1] in "\r\n" else before) + after
    trimmed = before.rstrip(" \t")
    return (trimmed.removesuffix(",") if trimmed.endswith(",") else before) + after
