"""Which nodes of a dependency graph a change affects, surely or possibly."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T", bound=Hashable)


class Caveat(NamedTuple):
    """A reason for which nodes are listed that may not be affected."""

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
        for dependency in used:
            users.setdefault(dependency, []).append(user)

    def is_used(self, node: T) -> bool:
        return node in self._users

    def changes(self, nodes: Iterable[T]) -> None:
        self._changed += nodes

    def may_change(self, nodes: Iterable[T], reason: str, path: str) -> None:
        self._possibly_changed.setdefault(reason, {}).setdefault(path, []).extend(nodes)

    def spread(self, is_listed: Callable[[T], bool], unsure_reason: str = "") -> tuple[set[T], list[Caveat]]:
        """Return all the affected nodes, and each caveat that adds to those for which `is_listed` holds."""
        reached: set[T] = set()

        def reach(starts: Iterable[T], *tables: Mapping[T, list[T]]) -> int:
            pending, added = list(starts), 0
            while pending:
                if (node := pending.pop()) not in reached:
                    reached.add(node)
                    added += is_listed(node)
                    pending += (user for table in tables for user in table.get(node, ()))
            return added

        reach(self._changed, self._users)
        caveats = [
            Caveat(reason, sorted(by_path), sum(reach(nodes, self._users) for nodes in by_path.values()))
            for reason, by_path in self._possibly_changed.items()
        ]
        possible = [user for node in reached for user in self._possible_users.get(node, ())]
        caveats.append(Caveat(unsure_reason, [], reach(possible, self._users, self._possible_users)))
        return reached, [caveat for caveat in caveats if caveat.added]
