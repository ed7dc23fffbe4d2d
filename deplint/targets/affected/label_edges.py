"""The edges for the labels and the names of files that one package has."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deplint.targets.affected import model
from deplint.targets.affected.model import Subgraph
from deplint.targets.affected.outside import outside_deps
from deplint.targets.graph import Graph
from deplint.targets.inputs import TargetInputs
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import ANY_FILE, Role
from deplint.targets.nodes import LabelKind, Node
from deplint.tree.impact import SURE
from deplint.tree.paths import ancestors, join


class _Makers(NamedTuple):
    """The names that a package declares."""

    names: set[str]  # of its targets
    name_lengths: set[int]
    outputs: set[str]


class LabelEdges:
    def __init__(self, graph: Graph, here: Node, subgraph: Subgraph) -> None:
        """`here` is any node of the package, and `subgraph` is what the edges are added to."""
        self._graph = graph
        self._here = here
        self._folder = here.folder
        self._workspace = here.workspace
        self._subgraph = subgraph
        self._makers: dict[str, _Makers] = {}  # by folder
        targets = graph.packages.inputs(here.folder).targets.values()
        self._own_outputs = {output for target in targets for output in target.outputs}
        self.errors: set[str] = set()  # for which the build tool refuses the package

    def add_word(self, user: str, text: str) -> None:
        """Add an edge for a string that is an input only if the package has something of that name."""
        path = join(self._folder, text)
        if self._graph.dialect.takes_bare_names and self._graph.packages.has_target(self._folder, text):
            self._subgraph.add_deps(user, [model.target_key(self._folder, text)])
        elif path != self._folder and self._is_there(path) and path not in self._graph.packages:
            self._subgraph.add_deps(user, [path])

    def add_input(self, user: str, text: str) -> None:
        """Add the edges for a label, or for the name of a file."""
        if is_label(text) or self._graph.dialect.takes_bare_names or ":" in text:
            for dep, reason in self.deps_for(user, text):
                self._subgraph.add_deps(user, [dep], reason)
        else:
            self._subgraph.add_deps(user, self._with_real_path(join(self._folder, text)))

    def add_possible_labels(self, user: str, labels: Iterable[str]) -> None:
        """Add edges for the labels in code that was not evaluated."""
        for text in labels:
            self._subgraph.add_deps(user, self._possible_deps_for(user, text), model.POSSIBLE_DEP)

    def _possible_deps_for(self, user: str, text: str) -> list[str]:
        """Return the vertices that a label stands for, or that a longer one may which the code puts together."""
        is_cut_short = text.endswith((":", "/"))
        whole = f"{text}_" if is_cut_short else text
        dep = self._graph.resolve(whole, self._here)
        if dep.label_kind is LabelKind.MALFORMED:
            return []
        if dep.label_kind is LabelKind.EXTERNAL or dep.is_target or self._is_there(join(dep.folder, dep.name)):
            return [vertex for vertex, _ in self.deps_for(user, whole)]
        start = "" if is_cut_short else dep.name
        targets = self._graph.targets_in(dep.folder) if dep.folder in self._graph.packages else ()
        return [dep.key, *(target.key for target in targets if target.name.startswith(start))]

    def deps_for(self, user: str, text: str) -> Iterator[tuple[str, str]]:
        """Yield the vertices that a label stands for, each with SURE or a reason for doubt."""
        dep = self._graph.resolve(text, self._here)
        if dep.is_target:
            yield dep.key, SURE
            if dep.summary.kind == "toolchain_type":
                yield model.toolchains_of(dep.key), SURE
        elif dep.label_kind is LabelKind.MALFORMED:
            if self._graph.dialect.takes_bare_names and text.startswith(("//", ":", "@")):
                self.errors.add(f"{text} is no valid label")
        elif dep.label_kind is LabelKind.EXTERNAL:
            if label := parse_label(text):
                yield from outside_deps(self._graph, label, self._workspace)
        else:
            yield from self._deps_for_file(user, dep)

    def _deps_for_file(self, user: str, dep: Node) -> Iterator[tuple[str, str]]:
        """Yield the vertices for a label of the checkout that names no target that was seen."""
        path = join(dep.folder, dep.name)
        yield from ((vertex, SURE) for vertex in self._with_real_path(path))
        is_there = self._is_there(path)
        if dep.folder != self._folder:
            vertices = (dep.key, model.target_key(dep.folder, ANY_FILE), model.package(dep.folder))
            yield from ((vertex, SURE) for vertex in vertices)
        elif not is_there or dep.name in self._own_outputs:
            yield dep.key, SURE
        if dep.folder not in self._graph.packages:
            yield from ((join(dep.folder, name), SURE) for name in self._workspace.build_file_names)
        elif not is_there:
            yield from ((origin, model.POSSIBLE_DEP) for origin in self._possible_origins(user, dep))
        elif self._graph.dialect.sources_stay_in_package and self._graph.package_of(path) != dep.folder:
            self.errors.add(f"{dep.label} leads into another package")

    def _possible_origins(self, user: str, unseen: Node) -> list[str]:
        """Return what may make a file or a target that was not seen. Most are named after the call that makes them."""
        folder, name = unseen.folder, unseen.name
        if folder not in self._makers:
            self._makers[folder] = self._add_makers(folder)
        makers = self._makers[folder]
        if name in makers.outputs:
            return []
        parts = {name[start : start + length] for length in makers.name_lengths for start in range(len(name))}
        named_alike = {model.target_key(folder, part) for part in parts & makers.names} - {user}
        return [*sorted(named_alike), model.makers_in(folder, of_any_name=bool(named_alike))]

    def _add_makers(self, folder: str) -> _Makers:
        """Add the vertices for the calls of a package that may make what was not seen, and return its names."""
        inputs, targets = self._graph.packages.inputs(folder), self._graph.targets_in(folder)
        unknown = {node.key for node in targets if node.summary.role is Role.UNKNOWN}
        macros = {node.key for node in targets if inputs.targets.get(node.name, TargetInputs()).is_macro}
        likeliest = sorted(unknown & macros)
        if not inputs.is_whole:
            likeliest = [*(node.key for node in targets), model.unseen_targets(folder)]
        self._subgraph.add_deps(model.makers_in(folder, of_any_name=True), likeliest)
        self._subgraph.add_deps(model.makers_in(folder, of_any_name=False), [*likeliest, *sorted(unknown | macros)])
        names = {node.name for node in targets}
        outputs = {output for target in inputs.targets.values() for output in target.outputs}
        return _Makers(names, set(map(len, names)), outputs)

    def _is_there(self, path: str) -> bool:
        return bool(self._graph.files.listed_file(path)) or self._graph.files.is_folder(path)

    def _with_real_path(self, path: str) -> list[str]:
        """Return the path, and that which it leads to, and the links on the way."""
        real = self._graph.files.real_path(path)
        if real == path:
            return [path]
        return [path, real or path, *(above for above in ancestors(path) if above in self._graph.files.links)]
