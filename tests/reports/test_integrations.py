"""What GitHub and terminals need of the output."""

import json
import os
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
import yaml

from deplint.findings import Finding, Location, Report, Severity
from deplint.linter.registry import all_rules
from deplint.reports import as_job_summary, as_sarif

FILES = {
    "MODULE.bazel": "",
    "shop/BUILD": 'py_library(name = "shop", srcs = ["in/main.py"])\npy_library(name = "tax", srcs = ["tax.py"])\n',
    "shop/in/main.py": "import shop.tax\n",
    "shop/tax.py": "RATE = 1\n",
}


def report_of(*findings):
    return Report(Path(), findings, 1, 1)


def finding(number, severity=Severity.WARNING, **fields):
    return Finding("wrong", Location(f"m{number}.py"), (str(number),), rule="missing-dep", severity=severity, **fields)


def sarif(*findings):
    return as_sarif.render_sarif(report_of(*findings), [all_rules()["missing-dep"]], "", lambda _: {})


def run_of(text):
    return json.loads(text)["runs"][0]


def test_sarif_lists_no_more_places_than_github_keeps():
    [result] = run_of(sarif(finding(0, related=tuple(Location("a.py", n) for n in range(1, 2048)))))["results"]
    assert len(result["locations"] + result["relatedLocations"]) == 100
    assert "1,948 more places" in result["message"]["text"]


def test_sarif_findings_with_one_identity_stay_two_alerts():
    results = run_of(sarif(finding(0), finding(0), finding(1)))["results"]
    assert len({result["partialFingerprints"]["primaryLocationLineHash"] for result in results}) == 3


@pytest.mark.parametrize(("limit", "value"), [("_MOST_RESULTS", 100), ("_MOST_COMPRESSED_BYTES", 9_000)])
def test_past_githubs_limits_sarif_keeps_the_errors_and_counts_the_rest(monkeypatch, limit, value):
    monkeypatch.setattr(as_sarif, limit, value)
    text = sarif(*map(finding, range(299)), finding(299, Severity.ERROR))
    run = run_of(text)
    assert len(zlib.compress(text.encode())) <= 9_000
    assert run["results"][0]["level"] == "error"
    [notice] = run["invocations"][0]["toolExecutionNotifications"]
    assert notice["message"]["text"].startswith(f"{300 - len(run['results'])} findings left out")


def test_rule_descriptions_fit_githubs_limit():
    assert max(len(rule.summary) for rule in all_rules().values()) <= 1024


def test_a_job_summary_stays_within_its_limit_and_shows_text_as_text(monkeypatch):
    monkeypatch.setattr(as_job_summary, "_MOST_BYTES", 1000)
    text = as_job_summary.render_job_summary(report_of(*map(finding, range(99)), finding("\n# x", Severity.ERROR)))
    assert len(text) < 1200
    assert "\n\n    m\\n# x.py:1:1: error[missing-dep] wrong\n" in text
    assert f"no room for {100 - text.count('missing-dep')} more findings" in text


@pytest.mark.skipif(os.name != "posix", reason="the action runs on Linux and macOS")
def test_the_action_annotates_and_writes_the_job_summary(repo, tmp_path):
    script = yaml.safe_load((Path(__file__).parents[2] / "action.yml").read_text())["runs"]["steps"][-1]["run"]
    (tmp_path / "deplint").symlink_to(sys.prefix)
    summary = tmp_path / "job summary.md"
    given = {"RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": str(summary), "OUTPUT_FORMAT": "github"}
    repo.write(FILES)
    done = subprocess.run(["bash", "-ec", script], env=os.environ | given, capture_output=True, text=True)
    assert (done.returncode, done.stdout[:8]) == (1, "::error ")
    assert "    shop/in/main.py:1:1: error[missing-dep]" in summary.read_text()


@pytest.mark.parametrize(
    ("folder", "source", "build_file"),
    [("shop/in", "main.py", "../BUILD"), ("..", "repo/shop/in/main.py", "repo/shop/BUILD")],
)
def test_text_has_paths_from_the_current_folder(repo, monkeypatch, folder, source, build_file):
    check = ("check", "--root", str(repo.write(FILES).root))
    monkeypatch.chdir(folder)
    full = repo.run(*check).stdout
    assert f"--> {source}:1:1" in full
    assert "1 | import shop.tax" in full
    assert f" in {build_file}:1" in full
    assert repo.run(*check, "--output-format", "concise").stdout.startswith(f"{source}:1:1")
    assert '"path": "shop/in/main.py"' in repo.run(*check, "--output-format", "json").stdout
