"""What the statements of a Starlark file say, without its comments and its layout, and without running it."""

import ast
import hashlib
import re
from collections.abc import Iterable
from copy import copy
from functools import cached_property

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.starlark.builtins import BUILTINS
from deplint.starlark.syntax import loaded_symbols
from deplint.starlark.values import Source
from deplint.targets.evaluate.loader import read_source

# The functions whose results depend on the configuration.
_READS_CONFIGURATION = re.compile(r"select|with_or|read_\w*config|host_info")
_PYTHON_ONLY = frozenset(
    {ast.Assert, ast.ClassDef, ast.Delete, ast.Global, ast.Import, ast.ImportFrom, ast.Nonlocal, ast.Raise, ast.Try}
    | {ast.While, ast.With, ast.GeneratorExp, ast.JoinedStr, ast.NamedExpr, ast.Set, ast.SetComp, ast.Yield}
    | {ast.Is, ast.IsNot, ast.Pow}
)
_TAKES_ONE_ARGUMENT = ("select", "with_or", "Label")
_CANNOT_FAIL_UNSEEN = frozenset({*BUILTINS, "Label"} - {"provider", "record"})


def digest(value: object) -> str:
    """Return a short text that differs for values whose `repr` differs."""
    return hashlib.sha1(repr(value).encode(errors="backslashreplace"), usedforsecurity=False).hexdigest()[:20]


def syntax_digest(node: ast.AST) -> str:
    """Return a digest of a syntax tree, without its positions. `ast.dump` recurses, and so fails on a long sum."""
    pieces: list[object] = []
    pending: list[object] = [node]
    while pending:
        item = pending.pop()
        if isinstance(item, ast.AST):
            pieces.append(type(item))
            pending += [getattr(item, field, None) for field in item._fields]
        elif isinstance(item, list):
            pieces.append([len(item)])
            pending += item
        else:
            pieces.append(hex(item) if type(item) is int else item)  # `repr` refuses a long integer
    return digest(pieces)


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    """Return the variables that the expressions or statements use."""
    return {inner.id for node in nodes for inner in ast.walk(node) if type(inner) is ast.Name}


def called_name(call: ast.Call) -> str:
    """Return the last part of the function's dotted name, or the empty string if it is computed."""
    return getattr(call.func, "id", "") or getattr(call.func, "attr", "")


class Statement:
    """One statement at the top level of a file."""

    def __init__(self, node: ast.stmt) -> None:
        self.node = node

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.node))

    @cached_property
    def digest(self) -> str:
        return syntax_digest(self.node)

    @cached_property
    def names(self) -> set[str]:
        return {node.id for node in self.nodes if type(node) is ast.Name}

    @cached_property
    def strings(self) -> set[str]:
        return _strings(self.nodes)

    @cached_property
    def calls(self) -> list[ast.Call]:
        return [node for node in self.nodes if type(node) is ast.Call]

    @cached_property
    def keys(self) -> set[str]:
        """The strings that may be the keys of a `select`: those of dicts, and those that a variable is set to."""
        keys = [key for node in self.nodes if type(node) is ast.Dict for key in node.keys if key]
        values = [node.value for node in self.nodes if type(node) is ast.Assign]
        keys += (value for value in values if _is_string_or_label(value))
        return _strings(inner for key in keys for inner in ast.walk(key))

    @cached_property
    def conditions(self) -> tuple[list[str], set[str]]:
        """The code that chooses between values, with the local assignments behind it, and the names that it uses."""
        found: list[ast.AST] = [call for call in self.calls if _READS_CONFIGURATION.search(called_name(call))]
        found += (node.test for node in self.nodes if isinstance(node, ast.If | ast.IfExp))
        found += (test for node in self.nodes if type(node) is ast.comprehension for test in node.ifs)
        names = names_in(found)
        assignments = {node: names_in(node.targets) for node in self.nodes if names and type(node) is ast.Assign}
        while used := [node for node, targets in assignments.items() if not targets.isdisjoint(names)]:
            found += used
            names |= names_in(used)
            assignments = {node: targets for node, targets in assignments.items() if node not in used}
        return list(map(syntax_digest, found)), names


