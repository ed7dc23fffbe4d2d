"""New files that have to share a target, and the targets above and below them."""

from collections.abc import Sequence
from typing import NamedTuple

from deplint.targets.graph import Node
from deplint.targets.model import Role
from deplint.targets.reach import components
from deplint.targets.sync.neighbours import is_init
from deplint.targets.sync.unowned import Newcomer


class Party(NamedTuple):
    """Files that go into one target."""

    members: list[Newcomer]
    below: set[Node]  # the targets that they import, also through other newcomers
    above: set[Node]  # those that import them so

    @property
    def first(self) -> Newcomer:
        return min(self.members, key=lambda each: (is_init(each.path), each.path))

    @property
    def paths(self) -> tuple[str, ...]:
        return self.first.path, *sorted(each.path for each in self.members if each is not self.first)

    @property
    def entangled(self) -> list[Node]:
        """The libraries that both import it and are imported by it."""
        both = (each for each in self.above & self.below if each.target.role is Role.LIBRARY)
        return sorted(both, key=lambda each: each.key)

    @property
    def role(self) -> Role:
        return self.first.role


def parties_of(newcomers: Sequence[Newcomer]) -> list[Party]:
    """Files of one package that import each other are one party."""
    by_node, by_path = {each.node: each for each in newcomers}, {each.path: each for each in newcomers}

    def imported(node: Node) -> list[Node]:
        return [by_path[path].node for use in by_node[node].uses if (path := use.meaning.path or "") in by_path]

    knots = list(components(by_node, imported))
    below: dict[Node, set[Node]] = {}
    above: dict[Node, set[Node]] = {}
    for knot in knots:
        providers = (each for node in knot for use in by_node[node].uses for each in use.meaning.providers)
        own = {each.node for each in providers if not each.is_weak}
        below |= dict.fromkeys(knot, own.union(*(below.get(each, ()) for node in knot for each in imported(node))))
    for knot in reversed(knots):
        users = {user for node in knot for user in by_node[node].users}
        above |= dict.fromkeys(knot, (users - by_node.keys()).union(*(above.get(each, ()) for each in users)))
    homes = ((knot, home) for knot in knots for home in dict.fromkeys(by_node[node].home for node in knot))
    return [
        Party([by_node[node] for node in knot if by_node[node].home == home], below[knot[0]], above[knot[0]])
        for knot, home in homes
    ]


def united(parties: Sequence[Party]) -> Party:
    members = [member for each in parties for member in each.members]
    return Party(
        members, set().union(*(each.below for each in parties)), set().union(*(each.above for each in parties))
    )
