"""Which process does which file."""

import os
import time
from contextlib import closing
from functools import partial

import pytest

from deplint.engine import queue
from deplint.engine.files import Files
from deplint.tree.worktree import WorkTree


def meet(folder, _files, path):
    """A heavy file: it is done only when another process has started on one too."""
    (folder / str(os.getpid())).touch()
    deadline = time.monotonic() + 30
    while len(os.listdir(folder)) < 2 and time.monotonic() < deadline:
        time.sleep(0.01)
    return f"{path} {os.getpid()}"


@pytest.fixture
def work_queue(repo):
    made = queue.WorkQueue(Files(WorkTree(repo.root)), 2, None)
    yield made
    made.close()


def test_two_heavy_files_get_a_process_each(repo, work_queue, monkeypatch):
    monkeypatch.setattr(queue, "_PATIENCE_SECONDS", 0.2)
    rows = dict(work_queue.finish(work_queue.submit(partial(meet, repo.root), ["a", "b"], is_uneven=True), 0))
    assert [rows[path].split()[0] for path in "ab"] == ["a", "b"]
    assert len({row.split()[1] for row in rows.values()}) == 2


def test_a_few_light_files_start_no_process(work_queue, monkeypatch):
    started = []
    monkeypatch.setattr(queue, "_PATIENCE_SECONDS", 60)
    monkeypatch.setattr(queue, "Worker", lambda: started.append(1))
    paths = [str(number) for number in range(90)]
    rows = work_queue.finish(work_queue.submit(lambda files, path: path, paths, is_uneven=True), 0)
    assert (dict(rows), started) == ({path: path for path in paths}, [])


def read(files, path):
    return files.read(path)


def test_what_a_worker_read_is_recorded_only_when_its_outputs_are_taken(repo):
    """Until then the main thread may be going through the same table, as when it opens the base."""
    paths = [f"{number}.txt" for number in range(150)]
    files = Files(WorkTree(repo.write(dict.fromkeys(paths, "")).root))
    with closing(queue.WorkQueue(files, 2, None)) as work_queue:
        batches = work_queue.submit(read, paths)
        assert all(batch.settled.wait(30) for batch in batches)
        assert files.inputs.contents == {}
        work_queue.finish(batches, 0)
    assert files.inputs.contents.keys() == set(paths)
