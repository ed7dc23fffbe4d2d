"""Storing a value of a setup.py in a name, an item or a tuple."""

import ast
from typing import TYPE_CHECKING, Any

from deplint.manifests.setup_py.operators import combine
from deplint.manifests.setup_py.values import UNKNOWN, Scope, as_key, either, items_of, options

if TYPE_CHECKING:
    from deplint.manifests.setup_py.evaluator import SetupEvaluator


def assign(vm: "SetupEvaluator", target: ast.expr, value: Any, scope: Scope) -> None:
    match target:
        case ast.Name(id=name):
            scope[name] = value
        case ast.Tuple(elts=targets) | ast.List(elts=targets):
            fits = type(value) in (tuple, list) and len(value) == len(targets)
            for index, element in enumerate(targets):
                assign(vm, element, value[index] if fits else UNKNOWN, scope)
        case ast.Starred(value=inner):
            assign(vm, inner, UNKNOWN, scope)
        case ast.Subscript(value=owner, slice=index_node):
            for container in options(vm.evaluate(owner, scope)):
                if isinstance(container, dict):
                    store(vm, container, as_key(vm.evaluate(index_node, scope)), value)
                elif isinstance(container, list):
                    container += items_of(value) if isinstance(index_node, ast.Slice) else [value]


def augment(vm: "SetupEvaluator", node: ast.AugAssign, scope: Scope) -> None:
    old, operand = vm.evaluate(node.target, scope), vm.evaluate(node.value, scope)
    if isinstance(old, list):
        old += [] if isinstance(node.op, ast.Sub) else items_of(operand)
    else:
        assign(vm, node.target, combine(vm, old, node.op, operand, vm.at(node)), scope)


def store(vm: "SetupEvaluator", table: dict[Any, Any], key: Any, value: Any) -> None:
    """Set an entry. Under an unknown condition or key, it may also keep its old value."""
    table[key] = either([table.get(key), value]) if vm.uncertainty or key is UNKNOWN else value
