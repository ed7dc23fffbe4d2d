"""Respelling labels and file names wherever a file has them. A list that was sorted stays so."""

import ast
import re
from collections.abc import Iterator, Mapping, Set

from deplint.comments.markers import forbids_sorting, keeps_entry
from deplint.targets.edits.calls import quoted, runs_of
from deplint.targets.edits.document import Document, Literal, literals, spliced, text_of
from deplint.targets.edits.fragment import Span, line_above, line_start, starts_line
from deplint.targets.edits.lists import remove_item
from deplint.targets.edits.order import order_of
from deplint.targets.edits.statements import drop_empty_deps

# A label in a command, as in `$(location :tool)`.
EXPANSION = re.compile(r"(\$\(\w+ +)([^\s)]+)(?=\s*\))")
LABEL_LISTS = ("deps", "srcs", "data", "tests", "resources", "tools")  # how the names of such attributes end
_AFTER_ITEM = re.compile(r"[ \t]*,?(?P<comment>(?:[ \t]*#[^\r\n]*)?)(?=[\r\n])")

# The new text, by the name of the call ("" for any place), the attribute ("" for any) and the old text.
Spellings = Mapping[tuple[str, str, str], str]


def respell(text: str, spellings: Spellings) -> str:
    """An item whose new text is empty is removed, and so is one that would repeat another."""
    text = _without_items(Document(text), spellings)
    document = Document(text)
    changes = dict(_changes(document, spellings))
    sources = {each.node: _written(document, each, new) for each, new in changes.items() if new}
    values = {each.node: new for each, new in changes.items()}
    replacements = {document.span(node): source for node, source in sources.items()}
    for holder in {each.holder for each in changes if each.holder and each.attribute.endswith(LABEL_LISTS)}:
        replacements |= _sorted_again(document, holder, values, sources)
    return spliced(text, replacements.items())


def _changes(document: Document, spellings: Spellings) -> Iterator[tuple[Literal, str]]:
    names = {name for name, _, _ in spellings}
    owners = {
        each.node: name for name in names for call in document.named.get(name, ()) for each in literals(call.node)
    }
    for literal in literals(document.tree):
        scopes = [(name, key) for name in (owners.get(literal.node, ""), "") for key in (literal.attribute, "")]
        if (new := _respelled(literal.value, scopes, spellings)) != literal.value:
            yield literal, new


def _respelled(value: str, scopes: list[tuple[str, str]], spellings: Spellings) -> str:
    def whole(old: str) -> str:
        return next((spellings[key] for scope in scopes if (key := (*scope, old)) in spellings), old)

    return (
        EXPANSION.sub(lambda found: f"{found[1]}{whole(found[2]) or found[2]}", value)
        if "$(" in value
        else whole(value)
    )


def _written(document: Document, literal: Literal, new: str) -> str:
    source = document.source(literal.node)
    if "$(" not in literal.value:
        return quoted(new, prefers_single=source.endswith("'"))
    labels = dict(zip(*([label for _, label in EXPANSION.findall(each)] for each in (literal.value, new)), strict=True))
    return EXPANSION.sub(lambda found: f"{found[1]}{labels.get(found[2], found[2])}", source)


def _without_items(document: Document, spellings: Spellings) -> str:
    changes = dict(_changes(document, spellings))
    changed = {each.node for each in changes}
    present: dict[ast.List, set[str]] = {}
    spare = []
    for literal, new in changes.items():
        if holder := literal.holder:
            if holder not in present:
                present[holder] = {text_of(item) for item in holder.elts if item not in changed}
            if not new or (new in present[holder] and literal.attribute.endswith(LABEL_LISTS)):
                spare.append(literal)
            present[holder].add(new)
    text = document.text
    pairs = _pairs(document, {each.node for each, new in changes.items() if not new})
    for span in sorted((*pairs, *(document.span(each.node) for each in spare)), reverse=True):
        after = _AFTER_ITEM.match(text, span.end)
        if after and starts_line(text, span.start) and keeps_entry(after["comment"]):  # or it would keep the next
            text = text[: after.start("comment")] + text[after.end() :]
        text = remove_item(text, span)
    touched = {each.holder for each in spare}
    emptied = [call.name for call in document.calls if any(each.value in touched for each in call.node.keywords)]
    return drop_empty_deps(text, emptied) if emptied else text


def _pairs(document: Document, nodes: Set[ast.expr]) -> Iterator[Span]:
    """The items of dicts that have one of the nodes as their key or value."""
    for node in ast.walk(document.tree) if nodes else ():
        for key, value in zip(node.keys, node.values, strict=True) if isinstance(node, ast.Dict) else ():
            if key and (key in nodes or value in nodes):
                yield Span(document.span(key).start, document.span(value).end)


def _sorted_again(
    document: Document, holder: ast.List, values: Mapping[ast.Constant, str], sources: Mapping[ast.Constant, str]
) -> dict[Span, str]:
    """A comment beside an item goes with it."""
    text, brackets = document.text, document.span(holder)
    first_line = line_start(text, brackets.start)
    if forbids_sorting(text[first_line and line_above(text, first_line) : brackets.end]):
        return {}
    spans = [document.span(item) for item in holder.elts]
    moves: dict[Span, str] = {}
    for run in runs_of(text, holder, spans, of_calls=False):
        places = range(run.first, run.first + len(run.entries))
        items = {place: item for place in places if isinstance(item := holder.elts[place], ast.Constant)}
        if (key := order_of(run.entries)) is None or len(items) < len(places):
            continue
        comments = {place: _AFTER_ITEM.match(text, spans[place].end) for place in places}
        is_stacked = all(comments[place] and starts_line(text, spans[place].start) for place in places)
        ranks = {place: key(values.get(item) or text_of(item)) for place, item in items.items()}
        for place, origin in zip(places, sorted(places, key=ranks.__getitem__), strict=True):
            moves[spans[place]] = sources.get(items[origin]) or document.source(items[origin])
            if is_stacked and (here := comments[place]) and (there := comments[origin]):
                moves[Span(*here.span("comment"))] = there["comment"]
    return moves
