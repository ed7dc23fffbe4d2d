"""Gives each unowned file a target: an existing one nearby, or a new one."""

from collections.abc import Iterator, Sequence

from deplint.errors import CannotEditError
from deplint.findings import Edit, Location
from deplint.targets.edits.document import literals
from deplint.targets.edits.reshapes import AddBeside, AddSources
from deplint.targets.labels import parse_label
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.copy_call import CallCopier
from deplint.targets.sync.naming import NamedTarget, NamePattern, fallback_names, usual_pattern
from deplint.targets.sync.neighbours import Neighbours, OwnedSource, OwningPackage
from deplint.targets.sync.roles import is_init, stem_of
from deplint.targets.sync.source_groups import SourceGroup, group_sources, merge_groups
from deplint.targets.sync.target_writer import TargetSpec, TargetWriter
from deplint.targets.sync.templates import TemplateFinder
from deplint.targets.sync.unowned import UnownedFile
from deplint.tree.paths import is_under, join, parent, relative

# Gazelle's directive for the names of each role, with its default value.
_NAMING_DIRECTIVES = {
    Role.LIBRARY: ("python_library_naming_convention", "$package_name$"),
    Role.BINARY: ("python_binary_naming_convention", "$package_name$_bin"),
    Role.TEST: ("python_test_naming_convention", "$package_name$_test"),
}

_PlannedTarget = tuple[SourceGroup, NamePattern]


