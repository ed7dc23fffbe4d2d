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
from deplint.targets.edits.reshapes import RemoveCall, Respell
from deplint.targets.evaluate.sites import argument
from deplint.targets.graph import Node
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Role
from deplint.targets.sync.context import Proposal, Workshop, Written
from deplint.targets.sync.copy_call import Carrier
from deplint.targets.sync.entry_points import entry_point_for
from deplint.targets.sync.labels import Heirs, relabelling
from deplint.targets.sync.missing_sources import Loss
from deplint.targets.sync.moving import moved_call
from deplint.targets.sync.naming import renamed
from deplint.targets.sync.neighbours import Home, Neighbours, is_init
from deplint.targets.sync.references import Reference, find_references
from deplint.targets.sync.unowned import Newcomers
from deplint.tree.paths import basename, is_under, parent, relative


@dataclass(eq=False)
class Fate:
    """Of the targets that one call makes."""

    nodes: list[Node]
    written: Written | None
    losses: Sequence[Loss]
    followed: list[Loss] = field(default_factory=list)  # the files that it keeps, by their new paths
    home: Home | None = None  # where it moves to
    name: str = ""  # a new one
    heirs: dict[Node, Node | None] = field(default_factory=dict)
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
        return tuple(path for loss in self.losses for path in (loss.path, loss.successor) if path)


_Leaving = Mapping[tuple[str, str], Fate]  # by the file and the name of the call


