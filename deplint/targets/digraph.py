"""Algorithms on any directed graph, which is given as a function from a vertex to its successors."""

from collections import deque
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from itertools import starmap, zip_longest
from typing import Generic, TypeVar

V = TypeVar("V", bound=Hashable)
Successors = Callable[[V], Iterable[V]]
_BLOCK_BITS = 2048


def components(starts: Iterable[V], successors: Successors[V], done: Container[V] = ()) -> Iterator[list[V]]:
    """Yield the strongly connected components, each after all that it reaches.

    Tarjan's algorithm, without recursion.
    """
    order: dict[V, int] = {}
    lowest: dict[V, int] = {}
    unfinished: list[V] = []
    for start in starts:
        if start in order or start in done:
            continue
        order[start] = lowest[start] = len(order)
        unfinished.append(start)
        path = [(start, iter(successors(start)))]
        while path:
            node, remaining = path[-1]
            for following in remaining:
                if following in lowest:
                    lowest[node] = min(lowest[node], order[following])
                elif following not in order and following not in done:
                    order[following] = lowest[following] = len(order)
                    unfinished.append(following)
                    path.append((following, iter(successors(following))))
                    break
            else:
                path.pop()
                if path:
                    lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[node])
                if lowest[node] == order[node]:
                    members = [unfinished.pop()]
                    while members[-1] != node:
                        members.append(unfinished.pop())
                    for member in members:
                        del lowest[member]
                    yield members


def shortest_path(start: V, is_goal: Callable[[V], bool], successors: Successors[V]) -> list[V] | None:
    """Return the vertices from `start` to the nearest goal, which is at least one step away."""
    came_from: dict[V, V] = {}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for following in successors(node):
            if is_goal(following):
                path = [following, node]
                while path[-1] != start:
                    path.append(came_from[path[-1]])
                return path[::-1]
            if following not in came_from and following != start:
                came_from[following] = node
                queue.append(following)
    return None


def reached_from(starts: Iterable[V], successors: Successors[V]) -> set[V]:
    """Return the vertices, and all that they reach."""
    found = set(starts)
    pending = list(found)
    for vertex in pending:
        for following in successors(vertex):
            if following not in found:
                found.add(following)
                pending.append(following)
    return found


class Closure(Generic[V]):
    """What each vertex reaches, as bits in blocks. It shares with its successors each block that it adds nothing to."""

    def __init__(self, successors: Successors[V]) -> None:
        self._successors = successors
        self._places: dict[V, tuple[int, int]] = {}  # its block and its bit, which its whole component has
        self._closures: dict[V, tuple[int, ...]] = {}  # from its own block back to the first that it reaches

    def first_reached(self, start: V, goals: Iterable[V]) -> V | None:
        """Return the first of the goals that `start` reaches. A vertex reaches itself."""
        blocks = self._closure(start)
        own_block = self._places[start][0]
        for goal in goals:
            if place := self._places.get(goal):
                back = own_block - place[0]
                if 0 <= back < len(blocks) and blocks[back] >> place[1] & 1:
                    return goal
        return None

    def _closure(self, node: V) -> tuple[int, ...]:
        if node not in self._closures:
            for members in components([node], self._successors, self._closures):
                block, bit = place = divmod(len(self._places), _BLOCK_BITS)
                blocks: tuple[int, ...] = (1 << bit,)
                successors = (following for member in members for following in self._successors(member))
                below = {self._places[following]: following for following in successors if following in self._places}
                # The latest first: it often reaches the others, which then add nothing.
                for (its_block, its_bit), following in sorted(below.items(), reverse=True):
                    back = block - its_block
                    if back >= len(blocks) or not blocks[back] >> its_bit & 1:
                        reached = (0,) * back + self._closures[following]
                        blocks = tuple(starmap(_united, zip_longest(blocks, reached, fillvalue=0)))
                for member in members:
                    self._places[member], self._closures[member] = place, blocks
        return self._closures[node]


def _united(one: int, other: int) -> int:
    """Return the union of two sets of bits, which is one of them if that will do, to save memory."""
    if one is other or not other:
        return one
    both = one | other
    return other if both == other else one if both == one else both
