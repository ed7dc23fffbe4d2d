"""Compare deplint with real Bazel, offline. Exits with 1 on any difference.

First `deplint targets` must equal `bazel query` over generated packages, in names, srcs and deps. Then a real
`bazel test` must fail for want of a dep, and pass after `deplint check --fix`.

BAZEL_ENV is a conda environment that holds Bazel 7: `micromamba create -p BAZEL_ENV -c conda-forge bazel=7.7.1`.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from random_packages import workspace

Targets = dict[str, dict[str, list[str]]]

CC_RULES = "cc_library cc_binary cc_test cc_import cc_toolchain cc_toolchain_suite cc_proto_library objc_library"
# Stand-ins for the repositories that Bazel would download.
STAND_INS = {
    "rules_python": {"python/defs.bzl": "py_library py_binary py_test"},
    "rules_cc": {"cc/defs.bzl": CC_RULES},
    "bazel_skylib": {},
}
BZL_LIBRARY = "def bzl_library(name, **kwargs):\n    native.filegroup(name = name)\n"
STORY = {
    "story/lib/BUILD": 'py_library(name = "lib", srcs = ["greeting.py"], visibility = ["//visibility:public"])\n',
    "story/lib/greeting.py": 'TEXT = "hello"\n',
    "story/app/BUILD": 'py_test(\n    name = "app_test",\n    srcs = ["app_test.py"],\n)\n',
    "story/app/app_test.py": 'from story.lib.greeting import TEXT\n\nassert TEXT == "hello"\n',
}


def offline_setup() -> dict[str, str]:
    files = {
        ".bazelrc": "common --noenable_bzlmod --repository_disable_download\n",
        ".bazelignore": "stand_ins\n",
        "WORKSPACE": 'workspace(name = "generated")\n',
        "stand_ins/bazel_skylib/bzl_library.bzl": BZL_LIBRARY,
    }
    for name, exports in STAND_INS.items():
        files["WORKSPACE"] += f'local_repository(name = "{name}", path = "stand_ins/{name}")\n'
        files |= {f"stand_ins/{name}/WORKSPACE": "", f"stand_ins/{name}/BUILD": ""}
        for path, rules in exports.items():
            files[f"stand_ins/{name}/{path}"] = "".join(f"{rule} = native.{rule}\n" for rule in rules.split())
            files[f"stand_ins/{name}/{path.rpartition('/')[0]}/BUILD"] = ""
    return files


def write(root: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


class Tools:
    def __init__(self, environment: Path, scratch: Path) -> None:
        self.root = scratch / "workspace"
        self._variables = {**os.environ, "JAVA_HOME": str(environment / "lib/jvm")}
        # The environment's `bazel` is a wrapper that splits arguments again.
        self._bazel = [
            str(environment / "bin/bazel-real"),
            f"--output_user_root={environment / 'share/bazel'}",
            f"--output_base={scratch / 'output'}",
            *("--nohome_rc", "--max_idle_secs=120", "--host_jvm_args=-Xmx768m"),
            "--host_jvm_args=-XX:TieredStopAtLevel=1",
        ]

    def bazel(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self._run([*self._bazel, *arguments])

    def deplint(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self._run([sys.executable, "-m", "deplint", *arguments, "--no-cache"])

    def _run(self, command: list[str]) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, cwd=self.root, env=self._variables, capture_output=True, text=True, check=False)


def output_of(done: subprocess.CompletedProcess[str]) -> str:
    if done.returncode:
        sys.exit(f"{' '.join(done.args)} exited with {done.returncode}:\n{done.stderr[-4000:]}")
    return done.stdout


def bazel_targets(tools: Tools) -> Targets:
    xml = output_of(tools.bazel("query", "--output=xml", "--noimplicit_deps", "kind(rule, //gen/...)"))
    targets = {}
    for rule in ElementTree.fromstring(xml).iter("rule"):
        srcs, deps = (
            {label.get("value") for label in rule.findall(f"list[@name='{name}']/label")} for name in ("srcs", "deps")
        )
        if rule.get("class") == "alias":  # the XML leaves out an `actual` that is a select
            inputs = {each.get("name") for each in rule.findall("rule-input")}
            deps = inputs - {"//tools:linux", "//tools:mac"}
        paths = (label.removeprefix("//").replace(":", "/") for label in srcs)
        targets[rule.get("name")] = {"srcs": sorted(paths), "deps": sorted(deps)}
    return targets


def deplint_targets(tools: Tools) -> Targets:
    done = tools.deplint("targets", "//gen/...", "--all", "--output-format", "json")
    rows = json.loads(output_of(done))["targets"]
    print(done.stderr, end="")
    return {row["label"]: {"srcs": row["srcs"], "deps": sorted(row["deps"] + row["named_deps"])} for row in rows}


def differences(expected: Targets, found: Targets) -> list[str]:
    lines = [f"{label}: only Bazel has it" for label in expected.keys() - found.keys()]
    lines += [f"{label}: only deplint has it" for label in found.keys() - expected.keys()]
    for label in expected.keys() & found.keys():
        for key in ("srcs", "deps"):
            theirs, ours = set(expected[label][key]), set(found[label][key])
            if theirs != ours:
                lines.append(
                    f"{label}: {key}: only Bazel {sorted(theirs - ours)}, only deplint {sorted(ours - theirs)}"
                )
    return sorted(lines)


def compare(tools: Tools, seed: int, count: int) -> bool:
    write(tools.root, workspace(seed, count))
    expected = bazel_targets(tools)
    lines = differences(expected, deplint_targets(tools))
    srcs, deps = (sum(len(target[key]) for target in expected.values()) for key in ("srcs", "deps"))
    summary = f"seed {seed}: {count} packages, {len(expected)} targets, {srcs} srcs, {deps} deps"
    print(*lines, f"{summary}: {len(lines)} differences", sep="\n")
    return bool(expected) and not lines


def tell_story(tools: Tools) -> bool:
    write(tools.root, STORY)
    # A test's own empty /tmp would hide Bazel's helper scripts, when the environment is in the real one.
    options = ("--test_output=errors", "--symlink_prefix=/", "--noincompatible_sandbox_hermetic_tmp")
    test = ("test", "//story/app:app_test", *options)
    before = tools.bazel(*test)
    found = tools.deplint("check", "story")
    fixed = tools.deplint("check", "story", "--fix")
    after = tools.bazel(*test)
    steps = [
        ("bazel test fails on the import", before.returncode == 3 and "ModuleNotFoundError" in before.stdout, before),
        ("deplint check reports missing-dep", found.returncode == 1 and "missing-dep" in found.stdout, found),
        ("deplint check --fix leaves no error", fixed.returncode == 0, fixed),
        ("bazel test passes", after.returncode == 0, after),
    ]
    for claim, holds, done in steps:
        print(f"{claim}: yes" if holds else f"{claim}: NO\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return all(holds for _, holds, _ in steps)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("environment", type=Path, metavar="BAZEL_ENV")
    parser.add_argument("--packages", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="work in this new folder, and leave it there")
    options = parser.parse_args()
    if not (options.environment / "bin/bazel-real").is_file():
        parser.error(f"{options.environment} has no bin/bazel-real")
    if options.keep and options.keep.exists():
        parser.error(f"{options.keep} is there already")
    with tempfile.TemporaryDirectory() as temporary:
        tools = Tools(options.environment.resolve(), (options.keep or Path(temporary)).resolve())
        write(tools.root, offline_setup())
        try:
            results = [compare(tools, options.seed, options.packages), tell_story(tools)]
        finally:
            tools.bazel("shutdown")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
