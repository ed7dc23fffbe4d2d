"""Where a module lives. A module is a file that the tree lists, so an ignored file is none; links are followed."""

import re
from collections.abc import Iterable, Iterator, Sequence

from deplint.engine.files import Files
from deplint.tree.paths import ancestors, basename, join

_MODULE_SUFFIXES = (".py", ".pyi", ".pyx", ".so", ".pyd")
_GENERATED_NAME = re.compile(r"(?:^|_)(?:pb2|grpc|generated|gen|version|ttypes)(?:_|$)")


def has_generated_name(name: str) -> bool:
    """Return whether a module is named as native extensions and generated sources often are."""
    is_native = name.startswith(("_", "lib")) and not name.endswith("__")
    return is_native or bool(_GENERATED_NAME.search(name))


class ModuleFinder:
    """Finds modules in a tree. It is cheap to create, since what it works out is kept with the files."""

    def __init__(self, files: Files, import_roots: Sequence[str] = ()) -> None:
        self._files = files
        self.import_roots = import_roots

    def file_at(self, root: str, module: str) -> str | None:
        """Return the source that the module would have if `root` were on the import path."""
        stem = join(root, module.replace(".", "/"))
        return self._files.listed_file(join(stem, "__init__.py")) or self._files.listed_file(stem + ".py")

    def file_below(self, roots: Iterable[str], module: str) -> str | None:
        """Return the source of the module under the first of the roots that has one."""
        return next(filter(None, (self.file_at(root, module) for root in roots)), None)

    def place_below(self, roots: Iterable[str], module: str) -> str | None:
        """Return the module's source, or else the folder of a namespace package, which Python also tries last."""
        top, is_dotted, _ = module.partition(".")
        roots = [root for root in dict.fromkeys(roots) if not is_dotted or self._files.is_folder(join(root, top))]
        if file := self.file_below(roots, module):
            return file
        folders = (join(root, module.replace(".", "/")) for root in roots)
        return next(map(self._files.real_path, filter(self._files.is_folder, folders)), None)

    def roots_around(self, folder: str) -> Iterator[str]:
        """Yield the folders that are likely to be on the import path of a file in this one, the likeliest first."""
        # Inside a package, a sibling is importable by its bare name only when the file is run as a script.
        is_package = self.is_package(folder)
        if not is_package:
            yield folder
        yield from self.import_roots
        for above in ancestors(folder):
            if not above or not self.is_package(above):
                yield from (above, join(above, "src"))
        if is_package:
            yield folder

    def anywhere(self, module: str) -> Iterator[str]:
        """Yield each file or package that would be the module if a folder outside any package were on the path."""
        tail = "/" + module.replace(".", "/")
        name = basename(tail)
        files = (
            (path, path.removesuffix(suffix))
            for suffix in _MODULE_SUFFIXES
            for path in self._files.named(name + suffix)
        )
        packages = ((folder, folder) for folder in self._files.folders_named(name) if self._has_init(folder))
        for path, stem in (*files, *packages):
            if f"/{stem}".endswith(tail) and not self.is_package(f"/{stem}".removesuffix(tail)[1:]):
                yield path

    def is_package(self, folder: str) -> bool:
        return any(self._files.listed_file(join(folder, name)) for name in ("__init__.py", "__init__.pyi"))

    def above_package(self, folder: str) -> str:
        """Return the folder that holds this one's top package, or the folder itself if it is no package."""
        return next((above for above in ancestors(folder) if not self.is_package(above)), "")

    def modules_in(self, folder: str) -> frozenset[str]:
        """Return the names of the folder's own sources, stubs and extension modules."""

        def names() -> frozenset[str]:
            files = self._files.listing(folder).files
            return frozenset(file.partition(".")[0] for file in files if file.endswith(_MODULE_SUFFIXES))

        return self._files.shared(("modules in", folder), names)

    def names_in(self, folder: str) -> frozenset[str]:
        """Return what a script in the folder might import by a bare name: its modules, and all its subfolders."""

        def names() -> frozenset[str]:
            return self.modules_in(folder).union(self._files.listing(folder).folders)

        return self._files.shared(("names in", folder), names)

    def has_modules_below(self, folder: str) -> bool:
        pending = [self._files.real_path(folder) or folder]
        while pending:
            if self.modules_in(current := pending.pop()):
                return True
            pending += [join(current, child) for child in self._files.listing(current).folders]
        return False

    def _has_init(self, folder: str) -> bool:
        return self._files.listed_file(join(folder, "__init__.py")) is not None
