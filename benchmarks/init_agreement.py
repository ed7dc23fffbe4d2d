"""Give a real project its first build files with `deplint sync --init`, and compare Bazel's tests with pytest's.

    python benchmarks/init_agreement.py BAZEL_ENV CHECKOUT SCRATCH [REQUIREMENT...]

This installs and runs the project's code. pip installs the project with pytest and the REQUIREMENTs, which become the
lock file and a stand-in pip hub. SCRATCH keeps that and pytest's results for the next run. It exits with 1 unless:

- at least 95% of the test files that pass under pytest pass under `bazel test //...`, and every target builds;
- a test fails once one of its assertions is broken;
- `deplint check` finds no error in the build files, buildifier would change nothing, and nor would a second sync.

BAZEL_ENV is a conda environment: `micromamba create -p BAZEL_ENV -c conda-forge bazel=7.7.1 buildifier`.
"""

import argparse
import ast
import json
import re
import shutil
import subprocess
import sys
import venv
from importlib.metadata import Distribution, distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from real_bazel import Tools, stub_repositories, write

LEAST_SHARE = 0.95
PYTHON_VERSION = "{}.{}".format(*sys.version_info)
# deplint reads this. Bazel is offline, and is given the repositories on its command line.
MODULE = f"""\
bazel_dep(name = "platforms", version = "0.0.11")
bazel_dep(name = "rules_python", version = "1.4.1")

pip = use_extension("@rules_python//python/extensions:pip.bzl", "pip")
pip.parse(
    hub_name = "pypi",
    python_version = "{PYTHON_VERSION}",
    requirements_lock = "//:requirements_lock.txt",
)
use_repo(pip, "pypi")
"""
WHEEL = """\
py_library(
    name = "{name}",
    srcs = glob(["site-packages/**/*.py"]),
    data = glob(["site-packages/**"], exclude = ["**/*.py", "**/* *"]),
    imports = ["site-packages"],
    visibility = ["//visibility:public"],
    deps = {deps},
)
"""
# A pytest plugin that writes which files passed.
RECORDER = """\
import json, os
outcomes = {}
def pytest_runtest_logreport(report):
    if report.failed or report.when == "call":
        outcomes.setdefault(report.nodeid.partition("::")[0], set()).add(report.outcome)
def pytest_sessionfinish():
    passed = sorted(path for path, seen in outcomes.items() if "passed" in seen and "failed" not in seen)
    json.dump(passed, open(os.environ["PASSED_FILES"], "w"))
"""
BAZEL_OPTIONS = ("--keep_going", "--symlink_prefix=/", "--noincompatible_sandbox_hermetic_tmp", "--local_test_jobs=1")
GIT = ("git", "-c", "user.name=init", "-c", "user.email=init@example.invalid")
BUILD_RULES = "missing-dep,missing-third-party-dep,unowned-import,unresolved-import,missing-src,unknown-dep"
BUILD_RULES += ",invisible-dep,dep-cycle,invalid-build-file,test-runs-nothing,unshipped-data,doubtful-reading"


def passing_under_pytest(checkout: Path, scratch: Path, requirements: list[str]) -> list[str]:
    """Return the test files that pass in a copy of the project that pip has installed."""
    results, copy, python = scratch / "passed.json", scratch / "installed", scratch / "venv/bin/python"
    if not results.exists():
        shutil.copytree(checkout, copy, symlinks=True, dirs_exist_ok=True)
        venv.create(scratch / "venv", with_pip=True, symlinks=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "-e", copy, "pytest", *requirements], check=True)
        write(scratch, {"recorder/record_files.py": RECORDER})
        variables = {"PATH": "/usr/bin:/bin", "PYTHONPATH": str(scratch / "recorder"), "PASSED_FILES": str(results)}
        command = [python, "-m", "pytest", "-q", "-p", "record_files", "--continue-on-collection-errors"]
        subprocess.run(command, cwd=copy, env=variables, capture_output=True, check=False)
    return [path for path in json.loads(results.read_text()) if path.endswith(".py")]


def installed_distributions(scratch: Path) -> dict[str, Distribution]:
    """Return those that pip installed for the project, by name."""
    site_packages = [str(path) for path in scratch.glob("venv/lib/*/site-packages")]
    found = {canonicalize_name(distribution.name): distribution for distribution in distributions(path=site_packages)}
    return {name: one for name, one in found.items() if name != "pip" and not one.read_text("direct_url.json")}


def required_by(distribution: Distribution, installed: dict[str, Distribution]) -> list[str]:
    requirements = map(Requirement, distribution.requires or ())
    applying = (one for one in requirements if not one.marker or one.marker.evaluate({"extra": ""}))
    return sorted({canonicalize_name(requirement.name) for requirement in applying} & installed.keys())


def write_hub(hub: Path, installed: dict[str, Distribution]) -> None:
    write(hub, {"WORKSPACE": "", "BUILD": ""})
    for name, distribution in installed.items():
        package = hub / name.replace("-", "_")
        deps = [f"//{other.replace('-', '_')}" for other in required_by(distribution, installed)]
        write(package, {"BUILD": WHEEL.format(name=package.name, deps=json.dumps(deps))})
        for file in distribution.files or ():
            if ".." not in file.parts and file.suffix != ".pyc":
                (package / "site-packages" / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file.locate(), package / "site-packages" / file)


