"""Which test or binary fails because of an unsatisfied import, and through which files it comes to load that."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from deplint.engine.indexes import gathered, index
from deplint.engine.queries import memo, query
from deplint.engine.snapshot import Snapshot
from deplint.errors import UnreadableError
from deplint.python.imports import Timing
from deplint.targets.model import PROGRAM_ROLES, Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.reach import Trait
from deplint.targets.resolve.base import GraphComponent, build_files, python_build_files
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.guesses import is_kind_certain
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import NOT_DEMANDED, Status
from deplint.tree.paths import basename, parent

# A program that is further from the import than this many loaded files is not looked for.
_MOST_STEPS = 500
_EDITS_IMPORTS = re.compile(rb"sys\.(?:path|modules)")


class Breakage(NamedTuple):
    program: str  # its label
    chain: tuple[str, ...]  # the files that load one another, ending with that of the import

    @property
    def description(self) -> str:
        loads = f", which loads {', then '.join(self.chain)}" if self.chain else ""
        return f"this breaks {self.program}{loads}"


class _Loaded(NamedTuple):
    node_id: str
    path: str


@dataclass(frozen=True)
class _Lack:
    """An unsatisfied import, equal to any other that lacks the same module in the same way."""

    resolution_id: int
    status: Status
    unsatisfied: UnsatisfiedImport = field(compare=False)


def _surely_runs(resolved: ResolvedImport) -> bool:
    """Return whether the import runs whenever its file loads. One that is indented may be under a condition."""
    statement = resolved.statement
    return resolved.is_eager and (statement.column == 1 or resolved.is_entry_point or statement.timing == Timing.MAIN)


def _surely_fails(resolved: ResolvedImport) -> bool:
    """Return whether the import fails without its module. Build tools make up a missing `__init__.py`."""
    is_bare_package = not resolved.statement.names and basename(resolved.resolution.path or "") == "__init__.py"
    return _surely_runs(resolved) and not is_bare_package


def has_route(checker: DepChecker, node: Node, resolved: ResolvedImport) -> bool:
    """Return whether the target is known to have the module."""
    verdict = checker.verdict(node, resolved)
    return verdict.status in (Status.DIRECT, Status.INDIRECT) and verdict is not NOT_DEMANDED


class BreakageFinder(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._checker = DepChecker.of(snapshot, dialect)

    def find(self, unsatisfied: UnsatisfiedImport) -> Breakage | None:
        """Return the nearest of the programs that surely fail. Where that rests on an inference, return None."""
        if not self._is_fact(unsatisfied):
            return None
        for program, breakage in self.likely_broken(unsatisfied):
            is_known = self.is_fully_known(program) or unsatisfied.status is Status.ABSENT
            if is_known and is_kind_certain(self.graph, program) and not any(map(self._edits_path, breakage.chain)):
                return breakage
        return None

    def likely_broken(self, unsatisfied: UnsatisfiedImport) -> Iterator[tuple[Node, Breakage]]:
        """Yield the programs that load the import and have no other route to its module, the nearest first."""
        if unsatisfied.is_lacking or unsatisfied.status is Status.ABSENT:
            lack = _Lack(id(unsatisfied.resolved.resolution), unsatisfied.status, unsatisfied)
            yield from self._programs_loading(unsatisfied, lambda node: self._may_have_route(node, lack))

    def without_route(self, unsatisfied: UnsatisfiedImport) -> Iterator[tuple[Node, Breakage]]:
        """Yield the programs that load the import and are not known to have its module."""
        return self._programs_loading(unsatisfied, lambda node: has_route(self._checker, node, unsatisfied.resolved))

    def is_fully_known(self, program: Node) -> bool:
        """Return whether the program is made of standard rules alone. A wrapper that was not evaluated may add deps."""
        return not self._reaches_wrapper(program.id)

    def _is_fact(self, unsatisfied: UnsatisfiedImport) -> bool:
        """Return whether only a dep that is in the build files could give the module."""
        if unsatisfied.verdict.shipped_as or self.graph.is_export(unsatisfied.node.workspace):
            return False  # how modules are named, or what the real build has, is inferred
        if unsatisfied.is_third_party:
            return self._checker.hubs.is_only_source(unsatisfied.node, unsatisfied.resolved.resolution)
        owners = (provider.node for provider in unsatisfied.resolved.resolution.providers if not provider.is_weak)
        return all(is_kind_certain(self.graph, owner) for owner in owners)

    def _edits_path(self, path: str) -> bool:
        """Return whether the source may put a folder on the import path, or a stand-in among the loaded modules."""
        try:
            return bool(_EDITS_IMPORTS.search(self.files.read(path)))
        except UnreadableError:
            return True

    def _programs_loading(
        self, unsatisfied: UnsatisfiedImport, may_have_route: Callable[[Node], bool]
    ) -> Iterator[tuple[Node, Breakage]]:
        if not (_surely_fails(unsatisfied.resolved) and self.reach.is_in_program(unsatisfied.node.id)):
            return
        start = _Loaded(unsatisfied.node.id, unsatisfied.resolved.path)
        loads: dict[_Loaded, _Loaded | None] = {start: None}
        pending = deque([start])
        while pending and len(loads) < _MOST_STEPS:
            step = pending.popleft()
            node = self.graph.node(step.node_id)
            if may_have_route(node):
                continue  # and so may whatever depends on it
            if self._runs(node, step.path):
                yield node, Breakage(node.label, self._chain(step, loads))
            for importer in self._importers_of(step.path):
                if importer not in loads and self.reach.reaches_id(importer.node_id, [step.node_id]):
                    loads[importer] = step
                    pending.append(importer)

    def _chain(self, step: _Loaded | None, loads: dict[_Loaded, _Loaded | None]) -> tuple[str, ...]:
        paths = []
        while step:
            paths.append(step.path)
            step = loads[step]
        return tuple(path for path in paths if path in self.sources)

    @memo
    def _may_have_route(self, node: Node, lack: _Lack) -> bool:
        """Return whether `node` may get the imported module from another dep.

        True if the import has a different status for `node`, or if the module exists and `node` reaches a dep whose
        contents are unknown. Such a target is not reported as broken.
        """
        if self._checker.verdict(node, lack.unsatisfied.resolved).status is not lack.status:
            return True
        if lack.status is Status.ABSENT:
            return False
        if self.reach.reaches_trait(node, Trait.OPAQUE):
            return True
        return lack.unsatisfied.is_third_party and self._reaches_unpinned(node.id)

    def _runs(self, node: Node, path: str) -> bool:
        """Return whether the target is a program that loads the file by itself."""
        if node.summary.role not in PROGRAM_ROLES:
            return False
        files, target = self.graph.sources(node), node.target
        mains = [file.path for file in files if self._checker.resolver.is_main(node, file)]
        if path in mains or path == target.site.path:
            return True
        # A test runner loads the test's own sources, but need not load the helpers among them.
        is_collected = target.role is Role.TEST and ("test" in basename(path) or len(files) == 1)
        runs_itself = not target.main or "test" in basename(target.main).replace("pytest", "")
        return is_collected and not (mains and runs_itself)

    @memo
    def _importers_of(self, path: str) -> list[_Loaded]:
        """Return the files that surely import this one, in the targets that some program reaches."""
        importers = (importer for of_package in self._importers[path] for importer in of_package)
        return sorted(importer for importer in importers if self.reach.is_in_program(importer.node_id))

    @index(python_build_files)
    def _importers(self, build_file: str) -> dict[str, list[_Loaded]]:
        found: dict[str, dict[_Loaded, None]] = {}
        for node, imports in self._checker.resolver.imports_in_package(parent(build_file)).items():
            for resolved in imports:
                if resolved.resolution.path and _surely_runs(resolved):
                    found.setdefault(resolved.resolution.path, {})[_Loaded(node.id, resolved.path)] = None
        return {path: list(importers) for path, importers in found.items()}

    @query
    def _reaches_wrapper(self, node_id: str) -> bool:
        return self.reach.reaches_id(node_id, self._wrappers())

    @query
    def _wrappers(self) -> list[str]:
        return [node_id for node_ids in self._wrappers_in.all() for node_id in node_ids]

    @gathered(build_files)
    def _wrappers_in(self, build_file: str) -> list[str]:
        stated = self.graph.layout.rule_kinds
        nodes = self.graph.targets_in(parent(build_file))
        may_add = (node for node in nodes if node.is_python or node.summary.role is Role.UNKNOWN)
        return [node.id for node in may_add if not node.target.is_standard and node.summary.kind not in stated]

    @query
    def _reaches_unpinned(self, node_id: str) -> bool:
        """Return whether the target reaches an outside label that no lock file tells of: it may bring any wheel."""
        return self.reach.reaches_id(node_id, self._unpinned())

    @query
    def _unpinned(self) -> list[str]:
        return sorted({node_id for node_ids in self._unpinned_in.all() for node_id in node_ids})

    @gathered(build_files)
    def _unpinned_in(self, build_file: str) -> list[str]:
        named = {dep for node in self.graph.targets_in(parent(build_file)) for dep in node.successors}
        outside = (dep for dep in named if dep.label_kind is LabelKind.EXTERNAL)
        return sorted(dep.id for dep in outside if not self._checker.wheels.is_pinned(dep))
