"""Running statements. Every branch is taken, and a loop's body runs once."""

import ast
import contextlib
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from deplint.flags.interpreter.assignments import augment
from deplint.flags.interpreter.definitions import define
from deplint.flags.interpreter.expressions import decide, element_of
from deplint.flags.interpreter.imports import run_import
from deplint.flags.interpreter.values import NONE, UNKNOWN, Class, PythonFunction, PythonScope, either, escape
from deplint.flags.source import last_name

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_PARSER_ERRORS = frozenset({"ArgumentError", "Exception", "BaseException"})


def run(vm: "FlagInterpreter", statements: Sequence[ast.stmt], scope: PythonScope) -> bool:
    """Run the statements, and return whether they always return or raise."""
    for statement in statements:
        runner = _RUNNERS.get(type(statement))
        if runner and runner(vm, statement, scope):
            return True
    return False


def _expression(vm: "FlagInterpreter", node: ast.Expr, scope: PythonScope) -> None:
    vm.evaluate(node.value, scope)


def _return(vm: "FlagInterpreter", node: ast.Return, scope: PythonScope) -> bool:
    scope.results.append(vm.evaluate(node.value, scope) if node.value else NONE)
    return True


def _raise(vm: "FlagInterpreter", node: ast.Raise, scope: PythonScope) -> bool:
    if node.exc:
        vm.evaluate(node.exc, scope)
    return True


def _match(vm: "FlagInterpreter", node: ast.Match, scope: PythonScope) -> None:
    vm.note_inspection(scope, vm.evaluate(node.subject, scope))
    _branch(vm, [[], *(case.body for case in node.cases)], scope)


def _assignment(vm: "FlagInterpreter", node: ast.Assign, scope: PythonScope) -> None:
    value = vm.evaluate(node.value, scope)
    for target in node.targets:
        vm.assign(target, value, scope)


def _annotated_assignment(vm: "FlagInterpreter", node: ast.AnnAssign, scope: PythonScope) -> None:
    if node.value:
        vm.assign(node.target, vm.evaluate(node.value, scope), scope)


def _delete(vm: "FlagInterpreter", node: ast.Delete, scope: PythonScope) -> None:
    for target in node.targets:
        vm.assign(target, UNKNOWN, scope)


def _share_names(vm: "FlagInterpreter", node: ast.Global | ast.Nonlocal, scope: PythonScope) -> None:
    scope.shared_names.update(node.names)


def _pass(vm: "FlagInterpreter", node: ast.Pass, scope: PythonScope) -> None:
    """Define the function or class that this `pass` replaces in `Unit.statements`, if any."""
    if not scope.function and (unit := scope.unit.member_on_line.get(node.lineno)):
        scope.names[unit.name] = define(vm, unit, scope)


def _nested_function(vm: "FlagInterpreter", node: ast.FunctionDef | ast.AsyncFunctionDef, scope: PythonScope) -> None:
    function = scope.names[node.name] = PythonFunction(scope.unit, scope, node)
    vm.nested.append(function)
    if node.decorator_list:
        escape(function)


def _nested_class(vm: "FlagInterpreter", node: ast.ClassDef, scope: PythonScope) -> None:
    cls = scope.names[node.name] = Class(scope.unit, scope, node)
    vm.nested.append(cls)


def run_with(vm: "FlagInterpreter", node: ast.With | ast.AsyncWith, scope: PythonScope) -> bool:
    for item in node.items:
        value = vm.evaluate(item.context_expr, scope)
        if item.optional_vars:
            vm.assign(item.optional_vars, value, scope)
    suppresses = any(last_name(item.context_expr) == "suppress" for item in node.items)
    with vm.new_branch() if suppresses else contextlib.nullcontext():
        run(vm, node.body, scope)
    return False  # the context may swallow an exception


def run_try(vm: "FlagInterpreter", node: ast.Try | ast.TryStar, scope: PythonScope) -> bool:
    with vm.new_branch() if any(map(_catches_parser_errors, node.handlers)) else contextlib.nullcontext():
        body_ends = run(vm, node.body, scope)
    ends = _branch(vm, [node.orelse, *(handler.body for handler in node.handlers)], scope)
    return run(vm, node.finalbody, scope) or ends or (body_ends and not node.handlers)


def _catches_parser_errors(handler: ast.ExceptHandler) -> bool:
    """Return whether the handler lets the code go on after a flag could not be added."""
    return handler.type is None or any(last_name(node) in _PARSER_ERRORS for node in ast.walk(handler.type))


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


# A runner returns True if its statement always returns or raises. Subclasses override those that go through `vm`.
_RUNNERS: dict[type, Callable[["FlagInterpreter", Any, PythonScope], bool | None]] = {
    ast.Expr: _expression,
    ast.If: _if,
    ast.Return: _return,
    ast.Raise: _raise,
    ast.Match: _match,
    ast.Assign: _assignment,
    ast.AnnAssign: _annotated_assignment,
    ast.AugAssign: augment,
    ast.Delete: _delete,
    ast.Pass: _pass,
    ast.ClassDef: _nested_class,
    ast.Assert: lambda vm, node, scope: vm.run_assert(node, scope),
    **dict.fromkeys((ast.With, ast.AsyncWith), lambda vm, node, scope: vm.run_with(node, scope)),
    **dict.fromkeys((ast.Try, ast.TryStar), lambda vm, node, scope: vm.run_try(node, scope)),
    **dict.fromkeys((ast.For, ast.AsyncFor, ast.While), _loop),
    **dict.fromkeys((ast.Import, ast.ImportFrom), run_import),
    **dict.fromkeys((ast.Global, ast.Nonlocal), _share_names),
    **dict.fromkeys((ast.FunctionDef, ast.AsyncFunctionDef), _nested_function),
}
