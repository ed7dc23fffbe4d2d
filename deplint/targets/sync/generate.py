"""Giving each file that has no target one: a neighbour's, or a new one."""

from collections.abc import Iterator, Sequence

from deplint.errors import CannotEditError
from deplint.findings import Edit, Location
from deplint.targets.edits.document import literals
from deplint.targets.edits.reshapes import AddBeside, AddCall, AddSources
from deplint.targets.graph import Node
from deplint.targets.labels import parse_label
from deplint.targets.model import Role
from deplint.targets.sync.context import Proposal, Workshop
from deplint.targets.sync.copy_call import Carrier
from deplint.targets.sync.naming import Pattern, other_names, usual_pattern
from deplint.targets.sync.neighbours import Held, Home, Neighbours, is_init
from deplint.targets.sync.roles import stem_of
from deplint.targets.sync.source_groups import Party, parties_of, united
from deplint.targets.sync.target_writer import Drafter, Order
from deplint.targets.sync.templates import Models
from deplint.targets.sync.unowned import Newcomer
from deplint.tree.paths import is_under, join, parent, relative

_CONVENTIONS = {
    Role.LIBRARY: ("python_library_naming_convention", "$package_name$"),
    Role.BINARY: ("python_binary_naming_convention", "$package_name$_bin"),
    Role.TEST: ("python_test_naming_convention", "$package_name$_test"),
}


