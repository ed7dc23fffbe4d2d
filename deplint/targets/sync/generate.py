"""Giving each file that has no target one: a neighbour's, or a new one."""

from collections.abc import Iterator, Sequence

from deplint.errors import CannotEditError
from deplint.findings import Edit, Location
from deplint.targets.edits.document import literals
from deplint.targets.edits.reshapes import AddBeside, AddCall, AddSources
from deplint.targets.graph import Node
from deplint.targets.labels import parse_label
from deplint.targets.model import Role
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.copy_call import CallCopier
from deplint.targets.sync.naming import Pattern, other_names, usual_pattern
from deplint.targets.sync.neighbours import Neighbours, OwnedSource, OwningPackage, is_init
from deplint.targets.sync.roles import stem_of
from deplint.targets.sync.source_groups import SourceGroup, group_sources, united
from deplint.targets.sync.target_writer import TargetSpec, TargetWriter
from deplint.targets.sync.templates import TemplateFinder
from deplint.targets.sync.unowned import UnownedFile
from deplint.tree.paths import is_under, join, parent, relative

_CONVENTIONS = {
    Role.LIBRARY: ("python_library_naming_convention", "$package_name$"),
    Role.BINARY: ("python_binary_naming_convention", "$package_name$_bin"),
    Role.TEST: ("python_test_naming_convention", "$package_name$_test"),
}


