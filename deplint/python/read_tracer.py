"""Following literal paths through a source's variables and its own functions, to the calls that read them."""

import ast
from collections import ChainMap
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from deplint.python.data_reads import DataRead
from deplint.python.path_values import (
    Effect,
    Imported,
    Place,
    attribute_of,
    call_function,
    call_method,
    concatenated,
    is_path_function,
)
from deplint.python.syntax import ANY_EXCEPTION, Function, caught_by, column_of, imported_names, last_name, parsed
from deplint.tree.paths import basename

_MOST_DEPTH = 3  # of calls that are followed
_MOST_CALLS = 2000
_MOST_ITEMS = 50  # of a literal list that a loop goes over
_MOST_LENGTH = 1000  # of a string that may be a path
_CATCHES_ABSENCE = frozenset({ANY_EXCEPTION, "OSError", "IOError", "EnvironmentError", "FileNotFoundError"})
_TESTS_PRESENCE = frozenset({"exists", "isfile", "is_file", "is_resource", "resource_exists", "access"})
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_RESULT = "<result>"  # no variable has this name

# A value is a `Place`, an `Imported`, a string, a list, a `_Defined`, a class's variables, or None if it is unknown.
_Variables = ChainMap[str, object]


class _Defined(NamedTuple):
    node: Function
    variables: _Variables  # those around it
    owner: dict[str, object] | None = None  # the variables of its class


class _Frame(NamedTuple):
    variables: _Variables
    is_at_load: bool = True  # this code surely runs as the source loads
    is_guarded: bool = False
    depth: int = 0
    is_class: bool = False

    def branch(self) -> "_Frame":
        """Return a frame for code that may not run. What that assigns is kept apart."""
        return self._replace(variables=self.variables.new_child(), is_at_load=False)


def trace_reads(data: bytes, path: str, functions: Collection[str], *, enters_functions: bool) -> list[DataRead]:
    """Return the reads in the source's top level, and in the named functions where that calls them.

    With `enters_functions`, each of those is also followed by itself.
    """
    source = parsed(data, lambda name, _: name in functions)
    if source is None:
        return []
    tracer = _Tracer(*source, path)
    with suppress(RecursionError):
        tracer.run(enters_functions=enters_functions)
    return tracer.reads()


