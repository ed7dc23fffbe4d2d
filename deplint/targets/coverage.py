"""How many of the targets' eager imports were judged, and why the others were not."""

from collections.abc import Iterable
from typing import NamedTuple

from deplint.engine.indexes import gathered
from deplint.engine.queries import Component, query
from deplint.findings import Coverage, Location, Unjudged
from deplint.targets.false_positives import FalsePositives
from deplint.targets.inferences import DepConvention
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport, UnsatisfiedImports
from deplint.targets.resolve.verdicts import Status
from deplint.targets.workspaces import Workspaces
from deplint.tree.paths import parent

_UNLISTED = "no other target lists the distribution, and no lock file decides"
_IN_CLUSTER = "so many similar targets lack it that a misreading is likelier"


class _PackageCoverage(NamedTuple):
    total: int
    unjudged: list[Unjudged]  # one for each import, less the unlisted ones
    unlisted: dict[str, tuple[Location, int]]  # for each distribution, its first import and how many there are
    conventions: dict[str, tuple[Location, DepConvention]]  # for each question, the first answer


class ImportCoverage(Component):
    """Of all the build systems together."""

    @query
    def counts(self) -> tuple[Coverage, list[Unjudged]]:
        """Return how many imports were judged, and what is to be said of the others."""
        packages = self._packages()
        total = sum(package.total for package in packages)
        unjudged = [found for package in packages for found in package.unjudged]
        unlisted: dict[str, list[tuple[Location, int]]] = {}
        for package in packages:
            for distribution, imports in package.unlisted.items():
                unlisted.setdefault(distribution, []).append(imports)
        not_judged = len(unjudged) + sum(count for imports in unlisted.values() for _, count in imports)
        unjudged += (_unlisted_note(distribution, imports) for distribution, imports in unlisted.items())
        return Coverage(total - not_judged, total), sorted(set(unjudged))

    @query
    def conventions(self) -> dict[str, DepConvention]:
        """Return the answers that the verdicts have drawn on, by question."""
        answers = [
            (at, question, answer)
            for package in self._packages()
            for question, (at, answer) in package.conventions.items()
        ]
        first = {question: answer for _, question, answer in sorted(answers, key=lambda answer: answer[0])[::-1]}
        return dict(sorted(first.items()))

    def _packages(self) -> list[_PackageCoverage]:
        dialects = Workspaces.of(self.snapshot).dialects()
        return [package for dialect in dialects for package in _GraphCoverage.of(self.snapshot, dialect).packages.all()]


class _GraphCoverage(GraphComponent):
    @gathered(python_build_files)
    def packages(self, build_file: str) -> _PackageCoverage | None:
        checker, folder = DepChecker.of(self.snapshot, *self.scope), parent(build_file)
        imports = checker.resolver.imports_in_package(folder).values()
        found = _PackageCoverage(sum(resolved.is_eager for of_node in imports for resolved in of_node), [], {}, {})
        for unsatisfied in UnsatisfiedImports.of(self.snapshot, *self.scope).in_package(folder):
            if unsatisfied.resolved.resolution.distribution:
                question = checker.third_party.question(unsatisfied.node, unsatisfied.resolved)
                answer = checker.third_party.convention(unsatisfied.node, unsatisfied.resolved)
                found.conventions.setdefault(question, (unsatisfied.at, answer))
            if unsatisfied.is_eager:
                self._count(unsatisfied, found)
        return found if any(found) else None

    def _count(self, unsatisfied: UnsatisfiedImport, found: _PackageCoverage) -> None:
        if unjudged := unsatisfied.unjudged():
            found.unjudged.append(unjudged)
        elif unsatisfied.is_lacking and FalsePositives.of(self.snapshot, *self.scope).cluster_of(unsatisfied):
            message = f"{unsatisfied.node.label} seems to lack {unsatisfied.module}"
            found.unjudged.append(Unjudged(unsatisfied.at.saying(message), _IN_CLUSTER))
        elif unsatisfied.status is Status.UNREACHABLE and unsatisfied.verdict.convention is not DepConvention.LISTED:
            distribution = unsatisfied.resolved.resolution.distribution or ""
            first, count = found.unlisted.get(distribution, (unsatisfied.at, 0))
            found.unlisted[distribution] = first, count + 1


def _unlisted_note(distribution: str, imports: Iterable[tuple[Location, int]]) -> Unjudged:
    places, counts = zip(*imports, strict=True)
    more = f", here and in {sum(counts) - 1:,} more" if sum(counts) > 1 else ""
    at: Location = min(places)
    return Unjudged(
        at.saying(f"no dep is demanded for {distribution}{more}"), _UNLISTED, "module-labels, to name its label"
    )
