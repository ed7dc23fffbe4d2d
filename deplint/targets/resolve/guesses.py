"""A safe fix rests on no guess: which readings of a rule's name the repository itself does not bear out."""

import re
from functools import cached_property

from deplint.targets.graph import Graph, Node
from deplint.targets.model import Entry, Role
from deplint.targets.resolve.checker import DepChecker

# Those of rules_python and of Buck's prelude, and the names that their wrappers keep.
_STANDARD_KIND = re.compile(r"(?:py|python|pytype)(?:_strict)?_(?:library|binary|test|unittest|proto_library)")
_MAKERS = (Role.GENERATOR, Role.EXTENSION)


def is_kind_certain(graph: Graph, node: Node) -> bool:
    kind = node.target.kind
    return kind in graph.layout.rule_kinds or bool(_STANDARD_KIND.fullmatch(kind))


def _shows_deps(entry: Entry) -> bool:
    """An entry of another list, as `py_deps` or `cc_deps`, is no sign that the macro takes `deps`."""
    return entry.is_written and not (entry.is_possible and entry.is_conditional)


class Guesses:
    def __init__(self, checker: DepChecker) -> None:
        self._checker = checker

    def behind(self, node: Node, dep: Node) -> str:
        """What adding the dep would take for granted, in words. Empty if nothing."""
        if not self._is_certain(node) and node.target.kind not in self._kinds_with_deps:
            return f"only its name says that a {node.target.kind} takes Python deps"
        if dep.target.role in _MAKERS and not self._is_certain(dep) and dep.target.kind not in self._kinds_imported:
            return f"only its name says which modules a {dep.target.kind} makes"
        return ""

    def _is_certain(self, node: Node) -> bool:
        return is_kind_certain(self._checker.graph, node)

    @cached_property
    def _kinds_with_deps(self) -> set[str]:
        nodes = self._checker.graph.python_targets
        return {node.target.kind for node in nodes if any(_shows_deps(entry) for entry, _ in node.deps)}

    @cached_property
    def _kinds_imported(self) -> set[str]:
        """Some target lists one of this kind, and imports a module that it is taken to make."""
        checker = self._checker
        return {
            provider.node.target.kind
            for node in checker.graph.python_targets
            if any(each.target.role in _MAKERS for each in checker.direct(node))
            for resolved in checker.resolver.imports_of(node)
            for provider in resolved.resolution.providers
            if provider.node in checker.direct(node)
        }
