"""Adding to and removing from a rule call, in the style that the call already has."""

import ast
import json
import re
from collections.abc import Iterator

from deplint.errors import CannotEditError
from deplint.findings import Location
from deplint.markers import asks_for_sorting, forbids_sorting
from deplint.targets.edits.entries import AddEntry
from deplint.targets.edits.fragment import Fragment, Span, indent_at, line_start, offset_of, open_brackets, starts_line
from deplint.targets.edits.lists import fill, insert_after, insert_before, remove_item, start_with_comments, unfold
from deplint.targets.edits.order import Run, place_for
from deplint.targets.evaluate.sites import argument, terms

_BREAK_IN_LIST = re.compile(r"\n[ \t]*(?:#|\r?\n)")
# As buildifier orders a rule's arguments.
_BEFORE_SRCS = ("name", "size", "timeout", "testonly")
_AFTER_DEPS = ("implementation", "implements", "alwayslink", None)  # None is `**kwargs`


def add_entry(text: str, edit: AddEntry) -> str:
    fragment = Fragment(text, offset_of(text, edit.at.line, edit.at.column))
    name = _quoted(edit.change.text, fragment)
    takes_list = edit.takes_list and f"{edit.helper}({name[0]}" not in fragment.source(fragment.node)
    item = f"{edit.helper}({f'[{name}]' if takes_list else name})" if edit.helper else name
    as_list = item if edit.is_spliced else f"[{item}]"
    given = fragment.node
    if isinstance(given, ast.Call):
        if (written := argument(given, edit.change.attribute)) is None:
            return _add_argument(fragment, given, edit.change.attribute, as_list)
        given = written
    start, end = fragment.span(given)
    if isinstance(given, ast.Constant) and given.value is None:
        return text[:start] + as_list + text[end:]
    if literal := next(_open_lists(given, edit), None):
        if edit.unfolds and _can_unfold(fragment, literal):
            brackets, only = fragment.span(literal), fragment.item_span(literal.elts[0])
            indent = _alignment(fragment, given) or indent_at(text, brackets.start)
            return add_entry(unfold(text, brackets, only, indent, _step(fragment)), edit)
        return _add_to_list(fragment, literal, edit.change.text, name if edit.is_spliced else item)
    old = f"({text[start:end]})" if isinstance(given, ast.IfExp | ast.BoolOp) else text[start:end]
    return text[:start] + (f"{old} + {as_list}" if edit.is_spliced else f"{as_list} + {old}") + text[end:]


def _open_lists(given: ast.expr, edit: AddEntry) -> Iterator[ast.List]:
    """The lists that can take the entry: unconditional ones, or the names that its helper is already given."""
    for term in terms(given):
        if not edit.is_spliced and isinstance(term, ast.List):
            yield term
        elif edit.is_spliced and isinstance(term, ast.Call) and ast.unparse(term.func) == edit.helper:
            yield from (names for names in term.args[:1] if isinstance(names, ast.List))


def _can_unfold(fragment: Fragment, node: ast.List) -> bool:
    is_in_one_line_call = node.lineno == 1 and node is not fragment.node
    return len(node.elts) == 1 and node.lineno == node.end_lineno and not is_in_one_line_call


def _alignment(fragment: Fragment, given: ast.expr) -> str:
    """Where a sum is broken over lines that start under its first term, its lists are indented from there too."""
    is_aligned = any(term.col_offset == given.col_offset and term.lineno > given.lineno for term in terms(given))
    return " " * given.col_offset if is_aligned and "\t" not in fragment.source(given) else ""


def _quoted(value: str, fragment: Fragment) -> str:
    strings = (n for n in ast.walk(fragment.node) if isinstance(n, ast.Constant) and isinstance(n.value, str))
    marks = "".join(fragment.source(node)[-1] for node in strings) or fragment.text
    escaped = json.dumps(value, ensure_ascii=False)
    return f"'{escaped[1:-1]}'" if marks.count("'") > marks.count('"') and "'" not in value else escaped


