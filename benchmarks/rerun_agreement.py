"""Compare `deplint affected --tests` with the tests that real Bazel runs again, or fails to build, after an edit.

    python benchmarks/rerun_agreement.py --record FILE --bazel BAZEL_ENV [--seeds 1-10] [--edits 50]
    python benchmarks/rerun_agreement.py --replay FILE
    python benchmarks/rerun_agreement.py --show SEED:ID --keep FOLDER

`--record` runs only Bazel. `--replay` makes the same edits and runs only deplint. It exits with 1 if deplint misses a
test, or if its lists are more than 1.5 times as long as Bazel's in total.

BAZEL_ENV is a conda environment: `micromamba create -p BAZEL_ENV -c conda-forge bazel=7.7.1`.
"""

import argparse
import contextlib
import itertools
import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bazel_reruns import RerunFinder
from click.testing import CliRunner
from configured_repository import configured_edits, configured_files
from edit_sequence import digest_of
from mutation_agreement import Checkout, edit_name, seed_range
from real_bazel import Tools

from deplint.cli import main as deplint_main

MOST_LISTED_FOR_EACH = 1.5
AFFECTED = ["affected", "--tests", "--no-cache", "--jobs=1"]


class Record(NamedTuple):
    seed: int
    id: int
    digest: str
    run: list[str]
    failed: list[str]


class Result(NamedTuple):
    name: str
    area: str
    description: str
    expected: set[str]
    listed: set[str]


def record(environment: Path, seeds: range, count: int, path: Path) -> None:
    """Write Bazel's answer for the first `count` edits of each seed, a line at a time."""
    with tempfile.TemporaryDirectory() as temporary, path.open("w", encoding="utf-8") as stream:
        scratch = Path(temporary).resolve()
        tools = Tools(environment.resolve(), scratch)
        finder = RerunFinder(tools, scratch)
        shutil.rmtree(tools.root)
        checkout = Checkout(tools.root)
        try:
            for seed in seeds:
                for row in _answers(finder, checkout, seed, count):
                    print(json.dumps(row._asdict()), file=stream, flush=True)
        finally:
            # Bazel finds its server only from a workspace, and the last edit may have deleted that file.
            checkout.write(configured_files(seeds[0]))
            tools.bazel("shutdown")


def _answers(finder: RerunFinder, checkout: Checkout, seed: int, count: int) -> Iterator[Record]:
    base = configured_files(seed)
    checkout.write(base)
    finder.run_unedited()
    if any(reruns := finder.run_edited()):
        sys.exit(f"Bazel runs tests of seed {seed} again without any edit: {reruns}")
    for number, (_, _, files) in enumerate(itertools.islice(configured_edits(seed), count)):
        if finder.has_built:
            checkout.write(base)
            finder.run_unedited()
        checkout.write(files)
        yield Record(seed, number, digest_of(files), *finder.run_edited())


def read_records(path: Path) -> list[Record]:
    return [Record(**json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]


def replay(records: list[Record]) -> Iterator[Result]:
    """Yield deplint's answer to each recorded edit."""
    for seed, group in itertools.groupby(records, key=lambda row: row.seed):
        rows = list(group)
        edits = list(itertools.islice(configured_edits(seed), rows[-1].id + 1))
        with tempfile.TemporaryDirectory() as temporary:
            checkout = Checkout(Path(temporary).resolve())
            checkout.commit_first(configured_files(seed))
            for row in rows:
                area, edit, files = edits[row.id]
                if digest_of(files) != row.digest:
                    sys.exit(f"Edit {seed}:{row.id} is not the one that Bazel was given. Run --record again.")
                checkout.write(files)
                yield Result(
                    f"{seed}:{row.id}", area, edit.description, {*row.run, *row.failed}, _listed(checkout.root)
                )


def _listed(root: Path) -> set[str]:
    with contextlib.chdir(root):
        result = CliRunner().invoke(deplint_main, AFFECTED, catch_exceptions=False)
    if result.exit_code:
        sys.exit(f"deplint exited with {result.exit_code}:\n{result.output}")
    return set(result.stdout.split())


def report(results: list[Result]) -> bool:
    """Print the comparison, and return whether deplint meets the goals."""
    for result in results:
        if missed := result.expected - result.listed:
            print(f"{result.name} misses {' '.join(sorted(missed))}\n    {result.description}")
    for result in sorted(results, key=lambda result: -len(result.listed - result.expected))[:10]:
        print(f"{result.name} lists {len(result.listed)} for {len(result.expected)}: {result.description}")
    print(f"\n{'Edits to':<16}{'edits':>7}{'Bazel':>7}{'listed':>8}{'missed':>8}")
    for area in (*sorted({result.area for result in results}), "all"):
        group = [result for result in results if area in (result.area, "all")]
        expected = sum(len(result.expected) for result in group)
        listed = sum(len(result.listed) for result in group)
        missed = sum(len(result.expected - result.listed) for result in group)
        print(f"{area:<16}{len(group):>7}{expected:>7}{listed:>8}{missed:>8}")
    print(f"\nThe lists are {listed / expected:.2f} times as long as Bazel's")
    return not missed and listed <= MOST_LISTED_FOR_EACH * expected


def show(seed: int, number: int, folder: Path) -> None:
    """Leave the repository in `folder`, with the edit made and not committed."""
    _, edit, files = next(itertools.islice(configured_edits(seed), number, None))
    checkout = Checkout(folder.resolve())
    checkout.commit_first(configured_files(seed))
    checkout.write(files)
    print(edit.description)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--record", type=Path, metavar="FILE", help="write Bazel's answers to this file")
    mode.add_argument("--replay", type=Path, metavar="FILE", help="compare deplint with the answers in this file")
    mode.add_argument("--show", type=edit_name, metavar="SEED:ID", help="make one edit in the folder of --keep")
    parser.add_argument("--bazel", type=Path, metavar="BAZEL_ENV")
    parser.add_argument("--seeds", type=seed_range, default="1-10", metavar="FIRST-LAST")
    parser.add_argument("--edits", type=int, default=50, help="how many edits to record for each seed")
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
    return 0 if report(list(replay(read_records(options.replay)))) else 1


if __name__ == "__main__":
    sys.exit(main())
