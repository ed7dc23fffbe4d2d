"""Which inferences from a rule's name the repository itself does not bear out. A safe fix rests on none of them."""

import re

from deplint.engine.indexes import gathered
from deplint.engine.queries import query
from deplint.targets.graph import Graph
from deplint.targets.model import Entry, Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.checker import DepChecker
from deplint.tree.paths import parent

# Those of rules_python and of Buck's prelude, and the names that their wrappers keep.
_STANDARD_KIND = re.compile(r"(?:py|python|pytype)(?:_strict)?_(?:library|binary|test|unittest|proto_library)")
_GENERATING = (Role.GENERATOR, Role.EXTENSION)


def is_kind_certain(graph: Graph, node: Node) -> bool:
    kind = node.summary.kind
    return kind in graph.layout.rule_kinds or bool(_STANDARD_KIND.fullmatch(kind))


def _shows_deps(entry: Entry) -> bool:
    """Return whether the entry shows that a macro takes `deps`. One of another list, such as `cc_deps`, does not."""
    return entry.is_written and not (entry.is_possible and entry.is_conditional)


class Guesses(GraphComponent):
    def behind(self, node: Node, dep: Node) -> str:
        """Return what adding the dep would take for granted, in words. It is empty if nothing."""
        if not is_kind_certain(self.graph, node) and node.summary.kind not in self._kinds_with_deps():
            return f"only its name says that a {node.summary.kind} takes Python deps"
        is_guessed = dep.summary.role in _GENERATING and not is_kind_certain(self.graph, dep)
        if is_guessed and dep.summary.kind not in self._kinds_imported():
            return f"only its name says which modules a {dep.summary.kind} makes"
        return ""

    @query
    def _kinds_with_deps(self) -> list[str]:
        return sorted({kind for kinds in self._kinds_with_deps_in.all() for kind in kinds})

    @gathered(python_build_files)
    def _kinds_with_deps_in(self, build_file: str) -> list[str]:
        nodes = self.graph.python_targets_in(parent(build_file))
        return sorted({node.summary.kind for node in nodes if any(map(_shows_deps, node.target.deps))})

    @query
    def _kinds_imported(self) -> list[str]:
        """Return each kind of which some target lists one, and imports a module that it is taken to make."""
        return sorted({kind for kinds in self._kinds_imported_in.all() for kind in kinds})

    @gathered(python_build_files)
    def _kinds_imported_in(self, build_file: str) -> list[str]:
        checker, kinds = DepChecker.of(self.snapshot, *self.scope), set[str]()
        for node in self.graph.python_targets_in(parent(build_file)):
            direct = checker.direct(node)
            if any(dep.summary.role in _GENERATING for dep in direct):
                imports = checker.resolver.imports_of(node)
                imported = {provider.node for resolved in imports for provider in resolved.resolution.providers}
                kinds.update(dep.summary.kind for dep in imported & direct)
        return sorted(kinds)
