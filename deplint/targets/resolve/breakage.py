"""Which test or binary fails because of a gap, and through which files it comes to load the import."""

from collections import deque
from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from deplint.engine.memos import is_worked_out
from deplint.python.imports import Timing
from deplint.targets.graph import LabelKind, Node
from deplint.targets.model import PROGRAM_ROLES, Role
from deplint.targets.reach import reached_from
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status
from deplint.tree.paths import basename

# A program that is further from the import than this many loaded files is not looked for.
_MOST_STEPS = 500


class Breakage(NamedTuple):
    program: Node
    chain: tuple[str, ...]  # the files that load one another, ending with that of the import


class _Loaded(NamedTuple):
    node: Node
    path: str


def _surely_runs(resolved: ResolvedImport) -> bool:
    """An eager import that is indented may still be under a condition."""
    return resolved.is_eager and (
        resolved.statement.column == 1 or resolved.is_entry_point or resolved.statement.timing == Timing.MAIN
    )


def _surely_fails(resolved: ResolvedImport) -> bool:
    """Build tools make up a missing `__init__.py`, so importing a package alone fails only when it is used."""
    is_bare_package = not resolved.statement.names and basename(resolved.resolution.path or "") == "__init__.py"
    return _surely_runs(resolved) and not is_bare_package


class BreakageFinder:
    def __init__(self, checker: DepChecker) -> None:
        self._checker = checker
        self._graph = checker.graph
        self._routes: dict[tuple[Node, int, Status], bool] = {}
        self._imported: dict[Node, set[tuple[str, str]]] = {}

    def forget(self, nodes: Collection[Node]) -> None:
        """These targets are to be judged again."""
        self._routes.clear()
        if is_worked_out(self, "_importers"):
            for node in self._in_programs.intersection(nodes):
                for imported, path in self._imported[node]:
                    self._importers[imported].remove(_Loaded(node, path))
                self._enter(node, self._importers)

    def of(self, unsatisfied: UnsatisfiedImport) -> Breakage | None:
        """Of the programs that load the import and surely have no other route to its module, the nearest."""
        start = _Loaded(unsatisfied.node, unsatisfied.resolved.path)
        loads: dict[_Loaded, _Loaded | None] = {start: None}
        pending = deque(
            [start] if _surely_fails(unsatisfied.resolved) and unsatisfied.node in self._in_programs else []
        )
        while pending and len(loads) < _MOST_STEPS:
            step = pending.popleft()
            if (key := (step.node, id(unsatisfied.resolved.resolution), unsatisfied.status)) not in self._routes:
                self._routes[key] = self._has_route(step.node, unsatisfied)
            if self._routes[key]:
                continue  # and so has whatever depends on it
            if self._is_run(step):
                return Breakage(step.node, self._chain(step, loads))
            for importer in sorted(self._importers.get(step.path, ()), key=lambda each: (each.node.key, each.path)):
                if importer not in loads and self._checker.reach.reaches(importer.node, [step.node]):
                    loads[importer] = step
                    pending.append(importer)
        return None

    def _chain(self, step: _Loaded | None, loads: dict[_Loaded, _Loaded | None]) -> tuple[str, ...]:
        paths = []
        while step:
            paths.append(step.path)
            step = loads[step]
        return tuple(path for path in paths if path in self._checker.file_facts.sources)

    def _has_route(self, node: Node, unsatisfied: UnsatisfiedImport) -> bool:
        """Or may have one."""
        checker = self._checker
        if checker.verdict(node, unsatisfied.resolved).status is not unsatisfied.status:
            return True
        if unsatisfied.status is Status.ABSENT:
            return False
        return checker.reach.reaches(node, self._opaque_wheels if unsatisfied.is_third_party else self._opaque)

    def _is_run(self, step: _Loaded) -> bool:
        node, path = step
        if node.target.role not in PROGRAM_ROLES:
            return False
        files = self._graph.sources(node)
        mains = [file.path for file in files if self._checker.resolver.is_main(node, file)]
        is_test = node.target.role is Role.TEST
        # A test runner loads the test's own sources, but need not load the helpers among them.
        is_collected = is_test and ("test" in basename(path) or len(files) == 1)
        return (
            path in mains or path == node.target.site.path or (is_collected and not (mains and self._runs_itself(node)))
        )

    def _runs_itself(self, node: Node) -> bool:
        return not node.target.main or "test" in basename(node.target.main).replace("pytest", "")

    @cached_property
    def _in_programs(self) -> set[Node]:
        return reached_from(node for node in self._graph.python_targets if node.target.role in PROGRAM_ROLES)

    @cached_property
    def _importers(self) -> dict[str, list[_Loaded]]:
        found: dict[str, list[_Loaded]] = {}
        for node in filter(self._in_programs.__contains__, self._graph.python_targets):
            self._enter(node, found)
        return found

    def _enter(self, node: Node, importers: dict[str, list[_Loaded]]) -> None:
        imports_of = self._checker.resolver.imports_of(node)
        self._imported[node] = {
            (resolved.resolution.path, resolved.path)
            for resolved in imports_of
            if resolved.resolution.path and _surely_runs(resolved)
        }
        for imported, path in self._imported[node]:
            importers.setdefault(imported, []).append(_Loaded(node, path))

    @cached_property
    def _opaque(self) -> list[Node]:
        """What may bring any module along."""
        return [
            node
            for node in self._in_programs
            if node.label_kind is LabelKind.UNSEEN or node.target.has_unknown_deps or node.target.has_unknown_srcs
        ]

    @cached_property
    def _opaque_wheels(self) -> list[Node]:
        """What may bring any distribution along: also whatever is outside, if no lock file tells of it."""
        outside = (node for node in self._in_programs if node.label_kind is LabelKind.EXTERNAL)
        return [*self._opaque, *(node for node in outside if not self._checker.wheels.is_pinned(node))]