class _Tracer:
    def __init__(self, text: str, statements: Sequence[ast.stmt], path: str) -> None:
        self._lines = text.split("\n")
        self._statements = statements
        own_name = Imported("." if basename(path) == "__init__.py" else "")
        known = {"__file__": Place("", basename(path)), "__name__": own_name, "__package__": Imported(".")}
        self._globals: _Variables = ChainMap({**known, "open": Imported("open"), "str": Imported("str")})
        nodes = (node for statement in statements for node in ast.walk(statement)) if "global " in text else ()
        self._unsteady = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        self._reads: dict[tuple[Place, ast.Call], bool] = {}
        self._named: dict[Place, ast.expr] = {}  # the paths that are kept or handed on, with the first place of each
        self._optional: set[tuple[str, str]] = set()
        self._defined: dict[Function, _Defined] = {}
        self._locals: dict[Function, set[str]] = {}
        self._calls_left = _MOST_CALLS

    def run(self, *, enters_functions: bool) -> None:
        self._block(self._statements, _Frame(self._globals))
        entered: set[Function] = set()
        while enters_functions and (pending := [found for node, found in self._defined.items() if node not in entered]):
            for function in pending:
                entered.add(function.node)
                owner = [] if function.owner is None or function.node.decorator_list else [function.owner]
                self._enter(function, owner, {}, _Frame(self._globals, is_at_load=False), uses_defaults=False)

    def reads(self) -> list[DataRead]:
        found = []
        uses: list[tuple[Place, ast.expr, bool, bool]] = [
            (*read, is_at_load, True) for read, is_at_load in self._reads.items()
        ]
        uses += [(place, node, False, False) for place, node in self._named.items()]
        for place, call, is_at_load, is_opened in uses:
            folder = place.path.rpartition("/")[0]
            if self._optional.isdisjoint([(place.module, place.path), (place.module, folder)]):
                at = call.lineno, column_of(call, self._lines), call.end_lineno or call.lineno
                found.append(DataRead(place.module, place.path, *at, is_at_load, place.follows_link, is_opened))
        return sorted(found, key=lambda read: (read.line, read.column, read.path))

    def _block(self, statements: Iterable[ast.stmt], frame: _Frame) -> None:
        for statement in statements:
            self._statement(statement, frame)
            if _RESULT in frame.variables.maps[0]:  # it has returned, or may have
                frame = frame._replace(is_at_load=False)

    def _statement(self, node: ast.stmt, frame: _Frame) -> None:
        match node:
            case ast.Import() | ast.ImportFrom():
                frame.variables.update((name, Imported(imported)) for name, imported in imported_names(node))
            case ast.Assign(targets, value):
                self._assign(targets, self._kept(value, frame), frame)
            case ast.AnnAssign(target, _, value) if value:
                self._assign([target], self._kept(value, frame), frame)
            case ast.AugAssign(target, operator, value):
                self._assign([target], self._value(ast.BinOp(target, operator, value), frame), frame)
            case ast.Expr(value):
                self._value(value, frame)
            case ast.Return(value):
                result = self._kept(value, frame)
                frame.variables[_RESULT] = None if _RESULT in frame.variables.maps[0] else result
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self._define(node, frame)
            case ast.Assert(test):
                self._required(test, frame)
            case _:
                self._compound(node, frame)

    def _compound(self, node: ast.stmt, frame: _Frame) -> None:
        match node:
            case ast.If(test, body, orelse):
                self._if(test, body, orelse, frame)
            case ast.With(items, body) | ast.AsyncWith(items, body):
                frame = _catching(caught_by(node), frame)
                for item in items:
                    self._assign([item.optional_vars], self._value(item.context_expr, frame), frame)
                self._block(body, frame)
            case ast.Try(body, handlers, orelse, finalbody) | ast.TryStar(body, handlers, orelse, finalbody):
                self._block(body, _catching(caught_by(node), frame))
                self._branches([*(handler.body for handler in handlers), orelse], frame)
                self._block(finalbody, frame)
            case ast.For(target, items, body) if _is_plain_loop(node) and (values := self._items(items, frame)):
                for value in values:
                    self._assign([target], value, frame)
                    self._block(body, frame)
            case ast.For() | ast.AsyncFor() | ast.While() | ast.Match():
                frame.variables.update(dict.fromkeys(_assigned_in([node])))
                self._values((child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)), frame)
                cases = [case.body for case in node.cases] if isinstance(node, ast.Match) else [node.body, node.orelse]
                self._branches(cases, frame)

    def _if(self, test: ast.expr, body: list[ast.stmt], orelse: list[ast.stmt], frame: _Frame) -> None:
        if isinstance(test, ast.UnaryOp) and isinstance(body[-1], ast.Raise) and not orelse:
            self._required(test, frame)
        else:
            self._value(test, frame)
        self._branches([body, orelse], _under(test, frame))

    def _required(self, test: ast.expr, frame: _Frame) -> None:
        """Follow a condition that must hold. A file that it tests for is not optional by that."""
        optional = self._optional.copy()
        self._value(test, frame)
        self._optional = optional

    def _branches(self, blocks: Iterable[Sequence[ast.stmt]], frame: _Frame) -> None:
        """Follow blocks that may not run, and forget the variables to which they give another value."""
        assigned: list[tuple[str, object]] = []
        for block in blocks:
            branch = frame.branch()
            self._block(block, branch)
            assigned += branch.variables.maps[0].items()
        for name, value in assigned:
            # Modules that are imported in one another's stead, such as a backport, do the same.
            if not (isinstance(value, Imported) and isinstance(frame.variables.get(name, value), Imported)):
                frame.variables[name] = None
            elif name not in frame.variables:
                frame.variables[name] = value

    def _define(self, node: Function | ast.ClassDef, frame: _Frame) -> None:
        around = frame.variables.parents if frame.is_class else frame.variables
        if isinstance(node, ast.ClassDef):
            members: dict[str, object] = {}
            self._block(node.body, frame._replace(variables=around.new_child(members), is_class=True))
            frame.variables[node.name] = members
            return
        owner = frame.variables.maps[0] if frame.is_class else None
        function = self._defined[node] = _Defined(node, around, owner if isinstance(owner, dict) else None)
        is_plain = isinstance(node, ast.FunctionDef) and all(map(_only_caches, node.decorator_list))
        frame.variables[node.name] = function if is_plain and not frame.is_class else None

    def _assign(self, targets: Iterable[ast.expr | None], value: object, frame: _Frame) -> None:
        for target in targets:
            if isinstance(target, ast.Name):
                frame.variables[target.id] = value
            elif isinstance(target, ast.Attribute) and isinstance(owner := self._value(target.value, frame), dict):
                owner[target.attr] = value if owner.get(target.attr, value) is value else None
            elif isinstance(target, ast.Tuple | ast.List):
                is_known = isinstance(value, list) and len(value) == len(target.elts)
                for index, item in enumerate(target.elts):
                    self._assign([item], value[index] if is_known and isinstance(value, list) else None, frame)

    def _kept(self, node: ast.expr | None, frame: _Frame) -> object:
        """Return the value of an expression, and record it if it is a path."""
        value = self._value(node, frame)
        self._note([(value, node)], frame)
        return value

    def _note(self, values: Iterable[tuple[object, ast.expr | None]], frame: _Frame) -> None:
        for value, node in values:
            if isinstance(value, Place) and node and not frame.is_guarded:
                self._named.setdefault(value, node)

    def _values(self, nodes: Iterable[ast.expr], frame: _Frame) -> list[object]:
        return [self._value(node, frame) for node in nodes]

    def _items(self, node: ast.expr, frame: _Frame) -> list[object]:
        """Return the items of a short literal list, or none. A list in a variable may have been changed."""
        is_literal = isinstance(node, ast.List | ast.Tuple) and len(node.elts) <= _MOST_ITEMS
        self._calls_left -= _MOST_ITEMS * is_literal  # loops may be nested
        items = self._value(node, frame) if is_literal and self._calls_left > 0 else None
        return items if isinstance(items, list) else []

    def _value(self, node: ast.expr | None, frame: _Frame) -> object:
        match node:
            case None | ast.Lambda():
                return None
            case ast.Constant(value):
                return value if isinstance(value, str) else None
            case ast.Name(name):
                return None if name in self._unsteady else frame.variables.get(name)
            case ast.Attribute(ast.Name("__spec__"), "parent" | "name" as name):
                return self._globals["__package__" if name == "parent" else "__name__"]
            case ast.Attribute(value, name):
                owner = self._value(value, frame)
                return owner.get(name) if isinstance(owner, dict) else attribute_of(owner, name)
            case ast.Call():
                return self._call(node, frame)
            case ast.List(items) | ast.Tuple(items):
                return self._values(items, frame)
        return self._operation(node, frame)

    def _operation(self, node: ast.expr, frame: _Frame) -> object:
        match node:
            case ast.BinOp(left, ast.Div(), right):
                start, name = self._values((left, right), frame)
                return start.joined(name) if isinstance(start, Place) else None
            case ast.BinOp(left, ast.Add(), right):
                return _joined_text(self._values((left, right), frame))
            case ast.JoinedStr(parts):
                return _joined_text(self._values(parts, frame))
            case ast.FormattedValue(value, -1, None):
                return self._value(value, frame)
            case ast.Subscript(ast.Attribute(value, "parents"), ast.Constant(int(index))) if index < _MOST_ITEMS:
                start = self._value(value, frame)
                return start.joined(*[".."] * (index + 1)) if isinstance(start, Place) else None
            case ast.Subscript(value, ast.Constant(0)):
                items = self._value(value, frame)
                return items[0] if isinstance(items, list) and items and isinstance(value, ast.Call) else None
        self._parts(node, frame)
        return None

    def _parts(self, node: ast.expr, frame: _Frame) -> None:
        """Follow the parts of an expression whose own value is not known."""
        if isinstance(node, ast.IfExp):
            self._value(node.test, frame)
            self._values((node.body, node.orelse), _under(node.test, frame).branch())
        elif isinstance(node, ast.BoolOp):
            self._value(node.values[0], frame)
            self._values(node.values[1:], _under(node, frame).branch())
        elif isinstance(node, _COMPREHENSIONS):
            self._comprehension(node, frame)
        else:
            self._values((child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)), frame)
            self._assign([node.target] if isinstance(node, ast.NamedExpr) else [], None, frame)

    def _comprehension(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp, frame: _Frame) -> None:
        first, *others = node.generators
        is_plain = not (others or first.ifs or isinstance(node, ast.GeneratorExp))
        items = self._items(first.iter, frame) if is_plain else []
        inner = frame.branch()._replace(is_at_load=frame.is_at_load and bool(items))
        self._value(None if items else first.iter, frame)
        inner.variables.update(dict.fromkeys(_assigned_in(node.generators)))
        for test in (test for generator in node.generators for test in generator.ifs):
            inner = _under(test, inner)
        for item in items or [None]:
            self._assign([first.target], item, inner)
            self._values((node.key, node.value) if isinstance(node, ast.DictComp) else [node.elt], inner)

    def _call(self, node: ast.Call, frame: _Frame) -> object:
        if isinstance(node.func, ast.Attribute):
            owner = self._value(node.func.value, frame)
            callee = attribute_of(owner, node.func.attr)
        else:
            owner, callee = None, self._value(node.func, frame)
        arguments = self._values(node.args, frame)
        keywords = {keyword.arg: self._value(keyword.value, frame) for keyword in node.keywords}
        mode = keywords.get("mode", None if None in keywords else "r")
        if isinstance(owner, Place):
            return self._record(call_method(owner, last_name(node.func), arguments, mode), node, frame)
        handed = zip(
            (*arguments, *keywords.values()), (*node.args, *(item.value for item in node.keywords)), strict=False
        )
        if isinstance(callee, Imported):
            given = arguments or [keywords[key] for key in ("file", "package", "anchor", "resource") if key in keywords]
            effect = call_function(callee.name, given, mode)
            self._note(() if any(effect) or is_path_function(callee.name) else handed, frame)
            return self._record(effect, node, frame)
        self._note(() if isinstance(callee, _Defined) else handed, frame)
        is_plain = None not in keywords and not any(isinstance(argument, ast.Starred) for argument in node.args)
        if isinstance(callee, _Defined) and is_plain and frame.depth < _MOST_DEPTH and self._calls_left > 0:
            self._calls_left -= 1
            return self._enter(callee, arguments, keywords, frame, uses_defaults=True)
        return None

    def _record(self, effect: Effect, call: ast.Call, frame: _Frame) -> object:
        if effect.optional:
            self._optional.add((effect.optional.module, effect.optional.path))
        if effect.read and not frame.is_guarded:
            self._reads[effect.read, call] = frame.is_at_load or self._reads.get((effect.read, call), False)
        return effect.value

    def _enter(
        self,
        function: _Defined,
        arguments: Sequence[object],
        keywords: dict[str | None, object],
        caller: _Frame,
        *,
        uses_defaults: bool,
    ) -> object:
        """Follow a call of one of the source's own functions, and return its result."""
        node, signature = function.node, function.node.args
        positional = [parameter.arg for parameter in (*signature.posonlyargs, *signature.args)]
        if node not in self._locals:
            self._locals[node] = _assigned_in([node.args, *node.body])
        variables: dict[str, object] = dict.fromkeys(self._locals[node])
        if uses_defaults:
            defaults = self._values(signature.defaults, _Frame(function.variables, is_at_load=False))
            variables.update(zip(reversed(positional), reversed(defaults), strict=False))
        variables.update(zip(positional, arguments, strict=False))
        variables.update((name, value) for name, value in keywords.items() if name in variables)
        is_at_load = caller.is_at_load and not _has(node.body, (ast.Yield, ast.YieldFrom))
        frame = _Frame(function.variables.new_child(variables), is_at_load, caller.is_guarded, caller.depth + 1)
        self._block(node.body, frame)
        return variables.get(_RESULT)


