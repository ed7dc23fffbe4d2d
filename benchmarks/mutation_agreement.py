"""Compare `deplint check --staged` with real Bazel on random edits to generated repositories.

    python benchmarks/mutation_agreement.py --record FILE --bazel BAZEL_ENV [--seeds 1-10] [--edits 50]
    python benchmarks/mutation_agreement.py --replay FILE [--deplint BIN] [--jobs N]
    python benchmarks/mutation_agreement.py --show SEED:ID --keep FOLDER

`--record` runs only Bazel, and writes its verdict on each edit. `--replay` makes the same edits and runs only deplint.
It exits with 1 if deplint crashes, stops under 95% of the edits that Bazel fails, or stops over 1 in 200 of the others.

Four edits in five delete, repeat or rename one part of one file. The rest are meant to be sound, such as complete
renames. An edit is broken if `bazel test //...` fails, whatever it was meant to be.

BAZEL_ENV is a conda environment: `micromamba create -p BAZEL_ENV -c conda-forge bazel=7.7.1`.
"""

import argparse
import contextlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import bazel_verdicts
from click.testing import CliRunner
from edit_sequence import digest_of, edits_of
from real_bazel import Tools
from repository_files import Files, files_of
from repository_model import generate

from deplint.cli import main as deplint_main

LEAST_FAILURES_STOPPED = 0.95
MOST_PASSES_STOPPED = 1 / 200
CHECK = ["check", "--staged", "--no-cache", "--jobs=1", "--output-format=concise"]


class Record(NamedTuple):
    seed: int
    id: int
    digest: str
    verdict: str  # "pass" or "fail"
    error: str


class Result(NamedTuple):
    record: Record
    kind: str
    description: str
    status: int
    output: str

    @property
    def name(self) -> str:
        return f"{self.record.seed}:{self.record.id}"

    @property
    def is_broken(self) -> bool:
        return self.record.verdict == "fail"

    @property
    def is_stopped(self) -> bool:
        return self.status != 0

    @property
    def is_crash(self) -> bool:
        return self.status not in (0, 1) or "Traceback (most recent call last)" in self.output


class Checkout:
    """A folder whose files are replaced as a whole. A file that stays the same is not written again."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._files: Files = {}

    def write(self, files: Files) -> None:
        for name in self._files.keys() - files.keys():
            (self.root / name).unlink()
            with contextlib.suppress(OSError):  # the folder has other files
                os.removedirs((self.root / name).parent)
        for name, text in files.items():
            if self._files.get(name) != text:
                path = self.root / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode())
                path.chmod(0o755 if name.endswith(".sh") else 0o644)
        self._files = files

    def stage(self, files: Files) -> None:
        self.write(files)
        self._git("add", "--all")

    def commit_first(self, files: Files) -> None:
        self.root.mkdir(parents=True, exist_ok=True)
        self._git("init", "--quiet", "--initial-branch=main")
        self.stage(files)
        self._git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--quiet", "-m", "Start")

    def _git(self, *arguments: str) -> None:
        variables = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        subprocess.run(
            ["git", *arguments], cwd=self.root, env=variables | {"GIT_CONFIG_GLOBAL": os.devnull}, check=True
        )


def record(environment: Path, seeds: range, count: int, path: Path) -> None:
    """Write Bazel's verdict on the first `count` edits of each seed, a line at a time."""
    with tempfile.TemporaryDirectory() as temporary, path.open("w", encoding="utf-8") as stream:
        scratch = Path(temporary).resolve()
        tools = Tools(environment.resolve(), scratch)
        bazel_verdicts.prepare(scratch)
        shutil.rmtree(tools.root)
        checkout = Checkout(tools.root)
        try:
            for seed in seeds:
                for row in _verdicts(tools, checkout, seed, count):
                    print(json.dumps(row._asdict()), file=stream, flush=True)
        finally:
            # Bazel finds its server only from a workspace, and the last edit may have deleted that file.
            checkout.write(files_of(generate(seeds[0])))
            tools.bazel("shutdown")


def _verdicts(tools: Tools, checkout: Checkout, seed: int, count: int) -> Iterator[Record]:
    checkout.write(files_of(generate(seed)))
    if error := bazel_verdicts.first_error(tools):
        sys.exit(f"The repository of seed {seed} fails before any edit: {error}")
    for number, (_, files) in enumerate(itertools.islice(edits_of(seed), count)):
        checkout.write(files)
        error = bazel_verdicts.first_error(tools)
        yield Record(seed, number, digest_of(files), "pass" if error is None else "fail", error or "")


