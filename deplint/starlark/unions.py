"""One value that covers several: the arms of a `select`, or the branches of an unknown condition."""

from collections.abc import Callable, Iterable

from deplint.starlark.budget import charge
from deplint.starlark.values import (
    FAILURES,
    STRING_TYPES,
    UNKNOWN_KEYS,
    Either,
    EvalError,
    Opaque,
    Value,
    traced,
    unknown,
)

_MOST_ARMS = 8
_MOST_NESTED_DICTS = 3


def as_conditional(value: Value) -> Value:
    """Return a string marked as present in only some configurations. Any other value is returned as it is."""
    if type(value) not in STRING_TYPES or getattr(value, "conditional", False):
        return value
    if len(value) >> 8:  # copying a shorter one is paid for by the step that led here
        charge(0, len(value))
    return traced(value, getattr(value, "origin", None), True)


def either(alternatives: Iterable[Value], depth: int = 0) -> Value:
    """Return a value that covers all the alternatives. Lists are merged, so that a macro can go on to use them."""
    arms: dict[object, Value] = {}
    steps = 0
    for alternative in alternatives:
        for arm in alternative.arms if type(alternative) is Either else (alternative,):
            kind = type(arm)
            if kind in STRING_TYPES:
                steps += 1 + (len(arm) >> 10)
                arms.setdefault(arm, arm)
            else:
                steps += 1
                arms.setdefault((charged(arm),) if kind is int else id(arm), arm)
    charge(steps)
    values = list(arms.values())
    if len(values) == 1:
        return values[0]
    known = [value for value in values if value is not None and type(value) is not Opaque]
    unknowns = [value for value in values if type(value) is Opaque]
    kinds = set(map(type, known))
    if kinds == {list}:
        return _unite_lists(known, is_whole=len(known) == len(values)) + unknowns
    if kinds == {dict} and depth < _MOST_NESTED_DICTS:
        merged = _unite_dicts(known, depth)
        return merged | {UNKNOWN_KEYS: unknown(*unknowns)} if unknowns else merged
    return Either(values) if 0 < len(values) <= _MOST_ARMS else unknown(*values)


def _unite_lists(lists: list[list[Value]], *, is_whole: bool) -> list[Value]:
    tables = [_by_identity(items) for items in lists]
    in_all = set(tables[0]).intersection(*tables[1:]) if is_whole else set()
    united = {key: item for table in tables for key, item in table.items()}
    return [item if key in in_all else as_conditional(item) for key, item in united.items()]


def _by_identity(items: list[Value]) -> dict[object, Value]:
    """Return the items by keys that are equal for what two branches have from one place. Repeats stay apart."""
    charge(2 * len(items))
    table: dict[object, Value] = {}
    counts: dict[object, int] = {}
    for item in items:
        key = (charged(item), getattr(item, "origin", None)) if type(item) in STRING_TYPES else id(item)
        counts[key] = counts.get(key, 0) + 1
        table[key, counts[key]] = item
    return table


def _unite_dicts(tables: list[dict[Value, Value]], depth: int) -> dict[Value, Value]:
    charge(sum(map(len, tables)))
    by_key: dict[Value, list[Value]] = {}
    for table in tables:
        for key, value in table.items():
            by_key.setdefault(charged(key), []).append(value)
    return {key: values[0] if len(values) == 1 else either(values, depth + 1) for key, values in by_key.items()}


def for_each_arm(value: Either, operation: Callable[[Value], Value]) -> Value:
    """Return a value that covers the operation's result on each arm.

    An arm on which it fails is skipped, since an unknown condition may keep that arm from reaching the operation.
    """
    results, failure = [], None
    for arm in value.arms:
        try:
            results.append(operation(arm))
        except FAILURES as error:
            failure = error
    if not results:
        raise failure or EvalError("there is no value")
    return either(results)


def as_select(value: Value) -> Value:
    return value if type(value) is Opaque else Either(value.arms if type(value) is Either else [value], True)


def is_select(value: Value) -> bool:
    return type(value) is Either and value.is_select


def selected(value: Value) -> Value:
    """Return the value that a rule sees for one that may be a `select`."""
    if not is_select(value):
        return value
    return value.arms[0] if len(value.arms) == 1 else Either(value.arms)


def charged(value: Value) -> Value:
    """Charge for a walk over the value, and return it. Python's own hashing and ordering cannot be interrupted."""
    kind = type(value)
    if kind in STRING_TYPES:
        if len(value) >> 10:
            charge(len(value) >> 10)
    elif kind is list or kind is tuple:
        charge(1 + len(value))
        for item in value:
            if type(item) not in STRING_TYPES or len(item) >> 10:
                charged(item)
    elif kind is dict:
        charged([*value, *value.values()])
    elif kind is int and value.bit_length() > 60:
        charge(500)  # any number of such integers can have the same hash
    return value
