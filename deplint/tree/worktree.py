"""The files on disk."""

import contextlib
import io
import os
import stat
import time
from pathlib import Path
from typing import Any

from deplint.errors import UnreadableError
from deplint.tree import git
from deplint.tree.base import Tree, blob_id, check_size
from deplint.tree.walk import walk

_UNSETTLED = "just written"
_OPEN_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


class WorkTree(Tree):
    def __init__(self, root: Path, stamps: dict[str, str] | None = None) -> None:
        self._prefix = os.path.join(root, "")
        self._listed_at = time.time_ns()
        self._stamps = stamps or {}  # from earlier runs: an unchanged file need not be read to be recognised
        self._signatures: dict[str, str] = {}
        self._ids: dict[str, str] = {}
        files, links = set(), {}
        unlistable: dict[str, str] = {}
        for path, is_link in self._list_with_git(root) or walk(root, unlistable):
            if is_link:
                with contextlib.suppress(OSError):
                    links[path] = self._link_destination(path)
            else:
                files.add(path)
        super().__init__(root, files, links)
        self.unlistable = unlistable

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
            return _UNSETTLED
        return f"{status.st_size} {status.st_mtime_ns} {changed} {status.st_ino}"

    def _list_with_git(self, root: Path) -> list[tuple[str, bool]]:
        try:
            paths = git.rows(root, "ls-files", "-co", "--exclude-standard") if git.in_checkout(root) else []
        except git.GitError:
            return []
        environments = tuple(path.removesuffix("pyvenv.cfg") for path in paths if path.endswith("/pyvenv.cfg"))
        listed = []
        for path in paths:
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
            raise UnreadableError(f"it cannot be opened: {getattr(error, 'strerror', error)}") from None
        content_id = self._ids[real_path] = blob_id(data)
        if (signature := self._signature(status)) != _UNSETTLED and real_path in self.files:
            self.new_stamps[real_path] = f"{signature}={content_id}"
        return data

    def _content_id(self, real_path: str) -> str:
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