def read_records(path: Path) -> list[Record]:
    return [Record(**json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]


def replay(records: list[Record], program: str | None = None, jobs: int = 1) -> list[Result]:
    """Return deplint's answer to each recorded edit. Without `program`, deplint runs in this interpreter."""
    groups = [list(group) for _, group in itertools.groupby(records, key=lambda row: row.seed)]
    if jobs == 1:
        return [result for group in groups for result in _replay_seed(group, program)]
    with ProcessPoolExecutor(jobs) as pool:
        return [result for results in pool.map(_replay_seed, groups, itertools.repeat(program)) for result in results]


def _replay_seed(records: list[Record], program: str | None) -> list[Result]:
    seed = records[0].seed
    edits = list(itertools.islice(edits_of(seed), max(row.id for row in records) + 1))
    results = []
    with tempfile.TemporaryDirectory() as temporary:
        checkout = Checkout(Path(temporary).resolve())
        checkout.commit_first(files_of(generate(seed)))
        for row in records:
            edit, files = edits[row.id]
            if digest_of(files) != row.digest:
                sys.exit(f"Edit {seed}:{row.id} is not the one that Bazel judged. Run --record again.")
            checkout.stage(files)
            results.append(Result(row, edit.kind, edit.description, *_check(checkout.root, program)))
    return results


def _check(root: Path, program: str | None) -> tuple[int, str]:
    """Return the exit status and the output of `deplint check --staged`."""
    if program:
        done = subprocess.run([program, *CHECK], cwd=root, capture_output=True, text=True, check=False)
        return done.returncode, done.stdout + done.stderr
    with contextlib.chdir(root):
        try:
            result = CliRunner().invoke(deplint_main, CHECK, catch_exceptions=False)
        except Exception:
            return 2, traceback.format_exc()
    return result.exit_code, result.output


def report(results: list[Result]) -> bool:
    """Print the comparison, and return whether deplint meets the goals."""
    failures = [result for result in results if result.is_broken]
    passes = [result for result in results if not result.is_broken]
    missed = [result for result in failures if not result.is_stopped]
    false_alarms = [result for result in passes if result.is_stopped]
    crashes = [result for result in results if result.is_crash]
    _print_results("Bazel fails and deplint passes", missed)
    _print_results("Bazel passes and deplint stops", false_alarms)
    _print_results("deplint crashes", crashes)
    print(f"{'Kind of edit':<34}{'Bazel fails':>12}{'stopped':>9}{'Bazel passes':>14}{'stopped':>9}")
    for kind in sorted({result.kind for result in results}):
        counts = [sum(result.kind == kind for result in group) for group in (failures, missed, passes, false_alarms)]
        print(f"{kind:<34}{counts[0]:>12}{counts[0] - counts[1]:>9}{counts[2]:>14}{counts[3]:>9}")
    stopped = len(failures) - len(missed)
    print(f"\n{len(results)} edits, {len(crashes)} crashes")
    print(f"Stopped {stopped} of the {len(failures)} that Bazel fails ({stopped / (len(failures) or 1):.1%})")
    share = len(false_alarms) / (len(passes) or 1)
    print(f"Stopped {len(false_alarms)} of the {len(passes)} that Bazel passes ({share:.1%})")
    return not crashes and stopped >= LEAST_FAILURES_STOPPED * len(failures) and share <= MOST_PASSES_STOPPED


def _print_results(heading: str, results: list[Result]) -> None:
    print(f"{heading}: {len(results)}\n")
    for result in sorted(results, key=lambda result: result.kind):
        print(f"{result.name} [{result.kind}] {result.description}")
        print(f"    Bazel: {result.record.error or 'passes'}")
        for line in filter(None, result.output.splitlines()):
            print(f"    deplint: {line}")
        print()


def show(seed: int, number: int, folder: Path) -> None:
    """Leave the repository in `folder`, with the edit staged."""
    edit, files = next(itertools.islice(edits_of(seed), number, None))
    checkout = Checkout(folder.resolve())
    checkout.commit_first(files_of(generate(seed)))
    checkout.stage(files)
    print(f"{seed}:{number} [{edit.kind}] {edit.description}")


def seed_range(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def edit_name(text: str) -> tuple[int, int]:
    seed, number = text.split(":")
    return int(seed), int(number)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--record", type=Path, metavar="FILE", help="write Bazel's verdicts to this file")
    mode.add_argument("--replay", type=Path, metavar="FILE", help="compare deplint with the verdicts in this file")
    mode.add_argument("--show", type=edit_name, metavar="SEED:ID", help="stage one edit in the folder of --keep")
    parser.add_argument("--bazel", type=Path, metavar="BAZEL_ENV")
    parser.add_argument("--seeds", type=seed_range, default="1-10", metavar="FIRST-LAST")
    parser.add_argument("--edits", type=int, default=50, help="how many edits to record for each seed")
    parser.add_argument("--deplint", metavar="BIN", help="run this program, not the deplint that is imported")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder")
    options = parser.parse_args()
    if options.record:
        if not options.bazel or not (options.bazel / "bin/bazel-real").is_file():
            parser.error("--record needs --bazel, with an environment that has bin/bazel-real")
        record(options.bazel, options.seeds, options.edits, options.record)
        return 0
    if options.show:
        if not options.keep or options.keep.exists():
            parser.error("--show needs --keep, with a folder that is not there yet")
        show(*options.show, options.keep)
        return 0
    program = options.deplint and os.path.abspath(shutil.which(options.deplint) or options.deplint)
    return 0 if report(replay(read_records(options.replay), program, options.jobs)) else 1


if __name__ == "__main__":
    sys.exit(main())
