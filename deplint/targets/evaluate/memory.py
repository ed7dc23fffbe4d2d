"""Bounds on the memory that loaded files hold: for one build file, and for the run.

Sizes are estimated from the text and the work done, so that a result is the same on every machine.
"""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from deplint.engine.files import Files

MOST_LOADED_BYTES = 768 << 20  # for all that one build file loads; any one file within its own limits fits
MOST_SPARE_BYTES = 256 << 20  # kept for later packages, beyond the most that one has needed


class TooMuchLoadedError(Exception):
    """The message names the limit."""


@dataclass
class _Held:
    total: int = 0
    most_needed: int = 0  # a small package between two that load a large prelude must not evict it
    garbage: int = 0


class LoadedMemory:
    """What one build file has loaded so far, whether or not an earlier one had it evaluated."""

    def __init__(self, files: Files) -> None:
        """Making one lets go of what earlier build files left, if that has grown too large."""
        held = files.shared(_Held, _Held)
        if held.total - held.most_needed > MOST_SPARE_BYTES:
            files.release_shared()
            gc.collect()
        self._held = files.shared(_Held, _Held)
        self._needed = 0
        self._sizes: dict[str, int] = {}
        self._under_way: list[dict[str, int]] = []
        self.collect_garbage()

    @property
    def paths(self) -> set[str]:
        return set(self._sizes)

    @contextmanager
    def loading(self) -> Iterator[Mapping[str, int]]:
        """Gives the sizes that are taken for one file: its own, and those of all that it loads."""
        self._under_way.append({})
        try:
            yield self._under_way[-1]
        finally:
            self._under_way.pop()

    def take(self, sizes: Mapping[str, int]) -> None:
        """Count these files, each once, at its latest size. Raises TooMuchLoadedError."""
        if self._under_way:
            self._under_way[-1].update(sizes)
        for path, size in sizes.items() - self._sizes.items():
            self._needed += size - self._sizes.get(path, 0)
            self._sizes[path] = size
        self._held.most_needed = max(self._held.most_needed, self._needed)
        if self._needed > MOST_LOADED_BYTES:
            raise TooMuchLoadedError(f"the limit of {MOST_LOADED_BYTES >> 20} MB of memory for all that a file loads")

    def keep(self, size: int) -> None:
        """A file has been evaluated, and stays in memory."""
        self._held.total += size

    def discard(self, size: int) -> None:
        self._held.garbage += size

    def collect_garbage(self) -> None:
        """Functions and their scopes form cycles, and Python's own collection counts objects, not bytes."""
        if self._held.garbage > MOST_SPARE_BYTES:
            self._held.garbage = 0
            gc.collect()
