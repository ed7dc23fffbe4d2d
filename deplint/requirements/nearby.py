"""Whether an import that no requirement explains may be of the repository's own code, by way of `sys.path`."""

from functools import cached_property

from deplint.requirements.manifests.conventions import is_side_folder
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, basename, is_under, join, parent

_MODULE_SUFFIXES = (".py", ".pyi", ".pyx", ".so", ".pyd")


class NearbyModules:
    def __init__(self, tree: Tree, import_roots: tuple[str, ...]) -> None:
        self._tree = tree
        self._import_roots = import_roots
        self._answers: dict[tuple[str, str, bool, bool], bool] = {}
        self._module_names: dict[str, set[str]] = {}

    def finds(self, name: str, importer: str, *, is_well_known: bool) -> bool:
        """The better known the name is as a distribution's, the more it takes to believe that it means a file here."""
        own_folder, _, file = importer.rpartition("/")
        question = name, own_folder, file == name + ".py", is_well_known
        if question not in self._answers:
            self._answers[question] = self._finds(name, importer, is_well_known=is_well_known)
        return self._answers[question]

    def _finds(self, name: str, importer: str, *, is_well_known: bool) -> bool:
        if any(self._holds(root, name, needs_init=False) for root in self._import_roots):
            return True
        own_folder = parent(importer)
        for folder in ancestors(own_folder):
            place = join(folder, name)
            if importer == place + ".py":
                return False
            if not is_well_known:
                # `plugins/acme/client.py` that imports `acme` wants the library that it wraps.
                wraps = is_under(importer, place) and self._is_package(folder)
                if not wraps and self._holds(folder, name, needs_init=False):
                    return True
            elif folder in (own_folder, "") and not self._is_package(folder) and self._holds(folder, name):
                return True
        return False

    def elsewhere(self, name: str) -> str | None:
        """A module of that name which would be found if its folder were put on the path."""
        files = (path for suffix in _MODULE_SUFFIXES for path in self._tree.named(name + suffix))
        for path in (*files, *self._packages.get(name, ())):
            folder = parent(path)
            if not self._is_package(folder) and not any(map(is_side_folder, folder.split("/"))):
                return path
        return None

    def _holds(self, folder: str, name: str, *, needs_init: bool = True) -> bool:
        place = join(folder, name)
        if name in self._modules_in(folder) or self._is_package(place):
            return True
        return not needs_init and self._has_sources(place)

    def _has_sources(self, folder: str) -> bool:
        pending = [self._tree.real_path(folder) or folder]
        while pending:
            if self._modules_in(current := pending.pop()):
                return True
            pending += [join(current, child) for child in self._tree.listing(current).folders]
        return False

    def _is_package(self, folder: str) -> bool:
        return "__init__" in self._modules_in(folder)

    def _modules_in(self, folder: str) -> set[str]:
        if folder not in self._module_names:
            files = self._tree.listing(folder).files
            self._module_names[folder] = {file.partition(".")[0] for file in files if file.endswith(_MODULE_SUFFIXES)}
        return self._module_names[folder]

    @cached_property
    def _packages(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for folder in map(parent, self._tree.named("__init__.py")):
            found.setdefault(basename(folder), []).append(folder)
        return found
