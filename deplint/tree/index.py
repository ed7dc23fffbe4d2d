"""What git's index says of the work tree: its files, those that a sparse checkout leaves out, and those not fetched."""

import re
from pathlib import Path
from typing import NamedTuple

from deplint.tree import git
from deplint.tree.paths import is_under, relative

_SKIPPED = "S"  # how `git ls-files -t` tags a file that need not be on disk
_UNLISTABLE = re.compile(r"^warning: could not open directory '(.*)/': (.*)$", re.M)


class GitEntry(NamedTuple):
    mode: str
    object_id: str
    path: str
    is_conflicted: bool = False
    is_skipped: bool = False


class GitListing(NamedTuple):
    paths: list[str]  # those that are tracked, or else not ignored
    skipped: set[str]
    unlistable: dict[str, str]  # folders, and the cause


def list_files(root: Path) -> GitListing:
    """Return the files that git tracks or would add. Raises GitError."""
    output, warnings = git.run_with_stderr(root, "ls-files", "-z", "-t", "-co", "--exclude-standard")
    rows = output.split("\0")[:-1]
    here = git.folder_in_checkout(root)  # git warns of folders by their path from the top
    unlistable = {relative(path, here): cause for path, cause in _UNLISTABLE.findall(warnings) if is_under(path, here)}
    return GitListing([row[2:] for row in rows], {row[2:] for row in rows if row[0] == _SKIPPED}, unlistable)


def entries(root: Path) -> list[GitEntry]:
    """Return the entries of the index. git gives each as "TAG MODE OBJECT STAGE", a tab, and the path."""
    rows = (row.partition("\t") for row in git.rows(root, "ls-files", "-t", "--stage"))
    return [GitEntry(row[2:8], row[9:-2], path, row[-1] != "0", row[0] == _SKIPPED) for row, _, path in rows]


def unfetched_paths(root: Path) -> frozenset[str]:
    """Return the files outside a sparse checkout that a partial clone lacks. Reading one would make git fetch it."""
    skipped = [entry for entry in entries(root) if entry.is_skipped] if _is_partial_clone(root) else []
    if not skipped:
        return frozenset()
    missing = set(git.run(root, "rev-list", "--objects", "--indexed-objects", "--missing=print", "--quiet").split())
    return frozenset(entry.path for entry in skipped if f"?{entry.object_id}" in missing)


def _is_partial_clone(root: Path) -> bool:
    try:
        return bool(git.run(root, "config", "--get-regexp", r"^(extensions\.partialclone|remote\..*\.promisor)$"))
    except git.GitError:  # as it fails when nothing matches
        return False
