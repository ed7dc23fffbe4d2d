"""Updates, renames, moves or removes the targets whose sources were renamed, moved or deleted."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

from deplint.comments.markers import keeps_entry
from deplint.errors import CannotEditError
from deplint.findings import Edit
from deplint.fixes.apply import linked
from deplint.targets.edits.document import literals, text_of
from deplint.targets.edits.reshapes import RemoveCall, ReplaceString, SetString
from deplint.targets.evaluate.sites import argument
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Entry, Role
from deplint.targets.nodes import Node
from deplint.targets.sync.attributes import FileInPackage, entry_point_for
from deplint.targets.sync.context import EditKind, Proposal, SyncContext, TargetCall
from deplint.targets.sync.copy_call import CallCopier
from deplint.targets.sync.missing_sources import MissingSource
from deplint.targets.sync.move_call import CallMover
from deplint.targets.sync.naming import name_after_rename
from deplint.targets.sync.neighbours import Neighbours, OwningPackage
from deplint.targets.sync.references import Reference, Replacements, find_references, update_references
from deplint.targets.sync.roles import is_init, stem_of
from deplint.targets.sync.scope import Scope
from deplint.targets.sync.still_needed import first_naming, reason_to_keep_target
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.tree.paths import basename, is_under, parent, relative


@dataclass(eq=False)
class TargetChange:
    """What is to happen to the targets that one call declares."""

    nodes: list[Node]
    target_call: TargetCall | None
    missing: Sequence[MissingSource]
    followed: list[MissingSource] = field(default_factory=list)  # the missing sources that it keeps, at their new paths
    new_package: OwningPackage | None = None  # None if it does not move
    new_name: str = ""  # empty if its label stays the same
    replaced_by: dict[Node, Node | None] = field(default_factory=dict)
    is_removed: bool = False
    reason_to_stay: str = ""  # of a library that has no source left

    @property
    def node(self) -> Node:
        return self.target_call.node if self.target_call else self.nodes[0]

    @property
    def new_folder(self) -> str:
        return self.new_package.folder if self.new_package else self.node.folder

    @property
    def removes_call(self) -> bool:
        """Return whether the call is taken out of its file, because the target is removed or moved."""
        return self.is_removed or self.new_package is not None

    @property
    def call_key(self) -> tuple[str, str]:
        """Return the call's file and name, by which a `Reference` inside the call is recognised."""
        return (self.target_call.path, self.target_call.call.name) if self.target_call else ("", self.node.key)

    @property
    def paths(self) -> tuple[str, ...]:
        """Return the old and the new paths of the missing sources."""
        return tuple(path for source in self.missing for path in (source.path, source.new_path) if path)


class _ChangeSet:
    """Changes that are made together, and so have to take each other into account."""

    def __init__(self, changes: Sequence[TargetChange], references: Mapping[Node, list[Reference]]) -> None:
        self._references = references
        self._removed_calls = {change.call_key: change for change in changes if change.removes_call}
        self.replaced_by: Replacements = {
            node: replacement for change in changes for node, replacement in change.replaced_by.items()
        }

    def references_to(self, change: TargetChange) -> list[Reference]:
        """Return the references to the labels that the change replaces or removes."""
        return [reference for node in change.replaced_by for reference in self._references.get(node, ())]

    def change_around(self, reference: Reference) -> TargetChange | None:
        """Return the change that removes or moves the call in which the reference is written, if there is one."""
        return self._removed_calls.get((reference.at.path, reference.call))


