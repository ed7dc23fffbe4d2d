"""Values as text: `str`, `repr`, `%` and `format`. Each result is paid for before it is built."""

import json
import re
from collections.abc import Iterable

from deplint.starlark.budget import Budget
from deplint.starlark.values import UNKNOWN, Either, EvalError, Set, Struct, Value, either, type_name, unknown

_PERCENT = re.compile(r"%(?:\(([^)]*)\))?(.?)", re.S)
_BRACES = re.compile(r"\{\{|\}\}|\{([^{}!]*)(?:!([rs]))?\}|[{}]")


class _NotKnownError(Exception):
    pass


def to_text(budget: Budget, value: Value, *, quoted: bool = False) -> Value:
    if isinstance(value, str) and not quoted:
        return value
    if type(value) is Either:
        return either(to_text(budget, arm, quoted=quoted) for arm in value.arms)
    try:
        return _repr(budget, value)
    except _NotKnownError:
        return unknown(value)


def _repr(budget: Budget, value: Value) -> str:
    budget.step()
    if isinstance(value, UNKNOWN):
        raise _NotKnownError
    if isinstance(value, str):
        budget.allocate(2 * len(value))
        return json.dumps(value, ensure_ascii=False)
    if value is None or isinstance(value, int | float | range):
        return repr(value)
    if isinstance(value, Set):
        return f"set({_repr(budget, list(value.items))})"
    if isinstance(value, dict):
        parts, around = [f"{_repr(budget, key)}: {_repr(budget, item)}" for key, item in value.items()], "{%s}"
    elif isinstance(value, Struct):
        parts, around = [f"{key} = {_repr(budget, item)}" for key, item in sorted(value.fields.items())], "struct(%s)"
    elif isinstance(value, list | tuple):
        parts = [_repr(budget, item) for item in value]
        around = "[%s]" if isinstance(value, list) else "(%s,)" if len(parts) == 1 else "(%s)"
    else:
        return f"<{type_name(value)}>"
    budget.allocate(sum(map(len, parts)))
    return around % ", ".join(parts)


def concatenate(budget: Budget, pieces: Iterable[Value]) -> Value:
    """Join pieces that are strings, or may be."""
    pieces = list(pieces)
    budget.step(len(pieces) >> 3)
    varying = [index for index, piece in enumerate(pieces) if not isinstance(piece, str)]
    if not varying:
        budget.allocate(sum(map(len, pieces)))
        return "".join(pieces)
    for index in varying:
        if not isinstance(pieces[index], UNKNOWN):
            raise EvalError(f"expected a string, found a {type_name(pieces[index])}")
    first = varying[0]
    if len(varying) > 2 or type(pieces[first]) is not Either:
        return unknown()
    arms = (to_text(budget, arm) for arm in pieces[first].arms)
    return either(concatenate(budget, [*pieces[:first], arm, *pieces[first + 1 :]]) for arm in arms)


def interpolate(budget: Budget, template: str, operand: Value) -> Value:
    """`template % operand`"""
    arguments = list(reversed(operand)) if isinstance(operand, tuple) else [operand]
    pieces: list[Value] = []
    position = 0
    for found in _PERCENT.finditer(template):
        budget.step()
        key, conversion = found.groups()
        pieces.append(template[position : found.start()])
        position = found.end()
        if conversion == "%":
            pieces.append("%")
            continue
        if key is None and not arguments:
            if isinstance(operand, UNKNOWN):
                return unknown()
            raise EvalError("not enough arguments for the format string")
        value = arguments.pop() if key is None else operand[key]
        if conversion in ("s", "r") or isinstance(value, UNKNOWN):
            pieces.append(to_text(budget, value, quoted=conversion == "r"))
        elif conversion and conversion in "dioxXeEfFgGc":
            pieces.append(f"%{conversion}" % (value,))
        else:
            raise EvalError(f"unsupported format character {conversion!r}")
    return concatenate(budget, [*pieces, template[position:]])


def format_fields(budget: Budget, template: str, args: list[Value], kwargs: dict[str, Value]) -> Value:
    """`template.format(...)`. Unlike Python's, a field is only a name or a number: it cannot reach attributes."""
    pieces: list[Value] = []
    position = automatic = 0
    for found in _BRACES.finditer(template):
        budget.step()
        pieces.append(template[position : found.start()])
        position = found.end()
        name = found[1]
        if name is None:
            if len(found[0]) == 1:
                raise EvalError(f"a single {found[0]} in a format string")
            pieces.append(found[0][0])
            continue
        if not name:
            name, automatic = str(automatic), automatic + 1
        value = args[int(name)] if name.isdigit() else kwargs[name if name in kwargs or "**" not in kwargs else "**"]
        pieces.append(to_text(budget, value, quoted=found[2] == "r"))
    return concatenate(budget, [*pieces, template[position:]])
