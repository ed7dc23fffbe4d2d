"""Which names the modules of one tree surely lack."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from types import ModuleType
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.linter.module_files import ModuleFiles, ModuleLocator
from deplint.linter.project import Project
from deplint.python.bindings import UNKNOWN_BINDINGS, Bindings, module_part, read_bindings
from deplint.python.modules import has_generated_name
from deplint.python.name_uses import NameUse, SourceNames, UseKind, read_names
from deplint.python.text import decode_source
from deplint.targets.resolve.other_forms import exists_in_other_form
from deplint.tree.paths import basename, join, parent

_IMPLICIT = frozenset({*dir(ModuleType("")), "__file__", "__path__", "__dict__", "__cached__", "__builtins__"})
_IMPLICIT_IN_CLASS = frozenset({"__module__", "__qualname__", "__annotations__"})
_MOST_STEPS = 20  # from one re-export to the next
_MOST_KEPT = 64  # sources whose uses stay in memory


class Lookup(NamedTuple):
    """One name that a use needs of one module."""

    module: str  # as the file with the use would write it
    name: str
    files: ModuleFiles


class _Named(NamedTuple):
    importer: str
    module: str

    def member(self, name: str) -> "_Named":
        return _Named(self.importer, qualified(self.module, name))


def qualified(module: str, name: str) -> str:
    """Return the dotted name of a member of the module, which may be relative, or be empty."""
    return f"{module}.{name}" if module.strip(".") else module + name


class ModuleNames:
    """It parses a source when that is first asked about, and lasts for one query."""

    def __init__(self, project: Project, files: Files) -> None:
        self._files = files
        self.locator = ModuleLocator(project, files)
        self._bindings: dict[str, Bindings] = {}
        self.all_names_in = lru_cache(_MOST_KEPT)(self.names_in)

    def content(self, path: str) -> bytes | None:
        """Return the content of a source, or None if the tree has no such source that can be read."""
        try:
            return self._files.read(path) if path.endswith(".py") and self._files.has_file(path) else None
        except UnreadableError:
            return None

    def text(self, path: str) -> str:
        """Return the text of a source, or none if it cannot be read."""
        try:
            return decode_source(self.content(path) or b"")
        except UnreadableError:
            return ""

    def names_in(self, path: str, is_wanted: Callable[[str], bool] | None = None) -> SourceNames:
        """Return what the source binds and uses, less the uses in functions whose text `is_wanted` refuses."""
        data = self.content(path)
        names = SourceNames() if data is None else read_names(data, is_wanted)
        self._bindings[path] = names.bindings
        return names

    def bindings(self, path: str) -> Bindings:
        if path not in self._bindings:
            data = self.content(path)
            self._bindings[path] = UNKNOWN_BINDINGS if data is None else read_bindings(data)
        return self._bindings[path]

    def lookups(self, path: str, use: NameUse) -> Iterator[Lookup]:
        """Yield what the use looks up in modules of the checkout, in the order in which it does."""
        if use.kind is UseKind.GLOBAL:
            yield Lookup("", use.names[0], ModuleFiles((path,), is_sure=True))
        elif use.kind is UseKind.ATTRIBUTE:
            yield from self._attribute_lookups(path, use)
        elif (files := self.locator.locate(path, use.module)).paths:
            names = self.bindings(files.paths[0]).all_names or () if use.names == ("*",) else use.names
            yield from (Lookup(use.module, name, files) for name in names)

    def _attribute_lookups(self, path: str, use: NameUse) -> Iterator[Lookup]:
        named, written = self._imported(path, use.module, _MOST_STEPS), use.module
        for name in use.names:
            if named is None:
                return
            if (files := self.locator.locate(*named)).paths:
                yield Lookup(written, name, files)
            named, written = self._member(named, name, _MOST_STEPS), qualified(written, name)

    def _imported(self, importer: str, imported: str, steps: int) -> _Named | None:
        """Return the module that an import binds, or None if it may bind something else."""
        outer = module_part(imported)
        if not outer:
            return _Named(importer, imported)
        return self._member(_Named(importer, outer), imported.rpartition(".")[2], steps)

    def _member(self, outer: _Named, name: str, steps: int) -> _Named | None:
        """Return the module that an attribute of a module is, or None if it may be something else."""
        paths, inner = self.locator.locate(*outer).paths, outer.member(name)
        if not paths:  # a folder without `__init__.py`, or something outside the checkout
            return inner
        bindings, inner_paths = self.bindings(paths[0]), self.locator.locate(*inner).paths
        if name not in bindings.names:
            # A package that fills itself often puts a function in the place of the submodule that defines it.
            may_be_hidden = bindings.is_open or bindings.stars
            return None if may_be_hidden and any(name in self.bindings(path).names for path in inner_paths) else inner
        imported = bindings.names[name]
        if not imported or not steps or len(paths) > 1:
            return None
        if inner_paths and self.locator.locate(paths[0], imported).paths == inner_paths:
            return inner
        return self._imported(paths[0], imported, steps - 1)

    def lacks(self, lookup: Lookup) -> bool:
        """Return whether the module surely has no such name."""
        name = lookup.name
        if name in _IMPLICIT or name in _IMPLICIT_IN_CLASS:
            return False
        return not any(self.may_bind(path, name) for path in lookup.files.paths)

    def may_bind(self, path: str, name: str) -> bool:
        """Return whether the module may have the name, from a statement, from `import *` or as a submodule."""
        pending = [path]
        for current in pending:
            bindings = self.bindings(current)
            if bindings.is_open or name in bindings.names or self.may_be_submodule(current, name):
                return True
            for star in bindings.stars:
                files = self.locator.locate(current, star)
                if not files.is_sure or not files.paths:
                    return True
                pending += [other for other in files.paths if other not in pending and self._may_export(other, name)]
        return False

    def _may_export(self, path: str, name: str) -> bool:
        return self.bindings(path).is_open or self.bindings(path).may_export(name)

    def may_be_submodule(self, path: str, name: str) -> bool:
        """Return whether the file is a package's `__init__.py`, and its folder has or gets a module of this name."""
        if basename(path) != "__init__.py":
            return False
        folder = parent(path)
        stem = join(folder, name)
        return (
            name in self.locator.finder.names_in(folder)
            or self._files.is_kept_elsewhere(stem)
            or self.locator.is_provided(stem)
        )

    def may_be_built(self, path: str, name: str) -> bool:
        """Return whether the file is an `__init__.py`, and there are signs that a build makes such a submodule."""
        if basename(path) != "__init__.py":
            return False
        if has_generated_name(name):
            return True
        stem = join(parent(path), name)
        return exists_in_other_form(self._files, stem) or self.locator.may_be_made_by_target(stem)
