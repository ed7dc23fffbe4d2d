"""Imports that their target does not back, grouped as they are reported: by target and owner."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from deplint.findings import Location
from deplint.python.imports import Timing
from deplint.targets.graph import Node
from deplint.targets.resolve.imports import Use
from deplint.targets.resolve.verdicts import Judge, Status, Verdict

_EAGER_RULES = {
    Status.MISSING: "missing-dep",
    Status.MISSING_THIRD_PARTY: "missing-third-party-dep",
    Status.UNOWNED: "unowned-import",
}
# A marker that keeps tools off a target's deps lifts the error. No tool adds those deps, so they are often forgotten.
_KEPT_BY_HAND = Verdict(Status.INDIRECT, "does not list it, in deps that are marked as kept by hand")


class Gap(NamedTuple):
    rule: str
    node: Node
    verdict: Verdict
    uses: list[Use]  # the one to report first
    owners: list[Node]  # best first; none for a distribution or an unowned file
    tied: int  # how many owners share the first place

    @property
    def subject(self) -> str:
        """What the target lacks."""
        meaning = self.uses[0].meaning
        return self.owners[0].key if self.owners else meaning.distribution or meaning.path or meaning.module


def place_of(use: Use, message: str = "") -> Location:
    return Location(use.path, use.statement.line, use.statement.column, message)


def find_gaps(
    judge: Judge, silences: Callable[[str, str, int, int], bool], unknowns: list[Location], *, with_indirect: bool
) -> Iterator[Gap]:
    groups: dict[tuple[str, str, str], list[Gap]] = {}
    for node in judge.graph.python_targets:
        for use, verdict in judge.doubts(node):
            if verdict.status in (Status.MISSING, Status.MISSING_THIRD_PARTY) and node.target.is_unmanaged:
                verdict = _KEPT_BY_HAND
            if verdict.status is Status.UNKNOWN:
                unknowns.append(place_of(use, verdict.reason))
                continue
            if verdict.status is Status.INDIRECT:
                if verdict.is_doubtful and use.is_eager:
                    unknowns.append(place_of(use, f"{node.label} imports {use.meaning.module}, and {verdict.reason}"))
                if not with_indirect or _is_borrowed(judge, node, use):
                    continue
            rule = _rule_for(verdict, use)
            if not silences(rule, use.path, use.statement.line, use.statement.end_line):
                is_owned = verdict.status is not Status.UNOWNED and use.meaning.providers
                owners, tied = judge.owners.ranked(node, use.meaning.providers) if is_owned else ([], 0)
                gap = Gap(rule, node, verdict, [use], owners, tied)
                groups.setdefault((node.folder, node.target.group, gap.subject), []).append(gap)
    for members in groups.values():
        # The gravest case names the group. The sort is stable, so that is its first target.
        members.sort(key=lambda gap: (gap.rule == "indirect-dep", not gap.uses[0].is_eager, place_of(gap.uses[0])))
        uses = {place_of(gap.uses[0]): gap.uses[0] for gap in reversed(members)}
        first = uses.pop(place_of(members[0].uses[0]))
        yield members[0]._replace(uses=[first, *(uses[place] for place in sorted(uses))])


def _is_borrowed(judge: Judge, node: Node, use: Use) -> bool:
    """An import of an entry point that is in a dep: it is for that dep to list."""
    return use.statement.timing == Timing.MAIN and all(file.path != use.path for file in judge.graph.sources(node))


def _rule_for(verdict: Verdict, use: Use) -> str:
    if verdict.status is Status.INDIRECT:
        return "indirect-dep"
    return _EAGER_RULES[verdict.status] if use.is_eager else "missing-soft-dep"
