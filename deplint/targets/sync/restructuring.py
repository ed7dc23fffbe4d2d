"""Making, moving and removing targets as fixes of `check`, with no earlier commit to compare with."""

from collections.abc import Set
from functools import cached_property

from deplint.findings import Fix, Remedy
from deplint.targets.graph import Node
from deplint.targets.resolve.checker import Judge
from deplint.targets.sync.context import Proposal, Workshop
from deplint.targets.sync.generate import Arrivals
from deplint.targets.sync.guessing import candidates, guess_renames, look_alikes
from deplint.targets.sync.missing_sources import Loss, missing_sources
from deplint.targets.sync.neighbours import Neighbours
from deplint.targets.sync.relocate import Departures
from deplint.targets.sync.unowned import Newcomers


class Restructuring:
    def __init__(self, judge: Judge) -> None:
        self._shop = Workshop(judge)
        self._neighbours = Neighbours(self._shop)
        self._newcomers = Newcomers(self._shop, self._neighbours, lambda _: False)

    def remedies(self, free: Set[str], missing: Set[str]) -> dict[tuple[str, Node | None], Remedy]:
        """For files that are in no target, by path; for those that are gone, by path and the target that lists it."""
        shop, losses = self._shop, self._losses
        renames = guess_renames(shop, self._newcomers, losses, self._free) if losses else {}
        wanted = {*missing, *(old for old, new in renames.items() if new in free)}
        unclaimed = set(self._free).difference(renames.values()) if wanted else set()
        proposals, following = [], {}
        for node, lost in losses.items():
            if not wanted.isdisjoint(each.path for each in lost):
                rivals = [
                    path
                    for each in lost
                    if each.path not in renames
                    for path in look_alikes(shop, each.path, unclaimed)
                ]
                if rivals and len(lost) == len(shop.graph.sources(node)):
                    words = f"if it is now {min(rivals)}, correct the entry; `deplint sync` tells by the last commit"
                    paths = tuple(each.path for each in lost)
                    proposals.append(Proposal(node.target.site, words, paths=paths, listers=(node,)))
                else:
                    following[node] = [each._replace(successor=renames.get(each.path)) for each in lost]
        proposals += Departures(shop, self._neighbours, self._newcomers, free).follow(following) if following else ()
        if others := set(free).difference(renames.values()):
            newcomers = (each for each in self._newcomers.gather(others) if each.path not in renames.values())
            proposals += Arrivals(shop, self._neighbours).place(list(newcomers))
        return {
            (path, lister): _remedy(each)
            for each in proposals
            for path in each.paths
            for lister in (each.listers if path in missing else (None,))
        }

    @cached_property
    def _losses(self) -> dict[Node, list[Loss]]:
        return {node: lost for node in self._shop.graph.python_targets if (lost := missing_sources(self._shop, node))}

    @cached_property
    def _free(self) -> list[str]:
        return list(filter(self._newcomers.is_free, candidates(self._losses, self._shop.sources)))


def _remedy(proposal: Proposal) -> Remedy:
    return Remedy(proposal.words, Fix(proposal.words, False, proposal.edits) if proposal.edits else None)
