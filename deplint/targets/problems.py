"""What kept the build files from being read or evaluated in full."""

from typing import NamedTuple

from deplint.engine.indexes import gathered
from deplint.findings import Location
from deplint.targets.resolve.base import GraphComponent, build_files
from deplint.tree.paths import parent


class PackageProblems(NamedTuple):
    unreadable: list[Location]  # the build file, or files that it loads
    unreadable_manifests: list[Location]  # Gazelle's
    failures: list[Location]  # statements that failed
    unknowns: list[Location]


class BuildFileProblems(GraphComponent):
    def all(self) -> list[PackageProblems]:
        return self._problems.all()

    @gathered(build_files)
    def _problems(self, build_file: str) -> PackageProblems | None:
        folder = parent(build_file)
        package = self.graph.packages[folder]
        manifests = self.graph.gazelle.at(folder).manifests if self.graph.python_targets_in(folder) else ()
        unreadable_manifests = [manifest.problem for manifest in manifests if manifest.problem]
        found = PackageProblems([*package.unreadable], unreadable_manifests, [*package.failures], [*package.unknowns])
        return found if any(found) else None
