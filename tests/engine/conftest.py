import pytest

from deplint.engine.snapshot import Engine
from deplint.tree import worktree


@pytest.fixture
def fast_clock(monkeypatch):
    """Trust file times at once, as is done for files older than a tick, so that the fast paths are taken."""
    now = worktree.time.time_ns
    monkeypatch.setattr(worktree.time, "time_ns", lambda: now() + 3_000_000_000)


@pytest.fixture
def runs(monkeypatch):
    """The name and the key of each query that has run, in any engine that is made from now on."""
    recorded, create = [], Engine.__init__

    def create_recording(engine, *arguments):
        create(engine, *arguments)
        engine.runs = recorded

    monkeypatch.setattr(Engine, "__init__", create_recording)
    return recorded
