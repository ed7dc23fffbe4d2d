"""Chooses the folders that get a build file."""

from collections.abc import Collection, Iterable, Sequence
from posixpath import commonpath

from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.init.projects import Projects
from deplint.targets.sync.init.sources import SourceReader
from deplint.targets.sync.neighbours import Neighbours, OwningPackage
from deplint.targets.sync.roles import is_init
from deplint.tree.paths import ancestors, is_under, join, parent


class PackageLayout:
    """A folder with sources or a project is a package, unless a target spans it. `groups` has each target's files."""

    def __init__(
        self,
        ctx: SyncContext,
        neighbours: Neighbours,
        projects: Projects,
        reader: SourceReader,
        groups: Collection[Sequence[str]],
    ) -> None:
        self._ctx = ctx
        self._neighbours = neighbours
        homes = {projects.around(paths[0]).folder for paths in groups if not reader.is_support(parent(paths[0]))}
        spanned: set[str] = set()
        for paths in groups:
            top = commonpath(list(map(parent, paths)))
            spanned.update(folder for path in paths for folder in _between(parent(path), top))
            is_only_marker = all(is_init(path) and not ctx.sources[path].names for path in paths)
            if not (is_only_marker and top and join(parent(top), "__init__.py") in ctx.sources):
                homes.add(next(folder for folder in ancestors(top) if not reader.is_support(folder)))
        self._new = {folder for folder in homes - spanned if not neighbours.would_cut_enclosing_package(folder)}

    def package_of(self, path: str) -> OwningPackage:
        """Return the package that the file will be in."""
        graph = self._ctx.graph
        workspace = graph.layout.workspace_of(parent(path))
        assert workspace
        for folder in ancestors(parent(path)):
            if folder in graph.packages:
                return OwningPackage(folder, graph.build_files[folder], is_new=False)
            if folder in self._new or folder == workspace.folder:
                break
        return self._neighbours.new_package(folder)

    def has_package_in(self, folder: str) -> bool:
        """Return whether the folder, or one below it, is or will be a package."""
        return any(is_under(package, folder) for package in (*self._new, *self._ctx.graph.build_files))


def _between(folder: str, top: str) -> Iterable[str]:
    """Return the folder and those above it that lie below `top`."""
    return [above for above in ancestors(folder) if above != top and is_under(above, top)]
