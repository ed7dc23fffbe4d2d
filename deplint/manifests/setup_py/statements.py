"""The control flow of a setup.py. Both sides of every condition that is not known are followed."""

import ast
from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING

from deplint.manifests.setup_py.assignments import assign, augment
from deplint.manifests.setup_py.values import UNKNOWN, Imported, Scope, SetupFunction, either, items_of, truth

if TYPE_CHECKING:
    from deplint.manifests.setup_py.evaluator import SetupEvaluator

_HARMLESS = frozenset({"print", "pprint", "len", "isinstance", "info", "debug", "warn", "warning", "write"})


class Flow(Enum):
    """Where control goes after a statement."""

    NEXT = auto()
    LEAVES_ITERATION = auto()
    LEAVES_FUNCTION = auto()


def run_block(vm: "SetupEvaluator", statements: Sequence[ast.stmt], scope: Scope) -> Flow:
    for statement in statements:
        vm.charge(None)
        if (flow := _statement(vm, statement, scope)) is not Flow.NEXT:
            return flow
    return Flow.NEXT


def _statement(vm: "SetupEvaluator", node: ast.stmt, scope: Scope) -> Flow:
    match node:
        case ast.If(test=test, body=body, orelse=orelse):
            holds = truth(vm.evaluate(test, scope))
            if holds is None:
                return _run_branches(vm, [body, orelse], scope)
            return run_block(vm, body if holds else orelse, scope)
        case ast.For() | ast.While():
            return _loop(vm, node, scope)
        case ast.Match(cases=cases):
            return _run_branches(vm, [*(case.body for case in cases), []], scope)
        case ast.With(items=items, body=body):
            for item in items:
                value = vm.evaluate(item.context_expr, scope)
                if item.optional_vars:
                    assign(vm, item.optional_vars, value, scope)
            return run_block(vm, body, scope)
        case ast.Try(body=body, handlers=handlers, orelse=orelse, finalbody=finalbody):
            flow = _run_branches(vm, [body + orelse, *(handler.body for handler in handlers)], scope)
            run_block(vm, finalbody, scope)
            return flow
        case ast.Return(value=result):
            vm.results[-1].append(result and vm.evaluate(result, scope))
            return Flow.LEAVES_FUNCTION
        case ast.Raise():
            return Flow.LEAVES_FUNCTION
        case ast.Continue() | ast.Break():
            return Flow.LEAVES_ITERATION
    _simple_statement(vm, node, scope)
    return Flow.NEXT


def _simple_statement(vm: "SetupEvaluator", node: ast.stmt, scope: Scope) -> None:
    match node:
        case ast.Assign(targets=targets, value=source):
            value = vm.evaluate(source, scope)
            for target in targets:
                assign(vm, target, value, scope)
        case ast.AnnAssign(target=target, value=ast.expr() as source):
            assign(vm, target, vm.evaluate(source, scope), scope)
        case ast.AugAssign():
            augment(vm, node, scope)
        case ast.Expr(value=ast.Yield(value=ast.expr() as source)):
            vm.results[-1].append([vm.evaluate(source, scope)])
        case ast.Expr(value=ast.YieldFrom(value=source)):
            vm.results[-1].append(items_of(vm.evaluate(source, scope)))
        case ast.Expr(value=source):
            _run_for_effect(vm, source, scope)
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            scope.update((alias.asname or alias.name, Imported(alias.name)) for alias in aliases)
        case ast.Global(names=names):
            scope.maps[-1].update((name, UNKNOWN) for name in names)
        case ast.FunctionDef(name=name):
            scope[name] = SetupFunction(node, scope)
        case ast.ClassDef(name=name):
            scope[name] = UNKNOWN


def _loop(vm: "SetupEvaluator", node: ast.For | ast.While, scope: Scope) -> Flow:
    if isinstance(node, ast.While):
        _run_branches(vm, [node.body, []], scope)
        _run_branches(vm, [node.body, node.orelse], scope)
        return Flow.NEXT
    for item in items_of(vm.evaluate(node.iter, scope)):
        assign(vm, node.target, item, scope)
        _run_branches(vm, [node.body, []], scope)
    return _run_branches(vm, [node.orelse, []], scope)


def _run_branches(vm: "SetupEvaluator", blocks: Sequence[Sequence[ast.stmt]], scope: Scope) -> Flow:
    """Run each block from the same start; a name may then have the value that any of them gave it."""
    names = scope.maps[0]
    before, outcomes, flows = dict(names), [], set()
    for block in blocks:
        vm.uncertainty += 1
        flow = run_block(vm, block, scope)
        vm.uncertainty -= 1
        flows.add(flow)
        if flow is not Flow.LEAVES_FUNCTION:
            outcomes.append(vm.charge(dict(names)))
        names.clear()
        names.update(before)
    for name in {name for outcome in outcomes for name, value in outcome.items() if value is not before.get(name)}:
        names[name] = either(outcome[name] for outcome in outcomes if name in outcome)
    return flows.pop() if len(flows) == 1 else Flow.NEXT


def _run_for_effect(vm: "SetupEvaluator", node: ast.expr, scope: Scope) -> None:
    vm.evaluate(node, scope)
    if not isinstance(node, ast.Call):
        return
    name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
    root = node.func.value if isinstance(node.func, ast.Attribute) else node.func
    callee = scope.get(root.id, UNKNOWN) if isinstance(root, ast.Name) else None
    if name != "setup" and name not in _HARMLESS and (callee is UNKNOWN or isinstance(callee, Imported)):
        # A function that is called only for its effect may add to what it is handed.
        for argument in (*node.args, *(keyword.value for keyword in node.keywords)):
            value = scope.get(argument.id) if isinstance(argument, ast.Name) else None
            if isinstance(value, list):
                value.append(UNKNOWN)
            elif isinstance(value, dict):
                value[UNKNOWN] = UNKNOWN
