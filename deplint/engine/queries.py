"""Declaring queries: methods of a component that the engine runs, records and keeps.

A query is a pure function of its arguments and of what it reads: files through `Files`, settings through
`Snapshot.value`, and other queries. Its result is plain data of the type that it is annotated to return.
"""

import json
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import GenericAlias
from typing import Any, Concatenate, Final, Generic, ParamSpec, Protocol, Self, TypeVar

from deplint.engine import codec
from deplint.engine.definitions import Definition
from deplint.engine.files import Files
from deplint.engine.inputs import dependency
from deplint.engine.kinds import Kind
from deplint.engine.results import Result
from deplint.engine.snapshot import ANY_PART, Snapshot, part_dependency

P = ParamSpec("P")
R = TypeVar("R")
V = TypeVar("V")
C = TypeVar("C", bound="Component")
ChangedParts = Callable[[Any, Any], Iterable[str]]


class Component:
    """A group of queries on one snapshot. Its scope, such as the name of a build system, is the same for all of them.

    Each of its queries depends on whatever its constructor reads.
    """

    _reads: tuple[int, ...]

    def __init__(self, snapshot: Snapshot, *scope: str) -> None:
        self.snapshot = snapshot
        self.files = snapshot.files
        self.scope: Final = scope
        self.encoded_scope = json.dumps(scope)

    @classmethod
    def of(cls, snapshot: Snapshot, *scope: str) -> Self:
        """Return the snapshot's one component of this class and scope."""
        if (cls, scope) not in snapshot.objects:
            with snapshot.files.recording() as reads:
                created = cls(snapshot, *scope)
            created._reads = tuple(reads)
            snapshot.objects[cls, scope] = created
        component: Self = snapshot.objects[cls, scope]
        snapshot.files.reads.update(component._reads)
        return component


class _Recording(Protocol):
    @property
    def files(self) -> Files: ...


H = TypeVar("H", bound=_Recording)


class memo(Generic[H, P, R]):
    """A method whose values are kept in memory for one snapshot. Its callers depend on what it read, not on it.

    It suits what is cheap to compute and asked for often, and may return any object.
    """

    _most_values = sys.maxsize

    def __init__(self, function: Callable[Concatenate[H, P], R]) -> None:
        self._function: Callable[..., R] = function

    def __get__(self, owner: H, _class: object = None) -> Callable[P, R]:
        function, files, most_values = self._function, owner.files, self._most_values
        known: dict[object, tuple[R, tuple[int, ...]]] = {}

        def call(*arguments: object) -> R:
            if found := known.get(arguments):
                files.reads.update(found[1])
                return found[0]
            outer = files.reads
            reads: set[int] = set()
            files.reads = reads
            try:
                value = function(owner, *arguments)
            finally:
                files.reads = outer
                outer |= reads
            if len(known) == most_values:
                known.clear()
            known[arguments] = value, tuple(reads)
            return value

        vars(owner)[function.__name__] = call
        return call  # type: ignore[return-value]


class bounded_memo(memo[H, P, R]):
    """A `memo` that keeps only recent values, for a method that is called with very many arguments."""

    _most_values = 10_000


def changed_keys(old: Mapping[str, object], new: Mapping[str, object]) -> set[str]:
    """Return the keys whose values differ, which are the changed parts of a result that is a table."""
    return {key for key in old.keys() | new.keys() if old.get(key) != new.get(key)}


@dataclass(slots=True)
class _Loaded(Generic[R]):
    value: R
    key: str
    whole: int  # the dependency on all of it
    any_part: int = 0


class BoundQuery(ABC, Generic[P, R]):
    """A query in one scope of one snapshot."""

    def __init__(
        self, definition: Definition, snapshot: Snapshot, scope: str, changed_parts: ChangedParts | None
    ) -> None:
        self._definition = definition
        self._snapshot = snapshot
        self._files = snapshot.files
        self._changed_parts = changed_parts
        self._kind = snapshot.engine.kinds.named(definition.name, scope, is_kept_unread=False)
        self._known: dict[object, _Loaded[R]] = {}  # by arguments

    def __call__(self, *arguments: P.args, **_: P.kwargs) -> R:
        loaded = self._known.get(arguments) or self._load(arguments)
        self._files.reads.add(loaded.whole)
        return loaded.value

    def part(self, part: str, /, *arguments: P.args, **_: P.kwargs) -> R:
        """Return the whole value, of which the caller uses and depends on only the named part."""
        loaded = self._known.get(arguments) or self._load(arguments)
        loaded.any_part = loaded.any_part or part_dependency(self._kind, loaded.key, ANY_PART)
        self._files.reads.add(loaded.any_part)
        self._files.reads.add(part_dependency(self._kind, loaded.key, part))
        return loaded.value

    def peek(self, *arguments: P.args, **_: P.kwargs) -> R:
        """Return the value without depending on it, for a caller that goes on to name the parts that it used."""
        return (self._known.get(arguments) or self._load(arguments)).value

    @abstractmethod
    def _key_of(self, arguments: tuple[Any, ...]) -> str: ...

    @abstractmethod
    def _value(self, key: str, arguments: tuple[Any, ...]) -> R:
        """Return the stored value, after running the query if there is none that is fresh."""

    def _load(self, arguments: tuple[Any, ...]) -> _Loaded[R]:
        key = self._key_of(arguments)
        loaded = self._known[arguments] = _Loaded(self._value(key, arguments), key, dependency(self._kind.number, key))
        return loaded

    def _store(self, result: Result) -> Result:
        """Return the result, after storing it and marking those that read what differs from the last one."""
        old = self._snapshot.put(self._kind, result)
        if old and old.data != result.data:
            changed = [dependency(result.kind, result.key)]
            if self._changed_parts:
                parts = self._changed_parts(self._definition.value_of(old), self._definition.value_of(result))
                changed += (part_dependency(self._kind, result.key, part) for part in parts)
            self._snapshot.mark_stale(changed)
        return result


