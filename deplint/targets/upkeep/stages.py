"""The stages of a sync. Each proposes edits for the graph that those before it have left."""

from collections.abc import Callable, Iterator, Mapping, Set
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from deplint.findings import Location
from deplint.fixes.files import RemoveFile
from deplint.markers import speaks_of_file
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import
from deplint.starlark.syntax import loaded_symbols
from deplint.targets.graph import Node
from deplint.targets.model import Role
from deplint.targets.resolve.gaps import Gap
from deplint.targets.resolve.verdicts import Status
from deplint.targets.upkeep.arrivals import Arrivals
from deplint.targets.upkeep.carrying import is_package_header
from deplint.targets.upkeep.departures import Departures, Loss, missing_sources
from deplint.targets.upkeep.deps import Additions, Removals, gaps_of, is_breaking
from deplint.targets.upkeep.guessing import candidates, guess_renames
from deplint.targets.upkeep.neighbours import Neighbours, is_init
from deplint.targets.upkeep.newcomers import Newcomers
from deplint.targets.upkeep.scope import Scope
from deplint.targets.upkeep.vanished import follow_vanished, heirs_of_vanished, moved_packages
from deplint.targets.upkeep.workshop import Proposal, Workshop
from deplint.targets.visibility import refusal
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import basename, join, parent, relative


class Concern(Enum):
    """What a comment or a setting may ask to be left alone."""

    FREE_FILE = auto()
    MISSING_FILE = auto()
    LACKING_DEP = auto()
    SPARE_DEP = auto()


