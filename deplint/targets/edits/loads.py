"""Adding a `load`, where buildifier would put it."""

import ast

from deplint.comments.markers import speaks_of_file
from deplint.errors import CannotEditError, UnreadableError
from deplint.starlark import syntax
from deplint.targets.edits.document import HEADING
from deplint.targets.edits.fragment import Span, newline_of, offset_of
from deplint.targets.edits.lists import insert_after, insert_before, start_with_comments


def add_load(text: str, label: str, symbol: str) -> str:
    try:
        source = syntax.parse("", syntax.decode(text.encode(errors="replace")))
    except UnreadableError as error:
        raise CannotEditError(error.cause) from None
    body = source.tree.body
    loads = [(statement, *load) for statement in body if (load := syntax.loaded_symbols(statement))]
    if any(symbol in symbols for _, _, symbols in loads):
        return text
    if any(_binds(statement, symbol) for statement in body):
        raise CannotEditError(f"this file has a {symbol} of its own")
    quote = "'" if (source.text.count("load('") or source.text.count("= '")) > source.text.count('load("') else '"'
    if same := next((statement for statement, other, _ in loads if other == label), None):
        return _add_symbol(text, same, symbol, quote)
    newline = newline_of(text)
    line = f"load({quote}{label}{quote}, {quote}{symbol}{quote}){newline}"
    if later := [statement for statement, other, _ in loads if _load_key(other) > _load_key(label)]:
        start = _start_of(text, later[0])
    elif loads:
        start = offset_of(text, (loads[-1][0].end_lineno or 0) + 1, 1)
    else:
        has_docstring = isinstance(body[0], ast.Expr) and isinstance(body[0].value, ast.Constant)
        start, line = _start_of(text, body[has_docstring]), line + newline
    return text[:start] + line + text[start:]


def _binds(statement: ast.stmt, symbol: str) -> bool:
    if isinstance(statement, ast.Assign):
        return any(isinstance(target, ast.Name) and target.id == symbol for target in statement.targets)
    return isinstance(statement, ast.FunctionDef) and statement.name == symbol


def _start_of(text: str, statement: ast.stmt) -> int:
    """A comment stays with the statement below it, unless it is the file's heading."""
    own = offset_of(text, statement.lineno, 1)
    start = start_with_comments(text, own)
    comments = text[start:own]
    return own if HEADING.search(comments) or speaks_of_file(comments) else start


def _add_symbol(text: str, load: ast.stmt, symbol: str, quote: str) -> str:
    """Plain symbols are sorted, and come before renamed ones."""
    assert isinstance(load, ast.Expr) and isinstance(load.value, ast.Call)
    arguments = load.value.args
    spans = [
        Span(
            offset_of(text, each.lineno, each.col_offset + 1),
            offset_of(text, each.end_lineno or 0, (each.end_col_offset or 0) + 1),
        )
        for each in arguments
    ]
    earlier = [
        i for i, each in enumerate(arguments) if i and isinstance(each, ast.Constant) and str(each.value) < symbol
    ]
    index, new = max(earlier, default=0), f"{quote}{symbol}{quote}"
    return (
        insert_before(text, spans, index + 1, new) if index + 1 < len(spans) else insert_after(text, spans, index, new)
    )


def _load_key(label: str) -> tuple[int, list[str], str]:
    """Other repositories come first, then this one's packages, then the package's own files."""
    package, _, name = label.lower().rpartition(":")
    phase = 0 if label.startswith("@") else 1 if label.startswith("//") else 2 if label.startswith(":") else 3
    return phase, package.split("/"), name