class TargetRelocator:
    def __init__(
        self,
        ctx: SyncContext,
        neighbours: Neighbours,
        finder: UnownedFileFinder,
        scope: Scope,
        base: Callable[[], SyncContext | None] = lambda: None,
    ) -> None:
        self._ctx = ctx
        self._graph = ctx.graph
        self._neighbours = neighbours
        self._finder = finder
        self._scope = scope
        self._base = base
        self._copier = CallCopier(ctx, neighbours)
        self._new_keys: set[str] = set()

    def follow(self, missing_by_target: Mapping[Node, Sequence[MissingSource]]) -> Iterator[Proposal]:
        """Yield one proposal for each call whose targets have missing sources."""
        changes, seen = [], set[Node]()
        for node, missing in missing_by_target.items():
            if node in seen:
                continue
            target_call = self._ctx.call_of(node)
            nodes = self._ctx.targets_declared_by(target_call) if target_call else [node]
            seen.update(nodes)
            change = TargetChange(nodes, target_call, missing)
            try:
                self._decide(change)
                changes.append(change)
            except CannotEditError as error:
                yield self._failure(change, str(error))
        replaced = {node for change in changes for node in change.replaced_by}
        references = find_references(self._ctx, self._graph, {node.name for node in replaced}, replaced.__contains__)
        yield from self._proposals(changes, references)

    def _decide(self, change: TargetChange) -> None:
        """Fill in what is to happen to the targets. Raises CannotEditError."""
        node = change.node
        if reason := self._ctx.reason_not_to_edit(node.folder):
            raise CannotEditError(reason)
        remaining = self._remaining_sources(change)
        self._choose_package(change, has_other_sources=bool(remaining) or node.target.has_unknown_srcs)
        self._require_entry_point(change)
        if change.removes_call and _is_marked_to_keep(change):
            raise CannotEditError("a marker asks that tools leave the target alone")
        if change.is_removed:
            self._require_no_importer(change)
            change.replaced_by = dict.fromkeys(change.nodes, self._new_owner(change))
        else:
            has_other_modules = node.target.has_unknown_srcs or not all(map(is_init, remaining))
            self._choose_name(change, has_other_modules=has_other_modules)

    def _remaining_sources(self, change: TargetChange) -> set[str]:
        """Return the sources that still exist, except those that the macro adds, such as a test runner."""
        files = [file for node in change.nodes if node.is_python for file in self._graph.sources(node)]
        listed = _listed_sources(change.target_call) if change.target_call else set()
        if listed and listed <= {file.entry.text for file in files}:
            files = [file for file in files if file.entry.text in listed]
        return {file.path for file in files} - {source.path for source in change.missing}

    def _choose_package(self, change: TargetChange, *, has_other_sources: bool) -> None:
        """Decide whether the target stays, moves or is removed, and which of the missing sources it follows."""
        packages = {source: package for source in change.missing if (package := self._new_package_of(change, source))}
        staying = [source for source, package in packages.items() if package.folder == change.node.folder]
        if has_other_sources or staying:
            change.followed = staying
        elif packages:
            first_module = min(packages, key=lambda source: is_init(source.path))
            change.new_package = packages[first_module]
            change.followed = [source for source, package in packages.items() if package == change.new_package]
        else:
            change.reason_to_stay = self._reason_to_stay(change)
            change.is_removed = not change.reason_to_stay

    def _reason_to_stay(self, change: TargetChange) -> str:
        if change.node.target.role is not Role.LIBRARY:
            return ""
        owners = {owner for source in change.missing if source.new_path for owner in self._ctx.owners(source.new_path)}
        return reason_to_keep_target(self._ctx, change.node, self._base(), owners)

    def _require_no_importer(self, change: TargetChange) -> None:
        """Raise CannotEditError if a module that is gone is still imported, since its deletion may be a mistake."""
        if any(source.new_path for source in change.missing):
            return
        for rdep, _ in self._ctx.rdeps_of(change.node):
            for resolved in self._ctx.checker.resolver.imports_of(rdep):
                providers = [provider.node for provider in resolved.resolution.providers]
                if resolved.is_eager and providers and set(providers).issubset(change.nodes):
                    place = f"{resolved.path}:{resolved.statement.line}"
                    raise CannotEditError(f"{place} still imports {resolved.resolution.module}")

    def _new_package_of(self, change: TargetChange, source: MissingSource) -> OwningPackage | None:
        """Return the package that the file has moved to, or None if it is deleted or cannot need a target there."""
        if source.new_path is None or self._ctx.is_owned(source.new_path):
            return None
        folder = change.node.folder
        if source.entry and source.entry.destination and self._graph.package_of(source.new_path) == folder:
            # Its key in `srcs` names the module, wherever in the package the file lies.
            return OwningPackage(folder, self._graph.build_files[folder], is_new=False)
        package = self._neighbours.owning_package(source.new_path)
        return package if package and parse_label(relative(source.new_path, package.folder)) else None

    def _new_owner(self, change: TargetChange) -> Node | None:
        """Return a target of the same role that already owns one of the moved files, if there is one."""
        owners = (owner for source in change.missing if source.new_path for owner in self._ctx.owners(source.new_path))
        return next((owner for owner in owners if owner.target.role is change.node.target.role), None)

    def _require_entry_point(self, change: TargetChange) -> None:
        """Raise CannotEditError if a test or a binary would remain without its main file."""
        node = change.node
        if node.target.role is Role.LIBRARY or change.is_removed:
            return
        main = (node.target.main or f"{node.name}.py").rpartition(":")[2]
        for source in change.missing:
            if source not in change.followed and f"/{source.path}".endswith(f"/{main}"):
                raise CannotEditError(f"{source.path} was the target's entry point")

    def _choose_name(self, change: TargetChange, *, has_other_modules: bool) -> None:
        """Decide on the target's new label, if it gets one. Raises CannotEditError."""
        node, folder = change.node, change.new_folder
        if change.target_call is None:
            if change.new_package:
                raise CannotEditError("a loop or a macro declares the target")
            return
        old_name = change.target_call.call.name
        name = _name_for_followed_files(change, old_name, has_other_modules=has_other_modules)
        if (folder, name) == (node.folder, old_name):
            return
        replacement = self._ctx.placeholder_target(folder, name)
        is_taken = replacement.key in self._new_keys or self._ctx.is_name_taken(folder, name)
        if obstacle := f"{replacement.label} already exists" if is_taken else self._use_by_path(node):
            if change.new_package:
                raise CannotEditError(obstacle)
            return  # it works just as well under its old name
        self._new_keys.add(replacement.key)
        change.new_name = name
        change.replaced_by = {
            old: self._ctx.placeholder_target(folder, old.name.replace(old_name, name, 1)) for old in change.nodes
        }

    def _use_by_path(self, node: Node) -> str:
        """Say which file runs the program by the path that its name gives it, or return an empty string."""
        referrers = self._ctx.indexes.other_referrers_of(node) if node.target.role is Role.BINARY else ()
        sources = {file.path for referrer in referrers for file in self._graph.sources(referrer)}
        found = first_naming(self._ctx, sources, [node.name])
        return f"{found[0]} runs the program by its path" if found else ""

    def _main_to_state(self, change: TargetChange) -> str:
        """Return the `main` that a program needs now that its name no longer gives its file, or an empty string."""
        target = change.node.target
        if target.role is Role.LIBRARY or target.main or target.entry_modules or not change.target_call:
            return ""
        if self._graph.dialect.main_is_a_source or not argument(change.target_call.call.node, "srcs"):
            return ""
        name = change.new_name or target.name
        mains = (source.new_path or "" for source in change.followed if stem_of(source.path) == basename(target.name))
        return next((relative(path, change.new_folder) for path in mains if stem_of(path) != basename(name)), "")

    def _proposals(self, changes: list[TargetChange], references: Mapping[Node, list[Reference]]) -> Iterator[Proposal]:
        while True:
            change_set = _ChangeSet(changes, references)
            proposals = {}
            for change in changes:
                try:
                    proposals[change] = self._proposal(change, change_set)
                except CannotEditError as error:
                    yield self._failure(change, str(error))
            if len(proposals) == len(changes):
                break
            # A target that cannot be changed keeps its label, so the edits of the others have to be planned again.
            changes = list(proposals)
        yield from _with_shared_edits(proposals, change_set)

    def _proposal(self, change: TargetChange, change_set: _ChangeSet) -> Proposal:
        """Return the proposal that makes the change. Raises CannotEditError."""
        references = change_set.references_to(change)
        self._require_literal_labels(change, references)
        # A call that moves has its labels rewritten on the way.
        staying = [reference for reference in references if not change_set.change_around(reference)]
        edits = list(update_references(self._ctx, staying, change_set.replaced_by))
        edits += self._update_entry_points(change, change_set.replaced_by)
        original_text = ""
        if (target_call := change.target_call) and change.removes_call:
            document, name = target_call.document, target_call.call.name
            original_text = "\n".join(document.block(call.node) for call in document.named[name]).rstrip()
            edits.append(RemoveCall(target_call.path, name))
            edits += self._write_in_new_package(change, target_call, change_set)
        else:
            edits += self._edit_in_place(change)
        edits += self._expectations(change)
        return Proposal(
            change.node.target.site,
            self._message(change),
            tuple(edits),
            change.paths,
            original_text=original_text,
            replaced_by=tuple((old.key, new.key if new else "") for old, new in change.replaced_by.items()),
            targets=tuple(change.nodes),
            kind=EditKind.SOURCE,
            is_repair=True,
        )

    def _write_in_new_package(self, change: TargetChange, original: TargetCall, change_set: _ChangeSet) -> list[Edit]:
        if change.new_package is None:
            return []
        folder = change.new_package.folder
        # Its stubs and data files may have moved with it.
        new_paths: dict[str, str | None] = {
            old: new for old, new in self._scope.renames.items() if is_under(new, folder)
        }
        new_paths |= {source.path: source.new_path if source in change.followed else None for source in change.missing}
        mover = CallMover(
            self._ctx, self._copier, original, change.new_package, change.new_name, new_paths, change_set.replaced_by
        )
        return mover.edits(list(self._consumers(change, change_set)), self._main_to_state(change))

    def _consumers(self, change: TargetChange, change_set: _ChangeSet) -> Iterator[Node]:
        """Yield the targets that name the changed one or import its files, each as it will be after the changes."""
        replaced_by = change_set.replaced_by
        for reference in change_set.references_to(change):
            referrer = change_set.change_around(reference)
            if referrer and referrer.is_removed:
                continue
            moved = replaced_by.get(referrer.node) if referrer else None
            yield moved or self._ctx.placeholder_target(reference.package, reference.call)
        for source in change.followed:
            path = source.new_path or ""
            for importer in (*self._ctx.indexes.importers_of(path), *self._importers_of_added.get(path, ())):
                yield replaced_by.get(importer) or importer

    @cached_property
    def _importers_of_added(self) -> dict[str, list[Node]]:
        """Return the importers of each added file, among them added files that have no target yet."""
        return {file.path: file.importers for file in self._finder.gather(self._scope.added)}

    def _require_literal_labels(self, change: TargetChange, references: Sequence[Reference]) -> None:
        """Raise CannotEditError if another target names a replaced one by a computed label, which cannot be edited."""
        for node in change.replaced_by:
            to_node = [reference for reference in references if reference.node is node]
            written = {(reference.text, reference.at.path) for reference in to_node}
            in_macros = {text for text, path in written if path.endswith(".bzl")}
            for rdep, entry in self._ctx.rdeps_of(node):
                is_literal = (entry.text, entry.path) in written if entry.is_written else entry.text in in_macros
                if not is_literal and rdep not in change.replaced_by:
                    raise CannotEditError(f"{rdep.label} depends on the target by a computed label")
            if not in_macros:  # any package may get the label from a macro
                self._require_literal_links(change, node, {reference.package for reference in to_node})

    def _require_literal_links(self, change: TargetChange, node: Node, packages_with_label: Set[str]) -> None:
        for referrer in self._ctx.indexes.other_referrers_of(node):
            if referrer.folder not in packages_with_label and referrer not in change.replaced_by:
                raise CannotEditError(f"{referrer.label} names the target by a computed label")

    def _update_entry_points(self, change: TargetChange, replaced_by: Replacements) -> Iterator[Edit]:
        """Yield the edits for the programs that run one of the missing sources by its module name."""
        rdeps = {rdep for node in change.nodes for rdep, _ in self._ctx.rdeps_of(node)}
        programs = (node for node in {*rdeps, *change.nodes} if node.target.entry_modules)
        for program in sorted(programs, key=lambda node: node.key):
            is_edited_elsewhere = program in replaced_by and (program not in change.nodes or change.removes_call)
            if not is_edited_elsewhere:
                yield from self._update_entry_point(program, change.missing)

    def _update_entry_point(self, program: Node, missing: Sequence[MissingSource]) -> Iterator[Edit]:
        value = program.target.main_module or program.target.main_function
        target_call = self._ctx.call_of(program)
        for source in missing:
            if not is_under(source.path, program.folder) and value.startswith("."):
                continue  # a relative name is of a module in the program's own package
            old = FileInPackage(source.path, program.folder)
            new = FileInPackage(source.new_path or source.path, program.folder)
            if (new_value := entry_point_for(value, old, new)) is None:
                continue
            if source.new_path is None or target_call is None:
                raise CannotEditError(f"{program.label} runs {value}")
            yield ReplaceString(target_call.path, value, new_value, target_call.call.name)

    def _edit_in_place(self, change: TargetChange) -> Iterator[Edit]:
        """Yield the edits to the name and the sources of a call that stays in its file."""
        if (target_call := change.target_call) and change.new_name:
            old_name = target_call.call.name
            yield ReplaceString(target_call.path, old_name, change.new_name, old_name, "name")
        if (target_call := change.target_call) and (main := self._main_to_state(change)):
            yield SetString(target_call.path, target_call.call.name, "main", main)
        for source in change.missing:
            if source.entry is None:
                if source in change.followed:
                    new_name = relative(source.new_path or "", change.node.folder)
                    raise CannotEditError(f"the target's glob does not match {new_name}")
            elif source.entry.is_written:
                yield _edit_entry(change, source, source.entry)
            elif not change.new_name:
                yield self._edit_loop_item(change, source)

    def _edit_loop_item(self, change: TargetChange, source: MissingSource) -> Edit:
        """Return the edit to the list item from which a loop computes the source's name. Raises CannotEditError."""
        path, folder = change.node.target.site.path, change.node.folder
        old_item = relative(source.path, folder).removesuffix(".py")
        new_item = relative(source.new_path or "", folder).removesuffix(".py") if source in change.followed else ""
        document = self._ctx.document(path) if parent(path) == folder else None
        if not document or not any(literal.holder and literal.value == old_item for literal in literals(document.tree)):
            raise CannotEditError("the name of the source is computed")
        return ReplaceString(path, old_item, new_item)

    def _expectations(self, change: TargetChange) -> Iterator[Edit]:
        """Yield the checks that the new package owns the followed files, and the old one lists no missing file."""
        folder = change.node.folder
        build_file = self._graph.build_files[folder]
        owned = [relative(source.new_path or "", change.new_folder) for source in change.followed]
        yield self._ctx.expectation(change.new_package.build_file if change.new_package else build_file, owned)
        dropped = [relative(source.path, folder) for source in change.missing if is_under(source.path, folder)]
        removed = change.replaced_by if change.target_call else change.nodes
        yield self._ctx.expectation(build_file, dropped=dropped, removed=removed)

    def _failure(self, change: TargetChange, reason: str) -> Proposal:
        source, node = change.missing[0], change.node
        state = f"is now {source.new_path}" if source.new_path else "is gone"
        problem = f"cannot update {self._ctx.label_of(node)}, whose source {source.path} {state}"
        action = "update the target by hand" if source.new_path else "update or remove the target by hand"
        at = source.entry.at if source.entry else node.target.site
        return Proposal(at, f"{problem}: {reason}; {action}", paths=change.paths, targets=tuple(change.nodes))

    def _message(self, change: TargetChange) -> str:
        label, folder = self._ctx.label_of(change.node), change.node.folder
        dropped = ", ".join(relative(source.path, folder) for source in change.missing if source not in change.followed)
        if change.is_removed:
            message = f"remove {label}, which had only {dropped}"
            replacement = change.replaced_by.get(change.node)
            return f"{message}, in favour of {replacement.label}" if replacement else message
        if change.new_name:
            new_label = self._ctx.placeholder_target(change.new_folder, change.new_name).label
            return f"{'move' if change.new_package else 'rename'} {label} to {new_label}, with its labels"
        renames = ", ".join(
            f"{relative(source.path, folder)} to {relative(source.new_path or '', folder)}"
            for source in change.followed
        )
        actions = [f"{verb} {names}" for verb, names in (("rename", renames), ("drop", dropped)) if names]
        reason = f", which stays since {change.reason_to_stay}" if change.reason_to_stay else ""
        return f"{' and '.join(actions)} in {label}{reason}"


