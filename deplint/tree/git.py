"""Read-only questions to git."""

import os
import subprocess
from pathlib import Path

from deplint.errors import DeplintError


class GitError(DeplintError):
    pass


def in_checkout(root: Path) -> bool:
    return any((folder / ".git").exists() for folder in (root, *root.parents))


def start(root: Path, *arguments: str) -> "subprocess.Popen[bytes]":
    # Hooks export GIT_DIR, which makes git take the current folder for the top of the work tree.
    environment = {name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE")}
    # A file-system monitor is a program that the repository's configuration names.
    command = ["git", "--no-optional-locks", "-c", "core.fsmonitor=false", *arguments]
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(command, cwd=root, env=environment, stdin=pipe, stdout=pipe, stderr=pipe)
    except OSError as error:
        raise GitError(f"cannot run git: {error.strerror}") from None


def run(root: Path, *arguments: str) -> str:
    with start(root, *arguments) as process:
        output, complaint = process.communicate()
    if process.returncode:
        raise GitError(f"git {arguments[0]} failed: {os.fsdecode(complaint).strip()}")
    return os.fsdecode(output)


def rows(root: Path, command: str, *arguments: str) -> list[str]:
    return run(root, command, "-z", *arguments).split("\0")[:-1]


def commit_id(root: Path, revision: str) -> str | None:
    try:
        return run(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}").strip()
    except GitError:
        return None


def require_checkout(root: Path, flag: str) -> None:
    if not in_checkout(root):
        raise DeplintError(f"{flag} needs a git checkout, and {root} is not in one; use a baseline instead")
    run(root, "rev-parse", "--git-dir")


def merge_base(root: Path, revision: str) -> str | None:
    """Where HEAD's history and the revision's meet, or None when there is no HEAD yet."""
    head = commit_id(root, "HEAD")
    if head is None:
        return None
    is_shallow = run(root, "rev-parse", "--is-shallow-repository").strip() == "true"
    deepen = "this clone is shallow: run `git fetch --unshallow`, or set `fetch-depth: 0` for actions/checkout"
    other = commit_id(root, revision)
    if other is None:
        advice = "check its spelling, or bring it with `git fetch`" + (f"; {deepen}" if is_shallow else "")
        raise DeplintError(f"git does not know the revision {revision!r}; {advice}")
    try:
        return run(root, "merge-base", other, head).strip()
    except GitError:
        advice = deepen if is_shallow else "name a revision that shares history with HEAD"
        raise DeplintError(f"{revision!r} and HEAD have no merge base; {advice}") from None


def renames(root: Path, commit: str, *, staged: bool) -> dict[str, str]:
    """Old path to new path, from the commit to the index or the work tree."""
    where = ["--cached"] if staged else []
    only_renames = ["-M", "-l0", "--diff-filter=R"]  # -l0: however many files moved
    found = rows(root, "diff-index", *where, *only_renames, "--name-status", "--relative", commit, "--")
    return dict(zip(found[1::3], found[2::3], strict=True))


def folder_in_checkout(root: Path) -> str:
    """The root as seen from the top of its git checkout; empty outside one."""
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
    return "/".join(root.relative_to(top).parts)
