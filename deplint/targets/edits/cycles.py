"""Whether a new dep closes a cycle, counting the deps that the same run adds."""

from collections.abc import Sequence
from itertools import count

from deplint.targets.graph import Graph, Node
from deplint.targets.reach import Reach, shortest_path

# Naming a cycle's members takes a search for each finding, which on a huge graph is not worth its time.
_MOST_SEARCHED = 1000


class GrowingGraph:
    def __init__(self, graph: Graph, reach: Reach) -> None:
        self._reach = reach
        self._added: dict[Node, list[Node]] = {}
        for node in graph.python_targets:
            if for_types := [dep for entry, dep in node.deps if entry.is_for_types]:
                self._added[node] = for_types  # they bring nothing at run time, but can close a cycle

    def add(self, users: Sequence[Node], dep: Node) -> None:
        for user in users:
            if dep.is_target and not self._reach.reaches(user, [dep]):
                self._added.setdefault(user, []).append(dep)

    def cycle(self, users: Sequence[Node], dep: Node) -> list[str] | None:
        """The labels of the cycle that there would be if the users depended on `dep`."""
        reach = self._reach
        reached, waiting = reach.closure(dep), dict(self._added)
        while found := [each for each in waiting if reach.holds(reached, each)]:
            for following in (following for each in found for following in waiting.pop(each)):
                reached |= reach.closure(following)
        if not reached & reach.bits(users):
            return None
        if dep in users:
            return [dep.label, dep.label]
        budget = count(_MOST_SEARCHED, -1)

        def successors(each: Node) -> list[Node]:
            return [*each.successors, *self._added.get(each, ())] if next(budget) > 0 else []

        path = shortest_path(dep, users.__contains__, successors)
        return (
            [each.label for each in (path[-1], *path)] if path else [users[0].label, dep.label, "...", users[0].label]
        )
