"""The visibility of a target that is new to its package: what it would have had, and no more than its users need."""

from collections.abc import Iterable, Sequence

from deplint.targets.edits.order import in_usual_order
from deplint.targets.graph import Graph, Node
from deplint.targets.visibility_patterns import Consumer, admits


def widened(graph: Graph, node: Node, patterns: Sequence[str] | None, users: Iterable[Node]) -> list[str] | None:
    """None when the patterns will do as they are, or are not known."""
    if patterns is None or not node.workspace.checks_visibility:
        return None
    outside = (user for user in users if user.folder != node.folder)
    refused = [user for user in outside if admits(graph, patterns, node, Consumer.of(user)) is False]
    added = {_pattern_for(graph, node, user) for user in refused}
    return in_usual_order({*patterns, *added} - {graph.dialect.private or ""}) if added else None


def _pattern_for(graph: Graph, node: Node, user: Node) -> str:
    package = user.label.partition("//")[2].rpartition(":")[0]
    return graph.dialect.pattern_for(graph.layout.prefix_from(node.workspace, user.workspace), package)
