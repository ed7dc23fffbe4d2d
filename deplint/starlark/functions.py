"""Compiling functions and calls, and binding arguments to parameters."""

import ast
from typing import TYPE_CHECKING, NamedTuple

from deplint.starlark.budget import ENTRY_BYTES
from deplint.starlark.compiler import Code, Compiler, Translators
from deplint.starlark.methods import METHODS
from deplint.starlark.operators import elements
from deplint.starlark.statements import RETURN, Suite
from deplint.starlark.unions import selected
from deplint.starlark.values import (
    PYTHON_FAILURES,
    STRING_TYPES,
    UNKNOWN,
    UNKNOWN_KEYS,
    ArgumentError,
    EvalError,
    Function,
    Opaque,
    Scope,
    Source,
    Value,
    unknown,
)

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter


class Frame(NamedTuple):
    """A call that is under way."""

    source: Source
    node: ast.Call
    callee: Value
    kwargs: dict[str, Value]
    is_statement: bool  # its result is dropped, so it is made for its effect


class Definition:
    """What the functions that one `def` or `lambda` makes have in common."""

    __slots__ = ("body", "extra_keywords", "extra_positional", "name", "named", "node", "path", "positional")

    def __init__(self, node: ast.FunctionDef | ast.Lambda, body: Code, path: str) -> None:
        parameters = node.args
        self.node = node
        self.path = path
        self.name: str = getattr(node, "name", "lambda")
        self.body = body
        self.positional = [parameter.arg for parameter in (*parameters.posonlyargs, *parameters.args)]
        self.named = dict.fromkeys([*self.positional, *(parameter.arg for parameter in parameters.kwonlyargs)]).keys()
        self.extra_positional = parameters.vararg.arg if parameters.vararg else None
        self.extra_keywords = parameters.kwarg.arg if parameters.kwarg else None

    def bind(self, defaults: dict[str, Value], args: list[Value], kwargs: dict[str, Value]) -> dict[str, Value]:
        """Return the value of each parameter for a call. Raises ArgumentError if the arguments do not fit."""
        named, positional = self.named, self.positional
        names: dict[str, Value] = dict.fromkeys(named, unknown()) if UNKNOWN_KEYS in kwargs else defaults.copy()
        if args:
            names.update(zip(positional, args, strict=False))
        rest = {}
        for name, value in kwargs.items():
            if name in named:
                names[name] = value
            else:
                rest[name] = value
        if len(names) < len(named) or len(args) > len(positional) or (rest and not self.extra_keywords):
            self._reconcile(names, args, rest)
        if self.extra_positional:
            names[self.extra_positional] = tuple(args[len(positional) :])
        if self.extra_keywords:
            names[self.extra_keywords] = rest
        return names

    def _reconcile(self, names: dict[str, Value], args: list[Value], rest: dict[str, Value]) -> None:
        """Raise ArgumentError, unless an unknown `*args` may explain the arguments and fill the missing names."""
        # An unknown last argument may be `*args`, and so stand for any number of them.
        is_open = bool(args) and type(args[-1]) is Opaque
        if len(args) - is_open > len(self.positional) and not self.extra_positional:
            raise ArgumentError(f"{self.name}() got too many positional arguments")
        if not self.extra_keywords and (unexpected := sorted(rest.keys() - {UNKNOWN_KEYS})):
            raise ArgumentError(f"{self.name}() got the unexpected argument {unexpected[0][:80]}")
        for name in self.named:
            if name not in names and not is_open:
                raise ArgumentError(f"{self.name}() is missing its argument {name}")
            names.setdefault(name, unknown())


def _function(c: Compiler, node: ast.FunctionDef | ast.Lambda, body: Code) -> Code:
    definition, parameters = Definition(node, body, c.source.path), node.args
    pairs = [
        *zip(reversed(definition.positional), reversed(parameters.defaults), strict=False),
        *zip((parameter.arg for parameter in parameters.kwonlyargs), parameters.kw_defaults, strict=True),
    ]
    defaults = [(name, c.attempt(default)) for name, default in pairs if default]
    return lambda vm, scope: Function(definition, {name: code(vm, scope) for name, code in defaults}, scope)


