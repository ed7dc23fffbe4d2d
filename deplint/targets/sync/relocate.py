"""What becomes of a target whose files are renamed, moved or deleted."""

import ast
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

from deplint.comments.markers import keeps_entry
from deplint.errors import CannotEditError
from deplint.findings import Edit
from deplint.fixes.apply import linked
from deplint.targets.edits.document import literals, text_of
from deplint.targets.edits.reshapes import RemoveCall, ReplaceString
from deplint.targets.evaluate.sites import argument
from deplint.targets.graph import Node
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Role
from deplint.targets.sync.context import Proposal, SyncContext, TargetCall
from deplint.targets.sync.copy_call import CallCopier
from deplint.targets.sync.entry_points import entry_point_for
from deplint.targets.sync.labels import Replacements, relabelling
from deplint.targets.sync.missing_sources import MissingSource
from deplint.targets.sync.moving import moved_call
from deplint.targets.sync.naming import renamed
from deplint.targets.sync.neighbours import Neighbours, OwningPackage, is_init
from deplint.targets.sync.references import Reference, find_references
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.tree.paths import basename, is_under, parent, relative


@dataclass(eq=False)
class TargetChange:
    """Of the targets that one call makes."""

    nodes: list[Node]
    written: TargetCall | None
    missing_by_target: Sequence[MissingSource]
    followed: list[MissingSource] = field(default_factory=list)  # the files that it keeps, by their new paths
    home: OwningPackage | None = None  # where it moves to
    name: str = ""  # a new one
    replaced_by: dict[Node, Node | None] = field(default_factory=dict)
    is_removed: bool = False

    @property
    def node(self) -> Node:
        return self.written.node if self.written else self.nodes[0]

    @property
    def leaves(self) -> bool:
        """Whether its call goes from its file."""
        return self.is_removed or self.home is not None

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(
            path
            for missing_source in self.missing_by_target
            for path in (missing_source.path, missing_source.new_path)
            if path
        )


_Leaving = Mapping[tuple[str, str], TargetChange]  # by the file and the name of the call


