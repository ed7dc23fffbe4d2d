"""Starlark's values. Most are Python's own; these are the rest, and those that stand for what is not known."""

import ast
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from deplint.starlark.budget import charge

if TYPE_CHECKING:
    from deplint.starlark.functions import Definition

Value = Any
# The key under which a dict, or a call's keywords, holds entries that are not known.
UNKNOWN_KEYS = "**"
MOST_STRINGS = 2000  # that an unknown value remembers
# Unknown lists are added at an end of another, so only this many items at each end are looked at.
_END_ITEMS = 32
_FREE_ITEMS = 8  # a walk over no more than these is not charged


class EvalError(Exception):
    """One expression failed."""


class ArgumentError(EvalError):
    """A function was called with arguments that do not fit its parameters."""


class FailError(EvalError):
    """`fail` was called, which ends the function that called it."""


class FailedCallError(EvalError):
    """The function that was called ended in `fail`."""


# What Python's own operations raise on the wrong arguments: the same mistakes are errors in Starlark.
PYTHON_FAILURES = (TypeError, ValueError, LookupError, ArithmeticError, AttributeError)
FAILURES = (EvalError, *PYTHON_FAILURES)


class Origin(NamedTuple):
    path: str
    line: int
    column: int


class Str(str):
    """A string that knows where it was written, and whether only some configurations have it."""

    __slots__ = ("conditional", "origin")
    origin: Origin | None
    conditional: bool


def traced(text: str, origin: Origin | None, conditional: bool) -> Str:
    """Return the text as a string that records its origin."""
    value = Str(text)
    value.origin = origin
    value.conditional = conditional
    return value


class Opaque:
    """A value that is not known. It survives calls, attributes, operators and iteration."""

    __slots__ = ("call", "name", "source", "strings")

    def __init__(
        self,
        name: str = "",
        source: str = "",
        strings: tuple[str, ...] = (),
        call: tuple[list[Value], dict[str, Value]] | None = None,
    ) -> None:
        self.name = name  # the dotted symbol, when it is one or is the result of calling one
        self.source = source  # the file that it was loaded from; empty for a global of the build tool
        self.strings = strings  # the known strings that went into it
        self.call = call  # the arguments, when it is the result of a call


class Either:
    """One of a few values, depending on the configuration."""

    __slots__ = ("arms", "is_select")

    def __init__(self, arms: list[Value], is_select: bool = False) -> None:
        self.arms = arms
        # A macro sees a `select` as a value of its own type, and only a rule sees the arms. It may have just one.
        self.is_select = is_select


class Struct:
    __slots__ = ("fields", "is_partial")

    def __init__(self, fields: dict[str, Value], *, is_partial: bool = False) -> None:
        self.fields = fields
        self.is_partial = is_partial or UNKNOWN_KEYS in fields


class Depset:
    __slots__ = ("items",)

    def __init__(self, items: list[Value]) -> None:
        self.items = items


class Set:
    __slots__ = ("items",)

    def __init__(self, items: Iterable[Value]) -> None:
        self.items = dict.fromkeys(items)  # ordered, as Starlark's is


class Source(NamedTuple):
    """A parsed file."""

    path: str
    text: str
    tree: ast.Module
    # `ast` counts columns in bytes. For each line that is not ASCII, the offsets of those that start no character.
    extra_bytes: dict[int, Sequence[int]]

    def origin(self, node: ast.expr | ast.stmt) -> Origin:
        line, column = node.lineno, node.col_offset
        if line in self.extra_bytes:
            column -= bisect_left(self.extra_bytes[line], column)
        return tuple.__new__(Origin, (self.path, line, column + 1))


class Scope:
    __slots__ = ("early_returns", "names", "parent")

    def __init__(self, names: dict[str, Value], parent: "Scope | None") -> None:
        self.names = names
        self.parent = parent
        self.early_returns: tuple[Value, ...] = ()  # what was returned under unknown conditions


class Function:
    __slots__ = ("defaults", "definition", "name", "node", "scope")

    def __init__(self, definition: "Definition", defaults: dict[str, Value], scope: Scope) -> None:
        self.definition = definition
        self.name = definition.name
        self.node = definition.node
        self.defaults = defaults
        self.scope = scope


