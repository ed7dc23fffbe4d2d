"""Which source an imported module is, with or without a build graph."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.linter.project import Project
from deplint.pypi.matching import is_well_known
from deplint.pypi.names import is_stdlib
from deplint.python.modules import ModuleFinder
from deplint.targets.resolve.provided import dotted
from deplint.tree.paths import ancestors, basename, join, parent


class ModuleFiles(NamedTuple):
    paths: tuple[str, ...] = ()  # each file that it may be, the likeliest first
    is_sure: bool = False  # it cannot be a module from outside the checkout


class ModuleLocator:
    """It looks among the files of one tree, which may be the base's. The targets are always those of the project."""

    def __init__(self, project: Project, files: Files) -> None:
        self._project = project
        self._stated_roots = project.settings.import_roots
        self.finder = ModuleFinder(files, (*self._stated_roots, *project.targets.facts.import_roots()))
        self._indexes = [checker.resolver.modules for checker in project.targets.checkers]
        self._found: dict[tuple[str, str], ModuleFiles] = {}

    def locate(self, importer: str, module: str) -> ModuleFiles:
        """Return the files that the module may be for the importer. A relative module has its dots."""
        if (importer, module) not in self._found:
            find = self._relative if module.startswith(".") else self._absolute
            paths, is_sure = find(importer, module)
            self._found[importer, module] = ModuleFiles(tuple(dict.fromkeys(paths)), is_sure)
        return self._found[importer, module]

    def _relative(self, importer: str, module: str) -> ModuleFiles:
        name = module.lstrip(".")
        level = len(module) - len(name)
        folders = list(ancestors(parent(importer)))[level - 1 : level]
        if name:
            on_disk = [self.finder.file_below(folders, name)]
        else:
            on_disk = [join(folder, "__init__.py") for folder in folders if self.finder.is_package(folder)]
        # A target may put the importer into another package than that of its folder.
        packages = (package.split(".") for package in self._packages_of(importer))
        names = (".".join([*parts[: len(parts) - level + 1], name]).strip(".") for parts in packages)
        provided = (path for absolute in names for path in self._provided(importer, absolute))
        return ModuleFiles((*filter(None, on_disk), *provided), is_sure=True)

    def _absolute(self, importer: str, module: str) -> ModuleFiles:
        if is_stdlib(module):
            return ModuleFiles()
        folder, top = parent(importer), module.partition(".")[0]
        at_roots = (self.finder.file_at(root, module) for root in ("", "src", *self._stated_roots))
        nearby = (self.finder.file_at(root, module) for root in dict.fromkeys(self.finder.roots_around(folder)))
        sure = [*self._provided(importer, module), *filter(None, at_roots)]
        paths = [path for path in (*sure, *filter(None, nearby)) if path != importer or path.endswith("__init__.py")]
        if any(path in sure for path in paths):
            return ModuleFiles(tuple(paths), is_sure=True)
        is_on_path = bool(paths) and self._is_on_path(paths[0], module, folder)
        paths = paths or [path for path in self.anywhere(module) if path != importer]
        if not paths or not (is_well_known(top) or self._project.requirements.is_listed(top, importer)):
            return ModuleFiles(tuple(paths), is_on_path)
        # It may be a distribution's. A single file of that name is more often a wrapper of it than a copy.
        return ModuleFiles(tuple(path for path in paths if module != top or path.endswith("__init__.py")))

    def _is_on_path(self, path: str, module: str, folder: str) -> bool:
        """Return whether a file that is near the importer's folder is surely what the import means."""
        root = _root_of(path, module)
        # A module inside a package is found by its bare name only by a script, or after a change to `sys.path`.
        if self.finder.is_package(root):
            return False
        # Code that uses a library is often kept in a folder of the library's name.
        return "." in module or root == folder or root in self.finder.import_roots

    def anywhere(self, module: str) -> list[str]:
        """Return every file that would be the module if some folder were put on the path."""
        found = () if module.startswith(".") else self.finder.anywhere(module)
        return [path if "." in basename(path) else join(path, "__init__.py") for path in found]

    def _provided(self, importer: str, module: str) -> Iterator[str]:
        """Yield the files that the build systems give under the name, with no further import root."""
        for index in self._indexes:
            workspace = index.graph.layout.workspace_of(parent(importer))
            if found := index.find(workspace, module) if workspace and module else None:
                yield from (provider.path for provider in found.providers if provider.root is None)
                yield from [found.path] if found.path and not found.providers and found.root is None else ()

    def _packages_of(self, path: str) -> Iterator[str]:
        """Yield the dotted package that the file is in for each target that has it."""
        for index in self._indexes:
            for owner in index.owners_of(path):
                files = (file for file in index.provided_by(owner.node) if file.path == path)
                yield from (index.package_of(owner.node, path, file.destination) for file in files)

    def last_names(self, path: str) -> set[str]:
        """Return the last part of each name under which the source can be imported."""
        names = {dotted(path)}
        for index in self._indexes:
            for owner in index.owners_of(path):
                for file in (file for file in index.provided_by(owner.node) if file.path == path):
                    is_package = basename(file.destination) == "__init__.py"
                    package = index.package_of(owner.node, path, file.destination)
                    names.add(package if is_package else dotted(file.destination))
        return {name.rpartition(".")[2] for name in names}

    def is_provided(self, stem: str) -> bool:
        """Return whether a target provides the module that would be at this path without a suffix."""
        return any(index.is_provided(stem + suffix) for index in self._indexes for suffix in (".py", ".so"))

    def may_be_made_by_target(self, stem: str) -> bool:
        """Return whether the build file above the path has its name, or an export may have left it out."""
        name = basename(stem)
        for graph in (index.graph for index in self._indexes):
            folder = graph.package_of(stem)
            if graph.dialect.is_private(name):
                return True
            with suppress(UnreadableError):
                if folder is not None and name.encode() in graph.files.read(graph.build_files[folder]):
                    return True
        return False


def _root_of(path: str, module: str) -> str:
    """Return the folder that must be on the import path for the file to be the module."""
    depth = module.count(".") + path.endswith("__init__.py")
    return "/".join(parent(path).split("/")[: -depth or None])
