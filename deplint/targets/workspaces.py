"""The workspaces of a checkout, and which of its folders are packages."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from deplint.targets.dialects.base import Dialect, Workspace
from deplint.targets.dialects.bazel import Bazel
from deplint.targets.dialects.buck import Buck
from deplint.targets.globs import glob_matcher
from deplint.targets.model import Role
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, basename, join, parent, relative

DIALECTS: dict[str, Dialect] = {dialect.name: dialect for dialect in (Buck(), Bazel())}


class Layout(NamedTuple):
    """All that evaluating a build file depends on, besides files."""

    workspaces: Mapping[str, Workspace]  # of one dialect, by folder
    rule_kinds: Mapping[str, Role] = {}  # by the name of a rule or macro; NONE for one that is not to be evaluated

    @property
    def dialect(self) -> Dialect:
        return DIALECTS[next(iter(self.workspaces.values())).dialect]

    def workspace_of(self, folder: str) -> Workspace | None:
        return next((self.workspaces[each] for each in ancestors(folder) if each in self.workspaces), None)

    def build_file_name(self, folder: str, names: Collection[str]) -> str | None:
        """Which of the folder's files makes it a package."""
        workspace = self.workspace_of(folder)
        if workspace is None:
            return None
        name = next((name for name in workspace.build_file_names if name in names), None)
        return None if name is None or relative(folder, workspace.folder) in workspace.deleted_packages else name

    def is_ignored(self, folder: str) -> bool:
        workspace = self.workspace_of(folder)
        if workspace is None or not workspace.ignored:
            return False
        places = [place for place in ancestors(relative(folder, workspace.folder)) if place]
        wild = (glob_matcher(pattern) for pattern in workspace.ignored if "*" in pattern)
        return any(place in workspace.ignored for place in places) or any(any(map(test, places)) for test in wild)

    def build_files(self, tree: Tree) -> list[str]:
        names = {name for workspace in self.workspaces.values() for name in workspace.build_file_names}
        found: dict[str, list[str]] = {}
        for path in (path for name in names for path in tree.named(name)):
            found.setdefault(parent(path), []).append(basename(path))
        chosen = ((folder, self.build_file_name(folder, here)) for folder, here in found.items())
        return sorted(join(folder, name) for folder, name in chosen if name and not self.is_ignored(folder))


def find_layouts(tree: Tree) -> Iterator[Layout]:
    """One layout for each dialect: a repository may be built with both, and each has its own graph."""
    for dialect in DIALECTS.values():
        workspaces = {workspace.folder: workspace for workspace in dialect.workspaces(tree)}
        for workspace in list(workspaces.values()):
            for folder in workspace.repositories.values():
                workspaces.setdefault(folder, Workspace(dialect.name, folder, workspace.build_file_names, {}))
        if workspaces:
            yield Layout(workspaces)