class TargetRelocator:
    def __init__(
        self, ctx: SyncContext, neighbours: Neighbours, unowned_files: UnownedFileFinder, added: Set[str]
    ) -> None:
        self._unowned_files = unowned_files
        self._added = added
        self._ctx = ctx
        self._graph = ctx.graph
        self._neighbours = neighbours
        self._copier = CallCopier(ctx, neighbours)
        self._taken: set[str] = set()

    def follow(self, missing_by_target: Mapping[Node, Sequence[MissingSource]]) -> Iterator[Proposal]:
        changes, seen = [], set[Node]()
        for node, lost in missing_by_target.items():
            if node not in seen:
                written = self._ctx.call_of(node)
                change = TargetChange(self._ctx.made_with(written) if written else [node], written, lost)
                seen.update(change.nodes)
                try:
                    self._decide(change)
                    changes.append(change)
                except CannotEditError as error:
                    yield self._left(change, str(error))
        leaving = {node for change in changes for node in change.replaced_by}
        references = find_references(self._ctx, self._graph, {node.name for node in leaving}, leaving.__contains__)
        yield from self._proposals(changes, references)

    def _decide(self, change: TargetChange) -> None:
        node = change.node
        if obstacle := self._ctx.reason_not_to_edit(node.folder):
            raise CannotEditError(obstacle)
        kept, has_more = self._kept_sources(change), node.target.has_unknown_srcs
        homes = {missing_source: self._home_of(missing_source) for missing_source in change.missing_by_target}
        staying = [missing_source for missing_source, home in homes.items() if home and home.folder == node.folder]
        if not (kept or has_more or staying):
            change.home = next(
                (home for missing_source, home in homes.items() if home and not is_init(missing_source.path)), None
            )
            change.home = change.home or next(filter(None, homes.values()), None)
            change.is_removed = change.home is None
        change.followed = (
            [missing_source for missing_source, home in homes.items() if home == change.home]
            if change.home
            else staying
        )
        self._require_entry_point(change)
        if change.leaves and self._is_kept_by_hand(change):
            raise CannotEditError("a marker asks that tools leave it alone")
        if change.is_removed:
            successors = (
                missing_source.new_path for missing_source in change.missing_by_target if missing_source.new_path
            )
            owners = (each for path in successors for each in self._ctx.owners(path))
            change.replaced_by = dict.fromkeys(
                change.nodes, next((each for each in owners if each.target.role is node.target.role), None)
            )
        else:
            self._choose_name(change, is_alone=not has_more and all(map(is_init, kept)))

    def _kept_sources(self, change: TargetChange) -> set[str]:
        """What its macro adds, such as a test runner, is no reason for a target to stay."""
        files = [file for each in change.nodes if each.is_python for file in self._graph.sources(each)]
        listed = _listed_sources(change.written) if change.written else set()
        if listed and listed <= {file.entry.text for file in files}:
            files = [file for file in files if file.entry.text in listed]
        return {file.path for file in files}.difference(
            missing_source.path for missing_source in change.missing_by_target
        )

    def _is_kept_by_hand(self, change: TargetChange) -> bool:
        """Markers that speak of its deps do not keep a dead source in it, but they do keep it."""
        if change.written:
            document, call = change.written.document, change.written.call.node
            above = document.text[document.lines_of(call).start : document.span(call).start]
            if any(map(keeps_entry, above.splitlines())):
                return True
        return change.node.target.is_unmanaged

    def _home_of(self, missing_source: MissingSource) -> OwningPackage | None:
        """Of a file that has moved, and is in no target there."""
        if missing_source.new_path is None or self._ctx.is_owned(missing_source.new_path):
            return None
        home = self._neighbours.home(missing_source.new_path)
        return home if home and parse_label(relative(missing_source.new_path, home.folder)) else None

    def _require_entry_point(self, change: TargetChange) -> None:
        node = change.node
        main = node.target.main or f"{node.name}.py"
        for missing_source in (
            change.missing_by_target if node.target.role is not Role.LIBRARY and not change.is_removed else ()
        ):
            if missing_source not in change.followed and f"/{missing_source.path}".endswith(
                "/" + main.rpartition(":")[2]
            ):
                raise CannotEditError("that was its entry point")

    def _choose_name(self, change: TargetChange, *, is_alone: bool) -> None:
        node, written = change.node, change.written
        folder = change.home.folder if change.home else node.folder
        if written is None:
            if change.home:
                raise CannotEditError("a loop or a macro makes it")
            return
        old = name = written.call.name
        modules = [
            missing_source for missing_source in change.followed if not is_init(missing_source.path)
        ] or change.followed
        for missing_source in modules:
            is_main = node.target.role is not Role.LIBRARY and basename(missing_source.path) == f"{old}.py"
            if is_main or change.home or (is_alone and len(modules) == 1):
                name = renamed(old, (missing_source.path, node.folder), (missing_source.new_path or "", folder))
                if name != old:
                    break
        if (folder, name) == (node.folder, old):
            return
        replacement = self._ctx.placeholder_target(folder, name)
        if self._is_taken(replacement):
            if change.home or node.target.role is not Role.LIBRARY:
                raise CannotEditError(f"there is a {replacement.label} already")
            return
        self._taken.add(replacement.key)
        change.name = name
        change.replaced_by = {
            each: self._ctx.placeholder_target(folder, each.name.replace(old, name, 1)) for each in change.nodes
        }

    def _is_taken(self, replacement: Node) -> bool:
        other = self._graph.nodes.get(replacement.key)
        return replacement.key in self._taken or (other is not None and other.is_target)

    def _proposals(self, changes: list[TargetChange], by_node: Mapping[Node, list[Reference]]) -> Iterator[Proposal]:
        """A target that has to stay keeps its label, which bears on the others; so they are worked out again."""
        while True:
            replaced_by = {node: replacement for change in changes for node, replacement in change.replaced_by.items()}
            leaving = {_call_of(change): change for change in changes if change.leaves}
            done, left = {}, {}
            for change in changes:
                own = [each for node in change.replaced_by for each in by_node.get(node, ())]
                try:
                    done[change] = self._proposal(change, own, replaced_by, leaving)
                except CannotEditError as error:
                    left[change] = self._left(change, str(error))
            yield from left.values()
            changes = list(done)
            if not left:
                break
        yield from _tied(done, by_node, leaving)

    def _proposal(
        self, change: TargetChange, references: list[Reference], replaced_by: Replacements, leaving: _Leaving
    ) -> Proposal:
        node, written = change.node, change.written
        self._require_literal_labels(change, references)
        staying = [each for each in references if (each.at.path, each.call) not in leaving]
        edits = [*relabelling(self._ctx, staying, replaced_by), *self._entry_points(change, replaced_by)]
        original_text = ""
        if written and change.leaves:
            calls = written.document.named[written.call.name]
            original_text = "\n".join(written.document.block(call.node) for call in calls).rstrip()
            edits.append(RemoveCall(written.path, written.call.name))
            if change.home:
                users = list(self._users(change, references, replaced_by, leaving))
                renames = {
                    missing_source.path: missing_source.new_path if missing_source in change.followed else None
                    for missing_source in change.missing_by_target
                }
                edits += moved_call(
                    self._ctx, self._copier, written, change.home, change.name, renames, replaced_by, users
                )
        else:
            edits += self._in_place(change)
        edits += self._expectations(change)
        keys = tuple(
            (each.key, replacement.key if replacement else "") for each, replacement in change.replaced_by.items()
        )
        proposal = Proposal(
            node.target.site,
            self._words(change),
            tuple(edits),
            change.paths,
            original_text=original_text,
            replaced_by=keys,
        )
        return proposal._replace(rdeps=tuple(change.nodes))

    def _users(
        self, change: TargetChange, references: list[Reference], replaced_by: Replacements, leaving: _Leaving
    ) -> Iterator[Node]:
        """What names the target or imports its files, each where it will be."""
        for each in references:
            caller = leaving.get((each.at.path, each.call))
            if not (caller and caller.is_removed):
                yield (caller and replaced_by.get(caller.node)) or self._ctx.placeholder_target(each.package, each.call)
        for path in (missing_source.new_path or "" for missing_source in change.followed):
            importers = (*self._unowned_files.importers.get(path, ()), *self._new_users.get(path, ()))
            yield from (replaced_by.get(each) or each for each in importers)

    @cached_property
    def _new_users(self) -> dict[str, list[Node]]:
        return {each.path: each.users for each in self._unowned_files.gather(self._added)}

    def _require_literal_labels(self, change: TargetChange, references: Sequence[Reference]) -> None:
        """A label that is computed cannot be made to follow."""
        seen = {(each.node, each.text, each.at.path) for each in references}
        in_macros = {(node, text) for node, text, path in seen if path.endswith(".bzl")}
        for node in change.replaced_by:
            for user, entry in self._ctx.rdeps.get(node, ()):
                is_seen = (
                    (node, entry.text, entry.path) in seen if entry.is_written else (node, entry.text) in in_macros
                )
                if not is_seen and user not in change.replaced_by:
                    raise CannotEditError(f"{user.label} depends on it by a label that is computed")
            naming = {each.package for each in references if each.node is node}
            is_in_macro = any(each is node for each, _ in in_macros)
            for user in () if is_in_macro else self._ctx.other_referrers.get(node, ()):
                if user.folder not in naming and user not in change.replaced_by:
                    raise CannotEditError(f"{user.label} names it by a label that is computed")

    def _entry_points(self, change: TargetChange, replaced_by: Replacements) -> Iterator[Edit]:
        """Other programs may run one of its modules by name."""
        users = {user for node in change.nodes for user, _ in self._ctx.rdeps.get(node, ())} | set(change.nodes)
        for user in sorted((each for each in users if each.target.entry_modules), key=lambda each: each.key):
            value = user.target.main_module or user.target.main_function
            written = self._ctx.call_of(user)
            if user in replaced_by and (user not in change.nodes or change.leaves):
                continue
            for missing_source in (
                each for each in change.missing_by_target if is_under(each.path, user.folder) or value[0] != "."
            ):
                new = entry_point_for(
                    value,
                    (missing_source.path, user.folder),
                    (missing_source.new_path or missing_source.path, user.folder),
                )
                if new is not None and (missing_source.new_path is None or written is None):
                    raise CannotEditError(f"{user.label} runs {value}")
                if new is not None and written:
                    yield ReplaceString(written.path, value, new, written.call.name)

    def _in_place(self, change: TargetChange) -> Iterator[Edit]:
        node, written = change.node, change.written
        if written and change.name:
            yield ReplaceString(written.path, written.call.name, change.name, written.call.name, "name")
        for missing_source in change.missing_by_target:
            old, new = relative(missing_source.path, node.folder), relative(missing_source.new_path or "", node.folder)
            if missing_source.entry is None:
                if missing_source in change.followed:
                    raise CannotEditError(f"its glob does not take {new}")
            elif missing_source.entry.is_written:
                text = missing_source.entry.text
                if parent(missing_source.entry.path) != node.folder and not is_label(text):
                    raise CannotEditError(f"other packages use {missing_source.entry.path} too")
                if missing_source in change.followed:
                    yield ReplaceString(missing_source.entry.path, text, text.removesuffix(old) + new)
                else:
                    is_in_call = written and any(each.value == text for each in literals(written.call.node))
                    yield ReplaceString(
                        missing_source.entry.path, text, "", written.call.name if written and is_in_call else ""
                    )
            elif not change.name:
                yield self._in_a_loop(change, missing_source)

    def _in_a_loop(self, change: TargetChange, missing_source: MissingSource) -> Edit:
        """A loop may make the file's name from an item of a list."""
        path, folder = change.node.target.site.path, change.node.folder
        old, new = (
            relative(each or "", folder).removesuffix(".py") for each in (missing_source.path, missing_source.new_path)
        )
        document = self._ctx.document(path) if parent(path) == folder else None
        if not document or not any(each.holder and each.value == old for each in literals(document.tree)):
            raise CannotEditError("its name is computed")
        return ReplaceString(path, old, new if missing_source in change.followed else "")

    def _expectations(self, change: TargetChange) -> Iterator[Edit]:
        folder = change.node.folder
        dropped = [
            relative(missing_source.path, folder)
            for missing_source in change.missing_by_target
            if is_under(missing_source.path, folder)
        ]
        home = change.home or OwningPackage(folder, self._graph.build_files[folder], is_new=False)
        yield self._ctx.expectation(
            home.build_file,
            [relative(missing_source.new_path or "", home.folder) for missing_source in change.followed],
        )
        gone = change.replaced_by if change.written else change.nodes
        yield self._ctx.expectation(self._graph.build_files[folder], dropped=dropped, gone=gone)

    def _left(self, change: TargetChange, reason: str) -> Proposal:
        missing_source, node = change.missing_by_target[0], change.node
        what = f"is now {missing_source.new_path}" if missing_source.new_path else "is gone"
        message = f"{self._ctx.label_of(node)} stays as it is, though {missing_source.path} {what}: {reason}"
        at = missing_source.entry.at if missing_source.entry else node.target.site
        return Proposal(at, message, paths=change.paths, rdeps=tuple(change.nodes))

    def _words(self, change: TargetChange) -> str:
        label, folder = self._ctx.label_of(change.node), change.node.folder
        gone = ", ".join(
            relative(missing_source.path, folder)
            for missing_source in change.missing_by_target
            if missing_source not in change.followed
        )
        if change.is_removed:
            replacement = change.replaced_by.get(change.node)
            return f"remove {label}, which had only {gone}" + (
                f", in favour of {replacement.label}" if replacement else ""
            )
        if change.name:
            replacement = self._ctx.placeholder_target(change.home.folder if change.home else folder, change.name)
            return f"{'move' if change.home else 'rename'} {label} to {replacement.label}, with its labels"
        renames = ", ".join(
            f"{relative(missing_source.path, folder)} to {relative(missing_source.new_path or '', folder)}"
            for missing_source in change.followed
        )
        return " and ".join(filter(None, (renames and f"rename {renames}", gone and f"drop {gone}"))) + f" in {label}"


def _listed_sources(written: TargetCall) -> set[str]:
    """Empty unless the call's `srcs` is a plain list."""
    srcs = argument(written.call.node, "srcs")
    texts = set(map(text_of, srcs.elts)) if isinstance(srcs, ast.List) else set()
    return set() if "" in texts else texts


def _tied(
    done: Mapping[TargetChange, Proposal], references: Mapping[Node, list[Reference]], leaving: _Leaving
) -> Iterator[Proposal]:
    """Calls that name each other change together or not at all."""
    proposals, ties = list(done.values()), []
    for change in done:
        callers = (
            leaving.get((each.at.path, each.call)) for node in change.replaced_by for each in references.get(node, ())
        )
        ties.append(frozenset(each.node.key for each in (change, *callers) if each))
    for positions in linked(ties):
        edits = tuple(edit for position in positions for edit in proposals[position].edits)
        yield from (proposals[position]._replace(edits=edits) for position in positions)


def _call_of(change: TargetChange) -> tuple[str, str]:
    return (change.written.path, change.written.call.name) if change.written else ("", change.node.key)
