"""Making, moving and removing targets as fixes of `check`, with no earlier commit to compare with."""

from collections.abc import Set
from functools import cached_property

from deplint.findings import Fix, PlannedFix
from deplint.targets.graph import Node
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.generate import TargetGenerator
from deplint.targets.sync.guessing import candidates, guess_renames, look_alikes
from deplint.targets.sync.missing_sources import MissingSource, missing_sources
from deplint.targets.sync.neighbours import Neighbours
from deplint.targets.sync.relocate import TargetRelocator
from deplint.targets.sync.unowned import UnownedFileFinder


class Restructuring:
    def __init__(self, checker: DepChecker) -> None:
        self._ctx = SyncContext(checker)
        self._neighbours = Neighbours(self._ctx)
        self._unowned_files = UnownedFileFinder(self._ctx, self._neighbours, lambda _: False)

    def planned_fixes(self, free: Set[str], missing: Set[str]) -> dict[tuple[str, Node | None], PlannedFix]:
        """For files that are in no target, by path; for those that are gone, by path and the target that lists it."""
        ctx, missing_by_target = self._ctx, self._missing_by_target
        renames = guess_renames(ctx, self._unowned_files, missing_by_target, self._free) if missing_by_target else {}
        wanted = {*missing, *(old for old, new in renames.items() if new in free)}
        unclaimed = set(self._free).difference(renames.values()) if wanted else set()
        proposals, following = [], {}
        for node, lost in missing_by_target.items():
            if not wanted.isdisjoint(each.path for each in lost):
                rivals = [
                    path for each in lost if each.path not in renames for path in look_alikes(ctx, each.path, unclaimed)
                ]
                if rivals and len(lost) == len(ctx.graph.sources(node)):
                    message = f"if it is now {min(rivals)}, correct the entry; `deplint sync` tells by the last commit"
                    paths = tuple(each.path for each in lost)
                    proposals.append(Proposal(node.target.site, message, paths=paths, rdeps=(node,)))
                else:
                    following[node] = [each._replace(new_path=renames.get(each.path)) for each in lost]
        proposals += (
            TargetRelocator(ctx, self._neighbours, self._unowned_files, free).follow(following) if following else ()
        )
        if others := set(free).difference(renames.values()):
            unowned_files = (each for each in self._unowned_files.gather(others) if each.path not in renames.values())
            proposals += TargetGenerator(ctx, self._neighbours).place(list(unowned_files))
        return {
            (path, lister): _planned_fix(each)
            for each in proposals
            for path in each.paths
            for lister in (each.rdeps if path in missing else (None,))
        }

    @cached_property
    def _missing_by_target(self) -> dict[Node, list[MissingSource]]:
        return {node: lost for node in self._ctx.graph.python_targets if (lost := missing_sources(self._ctx, node))}

    @cached_property
    def _free(self) -> list[str]:
        return list(filter(self._unowned_files.is_unowned, candidates(self._missing_by_target, self._ctx.sources)))


def _planned_fix(proposal: Proposal) -> PlannedFix:
    return PlannedFix(proposal.message, Fix(proposal.message, False, proposal.edits) if proposal.edits else None)
