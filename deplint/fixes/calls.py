"""Adding to and removing from a rule call, in the style that the call already has."""

import ast
import json
import re

from deplint.build.sites import argument, terms
from deplint.errors import CannotEditError, UnreadableError
from deplint.findings import Location
from deplint.fixes.lists import (
    Fragment,
    Span,
    indent_at,
    insert_item,
    line_start,
    newline_of,
    offset_of,
    remove_item,
    starts_line,
)
from deplint.fixes.order import position_for
from deplint.starlark import syntax

_LITERAL = re.compile(r"""[rR]?(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')""")
_BREAK_IN_LIST = re.compile(r"\n[ \t]*(?:#|\r?\n)")


def add_entry(text: str, at: Location, attribute: str, value: str, helper: str, is_spliced: bool) -> str:
    fragment = Fragment(text, offset_of(text, at.line, at.column))
    call = fragment.node
    item = _quoted(value, fragment)
    item = f"{helper}({item})" if helper else item
    if isinstance(call, ast.List) and not is_spliced:
        return _add_to_list(fragment, call, value, item)
    if not isinstance(call, ast.Call):
        raise CannotEditError("its list is not written at the call")
    given = argument(call, attribute)
    if given is None:
        return _add_argument(fragment, call, attribute, item if is_spliced else f"[{item}]")
    start, end = fragment.span(given)
    if isinstance(given, ast.Constant) and given.value is None:
        return text[:start] + (item if is_spliced else f"[{item}]") + text[end:]
    is_loose = isinstance(given, ast.IfExp | ast.BoolOp | ast.Lambda)
    old = f"({text[start:end]})" if is_loose else text[start:end]
    if is_spliced:
        return _add_to_helper(fragment, given, helper, value) or f"{text[:start]}{old} + {item}{text[end:]}"
    if literal := next((term for term in terms(given) if isinstance(term, ast.List)), None):
        return _add_to_list(fragment, literal, value, item)
    return f"{text[:start]}[{item}] + {old}{text[end:]}"


def _quoted(value: str, fragment: Fragment) -> str:
    strings = (n for n in ast.walk(fragment.node) if isinstance(n, ast.Constant) and isinstance(n.value, str))
    marks = [fragment.source(node)[-1] for node in strings]
    escaped = json.dumps(value, ensure_ascii=False)
    return f"'{escaped[1:-1]}'" if marks.count("'") > marks.count('"') and "'" not in value else escaped


def _step(fragment: Fragment) -> str:
    """The unit of indentation, from how the call's arguments stand."""
    text, call = fragment.text, fragment.node
    outer = indent_at(text, fragment.span(call).start)
    starts = (fragment.span(keyword).start for keyword in getattr(call, "keywords", ()))
    inner = next((indent_at(text, start) for start in starts if starts_line(text, start)), "")
    return inner.removeprefix(outer) or "    "


def _sort_text(node: ast.expr) -> str | None:
    """What an entry is sorted by: its string, or the string that its helper is given."""
    inner = node.args[0] if isinstance(node, ast.Call) and len(node.args) == 1 else node
    return inner.value if isinstance(inner, ast.Constant) and isinstance(inner.value, str) else None


def _add_to_list(fragment: Fragment, node: ast.List, value: str, item: str) -> str:
    text = fragment.text
    spans = [fragment.span(element) for element in node.elts]
    is_call = item.endswith(")")
    # Plain labels are ordered among themselves, and so are helper calls.
    peers = [i for i, each in enumerate(node.elts) if isinstance(each, ast.Call) == is_call and _sort_text(each)]
    if value in (_sort_text(node.elts[i]) for i in peers):
        return text
    runs: list[list[str]] = []
    for i in peers:
        if not runs or i - 1 not in peers or _BREAK_IN_LIST.search(text, spans[i - 1].end, spans[i].start):
            runs.append([])
        runs[-1].append(_sort_text(node.elts[i]) or "")
    is_left_alone = "do not sort" in text[line_start(text, fragment.span(node).start) : fragment.span(node).end].lower()
    position = None if is_left_alone else position_for(value, runs)
    if position is None or not peers:
        index = len(spans) if is_call or peers else 0
    elif position == len(peers) or (position and peers[position - 1] + 1 != peers[position]):
        index = peers[position - 1] + 1
    else:
        index = peers[position]
    return insert_item(text, fragment.span(node), spans, index, item, _step(fragment))


