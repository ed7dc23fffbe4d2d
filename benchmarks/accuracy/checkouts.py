"""Write one commit of a cloned repository to a folder, with or without a work tree in the clone."""

import argparse
import json
import os
import re
import shlex
import subprocess
from pathlib import Path

# Other files are written empty: only their names matter to a linter.
TEXT = re.compile(
    r"\.(pyi?|bzl|bazel|toml|cfg|in|txt|lock|ya?ml|sh|md|proto|thrift|ipynb|java|kt|buckconfig|bazelrc|BUILD)$"
    r"|(^|/)(BUCK|TARGETS|BUILD|PACKAGE|WORKSPACE|Dockerfile|Makefile|Pipfile|prelude_bazel)[^/]*$"
    r"|(^|/)\.(buck|bazel|git)[^/]*$|\.buckconfig\.d/"
)
BUILD_FILE = re.compile(r"(^|/)(BUCK|TARGETS|BUILD|BUILD\.bazel|targets\.bzl)$")
LINK, SUBMODULE = "120000", "160000"


def find_clone(clones: Path, repo: str) -> Path:
    """Return the git directory of `owner/name`, cloned under `clones` as `name` or `owner+name`."""
    for folder in (repo.replace("/", "+"), repo.partition("/")[2]):
        for git_dir in (".git", "repo", "."):
            if (clones / folder / git_dir / "objects").is_dir():
                return clones / folder / git_dir
    raise SystemExit(f"no clone of {repo} under {clones}")


class Checkout:
    """A folder that moves from commit to commit, rewriting only what differs."""

    def __init__(self, git_dir: Path, root: Path) -> None:
        self.git = ["git", "--git-dir", str(git_dir)]
        self.root = root
        self.entries: dict[str, tuple[str, str]] = {}

    def move_to(self, commit: str, build_files_from: str | None = None) -> Path:
        """Move the tree to the commit, and return its root. `build_files_from` names another commit for build files."""
        wanted = self._listing(commit)
        if build_files_from:
            wanted = {path: entry for path, entry in wanted.items() if not BUILD_FILE.search(path)}
            wanted |= {
                path: entry for path, entry in self._listing(build_files_from).items() if BUILD_FILE.search(path)
            }
        for path, _ in self.entries.items() - wanted.items():
            self._remove(self.root / path)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*self.git, "cat-file", "--batch"], **pipes) as blobs:
            for path, (mode, sha) in wanted.items() - self.entries.items():
                data = self._read(blobs, sha) if mode == LINK or TEXT.search(path) else b""
                file = self.root / path
                file.parent.mkdir(parents=True, exist_ok=True)
                if mode == LINK:
                    file.symlink_to(os.fsdecode(data))
                else:
                    file.write_bytes(data)
        self.entries = wanted
        return self.root

    def _listing(self, commit: str) -> dict[str, tuple[str, str]]:
        listing = subprocess.run([*self.git, "ls-tree", "-rz", commit], capture_output=True, check=True).stdout
        rows = (os.fsdecode(row).split(None, 3) for row in listing.split(b"\0")[:-1])
        return {path: (mode, sha) for mode, _, sha, path in rows if mode != SUBMODULE}

    def _remove(self, file: Path) -> None:
        file.unlink()
        folder = file.parent
        while folder != self.root and not any(folder.iterdir()):
            folder.rmdir()
            folder = folder.parent

    @staticmethod
    def _read(blobs: subprocess.Popen, sha: str) -> bytes:
        blobs.stdin.write(f"{sha}\n".encode())
        blobs.stdin.flush()
        header = blobs.stdout.readline().split()
        return b"" if header[1] == b"missing" else blobs.stdout.read(int(header[2]) + 1)[:-1]


def findings(deplint: str, root: Path, *flags: str) -> list[dict]:
    """Return what `deplint check` reports in `root`. A crash or a time-out raises."""
    command = [*shlex.split(deplint), "check", "--root", ".", "--output-format", "json", *flags]
    run = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=120)
    if run.returncode not in (0, 1) or not run.stdout:
        raise RuntimeError(f"deplint exited {run.returncode}: {run.stderr.strip()[-300:]}")
    return json.loads(run.stdout)["findings"]


def places(finding: dict) -> set[tuple[str, int]]:
    return {(at["path"], at["line"]) for at in [finding, *finding.get("related", [])]}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clones", type=Path, required=True, help="the folder that holds the clones")
    parser.add_argument("repo", help="owner/name")
    parser.add_argument("commit")
    parser.add_argument("out", type=Path, help="a new folder")
    args = parser.parse_args()
    args.out.mkdir(parents=True)
    Checkout(find_clone(args.clones, args.repo), args.out).move_to(args.commit)
