"""How many of the targets' eager imports were judged, and why the others were not."""

from collections.abc import Container, Iterator, Sequence

from deplint.findings import Coverage, Unjudged
from deplint.targets.inferences import DepConvention
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status

_UNLISTED = "the repository's targets do not usually list the distribution"
_IN_CLUSTER = "so many alike targets lack it that a misreading is likelier"


def _is_unlisted(unsatisfied: UnsatisfiedImport) -> bool:
    return unsatisfied.status is Status.UNREACHABLE and unsatisfied.verdict.convention is not DepConvention.LISTED


def coverage(
    checkers: Sequence[DepChecker],
    unsatisfied_imports: Sequence[UnsatisfiedImport],
    clustered: Container[UnsatisfiedImport],
) -> Coverage:
    imports_of = (
        resolved
        for checker in checkers
        for node in checker.graph.python_targets
        for resolved in checker.resolver.imports_of(node)
    )
    total = sum(resolved.is_eager for resolved in imports_of)
    left = sum(
        bool(unsatisfied.verdict.doubt) or _is_unlisted(unsatisfied) or unsatisfied in clustered
        for unsatisfied in unsatisfied_imports
        if unsatisfied.is_eager
    )
    return Coverage(total - left, total)


def unjudged_imports(
    unsatisfied_imports: Sequence[UnsatisfiedImport], clustered: Container[UnsatisfiedImport]
) -> Iterator[Unjudged]:
    unlisted: dict[str | None, list[UnsatisfiedImport]] = {}
    for unsatisfied in (each for each in unsatisfied_imports if each.is_eager):
        if unjudged := unsatisfied.unjudged():
            yield unjudged
        elif unsatisfied in clustered:
            yield Unjudged(
                unsatisfied.at.saying(f"{unsatisfied.node.label} seems to lack {unsatisfied.module}"), _IN_CLUSTER
            )
        elif _is_unlisted(unsatisfied):
            unlisted.setdefault(unsatisfied.resolved.resolution.distribution, []).append(unsatisfied)
    for distribution, (first, *others) in unlisted.items():
        more = f", here and in {len(others):,} more" if others else ""
        message = f"no dep is demanded for {distribution}{more}"
        yield Unjudged(first.at.saying(message), _UNLISTED, "module-labels, to name its label")
