"""Score default findings on real repositories against model-labelled verdicts (see README.md)."""

import argparse
import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from checkouts import Checkout, find_clone, findings, places


def family(rule: str) -> str:
    return (
        "requirements"
        if rule.endswith(("-distribution", "unshipped-import"))
        else "flags"
        if "cli" in rule
        else "targets"
    )


def is_same(row: dict, finding: dict) -> bool:
    """Return whether the finding is the labelled one, though it may have moved or been merged with others."""
    if family(row["rule"]) != family(finding["rule"]) or (row["path"], row["line"]) not in places(finding):
        return False
    return not row["about"] or row["about"] in map(finding.get, ("dep", "distribution", "module", "flag"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--clones", type=Path, required=True, help="the folder that holds the clones")
    parser.add_argument("--deplint", default=os.environ.get("DEPLINT", "deplint"), help="the command to test")
    parser.add_argument("--family", choices=("targets", "requirements", "flags"), required=True)
    parser.add_argument("--repo", default="", help="only repositories with this in their name")
    parser.add_argument(
        "--at-least", type=float, default=0, metavar="PERCENT", help="of the labelled findings left, real"
    )
    parser.add_argument("--keep", type=float, default=0, metavar="PERCENT", help="of the real findings, still reported")
    parser.add_argument("--most-false", type=int, default=sys.maxsize)
    args = parser.parse_args()
    rows = map(json.loads, args.data.read_text().splitlines())
    rows = [row for row in rows if family(row["rule"]) == args.family and args.repo in row["repo"]]
    left, unlabelled = Counter[str](), 0
    for repo, commit in sorted({(row["repo"], row["commit"]) for row in rows}):
        with tempfile.TemporaryDirectory() as folder:
            report = findings(args.deplint, Checkout(find_clone(args.clones, repo), Path(folder)).move_to(commit))
        own = [row for row in rows if row["repo"] == repo]
        for row in own:
            is_reported = any(is_same(row, finding) for finding in report)
            left[row["verdict"]] += is_reported
            if is_reported != (row["verdict"] == "real"):
                state = "still reported" if is_reported else "lost"
                print(f"{row['verdict']}, {state}: {repo} {row['path']}:{row['line']} {row['rule']} ({row['cause']})")
        for finding in report:
            if family(finding["rule"]) == args.family and not any(is_same(row, finding) for row in own):
                unlabelled += 1
                print(f"unlabelled: {repo} {finding['path']}:{finding['line']} {finding['rule']} {finding['message']}")
    real = sum(row["verdict"] == "real" for row in rows)
    precision = 100 * left["real"] / max(left.total(), 1)
    print(
        f"{precision:.0f}% real: {left['real']} of {real} real ones kept; {left['harmless']} harmless and "
        f"{left['false']} false ones left; {unlabelled} unlabelled"
    )
    return int(precision < args.at_least or 100 * left["real"] < args.keep * real or left["false"] > args.most_false)


if __name__ == "__main__":
    sys.exit(main())
