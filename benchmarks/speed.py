"""Time deplint and deptry in turns on a copy of a checkout, and print deplint's time as a share of deptry's.

python benchmarks/speed.py CHECKOUT --source FILE.py --build-file FILE [--deptry-exclude REGEX]
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PLAIN_MANIFEST = '[project]\nname = "plain"\nversion = "1"\ndependencies = ["numpy"]\n'
FLAG_RULES = "hardcoded-cli-args,unknown-cli-flag,abbreviated-cli-flag,invalid-cli-args"


def tool(name):
    return str(Path(sys.executable).with_name(name))


def seconds(command, root):
    start = time.perf_counter()
    done = subprocess.run(command, cwd=root, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    elapsed = time.perf_counter() - start
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(f"{command[0]} failed: {done.stderr[-500:]}")
    return elapsed


def git(root, *arguments):
    identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid", "-c", "gc.auto=0"]
    subprocess.run(["git", *identity, *arguments], cwd=root, check=True, capture_output=True)


def append(path, line):
    with path.open("a") as file:
        file.write(line + "\n")


def one_round(root, number, source, build_file, deptry):
    """Yields the name and the time of each scenario. The order matters: each leaves the cache for the next."""
    check = [tool("deplint"), "check"]
    shutil.rmtree(root / ".deplint_cache", ignore_errors=True)
    yield "cold, without the command-line rules", seconds([*check, "--ignore", FLAG_RULES], root)
    shutil.rmtree(root / ".deplint_cache")
    yield "deptry", seconds(deptry, root)
    yield "cold", seconds(check, root)
    yield "nothing changed", seconds(check, root)
    append(root / source, f"NUMBER_{number} = 1")
    yield "one source edited below its imports", seconds(check, root)
    append(root / build_file, "# a remark")
    yield "one build file gains a comment", seconds(check, root)
    append(root / source, f"import never_seen_{number}")
    yield "one source gains an import", seconds(check, root)
    append(root / build_file, f'filegroup(name = "added_{number}")')
    yield "one build file gains a target", seconds(check, root)
    for name in ("--staged, first use", "--staged, after a checked commit"):
        git(root, "commit", "-qam", "round")
        append(root / source, f"import staged_{number}_{len(name)}")
        git(root, "add", source)
        yield name, seconds([*check, "--staged"], root)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--source", required=True, help="the source to edit, from the root")
    parser.add_argument("--build-file", required=True, help="the build file to edit, from the root")
    parser.add_argument("--deptry-exclude", help="replaces deptry's own exclusions, so that both read the same files")
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    times = {}
    with tempfile.TemporaryDirectory() as folder:
        root, manifest = Path(folder, "checkout"), Path(folder, "plain.toml")
        shutil.copytree(args.checkout, root, symlinks=True, ignore=shutil.ignore_patterns(".git", ".deplint_cache"))
        manifest.write_text(PLAIN_MANIFEST)
        git(root, "init", "-q")
        git(root, "add", "-Af")
        deptry = [tool("deptry"), ".", "--config", str(manifest), "-e", args.deptry_exclude or r"\.git/"]
        for number in range(args.rounds):
            for name, elapsed in one_round(root, number, args.source, args.build_file, deptry):
                times.setdefault(name, []).append(elapsed)
    for name, values in times.items():
        ratios = [value / base for value, base in zip(values, times["deptry"], strict=True)]
        spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{name:<37} {statistics.median(values):5.2f} s  {statistics.median(ratios):.2f}x  {spread}")


if __name__ == "__main__":
    main()
