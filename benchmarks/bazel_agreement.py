"""Compare deplint with real Bazel, offline. Exits with 1 on any difference.

`deplint targets` must equal `bazel query` over generated packages, in names, srcs and deps.

With Bazel 7 the packages try the language, macros and globs. Then a real `bazel test` must fail for want of a dep, and
pass after `deplint check --fix`.

With Bazel 9 they try symbolic macros, `REPO.bazel`, `include()` in `MODULE.bazel`, and imports in `.bazelrc`. Then
`invisible-dep` must report the very targets that Bazel's analysis refuses for visibility or `testonly`.

BAZEL_ENV is a conda environment: `micromamba create -p BAZEL_ENV -c conda-forge bazel=7.7.1`, or `bazel=9.0.0`.
"""

import json
import re
import sys
from xml.etree import ElementTree

import random_modules
import random_packages
from real_bazel import Tools, from_command_line, output_of, write

import deplint
from deplint.commands.grouping import ungrouped

Targets = dict[str, dict[str, list[str]]]

STORY = {
    "story/lib/BUILD": 'py_library(name = "lib", srcs = ["greeting.py"], visibility = ["//visibility:public"])\n',
    "story/lib/greeting.py": 'TEXT = "hello"\n',
    "story/app/BUILD": 'py_test(\n    name = "app_test",\n    srcs = ["app_test.py"],\n)\n',
    "story/app/app_test.py": 'from story.lib.greeting import TEXT\n\nassert TEXT == "hello"\n',
}


def bazel_targets(tools: Tools) -> Targets:
    xml = output_of(tools.bazel("query", "--output=xml", "--noimplicit_deps", "kind(rule, //gen/...)"))
    targets = {}
    for rule in ElementTree.fromstring(xml).iter("rule"):
        srcs, deps = (
            {label.get("value") for label in rule.findall(f"list[@name='{name}']/label")} for name in ("srcs", "deps")
        )
        if rule.get("class") == "alias":  # the XML leaves out an `actual` that is a select
            inputs = {element.get("name") for element in rule.findall("rule-input")}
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


def compare_targets(tools: Tools) -> bool:
    expected = bazel_targets(tools)
    lines = differences(expected, deplint_targets(tools))
    srcs, deps = (sum(len(target[key]) for target in expected.values()) for key in ("srcs", "deps"))
    summary = f"{len(expected)} targets, {srcs} srcs, {deps} deps"
    print(*lines, f"{summary}: {len(lines)} differences", sep="\n")
    return bool(expected) and not lines


def compare_refusals(tools: Tools) -> bool:
    errors = tools.bazel("build", "--nobuild", "--keep_going", "//gen/...").stderr
    hidden = set(re.findall(r"rule (//\S+): Visibility error", errors))
    for_tests = set(re.findall(r"rule (//\S+): non-test target", errors))
    failed = set(re.findall(r"Analysis of target '(\S+)' .*failed", errors))
    # deplint gives one reason for each dep, and visibility first.
    expected = dict.fromkeys(failed, "another failure") | dict.fromkeys(for_tests, "testonly")
    expected |= dict.fromkeys(hidden, "visibility")
    findings = ungrouped(deplint.check(root=tools.root, select=["invisible-dep"], cache=False).findings)
    found = {
        finding.target: "testonly" if "only for tests" in finding.message else "visibility" for finding in findings
    }
    lines = [
        f"{label}: refused by Bazel for {expected.get(label, 'nothing')}, by deplint for {found.get(label, 'nothing')}"
        for label in sorted(expected.keys() | found.keys())
        if expected.get(label) != found.get(label)
    ]
    summary = f"{len(hidden)} refused for visibility, {len(for_tests - hidden)} more for testonly"
    print(*lines, f"{summary}: {len(lines)} differences", sep="\n")
    return bool(hidden and for_tests) and not lines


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
    with from_command_line(__doc__) as (tools, seed, count):
        print(f"Bazel {tools.version}, seed {seed}, {count} packages")
        write(tools.root, (random_modules if tools.has_modules_only else random_packages).workspace(seed, count))
        results = [compare_targets(tools), compare_refusals(tools) if tools.has_modules_only else tell_story(tools)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
