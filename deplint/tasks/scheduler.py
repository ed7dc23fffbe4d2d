"""Per-file work that is cached, and shared between processes when there is enough of it."""

import contextlib
import json
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from deplint.tasks.cache import Cache
from deplint.tasks.files import Files, digest
from deplint.tasks.workers import Worker, WorkerDiedError
from deplint.tree.base import Tree

T = TypeVar("T")
Progress = Callable[[int, int], None]

_BATCH_SIZE = 100
_NOTES = "notes"
# Versions of one file that are kept: enough for the work tree, the index and a revision.
_VERSIONS = 3
_decode = json.JSONDecoder().raw_decode
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(frozen=True)
class Task(Generic[T]):
    """`run(files, path, context)` gives JSON-like data that depends on nothing else; `decode` makes it a value.

    Both are module-level functions, and the context has a `repr` that is the same whenever it is.
    """

    name: str
    run: Callable[[Files, str, Any], object]
    decode: Callable[[Any], T]
    batches_to_warm_up: int = 0  # what its first batch in a process costs, over and above the others

    def __post_init__(self) -> None:
        _TASKS[self.name] = self


_TASKS: dict[str, Task[Any]] = {}


class Step(NamedTuple):
    """One request to run a task."""

    task: str
    paths: tuple[str, ...]
    context: object


@dataclass(eq=False)
class _Batch:
    task: Task[Any]
    context: object
    paths: Sequence[str]
    rows: list[str] | None = None
    is_taken: bool = False
    settled: threading.Event = field(default_factory=threading.Event)


class Results(Mapping[str, T]):
    """Each path's result. The first look waits for the work, and helps with it."""

    def __init__(self, task: Task[T], paths: Sequence[str], finish: Callable[[], dict[str, str]]) -> None:
        self._task = task
        self._paths = dict.fromkeys(paths)
        self._finish = finish
        self._decoded: dict[str, T] = {}

    def __getitem__(self, path: str) -> T:
        if path not in self._decoded:
            self._decoded[path] = self._task.decode(_decode(self.encoded(path))[0])
        return self._decoded[path]

    def encoded(self, path: str) -> str:
        """The result as JSON, for a caller that can tell from the text that it need not be decoded."""
        return self._finish()[path]

    def __contains__(self, path: object) -> bool:
        return path in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


