"""Operators, comparisons and indexing, on values that may not be known."""

import ast
import operator
from collections.abc import Callable, Sequence
from typing import Any

from deplint.starlark.budget import ITEM_BYTES, MOST_INTEGER_BITS, Budget, LimitError
from deplint.starlark.formatting import concatenate, interpolate
from deplint.starlark.values import (
    UNKNOWN,
    UNKNOWN_KEYS,
    Depset,
    Either,
    EvalError,
    Opaque,
    Set,
    Str,
    Struct,
    Value,
    either,
    type_name,
    unknown,
)

_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
}
_ORDERINGS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def binary(budget: Budget, op: type, left: Value, right: Value) -> Value:
    if op is ast.Add:
        if type(left) is list and type(right) is list:
            budget.allocate(ITEM_BYTES * (len(left) + len(right)))
            return left + right
        if isinstance(left, str) or isinstance(right, str):
            return concatenate(budget, (left, right))
        if type(left) in (list, tuple) or type(right) in (list, tuple):
            return _join_sequences(budget, left, right)
    elif op is ast.Mod and isinstance(left, str):
        return interpolate(budget, left, right)
    if type(left) is Either:
        return either(binary(budget, op, arm, right) for arm in left.arms)
    if op is ast.BitOr and dict in (type(left), type(right)):
        first, second = (side if type(side) is dict else {UNKNOWN_KEYS: side} for side in (left, right))
        budget.allocate(4 * ITEM_BYTES * (len(first) + len(second)))
        return first | second
    if isinstance(left, UNKNOWN) or isinstance(right, UNKNOWN):
        return unknown(left, right)
    return _known_binary(budget, op, left, right)


def _join_sequences(budget: Budget, left: Value, right: Value) -> Value:
    first, second = ([side] if isinstance(side, UNKNOWN) else side for side in (left, right))
    if type(first) not in (list, tuple) or type(second) not in (list, tuple):
        raise EvalError(f"cannot add a {type_name(right)} to a {type_name(left)}")
    budget.allocate(ITEM_BYTES * (len(first) + len(second)))
    return (*first, *second) if tuple in (type(left), type(right)) else [*first, *second]


def _known_binary(budget: Budget, op: type, left: Value, right: Value) -> Value:
    if op is ast.Mult and isinstance(left, int) != isinstance(right, int):
        count, repeated = (left, right) if isinstance(left, int) else (right, left)
        if isinstance(repeated, str | list | tuple):
            budget.allocate(count * len(repeated) * (1 if isinstance(repeated, str) else ITEM_BYTES))
            return repeated * count
    if op in _ARITHMETIC and type(left) is Set and type(right) is Set:
        budget.step(len(left.items) + len(right.items))
        kept = _ARITHMETIC[op](left.items.keys(), right.items.keys())
        return Set(item for item in (*left.items, *right.items) if item in kept)
    if op not in _ARITHMETIC or not isinstance(left, int | float) or not isinstance(right, int | float):
        if op is ast.BitOr and not isinstance(left, int | float | str | list):
            return unknown()  # a union of types, in annotated Starlark
        raise EvalError(f"unsupported operation on a {type_name(left)} and a {type_name(right)}")
    result = None if op is ast.LShift and right > MOST_INTEGER_BITS else _ARITHMETIC[op](left, right)
    if result is None or (isinstance(result, int) and result.bit_length() > MOST_INTEGER_BITS):
        raise LimitError(f"the limit of memory for an integer ({MOST_INTEGER_BITS} bits)")
    return result


def compare(budget: Budget, op: type, left: Value, right: Value) -> Value:
    if op in (ast.Eq, ast.NotEq):
        answer = equal(budget, left, right)
    elif op in (ast.In, ast.NotIn):
        answer = contains(budget, right, left)
    elif op not in _ORDERINGS:
        raise EvalError("`is` is not Starlark")
    elif isinstance(left, UNKNOWN) or isinstance(right, UNKNOWN):
        answer = None
    else:
        answer = _ORDERINGS[op](weighed(budget, left), right)
    return unknown() if answer is None else answer != (op in (ast.NotEq, ast.NotIn))