def _step(fragment: Fragment) -> str:
    """The unit of indentation, from how the call's arguments stand."""
    text, call = fragment.text, fragment.node
    outer = indent_at(text, fragment.span(call).start)
    starts = (fragment.span(keyword).start for keyword in getattr(call, "keywords", ()))
    inner = next((indent_at(text, start) for start in starts if starts_line(text, start)), "")
    return inner.removeprefix(outer) or "    "


def _handed(node: ast.expr) -> ast.expr:
    """What a helper is given, or else the node itself."""
    return node.args[0] if isinstance(node, ast.Call) and len(node.args) == 1 else node


def _sort_text(node: ast.expr) -> str | None:
    inner = _handed(node)
    return inner.value if isinstance(inner, ast.Constant) and isinstance(inner.value, str) else None


def _add_to_list(fragment: Fragment, node: ast.List, value: str, item: str) -> str:
    text, brackets = fragment.text, fragment.span(node)
    spans = [fragment.item_span(element) for element in node.elts]
    if not spans:
        return fill(text, brackets, item, _step(fragment))
    is_call = item.endswith(")")
    runs = _runs(text, node, spans, of_calls=is_call)
    if any(value in run.entries for run in runs):
        return text
    if not runs and not is_call:
        return insert_before(text, spans, 0, item)  # labels come before helper calls
    heading = line_start(text, max(0, line_start(text, brackets.start) - 1))  # the line above the list's
    remarks = text[heading : brackets.end]
    place = None if forbids_sorting(remarks) else place_for(value, runs, is_kept_sorted=asks_for_sorting(remarks))
    if place is None:
        return insert_after(text, spans, len(spans) - 1, item)
    run, index = place
    if index == len(run.entries):
        return insert_after(text, spans, run.first + index - 1, item)
    return insert_before(text, spans, run.first + index, item)


def _runs(text: str, node: ast.List, spans: list[Span], *, of_calls: bool) -> list[Run]:
    """Plain labels are ordered among themselves, and so are helper calls."""
    runs: list[Run] = []
    for index, element in enumerate(node.elts):
        if isinstance(element, ast.Call) == of_calls and (entry := _sort_text(element)):
            start = spans[index].start
            follows = runs and runs[-1].first + len(runs[-1].entries) == index
            if not follows or _BREAK_IN_LIST.search(text, spans[index - 1].end, start):
                runs.append(Run(index, [], start_with_comments(text, start) < line_start(text, start)))
            runs[-1].entries.append(entry)
    return runs


def _add_argument(fragment: Fragment, call: ast.Call, name: str, value: str) -> str:
    text, keywords = fragment.text, call.keywords
    if not keywords:
        raise CannotEditError("its call has no named arguments")
    spans = [fragment.span(keyword) for keyword in keywords]
    is_tight = text.startswith(f"{keywords[0].arg}=", spans[0].start)
    new = f"{name}={value}" if is_tight else f"{name} = {value}"
    earlier = [
        index
        for index, keyword in enumerate(keywords)
        if (keyword.arg in _BEFORE_SRCS if name == "srcs" else keyword.arg not in _AFTER_DEPS)
    ]
    return insert_after(text, spans, earlier[-1], new) if earlier else insert_before(text, spans, 0, new)


def remove_entry(text: str, at: Location, helper: str) -> str:
    offset = offset_of(text, at.line, at.column)
    holders = [start for start in open_brackets(text, offset) if text[start] != "("]
    if holders:
        fragment = Fragment(text, holders[-1])
        for first, last in _items(fragment.node):
            strings = [_handed(node) if helper else node for node in (first, last)]
            if any(isinstance(node, ast.Constant) and fragment.span(node).start == offset for node in strings):
                return remove_item(text, Span(fragment.item_span(first).start, fragment.item_span(last).end))
    raise CannotEditError("the entry is not an item of a list")


def _items(node: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    """The first and last node of each item: a dict of sources has both a key and a value."""
    if isinstance(node, ast.Dict):
        return [(key, value) for key, value in zip(node.keys, node.values, strict=True) if key]
    return [(element, element) for element in node.elts] if isinstance(node, ast.List) else []
