"""Adding and removing whole calls."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator

from deplint.errors import CannotEditError
from deplint.starlark.syntax import loaded_symbols
from deplint.targets.edits.document import Document, spliced, text_of
from deplint.targets.edits.fragment import Span, line_above, newline_of
from deplint.targets.edits.lists import remove_item
from deplint.targets.evaluate.sites import argument

_BLANK_LINES = re.compile(r"(?:[ \t]*(?:\r\n|\n|\r))*")


def add_calls(text: str, calls: Iterable[tuple[str, str, bool]]) -> str:
    """Return the text with the calls added.

    Each is given as its text, the name of the call beside it ("" for the end of the file), and whether it comes first.
    """
    newline = newline_of(text)
    text += newline if text and not text.endswith(("\n", "\r")) else ""
    document, insertions = Document(text), []
    for new, neighbour, is_before in calls:
        if beside := document.named.get(neighbour):
            node = beside[0 if is_before else -1].node
            lines, indent = document.lines_of(node), document.indent(node)
            offset = lines.start if is_before else lines.end
        else:
            offset, indent, is_before = len(text), "", False
        block = "".join((indent + line if line else "") + newline for line in new.split("\n"))
        insertions.append((Span(offset, offset), block + newline if is_before else newline + block))
    edited = spliced(text, insertions)
    return edited if text.strip() else edited.lstrip()


def remove_calls(text: str, names: Collection[str]) -> str:
    """Return the text without the named calls, their comments, and the loads that only they needed."""
    document = Document(text)
    if missing := [name for name in names if name not in document.named]:
        raise CannotEditError(f"no call is named {missing[0]}")
    calls = [call for name in names for call in document.named[name]]
    nodes = {call.node for call in calls}
    removals = []
    for call in calls:
        lines = document.lines_of(call.node)
        is_emptied = all(getattr(statement, "value", None) in nodes for statement in call.body)
        if is_emptied and call.body is not document.tree.body and getattr(call.body[0], "value", None) is call.node:
            removals.append((lines, f"{document.indent(call.node)}pass{newline_of(text)}"))
        else:
            removals.append((lines, ""))
    used = _used_names(document)
    for lines, new in sorted(removals, reverse=True):
        text = text[: lines.start] + new + text[lines.end :] if new else _without_lines(text, lines)
    return _without_loads(text, used - _used_names(Document(text)))


def _without_lines(text: str, lines: Span) -> str:
    """Return the text without the lines. Of the blank lines above and below them, one group stays."""
    start, rest = lines.start, text[lines.end :]
    if not start or not text[line_above(text, start) : start].strip() or text[:start].rstrip().endswith(":"):
        rest = _BLANK_LINES.sub("", rest, count=1)
    while not rest and start and not text[line_above(text, start) : start].strip():
        start = line_above(text, start)
    return text[:start] + rest


def _used_names(document: Document) -> set[str]:
    statements = (statement for statement in document.tree.body if not loaded_symbols(statement))
    return {node.id for statement in statements for node in ast.walk(statement) if isinstance(node, ast.Name)}


def _without_loads(text: str, symbols: Collection[str]) -> str:
    document = Document(text)
    for statement in reversed(document.tree.body):
        if not (load := loaded_symbols(statement)):
            continue
        assert isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)
        if all(name in symbols for name in load[1]):
            lines = Span(document.span(statement).start, document.lines_of(statement).end)
            text = _without_lines(text, lines)
        else:
            for item in reversed(statement.value.args[1:]):
                text = remove_item(text, document.span(item)) if text_of(item) in symbols else text
    return text


def drop_empty_deps(text: str, names: Iterable[str]) -> str:
    document = Document(text)
    for span in sorted(_empty_deps(document, names), reverse=True):
        text = remove_item(text, span)
    return text


def _empty_deps(document: Document, names: Iterable[str]) -> Iterator[Span]:
    for call in (call for name in set(names) for call in document.named.get(name, ())):
        deps = argument(call.node, "deps")
        if isinstance(deps, ast.List) and not deps.elts and "#" not in document.source(deps):
            yield next(document.span(keyword) for keyword in call.node.keywords if keyword.value is deps)
