"""Planning one set of edits on one graph: each added dep counts when the next is checked for a cycle."""

from functools import cached_property

from deplint.findings import PlannedFix
from deplint.targets.comparison.imports import LostImport
from deplint.targets.edits.cycles import CycleCheck, GrowingGraph, refused_for
from deplint.targets.edits.restore import RestoringPlanner
from deplint.targets.model import Entry
from deplint.targets.nodes import Node


class SequentialPlanner(RestoringPlanner):
    def add_dep(
        self, node: Node, dep: Node, obstacle: str = "", example: Entry | None = None, guess: str = ""
    ) -> PlannedFix:
        return self._unless_cycle(super().add_dep(node, dep, obstacle, example, guess))

    def restored(self, lost: LostImport) -> PlannedFix | None:
        planned = super().restored(lost)
        return planned and self._unless_cycle(planned)

    def _unless_cycle(self, planned: PlannedFix) -> PlannedFix:
        new_dep = planned.new_dep
        cycle = new_dep and self._growing.try_dep(new_dep.users, new_dep.dep, planned.fix is not None)
        return refused_for(self._cycles.labels_of(cycle), new_dep) if new_dep and cycle else planned

    @cached_property
    def _growing(self) -> GrowingGraph:
        return self._cycles.growing_graph()

    @property
    def _cycles(self) -> CycleCheck:
        return CycleCheck.of(self._checker.snapshot, *self._checker.scope)
