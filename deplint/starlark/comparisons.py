"""Equality, membership and order. Each answer is None when it is not known."""

import ast
import operator
from collections.abc import Callable, Iterable
from typing import Any

from deplint.starlark.budget import Budget, charge
from deplint.starlark.unions import charged
from deplint.starlark.values import (
    STRING_TYPES,
    UNKNOWN,
    UNKNOWN_KEYS,
    Either,
    EvalError,
    Opaque,
    Set,
    Struct,
    Value,
    agreed,
    has_gap,
    type_name,
)

Test = Callable[[Budget, Value, Value], bool | None]
_UNKNOWN_TYPES = frozenset(UNKNOWN)


def equal(budget: Budget, left: Value, right: Value) -> bool | None:
    if left is right:
        return True
    first, second = type(left), type(right)
    if first in STRING_TYPES and second in STRING_TYPES:
        budget.steps -= len(left) >> 10
        return bool(left == right)
    if first is Opaque or second is Opaque:
        return None
    if first is Either or second is Either:
        varying, other = (left, right) if first is Either else (right, left)
        if varying.is_select:
            return None if type(other) is Either else False
        return _for_arms(varying, lambda arm: equal(budget, arm, other))
    if first is not second:
        return first in (int, float) and second in (int, float) and bool(left == right)
    return _equal_of_one_type(budget, first, left, right)


def _equal_of_one_type(budget: Budget, kind: type, left: Value, right: Value) -> bool | None:
    if kind is Struct:
        return _equal_dicts(budget, left.fields, right.fields)
    if kind is dict:
        return _equal_dicts(budget, left, right)
    if kind is Set:
        return _equal_dicts(budget, left.items, right.items)
    if kind is not list and kind is not tuple:
        return bool(left == right)
    if len(left) != len(right):
        return None if has_gap(left) or has_gap(right) else False
    return _all_equal(budget, zip(left, right, strict=True))


def _for_arms(value: Either, test: Callable[[Value], bool | None]) -> bool | None:
    """Return the answer of the test if all arms give the same one, or else None."""
    return agreed(map(test, value.arms))


def _equal_dicts(budget: Budget, left: dict[Value, Value], right: dict[Value, Value]) -> bool | None:
    if len(left) != len(right) or not all(key in right for key in charged(list(left))):
        return None if UNKNOWN_KEYS in left or UNKNOWN_KEYS in right else False
    return _all_equal(budget, ((value, right[key]) for key, value in left.items()))


def _all_equal(budget: Budget, pairs: Iterable[tuple[Value, Value]]) -> bool | None:
    overall: bool | None = True
    for left, right in pairs:
        budget.step()
        answer = equal(budget, left, right)
        if answer is False:
            return False
        overall = overall and answer
    return overall


def contains(budget: Budget, container: Value, item: Value) -> bool | None:
    kind = type(container)
    if kind is Either:
        return None if container.is_select else _for_arms(container, lambda arm: _may_contain(budget, arm, item))
    if kind is Opaque:
        return None
    if type(item) is Either:
        return _for_arms(item, lambda arm: _may_contain(budget, container, arm))
    if type(item) is Opaque:
        return None if container else False
    if kind is dict:
        if charged(item) in container:
            return True
        return None if UNKNOWN_KEYS in container else False
    if kind is list or kind is tuple:
        return _in_sequence(budget, container, item)
    if kind is Set:
        if charged(item) in container.items:
            return True
        budget.scan(len(container.items))
        return False if _UNKNOWN_TYPES.isdisjoint(map(type, container.items)) else None
    if kind in STRING_TYPES:
        budget.scan(len(container))
        return item in container
    if kind is range:
        return type(item) is int and item in container
    raise EvalError(f"a {type_name(container)} has no elements")


def _may_contain(budget: Budget, container: Value, item: Value) -> bool | None:
    try:
        return contains(budget, container, item)
    except (EvalError, TypeError):
        return None


def _in_sequence(budget: Budget, items: list[Value], item: Value) -> bool | None:
    if type(item) in STRING_TYPES:
        budget.step(len(items) * (1 + (len(item) >> 8)) >> 5)
        return item in items or (False if _UNKNOWN_TYPES.isdisjoint(map(type, items)) else None)
    overall: bool | None = False
    for element in items:
        budget.step()
        answer = equal(budget, element, item)
        if answer:
            return True
        overall = None if answer is None else overall
    return overall


def _ordering(holds: Callable[[Any, Any], bool]) -> Test:
    def test(_budget: Budget, left: Value, right: Value) -> bool | None:
        if type(left) is int and type(right) is int:
            return holds(left, right)
        try:
            return holds(charged(left), right)
        except TypeError:
            if has_unknown_part(left) or has_unknown_part(right):
                return None
            raise EvalError(f"cannot order a {type_name(left)} and a {type_name(right)}") from None

    return test


def has_unknown_part(value: Value) -> bool:
    if type(value) in (list, tuple):
        charge(len(value))
        return any(map(has_unknown_part, value))
    return isinstance(value, UNKNOWN)


def _within(budget: Budget, item: Value, container: Value) -> bool | None:
    return contains(budget, container, item)


# Each operator's test, and the answer of it that makes the comparison true.
TESTS: dict[type, tuple[Test, bool]] = {
    ast.Eq: (equal, True),
    ast.NotEq: (equal, False),
    ast.In: (_within, True),
    ast.NotIn: (_within, False),
    ast.Lt: (_ordering(operator.lt), True),
    ast.LtE: (_ordering(operator.le), True),
    ast.Gt: (_ordering(operator.gt), True),
    ast.GtE: (_ordering(operator.ge), True),
}
