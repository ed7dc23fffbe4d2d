"""A graph of targets, as Mermaid or DOT."""

from collections.abc import Iterable, Sequence

from deplint.commands.explain import Edge
from deplint.reports.terminal import printable


def _names(labels: Iterable[str], edges: Sequence[Edge]) -> dict[str, str]:
    """Return an identifier for each node of the diagram, by its label."""
    return {label: f"n{number}" for number, label in enumerate(sorted({*labels, *(edge.end for edge in edges)}))}


def render_mermaid(labels: Iterable[str], edges: Sequence[Edge]) -> str:
    names = _names(labels, edges)

    def text(label: str) -> str:
        return "".join(f"#{ord(character)};" if character in '"#<>&`%' else character for character in printable(label))

    lines = [f'{name}["{text(label)}"]' for label, name in names.items()]
    lines += [f"{names[start]} {'-. missing .->' if missing else '-->'} {names[end]}" for start, end, missing in edges]
    return "graph LR\n" + "".join(f"    {line}\n" for line in lines)


def render_dot(labels: Iterable[str], edges: Sequence[Edge]) -> str:
    names = _names(labels, edges)

    def text(label: str) -> str:
        return printable(label).replace("\\", "\\\\").replace('"', '\\"')

    marked = ' [label="missing", style=dashed, color=red]'
    lines = [f'{name} [label="{text(label)}"]' for label, name in names.items()]
    lines += [f"{names[start]} -> {names[end]}{marked if missing else ''}" for start, end, missing in edges]
    return "digraph deps {\n    rankdir=LR;\n" + "".join(f"    {line};\n" for line in lines) + "}\n"