class Builtin:
    """`run` takes the interpreter, then the call's arguments."""

    __slots__ = ("holds", "name", "run")

    def __init__(self, name: str, run: Callable[..., Value], holds: Value = None) -> None:
        self.name = name
        self.run = run
        self.holds = holds  # what `run` has captured, which must be frozen with it


UNKNOWN = (Opaque, Either)
STRING_TYPES = frozenset({str, Str})
_CONTAINERS = frozenset({list, tuple, dict, Either, Depset, Set})


def unknown(*ingredients: Value) -> Opaque:
    """Return an unknown value that remembers the strings in the values from which it was made."""
    return Opaque("", "", strings_in(ingredients)[:MOST_STRINGS]) if ingredients else Opaque()


def leaves(value: Value) -> list[Value]:
    """Return everything inside lists, tuples, dict values and alternatives, in order, visiting each container once."""
    if type(value) not in _CONTAINERS:
        return [value]
    if type(value) is list and len(value) <= _FREE_ITEMS and _CONTAINERS.isdisjoint(map(type, value)):
        return value.copy()
    found: list[Value] = []
    pending, seen, steps = [value], set(), 0
    while pending:
        item = pending.pop()
        kind = type(item)
        if kind not in _CONTAINERS:
            found.append(item)
        elif id(item) not in seen:
            seen.add(id(item))
            if kind is not list and kind is not tuple:
                item = item.values() if kind is dict else item.arms if kind is Either else item.items
            steps += len(item)
            if _CONTAINERS.isdisjoint(map(type, item)):
                found += item
            else:
                pending += reversed(item)
    if steps > _FREE_ITEMS:
        charge(len(seen) + (steps >> 2))
    return found


def strings_in(value: Value) -> tuple[str, ...]:
    """Return the distinct strings among the leaves, and those that went into the unknown leaves."""
    if value is None:
        return ()
    found: list[str] = []
    seen = set()
    for leaf in leaves(value):
        kind = type(leaf)
        if kind in STRING_TYPES:
            found.append(leaf)
        elif kind is Opaque and leaf.strings and leaf not in seen:
            seen.add(leaf)
            charge(len(leaf.strings) >> 3)
            found += leaf.strings
    if len(found) < 2:
        return tuple(found)
    if steps := sum(map(len, found)) >> 10:
        charge(steps)
    return tuple(dict.fromkeys(found))


def has_gap(items: Sequence[Value]) -> bool:
    """Return whether an unknown list may have been added to this one, where it stands as one item."""
    return Opaque in map(type, items if len(items) <= 2 * _END_ITEMS else (*items[:_END_ITEMS], *items[-_END_ITEMS:]))


def truth(value: Value) -> bool | None:
    """Return the value's truth, or None when that is not known."""
    kind = type(value)
    if kind is bool:
        return value is True
    if kind is Opaque:
        return None
    if kind is Either:
        return value.is_select or agreed(map(truth, value.arms))
    if kind is list and value and _may_be_absent(value[0]):
        return None if all(map(_may_be_absent, value[:_END_ITEMS])) else True
    if kind is dict and len(value) == 1 and UNKNOWN_KEYS in value:
        return None
    return bool(value.items if kind is Set or kind is Depset else value)


def _may_be_absent(item: Value) -> bool:
    return type(item) is Opaque or (type(item) in STRING_TYPES and getattr(item, "conditional", False))


def agreed(answers: Iterable[bool | None]) -> bool | None:
    """Return the answer if all are the same, or else None."""
    distinct = set(answers)
    return distinct.pop() if len(distinct) == 1 else None


def as_value(answer: bool | None) -> Value:
    return Opaque() if answer is None else answer


_TYPE_NAMES: dict[type, str] = {
    str: "string",
    Str: "string",
    Struct: "struct",
    Depset: "depset",
    Set: "set",
    Either: "select",
    Function: "function",
    Builtin: "builtin_function_or_method",
}


def type_name(value: Value) -> str:
    return _TYPE_NAMES.get(type(value)) or type(value).__name__
