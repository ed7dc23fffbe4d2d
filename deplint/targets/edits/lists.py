"""Putting an item among others that commas separate, or taking one out, and changing nothing else."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deplint.comments.markers import speaks_of_order
from deplint.errors import CannotEditError
from deplint.targets.edits.fragment import Span, indent_at, line_above, line_start, newline_of, starts_line

_UP_TO_COMMA = re.compile(r"(?:\s|#[^\r\n]*)*+,")
_REST_OF_LINE = re.compile(r"[ \t]*(?P<comma>,?)(?P<gap>[ \t]*)(?P<comment>#[^\r\n]*)?(?:\r\n|\n|\r)")
_ENTRY_COMMENTED_OUT = re.compile(r"""#\s*(?:[\w.]+\()?(["'])\S*\1\)?,?\s*(?:#.*)?$""")


def fill(text: str, brackets: Span, new: str, step: str) -> str:
    """Give an empty list its first item. `step` is the file's unit of indentation."""
    closing = brackets.end - 1
    if not starts_line(text, closing):
        return text[:closing] + new + text[closing:]
    start = line_start(text, closing)
    return f"{text[:start]}{indent_at(text, closing)}{step}{new},{newline_of(text, brackets.start)}{text[start:]}"


def insert_before(text: str, items: Sequence[Span], index: int, new: str) -> str:
    following = items[index].start
    newline = newline_of(text, following)
    if starts_line(text, following):
        start = start_with_comments(text, following)
        while start < line_start(text, following) and not text[line_above(text, start) : start].strip():
            start = line_above(text, start)  # the blank line that sets a comment off stays with it too
        return f"{text[:start]}{indent_at(text, following)}{new},{newline}{text[start:]}"
    return f"{text[:following]}{new},{_separator_at(text, items, index)}{text[following:]}"


def insert_after(text: str, items: Sequence[Span], index: int, new: str) -> str:
    start, end = items[index]
    rest = _REST_OF_LINE.match(text, end)
    if not starts_line(text, start) or (rest is None and index + 1 < len(items)):
        return f"{text[:end]},{_inline_separator(text, items)}{new}{text[end:]}"
    indent, newline = indent_at(text, start), newline_of(text, end)
    if rest is None:  # the bracket closes on the last item's line
        return f"{text[:end]},{newline}{indent}{new}{text[end:]}"
    if rest["comma"]:
        return f"{text[: rest.end()]}{indent}{new},{newline}{text[rest.end() :]}"
    if _UP_TO_COMMA.match(text, end):
        raise CannotEditError("its list puts commas at the start of lines")
    return f"{text[:end]},{rest[0]}{indent}{new}{newline}{text[rest.end() :]}"


class Insertion(NamedTuple):
    position: int  # how many items come before it
    follows: bool  # it belongs with the item before it, and not with the one after it
    items: list[str]


def insert_all(text: str, brackets: Span, items: Sequence[Span], insertions: Iterable[Insertion]) -> str:
    """Return the text with all the insertions made. No two of them may have the same position."""
    pieces, copied = [], 0
    for index, follows, new in sorted(insertions):
        insert, neighbour = (insert_after, index - 1) if follows else (insert_before, index)
        edited = insert(text, items, neighbour, f",{_separator_at(text, items, neighbour)}".join(new))
        end = items[index].start if index < len(items) else brackets.end
        pieces.append(edited[copied : end + len(edited) - len(text)])
        copied = end
    return "".join([*pieces, text[copied:]])


def _separator_at(text: str, items: Sequence[Span], index: int) -> str:
    """Return the whitespace that follows the comma of an item that is put beside this one."""
    start = items[index].start
    if not starts_line(text, start):
        is_hanging = len(items) > 1 and all(starts_line(text, item.start) for item in items[1:])
        if not is_hanging:
            return _inline_separator(text, items)
        start = items[1].start
    return newline_of(text, start) + indent_at(text, start)


def _inline_separator(text: str, items: Sequence[Span]) -> str:
    return "" if len(items) > 1 and text[items[0].end : items[1].start] == "," else " "


def start_with_comments(text: str, offset: int) -> int:
    """Return the start of an item's line, or of the comments above it that are about it."""
    start = line_start(text, offset)
    while start and starts_line(text, offset):
        above = line_above(text, start)
        line = text[above:start].strip()
        if not line.startswith("#") or _ENTRY_COMMENTED_OUT.match(line) or speaks_of_order(line):
            break
        start = above
    return start


def unfold(text: str, brackets: Span, item: Span, indent: str, step: str) -> str:
    """Put the only item of a one-line list on a line of its own. A comment after the list goes with it."""
    newline = newline_of(text, brackets.start)
    comment, after = "", text[brackets.end :]
    if (rest := _REST_OF_LINE.match(text, brackets.end)) and rest["comment"]:
        comment, after = rest["gap"] + rest["comment"], rest["comma"] + text[rest.end("comment") :]
    line = f"{indent}{step}{text[item.start : item.end]},{comment}"
    return f"{text[: brackets.start]}[{newline}{line}{newline}{indent}]{after}"


def remove_item(text: str, item: Span) -> str:
    """Return the text without the item. A comment on the item's line stays, alone on that line."""
    rest = _REST_OF_LINE.match(text, item.end)
    if rest and not rest["comma"] and _UP_TO_COMMA.match(text, item.end):
        raise CannotEditError("its list puts commas at the start of lines")
    if rest and starts_line(text, item.start):
        if rest["comment"]:
            return text[: item.start] + text[rest.start("comment") :]
        return text[: line_start(text, item.start)] + text[rest.end() :]
    before, after = text[: item.start], text[item.end :]
    if comma := re.match(r"[ \t]*,[ \t]*", after):
        after = after[comma.end() :]
        return (before.rstrip(" \t") if after[:1] in "\r\n" else before) + after
    trimmed = before.rstrip(" \t")
    return (trimmed.removesuffix(",") if trimmed.endswith(",") else before) + after
