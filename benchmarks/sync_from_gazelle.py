"""Run `deplint sync --all` on the Python testdata of Gazelle, in a rules_python checkout, from each `BUILD.in`.

A case holds when every source that `BUILD.out` has in a Python target is then in one, and no dep is missing. Cases on
which Gazelle is expected to fail are left out. Those whose `BUILD.in` files have neither a Python target nor a
directive are counted apart, since they give nothing to learn from.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml
from gazelle_agreement import MISSING, lay_out, python_rules

import deplint

GUIDANCE = re.compile(r"gazelle:|\.py\"")


def run(root: Path, *arguments: str) -> str:
    command = [sys.executable, "-m", "deplint", *arguments, "--root", str(root), "--no-cache", "--jobs", "1"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode > 1:
        sys.exit(f"{root.name}: {done.stderr}")
    return done.stdout


def shortfalls(case: Path, scratch: Path) -> list[str]:
    theirs, ours = scratch / "theirs" / case.name, scratch / "ours" / case.name
    lay_out(case, theirs)
    wanted = {src.relative_to(theirs).as_posix() for rule in python_rules(theirs) for src in rule.srcs if src.is_file()}
    shutil.copytree(case, ours, ignore=shutil.ignore_patterns("BUILD*.out"))
    for path in ours.rglob("BUILD*.in"):
        path.replace(path.with_name("BUILD"))
    run(ours, "sync", "--all")
    targets = json.loads(run(ours, "targets", "--output-format", "json"))["targets"]
    free = sorted(
        path for path in wanted - {src for target in targets for src in target["srcs"]} if path.endswith(".py")
    )
    report = deplint.check(root=ours, select=[*MISSING, "unowned-import"], cache=False, jobs=1)
    return [f"no target has {', '.join(free)}"] * bool(free) + [finding.message for finding in report.findings]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path, help="of bazel-contrib/rules_python")
    cases = sorted(parser.parse_args().checkout.glob("gazelle/python/testdata/*/test.yaml"))
    if not cases:
        parser.error("it has no gazelle/python/testdata")
    tally: Counter[tuple[bool, bool]] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for case in (path.parent for path in cases):
            if not ((yaml.safe_load((case / "test.yaml").read_text()) or {}).get("expect") or {}).get("exit_code"):
                is_guided = any(GUIDANCE.search(path.read_text()) for path in case.rglob("BUILD*.in"))
                found = shortfalls(case, Path(scratch))
                tally[is_guided, not found] += 1
                print(*(f"{case.name}: {problem}\n" for problem in found if is_guided), sep="", end="", flush=True)
    for is_guided, words in ((True, "with a neighbour or a directive"), (False, "with neither")):
        print(f"{words}: {tally[is_guided, True]} of {tally[is_guided, True] + tally[is_guided, False]} hold")
    return 0


if __name__ == "__main__":
    sys.exit(main())
