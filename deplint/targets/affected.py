"""The targets of one graph that a change can affect."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deplint.targets.inputs import ImplicitInputs, PackageInputs
from deplint.targets.labels import is_label
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.checker import DepChecker
from deplint.tree.changes import Change
from deplint.tree.impact import Caveat, Impact
from deplint.tree.paths import ancestors, basename, is_under, join, parent

Inputs = Mapping[str, PackageInputs]  # by folder


class _UnseenTargets(NamedTuple):
    """The targets of a package that evaluation did not give."""

    folder: str


class _ImplicitDeps(NamedTuple):
    """What all targets depend on without saying so."""


# Of the impact graph. A string is the path of a file, which may be generated or gone.
_Vertex = Node | str | _UnseenTargets | _ImplicitDeps


class Affected(NamedTuple):
    targets: list[Node]
    caveats: list[Caveat]
    unused: set[str]  # the changed files that mean nothing to this graph


def affected_targets(
    checker: DepChecker,
    inputs: Inputs,
    change: Change,
    before: Callable[[], Inputs] | None,
    is_listed: Callable[[Node], bool],
) -> Affected:
    """Return the listed targets that the change can affect.

    `before` reads the packages as they were. Without it, what was changed in a file is not known.
    """
    builder = _ImpactBuilder(checker, inputs, before)
    unused = builder.apply(change)

    def is_listed_target(vertex: _Vertex) -> bool:
        return isinstance(vertex, Node) and is_listed(vertex)

    reached, caveats = builder.impact.spread(is_listed_target, "some deps are not fully known")
    return Affected([node for node in checker.graph.targets if node in reached and is_listed(node)], caveats, unused)


class _ImpactBuilder:
    def __init__(self, checker: DepChecker, inputs: Inputs, before: Callable[[], Inputs] | None) -> None:
        self._checker = checker
        self._graph = graph = checker.graph
        self._inputs = inputs
        self._before = before
        self.impact = Impact[_Vertex]()
        self._targets: dict[str, list[Node]] = {folder: [] for folder in graph.packages}  # by package
        self._loaders: dict[str, list[str]] = {}  # by Starlark file, the packages that read it
        for folder, package in inputs.items():
            for path in (graph.build_files[folder], *package.loaded):
                self._loaders.setdefault(graph.files.real_path(path) or path, []).append(folder)
        for node in graph.targets:
            self._targets[node.folder].append(node)
            self._connect(node)

    def _connect(self, node: Node) -> None:
        """Add the edges from the target to all that it depends on, surely or possibly."""
        package = self._inputs[node.folder]
        own = package.targets.get(node.name)
        texts = own.named if own else ()
        deps = self._connect_named(node, texts)
        self._connect_files(node)
        if own and own.is_configurable:
            conditions = (self._graph.resolve(text, node) for text in package.conditions)
            self.impact.depends(node, (dep for dep in conditions if _is_condition(dep)), is_sure=False)
        self._connect_possible_deps(node, own.possible if own else ())
        self._connect_unseen_deps(node, deps, texts)
        if node.target.kind.endswith("toolchain") and not node.is_python:
            self.impact.depends(_ImplicitDeps(), [node], is_sure=False)

    def _connect_named(self, node: Node, texts: Sequence[str]) -> list[Node]:
        """Add the edges to the files and labels in the target's attributes, and return the nodes of those labels."""
        is_name = bool if self._graph.dialect.takes_bare_names else is_label
        self.impact.depends(node, (join(node.folder, text) for text in texts if not is_name(text)))
        deps = [self._graph.resolve(text, node) for text in texts if is_name(text)]
        deps += (*node.successors, *(dep for _, dep in node.deps))
        self.impact.depends(node, {vertex for dep in deps for vertex in self._vertices_of(dep)})
        return deps

    def _connect_files(self, node: Node) -> None:
        """Add the edges to the target's sources and implicit deps, and those from its outputs."""
        self.impact.depends(node, (file.path for file in self._graph.sources(node)))
        self.impact.depends(node, [_ImplicitDeps()])
        for output in node.target.outs:
            self.impact.depends(join(node.folder, output), [node])

    def _connect_possible_deps(self, node: Node, texts: Sequence[str]) -> None:
        """Add unsure edges to the labels that may be deps and, if some deps are unknown, to what the target imports."""
        possible = [self._graph.resolve(text, node) for text in texts]
        if node.is_python and node.target.has_unknown_deps:
            for resolved in self._checker.resolver.imports_of(node):
                possible += (provider.node for provider in resolved.resolution.providers)
        self.impact.depends(node, (vertex for dep in possible for vertex in self._vertices_of(dep)), is_sure=False)

    def _connect_unseen_deps(self, node: Node, deps: Sequence[Node], texts: Sequence[str]) -> None:
        """Add unsure edges for the deps whose targets evaluation did not give."""
        for dep in deps:
            is_unseen = dep.label_kind is LabelKind.UNSEEN and dep.folder in self._graph.packages
            if is_unseen and (dep.folder != node.folder or f":{dep.name}" in texts):
                self.impact.depends(node, self._possible_origins(dep), is_sure=False)

    def _vertices_of(self, dep: Node) -> Iterator[_Vertex]:
        if dep.is_target:
            yield dep
        elif dep.label_kind not in (LabelKind.EXTERNAL, LabelKind.MALFORMED):
            yield (path := join(dep.folder, dep.name))
            yield self._graph.files.real_path(path) or path

    def _possible_origins(self, unseen: Node) -> list[_Vertex]:
        """Return what an unseen target may be made from. A macro's helpers are mostly named after its target."""
        folder = unseen.folder
        targets = self._graph.targets_in(folder)
        same_name = [node for node in targets if node.name in unseen.name]
        return [*same_name] if same_name and self._inputs[folder].is_whole else [*targets, _UnseenTargets(folder)]

    def apply(self, change: Change) -> set[str]:
        """Mark what the change touches, and return the changed files that mean nothing to this graph."""
        graph = self._graph
        configuration: set[str] = set()
        for workspace in graph.layout.workspaces.values():
            configuration.update(graph.dialect.configuration(graph.files, workspace))
        for path in sorted(change.submodules):
            self.impact.may_change([_ImplicitDeps()], "a submodule's files are not read", path)
        touched = self._compare(change, self._before) if self._before else set()
        unused = set()
        for path in sorted(change.files):
            is_starlark = self._change_starlark(path, was_loaded=path in touched)
            is_input = self._change_file(path, is_starlark=is_starlark)
            if path in configuration:
                self.impact.may_change(self._built_with(path), "the build's configuration changed", path)
            elif path in change.removed and not self._before:
                targets = self._targets.get(graph.package_of(path) or "", [])
                self.impact.may_change(targets, "a path that is not there may have been in a glob", path)
            elif not (is_starlark or is_input or path in change.removed):
                unused.add(path)
        return unused

    def _built_with(self, path: str) -> list[_Vertex]:
        layout = self._graph.layout
        home = layout.workspace_of(parent(path))
        main = home and layout.main_of(home)
        return [node for node in self._graph.targets if main is None or layout.main_of(node.workspace) is main]

    def _compare(self, change: Change, before: Callable[[], Inputs]) -> set[str]:
        """Mark the targets that differ, and return the changed files that were build files or were loaded."""
        if not (change.added or change.removed or not change.edited.isdisjoint(self._loaders)):
            return set()
        old = before()
        names = {name for workspace in self._graph.layout.workspaces.values() for name in workspace.build_file_names}
        starlark = {path for path in change.files if basename(path) in names}
        starlark |= change.files.intersection(path for package in old.values() for path in package.loaded)
        # A glob sees the folders below it, and ends where another package begins.
        folders = {folder for path in change.added | change.removed for folder in ancestors(parent(path))}
        folders.update(folder for path in change.files for folder in self._loaders.get(path, ()))
        for folder in sorted(folders):
            self._compare_package(folder, old.get(folder, PackageInputs()), self._inputs.get(folder, PackageInputs()))
        return starlark

    def _compare_package(self, folder: str, old: PackageInputs, new: PackageInputs) -> None:
        self.impact.changes(join(folder, name) for name in old.targets.keys() - new.targets.keys())
        for node in self._targets.get(folder, ()):
            was, now = old.targets.get(node.name), new.targets.get(node.name)
            if was is None or now is None or was.arguments != now.arguments:
                self.impact.changes([node])
            elif was.code != now.code:
                reason = "Starlark changed whose effect on a target is not evaluated, such as a rule or a condition"
                self.impact.may_change([node], reason, self._graph.build_files[folder])

    def _change_starlark(self, path: str, *, was_loaded: bool) -> bool:
        """Mark what a changed Starlark file may affect, and return whether it is one that defines targets."""
        impact, folders = self.impact, self._loaders.get(path, [])
        for folder in folders:
            if not self._before:
                impact.may_change(self._targets[folder], "without --since, what changed in Starlark is not known", path)
            if not self._inputs[folder].is_whole:
                impact.may_change([_UnseenTargets(folder)], "a package is not fully evaluated", path)
        if basename(path) in self._graph.dialect.package_files:
            below = (node for node in self._graph.targets if is_under(node.folder, parent(path)))
            impact.may_change(below, "the defaults of the packages below a folder changed", path)
            return True
        if path.endswith(".bzl") and not (folders or was_loaded):
            impact.may_change(self._built_with(path), "no build file loads a .bzl, so the build tool itself may", path)
        return bool(folders) or was_loaded or path.endswith(".bzl")

    def _change_file(self, path: str, *, is_starlark: bool) -> bool:
        """Mark the targets that have the changed file or may have it, and return whether any names it."""
        impact, folder = self.impact, self._graph.package_of(path)
        # A target may name a folder, and a link may stand for one.
        inside = (above for above in ancestors(path) if above != folder and is_under(above, folder or ""))
        named = [name for name in (*inside, self._graph.files.real_path(path)) if name and impact.is_used(name)]
        impact.changes(named)
        if folder is None or is_starlark:
            return bool(named)
        package = self._inputs[folder]
        owning_kinds = (ImplicitInputs.ANY,) if named else (ImplicitInputs.ANY, ImplicitInputs.SPARE)
        possible_owners: list[_Vertex] = [
            node
            for node in self._targets[folder]
            if node.name not in package.targets or package.targets[node.name].implicit_inputs in owning_kinds
        ]
        possible_owners += [] if package.is_whole else [_UnseenTargets(folder)]
        if possible_owners:
            impact.may_change(possible_owners, "the sources of a target in the same package are not fully known", path)
        return bool(named)


def _is_condition(node: Node) -> bool:
    return node.is_target and any(word in node.target.kind for word in ("config_setting", "constraint", "alias"))
