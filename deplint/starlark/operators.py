"""Arithmetic, indexing and iteration, on values that may not be known."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from deplint.starlark.budget import ENTRY_BYTES, ITEM_BYTES, MOST_INTEGER_BITS, Budget, small_integer
from deplint.starlark.formatting import concatenate, interpolate
from deplint.starlark.unions import as_conditional, as_select, charged, either, for_each_arm, is_select, selected
from deplint.starlark.values import (
    STRING_TYPES,
    UNKNOWN,
    UNKNOWN_KEYS,
    Depset,
    Either,
    EvalError,
    Opaque,
    Set,
    Struct,
    Value,
    has_gap,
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
    ast.LShift: lambda number, count: number << min(count, MOST_INTEGER_BITS + 1),  # enough to be refused
    ast.RShift: operator.rshift,
}
_SEQUENCES = (list, tuple)
# Under an unknown key, a larger table is there to compute with, and not to list alternatives.
_LARGEST_UNITED_TABLE = 500


def binary(budget: Budget, op: type, left: Value, right: Value) -> Value:
    """Return `left op right`. The commonest operations are tried here first."""
    first, second = type(left), type(right)
    if op is ast.Add:
        if first in STRING_TYPES and second in STRING_TYPES:
            budget.allocate(len(left) + len(right))
            return left + right
        if first is list and second is list:
            budget.allocate(ITEM_BYTES * (len(left) + len(right)))
            return left + right
    elif op is ast.Mod and first in STRING_TYPES:
        return interpolate(budget, left, right)
    return _rarer_binary(budget, op, left, right)


def _rarer_binary(budget: Budget, op: type, left: Value, right: Value) -> Value:
    first, second = type(left), type(right)
    if first is Either or second is Either:
        return _on_alternatives(budget, op, left, right)
    if op is ast.Add and (first in STRING_TYPES or second in STRING_TYPES):
        return concatenate(budget, (left, right))
    if op in (ast.Add, ast.BitOr) and first is Depset and second in (Depset, *_SEQUENCES):
        # Early Bazel and Buck 1 have this operator.
        return Depset(list(_join_sequences(budget, left.items, right.items if second is Depset else right)))
    if op is ast.Add and (first in _SEQUENCES or second in _SEQUENCES):
        return _join_sequences(budget, left, right)
    if op in (ast.BitOr, ast.Add) and {first, second} in ({dict}, {dict, Opaque}):
        base, overrides = (side if type(side) is dict else {UNKNOWN_KEYS: side} for side in (left, right))
        budget.allocate(ENTRY_BYTES * (len(base) + len(overrides)))
        charged(list(overrides))
        return base | overrides
    if first is Opaque or second is Opaque:
        return unknown(left, right)
    return _known_binary(budget, op, left, right)


def _on_alternatives(budget: Budget, op: type, left: Value, right: Value) -> Value:
    if is_select(left) or is_select(right):
        return as_select(binary(budget, op, selected(left), selected(right)))
    if type(left) is Either:
        return for_each_arm(left, lambda arm: binary(budget, op, arm, right))
    return for_each_arm(right, lambda arm: binary(budget, op, left, arm))


def _join_sequences(budget: Budget, left: Value, right: Value) -> Value:
    first, second = ([side] if type(side) is Opaque else side for side in (left, right))
    if type(first) not in _SEQUENCES or type(second) not in _SEQUENCES:
        raise EvalError(f"cannot add a {type_name(right)} to a {type_name(left)}")
    budget.allocate(ITEM_BYTES * (len(first) + len(second)))
    return (*first, *second) if tuple in (type(left), type(right)) else [*first, *second]


def _known_binary(budget: Budget, op: type, left: Value, right: Value) -> Value:
    if op in _ARITHMETIC and isinstance(left, int | float) and isinstance(right, int | float):
        result = _ARITHMETIC[op](left, right)
        return small_integer(result) if type(result) is int else result
    if op is ast.Mult and isinstance(left, int) != isinstance(right, int):
        count, repeated = (left, right) if isinstance(left, int) else (right, left)
        if isinstance(repeated, str | list | tuple):
            budget.allocate(max(count, 0) * len(repeated) * (1 if isinstance(repeated, str) else ITEM_BYTES))
            return repeated * count
    return _binary_on_collections(budget, op, left, right)


def _binary_on_collections(budget: Budget, op: type, left: Value, right: Value) -> Value:
    if op in _ARITHMETIC and type(left) is Set and type(right) is Set:
        candidates = charged([*left.items, *right.items])
        kept = _ARITHMETIC[op](left.items.keys(), right.items.keys())
        return Set(item for item in candidates if item in kept)
    if op is ast.Add and type(left) is Struct and type(right) is Struct:
        fields = binary(budget, ast.BitOr, left.fields, right.fields)
        return Struct(fields, is_partial=left.is_partial or right.is_partial)
    if op is ast.BitOr and not isinstance(left, int | float | str | list | dict):
        return unknown()  # a union of types, in annotated Starlark
    raise EvalError(f"unsupported operation on a {type_name(left)} and a {type_name(right)}")


def index(budget: Budget, container: Value, key: Value) -> Value:
    if type(container) is dict:
        return _entry(budget, container, key)
    if type(container) is Either:
        return for_each_arm(container, lambda arm: index(budget, arm, key))
    if not isinstance(container, str | list | tuple | range):
        if isinstance(container, int | float | None):
            raise EvalError(f"cannot index a {type_name(container)}")
        return unknown(container)  # also `list[str]`, in annotated Starlark
    if type(key) is Either:
        return for_each_arm(key, lambda arm: index(budget, container, arm))
    if type(key) is Opaque:
        return unknown(container)
    if type(key) is slice:
        return _slice(budget, container, key)
    try:
        return container[key]
    except IndexError:
        if isinstance(container, list | tuple) and has_gap(container):
            return unknown()
        raise EvalError(f"index {key} is out of range") from None


def _slice(budget: Budget, container: Value, key: slice) -> Value:
    if any(isinstance(bound, UNKNOWN) for bound in (key.start, key.stop, key.step)):
        return unknown(container)
    if type(container) is range:
        part = container[key]
        small_integer(part.step)
        return part
    budget.allocate(len(range(len(container))[key]) * (1 if isinstance(container, str) else ITEM_BYTES))
    part = container[key]
    is_gap_lost = type(part) is list and key.stop is None and has_gap(container[-1:]) and not has_gap(part)
    return [*part, container[-1]] if is_gap_lost else part


def _entry(budget: Budget, table: dict[Value, Value], key: Value) -> Value:
    if charged(key) in table:
        return table[key]
    if type(key) is Either:
        return for_each_arm(key, lambda arm: _entry(budget, table, arm))
    if type(key) is Opaque:
        return either(table.values()) if len(table) <= _LARGEST_UNITED_TABLE else unknown()
    if UNKNOWN_KEYS in table:
        return unknown()
    raise EvalError(f"no key {key[:80]!r} in the dict" if isinstance(key, str) else "no such key in the dict")


def put(table: dict[Value, Value], key: Value, value: Value, *, is_sure: bool = True) -> None:
    """Set an entry. Unless that is sure to happen, the entry covers its old value too."""
    if type(key) is Either:
        for arm in key.arms:
            put(table, arm, value, is_sure=False)
        return
    if type(key) is Opaque:
        key, is_sure = UNKNOWN_KEYS, False
    table[key] = either([table[key], value]) if charged(key) in table and not is_sure else value


def elements(budget: Budget, value: Value) -> list[Value]:
    """Return a new list of the items that iterating over the value gives. An unknown value gives one unknown item."""
    kind = type(value)
    if kind is Opaque:
        return [value]
    if kind is Either:
        items: list[Value] = for_each_arm(value, lambda arm: elements(budget, arm))
        budget.step(len(items))
        return items if value.is_select else [as_conditional(item) for item in items]
    if kind is Set or kind is Depset:
        value = value.items
    elif kind not in (list, tuple, dict, range) and kind not in STRING_TYPES:  # older Starlark iterates strings
        raise EvalError(f"a {type_name(value)} is not iterable")
    size = len(value[: 1 << 40] if kind is range else value)
    if kind is range:
        budget.allocate(size * (ENTRY_BYTES + (max(abs(value.start), abs(value.stop)).bit_length() >> 3)))
    else:
        budget.allocate(size * (2 * ENTRY_BYTES if kind in STRING_TYPES else ITEM_BYTES))
    budget.steps -= size >> 4
    if kind is dict and UNKNOWN_KEYS in value:
        return [unknown() if key == UNKNOWN_KEYS else key for key in value]
    return list(value)
