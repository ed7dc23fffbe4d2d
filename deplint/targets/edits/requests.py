"""What the build rules may ask the planner for."""

from dataclasses import dataclass

from deplint.findings import FixRequest
from deplint.targets.graph import Node
from deplint.targets.model import Entry
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport


@dataclass(frozen=True)
class SatisfyImport(FixRequest):
    """Add the dep, or the source, that an import lacks."""

    unsatisfied: UnsatisfiedImport

    @property
    def checker(self) -> DepChecker:
        return self.unsatisfied.checker


@dataclass(frozen=True)
class DropDep(FixRequest):
    checker: DepChecker
    node: Node
    entry: Entry


@dataclass(frozen=True)
class ReplaceDep(FixRequest):
    """Put in the place of a dep that does not exist the target that an import lacks."""

    checker: DepChecker
    node: Node
    dep: Node


@dataclass(frozen=True)
class PlaceFile(FixRequest):
    """Give a target to a file that has none."""

    checker: DepChecker
    path: str


@dataclass(frozen=True)
class FollowFile(FixRequest):
    """Mend a target that lists a file which is gone."""

    checker: DepChecker
    node: Node
    path: str
