"""Whether one target may depend on another."""

from collections.abc import Iterable, Sequence

from deplint.targets.graph import Graph, Node
from deplint.targets.model import Role
from deplint.tree.paths import is_under, join, relative


def is_visible(graph: Graph, node: Node, user: Node) -> bool | None:
    """None when the visibility is not known."""
    if node.folder == user.folder:
        return True
    patterns = node.target.visibility
    return None if patterns is None else _admits(graph, patterns, node, user)


def is_within_view(graph: Graph, node: Node, user: Node) -> bool | None:
    """Whether the user's own `within_view` lets it depend on the node."""
    patterns = user.target.within_view
    if patterns is None or node.folder == user.folder or not node.is_target:
        return True
    return _admits(graph, patterns, user, node)


def _any(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return True if True in found else None if None in found else False


def _spellings(graph: Graph, node: Node) -> list[str]:
    package = relative(node.folder, node.workspace.folder)
    return [join(prefix, package) for prefix in graph.prefixes[node.workspace.folder]]


def _admits(graph: Graph, patterns: Sequence[str], owner: Node, other: Node) -> bool | None:
    if graph.dialect.public in patterns:
        return True
    return _any(_pattern_admits(graph, text, owner, other) for text in patterns)


def _pattern_admits(graph: Graph, text: str, owner: Node, other: Node) -> bool | None:
    pattern = graph.dialect.parse_pattern(text)
    if pattern is None:
        return None
    if pattern.package is None:
        pattern = pattern._replace(package=relative(owner.folder, owner.workspace.folder))
    answer = _any(graph.dialect.admits(pattern, package, other.name) for package in _spellings(graph, other))
    if answer is None:
        return _group_admits(graph, graph.resolve(text, owner), other, set())
    home = owner.workspace.repositories.get(pattern.repository) if pattern.repository else owner.workspace.folder
    is_monorepo = graph.dialect.has_monorepo_cells and (home is None or any(graph.prefixes[other.workspace.folder]))
    return answer and (home == other.workspace.folder or is_monorepo)


def _group_admits(graph: Graph, group: Node, other: Node, seen: set[Node]) -> bool | None:
    specs = group.target.packages
    if group.target.role != Role.PACKAGE_GROUP or specs is None:
        return None
    if group in seen:
        return False
    seen.add(group)
    if "public" not in specs and group.workspace is not other.workspace:
        return None

    def matches(spec: str) -> bool:
        package = spec.partition("//")[2]
        if package.endswith("..."):
            return any(is_under(each, package.removesuffix("...").rstrip("/")) for each in _spellings(graph, other))
        return spec == "public" or ("//" in spec and package in _spellings(graph, other))

    matching = [spec for spec in specs if matches(spec)]
    is_member = bool(matching) and not any(spec.startswith("-") for spec in matching)
    included = (graph.resolve(text, group) for text in group.target.includes)
    return is_member or _any(_group_admits(graph, each, other, seen) for each in included)
