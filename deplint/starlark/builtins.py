"""The global functions of the language, and the few that Buck and Bazel add to it."""

from collections.abc import Callable
from itertools import repeat
from typing import TYPE_CHECKING

from deplint.starlark.budget import ENTRY_BYTES, ITEM_BYTES, small_integer
from deplint.starlark.comparisons import has_unknown_part
from deplint.starlark.formatting import to_text
from deplint.starlark.methods import METHODS, fill_dict, make_set
from deplint.starlark.operators import elements
from deplint.starlark.unions import as_conditional, as_select, charged, either, for_each_arm, is_select, selected
from deplint.starlark.values import (
    UNKNOWN,
    UNKNOWN_KEYS,
    Builtin,
    Depset,
    Either,
    FailError,
    Opaque,
    Set,
    Struct,
    Value,
    as_value,
    has_gap,
    truth,
    type_name,
    unknown,
)

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter


def _of_known(function: Callable[..., Value]) -> Callable[..., Value]:
    """Return a wrapper that applies `function` to each arm of its first argument, and is unknown for an unknown one."""

    def run(vm: "Interpreter", *args: Value, **kwargs: Value) -> Value:
        if args and type(args[0]) is Either:
            return for_each_arm(args[0], lambda arm: run(vm, arm, *args[1:], **kwargs))
        return unknown() if Opaque in map(type, args) else function(vm, *args, **kwargs)

    return run


def _as_in_python(function: Callable[..., Value]) -> Callable[..., Value]:
    def run(vm: "Interpreter", *args: Value, **kwargs: Value) -> Value:
        vm.budget.scan(sum(len(argument) for argument in args if isinstance(argument, str)))
        result = function(*args, **kwargs)
        return small_integer(result) if type(result) is int else result

    return _of_known(run)


def _any_is(wanted: bool) -> Callable[..., Value]:
    """Return `any` if `wanted` is true, and `all` if it is false."""

    def run(vm: "Interpreter", items: Value) -> Value:
        values = elements(vm.budget, items)
        vm.budget.step(len(values))
        answers = set(map(truth, values))
        if wanted in answers:
            return wanted
        return unknown() if None in answers else not wanted

    return run


def make_dict(vm: "Interpreter", /, *sources: Value, **kwargs: Value) -> Value:
    table: dict[Value, Value] = {}
    fill_dict(vm, table, *sources, kwargs)
    return table


def _enumerate(vm: "Interpreter", items: Value, start: Value = 0) -> Value:
    values = elements(vm.budget, items)
    vm.budget.step(len(values))
    if isinstance(start, UNKNOWN):
        return [(unknown(), value) for value in values]
    return list(enumerate(values, start))


def _zip(vm: "Interpreter", *sequences: Value) -> Value:
    # A range may be endless, and an unknown sequence as long as any other.
    columns = [value if type(value) in (range, Opaque) else elements(vm.budget, value) for value in sequences]
    known = (column for column in columns if type(column) is not Opaque)
    lengths = (len(column[: 1 << 40] if type(column) is range else column) for column in known)
    count = min(lengths, default=1 if columns else 0)
    vm.budget.step(count * len(columns))
    vm.budget.allocate(count * (ENTRY_BYTES + ITEM_BYTES * len(columns)))
    iterables = (repeat(column, count) if type(column) is Opaque else column for column in columns)
    return list(zip(*iterables, strict=False))


def _sorted(vm: "Interpreter", items: Value, key: Value = None, reverse: Value = False) -> Value:
    values, keys = _keyed(vm, items, key)
    return _in_order(values, keys, reverse=bool(truth(reverse))) or values


def _keyed(vm: "Interpreter", items: Value, key: Value) -> tuple[list[Value], list[Value]]:
    """Return the elements of `items`, and the sort key of each."""
    values = elements(vm.budget, items)
    vm.budget.step(len(values))
    return values, charged(values if key is None else [vm.call(key, [value], {}) for value in values])


def _in_order(values: list[Value], keys: list[Value], *, reverse: bool) -> list[Value] | None:
    """Return the values sorted by their keys, or None when the order is not known."""
    try:
        order = sorted(range(len(values)), key=keys.__getitem__, reverse=reverse)
    except TypeError:
        if has_unknown_part(keys):
            return None
        raise
    return [values[position] for position in order]


def _extreme(*, largest: bool) -> Callable[..., Value]:
    def run(vm: "Interpreter", *args: Value, key: Value = None) -> Value:
        values, keys = _keyed(vm, args[0] if len(args) == 1 else args, key)
        ordered = _in_order(values, keys, reverse=largest)
        return either(values) if ordered is None else ordered[0]

    return run


def _length(_vm: "Interpreter", value: Value) -> Value:
    kind = type(value)
    if (kind is list and has_gap(value)) or (kind is dict and UNKNOWN_KEYS in value):
        return unknown()
    return len(value.items if kind is Set else value)


