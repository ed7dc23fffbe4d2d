"""Whether a new dep closes a cycle, counting the deps that the same run adds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from deplint.targets.graph import Node
from deplint.targets.reach import Reach, Successors, components, shortest_path

# Naming a cycle's members takes a search for each finding, which on a huge graph is not worth its time.
_MOST_SEARCHED = 1000


class GrowingGraph:
    """No node ranks below one of its deps, so a path between two nodes stays between their ranks."""

    def __init__(self, reach: Reach) -> None:
        self._reach = reach
        self._ranks: dict[Node, int] = {}
        self._deps: dict[Node, list[Node]] = {}
        self._users: dict[Node, list[Node]] = {}

    def add(self, users: Sequence[Node], dep: Node) -> None:
        for user in users:
            if dep.is_target and not self._reach.reaches(user, [dep]):
                self._rank([dep, user])
                if self._ranks[user] < self._ranks[dep]:
                    self._reorder(user, dep)
                self._deps[user].append(dep)
                self._users[dep].append(user)

    def cycle(self, users: Sequence[Node], dep: Node) -> list[str] | None:
        """The labels of the cycle that there would be if the users depended on `dep`."""
        if dep in users:
            return [dep.label, dep.label]
        self._rank([dep])
        if not self._reach.reaches(dep, users) and not any(self._leads(dep, user) for user in users):
            return None
        budget = count(_MOST_SEARCHED, -1)
        path = shortest_path(dep, set(users).__contains__, lambda each: self._deps[each] if next(budget) > 0 else [])
        return (
            [each.label for each in (path[-1], *path)] if path else [users[0].label, dep.label, "...", users[0].label]
        )

    def _rank(self, starts: Sequence[Node]) -> None:
        """Nodes are ranked when they are first met, each above all that it reaches."""
        for members in components(starts, _listed, self._ranks):
            self._ranks.update(dict.fromkeys(members, len(self._ranks)))
            for member in members:
                self._deps[member], self._users[member] = _listed(member), []
            for member in members:
                for dep in self._deps[member]:
                    self._users[dep].append(member)

    def _leads(self, dep: Node, user: Node) -> bool:
        if user not in self._ranks or self._ranks[dep] < self._ranks[user]:
            return False
        below, above = {dep}, {user}
        for lower, higher in zip(*self._searches(user, dep, above, below), strict=False):
            if lower in above or higher in below:
                return True
        return not below.isdisjoint(above)

    def _reorder(self, user: Node, dep: Node) -> None:
        """Lower what is under the dep, or raise what is over the user: whichever is less."""
        below, above = {dep}, {user}
        down, up = self._searches(user, dep, above, below)
        while next(down, None):
            if not next(up, None):
                self._ranks.update(dict.fromkeys(above, self._ranks[dep]))
                return
        self._ranks.update(dict.fromkeys(below, self._ranks[user]))

    def _searches(self, user: Node, dep: Node, above: set[Node], below: set[Node]) -> list[Iterator[Node]]:
        ranks = self._ranks
        return [
            _walk(below, self._deps.__getitem__, lambda each: ranks[each] >= ranks[user]),
            _walk(above, self._users.__getitem__, lambda each: ranks[each] <= ranks[dep]),
        ]


def _listed(node: Node) -> list[Node]:
    """Deps for types bring nothing at run time, but can close a cycle."""
    return [*node.successors, *(dep for entry, dep in node.deps if entry.is_for_types and node.is_python)]


def _walk(found: set[Node], successors: Successors, is_wanted: Callable[[Node], bool]) -> Iterator[Node]:
    """Add to `found`. It yields at each edge, so that two walks can go in step."""
    pending = list(found)
    for node in pending:
        for following in successors(node):
            if following not in found and is_wanted(following):
                found.add(following)
                pending.append(following)
            yield following
