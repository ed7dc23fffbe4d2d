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
    """Add some of the values as the edit adds its own. Return the new text, and the values still to add.

    A list that is new or has just been unfolded is parsed again before it takes more values.
    """
    fragment = Fragment(text, offset_of(text, edit.at.line, edit.at.column))
    first, *rest = values
    prefers_single = _prefers_single_quotes(fragment)
    names = {value: quoted(value, prefers_single=prefers_single) for value in values}
    takes_list = edit.takes_list and f"{edit.helper}({names[first][0]}" not in fragment.source(fragment.node)
    helper_argument = "[{}]" if takes_list else "{}"
    form = f"{edit.helper}({helper_argument})" if edit.helper else "{}"
    items = {value: form.format(name) for value, name in names.items()}
    as_list = items[first] if edit.is_spliced else f"[{items[first]}]"
    given = fragment.node
    if isinstance(given, ast.Call):
        if (written := argument(given, edit.argument or edit.change.attribute)) is None:
            if edit.argument:
                return _add_ranked_argument(fragment, given, edit.argument, as_list), rest
            return _add_argument(fragment, given, edit.change.attribute, as_list), rest
        given = written
    start, end = fragment.span(given)
    if isinstance(given, ast.Constant) and given.value is None:
        return text[:start] + as_list + text[end:], rest
    if literal := next(_extendable_lists(given, edit), None):
        if edit.unfolds and _can_unfold(fragment, literal):
            brackets, only = fragment.span(literal), fragment.item_span(literal.elts[0])
            indent = _alignment(fragment, given) or indent_at(text, brackets.start)
            return unfold(text, brackets, only, indent, _indent_unit(fragment)), list(values)
        return _add_to_list(fragment, literal, names if edit.is_spliced else items)
    old = f"({text[start:end]})" if isinstance(given, ast.IfExp | ast.BoolOp) else text[start:end]
    total = f"{old} + {as_list}" if edit.is_spliced else f"{as_list} + {old}"
    return text[:start] + total + text[end:], rest


def add_sources(text: str, name: str, values: Sequence[str], attribute: str = "") -> str:
    """Return the text with the values added to `srcs`, or the attribute, of each call of this name.

    A list of several has one on each line, unless the whole call is on one.
    """
    document = Document(text)
    for call in reversed(document.named.get(name, [])):
        start = document.span(call.node).start
        at = Location("", call.node.lineno, start - line_start(text, start) + 1)
        edit = AddEntry(at, ListChange((), Attribute.SRCS, "", is_added=True), PackageVerifier("", ()))
        edit = edit._replace(unfolds=True, argument=attribute)
        rest = list(values)
        while rest:
            text, rest = add_entries(text, edit, rest)
    return text


def set_argument(text: str, name: str, value: str) -> str:
    """Return the text, which is one call with any comments, with the argument set to `value`."""
    document = Document(text)
    return with_argument(document, document.calls[0].node, name, value)


def set_string(text: str, call_name: str, name: str, value: str) -> str:
    """Return the text with the argument set to a string, in each call of this name."""
    for position in range(len(Document(text).named.get(call_name, ()))):
        document = Document(text)
        call = document.named[call_name][position].node
        prefers_single = _prefers_single_quotes(Fragment(text, document.span(call).start))
        text = with_argument(document, call, name, quoted(value, prefers_single=prefers_single))
    return text


def with_argument(document: Document, call: ast.Call, name: str, value: str) -> str:
    text = document.text
    if old := argument(call, name):
        start, end = document.span(old)
        return text[:start] + value + text[end:]
    spans = [document.span(keyword) for keyword in call.keywords]
    ranks = [argument_rank(keyword.arg or "") for keyword in call.keywords]
    earlier = [index for index, rank in enumerate(ranks) if rank < argument_rank(name)]
    return insert_after(text, spans, earlier[-1], f"{name} = {value}")


def add_beside(text: str, sibling: str, value: str) -> str:
    """Return the text with the value added to the first list that has `sibling`."""
    document = Document(text)
    siblings = (literal for literal in literals(document.tree) if literal.value == sibling)
    holder = next((literal.holder for literal in siblings if literal.holder), None)
    if holder is None:
        raise CannotEditError(f"no list has {sibling}")
    fragment = Fragment(text, document.span(holder).start)
    assert isinstance(fragment.node, ast.List)
    item = quoted(value, prefers_single=_prefers_single_quotes(fragment))
    return _add_to_list(fragment, fragment.node, {value: item})[0]


def add_to_list(text: str, offset: int, item: str) -> str:
    """Return the text with the item, a string or a call of a helper, added to the list that starts at the offset."""
    fragment = Fragment(text, offset)
    node = fragment.node
    assert isinstance(node, ast.List)
    if len(node.elts) == 1 and node.lineno == node.end_lineno:
        only = fragment.item_span(node.elts[0])
        return add_to_list(unfold(text, fragment.span(node), only, indent_at(text, offset), "    "), offset, item)
    return _add_to_list(fragment, node, {_sort_text(ast.parse(item, mode="eval").body) or item: item})[0]


def _extendable_lists(given: ast.expr, edit: AddEntry) -> Iterator[ast.List]:
    """Yield the lists that can take the entry: unconditional ones, or the list that its helper is given."""
    for term in terms(given):
        if not edit.is_spliced and isinstance(term, ast.List):
            yield term
        elif edit.is_spliced and isinstance(term, ast.Call) and ast.unparse(term.func) == edit.helper:
            yield from (names for names in term.args[:1] if isinstance(names, ast.List))


