"""New files that have to share a target, and the targets above and below them."""

from collections.abc import Sequence
from typing import NamedTuple

from deplint.targets.graph import Node
from deplint.targets.model import Role
from deplint.targets.reach import components
from deplint.targets.sync.neighbours import is_init
from deplint.targets.sync.unowned import UnownedFile


class SourceGroup(NamedTuple):
    """Files that go into one target."""

    members: list[UnownedFile]
    below: set[Node]  # the targets that they import, also through other newcomers
    above: set[Node]  # those that import them so

    @property
    def first(self) -> UnownedFile:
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


def group_sources(unowned_files: Sequence[UnownedFile]) -> list[SourceGroup]:
    """Files of one package that import each other are one party."""
    by_node, by_path = {each.node: each for each in unowned_files}, {each.path: each for each in unowned_files}

    def imported(node: Node) -> list[Node]:
        return [
            by_path[path].node
            for resolved in by_node[node].imports_of
            if (path := resolved.resolution.path or "") in by_path
        ]

    ordered = list(components(by_node, imported))
    below: dict[Node, set[Node]] = {}
    above: dict[Node, set[Node]] = {}
    for component in ordered:
        providers = (
            each
            for node in component
            for resolved in by_node[node].imports_of
            for each in resolved.resolution.providers
        )
        own = {each.node for each in providers if not each.is_weak}
        below |= dict.fromkeys(
            component, own.union(*(below.get(each, ()) for node in component for each in imported(node)))
        )
    for component in reversed(ordered):
        users = {user for node in component for user in by_node[node].users}
        above |= dict.fromkeys(component, (users - by_node.keys()).union(*(above.get(each, ()) for each in users)))
    homes = (
        (component, home) for component in ordered for home in dict.fromkeys(by_node[node].home for node in component)
    )
    return [
        SourceGroup(
            [by_node[node] for node in component if by_node[node].home == home],
            below[component[0]],
            above[component[0]],
        )
        for component, home in homes
    ]


def united(groups: Sequence[SourceGroup]) -> SourceGroup:
    members = [member for each in groups for member in each.members]
    return SourceGroup(
        members, set().union(*(each.below for each in groups)), set().union(*(each.above for each in groups))
    )
