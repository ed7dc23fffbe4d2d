"""The expressions of a setup.py, worked out without running anything."""

import ast
import posixpath
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

from deplint.findings import Location
from deplint.manifests.draft import Draft
from deplint.manifests.setup_py.library import as_dictionary
from deplint.manifests.setup_py.values import (
    HOLE,
    UNKNOWN,
    Imported,
    Mixed,
    PlacedText,
    Scope,
    as_key,
    concatenate,
    either,
    for_each,
    is_known_text,
    items_of,
    look_up,
    options,
    truth,
)

_BUDGET = 300_000
_CHARACTERS_PER_STEP = 200
_ITEMS_PER_STEP = 10


class OverBudgetError(Exception):
    pass


class SetupExpressions(ABC):
    def __init__(self, draft: Draft) -> None:
        self._path = draft.path
        self._steps = 0

    @abstractmethod
    def call(self, node: ast.Call, scope: Scope) -> Any: ...

    @abstractmethod
    def assign(self, target: ast.expr, value: Any, scope: Scope) -> None: ...

    def at(self, node: ast.expr | ast.stmt | ast.keyword) -> Location:
        return Location(self._path, node.lineno, node.col_offset + 1)

    def charge(self, value: Any) -> Any:
        """Big values cost more, so that the budget bounds memory as well as time."""
        for option in options(value):
            size = len(option) if isinstance(option, str | list | tuple | dict) else 0
            self._steps += 1 + size // (_CHARACTERS_PER_STEP if isinstance(option, str) else _ITEMS_PER_STEP)
        if self._steps > _BUDGET:
            raise OverBudgetError
        return value

    def evaluate(self, node: ast.expr, scope: Scope) -> Any:
        return self.charge(self._evaluate(node, scope))

    def sequence(self, nodes: list[ast.expr], scope: Scope) -> list[Any]:
        items = []
        for node in nodes:
            is_starred = isinstance(node, ast.Starred)
            value = self.evaluate(node.value if isinstance(node, ast.Starred) else node, scope)
            items += items_of(value) if is_starred else [value]
        return items

    def combine(self, left: Any, operator: ast.operator, right: Any, at: Location) -> Any:
        return either([self.charge(_combine(a, operator, b, at)) for a in options(left) for b in options(right)])

    def _evaluate(self, node: ast.expr, scope: Scope) -> Any:
        match node:
            case ast.Constant(value=str(text)):
                return PlacedText(text, self.at(node), is_literal=True)
            case ast.Constant(value=value):
                return value if value is None or (isinstance(value, int) and value < 2**63) else UNKNOWN
            case ast.Name(id=name):
                return scope[name] if name in scope else Imported(name)
            case ast.List(elts=elements) | ast.Set(elts=elements):
                return self.sequence(elements, scope)
            case ast.Tuple(elts=elements):
                return tuple(self.sequence(elements, scope))
            case ast.Dict():
                return self._dictionary(node, scope)
            case ast.JoinedStr(values=parts):
                inner = (part.value if isinstance(part, ast.FormattedValue) else part for part in parts)
                text = concatenate((self.evaluate(part, scope) for part in inner), self.at(node))
                return for_each(
                    text, lambda each: PlacedText(each, self.at(node)) if isinstance(each, PlacedText) else each
                )
            case ast.BinOp(left=left, op=operator, right=right):
                return self.combine(self.evaluate(left, scope), operator, self.evaluate(right, scope), self.at(node))
            case ast.IfExp(test=test, body=body, orelse=orelse):
                holds = truth(self.evaluate(test, scope))
                arms = [body, orelse] if holds is None else [body if holds else orelse]
                return either([self.evaluate(arm, scope) for arm in arms])
            case ast.BoolOp():
                return self._boolean(node, scope)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                holds = truth(self.evaluate(operand, scope))
                return UNKNOWN if holds is None else not holds
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
                return -number
            case ast.Compare(left=left, ops=[comparison], comparators=[right]):
                if isinstance(comparison, ast.In | ast.NotIn) and (texts := _literal_texts(right)):
                    text = self.evaluate(left, scope)
                    return (text in texts) == isinstance(comparison, ast.In) if is_known_text(text) else UNKNOWN
                return _compare(self.evaluate(left, scope), comparison, self.evaluate(right, scope))
            case ast.Subscript():
                return self._subscript(node, scope)
            case ast.Attribute(value=owner, attr=name):
                return for_each(self.evaluate(owner, scope), lambda each: _attribute(each, name))
            case ast.Call():
                return self.call(node, scope)
            case ast.NamedExpr(target=target, value=source):
                self.assign(target, value := self.evaluate(source, scope), scope)
                return value
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                return Mixed(self.evaluate(node.elt, each) for each in self._loops(node.generators, scope.new_child()))
            case ast.DictComp(key=key, value=item):
                scopes = self._loops(node.generators, scope.new_child())
                return as_dictionary([(self.evaluate(key, each), self.evaluate(item, each)) for each in scopes])
        return UNKNOWN

    def _dictionary(self, node: ast.Dict, scope: Scope) -> dict[Any, Any]:
        result: dict[Any, Any] = {}
        for key, item in zip(node.keys, node.values, strict=True):
            value = self.evaluate(item, scope)
            result.update(as_dictionary(value if key is None else [(as_key(self.evaluate(key, scope)), value)]))
        return result

    def _boolean(self, node: ast.BoolOp, scope: Scope) -> Any:
        stops_at = isinstance(node.op, ast.Or)
        possible = []
        for operand in node.values:
            value = self.evaluate(operand, scope)
            if truth(value) is not (not stops_at) or operand is node.values[-1]:
                possible.append(value)
            if truth(value) is stops_at:
                break
        return either(possible)

    def _subscript(self, node: ast.Subscript, scope: Scope) -> Any:
        container = self.evaluate(node.value, scope)
        if not isinstance(node.slice, ast.Slice):
            key = self.evaluate(node.slice, scope)
            return for_each(container, lambda each: look_up(each, key))
        bounds = [bound and self.evaluate(bound, scope) for bound in (node.slice.lower, node.slice.upper)]
        if is_known_text(container) and not node.slice.step and all(isinstance(b, int | None) for b in bounds):
            return PlacedText(container[slice(*bounds)], container.at)
        return Mixed(items_of(container))

    def _loops(self, generators: list[ast.comprehension], scope: Scope) -> Iterator[Scope]:
        """The scope for each round. A filter that cannot be decided lets the item through."""
        if not generators:
            yield scope
            return
        first, *rest = generators
        for item in items_of(self.evaluate(first.iter, scope)):
            self.assign(first.target, self.charge(item), scope)
            if all(truth(self.evaluate(test, scope)) is not False for test in first.ifs):
                yield from self._loops(rest, scope)


