"""The programs whose `main_function` is not in its module."""

from typing import NamedTuple

from deplint.engine.indexes import gathered
from deplint.engine.queries import query
from deplint.errors import UnreadableError, did_you_mean
from deplint.findings import Location
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.imports import Resolver
from deplint.tree.paths import parent


class MissingFunction(NamedTuple):
    at: Location
    target: str  # its label
    function: str  # with its module
    path: str
    suggestion: str


class EntryPoints(GraphComponent):
    @gathered(python_build_files)
    def missing_functions(self, build_file: str) -> list[MissingFunction]:
        found = []
        for node in self.graph.python_targets_in(parent(build_file)):
            function = node.target.main_function
            path = Resolver.of(self.snapshot, *self.scope).entry_point(node) if function else None
            names = self.bound_names(path) if path and path in self.sources and not node.target.main_module else None
            name = function.rpartition(".")[2]
            if path and names is not None and name not in names:
                found.append(MissingFunction(node.target.site, node.label, function, path, did_you_mean(name, names)))
        return found

    @query
    def bound_names(self, path: str) -> list[str] | None:
        """Return the names that the source binds, or None if it may bind any."""
        from deplint.python.bindings import read_bindings  # most repositories have no such program

        try:
            bindings = read_bindings(self.files.read(path))
        except UnreadableError:
            return None
        return None if bindings.is_open or bindings.stars else sorted(bindings.names)
