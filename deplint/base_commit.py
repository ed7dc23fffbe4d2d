"""The commit that --since or --staged compares with, as an input of queries."""

from collections.abc import Callable
from dataclasses import dataclass, field

from deplint.engine.queries import Component, memo
from deplint.engine.snapshot import Snapshot
from deplint.settings import settings_of
from deplint.tree.base import Tree

BASE = "base"  # the name of the input


@dataclass(frozen=True)
class Base:
    """A commit never changes, so its id is all that a query reads."""

    commit: str
    open_tree: Callable[[], Tree] = field(repr=False)
    open_snapshot: Callable[[], Snapshot] = field(repr=False)


def base_of(snapshot: Snapshot) -> Base | None:
    base: Base | None = snapshot.value(BASE)
    if base:
        # What is found in the commit rests on the settings too, and on how much of it a partial clone has.
        _ = settings_of(snapshot), snapshot.files.unfetched
    return base


def base_snapshot(snapshot: Snapshot) -> Snapshot | None:
    """Return the snapshot of the base. It is opened on first use, and shares the results that there are by then."""
    return _BaseSnapshot.of(snapshot).opened()


class _BaseSnapshot(Component):
    @memo
    def opened(self) -> Snapshot | None:
        base = base_of(self.snapshot)
        return base.open_snapshot() if base else None
