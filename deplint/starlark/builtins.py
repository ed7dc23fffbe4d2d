"""The global functions of the language, and the few that Buck and Bazel both add to it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from deplint.starlark.formatting import to_text
from deplint.starlark.methods import METHODS, make_set, update_dict
from deplint.starlark.operators import elements, weighed
from deplint.starlark.values import (
    UNKNOWN,
    Builtin,
    Depset,
    Either,
    EvalError,
    Opaque,
    Set,
    Struct,
    Value,
    as_conditional,
    either,
    leaves,
    truth,
    type_name,
    unknown,
)

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter


class FailError(EvalError):
    """`fail` was called, which ends the function that called it."""


def _when_known(function: Callable[..., Value]) -> Callable[..., Value]:
    def run(_vm: "Interpreter", *args: Value, **kwargs: Value) -> Value:
        return unknown() if any(isinstance(argument, UNKNOWN) for argument in args) else function(*args, **kwargs)

    return run


def _known(answer: bool | None) -> Value:
    return unknown() if answer is None else answer


def _any_is(wanted: bool) -> Callable[..., Value]:
    def run(vm: "Interpreter", items: Value) -> Value:
        answers = set(map(truth, weighed(vm.budget, elements(vm.budget, items))))
        return wanted if wanted in answers else unknown() if None in answers else not wanted

    return run


def _dict(vm: "Interpreter", /, *args: Value, **kwargs: Value) -> Value:
    table: dict[Value, Value] = {}
    update_dict(vm, table, *args, **kwargs)
    return table


def _enumerate(vm: "Interpreter", items: Value, start: int = 0) -> Value:
    return list(enumerate(weighed(vm.budget, elements(vm.budget, items)), start))


def _zip(vm: "Interpreter", *sequences: Value) -> Value:
    columns = [weighed(vm.budget, elements(vm.budget, each)) for each in sequences]
    return list(zip(*columns, strict=False))


def _sorted(vm: "Interpreter", items: Value, key: Value = None, reverse: Value = False) -> Value:
    values = elements(vm.budget, items)
    keys = weighed(vm.budget, values if key is None else [vm.call(key, [value], {}) for value in values])
    if any(type(leaf) is Opaque for leaf in leaves(keys)) or any(type(each) is Either for each in keys):
        return values
    return [values[position] for position in sorted(range(len(values)), key=keys.__getitem__, reverse=bool(reverse))]


def _extreme(*, largest: bool) -> Callable[..., Value]:
    def run(vm: "Interpreter", *args: Value, key: Value = None) -> Value:
        ordered = _sorted(vm, args[0] if len(args) == 1 else args, key, largest)
        return unknown() if any(isinstance(item, UNKNOWN) for item in ordered) else ordered[0]

    return run


def _length(value: Value) -> Value:
    if type(value) is list and any(type(item) is Opaque for item in value[:8] + value[-8:]):
        return unknown()
    return len(value.items if type(value) is Set else value)


def _hash(vm: "Interpreter", text: Value) -> Value:
    """Java's String.hashCode, as the language specifies."""
    if not isinstance(text, str):
        return unknown()
    vm.budget.step(len(text))
    code = 0
    for character in text:
        code = (31 * code + ord(character)) & 0xFFFFFFFF
    return code - (1 << 32) if code >> 31 else code


def _names(value: Value) -> list[str]:
    return sorted(value.fields if type(value) is Struct else METHODS.get(type(value), ()))


def _has_attribute(value: Value, name: str) -> Value:
    return name in _names(value) or (unknown() if type(value) is Struct and value.is_partial else False)


def _get_attribute(vm: "Interpreter", value: Value, name: Value, *default: Value) -> Value:
    if not isinstance(name, str):
        return unknown()
    if default and not isinstance(value, UNKNOWN) and _has_attribute(value, name) is False:
        return default[0]
    return vm.attribute(value, name)


def _type(_vm: "Interpreter", value: Value) -> Value:
    arms = value.arms if type(value) is Either else [value]
    return either(unknown() if type(arm) is Opaque else type_name(arm) for arm in arms)


def _fail(vm: "Interpreter", *args: Value, **kwargs: Value) -> Value:
    texts = (to_text(vm.budget, value) for value in (*args, *kwargs.values()))
    raise FailError("fail: " + " ".join(text[:200] for text in texts if isinstance(text, str)))


def select(vm: "Interpreter", arms: Value, *_args: Value, **_kwargs: Value) -> Value:
    """Any arm may apply, so the result covers them all."""
    if type(arms) is not dict:
        return unknown(arms)
    weighed(vm.budget, arms)
    values = list(arms.values())
    if all(type(value) is list for value in values):
        values.append([])  # so that even an item that all arms list counts as conditional
    return either(map(as_conditional, values))


def _depset(vm: "Interpreter", direct: Value = None, order: Value = None, transitive: Value = None) -> Value:
    parts = [*elements(vm.budget, transitive or []), direct or []]
    return Depset(list(make_set(vm, [item for part in parts for item in elements(vm.budget, part)]).items))


def _record_type(_vm: "Interpreter", /, *_args: Value, **kwargs: Value) -> Value:
    """`provider` and `record`: a constructor whose defaults are not known."""
    if "init" in kwargs:
        return unknown()
    return Builtin("record", lambda _vm, /, **fields: Struct(fields, is_partial=True))


_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "abs": _when_known(abs),
    "all": _any_is(False),
    "any": _any_is(True),
    "bool": lambda _vm, value=False: _known(truth(value)),
    "chr": _when_known(chr),
    "depset": _depset,
    "dict": _dict,
    "dir": _when_known(_names),
    "enumerate": _enumerate,
    "fail": _fail,
    "float": _when_known(float),
    "getattr": _get_attribute,
    "hasattr": _when_known(_has_attribute),
    "hash": _hash,
    "int": _when_known(int),
    "len": _when_known(_length),
    "list": lambda vm, items=(): elements(vm.budget, items),
    "max": _extreme(largest=True),
    "min": _extreme(largest=False),
    "ord": _when_known(ord),
    "print": lambda _vm, *_args, **_kwargs: None,
    "provider": _record_type,
    "range": _when_known(range),
    "record": _record_type,
    "repr": lambda vm, value: to_text(vm.budget, value, quoted=True),
    "reversed": lambda vm, items: elements(vm.budget, items)[::-1],
    "select": select,
    "set": make_set,
    "sorted": _sorted,
    "str": lambda vm, value="": to_text(vm.budget, value),
    "struct": lambda _vm, /, **fields: Struct(fields),
    "tuple": lambda vm, items=(): tuple(elements(vm.budget, items)),
    "type": _type,
    "zip": _zip,
}
BUILTINS = {name: Builtin(name, run) for name, run in _FUNCTIONS.items()}
