"""The sources that a change can affect, by their imports alone."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate

from deplint.engine.files import Files
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import
from deplint.python.modules import ModuleFinder
from deplint.tree.base import EditedTree, Tree
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.changes import Change
from deplint.tree.impact import Impact
from deplint.tree.paths import ancestors, basename, is_under, join, parent
from deplint.tree.roles import is_test_data

_PROSE = re.compile(r"\.(?:md|rst)$|(?:^|/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CODEOWNERS)[^/]*$")
_LOADED_IMPLICITLY = ("__init__.py", "conftest.py")


def import_impact(
    tree: Tree, sources: Mapping[str, SourceFacts], change: Change, roots: Sequence[str], prefixes: Sequence[str]
) -> Impact[str]:
    """Return the import graph of the sources, with the change marked in it.

    `roots` are on the import path, and `prefixes` are the folders above a checkout that is part of a monorepo.
    """
    # The importers of a module that is gone are the first to be affected.
    gone = {path: b"" for path in change.removed if path.endswith(".py")}
    imported = _ImportedFiles(ModuleFinder(Files(EditedTree(tree, gone)), roots), prefixes)
    impact = Impact[str]()
    for path, facts in sources.items():
        folder = parent(path)
        impact.depends(path, {file for statement in facts.imports for file in imported.loaded_by(statement, folder)})
        impact.depends(path, imported.loaded_before(folder))
        if facts.problem and change.files and not is_test_data(folder):
            impact.may_change([path], "the imports of a source cannot be read", path)
    impact.changes(tree.real_path(path) or path for path in change.files if path.endswith(".py"))
    folders: dict[str, str] = {}
    for path in sorted(filter(_may_affect_sources, change.files | change.submodules)):
        folders.setdefault(next(filter(imported.finder.has_modules_below, ancestors(parent(path))), ""), path)
    for folder, path in folders.items():
        below = (source for source in sources if is_under(source, folder))
        impact.may_change(below, "imports do not show which sources use a file that is no module", path)
    return impact


def _may_affect_sources(path: str) -> bool:
    return basename(path) == "setup.py" or not (path.endswith((".py", *STARLARK_ENDINGS)) or _PROSE.search(path))


class _ImportedFiles:
    def __init__(self, finder: ModuleFinder, prefixes: Sequence[str]) -> None:
        self.finder = finder
        self._prefixes = [prefix.replace("/", ".") + "." for prefix in prefixes if prefix]
        self._roots = cache(lambda folder: list(dict.fromkeys(finder.roots_around(folder))))
        self._anywhere = cache(self._search)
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

    def _files(self, module: str, folder: str) -> Iterable[str]:
        near = [self.finder.file_at(root, module) for root in self._roots(folder)]
        for prefix in self._prefixes:
            if module.startswith(prefix):
                near.append(self.finder.file_at("", module.removeprefix(prefix)))
        return list(filter(None, near)) or self._anywhere(module)

    def _search(self, module: str) -> Iterable[str]:
        """Return every file that could be the module, since nothing says which folders a test puts on the path."""
        return [path if "." in basename(path) else join(path, "__init__.py") for path in self.finder.anywhere(module)]
