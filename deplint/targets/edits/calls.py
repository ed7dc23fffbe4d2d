"""Adding to and removing from a rule call, in the style that the call already has."""

import ast
import json
import re
from collections.abc import Iterator, Mapping, Sequence

from deplint.comments.markers import asks_for_sorting, forbids_sorting
from deplint.errors import CannotEditError
from deplint.findings import Location
from deplint.targets.edits.document import Document, literals
from deplint.targets.edits.entries import AddEntry, RemoveEntry
from deplint.targets.edits.fragment import Fragment, Span, holders, indent_at, line_start, offset_of, starts_line
from deplint.targets.edits.lists import (
    Insertion,
    fill,
    insert_after,
    insert_all,
    insert_before,
    remove_item,
    start_with_comments,
    unfold,
)
from deplint.targets.edits.order import Run, argument_rank, places_for
from deplint.targets.edits.verifier import ListChange, PackageVerifier
from deplint.targets.evaluate.sites import argument, terms
from deplint.targets.model import Attribute

_BREAK_IN_LIST = re.compile(r"\n[ \t]*(?:#|\r?\n)")
# As buildifier orders a rule's arguments.
_BEFORE_SRCS = ("name", "size", "timeout", "testonly")
_AFTER_DEPS = ("implementation", "implements", "alwayslink", None)  # None is `**kwargs`


def add_entries(text: str, edit: AddEntry, values: Sequence[str]) -> tuple[str, list[str]]:
    """Add some of the values as the edit adds its own, and give back the rest: a new list first needs a layout."""
    fragment = Fragment(text, offset_of(text, edit.at.line, edit.at.column))
    first, *rest = values
    prefers_single = _prefers_single_quotes(fragment)
    names = {value: quoted(value, prefers_single=prefers_single) for value in values}
    takes_list = edit.takes_list and f"{edit.helper}({names[first][0]}" not in fragment.source(fragment.node)
    form = f"{edit.helper}({'[{}]' if takes_list else '{}'})" if edit.helper else "{}"
    items = {value: form.format(name) for value, name in names.items()}
    as_list = items[first] if edit.is_spliced else f"[{items[first]}]"
    given = fragment.node
    if isinstance(given, ast.Call):
        if (written := argument(given, edit.change.attribute)) is None:
            return _add_argument(fragment, given, edit.change.attribute, as_list), rest
        given = written
    start, end = fragment.span(given)
    if isinstance(given, ast.Constant) and given.value is None:
        return text[:start] + as_list + text[end:], rest
    if literal := next(_open_lists(given, edit), None):
        if edit.unfolds and _can_unfold(fragment, literal):
            brackets, only = fragment.span(literal), fragment.item_span(literal.elts[0])
            indent = _alignment(fragment, given) or indent_at(text, brackets.start)
            return unfold(text, brackets, only, indent, _step(fragment)), list(values)
        return _add_to_list(fragment, literal, names if edit.is_spliced else items)
    old = f"({text[start:end]})" if isinstance(given, ast.IfExp | ast.BoolOp) else text[start:end]
    return text[:start] + (f"{old} + {as_list}" if edit.is_spliced else f"{as_list} + {old}") + text[end:], rest


def add_sources(text: str, name: str, values: Sequence[str]) -> str:
    """To each call of this name. A list of several has one on each line, unless the whole call is on one."""
    document = Document(text)
    for call in reversed(document.named.get(name, [])):
        start = document.span(call.node).start
        at = Location("", call.node.lineno, start - line_start(text, start) + 1)
        edit = AddEntry(at, ListChange((), Attribute.SRCS, "", is_added=True), PackageVerifier("", ()), unfolds=True)
        rest = list(values)
        while rest:
            text, rest = add_entries(text, edit, rest)
    return text


def set_argument(text: str, name: str, value: str) -> str:
    """In a text that is one call, with any comments."""
    document = Document(text)
    call = document.calls[0].node
    if old := argument(call, name):
        start, end = document.span(old)
        return text[:start] + value + text[end:]
    spans = [document.span(keyword) for keyword in call.keywords]
    earlier = [index for index, each in enumerate(call.keywords) if argument_rank(each.arg or "") < argument_rank(name)]
    return insert_after(text, spans, earlier[-1], f"{name} = {value}")


