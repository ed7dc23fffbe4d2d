"""Which sources a project ships, and the modules that they make."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import translate
from functools import cache
from typing import NamedTuple

from deplint.pypi.matching import distribution_keys, squash
from deplint.pypi.names import is_namespace, normalize
from deplint.requirements.manifests.conventions import is_side_file, is_side_folder, is_tooling
from deplint.requirements.manifests.model import Code
from deplint.requirements.subprojects import Subproject
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, basename, is_under, join, parent, relative
from deplint.tree.patterns import matcher


class Shipment(NamedTuple):
    sources: list[str]  # real paths, less tests, docs and examples
    modules: set[str]  # the dotted names under which everything is the project's own
    namespaces: set[str]  # packages that it shares with other distributions
    home: str  # the folder whose files belong to the project


class Shipper:
    def __init__(self, tree: Tree, sources: Iterable[str], test_files: tuple[str, ...]) -> None:
        self._tree = tree
        self._is_test = matcher(test_files)
        # What listings leave out: links to folders, and the folders that hold nothing else.
        self._linked_folders: dict[str, list[str]] = {}
        links = filter(tree.is_folder, tree.links)
        for path in sorted({each for link in links for each in ancestors(link) if not tree.has_folder(each)}):
            self._linked_folders.setdefault(parent(path), []).append(basename(path))
        holders = {parent(path) for path in (*sources, *tree.links)}
        self._source_folders = {above for folder in holders for above in ancestors(folder)}

    def shipment(self, subproject: Subproject) -> Shipment:
        stated = next((each.code for each in subproject.packaging if each.code), ())
        home = subproject.folder
        found = self._modules(stated, subproject)
        if not found and (outside := self._code_outside(subproject, stated)):
            found = self._modules(outside, subproject)
            home = outside[0].path if is_under(subproject.folder, outside[0].path) else parent(outside[0].path)
        found = found or self._modules(self._discover(subproject, may_be_everything=not stated), subproject)
        patterns = tuple(pattern for each in subproject.packaging for pattern in each.unshipped)
        is_unshipped = matcher(patterns)
        sources = [
            path
            for path in found
            if not is_side_file(basename(path))
            and not self._is_test(path)
            and not (patterns and is_unshipped(relative(path, subproject.folder)))
            and not (path.endswith("setup.py") and parent(path) == subproject.folder)
        ]
        return Shipment(sources, *_ownership(subproject.name, set(found.values())), home)

    def _modules(self, code: Sequence[Code], subproject: Subproject) -> dict[str, str]:
        """Each source's real path, and its dotted name (ending in `__init__` for a package)."""
        return {path: name for each in code for path, name in self._walk(each, subproject)}

    def _walk(self, code: Code, subproject: Subproject) -> Iterator[tuple[str, str]]:
        start = self._tree.real_path(code.path)
        if start is None or any(_is_aside(part, subproject) for part in code.name.split(".") if part):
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
                base = f"{folder}/" if folder else ""
                for file in files:
                    if file.endswith(".py") and (path := self._tree.real_path(base + file)):
                        yield path, prefix + file[:-3]
            links = self._linked_folders.get(folder, ())
            for child in (*folders, *links) if code.is_recursive else ():
                path = self._tree.real_path(join(folder, child)) if child in links else join(folder, child)
                is_importable = child.isidentifier() or not subproject.is_built
                if (
                    is_importable
                    and path in self._source_folders
                    and path not in seen
                    and not _is_aside(child, subproject)
                ):
                    seen.add(path)
                    pending.append((path, prefix + child))

    def _code_outside(self, subproject: Subproject, stated: Sequence[Code]) -> list[Code]:
        """A setup.py that a build step copies next to its package lies inside that package, or near it."""
        if not subproject.folder or not subproject.path.endswith("setup.py") or self._named_code(subproject):
            return []
        wanted = sorted(code for code in stated if code.name) or [Code("", subproject.name.replace("-", "_"))]
        for above in ancestors(parent(subproject.folder)):
            if wanted[0].name.partition(".")[0] in self._tree.listing(above).folders:
                return [code._replace(path=join(above, code.name.replace(".", "/"))) for code in wanted]
        return []

    def _discover(self, subproject: Subproject, *, may_be_everything: bool) -> list[Code]:
        """What the backends find by themselves: the package named as the project, `src`, or else everything."""
        if subproject.is_built:
            source = Code(join(subproject.folder, "src"))
            named = self._named_code(subproject)
            if named and parent(named.path) != source.path:
                return [named]
            if any(self._walk(source, subproject)):
                return [source]
        if not may_be_everything:
            return []
        files, folders = self._tree.listing(subproject.folder)
        names = [name for name in (*folders, *(file for file in files if file.endswith(".py"))) if name[0] != "."]
        tops = ((join(subproject.folder, name), name.removesuffix(".py")) for name in names)
        return [Code(path, "" if name == "src" else name) for path, name in tops if not is_tooling(name)]

    def _named_code(self, subproject: Subproject) -> Code | None:
        wanted = squash(subproject.name)
        for root in (join(subproject.folder, name) for name in ("", "src", "python", "lib")):
            files, folders = self._tree.listing(root)
            for name in (*folders, *self._linked_folders.get(root, ())):
                if squash(name) == wanted and any(self._walk(code := Code(join(root, name), name), subproject)):
                    return code
            for name in files:
                if name.endswith(".py") and squash(name[:-3]) == wanted:
                    return Code(join(root, name), name[:-3])
        return None


def _is_aside(folder_name: str, subproject: Subproject) -> bool:
    # A project may well be called `demo` or `pytest-benchmark`.
    return is_side_folder(folder_name) and squash(folder_name) not in distribution_keys(subproject.name)


def _ownership(project: str, names: set[str]) -> tuple[set[str], set[str]]:
    owned, shared = set(), set()
    for parts in (name.split(".") for name in names):
        if parts[0] in owned:
            continue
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
