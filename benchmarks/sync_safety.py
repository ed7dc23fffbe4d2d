"""Make a random change to a generated repository, run `deplint sync` once, and let real Bazel judge the result.

    python benchmarks/sync_safety.py --bazel BAZEL_ENV [--seeds 1-10] [--changes 50]
    python benchmarks/sync_safety.py --show SEED:ID --keep FOLDER

It exits with 1 unless, after every change: each test that passed without the sync passes with it; status 0 means that
`bazel test //...` passes; a second sync changes nothing; and the output shows each comment and attribute that went.
Without `--bazel`, only the last two are checked.

BAZEL_ENV is a conda environment: `micromamba create -p BAZEL_ENV -c conda-forge bazel=7.7.1`.
"""

import argparse
import ast
import contextlib
import itertools
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import bazel_verdicts
from click.testing import CliRunner
from mechanical_edits import file_kind
from mutation_agreement import Checkout, edit_name, seed_range
from real_bazel import Tools
from repository_files import Files
from unsynced_changes import changes_of

from deplint.cli import main as deplint_main

# The output says in words what happens to these.
DESCRIBED_ATTRIBUTES = ("name", "srcs", "deps")


class Synced(NamedTuple):
    status: int
    output: str
    files: Files


class Tested(NamedTuple):
    passed: set[str]
    error: str  # empty if `bazel test //...` passes


class Repository(Checkout):
    def read(self) -> Files:
        paths = (path for path in sorted(self.root.rglob("*")) if path.is_file() and ".git" not in path.parts)
        self._files = {path.relative_to(self.root).as_posix(): path.read_text() for path in paths}
        return self._files

    def sync(self) -> Synced:
        with contextlib.chdir(self.root):
            result = CliRunner().invoke(deplint_main, ["sync", "--no-cache", "--jobs=1", "--root=."])
        return Synced(result.exit_code, result.output, self.read())


def tested(tools: Tools) -> Tested:
    done = tools.bazel("test", "//...", "--keep_going", "--test_keep_going")
    passed = set(re.findall(r"^(//\S+) .*\bPASSED\b", done.stdout, re.MULTILINE))
    if done.returncode in bazel_verdicts.PASSING_STATUSES:
        return Tested(passed, "")
    error = re.search(r"^(?:\w*Error\b|ERROR: ).*", done.stdout + done.stderr, re.MULTILINE)
    return Tested(passed, error[0][:300] if error else f"status {done.returncode}")


def comments_and_attributes(files: Files) -> Counter[str]:
    """Return each comment of the build files, and each attribute as `name =`."""
    found: Counter[str] = Counter()
    for text in (text for path, text in files.items() if file_kind(path) in ("build", "bzl")):
        found.update(re.findall(r"#.*", text))
        with contextlib.suppress(SyntaxError):
            names = (node.arg for node in ast.walk(ast.parse(text)) if isinstance(node, ast.keyword))
            found.update(f"{name} =" for name in names if name and name not in DESCRIBED_ATTRIBUTES)
    return found


def faults(repository: Repository, files: Files, first: Synced, tools: Tools | None) -> Iterator[tuple[str, str]]:
    """Yield each broken guarantee, with the details. The repository is as the first sync left it."""
    if first.status not in (0, 1):
        yield "sync crashes", ""
    gone = comments_and_attributes(files) - comments_and_attributes(first.files)
    if unshown := [text for text in gone if text not in first.output]:
        yield "text went unseen", ", ".join(unshown)
    second = repository.sync()
    if second.files != first.files or second.status != first.status:
        yield "a second sync differs", second.output
        repository.write(first.files)
    if tools is None or (first.status and first.files == files):
        return
    after = tested(tools)
    if after.error and first.status == 0:
        yield "status 0 and Bazel fails" + (", without any edit" if first.files == files else ""), after.error
    if first.files != files:
        repository.write(files)
        if broken := tested(tools).passed - after.passed:
            yield "a test no longer passes", f"{', '.join(sorted(broken))}: {after.error}"


def run_seed(root: Path, seed: int, count: int, tools: Tools | None, totals: Counter[str]) -> None:
    base, changes = changes_of(seed)
    _empty(root)
    repository = Repository(root)
    repository.commit_first(base)
    for number, (edit, files) in enumerate(itertools.islice(changes, count)):
        repository.write(files)
        first = repository.sync()
        totals[f"status {first.status}, {'no edit' if first.files == files else 'edits'}"] += 1
        for fault, details in faults(repository, files, first, tools):
            totals[f"FAULT: {fault}"] += 1
            print(f"{seed}:{number} [{edit.kind}] {edit.description}\n  {fault}: {details}\n{first.output}", flush=True)
    repository.write(base)


def _empty(folder: Path) -> None:
    """Remove all that is in the folder. Bazel's server has the folder itself open."""
    for path in folder.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def show(seed: int, number: int, folder: Path) -> None:
    base, changes = changes_of(seed)
    edit, files = next(itertools.islice(changes, number, None))
    repository = Repository(folder.resolve())
    repository.commit_first(base)
    repository.write(files)
    print(f"{seed}:{number} [{edit.kind}] {edit.description}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bazel", type=Path, metavar="BAZEL_ENV")
    parser.add_argument("--seeds", type=seed_range, default="1-10", metavar="FIRST-LAST")
    parser.add_argument("--changes", type=int, default=50, help="how many to make for each seed")
    parser.add_argument("--show", type=edit_name, metavar="SEED:ID", help="make one change in the folder of --keep")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder")
    options = parser.parse_args()
    if options.show:
        if not options.keep or options.keep.exists():
            parser.error("--show needs --keep, with a folder that is not there yet")
        show(*options.show, options.keep)
        return 0
    totals: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as temporary, contextlib.ExitStack() as cleanup:
        scratch = Path(temporary).resolve()
        tools = Tools(options.bazel.resolve(), scratch) if options.bazel else None
        if tools:
            bazel_verdicts.prepare(scratch)
            cleanup.callback(tools.bazel, "shutdown")
        (scratch / "workspace").mkdir(exist_ok=True)
        for seed in options.seeds:
            run_seed(scratch / "workspace", seed, options.changes, tools, totals)
    print(*(f"{total:>5}  {outcome}" for outcome, total in sorted(totals.items())), sep="\n")
    return int(any(outcome.startswith("FAULT") for outcome in totals))


if __name__ == "__main__":
    sys.exit(main())
