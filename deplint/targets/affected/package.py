"""What the targets of one package rest on."""

import re
from collections.abc import Iterator, Sequence

from deplint.targets.affected import model
from deplint.targets.affected.label_edges import LabelEdges
from deplint.targets.affected.model import Subgraph
from deplint.targets.comparison.refusals import subject_of
from deplint.targets.evaluate.kinds import STANDARD_KIND
from deplint.targets.graph import Graph
from deplint.targets.inputs import ImplicitInputs, TargetInputs
from deplint.targets.labels import parse_label
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.imports import Resolver
from deplint.tree.paths import relative

_CONDITION_KIND = re.compile(r"config_setting|constraint|alias")
_VENDORED = re.compile(r"(?:^|/)(?:third[-_]?party|3rd[-_]?party|vendor(?:ed)?|externals?|deps|forks?)(?:/|$)")
_POSITION = re.compile(r":\d+")
_FAILED = "cannot evaluate"  # how the note on a statement that failed starts


def package_subgraph(graph: Graph, folder: str) -> Subgraph:
    """Return the package's targets, with all that they depend on, surely or possibly."""
    return _Reader(graph, folder).subgraph()


class _Reader:
    def __init__(self, graph: Graph, folder: str) -> None:
        self._graph = graph
        self._folder = folder
        self._inputs = inputs = graph.packages.inputs(folder)
        workspace = graph.layout.workspace_of(folder)
        assert workspace
        self._workspace = workspace
        self._main = graph.layout.main_of(workspace)
        self._here = Node(model.package(folder), folder, "", workspace, LabelKind.UNSEEN)  # to resolve labels from
        self._errors = set(self._evaluation_errors())
        self._subgraph = Subgraph({}, {}, inputs.read, (), inputs.unchecked_code, inputs.shapes)
        self._labels = LabelEdges(graph, self._here, self._subgraph)

    def subgraph(self) -> Subgraph:
        for node in self._graph.targets_in(self._folder):
            self._add_target(node, self._inputs.targets.get(node.name))
        for rule, labels in self._inputs.rules.items():
            self._labels.add_possible_labels(self._rule_vertex(rule), labels)
        self._errors |= self._labels.errors
        self._add_visible_files()
        if not self._inputs.is_whole:
            self._add_unseen_targets()
        self._add_package()
        return self._subgraph._replace(errors=sorted(self._errors))

    def _evaluation_errors(self) -> Iterator[str]:
        package = self._graph.packages[self._folder]
        failed = (place for place in package.unknowns if place.message.startswith(_FAILED))
        places = (*package.unreadable, *package.failures, *package.cuts, *failed)
        yield from (_POSITION.sub("", place.message) for place in places)
        yield from map(subject_of, package.refusals)
        yield from self._inputs.mistakes

    def _add_package(self) -> None:
        subgraph, inputs, vertex = self._subgraph, self._inputs, model.package(self._folder)
        unknowns = {_POSITION.sub("", place.message) for place in self._graph.packages[self._folder].unknowns}
        subgraph.add_digest(vertex, "there")
        subgraph.add_digest(vertex, "\n".join(sorted(self._errors)), model.ERRORS)
        subgraph.add_digest(vertex, "\n".join((*sorted(unknowns), *inputs.repeats)), model.UNCHECKED)
        subgraph.add_digest(vertex, inputs.inherited, model.DEFAULTS)
        subgraph.add_deps(vertex, [model.build_of(self._main.folder)])
        loaded = (label.repository for label in map(parse_label, inputs.outside_loads) if label and label.repository)
        subgraph.add_deps(vertex, map(model.repository, loaded), model.OUTSIDE_DEP)

    def _add_visible_files(self) -> None:
        """Add a vertex for the label of each file that other packages may name, which rests on its visibility."""
        for name, visibility in self._inputs.visible_files.items():
            vertex = model.target_key(self._folder, name)
            self._subgraph.add_digest(vertex, " ".join(("visible to", *visibility)))
            groups = (self._graph.resolve(text, self._here) for text in visibility if "visibility:" not in text)
            self._subgraph.add_deps(vertex, (group.key for group in groups if group.is_target))

    def _add_unseen_targets(self) -> None:
        vertex = model.unseen_targets(self._folder)
        self._subgraph.add_digest(vertex, self._inputs.code, model.PARTIAL_PACKAGE)
        self._subgraph.add_deps(vertex, [model.package(self._folder)])
        self._subgraph.add_deps(vertex, [model.any_file(self._folder)], model.PARTIAL_PACKAGE)
        self._labels.add_possible_labels(vertex, self._inputs.labels)

    def _add_target(self, node: Node, inputs: TargetInputs | None) -> None:
        subgraph, key = self._subgraph, node.key
        own = inputs or TargetInputs(code=self._inputs.code)
        subgraph.add_digest(key, own.arguments)
        subgraph.add_digest(key, own.code, model.CODE)
        subgraph.add_deps(key, [model.package(self._folder)])
        # The package was past a limit, so only what the checks read of its targets is known.
        named = own.named if inputs else _listed_in(node)
        if not self._add_toolchain(node, named):
            for text in named:
                self._labels.add_input(key, text)
        for text in own.words:
            self._labels.add_word(key, text)
        for text in filter(self._may_be_condition, own.conditions):
            subgraph.add_deps(key, (dep for dep, _ in self._labels.deps_for(key, text)), model.POSSIBLE_DEP)
        subgraph.add_deps(key, (self._rule_vertex(rule) for rule in own.rules if rule in self._inputs.rules))
        for output in own.outputs if self._graph.dialect.takes_bare_names else ():
            subgraph.add_deps(model.target_key(self._folder, output), [key])
        self._add_unnamed_inputs(node, own)
        if self._may_replace_outside_repository():
            subgraph.add_deps(model.OUTSIDE_REPOSITORIES, [key])

    def _may_replace_outside_repository(self) -> bool:
        """Return whether the package is in a local copy of a public repository, on which fetched ones may depend."""
        is_vendored = _VENDORED.search(relative(self._workspace.folder, self._main.folder))
        return bool(is_vendored) and not self._graph.dialect.has_monorepo_cells

    def _add_unnamed_inputs(self, node: Node, own: TargetInputs) -> None:
        """Add the files and the deps that the target may have, though its attributes do not show them."""
        subgraph, key = self._subgraph, node.key
        subgraph.add_deps(key, own.possible_files, model.POSSIBLE_SOURCE)
        subgraph.add_deps(key, (model.target_key(self._folder, name) for name in own.possible_deps), model.POSSIBLE_DEP)
        if own.implicit_inputs is not ImplicitInputs.NONE:
            files = model.any_file if own.implicit_inputs is ImplicitInputs.ANY else model.spare_file
            subgraph.add_deps(key, [files(self._folder)], model.POSSIBLE_SOURCE)
        # A macro for Python may add a distribution by itself, as one for pytest does.
        if own.has_unknown_deps or (own.is_macro and node.is_python and not STANDARD_KIND.fullmatch(node.summary.kind)):
            hubs = (*self._workspace.pip_hubs.values(), *self._main.pip_hubs.values())
            subgraph.add_deps(key, (model.any_pin(path) for paths in hubs for path in paths), model.POSSIBLE_DEP)
        if node.is_python and node.target.has_unknown_deps:
            imports = Resolver.of(self._graph.snapshot, *self._graph.scope).imports_of(node)
            providers = (provider.node for resolved in imports for provider in resolved.resolution.providers)
            subgraph.add_deps(key, (provider.key for provider in providers if provider.is_target), model.POSSIBLE_DEP)

    def _add_toolchain(self, node: Node, named: Sequence[str]) -> bool:
        """Add the edges by which others use a toolchain or a platform, and return whether they cover its inputs.

        Where the checkout declares the toolchain's type, only the rules that name the type use its implementation.
        """
        kind, dialect = node.summary.kind, self._graph.dialect
        is_wrapper = dialect.has_monorepo_cells or self._inputs.targets.get(node.name, TargetInputs()).is_macro
        is_toolchain = kind == "toolchain" or (is_wrapper and kind.endswith(("toolchain", "toolchains")))
        is_implicit = self._main.repositories.get(dialect.toolchains_cell or "") == self._folder != self._main.folder
        if not is_implicit and (node.is_python or not (is_toolchain or kind.endswith("platform"))):
            return False
        self._subgraph.add_deps(model.build_of(self._main.folder), [node.key], model.IMPLICIT_DEP)
        deps = {text: self._graph.resolve(text, node) for text in named}
        types = [dep for dep in deps.values() if dep.summary.kind == "toolchain_type" and dep.workspace is self._main]
        if kind != "toolchain" or not types:
            return False
        implementation = model.toolchains_of(types[0].key)
        self._subgraph.add_deps(node.key, [types[0].key])
        for text, dep in deps.items():
            if dep is not types[0]:
                self._labels.add_input(node.key if _CONDITION_KIND.search(dep.summary.kind) else implementation, text)
        return True

    def _may_be_condition(self, text: str) -> bool:
        dep = self._graph.resolve(text, self._here)
        if dep.is_target:
            return dep.summary.role is Role.UNKNOWN or bool(_CONDITION_KIND.search(dep.summary.kind))
        return dep.label_kind in (LabelKind.UNSEEN, LabelKind.ABSENT) and dep.folder in self._graph.packages

    def _rule_vertex(self, rule: str) -> str:
        return model.rule_code(self._folder, rule.partition(" ")[0])


def _listed_in(node: Node) -> list[str]:
    target = node.target
    entries = (entry.text for entry in (*target.srcs, *target.deps))
    return [*entries, *(reference.text for reference in target.references), *target.links]