def _joined_text(values: Sequence[object]) -> object:
    joined: object = ""
    for value in values:
        joined = concatenated(joined, value)
    text = joined.path if isinstance(joined, Place) else joined
    return None if isinstance(text, str) and len(text) > _MOST_LENGTH else joined


def _catching(exceptions: frozenset[str], frame: _Frame) -> _Frame:
    return frame if _CATCHES_ABSENCE.isdisjoint(exceptions) else frame._replace(is_guarded=True)


def _under(test: ast.expr, frame: _Frame) -> _Frame:
    """Return the frame for the code that a condition decides on. One that tests for a file is a guard."""
    is_guard = any(isinstance(node, ast.Call) and last_name(node.func) in _TESTS_PRESENCE for node in ast.walk(test))
    return frame._replace(is_guarded=True) if is_guard else frame


def _has(statements: Iterable[ast.AST], kinds: tuple[type[ast.AST], ...]) -> bool:
    return any(isinstance(node, kinds) for statement in statements for node in ast.walk(statement))


def _is_plain_loop(node: ast.For) -> bool:
    return not node.orelse and not _has(node.body, (ast.Break, ast.Continue))


def _only_caches(decorator: ast.expr) -> bool:
    return last_name(decorator.func if isinstance(decorator, ast.Call) else decorator) in ("cache", "lru_cache")


def _assigned_in(roots: Iterable[ast.AST]) -> set[str]:
    """Return the variables and parameters that the nodes assign, at any depth."""
    nodes = [node for root in roots for node in ast.walk(root)]
    stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return stored | {node.arg for node in nodes if isinstance(node, ast.arg)}