def _add_to_helper(fragment: Fragment, given: ast.expr, helper: str, value: str) -> str | None:
    """`helper([...])` takes one more name."""
    for term in terms(given):
        if isinstance(term, ast.Call) and ast.unparse(term.func) == helper and term.args:
            names = term.args[0]
            if isinstance(names, ast.List):
                return _add_to_list(fragment, names, value, _quoted(value, fragment))
    return None


def _add_argument(fragment: Fragment, call: ast.Call, name: str, value: str) -> str:
    text = fragment.text
    arguments: list[ast.expr | ast.keyword] = [*call.args, *call.keywords]
    spans = sorted(map(fragment.span, arguments))
    named = [keyword for keyword in call.keywords if keyword.arg]
    is_tight = bool(named) and text.startswith(f"{named[0].arg}=", fragment.span(named[0]).start)
    starred = [fragment.span(keyword) for keyword in call.keywords if not keyword.arg]
    index = spans.index(starred[0]) if starred else len(spans)
    return insert_item(text, fragment.span(call), spans, index, f"{name}={value}" if is_tight else f"{name} = {value}")


def remove_entry(text: str, at: Location, helper: str) -> str:
    start = offset_of(text, at.line, at.column)
    literal = _LITERAL.match(text, start)
    if literal is None:
        raise CannotEditError("the entry is not a plain string")
    span = Span(start, literal.end())
    if helper and text.endswith(f"{helper}(", 0, start) and text.startswith(")", span.end):
        span = Span(start - len(helper) - 1, span.end + 1)
    before = re.sub(r"#[^\n]*", "", text[max(0, span.start - 2000) : span.start]).rstrip()
    after = re.match(r"(?:\s|#[^\n]*)*+(.?)", text[span.end : span.end + 2000])
    if not before.endswith(("[", ",")) or not after or after[1] not in ("]", ","):
        raise CannotEditError("the entry is not an item of a list")
    return remove_item(text, span)


def add_load(text: str, label: str, symbol: str) -> str:
    try:
        body = syntax.parse("", syntax.decode(text.encode(errors="replace"))).tree.body
    except UnreadableError as error:
        raise CannotEditError(error.cause) from None
    loads = [(statement, load) for statement in body if (load := syntax.loaded_symbols(statement))]
    if any(symbol in symbols for _, (_, symbols) in loads):
        return text
    newline = newline_of(text)
    quote = "'" if "load('" in text else '"'
    line = f"load({quote}{label}{quote}, {quote}{symbol}{quote}){newline}"
    later = [statement for statement, (other, _) in loads if _load_key(other) > _load_key(label)]
    if loads and not later:
        number = (loads[-1][0].end_lineno or 0) + 1
    elif loads:
        number = later[0].lineno
    else:
        has_docstring = isinstance(body[0], ast.Expr) and isinstance(body[0].value, ast.Constant)
        number, line = body[has_docstring].lineno, line + newline
        lines = text.splitlines()
        while number > 1 and lines[number - 2].startswith("#"):
            number -= 1  # a comment stays with the statement below it
    start = offset_of(text, number, 1)
    return text[:start] + line + text[start:]


def _load_key(label: str) -> tuple[int, list[str]]:
    """buildifier puts other repositories first, and the package's own files last."""
    return (0 if label.startswith("@") else 2 if label.startswith(":") else 1), re.split("//|:", label.lower())
