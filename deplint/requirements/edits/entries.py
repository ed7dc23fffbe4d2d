"""Putting an entry into the text of a list, or taking one out, and leaving all else as it is written."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from deplint.manifests.toml_spans import ValueSpan

_REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(?:#[^\r\n]*)?(?:\r?\n|\Z)")
_COMMA = re.compile(r"(?:\s++|#[^\n]*+)*+,")


class Entry(NamedTuple):
    name: str  # of the distribution
    span: ValueSpan


def following(entries: Sequence[Entry], name: str) -> ValueSpan | None:
    """Return the entry in front of which the name belongs, or None if it goes last or the list is not sorted."""
    is_sorted = all(first.name <= second.name for first, second in pairwise(entries))
    return next((entry.span for entry in entries if is_sorted and entry.name > name), None)


def quote_of(text: str, entries: Sequence[Entry]) -> str:
    """Return the quotation mark that the entries use."""
    starts = (text[entry.span.value_start] for entry in entries)
    return next((start for start in starts if start in "\"'"), '"')


def with_marker(name: str, marker: str) -> str:
    return f"{name}; {marker}" if marker else name


def quoted(text: str, quote: str) -> str:
    """Return the text as a string literal. The single quotes of a marker give way to those around it."""
    return quote + (text.replace("'", '"') if quote == "'" else text) + quote


def within_brackets(
    text: str, brackets: ValueSpan, entries: Sequence[Entry], before: ValueSpan | None, entry: str
) -> str:
    """Return the text with the entry added to a list whose entries are separated by commas."""
    if before:
        return insert_before(text, before, entry + ",")
    return _append(text, entries[-1].span, entry) if entries else _fill(text, brackets, entry)


def newline_of(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _indent(text: str, offset: int) -> str | None:
    """Return the indent before `offset`, or None when something else comes first on the line."""
    before = text[_line_start(text, offset) : offset]
    return None if before.strip() else before


def insert_before(text: str, before: ValueSpan, entry: str) -> str:
    """Return the text with the entry in front of `before`, and above any comments on that."""
    indent = _indent(text, before.start)
    if indent is None:
        return f"{text[: before.start]}{entry} {text[before.start :]}"
    place = _line_start(text, before.start)
    while place and text[(above := _line_start(text, place - 1)) : place].lstrip().startswith("#"):
        place = above
    return text[:place] + indent + entry + newline_of(text) + text[place:]


def insert_line_after(text: str, last: ValueSpan, entry: str) -> str:
    end = text.find("\n", last.end) + 1
    line = (_indent(text, last.start) or "") + entry
    return text[:end] + line + newline_of(text) + text[end:] if end else text + newline_of(text) + line


def _append(text: str, last: ValueSpan, entry: str) -> str:
    rest = _REST_OF_LINE.match(text, last.end)
    indent = _indent(text, last.start)
    if indent is None:
        return f"{text[: last.end]}, {entry}{text[last.end :]}"
    if not rest:  # the closing bracket shares the line
        return f"{text[: last.end]},{newline_of(text)}{indent}{entry}{text[last.end :]}"
    if _COMMA.match(text, last.end):
        return insert_line_after(text, last, entry + ",")
    text = insert_line_after(text, last, entry)
    return f"{text[: last.end]},{text[last.end :]}"


def _fill(text: str, empty: ValueSpan, entry: str) -> str:
    """Return the text with the entry put into an empty list."""
    closer = empty.end - 1
    indent = _indent(text, closer)
    if indent is None:
        return text[: empty.value_start + 1] + entry + text[closer:]
    place = _line_start(text, closer)
    return f"{text[:place]}{indent}    {entry},{newline_of(text)}{text[place:]}"


def without_all(text: str, entries: Sequence[Entry], name: str) -> str:
    for entry in reversed(entries):
        text = without(text, entry.span) if entry.name == name else text
    return text


def without(text: str, span: ValueSpan) -> str:
    """Return the text without the entry at `span`, and without the comment on that entry's own line."""
    rest, comma = _REST_OF_LINE.match(text, span.end), _COMMA.match(text, span.end)
    if rest and _indent(text, span.start) is not None and not (comma and comma.end() > rest.end()):
        return text[: _line_start(text, span.start)] + text[rest.end() :]
    before = text[: span.start]
    if not comma:
        return (before if _indent(text, span.start) is not None else before.rstrip(" \t,")) + text[span.end :]
    after = text[span.end : comma.end() - 1] + text[comma.end() :]
    return before.rstrip(" \t") + after if rest else before + after.lstrip(" \t")
