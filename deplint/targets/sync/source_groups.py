"""Groups the unowned files that have to share a target, and finds the deps and rdeps of each group."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deplint.targets.digraph import components
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.sync.neighbours import OwningPackage
from deplint.targets.sync.roles import is_init
from deplint.targets.sync.unowned import UnownedFile
from deplint.tree.paths import parent

_Component = Sequence[UnownedFile]  # files that import each other, directly or not


class SourceGroup(NamedTuple):
    """Files that go into one target."""

    files: list[UnownedFile]
    deps: set[Node]  # the existing targets that they import, directly or through other unowned files
    rdeps: set[Node]  # the existing targets that import them, likewise

    @property
    def first(self) -> UnownedFile:
        """Return the file that the target is named after, and whose role it has."""
        return min(self.files, key=lambda file: (is_init(file.path), file.path))

    @property
    def paths(self) -> tuple[str, ...]:
        first = self.first
        return first.path, *sorted(file.path for file in self.files if file is not first)

    @property
    def folder(self) -> str:
        return parent(self.first.path)

    @property
    def package(self) -> OwningPackage:
        return self.first.package

    @property
    def role(self) -> Role:
        return self.first.role

    @property
    def libraries_in_cycle(self) -> list[Node]:
        """Return the libraries that both import the group and are imported by it."""
        libraries = (node for node in self.rdeps & self.deps if node.target.role is Role.LIBRARY)
        return sorted(libraries, key=lambda node: node.key)


def group_sources(files: Sequence[UnownedFile]) -> list[SourceGroup]:
    """Return the files in groups. Those of one package that import each other form one group."""
    by_node = {file.node: file for file in files}
    by_path = {file.path: file for file in files}
    imported = {file.node: [by_path[path].node for path in file.imported_paths if path in by_path] for file in files}
    deps_first = [[by_node[node] for node in component] for component in components(by_node, imported.__getitem__)]
    deps = _existing_deps(deps_first, imported)
    rdeps = _existing_rdeps(deps_first)
    groups = []
    for component in deps_first:
        node = component[0].node
        for package in dict.fromkeys(file.package for file in component):
            groups.append(SourceGroup([file for file in component if file.package == package], deps[node], rdeps[node]))
    return groups


def _existing_deps(deps_first: Sequence[_Component], imported: Mapping[Node, list[Node]]) -> dict[Node, set[Node]]:
    """Return, for the placeholder of each file, the existing targets that it imports directly or through the others."""
    deps: dict[Node, set[Node]] = {}
    for component in deps_first:
        targets = set[Node]()
        for file in component:
            for resolved in file.imports:
                targets.update(provider.node for provider in resolved.resolution.providers if not provider.is_weak)
            for placeholder in imported[file.node]:
                targets.update(deps.get(placeholder, ()))
        deps.update((file.node, targets) for file in component)
    return deps


def _existing_rdeps(deps_first: Sequence[_Component]) -> dict[Node, set[Node]]:
    """Return, for the placeholder of each file, the existing targets that import it directly or through the others."""
    placeholders = {file.node for component in deps_first for file in component}
    rdeps: dict[Node, set[Node]] = {}
    for component in reversed(deps_first):
        importers = {importer for file in component for importer in file.importers}
        targets = importers - placeholders
        for importer in importers:
            targets.update(rdeps.get(importer, ()))
        rdeps.update((file.node, targets) for file in component)
    return rdeps


def merge_groups(groups: Sequence[SourceGroup]) -> SourceGroup:
    return SourceGroup(
        files=[file for group in groups for file in group.files],
        deps={dep for group in groups for dep in group.deps},
        rdeps={rdep for group in groups for rdep in group.rdeps},
    )
