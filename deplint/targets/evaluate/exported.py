"""Putting back the list entries that an export tool turned into comments.

The maintainers' own build has them, and a change made here would be lost with the next export. Each comes back as a
call of an unknown function: it satisfies imports, wherever the list ends up, and is never judged or edited.
"""

import ast
import contextlib
import re
from bisect import bisect_left, bisect_right

from deplint.errors import UnreadableError
from deplint.markers import EXPORT_WORDS, exported_labels
from deplint.python.text import mask
from deplint.starlark.values import Opaque, Source, Value

_FUNCTION = "<exported>"
_TWO_WORDS = re.compile(r"#\s*([\w./:+-]+) ([\w-]+) dep\d*,\s*(?=#|$)")


def is_exported(value: Value) -> bool:
    return type(value) is Opaque and value.name == _FUNCTION


def with_exported_entries(source: Source) -> Source:
    """The same source, whose syntax tree has been changed."""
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
            comments = ((place, _as_one_path(comment)) for place, comment in mask(text).comments)
            for offset, label in exported_labels(comments):
                line, counted = line + text.count("\n", counted, offset), offset
                found.setdefault(line, []).append(label)
    return found


def _as_one_path(comment: str) -> str:
    """`# a/b:c lib dep,` is the target `a/b:c` of `lib`, and `# big lib dep,` may be all of `big_lib`."""
    found = _TWO_WORDS.match(comment)
    if found is None:
        return comment
    first, second = found.groups()
    return f"# {second}/{first} dep," if "/" in first or ":" in first else f"# {first}_{second} dep,"


def _entry(label: str, line: int) -> ast.expr:
    call = ast.Call(ast.Name(_FUNCTION), [ast.Constant(label)], [], lineno=line, col_offset=0)
    return ast.fix_missing_locations(call)
