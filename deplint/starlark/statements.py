"""Compiling statements. A failure costs its own statement, and an unknown condition runs both branches."""

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from deplint.starlark.assignments import compile_target
from deplint.starlark.budget import too_long
from deplint.starlark.compiler import Code, Compiler, Translators
from deplint.starlark.syntax import loaded_symbols
from deplint.starlark.unions import either
from deplint.starlark.values import FAILURES, FailError, Opaque, Scope, Value, truth, unknown

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter

# How a block ended early, from the nearest reach to the farthest; and the value or the error.
CONTINUE, BREAK, RETURN, FAIL = range(4)
Exit = tuple[int, Value]
_Removals = dict[tuple[int, Value], dict[Value, Value]]  # the dict of each popped entry, by its id and the key
# A loop over a longer range is Starlark's `while`, and is meant to be left by `break` or `return`.
_LONGEST_FOR = 1000


class Suite:
    """Statements, which are compiled when they first run: most of what is loaded never does."""

    __slots__ = ("_compiled", "_nodes", "_source", "_translators")

    def __init__(self, c: Compiler, nodes: Sequence[ast.stmt]) -> None:
        self._source, self._translators = c.source, c.translators
        self._nodes = nodes
        self._compiled: list[tuple[Code, int, ast.stmt]] | None = None

    def _compile(self, node: ast.stmt) -> tuple[Code, int, ast.stmt]:
        c = Compiler(self._source, self._translators)
        return c.compile(node), c.size, node

    def run(self, vm: "Interpreter", scope: Scope) -> Exit | None:
        if self._compiled is None:
            self._compiled = list(map(self._compile, self._nodes))
        budget = vm.budget
        for code, cost, node in self._compiled:
            budget.steps -= cost
            if budget.steps < 0:
                raise too_long()
            try:
                ended: Exit | None = code(vm, scope)
            except FailError as error:
                return FAIL, error
            except FAILURES as error:
                vm.failed(self._source, node, error)
            else:
                if ended:
                    return ended
        return None


def _expression(c: Compiler, node: ast.Expr) -> Code:
    value = c.effect = node.value
    if isinstance(value, ast.Constant):
        return _pass(c, node)
    callee = value.func if isinstance(value, ast.Call) else None
    if isinstance(callee, ast.Name) and callee.id == "load" and (load := loaded_symbols(node)):
        return _load(c, node, *load)
    code = c.compile(value)

    def run(vm: "Interpreter", scope: Scope) -> None:
        try:
            code(vm, scope)
        except FAILURES:
            match callee:
                case ast.Attribute(ast.Name(name), "append" | "extend") if type(scope.names.get(name)) is list:
                    vm.mutable(scope.names[name]).append(unknown())  # the list now lacks something
            raise

    return run


def _load(c: Compiler, node: ast.Expr, label: str, symbols: dict[str, str]) -> Code:
    at = c.source.origin(node)
    c.size += 20 + len(symbols)

    def run(vm: "Interpreter", scope: Scope) -> None:
        exported = vm.host.load(label, at)
        for local, symbol in symbols.items():
            scope.names[local] = exported[symbol] if symbol in exported else Opaque(symbol, label)

    return run


def _for(c: Compiler, node: ast.For) -> Code:
    assign = compile_target(c, node.target)
    cost = c.size
    operand, body, nothing = c.attempt(node.iter), Suite(c, node.body), Suite(c, ())

    def run(vm: "Interpreter", scope: Scope) -> Exit | None:
        iterable = operand(vm, scope)
        is_while = type(iterable) is range and bool(iterable[_LONGEST_FOR:])
        is_united = False  # the items so far may never be together in one configuration
        for item in vm.iterate(iterable):
            is_united = is_united or getattr(item, "conditional", False)
            vm.budget.step(cost)
            assign(vm, scope, item)
            forks, skips = vm.forks_taken, vm.skips
            ended = _fork(vm, scope, body, nothing) if _may_be_absent(item) else body.run(vm, scope)
            if ended and ended[0] == BREAK:
                break
            # After a `continue` that may have been taken, a `fail` may not be reached.
            if ended and (ended[0] == RETURN or (ended[0] == FAIL and vm.skips == skips and not is_united)):
                return ended
            if is_while and vm.forks_taken > forks:
                break  # it may be waiting for something that will never be known
        return None

    return run


