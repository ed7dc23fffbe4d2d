"""Putting back the list entries that an export tool turned into comments.

The maintainers' own build has them, and a change made here would be lost with the next export. Each comes back as a
call of an unknown function: it satisfies imports, wherever the list ends up, and is never judged or edited.
"""

import ast
import contextlib
from bisect import bisect_left, bisect_right

from deplint.comments.markers import EXPORT_WORDS, exported_labels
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
        inside = lines[bisect_left(lines, holder.lineno) : bisect_right(lines, (holder.end_lineno or 0) - 1)]
        entries = [_entry(label, line) for line in inside for label in waiting.pop(line, ())]
        if isinstance(holder, ast.List):
            holder.elts += entries
    return source


def _labels_by_line(text: str) -> dict[int, list[str]]:
    found: dict[int, list[str]] = {}
    if EXPORT_WORDS.search(text):
        line, counted = 1, 0
        with contextlib.suppress(UnreadableError):  # a string that Starlark closes and Python's f-strings would not
            for offset, label in exported_labels(mask(text).comments):
                line, counted = line + text.count("\n", counted, offset), offset
                found.setdefault(line, []).append(label)
    return found


def _entry(label: str, line: int) -> ast.expr:
    call = ast.Call(ast.Name(_FUNCTION), [ast.Constant(label)], [], lineno=line, col_offset=0)
    return ast.fix_missing_locations(call)
