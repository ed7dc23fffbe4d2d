"""The results of queries on one tree, brought up to date by pushing changes through the reverse index.

A changed input marks the results that read it as stale. Before a result is used, the stale results of every kind that
its own kind reads are run again, the lowest kinds first. One that comes out equal marks nothing further.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from deplint.engine.definitions import find_definition
from deplint.engine.files import Files
from deplint.engine.inputs import FIRST_QUERY_KIND, KIND_SHIFT, VALUE, dependency
from deplint.engine.kinds import Kind, Kinds
from deplint.engine.results import Layer, Result
from deplint.tree.base import Tree

if TYPE_CHECKING:
    from deplint.engine.queue import WorkQueue

Progress = Callable[[int, int], None]
ANY_PART = "\0"  # whoever reads a part of a result depends on this too, so that its readers can all be found


def part_dependency(kind: Kind, key: str, part: str) -> int:
    return dependency(kind.number, f"{key}\0{part}")


class Engine:
    """What all the snapshots of one process have in common."""

    def __init__(self, kinds: Kinds, jobs: int | None = 1, progress: Progress | None = None) -> None:
        self.kinds = kinds
        self.jobs = jobs  # None for as many as there are cores
        self.progress = progress
        self.runs: list[tuple[str, str]] | None = None  # once it is a list, the name and key of each query that runs


class Snapshot:
    def __init__(
        self, engine: Engine, files: Files, values: Mapping[str, object], layer: Layer, stale: Mapping[int, set[str]]
    ) -> None:
        self.engine = engine
        self.files = files
        self.layer = layer
        self.stale: dict[int, set[str]] = defaultdict(set, {kind: set(keys) for kind, keys in stale.items()})
        self.objects: dict[object, Any] = {}  # the components and bound tasks of this snapshot
        self._values = values
        self._checked: set[int] = set()  # the kinds of which every stale result is known to be so

    @property
    def tree(self) -> Tree:
        return self.files.tree

    def fork(self, tree: Tree, values: Mapping[str, object] = {}) -> "Snapshot":
        """Return a snapshot of another tree, or with further values. It shares the results that they do not change."""
        shared, self.layer = self.layer, Layer(self.layer)
        return self._moved_to(tree, {**self._values, **values}, Layer(shared))

    def advance(self, tree: Tree, values: Mapping[str, object] = {}) -> "Snapshot":
        """Return a snapshot of another tree that takes over these results. This one must not be used again."""
        self.release()
        return self._moved_to(tree, {**self._values, **values}, self.layer)

    def _moved_to(self, tree: Tree, values: Mapping[str, object], layer: Layer) -> "Snapshot":
        files, changed = self.files.moved_to(tree, values)
        snapshot = Snapshot(self.engine, files, values, layer, self.stale)
        snapshot.mark_stale(changed)
        return snapshot

    def value(self, name: str) -> Any:
        """Return an input that is no file, such as the settings, or None."""
        self.files.reads.add(dependency(VALUE, name))
        return self._values.get(name)

    @cached_property
    def queue(self) -> "WorkQueue":
        from deplint.engine.queue import WorkQueue  # a run that changes nothing starts no thread or process

        return WorkQueue(self.files, self.engine.jobs, self.engine.progress)

    def close(self) -> None:
        if "queue" in vars(self):
            vars(self).pop("queue").close()

    def release(self) -> None:
        """Close the snapshot, and free all but its results. Its components must not be used again."""
        self.close()
        # They refer to one another, so only the garbage collector would free them, in one long pause.
        for component in self.objects.values():
            vars(component).clear()
        self.objects.clear()

    def fresh_result(self, kind: Kind, key: str) -> Result | None:
        """Return the stored result, or None if there is none or it is stale."""
        if key in self.stale[kind.number] or self.layer.get(kind.number, key) is None:
            return None
        self.find_stale(kind)
        return None if key in self.stale[kind.number] else self.layer.get(kind.number, key)

    def find_stale(self, kind: Kind) -> None:
        """Refresh all that the kind reads, after which each of its results is either right or marked as stale."""
        if kind.number not in self._checked:
            for number in sorted(kind.reads):
                if number >= FIRST_QUERY_KIND:
                    self.refresh(self.engine.kinds.by_number[number])
            self._checked.add(kind.number)

    def refresh(self, kind: Kind) -> None:
        """Run the stale results of a kind again."""
        self.find_stale(kind)
        if self.stale[kind.number]:
            with self.files.recording():  # the query that happens to be running does not depend on this work
                find_definition(kind.definition).refresh(self, kind)

    def put(self, kind: Kind, result: Result) -> Result | None:
        """Store the result of a query that has just run, and return the one that it replaces."""
        if self.engine.runs is not None:
            self.engine.runs.append((kind.definition.partition(":")[2], result.key))
        self.engine.kinds.add_reads(kind, {read >> KIND_SHIFT for read in result.dependencies})
        old = self.layer.get(kind.number, result.key)
        if old and old.data == result.data:
            result.value = old.value
        self.layer.put(result)
        self.stale[kind.number].discard(result.key)
        return old

    def discard(self, kind: Kind, key: str) -> None:
        """Remove a result, and mark all that read it or a part of it."""
        self.layer.remove(kind.number, key)
        self.stale[kind.number].discard(key)
        self.mark_stale(_whole_and_parts(kind, key))

    def mark_stale(self, changed: Iterable[int]) -> None:
        for result in self.layer.dependents(set(changed)):
            self.stale[result.kind].add(result.key)

    def is_read(self, kind: Kind, key: str) -> bool:
        return any(self.layer.dependents(_whole_and_parts(kind, key)))

    def discard_unread(self, kind: Kind) -> None:
        """Remove the stale results of a kind that no query reads. Whoever asks for one again has to run it anyway."""
        for key in () if kind.is_kept_unread else list(self.stale[kind.number]):
            if not self.is_read(kind, key):
                self.layer.remove(kind.number, key)
                self.stale[kind.number].remove(key)


def _whole_and_parts(kind: Kind, key: str) -> Collection[int]:
    return dependency(kind.number, key), part_dependency(kind, key, ANY_PART)
