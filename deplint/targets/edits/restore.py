"""Putting back the dep that a change deleted. The base shows that it works, so nothing about it is a guess."""

from deplint.findings import Fix, FixRequest, Location, NewDep, PlannedFix
from deplint.targets.comparison.imports import LostImport
from deplint.targets.comparison.regressions import Regressions
from deplint.targets.edits.entries import AddLoad
from deplint.targets.edits.planner import Planner
from deplint.targets.edits.requests import Action
from deplint.targets.model import Attribute, Entry
from deplint.targets.nodes import LabelKind, Node


class RestoringPlanner(Planner):
    def plan(self, request: FixRequest) -> PlannedFix | None:
        """Return the fix for the request, which for an import that lost its dep is the text that was deleted."""
        regressions = Regressions.of(self._checker.snapshot, *self._checker.scope)
        is_import = request.action == Action.SATISFY_IMPORT
        lost = regressions.imports_in(request.package).get(request.subject) if is_import else None
        if lost is None:
            return super().plan(request)
        return self.restored(lost) or self.satisfy(lost)

    def restored(self, lost: LostImport) -> PlannedFix | None:
        """Return the fix that puts the deleted entry back, or None if that would not give the module."""
        node, entry = lost.node, lost.route.entry
        if entry is None or self.replacements(node):
            return None
        if entry.is_name:
            return self._restored_name(node, entry) if entry.helper else None
        dep = self._graph.resolve(entry.text, node)
        providers = [provider.node for provider in lost.resolved.resolution.providers]
        still_gives = lost.is_third_party or self._checker.reach.reaches(dep, providers)
        if not still_gives or self._checker.wheels.lock_lacking(dep, node):
            return None
        slot, label = node.target.slot(Attribute.DEPS), self._graph.label_from(node, dep)
        advice = f'put "{entry.text}" back in deps in {slot.path}:{slot.line}'
        users = self._edited_with(node, dep)
        new_dep = NewDep(tuple(user.id for user in users), dep.id, label) if dep.is_target else None
        obstacle = self._obstacle_to_dep(users, dep) if dep.is_target else ""
        if obstacle := obstacle or self._obstacle_to_edit(node, users):
            return PlannedFix(f"{advice} (no safe fix: {obstacle})", None, label, new_dep)
        fix = Fix(advice, True, (self._addition(users, entry.text),))
        return PlannedFix(advice, fix, label, new_dep)

    def _restored_name(self, node: Node, entry: Entry) -> PlannedFix:
        """Return the fix for a name that was handed to a helper, whose `load` may have gone with it."""
        dep = Node(entry.text, "", entry.text, node.workspace, LabelKind.EXTERNAL)
        planned = self._add_named(node, dep, entry, "")
        if planned.fix is None or not entry.helper_load:
            return planned
        load = AddLoad(Location(entry.path, 0, 0), entry.helper_load, entry.helper.partition(".")[0])
        return planned._replace(fix=Fix(planned.fix.description, True, (*planned.fix.edits, load)))
