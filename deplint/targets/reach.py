"""Questions about paths through the graph."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import starmap, zip_longest
from typing import NamedTuple

from deplint.targets.graph import Node
from deplint.targets.model import Entry, Role

Successors = Callable[[Node], Iterable[Node]]
_BLOCK_BITS = 2048


def components(starts: Iterable[Node], successors: Successors, done: Container[Node] = ()) -> Iterator[list[Node]]:
    """The strongly connected components, each after all that it reaches. Tarjan's algorithm, without recursion."""
    order: dict[Node, int] = {}
    lowest: dict[Node, int] = {}
    unfinished: list[Node] = []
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
                    while members[-1] is not node:
                        members.append(unfinished.pop())
                    for member in members:
                        del lowest[member]
                    yield members


def shortest_path(start: Node, is_goal: Callable[[Node], bool], successors: Successors) -> list[Node] | None:
    """From `start` to a goal, by at least one step."""
    came_from: dict[Node, Node] = {}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for following in successors(node):
            if is_goal(following):
                path = [following, node]
                while path[-1] is not start:
                    path.append(came_from[path[-1]])
                return path[::-1]
            if following not in came_from and following is not start:
                came_from[following] = node
                queue.append(following)
    return None


class Cycle(NamedTuple):
    entries: list[tuple[Node, Entry, Node]]  # every dep within the component, in the order of the files
    path: list[Node]  # the shortest way round from the first of them


def cycles(nodes: Sequence[Node]) -> Iterator[Cycle]:
    """One for each group of targets that reach one another in every configuration."""

    def certain_deps(node: Node) -> list[tuple[Entry, Node]]:
        deps = () if node.target.is_conditional else node.deps
        return [(entry, dep) for entry, dep in deps if not (entry.is_conditional or entry.is_possible)]

    def successors(node: Node) -> list[Node]:
        is_plain_alias = node.target.role is Role.ALIAS and len(node.links) == 1
        return node.links if is_plain_alias else [dep for _, dep in certain_deps(node)]

    for members in map(set, components(nodes, successors)):
        entries = [(node, entry, dep) for node in members for entry, dep in certain_deps(node) if dep in members]
        if entries:
            entries.sort(key=lambda each: (each[1].at, each[0].key, each[2].key))
            node, _, dep = entries[0]
            back = [node] if dep is node else shortest_path(dep, {node}.__contains__, successors)
            yield Cycle(entries, [node, *(back or ())])


def runtime_successors(node: Node) -> list[Node]:
    return node.successors


def with_forwarded_deps(nodes: Iterable[Node]) -> set[Node]:
    """The nodes, and all that the aliases, filegroups and libraries without sources among them stand for."""
    found: set[Node] = set()
    pending = list(nodes)
    while pending:
        node = pending.pop()
        if node not in found:
            found.add(node)
            if node.stands_for_deps or node.target.role is Role.FILES:
                pending += node.successors
    return found


def reached_from(starts: Iterable[Node]) -> set[Node]:
    """The nodes, and all that they bring along at run time."""
    found = set(starts)
    pending = list(found)
    while pending:
        new = [each for each in pending.pop().successors if each not in found]
        found.update(new)
        pending += new
    return found


class Reach:
    """What each node reaches, as bits in blocks. A node shares with its deps each block that it adds nothing to."""

    def __init__(self) -> None:
        self._places: dict[Node, tuple[int, int]] = {}  # its block and its bit, which its whole component has
        self._closures: dict[Node, tuple[int, ...]] = {}  # from its own block back to the first that it reaches

    def reaches(self, node: Node, others: Iterable[Node]) -> bool:
        """A node reaches itself."""
        blocks = self._closure(node)
        own, places = self._places[node][0], filter(None, map(self._places.get, others))
        return any(0 <= own - block < len(blocks) and blocks[own - block] >> bit & 1 for block, bit in places)

    def _closure(self, node: Node) -> tuple[int, ...]:
        if node not in self._closures:
            for members in components([node], runtime_successors, self._closures):
                block, bit = place = divmod(len(self._places), _BLOCK_BITS)
                blocks: tuple[int, ...] = (1 << bit,)
                below = {self._places[e]: e for member in members for e in member.successors if e in self._places}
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
    """No new integer where one of the two will do."""
    if one is other or not other:
        return one
    both = one | other
    return other if both == other else one if both == one else both