def _listed_sources(target_call: TargetCall) -> set[str]:
    """Return the items of the call's `srcs`, or nothing unless that is a plain list of strings."""
    srcs = argument(target_call.call.node, "srcs")
    texts = set(map(text_of, srcs.elts)) if isinstance(srcs, ast.List) else set()
    return set() if "" in texts else texts


def _is_marked_to_keep(change: TargetChange) -> bool:
    """Return whether a marker forbids moving or removing the call. A missing source may still be dropped from it."""
    if change.target_call:
        document, call = change.target_call.document, change.target_call.call.node
        comments = document.text[document.lines_of(call).start : document.span(call).start]
        if any(map(keeps_entry, comments.splitlines())):
            return True
    return change.node.target.is_unmanaged


def _name_for_followed_files(change: TargetChange, old_name: str, *, has_other_modules: bool) -> str:
    """Return the target's name after the change, which differs only if it is named after a file that it follows."""
    node = change.node
    modules = [source for source in change.followed if not is_init(source.path)] or change.followed
    is_only_module = len(modules) == 1 and not has_other_modules
    for source in modules:
        is_main = node.target.role is not Role.LIBRARY and basename(source.path) == f"{old_name}.py"
        if is_main or is_only_module or change.new_package:
            old = FileInPackage(source.path, node.folder)
            new = FileInPackage(source.new_path or "", change.new_folder)
            if (name := name_after_rename(old_name, old, new)) != old_name:
                return name
    return old_name


