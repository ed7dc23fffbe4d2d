"""Compare the CPU time of `deplint affected --since` with that of `deplint check --since`, for one changed source.

    python benchmarks/affected_speed.py CHECKOUT SOURCE

It works on a copy of CHECKOUT. It exits with 1 if `affected` costs over 1.5 times as much, cold or warm.
"""

import argparse
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

MOST_RATIO = 1.5
WARM_ROUNDS = 7
COMMANDS = ("check", "affected")


def seconds_after_edit(root: Path, source: str, command: str) -> float:
    """Add a statement to the source, and return the CPU time of the command."""
    with (root / source).open("a") as stream:
        stream.write("pass\n")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    arguments = [sys.executable, "-m", "deplint", command, "--since", "HEAD", "--jobs", "1"]
    done = subprocess.run(arguments, cwd=root, capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode:
        sys.exit(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path, metavar="CHECKOUT")
    parser.add_argument("source", metavar="SOURCE", help="its path in the checkout")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        root = shutil.copytree(options.checkout, Path(temporary, "copy"), symlinks=True)
        cold, first = {}, {}
        for command, other in (COMMANDS, COMMANDS[::-1]):
            shutil.rmtree(root / ".deplint_cache", ignore_errors=True)
            cold[command] = seconds_after_edit(root, options.source, command)
            first[other] = seconds_after_edit(root, options.source, other)
        rounds = [[seconds_after_edit(root, options.source, name) for name in COMMANDS] for _ in range(WARM_ROUNDS)]
    warm = dict(zip(COMMANDS, map(statistics.median, zip(*rounds, strict=True)), strict=True))
    for cache, seconds in (("No cache", cold), ("The cache of the other command only", first), ("A warm cache", warm)):
        ratio = seconds["affected"] / seconds["check"]
        print(f"{cache}: check {seconds['check']:.2f} s, affected {seconds['affected']:.2f} s, {ratio:.2f} times")
    return 0 if all(seconds["affected"] <= MOST_RATIO * seconds["check"] for seconds in (cold, warm)) else 1


if __name__ == "__main__":
    sys.exit(main())