class Outline:
    def __init__(self, source: Source) -> None:
        self.path = source.path
        self.statements: list[Statement] = []  # other than loads and docstrings
        self.loads: dict[str, tuple[str, str]] = {}  # the label and the symbol behind each local name
        self.definitions: dict[str, list[Statement]] = {}  # the statements that bind or change each global
        self._written_loads: list[str] = []  # with any repeats, which the build tool refuses
        for node in source.tree.body:
            if load := loaded_symbols(node):
                self._written_loads.append(syntax_digest(node))
                self.loads |= {local: (load[0], symbol) for local, symbol in load[1].items()}
            elif not _is_docstring(node):
                self._add(Statement(_without_docstring(node)))

    def _add(self, statement: Statement) -> None:
        self.statements.append(statement)
        for name in self._changed_by(statement):
            self.definitions.setdefault(name, []).append(statement)

    def _changed_by(self, statement: Statement) -> set[str]:
        match statement.node:
            case ast.FunctionDef(name):
                return {name}
            case ast.Assign(targets):
                return names_in(targets)
            case ast.AugAssign(target) | ast.AnnAssign(target):
                return names_in([target])
            case ast.Expr(ast.Call(ast.Attribute(receiver))):  # such as `DEPS.append(...)`
                return names_in([receiver]) & self.definitions.keys()
            case ast.Expr():
                return set()
        return statement.names

    @cached_property
    def digest(self) -> str:
        return digest((self._written_loads, [statement.digest for statement in self.statements]))

    @cached_property
    def unchecked_digest(self) -> str:
        """A digest of the statements that may fail where the evaluator does not, or "" if there are none."""
        found = [statement.digest for statement in self.statements if _may_fail_unseen(statement)]
        return digest(found) if found else ""

    @cached_property
    def invalid_code_digest(self) -> str:
        """A digest of the statements that may be invalid Starlark, though they evaluate, or "" if there are none."""
        found = [statement.digest for statement in self.statements if any(map(_may_be_invalid, statement.nodes))]
        return digest(found) if found else ""

    def binds(self, name: str) -> bool:
        return name in self.definitions or name in self.loads


def outline_of(files: Files, path: str) -> Outline | None:
    """Return the outline of a file, or None if it cannot be read as Starlark."""

    def read() -> Outline | None:
        try:
            return Outline(read_source(files, path))
        except UnreadableError:
            return None

    return files.shared((Outline, path), read)


def code_digest(files: Files, path: str) -> str:
    """Return a digest of a Starlark file's code, or of its bytes if it is not valid."""
    outline = outline_of(files, path)
    return outline.digest if outline else digest(list(files.content_ids([files.real_path(path) or path]).values()))


def _may_fail_unseen(statement: Statement) -> bool:
    """Return whether it calls the build tool as its file loads, as `rule()` does, or may read a local too early."""
    if type(statement.node) is not ast.FunctionDef:
        return any(names_in([call.func]) - _CANNOT_FAIL_UNSEEN for call in statement.calls)
    bound = {node.arg for node in statement.nodes if type(node) is ast.arg}
    bound |= names_in(node.target for node in statement.nodes if type(node) is ast.comprehension)
    uses = [node for node in statement.nodes if type(node) is ast.Name and node.id not in bound]
    # On one line, the value is read before the variable is set.
    uses.sort(key=lambda use: (use.lineno, type(use.ctx) is ast.Store))
    first_uses = {use.id: use for use in reversed(uses)}
    return any(type(use.ctx) is ast.Store and type(first_uses[use.id].ctx) is ast.Load for use in uses)


def _may_be_invalid(node: ast.AST) -> bool:
    """Return whether the evaluator accepts the node, and the build tool may not."""
    if type(node) is ast.Call and called_name(node) in _TAKES_ONE_ARGUMENT:
        return len(node.args) != 1 or any(keyword.arg != "no_match_error" for keyword in node.keywords)
    if type(node) is ast.Call:
        spread_keywords = [keyword for keyword in node.keywords if keyword.arg is None]
        spread = [argument for argument in node.args if type(argument) is ast.Starred]
        return spread_keywords not in ([], node.keywords[-1:]) or spread not in ([], node.args[-1:])
    return type(node) in _PYTHON_ONLY or (type(node) is ast.Compare and len(node.ops) > 1)


def _strings(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.value for node in nodes if type(node) is ast.Constant and isinstance(node.value, str)}


def _is_string_or_label(node: ast.expr) -> bool:
    return type(node) is ast.Constant or (type(node) is ast.Call and called_name(node) == "Label")


def _is_docstring(node: ast.stmt) -> bool:
    return type(node) is ast.Expr and type(node.value) is ast.Constant


def _without_docstring(node: ast.stmt) -> ast.stmt:
    if type(node) is ast.FunctionDef and _is_docstring(node.body[0]):
        node = copy(node)
        node.body = node.body[1:]
    return node
