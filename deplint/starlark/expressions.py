"""Compiling literals, names and operators."""

import ast
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING

from deplint.starlark.budget import small_integer
from deplint.starlark.builtins import BUILTINS
from deplint.starlark.comparisons import TESTS
from deplint.starlark.compiler import Code, Compiler, Translators, refusal
from deplint.starlark.formatting import concatenate, to_text
from deplint.starlark.methods import make_set
from deplint.starlark.operators import binary, index, put
from deplint.starlark.unions import as_conditional, either
from deplint.starlark.values import (
    FAILURES,
    UNKNOWN,
    FailError,
    Opaque,
    Scope,
    Source,
    Struct,
    Value,
    traced,
    truth,
    unknown,
)

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter

_SIGNS: dict[type, Callable[[Value], Value]] = {
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.inv,
}


def _constant(c: Compiler, node: ast.Constant) -> Code:
    value = node.value
    if type(value) is str:
        text = traced(value, c.source.origin(node), False)
        return lambda vm, _scope: as_conditional(text) if vm.uncertainty else text
    if value is None or isinstance(value, bool | float):
        return lambda _vm, _scope: value
    if isinstance(value, int):
        return lambda _vm, _scope: small_integer(value)
    return lambda _vm, _scope: unknown()


def _name(_c: Compiler, node: ast.Name) -> Code:
    name = node.id

    def run(_vm: "Interpreter", scope: Scope | None) -> Value:
        while scope is not None:
            if name in scope.names:
                return scope.names[name]
            scope = scope.parent
        return BUILTINS.get(name) or Opaque(name)

    return run


def _attribute(c: Compiler, node: ast.Attribute) -> Code:
    owner, name = c.compile(node.value), node.attr

    def run(vm: "Interpreter", scope: Scope) -> Value:
        value = owner(vm, scope)
        if type(value) is Struct and name in value.fields:
            return vm.host.field(name, value.fields[name])
        return vm.attribute(value, name)

    return run


def _list(c: Compiler, node: ast.List | ast.Tuple | ast.Set) -> Code:
    origin = c.source.origin
    texts = [traced(n.value, origin(n), False) for n in node.elts if type(n) is ast.Constant and type(n.value) is str]
    if len(texts) == len(node.elts):  # as most are
        c.size += len(texts)
        return lambda vm, _scope: list(map(as_conditional, texts)) if vm.uncertainty else texts.copy()
    items = list(map(c.compile, node.elts))
    return lambda vm, scope: [item(vm, scope) for item in items]


def _tuple(c: Compiler, node: ast.Tuple) -> Code:
    items = _list(c, node)
    return lambda vm, scope: tuple(items(vm, scope))


def _set(c: Compiler, node: ast.Set) -> Code:
    items = _list(c, node)
    return lambda vm, scope: make_set(vm, items(vm, scope))


def _dict(c: Compiler, node: ast.Dict) -> Code:
    if None in node.keys:
        return refusal("`**` in a dict is not Starlark")
    pairs = [(c.compile(key), c.compile(value)) for key, value in zip(node.keys, node.values, strict=True) if key]

    def run(vm: "Interpreter", scope: Scope) -> Value:
        table: dict[Value, Value] = {}
        for key, value in pairs:
            put(table, key(vm, scope), value(vm, scope))
        return table

    return run


def _binary(c: Compiler, node: ast.BinOp) -> Code:
    chain = [node]  # a loop, since a long sum is a deep tree
    while isinstance(chain[-1].left, ast.BinOp):
        chain.append(chain[-1].left)
    first = c.compile(chain[-1].left)
    links = [(type(link.op), c.compile(link.right)) for link in reversed(chain)]

    def run(vm: "Interpreter", scope: Scope) -> Value:
        value = first(vm, scope)
        for op, right in links:
            value = binary(vm.budget, op, value, right(vm, scope))
        return value

    return run


def _unary(c: Compiler, node: ast.UnaryOp) -> Code:
    operand, sign = c.compile(node.operand), _SIGNS.get(type(node.op))

    def run(vm: "Interpreter", scope: Scope) -> Value:
        value = operand(vm, scope)
        if sign:
            return unknown() if isinstance(value, UNKNOWN) else sign(value)
        answer = truth(value)
        return unknown() if answer is None else not answer

    return run


