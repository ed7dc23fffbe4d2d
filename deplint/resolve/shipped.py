"""Which sources a project ships, and the modules that they make."""

import re
from collections.abc import Callable, Iterator, Sequence
from fnmatch import translate
from functools import cache
from typing import NamedTuple

from deplint.manifests.distributions import is_namespace, normalize
from deplint.manifests.matching import distribution_keys, squash
from deplint.manifests.model import Code
from deplint.manifests.names import is_side_file, is_side_folder, is_tooling
from deplint.patterns import matcher
from deplint.resolve.declarations import Package
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, basename, join, parent, relative

_DEEPEST_NAME = 3  # of a package inside namespaces, as google.cloud.storage


class Shipment(NamedTuple):
    sources: list[str]  # real paths, less tests, docs and examples
    modules: set[str]  # the dotted names under which everything is the project's own
    namespaces: set[str]  # packages that it shares with other distributions
    home: str  # the folder whose files belong to the project


class Shipper:
    def __init__(self, tree: Tree, test_files: tuple[str, ...]) -> None:
        self._tree = tree
        self._is_test = _test_matcher(test_files)
        self._linked_folders: dict[str, list[str]] = {}
        for link in tree.links:
            if tree.is_folder(link):
                self._linked_folders.setdefault(parent(link), []).append(basename(link))

    def shipment(self, package: Package) -> Shipment:
        stated = next((each.code for each in package.packaging if each.code), ())
        home = package.folder
        found = self._modules(stated, package)
        if not found and (beside := self._package_outside(package, stated)):
            found = self._modules([beside], package)
            home = beside.path if f"{package.folder}/".startswith(beside.path + "/") else parent(beside.path)
        found = found or self._modules(self._discover(package), package)
        patterns = tuple(pattern for each in package.packaging for pattern in each.unshipped)
        is_unshipped = matcher(patterns)
        sources = [
            path
            for path in found
            if not is_side_file(basename(path))
            and not self._is_test(path)
            and not (patterns and is_unshipped(relative(path, package.folder)))
            and not (basename(path) == "setup.py" and parent(path) == package.folder)
        ]
        return Shipment(sources, *_ownership(package.name, set(found.values())), home)

    def _modules(self, code: Sequence[Code], package: Package) -> dict[str, str]:
        """Each source's real path, and its dotted name (ending in `__init__` for a package)."""
        return {path: name for each in code for path, name in self._walk(each, package)}

    def _walk(self, code: Code, package: Package) -> Iterator[tuple[str, str]]:
        start = self._tree.real_path(code.path)
        if start is None or any(_is_aside(part, package) for part in code.name.split(".") if part):
            return
        if start.endswith(".py") and start in self._tree.files:
            yield start, code.name
        is_included, is_excluded = _name_matcher(tuple(code.include)), _name_matcher(tuple(code.exclude))
        pending, seen = [(start, code.name)], {start}
        while pending:
            folder, name = pending.pop()
            files, folders = self._tree.listing(folder)
            is_top = folder == start
            if code.needs_init and not is_top and "__init__.py" not in files:
                continue
            prefix = f"{name}." if name else ""
            if code.has_modules if is_top else is_included(name) and not is_excluded(name):
                for file in files:
                    if file.endswith(".py") and (path := self._tree.real_path(join(folder, file))):
                        yield path, prefix + file[:-3]
            for child in (*folders, *self._linked_folders.get(folder, ())) if code.is_recursive else ():
                is_importable = child.isidentifier() or not package.is_built
                path = self._tree.real_path(join(folder, child))
                if is_importable and path is not None and path not in seen and not _is_aside(child, package):
                    seen.add(path)
                    pending.append((path, prefix + child))

    def _package_outside(self, package: Package, stated: Sequence[Code]) -> Code | None:
        """A setup.py that a build step copies next to its package lies inside that package, or near it."""
        if not package.folder or not package.path.endswith("setup.py") or self._named_code(package):
            return None
        names = {code.name for code in stated if code.name} or {package.name.replace("-", "_")}
        for above in ancestors(parent(package.folder)):
            for name in self._tree.listing(above).folders:
                if name in names:
                    return Code(join(above, name), name)
        return None

    def _discover(self, package: Package) -> list[Code]:
        """What the backends find by themselves: the package named as the project, `src`, or else everything."""
        if package.is_built:
            source = Code(join(package.folder, "src"))
            named = self._named_code(package)
            if named and parent(named.path) != source.path:
                return [named]
            if any(self._walk(source, package)):
                return [source]
        files, folders = self._tree.listing(package.folder)
        names = [*folders, *(file for file in files if file.endswith(".py"))]
        tops = ((join(package.folder, name), name.removesuffix(".py")) for name in names)
        return [Code(path, "" if name == "src" else name) for path, name in tops if not is_tooling(name)]

    def _named_code(self, package: Package) -> Code | None:
        wanted = squash(package.name)
        for root in (join(package.folder, name) for name in ("", "src", "python", "lib")):
            files, folders = self._tree.listing(root)
            for name in (*folders, *self._linked_folders.get(root, ())):
                if squash(name) == wanted and any(self._walk(code := Code(join(root, name), name), package)):
                    return code
            for name in files:
                if name.endswith(".py") and squash(name[:-3]) == wanted:
                    return Code(join(root, name), name[:-3])
        return None


def _is_aside(folder_name: str, package: Package) -> bool:
    # A project may well be called `demo` or `pytest-benchmark`.
    return is_side_folder(folder_name) and squash(folder_name) not in distribution_keys(package.name)


def _ownership(project: str, names: set[str]) -> tuple[set[str], set[str]]:
    owned, shared = set(), set()
    for parts in {tuple(name.split(".")[:_DEEPEST_NAME]) for name in names}:
        for depth in range(1, len(parts) + 1):
            prefix = ".".join(parts[:depth])
            is_family = project.startswith(normalize(prefix) + "-") and f"{prefix}.__init__" not in names
            if depth == len(parts) or not (is_family or is_namespace(prefix)):
                owned.add(prefix)
                break
            shared.add(prefix)
    return owned, shared


@cache
def _name_matcher(patterns: tuple[str, ...]) -> Callable[[str], object]:
    return re.compile("|".join(map(translate, patterns)) or "(?!)").match


def _test_matcher(patterns: tuple[str, ...]) -> Callable[[str], object]:
    if all(re.fullmatch(r"[\w*?.-]+\.py", pattern) for pattern in patterns):  # spares importing pathspec
        matches = _name_matcher(patterns)
        return lambda path: matches(basename(path))
    return matcher(patterns)
