"""The imports by which shipped code loads a file of its project that the wheel leaves out."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deplint.findings import Location
from deplint.pypi.matching import distribution_keys, is_well_known
from deplint.pypi.names import is_stdlib, prefixes_of
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import
from deplint.python.modules import ModuleFinder
from deplint.requirements.loading import EntryChain, Loading, RunsOnLoad
from deplint.requirements.packaged import module_at
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.subprojects import Subproject
from deplint.tree.paths import basename, parent


class UnshippedImport(NamedTuple):
    subproject: Subproject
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
    """For one project, whose wheel is known exactly."""

    def __init__(
        self,
        subproject: Subproject,
        projects: ProjectMap,
        loading: Loading,
        modules: ModuleFinder,
        sources: Mapping[str, SourceFacts],
    ) -> None:
        self._subproject = subproject
        self._projects = projects
        self._loading = loading
        self._modules = modules
        self._sources = sources
        self._wheel = projects.built[subproject].wheel
        self._built = {name for each in subproject.packaging for name in each.built_modules}
        self._missing: dict[str, str | None] = {}
        # Each package's folder in the checkout, and under "" those in which top-level ones lie.
        self._folders: dict[str, set[str]] = {}
        for path, place in self._wheel.items():
            self._folders.setdefault(module_at(parent(place)), set()).add(parent(path))
            if f"/{path}".endswith(f"/{place}"):
                self._folders.setdefault("", set()).add(path.removesuffix(place).rstrip("/"))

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
                        yield UnshippedImport(
                            self._subproject, path, statement, name, file, self._loading.started.get(path)
                        )
                    break

    def _is_attribute(self, package: str, name: str, importer: str) -> bool:
        inits = (self._modules.file_at(folder, "__init__") for folder in self._folders.get(package, ()))
        others = (each for each in inits if each and each != importer and each in self._sources)
        return any(self._sources[each].may_bind(name) for each in others)

    def _missing_file(self, module: str) -> str | None:
        if module not in self._missing:
            file = None if self._loading.is_shipped(module) or module in self._built else self._file_of(module)
            is_missing = file and file not in self._wheel and not self._comes_from_elsewhere(module, file)
            self._missing[module] = file if is_missing else None
        return self._missing[module]

    def _file_of(self, module: str) -> str | None:
        """Where the module lies in the checkout, going by the nearest package above it that is shipped."""
        package = next((each for each in prefixes_of(module.rpartition(".")[0]) if each in self._folders), "")
        return self._modules.file_below(sorted(self._folders.get(package, ())), module[len(package) :].lstrip("."))

    def _comes_from_elsewhere(self, module: str, file: str) -> bool:
        """Whether another distribution may give the module."""
        subproject, projects = self._subproject, self._projects
        if any(file in each.wheel for each in projects.built.values() if each.is_exact):
            return True
        top = module.partition(".")[0]
        # Each distribution in a namespace leaves out the `__init__.py` that they would all have to share.
        if module in projects.built[subproject].namespaces or (top not in self._folders and is_well_known(top)):
            return True
        keys = projects.keys_of(subproject, module) - distribution_keys(subproject.name)
        declared = projects.declared(subproject, subproject.folder)
        return not keys.isdisjoint(declared.for_users) or projects.publisher_of(module) not in (None, subproject)
