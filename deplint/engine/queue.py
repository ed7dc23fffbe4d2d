"""Batches of work on files, done by this process and, when there are enough of them, by workers."""

import contextlib
import math
import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.engine.snapshot import Progress
from deplint.engine.workers import Worker, WorkerDiedError, usable_cores
from deplint.tree.base import Tree

Output = tuple[bytes, Sequence[int]]  # a task's encoded result for one file, and its dependencies
Work = Callable[[Files, str], Output]  # it is pickled for the workers
_View = tuple[Tree, dict[str, str]]  # what a worker makes its own `Files` from

_BATCH_SIZE = 100
_UNEVEN_BATCHES_PER_JOB = 16
_IDLE_SECONDS = 3
_PATIENCE_SECONDS = 0.5  # work on a few files gets workers once it has taken longer than starting them does


@dataclass(eq=False)
class Batch:
    work: Work
    paths: Sequence[str]
    outputs: list[Output] | None = None
    is_taken: bool = False
    settled: threading.Event = field(default_factory=threading.Event)


class WorkQueue:
    def __init__(self, files: Files, jobs: int | None, progress: Progress | None) -> None:
        self._files = files
        self._jobs = jobs or usable_cores()
        self._progress = progress
        self._files_asked = self._files_done = 0
        self._waiting: deque[Batch] = deque()
        # Only the thread that asks for outputs adds these to the files' tables, since it iterates over them too.
        self._learnt: deque[_Learnt] = deque()
        self._wake = threading.Condition()
        self._workers: dict[Worker, threading.Thread] = {}
        self._timers: list[threading.Timer] = []
        self._is_closed = False

    def submit(self, work: Work, paths: Sequence[str], *, is_uneven: bool = False) -> list[Batch]:
        """Return the batches that the paths are put in. Work is uneven if one file may cost as much as hundreds."""
        groups = [paths[start : start + _BATCH_SIZE] for start in range(0, len(paths), _BATCH_SIZE)]
        is_much = len(groups) > 1
        if is_uneven and self._jobs > 1:
            groups = _interleaved(groups, math.ceil(len(paths) / (self._jobs * _UNEVEN_BATCHES_PER_JOB)))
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

    def finish(self, batches: Sequence[Batch], batches_to_warm_up: int) -> list[tuple[str, Output]]:
        """Return each path of the batches with its output. This process works on them too while it waits."""
        if batches_to_warm_up and len(batches) > 1:
            self._leave_to_workers(batches, batches_to_warm_up)
        outputs: list[tuple[str, Output]] = []
        for batch in reversed(batches):  # workers start from the other end
            outputs += zip(batch.paths, self._outputs_of(batch), strict=True)
            batch.outputs = []  # it may stay in the queue for long
        return outputs

    def close(self) -> None:
        with self._wake:
            self._is_closed = True
            self._wake.notify_all()
        for timer in self._timers:
            timer.cancel()
            timer.join()
        for worker, thread in self._workers.copy().items():
            worker.kill()
            thread.join()
            worker.close()

    def _start_workers(self, batches: Sequence[Batch]) -> None:
        with self._wake, contextlib.suppress(WorkerDiedError):
            count = min(self._jobs - 1, len(batches) - 1, sum(not batch.is_taken for batch in batches))
            while len(self._workers) < count and not self._is_closed:
                worker = Worker()
                thread = threading.Thread(target=self._feed, args=(worker,), daemon=True)
                self._workers[worker] = thread
                thread.start()

    def _leave_to_workers(self, batches: Sequence[Batch], batches_to_warm_up: int) -> None:
        """Do other work in the meantime. Return early only if so much is left that joining in is worth its cost."""
        left = deque(batches)
        others = [batch for batch in self._waiting.copy() if batch.work is not batches[0].work]
        while left and any(thread.is_alive() for thread in self._workers.copy().values()):
            if left[0].is_taken:
                left.popleft()
            elif others:
                if not (other := others.pop()).is_taken:
                    self._outputs_of(other)
            elif len(left) > batches_to_warm_up * len(self._workers):
                return
            else:
                left[0].settled.wait(0.05)

    def _outputs_of(self, batch: Batch) -> list[Output]:
        with self._wake:
            was_taken, batch.is_taken = batch.is_taken, True
        if was_taken and batch.outputs is None:
            batch.settled.wait()
        while self._learnt:
            self._learnt.popleft().add_to(self._files)
        outputs = batch.outputs or self._settle(batch, [batch.work(self._files, path) for path in batch.paths])
        if self._progress:
            self._progress(self._files_done, self._files_asked)
        return outputs

    def _settle(self, batch: Batch, outputs: list[Output]) -> list[Output]:
        with self._wake:
            batch.outputs = outputs
            self._files_done += len(outputs)
        return outputs

    def _feed(self, worker: Worker) -> None:
        # Whatever goes wrong in a worker, the main thread does the batch itself, and meets any real error there.
        with contextlib.suppress(Exception):
            view: _View | None = self._files.tree, self._files.notes.copy()
            while batch := self._next_batch(worker):
                try:
                    outputs, learnt = worker.call(_run_in_worker, view, batch.work, batch.paths)
                    self._learnt.append(learnt)
                    self._settle(batch, outputs)
                    view = None
                finally:
                    batch.settled.set()

    def _next_batch(self, worker: Worker) -> Batch | None:
        """Return None once the queue is closed, or after ending a worker that was idle for long, to free memory."""
        with self._wake:
            while not self._is_closed:
                if not self._waiting and not self._wake.wait(_IDLE_SECONDS) and not self._waiting:
                    self._workers.pop(worker)
                    worker.close()
                    break
                if self._waiting and not (batch := self._waiting.popleft()).is_taken:
                    batch.is_taken = True
                    return batch
        return None


def _interleaved(groups: list[Sequence[str]], size: int) -> list[Sequence[str]]:
    """Return smaller groups that each take every nth path, since heavy files tend to be neighbours."""
    counts = ((group, math.ceil(len(group) / size)) for group in groups)
    return [group[first::count] for group, count in counts for first in range(count)]


class _Learnt(NamedTuple):
    """What a worker found out about the tree during one batch."""

    contents: dict[str, str]
    unlisted: dict[str, bool]
    stamps: dict[str, str]
    notes: dict[str, str]

    def add_to(self, files: Files) -> None:
        for path, content_id in self.contents.items():
            files.inputs.add_content(path, content_id)
        files.inputs.unlisted.update(self.unlisted)
        files.tree.new_stamps.update(self.stamps)
        files.notes.update(self.notes)


_workers_files: list[Files] = []


def _run_in_worker(view: _View | None, work: Work, paths: Sequence[str]) -> tuple[list[Output], _Learnt]:
    """Return the outputs for the paths. The tree and the notes come with the first batch, and serve the later ones."""
    if view:
        _workers_files[:] = [Files(view[0])]
        _workers_files[0].notes = view[1]
    files = _workers_files[0]
    files.inputs.contents, files.inputs.unlisted, files.tree.new_stamps = {}, {}, {}
    old_notes = len(files.notes)
    outputs = [work(files, path) for path in paths]
    new_notes = dict(islice(files.notes.items(), old_notes, None))
    return outputs, _Learnt(files.inputs.contents, files.inputs.unlisted, files.tree.new_stamps, new_notes)
