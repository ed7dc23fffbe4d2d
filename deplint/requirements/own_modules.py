"""A project's own modules that an install lacks: those that its wheel leaves out, and those that are nowhere."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from deplint.engine.queries import memo
from deplint.engine.snapshot import Snapshot
from deplint.findings import Location
from deplint.manifests.model import EntryPoint
from deplint.pypi.matching import distribution_keys, is_well_known, resembles
from deplint.pypi.names import is_namespace, is_stdlib, prefixes_of
from deplint.python.imports import Import, Timing
from deplint.python.modules import ModuleFinder, has_generated_name
from deplint.python.sources import Sources
from deplint.requirements.loading import EntryChain, Loading, RunsOnLoad
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.projects import Projects
from deplint.requirements.subprojects import Subproject
from deplint.targets.resolve.other_forms import changes_import_path, exists_in_other_form
from deplint.tree.paths import ancestors, basename, join, parent

_NEVER_RUN = (Timing.TYPING, Timing.MAIN, Timing.DYNAMIC)


class AbsentModule(NamedTuple):
    module: str
    file: str | None  # the outermost that it loads and the wheel lacks; None if the checkout lacks it too
    folder: str = ""  # where it would be, if it is nowhere
    doubt: str = ""  # why it may be there after all
    at: Location = Location("")
    end_line: int = 0
    entry_chain: EntryChain | None = None  # what is sure to run the import
    entry_point: EntryPoint | None = None  # what names it, if no import does
    is_in_function: bool = False

    @property
    def breaks(self) -> str | None:
        """The package or command that is sure to fail."""
        if self.entry_point:
            return self.entry_point.name if self.entry_point.is_command else None
        return self.entry_chain and self.entry_chain.name

    @property
    def left_out(self) -> str:
        """The file, or the folder if it is a package."""
        file = self.file or ""
        return parent(file) if basename(file) == "__init__.py" else file


class OwnModuleChecker:
    """Checks one project. A file is called left out only if the wheel is known exactly."""

    def __init__(self, snapshot: Snapshot, subproject: Subproject, may_bring: Callable[[set[str]], bool]) -> None:
        """`may_bring` tells whether a requirement may install a distribution with one of some keys."""
        self.files = snapshot.files
        self._subproject = subproject
        self._may_bring = may_bring
        self._projects = ProjectMap.of(snapshot)
        self._packaged = Projects.of(snapshot)
        self._outline = self._packaged.outline(subproject.key)
        self._is_exact = subproject.is_built and self._outline.is_exact
        self._loading = Loading.of(snapshot, subproject.key)
        self._modules = ModuleFinder(snapshot.files)
        self._sources = Sources.of(snapshot)
        self._built = {name for manifest in subproject.packaging for name in manifest.built_modules}

    def absent_from(self, path: str) -> Iterator[AbsentModule]:
        """Yield what the source imports in vain, as it loads or without a guard in a function."""
        for statement in self._sources[path].imports:
            absent = None if statement.timing in _NEVER_RUN else self._absent_in(path, statement)
            if not absent or self._loading.changes_path(path):
                continue
            absent = absent._replace(at=Location(path, statement.line, statement.column), end_line=statement.end_line)
            if self._loading.condition_of(path, statement).runs is RunsOnLoad.SURE:
                yield absent._replace(entry_chain=self._loading.entry_chain(path))
            elif self._loading.is_unguarded_in_function(path, statement):
                yield absent._replace(is_in_function=True)

    def absent_for(self, entry_point: EntryPoint) -> AbsentModule | None:
        module = entry_point.module
        if not all(map(str.isidentifier, module.split("."))) or is_stdlib(module):
            return None
        absent = self._absent(module, is_used=bool(entry_point.attribute)) or self._unknown_top(module)
        return absent and absent._replace(at=entry_point.at, entry_point=entry_point)

    def _absent_in(self, path: str, statement: Import) -> AbsentModule | None:
        module = self._loading.absolute(path, statement)
        if not module or is_stdlib(module) or (not statement.level and self._may_be_other(module, path)):
            return None
        top = module.partition(".")[0]
        if top not in self._outline.tops and not (self._is_exact and self._is_beside_code(top)):
            return None
        members = {name: f"{module}.{name}" for name in statement.names}
        is_used = not members or not all(map(self._is_shipped, members.values()))
        if absent := self._absent(module, is_used=is_used):
            return absent
        if self._loading.is_plain_module(module):  # only a package has members that are modules
            return None
        others = (member for name, member in members.items() if not self._is_attribute(module, name, path))
        return next(filter(None, (self._absent(member, is_used=True) for member in others)), None)

    @memo
    def _is_beside_code(self, top: str) -> bool:
        return any(top in self._modules.names_in(folder) for folder in self._folders_of(""))

    def _may_be_other(self, module: str, importer: str) -> bool:
        """Return whether an application's script may find a module of that top-level name in another folder."""
        if self._subproject.is_built:
            return False
        top = module.partition(".")[0]
        return top in self._outline.tops and self._has_other_of_that_name(top, parent(importer))

    @memo
    def _has_other_of_that_name(self, top: str, folder: str) -> bool:
        places = {join(above, top) for above in ancestors(folder) if top in self._modules.names_in(above)}
        return is_well_known(top) or bool(places.difference(self._folders_of(top)))

    def _folders_of(self, package: str) -> list[str]:
        return self._packaged.folders_of(self._subproject.key, package)

    def _is_shipped(self, module: str) -> bool:
        return bool(self._loading.path_of(module) or self._folders_of(module))

    def _is_attribute(self, package: str, name: str, importer: str) -> bool:
        inits = (init for init in self._inits_of(package) if init != importer)
        is_implicit = name == "*" or (name.startswith("__") and name.endswith("__") and name != "__version__")
        return is_implicit or any(self._sources.may_bind(init, name) for init in inits)

    @memo
    def _inits_of(self, package: str) -> list[str]:
        inits = (self._modules.file_at(folder, "__init__") for folder in self._checkout_folders(package))
        return [init for init in inits if init and init in self._sources]

    def _absent(self, module: str, *, is_used: bool) -> AbsentModule | None:
        """Return the outermost of the module and its packages that an install lacks.

        A package whose other files are shipped can do without its `__init__.py`, unless that itself `is_used`.
        """
        if self._loading.path_of(module):
            return None
        for name in reversed([*prefixes_of(module)]):
            is_needed = (is_used and name == module) or not self._folders_of(name)
            if is_needed and (absent := self._left_out(name) or self._nowhere(name)):
                return absent
        return None

    @memo
    def _left_out(self, module: str) -> AbsentModule | None:
        if not self._is_exact or self._loading.path_of(module) or module in self._built:
            return None
        file = self._file_of(module)
        is_missing = file and not self._loading.place_of(file) and not self._comes_from_elsewhere(module, file)
        return AbsentModule(module, file) if is_missing else None

    def _file_of(self, module: str) -> str | None:
        """Return where the module lies in the checkout, going by the nearest package above it that is shipped."""
        package = next(filter(self._folders_of, prefixes_of(module.rpartition(".")[0])), "")
        return self._modules.file_below(self._folders_of(package), module[len(package) :].lstrip("."))

    def _comes_from_elsewhere(self, module: str, file: str) -> bool:
        """Return whether another distribution may provide the module."""
        with_exact_wheels = (other for other, outline in self._projects.built.items() if outline.is_exact)
        if any(self._packaged.place_of(other.key, file) for other in with_exact_wheels):
            return True
        top = module.partition(".")[0]
        # Each distribution in a namespace leaves out the `__init__.py` that they would all have to share.
        if module in self._outline.namespaces or (not self._folders_of(top) and is_well_known(top)):
            return True
        return self._is_required(module)

    def _is_required(self, module: str) -> bool:
        """Return whether a requirement, or another project of the repository, may provide the module."""
        subproject, projects = self._subproject, self._projects
        declared = projects.declared(subproject, subproject.folder)
        is_published = projects.publisher_of(module) not in (None, subproject)
        return is_published or not self._outside_keys(module).isdisjoint(declared.for_users)

    def _outside_keys(self, module: str) -> set[str]:
        return self._projects.keys_of(self._subproject, module) - distribution_keys(self._subproject.name)

    @memo
    def _nowhere(self, module: str) -> AbsentModule | None:
        """Return the module if it would be in one of the project's own packages, and no file is or makes it."""
        package, _, name = module.rpartition(".")
        if not package or self._is_shipped(module) or not self._built.isdisjoint(prefixes_of(module)):
            return None
        inits = [init for above in prefixes_of(package) if (init := self._loading.path_of(above))]
        folders = self._checkout_folders(package)
        # Without an `__init__.py` above it, the module may be in a folder of the same name anywhere on the path.
        if not inits or is_namespace(package) or not (folders or self._loading.path_of(package)):
            return None
        if any(name in self._modules.names_in(folder) for folder in folders) or self._is_required(module):
            return None
        if any(self._packaged.path_of(other.key, module) for other in self._projects.built):
            return None
        is_made = any(exists_in_other_form(self.files, join(folder, name)) for folder in folders)
        if is_made or has_generated_name(name) or any(map(self._may_add_modules, inits)):
            return None
        return AbsentModule(module, None, folders[0] if folders else "", self._doubt())

    def _checkout_folders(self, package: str) -> list[str]:
        """Return the folders of a package, though the wheel may have no source that lies directly in them."""
        if folders := self._folders_of(package):
            return folders
        above, _, name = package.rpartition(".")
        below = (join(folder, name) for folder in self._checkout_folders(above)) if package else ()
        return list(filter(self.files.is_folder, below))

    def _may_add_modules(self, path: str) -> bool:
        if path not in self._sources:
            return True
        return "__path__" in self._sources[path].names or changes_import_path(self.files, path)

    def _unknown_top(self, module: str) -> AbsentModule | None:
        """Return an entry point's module if neither the project nor a requirement has its top-level package."""
        subproject, top = self._subproject, module.partition(".")[0]
        if top in self._outline.tops or any(name.partition(".")[0] == top for name in self._built):
            return None
        if is_well_known(top) or subproject.unknowns or self._is_required(module):
            return None
        names = (requirement.name for requirement in subproject.requirements if requirement.name != subproject.name)
        if self._may_bring(self._outside_keys(module)) or any(name and resembles(top, name) for name in names):
            return None
        file = self._modules.file_at(subproject.folder, module)  # as `src.shop.cli` is, in a src layout
        if file and not self._is_exact:
            return None
        return AbsentModule(module, file if file and not self._loading.place_of(file) else None, doubt=self._doubt())

    def _doubt(self) -> str:
        packaging = self._subproject.packaging
        if any(manifest.has_extensions for manifest in packaging):
            return "it may be a native extension"
        return "the build may make it" if self._subproject.is_built and not self._is_exact else ""
