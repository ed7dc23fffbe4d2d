"""What users of release 54361c7 rely on. Things may be added; nothing here may be taken away or respelled."""

import dataclasses
import inspect
import json
import tomllib
from pathlib import Path

import pytest
from release_54361c7.tree import FILES

import deplint
from deplint.cli import main

RELEASE = Path(__file__).with_name("release_54361c7")
BASELINE, SETTINGS = RELEASE / "baseline.json", RELEASE / "settings.toml"
RULES = """
    abbreviated-cli-flag dep-cycle dev-only-distribution hardcoded-cli-args hardcoded-cli-invocation hardcoded-test-path
    indirect-dep invisible-dep missing-dep missing-soft-dep missing-src missing-third-party-dep partial-build-file
    undeclared-distribution unknown-cli-flag unknown-dep unlisted-target-distribution unowned-file unowned-import
    unread-cli-flag unreadable-file unused-dep unused-distribution unused-suppression
"""
WHERE = "--root --config --no-cache --jobs --help -h"
FLAGS = {
    "check": f"""--strict --select --ignore --since --staged --baseline --no-baseline --write-baseline --fix
        --unsafe-fixes --diff --output-format --statistics --exit-zero --verbose {WHERE}""",
    "targets": f"--all --output-format {WHERE}",
    "why": WHERE,
    "graph": f"--output-format {WHERE}",
    "rule": "--help -h",
    "config": WHERE,
}
FORMATS = {"check": "full concise json github sarif lintrunner", "targets": "text json", "graph": "mermaid dot"}


def words(text):
    return set(text.split())


@pytest.fixture
def shop(repo):
    return repo.write(FILES)


def test_the_baseline_holds_a_finding_of_every_rule():
    assert {entry["rule"] for entry in json.loads(BASELINE.read_text())["findings"]} == words(RULES)


def test_all_that_the_baseline_hid_stays_hidden(shop):
    assert {finding.rule for finding in shop.check(*words(RULES)).findings} == words(RULES)
    assert shop.found(*words(RULES), baseline=BASELINE) == []


def test_the_settings_file_means_the_same(shop):
    stated = tomllib.loads(SETTINGS.read_text())
    in_force = tomllib.loads(shop.run("config", "--config", str(SETTINGS)).stdout)
    assert stated.pop("rules").items() <= in_force["rules"].items()
    assert stated.items() <= in_force.items()
    found = {(finding.rule, finding.severity) for finding in shop.check(config=SETTINGS).findings}
    assert {("indirect-dep", "warning"), ("unused-dep", "error")} <= found
    assert not words("hardcoded-cli-args missing-third-party-dep undeclared-distribution") & {rule for rule, _ in found}


@pytest.mark.parametrize("command", FLAGS)
def test_commands_keep_their_flags_and_formats(command):
    options = {flag: option for option in main.commands[command].params for flag in option.opts}
    assert words(FLAGS[command]) <= set(options)
    if command in FORMATS:
        assert words(FORMATS[command]) <= set(options["--output-format"].type.choices)
        assert options["--output-format"].default == FORMATS[command].split()[0]


def test_the_keys_of_a_check(shop):
    report = json.loads(shop.run("check", "--strict", "--output-format", "json").stdout)
    findings = report["findings"]
    assert report["version"] == 1
    assert all(words("rule severity message path line column") <= set(finding) for finding in findings)
    assert words("target module dep distribution flag help related fix") <= {
        key for finding in findings for key in finding
    }
    places = [place for finding in findings for place in finding.get("related", ())]
    assert all(words("path line column message") <= set(place) for place in places)
    assert all(words("safe description") <= set(finding["fix"]) for finding in findings if "fix" in finding)
    counts = "files targets errors warnings unknowns preexisting baselined stale_baseline_entries fixed"
    assert all(type(report["summary"][key]) is int for key in words(counts))


def test_the_keys_of_a_target(shop):
    listing = json.loads(shop.run("targets", "//lab:fit", "--output-format", "json").stdout)
    expected = {"label": "//lab:fit", "kind": "py_library", "path": "lab/BUILD", "srcs": ["lab/fit.py"]}
    expected |= {"deps": ["@pypi//numpy:numpy"], "named_deps": [], "complete": True}
    assert listing["version"] == 1
    assert expected.items() <= listing["targets"][0].items()


def test_the_arguments_of_the_api():
    assert words("DeplintError Finding Location Report Severity __version__ check") <= set(deplint.__all__)
    first, *others = inspect.signature(deplint.check).parameters.values()
    expected = dict.fromkeys(words("root config select since baseline jobs")) | {"ignore": (), "cache": True}
    expected |= dict.fromkeys(words("strict staged fix unsafe_fixes"), False)
    assert (first.name, first.default) == ("paths", ())
    assert expected.items() <= {rule.name: rule.default for rule in others}.items()
    assert issubclass(deplint.DeplintError, Exception)


def test_the_fields_of_the_apis_classes(shop):
    def starts_with(kind, names):  # their order counts for a caller that builds one
        return [field.name for field in dataclasses.fields(kind)][: len(names.split())] == names.split()

    assert deplint.Location._fields == ("path", "line", "column", "message")
    assert (deplint.Severity.ERROR, deplint.Severity.WARNING) == ("error", "warning")
    assert starts_with(deplint.Finding, "message at about help target module dep distribution flag related fix")
    assert starts_with(deplint.Report, "root findings files targets unknowns preexisting baselined")
    report = shop.check()
    assert (report.has_errors, report.stale_baseline_entries, report.fixed) == (True, 0, 0)
    assert all(isinstance(place, deplint.Location) for place in report.unknowns)
    found = next(finding for finding in report.findings if finding.rule == "missing-dep")
    assert (found.path, found.line, found.column, found.severity) == (*found.at[:3], deplint.Severity.ERROR)
    assert found.identity == (found.rule, *found.about)
    assert found.fix.safe is True
    assert "tax" in found.fix.description


def test_an_entry_hides_its_import_under_the_rule_that_reports_it_now(repo):
    module = 'pip.parse(hub_name = "pypi", requirements_lock = "//:lock.txt")'
    build = 'py_library(name = "fit", srcs = ["fit.py"], deps = ["@pypi//scikit_learn"])\n'
    build += 'py_library(name = "base", srcs = ["base.py"], deps = ["@pypi//scipy"])'
    repo.write({"MODULE.bazel": module, "BUILD": "", "lock.txt": "scikit-learn==1\nscipy==1\n    # via scikit-learn"})
    repo.write({"lab/BUILD": build, "lab/base.py": "import scipy", "lab/fit.py": "def fit():\n    import scipy"})
    assert repo.found("indirect-dep") == ["indirect-dep lab/fit.py:2"]
    entry = {"rule": "missing-soft-dep", "about": ["//lab:fit", "scipy"]}
    repo.write({"deplint-baseline.json": json.dumps({"version": 1, "findings": [entry]})})
    assert repo.found("indirect-dep") == []
