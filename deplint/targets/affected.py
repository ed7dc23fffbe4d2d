"""The targets of one graph that a change can affect."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from deplint.targets.inputs import ImplicitInputs, PackageInputs
from deplint.targets.labels import is_label
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.checker import DepChecker
from deplint.tree.changes import Change
from deplint.tree.impact import Caveat, Impact
from deplint.tree.paths import ancestors, basename, is_under, join, parent

Inputs = Mapping[str, PackageInputs]  # by folder


class _Unseen(NamedTuple):
    """The targets of a package that evaluation did not give."""

    folder: str


class _Everything(NamedTuple):
    """What all targets depend on without saying so."""


_Thing = Node | str | _Unseen | _Everything  # a string is the path of a file, which may be generated or gone


class Affected(NamedTuple):
    targets: list[Node]
    doubts: list[Caveat]
    unused: set[str]  # the changed files that mean nothing to this graph


def affected_targets(
    checker: DepChecker,
    inputs: Inputs,
    change: Change,
    before: Callable[[], Inputs] | None,
    is_listed: Callable[[Node], bool],
) -> Affected:
    """`before` reads the packages as they were. Without it, nobody knows what was changed in a file."""
    tracer = _Tracer(checker, inputs, before)
    unused = tracer.apply(change)
    reached, doubts = tracer.impact.spread(
        lambda thing: isinstance(thing, Node) and is_listed(thing), "some deps are not fully known"
    )
    return Affected([node for node in checker.graph.targets if node in reached and is_listed(node)], doubts, unused)


class _Tracer:
    def __init__(self, checker: DepChecker, inputs: Inputs, before: Callable[[], Inputs] | None) -> None:
        self._checker = checker
        self._graph = graph = checker.graph
        self._inputs = inputs
        self._before = before
        self.impact = Impact[_Thing]()
        self._members: dict[str, list[Node]] = {folder: [] for folder in graph.packages}
        self._loaders: dict[str, list[str]] = {}
        for folder, package in inputs.items():
            for path in (graph.build_files[folder], *package.loaded):
                self._loaders.setdefault(graph.files.real_path(path) or path, []).append(folder)
        for node in graph.targets:
            self._members[node.folder].append(node)
            self._connect(node)

    def _connect(self, node: Node) -> None:
        graph, impact, package = self._graph, self.impact, self._inputs[node.folder]
        own = package.targets.get(node.name)
        texts = own.named if own else ()
        is_name = is_label if not graph.dialect.takes_bare_names else bool
        impact.depends(node, (join(node.folder, text) for text in texts if not is_name(text)))
        named = [graph.resolve(text, node) for text in texts if is_name(text)]
        named += (*node.successors, *(dep for _, dep in node.deps))
        impact.depends(node, {thing for dep in named for thing in self._things(dep)})
        impact.depends(node, (file.path for file in graph.sources(node)))
        impact.depends(node, [_Everything()])
        for output in node.target.outs:
            impact.depends(join(node.folder, output), [node])
        if own and own.is_configurable:
            conditions = (graph.resolve(text, node) for text in package.conditions)
            impact.depends(node, (each for each in conditions if _is_condition(each)), is_sure=False)
        possible = [graph.resolve(text, node) for text in (own.possible if own else ())]
        if node.is_python and node.target.has_unknown_deps:
            possible += (
                each.node
                for resolved in self._checker.resolver.imports_of(node)
                for each in resolved.resolution.providers
            )
        impact.depends(node, (thing for dep in possible for thing in self._things(dep)), is_sure=False)
        unseen = (dep for dep in named if dep.label_kind is LabelKind.UNSEEN and dep.folder in graph.packages)
        for dep in (dep for dep in unseen if dep.folder != node.folder or f":{dep.name}" in texts):
            impact.depends(node, self._makers(dep), is_sure=False)
        if node.target.kind.endswith("toolchain") and not node.is_python:
            impact.depends(_Everything(), [node], is_sure=False)

    def _things(self, dep: Node) -> Iterator[_Thing]:
        if dep.is_target:
            yield dep
        elif dep.label_kind not in (LabelKind.EXTERNAL, LabelKind.MALFORMED):
            yield (path := join(dep.folder, dep.name))
            yield self._graph.files.real_path(path) or path

    def _makers(self, unseen: Node) -> list[_Thing]:
        """What a target that was not seen may be made from: a macro's helpers are mostly named after its target."""
        folder = unseen.folder
        targets = self._graph.targets_in(folder)
        same_name = [node for node in targets if node.name in unseen.name]
        return [*same_name] if same_name and self._inputs[folder].is_whole else [*targets, _Unseen(folder)]

    def apply(self, change: Change) -> set[str]:
        """Returns the files that are of no consequence."""
        graph = self._graph
        configuration = {
            path for each in graph.layout.workspaces.values() for path in graph.dialect.configuration(graph.files, each)
        }
        for path in sorted(change.submodules):
            self.impact.may_change([_Everything()], "a submodule's files are not read", path)
        touched = self._compare(change, self._before) if self._before else set()
        unused = set()
        for path in sorted(change.files):
            is_starlark = self._change_starlark(path, was_loaded=path in touched)
            is_input = self._change_file(path, is_starlark=is_starlark)
            if path in configuration:
                self.impact.may_change(self._built_with(path), "the build's configuration changed", path)
            elif path in change.removed and not self._before:
                members = self._members.get(graph.package_of(path) or "", [])
                self.impact.may_change(members, "a path that is not there may have been in a glob", path)
            elif not (is_starlark or is_input or path in change.removed):
                unused.add(path)
        return unused

    def _built_with(self, path: str) -> list[_Thing]:
        layout = self._graph.layout
        home = layout.workspace_of(parent(path))
        main = home and layout.main_of(home)
        return [node for node in self._graph.targets if main is None or layout.main_of(node.workspace) is main]

    def _compare(self, change: Change, before: Callable[[], Inputs]) -> set[str]:
        """Marks the targets that differ. Returns the changed files that were build files, or were loaded."""
        if not (change.added or change.removed or not change.edited.isdisjoint(self._loaders)):
            return set()
        old, names = (
            before(),
            {name for each in self._graph.layout.workspaces.values() for name in each.build_file_names},
        )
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
        for node in self._members.get(folder, ()):
            was, now = old.targets.get(node.name), new.targets.get(node.name)
            if was is None or now is None or was.arguments != now.arguments:
                self.impact.changes([node])
            elif was.code != now.code:
                reason = "Starlark changed whose effect on a target is not evaluated, such as a rule or a condition"
                self.impact.may_change([node], reason, self._graph.build_files[folder])

    def _change_starlark(self, path: str, *, was_loaded: bool) -> bool:
        """Whether the file is one of those that define targets."""
        impact, folders = self.impact, self._loaders.get(path, [])
        for folder in folders:
            if not self._before:
                impact.may_change(self._members[folder], "without --since, what changed in Starlark is not known", path)
            if not self._inputs[folder].is_whole:
                impact.may_change([_Unseen(folder)], "a package is not fully evaluated", path)
        if basename(path) in self._graph.dialect.package_files:
            below = (node for node in self._graph.targets if is_under(node.folder, parent(path)))
            impact.may_change(below, "the defaults of the packages below a folder changed", path)
            return True
        if path.endswith(".bzl") and not (folders or was_loaded):
            impact.may_change(self._built_with(path), "no build file loads a .bzl, so the build tool itself may", path)
        return bool(folders) or was_loaded or path.endswith(".bzl")

    def _change_file(self, path: str, *, is_starlark: bool) -> bool:
        """Whether any target has the file, or may have it."""
        impact, folder = self.impact, self._graph.package_of(path)
        # A target may name a folder, and a link may stand for one.
        inside = (each for each in ancestors(path) if each != folder and is_under(each, folder or ""))
        named = [each for each in (*inside, self._graph.files.real_path(path)) if each and impact.is_used(each)]
        impact.changes(named)
        if folder is None or is_starlark:
            return bool(named)
        package = self._inputs[folder]
        taking_kinds = (ImplicitInputs.ANY,) if named else (ImplicitInputs.ANY, ImplicitInputs.SPARE)
        takers: list[_Thing] = [
            node
            for node in self._members[folder]
            if node.name not in package.targets or package.targets[node.name].implicit_inputs in taking_kinds
        ]
        takers += [] if package.is_whole else [_Unseen(folder)]
        if takers:
            impact.may_change(takers, "the sources of a target in the same package are not fully known", path)
        return bool(named)


def _is_condition(node: Node) -> bool:
    return node.is_target and any(word in node.target.kind for word in ("config_setting", "constraint", "alias"))
