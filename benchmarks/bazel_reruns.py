"""Which tests real Bazel runs again, or fails to build, after an edit."""

import json
import sys
from pathlib import Path
from typing import NamedTuple

import bazel_verdicts
from real_bazel import Tools, write
from repository_model import DISTRIBUTIONS

# As in rules_python, a distribution's files depend on its pin, and its deps on its own metadata.
PIP = '''\
load("@rules_python_internal//:config.bzl", "config")
load(":modules.bzl", "REQUIRES")

_REQUIREMENTS = """
load("@rules_python//python:pip.bzl", "whl_library")

def requirement(name):
    return "@{hub}//" + name.lower().replace("-", "_") + ":pkg"

def install_deps():
    for name, pin in {pins}.items():
        whl_library(name = "{hub}_" + name, hub = "{hub}", pin = pin)
"""

def _whl_library(ctx):
    deps = ["@%s//%s:pkg" % (ctx.attr.hub, name) for name in REQUIRES[ctx.attr.pin.partition("==")[0]]]
    ctx.file("METADATA", ctx.attr.pin)
    library = 'py_library(name = "pkg", data = ["METADATA"], deps = %r, visibility = ["//visibility:public"])'
    ctx.file("BUILD", library % deps)

whl_library = repository_rule(_whl_library, attrs = {"hub": attr.string(), "pin": attr.string()})

def _pip_parse(ctx):
    lines = ctx.read(ctx.attr.requirements_lock).replace("-", "_").splitlines()
    pins = {line.partition("==")[0]: line for line in lines if "==" in line}
    ctx.file("BUILD", "")
    ctx.file("requirements.bzl", _REQUIREMENTS.format(hub = ctx.name, pins = pins))
    for name in pins:
        alias = 'alias(name = "%s", actual = "@%s_%s//:pkg", visibility = ["//visibility:public"])\\n'
        ctx.file(name + "/BUILD", "".join([alias % (target, ctx.name, name) for target in (name, "pkg")]))

pip_parse = repository_rule(_pip_parse, attrs = {"requirements_lock": attr.label(mandatory = True)})
'''
# Whether a test runs again does not depend on what it does, so the interpreter only prints what one test looks for.
PYTHON = "#!/bin/sh\necho total\n"
# Bazel's statuses for success, a failed build, bad options, a failed test, no test, and a cycle in WORKSPACE.
EXPECTED_STATUSES = (0, 1, 2, 3, 4, 37)


class Reruns(NamedTuple):
    run: list[str]
    failed: list[str]  # to load, to be analysed or to build


class RerunFinder:
    """Runs the tests of one workspace before and after each edit."""

    def __init__(self, tools: Tools, scratch: Path) -> None:
        self._tools = tools
        self._events = scratch / "events.json"
        self._tests: set[str] = set()
        self.has_built = True  # since the last run on the unedited files
        bazel_verdicts.prepare(scratch)
        requires = {name: list(distribution.requires) for name, distribution in DISTRIBUTIONS.items()}
        modules = f"REQUIRES = {requires!r}\n".replace("-", "_")
        write(scratch / "stubs/rules_python/python", {"pip.bzl": PIP, "modules.bzl": modules})
        python = scratch / "python/bin/python3"
        python.unlink()
        python.write_text(PYTHON)
        python.chmod(0o755)

    def run_unedited(self) -> None:
        """Bring Bazel's results up to date with the unedited files. Its disk cache makes that quick."""
        status, events = self._test("--remote_download_all")
        if status:
            sys.exit(f"The repository fails before any edit:\n{self._tools.bazel('test', '//...').stderr[-4000:]}")
        self._tests, self.has_built = _requested(events), False

    def run_edited(self) -> Reruns:
        """Return the tests that the edit makes Bazel run again, and those that it cannot build."""
        status, events = self._test("--disk_cache=")
        results = {event["id"]["testResult"]["label"]: event["testResult"] for event in events if "testResult" in event}
        run = {label for label, result in results.items() if not result.get("cachedLocally")}
        requested = _requested(events)
        failed = requested - results.keys()
        if status:
            lost = self._tests - requested
            packages = {label.partition(":")[0] for label in lost}
            broken = {package for package in packages if not requested or self._fails_to_load(package)}
            failed |= {label for label in lost if label.partition(":")[0] in broken}
        counts = [event["buildMetrics"].get("actionSummary", {}) for event in events if "buildMetrics" in event]
        # One action, which writes the workspace's status, runs every time.
        self.has_built = bool(run) or any(int(count.get("actionsExecuted", 0)) > 1 for count in counts)
        return Reruns(sorted(run), sorted(failed))

    def _test(self, option: str) -> tuple[int, list[dict]]:
        self._events.write_text("")
        options = ("--keep_going", "--test_keep_going", "--build_tests_only", f"--build_event_json_file={self._events}")
        done = self._tools.bazel("test", *options, option, "//...")
        if done.returncode not in EXPECTED_STATUSES:
            sys.exit(f"bazel test exited with {done.returncode}:\n{done.stderr[-4000:]}")
        return done.returncode, [json.loads(line) for line in self._events.read_text().splitlines()]

    def _fails_to_load(self, package: str) -> bool:
        folder = self._tools.root / package.removeprefix("//")
        exists = (folder / "BUILD").is_file() or (folder / "BUILD.bazel").is_file()
        return exists and self._tools.bazel("query", f"{package}:all").returncode != 0


def _requested(events: list[dict]) -> set[str]:
    """Return the tests that `//...` stood for."""
    children = (child for event in events if "expanded" in event for child in event.get("children", ()))
    return {child["targetConfigured"]["label"] for child in children if "targetConfigured" in child}
