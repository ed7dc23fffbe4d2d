"""The stages of a sync. Each proposes edits for the graph that those before it have left."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from enum import Enum, auto

from deplint.comments.markers import speaks_of_file
from deplint.findings import Location
from deplint.fixes.files import RemoveFile
from deplint.starlark.syntax import loaded_symbols
from deplint.targets.graph import Node
from deplint.targets.model import Role
from deplint.targets.resolve.unsatisfied import Gap
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.base_revision import Past
from deplint.targets.sync.context import Proposal, Workshop
from deplint.targets.sync.copy_call import is_package_header
from deplint.targets.sync.deps import Additions, Removals, gaps_of, is_breaking, unknown_imports
from deplint.targets.sync.generate import Arrivals
from deplint.targets.sync.guessing import candidates, guess_renames
from deplint.targets.sync.mentions import follow_mentions
from deplint.targets.sync.missing_sources import Loss, emptied_globs, missing_sources
from deplint.targets.sync.neighbours import Neighbours, is_init
from deplint.targets.sync.relocate import Departures
from deplint.targets.sync.scope import Scope
from deplint.targets.sync.sibling_deps import unsettled_imports
from deplint.targets.sync.unowned import Newcomers
from deplint.targets.sync.vanished import follow_vanished, heirs_of_vanished, moved_packages
from deplint.targets.visibility import refusal
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import basename, join, parent, relative


class Concern(Enum):
    """What a comment or a setting may ask to be left alone."""

    FREE_FILE = auto()
    MISSING_FILE = auto()
    LACKING_DEP = auto()
    SPARE_DEP = auto()


class Upkeep:
    """Of one dialect's graph. It remembers what earlier stages did."""

    def __init__(self, scope: Scope, past: Past, is_silenced: Callable[[Concern, Location], bool]) -> None:
        self._scope = scope
        self._past = past
        self._is_silenced = is_silenced
        self._renames = dict(scope.renames)
        self._heirs: dict[str, str] = {}  # by key; empty for a target that is removed
        self._stuck: set[str] = set()  # files whose targets could not follow them
        self._placed: set[str] = set()
        self._rewritten: set[str] = set()  # files from which targets were taken
        self._broken_before: set[tuple[str, str]] | None = None

    def record(self, proposal: Proposal, *, is_done: bool) -> None:
        (self._placed if is_done else self._stuck).update(proposal.paths)
        if is_done:
            self._heirs.update(proposal.heirs)
            self._rewritten.update([proposal.at.path] if proposal.quote else [])

    def follow_labels(self, shop: Workshop) -> Iterator[Proposal]:
        scope = self._scope
        edited = (path for path in (*scope.deleted, *scope.modified) if path.endswith(STARLARK_ENDINGS))
        if not any(edited) or (old := self._past.shop()) is None:
            return
        heirs = heirs_of_vanished(shop, old.graph, scope)
        self._heirs.update((node.key, heir.key if heir else "") for node, heir in heirs.items())
        for folder, successor in moved_packages(old.graph, shop.graph, scope).items():
            # Its build file still has the old names of the files that were renamed or deleted on the way.
            for path in (each for each in scope.deleted if old.graph.package_of(each) == folder):
                self._renames.setdefault(join(successor, relative(path, folder)), self._renames.get(path, ""))
        yield from (each for each in follow_vanished(shop, old.graph, scope, heirs) if self._covers_labels(each))

    def _covers_labels(self, proposal: Proposal) -> bool:
        return self._scope.covers(proposal.at.path) or any(
            map(self._scope.covers, (*self._scope.deleted, *self._scope.added))
        )

    def follow_files(self, shop: Workshop) -> Iterator[Proposal]:
        scope = self._scope
        if not scope.is_whole and not scope.deleted:
            return
        gone = self._past.surely_gone(shop.graph)
        losses = {node: lost for node in shop.graph.python_targets if (lost := self._losses(shop, node, gone))}
        for node, lost in emptied_globs(shop, scope, self._past):
            if all(self._is_in_scope(each.path) for each in lost):
                losses[node] = lost
        neighbours = Neighbours(shop)
        newcomers = self._newcomers(shop, neighbours)
        self._guess_renames(shop, newcomers, losses)
        losses = {
            node: [each._replace(successor=self._renames.get(each.path) or None) for each in lost]
            for node, lost in losses.items()
        }
        proposals = list(Departures(shop, neighbours, newcomers, scope.added).follow(losses))
        if any(not heir for each in proposals for _, heir in each.heirs):
            self._broken_before = {
                _import_of(gap) for gap in gaps_of(shop, shop.graph.python_targets) if is_breaking(gap)
            }
        yield from proposals

    def _guess_renames(self, shop: Workshop, newcomers: Newcomers, losses: Mapping[Node, list[Loss]]) -> None:
        """For files that changed too much to be paired by their text, and those that went before the change."""
        scope = self._scope
        for is_recent, paths in ((True, scope.added), (False, shop.sources)):
            unpaired: dict[Node, list[Loss]] = {}
            for node, lost in losses.items():
                for each in lost:
                    if not self._renames.get(each.path) and (each.path in scope.deleted) == is_recent:
                        unpaired.setdefault(node, []).append(each)
            if unpaired:
                free = set(filter(newcomers.is_free, candidates(unpaired, paths))).difference(self._renames.values())
                self._renames |= guess_renames(shop, newcomers, unpaired, free)

    def _losses(self, shop: Workshop, node: Node, gone: Set[str]) -> list[Loss]:
        lost = (each for each in missing_sources(shop, node, gone) if self._is_in_scope(each.path))
        return [each for each in lost if not (each.entry and self._is_silenced(Concern.MISSING_FILE, each.entry.at))]

    def _is_in_scope(self, missing: str) -> bool:
        scope, successor = self._scope, self._renames.get(missing)
        is_covered = scope.covers(missing) or bool(successor and scope.covers(successor))
        return is_covered and (scope.is_whole or missing in scope.deleted or successor is not None)

    def follow_mentions(self, shop: Workshop) -> Iterator[Proposal]:
        """What still names a file that went, once the Python targets have followed."""
        gone = filter(self._is_in_scope, self._past.surely_gone(shop.graph) - self._stuck)
        proposals = follow_mentions(shop, {path: self._renames.get(path, "") for path in gone})
        yield from (each for each in proposals if not self._is_silenced(Concern.MISSING_FILE, each.at))

    def clear_away(self, shop: Workshop) -> Iterator[Proposal]:
        """A build file goes when it has no target left, and nothing else is in its folder."""
        for path in sorted(self._rewritten):
            if _is_left_empty(shop, path):
                at, words = Location(path), "remove this file, which has nothing left to build"
                yield Proposal(at, words, (RemoveFile(at),), quote=shop.text(path).strip())

    def _newcomers(self, shop: Workshop, neighbours: Neighbours) -> Newcomers:
        return Newcomers(
            shop, neighbours, lambda path: path in self._stuck or self._is_silenced(Concern.FREE_FILE, Location(path))
        )

    def place_files(self, shop: Workshop) -> Iterator[Proposal]:
        scope, neighbours = self._scope, Neighbours(shop)
        newcomers = self._newcomers(shop, neighbours)
        paths = shop.sources if scope.is_whole else sorted({*scope.added, *self._renames.values()})
        free = [path for path in filter(scope.covers, paths) if newcomers.is_free(path) and not newcomers.is_data(path)]
        if not scope.is_whole:
            free = [path for path in free if not self._past.was_passed_over(path)]
        wanted = self._wanted_files(shop, newcomers, free)
        yield from Arrivals(shop, neighbours).place(newcomers.gather(wanted))
        for path in sorted(filter(scope.covers, {*scope.added, *scope.paths})):
            if not is_init(path) and (doubt := newcomers.doubt(path)):
                yield Proposal(Location(path), f"no target is made: {doubt}", is_owed=False)
        for path in (each for each in free if each in scope.added and each not in wanted and each not in self._placed):
            if not is_init(path) and any(neighbours.around(parent(path))):
                words = f"no target is made, as the files around it have none; `deplint sync {path}` makes one"
                yield Proposal(Location(path), words, is_owed=False)

    def _wanted_files(self, shop: Workshop, newcomers: Newcomers, free: Iterable[str]) -> set[str]:
        """Those that are to get a target: for their own sake, or since one imports them."""
        scope = self._scope
        asked_for = {*scope.paths, *(new for old, new in self._renames.items() if old in self._placed)}
        wanted = {
            path
            for path in free
            if path in asked_for
            or (path in scope.added and newcomers.is_expected(path, scope.added))
            or (scope.is_whole and newcomers.is_among_targets(path))
        }
        imported = (gap for gap in self._gaps(shop) if gap.status is Status.UNOWNED)
        return wanted.union(
            path for gap in imported if (path := gap.use.meaning.path) and (gap.is_eager or path in scope.added)
        )

    def add_deps(self, shop: Workshop) -> Iterator[Proposal]:
        gaps, unsettled = self._gaps(shop), self._concerning(unsettled_imports(shop, self._changed(shop)))
        yield from Additions(shop).close(gaps, unsettled)
        if not self._scope.is_whole:
            new = self._placed.difference(self._renames.values())
            yield from unknown_imports(gap for gap in gaps if gap.use.path in new)
        yield from self._refusals(shop)

    def _refusals(self, shop: Workshop) -> Iterator[Proposal]:
        """The deps of and on moved targets that are not allowed from the new place."""
        for node in filter(None, map(shop.graph.nodes.get, sorted(set(self._heirs.values())))):
            for user, entry, dep in (
                *((node, *each) for each in node.deps),
                *((*each, node) for each in shop.listers.get(node, ())),
            ):
                if found := refusal(shop.graph, dep, user, entry):
                    yield Proposal(entry.at, f"{user.label} may not depend on {dep.label}: {found.advice}")

    def _gaps(self, shop: Workshop) -> list[Gap]:
        scope = self._scope
        # An import that was there before may be of a file that has a target only now.
        is_wide = (
            scope.is_whole or self._broken_before is not None or any(not _is_test(shop, path) for path in self._placed)
        )
        return self._concerning(gaps_of(shop, shop.graph.python_targets if is_wide else self._changed(shop)))

    def _changed(self, shop: Workshop) -> list[Node]:
        """The targets of the files that are new, edited or newly placed."""
        paths = sorted(
            path for path in {*self._scope.added, *self._scope.modified, *self._placed} if path in shop.sources
        )
        return list(dict.fromkeys(node for path in paths for node in shop.owners(path)))

    def _concerning(self, gaps: Iterable[Gap]) -> list[Gap]:
        return [gap for gap in gaps if self._concerns(gap) and not self._is_silenced(Concern.LACKING_DEP, gap.at)]

    def _concerns(self, gap: Gap) -> bool:
        path, scope = gap.use.path, self._scope
        if not scope.is_whole and gap.status is not Status.UNOWNED and not is_breaking(gap) and self._past.had_gap(gap):
            return False
        if gap.use.meaning.path in self._placed or (path in self._placed and path not in self._past.names_in_folder):
            return True
        if self._broken_before is not None and is_breaking(gap) and _import_of(gap) not in self._broken_before:
            return True
        if not scope.covers(path):
            return False
        if scope.is_whole or (path in scope.added and (path not in self._past.names_in_folder or is_breaking(gap))):
            return True
        return (path in scope.modified or path in scope.added) and not self._past.had_statement(gap)

    def drop_deps(self, shop: Workshop) -> Iterator[Proposal]:
        needed: dict[str, set[str]] = {}
        for user, giver in self._past.former_needs(shop.sources):
            needed.setdefault(self._today(user.key), set()).add(self._today(giver.key))
        nodes = [node for key in sorted(needed) if (node := shop.graph.nodes.get(key)) and node.is_target]

        def was_imported(node: Node, givers: Set[Node]) -> bool:
            return any(each.key in needed.get(node.key, ()) for each in givers)

        proposals = Removals(shop).drop(nodes, was_imported) if nodes else ()
        yield from (each for each in proposals if not self._is_silenced(Concern.SPARE_DEP, each.at))

    def _today(self, key: str) -> str:
        """A target may have two heirs in turn: by its folder's move, and by its file's new name."""
        heir = self._heirs.get(key, key)
        return self._heirs.get(heir, heir)


def _is_left_empty(shop: Workshop, path: str) -> bool:
    folder, document = parent(path), shop.document(path)
    is_alone = shop.graph.build_files.get(folder) == path and shop.tree.listing(folder) == ([basename(path)], [])
    if not folder or not is_alone or document is None or speaks_of_file(document.text):
        return False
    statements = sum(not loaded_symbols(each) for each in document.tree.body)
    return statements == sum(is_package_header(each.node) for each in document.calls)


def _is_test(shop: Workshop, path: str) -> bool:
    return all(node.target.role is Role.TEST for node in shop.owners(path))


def _import_of(gap: Gap) -> tuple[str, str]:
    return gap.use.path, gap.module
