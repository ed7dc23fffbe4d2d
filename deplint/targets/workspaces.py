"""The workspaces of a checkout, and which of its folders are packages."""

import hashlib
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from deplint.engine import codec
from deplint.engine.files import Files
from deplint.engine.queries import Component, Table, changed_keys, query, query_with_parts
from deplint.targets.dialects.base import Dialect, Workspace
from deplint.targets.dialects.bazel import Bazel
from deplint.targets.dialects.buck import Buck
from deplint.targets.model import Role
from deplint.tree.base import folders_above
from deplint.tree.paths import ancestors, basename, join, parent
from deplint.tree.roles import is_test_data

DIALECTS: dict[str, Dialect] = {dialect.name: dialect for dialect in (Buck(), Bazel())}


class Layout(NamedTuple):
    """All that evaluating a build file depends on, besides files."""

    workspaces: Mapping[str, Workspace]  # of one dialect, by folder
    rule_kinds: Mapping[str, Role]  # by the name of a rule or macro; NONE for one that is not to be evaluated
    digest: str  # of the other fields, for the keys of values that are computed from them

    @classmethod
    def of(cls, workspaces: Mapping[str, Workspace], rule_kinds: Mapping[str, Role]) -> "Layout":
        return cls(workspaces, rule_kinds, hashlib.sha256(codec.encode((workspaces, rule_kinds))).hexdigest())

    @property
    def dialect(self) -> Dialect:
        return DIALECTS[next(iter(self.workspaces.values())).dialect]

    def workspace_of(self, folder: str) -> Workspace | None:
        return next((self.workspaces[above] for above in ancestors(folder) if above in self.workspaces), None)

    def build_file_name(self, folder: str, names: Collection[str]) -> str | None:
        """Return which of the folder's files makes it a package, if any."""
        workspace = self.workspace_of(folder)
        return workspace and workspace.build_file_name(folder, names)

    def is_ignored(self, folder: str) -> bool:
        workspace = self.workspace_of(folder)
        return workspace is not None and workspace.ignores(folder)

    def enclosing(self, workspace: Workspace) -> Iterator[Workspace]:
        """Yield the workspaces in the folders above this one, the nearest first."""
        above = (folder for folder in ancestors(workspace.folder) if folder != workspace.folder)
        return (self.workspaces[folder] for folder in above if folder in self.workspaces)

    def main_of(self, workspace: Workspace) -> Workspace:
        """Return the outer workspace that builds this one as one of its repositories, or else this one."""
        users = [outer for outer in self.enclosing(workspace) if workspace.folder in outer.repositories.values()]
        return users[-1] if users else workspace

    def prefix_from(self, here: Workspace, other: Workspace) -> str:
        """Return what goes before `//` in one workspace to name another."""
        names = (name for name, folder in here.repositories.items() if folder == other.folder)
        if other is not here and (name := next(names, None)):
            return self.dialect.repository_prefix(name)
        return "" if other is here or self.dialect.has_monorepo_cells else "@@"

    def is_set_aside(self, path: str) -> bool:
        """Return whether the file is in a project inside another one, which ignores it or keeps it as test data."""
        workspace = self.workspace_of(parent(path))
        if workspace is None:
            return False
        project = self.main_of(workspace)
        return is_test_data(project.folder) or any(outer.ignores(project.folder) for outer in self.enclosing(project))

    def build_files(self, files: Files) -> list[str]:
        names = {name for workspace in self.workspaces.values() for name in workspace.build_file_names}
        found: dict[str, list[str]] = {}
        for path in (path for name in names for path in files.named(name)):
            found.setdefault(parent(path), []).append(basename(path))
        chosen = ((folder, self.build_file_name(folder, here)) for folder, here in found.items())
        return sorted(join(folder, name) for folder, name in chosen if name and not self.is_ignored(folder))


def find_layouts(files: Files) -> Iterator[Layout]:
    """Yield a layout for each dialect: a repository may be built with both, and each has its own graph."""
    for dialect in DIALECTS.values():
        workspaces = {workspace.folder: workspace for workspace in dialect.workspaces(files)}
        for workspace in list(workspaces.values()):
            for folder in workspace.repositories.values():
                workspaces.setdefault(folder, Workspace(dialect.name, folder, workspace.build_file_names, {}))
        if workspaces:
            yield Layout.of(workspaces, {})


class Workspaces(Component):
    @query
    def layouts(self) -> dict[str, Layout]:
        """Return the layouts by the names of their dialects, without the kinds of rule that the settings add."""
        return {layout.dialect.name: layout for layout in find_layouts(self.files)}

    @query
    def dialects(self) -> list[str]:
        """Return the names of the build systems that have a build file."""
        return [dialect for dialect in self.layouts() if self._build_files(dialect)]

    def build_files(self, dialect: str) -> Mapping[str, str]:
        """Return each package's build file by its folder, in the order of those files."""
        return Table(self._build_files, dialect)

    def has_packages_below(self, dialect: str, folder: str) -> bool:
        return folder in Table(self._folders_with_packages, dialect)

    @query_with_parts(changed_keys)
    def _build_files(self, dialect: str) -> dict[str, str]:
        layout = self.layouts().get(dialect)
        return {parent(path): path for path in layout.build_files(self.files)} if layout else {}

    @query_with_parts(changed_keys)
    def _folders_with_packages(self, dialect: str) -> dict[str, bool]:
        return dict.fromkeys(sorted(folders_above(self._build_files(dialect).values())), True)
