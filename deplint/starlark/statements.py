"""Running statements. A failure costs its own statement, and an unknown condition runs both branches."""

import ast
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from deplint.starlark import operators
from deplint.starlark.builtins import FailError
from deplint.starlark.expressions import make_function
from deplint.starlark.syntax import loaded_symbols
from deplint.starlark.values import EvalError, Opaque, Scope, Value, truth, unknown

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter

# What Python's own operations raise on the wrong arguments: the same mistakes are errors in Starlark.
FAILURES = (EvalError, TypeError, ValueError, LookupError, ArithmeticError, AttributeError)
# A loop over a longer range is Starlark's `while`, and is meant to be left by `break` or `return`.
_LONGEST_FOR = 1000


class Exit(NamedTuple):
    """How a block ended early."""

    kind: str  # break, continue, return, fail
    value: Value = None


def run_block(vm: "Interpreter", statements: Sequence[ast.stmt], scope: Scope) -> Exit | None:
    for statement in statements:
        vm.budget.step()
        try:
            if ended := _RUNNERS.get(type(statement), _unsupported)(vm, statement, scope):
                return ended
        except FailError as error:
            return Exit("fail", error)
        except FAILURES as error:
            vm.failed(statement, scope, error)
    return None


def _unsupported(_vm: "Interpreter", node: ast.stmt, _scope: Scope) -> None:
    raise EvalError(f"a {type(node).__name__.lower()} statement is not Starlark")


def _expression(vm: "Interpreter", node: ast.Expr, scope: Scope) -> None:
    if scope.parent is None and (load := loaded_symbols(node)):
        label, symbols = load
        exported = vm.host.load(label, scope.source.origin(node))
        for local, symbol in symbols.items():
            scope.names[local] = exported[symbol] if symbol in exported else Opaque(symbol, label)
        return
    scope.statement = node.value.elt if isinstance(node.value, ast.ListComp) else node.value
    try:
        vm.evaluate(node.value, scope)
    except FAILURES:
        match node.value:
            case ast.Call(ast.Attribute(ast.Name(name), "append" | "extend")) if type(scope.names.get(name)) is list:
                vm.mutable(scope.names[name]).append(unknown())  # the list now lacks something
        raise


def _assignment(vm: "Interpreter", node: ast.Assign | ast.AnnAssign, scope: Scope) -> None:
    if node.value:
        value = vm.attempt(node.value, scope)
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            vm.assign(target, value, scope)


def _augmented_assignment(vm: "Interpreter", node: ast.AugAssign, scope: Scope) -> None:
    old, more = vm.attempt(node.target, scope), vm.attempt(node.value, scope)
    # A list grows in place. A select, which is a list here too, does not, and nor does a list that it is added to.
    is_growth = type(old) is list and isinstance(node.op, ast.Add) and not vm.is_frozen(old)
    if is_growth and (vm.uncertainty or not (_may_be_select(old) or _may_be_select(more))):
        old += operators.elements(vm.budget, more)
    else:
        vm.assign(node.target, operators.binary(vm.budget, type(node.op), old, more), scope)


def _may_be_select(value: Value) -> bool:
    ends = value[:4] + value[-4:] if type(value) is list else [value]
    return any(type(item) is Opaque or getattr(item, "conditional", False) for item in ends)


def _definition(vm: "Interpreter", node: ast.FunctionDef, scope: Scope) -> None:
    scope.names[node.name] = make_function(vm, node, scope)


def _for(vm: "Interpreter", node: ast.For, scope: Scope) -> Exit | None:
    iterable = vm.attempt(node.iter, scope)
    is_while = type(iterable) is range and bool(iterable[_LONGEST_FOR:])
    for item in vm.iterate(iterable):
        vm.assign(node.target, item, scope)
        forks = vm.forks_taken
        ended = _fork(vm, node.body, (), scope) if type(item) is Opaque else run_block(vm, node.body, scope)
        if ended and ended.kind != "continue":
            return None if ended.kind == "break" else ended
        if is_while and vm.forks_taken > forks:
            break  # it may be waiting for something that will never be known
    return None


def _if(vm: "Interpreter", node: ast.If, scope: Scope) -> Exit | None:
    answer = truth(vm.attempt(node.test, scope))
    if answer is None:
        return _fork(vm, node.body, node.orelse, scope)
    return run_block(vm, node.body if answer else node.orelse, scope)


def _fork(vm: "Interpreter", first: Sequence[ast.stmt], second: Sequence[ast.stmt], scope: Scope) -> Exit | None:
    """Run both branches, and leave each name with a value that covers both."""
    vm.budget.step(len(scope.names) >> 2)
    before = scope.names
    exits, survivors = [], []
    with vm.uncertain(scope):
        for branch in (first, second):
            scope.names = dict(before)
            ended = run_block(vm, branch, scope)
            exits.append(ended)
            if ended and ended.kind == "return":
                scope.early_returns.append(ended.value)
            elif not ended or ended.kind != "fail":
                survivors.append(scope.names)
    scope.names = survivors[0] if survivors else before
    for name, value in survivors[1].items() if len(survivors) == 2 else ():
        other = scope.names.setdefault(name, value)
        if other is not value:
            scope.names[name] = vm.unite([other, value])
    if None in exits:
        return None
    by_reach = ("continue", "break", "return", "fail")
    return min(filter(None, exits), key=lambda ended: by_reach.index(ended.kind))


_RUNNERS: dict[type, Callable[["Interpreter", Any, Scope], Exit | None]] = {
    ast.AnnAssign: _assignment,
    ast.Assign: _assignment,
    ast.AugAssign: _augmented_assignment,
    ast.Break: lambda _vm, _node, _scope: Exit("break"),
    ast.Continue: lambda _vm, _node, _scope: Exit("continue"),
    ast.Expr: _expression,
    ast.For: _for,
    ast.FunctionDef: _definition,
    ast.If: _if,
    ast.Pass: lambda _vm, _node, _scope: None,
    ast.Return: lambda vm, node, scope: Exit("return", node.value and vm.attempt(node.value, scope)),
}