class Past(NamedTuple):
    """The commit that the change is compared with. Each part is read only if it is needed."""

    sources: Callable[[], Mapping[str, SourceFacts]]
    shop: Callable[[], Workshop | None]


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
        losses = {node: lost for node in shop.graph.python_targets if (lost := self._losses(shop, node))}
        losses |= self._emptied_globs(shop, losses)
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
            unpaired = {
                node: own
                for node, lost in losses.items()
                if (
                    own := [
                        each
                        for each in lost
                        if not self._renames.get(each.path) and (each.path in scope.deleted) == is_recent
                    ]
                )
            }
            if unpaired:
                free = set(filter(newcomers.is_free, candidates(unpaired, paths))).difference(self._renames.values())
                self._renames |= guess_renames(shop, newcomers, unpaired, free)

    def _losses(self, shop: Workshop, node: Node) -> list[Loss]:
        lost = (each for each in missing_sources(shop, node) if self._is_in_scope(each.path))
        return [each for each in lost if not (each.entry and self._is_silenced(Concern.MISSING_FILE, each.entry.at))]

    def _is_in_scope(self, missing: str) -> bool:
        scope, successor = self._scope, self._renames.get(missing)
        is_covered = scope.covers(missing) or bool(successor and scope.covers(successor))
        return is_covered and (scope.is_whole or missing in scope.deleted or successor is not None)

    def _emptied_globs(self, shop: Workshop, known: Mapping[Node, object]) -> dict[Node, list[Loss]]:
        empty = [node for node in shop.graph.python_targets if not node.target.srcs and node not in known]
        folders = {shop.graph.package_of(path) for path in self._scope.deleted}
        found = {}
        for node in (each for each in empty if each.folder in folders):
            old = self._past.shop()
            before = old.graph.nodes.get(node.key) if old else None
            paths = [file.path for file in old.graph.sources(before)] if old and before else []
            if paths and all(map(self._is_in_scope, paths)) and all(path in self._scope.deleted for path in paths):
                found[node] = [Loss(path, None, None) for path in paths]
        return found

    def clear_away(self, shop: Workshop) -> Iterator[Proposal]:
        """A build file goes when it has no target left, and nothing else is in its folder."""
        for path in sorted(self._rewritten):
            folder, document = parent(path), shop.document(path)
            if shop.graph.build_files.get(folder) != path or shop.tree.listing(folder) != ([basename(path)], []):
                continue
            statements = [each for each in document.tree.body if not loaded_symbols(each)] if document else [None]
            headers = [each for each in document.calls if is_package_header(each.node)] if document else []
            if document and folder and len(statements) == len(headers) and not speaks_of_file(document.text):
                edits = (RemoveFile(Location(path)),)
                yield Proposal(
                    Location(path),
                    "remove this file, which has nothing left to build",
                    edits,
                    quote=document.text.strip(),
                )

    def _newcomers(self, shop: Workshop, neighbours: Neighbours) -> Newcomers:
        return Newcomers(
            shop, neighbours, lambda path: path in self._stuck or self._is_silenced(Concern.FREE_FILE, Location(path))
        )

    def place_files(self, shop: Workshop) -> Iterator[Proposal]:
        scope, neighbours = self._scope, Neighbours(shop)
        newcomers = self._newcomers(shop, neighbours)
        candidates = shop.sources if scope.is_whole else sorted({*scope.added, *self._renames.values()})
        free = [
            path
            for path in candidates
            if scope.covers(path) and newcomers.is_free(path) and not newcomers.is_data(path)
        ]
        moved = {new for old, new in self._renames.items() if old in self._placed}
        wanted = {
            path
            for path in free
            if path in (*scope.paths, *moved)
            or (path in scope.added and newcomers.is_expected(path, scope.added))
            or (scope.is_whole and newcomers.is_among_targets(path))
        }
        imported = (gap for gap in self._gaps(shop) if gap.status is Status.UNOWNED)
        wanted.update(
            path for gap in imported if (path := gap.use.meaning.path) and (gap.is_eager or path in scope.added)
        )
        yield from Arrivals(shop, neighbours).place(newcomers.gather(wanted))
        for path in sorted(filter(scope.covers, {*scope.added, *scope.paths})):
            if not is_init(path) and (doubt := newcomers.doubt(path)):
                yield Proposal(Location(path), f"no target is made: {doubt}", is_owed=False)
        for path in (each for each in free if each in scope.added and each not in self._placed | wanted):
            if not is_init(path) and any(neighbours.around(parent(path))) and not shop.is_shipped(path):
                yield Proposal(
                    Location(path),
                    f"no target is made, as the files around it have none; `deplint sync {path}` makes one",
                    is_owed=False,
                )

    def add_deps(self, shop: Workshop) -> Iterator[Proposal]:
        yield from Additions(shop).close(self._gaps(shop))
        for node in filter(None, map(shop.graph.nodes.get, sorted(set(self._heirs.values())))):
            for user, entry, dep in (
                *((node, *each) for each in node.deps),
                *((*each, node) for each in shop.listers.get(node, ())),
            ):
                if found := refusal(shop.graph, dep, user, entry):
                    yield Proposal(entry.at, f"{user.label} may not depend on {dep.label}: {found.advice}")

    def _gaps(self, shop: Workshop) -> list[Gap]:
        scope = self._scope
        changed = [path for path in {*scope.added, *scope.modified, *self._placed} if path in shop.sources]
        # An import that was there before may be of a file that has a target only now.
        is_wide = (
            scope.is_whole or self._broken_before is not None or any(not _is_test(shop, path) for path in self._placed)
        )
        nodes = (
            shop.graph.python_targets
            if is_wide
            else {node: None for path in sorted(changed) for node in shop.owners(path)}
        )
        gaps = (gap for gap in gaps_of(shop, nodes) if self._concerns(gap))
        return [gap for gap in gaps if not self._is_silenced(Concern.LACKING_DEP, gap.at)]

    def _concerns(self, gap: Gap) -> bool:
        path, scope = gap.use.path, self._scope
        if gap.use.meaning.path in self._placed or (path in self._placed and path not in self._origins):
            return True
        if self._broken_before is not None and is_breaking(gap) and _import_of(gap) not in self._broken_before:
            return True
        if not scope.covers(path):
            return False
        if scope.is_whole or (path in scope.added and (path not in self._origins or is_breaking(gap))):
            return True
        return (path in scope.modified or path in scope.added) and not self._was_there(path, gap)

    @cached_property
    def _origins(self) -> dict[str, str]:
        """The earlier path of each file that stayed in its folder."""
        return {new: old for old, new in self._scope.renames.items() if parent(old) == parent(new)}

    def _was_there(self, path: str, gap: Gap) -> bool:
        facts, statement = self._past.sources().get(self._origins.get(path, path)), gap.use.statement
        before = {
            each
            for old in (facts.imports if facts else ())
            if old.timing == statement.timing or not gap.is_eager
            for each in _imported(old)
        }
        own = [each for each in _imported(statement) if gap.module.endswith(f".{each[2]}")]
        return not before.isdisjoint(own or _imported(statement))

    def drop_deps(self, shop: Workshop) -> Iterator[Proposal]:
        before = self._imported_before(shop)
        nodes = [node for key in before if (node := shop.graph.nodes.get(key)) and node.is_target]

        def was_imported(node: Node, givers: Set[Node]) -> bool:
            return any(each.key in before.get(node.key, ()) for each in givers)

        proposals = Removals(shop).drop(nodes, was_imported) if nodes else ()
        yield from (each for each in proposals if not self._is_silenced(Concern.SPARE_DEP, each.at))

    def _has_lost_an_import(self, shop: Workshop, path: str) -> bool:
        sides = (sources.get(path, SourceFacts()).imports for sources in (self._past.sources(), shop.sources))
        before, now = ({each for statement in side for each in _imported(statement)} for side in sides)
        return not before <= now

    def _imported_before(self, shop: Workshop) -> dict[str, set[str]]:
        """What each target's changed files imported before the change. All is by today's keys."""
        scope, found = self._scope, dict[str, set[str]]()
        paths = {path for path in (*scope.modified, *scope.deleted) if path.endswith(".py") and scope.covers(path)}
        paths = {path for path in paths if path in scope.deleted or self._has_lost_an_import(shop, path)}
        old = self._past.shop() if paths else None
        for node in {node for path in paths for node in old.owners(path)} if old else ():
            assert old
            givers = (each for use in old.judge.resolver.uses(node) if use.path in paths for each in old.givers(use))
            found.setdefault(self._today(node.key), set()).update(self._today(each.key) for each in givers)
        return dict(sorted(found.items()))

    def _today(self, key: str) -> str:
        heir = self._heirs.get(key, key)
        return self._heirs.get(heir, heir)


def _is_test(shop: Workshop, path: str) -> bool:
    return all(node.target.role is Role.TEST for node in shop.owners(path))


def _imported(statement: Import) -> list[tuple[int, str, str]]:
    return [(statement.level, statement.module, name) for name in statement.names or [""]]


def _import_of(gap: Gap) -> tuple[str, str]:
    return gap.use.path, gap.module
