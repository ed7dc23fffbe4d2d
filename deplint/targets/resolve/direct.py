"""What a target lists itself, as opposed to what it reaches through its deps."""

from typing import NamedTuple

from deplint.engine.queries import bounded_memo
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.base import GraphComponent


class Direct(NamedTuple):
    nodes: set[Node]  # the target, what it lists, and what those stand for
    not_fully_known: list[Node]  # those of them
    has_all_wheels: bool


class DirectDeps(GraphComponent):
    @bounded_memo
    def at_run_time(self, node: Node) -> Direct:
        return _direct(with_forwarded_deps(node.successors) | {node})

    @bounded_memo
    def for_type_checking(self, node: Node) -> Direct:
        for_types = with_forwarded_deps(dep for entry, dep in node.deps if entry.is_for_types)
        return _direct(self.at_run_time(node).nodes | for_types) if for_types else self.at_run_time(node)


def _direct(nodes: set[Node]) -> Direct:
    has_all_wheels = any(node.summary.has_all_wheels and node.is_python for node in nodes)
    return Direct(nodes, list(filter(_is_not_fully_known, nodes)), has_all_wheels)


def _is_not_fully_known(node: Node) -> bool:
    return node.label_kind is LabelKind.UNSEEN or node.summary.role is Role.UNKNOWN or node.summary.has_unknown_deps
