"""A Python file that is parsed piece by piece: a function or class costs nothing until it is needed."""

import ast
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cached_property
from itertools import pairwise

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.flags.words import line_starts, locate
from deplint.python.lowering import parse
from deplint.python.text import decode_source, mask

_DEFINITION = re.compile(r"[ \t]*(?:async[ \t]+)?(def|class)[ \t]+(\w+)")
_INDENTED_LINE = re.compile(r"\n([ \t]+)(?=[^\s)\]}])")
_ASSIGNED = re.compile(r"[ \t]*(\w+)[ \t]*(?:[:.]|\+?=)")
_ASSIGNED_ATTRIBUTE = re.compile(r"\b(?:self|cls)\.(\w+)[ \t]*\+?=(?!=)")
_IDENTIFIER = re.compile(r"(?<!\w)\w+")
_DEEPEST_INDENT = 100  # which bounds the nesting of units
_BINDS_PARSER = re.compile(r"\bdef (?:parser\(|\w+\((?:[^()]*,)?\s*parser\s*[:,)])")
_BARE_PARSER = re.compile(r"(?<![\w.])parser\b|(?<=\bself\._)parser\b")
_PARSER_MARKS = (
    *("parser", "Parser", "parse_args", "parse_known", "parse_intermixed", "add_argument", "argv"),
    *("tyro.cli", "Fire(", "typer.run", "Typer(", "OmegaConf.from_cli"),
)


class UnitKind(Enum):
    MODULE = "module"
    DEF = "def"
    CLASS = "class"


