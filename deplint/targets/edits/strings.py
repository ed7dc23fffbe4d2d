"""Replacing labels and file names wherever a file has them. A list that was sorted stays so."""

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
from deplint.targets.labels import is_label

# A label in a command, as in `$(location :tool)`.
EXPANSION = re.compile(r"(\$\(\w+ +)([^\s)]+)(?=\s*\))")
LABEL_LISTS = ("deps", "srcs", "data", "tests", "resources", "tools")  # how the names of such attributes end
_AFTER_ITEM = re.compile(r"[ \t]*,?(?P<comment>(?:[ \t]*#[^\r\n]*)?)(?=[\r\n])")

# The new text, by the name of the call ("" for any place), the attribute ("" for any) and the old text.
Spellings = Mapping[tuple[str, str, str], str]


def respell(text: str, spellings: Spellings) -> str:
    """Return the text with its strings replaced. An item that would be empty, or repeat another, is removed."""
    text = _without_items(Document(text), spellings)
    document = Document(text)
    changes = dict(_changes(document, spellings))
    sources = {literal.node: _written(document, literal, new) for literal, new in changes.items() if new}
    values = {literal.node: new for literal, new in changes.items()}
    replacements = {document.span(node): source for node, source in sources.items()}
    for holder in {literal.holder for literal in changes if literal.holder and literal.attribute.endswith(LABEL_LISTS)}:
        replacements |= _sorted_again(document, holder, values, sources)
    return spliced(text, replacements.items())


def _changes(document: Document, spellings: Spellings) -> Iterator[tuple[Literal, str]]:
    """Yield each string literal that changes, with its new value."""
    names = {name for name, _, _ in spellings}
    owners = {
        literal.node: name for name in names for call in document.named.get(name, ()) for literal in literals(call.node)
    }
    for literal in literals(document.tree):
        scopes = [(name, key) for name in (owners.get(literal.node, ""), "") for key in (literal.attribute, "")]
        if literal.is_operand and literal.attribute.endswith("deps") and not is_label(literal.value):
            # A name for a helper is not the label that it looks like.
            scopes = [(call, attribute) for call, attribute in scopes if not attribute]
        if (new := _replaced(literal.value, scopes, spellings)) != literal.value:
            yield literal, new


def _replaced(value: str, scopes: list[tuple[str, str]], spellings: Spellings) -> str:
    """Return the new value of a string, as the first scope that mentions it says."""

    def look_up(old: str) -> str:
        return next((spellings[key] for scope in scopes if (key := (*scope, old)) in spellings), old)

    if "$(" not in value:
        return look_up(value)
    return EXPANSION.sub(lambda found: f"{found[1]}{look_up(found[2]) or found[2]}", value)


def _written(document: Document, literal: Literal, new: str) -> str:
    """Return the source text for the literal's new value, in the quotes that it has."""
    source = document.source(literal.node)
    if "$(" not in literal.value:
        return quoted(new, prefers_single=source.endswith("'"))
    old_labels = [label for _, label in EXPANSION.findall(literal.value)]
    new_labels = [label for _, label in EXPANSION.findall(new)]
    labels = dict(zip(old_labels, new_labels, strict=True))
    return EXPANSION.sub(lambda found: f"{found[1]}{labels.get(found[2], found[2])}", source)


def _without_items(document: Document, spellings: Spellings) -> str:
    """Return the text without the items whose new text is empty, or would repeat another item."""
    changes = dict(_changes(document, spellings))
    redundant = list(_redundant_items(changes))
    spans = [document.span(literal.node) for literal in redundant]
    spans += _pairs(document, {literal.node for literal, new in changes.items() if not new})
    text = document.text
    for span in sorted(spans, reverse=True):
        text = remove_item(_without_keep_comment(text, span), span)
    shortened = {literal.holder for literal in redundant}
    calls = [call.name for call in document.calls if any(keyword.value in shortened for keyword in call.node.keywords)]
    return drop_empty_deps(text, calls) if calls else text


def _redundant_items(changes: Mapping[Literal, str]) -> Iterator[Literal]:
    """Yield the list items whose new text is empty, or is a label that their list already has."""
    changed = {literal.node for literal in changes}
    present: dict[ast.List, set[str]] = {}
    for literal, new in changes.items():
        if holder := literal.holder:
            if holder not in present:
                present[holder] = {text_of(item) for item in holder.elts if item not in changed}
            if not new or (new in present[holder] and literal.attribute.endswith(LABEL_LISTS)):
                yield literal
            present[holder].add(new)


def _without_keep_comment(text: str, item: Span) -> str:
    """Return the text without a `# keep` beside the item. Left on its own line, it would apply to the next item."""
    after = _AFTER_ITEM.match(text, item.end)
    if after and starts_line(text, item.start) and keeps_entry(after["comment"]):
        return text[: after.start("comment")] + text[after.end() :]
    return text


def _pairs(document: Document, nodes: Set[ast.expr]) -> Iterator[Span]:
    """Yield the span of each dict item that has one of the nodes as its key or value."""
    if not nodes:
        return
    for table in (node for node in ast.walk(document.tree) if isinstance(node, ast.Dict)):
        for key, value in zip(table.keys, table.values, strict=True):
            if key and (key in nodes or value in nodes):
                yield Span(document.span(key).start, document.span(value).end)


def _sorted_again(
    document: Document, holder: ast.List, values: Mapping[ast.Constant, str], sources: Mapping[ast.Constant, str]
) -> dict[Span, str]:
    """Return the replacements that keep the list's sorted runs sorted. A comment beside an item moves with it."""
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
