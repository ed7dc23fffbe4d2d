"""Replay consecutive commits as staged changes, and print the errors of each that `check --staged` stops."""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

from checkouts import Checkout, find_clone, findings


def git(root, *arguments):
    identity = ["-c", "user.name=replay", "-c", "user.email=replay@example.invalid", "-c", "gc.auto=0"]
    done = subprocess.run(["git", *identity, *arguments], cwd=root, check=True, capture_output=True, text=True)
    return done.stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repo", help="owner/name")
    parser.add_argument("last", help="the last commit to replay")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--clones", type=Path, required=True, help="the folder that holds the clones")
    parser.add_argument("--deplint", default=os.environ.get("DEPLINT", "deplint"), help="the command to test")
    args = parser.parse_args()
    clone = find_clone(args.clones, args.repo)
    newest_first = git(clone, "rev-list", "--first-parent", f"--max-count={args.count + 1}", args.last).split()
    first, *commits = reversed(newest_first)
    stopped = 0
    with tempfile.TemporaryDirectory() as folder:
        checkout = Checkout(clone, Path(folder))
        git(checkout.move_to(first), "init", "-q")
        git(folder, "add", "-Af")
        for commit in commits:
            git(folder, "commit", "-qm", "base", "--allow-empty")
            git(checkout.move_to(commit), "add", "-Af", "--", ".", ":!.deplint_cache")
            new = findings(args.deplint, Path(folder), "--staged")
            errors = [finding for finding in new if finding["severity"] == "error"]
            stopped += bool(errors)
            for error in errors:
                print(f"{commit[:10]} {error['path']}:{error['line']} {error['rule']}: {error['message']}", flush=True)
    print(f"{stopped} of {len(commits)} commits are stopped")


if __name__ == "__main__":
    main()
