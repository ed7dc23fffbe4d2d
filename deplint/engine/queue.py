"""Batches of work on files, done by this process and, when there are enough of them, by workers."""

import contextlib
import math
import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from deplint.engine.files import Files
from deplint.engine.stored import Row
from deplint.engine.workers import Worker, WorkerDiedError
from deplint.tree.base import Tree

Progress = Callable[[int, int], None]
Work = Callable[[Files, str], Row]  # it is pickled for the workers
_View = tuple[Tree, dict[str, str]]  # what a worker makes its own `Files` from

_BATCH_SIZE = 100
_UNEVEN_BATCHES_PER_JOB = 16
_PATIENCE_SECONDS = 0.5  # work on a few files gets workers once it has taken longer than starting them does


@dataclass(eq=False)
class Batch:
    work: Work
    paths: Sequence[str]
    rows: list[Row] | None = None
    is_taken: bool = False
    settled: threading.Event = field(default_factory=threading.Event)


class WorkQueue:
    def __init__(self, files: Files, jobs: int, progress: Progress | None) -> None:
        self._files = files
        self._jobs = jobs
        self._progress = progress
        self._files_asked = self._files_done = 0
        self._waiting: deque[Batch] = deque()
        self._wake = threading.Condition()
        self._workers: list[tuple[Worker, threading.Thread]] = []
        self._timers: list[threading.Timer] = []
        self._is_closed = False

    def submit(self, work: Work, paths: Sequence[str], *, is_uneven: bool = False) -> list[Batch]:
        """Work is uneven when one file may cost as much as hundreds of others."""
        groups = [paths[start : start + _BATCH_SIZE] for start in range(0, len(paths), _BATCH_SIZE)]
        is_much = len(groups) > 1
        if is_uneven and self._jobs > 1:
            groups = _dealt_out(groups, math.ceil(len(paths) / (self._jobs * _UNEVEN_BATCHES_PER_JOB)))
        batches = [Batch(work, group) for group in groups]
        self._files_asked += len(paths)
        if len(batches) > 1 and self._jobs > 1:
            with self._wake:
                self._waiting.extend(batches)
                self._wake.notify_all()
            if is_much:
                self._start_workers(batches)
            else:
                self._timers.append(threading.Timer(_PATIENCE_SECONDS, self._start_workers, [batches]))
                self._timers[-1].start()
        return batches

    def finish(self, batches: Sequence[Batch], batches_to_warm_up: int) -> dict[str, Row]:
        """Wait for the batches, and help with them."""
        if batches_to_warm_up and len(batches) > 1:
            self._leave_to_workers(batches, batches_to_warm_up)
        rows: dict[str, Row] = {}
        for batch in reversed(batches):  # workers start from the other end
            rows.update(zip(batch.paths, self._rows_of(batch), strict=True))
        return rows

    def close(self) -> None:
        with self._wake:
            self._is_closed = True
            self._wake.notify_all()
        for timer in self._timers:
            timer.cancel()
            timer.join()
        for worker, thread in self._workers:
            worker.kill()
            thread.join()
            worker.close()

    def _start_workers(self, batches: Sequence[Batch]) -> None:
        with self._wake, contextlib.suppress(WorkerDiedError):
            count = min(self._jobs - 1, len(batches) - 1, sum(not batch.is_taken for batch in batches))
            while len(self._workers) < count and not self._is_closed:
                worker = Worker()
                thread = threading.Thread(target=self._feed, args=(worker,), daemon=True)
                self._workers.append((worker, thread))
                thread.start()

    def _leave_to_workers(self, batches: Sequence[Batch], batches_to_warm_up: int) -> None:
        """Do other work in the meantime. Return early only if so much is left that joining in is worth its cost."""
        left = deque(batches)
        others = [batch for batch in self._waiting.copy() if batch.work is not batches[0].work]
        while left and any(thread.is_alive() for _, thread in self._workers):
            if left[0].is_taken:
                left.popleft()
            elif others:
                if not (other := others.pop()).is_taken:
                    self._rows_of(other)
            elif len(left) > batches_to_warm_up * len(self._workers):
                return
            else:
                left[0].settled.wait(0.05)

    def _rows_of(self, batch: Batch) -> list[Row]:
        with self._wake:
            was_taken, batch.is_taken = batch.is_taken, True
        if was_taken and batch.rows is None:
            batch.settled.wait()
        rows = batch.rows or self._settle(batch, [batch.work(self._files, path) for path in batch.paths])
        if self._progress:
            self._progress(self._files_done, self._files_asked)
        return rows

    def _settle(self, batch: Batch, rows: list[Row]) -> list[Row]:
        with self._wake:
            batch.rows = rows
            self._files_done += len(rows)
        return rows

    def _feed(self, worker: Worker) -> None:
        # Whatever goes wrong in a worker, the main thread does the batch itself, and meets any real error there.
        with contextlib.suppress(Exception):
            view: _View | None = self._files.tree, self._files.notes.copy()
            while batch := self._next_batch():
                try:
                    rows, stamps, notes = worker.call(_run_in_worker, view, batch.work, batch.paths)
                    self._files.tree.new_stamps.update(stamps)
                    self._files.notes.update(notes)
                    self._settle(batch, rows)
                    view = None
                finally:
                    batch.settled.set()

    def _next_batch(self) -> Batch | None:
        with self._wake:
            while self._wake.wait_for(lambda: self._is_closed or self._waiting) and not self._is_closed:
                batch = self._waiting.popleft()
                if not batch.is_taken:
                    batch.is_taken = True
                    return batch
        return None


def _dealt_out(groups: list[Sequence[str]], size: int) -> list[Sequence[str]]:
    """Split each group as cards are dealt, since heavy files tend to be neighbours."""
    counts = ((group, math.ceil(len(group) / size)) for group in groups)
    return [group[first::count] for group, count in counts for first in range(count)]


_workers_files: list[Files] = []


def _run_in_worker(
    view: _View | None, work: Work, paths: Sequence[str]
) -> tuple[list[Row], dict[str, str], dict[str, str]]:
    """The tree and the notes come with a worker's first batch, and serve the later ones. What is new goes back."""
    if view:
        _workers_files[:] = [Files(*view)]
    files = _workers_files[0]
    files.tree.new_stamps, old_notes = {}, len(files.notes)
    rows = [work(files, path) for path in paths]
    return rows, files.tree.new_stamps, dict(islice(files.notes.items(), old_notes, None))
