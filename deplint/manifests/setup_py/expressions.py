"""The expressions of a setup.py, other than calls."""

import ast
import posixpath
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from deplint.manifests.setup_py.assignments import assign
from deplint.manifests.setup_py.library import as_dictionary
from deplint.manifests.setup_py.operators import combine, compare
from deplint.manifests.setup_py.values import (
    UNKNOWN,
    Imported,
    Mixed,
    Pieces,
    PlacedText,
    Scope,
    as_key,
    concatenate,
    either,
    for_each,
    is_known_text,
    items_of,
    look_up,
    truth,
)

if TYPE_CHECKING:
    from deplint.manifests.setup_py.evaluator import SetupEvaluator


def sequence(vm: "SetupEvaluator", nodes: list[ast.expr], scope: Scope) -> list[Any]:
    """Return the values of the nodes, with starred ones spread."""
    items = []
    for node in nodes:
        is_starred = isinstance(node, ast.Starred)
        value = vm.evaluate(node.value if isinstance(node, ast.Starred) else node, scope)
        items += items_of(value) if is_starred else [value]
    return items


def _constant(vm: "SetupEvaluator", node: ast.Constant, _scope: Scope) -> Any:
    value = node.value
    if isinstance(value, str):
        return PlacedText(value, vm.at(node), is_literal=True)
    return value if value is None or (isinstance(value, int) and value < 2**63) else UNKNOWN


def _name(_vm: "SetupEvaluator", node: ast.Name, scope: Scope) -> Any:
    return scope[node.id] if node.id in scope else Imported(node.id)


def _collection(vm: "SetupEvaluator", node: ast.List | ast.Set | ast.Tuple, scope: Scope) -> Any:
    items = sequence(vm, node.elts, scope)
    return tuple(items) if isinstance(node, ast.Tuple) else items


def _dictionary(vm: "SetupEvaluator", node: ast.Dict, scope: Scope) -> dict[Any, Any]:
    result: dict[Any, Any] = {}
    for key, item in zip(node.keys, node.values, strict=True):
        value = vm.evaluate(item, scope)
        result.update(as_dictionary(value if key is None else [(as_key(vm.evaluate(key, scope)), value)]))
    return result


def _formatted(vm: "SetupEvaluator", node: ast.JoinedStr, scope: Scope) -> Any:
    at = vm.at(node)
    parts = (part.value if isinstance(part, ast.FormattedValue) else part for part in node.values)
    text = concatenate((vm.evaluate(part, scope) for part in parts), at)
    return for_each(text, lambda option: PlacedText(option, at) if isinstance(option, PlacedText) else option)


def _binary(vm: "SetupEvaluator", node: ast.BinOp, scope: Scope) -> Any:
    return combine(vm, vm.evaluate(node.left, scope), node.op, vm.evaluate(node.right, scope), vm.at(node))


def _unary(vm: "SetupEvaluator", node: ast.UnaryOp, scope: Scope) -> Any:
    match node.op, node.operand:
        case ast.Not(), operand:
            holds = truth(vm.evaluate(operand, scope))
            return UNKNOWN if holds is None else not holds
        case ast.USub(), ast.Constant(value=int(number)):
            return -number
    return UNKNOWN


def _conditional(vm: "SetupEvaluator", node: ast.IfExp, scope: Scope) -> Any:
    holds = truth(vm.evaluate(node.test, scope))
    arms = [node.body, node.orelse] if holds is None else [node.body if holds else node.orelse]
    return either([vm.evaluate(arm, scope) for arm in arms])


def _boolean(vm: "SetupEvaluator", node: ast.BoolOp, scope: Scope) -> Any:
    stops_at = isinstance(node.op, ast.Or)
    possible = []
    for operand in node.values:
        value = vm.evaluate(operand, scope)
        if truth(value) is not (not stops_at) or operand is node.values[-1]:
            possible.append(value)
        if truth(value) is stops_at:
            break
    return either(possible)


def _comparison(vm: "SetupEvaluator", node: ast.Compare, scope: Scope) -> Any:
    if len(node.ops) > 1:
        return UNKNOWN
    operator, right = node.ops[0], node.comparators[0]
    left = vm.evaluate(node.left, scope)
    if isinstance(operator, ast.In | ast.NotIn) and (texts := _literal_texts(right)):
        return (left in texts) == isinstance(operator, ast.In) if is_known_text(left) else UNKNOWN
    container = vm.evaluate(right, scope)
    is_key = isinstance(operator, ast.In | ast.NotIn) and is_known_text(left) and isinstance(container, dict)
    if is_key and left not in container and UNKNOWN not in container:
        return isinstance(operator, ast.NotIn)
    return compare(left, operator, container)


