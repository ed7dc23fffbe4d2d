"""The files on disk."""

import contextlib
import os
import stat
import time
from pathlib import Path

from deplint.errors import UnreadableError
from deplint.tree import git
from deplint.tree.base import Tree, blob_id, check_size
from deplint.tree.walk import walk

# A file written this recently could be written again without its timestamp changing.
_SETTLED_NS = 2_000_000_000
_OPEN_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


class WorkTree(Tree):
    def __init__(self, root: Path, stamps: dict[str, str] | None = None) -> None:
        self._prefix = os.path.join(root, "")
        # Path to "size, times and inode=content id": an unchanged file need not be read to be recognised.
        self.stamps = stamps if stamps is not None else {}
        self.new_stamps: dict[str, str] = {}
        self.unlistable: dict[str, str] = {}
        self._ids: dict[str, str] = {}
        files, links = set(), {}
        for path, is_link in self._list_with_git(root) or walk(root, self.unlistable):
            if is_link:
                with contextlib.suppress(OSError):
                    links[path] = self._link_destination(path)
            else:
                files.add(path)
        super().__init__(root, files, links)

    def _list_with_git(self, root: Path) -> list[tuple[str, bool]]:
        try:
            paths = git.rows(root, "ls-files", "-co", "--exclude-standard") if git.in_checkout(root) else []
        except git.GitError:
            return []
        environments = tuple(path.removesuffix("pyvenv.cfg") for path in paths if path.endswith("/pyvenv.cfg"))
        listed = []
        for path in paths:
            try:
                mode = os.lstat(self._prefix + path).st_mode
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
            with open(os.open(self._prefix + real_path, _OPEN_FLAGS), "rb", buffering=0) as file:
                status = os.fstat(file.fileno())
                if not stat.S_ISREG(status.st_mode):
                    raise UnreadableError("it is not a regular file")
                check_size(real_path, status.st_size)
                data = file.readall()
        except (OSError, ValueError) as error:
            raise UnreadableError(f"it cannot be opened: {getattr(error, 'strerror', error)}") from None
        content_id = self._ids[real_path] = blob_id(data)
        stamp = f"{_signature(status)}={content_id}"
        if self.stamps.get(real_path) != stamp and time.time_ns() - status.st_ctime_ns > _SETTLED_NS:
            self.new_stamps[real_path] = stamp
        return data

    def _content_id(self, real_path: str) -> str:
        if real_path not in self._ids:
            signature, _, content_id = self.stamps.get(real_path, "").partition("=")
            with contextlib.suppress(OSError):
                if signature and signature == _signature(os.stat(self._prefix + real_path)):
                    self._ids[real_path] = content_id
                    return content_id
            try:
                self._read(real_path)
            except UnreadableError as error:
                self._ids[real_path] = error.cause
        return self._ids[real_path]


def _signature(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
