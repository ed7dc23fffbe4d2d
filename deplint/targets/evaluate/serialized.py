"""Starlark values as text that is the same for the same value, wherever it is written."""

from collections.abc import Iterator

from deplint.starlark.budget import charge
from deplint.starlark.values import Depset, Either, Opaque, Set, Struct, Value

UNSURE = "<unsure>"  # the piece that marks a value which is not fully known


def serialized(value: Value) -> Iterator[str]:
    """Yield the pieces of the value's text."""
    charge(1)
    kind = type(value)
    if isinstance(value, str):
        yield repr(str(value))
        if getattr(value, "conditional", False):
            yield UNSURE
    elif value is None or kind in (bool, int, float):
        yield repr(value)
    else:
        parts, is_sure = _parts(value)
        yield "("
        if not is_sure:
            yield UNSURE
        for part in parts:
            yield from serialized(part)
        yield ")"


def _parts(value: Value) -> tuple[list[Value], bool]:
    """Return what the value consists of, and whether it is fully known."""
    kind = type(value)
    if kind in (list, tuple):
        return list(value), True
    if kind in (dict, Struct):
        return list((value if kind is dict else value.fields).items()), True
    if kind in (Depset, Set):
        return list(value.items), True
    if kind is Opaque:  # a symbol from outside the checkout, or a call of one, is as sure as what is outside
        return [value.name, value.source, value.strings, value.call], bool(value.name)
    return (value.arms if kind is Either else []), False
