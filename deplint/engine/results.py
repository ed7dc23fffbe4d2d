"""The results of queries, in layers: a snapshot's own lie over those that it shares with others."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse
from typing import Any, Protocol

from deplint.engine import codec

NOT_DECODED: Any = object()
_FEW_RESULTS = 1000


class Result:
    __slots__ = ("_data", "dependencies", "entries", "key", "kind", "value")

    def __init__(
        self, kind: int, key: str, data: bytes, dependencies: Iterable[int] = (), entries: Iterable[int] = ()
    ) -> None:
        self.kind = kind
        self.key = key
        self._data: bytes | None = data
        self.dependencies = tuple(dependencies)  # what it read
        self.entries = tuple(entries)  # of an index, those that it contributes to
        self.value = NOT_DECODED

    @property
    def data(self) -> bytes:
        return codec.encode(self.value) if self._data is None else self._data

    def drop_data(self) -> None:
        """Save memory by keeping only the value, which must encode to the same data."""
        self._data = None


class ResultSource(Protocol):
    def get(self, kind: int, key: str) -> Result | None: ...

    def keys_of(self, kind: int) -> set[str]: ...

    def dependents(self, dependencies: Collection[int]) -> Iterator[Result]:
        """Yield the results that have any of the dependencies. One that has several may come several times."""

    def contributors(self, entry: int) -> list[Result]: ...


class NoResults:
    """What lies below the first layer when there is no cache."""

    def get(self, kind: int, key: str) -> None:
        return None

    def keys_of(self, kind: int) -> set[str]:
        return set()

    def dependents(self, dependencies: Collection[int]) -> Iterator[Result]:
        return iter(())

    def contributors(self, entry: int) -> list[Result]:
        return []


class Layer:
    """Results in memory, which hide those of the same keys below."""

    def __init__(self, below: ResultSource) -> None:
        self.below = below
        self.results: dict[int, dict[str, Result | None]] = defaultdict(dict)  # by kind; None for a removed one
        self._by_entry: dict[int, list[Result]] = {}
        # The reverse index. It is filled when something changes, which in a first run is never.
        self._by_dependency: dict[int, list[Result]] = defaultdict(list)
        self._unindexed: list[Result] = []
        # These stay in the lists until there are many, since some lists are too long to search.
        self._replaced: set[Result] = set()
        self._result_count = 0

    def get(self, kind: int, key: str) -> Result | None:
        own = self.results[kind]
        return own[key] if key in own else self.below.get(kind, key)

    def keys_of(self, kind: int) -> set[str]:
        own = self.results[kind]
        return self.below.keys_of(kind).difference(own).union(key for key in own if own[key])

    def dependents(self, dependencies: Collection[int]) -> Iterator[Result]:
        self._fill_reverse_index()
        for dependency in dependencies:
            yield from filterfalse(self._replaced.__contains__, self._by_dependency.get(dependency, ()))
        yield from filter(self._shows, self.below.dependents(dependencies))

    def contributors(self, entry: int) -> list[Result]:
        found = self.below.contributors(entry)
        if found:
            found = list(filter(self._shows, found))
        if own := self._by_entry.get(entry):
            found += filterfalse(self._replaced.__contains__, own)
        return found

    def put(self, result: Result) -> None:
        self.remove(result.kind, result.key)
        self.results[result.kind][result.key] = result
        self._result_count += 1
        self._unindexed.append(result)
        alone = [result]  # most entries have one contributor, and share this list
        for entry in result.entries:
            contributors = self._by_entry.setdefault(entry, alone)
            if len(contributors) > 1:
                contributors.append(result)
            elif contributors is not alone:
                self._by_entry[entry] = [*contributors, result]

    def remove(self, kind: int, key: str) -> None:
        own = self.results[kind]
        old, own[key] = own.get(key), None
        if old:
            self._replaced.add(old)
            self._result_count -= 1
            if len(self._replaced) > self._result_count // 4 + _FEW_RESULTS:
                self._drop_replaced()

    def _shows(self, below: Result) -> bool:
        return below.key not in self.results[below.kind]

    def _fill_reverse_index(self) -> None:
        by_dependency = self._by_dependency
        for result in self._unindexed:
            for dependency in result.dependencies:
                by_dependency[dependency].append(result)
        self._unindexed = []

    def _drop_replaced(self) -> None:
        self._fill_reverse_index()
        entries = {entry for result in self._replaced for entry in result.entries}
        dependencies = {dependency for result in self._replaced for dependency in result.dependencies}
        for table, numbers in ((self._by_entry, entries), (self._by_dependency, dependencies)):
            for number in numbers:
                if kept := list(filterfalse(self._replaced.__contains__, table.pop(number))):
                    table[number] = kept
        self._replaced = set()
