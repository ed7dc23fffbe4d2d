"""The modules that a target has only if its glob enters subpackages, which Buck 1 allows and buck2 does not."""

from deplint.engine.indexes import index
from deplint.targets.nodes import Node
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.provided import dotted
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.tree.paths import parent


class WideGlobs(GraphComponent):
    def reached_owner(self, node: Node, resolved: ResolvedImport) -> Node | None:
        """Return a target that the node reaches, and whose glob may give the imported module."""
        if not node.workspace.may_be_buck1:
            return None
        module = resolved.resolution.module
        for wanted in (module, *(f"{module}.{name}" for name in resolved.statement.names)):
            candidates = (pair for pairs in self._by_last_name[wanted.rpartition(".")[2]] for pair in pairs)
            for owner, ending in candidates:
                if f".{wanted}".endswith(f".{ending}") and self.reach.reaches_id(node.id, [owner]):
                    return self.graph.node(owner)
        return None

    @index(python_build_files)
    def _by_last_name(self, build_file: str) -> dict[str, list[tuple[str, str]]]:
        """Return each target's id with the name of such a module within its package, by the last part of that."""
        found: dict[str, list[tuple[str, str]]] = {}
        for node in self.graph.python_targets_in(parent(build_file)):
            for name in map(dotted, node.target.srcs_in_subpackages):
                found.setdefault(name.rpartition(".")[2], []).append((node.id, name))
        return found
