"""The index or a revision, read from git's objects."""

import os
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from deplint.errors import UnreadableError
from deplint.tree import git, index
from deplint.tree.base import MEGABYTE, Tree, check_size
from deplint.tree.index import GitEntry

_LINK, _SUBMODULE = "120000", "160000"
_UNFETCHED = "not fetched"


class GitTree(Tree):
    def __init__(self, root: Path, entries: Iterable[GitEntry], unfetched: frozenset[str]) -> None:
        self._reader: subprocess.Popen[bytes] | None = None
        self._ids: dict[str, str] = {}
        self.root = root
        links = {}
        for mode, object_id, path, _, _ in entries:
            if path in unfetched:
                self._ids[path] = _UNFETCHED
            elif mode == _LINK:
                links[path] = os.fsdecode(self._blob(path, object_id))
            elif mode != _SUBMODULE:
                self._ids[path] = object_id
        super().__init__(root, frozenset(self._ids), links)
        self.unfetched = unfetched

    @classmethod
    def of_index(cls, root: Path, unfetched: frozenset[str]) -> "GitTree":
        entries = index.entries(root)
        if conflicted := next((entry.path for entry in entries if entry.is_conflicted), None):
            raise git.GitError(f"{conflicted} has an unresolved merge conflict; resolve it and stage the file")
        # `git add -N` makes an empty entry, which the commit will not have.
        intended = set(git.rows(root, "diff-files", "--diff-filter=A", "--name-only", "--relative"))
        tree = cls(root, (entry for entry in entries if entry.path not in intended), unfetched)
        tree.off_disk = frozenset(
            entry.path for entry in entries if entry.is_skipped and not os.path.lexists(root / entry.path)
        )
        return tree

    @classmethod
    def of_commit(cls, root: Path, commit: str, unfetched: frozenset[str]) -> "GitTree":
        """Return a commit's tree. Files that are not fetched today are not read in it either, so both sides match."""
        rows = (row.partition("\t") for row in git.rows(root, "ls-tree", "-r", commit))
        entries = (GitEntry(details[:6], details.rpartition(" ")[2], path) for details, _, path in rows)
        return cls(root, entries, unfetched)

    def close(self) -> None:
        if self._reader:
            self._reader.communicate()
            self._reader = None

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_reader": None}  # a worker starts its own

    def changed_contents(self, content_ids: Mapping[str, str], paths: Iterable[str]) -> list[str]:
        ids = self._ids
        return super().changed_contents(content_ids, [path for path in paths if ids.get(path) != content_ids[path]])

    def _content_id(self, real_path: str) -> str:
        return self._ids.get(real_path, "absent")

    def _read(self, real_path: str) -> bytes:
        if real_path not in self._ids:
            raise UnreadableError("it does not exist")
        if real_path in self.unfetched:
            raise UnreadableError("it is outside the sparse checkout, and git has not fetched it")
        return self._blob(real_path, self._ids[real_path])

    def _blob(self, path: str, object_id: str) -> bytes:
        reader = self._reader = self._reader or git.start(self.root, "cat-file", "--batch")
        assert reader.stdin and reader.stdout
        reader.stdin.write(f"{object_id}\n".encode())
        reader.stdin.flush()
        header = reader.stdout.readline().split()
        if len(header) != 3:
            raise git.GitError(f"git does not have the content of {path} (object {object_id}); fetch it and try again")
        size = int(header[2])
        try:
            check_size(path, size)
        except UnreadableError:
            for offset in range(0, size + 1, MEGABYTE):
                reader.stdout.read(min(MEGABYTE, size + 1 - offset))
            raise
        return reader.stdout.read(size + 1)[:-1]
