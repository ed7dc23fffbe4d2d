"""The methods of built-in types. Nothing outside these tables can be reached from a build file.

A few are Python's and not Starlark's: the first Buck read build files as Python.
"""

import ast
from typing import TYPE_CHECKING

from deplint.starlark.budget import ENTRY_BYTES
from deplint.starlark.comparisons import contains, equal
from deplint.starlark.operators import binary, elements, index, put
from deplint.starlark.strings import STRING_METHODS, Method
from deplint.starlark.unions import as_conditional, charged, either, for_each_arm
from deplint.starlark.values import (
    UNKNOWN,
    UNKNOWN_KEYS,
    Depset,
    Either,
    EvalError,
    Opaque,
    Set,
    Str,
    Value,
    unknown,
)

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter


def _append(vm: "Interpreter", items: list[Value], item: Value) -> None:
    vm.mutable(items).append(as_conditional(item) if vm.uncertainty else item)


def extend_list(vm: "Interpreter", items: list[Value], more: Value) -> None:
    added = elements(vm.budget, more)
    vm.budget.step(len(added) if vm.uncertainty else 0)
    vm.mutable(items).extend(map(as_conditional, added) if vm.uncertainty else added)


def _position(vm: "Interpreter", items: list[Value], wanted: Value, start: int = 0, end: int | None = None) -> Value:
    for position in range(len(items))[start:end]:
        vm.budget.step()
        if equal(vm.budget, items[position], wanted):
            return position
    if contains(vm.budget, items, wanted) is None:
        return unknown()
    raise EvalError("the item is not in the list")


def _count(vm: "Interpreter", items: list[Value], wanted: Value) -> Value:
    vm.budget.step(len(items))
    answers = [equal(vm.budget, item, wanted) for item in items]
    return unknown() if None in answers else answers.count(True)


def _remove(vm: "Interpreter", items: list[Value], wanted: Value) -> None:
    position = _position(vm, vm.mutable(items), wanted)
    vm.budget.scan(len(items))
    if type(position) is int and not vm.uncertainty:  # otherwise some configurations keep it
        del items[position]


def _clear(vm: "Interpreter", items: list[Value] | dict[Value, Value]) -> None:
    if not vm.is_forked:
        vm.mutable(items).clear()


def _insert(vm: "Interpreter", items: list[Value], position: Value, item: Value) -> None:
    vm.budget.scan(len(items))
    vm.mutable(items).insert(0 if isinstance(position, UNKNOWN) else position, item)


def _pop(vm: "Interpreter", items: list[Value], position: Value = -1) -> Value:
    vm.budget.scan(len(items) if position != -1 else 0)
    return unknown(items) if isinstance(position, UNKNOWN) else vm.mutable(items).pop(position)


_LIST: dict[str, Method] = {
    "append": _append,
    "extend": extend_list,
    "clear": _clear,
    "copy": lambda vm, items: elements(vm.budget, items),
    "count": _count,
    "index": _position,
    "insert": _insert,
    "pop": _pop,
    "remove": _remove,
}


def update_dict(vm: "Interpreter", table: dict[Value, Value], other: Value = None, /, **kwargs: Value) -> None:
    fill_dict(vm, vm.mutable(table), other, kwargs, is_sure=not vm.is_forked)


def fill_dict(vm: "Interpreter", table: dict[Value, Value], *sources: Value, is_sure: bool = True) -> None:
    """Add the entries of each dict, or list of pairs."""
    for source in sources:
        if type(source) is Either:
            fill_dict(vm, table, *source.arms, is_sure=False)
        elif source is not None:
            pairs = list(source.items()) if type(source) is dict else elements(vm.budget, source)
            vm.budget.step(len(pairs))
            vm.budget.allocate(ENTRY_BYTES * len(pairs))
            for pair in pairs:
                key, value = (unknown(), pair) if isinstance(pair, UNKNOWN) else pair
                put(table, key, value, is_sure=is_sure)


