"""Evaluating expressions."""

import ast
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from deplint.starlark import operators
from deplint.starlark.builtins import BUILTINS
from deplint.starlark.formatting import concatenate, to_text
from deplint.starlark.methods import make_set
from deplint.starlark.values import (
    UNKNOWN,
    UNKNOWN_KEYS,
    EvalError,
    Function,
    Opaque,
    Scope,
    Value,
    as_conditional,
    traced,
    truth,
    unknown,
)

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter


def _constant(vm: "Interpreter", node: ast.Constant, scope: Scope) -> Value:
    value = node.value
    if type(value) is str:
        return traced(value, scope.source.origin(node), vm.uncertainty > 0)
    return value if value is None or isinstance(value, int | float) else unknown()


def _name(_vm: "Interpreter", node: ast.Name, scope: Scope) -> Value:
    name = node.id
    inner: Scope | None = scope
    while inner:
        if name in inner.names:
            return inner.names[name]
        inner = inner.parent
    return BUILTINS.get(name) or Opaque(name)


def _list(vm: "Interpreter", node: ast.List | ast.Tuple | ast.Set, scope: Scope) -> list[Value]:
    evaluate = vm.evaluate
    return [evaluate(item, scope) for item in node.elts]


def _dict(vm: "Interpreter", node: ast.Dict, scope: Scope) -> Value:
    table = {}
    for key, value in zip(node.keys, node.values, strict=True):
        if key is None:
            raise EvalError("`**` in a dict is not Starlark")
        table[operators.weighed(vm.budget, vm.evaluate(key, scope))] = vm.evaluate(value, scope)
    return table


def _binary(vm: "Interpreter", node: ast.BinOp, scope: Scope) -> Value:
    chain = [node]  # a loop, since a long sum is a deep tree
    while isinstance(chain[-1].left, ast.BinOp):
        chain.append(chain[-1].left)
    value = vm.evaluate(chain[-1].left, scope)
    for link in reversed(chain):
        value = operators.binary(vm.budget, type(link.op), value, vm.evaluate(link.right, scope))
    return value


def _unary(vm: "Interpreter", node: ast.UnaryOp, scope: Scope) -> Value:
    value = vm.evaluate(node.operand, scope)
    if isinstance(node.op, ast.Not):
        answer = truth(value)
        return unknown() if answer is None else not answer
    if isinstance(value, UNKNOWN):
        return unknown()
    return -value if isinstance(node.op, ast.USub) else +value if isinstance(node.op, ast.UAdd) else ~value


def _boolean(vm: "Interpreter", node: ast.BoolOp, scope: Scope) -> Value:
    decisive = isinstance(node.op, ast.Or)
    possible = []
    for operand in node.values:
        value = vm.evaluate(operand, scope)
        answer = truth(value)
        if answer is decisive and possible and isinstance(value, bool):
            return value
        if answer is None or answer is decisive or operand is node.values[-1]:
            possible.append(value)
        if answer is decisive:
            break
    return possible[0] if len(possible) == 1 else vm.unite(possible)


def _compare(vm: "Interpreter", node: ast.Compare, scope: Scope) -> Value:
    if len(node.ops) > 1:
        raise EvalError("a chain of comparisons is not Starlark")
    left, right = vm.evaluate(node.left, scope), vm.evaluate(node.comparators[0], scope)
    return operators.compare(vm.budget, type(node.ops[0]), left, right)


def _conditional(vm: "Interpreter", node: ast.IfExp, scope: Scope) -> Value:
    answer = truth(vm.evaluate(node.test, scope))
    if answer is not None:
        return vm.evaluate(node.body if answer else node.orelse, scope)
    with vm.uncertain(scope):
        return vm.unite([vm.attempt(arm, scope) for arm in (node.body, node.orelse)])


def _subscript(vm: "Interpreter", node: ast.Subscript, scope: Scope) -> Value:
    return operators.index(vm.budget, vm.evaluate(node.value, scope), vm.evaluate(node.slice, scope))


def _slice(vm: "Interpreter", node: ast.Slice, scope: Scope) -> Value:
    return slice(*(bound and vm.evaluate(bound, scope) for bound in (node.lower, node.upper, node.step)))


