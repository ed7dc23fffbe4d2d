"""Which inferences from a rule's name the repository itself does not bear out. A safe fix rests on none of them."""

from deplint.engine.indexes import gathered
from deplint.engine.queries import memo, query
from deplint.pypi.names import is_namespace
from deplint.targets.digraph import reached_from
from deplint.targets.evaluate.kinds import STANDARD_KIND
from deplint.targets.graph import Graph
from deplint.targets.labels import parse_label
from deplint.targets.language.repositories import repositories_of
from deplint.targets.model import Entry, Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.lookalikes import LookalikeDeps
from deplint.targets.resolve.modules import ModuleIndex
from deplint.targets.resolve.outside import OutsideLabels, hub_of, start_of
from deplint.targets.resolve.resolution import Resolution
from deplint.targets.resolve.wheels import Wheels
from deplint.tree.paths import join, parent

_GENERATING = (Role.GENERATOR, Role.EXTENSION)


def is_kind_certain(graph: Graph, node: Node) -> bool:
    kind = node.summary.kind
    return kind in graph.layout.rule_kinds or bool(STANDARD_KIND.fullmatch(kind))


def gives_only_files(node: Node) -> bool:
    """Return whether the target gives Python rules no provider. Bazel refuses it in `deps`, and Buck ignores it."""
    kind, role = node.summary.kind, node.summary.role
    if role is Role.OTHER:
        return not kind.startswith(("cc_", "prebuilt_"))
    return role is Role.FILES or (role is Role.GENERATOR and kind.endswith("_compile"))


def _shows_deps(entry: Entry) -> bool:
    """Return whether the entry shows that a macro takes `deps`. One of another list, such as `cc_deps`, does not."""
    return entry.is_written and not (entry.is_possible and entry.is_conditional)


def _is_wrapped_label(entry: Entry) -> bool:
    """Return whether the entry is a label of another package, or the end of one, that is handed to a function."""
    if entry.is_name:
        return bool(entry.helper) and (":" in entry.text or "/" in entry.text)
    return entry.is_possible and not entry.is_conditional and "//" in entry.text


def _hub_behind(entry: Entry, dep: Node) -> str:
    """Return the pip hub of a label, or that from which its `requirement` is loaded. It is empty for any other."""
    loaded = parse_label(entry.helper_load) if entry.helper.endswith("requirement") else None
    return loaded.repository if loaded else hub_of(dep)


def _hubs_listed_by(nodes: list[Node]) -> set[str]:
    return {_hub_behind(entry, dep) for node in nodes for entry, dep in node.deps} - {""}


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
        lookalikes = LookalikeDeps.of(self.snapshot, *self.scope)
        if dep.is_target and (wrapper := lookalikes.wrapper_around(node, dep)):
            return f"{wrapper.label}, a {wrapper.summary.kind}, leads to it and may be the way to depend on it"
        is_elsewhere = not dep.is_target or dep.folder != node.folder
        if is_elsewhere and (wrapped := self._wrapped_label(node.folder)):
            return f'the labels of this file go through a function, as "{wrapped}" does'
        return ""

    @memo
    def _wrapped_label(self, folder: str) -> str:
        """Return a label that the package hands to a function, if it writes none of another package plainly."""
        nodes = self.graph.python_targets_in(folder) if folder in self.graph.packages else []
        entries = [entry for node in nodes for entry in node.target.deps if entry.is_written and not entry.is_exported]
        if any("//" in entry.text and not entry.is_possible for entry in entries):
            return ""
        return next((entry.text for entry in entries if _is_wrapped_label(entry)), "")

    def behind_hub(self, node: Node, resolution: Resolution, entry: Entry, dep: Node) -> str:
        """Return what taking the entry's pip hub would take for granted, in words. It is empty if nothing."""
        chosen, hubs = _hub_behind(entry, dep), node.workspace.pip_hubs
        if not chosen or len(set(hubs.values())) < 2:
            return ""
        used = _hubs_listed_by([node]) or _hubs_listed_by(self.graph.python_targets_in(node.folder))
        if used == {chosen}:
            return ""
        having = Wheels.of(self.snapshot, *self.scope).hubs_with(node.workspace, resolution.distribution or "")
        rivals = {name for name in having if hubs[name] != hubs.get(chosen)}
        if chosen in used:
            rivals &= used
        if rivals:
            return f"it is in each of the pip hubs {', '.join(sorted({chosen, *rivals}))}"
        return f"the targets here do not use the pip hub {chosen}" if used and chosen not in used else ""

    def behind_distribution(self, node: Node, resolution: Resolution, dep: Node) -> str:
        """Return what taking the module from a distribution would take for granted, in words, or nothing."""
        top, modules = resolution.module.partition(".")[0], ModuleIndex.of(self.snapshot, *self.scope)
        home = node.workspace.folder
        is_own = modules.has_open_package(home, top) and modules.finder.has_modules_below(join(home, top))
        if is_own and not is_namespace(top) and not dep.is_target:
            return f"the checkout has a package {top} of its own, and this may be its published copy"
        inner = resolution.module.partition(".")[2]
        if inner and not node.workspace.is_declared and modules.finder.file_at(home, inner):
            return f"the checkout has {inner}, and may itself be the package {top}"
        labels = OutsideLabels.of(self.snapshot, *self.scope)
        if not labels.surely_stands_for(dep, resolution):
            return f"{dep.label} only holds the name of {top}"
        if labels.may_be_another_part(dep, resolution):
            return f"{dep.label} may be only a part of {top}"
        return self._behind_repository(node, dep)

    def _behind_repository(self, node: Node, dep: Node) -> str:
        """Return the doubt about an outside label whose repository no file of the workspace declares, if any."""
        start = start_of(dep)
        repository = start.partition("//")[0] if start else ""
        declared = repositories_of(self.files, self.graph.layout, node.workspace) if repository else None
        if declared is None or not declared.lacks(repository):
            return ""
        is_listed = any((start_of(other) or "").startswith(f"{repository}//") for other in node.successors)
        return "" if is_listed else f"the workspace is not known to declare @{repository}"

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
