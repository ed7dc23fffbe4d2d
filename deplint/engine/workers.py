"""Calling functions in another Python process, which may die without harm to this one."""

import atexit
import contextlib
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

# multiprocessing would import the caller's main module again, and put the checked repository on the path.
_BOOTSTRAP = "import sys; sys.path[:] = sys.argv[1:]; from deplint.engine.workers import serve; serve()"
_ISOLATED_SECONDS = 20


class WorkerDiedError(Exception):
    """The message says what the process did."""


class Worker:
    def __init__(self) -> None:
        search_path = [entry for entry in sys.path if entry]
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _BOOTSTRAP, *search_path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError as error:
            raise WorkerDiedError(f"could not be started: {error.strerror}") from error
        self.is_killed = False
        self.is_ready = True  # for another call

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """The function must be importable by name. What it raises is raised here."""
        assert self._process.stdin and self._process.stdout
        self.is_ready = False
        try:
            pickle.dump((function, arguments), self._process.stdin)
            self._process.stdin.flush()
            result: T
            result, error = pickle.load(self._process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as cause:
            raise WorkerDiedError("crashed or was killed") from cause
        self.is_ready = True
        if error:
            raise error
        return result

    def kill(self) -> None:
        self.is_killed = True
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with contextlib.suppress(OSError), self._process:
            pass  # leaving the block closes the pipes and reaps the process


_idle: list[Worker] = []  # starting one costs more than most calls, so it serves the next call too


def isolated(function: Callable[..., T], *arguments: object) -> T:
    """Call a function that may crash the interpreter or never return. Raises WorkerDiedError if it does."""
    worker = _idle.pop() if _idle else Worker()
    deadline = threading.Timer(_ISOLATED_SECONDS, worker.kill)
    deadline.start()
    try:
        return worker.call(function, *arguments)
    except WorkerDiedError:
        if worker.is_killed:
            raise WorkerDiedError(f"took over {_ISOLATED_SECONDS} seconds") from None
        raise
    finally:
        deadline.cancel()
        deadline.join()
        if worker.is_ready and not worker.is_killed:
            _idle.append(worker)
        else:
            worker.close()


@atexit.register
def close_isolated_worker() -> None:
    while _idle:
        _idle.pop().close()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def relax_garbage_collector() -> None:
    """A run builds many long-lived objects and few cycles: at the default thresholds, a third of it is collection."""
    gc.set_threshold(2_000_000, 50, 100)
    atexit.register(gc.freeze)  # nor is one worth its time at exit


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    relax_garbage_collector()
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        function, arguments = pickle.load(sys.stdin.buffer)
        reply: tuple[Any, Exception | None]
        try:
            reply = function(*arguments), None
        except Exception as error:
            reply = None, error
        pickle.dump(reply, sys.stdout.buffer)
        sys.stdout.buffer.flush()
