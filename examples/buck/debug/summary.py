from graph.nodes import Node


def summarize(nodes: list[Node]) -> str:
    return ", ".join(node.name for node in nodes)
