"""What the build rules may ask the planner for."""

from dataclasses import dataclass

from deplint.findings import Intent
from deplint.targets.graph import Node
from deplint.targets.model import Attribute, Entry
from deplint.targets.resolve.gaps import Gap
from deplint.targets.resolve.judge import Judge


@dataclass(frozen=True)
class CloseGap(Intent):
    """Add the dep, or the source, that an import lacks."""

    gap: Gap

    @property
    def judge(self) -> Judge:
        return self.gap.judge


@dataclass(frozen=True)
class DropEntry(Intent):
    judge: Judge
    node: Node
    attribute: Attribute
    entry: Entry
