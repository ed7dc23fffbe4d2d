"""The data files that a project's shipped code needs, and that its wheel leaves out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.engine.queries import Component, Table, changed_keys, query_with_parts
from deplint.engine.snapshot import Snapshot
from deplint.python.data_reads import PATH_USES, DataRead
from deplint.requirements.loading import EntryChain, Loading
from deplint.requirements.projects import Projects
from deplint.requirements.wheels import WheelBuilder, matches_glob
from deplint.tree.paths import ancestors, basename, escapes, is_under, join, parent

# What says nothing on whether a folder's data is shipped: code, which other rules check, and notes for developers.
_NO_DATA = re.compile(r".*\.py[ic]?|py\.typed|\..*|(?i:readme|license).*|BUILD(\.bazel)?|BUCK|TARGETS")
_NATIVE_SOURCES = (".c", ".cc", ".cpp", ".cu", ".pyx")  # setuptools puts an extension's sources into the sdist


class UnshippedFile(NamedTuple):
    source: str
    read: DataRead
    file: str  # or a folder, of which no data file is shipped
    is_in_package: bool  # if not, no setting can ship it to where the code looks
    entry_chain: EntryChain | None  # what is sure to read it

    @property
    def surely_fails(self) -> bool:
        """Whether the code opens the file. Later than at load, a file outside the package may be for developers."""
        return self.read.is_opened and (self.read.is_at_load or self.is_in_package)


class WheelData(Component):
    """Its scope is the key of a project whose wheel is known exactly."""

    def __init__(self, snapshot: Snapshot, key: str) -> None:
        super().__init__(snapshot, key)
        self._key = key
        self._projects = Projects.of(snapshot)
        self._subproject = self._projects.with_key(key)
        self._loading = Loading.of(snapshot, key)

    def left_out(self, source: str) -> list[UnshippedFile]:
        """Return the source's first use of each file that is left out. One that surely fails comes before others."""
        found = [unshipped for read in PATH_USES.on(self.snapshot)(source) for unshipped in self._judged(source, read)]
        opened = [unshipped.file for unshipped in found if unshipped.read.is_opened]
        by_file: dict[str, UnshippedFile] = {}
        for unshipped in sorted(
            found, key=lambda unshipped: (not unshipped.surely_fails, not unshipped.read.is_at_load)
        ):
            if unshipped.read.is_opened or not any(is_under(file, unshipped.file) for file in opened):
                by_file.setdefault(unshipped.file, unshipped)
        return list(by_file.values())

    def _judged(self, source: str, read: DataRead) -> Iterator[UnshippedFile]:
        package = self._package_of(source, read.module)
        if package is None:
            return
        folders = self._projects.folders_of(self._key, package.replace("/", ".")) if read.module else [parent(source)]
        path = join(folders[0], read.path) if folders else None
        if path is None or escapes(path) or is_under(parent(source), path):
            return
        top = package.partition("/")[0]
        is_in_package = bool(top) and is_under(join(package, read.path), top)
        files = self._data_at(path, may_be_folder=not read.is_opened)
        if files and (read.is_opened or is_in_package) and not any(map(self._is_shipped, files)):
            entry_chain = self._loading.entry_chain(source) if read.is_at_load else None
            yield UnshippedFile(source, read, path, is_in_package, entry_chain)

    def _package_of(self, source: str, module: str) -> str | None:
        """Return the folder in the wheel at which a read starts, or None if that is not the project's."""
        own = parent(self._loading.place_of(source))
        if not module:
            return own
        name = module.lstrip(".")
        start = join(own, "../" * (len(module) - len(name) - 1)) if module.startswith(".") else ""
        place = join(start, name.replace(".", "/"))
        path = self._loading.path_of(place.replace("/", "."))
        return parent(place) if path and basename(path) != "__init__.py" else place or None

    def _data_at(self, path: str, *, may_be_folder: bool) -> list[str]:
        """Return the real path of the file, or those of the data files below the folder."""
        if file := self.files.listed_file(path):
            return [] if file.endswith(".py") and may_be_folder else [file]
        real = self.files.real_path(path)
        found, pending = [], [real] if real and may_be_folder else []
        for folder in pending:
            names, subfolders = self.files.listing(folder)
            found += [join(folder, name) for name in names if not _NO_DATA.fullmatch(name)]
            pending += [join(folder, name) for name in subfolders]
        # A folder that has more code than data is named for its code.
        sources = sum(name.endswith(".py") for folder in pending for name in self.files.listing(folder).files)
        return found if len(found) >= sources - 1 else []

    def _is_shipped(self, file: str) -> bool:
        packaging = self._subproject.packaging
        if self._loading.place_of(file) or file in Table(self._shipped) or file.endswith((".pyi", "/py.typed")):
            return True
        if file.endswith(_NATIVE_SOURCES) and any(manifest.has_extensions for manifest in packaging):
            return True
        globs = [glob for manifest in packaging for glob in manifest.other_data]
        return any(matches_glob(above, glob) for glob in globs for above in ancestors(file) if above)

    @query_with_parts(changed_keys)
    def _shipped(self) -> dict[str, bool]:
        sources = self._projects.packaged(self._key).wheel
        return dict.fromkeys(sorted(WheelBuilder(self.files, suffix="").data_files(self._subproject, sources)), True)
