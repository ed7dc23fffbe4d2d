"""Files that are in no target: what each is, what it imports, and whether anyone would build it."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from deplint.targets.graph import Node
from deplint.targets.labels import parse_label
from deplint.targets.model import Role
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.neighbours import Neighbours, OwningPackage, is_init
from deplint.targets.sync.roles import can_be_run, defines_tests, has_helper_name, has_test_name, stem_of
from deplint.tree.fixtures import is_test_data
from deplint.tree.paths import ancestors, basename, join, parent, relative

# Of the older files in the folders around a new one, this share must be built for its files to be.
_BUILT_SHARE = 1 / 3
_FEWEST_ALIKE = 3  # with this many, tests go by tests alone, and the others by the others


@dataclass(eq=False)
class UnownedFile:
    path: str
    home: OwningPackage
    node: Node  # stands in for its target
    imports_of: list[ResolvedImport]
    role: Role = Role.LIBRARY
    users: list[Node] = field(default_factory=list)  # the targets, and stand-ins, that import it


class UnownedFileFinder:
    def __init__(self, ctx: SyncContext, neighbours: Neighbours, is_left_alone: Callable[[str], bool]) -> None:
        self._ctx = ctx
        self._graph = ctx.graph
        self._neighbours = neighbours
        self._is_left_alone = is_left_alone
        self._verdicts: dict[tuple[str, bool], bool] = {}

    def is_unowned(self, path: str) -> bool:
        """Whether it is a source that surely has no target, and that nothing asks to leave so."""
        ctx, graph = self._ctx, self._graph
        if path not in ctx.sources or path in ctx.tree.links or ctx.is_owned(path) or self._is_left_alone(path):
            return False
        home = self._neighbours.home(path)
        if home is None or graph.gazelle.at(parent(path)).skips(path):
            return False
        return home.is_new or not self._may_have_unseen_owner(path, home)

    def _may_have_unseen_owner(self, path: str, home: OwningPackage) -> bool:
        """Where a package is not fully known, a file is still free if most beside it are seen to have a target."""
        if not self._ctx.checker.may_have_unseen_owner(home.folder, path):
            return False
        return self._is_named(path, home.build_file) or not self._are_mostly_shipped(self._sources_in(parent(path)))

    def is_data(self, path: str) -> bool:
        """Whether a target carries it as a plain file. A glob that takes in built sources too does not show that."""
        ctx, package = self._ctx, self._graph.package_of(path)
        if not ctx.is_mentioned(path):
            return False
        if package is None or self._is_named(path, self._graph.build_files[package]):
            return True
        others = [each for each in self._sources_in(parent(path)) if each != path and ctx.is_mentioned(each)]
        return not others or not self._are_mostly_shipped(others)

    def _is_named(self, path: str, build_file: str) -> bool:
        return bool(re.search(rf"""["'/:]{re.escape(stem_of(path))}(?:\.py)?["']""", self._ctx.text(build_file)))

    def _sources_in(self, folder: str) -> list[str]:
        return [join(folder, name) for name in self._ctx.tree.listing(folder).files if name.endswith(".py")]

    def _are_mostly_shipped(self, paths: Collection[str]) -> bool:
        return 2 * sum(map(self._ctx.is_owned, paths)) >= len(paths)

    def doubt(self, path: str) -> str:
        """Why a file that is in no known target may still be in one."""
        home = None if self._ctx.is_owned(path) or path not in self._ctx.sources else self._neighbours.home(path)
        is_doubtful = home and not home.is_new and self._may_have_unseen_owner(path, home)
        return f"{home.build_file} is not fully known, and may have it" if home and is_doubtful else ""

    def gather(self, paths: Iterable[str]) -> list[UnownedFile]:
        """Those of the files that are free, and the free files that they cannot be loaded without."""
        found: dict[str, UnownedFile] = {}
        pending = sorted(paths)
        for path in pending:
            if path not in found and self.is_unowned(path):
                found[path] = self._unowned_file(path)
                pending += (
                    resolved.resolution.path
                    for resolved in found[path].imports_of
                    if resolved.resolution.path and resolved.is_eager
                )
        for each in found.values():
            for imported in {resolved.resolution.path or "" for resolved in each.imports_of} & found.keys() - {
                each.path
            }:
                found[imported].users.append(each.node)
        for each in found.values():
            self._settle_role(each)
        return sorted(found.values(), key=lambda each: each.path)

    def _unowned_file(self, path: str) -> UnownedFile:
        home = self._neighbours.home(path)
        assert home
        roots = {entry for node in self._ctx.members.get(home.folder, ()) for entry in node.target.imports}
        node = self._ctx.placeholder_target(home.folder, relative(path, home.folder), [path], sorted(roots))
        imports_of = self._ctx.checker.resolver.imports_of(node) if parse_label(node.name) else []
        return UnownedFile(path, home, node, [resolved for resolved in imports_of if not resolved.is_waived])

    def _settle_role(self, unowned_file: UnownedFile) -> None:
        path, text = unowned_file.path, self._ctx.text(unowned_file.path)
        is_test, is_program = self._has_test_name(path), can_be_run(path, text) and not is_init(path)
        if is_test and defines_tests(text) and not unowned_file.users:
            unowned_file.role = Role.TEST  # and nearly nothing imports one, so that need not be looked for
            return
        unowned_file.users += self.importers.get(path, ())
        if is_test and (is_program or not (unowned_file.users or has_helper_name(path))):
            unowned_file.role = Role.TEST
        elif is_program and not unowned_file.users and not self._libraries_hold_programs(parent(path)):
            unowned_file.role = Role.BINARY

    def _has_test_name(self, path: str) -> bool:
        return has_test_name(path, self._graph.gazelle.at(parent(path)))

    def _libraries_hold_programs(self, folder: str) -> bool:
        """Whether the folder's programs are in its one library, and no binary runs any."""
        holder = self._neighbours.holder(folder, Role.LIBRARY, folder)
        if holder is None or any(node.target.role is Role.BINARY for node in self._ctx.members[folder]):
            return False
        return any(can_be_run(each.path, self._ctx.text(each.path)) for each in self._neighbours.owned_in(folder))

    @cached_property
    def importers(self) -> dict[str, list[Node]]:
        """The targets that import each file which has none."""
        found: dict[str, dict[Node, None]] = {}
        for node in self._graph.python_targets:
            for resolved in self._ctx.checker.resolver.imports_of(node):
                if resolved.resolution.path and not resolved.resolution.providers and not resolved.is_waived:
                    found.setdefault(resolved.resolution.path, {})[node] = None
        return {path: list(nodes) for path, nodes in found.items()}

    def is_expected(self, path: str, new: Collection[str]) -> bool:
        """Whether files like this new one have targets: in its folder, or else in the nearest ones that have any."""
        folder, is_test = parent(path), self._has_test_name(path)
        if self._graph.gazelle.builds_python(folder):
            return True
        if is_test_data(folder) and not self._neighbours.owned_in(folder):
            return False
        if (folder, is_test) not in self._verdicts:
            self._verdicts[folder, is_test] = self._are_built(folder, new, is_test=is_test)
        return self._verdicts[folder, is_test]

    def _are_built(self, folder: str, new: Collection[str], *, is_test: bool) -> bool:
        tree = self._ctx.tree
        for above in ancestors(folder):
            beside = () if above == folder else tree.listing(above).folders
            folders = [above, *(join(above, each) for each in beside)]
            files = [path for each in folders for path in self._sources_in(each)]
            if older := [
                path for path in files if path not in new and not is_init(path) and basename(path) != "setup.py"
            ]:
                alike = [path for path in older if self._has_test_name(path) == is_test]
                if above == folder:
                    return any(map(self._ctx.is_owned, alike or older))
                voters = alike if len(alike) >= _FEWEST_ALIKE else older
                return sum(map(self._ctx.is_owned, voters)) >= _BUILT_SHARE * len(voters)
        return any(self._neighbours.around(folder))

    def is_among_targets(self, path: str) -> bool:
        """Whether its folder or its package builds Python, or has a build file that is there for nothing else."""
        folder, package, gazelle = parent(path), self._graph.package_of(path), self._graph.gazelle
        if gazelle.builds_python(folder):
            return True
        if package is None or basename(path) == "setup.py":
            return False
        if self._neighbours.owned_in(folder):
            return True
        if package != folder:
            return bool(package) and not is_test_data(folder) and self._reaches_into_folders(package)
        document = self._ctx.document(self._graph.build_files[package])
        is_waiting = document is not None and not document.calls
        is_waiting &= gazelle.is_in_use or (bool(package) and any(self._neighbours.around(package)))
        return is_waiting or any(node.is_python for node in self._ctx.members.get(package, ()))

    def _reaches_into_folders(self, package: str) -> bool:
        nodes = (node for node in self._ctx.members.get(package, ()) if node.is_python)
        return any("/" in entry.text and ":" not in entry.text for node in nodes for entry in node.target.srcs)
