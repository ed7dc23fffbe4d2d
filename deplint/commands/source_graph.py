"""Which sources use each file: by an import, by a string that names it, or by pytest's configuration."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.linter.project import Project
from deplint.manifests.conventions import PACKAGING_FILES
from deplint.manifests.pytest_settings import PYTEST_FILES
from deplint.manifests.reader import MANIFESTS
from deplint.python.imported_files import ImportedFiles
from deplint.python.literals import LITERALS, Literals
from deplint.python.modules import ModuleFinder
from deplint.tree.base import EditedTree
from deplint.tree.changes import Change
from deplint.tree.impact import SURE
from deplint.tree.paths import ancestors, basename, is_under, join, parent
from deplint.tree.roles import is_test_data

NO_MODULE = "imports do not show which sources use a file that is no module"
_COMPUTED = "a source imports modules by names that it computes"
_PYTEST_PLUGIN = re.compile(r"""(?<![\w-])-p["',\s]*([\w.]+)|DJANGO_SETTINGS_MODULE[\s="']+([\w.]+)""")


class SourceGraph:
    def __init__(self, project: Project, change: Change) -> None:
        self._project = project
        self._sources = list(project.sources)
        self.is_test = project.settings.file_roles.is_test_to_run
        self._is_test_code = project.settings.file_roles.is_test_code
        self._test_folders = {parent(path) for path in self._sources if self.is_test(path)}
        # The importers of a module that is gone are the first to be affected.
        gone = {path: b"" for path in change.removed if path.endswith(".py")}
        facts = project.targets.facts
        self.finder = ModuleFinder(Files(EditedTree(project.snapshot.tree, gone)), facts.import_roots())
        self._imported = ImportedFiles(self.finder, facts.prefixes())
        self._importers: dict[str, set[str]] = {}  # by file
        self._loading_below: dict[str, set[str]] = {}  # by folder, the sources that may import any module in it
        self._naming: dict[str, set[str]] = {}  # by a literal path, or a part of one
        self._globbing: dict[str, set[str]] = {}  # by a pattern for the names of files
        self._entry_points: dict[str, set[str]] = {}  # the files behind each command and each group of plugins
        self._add_entry_points()
        self._add_pytest_plugins()
        literals = LITERALS.on(project.snapshot).map(self._sources)
        for path in self._sources:
            imported = self._add_imports(path)
            has_module_names = self._add_literals(path, literals[path])
            self._add_computed_imports(path, literals[path], imported, has_module_names=has_module_names)
        self._add_imports_of_targets()

    def _depends(self, user: str, paths: Iterable[str]) -> None:
        for path in paths:
            self._importers.setdefault(path, set()).add(user)

    def _add_entry_points(self) -> None:
        snapshot = self._project.snapshot
        for path in (path for name in PACKAGING_FILES for path in snapshot.files.named(name)):
            manifest, folder = MANIFESTS.on(snapshot)(path), parent(path)
            for name, module in (*manifest.scripts.items(), *manifest.plugins):
                files = self._imported.named_by(module, folder, may_be_beside=True)
                self._entry_points.setdefault(name, set()).update(files)
                if name == "pytest11":
                    self._add_to_tests_below(folder, list(files))

    def _add_pytest_plugins(self) -> None:
        """Make each test depend on the modules that pytest's configuration has it load."""
        files = self._project.snapshot.files
        for path in (path for name in PYTEST_FILES for path in files.named(name)):
            try:
                text = files.read(path).decode(errors="replace")
            except UnreadableError:
                continue
            for module in map("".join, _PYTEST_PLUGIN.findall(text)):
                plugins = self._imported.named_by(module, parent(path), may_be_beside=True)
                self._add_to_tests_below(parent(path), list(plugins))

    def _add_to_tests_below(self, folder: str, paths: list[str]) -> None:
        for test in filter(self.is_test, self.below(folder) if paths else ()):
            self._depends(test, paths)

    def _add_imports(self, path: str) -> set[str]:
        """Add the edges for the source's import statements, and return the files that they name."""
        folder, imports = parent(path), self._project.sources[path].imports
        imported = {file for statement in imports for file in self._imported.loaded_by(statement, folder)}
        self._depends(path, (*imported, *self._imported.loaded_before(folder)))
        return imported

    def _add_literals(self, path: str, literals: Literals) -> bool:
        """Add the edges for the source's strings, and return whether any is the dotted name of a module."""
        may_be_beside = literals.loads_by_name or literals.runs_modules or self._is_test_code(path)
        has_module_names = False
        for name in literals.names:
            files = list(self._imported.named_by(name, parent(path), may_be_beside=may_be_beside))
            has_module_names |= bool(files) and "." in name
            self._depends(path, (*files, *self._entry_points.get(name, ())))
            packages = (parent(file) for file in files if basename(file) == "__init__.py")
            self._depends(path, (join(package, "__main__.py") for package in packages if literals.runs_modules))
        for text in literals.paths:
            self._naming.setdefault(text, set()).add(path)
        for pattern in literals.patterns:
            self._globbing.setdefault(pattern, set()).add(path)
        return has_module_names

    def _add_computed_imports(
        self, path: str, literals: Literals, imported: set[str], *, has_module_names: bool
    ) -> None:
        """Record the folders of which the source may import any module."""
        folder = parent(path)
        folders: list[str] = []
        if literals.computes_imports or literals.loads_by_name or literals.runs_modules:
            folders += (place for name in literals.packages for place in self._imported.package_folders(name, folder))
        # A source that has the names of modules in it most likely chooses among those.
        is_open = literals.computes_imports and not (folders or has_module_names)
        if (is_open or literals.lists_modules) and self.finder.is_package(folder):
            folders.append(folder)
        if literals.lists_modules:
            folders += (parent(file) for file in imported if basename(file) == "__init__.py")
        for place in folders:
            self._loading_below.setdefault(place, set()).add(path)

    def _add_imports_of_targets(self) -> None:
        """Add the imports that work because a target gives its sources names that their paths do not show."""
        for checker in self._project.targets.checkers:
            for node in checker.graph.python_targets:
                for resolved in checker.resolver.imports_of(node):
                    if resolved.resolution.path and resolved.path.endswith(".py"):
                        self._depends(resolved.path, [resolved.resolution.path])

    def users(self, path: str) -> Iterator[tuple[str, str]]:
        """Yield the sources that import or name the file, each with SURE or a reason for doubt."""
        yield from ((source, SURE) for source in sorted({*self._importers.get(path, ()), *self._naming_file(path)}))
        if path.endswith(".py") and not self._is_test_code(path):
            loaders = (source for folder in ancestors(parent(path)) for source in self._loading_below.get(folder, ()))
            yield from ((source, _COMPUTED) for source in sorted(loaders))
        yield from ((source, NO_MODULE) for source in sorted(set(self._reading_folder_of(path))))

    def _naming_file(self, path: str) -> Iterator[str]:
        """Yield the sources that have the file's path, or the end of it, in a string."""
        *folders, name = path.split("/")
        for start in range(len(folders)):
            yield from self._naming.get("/".join((*folders[start:], name)), ())
        # Many sources have one name, so the name alone stands for those that are near or whose folder is named too.
        is_ambiguous = path.endswith(".py") and len(self._project.snapshot.files.named(name)) > 1 and folders
        for source in self._naming.get(name, ()) if name != "__init__.py" else ():
            if not is_ambiguous or is_under(path, parent(source)) or source in self._naming.get(folders[-1], ()):
                yield source

    def _reading_folder_of(self, path: str) -> Iterator[str]:
        """Yield the sources that name a folder which the file is in, or have a pattern that matches it."""
        name, folders = basename(path), parent(path).split("/")
        is_source = path.endswith(".py")
        for pattern, sources in self._globbing.items():
            # A pattern such as `test_*.py` is mostly a setting for a tool.
            if fnmatchcase(name, pattern) and (pattern == "*.py" or not is_source):
                yield from filter(self._is_test_code, sources)
                yield from (source for source in sources if not is_source and is_under(path, parent(source)))
        runs = ("/".join(folders[start:end]) for end in range(1, len(folders) + 1) for start in range(end))
        if not is_source:
            yield from (source for text in (*runs, name.partition(".")[0]) for source in self._naming.get(text, ()))
        elif self.is_python_data(path) or self._is_script(path):
            # The folder of any other source is mostly named in order to put it on the import path.
            yield from (source for text in runs for source in self._naming.get(text, ()) if self._is_test_code(source))

    def _is_script(self, path: str) -> bool:
        return not (path in self._importers or self.finder.is_package(parent(path)) or self._is_test_code(path))

    def is_python_data(self, path: str) -> bool:
        """Return whether tests may read or run the source without importing it."""
        if is_test_data(parent(path)):
            return True
        is_module = self._is_test_code(path) or path in self._importers or basename(path) == "__init__.py"
        return not is_module and self.test_folder_of(parent(parent(path))) is not None

    def test_folder_of(self, folder: str) -> str | None:
        """Return the nearest folder that has tests, from this one up. The root does not count."""
        return next((above for above in ancestors(folder) if above and above in self._test_folders), None)

    def below(self, folder: str) -> list[str]:
        """Return the sources in the folder, at any depth."""
        return [source for source in self._sources if is_under(source, folder)]
