"""The sources that a change can affect, by their imports and by what their strings name."""

import re
from functools import cache
from typing import NamedTuple

from deplint.commands.source_graph import NO_MODULE, SourceGraph
from deplint.linter.project import Project
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.changes import Change, LinkedPaths
from deplint.tree.impact import Caveat, Impact
from deplint.tree.paths import ancestors, basename, parent
from deplint.tree.roles import is_test_data

_UNREADABLE = "the imports of a source cannot be read"
_PROSE = re.compile(r"\.(?:md|rst)$|(?:^|/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CODEOWNERS)[^/]*$")


class AffectedFiles(NamedTuple):
    paths: list[str]
    caveats: list[Caveat]
    impact: Impact


def affected_files(project: Project, change: Change, *, only_tests: bool) -> AffectedFiles:
    """Return the sources that the change can affect."""
    graph = SourceGraph(project, change)
    readers = _PossibleReaders(graph)
    impact, links = Impact(graph.users), LinkedPaths(project.snapshot.tree)
    for path in sorted(change.files | change.submodules):
        for name in dict.fromkeys((path, project.snapshot.tree.real_path(path) or path, *links.of(path))):
            impact.mark(name, path)
            for reader in readers.of(name):
                impact.mark(reader, path, NO_MODULE)
    for source, facts in project.sources.items() if change.files else ():
        if facts.problem and not is_test_data(parent(source)):
            impact.mark(source, source, _UNREADABLE)

    def is_listed(path: str) -> bool:
        return path in project.sources and (not only_tests or graph.is_test(path))

    caveats = impact.spread(is_listed)
    return AffectedFiles(sorted(filter(is_listed, impact.reached)), caveats, impact)


class _PossibleReaders:
    """Finds the sources that may read a file without naming it."""

    def __init__(self, graph: SourceGraph) -> None:
        self._graph = graph
        self._below = cache(graph.below)
        self._is_used = cache(self._is_package_or_tested)

    def of(self, path: str) -> list[str]:
        folder = self._folder_of_readers(path)
        return [] if folder is None else self._below(folder)

    def _folder_of_readers(self, path: str) -> str | None:
        graph, finder, folder = self._graph, self._graph.finder, parent(path)
        if basename(path) == "setup.py" and not (finder.is_package(folder) or is_test_data(folder)):
            return folder
        tests = graph.test_folder_of(folder)
        outside_data = [above for above in ancestors(folder) if not is_test_data(above)]
        if path.endswith(".py"):
            return (tests or outside_data[0]) if graph.is_python_data(path) else None
        if not is_test_data(folder):
            is_for_code = tests or any(map(finder.is_package, ancestors(folder)))
            if path.endswith(STARLARK_ENDINGS) or (_PROSE.search(path) and not is_for_code):
                return None
        # The sources beside it may be scripts that no test uses, and then it may be for any test further up.
        nearest = next(filter(self._is_used, filter(finder.has_modules_below, outside_data)), "")
        return min(nearest, tests or nearest, key=len)

    def _is_package_or_tested(self, folder: str) -> bool:
        """Return whether the folder is a package or has tests, or whether some test uses a source in it."""
        if self._graph.finder.is_package(folder):
            return True
        impact = Impact(self._graph.users)
        for source in self._below(folder):
            impact.mark(source, source)
        impact.spread(self._graph.is_test)
        return any(map(self._graph.is_test, impact.reached))