def _edit_entry(change: TargetChange, source: MissingSource, entry: Entry) -> Edit:
    """Return the edit that renames or removes a literal entry of `srcs`. Raises CannotEditError."""
    folder, target_call = change.node.folder, change.target_call
    if parent(entry.path) != folder and not is_label(entry.text):
        raise CannotEditError(f"the source is listed in {entry.path}, which other packages use too")
    if source in change.followed:
        prefix = entry.text.removesuffix(relative(source.path, folder))
        return ReplaceString(entry.path, entry.text, prefix + relative(source.new_path or "", folder))
    if target_call and any(literal.value == entry.text for literal in literals(target_call.call.node)):
        return ReplaceString(entry.path, entry.text, "", target_call.call.name)
    return ReplaceString(entry.path, entry.text, "")


def _with_shared_edits(by_change: Mapping[TargetChange, Proposal], change_set: _ChangeSet) -> Iterator[Proposal]:
    """Yield the proposals. Those whose calls name each other share all their edits, so that all are made or none."""
    proposals, related_keys = list(by_change.values()), []
    for change in by_change:
        referrers = filter(None, map(change_set.change_around, change_set.references_to(change)))
        related_keys.append(frozenset(related.node.key for related in (change, *referrers)))
    for positions in linked(related_keys):
        edits = tuple(edit for position in positions for edit in proposals[position].edits)
        yield from (proposals[position]._replace(edits=edits) for position in positions)