class Departures:
    def __init__(self, shop: Workshop, neighbours: Neighbours, newcomers: Newcomers, added: Set[str]) -> None:
        self._newcomers = newcomers
        self._added = added
        self._shop = shop
        self._graph = shop.graph
        self._neighbours = neighbours
        self._carrier = Carrier(shop, neighbours)
        self._taken: set[str] = set()

    def follow(self, losses: Mapping[Node, Sequence[Loss]]) -> Iterator[Proposal]:
        fates, seen = [], set[Node]()
        for node, lost in losses.items():
            if node not in seen:
                written = self._shop.written(node)
                fate = Fate(self._shop.made_with(written) if written else [node], written, lost)
                seen.update(fate.nodes)
                try:
                    self._decide(fate)
                    fates.append(fate)
                except CannotEditError as error:
                    yield self._left(fate, str(error))
        leaving = {node for fate in fates for node in fate.heirs}
        references = find_references(self._shop, self._graph, {node.name for node in leaving}, leaving.__contains__)
        yield from self._proposals(fates, references)

    def _decide(self, fate: Fate) -> None:
        node = fate.node
        if obstacle := self._shop.reason_not_to_edit(node.folder):
            raise CannotEditError(obstacle)
        kept, has_more = self._kept_sources(fate), node.target.has_unknown_srcs
        homes = {loss: self._home_of(loss) for loss in fate.losses}
        staying = [loss for loss, home in homes.items() if home and home.folder == node.folder]
        if not (kept or has_more or staying):
            fate.home = next((home for loss, home in homes.items() if home and not is_init(loss.path)), None)
            fate.home = fate.home or next(filter(None, homes.values()), None)
            fate.is_removed = fate.home is None
        fate.followed = [loss for loss, home in homes.items() if home == fate.home] if fate.home else staying
        self._require_entry_point(fate)
        if fate.leaves and self._is_kept_by_hand(fate):
            raise CannotEditError("a marker asks that tools leave it alone")
        if fate.is_removed:
            successors = (loss.successor for loss in fate.losses if loss.successor)
            owners = (each for path in successors for each in self._shop.owners(path))
            fate.heirs = dict.fromkeys(
                fate.nodes, next((each for each in owners if each.target.role is node.target.role), None)
            )
        else:
            self._choose_name(fate, is_alone=not has_more and all(map(is_init, kept)))

    def _kept_sources(self, fate: Fate) -> set[str]:
        """What its macro adds, such as a test runner, is no reason for a target to stay."""
        files = [file for each in fate.nodes if each.is_python for file in self._graph.sources(each)]
        listed = _listed_sources(fate.written) if fate.written else set()
        if listed and listed <= {file.entry.text for file in files}:
            files = [file for file in files if file.entry.text in listed]
        return {file.path for file in files}.difference(loss.path for loss in fate.losses)

    def _is_kept_by_hand(self, fate: Fate) -> bool:
        """Markers that speak of its deps do not keep a dead source in it, but they do keep it."""
        if fate.written:
            document, call = fate.written.document, fate.written.call.node
            above = document.text[document.lines_of(call).start : document.span(call).start]
            if any(map(keeps_entry, above.splitlines())):
                return True
        return fate.node.target.is_unmanaged

    def _home_of(self, loss: Loss) -> Home | None:
        """Of a file that has moved, and is in no target there."""
        if loss.successor is None or self._shop.is_shipped(loss.successor):
            return None
        home = self._neighbours.home(loss.successor)
        return home if home and parse_label(relative(loss.successor, home.folder)) else None

    def _require_entry_point(self, fate: Fate) -> None:
        node = fate.node
        main = node.target.main or f"{node.name}.py"
        for loss in fate.losses if node.target.role is not Role.LIBRARY and not fate.is_removed else ():
            if loss not in fate.followed and f"/{loss.path}".endswith("/" + main.rpartition(":")[2]):
                raise CannotEditError("that was its entry point")

    def _choose_name(self, fate: Fate, *, is_alone: bool) -> None:
        node, written = fate.node, fate.written
        folder = fate.home.folder if fate.home else node.folder
        if written is None:
            if fate.home:
                raise CannotEditError("a loop or a macro makes it")
            return
        old = name = written.call.name
        modules = [loss for loss in fate.followed if not is_init(loss.path)] or fate.followed
        for loss in modules:
            is_main = node.target.role is not Role.LIBRARY and basename(loss.path) == f"{old}.py"
            if is_main or fate.home or (is_alone and len(modules) == 1):
                name = renamed(old, (loss.path, node.folder), (loss.successor or "", folder))
                if name != old:
                    break
        if (folder, name) == (node.folder, old):
            return
        heir = self._shop.stand_in(folder, name)
        if self._is_taken(heir):
            if fate.home or node.target.role is not Role.LIBRARY:
                raise CannotEditError(f"there is a {heir.label} already")
            return
        self._taken.add(heir.key)
        fate.name = name
        fate.heirs = {each: self._shop.stand_in(folder, each.name.replace(old, name, 1)) for each in fate.nodes}

    def _is_taken(self, heir: Node) -> bool:
        other = self._graph.nodes.get(heir.key)
        return heir.key in self._taken or (other is not None and other.is_target)

    def _proposals(self, fates: list[Fate], by_node: Mapping[Node, list[Reference]]) -> Iterator[Proposal]:
        """A target that has to stay keeps its label, which bears on the others; so they are worked out again."""
        while True:
            heirs = {node: heir for fate in fates for node, heir in fate.heirs.items()}
            leaving = {_call_of(fate): fate for fate in fates if fate.leaves}
            done, left = {}, {}
            for fate in fates:
                own = [each for node in fate.heirs for each in by_node.get(node, ())]
                try:
                    done[fate] = self._proposal(fate, own, heirs, leaving)
                except CannotEditError as error:
                    left[fate] = self._left(fate, str(error))
            yield from left.values()
            fates = list(done)
            if not left:
                break
        yield from _tied(done, by_node, leaving)

    def _proposal(self, fate: Fate, references: list[Reference], heirs: Heirs, leaving: _Leaving) -> Proposal:
        node, written = fate.node, fate.written
        self._require_literal_labels(fate, references)
        staying = [each for each in references if (each.at.path, each.call) not in leaving]
        edits = [*relabelling(self._shop, staying, heirs), *self._entry_points(fate, heirs)]
        quote = ""
        if written and fate.leaves:
            calls = written.document.named[written.call.name]
            quote = "\n".join(written.document.block(call.node) for call in calls).rstrip()
            edits.append(RemoveCall(written.path, written.call.name))
            if fate.home:
                users = list(self._users(fate, references, heirs, leaving))
                renames = {loss.path: loss.successor if loss in fate.followed else None for loss in fate.losses}
                edits += moved_call(self._shop, self._carrier, written, fate.home, fate.name, renames, heirs, users)
        else:
            edits += self._in_place(fate)
        edits += self._expectations(fate)
        keys = tuple((each.key, heir.key if heir else "") for each, heir in fate.heirs.items())
        proposal = Proposal(node.target.site, self._words(fate), tuple(edits), fate.paths, quote=quote, heirs=keys)
        return proposal._replace(listers=tuple(fate.nodes))

    def _users(self, fate: Fate, references: list[Reference], heirs: Heirs, leaving: _Leaving) -> Iterator[Node]:
        """What names the target or imports its files, each where it will be."""
        for each in references:
            caller = leaving.get((each.at.path, each.call))
            if not (caller and caller.is_removed):
                yield (caller and heirs.get(caller.node)) or self._shop.stand_in(each.package, each.call)
        for path in (loss.successor or "" for loss in fate.followed):
            importers = (*self._newcomers.importers.get(path, ()), *self._new_users.get(path, ()))
            yield from (heirs.get(each) or each for each in importers)

    @cached_property
    def _new_users(self) -> dict[str, list[Node]]:
        return {each.path: each.users for each in self._newcomers.gather(self._added)}

    def _require_literal_labels(self, fate: Fate, references: Sequence[Reference]) -> None:
        """A label that is computed cannot be made to follow."""
        seen = {(each.node, each.text, each.at.path) for each in references}
        in_macros = {(node, text) for node, text, path in seen if path.endswith(".bzl")}
        for node in fate.heirs:
            for user, entry in self._shop.listers.get(node, ()):
                is_seen = (
                    (node, entry.text, entry.path) in seen if entry.is_written else (node, entry.text) in in_macros
                )
                if not is_seen and user not in fate.heirs:
                    raise CannotEditError(f"{user.label} depends on it by a label that is computed")
            naming = {each.package for each in references if each.node is node}
            is_in_macro = any(each is node for each, _ in in_macros)
            for user in () if is_in_macro else self._shop.carriers.get(node, ()):
                if user.folder not in naming and user not in fate.heirs:
                    raise CannotEditError(f"{user.label} names it by a label that is computed")

    def _entry_points(self, fate: Fate, heirs: Heirs) -> Iterator[Edit]:
        """Other programs may run one of its modules by name."""
        users = {user for node in fate.nodes for user, _ in self._shop.listers.get(node, ())} | set(fate.nodes)
        for user in sorted((each for each in users if each.target.entry_modules), key=lambda each: each.key):
            value = user.target.main_module or user.target.main_function
            written = self._shop.written(user)
            if user in heirs and (user not in fate.nodes or fate.leaves):
                continue
            for loss in (each for each in fate.losses if is_under(each.path, user.folder) or value[0] != "."):
                new = entry_point_for(value, (loss.path, user.folder), (loss.successor or loss.path, user.folder))
                if new is not None and (loss.successor is None or written is None):
                    raise CannotEditError(f"{user.label} runs {value}")
                if new is not None and written:
                    yield Respell(written.path, value, new, written.call.name)

    def _in_place(self, fate: Fate) -> Iterator[Edit]:
        node, written = fate.node, fate.written
        if written and fate.name:
            yield Respell(written.path, written.call.name, fate.name, written.call.name, "name")
        for loss in fate.losses:
            old, new = relative(loss.path, node.folder), relative(loss.successor or "", node.folder)
            if loss.entry is None:
                if loss in fate.followed:
                    raise CannotEditError(f"its glob does not take {new}")
            elif loss.entry.is_written:
                text = loss.entry.text
                if parent(loss.entry.path) != node.folder and not is_label(text):
                    raise CannotEditError(f"other packages use {loss.entry.path} too")
                if loss in fate.followed:
                    yield Respell(loss.entry.path, text, text.removesuffix(old) + new)
                else:
                    is_in_call = written and any(each.value == text for each in literals(written.call.node))
                    yield Respell(loss.entry.path, text, "", written.call.name if written and is_in_call else "")
            elif not fate.name:
                yield self._in_a_loop(fate, loss)

    def _in_a_loop(self, fate: Fate, loss: Loss) -> Edit:
        """A loop may make the file's name from an item of a list."""
        path, folder = fate.node.target.site.path, fate.node.folder
        old, new = (relative(each or "", folder).removesuffix(".py") for each in (loss.path, loss.successor))
        document = self._shop.document(path) if parent(path) == folder else None
        if not document or not any(each.holder and each.value == old for each in literals(document.tree)):
            raise CannotEditError("its name is computed")
        return Respell(path, old, new if loss in fate.followed else "")

    def _expectations(self, fate: Fate) -> Iterator[Edit]:
        folder = fate.node.folder
        dropped = [relative(loss.path, folder) for loss in fate.losses if is_under(loss.path, folder)]
        home = fate.home or Home(folder, self._graph.build_files[folder], is_new=False)
        yield self._shop.expectation(
            home.build_file, [relative(loss.successor or "", home.folder) for loss in fate.followed]
        )
        gone = fate.heirs if fate.written else fate.nodes
        yield self._shop.expectation(self._graph.build_files[folder], dropped=dropped, gone=gone)

    def _left(self, fate: Fate, reason: str) -> Proposal:
        loss, node = fate.losses[0], fate.node
        what = f"is now {loss.successor}" if loss.successor else "is gone"
        words = f"{self._shop.label_of(node)} stays as it is, though {loss.path} {what}: {reason}"
        at = loss.entry.at if loss.entry else node.target.site
        return Proposal(at, words, paths=fate.paths, listers=tuple(fate.nodes))

    def _words(self, fate: Fate) -> str:
        label, folder = self._shop.label_of(fate.node), fate.node.folder
        gone = ", ".join(relative(loss.path, folder) for loss in fate.losses if loss not in fate.followed)
        if fate.is_removed:
            heir = fate.heirs.get(fate.node)
            return f"remove {label}, which had only {gone}" + (f", in favour of {heir.label}" if heir else "")
        if fate.name:
            heir = self._shop.stand_in(fate.home.folder if fate.home else folder, fate.name)
            return f"{'move' if fate.home else 'rename'} {label} to {heir.label}, with its labels"
        renames = ", ".join(
            f"{relative(loss.path, folder)} to {relative(loss.successor or '', folder)}" for loss in fate.followed
        )
        return " and ".join(filter(None, (renames and f"rename {renames}", gone and f"drop {gone}"))) + f" in {label}"


def _listed_sources(written: Written) -> set[str]:
    """Empty unless the call's `srcs` is a plain list."""
    srcs = argument(written.call.node, "srcs")
    texts = set(map(text_of, srcs.elts)) if isinstance(srcs, ast.List) else set()
    return set() if "" in texts else texts


def _tied(
    done: Mapping[Fate, Proposal], references: Mapping[Node, list[Reference]], leaving: _Leaving
) -> Iterator[Proposal]:
    """Calls that name each other change together or not at all."""
    proposals, ties = list(done.values()), []
    for fate in done:
        callers = (leaving.get((each.at.path, each.call)) for node in fate.heirs for each in references.get(node, ()))
        ties.append(frozenset(each.node.key for each in (fate, *callers) if each))
    for positions in linked(ties):
        edits = tuple(edit for position in positions for edit in proposals[position].edits)
        yield from (proposals[position]._replace(edits=edits) for position in positions)


def _call_of(fate: Fate) -> tuple[str, str]:
    return (fate.written.path, fate.written.call.name) if fate.written else ("", fate.node.key)