def _can_unfold(fragment: Fragment, node: ast.List) -> bool:
    is_in_one_line_call = node.lineno == 1 and node is not fragment.node
    return len(node.elts) == 1 and node.lineno == node.end_lineno and not is_in_one_line_call


def _alignment(fragment: Fragment, given: ast.expr) -> str:
    """Return the indent of a sum whose further lines start under its first term, or "". Its lists use it too."""
    is_aligned = any(term.col_offset == given.col_offset and term.lineno > given.lineno for term in terms(given))
    return " " * given.col_offset if is_aligned and "\t" not in fragment.source(given) else ""


def _prefers_single_quotes(fragment: Fragment) -> bool:
    strings = (n for n in ast.walk(fragment.node) if isinstance(n, ast.Constant) and isinstance(n.value, str))
    marks = "".join(fragment.source(node)[-1] for node in strings) or fragment.text
    return marks.count("'") > marks.count('"')


def quoted(value: str, *, prefers_single: bool) -> str:
    escaped = json.dumps(value, ensure_ascii=False)
    return f"'{escaped[1:-1]}'" if prefers_single and "'" not in value else escaped


def _indent_unit(fragment: Fragment) -> str:
    """Return the unit of indentation that the call's arguments use."""
    text, call = fragment.text, fragment.node
    outer = indent_at(text, fragment.span(call).start)
    starts = (fragment.span(keyword).start for keyword in getattr(call, "keywords", ()))
    inner = next((indent_at(text, start) for start in starts if starts_line(text, start)), "")
    return inner.removeprefix(outer) or "    "


def _helper_argument(node: ast.expr) -> ast.expr:
    """Return the only argument of a helper call, or else the node itself."""
    return node.args[0] if isinstance(node, ast.Call) and len(node.args) == 1 else node


def _sort_text(node: ast.expr) -> str | None:
    inner = _helper_argument(node)
    return inner.value if isinstance(inner, ast.Constant) and isinstance(inner.value, str) else None


def _add_to_list(fragment: Fragment, node: ast.List, items: Mapping[str, str]) -> tuple[str, list[str]]:
    """Return the new text, and the values still to add. `items` maps each value to how it is written."""
    text, brackets = fragment.text, fragment.span(node)
    spans = [fragment.item_span(element) for element in node.elts]
    first, *rest = items
    if not spans:
        return fill(text, brackets, items[first], _indent_unit(fragment)), rest
    is_call = items[first].endswith(")")
    runs = runs_of(text, node, spans, of_calls=is_call)
    if not runs:  # labels come before helper calls
        if is_call:
            return insert_after(text, spans, len(spans) - 1, items[first]), rest
        return insert_before(text, spans, 0, items[first]), rest
    present = {entry for run in runs for entry in run.entries}
    values = [value for value in items if value not in present]
    heading = line_start(text, max(0, line_start(text, brackets.start) - 1))  # the line above the list's
    comments = text[heading : brackets.end]
    is_kept_sorted = asks_for_sorting(comments)
    places = {} if forbids_sorting(comments) else places_for(values, runs, is_kept_sorted=is_kept_sorted)
    insertions: dict[int, Insertion] = {}
    later = []
    for value in [*places, *(value for value in values if value not in places)]:
        run, index = places.get(value, (Run(len(spans), [], has_comment=False), 0))
        wanted = Insertion(run.first + index, index == len(run.entries), [])
        insertion = insertions.setdefault(wanted.position, wanted)
        if insertion.follows == wanted.follows:
            insertion.items.append(items[value])
        else:
            later.append(value)
    return insert_all(text, brackets, spans, insertions.values()), later


def runs_of(text: str, node: ast.List, spans: list[Span], *, of_calls: bool) -> list[Run]:
    """Return the runs of plain labels, or of helper calls: each kind is ordered among itself."""
    runs: list[Run] = []
    for index, element in enumerate(node.elts):
        if isinstance(element, ast.Call) == of_calls and (entry := _sort_text(element)):
            start = spans[index].start
            follows = runs and runs[-1].first + len(runs[-1].entries) == index
            if not follows or _BREAK_IN_LIST.search(text, spans[index - 1].end, start):
                runs.append(Run(index, [], start_with_comments(text, start) < line_start(text, start)))
            runs[-1].entries.append(entry)
    return runs


def _add_ranked_argument(fragment: Fragment, call: ast.Call, name: str, value: str) -> str:
    """Return the text with a new argument where buildifier would put it."""
    spans = [fragment.span(keyword) for keyword in call.keywords]
    ranks = [argument_rank(keyword.arg) if keyword.arg else None for keyword in call.keywords]
    earlier = [index for index, rank in enumerate(ranks) if rank and rank < argument_rank(name)]
    if not earlier:
        raise CannotEditError("its call has no named arguments")
    return insert_after(fragment.text, spans, earlier[-1], f"{name} = {value}")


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
    """Return the text without the entries. The edits are given from the end of the file to its start."""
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
    """Return each item's span, by the offset of a string in it and whether that may be inside a helper call."""
    spans = {}
    for first, last in _items(fragment.node):
        span = Span(fragment.item_span(first).start, fragment.item_span(last).end)
        for node in (first, last):
            for may_be_in_helper, string in ((False, node), (True, _helper_argument(node))):
                if isinstance(string, ast.Constant):
                    spans[fragment.span(string).start, may_be_in_helper] = span
    return spans


def _items(node: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    """Return the first and last node of each item: a dict of sources has both a key and a value."""
    if isinstance(node, ast.Dict):
        return [(key, value) for key, value in zip(node.keys, node.values, strict=True) if key]
    return [(element, element) for element in node.elts] if isinstance(node, ast.List) else []