def _may_be_absent(item: Value) -> bool:
    """Return whether the item is unknown, or is the entry of a dict that stands for its unknown keys."""
    kind = type(item)
    return kind is Opaque or (kind is tuple and len(item) == 2 and type(item[0]) is Opaque)


def _if(c: Compiler, node: ast.If) -> Code:
    test, body, otherwise = c.attempt(node.test), Suite(c, node.body), Suite(c, node.orelse)
    has_else = bool(node.orelse)

    def run(vm: "Interpreter", scope: Scope) -> Exit | None:
        answer = truth(test(vm, scope))
        if answer is None:
            return _fork(vm, scope, body, otherwise)
        if answer:
            return body.run(vm, scope)
        return otherwise.run(vm, scope) if has_else else None

    return run


def _fork(vm: "Interpreter", scope: Scope, *branches: Suite) -> Exit | None:
    """Run both branches, and leave each name with a value that covers both."""
    vm.budget.step(5 + (len(scope.names) >> 1))
    vm.forks_taken += 1
    before = scope.names
    exits, survivors, removals = [], [], []
    for branch in branches:
        scope.names = dict(before)
        ended, removed = _run_branch(vm, scope, branch)
        exits.append(ended)
        if ended and ended[0] == RETURN:
            vm.budget.scan(len(scope.early_returns) << 2)
            scope.early_returns += (ended[1],)
        elif not ended or ended[0] != FAIL:
            vm.skips += ended is not None
            survivors.append(scope.names)
            removals.append(removed)
    scope.names = survivors[0] if survivors else before
    if len(survivors) == 2:
        _merge_names(scope.names, survivors[1])
    if removals:
        _remove_common_entries(vm, removals[0], removals[-1])
    return None if None in exits else min(filter(None, exits), key=lambda ended: ended[0])


def _merge_names(names: dict[str, Value], other_branch: dict[str, Value]) -> None:
    """Make each of the names cover its value in the other branch too."""
    for name, value in other_branch.items():
        existing = names.setdefault(name, value)
        if existing is not value:
            names[name] = either([existing, value])


def _remove_common_entries(vm: "Interpreter", first: _Removals, second: _Removals) -> None:
    """Remove for good the entries that both branches popped."""
    for (table_id, key), table in first.items():
        if (table_id, key) in second and key in table:
            vm.remove_entry(table, key)


def _run_branch(vm: "Interpreter", scope: Scope, branch: Suite) -> tuple[Exit | None, _Removals]:
    """Run the branch, and return how it ended and the dict of each entry that it popped.

    The entries are put back, for the other branch to find.
    """
    outer = vm.removals
    removals = vm.removals = []
    vm.uncertainty += 1
    try:
        ended = branch.run(vm, scope)
    finally:
        vm.uncertainty -= 1
        vm.removals = outer
    removed = {(id(table), key): table for table, key, _ in removals if key not in table}
    for table, key, value in removals:
        table.setdefault(key, value)
    return ended, removed


def _return(c: Compiler, node: ast.Return) -> Code:
    if node.value is None:
        return lambda _vm, _scope: (RETURN, None)
    value = c.attempt(node.value)
    return lambda vm, scope: (RETURN, value(vm, scope))


def _pass(_c: Compiler, _node: ast.stmt) -> Code:
    return lambda _vm, _scope: None


STATEMENTS: Translators = {
    ast.Break: lambda _c, _node: lambda _vm, _scope: (BREAK, None),
    ast.Continue: lambda _c, _node: lambda _vm, _scope: (CONTINUE, None),
    ast.Expr: _expression,
    ast.For: _for,
    ast.If: _if,
    ast.Pass: _pass,
    ast.Return: _return,
}
