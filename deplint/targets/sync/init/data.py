"""Finds the files other than modules that new targets need: package data, the inputs of tests, and named files."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from posixpath import splitext
from typing import NamedTuple

from deplint.python.data_reads import DATA_READS
from deplint.targets.labels import parse_label
from deplint.targets.model import Role
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.init.packages import PackageLayout
from deplint.targets.sync.init.plan import NewTarget
from deplint.targets.sync.init.projects import Projects
from deplint.targets.sync.init.sources import Source, SourceReader
from deplint.targets.sync.neighbours import OwningPackage
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import ancestors, basename, escapes, is_under, join, parent, relative
from deplint.tree.roles import is_leftover

_PACKAGE_DATA, _TEST_DATA = "package_data", "testdata"
_PATH = re.compile(r"""["'](?:\./)?((?:\.\./)*\.?\w[\w.+@=-]*(?:/[\w.+@=-]+)*)/?["'/]""")
_FINDS_ITS_FOLDER = re.compile(r"__file__|\bresources\b|get_data\(|\.root(?:dir|path)\b")
_NO_DATA = (".py", ".pyc", ".pyi", ".pyx", ".pxd", ".c", ".cc", ".cpp", ".h", ".gitignore", *STARLARK_ENDINGS)


class FileGroup(NamedTuple):
    """Files of one package, for which a target is written unless it is one file that only that package needs."""

    package: OwningPackage
    name: str
    files: tuple[str, ...] = ()  # relative to the package
    patterns: tuple[str, ...] = ()

    @property
    def is_standard(self) -> bool:
        """Whether it is a package's data or its tests', which further files may join."""
        return self.name in (_PACKAGE_DATA, _TEST_DATA)


class DataFinder:
    def __init__(
        self,
        ctx: SyncContext,
        projects: Projects,
        reader: SourceReader,
        layout: PackageLayout,
        sources: Mapping[str, Source],
    ) -> None:
        self._ctx = ctx
        self._projects = projects
        self._reader = reader
        self._layout = layout
        self._sources = sources
        self._has_package_in = cache(layout.has_package_in)

    def needed_by(self, target: NewTarget) -> list[FileGroup]:
        groups: list[FileGroup | None] = []
        for source in target.sources:
            if source.is_test_code:
                root = self._reader.test_root(parent(source.path))
                above = (folder for folder in ancestors(parent(source.path)) if root and is_under(folder, root))
                groups += (self._test_data.get(self._layout.package_of(join(top, "_")).folder) for top in above)
            if not source.is_test_code or self._reader.test_root(parent(source.path)) is None:
                groups.append(self._package_data.get(self._layout.package_of(source.path).folder))
            for path in self._named_paths(source):
                groups += self._groups_for(path)
        settings = self._projects.pytest_settings(target.path) if target.role is Role.TEST else None
        if settings and self._is_in_workspace_of(settings.path, target.path):
            groups += self._groups_for(settings.path)
        return list(dict.fromkeys(filter(None, groups)))

    @cached_property
    def _package_data(self) -> dict[str, FileGroup]:
        """The files in Python packages that the manifest ships, by the folder of their package."""
        python_packages = {
            parent(path) for path, source in self._sources.items() if source.roots and not source.is_test_code
        }
        python_packages -= {root for source in self._sources.values() for root in source.roots}
        python_packages.update(
            parent(path) for path in self._sources if basename(path) == "__init__.py" and parent(path)
        )
        by_package: dict[OwningPackage, list[str]] = {}
        for path in self._files:
            is_module = path.endswith(_NO_DATA) and (not path.endswith(".py") or self._is_module(path))
            if is_module or python_packages.isdisjoint(ancestors(parent(path))) or self._reader.test_root(parent(path)):
                continue
            if self._projects.around(path).ships_data(path):
                by_package.setdefault(self._layout.package_of(path), []).append(path)
        return {package.folder: self._by_extension(package, paths) for package, paths in by_package.items()}

    def _is_module(self, path: str) -> bool:
        """Return False for a Python file that is only a template."""
        return path in self._sources or self._ctx.is_owned(path) or not self._reader.is_data(path)

    def _by_extension(self, package: OwningPackage, paths: list[str]) -> FileGroup:
        """Return a group that lists the package's own files, and has a pattern for each type in each subfolder."""
        files, patterns = [], set()
        for name in (relative(path, package.folder) for path in paths):
            top, is_below, _ = name.partition("/")
            extension = splitext(name)[1]
            if is_below and extension not in ("", ".py") and "*" not in top + extension:
                patterns.add(f"{top}/**/*{extension}")
            else:
                files.append(name)
        return FileGroup(package, _PACKAGE_DATA, tuple(files), tuple(sorted(patterns)))

    @cached_property
    def _test_data(self) -> dict[str, FileGroup]:
        """All that lies among tests and is none of their modules, by the folder of its package."""
        found: dict[OwningPackage, tuple[list[str], set[str]]] = {}
        for path in self._files:
            if self._reader.test_root(parent(path)) is None or path.endswith(STARLARK_ENDINGS):
                continue
            package = self._layout.package_of(path)
            support = [top for top in ancestors(parent(path)) if self._reader.is_support(top)]
            if support and support[-1] != package.folder and is_under(support[-1], package.folder):
                if path not in self._sources:
                    found.setdefault(package, ([], set()))[1].add(f"{relative(support[-1], package.folder)}/**")
            elif not path.endswith((".py", ".pyc")):
                found.setdefault(package, ([], set()))[0].append(relative(path, package.folder))
        return {
            package.folder: FileGroup(package, _TEST_DATA, tuple(files), tuple(sorted(patterns)))
            for package, (files, patterns) in found.items()
        }

    @cached_property
    def _files(self) -> list[str]:
        """Those that a label can name, in the workspaces of the new sources."""
        layout = self._ctx.graph.layout
        homes = {workspace.folder for path in self._sources if (workspace := layout.workspace_of(parent(path)))}
        paths = (path for path in sorted(self._ctx.files.all_files) if parse_label(path) and not is_leftover(path))
        in_build = (path for path in paths if not layout.is_ignored(parent(path)))
        return [path for path in in_build if (found := layout.workspace_of(parent(path))) and found.folder in homes]

    def _named_paths(self, source: Source) -> Iterator[str]:
        """Yield the files and folders that the source names: beside itself or, for tests, in any folder above it."""
        ctx, text, folder = self._ctx, self._ctx.text(source.path), parent(source.path)
        finds_its_folder = bool(_FINDS_ITS_FOLDER.search(text))
        if not finds_its_folder and not source.is_test_code:
            return
        top = self._projects.around(source.path).folder if source.is_test_code else folder
        starts = [above for above in ancestors(folder) if is_under(above, top)]
        reads = (
            DATA_READS.on(ctx.checker.snapshot, False)(source.path) if ctx.sources[source.path].may_read_data else ()
        )
        paths = {join(folder, read.path) for read in reads if not read.module}
        for name in set(_PATH.findall(text)):
            # A word by itself is taken for a path only where the source finds out where it is.
            if finds_its_folder or "/" in name or "." in name:
                paths.update(join(start, name) for start in starts)
        for path in sorted(paths):
            exists = ctx.files.has_file(path) or (ctx.files.has_folder(path) and not is_under(folder, path))
            if exists and path != source.path and not escapes(path) and self._is_in_workspace_of(path, source.path):
                yield path

    def _is_in_workspace_of(self, path: str, other: str) -> bool:
        layout = self._ctx.graph.layout
        is_same = layout.workspace_of(parent(path)) is layout.workspace_of(parent(other))
        return is_same and not layout.is_ignored(parent(path)) and parse_label(path) is not None

    def _groups_for(self, path: str) -> Iterator[FileGroup]:
        """Yield the groups that have the file, or the files of the folder."""
        package, is_folder = self._layout.package_of(path), self._ctx.files.has_folder(path)
        name, usual = relative(path, package.folder), (*self._package_data.values(), *self._test_data.values())
        if is_folder and self._has_package_in(path):
            yield from (group for group in usual if is_under(group.package.folder, path))
        elif holder := next((group for group in usual if group.package == package and _covers(group, name)), None):
            yield holder
        elif is_folder:
            yield FileGroup(package, f"{_as_name(name)}_files", patterns=(f"{name}/**",))
        elif not path.endswith(STARLARK_ENDINGS):
            yield FileGroup(package, _as_name(name), (name,))


def _covers(group: FileGroup, name: str) -> bool:
    """Return whether the group has the file, or has the data of the folder."""
    top, extension = name.partition("/")[0], splitext(name)[1]
    tops = {pattern.partition("/")[0] for pattern in group.patterns}
    is_matched = any(is_under(name, pattern.removesuffix("/**")) for pattern in group.patterns)
    return (
        name in group.files
        or is_matched
        or f"{top}/**/*{extension}" in group.patterns
        or (not extension and name in tops)
    )


def _as_name(path: str) -> str:
    return re.sub(r"\W+", "_", path).strip("_").lower() or "files"