def lock_text(installed: dict[str, Distribution]) -> str:
    """Return the pins as pip-compile writes them."""
    lines = []
    for name, distribution in sorted(installed.items()):
        requirers = [other for other in sorted(installed) if name in required_by(installed[other], installed)]
        lines += [f"{name}=={distribution.version}", f"    # via {', '.join(requirers) or '-r requirements.in'}"]
    return "\n".join(lines) + "\n"


def prepare(tools: Tools, checkout: Path, scratch: Path) -> None:
    installed, run = installed_distributions(scratch), tools.root.parent
    repositories = {name: run / "stubs" / name for name in stub_repositories()} | {"pypi": scratch / "hub"}
    for name, files in stub_repositories().items():
        write(repositories[name], files)
    if not repositories["pypi"].exists():
        write_hub(repositories["pypi"], installed)
    # An interpreter with nothing installed, so that a module can only come from the runfiles.
    venv.create(run / "python", symlinks=True)
    options = [
        "common --noenable_bzlmod --repository_disable_download",
        f"test --test_env=PATH={run}/python/bin:/usr/bin:/bin",
    ]
    options += [f"common --override_repository={name}={path}" for name, path in repositories.items()]
    write(run, {"offline.bazelrc": "\n".join(options) + "\n"})
    shutil.rmtree(tools.root)
    shutil.copytree(checkout, tools.root, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    write(tools.root, {"MODULE.bazel": MODULE, "WORKSPACE": "", "requirements_lock.txt": lock_text(installed)})
    for arguments in (("init", "-q"), ("add", "-Af"), ("commit", "-qm", "Start")):
        tools.run(*GIT, *arguments)


def passing_under_bazel(tools: Tools, *patterns: str) -> tuple[dict[str, str], str]:
    """Return the label of each source whose test passes, and what else went wrong."""
    done = tools.bazel("test", *BAZEL_OPTIONS, *patterns)
    passed = set(re.findall(r"^(//\S+) .*\bPASSED\b", done.stdout, re.MULTILINE))
    targets = json.loads(tools.deplint("targets", "--output-format=json").stdout)["targets"]
    labels = {source: target["label"] for target in targets if target["label"] in passed for source in target["srcs"]}
    return labels, "" if done.returncode in (0, 3) else done.stderr[-3000:]


def fails_when_broken(tools: Tools, labels: dict[str, str], paths: list[str]) -> bool:
    """Return whether a passing test fails once its first assertion is turned round."""
    for path in paths:
        file = tools.root / path
        original = file.read_bytes()
        tree = ast.parse(original)
        tests = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.name.startswith("test"))
        for statement in (statement for test in tests if not test.decorator_list for statement in test.body):
            if isinstance(statement, ast.Assert):
                statement.test = ast.UnaryOp(ast.Not(), statement.test)
            elif ast.unparse(statement).startswith("self.assertEqual("):
                statement.value.func.attr = "assertNotEqual"
            else:
                continue
            file.write_text(ast.unparse(tree), encoding="utf-8")
            status = tools.bazel("test", *BAZEL_OPTIONS, labels[path]).returncode
            file.write_bytes(original)
            return status == 3
    return False


def judge(tools: Tools, environment: Path, expected: list[str]) -> bool:
    first = tools.deplint("sync", "--init")
    print(*(line for line in first.stdout.splitlines() if line.startswith(("left", "note"))), first.stderr, sep="\n")
    print(f"sync --init exits with {first.returncode}: {first.stdout.splitlines()[-1:]}")
    seconds = (tools.deplint("sync", "--diff", *flags).stdout for flags in ((), ("--all",), ("--init",)))
    check = tools.deplint("check", f"--select={BUILD_RULES}", "--output-format=concise")
    buildifier = tools.run(str(environment / "bin/buildifier"), "-mode=check", "-lint=warn", "-r", ".")
    problems = {"a second sync": "".join(seconds), "check": check.stdout, "buildifier": buildifier.stderr}
    labels, problems["bazel"] = passing_under_bazel(tools, "//...")
    passed = [path for path in expected if path in labels]
    problems["a broken assertion"] = "" if fails_when_broken(tools, labels, passed) else "its test passes"
    print(*(f"{subject}: {text[:3000]}" for subject, text in problems.items() if text), sep="\n")
    print(*(f"fails only under Bazel: {path}" for path in expected if path not in labels), sep="\n")
    print(f"{len(passed)} of the {len(expected)} test files that pass under pytest pass under Bazel")
    return len(passed) >= LEAST_SHARE * len(expected) and not any(problems.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("environment", "checkout", "scratch"):
        parser.add_argument(name, type=lambda text: Path(text).resolve())
    parser.add_argument("requirements", nargs="*")
    options = parser.parse_args()
    expected = passing_under_pytest(options.checkout, options.scratch, options.requirements)
    run = options.scratch / "run"
    shutil.rmtree(run / "workspace", ignore_errors=True)
    tools = Tools(options.environment, run)
    prepare(tools, options.checkout, options.scratch)
    try:
        return int(not judge(tools, options.environment, expected))
    finally:
        tools.bazel("shutdown")


if __name__ == "__main__":
    sys.exit(main())
