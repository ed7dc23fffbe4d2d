"""Changing one requirement in the literal list of a setup.py."""

import ast
import re

from deplint.errors import CannotEditError
from deplint.manifests.draft import requirement_name
from deplint.manifests.setup_py.literal import requirements_literal
from deplint.manifests.toml_spans import ValueSpan
from deplint.python.lowering import parse
from deplint.requirements.edits import entries
from deplint.requirements.edits.entries import Entry


class SetupPyList:
    def __init__(self, text: str) -> None:
        self._text = text
        # A stray byte of another encoding becomes a question mark, which keeps every offset.
        self._lines = text.encode(errors="replace").splitlines(keepends=True)
        try:
            self._module = ast.Module(parse(b"".join(self._lines).decode()), [])
        except SyntaxError:
            raise CannotEditError("setup.py cannot be read") from None
        literal = requirements_literal(self._module)
        if not literal:
            raise CannotEditError("install_requires is not a plain list")
        self._literal = literal
        self._entries = [Entry(_name_in(item), self._span(item)) for item in literal.elts]

    def contents(self) -> tuple[list[tuple[str, object]], object]:
        items, self._literal.elts = self._literal.elts, []
        return [(_name_in(item), ast.dump(item)) for item in items], ast.dump(self._module)

    def adding(self, name: str, marker: str) -> str:
        text, written = self._text, self._entries
        quote = entries.quote_of(text, written)
        comma = "," if isinstance(self._literal, ast.Tuple) and not written else ""
        before = entries.following(written, name)
        new = entries.quoted(entries.with_marker(name, marker), quote) + comma
        return entries.within_brackets(text, self._span(self._literal), written, before, new)

    def removing(self, name: str) -> str:
        return entries.without_all(self._text, self._entries, name)

    def _span(self, node: ast.expr) -> ValueSpan:
        start = self._offset(node.lineno, node.col_offset)
        return ValueSpan(start, start, self._offset(node.end_lineno or 1, node.end_col_offset or 0))

    def _offset(self, line: int, byte_column: int) -> int:
        return len(b"".join([*self._lines[: line - 1], self._lines[line - 1][:byte_column]]).decode())


def _name_in(item: ast.expr) -> str:
    """Return the distribution that a list item names, or "".

    An f-string names one if a version or the like follows the name before the first field.
    """
    match item:
        case ast.Constant(value=str(text)):
            return requirement_name(text) or ""
        case ast.JoinedStr(values=[ast.Constant(value=str(text)), *_]) if start := re.match(r"([\w.-]+)[^\w.-]", text):
            return requirement_name(start[1]) or ""
    return ""
