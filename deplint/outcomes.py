"""Keeping the outcome of a whole run, for when nothing has changed, and for the old side of a comparison."""

import dataclasses
import json
from importlib import import_module
from typing import Any

from deplint.findings import Finding, Fix, Location, Severity
from deplint.runner import Outcome
from deplint.tree.base import Tree
from deplint.tree.cache import Cache
from deplint.tree.files import digest

_TABLE = "outcomes"
_MOST_OUTCOMES = 6
_EDITS_PACKAGE = "deplint.fixes."
_VALUE_TYPES: dict[str, Any] = {each.__name__: each for each in (Outcome, Finding, Fix, Location)}


class StoredOutcome:
    def __init__(self, cache: Cache, tree: Tree, options: object) -> None:
        self._cache = cache
        self._tree = tree
        fingerprint = tree.fingerprint() if cache.is_kept else None
        self._key = fingerprint and digest(repr((fingerprint, options)))

    def load(self) -> Outcome | None:
        row = self._cache.table(_TABLE).get(self._key) if self._key else None
        if row is None:
            return None
        unlisted, fingerprint, data = json.loads(row)
        return _decode(data) if self._tree.fingerprint_of(unlisted) == fingerprint else None

    def save(self, outcome: Outcome) -> None:
        unlisted = sorted(self._tree.traces.unlisted)  # ignored files that were looked for
        if self._key and (fingerprint := self._tree.fingerprint_of(unlisted)):
            self._cache.keep_latest(
                _TABLE, self._key, json.dumps([unlisted, fingerprint, _encode(outcome)]), _MOST_OUTCOMES
            )


def _encode(value: Any) -> Any:
    """Each container becomes a list that starts with the name of its type."""
    kind = type(value)
    if kind is Location:
        return ["Location", *value]
    if kind is Severity:
        return ["Severity", value]
    if kind in (Finding, Fix):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif not isinstance(value, tuple | list):
        return value
    name = f"{kind.__module__}.{kind.__name__}" if kind.__module__.startswith(_EDITS_PACKAGE) else kind.__name__
    return [name, *map(_encode, value)]


def _decode(data: Any) -> Any:
    if not isinstance(data, list):
        return data
    name, items = data[0], map(_decode, data[1:])
    if name in ("tuple", "list"):
        return tuple(items) if name == "tuple" else list(items)
    if name.startswith(_EDITS_PACKAGE):
        module, _, edit = name.rpartition(".")
        return getattr(import_module(module), edit)._make(items)
    return (Severity if name == "Severity" else _VALUE_TYPES[name])(*items)