def _get(vm: "Interpreter", table: dict[Value, Value], key: Value, default: Value = None) -> Value:
    if charged(key) in table:
        return table[key]
    if type(key) is Either:
        return for_each_arm(key, lambda arm: _get(vm, table, arm, default))
    if UNKNOWN_KEYS in table or (type(key) is Opaque and table):
        return either([index(vm.budget, table, key), default])
    return default


def _pop_key(vm: "Interpreter", table: dict[Value, Value], key: Value, default: Value = ...) -> Value:
    value = index(vm.budget, table, key) if default is ... else _get(vm, table, key, default)
    if key in vm.mutable(table):
        vm.remove_entry(table, key)
    return value


def _set_default(vm: "Interpreter", table: dict[Value, Value], key: Value, default: Value = None) -> Value:
    value = _get(vm, table, key, default)
    if key not in table:
        put(vm.mutable(table), key, value)
    return value


def _items(vm: "Interpreter", table: dict[Value, Value]) -> Value:
    vm.budget.step(len(table) >> 1)
    vm.budget.allocate(ENTRY_BYTES * len(table))
    return list(zip(elements(vm.budget, table), table.values(), strict=True))


def _copy(vm: "Interpreter", table: dict[Value, Value]) -> Value:
    vm.budget.allocate(ENTRY_BYTES * len(table))
    return table.copy()


def _pop_first(vm: "Interpreter", table: dict[Value, Value]) -> Value:
    if not table:
        raise EvalError("cannot pop from an empty collection")
    vm.budget.scan(len(table) >> 2)  # Python walks past the entries that were popped before
    key = charged(next(iter(table)))
    return key, vm.mutable(table).pop(key)


_DICT: dict[str, Method] = {
    "clear": _clear,
    "copy": _copy,
    "get": _get,
    "items": _items,
    "keys": lambda vm, table: elements(vm.budget, table),
    "pop": _pop_key,
    "popitem": _pop_first,
    "setdefault": _set_default,
    "update": update_dict,
    "values": lambda vm, table: elements(vm.budget, list(table.values())),
}


def make_set(vm: "Interpreter", items: Value = ()) -> Set:
    return Set(charged(elements(vm.budget, items)))


def _combine(op: type, *, in_place: bool = False) -> Method:
    """Return a method of sets that applies the operator to each of its arguments in turn."""

    def run(vm: "Interpreter", receiver: Set, *others: Value) -> Value:
        result = make_set(vm, receiver)
        for other in others:
            result = binary(vm.budget, op, result, make_set(vm, other))
        if not in_place:
            return result
        vm.mutable(receiver.items).clear()
        return receiver.items.update(result.items)

    return run


_SET: dict[str, Method] = {
    "add": lambda vm, receiver, item: vm.mutable(receiver.items).setdefault(charged(item)),
    "clear": lambda vm, receiver: _clear(vm, receiver.items),
    "discard": lambda vm, receiver, item: vm.mutable(receiver.items).pop(charged(item), None),
    "remove": lambda vm, receiver, item: _pop_key(vm, receiver.items, item),
    "pop": lambda vm, receiver: _pop_first(vm, receiver.items)[0],
    "isdisjoint": lambda vm, receiver, other: receiver.items.keys().isdisjoint(make_set(vm, other).items),
    "issubset": lambda vm, receiver, other: receiver.items.keys() <= make_set(vm, other).items.keys(),
    "issuperset": lambda vm, receiver, other: receiver.items.keys() >= make_set(vm, other).items.keys(),
    "union": _combine(ast.BitOr),
    "update": _combine(ast.BitOr, in_place=True),
    "intersection": _combine(ast.BitAnd),
    "intersection_update": _combine(ast.BitAnd, in_place=True),
    "difference": _combine(ast.Sub),
    "difference_update": _combine(ast.Sub, in_place=True),
    "symmetric_difference": _combine(ast.BitXor),
    "symmetric_difference_update": _combine(ast.BitXor, in_place=True),
}

METHODS: dict[type, dict[str, Method]] = {
    str: STRING_METHODS,
    Str: STRING_METHODS,
    list: _LIST,
    dict: _DICT,
    Set: _SET,
    Depset: {"to_list": lambda vm, depset: elements(vm.budget, depset)},
}
