"""Putting back the list entries that an export tool turned into comments.

The maintainers' own build has them, and a change made here would be lost with the next export. Each comes back as a
call of an unknown function: it satisfies imports, wherever the list ends up, and is never judged or edited.
"""

import ast
import contextlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from deplint.comments.markers import EXPORT_WORDS, exported_labels, exported_packages
from deplint.errors import UnreadableError
from deplint.python.text import mask
from deplint.starlark.values import Opaque, Source, Value

_FUNCTION = "<exported>"


def is_exported(value: Value) -> bool:
    return type(value) is Opaque and value.name == _FUNCTION


def with_exported_entries(source: Source) -> Source:
    """Add the entries to the source's syntax tree, in place, and return the source."""
    waiting = _labels_by_line(source.text)
    lines = sorted(waiting)
    holders = [node for node in ast.walk(source.tree) if isinstance(node, ast.List | ast.Call)] if waiting else []
    for holder in reversed(holders):  # the innermost first
        entries = _take_entries(holder, lines, waiting)
        if isinstance(holder, ast.List):
            holder.elts += entries
    _add_packages(source)
    return source


def _add_packages(source: Source) -> None:
    """Add the entries whose comments read like prose, and so count only in a list of deps."""
    waiting = _by_line(source.text, exported_packages(source.text))
    lines = sorted(waiting)
    keywords = (node for node in ast.walk(source.tree) if isinstance(node, ast.keyword)) if waiting else ()
    values = [keyword.value for keyword in keywords if (keyword.arg or "").endswith("deps")]
    holders = [node for value in values for node in ast.walk(value) if isinstance(node, ast.List)]
    for holder in reversed(holders):
        holder.elts += _take_entries(holder, lines, waiting)


def _take_entries(holder: ast.expr, lines: list[int], waiting: dict[int, list[str]]) -> list[ast.expr]:
    """Return the entries for the labels that are within the holder, and remove those from `waiting`."""
    inside = lines[bisect_left(lines, holder.lineno) : bisect_right(lines, (holder.end_lineno or 0) - 1)]
    return [_entry(label, line) for line in inside for label in waiting.pop(line, ())]


def _labels_by_line(text: str) -> dict[int, list[str]]:
    if EXPORT_WORDS.search(text):
        with contextlib.suppress(UnreadableError):  # a string that Starlark closes and Python's f-strings would not
            return _by_line(text, exported_labels(mask(text).comments))
    return {}


def _by_line(text: str, labels: Iterable[tuple[int, str]]) -> dict[int, list[str]]:
    found: dict[int, list[str]] = {}
    line, counted = 1, 0
    for offset, label in labels:
        line, counted = line + text.count("\n", counted, offset), offset
        found.setdefault(line, []).append(label)
    return found


def _entry(label: str, line: int) -> ast.expr:
    call = ast.Call(ast.Name(_FUNCTION), [ast.Constant(label)], [], lineno=line, col_offset=0)
    return ast.fix_missing_locations(call)
