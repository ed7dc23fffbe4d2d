"""Which vertices of a dependency graph a change affects, surely or possibly, and by which chain."""

from collections import deque
from collections.abc import Callable, Iterable, Set
from typing import NamedTuple

SURE = ""  # in place of the reason for which something only may be so
# Returns what depends on a vertex, each with SURE or the reason for which it only may.
UsersOf = Callable[[str], Iterable[tuple[str, str]]]


class Caveat(NamedTuple):
    """A reason for which something is listed that may not be affected."""

    reason: str
    paths: list[str]  # the changed files that gave rise to it
    added: int  # how many more are listed for it


class _Step(NamedTuple):
    vertex: str
    previous: str | None
    path: str  # the changed file at the start of the chain


class Impact:
    def __init__(self, users_of: UsersOf) -> None:
        self._users_of = users_of
        self._pending: dict[str, deque[_Step]] = {SURE: deque()}  # by reason
        self._reached: dict[str, _Step] = {}

    @property
    def reached(self) -> Set[str]:
        return self._reached.keys()

    def mark(self, vertex: str, path: str, reason: str = SURE) -> None:
        """Record that the changed file at `path` affects the vertex."""
        self._pending.setdefault(reason, deque()).append(_Step(vertex, None, path))

    def spread(self, is_listed: Callable[[str], bool]) -> list[Caveat]:
        """Reach all that depends on the marked vertices, and return each caveat that adds to what is listed.

        What is sure is reached first, so that a caveat counts only what would not be listed without it.
        """
        added: dict[str, list[str]] = {}  # by reason, the changed file behind each listed vertex
        while self._pending:
            reason = next(iter(self._pending))
            steps = self._pending.pop(reason)
            while steps:
                step = steps.popleft()
                if step.vertex in self._reached:
                    continue
                self._reached[step.vertex] = step
                if reason and is_listed(step.vertex):
                    added.setdefault(reason, []).append(step.path)
                for user, doubt in self._users_of(step.vertex):
                    queue = self._pending.setdefault(doubt, deque()) if doubt else steps
                    queue.append(_Step(user, step.vertex, step.path))
        return [Caveat(reason, sorted(set(paths)), len(paths)) for reason, paths in added.items()]

    def chain(self, vertex: str) -> list[str]:
        """Return a changed file, and then each vertex on the way from it to this one."""
        step = self._reached[vertex]
        backwards = [vertex]
        while step.previous is not None:
            step = self._reached[step.previous]
            backwards.append(step.vertex)
        if step.vertex != step.path:
            backwards.append(step.path)
        return backwards[::-1]
