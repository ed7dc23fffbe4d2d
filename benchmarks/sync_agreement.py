"""Change generated packages at random, run `deplint sync` once, and let real Bazel and buildifier judge the result.

Every package must load, every source be in a target, every test pass, and every build file be as buildifier would
write it. Exits with 1 otherwise.

BAZEL_ENV is a conda environment: `micromamba create -p BAZEL_ENV -c conda-forge bazel=7.7.1 buildifier`.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from random_changes import Repository
from real_bazel import Tools, output_of, write

GIT = ("git", "-c", "user.name=sync", "-c", "user.email=sync@example.invalid")
# A test's own empty /tmp would hide Bazel's helper scripts, when the environment is in the real one.
TEST = ("test", "//gen/...", "--test_output=errors", "--symlink_prefix=/", "--noincompatible_sandbox_hermetic_tmp")


def unformatted(environment: Path, root: Path) -> str:
    command = [str(environment / "bin/buildifier"), "-mode=check", "-r", "gen"]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=False).stderr


def trial(tools: Tools, environment: Path, seed: int, packages: int, changes: int) -> bool:
    root, repository = tools.root, Repository(seed, packages)
    shutil.rmtree(root / "gen", ignore_errors=True)
    write(root, repository.build_files)
    repository.write_sources(root)
    if errors := unformatted(environment, root):
        sys.exit(f"buildifier refuses the generated files:\n{errors}")
    for arguments in (("init", "-q"), ("add", "-A"), ("commit", "-qm", "generated")):
        subprocess.run([*GIT, *arguments], cwd=root, check=True)
    repository.change(changes)
    repository.write_sources(root)
    synced, tested = tools.deplint("sync"), tools.bazel(*TEST)
    output_of(tools.bazel("query", "//..."))
    listed = output_of(tools.bazel("query", 'labels(srcs, kind("py_.*", //gen/...))')).split()
    tests = output_of(tools.bazel("query", 'kind("py_test", //gen/...)')).split()
    problems = {
        "sync left something": synced.returncode and synced.stdout + synced.stderr,
        "in no target": sorted({f"//{module.folder}:{module.name}.py" for module in repository.modules} - set(listed)),
        "not every test has a py_test": len(tests) != sum(module.role == "test" for module in repository.modules),
        "bazel test fails": tested.returncode and tested.stdout[-2000:] + tested.stderr[-2000:],
        "buildifier refuses": unformatted(environment, root),
    }
    found = [f"{problem}: {details}" for problem, details in problems.items() if details]
    print(*found, f"seed {seed}: {synced.stdout.splitlines()[-1]}; {len(tests)} tests; {len(found)} problems", sep="\n")
    return not found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("environment", type=Path, metavar="BAZEL_ENV")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--packages", type=int, default=12)
    parser.add_argument("--changes", type=int, default=40)
    options = parser.parse_args()
    environment = options.environment.resolve()
    if lacking := [name for name in ("bazel-real", "buildifier") if not (environment / "bin" / name).is_file()]:
        parser.error(f"{environment} has no bin/{lacking[0]}")
    with tempfile.TemporaryDirectory() as temporary:
        tools = Tools(environment, Path(temporary).resolve())
        try:
            results = [
                trial(tools, environment, seed, options.packages, options.changes) for seed in range(options.seeds)
            ]
        finally:
            tools.bazel("shutdown")
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
