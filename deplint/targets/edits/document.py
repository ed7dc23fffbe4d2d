"""A whole Starlark file, for edits that find their place by name and not by position."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from deplint.comments.markers import speaks_of_file
from deplint.errors import CannotEditError, UnreadableError
from deplint.starlark import syntax
from deplint.targets.edits.fragment import Span, indent_at, line_start
from deplint.targets.edits.lists import start_with_comments
from deplint.targets.evaluate.sites import argument

_LINE_END = re.compile(r"\r\n|\n|\r")
HEADING = re.compile(r"copyright|licen[cs]e|coding[:=]|^#!", re.I)
_PARAGRAPH = re.compile(r"[\r\n]*(?:#[^\r\n]*(?:\r\n|\n|\r))+")
_REST_OF_STATEMENT = re.compile(r"[ \t]*(?:#[^\r\n]*)?(?:\r\n|\n|\r|\Z)")
_KEEP_THEIR_ARGUMENTS = ("select", "with_or", "depset", "glob", "sorted")


class Call(NamedTuple):
    """A call that is a statement of its own."""

    node: ast.Call
    name: str  # its `name`, if that is a literal
    body: list[ast.stmt]  # the statements beside it
    is_plain: bool  # no loop or condition is around it


class Literal(NamedTuple):
    node: ast.Constant
    value: str
    attribute: str  # the outermost named argument around it
    holder: ast.List | None  # the list of which it is an item
    is_operand: bool = False  # it is handed to a helper or looped over, and so may be only a part of a label


def text_of(node: ast.AST | None) -> str:
    """Return the value of a string literal, or "" for any other node."""
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def literals(root: ast.AST, attribute: str = "") -> Iterator[Literal]:
    """Yield the string literals under `root` that are not empty, in order. Of a `load`, only the label counts."""
    pending: list[tuple[ast.AST, str, ast.List | None, bool]] = [(root, attribute, None, False)]
    while pending:
        node, attribute, holder, is_operand = pending.pop()
        if isinstance(node, ast.Constant):
            if value := text_of(node):
                yield Literal(node, value, attribute, holder, is_operand)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "load":
            pending += ((label, "load", None, False) for label in node.args[:1])
        else:
            is_operand = (
                is_operand or isinstance(node, ast.comprehension) or (bool(attribute) and _is_helper_call(node))
            )
            attribute = attribute or (node.arg or "" if isinstance(node, ast.keyword) else "")
            holder = node if isinstance(node, ast.List) else None
            pending += ((child, attribute, holder, is_operand) for child in reversed(list(ast.iter_child_nodes(node))))


def _is_helper_call(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and not ast.unparse(node.func).endswith(_KEEP_THEIR_ARGUMENTS)


def spliced(text: str, replacements: Iterable[tuple[Span, str]]) -> str:
    """Return the text with each span replaced. The spans do not overlap, and equal ones keep their order."""
    pieces, position = [], 0
    for (start, end), new in sorted(replacements, key=lambda replacement: replacement[0]):
        pieces += [text[position:start], new]
        position = max(position, end)
    return "".join([*pieces, text[position:]])


class Document:
    def __init__(self, text: str) -> None:
        """Parse the text. Raises CannotEditError."""
        try:
            self.tree = syntax.parse("", syntax.decode(text.encode(errors="replace"))).tree
        except UnreadableError as error:
            raise CannotEditError(error.cause) from None
        self.text = text
        self._line_starts = [0, *(found.end() for found in _LINE_END.finditer(text))]

    def span(self, node: ast.expr | ast.stmt | ast.keyword) -> Span:
        assert node.end_lineno is not None and node.end_col_offset is not None
        return Span(self._offset(node.lineno, node.col_offset), self._offset(node.end_lineno, node.end_col_offset))

    def _offset(self, line: int, byte_column: int) -> int:
        start = self._line_starts[line - 1]
        return start + len(self.text[start : start + byte_column].encode(errors="replace")[:byte_column].decode())

    def source(self, node: ast.expr | ast.stmt | ast.keyword) -> str:
        return self.text[slice(*self.span(node))]

    def indent(self, node: ast.expr | ast.stmt | ast.keyword) -> str:
        return indent_at(self.text, self.span(node).start)

    @cached_property
    def calls(self) -> list[Call]:
        return list(_calls_in(self.tree.body, is_plain=True))

    @cached_property
    def named(self) -> dict[str, list[Call]]:
        """The calls of each name. Variants for different platforms share one."""
        found: dict[str, list[Call]] = {}
        for call in self.calls:
            if call.name:
                found.setdefault(call.name, []).append(call)
        return found

    @cached_property
    def by_line(self) -> dict[int, Call]:
        return {call.node.lineno: call for call in self.calls}

    @cached_property
    def loads(self) -> dict[str, tuple[str, str]]:
        """For each loaded name, the label and the symbol."""
        found = filter(None, map(syntax.loaded_symbols, self.tree.body))
        return {name: (label, symbol) for label, symbols in found for name, symbol in symbols.items()}

    @cached_property
    def own_names(self) -> set[str]:
        """The variables, parameters and functions that the file defines."""
        names = set()
        for node in ast.walk(self.tree):
            match node:
                case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.arg(name):
                    names.add(name)
        return names

    def lines_of(self, node: ast.expr | ast.stmt) -> Span:
        """Return the span of a statement's whole lines, with the comments above it that are not about the file."""
        start, end = self.span(node)
        first_line = line_start(self.text, start)
        rest = _REST_OF_STATEMENT.match(self.text, end)
        if rest is None or self.text[first_line:start].strip():
            raise CannotEditError("its call shares a line with another statement")
        above = start_with_comments(self.text, start)
        comments = self.text[above:first_line]
        return Span(first_line if HEADING.search(comments) or speaks_of_file(comments) else above, rest.end())

    def block(self, node: ast.expr) -> str:
        """Return a statement's lines and comments, as they would stand at the top level."""
        return dedented(self.text[slice(*self.lines_of(node))], self.indent(node))

    @property
    def heading(self) -> str:
        """The licence at the top, if there is one. It may have several paragraphs."""
        end = 0
        while (found := _PARAGRAPH.match(self.text, end)) and HEADING.search(found[0]) and not speaks_of_file(found[0]):
            if end and self.text[found.end() :][:1].strip():
                break  # it is about the statement below it
            end = found.end()
        return self.text[:end]


def _calls_in(body: list[ast.stmt], *, is_plain: bool) -> Iterator[Call]:
    for statement in body:
        match statement:
            case ast.Expr(ast.Call() as call) if not syntax.loaded_symbols(statement):
                yield Call(call, text_of(argument(call, "name")), body, is_plain)
            case ast.FunctionDef():
                yield from _calls_in(statement.body, is_plain=is_plain)
            case ast.If() | ast.For():
                yield from _calls_in(statement.body, is_plain=False)
                yield from _calls_in(statement.orelse, is_plain=False)


def dedented(text: str, indent: str) -> str:
    """Return the text with `\\n` for line ends, and with this indent removed from each line."""
    return "\n".join(line.removeprefix(indent) for line in _LINE_END.split(text))
