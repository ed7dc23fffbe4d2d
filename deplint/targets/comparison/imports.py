"""The imports that had a route to their module at the base, and have none now."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deplint.engine.indexes import gathered
from deplint.targets.labels import parse_label
from deplint.targets.model import Entry, Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.breakage import Breakage, BreakageFinder, has_route
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.outside import start_of
from deplint.targets.resolve.removed import is_generated_now
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport, UnsatisfiedImports
from deplint.targets.resolve.verdicts import NOT_DEMANDED, Status, Verdict
from deplint.tree.paths import basename, parent


class LostRoute(NamedTuple):
    id: str  # of the import, as `UnsatisfiedImport` gives it
    target: str  # its id
    at: tuple[str, int, int]
    module: str
    was_third_party: bool
    removed: str  # the dep that the change took away, or another cause, in words
    entry: Entry | None = None  # the one that the change deleted from the target's own deps
    breakage: Breakage | None = None  # a program that fails only now, where the import itself was always unsatisfied
    is_unresolved: bool = False  # no file, target or distribution is the module any longer


@dataclass(eq=False, slots=True)
class LostImport(UnsatisfiedImport):
    """An import whose dep is surely missing, whatever the repository's conventions, since the base had it."""

    route: LostRoute

    @classmethod
    def of(cls, unsatisfied: UnsatisfiedImport, lost: LostRoute) -> "LostImport":
        resolved, resolution = unsatisfied.resolved, unsatisfied.resolved.resolution
        if resolution.providers and all(provider.is_weak for provider in resolution.providers):
            owners = [provider._replace(is_weak=False) for provider in resolution.providers if provider.node.is_python]
            resolution = resolution._replace(providers=owners or resolution.providers)
        is_unowned = resolution.path is not None and all(provider.is_weak for provider in resolution.providers)
        verdict = Verdict(Status.UNOWNED if is_unowned else Status.UNREACHABLE)
        return cls(unsatisfied.checker, unsatisfied.node, resolved._replace(resolution=resolution), verdict, lost)

    @property
    def is_expected(self) -> bool:
        return True

    @property
    def is_third_party(self) -> bool:
        return self.route.was_third_party


class _Unrouted(NamedTuple):
    """An eager import for which its target has no known route."""

    key: tuple[str, str, str]  # the target's id, the file and the module
    is_certain: bool
    goals: list[str]  # the ids of what would give the module
    broken: list[str]  # the ids of the programs that fail, if it is certain


class UnroutedImports(GraphComponent):
    @property
    def checker(self) -> DepChecker:
        return DepChecker.of(self.snapshot, *self.scope)

    def in_package(self, folder: str) -> list[UnsatisfiedImport]:
        """Return the eager imports without a known route, those for which no dep is demanded among them."""
        unsatisfied = UnsatisfiedImports.of(self.snapshot, *self.scope).in_package(folder)
        found = [one for one in unsatisfied if one.is_eager and not self._is_routed(one)]
        checker = self.checker
        for node, imports in checker.resolver.imports_in_package(folder).items():
            for resolved in imports:
                is_beside = resolved.resolution.path is None and resolved.resolution.providers
                if resolved.is_eager and (resolved.is_waived or is_beside):
                    verdict = checker.verdict(node, resolved)
                    if verdict is NOT_DEMANDED or (resolved.is_waived and not has_route(checker, node, resolved)):
                        found.append(UnsatisfiedImport(checker, node, resolved, NOT_DEMANDED))
        return found

    def _is_routed(self, unsatisfied: UnsatisfiedImport) -> bool:
        """Return whether the target has the module, or leaves it to a program that has."""
        resolved, checker = unsatisfied.resolved, self.checker
        if unsatisfied.status is not Status.INDIRECT or basename(resolved.path) != "__main__.py":
            return unsatisfied.status is Status.INDIRECT
        owners = (owner.node for owner in checker.resolver.modules.owners_of(resolved.path))
        goals = _goals(checker, resolved)
        return any(has_route(checker, node, resolved) or self.reach.reaches(node, goals) for node in owners)

    @gathered(python_build_files)
    def everywhere(self, build_file: str) -> list[_Unrouted]:
        finder, found = BreakageFinder.of(self.snapshot, *self.scope), []
        for unsatisfied in self.in_package(parent(build_file)):
            is_certain = unsatisfied.is_lacking or unsatisfied.status is Status.ABSENT
            broken = [program.id for program, _ in finder.likely_broken(unsatisfied)] if is_certain else []
            goals = sorted(goal.id for goal in _goals(self.checker, unsatisfied.resolved))
            found.append(_Unrouted(_key(unsatisfied), is_certain, goals, broken))
        return found