class Table(Mapping[str, V]):
    """A view of a query whose parts are the keys of its result. Looking one up depends on that key alone."""

    def __init__(self, table: BoundQuery[..., dict[str, V]], *arguments: object) -> None:
        self._table = table
        self._arguments = arguments

    def __getitem__(self, key: str) -> V:
        return self._table.part(key, *self._arguments)[key]

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and key in self._table.part(key, *self._arguments)

    def __iter__(self) -> Iterator[str]:
        return iter(self._table(*self._arguments))

    def __len__(self) -> int:
        return len(self._table(*self._arguments))


class Query(Definition, Generic[C, P, R]):
    _component_class: type[C]

    def __init__(
        self, function: Callable[Concatenate[C, P], R], changed_parts: ChangedParts | None, *, is_stored: bool
    ) -> None:
        super().__init__(function)
        self.changed_parts = changed_parts
        self.is_stored = is_stored
        self.is_bulky = changed_parts is not None

    def __set_name__(self, component_class: type[C], _name: str) -> None:
        self._component_class = component_class

    def __get__(self, component: C, _class: object = None) -> BoundQuery[P, R]:
        bound: BoundQuery[P, R] = _BoundMethod(self, component)
        vars(component)[self.function.__name__] = bound
        return bound

    def refresh(self, snapshot: Snapshot, kind: Kind) -> None:
        snapshot.discard_unread(kind)
        for key in sorted(snapshot.stale[kind.number]):
            if not (self.is_stored and self._ran_again(snapshot, kind, key)):
                snapshot.discard(kind, key)

    def _ran_again(self, snapshot: Snapshot, kind: Kind, key: str) -> bool:
        """Return whether the query could be run. Its key may name something that is gone, such as a package."""
        try:
            component = self._component_class.of(snapshot, *json.loads(kind.scope))
            getattr(component, self.function.__name__)(*self._arguments_in(key))
        except Exception:  # a query that still needs it meets the same error, and reports it
            return False
        return True

    def key_of(self, arguments: tuple[Any, ...]) -> str:
        return "".join(arguments) if self._has_plain_key else codec.encode(arguments).decode()

    def _arguments_in(self, key: str) -> tuple[Any, ...]:
        types = tuple(hint for name, hint in self.annotations.items() if name != "return")
        if self._has_plain_key:
            return (key,) if types else ()
        arguments: tuple[Any, ...] = codec.decoder(GenericAlias(tuple, types))(key.encode())
        return arguments

    @cached_property
    def _has_plain_key(self) -> bool:
        return [hint for name, hint in self.function.__annotations__.items() if name != "return"] in ([], [str])


class _BoundMethod(BoundQuery[P, R]):
    def __init__(self, query: Query[Any, P, R], component: Component) -> None:
        super().__init__(query, component.snapshot, component.encoded_scope, query.changed_parts)
        self._query = query
        self._component = component

    def _key_of(self, arguments: tuple[Any, ...]) -> str:
        return self._query.key_of(arguments)

    def _value(self, key: str, arguments: tuple[Any, ...]) -> R:
        result = self._snapshot.fresh_result(self._kind, key)
        if result is None or not self._query.is_stored:
            with self._files.recording() as reads:
                reads.update(self._component._reads)
                value: R = self._query.function(self._component, *arguments)
            if not self._query.is_stored:
                if result is None:
                    self._replace_unstored(key, reads)
                return value
            result = self._store(Result(self._kind.number, key, codec.encode(value), reads))
        # Even a new value goes through its stored form, so that it cannot differ from one that was cached.
        stored: R = self._query.value_of(result)
        return stored

    def _replace_unstored(self, key: str, reads: set[int]) -> None:
        if self._snapshot.put(self._kind, Result(self._kind.number, key, b"", reads)):
            self._snapshot.mark_stale([dependency(self._kind.number, key)])


def query(function: Callable[Concatenate[C, P], R]) -> Query[C, P, R]:
    """Declare a query whose result is stored. A change stops at it if the result comes out the same."""
    return Query(function, None, is_stored=True)


def query_with_parts(changed_parts: ChangedParts) -> Callable[[Callable[Concatenate[C, P], R]], Query[C, P, R]]:
    """Declare a query that can be read in part.

    `changed_parts(old, new)` names the parts in which two results differ.
    """
    return lambda function: Query(function, changed_parts, is_stored=True)


def unstored_query(function: Callable[Concatenate[C, P], R]) -> Query[C, P, R]:
    """Declare a query of which only the dependencies are stored, so that it may return any object.

    It is a `memo` for what reads much: its callers have one dependency on it, and not a copy of all of its own.
    """
    return Query(function, None, is_stored=False)