def add_beside(text: str, sibling: str, value: str) -> str:
    document = Document(text)
    holder = next((each.holder for each in literals(document.tree) if each.value == sibling and each.holder), None)
    if holder is None:
        raise CannotEditError(f"no list has {sibling}")
    fragment = Fragment(text, document.span(holder).start)
    assert isinstance(fragment.node, ast.List)
    item = quoted(value, prefers_single=_prefers_single_quotes(fragment))
    return _add_to_list(fragment, fragment.node, {value: item})[0]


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


def _prefers_single_quotes(fragment: Fragment) -> bool:
    strings = (n for n in ast.walk(fragment.node) if isinstance(n, ast.Constant) and isinstance(n.value, str))
    marks = "".join(fragment.source(node)[-1] for node in strings) or fragment.text
    return marks.count("'") > marks.count('"')


def quoted(value: str, *, prefers_single: bool) -> str:
    escaped = json.dumps(value, ensure_ascii=False)
    return f"'{escaped[1:-1]}'" if prefers_single and "'" not in value else escaped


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


def _add_to_list(fragment: Fragment, node: ast.List, items: Mapping[str, str]) -> tuple[str, list[str]]:
    """`items` is how each value is written. Gives back the values that are still to be added."""
    text, brackets = fragment.text, fragment.span(node)
    spans = [fragment.item_span(element) for element in node.elts]
    first, *rest = items
    if not spans:
        return fill(text, brackets, items[first], _step(fragment)), rest
    is_call = items[first].endswith(")")
    runs = runs_of(text, node, spans, of_calls=is_call)
    if not runs:  # labels come before helper calls
        if is_call:
            return insert_after(text, spans, len(spans) - 1, items[first]), rest
        return insert_before(text, spans, 0, items[first]), rest
    present = {entry for run in runs for entry in run.entries}
    values = [value for value in items if value not in present]
    heading = line_start(text, max(0, line_start(text, brackets.start) - 1))  # the line above the list's
    remarks = text[heading : brackets.end]
    is_kept_sorted = asks_for_sorting(remarks)
    places = {} if forbids_sorting(remarks) else places_for(values, runs, is_kept_sorted=is_kept_sorted)
    unsatisfied_imports: dict[int, Insertion] = {}
    later = []
    for value in [*places, *(value for value in values if value not in places)]:
        run, index = places.get(value, (Run(len(spans), [], has_comment=False), 0))
        wanted = Insertion(run.first + index, index == len(run.entries), [])
        insertion = unsatisfied_imports.setdefault(wanted.unsatisfied, wanted)
        if insertion.follows == wanted.follows:
            insertion.items.append(items[value])
        else:
            later.append(value)
    return insert_all(text, brackets, spans, unsatisfied_imports.values()), later


def runs_of(text: str, node: ast.List, spans: list[Span], *, of_calls: bool) -> list[Run]:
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


def remove_entries(text: str, edits: Sequence[RemoveEntry]) -> str:
    """The last in the file comes first."""
    offsets = [offset_of(text, edit.at.line, edit.at.column) for edit in edits]
    lists = holders(text, offsets)
    items = {start: _items_by_string(Fragment(text, start)) for start in set(lists.values())}
    for edit, offset in zip(edits, offsets, strict=True):
        item = items[lists[offset]].pop((offset, bool(edit.helper)), None) if offset in lists else None
        if item is None:
            raise CannotEditError("the entry is not an item of a list")
        text = remove_item(text, item)
    return text


def _items_by_string(fragment: Fragment) -> dict[tuple[int, bool], Span]:
    """By where a string of it starts, and whether that may be inside a helper's call."""
    return {
        (fragment.span(string).start, may_be_handed): Span(
            fragment.item_span(first).start, fragment.item_span(last).end
        )
        for first, last in _items(fragment.node)
        for node in (first, last)
        for may_be_handed, string in ((False, node), (True, _handed(node)))
        if isinstance(string, ast.Constant)
    }


def _items(node: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    """The first and last node of each item: a dict of sources has both a key and a value."""
    if isinstance(node, ast.Dict):
        return [(key, value) for key, value in zip(node.keys, node.values, strict=True) if key]
    return [(element, element) for element in node.elts] if isinstance(node, ast.List) else []
