"""All the targets of one dialect, with their labels resolved."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from deplint.findings import Location
from deplint.settings import Settings
from deplint.targets.addresses import Addresses
from deplint.targets.dialects.base import Workspace
from deplint.targets.gazelle import Gazelle
from deplint.targets.labels import Label, is_label, names_main_repository, parse_label
from deplint.targets.model import PYTHON_ROLES, Entry, Package, Role, Target
from deplint.targets.workspaces import Layout
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, basename, join, parent

_NO_TARGET = Target("", "", Role.NONE, Location(""))


class LabelKind(StrEnum):
    """What a label names."""

    TARGET = "target"
    FILE = "file"
    EXTERNAL = "external"  # something outside the checkout, or a distribution
    UNSEEN = "unseen"  # something in a folder whose build file is absent, broken, or not fully evaluated
    ABSENT = "absent"  # nothing: its package has no such target
    MALFORMED = "malformed"


class Presence(StrEnum):
    """Whether there is a file for an entry of `srcs`."""

    PRESENT = "present"
    GENERATED = "generated"
    MISSING = "missing"
    UNKNOWN = "unknown"


class Node:
    """A target, or something else that a label names."""

    def __init__(
        self, key: str, folder: str, name: str, workspace: Workspace, label_kind: LabelKind, target: Target = _NO_TARGET
    ) -> None:
        self.key = key  # its identity: `//folder:name` from the root, whatever the prefix; or an outside label
        self.folder = folder
        self.name = name
        self.workspace = workspace
        self.label_kind = label_kind
        self.is_target = label_kind is LabelKind.TARGET
        self.label = key  # as the repository spells it in full
        self.target = target
        self.is_python = target.role in PYTHON_ROLES
        is_bundle = self.is_python and not target.srcs and not target.has_unknown_srcs and target.role is Role.LIBRARY
        self.stands_for_deps = is_bundle or target.role is Role.ALIAS
        self.deps: list[tuple[Entry, Node]] = []
        self.links: list[Node] = []
        self.successors: list[Node] = []  # what it brings along at run time


class SourceFile(NamedTuple):
    path: str  # from the root, with links followed; generated files have the path that they would have
    destination: str  # its name within the package
    entry: Entry
    presence: Presence


class Graph:
    def __init__(
        self, tree: Tree, layout: Layout, packages: Mapping[str, Package], gazelle: Gazelle, settings: Settings
    ) -> None:
        self.tree = tree
        self.layout = layout
        self.dialect = layout.dialect
        self.gazelle = gazelle
        self.build_files = {parent(path): path for path in packages}
        self.packages = {parent(path): package for path, package in packages.items()}
        self.nodes: dict[str, Node] = {}
        self.targets: list[Node] = []
        self._generators: dict[str, Node] = {}
        self._resolved: dict[tuple[str, str], Node] = {}
        self._sources: dict[Node, list[SourceFile]] = {}
        for folder, package in self.packages.items():
            workspace = layout.workspace_of(folder)
            assert workspace
            for target in package.targets:
                node = Node(f"//{folder}:{target.name}", folder, target.name, workspace, LabelKind.TARGET, target)
                self.nodes[node.key] = node
                self.targets.append(node)
                for output in target.outs:
                    self._generators[join(folder, output)] = node
        self.python_targets = [node for node in self.targets if node.is_python]
        self.addresses = Addresses(tree, layout, self.packages, settings.prefixes)
        self.prefixes = self.addresses.prefixes  # for each workspace
        self._connect()

    def _connect(self) -> None:
        for node in self.targets:
            node.label = self.addresses.label(node.workspace, node.folder, node.name)
            node.deps = [(entry, self._resolve_entry(entry, node)) for entry in node.target.deps]
            node.links = [self.resolve(text, node) for text in node.target.links]
            if node.target.role is Role.FILES:
                node.links += [self.resolve(entry.text, node) for entry in node.target.srcs]
            running = (dep for entry, dep in node.deps if not entry.is_for_types)
            node.successors = [dep for dep in running if not self.is_ignored_as_dep(dep)] + node.links
        for node in self.python_targets:
            # A Python target in `srcs` brings along all that it runs with.
            listed = (self.resolve(entry.text, node) for entry in node.target.srcs if is_label(entry.text))
            for inner in (each for each in listed if each.is_python and each is not node):
                node.successors += (inner, *inner.successors)

    def is_ignored_as_dep(self, node: Node) -> bool:
        return node.target.role in (Role.BINARY, Role.TEST) and not self.dialect.programs_are_libraries

    def label_from(self, user: Node, node: Node) -> str:
        """The full label by which `user` would name `node`."""
        if node.workspace is user.workspace or node.workspace.cell or node.label_kind is LabelKind.EXTERNAL:
            return node.label
        names = (name for name, folder in user.workspace.repositories.items() if folder == node.workspace.folder)
        name = next(names, None)
        return self.dialect.repository_prefix(name) + node.label if name else node.label

    def _resolve_entry(self, entry: Entry, user: Node) -> Node:
        if entry.is_name:
            return self._other(entry.text, "", entry.text, user.workspace, LabelKind.EXTERNAL)
        if not is_label(entry.text) and not self.dialect.takes_bare_names and not self._beside(entry.text, user):
            return self._other(f"?{entry.text}", "", entry.text, user.workspace, LabelKind.MALFORMED)
        return self.resolve(entry.text, user)

    def resolve(self, text: str, user: Node) -> Node:
        """What a label, or a file's name, means in `user`'s package."""
        is_absolute = "//" in text
        memo = (user.workspace.folder if is_absolute else user.folder, text)
        if (node := self._resolved.get(memo)) is None:
            label = parse_label(text)
            if label is None and (beside := self._beside(text, user)):
                node = self._local(*beside, user.workspace)
            elif label is None:
                label_kind = LabelKind.EXTERNAL if text.startswith("@/") and not is_absolute else LabelKind.MALFORMED
                node = self._other(f"?{text}", "", text, user.workspace, label_kind)
            elif (folder := self._folder_of(text, label, user)) is None:
                spelled = (text[: text.index("//")] if is_absolute else text) + f"//{label.package}:{label.name}"
                node = self._other(f"@{spelled}", "", label.name, user.workspace, LabelKind.EXTERNAL)
                node.label = spelled
            else:
                node = self._local(folder, self.dialect.plain_name(label.name), user.workspace)
            self._resolved[memo] = node
        return node

    def _beside(self, text: str, user: Node) -> tuple[str, str] | None:
        """The folder and the name, of a label such as `../lib:name` that leads to a package."""
        package, _, name = text.partition(":")
        is_relative = self.dialect.takes_relative_packages and package and name and not is_label(text)
        folder = join(user.folder, package)
        return (folder, self.dialect.plain_name(name)) if is_relative and folder in self.packages else None

    def _folder_of(self, text: str, label: Label, user: Node) -> str | None:
        if label.package is None:
            return user.folder
        if names_main_repository(text):
            # A module inside another may be built on its own too, and is the main one then.
            folder = self.addresses.folder_of(label, self.layout.main_of(user.workspace))
            if folder in self.packages:
                return folder
        return self.addresses.folder_of(label, user.workspace)

    def _local(self, folder: str, name: str, fallback: Workspace) -> Node:
        key = f"//{folder}:{name}"
        if key not in self.nodes and name.endswith((".so", ".pyd")):
            maker = self.nodes.get(key.rpartition(".")[0])
            if maker and maker.target.role is Role.EXTENSION:
                return maker
        if key not in self.nodes:
            path, package = join(folder, name), self.packages.get(folder)
            if path in self._generators or self.tree.is_file(path):
                label_kind = LabelKind.FILE
            else:
                label_kind = LabelKind.ABSENT if package and not package.may_have_unseen(name) else LabelKind.UNSEEN
            workspace = self.layout.workspace_of(folder) or fallback
            self._other(key, folder, name, workspace, label_kind).label = self.addresses.label(workspace, folder, name)
        return self.nodes[key]

    def _other(self, key: str, folder: str, name: str, workspace: Workspace, label_kind: LabelKind) -> Node:
        if key not in self.nodes:
            self.nodes[key] = Node(key, folder, name, workspace, label_kind)
            self.nodes[key].label = key.removeprefix("?")
        return self.nodes[key]

    def is_shared(self, node: Node, attribute: str) -> bool:
        """Whether other calls make targets from the place where this target's attribute is written."""
        return len(self._users_of_slots[node.target.slot(attribute).at]) > 1

    @cached_property
    def _users_of_slots(self) -> dict[Location, set[tuple[str, str]]]:
        users: dict[Location, set[tuple[str, str]]] = {}
        for node in self.python_targets:
            for attribute in ("deps", "srcs"):
                users.setdefault(node.target.slot(attribute).at, set()).add((node.folder, node.target.group))
        return users

    def package_of(self, path: str) -> str | None:
        """The folder of the package that a file is in."""
        for folder in ancestors(parent(path)):
            if folder in self.packages:
                return folder
            if folder in self.layout.workspaces:
                break
        return None

    def subpackage_holding(self, node: Node, file: SourceFile) -> str | None:
        """The folder of another package that an entry of `srcs` reaches into, where the build tool refuses that."""
        label = (
            parse_label(file.entry.text) if "/" in file.entry.text and self.dialect.sources_stay_in_package else None
        )
        if label is None or "/" not in label.name or file.presence is not Presence.PRESENT:
            return None
        named = self._folder_of(file.entry.text, label, node)
        if named not in self.packages or not self.tree.is_file(path := join(named, label.name)):
            return None
        holder = self.package_of(path)
        is_inner = holder not in (named, None) and self.layout.workspace_of(path) is self.layout.workspace_of(named)
        return holder if is_inner else None

    def sources(self, node: Node) -> list[SourceFile]:
        """Its `srcs`, with filegroups and generators replaced by their files."""
        if node not in self._sources:
            self._sources[node] = [file for entry in node.target.srcs for file in self._expand(entry, node)]
        return self._sources[node]

    def _expand(self, first: Entry, owner: Node) -> Iterator[SourceFile]:
        pending, seen = [(first.text, owner)], {owner}
        while pending:
            text, user = pending.pop()
            path = join(user.folder, text)
            if not is_label(text) and self.tree.is_file(path):
                yield SourceFile(self.tree.real_path(path) or path, first.destination or text, first, Presence.PRESENT)
                continue
            node = self.resolve(text, user)
            if node.target.role in (Role.FILES, Role.ALIAS) or (node.is_python and node is not user):
                inner = node.target.links if node.target.role is Role.ALIAS else [e.text for e in node.target.srcs]
                pending += [] if node in seen else [(each, node) for each in reversed(inner)]
                seen.add(node)
                if node.target.has_unknown_srcs:
                    yield SourceFile(path, text, first, Presence.UNKNOWN)
            elif outputs := node.target.outs:
                for output in outputs:
                    yield SourceFile(join(node.folder, output), first.destination or output, first, Presence.GENERATED)
            else:
                path = (
                    path
                    if node.label_kind in (LabelKind.EXTERNAL, LabelKind.MALFORMED)
                    else join(node.folder, node.name)
                )
                presence = self._presence(node, path) if user is owner or self.tree.is_file(path) else Presence.UNKNOWN
                yield SourceFile(self.tree.real_path(path) or path, first.destination or node.name, first, presence)

    def _presence(self, node: Node, path: str) -> Presence:
        if node.label_kind is LabelKind.FILE:
            return Presence.GENERATED if path in self._generators else Presence.PRESENT
        if node.label_kind not in (LabelKind.ABSENT, LabelKind.UNSEEN) or node.folder not in self.packages:
            return Presence.UNKNOWN
        # A macro that is not known may generate it. Python rules and their wrappers generate no sources.
        package = self.packages[node.folder]
        could_be_made = package.has_unseen_sources or any(
            target.role in (Role.UNKNOWN, Role.GENERATOR) and _may_generate(target.name, node.name)
            for target in package.targets
        )
        if node.name in package.mentioned_sources:  # as an output, unless the unknown rule only reads it
            readers = (target for target in package.targets if target.role is Role.UNKNOWN)
            could_be_made |= all(entry.text != node.name for target in readers for entry in target.srcs)
        is_foreign = self.tree.is_kept_elsewhere(path)
        is_foreign |= self.dialect.is_private(join(basename(node.folder), parent(node.name)))
        is_target = node.label_kind is LabelKind.UNSEEN and "." not in basename(node.name)
        return Presence.UNKNOWN if could_be_made or is_foreign or is_target else Presence.MISSING


def _may_generate(rule_name: str, file_name: str) -> bool:
    stem = basename(file_name).partition(".")[0]
    return stem in rule_name or rule_name in stem or stem.endswith(("_pb2", "_grpc", "_generated"))