class Arrivals:
    def __init__(self, shop: Workshop, neighbours: Neighbours) -> None:
        self._shop = shop
        self._graph = shop.graph
        self._neighbours = neighbours
        carrier = Carrier(shop, neighbours)
        self._drafter = Drafter(shop, Models(shop, neighbours, carrier), carrier)
        self._taken: set[str] = set()

    def place(self, newcomers: Sequence[Newcomer]) -> Iterator[Proposal]:
        homeless: dict[tuple[str, Role], list[Party]] = {}
        for each in newcomers:
            if not parse_label(each.node.name):
                yield Proposal(Location(each.path), "no label can have this file's name", paths=(each.path,))
        found = parties_of([each for each in newcomers if parse_label(each.node.name)])
        self._keep_out_of_new_packages(found)
        for party in found:
            if obstacle := self._shop.reason_not_to_edit(party.first.home.folder):
                yield Proposal(Location(party.first.path), f"it has no target: {obstacle}", (), party.paths, False)
            elif proposal := self._joining(party) or self._listing(party):
                yield proposal
            else:
                is_project = self._mode(party) == "project" and party.role is Role.LIBRARY
                folder = party.first.home.folder if is_project else parent(party.first.path)
                homeless.setdefault((folder, party.role), []).append(party)
        for (folder, role), parties in sorted(homeless.items(), key=lambda each: (each[0][1] is Role.TEST, each[0])):
            for party, pattern in self._shared_out(folder, role, sorted(parties, key=lambda each: each.paths)):
                yield self._making(party, pattern)

    def _joining(self, party: Party) -> Proposal | None:
        node = self._in_a_cycle_with(party) or self._holder(party)
        if node is None:
            return None
        names = [relative(path, party.first.home.folder) for path in party.paths]
        at, written = node.target.slot("srcs"), self._shop.written(node)
        if at.obstacle or written is None or at.path != written.path or node.folder != party.first.home.folder:
            siblings = [each for each in self._neighbours.held_in(parent(party.first.path)) if each.node is node]
            return self._beside(party, siblings, party.first.home.folder)
        edits = (
            AddSources(at.path, written.call.name, tuple(names)),
            self._shop.expectation(party.first.home.build_file, names),
        )
        return Proposal(at.at, f"add {', '.join(names)} to {node.label}", edits, party.paths)

    def _in_a_cycle_with(self, party: Party) -> Node | None:
        """A library that imports the party, and that the party needs: apart, they would be a cycle."""
        holders = {each.node for each in self._neighbours.held_in(parent(party.first.path))}
        near = (node for node in party.entangled if node.folder == party.first.home.folder or node in holders)
        return next((node for node in near if not self._joining_closes_cycle(party, node)), None)

    def _joining_closes_cycle(self, party: Party, node: Node) -> bool:
        return any(self._shop.judge.reach.reaches(each, [node]) for each in party.below - {node})

    def _keep_out_of_new_packages(self, parties: Sequence[Party]) -> None:
        """A folder gets no build file if that would cut a file off from the library that it has to join."""
        for party in (each for each in parties if each.first.home.is_new):
            package = self._graph.package_of(party.first.path)
            if package is not None and any(node.folder == package for node in party.entangled):
                top = join(package, relative(party.first.path, package).partition("/")[0])
                for member in (each for other in parties for each in other.members):
                    if is_under(member.path, top) and self._graph.package_of(member.path) == package:
                        member.home = Home(package, self._graph.build_files[package], is_new=False)

    def _mode(self, party: Party) -> str | None:
        return self._graph.gazelle.at(parent(party.first.path)).options.get("python_generation_mode")

    def _is_blank_init(self, party: Party) -> bool:
        return is_init(party.first.path) and not self._shop.sources[party.first.path].names

    def _holder(self, party: Party) -> Node | None:
        folder, home, role = parent(party.first.path), party.first.home, party.role
        mode = self._mode(party)
        if role is Role.BINARY or home.is_new or mode == "file" or stem_of(party.first.path) == "conftest":
            return None
        held = self._neighbours.holder(
            folder if self._neighbours.held_in(folder, role) else home.folder, role, home.folder
        )
        if held is None or (self._is_blank_init(party) and self._neighbours.ships_blank_inits(folder) is False):
            return None
        is_subfolder = parent(held.path) != folder
        if (
            is_subfolder
            and mode != "project"
            and all(parent(f.path) == home.folder for f in self._graph.sources(held.node))
        ):
            return None
        is_barred = held.node.target.is_testonly and not all(each.target.is_for_tests for each in party.above)
        return None if is_barred or self._joining_closes_cycle(party, held.node) else held.node

    def _listing(self, party: Party) -> Proposal | None:
        """Where a loop makes the neighbours' targets from a list, the file is added to that."""
        held = self._neighbours.held_in(parent(party.first.path), party.role)
        may_be_above = not self._graph.dialect.sources_stay_in_package
        near = (each for each in held if may_be_above or each.node.folder == party.first.home.folder)
        looped = [each for each in near if is_under(each.path, each.node.folder) and not self._shop.written(each.node)]
        if len(party.members) > 1 or 2 * len(looped) <= len(held):
            return None
        return self._beside(party, looped, looped[0].node.folder)

    def _beside(self, party: Party, siblings: Sequence[Held], package: str) -> Proposal | None:
        """In a list of the package's own files that names one of the siblings."""
        build_file = self._graph.build_files.get(package, "")
        expected = self._shop.expectation(build_file, [relative(each, package) for each in party.paths])
        for sibling in sorted(siblings, key=lambda each: (each.path < party.first.path, each.path), reverse=True):
            for file in dict.fromkeys((sibling.entry.path, sibling.node.target.site.path, build_file)):
                document = self._shop.document(file) if file and parent(file) == package else None
                listed = {each.value for each in literals(document.tree) if each.holder} if document else set()
                for old, *new in _spellings(sibling.path, party.paths, package):
                    if old in listed:
                        edits: tuple[Edit, ...] = (*(AddBeside(file, old, text) for text in new), expected)
                        return Proposal(Location(file), f"list {', '.join(new)} beside {old}", edits, party.paths)
        return None

    def _shared_out(self, folder: str, role: Role, parties: list[Party]) -> Iterator[tuple[Party, Pattern]]:
        """A folder's new files of one role: into one target, or into one each."""
        home = parties[0].first.home
        apart = [each for each in parties if stem_of(each.first.path) == "conftest" or role is Role.BINARY]
        rest = [each for each in parties if each not in apart]
        inits = [each for each in rest if is_init(each.first.path)]
        blank = list(filter(self._is_blank_init, inits))
        if rest and (pattern := self._folder_pattern(folder, role)) and not self._would_be_a_cycle(rest):
            yield united(rest), pattern
        else:
            modules = [each for each in rest if each not in inits]
            is_wanted = inits and (not blank or self._neighbours.ships_blank_inits(folder))
            if is_wanted and blank and modules and not self._inits_with_own_targets(folder):
                top = max(modules, key=lambda each: len(each.below))  # the one that is likeliest to be the way in
                modules[modules.index(top)] = united([top, *blank])
            elif is_wanted:
                yield inits[0], self._init_pattern(folder)
            apart += modules
        for party in apart:
            is_named_by_folder = stem_of(party.first.path).startswith("__")
            stated = self._stated_pattern(folder, role) if is_named_by_folder else None
            yield party, stated or self._drafter.pattern(party.first.path, role, home)

    def _would_be_a_cycle(self, parties: Sequence[Party]) -> bool:
        whole = united(parties)
        own = {parent(each.path) for each in whole.members}
        imported = {parent(use.meaning.path) for each in whole.members for use in each.uses if use.meaning.path}
        importing = {
            parent(join(user.folder, user.name))
            for each in whole.members
            for user in each.users
            if user not in whole.above
        }
        if imported & importing - own:
            return True  # with another folder of new files
        return any(self._shop.judge.reach.reaches(each, whole.above) for each in whole.below)

    def _folder_pattern(self, folder: str, role: Role) -> Pattern | None:
        """How the one target for all of a folder's files is named; None where each file has its own."""
        mode = self._graph.gazelle.at(folder).options.get("python_generation_mode")
        held = [each for each in self._neighbours.held_in(folder, role) if not is_init(each.path)]
        if held or mode == "file":
            return None
        if holders := self._neighbours.holders_around(folder, role):
            distinct = {each.node: each for each in holders}.values()
            names = ((written.call.name, each) for each in distinct if (written := self._shop.written(each.node)))
            return usual_pattern(((name, each.path, each.node.folder) for name, each in names), of_folders=True)
        is_unguided = not self._neighbours.nearest(folder, role)
        return self._stated_pattern(folder, role) if role is Role.LIBRARY and (mode or is_unguided) else None

    def _stated_pattern(self, folder: str, role: Role) -> Pattern | None:
        if not self._graph.gazelle.builds_python(folder):
            return None
        before, is_named, after = (
            self._graph.gazelle.at(folder).options.get(*_CONVENTIONS[role]).partition("$package_name$")
        )
        return Pattern(before, "folder" if is_named else "", after)

    def _inits_with_own_targets(self, folder: str) -> list[Held]:
        """Those of the nearest folders, if most of their `__init__.py` have one."""
        held = (each for near in self._neighbours.nearest(folder) for each in self._neighbours.held_in(near))
        inits = [each for each in held if is_init(each.path)]
        alone = [each for each in inits if len(each.node.target.srcs) == 1]
        return alone if 2 * len(alone) >= len(inits) else []

    def _init_pattern(self, folder: str) -> Pattern:
        alone = self._inits_with_own_targets(folder)
        return usual_pattern(((each.node.name, each.path, each.node.folder) for each in alone), of_folders=True)

    def _making(self, party: Party, pattern: Pattern) -> Proposal:
        home, path = party.first.home, party.first.path
        usual = pattern.name_for(path, home.folder)
        names = (usual, *other_names(usual, path, home.folder, party.role))
        name = next((each for each in names if self._is_vacant(home, each)), usual)
        self._taken.add(f"//{home.folder}:{name}")
        users = [user for each in party.members for user in each.users]
        has_deps = any(
            use.meaning.path and use.meaning.path not in party.paths for each in party.members for use in each.uses
        )
        order = Order(name, party.paths, party.role, home, users, has_deps, self._is_testonly(party))
        try:
            edits, model, lacking = self._drafter.draft(order)
        except CannotEditError as error:
            return Proposal(Location(path), f"it has no target: {error}", paths=party.paths)
        sources = [relative(each, home.folder) for each in party.paths]
        words = f"make {self._shop.stand_in(home.folder, name).label} for {', '.join(sources)}"
        file = next(edit.path for edit in edits if isinstance(edit, AddCall))
        edits.append(self._shop.expectation(home.build_file, sources))
        words += f", like {self._shop.label_of(model)}" if model else ""
        words += f", but without {', '.join(lacking)}, in which its neighbours differ" if lacking else ""
        return Proposal(Location(file), words, tuple(edits), party.paths)

    def _is_vacant(self, home: Home, name: str) -> bool:
        node = self._graph.nodes.get(key := f"//{home.folder}:{name}")
        document = None if home.is_new else self._shop.document(home.build_file)
        is_written = (node and node.is_target) or (document and name in document.named)
        return not (is_written or key in self._taken or self._shop.tree.is_file(join(home.folder, name)))

    def _is_testonly(self, party: Party) -> bool | None:
        if not all(each.target.is_for_tests for each in party.above):
            return False
        needs_it = stem_of(party.first.path) == "conftest" or any(each.target.is_testonly for each in party.below)
        return True if needs_it and self._graph.dialect.guards_testonly else None


def _spellings(sibling: str, paths: Sequence[str], package: str) -> Iterator[tuple[str, ...]]:
    """How a list may name the sibling, each followed by how it would then name the new files."""
    names = [relative(path, package) for path in (sibling, *paths)]
    yield tuple(names)
    yield tuple(name.removesuffix(".py") for name in names)
    yield tuple(Pattern("", "subject", "").name_for(path, package) for path in (sibling, *paths))
