"""Says what each source is for, and which other sources it needs. No target is there yet to resolve imports for."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import takewhile

from deplint.pypi.names import is_stdlib, prefixes_of
from deplint.python.imports import Import, Timing
from deplint.python.strings import DOTTED_STRINGS
from deplint.targets.model import Role
from deplint.targets.resolve.markers import Markers
from deplint.targets.sync.conftests import conftests_above
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.init.projects import Projects
from deplint.targets.sync.roles import can_be_run, has_helper_name, is_init, may_have_tests, stem_of
from deplint.targets.sync.still_needed import COMPUTED_IMPORT
from deplint.tree.paths import ancestors, basename, is_under, join, parent
from deplint.tree.roles import is_template

_TEST_FOLDER = re.compile(r"(?:[\w.-]*[-_])?(?:tests?|testing)")
# Code that starts another interpreter, or has the name of a module looked up, may load any module.
_LOADS_ANY_MODULE = re.compile(r"\bsys\.executable\b|\bresolve_name\(|\bentry_points\(")
_READS_METADATA = re.compile(r"\bimportlib[._]metadata\b|\bfrom importlib import .*\bmetadata\b|\bpkg_resources\b")


@dataclass(eq=False)
class Source:
    path: str
    role: Role = Role.LIBRARY
    is_test_code: bool = False
    eager: set[str] = field(default_factory=set)  # the sources that it imports as it loads
    imported: set[str] = field(default_factory=set)  # those, and the ones that it may import later
    # The `__init__.py` and `conftest.py` files that are loaded along with it or its imports.
    implied: set[str] = field(default_factory=set)
    named: set[str] = field(default_factory=set)  # the modules that its strings name
    roots: set[str] = field(default_factory=set)  # the folders from which it is imported
    loads_any_module: bool = False
    reads_metadata: bool = False

    @property
    def needed(self) -> set[str]:
        return self.imported | self.implied | self.named


class SourceReader:
    """`paths` are the sources that may get a target."""

    def __init__(self, ctx: SyncContext, projects: Projects, paths: Collection[str]) -> None:
        self._ctx = ctx
        self._projects = projects
        self._paths = paths
        self._finder = ctx.checker.resolver.modules.finder
        self._sources: dict[str, Source] = {}
        self._roots_for = cache(self._find_roots)

    def read(self) -> dict[str, Source]:
        """Return the sources that are to get a target. One that only tests' data has gets none unless it is needed."""
        pending = [path for path in sorted(self._paths) if not self.is_support(parent(path)) and not self.is_data(path)]
        wanted = set(pending)
        for path in pending:
            further = sorted(other for other in self._read(path).needed - wanted if other in self._paths)
            wanted.update(further)
            pending += further
        imported = {path for source in self._sources.values() for path in source.imported | source.named}
        for path in wanted:
            self._sources[path].role = self._role_of(path, is_imported=path in imported)
        return {path: self._sources[path] for path in sorted(wanted)}

    def test_root(self, folder: str) -> str | None:
        """Return the outermost folder of tests that has this one, if any has."""
        return next((above for above in reversed(list(ancestors(folder))) if above in self._test_roots), None)

    def is_support(self, folder: str) -> bool:
        """Return whether the folder is among tests, and has none itself at any depth."""
        return folder not in self._folders_with_tests and self.test_root(folder) is not None

    def file_of(self, path: str, module: str) -> str | None:
        """Return the source that `module` means to the file at `path`, and note the root that this needs."""
        if is_stdlib(module) or self._is_stated(parent(path), module):
            return None
        for root in self._roots_for(parent(path), self._is_run_in_place(path)):
            if (found := self._finder.file_at(root, module)) and found != path:
                self._source(found).roots.add(root)
                return found
        return None

    def inits_above(self, path: str) -> set[str]:
        """Return the `__init__.py` of each package that the file is in."""
        roots = self._projects.around(path).roots
        folders = takewhile(lambda folder: folder not in roots, ancestors(parent(path)))
        inits = (join(folder, "__init__.py") for folder in folders)
        return {init for init in inits if init != path and init in self._ctx.sources}

    def _source(self, path: str) -> Source:
        return self._sources.setdefault(path, Source(path))

    def _read(self, path: str) -> Source:
        ctx, source, text = self._ctx, self._source(path), self._ctx.text(path)
        is_test, is_conftest = path in self._tests, basename(path) == "conftest.py"
        source.is_test_code = is_test or is_conftest or self.test_root(parent(path)) is not None
        placeholder = ctx.placeholder_target(parent(path), "")
        markers = Markers(path, ctx.sources[path], placeholder.target, ctx.graph.gazelle.at(parent(path)))
        for statement in ctx.sources[path].imports:
            if statement.timing != Timing.TYPING and not markers.waive(statement, statement.module, statement.module):
                files = set(self._files_of(path, statement))
                source.imported |= files
                source.eager |= files if statement.timing == Timing.EAGER else set()
        source.named = set(self._named_files(path, is_test=is_test)) - source.imported
        source.implied = {init for file in (path, *source.imported, *source.named) for init in self.inits_above(file)}
        source.implied.update(conftests_above(ctx, path) if is_test else ())
        source.implied -= {path, *source.imported}
        source.loads_any_module = bool(COMPUTED_IMPORT.search(text) or _LOADS_ANY_MODULE.search(text))
        source.reads_metadata = bool(_READS_METADATA.search(text))
        project = self._projects.around(path)
        root = next(root for root in project.roots if is_under(path, root))
        if root != project.folder or (project.name and parent(path) != root and not source.is_test_code):
            source.roots.add(root)
        return source

    def _files_of(self, path: str, statement: Import) -> Iterator[str]:
        """Yield the sources that the statement loads: for each name its submodule, or else the module itself."""
        folders = list(ancestors(parent(path)))
        for name in statement.names or [""]:
            modules = dict.fromkeys((f"{statement.module}.{name}".strip("."), statement.module))
            if not statement.level:
                files = (self.file_of(path, module) for module in modules)
            elif statement.level <= len(folders):
                files = (self._finder.file_at(folders[statement.level - 1], module) for module in modules)
            else:
                return
            if (found := next(filter(None, files), None)) and found != path:
                yield found

    def _named_files(self, path: str, *, is_test: bool) -> Iterator[str]:
        """Yield the sources that strings name, as `mock.patch` and `pytest_plugins` take them, and pytest's plugins."""
        strings = DOTTED_STRINGS.on(self._ctx.checker.snapshot)(path)
        # A single word is seldom a module, unless the file says that it has plugins.
        names = [name for name in strings if "." in name or "pytest_plugins" in self._ctx.text(path)]
        if is_test:
            settings = self._projects.pytest_settings(path)
            names += settings.modules if settings else ()
            names += (found.module for found in self._projects.around(path).entry_points if found.group == "pytest11")
        for name in names:
            # The last part may be an attribute, and the one before it a class.
            modules = [module for module in list(prefixes_of(name))[:3] if "." in module or module == name]
            if found := next(filter(None, (self.file_of(path, module) for module in modules)), None):
                yield from [found] if found not in self._tests else []

    def _is_stated(self, folder: str, module: str) -> bool:
        """Return whether a setting, a directive or Gazelle's manifest says what provides the module."""
        directives, labels = self._ctx.graph.gazelle.at(folder), self._ctx.checker.settings.module_labels
        return any(
            name in labels
            or directives.label_for(name)
            or any(name in found.distributions for found in directives.manifests)
            for name in prefixes_of(module)
        )

    def _is_run_in_place(self, path: str) -> bool:
        """Return whether Python or pytest puts the folder above the file's package on the import path."""
        return not self._finder.is_package(parent(path)) or self._source(path).is_test_code

    def _find_roots(self, folder: str, is_run_in_place: bool) -> Sequence[str]:
        """Return the folders in which a file of this folder finds its imports, in the order of Python's search."""
        ctx, file = self._ctx, join(folder, "__init__.py")
        project, settings = self._projects.around(file), self._projects.pytest_settings(file)
        workspace = ctx.graph.layout.workspace_of(folder)
        # A folder without `__init__.py` inside a package is a part of that, and is not on the path.
        is_in_package = any(self._finder.is_package(above) for above in ancestors(folder) if above not in project.roots)
        is_test_code = self.test_root(folder) is not None or folder in self._folders_with_tests
        own = [self._finder.above_package(folder)] if is_run_in_place and (is_test_code or not is_in_package) else []
        conftests = conftests_above(ctx, file) if is_test_code else ()
        roots = [*own, *(self._finder.above_package(parent(conftest)) for conftest in conftests)]
        roots += settings.folders("pythonpath") if settings and is_test_code else ()
        roots += (*project.roots, *ctx.checker.settings.import_roots, *ctx.graph.gazelle.python_roots())
        roots.append(workspace.folder if workspace else "")
        roots += (root for other in self._projects.all if other.name for root in other.roots[:1])
        # Without a manifest, a package is imported from the folder that it lies in.
        roots += (parent(above) for above in reversed(list(ancestors(folder))) if above and self._is_top_package(above))
        return [root for root in dict.fromkeys(roots) if ctx.graph.layout.workspace_of(root) is workspace]

    def _is_top_package(self, folder: str) -> bool:
        return self._finder.is_package(folder) and not self._finder.is_package(parent(folder))

    @cached_property
    def _tests(self) -> set[str]:
        ctx = self._ctx
        built = (
            path for path in ctx.sources if ctx.has_test_name(path) and path not in self._paths and ctx.owners(path)
        )
        return {*built, *filter(self._is_test, self._paths)}

    def _is_test(self, path: str) -> bool:
        settings = self._projects.pytest_settings(path)
        is_collected = settings.collects(path) if settings else None
        if is_init(path) or basename(path) == "conftest.py" or self.is_data(path) or is_collected is False:
            return False
        if not (is_collected or self._ctx.has_test_name(path)):
            return False
        text = self._ctx.text(path)
        if self._is_outside_test_paths(path) and self._finder.is_package(parent(path)):
            return False  # a module of the product, as `testing/test_client.py` may be
        return may_have_tests(text) or (settings is None and not has_helper_name(path) and stem_of(path) != "test")

    def _is_outside_test_paths(self, path: str) -> bool:
        settings = self._projects.pytest_settings(path)
        folders = settings.folders("testpaths") if settings else []
        is_in_test_folder = any(map(_TEST_FOLDER.fullmatch, parent(path).split("/")))
        is_plain = all("*" not in folder for folder in folders)
        return bool(folders) and is_plain and not is_in_test_folder and not any(is_under(path, top) for top in folders)

    def is_data(self, path: str) -> bool:
        """Return whether the file is only a template for sources."""
        return is_template(path) and not self._finder.is_package(parent(path)) and not self._ctx.has_test_name(path)

    @cached_property
    def _folders_with_tests(self) -> set[str]:
        return {folder for path in self._tests for folder in ancestors(parent(path))}

    @cached_property
    def _test_roots(self) -> set[str]:
        return {folder for folder in self._folders_with_tests if _TEST_FOLDER.fullmatch(basename(folder))}

    def _role_of(self, path: str, *, is_imported: bool) -> Role:
        if path in self._tests and (may_have_tests(self._ctx.text(path)) or not is_imported):
            return Role.TEST
        is_program = can_be_run(path, self._ctx.text(path)) and not is_init(path)
        return Role.BINARY if is_program and (not is_imported or stem_of(path) == "__main__") else Role.LIBRARY
