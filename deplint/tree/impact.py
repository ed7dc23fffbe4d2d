"""How far a change spreads through things that depend on one another, and how much of that is only a maybe."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T", bound=Hashable)


class Caveat(NamedTuple):
    reason: str
    paths: list[str]  # the files that gave rise to it, if any
    added: int  # how many more are listed for it


class Impact(Generic[T]):
    def __init__(self) -> None:
        self._users: dict[T, list[T]] = {}
        self._possible_users: dict[T, list[T]] = {}
        self._changed: list[T] = []
        self._possibly_changed: dict[str, dict[str, list[T]]] = {}  # by reason and path

    def depends(self, user: T, used: Iterable[T], *, is_sure: bool = True) -> None:
        users = self._users if is_sure else self._possible_users
        for each in used:
            users.setdefault(each, []).append(user)

    def is_used(self, thing: T) -> bool:
        return thing in self._users

    def changes(self, things: Iterable[T]) -> None:
        self._changed += things

    def may_change(self, things: Iterable[T], reason: str, path: str) -> None:
        self._possibly_changed.setdefault(reason, {}).setdefault(path, []).extend(things)

    def spread(self, is_listed: Callable[[T], bool], unsure_reason: str = "") -> tuple[set[T], list[Caveat]]:
        """All that is reached, and each doubt that adds to what is listed."""
        reached: set[T] = set()

        def reach(starts: Iterable[T], *tables: Mapping[T, list[T]]) -> int:
            pending, added = list(starts), 0
            while pending:
                if (thing := pending.pop()) not in reached:
                    reached.add(thing)
                    added += is_listed(thing)
                    pending += (user for table in tables for user in table.get(thing, ()))
            return added

        reach(self._changed, self._users)
        doubts = [
            Caveat(reason, sorted(by_path), sum(reach(things, self._users) for things in by_path.values()))
            for reason, by_path in self._possibly_changed.items()
        ]
        possible = [user for thing in reached for user in self._possible_users.get(thing, ())]
        doubts.append(Caveat(unsure_reason, [], reach(possible, self._users, self._possible_users)))
        return reached, [doubt for doubt in doubts if doubt.added]
