"""Whether an import that no requirement explains may be of the repository's own code, by way of `sys.path`."""

from deplint.engine.files import Files
from deplint.engine.queries import memo
from deplint.manifests.conventions import is_side_folder
from deplint.python.modules import ModuleFinder
from deplint.tree.paths import ancestors, basename, is_under, join, parent


class NearbyModules:
    def __init__(self, files: Files, import_roots: tuple[str, ...], roots_of_targets: tuple[str, ...]) -> None:
        self.files = files
        self._roots_of_targets = roots_of_targets
        self._modules = ModuleFinder(files, import_roots)

    def finds(self, name: str, importer: str, *, is_well_known: bool) -> bool:
        """Return whether the importer is likely to find a module of this name in the repository.

        The name of a well-known distribution needs stronger evidence: a module beside the importer, or at the root.
        """
        own_folder, _, file = importer.rpartition("/")
        return self._finds(name, own_folder, file == name + ".py", is_well_known)

    @memo
    def _finds(self, name: str, own_folder: str, is_importers_name: bool, is_well_known: bool) -> bool:
        # What a target puts on the path under a well-known name may be a test double.
        roots = (*self._modules.import_roots, *(() if is_well_known else self._roots_of_targets))
        if any(self._has_module(root, name, needs_init=False) for root in roots):
            return True
        for folder in ancestors(own_folder):
            place = join(folder, name)
            if is_importers_name and folder == own_folder:
                return False
            if not is_well_known:
                # `plugins/acme/client.py` that imports `acme` wants the library that it wraps.
                wraps = is_under(own_folder, place) and self._modules.is_package(folder)
                if not wraps and self._has_module(folder, name, needs_init=False):
                    return True
            elif folder in (own_folder, "") and not self._modules.is_package(folder) and self._has_module(folder, name):
                return True
        return False

    def is_above(self, module: str, importer: str) -> bool:
        """Return whether a dotted module is a source below a folder that holds the importer.

        A runner such as Streamlit puts its script's folder on the path, even if that is a package.
        """
        return "." in module and self._modules.file_below(ancestors(parent(importer)), module) not in (None, importer)

    def elsewhere(self, name: str) -> str | None:
        """Return the path of a module of this name that would be found if its folder were put on `sys.path`."""
        paths = self._modules.anywhere(name)
        return next((path for path in paths if not any(map(is_side_folder, parent(path).split("/")))), None)

    def anywhere(self, name: str, importer: str) -> str | None:
        """Return the path of any module of this name, even among tests or inside a package.

        Only an importer that changes `sys.path` would find it.
        """
        paths = (*self.files.named(f"{name}.py"), *self._modules.anywhere(name))
        return next((path for path in paths if path != importer), None)

    def is_beside(self, name: str, importer: str) -> bool:
        """Return whether the importer, run as a script, finds the module in its own folder."""
        folder = parent(importer)
        return not self._modules.is_package(folder) and self._has_module(folder, name)

    def is_enclosing_package(self, name: str, importer: str) -> bool:
        """Return whether the importer is itself part of a top-level package of this name."""
        is_package = self._modules.is_package
        folders = (folder for folder in ancestors(parent(importer)) if basename(folder) == name)
        return any(is_package(folder) and not is_package(parent(folder)) for folder in folders)

    def _has_module(self, folder: str, name: str, *, needs_init: bool = True) -> bool:
        place = join(folder, name)
        if name in self._modules.modules_in(folder):
            return True
        return self._modules.is_package(place) if needs_init else self._modules.has_modules_below(place)