class Scheduler:
    """Runs tasks on one tree, in this process and in up to `jobs - 1` others."""

    def __init__(self, tree: Tree, cache: Cache, jobs: int = 1, progress: Progress | None = None) -> None:
        self.tree = tree
        self.files = Files(tree, cache.table(_NOTES))
        self._cache = cache
        self._jobs = jobs
        self._progress = progress
        self._asked: list[Step] = []
        self._started: dict[object, Callable[[], dict[str, str]]] = {}
        self._queue: deque[_Batch] = deque()
        self._batches: list[_Batch] = []
        self._wake = threading.Condition()
        self._workers: list[tuple[Worker, threading.Thread]] = []
        self._closed = False

    def map(self, task: Task[T], paths: Sequence[str], context: object = None) -> Results[T]:
        """Start the task on each path for which the cache has no valid result."""
        step = Step(task.name, tuple(paths), context)
        self._asked.append(step)
        return Results(task, paths, self._start(step))

    def digest_of(self, step: Step) -> str | None:
        if step.task not in _TASKS:
            return None
        results = self._start(step)()
        return digest("\n".join([results[path] for path in step.paths]))

    def finished_steps(self) -> list[tuple[Step, str | None]]:
        """What `map` was asked, in order, with a digest of each one's results."""
        return [(step, self.digest_of(step)) for step in self._asked]

    def _start(self, step: Step) -> Callable[[], dict[str, str]]:
        """Returns a function that waits for the results, as JSON."""
        name, paths, context = step
        task, table, salt = _TASKS[name], self._cache.table(name), digest(repr(context))
        if (name, salt, paths) in self._started:
            return self._started[name, salt, paths]
        found: dict[str, str] = {}
        missing = []
        for path in paths:
            value = self._valid_value(path, salt, table[path]) if path in table else None
            if value is None:
                missing.append(path)
            else:
                found[path] = value
        batches = [_Batch(task, context, missing[i : i + _BATCH_SIZE]) for i in range(0, len(missing), _BATCH_SIZE)]
        self._enqueue(batches)

        @cache
        def finish() -> dict[str, str]:
            if task.batches_to_warm_up:
                self._leave_to_workers(batches, task.batches_to_warm_up)
            for batch in reversed(batches):  # workers start from the other end
                updates = {}
                for path, row in zip(batch.paths, self._rows_of(batch), strict=True):
                    found[path] = row.rpartition("\t")[2]
                    older = table[path].split("\n")[: _VERSIONS - 1] if path in table else []
                    updates[path] = "\n".join([f"{salt}\t{row}", *older])
                self._cache.update(task.name, updates)
            return found

        self._started[name, salt, paths] = finish
        return finish

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._wake.notify_all()
        for worker, thread in self._workers:
            worker.kill()
            thread.join()
            worker.close()
        self._cache.update(_NOTES, self.files.notes)

    def _valid_value(self, path: str, salt: str, versions: str) -> str | None:
        start = f"{salt}\t{self.tree.content_id(path)}\t"
        for version in versions.split("\n"):
            if version.startswith(start):
                answers, _, value = version[len(start) :].partition("\t")
                if not answers or self.files.still_holds(_decode(answers)[0]):
                    return value
        return None

    def _enqueue(self, batches: list[_Batch]) -> None:
        self._batches += batches
        if len(batches) < 2 or self._jobs == 1:
            return
        with self._wake:
            self._queue.extend(batches)
            self._wake.notify_all()
        with contextlib.suppress(WorkerDiedError):
            while len(self._workers) < min(self._jobs, len(batches)) - 1:
                worker = Worker()
                thread = threading.Thread(target=self._feed, args=(worker,), daemon=True)
                self._workers.append((worker, thread))
                thread.start()

    def _leave_to_workers(self, batches: list[_Batch], warm_up: int) -> None:
        """Do other work in the meantime. Return early only if so much is left that joining in is worth its cost."""
        while len(batches) > 1 and any(thread.is_alive() for _, thread in self._workers):
            waiting = [batch for batch in batches if not batch.is_taken]
            others = [each for each in self._queue.copy() if not each.is_taken and each.task is not batches[0].task]
            if not waiting or (not others and len(waiting) > warm_up * len(self._workers)):
                return
            if others:
                self._rows_of(others[-1])
            else:
                waiting[0].settled.wait(0.05)

    def _rows_of(self, batch: _Batch) -> list[str]:
        with self._wake:
            is_taken, batch.is_taken = batch.is_taken, True
        if is_taken and batch.rows is None:
            batch.settled.wait()
        if batch.rows is None:
            batch.rows = _run(self.files, batch.task, batch.paths, batch.context)
        if self._progress:
            done = sum(len(each.paths) for each in self._batches if each.rows is not None)
            self._progress(done, sum(len(each.paths) for each in self._batches))
        return batch.rows

    def _feed(self, worker: Worker) -> None:
        # Whatever goes wrong in a worker, the main thread does the batch itself, and meets any real error there.
        with contextlib.suppress(Exception):
            view: tuple[Tree, dict[str, str]] | None = self.tree, self.files.notes.copy()
            while batch := self._next_batch():
                try:
                    rows, stamps, notes = worker.call(_run_in_worker, view, batch.task, batch.paths, batch.context)
                    self.tree.new_stamps.update(stamps)
                    self.files.notes.update(notes)
                    batch.rows, view = rows, None
                finally:
                    batch.settled.set()

    def _next_batch(self) -> _Batch | None:
        with self._wake:
            while self._wake.wait_for(lambda: self._closed or self._queue) and not self._closed:
                batch = self._queue.popleft()
                if not batch.is_taken:
                    batch.is_taken = True
                    return batch
        return None


def _run(files: Files, task: Task[Any], paths: Sequence[str], context: object) -> list[str]:
    """For each path: its content id, the other answers that the result rests on, and the result."""
    rows = []
    for path in paths:
        with files.recording() as answers:
            value = task.run(files, path, context)
        content_id = answers.pop("c" + path, None) or files.tree.content_id(path)
        rows.append(f"{content_id}\t{_encode(answers) if answers else ''}\t{_encode(value)}")
    return rows


_workers_files: list[Files] = []


def _run_in_worker(
    view: tuple[Tree, dict[str, str]] | None, task: Task[Any], paths: Sequence[str], context: object
) -> tuple[list[str], dict[str, str], dict[str, str]]:
    """The tree and the notes come with a worker's first batch, and serve the later ones. What is new goes back."""
    if view:
        _workers_files[:] = [Files(*view)]
    files = _workers_files[0]
    files.tree.new_stamps, old_notes = {}, len(files.notes)
    rows = _run(files, task, paths, context)
    return rows, files.tree.new_stamps, dict(islice(files.notes.items(), old_notes, None))