class TargetGenerator:
    def __init__(self, ctx: SyncContext, neighbours: Neighbours) -> None:
        self._ctx = ctx
        self._graph = ctx.graph
        self._neighbours = neighbours
        copier = CallCopier(ctx, neighbours)
        self._writer = TargetWriter(ctx, TemplateFinder(ctx, neighbours, copier), copier)
        self._taken: set[str] = set()

    def place(self, unowned_files: Sequence[UnownedFile]) -> Iterator[Proposal]:
        homeless: dict[tuple[str, Role], list[SourceGroup]] = {}
        for each in unowned_files:
            if not parse_label(each.node.name):
                yield Proposal(Location(each.path), "no label can have this file's name", paths=(each.path,))
        found = group_sources([each for each in unowned_files if parse_label(each.node.name)])
        self._keep_out_of_new_packages(found)
        for group in found:
            if obstacle := self._ctx.reason_not_to_edit(group.first.home.folder):
                yield Proposal(Location(group.first.path), f"it has no target: {obstacle}", (), group.paths, False)
            elif proposal := self._joining(group) or self._listing(group):
                yield proposal
            else:
                is_project = self._mode(group) == "project" and group.role is Role.LIBRARY
                folder = group.first.home.folder if is_project else parent(group.first.path)
                homeless.setdefault((folder, group.role), []).append(group)
        for (folder, role), groups in sorted(homeless.items(), key=lambda each: (each[0][1] is Role.TEST, each[0])):
            for group, pattern in self._shared_out(folder, role, sorted(groups, key=lambda each: each.paths)):
                yield self._making(group, pattern)

    def _joining(self, group: SourceGroup) -> Proposal | None:
        node = self._in_a_cycle_with(group) or self._holder(group)
        if node is None:
            return None
        names = [relative(path, group.first.home.folder) for path in group.paths]
        at, written = node.target.slot("srcs"), self._ctx.call_of(node)
        if at.obstacle or written is None or at.path != written.path or node.folder != group.first.home.folder:
            siblings = [each for each in self._neighbours.owned_in(parent(group.first.path)) if each.node is node]
            return self._beside(group, siblings, group.first.home.folder)
        edits = (
            AddSources(at.path, written.call.name, tuple(names)),
            self._ctx.expectation(group.first.home.build_file, names),
        )
        return Proposal(at.at, f"add {', '.join(names)} to {node.label}", edits, group.paths)

    def _in_a_cycle_with(self, group: SourceGroup) -> Node | None:
        """A library that imports the party, and that the party needs: apart, they would be a cycle."""
        holders = {each.node for each in self._neighbours.owned_in(parent(group.first.path))}
        near = (node for node in group.entangled if node.folder == group.first.home.folder or node in holders)
        return next((node for node in near if not self._joining_closes_cycle(group, node)), None)

    def _joining_closes_cycle(self, group: SourceGroup, node: Node) -> bool:
        return any(self._ctx.checker.reach.reaches(each, [node]) for each in group.below - {node})

    def _keep_out_of_new_packages(self, groups: Sequence[SourceGroup]) -> None:
        """A folder gets no build file if that would cut a file off from the library that it has to join."""
        for group in (each for each in groups if each.first.home.is_new):
            package = self._graph.package_of(group.first.path)
            if package is not None and any(node.folder == package for node in group.entangled):
                top = join(package, relative(group.first.path, package).partition("/")[0])
                for member in (each for other in groups for each in other.members):
                    if is_under(member.path, top) and self._graph.package_of(member.path) == package:
                        member.home = OwningPackage(package, self._graph.build_files[package], is_new=False)

    def _mode(self, group: SourceGroup) -> str | None:
        return self._graph.gazelle.at(parent(group.first.path)).options.get("python_generation_mode")

    def _is_blank_init(self, group: SourceGroup) -> bool:
        return is_init(group.first.path) and not self._ctx.sources[group.first.path].names

    def _holder(self, group: SourceGroup) -> Node | None:
        folder, home, role = parent(group.first.path), group.first.home, group.role
        mode = self._mode(group)
        if role is Role.BINARY or home.is_new or mode == "file" or stem_of(group.first.path) == "conftest":
            return None
        owned = self._neighbours.holder(
            folder if self._neighbours.owned_in(folder, role) else home.folder, role, home.folder
        )
        if owned is None or (self._is_blank_init(group) and self._neighbours.owns_blank_inits(folder) is False):
            return None
        is_subfolder = parent(owned.path) != folder
        if (
            is_subfolder
            and mode != "project"
            and all(parent(f.path) == home.folder for f in self._graph.sources(owned.node))
        ):
            return None
        is_barred = owned.node.target.is_testonly and not all(each.target.is_for_tests for each in group.above)
        return None if is_barred or self._joining_closes_cycle(group, owned.node) else owned.node

    def _listing(self, group: SourceGroup) -> Proposal | None:
        """Where a loop makes the neighbours' targets from a list, the file is added to that."""
        owned = self._neighbours.owned_in(parent(group.first.path), group.role)
        may_be_above = not self._graph.dialect.sources_stay_in_package
        near = (each for each in owned if may_be_above or each.node.folder == group.first.home.folder)
        looped = [each for each in near if is_under(each.path, each.node.folder) and not self._ctx.call_of(each.node)]
        if len(group.members) > 1 or 2 * len(looped) <= len(owned):
            return None
        return self._beside(group, looped, looped[0].node.folder)

    def _beside(self, group: SourceGroup, siblings: Sequence[OwnedSource], package: str) -> Proposal | None:
        """In a list of the package's own files that names one of the siblings."""
        build_file = self._graph.build_files.get(package, "")
        expected = self._ctx.expectation(build_file, [relative(each, package) for each in group.paths])
        for sibling in sorted(siblings, key=lambda each: (each.path < group.first.path, each.path), reverse=True):
            for file in dict.fromkeys((sibling.entry.path, sibling.node.target.site.path, build_file)):
                document = self._ctx.document(file) if file and parent(file) == package else None
                listed = {each.value for each in literals(document.tree) if each.holder} if document else set()
                for old, *new in _spellings(sibling.path, group.paths, package):
                    if old in listed:
                        edits: tuple[Edit, ...] = (*(AddBeside(file, old, text) for text in new), expected)
                        return Proposal(Location(file), f"list {', '.join(new)} beside {old}", edits, group.paths)
        return None

    def _shared_out(self, folder: str, role: Role, groups: list[SourceGroup]) -> Iterator[tuple[SourceGroup, Pattern]]:
        """A folder's new files of one role: into one target, or into one each."""
        home = groups[0].first.home
        apart = [each for each in groups if stem_of(each.first.path) == "conftest" or role is Role.BINARY]
        rest = [each for each in groups if each not in apart]
        inits = [each for each in rest if is_init(each.first.path)]
        blank = list(filter(self._is_blank_init, inits))
        if rest and (pattern := self._folder_pattern(folder, role)) and not self._would_be_a_cycle(rest):
            yield united(rest), pattern
        else:
            modules = [each for each in rest if each not in inits]
            is_wanted = inits and (not blank or self._neighbours.owns_blank_inits(folder))
            if is_wanted and blank and modules and not self._inits_with_own_targets(folder):
                top = max(modules, key=lambda each: len(each.below))  # the one that is likeliest to be the way in
                modules[modules.index(top)] = united([top, *blank])
            elif is_wanted:
                yield inits[0], self._init_pattern(folder)
            apart += modules
        for group in apart:
            is_named_by_folder = stem_of(group.first.path).startswith("__")
            stated = self._stated_pattern(folder, role) if is_named_by_folder else None
            yield group, stated or self._writer.pattern(group.first.path, role, home)

    def _would_be_a_cycle(self, groups: Sequence[SourceGroup]) -> bool:
        whole = united(groups)
        own = {parent(each.path) for each in whole.members}
        imported = {
            parent(resolved.resolution.path)
            for each in whole.members
            for resolved in each.imports_of
            if resolved.resolution.path
        }
        importing = {
            parent(join(user.folder, user.name))
            for each in whole.members
            for user in each.users
            if user not in whole.above
        }
        if imported & importing - own:
            return True  # with another folder of new files
        return any(self._ctx.checker.reach.reaches(each, whole.above) for each in whole.below)

    def _folder_pattern(self, folder: str, role: Role) -> Pattern | None:
        """How the one target for all of a folder's files is named; None where each file has its own."""
        mode = self._graph.gazelle.at(folder).options.get("python_generation_mode")
        owned = [each for each in self._neighbours.owned_in(folder, role) if not is_init(each.path)]
        if owned or mode == "file":
            return None
        if holders := self._neighbours.holders_around(folder, role):
            distinct = {each.node: each for each in holders}.values()
            names = ((written.call.name, each) for each in distinct if (written := self._ctx.call_of(each.node)))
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

    def _inits_with_own_targets(self, folder: str) -> list[OwnedSource]:
        """Those of the nearest folders, if most of their `__init__.py` have one."""
        owned = (each for near in self._neighbours.nearest(folder) for each in self._neighbours.owned_in(near))
        inits = [each for each in owned if is_init(each.path)]
        alone = [each for each in inits if len(each.node.target.srcs) == 1]
        return alone if 2 * len(alone) >= len(inits) else []

    def _init_pattern(self, folder: str) -> Pattern:
        alone = self._inits_with_own_targets(folder)
        return usual_pattern(((each.node.name, each.path, each.node.folder) for each in alone), of_folders=True)

    def _making(self, group: SourceGroup, pattern: Pattern) -> Proposal:
        home, path = group.first.home, group.first.path
        usual = pattern.name_for(path, home.folder)
        names = (usual, *other_names(usual, path, home.folder, group.role))
        name = next((each for each in names if self._is_vacant(home, each)), usual)
        self._taken.add(f"//{home.folder}:{name}")
        users = [user for each in group.members for user in each.users]
        has_deps = any(
            resolved.resolution.path and resolved.resolution.path not in group.paths
            for each in group.members
            for resolved in each.imports_of
        )
        spec = TargetSpec(name, group.paths, group.role, home, users, has_deps, self._is_testonly(group))
        try:
            edits, model, lacking = self._writer.write(spec)
        except CannotEditError as error:
            return Proposal(Location(path), f"it has no target: {error}", paths=group.paths)
        sources = [relative(each, home.folder) for each in group.paths]
        message = f"make {self._ctx.placeholder_target(home.folder, name).label} for {', '.join(sources)}"
        file = next(edit.path for edit in edits if isinstance(edit, AddCall))
        edits.append(self._ctx.expectation(home.build_file, sources))
        message += f", like {self._ctx.label_of(model)}" if model else ""
        message += f", but without {', '.join(lacking)}, in which its neighbours differ" if lacking else ""
        return Proposal(Location(file), message, tuple(edits), group.paths)

    def _is_vacant(self, home: OwningPackage, name: str) -> bool:
        node = self._graph.nodes.get(key := f"//{home.folder}:{name}")
        document = None if home.is_new else self._ctx.document(home.build_file)
        is_written = (node and node.is_target) or (document and name in document.named)
        return not (is_written or key in self._taken or self._ctx.tree.is_file(join(home.folder, name)))

    def _is_testonly(self, group: SourceGroup) -> bool | None:
        if not all(each.target.is_for_tests for each in group.above):
            return False
        needs_it = stem_of(group.first.path) == "conftest" or any(each.target.is_testonly for each in group.below)
        return True if needs_it and self._graph.dialect.guards_testonly else None


def _spellings(sibling: str, paths: Sequence[str], package: str) -> Iterator[tuple[str, ...]]:
    """How a list may name the sibling, each followed by how it would then name the new files."""
    names = [relative(path, package) for path in (sibling, *paths)]
    yield tuple(names)
    yield tuple(name.removesuffix(".py") for name in names)
    yield tuple(Pattern("", "subject", "").name_for(path, package) for path in (sibling, *paths))
