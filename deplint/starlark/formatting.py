"""Values as text: `str`, `repr`, `%` and `format`. Each result is paid for before it is built."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from deplint.starlark.budget import Budget
from deplint.starlark.unions import either, for_each_arm
from deplint.starlark.values import (
    STRING_TYPES,
    UNKNOWN,
    UNKNOWN_KEYS,
    Builtin,
    Depset,
    Either,
    EvalError,
    Function,
    Set,
    Struct,
    Value,
    has_gap,
    type_name,
    unknown,
)

_PERCENT = re.compile(r"%(?:\(([^()]*)\))?(.?)", re.S)
_BRACES = re.compile(r"\{\{|\}\}|\{([^{}!]*+)(?:!([rs]))?\}|[{}]")
_LONGEST_CACHED_TEMPLATE = 500
# The text before a field, the field's position or name, and whether it is quoted. The last has only text.
_Field = tuple[str, int | str | None, bool]


class _NotKnownError(Exception):
    pass


def to_text(budget: Budget, value: Value, *, quoted: bool = False) -> Value:
    """Return `str(value)`, or `repr(value)` if `quoted`. The result is unknown if a part of the value is."""
    if type(value) in STRING_TYPES and not quoted:
        return value
    if type(value) is Either and not value.is_select:
        return either(to_text(budget, arm, quoted=quoted) for arm in value.arms)
    try:
        return _repr(budget, value)
    except _NotKnownError:
        return unknown(value)


def _repr(budget: Budget, value: Value) -> str:
    budget.step(2)
    if isinstance(value, str):
        budget.allocate(2 * len(value))
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, UNKNOWN):
        raise _NotKnownError
    if value is None or isinstance(value, int | float | range):
        text = repr(value)
        budget.step(len(text) >> 4)
        return text
    if isinstance(value, Function | Builtin):
        budget.allocate(len(value.name))
        return f"<{'built-in ' * isinstance(value, Builtin)}function {value.name}>"
    if isinstance(value, Set | Depset):
        return f"{type_name(value)}({_repr(budget, list(value.items))})"
    if isinstance(value, dict):
        parts, around = [f"{_repr(budget, key)}: {_repr(budget, item)}" for key, item in value.items()], "{%s}"
    elif isinstance(value, Struct):
        budget.allocate(sum(map(len, value.fields)))
        parts, around = [f"{key} = {_repr(budget, value.fields[key])}" for key in sorted(value.fields)], "struct(%s)"
    else:
        parts = [_repr(budget, item) for item in value]
        as_tuple = "(%s,)" if len(parts) == 1 else "(%s)"
        around = "[%s]" if isinstance(value, list) else as_tuple
    budget.allocate(sum(map(len, parts)))
    return around % ", ".join(parts)


def concatenate(budget: Budget, pieces: Sequence[Value]) -> Value:
    """Join pieces that are strings, or may be."""
    budget.steps -= len(pieces) >> 2
    if STRING_TYPES.issuperset(map(type, pieces)):
        budget.allocate(sum(map(len, pieces)))
        return "".join(pieces)
    budget.step(len(pieces))
    varying = [index for index, piece in enumerate(pieces) if type(piece) not in STRING_TYPES]
    for index in varying:
        if not isinstance(pieces[index], UNKNOWN):
            raise EvalError(f"expected a string, found a {type_name(pieces[index])}")
    first = varying[0]
    if len(varying) > 2 or type(pieces[first]) is not Either:
        return unknown()
    return for_each_arm(pieces[first], lambda arm: concatenate(budget, [*pieces[:first], arm, *pieces[first + 1 :]]))


def interpolate(budget: Budget, template: str, operand: Value) -> Value:
    """Return `template % operand`."""
    if type(operand) is Either:
        return for_each_arm(operand, lambda arm: interpolate(budget, template, arm))
    budget.scan(len(template))
    arguments = iter(operand if type(operand) is tuple else (operand,))
    pieces: list[Value] = []
    position = 0
    for found in _PERCENT.finditer(template):
        budget.step(2)
        key, conversion = found.groups()
        pieces.append(template[position : found.start()])
        position = found.end()
        if conversion == "%":
            pieces.append("%")
        elif isinstance(operand, UNKNOWN):
            return unknown()
        elif (value := next(arguments, ...) if key is None else _named(operand, key)) is ...:
            raise EvalError("not enough arguments for the format string")
        else:
            pieces.append(_convert(budget, value, conversion))
    return concatenate(budget, [*pieces, template[position:]])


def _convert(budget: Budget, value: Value, conversion: str) -> Value:
    if conversion in ("s", "r") or isinstance(value, UNKNOWN):
        return to_text(budget, value, quoted=conversion == "r")
    if not conversion or conversion not in "dioxXeEfFgGc":
        raise EvalError(f"unsupported format character {conversion!r}")
    text = f"%{conversion}" % (value,)
    budget.step(len(text) >> 4)
    return text


def _named(table: dict[str, Value], name: str) -> Value:
    if name in table:
        return table[name]
    if UNKNOWN_KEYS in table:
        return unknown()
    raise EvalError(f"no argument {name[:80]!r} for the format string")


def format_fields(budget: Budget, template: str, args: Sequence[Value], kwargs: dict[str, Value]) -> Value:
    """Return `template.format(...)`. Unlike Python's, a field is a name or a number, and cannot reach attributes."""
    is_short = len(template) <= _LONGEST_CACHED_TEMPLATE
    budget.step(2 if is_short else (len(template) >> 6) + 2 * (template.count("{") + template.count("}")))
    pieces: list[Value] = []
    for text, field, quoted in _cached_fields(template) if is_short else _fields(template):
        pieces.append(text)
        if field is not None:
            if isinstance(field, int) and field >= len(args) and not has_gap(args):
                raise EvalError("not enough arguments for the format string")
            value = _named(kwargs, field) if isinstance(field, str) else args[field]
            is_ready = type(value) in STRING_TYPES and not quoted
            pieces.append(value if is_ready else to_text(budget, value, quoted=quoted))
    return concatenate(budget, pieces)


@lru_cache(maxsize=4096)
def _cached_fields(template: str) -> tuple[_Field, ...]:
    return tuple(_fields(template))


def _fields(template: str) -> Iterator[_Field]:
    position = automatic = 0
    for found in _BRACES.finditer(template):
        text, name, position = template[position : found.start()], found[1], found.end()
        if name is None:
            if len(found[0]) == 1:
                raise EvalError(f"a single {found[0]} in a format string")
            yield text + found[0][0], None, False
        else:
            yield text, int(name) if name.isdigit() else name or automatic, found[2] == "r"
            automatic += not name
    yield template[position:], None, False
