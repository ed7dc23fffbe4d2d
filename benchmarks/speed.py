"""Run deplint and deptry in turns on a copy of a checkout, and print deplint's CPU time as a share of deptry's.

python benchmarks/speed.py CHECKOUT --source FILE.py --build-file FILE [--deptry-exclude REGEX] [--other DEPLINT]
"""

import argparse
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

PLAIN_MANIFEST = '[project]\nname = "plain"\nversion = "1"\ndependencies = ["numpy"]\n'
FLAG_RULES = (
    "abbreviated-cli-flag,conflicting-cli-flag,hardcoded-cli-args,invalid-cli-args,missing-program,unknown-cli-flag"
)
CACHE = ".deplint_cache"


class Seconds(NamedTuple):
    cpu: float  # of the command and of every process that it started
    wall: float


def tool(name):
    return str(Path(sys.executable).with_name(name))


def cpu_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command, root):
    cpu, wall = cpu_of_children(), time.perf_counter()
    done = subprocess.run(command, cwd=root, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    elapsed = Seconds(cpu_of_children() - cpu, time.perf_counter() - wall)
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(f"{command[0]} failed: {done.stderr[-500:]}")
    return elapsed


def git(root, *arguments):
    identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid", "-c", "gc.auto=0"]
    subprocess.run(["git", *identity, *arguments], cwd=root, check=True, capture_output=True)


def commit(root):
    git(root, "add", "-A")
    git(root, "commit", "-qm", "change", "--allow-empty")


def append(path, line):
    with path.open("a") as file:
        file.write(line + "\n")


def cold_runs(root, check, deptry, other):
    if other:
        shutil.rmtree(root / CACHE, ignore_errors=True)
        yield "cold, with the other deplint", timed([other, "check"], root)
    shutil.rmtree(root / CACHE, ignore_errors=True)
    yield "cold, without the command-line rules", timed([*check, "--ignore", FLAG_RULES], root)
    shutil.rmtree(root / CACHE)
    yield "deptry", timed(deptry, root)
    yield "cold", timed(check, root)


def runs_after_edits(root, check, number, source, build_file):
    yield "nothing changed", timed(check, root)
    append(root / source, f"NUMBER_{number} = 1")
    yield "a source is edited below its imports", timed(check, root)
    append(root / build_file, "# a remark")
    yield "a build file gains a comment", timed(check, root)
    append(root / source, f"import never_seen_{number}")
    yield "a new import", timed(check, root)
    name = f"added_{number}"
    (root / build_file).with_name(f"{name}.py").write_text("import os\n")
    rule = "py_library" if Path(build_file).name.startswith("BUILD") else "python_library"
    append(root / build_file, f'{rule}(name = "{name}", srcs = ["{name}.py"])')
    yield "a new file with its target", timed(check, root)
    for title in ("--staged, first use", "--staged, one file"):
        commit(root)
        append(root / source, f"import staged_{number}_{len(title)}")
        git(root, "add", source)
        yield title, timed([*check, "--staged"], root)


def runs_in_fresh_clones(root, check, number, source):
    """As in CI: the job on the base branch leaves the cache, and that of a pull request restores it."""
    since = [*check, "--since", "HEAD~1"]
    base, clone = root.with_name("base"), root.with_name("clone")
    commit(root)
    git(root, "clone", "-q", root, base)
    append(root / source, f"import in_clone_{number}")
    commit(root)
    git(root, "clone", "-q", root, clone)
    for title, on_base in (("--since, cache of a plain check", check), ("--since, in a fresh clone", since)):
        timed(on_base, base)
        shutil.rmtree(clone / CACHE, ignore_errors=True)
        shutil.copytree(base / CACHE, clone / CACHE)
        yield title, timed(since, clone)
    shutil.rmtree(base)
    shutil.rmtree(clone)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--source", required=True, help="the source to edit, from the root")
    parser.add_argument("--build-file", required=True, help="the build file to edit, from the root")
    parser.add_argument("--deptry-exclude", help="replaces deptry's own exclusions, so that both read the same files")
    parser.add_argument("--other", help="another deplint, such as the last release, whose cold run is timed too")
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    times, check = {}, [tool("deplint"), "check"]
    with tempfile.TemporaryDirectory() as folder:
        root, manifest = Path(folder, "checkout"), Path(folder, "plain.toml")
        shutil.copytree(args.checkout, root, symlinks=True, ignore=shutil.ignore_patterns(".git", CACHE))
        manifest.write_text(PLAIN_MANIFEST)
        git(root, "init", "-q")
        git(root, "add", "-Af")
        deptry = [tool("deptry"), ".", "--config", str(manifest), "-e", args.deptry_exclude or r"\.git/"]
        for number in range(args.rounds):
            # The order matters: each run leaves the cache for the next.
            for name, elapsed in (
                *cold_runs(root, check, deptry, args.other),
                *runs_after_edits(root, check, number, args.source, args.build_file),
                *runs_in_fresh_clones(root, check, number, args.source),
            ):
                times.setdefault(name, []).append(elapsed)
    for name, runs in times.items():
        shares = [run.cpu / deptry_run.cpu for run, deptry_run in zip(runs, times["deptry"], strict=True)]
        cpu, wall = map(statistics.median, zip(*runs, strict=True))
        spread = f"({min(shares):.2f} to {max(shares):.2f})"
        print(f"{name:<38} {statistics.median(shares):.2f}x {spread}  {cpu:5.2f} s of CPU, {wall:5.2f} s in all")


if __name__ == "__main__":
    main()