class Unit:
    """A separately parsed part of a file: the module, or a function or class directly in it or in a class."""

    def __init__(self, source: "PythonFile", kind: UnitKind, name: str, span: tuple[int, int, int], line: int) -> None:
        self.source = source
        self.kind = kind
        self.name = name
        self.start, self._header, self.end = span  # decorators lie between the start and the header
        self.line = line
        self._is_indented = kind is not UnitKind.MODULE and source.code[self.start] in " \t"
        # What to add to the line of a node of this unit.
        self.line_offset = line - 1 - self._is_indented

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def decorators(self) -> str:
        return self.source.code[self.start : self._header]

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """The unit's syntax tree, with `pass` in the place of each member. Raises UnreadableError."""
        text = self.source.text
        pieces, position = ["if 1:\n" if self._is_indented else ""], self.start
        for member in self.members:
            line_ends = "\n" * text.count("\n", member.start, member.end)
            pieces += (text[position : member.start], self._body_indent, "pass", line_ends)
            position = member.end
        try:
            body = parse("".join(pieces) + text[position : self.end])
        except SyntaxError as error:
            line = (error.lineno or 1 + self._is_indented) + self.line_offset
            raise UnreadableError(f"{self.source.path} is not valid Python near line {line}", line) from None
        return body[0].body if self._is_indented and isinstance(body[0], ast.If) else body

    @property
    def definition(self) -> ast.stmt | None:
        """The `def` or `class` statement of a function or class, or None if it is not valid Python."""
        try:
            return self.statements[0]
        except UnreadableError:
            return None

    @cached_property
    def members(self) -> list["Unit"]:
        """The functions and classes directly in this unit. A function has none."""
        code, text = self.source.code, self.source.text
        members = []
        line, counted, first_decorator = self.line, self.start, None
        for start, end in pairwise([*self._statement_starts, self.end]):
            if code.startswith("@", start + len(self._body_indent)):
                first_decorator = start if first_decorator is None else first_decorator
                continue
            if found := _DEFINITION.match(code, start):
                first = start if first_decorator is None else first_decorator
                line, counted = line + text.count("\n", counted, first), first
                members.append(Unit(self.source, UnitKind(found[1]), found[2], (first, start, end), line))
            first_decorator = None
        return members

    @cached_property
    def member_on_line(self) -> dict[int, "Unit"]:
        """The members, by the line of the `pass` that replaces each in `statements`."""
        return {member.line - self.line_offset: member for member in self.members}

    def innermost(self, offset: int) -> "Unit":
        index = bisect_right(self.members, offset, key=lambda member: member.start) - 1
        return self.members[index].innermost(offset) if index >= 0 and offset < self.members[index].end else self

    def name_assigned_at(self, offset: int) -> str | None:
        """Return the variable that the statement at `offset` assigns, annotates or uses an attribute of."""
        index = bisect_right(self._statement_starts, offset) - 1
        found = _ASSIGNED.match(self.source.code, self._statement_starts[index]) if index >= 0 else None
        return found[1] if found else None

    def offset_of(self, line: int, byte_column: int) -> int:
        """Return the offset in the file's text of a position in `statements`."""
        starts = self.source.line_starts
        start = starts[min(line + self.line_offset, len(starts)) - 1]
        before = self.source.text[start : start + byte_column]
        return start + len(before.encode(errors="replace")[:byte_column].decode(errors="ignore"))

    def span_of(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        end = self.offset_of(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return self.offset_of(node.lineno, node.col_offset), end

    def text_of(self, node: ast.expr | ast.stmt) -> str:
        start, end = self.span_of(node)
        return self.source.text[start:end]

    def location_of(self, node: ast.expr | ast.stmt | ast.arg) -> Location:
        return self.source.location_at(self.offset_of(node.lineno, node.col_offset))

    @cached_property
    def _body_indent(self) -> str:
        if self.kind is UnitKind.CLASS:
            for found in _INDENTED_LINE.finditer(self.source.code, self._header, self.end):
                if not _open_brackets(self.source.code, self._header, found.start()):
                    return found[1] if len(found[1]) <= _DEEPEST_INDENT else ""
        return ""

    @cached_property
    def _statement_starts(self) -> list[int]:
        if self.kind is UnitKind.DEF or (self.kind is UnitKind.CLASS and not self._body_indent):
            return []
        code = self.source.code
        starts = [0] if self.kind is UnitKind.MODULE and code[:1].strip() else []
        depth, counted = 0, self._header
        for found in re.compile(rf"\n{self._body_indent}(?=[^\s)\]}}])").finditer(code, self._header, self.end):
            start = found.start() + 1
            depth, counted = depth + _open_brackets(code, counted, start), start
            if not depth:
                starts.append(start)
        return starts


def _open_brackets(code: str, start: int, end: int) -> int:
    count = code[start:end].count
    return count("(") + count("[") + count("{") - count(")") - count("]") - count("}")


class PythonFile:
    """A source file. `code` is its text with strings and comments masked, and `top` is the module's unit."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self.code = mask(text).code
        self.top = Unit(self, UnitKind.MODULE, "", (0, 0, len(text)), 1)

    @cached_property
    def line_starts(self) -> list[int]:
        return line_starts(self.text)

    def location_at(self, offset: int) -> Location:
        return locate(self.path, self.line_starts, offset)

    def offsets_of(self, *marks: str) -> Iterator[int]:
        for mark in marks:
            offset = self.text.find(mark)
            while offset >= 0:
                yield offset
                offset = self.text.find(mark, offset + 1)

    @cached_property
    def parser_units(self) -> set[Unit]:
        """The functions and classes that may touch a parser or `sys.argv`."""
        return self.units_reaching(self.offsets_of(*_PARSER_MARKS), through_values=False)

    @cached_property
    def import_time_parser_units(self) -> set[Unit]:
        """The `parser_units`, less those that only have a parameter or an inner function called `parser`.

        That is a common name for a converter of values, and a module of settings may call such functions hundreds of
        times as it is imported. If one is in fact given an argument parser, the call is followed for that reason.
        """
        offsets = [offset for offset in self.offsets_of(*_PARSER_MARKS) if not self._is_local_parser(offset)]
        return self.units_reaching(offsets, through_values=False)

    @cached_property
    def launching_units(self) -> set[Unit]:
        """The functions and classes that may start a program."""
        return self.units_reaching(self.offsets_of("subprocess", "Popen", "os.system", "invoke("), through_values=False)

    def units_reaching(self, offsets: Iterable[int], *, through_values: bool) -> set[Unit]:
        """Return the functions at these offsets, the functions that name those, and so on.

        With `through_values`, the variables and attributes of `self` that are assigned on the way are followed too.
        """
        units: set[Unit] = set()
        seen_names: set[str] = set()
        pending = list(offsets)
        while pending:
            offset = pending.pop()
            unit = self.top.innermost(offset)
            names: list[str] = []
            if unit.kind is UnitKind.DEF:
                if unit not in units:
                    units.add(unit)
                    units.update(self._classes_constructed_by(unit))
                    names = self._names_leading_to(unit, through_values=through_values)
            elif not through_values:
                continue
            elif unit.kind is UnitKind.CLASS and offset < unit.start + len(unit.decorators):
                pending += (member.start for member in unit.members)  # a class's decorator applies to every method
            elif variable := unit.name_assigned_at(offset):
                names = [variable]
            for name in names:
                if name not in seen_names:
                    seen_names.add(name)
                    pending += self._mentions(name)
        return units

    def _classes_constructed_by(self, function: Unit) -> list[Unit]:
        """Return the top-level class around an `__init__`, and nothing for any other function."""
        if function.name != "__init__":
            return []
        owner = self.top.innermost(function.start - 1)
        if owner.kind is UnitKind.MODULE:
            return []
        return [member for member in self.top.members if member.start <= owner.start < member.end]

    def _names_leading_to(self, function: Unit, *, through_values: bool) -> list[str]:
        """Return the names by which other code can call the function, or read what it stores. Nothing calls a test."""
        if function.name.startswith("test"):
            return []
        attributes = _ASSIGNED_ATTRIBUTE.findall(self.code, function.start, function.end) if through_values else []
        return [function.name, *attributes]

    def _is_local_parser(self, offset: int) -> bool:
        """Return whether the offset is at the name `parser`, in a function that takes or defines that name."""
        if not _BARE_PARSER.match(self.code, offset):
            return False
        unit = self.top.innermost(offset)
        return unit.kind is UnitKind.DEF and bool(_BINDS_PARSER.search(self.code, unit.start, unit.end))

    def _mentions(self, name: str) -> Iterator[int]:
        """Yield each offset at which `name` is a whole identifier, outside strings and comments."""
        for offset in self.offsets_of(name):
            identifier = _IDENTIFIER.match(self.code, offset)
            if identifier and identifier[0] == name:
                yield offset


def load_source(files: Files, path: str) -> PythonFile | None:
    """Return the file, or None if it is unreadable, which another rule reports."""

    def load() -> PythonFile | None:
        try:
            return PythonFile(path, decode_source(files.read(path)))
        except UnreadableError:
            return None

    return files.shared(("command source", path), load)


def parse_whole(source: PythonFile) -> ast.Module | None:
    """Return the whole file's syntax tree, or None if it is invalid. `source.top` locates its nodes."""
    try:
        return ast.Module(parse(source.text), [])
    except SyntaxError:
        return None


def last_name(node: ast.AST) -> str:
    """Return `c` for `c`, `a.b.c` and `a.c()`, and "" for any other expression."""
    while isinstance(node, ast.Call):
        node = node.func
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""
