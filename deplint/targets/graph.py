"""The targets of one build system, with their labels resolved as they are asked for."""

from collections.abc import Iterator
from typing import NamedTuple

from deplint.engine.indexes import index
from deplint.engine.queries import Component, bounded_memo, memo, query, unstored_query
from deplint.engine.snapshot import Snapshot
from deplint.targets.addresses import Addresses
from deplint.targets.dialects.base import Workspace
from deplint.targets.gazelle import Gazelle
from deplint.targets.labels import Label, in_modern_spelling, is_label, names_main_repository, parse_label
from deplint.targets.model import Entry, Role, Target
from deplint.targets.nodes import Edges, LabelKind, Node, Presence, SourceFile
from deplint.targets.packages import Packages
from deplint.targets.srcs import expand
from deplint.tree.paths import ancestors, is_under, join, parent

# What the id of a node starts with, where it is not the `//` of something in the checkout.
_OUTSIDE, _MALFORMED, _DISTRIBUTION_NAME, _SHADOWED = "@", "?", "=", "#"


class _PackageNodes(NamedTuple):
    in_order: list[Node]
    by_name: dict[str, Node]  # of several with one name, the last
    python: list[Node]


class Graph(Component):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self.packages = Packages.of(snapshot, dialect)
        self.build_files = self.packages.build_files
        self.layout = self.packages.layout()
        self.dialect = self.layout.dialect
        self.gazelle = Gazelle.of(snapshot, dialect)
        self.addresses = Addresses.of(snapshot, dialect)
        self.prefixes = self.addresses.prefixes  # for each workspace

    @property
    def targets(self) -> list[Node]:
        """All of them. A query that reads this depends on every package, so it should be an index."""
        return self._all_targets()

    @property
    def python_targets(self) -> list[Node]:
        return self._all_python_targets()

    @unstored_query
    def _all_targets(self) -> list[Node]:
        return [node for path in self.packages.paths() for node in self.targets_in(parent(path))]

    @unstored_query
    def _all_python_targets(self) -> list[Node]:
        return [node for node in self.targets if node.is_python]

    def targets_in(self, folder: str) -> list[Node]:
        self.packages[folder]
        return self._nodes_in(folder).in_order

    def python_targets_in(self, folder: str) -> list[Node]:
        self.packages[folder]
        return self._nodes_in(folder).python

    @memo
    def _nodes_in(self, folder: str) -> _PackageNodes:
        """Return the package's nodes. Each caller has to depend on the package, or on the targets that it takes."""
        workspace = self.layout.workspace_of(folder)
        assert workspace
        start = self.addresses.label(workspace, folder, "")
        nodes = []
        for target in self.packages.peek(folder).targets:
            node = Node(f"//{folder}:{target.name}", folder, target.name, workspace, LabelKind.TARGET, target, self)
            node.label = start + target.name
            nodes.append(node)
        by_name = {node.name: node for node in nodes}
        for position, node in enumerate(nodes):
            if by_name[node.name] is not node:
                node.id = f"{_SHADOWED}{position}{node.key}"
        return _PackageNodes(nodes, by_name, [node for node in nodes if node.is_python])

    def target_at(self, folder: str, name: str) -> Node | None:
        return self._nodes_in(folder).by_name[name] if self.packages.has_target(folder, name) else None

    def find_target(self, key: str) -> Node | None:
        """Return the target with the key `//folder:name`, if there is one."""
        return self.target_at(*self._folder_and_name(key)) if key.startswith("//") else None

    @bounded_memo
    def node(self, node_id: str) -> Node:
        """Return the node that an index or a stored result names."""
        if node_id.startswith(_SHADOWED):
            position, slash, rest = node_id[1:].partition("/")
            return self.targets_in(self._folder_and_name(slash + rest)[0])[int(position)]
        if node_id.startswith("//"):
            return self._local(*self._folder_and_name(node_id))
        return self._outside(node_id, self._first_workspace_naming(node_id, next(iter(self.layout.workspaces))))

    def _folder_and_name(self, key: str) -> tuple[str, str]:
        """Return the two parts of `//folder:name`, either of which may have a colon in it."""
        folder, _, name = key[2:].partition(":")
        while ":" in name and folder not in self.packages:
            more, _, name = name.partition(":")
            folder += f":{more}"
        return folder, name

    def resolve(self, text: str, user: Node) -> Node:
        """Return what a label, or a file's name, means in `user`'s package."""
        return self._resolve(text, self._context_of(text, user))

    def _context_of(self, text: str, user: Node) -> str:
        """Return the widest folder in which the text means what it does to `user`."""
        return user.workspace.folder if "//" in text else user.folder

    @bounded_memo
    def _resolve(self, text: str, folder: str) -> Node:
        address = self._address(text, folder)
        return self._local(*address) if isinstance(address, tuple) else self._named_from(address, folder)

    def _named_from(self, node_id: str, folder: str) -> Node:
        return self._outside(node_id, self._first_workspace_naming(node_id, self._workspace_at(folder).folder))

    @bounded_memo
    def _address(self, text: str, folder: str) -> tuple[str, str] | str:
        """Return the folder and name that a text stands for in a package, or else the id of what it names."""
        label = parse_label(text)
        if label is None:
            return self._beside(text, folder) or _MALFORMED + text
        if (named := self._folder_of(text, label, folder)) is not None:
            if label.package and not label.repository and self._crosses_into_repository(folder, named):
                return _MALFORMED + text
            return named, self.dialect.plain_name(label.name)
        repository = in_modern_spelling(text).partition("//")[0]
        return f"{_OUTSIDE}{repository}//{label.package}:{label.name}"

    def _crosses_into_repository(self, folder: str, named: str) -> bool:
        """Return whether a label of the folder's workspace leads into a local repository, which Bazel refuses."""
        workspace = self._workspace_at(folder)
        inner = (place for place in workspace.local_repositories if not is_under(workspace.folder, place))
        return any(is_under(named, place) for place in inner)

    def _id_unless_label(self, entry: Entry, folder: str) -> str | None:
        """Return the id of what an entry of `deps` names, if it is not to be resolved as a label."""
        if entry.is_name:
            return _DISTRIBUTION_NAME + entry.text
        if not self.dialect.takes_bare_names and not is_label(entry.text) and not self._beside(entry.text, folder):
            return _MALFORMED + entry.text
        return None

    def _beside(self, text: str, folder: str) -> tuple[str, str] | None:
        """Return the folder and the name, of a label such as `../lib:name` that leads to a package."""
        package, _, name = text.partition(":")
        is_relative = self.dialect.takes_relative_packages and package and name and not is_label(text)
        named = join(folder, package)
        return (named, self.dialect.plain_name(name)) if is_relative and named in self.packages else None

    def _folder_of(self, text: str, label: Label, folder: str) -> str | None:
        if label.package is None:
            return folder
        workspace = self._workspace_at(folder)
        if names_main_repository(text):
            # A module inside another may be built on its own too, and is the main one then.
            in_main = self.addresses.folder_of(label, self.layout.main_of(workspace))
            if in_main in self.packages:
                return in_main
        return self.addresses.folder_of(label, workspace)

    def _workspace_at(self, folder: str) -> Workspace:
        return self.layout.workspace_of(folder) or next(iter(self.layout.workspaces.values()))

    @memo
    def _local(self, folder: str, name: str) -> Node:
        if target := self.target_at(folder, name):
            return target
        if name.endswith((".so", ".pyd")):
            extension = self.target_at(folder, name.rpartition(".")[0])
            if extension and extension.summary.role is Role.EXTENSION:
                return extension
        path = join(folder, name)
        if self.files.is_file(path) or self.packages.is_generated(path):
            label_kind = LabelKind.FILE
        elif folder in self.packages and not self.packages[folder].may_have_unseen(name):
            label_kind = LabelKind.ABSENT
        else:
            label_kind = LabelKind.UNSEEN
        node = Node(f"//{folder}:{name}", folder, name, self._workspace_at(folder), label_kind)
        node.label = self.addresses.label(node.workspace, folder, name)
        return node

    @memo
    def _outside(self, node_id: str, workspace_folder: str) -> Node:
        mark, text = node_id[0], node_id[1:]
        name = text.partition("//")[2].partition(":")[2] if mark == _OUTSIDE else text
        is_malformed = mark == _MALFORMED and not (text.startswith("@/") and "//" not in text)
        key = text if mark == _DISTRIBUTION_NAME else node_id
        workspace = self.layout.workspaces[workspace_folder]
        node = Node(key, "", name, workspace, LabelKind.MALFORMED if is_malformed else LabelKind.EXTERNAL)
        node.id, node.label = node_id, text
        return node

    def _first_workspace_naming(self, node_id: str, default: str) -> str:
        """Return the workspace of something outside the checkout, which is one node whoever names it."""
        first = self._first_namer(node_id) if len(self.layout.workspaces) > 1 else None
        return default if first is None else first

    @query
    def _first_namer(self, node_id: str) -> str | None:
        return next(iter(self._namers[node_id]), None)

    @index(lambda self: self.packages.paths())
    def _namers(self, build_file: str) -> dict[str, str]:
        """Return the folder of the package's workspace, under the id of each outside thing that it names."""
        folder = parent(build_file)
        addresses: list[object] = []
        for node in self.targets_in(folder):
            texts = [*node.target.links, *_labels_in_srcs(node.target)]
            for entry in node.target.deps:
                if node_id := self._id_unless_label(entry, folder):
                    addresses.append(node_id)
                else:
                    texts.append(entry.text)
            addresses += (self._address(text, self._context_of(text, node)) for text in texts)
        workspace = self._workspace_at(folder).folder
        return {address: workspace for address in addresses if isinstance(address, str)}

    @unstored_query
    def edges_in(self, folder: str) -> dict[Node, Edges]:
        """Return what each target of the package names."""
        return {node: self._edges_of(node) for node in self.targets_in(folder)}

    def _edges_of(self, node: Node) -> Edges:
        target = node.target
        deps = [(entry, self._resolve_entry(entry, node)) for entry in target.deps]
        links = [self.resolve(text, node) for text in target.links]
        in_srcs = [self.resolve(text, node) for text in _labels_in_srcs(target)]
        if target.role is Role.FILES:
            links += in_srcs
        running = [dep for entry, dep in deps if not entry.is_for_types and not self.is_ignored_as_dep(dep, node)]
        targets_in_srcs = [inner for inner in in_srcs if node.is_python and inner.is_python and inner is not node]
        packed = self.python_targets_in_data(node) if self.dialect.has_one_import_root else ()
        return Edges(deps, links, running + [link for link in links if link not in packed], targets_in_srcs)

    def python_targets_in_data(self, node: Node) -> set[Node]:
        """Return those that a Python target has in `data` or `resources`. It gets their files, and no more."""
        texts = {reference.text for reference in node.target.data} if node.is_python and node.target.links else ()
        named = (self.resolve(text, node) for text in node.target.links if text in texts)
        return {link for link in named if link.is_python}

    def edges_outside(self, node: Node, user: Node) -> dict[str, list[str]]:
        """Return by id what an outside target brings along, at any depth, as far as the checkout has its build file."""
        workspace = self.layout.main_of(user.workspace)
        edges: dict[str, list[str]] = {}
        pending = [node]
        for outside in pending:
            if outside.id not in edges and (texts := self._deps_outside(outside, workspace)):
                deps = [self._resolve(text, workspace.folder) for text in texts]
                edges[outside.id] = [dep.id for dep in deps]
                pending += deps
        return edges

    def _deps_outside(self, node: Node, workspace: Workspace) -> list[str]:
        """Return the labels that an outside target lists, each as the workspace would write it."""
        label = parse_label(node.label) if node.label_kind is LabelKind.EXTERNAL else None
        build_file = workspace.outside_repositories.get(label.repository) if label and label.package == "" else None
        if not label or not build_file:
            return []
        targets = self.packages.of_outside_repository(build_file).targets
        named = (target for target in targets if target.name == label.name)
        texts = (text for target in named for text in (*(entry.text for entry in target.deps), *target.links))
        return [_from_outside(text, label.repository) for text in texts]

    def _resolve_entry(self, entry: Entry, user: Node) -> Node:
        node_id = self._id_unless_label(entry, user.folder)
        return self._named_from(node_id, user.folder) if node_id else self.resolve(entry.text, user)

    def is_ignored_as_dep(self, node: Node, user: Node | None = None) -> bool:
        """Return whether the target gives no modules to one that has it in `deps`."""
        is_between_rules = user is not None and user.is_python and node.is_python
        if user and is_between_rules and not self.dialect.takes_modules_from(user.summary.kind, node.summary.kind):
            return True
        return node.summary.role in (Role.BINARY, Role.TEST) and not self.dialect.programs_are_libraries

    def label_from(self, user: Node, node: Node) -> str:
        """Return the full label by which `user` would name `node`."""
        if node.workspace is user.workspace or node.workspace.cell or node.label_kind is LabelKind.EXTERNAL:
            return node.label
        names = (name for name, folder in user.workspace.repositories.items() if folder == node.workspace.folder)
        name = next(names, None)
        return self.dialect.repository_prefix(name) + node.label if name else node.label

    def package_of(self, path: str) -> str | None:
        """Return the folder of the package that a file is in."""
        return self._package_holding(parent(path))

    @memo
    def _package_holding(self, start: str) -> str | None:
        for folder in ancestors(start):
            if folder in self.packages:
                return folder
            if folder in self.layout.workspaces:
                break
        return None

    def subpackage_holding(self, node: Node, file: SourceFile) -> str | None:
        """Return the folder of another package that an entry of `srcs` reaches into, if the build tool refuses that."""
        text = file.entry.text
        label = parse_label(text) if "/" in text and self._keeps_to_its_package(node) else None
        if label is None or "/" not in label.name or file.presence is not Presence.PRESENT:
            return None
        named = self._folder_of(text, label, node.folder)
        if named is None or named not in self.packages or not self.files.is_file(path := join(named, label.name)):
            return None
        holder = self.package_of(path)
        is_inner = holder not in (named, None) and self.layout.workspace_of(path) is self.layout.workspace_of(named)
        return holder if is_inner else None

    def is_export(self, workspace: Workspace) -> bool:
        """Return whether the workspace is built as a part of a larger one, whose configuration is not known."""
        return not self.layout.main_of(workspace).is_declared or bool(self.prefixes[workspace.folder][0])

    def _keeps_to_its_package(self, node: Node) -> bool:
        if self.dialect.sources_stay_in_package:
            return True
        # A subtree of a monorepo is built with the exceptions of the monorepo, which the checkout does not show.
        workspace = node.workspace
        is_excepted = any(is_under(node.folder, folder) for folder in workspace.boundary_exceptions)
        return not is_excepted and not self.is_export(workspace)

    def sources(self, node: Node) -> list[SourceFile]:
        """Return its `srcs`, with filegroups and generators replaced by their files."""
        return self._sources_in(node.folder)[node] if node.graph is self else self._expanded(node)

    @unstored_query
    def _sources_in(self, folder: str) -> dict[Node, list[SourceFile]]:
        return {node: self._expanded(node) for node in self.targets_in(folder)}

    def _expanded(self, node: Node) -> list[SourceFile]:
        return [file for entry in node.target.srcs for file in expand(self, entry, node)]


def _from_outside(text: str, repository: str) -> str:
    """Return a label that a build file at the root of an outside repository has, as another repository writes it."""
    if text.startswith(("@", "//external:")):
        return text
    return f"@{repository}{text}" if text.startswith("//") else f"@{repository}//:{text.removeprefix(':')}"


def _labels_in_srcs(target: Target) -> Iterator[str]:
    """Yield the entries of `srcs` that may name another target. In a filegroup, any may."""
    return (entry.text for entry in target.srcs if target.role is Role.FILES or is_label(entry.text))