def _combine(left: Any, operator: ast.operator, right: Any, at: Location) -> Any:
    if isinstance(operator, ast.BitOr) and dict in (type(left), type(right)):
        return {**as_dictionary(left), **as_dictionary(right)}
    if isinstance(operator, ast.Add | ast.BitOr) and any(isinstance(side, list | tuple) for side in (left, right)):
        return Mixed(items_of(left) + items_of(right))
    if not isinstance(left, PlacedText):
        return UNKNOWN
    if isinstance(operator, ast.Add):
        return concatenate([left, right], at)
    if isinstance(operator, ast.Div) and is_known_text(right):
        return PlacedText(posixpath.join(left, right), left.at)
    if isinstance(operator, ast.Mod):
        values = iter(right if type(right) is tuple else (right,))
        first, *pieces = re.split(r"%(?:\(\w+\))?[sd]", left)
        return concatenate([first, *(part for piece in pieces for part in (next(values, HOLE), piece))], left.at)
    return UNKNOWN


def _literal_texts(node: ast.expr) -> list[str]:
    """Those of a list that is written out. Any other may stand for more items than the real one has."""
    items = node.elts if isinstance(node, ast.List | ast.Tuple | ast.Set) else []
    texts = [each.value for each in items if isinstance(each, ast.Constant) and isinstance(each.value, str)]
    return texts if len(texts) == len(items) else []


def _compare(left: Any, comparison: ast.cmpop, right: Any) -> Any:
    if isinstance(comparison, ast.Is | ast.IsNot) and right is None and isinstance(left, str | list | dict | None):
        return (left is None) == isinstance(comparison, ast.Is)
    if is_known_text(left) and is_known_text(right):
        if isinstance(comparison, ast.Eq | ast.NotEq):
            return (left == right) == isinstance(comparison, ast.Eq)
        if isinstance(comparison, ast.In | ast.NotIn):
            return (left in right) == isinstance(comparison, ast.In)
    return UNKNOWN


def _attribute(owner: Any, name: str) -> Any:
    if isinstance(owner, Imported):
        return Imported(f"{owner.name}.{name}")
    return PlacedText(posixpath.dirname(owner), owner.at) if name == "parent" and is_known_text(owner) else UNKNOWN
