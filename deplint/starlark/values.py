"""Starlark's values. Most are Python's own; these are the rest, and those that stand for what is not known."""

import ast
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

Value = Any
# The key under which a dict, or a call's keywords, holds entries that are not known.
UNKNOWN_KEYS = "**"
_MOST_ARMS = 8
_MOST_STRINGS = 2000


class EvalError(Exception):
    """One expression failed."""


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

    __slots__ = ("arms",)

    def __init__(self, arms: list[Value]) -> None:
        self.arms = arms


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
    wide_lines: dict[int, bytes]  # the lines that are not ASCII: `ast` counts columns in bytes

    def origin(self, node: ast.expr | ast.stmt) -> Origin:
        line = self.wide_lines.get(node.lineno)
        column = len(line[: node.col_offset].decode(errors="replace")) if line else node.col_offset
        return Origin(self.path, node.lineno, column + 1)


class Scope:
    __slots__ = ("early_returns", "forks", "names", "parent", "source", "statement")

    def __init__(self, source: Source, names: dict[str, Value], parent: "Scope | None") -> None:
        self.source = source
        self.names = names
        self.parent = parent
        self.statement: ast.expr | None = None  # the expression that is running as a statement
        self.forks = 0  # how many unknown conditions the running statement is under
        self.early_returns: list[Value] = []  # what was returned under them


class Function:
    __slots__ = ("defaults", "name", "node", "scope")

    def __init__(self, node: ast.FunctionDef | ast.Lambda, defaults: dict[str, Value], scope: Scope) -> None:
        self.name: str = getattr(node, "name", "lambda")
        self.node = node
        self.defaults = defaults
        self.scope = scope


class Builtin:
    """`run` takes the interpreter, then the call's arguments."""

    __slots__ = ("name", "run")

    def __init__(self, name: str, run: Callable[..., Value]) -> None:
        self.name = name
        self.run = run


UNKNOWN = (Opaque, Either)


def unknown(*ingredients: Value) -> Opaque:
    """An unknown value, made somehow from these."""
    return Opaque(strings=strings_in(ingredients))


def strings_in(value: Value) -> tuple[str, ...]:
    found: list[str] = []
    for leaf in leaves(value):
        if isinstance(leaf, str):
            found.append(leaf)
        elif isinstance(leaf, Opaque):
            found += leaf.strings
        if len(found) > _MOST_STRINGS:
            break
    return tuple(dict.fromkeys(found))


def leaves(value: Value) -> Iterator[Value]:
    """Everything inside lists, tuples, the values of dicts and alternatives, in order, each container once."""
    pending, seen = [value], set()
    while pending:
        item = pending.pop()
        kind = type(item)
        if kind not in (list, tuple, dict, Either, Depset, Set):
            yield item
        elif id(item) not in seen:
            seen.add(id(item))
            inner = item.values() if kind is dict else item.arms if kind is Either else getattr(item, "items", item)
            pending += reversed(inner)


def as_conditional(value: Value) -> Value:
    return traced(value, getattr(value, "origin", None), True) if isinstance(value, str) else value


def either(alternatives: Iterable[Value], depth: int = 0) -> Value:
    """A value that covers all the alternatives. Lists are united, so that the rest of a macro can work on them."""
    arms: dict[object, Value] = {}
    for alternative in alternatives:
        for arm in alternative.arms if type(alternative) is Either else (alternative,):
            arms.setdefault((type(arm) is bool, arm) if isinstance(arm, str | int) else id(arm), arm)
    values = list(arms.values())
    if len(values) == 1:
        return values[0]
    known = [value for value in values if value is not None and type(value) is not Opaque]
    unknowns = [value for value in values if type(value) is Opaque]
    if known and all(type(value) is list for value in known):
        return _unite(known, is_whole=len(known) == len(values)) + unknowns
    if known and depth < 3 and all(type(value) is dict for value in known):
        keys = dict.fromkeys(key for value in known for key in value)
        merged = {key: either((value[key] for value in known if key in value), depth + 1) for key in keys}
        return merged | {UNKNOWN_KEYS: unknown(*unknowns)} if unknowns else merged
    return Either(values) if 0 < len(values) <= _MOST_ARMS else unknown(*values)


def _unite(lists: list[list[Value]], *, is_whole: bool) -> list[Value]:
    def key(item: Value) -> object:
        return (item, getattr(item, "origin", None)) if isinstance(item, str) else id(item)

    items = [{key(item): item for item in each} for each in lists]
    in_all = set(items[0]).intersection(*items[1:]) if is_whole else set()
    united = {name: item for each in items for name, item in each.items()}
    return [item if name in in_all else as_conditional(item) for name, item in united.items()]


def truth(value: Value) -> bool | None:
    """None when it is not known."""
    kind = type(value)
    if kind is Opaque:
        return None
    if kind is Either:
        answers = {truth(arm) for arm in value.arms}
        return answers.pop() if len(answers) == 1 else None
    return bool(value.items if kind in (Set, Depset) else value)


_TYPE_NAMES: dict[type, str] = {
    str: "string",
    Str: "string",
    Struct: "struct",
    Depset: "depset",
    Set: "set",
    Function: "function",
    Builtin: "builtin_function_or_method",
}


def type_name(value: Value) -> str:
    return _TYPE_NAMES.get(type(value), type(value).__name__)
