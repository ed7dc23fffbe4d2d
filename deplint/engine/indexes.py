"""Indexes: tables to which each package or folder contributes entries, and which are read by key.

When one contribution changes, only the readers of the entries that differ are marked, and no other is even loaded.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from operator import attrgetter
from types import GenericAlias
from typing import Any, Generic, TypeVar

from deplint.engine import codec
from deplint.engine.definitions import Definition
from deplint.engine.inputs import dependency
from deplint.engine.kinds import Kind
from deplint.engine.queries import Component, changed_keys
from deplint.engine.results import Result
from deplint.engine.snapshot import ANY_PART, Snapshot, part_dependency

V = TypeVar("V")

_EVERY_ENTRY = "\0all"
_UNITS = " (units)"
_unit_of = attrgetter("key")


class Index(Definition, Generic[V]):
    is_bulky = True
    _component_class: type[Component]

    def __init__(self, contribute: Callable[[Any, str], Any], units: Callable[[Any], Iterable[str]]) -> None:
        super().__init__(contribute)
        self.units = units
        self.unit_list = _UnitList(self)

    def entries(self, component: Component, unit: str) -> Mapping[str, V]:
        entries: Mapping[str, V] = self.function(component, unit)
        return entries

    def __set_name__(self, component_class: type[Component], _name: str) -> None:
        self._component_class = component_class

    def __get__(self, component: Component, _class: object = None) -> "BoundIndex[V]":
        bound: BoundIndex[V] = BoundIndex(self, component)
        vars(component)[self.function.__name__] = bound
        return bound

    def refresh(self, snapshot: Snapshot, kind: Kind) -> None:
        try:
            component = self._component_class.of(snapshot, *json.loads(kind.scope))
            getattr(component, self.function.__name__).update(only_units=kind.definition != self.name)
        except Exception:  # its scope may be gone; a query that still needs it meets the same error, and reports it
            self._discard(snapshot, kind.scope)

    def kinds(self, snapshot: Snapshot, scope: str) -> tuple[Kind, Kind]:
        """Return the kind of the contributions, and that of the list of those who contribute."""
        kinds = snapshot.engine.kinds
        contributions = kinds.named(self.name, scope, is_kept_unread=True)
        unit_list = kinds.named(self.unit_list.name, scope, is_kept_unread=True)
        contributions.reads.add(unit_list.number)
        return contributions, unit_list

    def _discard(self, snapshot: Snapshot, scope: str) -> None:
        contributions, unit_list = self.kinds(snapshot, scope)
        for unit in snapshot.layer.keys_of(contributions.number):
            snapshot.layer.remove(contributions.number, unit)
        snapshot.stale[contributions.number].clear()
        snapshot.discard(unit_list, "")
        snapshot.discard(contributions, ANY_PART)


class Gathered(Index[V]):
    """An index with one key, under which each unit has its whole value."""

    is_bulky = False

    def entries(self, component: Component, unit: str) -> Mapping[str, V]:
        value = self.function(component, unit)
        return {"": value} if value else {}

    @cached_property
    def decode(self) -> Callable[[bytes], Any]:
        return codec.decoder(GenericAlias(dict, (str, self.annotations["return"])))


class _UnitList(Definition):
    def __init__(self, index: Index[Any]) -> None:
        super().__init__(index.function, _UNITS)
        self._index = index

    def refresh(self, snapshot: Snapshot, kind: Kind) -> None:
        self._index.refresh(snapshot, kind)


class BoundIndex(Generic[V]):
    """An index in one scope of one snapshot. Values come in the order of the units that contributed them."""

    def __init__(self, index: Index[V], component: Component) -> None:
        self._index = index
        self._component = component
        self._snapshot = component.snapshot
        self._files = component.files
        self._kind, self._unit_kind = index.kinds(component.snapshot, component.encoded_scope)
        self._any_entry = part_dependency(self._kind, ANY_PART, ANY_PART)
        self._is_updated = False
        self._is_new = False  # then nothing has read it

    def __getitem__(self, key: str) -> list[V]:
        """Return the value that each unit has for the key, leaving out the units that have none."""
        return [contribution[key] for contribution in self._contributions(key) if key in contribution]

    def all(self) -> list[V]:
        """Return every value of the index. The caller depends on all of it."""
        return [value for contribution in self._contributions(_EVERY_ENTRY) for value in contribution.values()]

    def keys(self) -> set[str]:
        """Return every key of the index. The caller depends on all of it."""
        return set().union(*self._contributions(_EVERY_ENTRY))

    def update(self, *, only_units: bool = False) -> None:
        """Run the contributions that are stale or new."""
        snapshot = self._snapshot
        if snapshot.fresh_result(self._unit_kind, "") is None:
            self._update_units()
        if only_units:
            return
        snapshot.find_stale(self._kind)
        stale = sorted(snapshot.stale[self._kind.number])
        is_read = bool(stale) and not self._is_new and snapshot.is_read(self._kind, ANY_PART)
        for unit in stale:
            old, new = self._contribute(unit)
            if is_read and (old is None or old.data != new.data):
                self._mark_readers(old, new)
        self._is_updated, self._is_new = True, False

    def _contributions(self, key: str) -> list[Mapping[str, V]]:
        if not self._is_updated:
            self.update()
        entry = dependency(self._kind.number, key)
        self._files.reads.add(entry)
        self._files.reads.add(self._any_entry)
        results = self._snapshot.layer.contributors(entry)
        return list(map(self._index.value_of, sorted(results, key=_unit_of))) if results else []

    def _update_units(self) -> None:
        snapshot = self._snapshot
        with self._files.recording() as reads:
            reads.update(self._component._reads)
            units = set(self._index.units(self._component))
        old = snapshot.put(self._unit_kind, Result(self._unit_kind.number, "", codec.encode(sorted(units)), reads))
        self._is_new = old is None
        old_units = set(json.loads(old.data)) if old else set()
        snapshot.stale[self._kind.number] |= units - old_units
        for unit in old_units - units:
            self._mark_readers(snapshot.layer.get(self._kind.number, unit), None)
            snapshot.layer.remove(self._kind.number, unit)
            snapshot.stale[self._kind.number].discard(unit)

    def _contribute(self, unit: str) -> tuple[Result | None, Result]:
        """Return the unit's old contribution and its new one, after storing that."""
        with self._files.recording() as reads:
            reads.update(self._component._reads)
            contribution = self._index.entries(self._component, unit)
        number = self._kind.number
        entries = {dependency(number, key) for key in (*contribution, _EVERY_ENTRY)} if contribution else ()
        new = Result(number, unit, codec.encode(contribution), reads, entries)
        return self._snapshot.put(self._kind, new), new

    def _mark_readers(self, old: Result | None, new: Result | None) -> None:
        before = self._index.value_of(old) if old else {}
        after = self._index.value_of(new) if new else {}
        if before or after:
            keys = {*changed_keys(before, after), _EVERY_ENTRY}
            self._snapshot.mark_stale(dependency(self._kind.number, key) for key in keys)


def index(units: Callable[[Any], Iterable[str]]) -> Callable[[Callable[[Any, str], Mapping[str, V]]], Index[V]]:
    """Declare an index. The method returns the entries of one of the units, such as one package."""
    return lambda contribute: Index(contribute, units)


def gathered(units: Callable[[Any], Iterable[str]]) -> Callable[[Callable[[Any, str], V | None]], Index[V]]:
    """Declare a list with a value for each unit, which `all` returns. Empty values are left out, and cost no reader."""
    return lambda contribute: Gathered(contribute, units)
