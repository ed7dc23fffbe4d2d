"""The imports whose file a change has removed, told from the two trees alone.

No graph can tell these: outside a workspace there is none, and a top-level name that is gone looks like a distribution.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.pypi.matching import is_well_known
from deplint.pypi.names import is_stdlib
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import, Timing
from deplint.python.modules import ModuleFinder
from deplint.targets.dialects.declarations import text_without_comments
from deplint.targets.resolve.other_forms import _OTHER_BUILDS, exists_in_other_form
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, basename, join, parent
from deplint.tree.roles import is_test_data


class Orphan(NamedTuple):
    """An import that has lost its module."""

    path: str
    statement: Import
    module: str  # with leading dots, if it is relative
    removed: str
    is_whole: bool  # all of its top-level name is gone, so a distribution may have taken its place


class OrphanFinder:
    def __init__(self, files: Files, before: Tree, sources: Mapping[str, SourceFacts], roots: Sequence[str]) -> None:
        self._files = files
        self._sources = sources
        self._removed = {path for path in set(before.ending(".py")) - files.all_files if not files.is_file(path)}
        self._old_files = Files(before)
        self._today, self._before = ModuleFinder(files, roots), ModuleFinder(self._old_files, roots)

    def orphans(self) -> Iterator[Orphan]:
        names = {_stem(path).rpartition("/")[2] for path in self._removed}
        for path in self._sources if names else ():
            for statement in self._sources[path].imports:
                modules = (statement.module, *(f"{statement.module}.{name}".lstrip(".") for name in statement.names))
                candidates = (module for module in modules if module.rpartition(".")[2] in names)
                if statement.timing in (Timing.EAGER, Timing.FALLBACK):
                    yield from filter(None, (self._orphan(path, statement, module) for module in candidates))

    def _orphan(self, path: str, statement: Import, module: str) -> Orphan | None:
        folder, level, top = parent(path), statement.level, module.partition(".")[0]
        roots = list(ancestors(folder))[level - 1 : level] if level else list(self._before.roots_around(folder))
        removed = self._before.file_below(roots, module)
        if removed is None or removed not in self._removed or is_test_data(folder):
            return None
        if self._today.place_below(roots, module) or is_generated_now(self._files, self._old_files, removed):
            return None
        if module != statement.module and self._may_be_attribute(roots, statement, module):
            return None
        is_whole = not level and not self._today.place_below(roots, top)
        # Code may put any folder on the path, and a copy of a library may have given way to the library itself.
        if not level and (any(self._today.anywhere(module)) or is_stdlib(top) or (is_whole and is_well_known(top))):
            return None
        return Orphan(path, statement, "." * level + module, removed, is_whole)

    def _may_be_attribute(self, roots: Sequence[str], statement: Import, module: str) -> bool:
        """Return whether the package may bind the name, or is gone itself, which is reported once for all names."""
        if statement.module:
            package = self._today.file_below(roots, statement.module)
            if package is None:
                return self._before.file_below(roots, statement.module) is not None
        else:
            package = join(roots[0], "__init__.py")
        return package in self._sources and self._sources[package].may_bind(module.rpartition(".")[2])


def is_generated_now(files: Files, before: Files, removed: str) -> bool:
    """Return whether a module whose file the change removed may be generated instead.

    A mention in another build's files that was there all along shows nothing: it may just have been left behind.
    """
    stem = _stem(removed)
    if not exists_in_other_form(files, stem):
        return False
    has_other_file = any(name.partition(".")[0] == basename(stem) for name in files.listing(parent(stem)).files)
    edited = (path for folder in ancestors(parent(stem)) for path in _other_files_in(files, folder))
    return has_other_file or files.is_kept_elsewhere(stem) or any(_gains(files, before, path, stem) for path in edited)


def _other_files_in(files: Files, folder: str) -> list[str]:
    return [path for name in _OTHER_BUILDS if files.has_file(path := join(folder, name))]


def _gains(files: Files, before: Files, path: str, stem: str) -> bool:
    """Return whether the file has a line with the module's name that it did not have."""
    lines = set(text_without_comments(files, path).splitlines()) - set(text_without_comments(before, path).splitlines())
    return any(basename(stem) in line for line in lines)


def _stem(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__")