def _definition(c: Compiler, node: ast.FunctionDef) -> Code:
    make = _function(c, node, Suite(c, node.body).run)

    def run(vm: "Interpreter", scope: Scope) -> None:
        scope.names[node.name] = make(vm, scope)

    return run


def _lambda(c: Compiler, node: ast.Lambda) -> Code:
    before = c.size
    result = c.compile(node.body)
    cost = c.size - before

    def body(vm: "Interpreter", scope: Scope) -> Value:
        vm.budget.step(cost)
        return RETURN, result(vm, scope)

    return _function(c, node, body)


def _positional(c: Compiler, node: ast.Call) -> Code:
    if ast.Starred in map(type, node.args):
        parts = [(c.compile(n.value), True) if isinstance(n, ast.Starred) else (c.compile(n), False) for n in node.args]

        def spread(vm: "Interpreter", scope: Scope) -> Value:
            args: list[Value] = []
            for code, is_starred in parts:
                args += elements(vm.budget, code(vm, scope)) if is_starred else (code(vm, scope),)
            vm.budget.step(len(args))
            return args

        return spread
    codes = list(map(c.compile, node.args))
    if len(codes) == 1:
        only = codes[0]
        return lambda vm, scope: [only(vm, scope)]
    return (lambda vm, scope: [code(vm, scope) for code in codes]) if codes else _no_arguments


def _no_arguments(_vm: "Interpreter", _scope: Scope) -> Value:
    return []


def _keywords(c: Compiler, node: ast.Call) -> Code:
    codes = [(keyword.arg, c.compile(keyword.value)) for keyword in node.keywords]

    def run(vm: "Interpreter", scope: Scope) -> Value:
        kwargs: dict[str, Value] = {}
        for name, code in codes:
            if name:
                kwargs[name] = code(vm, scope)
            else:
                kwargs = _spread_keywords(vm, code(vm, scope)) | kwargs
        return kwargs

    return run


def _spread_keywords(vm: "Interpreter", table: Value) -> dict[str, Value]:
    table = selected(table)
    if isinstance(table, UNKNOWN):
        return {UNKNOWN_KEYS: table}
    if type(table) is not dict:
        raise EvalError("the argument after ** is not a dict")
    if not STRING_TYPES.issuperset(map(type, table)):
        raise EvalError("a keyword is not a string")
    vm.budget.step(len(table) + (sum(map(len, table)) >> 10))
    vm.budget.allocate(ENTRY_BYTES * len(table))
    return table


def _call(c: Compiler, node: ast.Call) -> Code:
    source, is_statement = c.source, node is c.effect
    name = node.func.attr if isinstance(node.func, ast.Attribute) else ""
    first = c.compile(node.func.value if isinstance(node.func, ast.Attribute) else node.func)
    positional, keywords = _positional(c, node), _keywords(c, node) if node.keywords else None
    # Calling a method needs neither a bound value nor a frame.
    methods = _METHODS_BY_NAME.get(name, {})

    def run(vm: "Interpreter", scope: Scope) -> Value:
        callee = first(vm, scope)
        method = methods.get(type(callee)) if methods else None
        if name and not method:
            callee = vm.attribute(callee, name)
        args, kwargs = positional(vm, scope), keywords(vm, scope) if keywords else {}
        if method:
            try:
                return method(vm, callee, *args, **kwargs)
            except PYTHON_FAILURES as error:
                return vm.handle_builtin_error(name, error, callee, args, kwargs)
        vm.stack.append(tuple.__new__(Frame, (source, node, callee, kwargs, is_statement)))
        try:
            return vm.call(callee, args, kwargs)
        finally:
            vm.stack.pop()

    return run


_METHODS_BY_NAME = {
    name: {kind: methods[name] for kind, methods in METHODS.items() if name in methods}
    for type_methods in METHODS.values()
    for name in type_methods
}
FUNCTIONS: Translators = {ast.Call: _call, ast.FunctionDef: _definition, ast.Lambda: _lambda}
