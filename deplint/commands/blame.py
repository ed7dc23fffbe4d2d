"""Finds the edits of a plan that bring new errors, by making the plan again without them.

Later edits build on earlier ones, so none can simply be taken out of the result.
"""

from collections.abc import Callable, Generator, Hashable, Iterator, Mapping, Sequence, Set
from typing import Generic, NamedTuple, TypeVar

from deplint.findings import Finding

T = TypeVar("T")

_MOST_ATTEMPTS = 40  # after these, no edit is made at all

# For the key of an edit, the error for which it is dropped, or None if it is to be made.
Dropped = Callable[[Hashable], Finding | None]
# Yields the edits to leave out, is told whether the error went, and returns the edits at fault.
_Search = Generator[Sequence[Hashable], bool, Sequence[Hashable]]


class PlannedEdit(NamedTuple):
    key: Hashable  # the same in every attempt; for a source that gets a target, its path
    sources: Set[str]  # the files that it gives a target, or takes out of one
    subjects: Set[str]  # the keys of the targets that it is about
    files: Set[str]  # those that it writes


class Attempt(NamedTuple, Generic[T]):
    result: T
    edits: Sequence[PlannedEdit]
    errors: Sequence[Finding]  # those that the edits bring


def without_new_errors(attempt: Callable[[Dropped], Attempt[T]]) -> T:
    """Return the result of an attempt that brings no error, and leaves out as few edits as were found necessary."""
    return _Blame(attempt).result()


class _Blame(Generic[T]):
    def __init__(self, attempt: Callable[[Dropped], Attempt[T]]) -> None:
        self._attempt = attempt
        self._attempts: dict[frozenset[tuple[Hashable, Finding]], Attempt[T]] = {}

    def result(self) -> T:
        dropped: dict[Hashable, Finding] = {}
        while (current := self._without(dropped)).errors:
            culprits = self._culprits(current, dropped)
            if culprits.keys() <= dropped.keys():
                break
            dropped = culprits | dropped
        if current.errors:
            return self._attempt(lambda key: dropped.get(key, current.errors[0])).result
        return current.result

    def _without(self, dropped: Mapping[Hashable, Finding]) -> Attempt[T]:
        key = frozenset(dropped.items())
        if key not in self._attempts:
            self._attempts[key] = self._attempt(dropped.get)
        return self._attempts[key]

    def _culprits(self, current: Attempt[T], dropped: Mapping[Hashable, Finding]) -> dict[Hashable, Finding]:
        """Return the edits at fault, each with its first error. One attempt serves the searches for all the errors."""
        searches = {error: _search(error, current.edits) for error in current.errors}
        tried = {error: next(search) for error, search in searches.items()}
        while searches:
            if len(self._attempts) >= _MOST_ATTEMPTS:
                return {}
            left = {error.identity for error in self._without(_by_edit(tried) | dict(dropped)).errors}
            for error, search in list(searches.items()):
                try:
                    tried[error] = search.send(error.identity not in left)
                except StopIteration as end:
                    tried[error] = end.value
                    del searches[error]
        return _by_edit(tried)


def _by_edit(keys_by_error: Mapping[Finding, Sequence[Hashable]]) -> dict[Hashable, Finding]:
    return {key: error for error, keys in reversed(list(keys_by_error.items())) for key in keys}


def _suspects(error: Finding, edits: Sequence[PlannedEdit]) -> Iterator[list[Hashable]]:
    """Yield lists of the edits that may have caused the error, the likeliest list first, and at last all edits."""
    places = _paths_of(error)
    subjects = {*places, *error.about, *error.providers}
    likely = (
        [edit.key for edit in edits if error.path in edit.sources],
        [edit.key for edit in edits if not subjects.isdisjoint(edit.sources)],
        [edit.key for edit in edits if not subjects.isdisjoint(edit.subjects)],
        [edit.key for edit in edits if not places.isdisjoint(edit.files)],
    )
    yield from (keys for position, keys in enumerate(likely) if keys and keys not in likely[:position])
    yield [edit.key for edit in edits]


def _paths_of(error: Finding) -> set[str]:
    return {place.path for place in (error.at, *error.related)}


def _search(error: Finding, edits: Sequence[PlannedEdit]) -> _Search:
    """Find a list without which the error is gone, and then halve it for as long as that stays so."""
    # Sources that were given a target and have the error themselves are all at fault, so halving would gain nothing.
    paths = _paths_of(error)
    faulty_sources = [edit.key for edit in edits if edit.key in paths]
    if faulty_sources and (yield faulty_sources):
        return faulty_sources
    for suspects in _suspects(error, edits):
        if (yield suspects):
            break
    while (middle := len(suspects) // 2) > 0:
        if (yield suspects[:middle]):
            suspects = suspects[:middle]
        elif (yield suspects[middle:]):
            suspects = suspects[middle:]
        else:
            break
    return suspects


def reason_for_dropping(error: Finding) -> str:
    return f"that would bring a new error at {error.path}:{error.line}: {error.message}"
