"""Adding a `load`, where buildifier would put it."""

import ast

from deplint.comments.markers import speaks_of_file
from deplint.errors import CannotEditError, UnreadableError
from deplint.starlark import syntax
from deplint.targets.edits.document import HEADING
from deplint.targets.edits.fragment import Span, newline_of, offset_of
from deplint.targets.edits.lists import insert_after, insert_before, start_with_comments


def add_load(text: str, label: str, symbol: str) -> str:
    """Return the text with the symbol loaded from `label`, unless it is loaded already."""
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
    if same := next((statement for statement, loaded_label, _ in loads if loaded_label == label), None):
        return _add_symbol(text, same, symbol, quote)
    newline = newline_of(text)
    line = f"load({quote}{label}{quote}, {quote}{symbol}{quote}){newline}"
    if later := [statement for statement, loaded_label, _ in loads if _load_key(loaded_label) > _load_key(label)]:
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
    """Return the offset of the statement with the comments above it, unless they are the file's heading."""
    first_line = offset_of(text, statement.lineno, 1)
    start = start_with_comments(text, first_line)
    comments = text[start:first_line]
    return first_line if HEADING.search(comments) or speaks_of_file(comments) else start


def _add_symbol(text: str, load: ast.stmt, symbol: str, quote: str) -> str:
    """Return the text with the symbol added to a `load`. Plain symbols are sorted, and come before renamed ones."""
    assert isinstance(load, ast.Expr) and isinstance(load.value, ast.Call)
    spans = []
    previous = 0  # the index of the argument that the symbol follows; the first is the label
    for index, argument in enumerate(load.value.args):
        start = offset_of(text, argument.lineno, argument.col_offset + 1)
        end = offset_of(text, argument.end_lineno or 0, (argument.end_col_offset or 0) + 1)
        spans.append(Span(start, end))
        if isinstance(argument, ast.Constant) and str(argument.value) < symbol:
            previous = index
    new = f"{quote}{symbol}{quote}"
    if previous + 1 < len(spans):
        return insert_before(text, spans, previous + 1, new)
    return insert_after(text, spans, previous, new)


def _load_key(label: str) -> tuple[int, list[str], str]:
    """Return a sort key that puts other repositories first, then this one's packages, then the package's own files."""
    package, _, name = label.lower().rpartition(":")
    phase = next(index for index, start in enumerate(("@", "//", ":", "")) if label.startswith(start))
    return phase, package.split("/"), name
