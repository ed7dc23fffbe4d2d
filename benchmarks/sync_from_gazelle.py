"""Run `deplint sync --init` on the Python testdata of Gazelle, in a rules_python checkout, from each `BUILD.in`.

A case holds when every source that `BUILD.out` has in a Python target is then in one, and no dep is missing. Cases on
which Gazelle is expected to fail are left out. Those whose `BUILD.in` files have neither a Python target nor a
directive are counted apart, since they give nothing to learn from.

The deps are compared too, for each source, as the sources and outside labels that its target has or lists.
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


def targets_of(root: Path) -> dict[str, dict]:
    return {target["label"]: target for target in json.loads(run(root, "targets", "--output-format=json"))["targets"]}


def needs_by_source(targets: dict[str, dict]) -> dict[str, dict[str, set[str]]]:
    """Return for each source the deps of its targets, each with its sources, or else with its label."""
    needs: dict[str, dict[str, set[str]]] = {}
    for target in targets.values():
        listed = (target["label"], *target["deps"], *target["named_deps"])
        deps = {dep: set(targets.get(dep, {}).get("srcs") or [dep]) for dep in listed}
        for source in target["srcs"]:
            needs.setdefault(source, {}).update(deps)
    return needs


def dep_differences(case: Path, scratch: Path) -> list[str]:
    """Return the deps of a target of one side that no target of the other side has for any of the same sources."""
    sides = {side: targets_of(scratch / side / case.name) for side in ("theirs", "ours")}
    differences = []
    for side, other, words in (("theirs", "ours", "only Gazelle"), ("ours", "theirs", "only deplint")):
        own, others = needs_by_source(sides[side]), needs_by_source(sides[other])
        for label, target in sides[side].items():
            shared = [source for source in target["srcs"] if source in others]
            provided = {item for source in shared for items in others[source].values() for item in items}
            lacking = sorted(dep for dep in target["deps"] if shared and provided.isdisjoint(own[shared[0]][dep]))
            differences += [f"{words}: {label} lists {', '.join(lacking)}"] * bool(lacking)
    return differences


def shortfalls(case: Path, scratch: Path) -> list[str]:
    theirs, ours = scratch / "theirs" / case.name, scratch / "ours" / case.name
    lay_out(case, theirs)
    wanted = {src.relative_to(theirs).as_posix() for rule in python_rules(theirs) for src in rule.srcs if src.is_file()}
    shutil.copytree(case, ours, ignore=shutil.ignore_patterns("BUILD*.out"))
    for path in ours.rglob("BUILD*.in"):
        path.replace(path.with_name("BUILD"))
    run(ours, "sync", "--init")
    targets = targets_of(ours).values()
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
    differing = 0
    with tempfile.TemporaryDirectory() as scratch:
        for case in (path.parent for path in cases):
            if not ((yaml.safe_load((case / "test.yaml").read_text()) or {}).get("expect") or {}).get("exit_code"):
                is_guided = any(GUIDANCE.search(path.read_text()) for path in case.rglob("BUILD*.in"))
                found = shortfalls(case, Path(scratch))
                tally[is_guided, not found] += 1
                differences = dep_differences(case, Path(scratch))
                differing += bool(differences)
                print(*(f"{case.name}: {line}\n" for line in (*found, *differences)), sep="", end="", flush=True)
    for is_guided, words in ((True, "with a neighbour or a directive"), (False, "with neither")):
        print(f"{words}: {tally[is_guided, True]} of {tally[is_guided, True] + tally[is_guided, False]} hold")
    print(f"the deps differ in {differing} of {tally.total()}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
