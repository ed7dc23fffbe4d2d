"""What the targets of one package rest on."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from deplint.targets.affected import model
from deplint.targets.affected.model import Subgraph, TargetFacts
from deplint.targets.affected.outside import outside_deps
from deplint.targets.comparison.refusals import subject_of
from deplint.targets.evaluate.kinds import STANDARD_KIND
from deplint.targets.graph import Graph
from deplint.targets.inputs import ImplicitInputs, TargetInputs
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import ANY_FILE, Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.imports import Resolver
from deplint.tree.impact import SURE
from deplint.tree.paths import ancestors, join, relative

_TEST_KIND = re.compile(r"(?:^|_)(?:g|unit)?tests?(?:$|_(?!lib|bin|data|util|suite$|runner|srcs|files))|._test_suite$")
_CONDITION_KIND = re.compile(r"config_setting|constraint|alias")
_MAKES_NO_TESTS = re.compile(r"(?:library|binary|import|image|wheel|bundle|files?|flag|setting|group|module|tar|zip)$")
_VENDORED = re.compile(r"(?:^|/)(?:third[-_]?party|3rd[-_]?party|vendor(?:ed)?|externals?|deps|forks?)(?:/|$)")
_POSITION = re.compile(r":\d+")
_FAILED = "cannot evaluate"  # how the note on a statement that failed starts


class _Makers(NamedTuple):
    """The names that a package declares."""

    names: set[str]  # of its targets
    name_lengths: set[int]
    outputs: set[str]


def target_facts(graph: Graph, folder: str) -> dict[str, TargetFacts]:
    """Return what is printed of each target of the package, by its key."""
    inputs = graph.packages.inputs(folder).targets
    facts = {}
    for node in graph.targets_in(folder):
        own, target = inputs.get(node.name, TargetInputs()), node.target
        is_test = target.role is Role.TEST or (not node.is_python and bool(_TEST_KIND.search(target.kind)))
        is_unknown_macro = own.is_macro and target.role is Role.UNKNOWN
        may_make_tests = is_unknown_macro and not is_test and not _MAKES_NO_TESTS.search(target.kind)
        build_file = graph.build_files[folder]
        facts[node.key] = TargetFacts(
            node.label, target.kind, build_file, own.tags, node.is_python, is_test, may_make_tests
        )
    return facts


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
        self._makers: dict[str, _Makers] = {}  # by folder
        self._errors = set(self._evaluation_errors())
        self._subgraph = Subgraph({}, {}, inputs.read, (), inputs.unchecked_code, inputs.shapes)

    def subgraph(self) -> Subgraph:
        for node in self._graph.targets_in(self._folder):
            self._add_target(node, self._inputs.targets.get(node.name))
        for rule, labels in self._inputs.rules.items():
            self._add_possible_labels(self._rule_vertex(rule), labels)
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

    def _add_package(self) -> None:
        subgraph, inputs, vertex = self._subgraph, self._inputs, model.package(self._folder)
        unknowns = {_POSITION.sub("", place.message) for place in self._graph.packages[self._folder].unknowns}
        subgraph.add_digest(vertex, "there")
        subgraph.add_digest(vertex, "\n".join(sorted(self._errors)), model.ERRORS)
        subgraph.add_digest(vertex, "\n".join((*sorted(unknowns), *inputs.mistakes)), model.UNCHECKED)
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
        self._add_possible_labels(vertex, self._inputs.labels)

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
                self._add_input(key, text)
        for text in own.words:
            self._add_word(key, text)
        for text in filter(self._may_be_condition, own.conditions):
            subgraph.add_deps(key, (dep for dep, _ in self._deps_for(key, text)), model.POSSIBLE_DEP)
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
                self._add_input(node.key if _CONDITION_KIND.search(dep.summary.kind) else implementation, text)
        return True

    def _may_be_condition(self, text: str) -> bool:
        dep = self._graph.resolve(text, self._here)
        if dep.is_target:
            return dep.summary.role is Role.UNKNOWN or bool(_CONDITION_KIND.search(dep.summary.kind))
        return dep.label_kind in (LabelKind.UNSEEN, LabelKind.ABSENT) and dep.folder in self._graph.packages

    def _rule_vertex(self, rule: str) -> str:
        return model.rule_code(self._folder, rule.partition(" ")[0])

    def _add_word(self, user: str, text: str) -> None:
        """Add an edge for a string that is an input only if the package has something of that name."""
        path = join(self._folder, text)
        if self._graph.dialect.takes_bare_names and self._graph.packages.has_target(self._folder, text):
            self._subgraph.add_deps(user, [model.target_key(self._folder, text)])
        elif path != self._folder and self._is_there(path) and path not in self._graph.packages:
            self._subgraph.add_deps(user, [path])

    def _add_input(self, user: str, text: str) -> None:
        if is_label(text) or self._graph.dialect.takes_bare_names or ":" in text:
            for dep, reason in self._deps_for(user, text):
                self._subgraph.add_deps(user, [dep], reason)
        else:
            self._subgraph.add_deps(user, self._with_real_path(join(self._folder, text)))

    def _add_possible_labels(self, user: str, labels: Iterable[str]) -> None:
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
            return [vertex for vertex, _ in self._deps_for(user, whole)]
        start = "" if is_cut_short else dep.name
        targets = self._graph.targets_in(dep.folder) if dep.folder in self._graph.packages else ()
        return [dep.key, *(target.key for target in targets if target.name.startswith(start))]

    def _deps_for(self, user: str, text: str) -> Iterator[tuple[str, str]]:
        """Yield the vertices that a label stands for, each with SURE or a reason for doubt."""
        dep = self._graph.resolve(text, self._here)
        if dep.is_target:
            yield dep.key, SURE
            if dep.summary.kind == "toolchain_type":
                yield model.toolchains_of(dep.key), SURE
        elif dep.label_kind is LabelKind.MALFORMED:
            if self._graph.dialect.takes_bare_names and text.startswith(("//", ":", "@")):
                self._errors.add(f"{text} is no valid label")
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
        elif not is_there:
            yield dep.key, SURE
        if dep.folder not in self._graph.packages:
            yield from ((join(dep.folder, name), SURE) for name in self._workspace.build_file_names)
        elif not is_there:
            yield from ((origin, model.POSSIBLE_DEP) for origin in self._possible_origins(user, dep))
        elif self._graph.dialect.sources_stay_in_package and self._graph.package_of(path) != dep.folder:
            self._errors.add(f"{dep.label} leads into another package")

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


def _listed_in(node: Node) -> list[str]:
    target = node.target
    entries = (entry.text for entry in (*target.srcs, *target.deps))
    return [*entries, *(reference.text for reference in target.references), *target.links]
