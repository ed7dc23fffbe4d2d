"""Creates, moves and removes targets as the fixes of single findings, for their help and for editors."""

from collections.abc import Iterator, Mapping, Set
from functools import cached_property

from deplint.findings import Fix, PlannedFix
from deplint.targets.nodes import Node
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.generate import TargetGenerator
from deplint.targets.sync.guess_renames import guess_renames, possible_renames_in_folder
from deplint.targets.sync.missing_sources import MissingSource, missing_sources
from deplint.targets.sync.neighbours import Neighbours
from deplint.targets.sync.relocate import TargetRelocator
from deplint.targets.sync.scope import Scope
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.tree.paths import basename, parent


class Restructuring:
    def __init__(self, checker: DepChecker) -> None:
        self._ctx = SyncContext(checker)
        self._neighbours = Neighbours(self._ctx)
        self._finder = UnownedFileFinder(self._ctx, self._neighbours, lambda _: False)

    def planned_fixes(
        self, unowned: Set[str], missing: Set[str], known_renames: Mapping[str, str]
    ) -> dict[tuple[str, Node | None], PlannedFix]:
        """Return the fixes, keyed by (path, None) for an unowned file and by (path, target) for a missing source."""
        candidates = set(self._rename_candidates).difference(known_renames.values())
        renames = guess_renames(self._ctx, self._finder, self._missing_by_target, candidates)
        listed = {source.path for sources in self._missing_by_target.values() for source in sources}
        renames |= {old: new for old, new in known_renames.items() if old in listed}
        proposals = [*self._relocate_targets(unowned, missing, renames), *self._generate_targets(unowned, renames)]
        return {
            (path, target): _planned_fix(proposal)
            for proposal in proposals
            for path in proposal.paths
            for target in (proposal.targets if path in missing else (None,))
        }

    def _relocate_targets(self, unowned: Set[str], missing: Set[str], renames: Mapping[str, str]) -> Iterator[Proposal]:
        """Yield the proposals for targets that list a file in `missing`, or one that is now a file in `unowned`."""
        wanted = {*missing, *(old for old, new in renames.items() if new in unowned)}
        unclaimed = set(self._rename_candidates).difference(renames.values())
        to_follow = {}
        for node, sources in self._missing_by_target.items():
            if wanted.isdisjoint(source.path for source in sources):
                continue
            if warning := self._possible_rename_warning(node, renames, unclaimed):
                yield warning
            else:
                to_follow[node] = [source._replace(new_path=renames.get(source.path)) for source in sources]
        if to_follow:
            yield from TargetRelocator(
                self._ctx, self._neighbours, self._finder, Scope(added=unowned, renames=renames)
            ).follow(to_follow)

    def _possible_rename_warning(self, node: Node, renames: Mapping[str, str], unclaimed: Set[str]) -> Proposal | None:
        """Return a proposal without edits if the target has no source left, and one may only have been renamed."""
        paths = tuple(source.path for source in self._missing_by_target[node])
        if len(paths) != len(self._ctx.graph.sources(node)):
            return None
        unexplained = (path for path in paths if path not in renames)
        new_paths = [new for path in unexplained for new in possible_renames_in_folder(self._ctx, path, unclaimed)]
        if not new_paths:
            return None
        message = f"it may now be {min(new_paths)}"
        return Proposal(node.target.site, message, paths=paths, targets=(node,))

    def _generate_targets(self, unowned: Set[str], renames: Mapping[str, str]) -> Iterator[Proposal]:
        """Yield the proposals for the unowned files that do not take the place of a missing source."""
        claimed = set(renames.values())
        if paths := unowned - claimed:
            files = [file for file in self._finder.gather(paths) if file.path not in claimed]
            yield from TargetGenerator(self._ctx, self._neighbours).place(files)

    @cached_property
    def _missing_by_target(self) -> dict[Node, list[MissingSource]]:
        return {node: missing_sources(self._ctx, node) for node in self._ctx.indexes.targets_with_missing_sources()}

    @cached_property
    def _rename_candidates(self) -> list[str]:
        """Return the unowned files that a missing source may have become."""
        missing = [source.path for sources in self._missing_by_target.values() for source in sources]
        nearby = {path for name in set(map(basename, missing)) for path in self._ctx.files.named(name)}
        nearby.update(path for folder in set(map(parent, missing)) for path in self._ctx.sources.paths_in(folder))
        return list(filter(self._finder.is_unowned, sorted(nearby)))


def _planned_fix(proposal: Proposal) -> PlannedFix:
    return PlannedFix(proposal.message, Fix(proposal.message, False, proposal.edits) if proposal.edits else None)