class ImportComparison:
    def __init__(self, now: UnroutedImports, before: UnroutedImports) -> None:
        self._now = now
        self._before = before
        self._checker, self._old_checker = now.checker, before.checker

    def lost(self) -> Iterator[LostRoute]:
        """Yield each import that its target, or a program that loads it, could resolve at the base and cannot now."""
        packages = self._now.everywhere.all()
        old = {one.key: one for imports in self._before.everywhere.all() for one in imports} if packages else {}
        for imports in packages:
            changed = {one.key: one for one in imports if self._may_have_changed(one, old.get(one.key))}
            folder = self._now.graph.node(imports[0].key[0]).folder if changed else ""
            for unsatisfied in self._now.in_package(folder) if changed else ():
                if (unrouted := changed.get(_key(unsatisfied))) is None:
                    continue
                earlier = old.get(unrouted.key)
                lost = self._for_a_program(unsatisfied, unrouted, earlier) if earlier else self._for_target(unsatisfied)
                yield from [lost] if lost else ()

    def _may_have_changed(self, unrouted: _Unrouted, earlier: _Unrouted | None) -> bool:
        if earlier is None or not set(earlier.broken).issuperset(unrouted.broken):
            return True
        return not self._lost_goals.isdisjoint(earlier.goals)

    @cached_property
    def _lost_goals(self) -> set[str]:
        """The ids of all that a removed dep led to."""
        old, new = self._before.reach.runtime_graph(), self._now.reach.runtime_graph()
        changed = (vertex for vertex, deps in old.edges.items() if vertex in new.edges and deps != new.edges[vertex])
        removed = (set(old.edges[vertex]).difference(new.edges[vertex]) for vertex in changed if vertex[0] != "*")
        return old.reached_from(*set().union(*removed))

    def _for_target(self, unsatisfied: UnsatisfiedImport) -> LostRoute | None:
        old_imports = list(self._at_base(unsatisfied))
        if not old_imports or not all(has_route(self._old_checker, *pair) for pair in old_imports):
            return None
        old_node, old_import = old_imports[0]
        if unsatisfied.resolved.is_waived and not old_import.is_waived:
            return None  # the change says that it needs no dep
        old_labels = _goals(self._old_checker, old_import) if old_import.resolution.distribution else ()
        old_ids = [label.id for label in old_labels]
        if self._now.reach.reaches_id(unsatisfied.node.id, old_ids):
            return None  # only what deplint infers of that label has changed
        if not self._is_surely_lost(unsatisfied, unsatisfied.node, old_node, old_import):
            return None
        lost, path = self._lost_route(unsatisfied, unsatisfied.node, old_node, old_import), old_import.resolution.path
        files, old_files = self._now.files, self._before.files
        if path and old_files.is_file(path) and not files.is_file(path):
            return None if is_generated_now(files, old_files, path) else lost._replace(removed=path, entry=None)
        return lost

    def _for_a_program(self, unsatisfied: UnsatisfiedImport, now: _Unrouted, earlier: _Unrouted) -> LostRoute | None:
        """Return the import with a program that fails only now. The import's own target never had a route."""
        finder = BreakageFinder.of(self._now.snapshot, *self._now.scope)
        old_import = next((resolved for _, resolved in self._at_base(unsatisfied)), None)
        for program, breakage in finder.without_route(unsatisfied) if old_import else ():
            assert old_import
            old_program = self._before.graph.find_target(program.key)
            if old_program and has_route(self._old_checker, old_program, old_import):
                if self._is_surely_lost(unsatisfied, program, old_program, old_import):
                    lost = self._lost_route(unsatisfied, program, old_program, old_import)
                    return lost._replace(entry=None, breakage=breakage)
            elif program.id in now.broken and program.id not in earlier.broken and earlier.is_certain:
                # A program that is new under this name may only have been renamed.
                is_added = old_program or len(now.broken) > len(earlier.broken)
                if is_added and finder.is_fully_known(program):
                    lost = self._lost_route(unsatisfied, program, program, old_import)
                    return lost._replace(removed="", entry=None, breakage=breakage)
        return None

    def _at_base(self, unsatisfied: UnsatisfiedImport) -> Iterator[tuple[Node, ResolvedImport]]:
        """Yield the same import in the same target at the base, or else in those that the file has left."""
        resolved, resolver = unsatisfied.resolved, self._old_checker.resolver
        owners = {owner.node.key: owner.node for owner in resolver.modules.owners_of(resolved.path)}
        same = self._before.graph.find_target(unsatisfied.node.key)
        if same and (same.key in owners or resolved.is_entry_point):
            nodes = [same]
        else:
            staying = {owner.node.key for owner in self._checker.resolver.modules.owners_of(resolved.path)}
            nodes = [node for key, node in owners.items() if key not in staying]
        for node in nodes:
            in_file = [old for old in resolver.imports_of(node) if old.path == resolved.path] if node.is_python else []
            same_module = (old for old in in_file if old.resolution.module == resolved.resolution.module)
            same_text = (old for old in in_file if old.statement[:3] == resolved.statement[:3])
            # What a statement refers to may change with the change, as when a package is no longer found.
            if old := next(same_module, None) or (None if resolved.resolution.providers else next(same_text, None)):
                yield node, old

    def _is_surely_lost(
        self, unsatisfied: UnsatisfiedImport, node: Node, old_node: Node, old_import: ResolvedImport
    ) -> bool:
        """Return whether the target had a real route, and has gained nothing unknown that may take its place."""
        if unsatisfied.is_lacking and node is unsatisfied.node:
            return True
        before = self._before.reach.runtime_graph().reached_from(old_node.id)
        now = self._now.reach.graph_below([node.id]).reached_from(node.id)
        if before <= now and before.isdisjoint(goal.id for goal in _goals(self._old_checker, old_import)):
            return False
        if node.summary.kind != old_node.summary.kind and not node.target.is_standard:
            return False
        return _not_fully_known(self._now, now) <= _not_fully_known(self._before, before)

    def _lost_route(
        self, unsatisfied: UnsatisfiedImport, node: Node, old_node: Node, old_import: ResolvedImport
    ) -> LostRoute:
        resolved, old_resolution = unsatisfied.resolved, old_import.resolution
        goals = _goals(self._old_checker, old_import)
        listed = {dep.id for entry, dep in node.deps if not entry.is_for_types}
        deleted = [(entry, dep) for entry, dep in old_node.deps if dep.id not in listed and not entry.is_for_types]
        direct = [(entry, dep) for entry, dep in deleted if not goals.isdisjoint(with_forwarded_deps([dep]))]
        leading = direct or [(entry, dep) for entry, dep in deleted if self._before.reach.reaches(dep, goals)]
        was_outside = all(provider.node.label_kind is LabelKind.EXTERNAL for provider in old_resolution.providers)
        is_first_party_now = bool(resolved.resolution.providers or resolved.resolution.path)
        return LostRoute(
            unsatisfied.id,
            unsatisfied.node.id,
            (resolved.path, resolved.statement.line, resolved.statement.column),
            unsatisfied.module,
            was_outside and not (is_first_party_now and not unsatisfied.is_third_party),
            f"{leading[0][1].label} from the deps of {old_node.label}" if leading else "",
            next((entry for entry, dep in direct if self._can_be_put_back(entry, dep, node)), None),
            is_unresolved=not (was_outside or is_first_party_now),
        )

    def _can_be_put_back(self, entry: Entry, old_dep: Node, node: Node) -> bool:
        if not entry.is_written or entry.is_exported:
            return False
        label = parse_label(entry.helper_load if entry.is_name else entry.text)
        old_hubs, hubs = old_dep.workspace.pip_hubs, node.workspace.pip_hubs
        if label and label.repository in old_hubs and label.repository not in hubs:
            return False
        return entry.is_name or self._now.graph.resolve(entry.text, node).label_kind is old_dep.label_kind


def _not_fully_known(imports: UnroutedImports, node_ids: set[str]) -> set[str]:
    """Return those of the ids whose nodes may give any module."""
    found = set()
    for node in (imports.graph.node(node_id) for node_id in node_ids if not node_id.startswith("*")):
        summary = node.summary
        is_unknown = summary.role in (Role.UNKNOWN, Role.GENERATOR) or node.label_kind is LabelKind.UNSEEN
        if is_unknown or summary.has_unknown_deps or summary.has_unknown_srcs or start_of(node):
            found.add(node.id)
    return found


def _goals(checker: DepChecker, resolved: ResolvedImport) -> set[Node]:
    """Return the targets and labels that give the module."""
    resolution = resolved.resolution
    labels = checker.third_party.labels(resolution) if resolution.distribution else ()
    return {*(provider.node for provider in resolution.providers), *labels}


def _key(unsatisfied: UnsatisfiedImport) -> tuple[str, str, str]:
    return unsatisfied.node.id, unsatisfied.resolved.path, unsatisfied.module
