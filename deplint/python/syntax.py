"""What the readers of a source's syntax tree have in common."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress

from deplint.errors import UnreadableError
from deplint.python.abridging import Keeps, abridged
from deplint.python.lowering import parse
from deplint.python.text import decode_source

Function = ast.FunctionDef | ast.AsyncFunctionDef
ANY_EXCEPTION = "Exception"
_EXPECTS_EXCEPTION = ("suppress", "raises", "assertRaises")


def parsed(data: bytes, keeps: Keeps | None = None) -> tuple[str, list[ast.stmt]] | None:
    """Return the text and the statements of a source, or None if it is broken or too large.

    With `keeps`, the functions that it does not ask for may be empty.
    """
    try:
        text = decode_source(data)
        if keeps:
            with suppress(SyntaxError):
                return text, parse(abridged(text, keeps))
        return text, parse(text)
    except (UnreadableError, SyntaxError):
        return None


def dotted_parts(node: ast.AST) -> tuple[str, ...]:
    """Return the parts of an expression such as `a.b.c`, or none if it is anything else."""
    attributes = []
    while isinstance(node, ast.Attribute):
        attributes.append(node.attr)
        node = node.value
    return (node.id, *reversed(attributes)) if isinstance(node, ast.Name) else ()


def last_name(node: ast.AST) -> str:
    """Return the name, or the last attribute, that the expression ends with, or "" if it ends otherwise."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def column_of(node: ast.expr | ast.stmt | ast.alias, lines: list[str]) -> int:
    """Return the node's column in characters, from 1. The syntax tree counts bytes."""
    line = lines[node.lineno - 1] if node.lineno <= len(lines) else ""
    return len(line.encode(errors="replace")[: node.col_offset].decode(errors="ignore")) + 1


def is_main_test(test: ast.expr) -> bool:
    """Return whether the condition is `__name__ == "__main__"`."""
    if not (isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq)):
        return False
    sides = (test.left, *test.comparators)
    has_name = any(last_name(side) == "__name__" for side in sides)
    return has_name and any(isinstance(side, ast.Constant) and side.value == "__main__" for side in sides)


def imported_names(statement: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, str]]:
    """Yield each name that the import binds, with the dotted name that it stands for. A relative one has its dots."""
    for alias in statement.names:
        if isinstance(statement, ast.ImportFrom):
            start = "." * statement.level + (f"{statement.module}." if statement.module else "")
            yield alias.asname or alias.name, start + alias.name
        elif alias.asname:
            yield alias.asname, alias.name
        else:
            top = alias.name.partition(".")[0]
            yield top, top


def caught_by(statement: ast.Try | ast.TryStar | ast.With | ast.AsyncWith) -> frozenset[str]:
    """Return the names of the exceptions that the statement catches or expects in its body."""
    if isinstance(statement, ast.Try | ast.TryStar):
        return frozenset(_exception_names(handler.type for handler in statement.handlers))
    calls = (item.context_expr for item in statement.items if isinstance(item.context_expr, ast.Call))
    expecting = (call for call in calls if last_name(call.func).startswith(_EXPECTS_EXCEPTION))
    return frozenset(name for call in expecting for name in _exception_names(call.args or [call.func]))


def _exception_names(types: Iterable[ast.expr | None]) -> Iterator[str]:
    for written in types:
        for item in written.elts if isinstance(written, ast.Tuple) else [written]:
            name = last_name(item) if item else ""
            if not isinstance(item, ast.Constant):
                # A variable may hold any exception.
                yield name if name.endswith(("Error", "Interrupt", "Exit")) else ANY_EXCEPTION
