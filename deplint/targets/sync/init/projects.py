"""The Python projects of a checkout: where their modules are imported from, what they ship, and their commands."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, cached_property
from typing import NamedTuple

from deplint.manifests.conventions import PACKAGING_FILES
from deplint.manifests.model import Backend, Code, EntryPoint, Manifest
from deplint.manifests.pytest_settings import PytestSettings, parsed_table, settings_for
from deplint.manifests.reader import MANIFESTS
from deplint.targets.sync.context import SyncContext
from deplint.tree.paths import ancestors, basename, join, parent
from deplint.tree.roles import is_template, is_test_data

_UNKNOWN_VERSION = "0.0.0"


class Project(NamedTuple):
    """A folder with a manifest, or else the folder of a workspace."""

    folder: str
    roots: Sequence[str]  # the folders that its modules are imported from, the likeliest first
    manifests: Sequence[Manifest] = ()

    @property
    def name(self) -> str:
        return next((manifest.name for manifest in self.manifests if manifest.name), "")

    @property
    def entry_points(self) -> list[EntryPoint]:
        return [entry_point for manifest in self.manifests for entry_point in manifest.entry_points]

    def ships_data(self, path: str) -> bool:
        """Return whether the wheel may have this file, which is in one of its packages and is no module."""
        backends = {manifest.backend for manifest in self.manifests} - {None, Backend.SETUPTOOLS}
        if backends or not self.name or any(manifest.ships_sdist_files for manifest in self.manifests):
            return True
        patterns = (pattern for manifest in self.manifests for _, pattern in manifest.package_data)
        return any(fnmatchcase(path, f"*/{pattern.replace('**/', '*')}") for pattern in patterns)


class Projects:
    def __init__(self, ctx: SyncContext) -> None:
        self._ctx = ctx
        self._in_folder = cache(self._read)

    @cached_property
    def all(self) -> list[Project]:
        """Those with a manifest, other than inputs for tests and templates."""
        paths = (path for name in PACKAGING_FILES for path in self._ctx.files.named(name))
        folders = {parent(path) for path in paths if not is_test_data(parent(path)) and not is_template(path)}
        projects = map(self._in_folder, sorted(folders))
        return [project for project in projects if project.name or any(found.code for found in project.manifests)]

    def around(self, path: str) -> Project:
        """Return the nearest project above the file."""
        workspace = self._ctx.graph.layout.workspace_of(parent(path))
        home = workspace.folder if workspace else ""
        folders = {project.folder for project in self.all} | {home}
        return self._in_folder(next(folder for folder in ancestors(parent(path)) if folder in folders))

    def pytest_settings(self, path: str) -> PytestSettings | None:
        return settings_for(self._ctx.files, path)

    def version_of(self, project: Project) -> str:
        """Return the version that the manifest states, or a placeholder if the build computes it."""
        for manifest in project.manifests:
            tables = parsed_table(self._ctx.files, manifest.path)
            for table in (tables.get("project"), tables.get("metadata"), tables.get("tool", {}).get("poetry")):
                version = table.get("version") if isinstance(table, dict) else None
                if isinstance(version, str) and version[:1].isdigit():
                    return version
        return _UNKNOWN_VERSION

    def _read(self, folder: str) -> Project:
        ctx = self._ctx
        paths = filter(ctx.files.has_file, (join(folder, name) for name in PACKAGING_FILES))
        manifests = list(map(MANIFESTS.on(ctx.checker.snapshot), paths))
        stated = [root for manifest in manifests for code in manifest.code for root in _root_of(code)]
        source_folder = join(folder, "src")
        is_src_layout = ctx.files.has_folder(source_folder) and not ctx.files.has_file(f"{source_folder}/__init__.py")
        roots = [*stated, *([source_folder] if is_src_layout else []), folder]
        return Project(folder, list(dict.fromkeys(roots)), manifests)


def _root_of(code: Code) -> Iterator[str]:
    """Yield the folder from which the code has the name that it is shipped under, if there is one."""
    path = code.path.removesuffix(".py")
    for part in reversed(code.name.split(".")) if code.name else ():
        if basename(path) != part:
            return
        path = parent(path)
    yield path
