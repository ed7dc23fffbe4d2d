"""Finds the files that are in no target, with the role and imports of each, and tells which should be built."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field

from deplint.conventions import FILES_ARE_OWNED, NEW_FOLDER_IS_BUILT, Tally
from deplint.targets.labels import parse_label
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.sync.conftests import conftests_above
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.neighbours import Neighbours, OwningPackage
from deplint.targets.sync.roles import can_be_run, defines_tests, has_helper_name, is_init, is_run_by_tool, stem_of
from deplint.tree.paths import ancestors, basename, join, parent, relative
from deplint.tree.roles import is_test_data

_ENOUGH_SIMILAR_FILES = 3  # with this many, a test is compared only with tests, and another file only with non-tests


@dataclass(eq=False)
class UnownedFile:
    path: str
    package: OwningPackage
    node: Node  # a placeholder for its target
    imports: list[ResolvedImport]
    role: Role = Role.LIBRARY
    importers: list[Node] = field(default_factory=list)  # targets, and the placeholders of other unowned files

    @property
    def imported_paths(self) -> list[str]:
        return [resolved.resolution.path for resolved in self.imports if resolved.resolution.path]

    def needed_paths(self, ctx: SyncContext) -> list[str]:
        """Return the sources without which it cannot load."""
        imported = [path for resolved in self.imports if resolved.is_eager and (path := resolved.resolution.path)]
        return imported + (conftests_above(ctx, self.path) if self.role is Role.TEST else [])


class UnownedFileFinder:
    def __init__(self, ctx: SyncContext, neighbours: Neighbours, is_skipped: Callable[[str], bool]) -> None:
        self._ctx = ctx
        self._graph = ctx.graph
        self._neighbours = neighbours
        self._is_skipped = is_skipped
        self._is_built: dict[tuple[str, bool], bool] = {}  # by folder, and whether the file is a test

    def is_unowned(self, path: str) -> bool:
        """Return whether the file is a source that surely has no target, and that sync is not told to skip."""
        ctx = self._ctx
        if path not in ctx.sources or path in ctx.files.links or ctx.is_owned(path) or self._is_skipped(path):
            return False
        package = self._neighbours.owning_package(path)
        if package is None or self._graph.gazelle.at(parent(path)).skips(path):
            return False
        return not self._may_have_unseen_owner(path, package)

    def build_file_that_may_own(self, path: str) -> str | None:
        """Return the partly understood build file that may own a source which is in no known target, if any."""
        if self._ctx.is_owned(path) or path not in self._ctx.sources:
            return None
        package = self._neighbours.owning_package(path)
        return package.build_file if package and self._may_have_unseen_owner(path, package) else None

    def _may_have_unseen_owner(self, path: str, package: OwningPackage) -> bool:
        if package.is_new or not self._ctx.checker.may_have_unseen_owner(package.folder, path):
            return False
        # If most files beside it have known targets, the calls that are not understood are unlikely to take this one.
        return self._is_named_in(package.build_file, path) or not self.owned_files_tally(parent(path)).holds

    def is_data(self, path: str) -> bool:
        """Return whether a target has the file as data. A glob that also matches built sources does not count."""
        ctx, package = self._ctx, self._graph.package_of(path)
        if not ctx.is_in_any_target(path):
            return False
        if package is None or self._is_named_in(self._graph.build_files[package], path):
            return True
        siblings = [file for file in self._sources_in(parent(path)) if file != path and ctx.is_in_any_target(file)]
        return not siblings or not self._owned_tally(siblings).holds

    def _is_named_in(self, build_file: str, path: str) -> bool:
        return bool(re.search(rf"""["'/:]{re.escape(stem_of(path))}(?:\.py)?["']""", self._ctx.text(build_file)))

    def _sources_in(self, folder: str) -> list[str]:
        return [join(folder, name) for name in self._ctx.files.listing(folder).files if name.endswith(".py")]

    def owned_files_tally(self, folder: str) -> Tally:
        return self._owned_tally(self._sources_in(folder))

    def _owned_tally(self, paths: Collection[str]) -> Tally:
        return Tally(FILES_ARE_OWNED, "", sum(map(self._ctx.is_owned, paths)), len(paths))

    def gather(self, paths: Iterable[str]) -> list[UnownedFile]:
        """Return the unowned files among `paths`, and those that they import eagerly, directly or not."""
        files: dict[str, UnownedFile] = {}
        pending = sorted(paths)
        for path in pending:
            if path not in files and self.is_unowned(path):
                files[path] = self._unowned_file(path)
                eager = (resolved.resolution.path for resolved in files[path].imports if resolved.is_eager)
                pending += filter(None, eager)
        for file in files.values():
            for imported in set(file.imported_paths):
                if imported in files and imported != file.path:
                    files[imported].importers.append(file.node)
        for file in files.values():
            self._find_role_and_importers(file)
        return sorted(files.values(), key=lambda file: file.path)

    def _unowned_file(self, path: str) -> UnownedFile:
        package = self._neighbours.owning_package(path)
        assert package
        roots = {entry for node in self._ctx.targets_in(package.folder) for entry in node.target.imports}
        node = self._ctx.placeholder_target(package.folder, relative(path, package.folder), [path], sorted(roots))
        imports = self._ctx.checker.resolver.imports_of(node) if parse_label(node.name) else []
        return UnownedFile(path, package, node, [resolved for resolved in imports if not resolved.is_waived])

    def _find_role_and_importers(self, file: UnownedFile) -> None:
        path, text = file.path, self._ctx.text(file.path)
        is_named_as_test = self._ctx.has_test_name(path)
        if is_named_as_test and defines_tests(text) and not file.importers:
            file.role = Role.TEST
            return  # a test is hardly ever imported, so the search of every target's imports is skipped
        file.importers += self._ctx.indexes.importers_of(path)
        is_program = can_be_run(path, text) and not is_init(path)
        if is_named_as_test and (is_program or not (file.importers or has_helper_name(path))):
            file.role = Role.TEST
        elif is_program and not file.importers and not self._keeps_programs_in_library(parent(path)):
            file.role = Role.BINARY

    def _keeps_programs_in_library(self, folder: str) -> bool:
        """Return whether the folder has one library, programs among its sources, and no binary."""
        if self._neighbours.folder_target(folder, Role.LIBRARY, folder) is None:
            return False
        if any(node.target.role is Role.BINARY for node in self._ctx.targets_in(folder)):
            return False
        return any(can_be_run(source.path, self._ctx.text(source.path)) for source in self._neighbours.owned_in(folder))

    def are_similar_files_built(self, path: str, added: Collection[str]) -> bool:
        """Return whether older files like this new one have targets: in its folder, or else in the folders around."""
        folder, is_test = parent(path), self._ctx.has_test_name(path)
        if self._graph.gazelle.builds_python(folder):
            return True
        if is_test_data(folder) and not self._neighbours.owned_in(folder):
            return False
        if (folder, is_test) not in self._is_built:
            self._is_built[folder, is_test] = self._are_older_files_built(folder, added, is_test=is_test)
        return self._is_built[folder, is_test]

    def _are_older_files_built(self, folder: str, added: Collection[str], *, is_test: bool) -> bool:
        if older := self._older_modules([folder], added):
            similar = [path for path in older if self._ctx.has_test_name(path) == is_test]
            return any(map(self._ctx.is_owned, similar or older))
        tally = self.new_folder_tally(folder, added, is_test=is_test)
        return tally.holds if tally.total else any(self._neighbours.around(folder))

    def new_folder_tally(self, folder: str, added: Collection[str], *, is_test: bool) -> Tally:
        """Return how many older files are built, around the nearest of the new folder's ancestors that has any."""
        above = (ancestor for ancestor in ancestors(folder) if ancestor != folder)
        voters: list[str] = next(filter(None, (self._files_around(top, added, is_test=is_test) for top in above)), [])
        subject = "tests" if is_test else "other files"
        return Tally(NEW_FOLDER_IS_BUILT, subject, sum(map(self._ctx.is_owned, voters)), len(voters))

    def _files_around(self, ancestor: str, added: Collection[str], *, is_test: bool) -> list[str]:
        """Return the older files in `ancestor` and its direct subfolders to compare a file in a new folder with."""
        subfolders = [join(ancestor, name) for name in self._ctx.files.listing(ancestor).folders]
        older = self._older_modules([ancestor, *subfolders], added)
        similar = [path for path in older if self._ctx.has_test_name(path) == is_test]
        return similar if len(similar) >= _ENOUGH_SIMILAR_FILES else older

    def _older_modules(self, folders: Iterable[str], added: Collection[str]) -> list[str]:
        """Return the folders' sources that the change did not add, except those that often have no target anyway."""
        paths = (path for folder in folders for path in self._sources_in(folder))
        return [path for path in paths if path not in added and basename(path) not in ("__init__.py", "setup.py")]

    def is_among_targets(self, path: str) -> bool:
        """Return whether the file's folder or package builds Python, or has an empty build file that is meant to."""
        folder, package = parent(path), self._graph.package_of(path)
        if self._graph.gazelle.builds_python(folder):
            return True
        if package is None or self.is_for_tool(path):
            return False
        return self.has_neighbours(path) or (package == folder and self._awaits_targets(package))

    def has_neighbours(self, path: str) -> bool:
        """Return whether the file's folder, or the package that builds it, has Python targets."""
        folder, package = parent(path), self._graph.package_of(path)
        if package is None or self._neighbours.owned_in(folder):
            return package is not None
        if package != folder:
            return bool(package) and not is_test_data(folder) and self._lists_sources_in_subfolders(package)
        return bool(self._ctx.python_targets_in(package))

    def is_for_tool(self, path: str) -> bool:
        return is_run_by_tool(path, self._ctx.files.listing(parent(path)).files)

    def _awaits_targets(self, package: str) -> bool:
        """Return whether the package's build file has no calls, and is probably there to be filled in."""
        document = self._ctx.document(self._graph.build_files[package])
        if document is None or document.calls:
            return False
        return self._graph.gazelle.is_in_use or (bool(package) and any(self._neighbours.around(package)))

    def _lists_sources_in_subfolders(self, package: str) -> bool:
        entries = (entry for node in self._ctx.python_targets_in(package) for entry in node.target.srcs)
        return any("/" in entry.text and ":" not in entry.text for entry in entries)
