"""Tasks: queries on one file that read only files, and can therefore run in other processes."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar, get_type_hints

from deplint.engine import codec
from deplint.engine.definitions import Definition
from deplint.engine.files import Files
from deplint.engine.kinds import Kind
from deplint.engine.queries import BoundQuery, ChangedParts
from deplint.engine.results import Result
from deplint.engine.snapshot import Snapshot

if TYPE_CHECKING:
    from deplint.engine.queue import Batch, Output

T = TypeVar("T")


class Task(Definition, Generic[T]):
    """`run(files, path, context)` is a function at module level.

    The context is the plain argument that `on` is given. With `context`, it is `context(snapshot, argument)`, which
    may read other queries.
    """

    is_bulky = True

    def __init__(
        self,
        run: Callable[[Files, str, Any], T],
        *,
        context: Callable[[Snapshot, Any], object] | None = None,
        changed_parts: ChangedParts | None = None,
        batches_to_warm_up: int = 0,  # what its first batch in a process costs, over and above the others
        is_uneven: bool = False,  # one file may cost as much as hundreds of others
    ) -> None:
        super().__init__(run)
        self.context = context
        self.changed_parts = changed_parts
        self.batches_to_warm_up = batches_to_warm_up
        self.is_uneven = is_uneven

    def on(self, snapshot: Snapshot, argument: object = None) -> "BoundTask[T]":
        scope = codec.encode(argument).decode()
        if (self, scope) not in snapshot.objects:
            snapshot.objects[self, scope] = BoundTask(self, snapshot, scope, argument)
        bound: BoundTask[T] = snapshot.objects[self, scope]
        return bound

    def refresh(self, snapshot: Snapshot, kind: Kind) -> None:
        snapshot.discard_unread(kind)
        *_, argument_type, _ = get_type_hints(self.context or self.function).values()
        with suppress(Exception):  # its context may be gone; a query that still needs it meets the same error
            argument = codec.decoder(argument_type)(kind.scope.encode())
            self.on(snapshot, argument).run_all(sorted(snapshot.stale[kind.number]))
        for path in list(snapshot.stale[kind.number]):
            snapshot.discard(kind, path)


class BoundTask(BoundQuery[[str], T]):
    def __init__(self, task: Task[T], snapshot: Snapshot, scope: str, argument: object) -> None:
        super().__init__(task, snapshot, scope, task.changed_parts)
        self._task = task
        self._argument = argument
        self._started: dict[str, Sequence[Batch]] = {}  # by path, the batches that were started with its own

    def map(self, paths: Sequence[str]) -> dict[str, T]:
        """Return the value for each path. Those that have to be computed are shared out among the workers."""
        self.start(paths)
        return {path: self(path) for path in paths}

    def start(self, paths: Iterable[str]) -> None:
        """Let the workers begin on the paths that have no fresh result. The caller depends on none of them by this."""
        self._snapshot.find_stale(self._kind)
        fresh = self._snapshot.layer.keys_of(self._kind.number) - self._snapshot.stale[self._kind.number]
        self._submit([path for path in paths if path not in fresh])

    def run_all(self, paths: Sequence[str]) -> None:
        self._submit(paths)
        for path in paths:
            if path in self._snapshot.stale[self._kind.number]:
                self._run(path)

    def _key_of(self, arguments: tuple[Any, ...]) -> str:
        path: str = arguments[0]
        return path

    def _value(self, key: str, arguments: tuple[Any, ...]) -> T:
        value: T = self._task.value_of(self._snapshot.fresh_result(self._kind, key) or self._run(key))
        return value

    def _submit(self, paths: Sequence[str]) -> None:
        paths = [path for path in paths if path not in self._started]
        if len(paths) > 1:
            batches = self._snapshot.queue.submit(self._work()[0], paths, is_uneven=self._task.is_uneven)
            self._started.update(dict.fromkeys(paths, batches))

    def _run(self, path: str) -> Result:
        work, context_reads = self._work()
        if path in self._started:
            outputs = self._snapshot.queue.finish(self._started[path], self._task.batches_to_warm_up)
        else:
            outputs = [(path, work(self._files, path))]
        for finished, (data, reads) in outputs:
            self._started.pop(finished, None)
            self._store(Result(self._kind.number, finished, data, context_reads.union(reads)))
        result = self._snapshot.layer.get(self._kind.number, path)
        assert result
        return result

    def _work(self) -> tuple[Callable[[Files, str], "Output"], set[int]]:
        """Return the function that computes one path's result, and the dependencies of its context."""
        with self._files.recording() as reads:
            context = self._task.context(self._snapshot, self._argument) if self._task.context else self._argument
        return partial(_run, self._task.function, context), reads


def _run(run: Callable[[Files, str, Any], object], context: object, files: Files, path: str) -> "Output":
    with files.recording() as reads:
        value = run(files, path, context)
    return codec.encode(value), tuple(reads)
