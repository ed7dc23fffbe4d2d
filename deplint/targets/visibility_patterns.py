"""Whether visibility patterns and package groups take in a target. Each answer is None when it is not known."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deplint.targets.dialects.base import Workspace
from deplint.targets.graph import Graph
from deplint.targets.labels import names_main_repository
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.tree.paths import is_under, join, relative


class Consumer(NamedTuple):
    """A target, or just a package."""

    workspace: Workspace
    folder: str
    name: str

    @classmethod
    def of(cls, node: Node) -> "Consumer":
        return cls(node.workspace, node.folder, node.name)


def any_of(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return True if True in found else None if None in found else False


def admits(graph: Graph, patterns: Sequence[str], owner: Node, consumer: Consumer) -> bool | None:
    """Return whether the patterns, which are written on the target `owner`, take in the consumer."""
    if graph.dialect.public in patterns:
        return True
    return any_of(_pattern_admits(graph, text, owner, consumer) for text in patterns)


def _spellings(graph: Graph, consumer: Consumer) -> list[str]:
    package = relative(consumer.folder, consumer.workspace.folder)
    return [join(prefix, package) for prefix in graph.prefixes[consumer.workspace.folder]]


def _pattern_admits(graph: Graph, text: str, owner: Node, consumer: Consumer) -> bool | None:
    pattern = graph.dialect.parse_pattern(text)
    if pattern is None:
        return None
    if pattern.package == "visibility" and pattern.name == "public":  # behind a repository's name
        return True
    if pattern.package is None:
        pattern = pattern._replace(package=relative(owner.folder, owner.workspace.folder))
    answer = any_of(graph.dialect.admits(pattern, package, consumer.name) for package in _spellings(graph, consumer))
    if answer is None:
        return _group_admits(graph, graph.resolve(text, owner), consumer, set())
    if answer and names_main_repository(text) and consumer.workspace is not owner.workspace:
        return owner.workspace.folder in consumer.workspace.repositories.values()
    return answer and _names_workspace(graph, pattern.repository, owner.workspace, consumer.workspace)


def _names_workspace(graph: Graph, name: str, written_in: Workspace, wanted: Workspace) -> bool | None:
    home = written_in.repositories.get(name) if name else written_in.folder
    if home == wanted.folder:
        return True
    if graph.dialect.has_monorepo_cells:
        # A cell that is absent, or only a shim, stands for the monorepo that the checkout is a part of.
        is_shim = bool(name) and not wanted.cell and wanted is written_in
        return home is None or is_shim or any(graph.prefixes[wanted.folder])
    return None if home is None and wanted is not written_in else False


def _group_admits(graph: Graph, group: Node, consumer: Consumer, seen: set[Node]) -> bool | None:
    specs = group.target.packages
    if group.target.role is not Role.PACKAGE_GROUP or specs is None:
        return None
    if group in seen:
        return False
    seen.add(group)
    if "public" not in specs and group.workspace is not consumer.workspace:
        return None
    spellings = _spellings(graph, consumer)

    def matches(spec: str) -> bool:
        package = spec.partition("//")[2]
        if package.endswith("..."):
            return any(is_under(spelling, package.removesuffix("...").rstrip("/")) for spelling in spellings)
        return spec == "public" or ("//" in spec and package in spellings)

    matching = [spec for spec in specs if matches(spec)]
    is_member = bool(matching) and not any(spec.startswith("-") for spec in matching)
    included = (graph.resolve(text, group) for text in group.target.includes)
    return is_member or any_of(_group_admits(graph, inner, consumer, seen) for inner in included)
