"""Storing a value of a setup.py in a name, an item or a tuple."""

import ast
from typing import TYPE_CHECKING, Any

from deplint.manifests.setup_py.operators import combine
from deplint.manifests.setup_py.values import UNKNOWN, Pieces, Scope, as_key, either, items_of, options

if TYPE_CHECKING:
    from deplint.manifests.setup_py.evaluator import SetupEvaluator


def assign(vm: "SetupEvaluator", target: ast.expr, value: Any, scope: Scope) -> None:
    match target:
        case ast.Name(id=name):
            scope[name] = value
        case ast.Tuple(elts=targets) | ast.List(elts=targets):
            for element, item in zip(targets, _unpacked(value, targets), strict=True):
                assign(vm, element, item, scope)
        case ast.Starred(value=inner):
            assign(vm, inner, value, scope)
        case ast.Subscript(value=owner, slice=index_node):
            for container in options(vm.evaluate(owner, scope)):
                if isinstance(container, dict):
                    store(vm, container, as_key(vm.evaluate(index_node, scope)), value)
                elif isinstance(container, list):
                    container += items_of(value) if isinstance(index_node, ast.Slice) else [value]


def _unpacked(value: Any, targets: list[ast.expr]) -> list[Any]:
    """Return the value that each of the targets gets. A starred one gets a list."""
    if type(value) not in (tuple, list, Pieces):
        return [UNKNOWN] * len(targets)
    items = list(value)
    star = next((index for index, target in enumerate(targets) if isinstance(target, ast.Starred)), None)
    if star is not None and len(items) >= len(targets) - 1 and UNKNOWN not in items:
        end = star + len(items) - len(targets) + 1
        return [*items[:star], items[star:end], *items[end:]]
    return items if star is None and len(items) == len(targets) else [UNKNOWN] * len(targets)


def augment(vm: "SetupEvaluator", node: ast.AugAssign, scope: Scope) -> None:
    old, operand = vm.evaluate(node.target, scope), vm.evaluate(node.value, scope)
    if isinstance(old, list):
        old += [] if isinstance(node.op, ast.Sub) else items_of(operand)
    else:
        assign(vm, node.target, combine(vm, old, node.op, operand, vm.at(node)), scope)


def store(vm: "SetupEvaluator", table: dict[Any, Any], key: Any, value: Any) -> None:
    """Set an entry. Under an unknown condition or key, it may also keep its old value."""
    is_new_text = key not in table and isinstance(value, str | tuple)  # whoever reads it knows that it was set
    may_keep = key is UNKNOWN or (vm.uncertainty and not is_new_text)
    table[key] = either([table.get(key), value]) if may_keep else value
