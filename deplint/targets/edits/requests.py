"""What the build rules may ask the planner for."""

from dataclasses import dataclass

from deplint.findings import Intent
from deplint.targets.graph import Node
from deplint.targets.model import Entry
from deplint.targets.resolve.checker import Judge
from deplint.targets.resolve.unsatisfied import Gap


@dataclass(frozen=True)
class CloseGap(Intent):
    """Add the dep, or the source, that an import lacks."""

    gap: Gap

    @property
    def judge(self) -> Judge:
        return self.gap.judge


@dataclass(frozen=True)
class DropDep(Intent):
    judge: Judge
    node: Node
    entry: Entry


@dataclass(frozen=True)
class ReplaceDep(Intent):
    """Put in the place of a dep that does not exist the target that an import lacks."""

    judge: Judge
    node: Node
    dep: Node


@dataclass(frozen=True)
class PlaceFile(Intent):
    """Give a target to a file that has none."""

    judge: Judge
    path: str


@dataclass(frozen=True)
class FollowFile(Intent):
    """Mend a target that lists a file which is gone."""

    judge: Judge
    node: Node
    path: str
