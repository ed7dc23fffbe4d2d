"""Replay real commits with their build-file edits taken out (see README.md), and count what deplint writes back.

The parent is committed, the commit's other changes are staged on top, and the command is run. Its result is read with
`deplint targets`, and compared with what the maintainers wrote.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from checkouts import Checkout, find_clone

UNWANTED = ("harm", "extra")
GIT = ["git", "-c", "user.name=replay", "-c", "user.email=replay@example.com", "-c", "gc.auto=0"]


def run(root: Path, *words: str, statuses: tuple[int, ...] = (0,)) -> str:
    done = subprocess.run(words, cwd=root, capture_output=True, text=True, timeout=300)
    if done.returncode not in statuses:
        raise RuntimeError(f"exit {done.returncode}: {done.stderr.strip()[-200:]}")
    return done.stdout


def targets(root: Path, deplint: list[str]) -> dict[str, dict]:
    listed = json.loads(run(root, *deplint, "targets", "--root", ".", "--output-format", "json"))
    return {target["label"]: target for target in listed["targets"]}


def owners(graph: dict[str, dict], source: str) -> list[str]:
    return [label for label, target in graph.items() if source in target["srcs"]]


def edges(graph: dict[str, dict]) -> set[tuple[str, str]]:
    return {(label, dep) for label, target in graph.items() for dep in target["deps"]}


def score_edits(case: dict, start: dict, ours: dict, theirs: dict) -> Iterator[tuple[str, bool, str]]:
    """Yield each edit that was wanted, and each harmful one: its kind, whether it is right, and what it is."""
    renamed = {}  # a new target with another name is wrong once, not once for each of its deps
    for new in case["place"]:
        found = owners(ours, new["source"])
        is_same = new["target"] in found and ours[new["target"]]["kind"] == new["kind"]
        yield "owned", bool(found), new["source"]
        yield "same target", is_same, f"{new['source']} in {new['kind']} {new['target']}, not {found}"
        if found and new["target"] not in found:
            renamed[new["target"]] = found[0]
    for source in case["drop"]:
        yield "dropped", not owners(ours, source), source
    for target, dep in case["add"]:
        target, dep = renamed.get(target, target), renamed.get(dep, dep)
        yield "dep added", target == dep or (target, dep) in edges(ours), f"{dep} to {target}"
    for target, dep in case["remove"]:
        yield "dep removed", (target, dep) not in edges(ours), f"{dep} from {target}"
    for target, dep in sorted((edges(start) - edges(ours)) & edges(theirs)):
        yield "harm", False, f"removed {dep} from {target}, which the maintainers kept"
    for label in sorted(ours.keys() - start.keys()):
        if ours[label]["srcs"] and not any(owners(theirs, source) for source in ours[label]["srcs"]):
            yield "extra", False, f"made {label} for a file that the maintainers left in no target"


def replay(case: dict, checkout: Checkout, deplint: list[str], command: list[str]) -> list[tuple[str, bool, str]]:
    root = checkout.root
    theirs = targets(checkout.move_to(case["commit"]), deplint)
    checkout.move_to(case["parent"])
    run(root, *GIT, "add", "-Af", "--", ".", ":!.deplint_cache")
    run(root, *GIT, "commit", "-qn", "--allow-empty", "-m", "parent")
    start = targets(checkout.move_to(case["commit"], build_files_from=case["parent"]), deplint)
    run(root, *GIT, "add", "-Af", "--", ".", ":!.deplint_cache")
    try:
        run(root, *deplint, *command, "--root", ".", statuses=(0, 1))
        return list(score_edits(case, start, targets(root, deplint), theirs))
    finally:
        run(root, *GIT, "checkout", "-q", "--", ".")
        run(root, *GIT, "clean", "-qfdx", "-e", ".deplint_cache")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--clones", type=Path, required=True, help="the folder that holds the clones")
    parser.add_argument("--deplint", default=os.environ.get("DEPLINT", "deplint"), help="the command to test")
    parser.add_argument("--command", default="sync", help="its arguments that edit the build files")
    parser.add_argument("--repo", default="", help="only repositories with this in their name")
    parser.add_argument("--commit", default="", help="only the commit that starts so")
    parser.add_argument(
        "--at-least", type=float, default=0, metavar="PERCENT", help="exit 1 below it, or if 3%% are harmed"
    )
    args = parser.parse_args()
    rows = map(json.loads, args.data.read_text().splitlines())
    cases = [case for case in rows if args.repo in case["repo"] and case["commit"].startswith(args.commit)]
    right, total = Counter[str](), Counter[str]()
    whole = harmed = 0
    for repo in sorted({case["repo"] for case in cases}):
        with tempfile.TemporaryDirectory() as folder:
            checkout = Checkout(find_clone(args.clones, repo), Path(folder))
            run(checkout.root, "git", "init", "-q")
            for case in (case for case in cases if case["repo"] == repo):
                try:
                    edits = replay(case, checkout, shlex.split(args.deplint), shlex.split(args.command))
                except (RuntimeError, subprocess.TimeoutExpired) as error:
                    edits = [("run", False, str(error))]
                for kind, is_right, what in edits:
                    total[kind] += 1
                    right[kind] += is_right
                    if not is_right:
                        print(f"{repo} {case['commit'][:10]} ({case['change']}) {kind}: {what}", flush=True)
                whole += all(is_right for _, is_right, _ in edits)
                harmed += any(kind == "harm" for kind, _, _ in edits)
    parts = ", ".join(f"{kind} {right[kind]}/{n}" for kind, n in sorted(total.items()) if kind not in UNWANTED)
    share = 100 * whole / len(cases)
    print(
        f"whole commits {whole}/{len(cases)} ({share:.0f}%), harmed {harmed}, extra targets {total['extra']}; {parts}"
    )
    return int(share < args.at_least or harmed > 0.03 * len(cases))


if __name__ == "__main__":
    sys.exit(main())
