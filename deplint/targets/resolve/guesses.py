"""Which inferences from a rule's name the repository itself does not bear out. A safe fix rests on none of them."""

import re

from deplint.engine.indexes import gathered
from deplint.engine.queries import query
from deplint.pypi.names import is_namespace
from deplint.targets.digraph import reached_from
from deplint.targets.graph import Graph
from deplint.targets.model import Entry, Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.modules import ModuleIndex
from deplint.targets.resolve.resolution import Resolution
from deplint.tree.paths import join, parent

# Those of rules_python and of Buck's prelude, and the names that their wrappers keep.
_STANDARD_KIND = re.compile(r"(?:py|python|pytype)(?:_strict)?_(?:library|binary|test|unittest|proto_library)")
_GENERATING = (Role.GENERATOR, Role.EXTENSION)


def is_kind_certain(graph: Graph, node: Node) -> bool:
    kind = node.summary.kind
    return kind in graph.layout.rule_kinds or bool(_STANDARD_KIND.fullmatch(kind))


def gives_only_files(node: Node) -> bool:
    """Return whether the target gives Python rules no provider. Bazel refuses it in `deps`, and Buck ignores it."""
    kind, role = node.summary.kind, node.summary.role
    if role is Role.OTHER:
        return not kind.startswith(("cc_", "prebuilt_"))
    return role is Role.FILES or (role is Role.GENERATOR and kind.endswith("_compile"))


def _shows_deps(entry: Entry) -> bool:
    """Return whether the entry shows that a macro takes `deps`. One of another list, such as `cc_deps`, does not."""
    return entry.is_written and not (entry.is_possible and entry.is_conditional)


def _deps_of_stand_in(node: Node) -> list[Node]:
    if node.summary.role is Role.ALIAS:
        return node.links
    return [dep for _, dep in node.deps] if node.stands_for_deps else []


class Guesses(GraphComponent):
    def behind(self, node: Node, dep: Node) -> str:
        """Return what adding the dep would take for granted, in words. It is empty if nothing."""
        if not is_kind_certain(self.graph, node) and node.summary.kind not in self._kinds_with_deps():
            return f"only its name says that a {node.summary.kind} takes Python deps"
        is_guessed = dep.summary.role in _GENERATING and not is_kind_certain(self.graph, dep)
        if is_guessed and dep.summary.kind not in self._kinds_imported():
            return f"only its name says which modules a {dep.summary.kind} makes"
        return ""

    def behind_distribution(self, node: Node, resolution: Resolution, dep: Node) -> str:
        """Return what taking the module from a distribution would take for granted, in words, or nothing."""
        top, modules = resolution.module.partition(".")[0], ModuleIndex.of(self.snapshot, *self.scope)
        home = node.workspace.folder
        is_own = modules.has_open_package(home, top) and modules.finder.has_modules_below(join(home, top))
        if is_own and not is_namespace(top) and not dep.is_target:
            return f"the checkout has a package {top} of its own, and this may be its published copy"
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
        """Return each kind of which some target has one in its deps, and imports a module that it is taken to make."""
        return sorted({kind for kinds in self._kinds_imported_in.all() for kind in kinds})

    @gathered(python_build_files)
    def _kinds_imported_in(self, build_file: str) -> list[str]:
        checker, kinds = DepChecker.of(self.snapshot, *self.scope), set[str]()
        for node in self.graph.python_targets_in(parent(build_file)):
            direct = reached_from((dep for _, dep in node.deps), _deps_of_stand_in)
            if any(dep.summary.role in _GENERATING for dep in direct):
                imports = checker.resolver.imports_of(node)
                imported = {provider.node for resolved in imports for provider in resolved.resolution.providers}
                kinds.update(dep.summary.kind for dep in imported & direct)
        return sorted(kinds)
