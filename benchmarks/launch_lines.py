"""Find the lines that start a repository's Python programs by a plain search, and see what deplint made of each.

    python benchmarks/launch_lines.py CHECKOUT...

The search knows no shell. It joins continued lines, drops comments and `echo`, and takes each line on which an
interpreter or launcher is followed by a `.py` file that is not for pytest, or by `-m` and a folder of the checkout.
So it also takes a third party's script, and a command that is kept in a variable, which deplint counts where it is run.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import deplint
from deplint.flags.collector import ResultCollector

CALLER = re.compile(r"\.(?:sh|bash|slurm|sbatch)$|(?:^|/)(?:Makefile|Dockerfile)[^/]*$|^\.github/workflows/.*\.ya?ml$")
STARTER = r"(?:\bpython[\d.]*|\btorchrun|\bdeepspeed|\b(?:accelerate launch|\w+ run)|\$\{?PYTHON\w*\}?\"?) "
SCRIPT = re.compile(rf"{STARTER}(?:(?!pytest|&&).)*?\S\.py\b")
MODULE = re.compile(rf"{STARTER}(?:.*? )?-m +(\w+)")


def launch_lines(root: Path) -> Iterator[tuple[str, range]]:
    """Yield the path and the line numbers of each launch line."""
    folders = {path.parent.name for path in root.rglob("*.py")} | {path.name for path in root.iterdir()}
    for file in sorted(root.rglob("*")):
        path = file.relative_to(root).as_posix()
        if not CALLER.search(path) or not file.is_file():
            continue
        number = 1
        without_comments = re.sub(r"(?m)^[ \t]*#.*", "", file.read_text(errors="replace"))
        for line in re.split(r"(?<!\\)\n", without_comments):
            text = " ".join(line.replace("\\\n", " ").split())
            is_launch = SCRIPT.search(text) or not folders.isdisjoint(MODULE.findall(text))
            if is_launch and not text.startswith("echo"):
                yield path, range(number, number + line.count("\n") + 1)
            number += line.count("\n") + 1


def counted_by_deplint(root: Path) -> dict[tuple[str, int], bool]:
    """Return, for each line on which deplint counts a command, whether it judged it."""
    counted = {}

    def count_launch(_collector, at, _program, *, is_judged):
        counted[at.path, at.line] = is_judged and counted.get((at.path, at.line), True)

    with mock.patch.object(ResultCollector, "count_launch", count_launch):
        deplint.check(root=root, select=["unknown-cli-flag"], cache=False, jobs=1)
    return counted


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkouts", nargs="+", type=Path)
    has_uncounted = False
    for root in parser.parse_args().checkouts:
        counted, totals = counted_by_deplint(root), Counter()
        for path, numbers in launch_lines(root):
            verdicts = [counted[path, number] for number in numbers if (path, number) in counted]
            outcome = "uncounted" if not verdicts else "judged" if verdicts[0] else "counted"
            totals[outcome] += 1
            if not verdicts:
                print(f"uncounted: {root / path}:{numbers[0]}")
        shares = ", ".join(f"{totals[outcome]} {outcome}" for outcome in ("judged", "counted", "uncounted"))
        print(f"{root}: {totals.total()} launch lines, {shares}")
        has_uncounted |= bool(totals["uncounted"])
    return int(has_uncounted)


if __name__ == "__main__":
    sys.exit(main())
