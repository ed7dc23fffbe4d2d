"""The values of a setup.py that is read without being run. Each stands for all that the real value might be."""

import ast
from collections import ChainMap
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from deplint.findings import Location
from deplint.python.lowering import FIELD_FILLER

HOLE = FIELD_FILLER  # in a text, a part that is not known
_MOST_OPTIONS = 32
_LONGEST_TEXT = 100_000


class _Unknown:
    pass


# In a list it stands for any number of items, and as a dictionary's key for any other keys.
UNKNOWN = _Unknown()

Scope = ChainMap[str, Any]


class PlacedText(str):
    """A string or path that remembers where it was written."""

    at: Location
    is_literal: bool  # as written in setup.py, rather than computed

    def __new__(cls, value: str, at: Location, *, is_literal: bool = False) -> "PlacedText":
        text = super().__new__(cls, value)
        text.at = at
        text.is_literal = is_literal
        return text


class Choice:
    """One of several values, depending on a condition that is not known."""

    def __init__(self, choices: list[Any]) -> None:
        self.choices = choices


class Mixed(list[Any]):
    """The items of several lists, so that positions mean nothing."""


class Pieces(list[Any]):
    """The parts of one text. Unlike with other lists, it is known that the real one has exactly these."""


class Imported:
    """Something from another module, known only by its dotted name."""

    def __init__(self, name: str) -> None:
        self.name = name


class OpenFile:
    def __init__(self, content: PlacedText) -> None:
        self.content = content


class SetupFunction:
    def __init__(self, node: ast.FunctionDef, scope: Scope) -> None:
        self.node = node
        self.scope = scope


class Arguments(NamedTuple):
    positional: list[Any]
    named: dict[Any, Any]

    def get(self, index: int, name: str, default: Any = None) -> Any:
        return self.positional[index] if index < len(self.positional) else self.named.get(name, default)


def options(value: Any) -> list[Any]:
    """Return the values that this one may be."""
    return value.choices if isinstance(value, Choice) else [value]


def either(values: Iterable[Any]) -> Any:
    """Return one value that stands for any of the given ones. Lists are merged into one."""
    distinct = list({id(option): option for value in values for option in options(value)}.values())
    lists = [option for option in distinct if isinstance(option, list)]
    if len(lists) > 1:
        union = Mixed({id(item): item for items in lists for item in items}.values())
        distinct = [union, *(option for option in distinct if not isinstance(option, list))]
    if len(distinct) == 1:
        return distinct[0]
    return Choice(distinct) if 0 < len(distinct) <= _MOST_OPTIONS else UNKNOWN


def for_each(value: Any, compute: Callable[[Any], Any]) -> Any:
    """Return a value that stands for the result of `compute` on any option of `value`."""
    return either([compute(option) for option in options(value)])


def is_known_text(value: Any) -> bool:
    return isinstance(value, str) and HOLE not in value


def truth(value: Any) -> bool | None:
    """Return the value's truth, or None when that is not known."""
    if value is None or isinstance(value, int) or is_known_text(value):
        return bool(value)
    return None  # a list may hold items that the real one lacks


def items_of(value: Any) -> list[Any]:
    """Return the items that a loop over the value may see."""
    items: list[Any] = []
    for option in options(value):
        if isinstance(option, OpenFile):
            items += split(option.content, "\n")
        elif type(option) is tuple or isinstance(option, list | dict):
            items += option
        elif option is not None:
            items.append(UNKNOWN)
    return items


def split(text: PlacedText, separator: str | None, limit: int = -1) -> list[PlacedText]:
    """Return the pieces of the text, each with the line that it is on."""
    pieces, offset, line = [], 0, text.at.line
    for piece in str.split(text, separator, limit):
        start = text.find(piece, offset)
        line += text.count("\n", offset, start)
        pieces.append(PlacedText(piece, text.at if line == text.at.line else Location(text.at.path, line)))
        line += piece.count("\n")
        offset = start + len(piece)
        if separator:
            line += separator.count("\n")
            offset += len(separator)
    return pieces


def as_text(value: Any) -> str:
    return str(value) if isinstance(value, str | int) else HOLE


def concatenate(parts: Iterable[Any], at: Location) -> Any:
    result: Any = PlacedText("", at)
    for part in parts:
        tails = options(part)
        result = either([_append(head, tail) for head in options(result) for tail in tails])
    return result


def _append(head: Any, tail: Any) -> Any:
    if not isinstance(head, PlacedText) or len(head) > _LONGEST_TEXT:
        return UNKNOWN
    return PlacedText(head + as_text(tail), tail.at if not head and isinstance(tail, PlacedText) else head.at)


def look_up(container: Any, key: Any, default: Any = UNKNOWN) -> Any:
    """Return `container[key]`. An absent key gives `default`."""
    if isinstance(container, dict):
        if not is_known_text(key) and not isinstance(key, int):
            return either([*container.values(), *([] if default is UNKNOWN else [default])])
        return container.get(key, UNKNOWN if UNKNOWN in container else default)
    if type(container) is tuple or isinstance(container, list):
        is_exact = isinstance(key, int) and not isinstance(container, Mixed) and UNKNOWN not in container
        return container[key] if is_exact and -len(container) <= key < len(container) else either(container)
    if is_known_text(container) and isinstance(key, int) and -len(container) <= key < len(container):
        return PlacedText(container[key], container.at)
    return UNKNOWN


def as_key(value: Any) -> Any:
    return value if isinstance(value, str | int) else UNKNOWN
