"""The targets that a repository puts in front of its distributions. A fix goes through them, as other targets do."""

from deplint.engine.indexes import index
from deplint.engine.queries import query
from deplint.engine.snapshot import Snapshot
from deplint.pypi.names import normalize
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.base import GraphComponent, build_files, python_build_files
from deplint.targets.resolve.outside import OutsideLabels, may_stand_for_outside_code
from deplint.targets.resolve.owners import Owners
from deplint.targets.resolve.resolution import Resolution
from deplint.targets.visibility import is_visible
from deplint.tree.paths import parent


class StandIns(GraphComponent):
    """A stand-in is an alias, or a library without sources, that lists something from outside the checkout."""

    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._owners = Owners.of(snapshot, dialect)
        self._labels = OutsideLabels.of(snapshot, dialect)

    def usual_for(self, node: Node, dep: Node, resolution: Resolution) -> Node | None:
        """Return the stand-in for an outside dep, unless more targets list that dep itself."""
        named = self._labels.for_module(resolution)
        listing = (self.graph.node(node_id) for node_ids in self._stand_ins[dep.id] for node_id in node_ids)
        options = [option for option in listing if option in named or not _is_bundle(option)]
        options = [option for option in options if self._is_for(node, option)]
        best = max(options, key=self._user_count, default=None)
        return best if best and self._user_count(best) >= self._user_count(dep) else None

    def only_for(self, node: Node, resolution: Resolution) -> Node | None:
        """Return the stand-in for the module's pip label, if there is exactly one."""
        wheels = (label for label in self._labels.for_module(resolution) if self._labels.distribution_of(label))
        found = {self.usual_for(node, wheel, resolution) for wheel in wheels}
        return found.pop() if len(found) == 1 else None

    def named_after(self, node: Node, distribution: str) -> Node | None:
        """Return the one target without Python sources that has the distribution's name, listed by others or not."""
        named = (self.graph.node(node_id) for node_ids in self._by_name[distribution] for node_id in node_ids)
        options = [option for option in named if self._is_for(node, option)]
        return options[0] if len(options) == 1 else None

    @index(build_files)
    def _by_name(self, build_file: str) -> dict[str, list[str]]:
        wrappers = filter(may_stand_for_outside_code, self.graph.targets_in(parent(build_file)))
        return {normalize(node.name): [node.id] for node in wrappers}

    def _is_for(self, node: Node, stand_in: Node) -> bool:
        if stand_in is node or stand_in.workspace is not node.workspace:
            return False
        return self._user_count(stand_in) > 0 or is_visible(self.graph, stand_in, node) is not False

    def _user_count(self, dep: Node) -> int:
        return sum(not user.stands_for_deps for user in self._owners.rdeps_of(dep))

    def guess_behind(self, node: Node, dep: Node) -> str:
        """Return what listing an outside label itself would take for granted, in words. It is empty if nothing."""
        if dep.label_kind is LabelKind.EXTERNAL and not self._lists_outside_labels_directly(node.workspace.folder):
            return "the other targets list distributions only through targets of the repository"
        return ""

    @query
    def _lists_outside_labels_directly(self, home: str) -> bool:
        by_package = self._direct_listing[home]
        return any(by_package) or not by_package

    @index(python_build_files)
    def _direct_listing(self, build_file: str) -> dict[str, bool]:
        """Return whether a target with sources lists an outside label, under the workspace, if any target does."""
        nodes = self.graph.python_targets_in(parent(build_file))
        users = [node for node in nodes if any(dep.label_kind is LabelKind.EXTERNAL for _, dep in node.deps)]
        return {users[0].workspace.folder: not all(node.stands_for_deps for node in users)} if users else {}

    @index(build_files)
    def _stand_ins(self, build_file: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for node in self.graph.targets_in(parent(build_file)):
            for dep in dict.fromkeys(node.successors) if node.stands_for_deps else ():
                if dep.label_kind is LabelKind.EXTERNAL:
                    found.setdefault(dep.id, []).append(node.id)
        return found


def _is_bundle(library: Node) -> bool:
    """Return whether it lists several things, or has what tests need to be run."""
    return len(library.successors) != 1 or bool(library.summary.is_testonly)