def possible_values(vm: "Interpreter", scope: Scope, code: Code, source: Source, node: ast.expr) -> list[Value]:
    """Return, as a list, the value of an expression that only some configurations reach: none if it calls `fail`."""
    vm.uncertainty += 1
    vm.forks_taken += 1
    try:
        return [code(vm, scope)]
    except FailError:
        return []
    except FAILURES as error:
        vm.failed(source, node, error)
        return [unknown()]
    finally:
        vm.uncertainty -= 1


def _boolean(c: Compiler, node: ast.BoolOp) -> Code:
    decisive = isinstance(node.op, ast.Or)
    operands, source = list(map(c.compile, node.values)), c.source
    last = operands[-1]

    def run(vm: "Interpreter", scope: Scope) -> Value:
        possible: list[Value] = []
        for operand in operands:
            if not possible:
                value = operand(vm, scope)
            elif found := possible_values(vm, scope, operand, source, node):
                value = found[0]
            else:
                break
            answer = truth(value)
            if answer is decisive and (not possible or value is decisive):
                return value
            if answer is None or answer is decisive or operand is last:
                possible.append(value)
            if answer is decisive:
                break
        return possible[0] if len(possible) == 1 else either(possible)

    return run


def _compare(c: Compiler, node: ast.Compare) -> Code:
    if len(node.ops) > 1 or type(node.ops[0]) not in TESTS:
        return refusal("a chain of comparisons, or `is`, is not Starlark")
    left, right = c.compile(node.left), c.compile(node.comparators[0])
    test, wanted = TESTS[type(node.ops[0])]

    def run(vm: "Interpreter", scope: Scope) -> Value:
        answer = test(vm.budget, left(vm, scope), right(vm, scope))
        return unknown() if answer is None else answer is wanted

    return run


def _conditional(c: Compiler, node: ast.IfExp) -> Code:
    test, body, otherwise, source = c.compile(node.test), c.compile(node.body), c.compile(node.orelse), c.source

    def run(vm: "Interpreter", scope: Scope) -> Value:
        answer = truth(test(vm, scope))
        if answer is not None:
            return body(vm, scope) if answer else otherwise(vm, scope)
        return either([value for arm in (body, otherwise) for value in possible_values(vm, scope, arm, source, node)])

    return run


def compile_key(c: Compiler, node: ast.expr) -> Code:
    """Return code for the index or slice between the brackets of a subscript."""
    if not isinstance(node, ast.Slice):
        return c.compile(node)
    bounds = [c.compile(bound) if bound else None for bound in (node.lower, node.upper, node.step)]
    return lambda vm, scope: slice(*[bound and bound(vm, scope) for bound in bounds])


def _subscript(c: Compiler, node: ast.Subscript) -> Code:
    container, key = c.compile(node.value), compile_key(c, node.slice)
    return lambda vm, scope: index(vm.budget, container(vm, scope), key(vm, scope))


def _formatted(c: Compiler, node: ast.JoinedStr) -> Code:
    parts = list(map(c.compile, node.values))
    return lambda vm, scope: concatenate(vm.budget, [part(vm, scope) for part in parts])


def _field(c: Compiler, node: ast.FormattedValue) -> Code:
    if node.format_spec:
        return refusal("a format specification is not Starlark")
    value, quoted = c.compile(node.value), node.conversion == ord("r")
    return lambda vm, scope: to_text(vm.budget, value(vm, scope), quoted=quoted)


EXPRESSIONS: Translators = {
    ast.Attribute: _attribute,
    ast.BinOp: _binary,
    ast.BoolOp: _boolean,
    ast.Compare: _compare,
    ast.Constant: _constant,
    ast.Dict: _dict,
    ast.FormattedValue: _field,
    ast.IfExp: _conditional,
    ast.JoinedStr: _formatted,
    ast.List: _list,
    ast.Name: _name,
    ast.Set: _set,
    ast.Subscript: _subscript,
    ast.Tuple: _tuple,
    ast.UnaryOp: _unary,
}
