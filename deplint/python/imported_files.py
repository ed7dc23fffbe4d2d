"""The files that an import, or a module's name in a string, may load when nothing says what is on the import path."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate

from deplint.python.imports import Import
from deplint.python.modules import ModuleFinder
from deplint.tree.paths import ancestors, basename, is_under, join

_LOADED_IMPLICITLY = ("__init__.py", "conftest.py")
_MOST_PARTS = 12  # of a dotted string that are taken for a module


class ImportedFiles:
    def __init__(self, finder: ModuleFinder, prefixes: Sequence[str]) -> None:
        """`prefixes` are the folders above a checkout that is part of a monorepo."""
        self.finder = finder
        self._prefixes = [prefix.replace("/", ".") + "." for prefix in prefixes if prefix]
        self._roots = cache(lambda folder: list(dict.fromkeys(finder.roots_around(folder))))
        self._anywhere = cache(self._search)
        self._file_at = cache(finder.file_at)
        self.loaded_before = cache(self._loaded_before)

    def _loaded_before(self, folder: str) -> Iterable[str]:
        """Return the files that Python and pytest load before a file of the folder."""
        return [join(above, name) for above in ancestors(folder) for name in _LOADED_IMPLICITLY]

    def loaded_by(self, statement: Import, folder: str) -> Iterator[str]:
        """Yield the files of the module and of each imported name that is a module, but not of their packages."""
        modules = [statement.module, *(f"{statement.module}.{name}".lstrip(".") for name in statement.names)]
        if statement.level:
            above = list(ancestors(folder))[statement.level - 1 : statement.level]
            yield from filter(None, (self.finder.file_below(above, module) for module in modules))
            return
        found = [file for module in modules for file in self._files(module, folder)]
        yield from found
        if not found:  # a native or generated module still loads its packages
            for package in accumulate(statement.module.split(".")[:-1], "{}.{}".format):
                yield from self._files(package, folder)

    def named_by(self, name: str, folder: str, *, may_be_beside: bool) -> Iterable[str]:
        """Return the files of the module that a string names, or of the module whose attribute it names.

        A single word is so often something else that it counts only at an import root, or with `may_be_beside` in
        and below the folder.
        """
        module = name.lstrip(".")
        if module != name:
            level = len(name) - len(module)
            above = list(ancestors(folder))[level - 1 : level] if may_be_beside else []
            return list(filter(None, [self.finder.file_below(above, module)]))
        if "." not in name:
            roots = (root for root in self._roots(folder) if may_be_beside or not self.finder.is_package(root))
            near = list(filter(None, (self._file_at(root, name) for root in roots)))
            below = (path for path in self._anywhere(name) if is_under(path, folder))
            return near or (list(below) if may_be_beside else [])
        modules = reversed(list(accumulate(name.split(".")[:_MOST_PARTS], "{}.{}".format)))
        found = (self._files(module, folder) if "." in module else self._near(module, folder) for module in modules)
        return next(filter(None, found), [])

    def package_folders(self, package: str, folder: str) -> list[str]:
        """Return the folders of the package, with or without an `__init__.py`."""
        place = self.finder.place_below(self._roots(folder), package)
        places = [*self._files(package, folder), *([place] if place else [])]
        return [place.removesuffix("/__init__.py") for place in places]

    def _near(self, module: str, folder: str) -> list[str]:
        near = [self._file_at(root, module) for root in self._roots(folder)]
        for prefix in self._prefixes:
            if module.startswith(prefix):
                near.append(self._file_at("", module.removeprefix(prefix)))
        return list(filter(None, near))

    def _files(self, module: str, folder: str) -> Iterable[str]:
        return self._near(module, folder) or self._anywhere(module)

    def _search(self, module: str) -> Iterable[str]:
        """Return every file that could be the module, since nothing says which folders a test puts on the path."""
        return [path if "." in basename(path) else join(path, "__init__.py") for path in self.finder.anywhere(module)]
