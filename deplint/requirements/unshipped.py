"""The imports by which shipped code loads a file of its project that the wheel leaves out."""

from collections.abc import Iterator
from typing import NamedTuple

from deplint.engine.queries import memo
from deplint.engine.snapshot import Snapshot
from deplint.findings import Location
from deplint.pypi.matching import distribution_keys, is_well_known
from deplint.pypi.names import is_stdlib, prefixes_of
from deplint.python.imports import Import
from deplint.python.modules import ModuleFinder
from deplint.python.sources import Sources
from deplint.requirements.loading import EntryChain, Loading, RunsOnLoad
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.projects import Projects
from deplint.requirements.subprojects import Subproject
from deplint.tree.paths import basename, parent


class UnshippedImport(NamedTuple):
    path: str
    statement: Import
    module: str
    file: str  # the outermost that the import loads and the wheel lacks
    entry_chain: EntryChain | None  # what is sure to run the import

    @property
    def at(self) -> Location:
        return Location(self.path, self.statement.line, self.statement.column)

    @property
    def left_out(self) -> str:
        """The file, or the folder if it is a package."""
        return parent(self.file) if basename(self.file) == "__init__.py" else self.file


class UnshippedImportFinder:
    """Finds the unshipped imports of one project, whose wheel is known exactly."""

    def __init__(self, snapshot: Snapshot, subproject: Subproject) -> None:
        self.files = snapshot.files
        self._subproject = subproject
        self._projects = ProjectMap.of(snapshot)
        self._packaged = Projects.of(snapshot)
        self._loading = Loading.of(snapshot, subproject.key)
        self._modules = ModuleFinder(snapshot.files)
        self._sources = Sources.of(snapshot)
        self._built = {name for manifest in subproject.packaging for name in manifest.built_modules}

    def _folders_of(self, package: str) -> list[str]:
        return self._packaged.folders_of(self._subproject.key, package)

    def unshipped_imports(self, path: str) -> Iterator[UnshippedImport]:
        for statement in self._sources[path].imports:
            module = self._loading.absolute(path, statement)
            if not module or is_stdlib(module):
                continue
            members = (f"{module}.{name}" for name in statement.names if not self._is_attribute(module, name, path))
            for name in (*reversed([*prefixes_of(module)]), *members):
                if file := self._missing_file(name):
                    is_sure = self._loading.condition_of(path, statement).runs is RunsOnLoad.SURE
                    if is_sure and not self._loading.changes_path(path):
                        yield UnshippedImport(path, statement, name, file, self._loading.entry_chain(path))
                    break

    def _is_attribute(self, package: str, name: str, importer: str) -> bool:
        inits = (init for init in self._inits_of(package) if init != importer)
        return any(self._sources.may_bind(init, name) for init in inits)

    @memo
    def _inits_of(self, package: str) -> list[str]:
        inits = (self._modules.file_at(folder, "__init__") for folder in self._folders_of(package))
        return [init for init in inits if init and init in self._sources]

    @memo
    def _missing_file(self, module: str) -> str | None:
        file = None if self._loading.path_of(module) or module in self._built else self._file_of(module)
        is_missing = file and not self._loading.place_of(file) and not self._comes_from_elsewhere(module, file)
        return file if is_missing else None

    def _file_of(self, module: str) -> str | None:
        """Return where the module lies in the checkout, going by the nearest package above it that is shipped."""
        package = next(filter(self._folders_of, prefixes_of(module.rpartition(".")[0])), "")
        return self._modules.file_below(self._folders_of(package), module[len(package) :].lstrip("."))

    def _comes_from_elsewhere(self, module: str, file: str) -> bool:
        """Return whether another distribution may provide the module."""
        subproject, projects = self._subproject, self._projects
        with_exact_wheels = (other for other, outline in projects.built.items() if outline.is_exact)
        if any(self._packaged.place_of(other.key, file) for other in with_exact_wheels):
            return True
        top = module.partition(".")[0]
        # Each distribution in a namespace leaves out the `__init__.py` that they would all have to share.
        if module in projects.built[subproject].namespaces or (not self._folders_of(top) and is_well_known(top)):
            return True
        keys = projects.keys_of(subproject, module) - distribution_keys(subproject.name)
        declared = projects.declared(subproject, subproject.folder)
        return not keys.isdisjoint(declared.for_users) or projects.publisher_of(module) not in (None, subproject)
