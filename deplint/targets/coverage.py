"""How many of the targets' eager imports were judged, and why the others were not."""

from collections.abc import Container, Iterator, Sequence

from deplint.findings import Coverage, Unjudged
from deplint.targets.inferences import Custom
from deplint.targets.resolve.checker import Judge
from deplint.targets.resolve.unsatisfied import Gap
from deplint.targets.resolve.verdicts import Status

_UNLISTED = "the repository's targets do not usually list the distribution"
_IN_FLOOD = "so many alike targets lack it that a misreading is likelier"


def _is_unlisted(gap: Gap) -> bool:
    return gap.status is Status.UNREACHABLE and gap.verdict.custom is not Custom.LISTED


def coverage(judges: Sequence[Judge], gaps: Sequence[Gap], flooded: Container[Gap]) -> Coverage:
    uses = (use for judge in judges for node in judge.graph.python_targets for use in judge.resolver.uses(node))
    total = sum(use.is_eager for use in uses)
    left = sum(bool(gap.verdict.doubt) or _is_unlisted(gap) or gap in flooded for gap in gaps if gap.is_eager)
    return Coverage(total - left, total)


def unjudged_imports(gaps: Sequence[Gap], flooded: Container[Gap]) -> Iterator[Unjudged]:
    unlisted: dict[str | None, list[Gap]] = {}
    for gap in (each for each in gaps if each.is_eager):
        if unjudged := gap.unjudged():
            yield unjudged
        elif gap in flooded:
            yield Unjudged(gap.at.saying(f"{gap.node.label} seems to lack {gap.module}"), _IN_FLOOD)
        elif _is_unlisted(gap):
            unlisted.setdefault(gap.use.meaning.distribution, []).append(gap)
    for distribution, (first, *others) in unlisted.items():
        more = f", here and in {len(others):,} more" if others else ""
        message = f"no dep is demanded for {distribution}{more}"
        yield Unjudged(first.at.saying(message), _UNLISTED, "module-labels, to name its label")
