"""What the build files say of the sources, for the checks that do not look at targets."""

from collections.abc import Sequence
from typing import NamedTuple

from deplint.engine.indexes import gathered
from deplint.engine.queries import Component, query
from deplint.findings import Location
from deplint.targets.model import Entry, Role
from deplint.targets.packages import Feature
from deplint.targets.resolve.base import GraphComponent, build_files_with, python_build_files
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.modules import ModuleIndex
from deplint.targets.workspaces import Workspaces
from deplint.tree.paths import escapes, join, parent


class ProgramWithArgs(NamedTuple):
    """A binary or test that has `args`."""

    site: Location
    role: Role
    path: str  # of the source that gets them
    main_function: str
    args: Sequence[Entry]
    has_exact_args: bool


class BuildFacts(Component):
    """Of all the build systems together."""

    def _graphs(self) -> list["_GraphFacts"]:
        return [_GraphFacts.of(self.snapshot, dialect) for dialect in Workspaces.of(self.snapshot).dialects()]

    @query
    def prefixes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(prefix for facts in self._graphs() for prefix in facts.graph.prefixes.get("", ())))

    @query
    def import_roots(self) -> tuple[str, ...]:
        """Return the folders that some target or directive puts on the import path."""
        roots = {root for facts in self._graphs() for found in facts.import_roots.all() for root in found}
        roots.update(root for facts in self._graphs() for root in facts.graph.gazelle.python_roots())
        return tuple(sorted(root for root in roots if not escapes(root)))

    @query
    def renamed_packages(self) -> tuple[tuple[str, str], ...]:
        """Return each dotted package that a target's `base_module` makes of a folder of another name, with that."""
        indexes = (ModuleIndex.of(self.snapshot, *facts.scope) for facts in self._graphs())
        pairs = (pair for modules in indexes for pair in modules.renamed_packages())
        starts = ("", *self.prefixes())
        return tuple(
            (package, folder)
            for package, folder in pairs
            if not any(package == join(start, folder).replace("/", ".") for start in starts)
        )

    @query
    def programs_with_args(self) -> list[ProgramWithArgs]:
        return [program for facts in self._graphs() for found in facts.programs_with_args.all() for program in found]

    def python_packages(self) -> set[str]:
        """Return the folders that have a Python target in some build system."""
        return {parent(path) for facts in self._graphs() for path in python_build_files(facts)}

    @query
    def python_target_count(self) -> int:
        return sum(count for facts in self._graphs() for count in facts.python_target_counts.all())

    @query
    def test_sources(self) -> list[str]:
        """Return the files that are in the `srcs` of a test."""
        return sorted({path for facts in self._graphs() for paths in facts.test_sources.all() for path in paths})


class _GraphFacts(GraphComponent):
    @gathered(build_files_with(Feature.IMPORTS))
    def import_roots(self, build_file: str) -> list[str]:
        nodes = self.graph.targets_in(parent(build_file))
        return sorted({join(node.folder, entry) for node in nodes for entry in node.summary.imports})

    @gathered(build_files_with(Feature.ARGS))
    def programs_with_args(self, build_file: str) -> list[ProgramWithArgs]:
        found = []
        for node in self.graph.python_targets_in(parent(build_file)):
            target = node.target
            if target.args and (path := Resolver.of(self.snapshot, *self.scope).entry_point(node)):
                found.append(
                    ProgramWithArgs(
                        target.site, target.role, path, target.main_function, target.args, target.has_exact_args
                    )
                )
        return found

    @gathered(python_build_files)
    def python_target_counts(self, build_file: str) -> int:
        return len(self.graph.python_targets_in(parent(build_file)))

    @gathered(build_files_with(Feature.TEST))
    def test_sources(self, build_file: str) -> list[str]:
        tests = (node for node in self.graph.python_targets_in(parent(build_file)) if node.summary.role is Role.TEST)
        return sorted({file.path for node in tests for file in self.graph.sources(node)})
