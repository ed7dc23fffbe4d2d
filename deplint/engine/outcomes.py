"""Keeping the outcome of a whole run. Most edits change no fact that a rule reads, and then no rule needs to run."""

import dataclasses
import json
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from importlib import import_module
from itertools import chain
from typing import Any, NamedTuple

from deplint.engine.runner import Outcome
from deplint.findings import Finding, Fix, Location, Remedy
from deplint.tasks.cache import Cache
from deplint.tasks.files import digest
from deplint.tasks.scheduler import Scheduler, Step

_PLACES = "places"
_TABLE = "outcomes"
_MOST_OUTCOMES = 4  # the work tree, the index, HEAD, and one more


class Record(NamedTuple):
    outcome: Outcome
    # The positions of the findings that were last shown, and what was planned for each.
    shown: Sequence[int] = ()
    remedies: Sequence[Remedy | None] = ()


class StoredOutcomes:
    """An outcome holds while the listing, the options, and everything that the rules were given are the same."""

    def __init__(self, cache: Cache, scheduler: Scheduler, options: object, base: str | None) -> None:
        self._cache = cache
        self._scheduler = scheduler
        self._key = digest(repr(options) + scheduler.tree.names_digest)
        self._base = base or ""

    def load(self) -> Record | None:
        table = self._cache.table(_TABLE)
        keys = [key for key in reversed(table) if key.startswith(self._key) and self._serves(key)]
        contents = self._scheduler.tree.contents_digest
        identical = (key for key in keys if contents and key.endswith(contents))
        equivalent = (key for key in keys if self._still_holds(*json.loads(table[key].partition("\n")[0])))
        if (key := next(chain(identical, equivalent), None)) is None:
            return None
        self._cache.keep_latest(_TABLE, key, table[key], _MOST_OUTCOMES)
        found: Record = _decode(json.loads(table[key].partition("\n")[2]))
        return found

    def save(self, record: Record) -> None:
        tree = self._scheduler.tree
        read = {path: tree.content_id(path) for path in sorted(tree.read_directly)}
        probed = {path: tree.is_file_for_task(path) for path in sorted(tree.probed_directly)}
        steps = [
            [step.task, step.paths, _encode(step.context), results_digest]
            for step, results_digest in self._scheduler.finished_steps()
        ]
        if self._scheduler.had_mishap:
            return
        trail = json.dumps([read, probed, steps])
        row = f"{trail}\n{json.dumps(_encode(record))}"
        has_evidence = any(finding.is_new for finding in record.outcome.findings)
        key = " ".join([self._key, self._base, "evidence" * has_evidence, tree.contents_digest or digest(trail)])
        self._cache.keep_latest(_TABLE, key, row, _MOST_OUTCOMES)

    def _serves(self, key: str) -> bool:
        """A run that took no evidence from its base serves for one that has none: today's index is tomorrow's base."""
        _, base, evidence, _ = key.split(" ")
        return base == self._base or not (self._base or evidence)

    def _still_holds(self, read: dict[str, str], probed: dict[str, bool], steps: list[list[Any]]) -> bool:
        tree = self._scheduler.tree
        if any(tree.content_id(path) != content_id for path, content_id in read.items()):
            return False
        if any(tree.is_file_for_task(path) != is_file for path, is_file in probed.items()):
            return False
        # In their order, since what each step was asked followed from the results of those before it.
        return all(
            self._scheduler.digest_of(Step(task, tuple(paths), _decode(context))) == expected
            for task, paths, context, expected in steps
        )


def _encode(value: Any) -> Any:
    """Each container becomes a list that starts with the name of its type."""
    kind = type(value)
    if value is None or kind in (str, int, bool):
        return value
    if kind is tuple and value and all(type(item) is Location for item in value):
        return [_PLACES, *value]  # there are thousands, so they go to the JSON encoder as they are
    if isinstance(value, StrEnum):
        items = [value.value]
    elif dataclasses.is_dataclass(value):
        items = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, str):
        return str(value)
    else:
        items = value.items() if kind is dict else value
    return [f"{kind.__module__} {kind.__name__}", *map(_encode, items)]


_CONTAINERS: dict[str, Any] = {f"builtins {each.__name__}": each for each in (tuple, list, dict)}


def _decode(data: Any) -> Any:
    if type(data) is not list:
        return data
    if data[0] == _PLACES:
        return tuple(map(Location._make, data[1:]))
    name, items = data[0], map(_decode, data[1:])
    return _CONTAINERS[name](items) if name in _CONTAINERS else _value_type(name)(*items)


@cache
def _value_type(name: str) -> Any:
    """The cache is plain data: it can name deplint's own value types, and nothing that does anything."""
    module, _, attribute = name.partition(" ")
    kind = getattr(import_module(module), attribute) if module.startswith("deplint.") else None
    if kind not in (Finding, Fix) and not hasattr(kind, "_fields") and not hasattr(kind, "__members__"):
        raise ValueError(f"{name} is not a value type")
    return kind
