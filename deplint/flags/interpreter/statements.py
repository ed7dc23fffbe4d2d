"""Running statements. Every branch is taken, and a loop's body runs once."""

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from deplint.flags.interpreter.assignments import augment
from deplint.flags.interpreter.definitions import define
from deplint.flags.interpreter.expressions import decide, element_of
from deplint.flags.interpreter.imports import run_import
from deplint.flags.interpreter.values import NONE, UNKNOWN, Class, PythonFunction, PythonScope, either, escape

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter


def run(vm: "FlagInterpreter", statements: Sequence[ast.stmt], scope: PythonScope) -> bool:
    """Run the statements, and return whether they always return or raise."""
    return any(_run_one(vm, statement, scope) for statement in statements)


def _run_one(vm: "FlagInterpreter", node: ast.stmt, scope: PythonScope) -> bool:
    match node:
        case ast.Expr():
            vm.evaluate(node.value, scope)
        case ast.If():
            return _if(vm, node, scope)
        case ast.Return():
            scope.results.append(vm.evaluate(node.value, scope) if node.value else NONE)
            return True
        case ast.Raise():
            if node.exc:
                vm.evaluate(node.exc, scope)
            return True
        case ast.With() | ast.AsyncWith():
            return vm.run_with(node, scope)
        case ast.Try() | ast.TryStar():
            return vm.run_try(node, scope)
        case ast.For() | ast.AsyncFor() | ast.While():
            _loop(vm, node, scope)
        case ast.Match():
            vm.note_inspection(scope, vm.evaluate(node.subject, scope))
            _branch(vm, [[], *(case.body for case in node.cases)], scope)
        case ast.Assert():
            vm.run_assert(node, scope)
        case _:
            _bind_names(vm, node, scope)
    return False


def _bind_names(vm: "FlagInterpreter", node: ast.stmt, scope: PythonScope) -> None:
    match node:
        case ast.Import() | ast.ImportFrom():
            run_import(vm, node, scope)
        case ast.Assign():
            value = vm.evaluate(node.value, scope)
            for target in node.targets:
                vm.assign(target, value, scope)
        case ast.Pass() if not scope.function and (unit := scope.unit.member_on_line.get(node.lineno)):
            scope.names[unit.name] = define(vm, unit, scope)
        case ast.AnnAssign() if node.value:
            vm.assign(node.target, vm.evaluate(node.value, scope), scope)
        case ast.AugAssign():
            augment(vm, node, scope)
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            vm.nested.append(PythonFunction(scope.unit, scope, node))
            scope.names[node.name] = vm.nested[-1]
            if node.decorator_list:
                escape(scope.names[node.name])
        case ast.ClassDef():
            vm.nested.append(Class(scope.unit, scope, node))
            scope.names[node.name] = vm.nested[-1]
        case ast.Global() | ast.Nonlocal():
            scope.shared_names.update(node.names)
        case ast.Delete():
            for target in node.targets:
                vm.assign(target, UNKNOWN, scope)


def run_with(vm: "FlagInterpreter", node: ast.With | ast.AsyncWith, scope: PythonScope) -> bool:
    for item in node.items:
        value = vm.evaluate(item.context_expr, scope)
        if item.optional_vars:
            vm.assign(item.optional_vars, value, scope)
    run(vm, node.body, scope)
    return False  # the context may swallow an exception


def run_try(vm: "FlagInterpreter", node: ast.Try | ast.TryStar, scope: PythonScope) -> bool:
    body_ends = run(vm, node.body, scope)
    ends = _branch(vm, [node.orelse, *(handler.body for handler in node.handlers)], scope)
    return run(vm, node.finalbody, scope) or ends or (body_ends and not node.handlers)


def _if(vm: "FlagInterpreter", node: ast.If, scope: PythonScope) -> bool:
    truth = decide(vm, node.test, scope)
    if truth is None:
        return _branch(vm, [node.body, node.orelse], scope)
    return run(vm, node.body if truth else node.orelse, scope)


def _branch(vm: "FlagInterpreter", blocks: Sequence[Sequence[ast.stmt]], scope: PythonScope) -> bool:
    """Run each block as an alternative, merge the names that they bind, and return whether all return or raise."""
    before = scope.names
    outcomes = []  # the names at the end of each block that goes on
    outer = vm.branch
    returns = len(scope.results)
    try:
        for block in blocks:
            if not block:
                outcomes.append(before)
                continue
            scope.names, vm.branch = dict(before), next(vm.branch_numbers)
            vm.steps += 1 + len(before) // 100
            if not run(vm, block, scope):
                outcomes.append(scope.names)
    finally:
        scope.names = before
        # After a branch that returns, the rest of the function is the other branch.
        vm.branch = outer if len(scope.results) == returns else next(vm.branch_numbers)
    changed: dict[str, None] = {}
    for names in outcomes:
        if names is not before:
            changed |= {name: None for name, value in names.items() if value is not before.get(name)}
    for name in changed:
        before[name] = either(*(names[name] for names in outcomes if name in names))
    return not outcomes


def _loop(vm: "FlagInterpreter", node: ast.For | ast.AsyncFor | ast.While, scope: PythonScope) -> None:
    if isinstance(node, ast.While):
        vm.evaluate(node.test, scope)
    else:
        vm.assign(node.target, element_of(vm, node.iter, scope), scope)
    scope.loops += 1
    _branch(vm, [node.body, []], scope)
    scope.loops -= 1
    _branch(vm, [node.orelse, []], scope)
