from debug.summary import summarize
from graph.nodes import Node


def export(nodes: list[Node]) -> str:
    return summarize(nodes)
