"""Compiling list and dict comprehensions."""

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from deplint.starlark.assignments import Assigner, compile_target
from deplint.starlark.compiler import Code, Compiler, Translators
from deplint.starlark.expressions import possible_values
from deplint.starlark.operators import put
from deplint.starlark.unions import as_conditional, charged
from deplint.starlark.values import Either, Opaque, Scope, Value, truth

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter


class _Clause(NamedTuple):
    iterable: Code
    assign: Assigner
    tests: list[Code]


def _clauses(c: Compiler, node: ast.ListComp | ast.DictComp) -> list[_Clause]:
    return [
        _Clause(c.compile(generator.iter), compile_target(c, generator.target), list(map(c.compile, generator.ifs)))
        for generator in node.generators
    ]


def _iterations(vm: "Interpreter", scope: Scope, clauses: list[_Clause], cost: int) -> Iterator[bool]:
    """Bind the loop variables for each iteration, and yield whether that iteration surely happens."""
    (iterable, assign, tests), *rest = clauses
    for item in vm.iterate(iterable(vm, scope)):
        vm.budget.step(cost)
        assign(vm, scope, item)
        is_sure = type(item) is not Opaque
        for test in tests:
            answer = truth(test(vm, scope))
            if answer is False:
                break
            is_sure = is_sure and answer is True
        else:
            if rest:
                yield from (is_sure and inner for inner in _iterations(vm, scope, rest, cost))
            else:
                yield is_sure


def _list_comprehension(c: Compiler, node: ast.ListComp) -> Code:
    if c.effect is node:
        c.effect = node.elt
    before = c.size
    clauses, element = _clauses(c, node), c.compile(node.elt)
    cost, source = c.size - before, c.source
    is_filtered = any(clause.tests for clause in clauses)

    def run(vm: "Interpreter", scope: Scope) -> Value:
        inner = Scope({}, scope)
        items, may_be_empty = [], is_filtered
        for is_sure in _iterations(vm, inner, clauses, cost):
            if is_sure:
                items.append(element(vm, inner))
                may_be_empty = False
            else:
                items += map(_as_possible, possible_values(vm, inner, element, source, node.elt))
        return Either([items, []]) if items and may_be_empty else items

    return run


def _as_possible(item: Value) -> Value:
    """Return the item marked as conditional. In a list, which a macro may go on to flatten, each string is marked."""
    return list(map(as_conditional, charged(item))) if type(item) is list else as_conditional(item)


def _dict_comprehension(c: Compiler, node: ast.DictComp) -> Code:
    before = c.size
    clauses, key, value = _clauses(c, node), c.compile(node.key), c.compile(node.value)
    cost, source = c.size - before, c.source

    def run(vm: "Interpreter", scope: Scope) -> Value:
        inner = Scope({}, scope)
        table: dict[Value, Value] = {}
        for is_sure in _iterations(vm, inner, clauses, cost):
            if is_sure:
                put(table, key(vm, inner), value(vm, inner))
                continue
            for name in possible_values(vm, inner, key, source, node.key):
                for item in possible_values(vm, inner, value, source, node.value):
                    put(table, name, item, is_sure=False)
        return table

    return run


COMPREHENSIONS: Translators = {ast.DictComp: _dict_comprehension, ast.ListComp: _list_comprehension}
