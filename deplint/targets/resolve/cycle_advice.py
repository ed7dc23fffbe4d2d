"""Which dep of a cycle is the easiest to remove."""

from itertools import pairwise

from deplint.targets.cycles import Cycle
from deplint.targets.model import Entry
from deplint.targets.nodes import Node
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unused import unused_deps


def advice_for_cycle(checker: DepChecker, cycle: Cycle) -> str:
    """Return the step that breaks the cycle: removing an unused dep, or else the one that the fewest imports need."""
    on_path = set(pairwise(cycle.path))
    edges = [(node, entry, dep) for node, entry, dep in cycle.entries if (node, dep) in on_path] or cycle.entries
    python_edges = [(node, entry, dep) for node, entry, dep in edges if node.is_python]
    unused = unused_deps(checker, [node for node, _, _ in python_edges])
    for node, entry, dep in edges:
        if node is dep:
            return f"{_removal(entry)}: a target cannot depend on itself"
        if (node, entry, dep) in unused:
            return f"{_removal(entry)}: {node.label} imports nothing from it"
    needs = [(imports, entry) for node, entry, dep in python_edges if (imports := _imports_from(checker, node, dep))]
    if not needs:
        return f"{_removal(edges[0][1])}, or another entry of the cycle, or merge the targets"
    imports, entry = min(needs, key=lambda need: len(need[0]))
    place = f"{imports[0].path}:{imports[0].statement.line}"
    if len(imports) > 1:
        place += f" and {len(imports) - 1:,} more"
    move = f"move what is imported at {place} into a library outside the cycle"
    return f"{move}, then {_removal(entry)}; or merge the targets"


def _removal(entry: Entry) -> str:
    return f'remove "{entry.text}" at {entry.path}:{entry.line}'


def _imports_from(checker: DepChecker, node: Node, dep: Node) -> list[ResolvedImport]:
    owners = with_forwarded_deps([dep])
    return [
        resolved
        for resolved in checker.resolver.imports_of(node)
        if any(provider.node in owners for provider in resolved.resolution.providers)
    ]
