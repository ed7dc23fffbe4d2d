"""Widens the visibility of a new or moved target as far as its consumers need, and no further."""

from collections.abc import Iterable, Sequence

from deplint.targets.edits.order import in_usual_order
from deplint.targets.graph import Graph
from deplint.targets.nodes import Node
from deplint.targets.visibility_patterns import Consumer, admits


def widened_visibility(
    graph: Graph, node: Node, patterns: Sequence[str] | None, consumers: Iterable[Node]
) -> list[str] | None:
    """Return `patterns` with the packages of the consumers that they exclude, or None if nothing is to be added.

    `patterns` is None where the visibility is not known, and nothing is added then.
    """
    if patterns is None or not node.workspace.checks_visibility:
        return None
    outside = (consumer for consumer in consumers if consumer.folder != node.folder)
    excluded = [consumer for consumer in outside if admits(graph, patterns, node, Consumer.of(consumer)) is False]
    if not excluded:
        return None
    added = {_pattern_for(graph, node, consumer) for consumer in excluded}
    return in_usual_order({*patterns, *added} - {graph.dialect.private or ""})


def _pattern_for(graph: Graph, node: Node, consumer: Node) -> str:
    package = consumer.label.partition("//")[2].rpartition(":")[0]
    return graph.dialect.pattern_for(graph.layout.prefix_from(node.workspace, consumer.workspace), package)
