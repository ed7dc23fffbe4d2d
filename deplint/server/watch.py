"""Noticing changes on disk by the status of files and folders, since not every editor reports them."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

from deplint.tree import git
from deplint.tree.base import Tree
from deplint.tree.paths import join
from deplint.tree.walk import NEVER_ENTERED

_Status = tuple[int, ...]
_ABSENT: _Status = ()
_UNSEEN: _Status = (-1,)
_PATHS_PER_POLL = 500  # two milliseconds or so
_CLOCK_TICK = 20_000_000  # by which a file's times may lag, in nanoseconds


class Watch:
    """The status of a tree's files and folders. A folder's changes with its names, so new files are seen too."""

    def __init__(self, root: Path, always_polled: Iterable[str]) -> None:
        """`always_polled` are checked in every poll, and need not exist. The other paths take turns."""
        self._prefix = os.path.join(root, "")
        self._always_polled = [*always_polled, *_files_of_git(root)]
        self._seen: dict[str, _Status] = {}
        self._rotation: Iterator[str] = iter(())
        self._scanned_at = 0

    def start_scan(self) -> None:
        """Note that the disk is about to be read, so that whatever changes from now on is noticed."""
        self._scanned_at = time.time_ns()
        self._seen = {path: self._status(path) for path in (*self._always_polled, *self._seen)}

    def follow(self, tree: Tree) -> None:
        paths = [*self._always_polled, *tree.files, *tree.links, *self._folders(tree)]
        self._seen = {path: self._seen[path] if path in self._seen else self._first_status(path) for path in paths}
        self._rotation = cycle(self._seen)

    def has_changed(self, paths: Iterable[str]) -> bool:
        """Return whether any of the paths has changed. Those that are not followed, such as ignored files, never do."""
        return any(path in self._seen and self._seen[path] != self._status(path) for path in paths)

    def poll(self) -> bool:
        """Return whether a path has changed, among those that are always polled and those whose turn it is."""
        turn = islice(self._rotation, min(_PATHS_PER_POLL, len(self._seen)))
        return self.has_changed(self._always_polled) or self.has_changed(turn)

    def _folders(self, tree: Tree) -> Iterator[str]:
        """Yield the folders of the tree, and those in which a first file may appear."""
        pending = [""]
        for folder in pending:
            yield folder
            with suppress(OSError), os.scandir(self._prefix + folder) as found:
                entries = [entry for entry in found if entry.name not in NEVER_ENTERED]
                inner = [join(folder, entry.name) for entry in entries if entry.is_dir(follow_symlinks=False)]
                if tree.has_folder(folder) or len(inner) == len(entries):
                    pending += inner

    def _first_status(self, path: str) -> _Status:
        """Return a new path's status, or `_UNSEEN` if it was written during the scan, perhaps after it was read."""
        status = self._status(path)
        return _UNSEEN if status and status[0] > self._scanned_at - _CLOCK_TICK else status

    def _status(self, path: str) -> _Status:
        try:
            status = os.stat(path if os.path.isabs(path) else self._prefix + path)
        except (OSError, ValueError):
            return _ABSENT
        return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino


def _files_of_git(root: Path) -> list[str]:
    """Return the files of git that a checkout, merge or stash writes."""
    arguments = [word for name in ("HEAD", "index", "info/exclude") for word in ("--git-path", name)]
    try:
        return git.run(root, "rev-parse", *arguments).splitlines() if git.in_checkout(root) else []
    except git.GitError:
        return []