def _hash(vm: "Interpreter", text: str) -> Value:
    """Return Java's String.hashCode of the text, as the language specifies."""
    vm.budget.step(len(text))
    code = 0
    for unit in memoryview(text.encode("utf-16", "surrogatepass")).cast("H")[1:]:
        code = (31 * code + unit) & 0xFFFFFFFF
    return code - (1 << 32) if code >> 31 else code


def _attributes(value: Value) -> dict[str, Value]:
    return value.fields if type(value) is Struct else METHODS.get(type(value), {})


def _dir(_vm: "Interpreter", value: Value) -> Value:
    return [unknown() if name == UNKNOWN_KEYS else name for name in sorted(charged(list(_attributes(value))))]


def _has_attribute(vm: "Interpreter", value: Value, name: Value) -> Value:
    if is_select(value):
        return False
    if type(value) is Either:
        return either(_has_attribute(vm, arm, name) for arm in value.arms)
    if type(value) is Opaque or isinstance(name, UNKNOWN):
        return unknown()
    return charged(name) in _attributes(value) or (type(value) is Struct and value.is_partial and unknown())


def _get_attribute(vm: "Interpreter", value: Value, name: Value, default: Value = ...) -> Value:
    if type(name) is Either:
        return for_each_arm(name, lambda arm: _get_attribute(vm, value, arm, default))
    if not isinstance(name, str):
        return unknown()
    if type(value) is Either:
        return for_each_arm(value, lambda arm: _get_attribute(vm, arm, name, default))
    if default is not ... and _has_attribute(vm, value, name) is False:
        return default
    return vm.attribute(value, charged(name))


def type_of(vm: "Interpreter", value: Value) -> Value:
    if type(value) is Either and not value.is_select:
        return either(type_of(vm, arm) for arm in value.arms)
    return unknown() if type(value) is Opaque else type_name(value)


def _fail(vm: "Interpreter", /, *args: Value, **kwargs: Value) -> Value:
    texts = (to_text(vm.budget, value) for value in (*args, *kwargs.values())[:10])
    raise FailError("fail: " + " ".join(text[:200] if isinstance(text, str) else "..." for text in texts))


def select(vm: "Interpreter", arms: Value, /, *_args: Value, **_kwargs: Value) -> Value:
    """Return a value that covers all the arms, since any of them may apply."""
    if type(arms) is not dict:
        return unknown(arms)
    vm.budget.step(len(arms))
    vm.conditions += arms
    if not {list, tuple}.issuperset(map(type, arms.values())):
        return as_select(either(map(as_conditional, arms.values())))
    vm.budget.step(sum(map(len, arms.values())))
    items = {id(item): item for arm in arms.values() for item in arm}
    return as_select(list(map(as_conditional, items.values())))


def map_select(vm: "Interpreter", value: Value, function: Value) -> Value:
    """Apply a function to a value, or to the arms of a `select`."""
    if not is_select(value):
        return vm.call(function, [value], {})
    return as_select(for_each_arm(value, lambda arm: vm.call(function, [arm], {})))


def _depset(vm: "Interpreter", direct: Value = None, order: Value = None, transitive: Value = None) -> Value:
    children = elements(vm.budget, transitive or [])
    direct_items = selected(direct or [])
    parts = [direct_items, *children] if order in ("preorder", "topological") else [*children, direct_items]
    return Depset(list(make_set(vm, [item for part in parts for item in elements(vm.budget, part)]).items))


def _record_type(_vm: "Interpreter", /, *_args: Value, **kwargs: Value) -> Value:
    """Return what `provider` and `record` do: a constructor whose defaults are not known."""
    if "init" in kwargs:
        return unknown()
    return Builtin("record", lambda _vm, /, **fields: Struct(fields, is_partial=True))


_FUNCTIONS: dict[str, Callable[..., Value]] = {
    **{function.__name__: _as_in_python(function) for function in (abs, chr, float, int, ord, range)},
    "all": _any_is(False),
    "any": _any_is(True),
    "bool": lambda _vm, value=False: as_value(truth(value)),
    "depset": _depset,
    "dict": make_dict,
    "dir": _of_known(_dir),
    "enumerate": _enumerate,
    "fail": _fail,
    "getattr": _get_attribute,
    "hasattr": _has_attribute,
    "hash": _of_known(_hash),
    "len": _of_known(_length),
    "list": lambda vm, items=(): elements(vm.budget, items),
    "max": _extreme(largest=True),
    "min": _extreme(largest=False),
    "print": lambda _vm, /, *_args, **_kwargs: None,
    "provider": _record_type,
    "record": _record_type,
    "repr": lambda vm, value: to_text(vm.budget, value, quoted=True),
    "reversed": lambda vm, items: elements(vm.budget, items)[::-1],
    "select": select,
    "select_map": map_select,
    "set": make_set,
    "sorted": _sorted,
    "str": lambda vm, value="": to_text(vm.budget, value),
    "struct": lambda _vm, /, **fields: Struct(fields),
    "tuple": lambda vm, items=(): tuple(elements(vm.budget, items)),
    "type": type_of,
    "zip": _zip,
}
BUILTINS = {name: Builtin(name, run) for name, run in _FUNCTIONS.items()}
