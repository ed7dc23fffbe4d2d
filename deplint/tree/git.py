"""Read-only git commands."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Set
from pathlib import Path

from deplint.errors import DeplintError

# Hooks export GIT_DIR, which makes git take the current folder for the top of the work tree.
_UNSET = ("GIT_DIR", "GIT_WORK_TREE", "GIT_LITERAL_PATHSPECS")


class GitError(DeplintError):
    pass


def in_checkout(root: Path) -> bool:
    return any((folder / ".git").exists() for folder in (root, *root.parents))


def submodule_folders(gitmodules: str) -> list[str]:
    """Return the paths in the text of a `.gitmodules`."""
    return re.findall(r"(?m)^\s*path\s*=\s*(.*\S)", gitmodules)


def start(root: Path, *arguments: str) -> "subprocess.Popen[bytes]":
    if sys.platform == "win32":  # or a git.exe in the current folder, which the repository may hold, would be run
        os.environ.setdefault("NODEFAULTCURRENTDIRECTORYINEXEPATH", "1")
    environment = {name: value for name, value in os.environ.items() if name not in _UNSET}
    environment["LC_ALL"] = "C"  # some of its messages are read
    # A file-system monitor is a program that the repository's configuration names.
    command = ["git", "--no-optional-locks", "-c", "core.fsmonitor=false", *arguments]
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(command, cwd=root, env=environment, stdin=pipe, stdout=pipe, stderr=pipe)
    except OSError as error:
        raise GitError(f"cannot run git: {error.strerror}; install it, or put it on the PATH") from None


def run_with_stderr(root: Path, *arguments: str) -> tuple[str, str]:
    """Run git, and return its standard output and standard error. Raises GitError."""
    with start(root, *arguments) as process:
        output, stderr = map(os.fsdecode, process.communicate())
    if not process.returncode:
        return output, stderr
    if "safe.directory" in stderr:
        remedy = f"git config --global --add safe.directory {shlex.quote(str(top_of_checkout(root)))}"
        raise GitError(f"git refuses this checkout, since another user owns it; if you trust it, run `{remedy}`")
    raise GitError(f"git {arguments[0]} failed: {stderr.strip()}")


def run(root: Path, *arguments: str) -> str:
    return run_with_stderr(root, *arguments)[0]


def rows(root: Path, command: str, *arguments: str) -> list[str]:
    """Run a git command with `-z`, and return the fields of its output."""
    return run(root, command, "-z", *arguments).split("\0")[:-1]


def commit_id(root: Path, revision: str) -> str | None:
    try:
        return run(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}").strip()
    except GitError:
        return None


def require_checkout(root: Path, flag: str, instead: str = "use a baseline") -> None:
    if not in_checkout(root):
        raise DeplintError(f"{flag} needs a git checkout, and {root} is not in one; {instead} instead")
    run(root, "rev-parse", "--git-dir")


def merge_base(root: Path, revision: str) -> str | None:
    """Return the merge base of HEAD and the revision, or None when there is no HEAD yet."""
    head = commit_id(root, "HEAD")
    if head is None:
        return None
    deepen = "this clone is shallow: run `git fetch --unshallow`, or set `fetch-depth: 0` for actions/checkout"
    commit = commit_id(root, revision)
    if commit is None:
        advice = "check its spelling, or bring it with `git fetch`" + (f"; {deepen}" if _is_shallow(root) else "")
        raise DeplintError(f"git does not know the revision {revision!r}; {advice}")
    if commit == head:
        return head
    try:
        return run(root, "merge-base", commit, head).strip()
    except GitError:
        advice = deepen if _is_shallow(root) else "name a revision that shares history with HEAD"
        raise DeplintError(f"{revision!r} and HEAD have no merge base; {advice}") from None


def _is_shallow(root: Path) -> bool:
    return run(root, "rev-parse", "--is-shallow-repository").strip() == "true"


def commits_being_merged(root: Path) -> list[str]:
    """Return the parents that the next commit will have besides HEAD."""
    try:
        names = (root / run(root, "rev-parse", "--git-path", "MERGE_HEAD").removesuffix("\n")).read_text().split()
    except FileNotFoundError:
        # git runs the pre-merge-commit hook before it writes that file, and names them in the environment.
        names = sorted(name.removeprefix("GITHEAD_") for name in os.environ if name.startswith("GITHEAD_"))
    return [commit for name in names if (commit := commit_id(root, name))]


def renames(root: Path, commit: str, unfetched: Set[str], *, staged: bool) -> dict[str, str]:
    """Return the new path of each file that is renamed between the commit and the index or the work tree."""

    def differences(*options: str) -> list[str]:
        return rows(root, "diff-index", *(["--cached"] if staged else []), *options, "--relative", commit, "--")

    # To see how alike two files are, git would fetch them.
    only_exact = unfetched and not unfetched.isdisjoint(differences("--diff-filter=A", "--name-only"))
    # -l0: however many files moved
    found = differences("-M100%" if only_exact else "-M", "-l0", "--diff-filter=R", "--name-status")
    return dict(zip(found[1::3], found[2::3], strict=True))


def tracks(root: Path, name: str) -> bool:
    """Return whether git tracks a file of this name, or one in such a folder, in any case of its letters."""
    return bool(rows(root, "ls-files", "--", f":(icase){name}"))


def top_of_checkout(root: Path) -> Path:
    return next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)


def folder_in_checkout(root: Path) -> str:
    """Return the root as seen from the top of its git checkout, or "" outside one."""
    return "/".join(root.relative_to(top_of_checkout(root)).parts)