def equal(budget: Budget, left: Value, right: Value) -> bool | None:
    """None when it is not known."""
    if isinstance(left, str) and isinstance(right, str):
        budget.scan(min(len(left), len(right)) >> 4)
        return left == right
    budget.step()
    if left is right:
        return True
    if isinstance(right, UNKNOWN):
        left, right = right, left
    if type(left) is Opaque:
        return None
    if type(left) is Either:
        answers = {equal(budget, arm, right) for arm in left.arms}
        return answers.pop() if len(answers) == 1 else None
    if type(left) is not type(right):
        return {type(left), type(right)} == {int, float} and bool(left == right)
    if type(left) is Set:
        return bool(left.items.keys() == right.items.keys())
    if type(left) is Struct:
        return equal(budget, left.fields, right.fields)
    if type(left) is dict:
        return left.keys() == right.keys() and equal(budget, list(left.values()), [right[key] for key in left])
    if type(left) not in (list, tuple):
        return bool(left == right)
    if len(left) != len(right):
        return None if any(type(item) is Opaque for item in (*left[-8:], *right[-8:])) else False
    answers = {equal(budget, one, other) for one, other in zip(left, right, strict=True)}
    return False if False in answers else None if None in answers else True


def contains(budget: Budget, container: Value, item: Value) -> bool | None:
    if isinstance(container, UNKNOWN):
        return None
    if type(item) is Either:
        answers = {contains(budget, container, arm) for arm in item.arms}
        return answers.pop() if len(answers) == 1 else None
    if type(item) is Opaque:
        return None if container else False
    if type(container) in (list, tuple):
        budget.step(len(container) >> 2)
        answers = {equal(budget, each, item) for each in container}
        return True if True in answers else None if None in answers else False
    if type(container) in (dict, Set):
        keys = container.items if type(container) is Set else container
        return True if weighed(budget, item) in keys else None if UNKNOWN_KEYS in keys else False
    if isinstance(container, str):
        budget.scan(len(container))
        return item in container
    if type(container) is range:
        return type(item) is int and item in container
    raise EvalError(f"a {type_name(container)} has no elements")


def weighed(budget: Budget, value: Value) -> Value:
    """The value, once a walk over it is paid for: Python's own hashing and ordering cannot be interrupted."""
    if type(value) in (list, tuple):
        budget.step(len(value) + 1)
        for item in value:
            weighed(budget, item)
    elif type(value) is dict:
        weighed(budget, list(value.values()))
    return value


def index(budget: Budget, container: Value, key: Value) -> Value:
    if type(container) is Either:
        return either(index(budget, arm, key) for arm in container.arms if arm is not None)
    if type(container) is dict:
        if type(key) is Either:
            return either(container[arm] for arm in key.arms if weighed(budget, arm) in container)
        if weighed(budget, key) in container:
            return container[key]
        if type(key) is Opaque:
            budget.step(len(container))
            return either(container.values())
        if UNKNOWN_KEYS in container:
            return unknown()
        raise EvalError(f"no key {key!r} in the dict" if isinstance(key, str | int) else "no such key in the dict")
    if not isinstance(container, str | list | tuple | range):
        if isinstance(container, int | float | None):
            raise EvalError(f"cannot index a {type_name(container)}")
        return unknown(container)  # also `list[str]`, in annotated Starlark
    bounds = (key.start, key.stop, key.step) if type(key) is slice else (key,)
    if any(isinstance(bound, UNKNOWN) for bound in bounds):
        return unknown(container)
    if type(key) is slice and type(container) is not range:
        budget.allocate(len(range(len(container))[key]) * (1 if isinstance(container, str) else ITEM_BYTES))
    try:
        return container[key]
    except IndexError:
        if not isinstance(container, str | range) and any(type(item) is Opaque for item in container[-8:]):
            return unknown()  # an unknown list may have been added to it
        raise EvalError(f"index {key} is out of range") from None


def elements(budget: Budget, value: Value) -> Sequence[Value]:
    """What iterating gives, as a copy. An unknown value gives one unknown element."""
    kind = type(value)
    if kind is Opaque:
        return [value]
    if kind is Either:
        return [item for arm in value.arms if arm is not None for item in elements(budget, arm)]
    if kind in (Set, Depset):
        value = value.items
    elif kind not in (list, tuple, dict, range, str, Str):  # older Starlark iterates strings
        raise EvalError(f"a {type_name(value)} is not iterable")
    try:
        size = len(value)
    except OverflowError:
        size = 1 << 62
    budget.allocate(size * ITEM_BYTES * (5 if kind is range else 1))
    budget.scan(size)
    return [unknown() if item == UNKNOWN_KEYS else item for item in value] if kind is dict else list(value)