def _passes(vm: "Interpreter", clauses: Sequence[ast.comprehension], scope: Scope) -> Iterator[bool]:
    """Bind the names for each pass of a comprehension. Yields whether the pass surely happens."""
    clause, *rest = clauses
    for item in vm.iterate(vm.evaluate(clause.iter, scope)):
        vm.assign(clause.target, item, scope)
        is_sure = True
        for test in clause.ifs:
            answer = truth(vm.evaluate(test, scope))
            if answer is False:
                break
            is_sure = is_sure and answer is True
        else:
            yield from (is_sure and inner for inner in _passes(vm, rest, scope)) if rest else (is_sure,)


def _list_comprehension(vm: "Interpreter", node: ast.ListComp, scope: Scope) -> Value:
    inner = Scope(scope.source, {}, scope)
    inner.statement = scope.statement
    items = []
    for is_sure in _passes(vm, node.generators, inner):
        if is_sure:
            items.append(vm.evaluate(node.elt, inner))
        else:
            with vm.uncertain(inner):
                items.append(as_conditional(vm.attempt(node.elt, inner)))
    return items


def _dict_comprehension(vm: "Interpreter", node: ast.DictComp, scope: Scope) -> Value:
    inner = Scope(scope.source, {}, scope)
    table = {}
    for _ in _passes(vm, node.generators, inner):
        key = operators.weighed(vm.budget, vm.evaluate(node.key, inner))
        table[UNKNOWN_KEYS if type(key) is Opaque else key] = vm.evaluate(node.value, inner)
    return table


def _formatted(vm: "Interpreter", node: ast.JoinedStr, scope: Scope) -> Value:
    parts = (part.value if isinstance(part, ast.FormattedValue) else part for part in node.values)
    return concatenate(vm.budget, [to_text(vm.budget, vm.evaluate(part, scope)) for part in parts])


def make_function(vm: "Interpreter", node: ast.FunctionDef | ast.Lambda, scope: Scope) -> Function:
    parameters = node.args
    positional = [*parameters.posonlyargs, *parameters.args]
    pairs = [
        *zip(reversed(positional), reversed(parameters.defaults), strict=False),
        *zip(parameters.kwonlyargs, parameters.kw_defaults, strict=True),
    ]
    return Function(node, {name.arg: vm.attempt(default, scope) for name, default in pairs if default}, scope)


def _call(vm: "Interpreter", node: ast.Call, scope: Scope) -> Value:
    callee = vm.evaluate(node.func, scope)
    args: list[Value] = []
    for argument in node.args:
        if isinstance(argument, ast.Starred):
            args += operators.elements(vm.budget, vm.evaluate(argument.value, scope))
        else:
            args.append(vm.evaluate(argument, scope))
    kwargs: dict[str, Value] = {}
    for keyword in node.keywords:
        value = vm.evaluate(keyword.value, scope)
        if keyword.arg:
            kwargs[keyword.arg] = value
        elif type(value) is dict:
            vm.budget.step(len(value))
            kwargs = {key if isinstance(key, str) else UNKNOWN_KEYS: item for key, item in value.items()} | kwargs
        elif isinstance(value, UNKNOWN):
            kwargs[UNKNOWN_KEYS] = value
        else:
            raise EvalError("the argument after ** is not a dict")
    return vm.call_at(node, scope, callee, args, kwargs)


EVALUATORS: dict[type, Callable[["Interpreter", Any, Scope], Value]] = {
    ast.Attribute: lambda vm, node, scope: vm.attribute(vm.evaluate(node.value, scope), node.attr),
    ast.BinOp: _binary,
    ast.BoolOp: _boolean,
    ast.Call: _call,
    ast.Compare: _compare,
    ast.Constant: _constant,
    ast.Dict: _dict,
    ast.DictComp: _dict_comprehension,
    ast.IfExp: _conditional,
    ast.JoinedStr: _formatted,
    ast.Lambda: make_function,
    ast.List: _list,
    ast.ListComp: _list_comprehension,
    ast.Name: _name,
    ast.Set: lambda vm, node, scope: make_set(vm, _list(vm, node, scope)),
    ast.Slice: _slice,
    ast.Subscript: _subscript,
    ast.Tuple: lambda vm, node, scope: tuple(_list(vm, node, scope)),
    ast.UnaryOp: _unary,
}
