"""The files on disk, and from git's objects those that a sparse checkout leaves out."""

import contextlib
import io
import os
import stat
import time
from itertools import filterfalse
from pathlib import Path
from typing import Any

from deplint.errors import UnreadableError
from deplint.tree import git, index
from deplint.tree.base import Tree, blob_id, check_size
from deplint.tree.gittree import GitTree
from deplint.tree.index import GitListing
from deplint.tree.walk import walk

_JUST_WRITTEN = "just written"
_OPEN_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


class WorkTree(Tree):
    def __init__(self, root: Path, stamps: dict[str, str] | None = None) -> None:
        self._prefix = os.path.join(root, "")
        self._listed_at = time.time_ns()
        self._stamps = stamps or {}  # from earlier runs: an unchanged file need not be read to be recognised
        self._signatures: dict[str, str] = {}
        self._ids: dict[str, str] = {}
        git_failure, listing = "", GitListing([], set(), {})
        try:
            listing = index.list_files(root) if git.in_checkout(root) else listing
        except git.GitError as error:
            git_failure = str(error)
        off_disk = frozenset(path for path in listing.skipped if not os.path.lexists(self._prefix + path))
        self._outside = _read_from_git(root, off_disk)
        files, links = set(self._outside.files), dict(self._outside.links)
        on_disk = self._on_disk(listing.paths, off_disk) if listing.paths else walk(root, listing.unlistable)
        for path, is_link in on_disk:
            if is_link:
                with contextlib.suppress(OSError):
                    links[path] = self._link_destination(path)
            else:
                files.add(path)
        super().__init__(root, files, links)
        self.unlistable, self.git_failure = listing.unlistable, git_failure
        self.off_disk, self.unfetched = off_disk, self._outside.unfetched

    def close(self) -> None:
        self._outside.close()

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_stamps": {}, "_signatures": {}}

    def _signature_of(self, path: str) -> str:
        if path not in self._signatures:
            try:
                self._signatures[path] = self._signature(os.stat(self._prefix + path))
            except (OSError, ValueError):
                self._signatures[path] = "absent"
        return self._signatures[path]

    def _signature(self, status: os.stat_result) -> str:
        # Within one tick of the file system's clock, a file can be written again and keep its times.
        changed = max(status.st_ctime_ns, status.st_mtime_ns) if os.name == "nt" else status.st_ctime_ns
        tick = 50_000_000 if changed % 1_000_000_000 else 2_000_000_000
        if self._listed_at - changed < tick:
            return _JUST_WRITTEN
        return f"{status.st_size} {status.st_mtime_ns} {changed} {status.st_ino}"

    def _on_disk(self, paths: list[str], off_disk: frozenset[str]) -> list[tuple[str, bool]]:
        """Return the paths that exist on disk, each with whether it is a link."""
        environments = tuple(path.removesuffix("pyvenv.cfg") for path in paths if path.endswith("/pyvenv.cfg"))
        listed = []
        for path in filterfalse(off_disk.__contains__, paths):
            try:
                status = os.lstat(self._prefix + path)
                mode = status.st_mode
                if path in self._stamps:
                    self._signatures[path] = self._signature(status)
            except (FileNotFoundError, NotADirectoryError):
                continue  # deleted, and not yet staged
            except OSError:
                mode = stat.S_IFREG  # reading it will name the cause
            if not stat.S_ISDIR(mode) and not path.startswith(environments):
                listed.append((path, stat.S_ISLNK(mode)))
        return listed

    def _link_destination(self, path: str) -> str:
        destination = os.readlink(self._prefix + path)
        if os.path.isabs(destination) and destination.startswith(self._prefix):
            destination = os.path.relpath(destination, os.path.dirname(self._prefix + path))
        return destination.replace(os.sep, "/")

    def _is_unlisted_file(self, path: str) -> bool:
        return os.path.isfile(self._prefix + path) and self._is_inside(path)

    def _is_inside(self, path: str) -> bool:
        return os.path.realpath(self._prefix + path).startswith(self._prefix)

    def _read(self, real_path: str) -> bytes:
        if real_path in self.off_disk:
            return self._outside.read(real_path)
        try:
            if real_path not in self.files and not self._is_inside(real_path):
                raise UnreadableError("it is behind a link that leaves the root")
            with io.FileIO(os.open(self._prefix + real_path, _OPEN_FLAGS)) as file:
                status = os.fstat(file.fileno())
                if not stat.S_ISREG(status.st_mode):
                    raise UnreadableError("it is not a regular file")
                check_size(real_path, status.st_size)
                data = file.readall()
        except (OSError, ValueError) as error:
            # The cause stands for the content, so that a failure which passes is not taken for the file's result.
            cause = self._ids[real_path] = f"it cannot be opened: {getattr(error, 'strerror', error)}"
            raise UnreadableError(cause) from None
        content_id = self._ids[real_path] = blob_id(data)
        if (signature := self._signature(status)) != _JUST_WRITTEN and real_path in self.files:
            self.new_stamps[real_path] = f"{signature}={content_id}"
        return data

    def _content_id(self, real_path: str) -> str:
        if real_path in self.off_disk:
            return self._outside.content_id(real_path)
        if real_path not in self._ids:
            signature, _, content_id = self._stamps.get(real_path, "").partition("=")
            if signature and real_path in self.files and signature == self._signature_of(real_path):
                self._ids[real_path] = content_id
                return content_id
            try:
                self._read(real_path)
            except UnreadableError as error:
                self._ids[real_path] = error.cause
        return self._ids[real_path]


def _read_from_git(root: Path, paths: frozenset[str]) -> GitTree:
    if not paths:
        return GitTree(root, (), frozenset())
    entries = [entry for entry in index.entries(root) if entry.path in paths]
    return GitTree(root, entries, index.unfetched_paths(root) & paths)
