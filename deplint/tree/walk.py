"""Listing a folder that is not in a git checkout."""

import contextlib
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from deplint.tree.patterns import compile_pattern

NEVER_ENTERED = frozenset({".git", ".hg", ".sl", ".svn", ".deplint_cache", "__pycache__", "buck-out", "node_modules"})
_WILDCARDS = re.compile(r"\[.*\]|[*?\\/!]")


class _IgnoreFile:
    def __init__(self, text: str, prefix: str) -> None:
        self._skip = len(prefix)
        lines = text.splitlines()
        # Compiling and trying every pattern is most of a walk's cost, so a pattern is only
        # tried on names that hold the longest plain text of its last segment.
        self._lines = [(_plain_text(line), line) for line in lines if line.strip() and not line.startswith("#")]
        self._any_text = re.compile("|".join(re.escape(text) for text, _ in self._lines))

    def verdict(self, name: str, path: str) -> bool | None:
        """Return whether the last line that matches the path ignores it, or None when no line matches."""
        if self._any_text.search(name):
            for text, line in reversed(self._lines):
                # git also takes a malformed pattern to match nothing.
                if text in name and (pattern := compile_pattern(line)) and pattern.match_file(path[self._skip :]):
                    return pattern.include
        return None


def _plain_text(line: str) -> str:
    return max(_WILDCARDS.split(line.strip().rstrip("/").rpartition("/")[2]), key=len)


def walk(root: Path, unlistable: dict[str, str]) -> Iterator[tuple[str, bool]]:
    """Yield each path that is not ignored, and whether it is a link. Unlistable folders go in `unlistable`."""
    pending: list[tuple[str, tuple[_IgnoreFile, ...]]] = [("", ())]
    while pending:
        prefix, ignores = pending.pop()
        try:
            with os.scandir(os.path.join(root, prefix)) as found:
                entries = {entry.name: entry for entry in found}
        except OSError as error:
            unlistable[prefix.rstrip("/") or "."] = str(error.strerror)
            continue
        if prefix and "pyvenv.cfg" in entries:
            continue
        if (gitignore := entries.get(".gitignore")) and gitignore.is_file(follow_symlinks=False):
            with contextlib.suppress(OSError):
                text = Path(gitignore.path).read_text(encoding="utf-8-sig", errors="surrogateescape")
                ignores = (_IgnoreFile(text, prefix), *ignores)
        for name, entry in entries.items():
            is_folder = entry.is_dir(follow_symlinks=False)
            path = f"{prefix}{name}/" if is_folder else prefix + name
            if name in NEVER_ENTERED or _is_ignored(ignores, name, path):
                continue
            if is_folder:
                pending.append((path, ignores))
            else:
                yield path, entry.is_symlink()


def would_be_ignored(path: str, text_of: Callable[[str], str]) -> bool:
    """Return whether a `.gitignore` matches the file or a folder above it. `text_of` gives "" for an absent file."""
    ignores: tuple[_IgnoreFile, ...] = ()
    prefix = ""
    for name in path.split("/"):
        ignores = (_IgnoreFile(text_of(f"{prefix}.gitignore"), prefix), *ignores)
        prefix += f"{name}/"
        if _is_ignored(ignores, name, prefix[: len(path)]):
            return True
    return False


def _is_ignored(ignores: tuple[_IgnoreFile, ...], name: str, path: str) -> bool:
    for ignore in ignores:
        if (verdict := ignore.verdict(name, path)) is not None:
            return verdict
    return False