class TargetGenerator:
    def __init__(self, ctx: SyncContext, neighbours: Neighbours) -> None:
        self._ctx = ctx
        self._graph = ctx.graph
        self._neighbours = neighbours
        copier = CallCopier(ctx, neighbours)
        self._writer = TargetWriter(ctx, TemplateFinder(ctx, neighbours, copier), copier)
        self._new_keys: set[str] = set()

    def place(self, unowned_files: Sequence[UnownedFile]) -> Iterator[Proposal]:
        """Yield the proposals that give the files a target, or say why one cannot have any."""
        for file in unowned_files:
            if not parse_label(file.node.name):
                message = "cannot create a target for this file: its name is not valid in a label; rename the file"
                yield Proposal(Location(file.path), message, paths=(file.path,))
        groups = group_sources([file for file in unowned_files if parse_label(file.node.name)])
        self._keep_out_of_new_packages(groups)
        need_new_target = []
        for group in groups:
            if reason := self._ctx.reason_not_to_edit(group.package.folder):
                message = f"no target is made for this file: {reason}"
                yield Proposal(Location(group.first.path), message, paths=group.paths, is_required=False)
            elif proposal := self._add_to_existing_target(group) or self._add_to_loop(group):
                yield proposal
            else:
                need_new_target.append(group)
        yield from self._create_targets(need_new_target)

    def _keep_out_of_new_packages(self, groups: Sequence[SourceGroup]) -> None:
        """Leave a folder in its present package if a new one would cut a file off from the library it has to join."""
        files = [file for group in groups for file in group.files]
        for group in groups:
            if not group.package.is_new:
                continue
            package = self._graph.package_of(group.first.path)
            if package is None or not any(node.folder == package for node in group.libraries_in_cycle):
                continue
            subfolder = join(package, relative(group.first.path, package).partition("/")[0])
            for file in files:
                if is_under(file.path, subfolder) and self._graph.package_of(file.path) == package:
                    file.package = OwningPackage(package, self._graph.build_files[package], is_new=False)

    def _generation_mode(self, folder: str) -> str | None:
        return self._graph.gazelle.at(folder).options.get("python_generation_mode")

    def _is_blank_init(self, group: SourceGroup) -> bool:
        return is_init(group.first.path) and not self._ctx.sources[group.first.path].names

    def _is_unwanted_init(self, group: SourceGroup) -> bool:
        """Return whether the group is a blank `__init__.py`, where there are others and they usually have no target."""
        if not self._is_blank_init(group):
            return False
        tally = self._neighbours.blank_init_tally(group.folder)
        return tally.total > 0 and not tally.holds

    def _add_to_existing_target(self, group: SourceGroup) -> Proposal | None:
        """Return a proposal that adds the files to a target that they belong in, or None if there is none."""
        node = self._library_in_cycle_with(group) or self._folder_target_for(group)
        if node is None:
            return None
        package = group.package
        srcs, target_call = node.target.slot("srcs"), self._ctx.call_of(node)
        if srcs.obstacle or target_call is None or srcs.path != target_call.path or node.folder != package.folder:
            siblings = [source for source in self._neighbours.owned_in(group.folder) if source.node is node]
            return self._list_beside(group, siblings, package.folder)
        names = [relative(path, package.folder) for path in group.paths]
        edits = (
            AddSources(srcs.path, target_call.call.name, tuple(names)),
            self._ctx.expectation(package.build_file, names),
        )
        return Proposal(srcs.at, f"add {', '.join(names)} to {node.label}", edits, group.paths)

    def _library_in_cycle_with(self, group: SourceGroup) -> Node | None:
        """Return a nearby library that the group must join, since as separate targets they would form a cycle."""
        owners_in_folder = {source.node for source in self._neighbours.owned_in(group.folder)}
        for library in group.libraries_in_cycle:
            is_near = library.folder == group.package.folder or library in owners_in_folder
            if is_near and not self._joining_closes_cycle(group, library):
                return library
        return None

    def _joining_closes_cycle(self, group: SourceGroup, node: Node) -> bool:
        return any(self._ctx.checker.reach.reaches(dep, [node]) for dep in group.deps - {node})

    def _folder_target_for(self, group: SourceGroup) -> Node | None:
        """Return the target that owns the folder's files of the group's role, if the group may join it."""
        folder, package, role = group.folder, group.package, group.role
        mode = self._generation_mode(folder)
        if role is Role.BINARY or package.is_new or mode == "file" or _is_conftest(group):
            return None
        nearest_folder = folder if self._neighbours.owned_in(folder, role) else package.folder
        source = self._neighbours.folder_target(nearest_folder, role, package.folder)
        if source is None or self._is_unwanted_init(group):
            return None
        node = source.node
        if parent(source.path) != folder and mode != "project" and not self._has_sources_in_subfolders(node):
            return None
        if node.target.is_testonly and not _is_only_used_by_tests(group):
            return None
        return None if self._joining_closes_cycle(group, node) else node

    def _has_sources_in_subfolders(self, node: Node) -> bool:
        return any(parent(file.path) != node.folder for file in self._graph.sources(node))

    def _add_to_loop(self, group: SourceGroup) -> Proposal | None:
        """Return a proposal that adds the file to a loop's list, if a loop makes most targets of its folder."""
        looped = self._neighbours.loop_vote(group.folder, group.role, group.package.folder).winners
        if len(group.files) > 1 or not looped:
            return None
        return self._list_beside(group, looped, looped[0].node.folder)

    def _list_beside(self, group: SourceGroup, siblings: Sequence[OwnedSource], package: str) -> Proposal | None:
        """Return a proposal that adds the files to a list in the package that names a sibling, if there is one."""
        build_file = self._graph.build_files.get(package, "")
        expectation = self._ctx.expectation(build_file, [relative(path, package) for path in group.paths])
        # The sibling that comes just before the new file is tried first, so that a sorted list stays sorted.
        for sibling in sorted(siblings, key=lambda source: (source.path < group.first.path, source.path), reverse=True):
            for file in dict.fromkeys((sibling.entry.path, sibling.node.target.site.path, build_file)):
                items = self._list_items(file) if file and parent(file) == package else set()
                for existing, *new in _spellings([sibling.path, *group.paths], package):
                    if existing in items:
                        edits: tuple[Edit, ...] = (*(AddBeside(file, existing, text) for text in new), expectation)
                        return Proposal(Location(file), f"list {', '.join(new)} beside {existing}", edits, group.paths)
        return None

    def _list_items(self, path: str) -> set[str]:
        """Return the strings that are items of any list in a Starlark file."""
        document = self._ctx.document(path)
        return {literal.value for literal in literals(document.tree) if literal.holder} if document else set()

    def _create_targets(self, groups: Sequence[SourceGroup]) -> Iterator[Proposal]:
        by_folder: dict[tuple[str, Role], list[SourceGroup]] = {}
        for group in sorted(groups, key=lambda group: group.paths):
            spans_package = self._generation_mode(group.folder) == "project" and group.role is Role.LIBRARY
            folder = group.package.folder if spans_package else group.folder
            by_folder.setdefault((folder, group.role), []).append(group)
        for folder, role in sorted(by_folder, key=lambda key: (key[1] is Role.TEST, key)):
            for group, pattern in self._divide_into_targets(folder, role, by_folder[folder, role]):
                yield self._create_target(group, pattern)

    def _divide_into_targets(self, folder: str, role: Role, groups: list[SourceGroup]) -> Iterator[_PlannedTarget]:
        """Yield the new targets for a folder's files of one role: one for them all, or one for each group."""
        separate = [group for group in groups if _is_conftest(group) or role is Role.BINARY]
        mergeable = [group for group in groups if group not in separate]
        pattern = self._folder_pattern(folder, role) if mergeable else None
        if pattern and not self._merging_closes_cycle(mergeable):
            yield merge_groups(mergeable), pattern
        else:
            init, modules = self._split_off_init(folder, mergeable)
            if init:
                yield init, self._init_pattern(folder)
            separate += modules
        for group in separate:
            yield group, self._file_pattern(group.first.path, folder, role, groups[0].package)

    def _split_off_init(self, folder: str, groups: list[SourceGroup]) -> tuple[SourceGroup | None, list[SourceGroup]]:
        """Return the `__init__.py` that gets a target of its own, if any, and the groups of the other modules.

        A blank `__init__.py` is treated like those nearby: it gets a target, joins a module's, or is left unowned.
        """
        inits = [group for group in groups if is_init(group.first.path)]
        modules = [group for group in groups if not is_init(group.first.path)]
        blank_inits = list(filter(self._is_blank_init, inits))
        if not inits or (blank_inits and not self._neighbours.blank_init_tally(folder).holds):
            return None, modules
        if blank_inits and modules and not self._neighbours.init_target_vote(folder).winners:
            # The module with the most deps is the likeliest to be the package's entry point.
            main_module = max(modules, key=lambda group: len(group.deps))
            modules[modules.index(main_module)] = merge_groups([main_module, *blank_inits])
            return None, modules
        return inits[0], modules

    def _merging_closes_cycle(self, groups: Sequence[SourceGroup]) -> bool:
        merged = merge_groups(groups)
        folders = {parent(file.path) for file in merged.files}
        imported_folders = {parent(path) for file in merged.files for path in file.imported_paths}
        new_importers = {node for file in merged.files for node in file.importers} - merged.rdeps
        importing_folders = {parent(join(node.folder, node.name)) for node in new_importers}
        if (imported_folders & importing_folders) - folders:
            return True  # with another folder of new files
        return any(self._ctx.checker.reach.reaches(dep, merged.rdeps) for dep in merged.deps)

    def _folder_pattern(self, folder: str, role: Role) -> NamePattern | None:
        """Return how to name one target for all of a folder's files, or None if each file should have its own."""
        mode = self._generation_mode(folder)
        if mode == "file" or any(not is_init(source.path) for source in self._neighbours.owned_in(folder, role)):
            return None
        if sources := self._neighbours.folder_targets_vote(folder, role).winners:
            paths = {source.node: source.path for source in sources}
            examples = [
                NamedTarget(target_call.call.name, paths[target_call.node], target_call.node.folder)
                for target_call in self._ctx.calls_of(paths)
            ]
            return usual_pattern(examples, of_folders=True)
        if role is Role.LIBRARY and (mode or not self._neighbours.nearest(folder, role)):
            return self._gazelle_pattern(folder, role)
        return None

    def _file_pattern(self, path: str, folder: str, role: Role, package: OwningPackage) -> NamePattern:
        is_named_after_folder = stem_of(path).startswith("__")
        pattern = self._gazelle_pattern(folder, role) if is_named_after_folder else None
        return pattern or usual_pattern(self._writer.naming_examples(path, role, package))

    def _gazelle_pattern(self, folder: str, role: Role) -> NamePattern | None:
        """Return how Gazelle names the folder's target of a role, or None if Gazelle does not build Python there."""
        if not self._graph.gazelle.builds_python(folder):
            return None
        convention = self._graph.gazelle.at(folder).options.get(*_NAMING_DIRECTIVES[role])
        prefix, placeholder, suffix = convention.partition("$package_name$")
        return NamePattern(prefix, "folder" if placeholder else "", suffix)

    def _init_pattern(self, folder: str) -> NamePattern:
        inits = self._neighbours.init_target_vote(folder).winners
        examples = [NamedTarget(init.node.name, init.path, init.node.folder) for init in inits]
        return usual_pattern(examples, of_folders=True)

    def _create_target(self, group: SourceGroup, pattern: NamePattern) -> Proposal:
        package = group.package
        spec = TargetSpec(
            name=self._reserve_name(group, pattern),
            files=group.paths,
            role=group.role,
            package=package,
            importers=[node for file in group.files for node in file.importers],
            has_deps=any(path not in group.paths for file in group.files for path in file.imported_paths),
            is_testonly=self._is_testonly(group),
        )
        try:
            target = self._writer.write(spec)
        except CannotEditError as error:
            message = f"cannot create a target for this file: {error}, then run `deplint sync` again"
            return Proposal(Location(group.first.path), message, paths=group.paths)
        sources = [relative(path, package.folder) for path in group.paths]
        message = f"make {self._ctx.placeholder_target(package.folder, spec.name).label} for {', '.join(sources)}"
        if target.template:
            message += f", like {self._ctx.label_of(target.template)}"
        if target.omitted:
            message += f", but without {', '.join(target.omitted)}, in which its neighbours differ"
        edits = (*target.edits, self._ctx.expectation(package.build_file, sources))
        return Proposal(Location(target.file), message, edits, group.paths)

    def _reserve_name(self, group: SourceGroup, pattern: NamePattern) -> str:
        """Return the first available name for the group's target, and keep later targets from using it."""
        package, path = group.package, group.first.path
        preferred = pattern.name_for(path, package.folder)
        names = (preferred, *fallback_names(preferred, path, package.folder, group.role))
        name = next((name for name in names if self._is_available(package, name, group.role)), preferred)
        self._new_keys.add(f"//{package.folder}:{name}")
        return name

    def _is_available(self, package: OwningPackage, name: str, role: Role) -> bool:
        # A program is written to the path of its name, where it would hide a folder.
        hides_folder = role is not Role.LIBRARY and self._ctx.files.is_folder(join(package.folder, name))
        is_taken = f"//{package.folder}:{name}" in self._new_keys or self._ctx.is_name_taken(package.folder, name)
        return not (hides_folder or is_taken)

    def _is_testonly(self, group: SourceGroup) -> bool | None:
        """Return the value that `testonly` must have, or None if it may have either."""
        if not _is_only_used_by_tests(group):
            return False
        needs_testonly = _is_conftest(group) or any(dep.target.is_testonly for dep in group.deps)
        return True if needs_testonly and self._graph.dialect.guards_testonly else None


def _is_conftest(group: SourceGroup) -> bool:
    return stem_of(group.first.path) == "conftest"


def _is_only_used_by_tests(group: SourceGroup) -> bool:
    return all(rdep.summary.is_for_tests for rdep in group.rdeps)


def _spellings(paths: Sequence[str], package: str) -> Iterator[list[str]]:
    """Yield the files' names in each form that a list may use: whole, without `.py`, and without a test affix too."""
    names = [relative(path, package) for path in paths]
    yield names
    yield [name.removesuffix(".py") for name in names]
    yield [NamePattern("", "subject", "").name_for(path, package) for path in paths]
