"""The methods of built-in types. Nothing outside these tables can be reached from a build file.

A few are Python's and not Starlark's: the first Buck read build files as Python.
"""

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING

from deplint.starlark.budget import ITEM_BYTES
from deplint.starlark.formatting import concatenate, format_fields
from deplint.starlark.operators import binary, contains, elements, equal, index, weighed
from deplint.starlark.values import (
    UNKNOWN,
    UNKNOWN_KEYS,
    Depset,
    EvalError,
    Set,
    Str,
    Value,
    either,
    unknown,
)

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter

Method = Callable[..., Value]


def _python_string_method(name: str) -> Method:
    def run(vm: "Interpreter", text: str, *args: Value, **kwargs: Value) -> Value:
        if any(isinstance(argument, UNKNOWN) for argument in args):
            return unknown(text)
        vm.budget.scan(len(text))
        vm.budget.allocate(len(text))
        if "split" in name:
            separator = args[0] if args and isinstance(args[0], str) else None
            vm.budget.allocate(8 * ITEM_BYTES * (text.count(separator) if separator else len(text) // 2))
        elif name == "replace":
            vm.budget.allocate((text.count(args[0]) if args[0] else len(text) + 1) * len(args[1]))
        return getattr(str, name)(text, *args, **kwargs)

    return run


def _join(vm: "Interpreter", separator: str, items: Value) -> Value:
    return concatenate(vm.budget, [piece for item in elements(vm.budget, items) for piece in (separator, item)][1:])


def _characters(convert: Callable[[str], Value]) -> Method:
    def run(vm: "Interpreter", text: str) -> Value:
        vm.budget.step(len(text))
        return [convert(character) for character in text]

    return run


_AS_IN_PYTHON = """capitalize count endswith find index isalnum isalpha isdigit islower isspace istitle isupper lower
lstrip partition removeprefix removesuffix replace rfind rindex rpartition rsplit rstrip split splitlines startswith
strip title upper"""
_STRING: dict[str, Method] = {
    **{name: _python_string_method(name) for name in _AS_IN_PYTHON.split()},
    "format": lambda vm, text, /, *args, **kwargs: format_fields(vm.budget, text, list(args), kwargs),
    "join": _join,
    "elems": _characters(str),
    "codepoints": _characters(str),
    "elem_ords": _characters(ord),
    "codepoint_ords": _characters(ord),
}


def _position(vm: "Interpreter", items: list[Value], wanted: Value, start: int = 0, end: int | None = None) -> Value:
    for position in range(len(items))[start:end]:
        vm.budget.step()
        if equal(vm.budget, items[position], wanted):
            return position
    if contains(vm.budget, items, wanted) is None:
        return unknown()
    raise EvalError("the item is not in the list")


def _remove(vm: "Interpreter", items: list[Value], wanted: Value) -> None:
    position = _position(vm, vm.mutable(items), wanted)
    if type(position) is int and not vm.uncertainty:  # otherwise some configurations keep it
        del items[position]


def _insert(vm: "Interpreter", items: list[Value], position: Value, item: Value) -> None:
    vm.budget.scan(len(items))
    vm.mutable(items).insert(0 if isinstance(position, UNKNOWN) else position, item)


def _pop(vm: "Interpreter", items: list[Value], position: Value = -1) -> Value:
    vm.budget.scan(len(items) if position != -1 else 0)
    return unknown(items) if isinstance(position, UNKNOWN) else vm.mutable(items).pop(position)


_LIST: dict[str, Method] = {
    "append": lambda vm, items, item: vm.mutable(items).append(item),
    "extend": lambda vm, items, more: vm.mutable(items).extend(elements(vm.budget, more)),
    "clear": lambda vm, items: vm.mutable(items).clear(),
    "copy": lambda vm, items: elements(vm.budget, items),
    "count": lambda vm, items, wanted: sum(bool(equal(vm.budget, item, wanted)) for item in items),
    "index": _position,
    "insert": _insert,
    "pop": _pop,
    "remove": _remove,
}


def update_dict(vm: "Interpreter", table: dict[Value, Value], other: Value = None, /, **kwargs: Value) -> None:
    vm.mutable(table)
    if type(other) is dict:
        vm.budget.allocate(4 * ITEM_BYTES * len(other))
        vm.budget.step(len(other) >> 3)
        table.update(other)
    elif other is not None:
        for pair in elements(vm.budget, other):
            vm.budget.step()
            key, value = (UNKNOWN_KEYS, pair) if isinstance(pair, UNKNOWN) else pair
            table[weighed(vm.budget, key)] = value
    table.update(kwargs)


def _get(vm: "Interpreter", table: dict[Value, Value], key: Value, default: Value = None) -> Value:
    is_there = contains(vm.budget, table, key)
    if is_there is None:
        return either([index(vm.budget, table, key), default])
    return index(vm.budget, table, key) if is_there else default


def _pop_key(vm: "Interpreter", table: dict[Value, Value], key: Value, *default: Value) -> Value:
    value = _get(vm, table, key, *default) if default else index(vm.budget, table, key)
    vm.mutable(table).pop(key, None)
    return value


def _set_default(vm: "Interpreter", table: dict[Value, Value], key: Value, default: Value = None) -> Value:
    if weighed(vm.budget, key) not in table:
        vm.mutable(table)[key] = _get(vm, table, key, default)
    return table[key]


def _items(vm: "Interpreter", table: dict[Value, Value]) -> Value:
    vm.budget.step(len(table))
    return list(table.items())


def _pop_first(vm: "Interpreter", table: dict[Value, Value]) -> Value:
    if not table:
        raise EvalError("cannot pop from an empty collection")
    key = next(iter(table))
    return key, vm.mutable(table).pop(key)


_DICT: dict[str, Method] = {
    "clear": lambda vm, table: vm.mutable(table).clear(),
    "copy": lambda vm, table: dict(_items(vm, table)),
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
    return Set(weighed(vm.budget, elements(vm.budget, items)))


def _combine(op: type, *, in_place: bool = False) -> Method:
    def run(vm: "Interpreter", own: Set, *others: Value) -> Value:
        result = Set(own.items)
        for other in others:
            result = binary(vm.budget, op, result, make_set(vm, other))
        if not in_place:
            return result
        vm.mutable(own.items).clear()
        return own.items.update(result.items)

    return run


_SET: dict[str, Method] = {
    "add": lambda vm, own, item: vm.mutable(own.items).setdefault(weighed(vm.budget, item)),
    "clear": lambda vm, own: vm.mutable(own.items).clear(),
    "discard": lambda vm, own, item: vm.mutable(own.items).pop(weighed(vm.budget, item), None),
    "remove": lambda vm, own, item: vm.mutable(own.items).pop(weighed(vm.budget, item)),
    "pop": lambda vm, own: _pop_first(vm, own.items)[0],
    "isdisjoint": lambda vm, own, other: own.items.keys().isdisjoint(make_set(vm, other).items),
    "issubset": lambda vm, own, other: own.items.keys() <= make_set(vm, other).items.keys(),
    "issuperset": lambda vm, own, other: own.items.keys() >= make_set(vm, other).items.keys(),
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
    str: _STRING,
    Str: _STRING,
    list: _LIST,
    dict: _DICT,
    Set: _SET,
    Depset: {"to_list": lambda vm, own: elements(vm.budget, own)},
}
