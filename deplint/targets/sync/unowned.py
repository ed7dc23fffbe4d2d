"""Files that are in no target: what each is, what it imports, and whether anyone would build it."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from deplint.targets.graph import Node
from deplint.targets.labels import parse_label
from deplint.targets.model import Role
from deplint.targets.resolve.resolution import Use
from deplint.targets.sync.context import Workshop
from deplint.targets.sync.neighbours import Home, Neighbours, is_init
from deplint.targets.sync.roles import can_be_run, defines_tests, has_helper_name, has_test_name, stem_of
from deplint.tree.fixtures import is_test_data
from deplint.tree.paths import ancestors, basename, join, parent, relative

# Of the older files in the folders around a new one, this share must be built for its files to be.
_BUILT_SHARE = 1 / 3
_FEWEST_ALIKE = 3  # with this many, tests go by tests alone, and the others by the others


@dataclass(eq=False)
class Newcomer:
    path: str
    home: Home
    node: Node  # stands in for its target
    uses: list[Use]
    role: Role = Role.LIBRARY
    users: list[Node] = field(default_factory=list)  # the targets, and stand-ins, that import it


class Newcomers:
    def __init__(self, shop: Workshop, neighbours: Neighbours, is_left_alone: Callable[[str], bool]) -> None:
        self._shop = shop
        self._graph = shop.graph
        self._neighbours = neighbours
        self._is_left_alone = is_left_alone
        self._verdicts: dict[tuple[str, bool], bool] = {}

    def is_free(self, path: str) -> bool:
        """Whether it is a source that surely has no target, and that nothing asks to leave so."""
        shop, graph = self._shop, self._graph
        if path not in shop.sources or path in shop.tree.links or shop.is_shipped(path) or self._is_left_alone(path):
            return False
        home = self._neighbours.home(path)
        if home is None or graph.gazelle.at(parent(path)).skips(path):
            return False
        return home.is_new or not self._may_have_unseen_owner(path, home)

    def _may_have_unseen_owner(self, path: str, home: Home) -> bool:
        """Where a package is not fully known, a file is still free if most beside it are seen to have a target."""
        if not self._shop.judge.may_have_unseen_owner(home.folder, path):
            return False
        return self._is_named(path, home.build_file) or not self._are_mostly_shipped(self._sources_in(parent(path)))

    def is_data(self, path: str) -> bool:
        """Whether a target carries it as a plain file. A glob that takes in built sources too does not show that."""
        shop, package = self._shop, self._graph.package_of(path)
        if not shop.is_mentioned(path):
            return False
        if package is None or self._is_named(path, self._graph.build_files[package]):
            return True
        others = [each for each in self._sources_in(parent(path)) if each != path and shop.is_mentioned(each)]
        return not others or not self._are_mostly_shipped(others)

    def _is_named(self, path: str, build_file: str) -> bool:
        return bool(re.search(rf"""["'/:]{re.escape(stem_of(path))}(?:\.py)?["']""", self._shop.text(build_file)))

    def _sources_in(self, folder: str) -> list[str]:
        return [join(folder, name) for name in self._shop.tree.listing(folder).files if name.endswith(".py")]

    def _are_mostly_shipped(self, paths: Collection[str]) -> bool:
        return 2 * sum(map(self._shop.is_shipped, paths)) >= len(paths)

    def doubt(self, path: str) -> str:
        """Why a file that is in no known target may still be in one."""
        home = None if self._shop.is_shipped(path) or path not in self._shop.sources else self._neighbours.home(path)
        is_doubtful = home and not home.is_new and self._may_have_unseen_owner(path, home)
        return f"{home.build_file} is not fully known, and may have it" if home and is_doubtful else ""

    def gather(self, paths: Iterable[str]) -> list[Newcomer]:
        """Those of the files that are free, and the free files that they cannot be loaded without."""
        found: dict[str, Newcomer] = {}
        pending = sorted(paths)
        for path in pending:
            if path not in found and self.is_free(path):
                found[path] = self._newcomer(path)
                pending += (use.meaning.path for use in found[path].uses if use.meaning.path and use.is_eager)
        for each in found.values():
            for imported in {use.meaning.path or "" for use in each.uses} & found.keys() - {each.path}:
                found[imported].users.append(each.node)
        for each in found.values():
            self._settle_role(each)
        return sorted(found.values(), key=lambda each: each.path)

    def _newcomer(self, path: str) -> Newcomer:
        home = self._neighbours.home(path)
        assert home
        roots = {entry for node in self._shop.members.get(home.folder, ()) for entry in node.target.imports}
        node = self._shop.stand_in(home.folder, relative(path, home.folder), [path], sorted(roots))
        uses = self._shop.judge.resolver.uses(node) if parse_label(node.name) else []
        return Newcomer(path, home, node, [use for use in uses if not use.is_waived])

    def _settle_role(self, newcomer: Newcomer) -> None:
        path, text = newcomer.path, self._shop.text(newcomer.path)
        is_test, is_program = self._has_test_name(path), can_be_run(path, text) and not is_init(path)
        if is_test and defines_tests(text) and not newcomer.users:
            newcomer.role = Role.TEST  # and nearly nothing imports one, so that need not be looked for
            return
        newcomer.users += self.importers.get(path, ())
        if is_test and (is_program or not (newcomer.users or has_helper_name(path))):
            newcomer.role = Role.TEST
        elif is_program and not newcomer.users and not self._libraries_hold_programs(parent(path)):
            newcomer.role = Role.BINARY

    def _has_test_name(self, path: str) -> bool:
        return has_test_name(path, self._graph.gazelle.at(parent(path)))

    def _libraries_hold_programs(self, folder: str) -> bool:
        """Whether the folder's programs are in its one library, and no binary runs any."""
        holder = self._neighbours.holder(folder, Role.LIBRARY, folder)
        if holder is None or any(node.target.role is Role.BINARY for node in self._shop.members[folder]):
            return False
        return any(can_be_run(each.path, self._shop.text(each.path)) for each in self._neighbours.held_in(folder))

    @cached_property
    def importers(self) -> dict[str, list[Node]]:
        """The targets that import each file which has none."""
        found: dict[str, dict[Node, None]] = {}
        for node in self._graph.python_targets:
            for use in self._shop.judge.resolver.uses(node):
                if use.meaning.path and not use.meaning.providers and not use.is_waived:
                    found.setdefault(use.meaning.path, {})[node] = None
        return {path: list(nodes) for path, nodes in found.items()}

    def is_expected(self, path: str, new: Collection[str]) -> bool:
        """Whether files like this new one have targets: in its folder, or else in the nearest ones that have any."""
        folder, is_test = parent(path), self._has_test_name(path)
        if self._graph.gazelle.builds_python(folder):
            return True
        if is_test_data(folder) and not self._neighbours.held_in(folder):
            return False
        if (folder, is_test) not in self._verdicts:
            self._verdicts[folder, is_test] = self._are_built(folder, new, is_test=is_test)
        return self._verdicts[folder, is_test]

    def _are_built(self, folder: str, new: Collection[str], *, is_test: bool) -> bool:
        tree = self._shop.tree
        for above in ancestors(folder):
            beside = () if above == folder else tree.listing(above).folders
            folders = [above, *(join(above, each) for each in beside)]
            files = [path for each in folders for path in self._sources_in(each)]
            if older := [
                path for path in files if path not in new and not is_init(path) and basename(path) != "setup.py"
            ]:
                alike = [path for path in older if self._has_test_name(path) == is_test]
                if above == folder:
                    return any(map(self._shop.is_shipped, alike or older))
                voters = alike if len(alike) >= _FEWEST_ALIKE else older
                return sum(map(self._shop.is_shipped, voters)) >= _BUILT_SHARE * len(voters)
        return any(self._neighbours.around(folder))

    def is_among_targets(self, path: str) -> bool:
        """Whether its folder or its package builds Python, or has a build file that is there for nothing else."""
        folder, package, gazelle = parent(path), self._graph.package_of(path), self._graph.gazelle
        if gazelle.builds_python(folder):
            return True
        if package is None or basename(path) == "setup.py":
            return False
        if self._neighbours.held_in(folder):
            return True
        if package != folder:
            return bool(package) and not is_test_data(folder) and self._reaches_into_folders(package)
        document = self._shop.document(self._graph.build_files[package])
        is_waiting = document is not None and not document.calls
        is_waiting &= gazelle.is_in_use or (bool(package) and any(self._neighbours.around(package)))
        return is_waiting or any(node.is_python for node in self._shop.members.get(package, ()))

    def _reaches_into_folders(self, package: str) -> bool:
        nodes = (node for node in self._shop.members.get(package, ()) if node.is_python)
        return any("/" in entry.text and ":" not in entry.text for node in nodes for entry in node.target.srcs)
