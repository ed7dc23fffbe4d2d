"""Findings and their fixes as JSON can hold them, and back."""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from enum import StrEnum
from functools import cache
from importlib import import_module
from operator import attrgetter
from typing import Any

from deplint.findings import Finding, Fix, FixRequest, Location

_AS_THEY_ARE = frozenset({str, int, bool, type(None)})
_PLACES = "places"  # there are thousands, so a tuple of them goes to the JSON encoder as it is
_CONTAINERS: dict[str, Any] = {f"builtins {each.__name__}": each for each in (tuple, list, dict)}


def encode(value: Any) -> Any:
    """Each container becomes a list that starts with the name of its type. An intent is left out."""
    kind: type = type(value)
    if kind in _AS_THEY_ARE:
        return value
    if kind is tuple and set(map(type, value)) == {Location}:
        return [_PLACES, *value]
    return _encoder(kind)(value)


@cache
def _encoder(kind: type) -> Callable[[Any], Any]:
    if issubclass(kind, FixRequest):
        return lambda _: None
    if issubclass(kind, StrEnum):
        return _by_parts(kind, lambda member: [member.value])
    if issubclass(kind, str):
        return str
    if is_dataclass(kind):
        return _by_parts(kind, attrgetter(*(field.name for field in fields(kind))))
    return _by_parts(kind, dict.items if kind is dict else iter)


def _by_parts(kind: type, parts_of: Callable[[Any], Iterable[Any]]) -> Callable[[Any], list[Any]]:
    name = f"{kind.__module__} {kind.__name__}"
    return lambda value: [name, *[part if type(part) in _AS_THEY_ARE else encode(part) for part in parts_of(value)]]


def decode(data: Any) -> Any:
    if type(data) is not list:
        return data
    name, *parts = data
    if name == _PLACES:
        return tuple(map(Location._make, parts))
    parts = [decode(part) if type(part) is list else part for part in parts]
    return _CONTAINERS[name](parts) if name in _CONTAINERS else _value_type(name)(*parts)


@cache
def _value_type(name: str) -> Any:
    """The cache is plain data: it can name deplint's own value types, and nothing that does anything."""
    module, _, attribute = name.partition(" ")
    kind = getattr(import_module(module), attribute) if module.startswith("deplint.") else None
    if kind not in (Finding, Fix) and not hasattr(kind, "_fields") and not hasattr(kind, "__members__"):
        raise ValueError(f"{name} is not a value type")
    return kind