def _literal_texts(node: ast.expr) -> list[str]:
    """Return the items of a literal list of strings. A computed list may have more items than the real one."""
    items = node.elts if isinstance(node, ast.List | ast.Tuple | ast.Set) else []
    texts = [item.value for item in items if isinstance(item, ast.Constant) and isinstance(item.value, str)]
    return texts if len(texts) == len(items) else []


def _subscript(vm: "SetupEvaluator", node: ast.Subscript, scope: Scope) -> Any:
    container = vm.evaluate(node.value, scope)
    if not isinstance(node.slice, ast.Slice):
        key = vm.evaluate(node.slice, scope)
        return for_each(container, lambda option: look_up(option, key))
    bounds: list[Any] = [bound and vm.evaluate(bound, scope) for bound in (node.slice.lower, node.slice.upper)]
    if not node.slice.step and all(isinstance(bound, int | None) for bound in bounds):
        if is_known_text(container):
            return PlacedText(container[slice(*bounds)], container.at)
        if isinstance(container, Pieces):
            return Pieces(container[slice(*bounds)])
    return Mixed(items_of(container))


def _attribute(vm: "SetupEvaluator", node: ast.Attribute, scope: Scope) -> Any:
    return for_each(vm.evaluate(node.value, scope), lambda owner: _attribute_of(owner, node.attr))


def _attribute_of(owner: Any, name: str) -> Any:
    if isinstance(owner, Imported):
        return Imported(f"{owner.name}.{name}")
    return PlacedText(posixpath.dirname(owner), owner.at) if name == "parent" and is_known_text(owner) else UNKNOWN


def _named(vm: "SetupEvaluator", node: ast.NamedExpr, scope: Scope) -> Any:
    value = vm.evaluate(node.value, scope)
    assign(vm, node.target, value, scope)
    return value


def _comprehension(vm: "SetupEvaluator", node: ast.ListComp | ast.SetComp | ast.GeneratorExp, scope: Scope) -> Any:
    first, *others = node.generators
    source = vm.evaluate(first.iter, scope)
    items = (vm.evaluate(node.elt, inner) for inner in _iterations(vm, node.generators, scope.new_child(), source))
    return Pieces(items) if isinstance(source, Pieces) and not (others or first.ifs) else Mixed(items)


def _dictionary_comprehension(vm: "SetupEvaluator", node: ast.DictComp, scope: Scope) -> Any:
    scopes = _iterations(vm, node.generators, scope.new_child(), vm.evaluate(node.generators[0].iter, scope))
    return as_dictionary([(vm.evaluate(node.key, inner), vm.evaluate(node.value, inner)) for inner in scopes])


def _iterations(
    vm: "SetupEvaluator", generators: list[ast.comprehension], scope: Scope, source: Any
) -> Iterator[Scope]:
    """Yield the scope of each iteration. `source` is what the first generator goes over.

    A filter that cannot be decided lets the item through.
    """
    first, *rest = generators
    for item in items_of(source):
        assign(vm, first.target, vm.charge(item), scope)
        if all(truth(vm.evaluate(test, scope)) is not False for test in first.ifs):
            yield from _iterations(vm, rest, scope, vm.evaluate(rest[0].iter, scope)) if rest else [scope]


EXPRESSIONS: dict[type, Callable[["SetupEvaluator", Any, Scope], Any]] = {
    ast.Attribute: _attribute,
    ast.BinOp: _binary,
    ast.BoolOp: _boolean,
    ast.Compare: _comparison,
    ast.Constant: _constant,
    ast.Dict: _dictionary,
    ast.DictComp: _dictionary_comprehension,
    ast.GeneratorExp: _comprehension,
    ast.IfExp: _conditional,
    ast.JoinedStr: _formatted,
    ast.List: _collection,
    ast.ListComp: _comprehension,
    ast.Name: _name,
    ast.NamedExpr: _named,
    ast.Set: _collection,
    ast.SetComp: _comprehension,
    ast.Subscript: _subscript,
    ast.Tuple: _collection,
    ast.UnaryOp: _unary,
}
