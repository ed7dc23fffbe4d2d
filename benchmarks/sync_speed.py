"""Time `deplint sync` and `deplint check` in turns, each just after a test file was added to a copy of a checkout."""

import argparse
import resource
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from speed import git, timed, tool


def cost(root: Path, new: Path, text: str, command: str) -> tuple[float, float]:
    """Return the wall and CPU seconds, with the cache that a check of the last commit has left."""
    git(root, "checkout", "-q", ".")
    new.unlink(missing_ok=True)
    timed([tool("deplint"), "check"], root)
    new.write_text(text)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    wall = timed([tool("deplint"), command], root).wall
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    new.unlink()
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("test", help="a test of the checkout, of which the new one is a copy")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch) / "tree"
        shutil.copytree(options.checkout, root, symlinks=True, ignore=shutil.ignore_patterns(".git", ".deplint_cache"))
        for arguments in (("init", "-q"), ("add", "-Af"), ("commit", "-qm", "start")):
            git(root, *arguments)
        old, rounds = root / options.test, []
        for number in range(options.rounds):
            # Each run gets a file that the cache has not seen.
            files = {command: old.with_name(f"test_{command}_{number}.py") for command in ("sync", "check")}
            rounds.append(
                [cost(root, new, f"{old.read_text()}# {new.name}\n", command) for command, new in files.items()]
            )
    for index, kind in enumerate(("wall", "CPU")):
        ratios = sorted(sync[index] / check[index] for sync, check in rounds)
        took = statistics.median(sync[index] for sync, _ in rounds)
        print(f"{kind}: {took:.2f} s, {statistics.median(ratios):.2f}x a check ({ratios[0]:.2f} to {ratios[-1]:.2f})")
    return 0


if __name__ == "__main__":
    sys.exit(main())
