import json
from urllib.parse import unquote

import pytest
from shop import BROKEN, CLEAN, FIXED_BUILD, app, imports

ODD_NAME = "a,b\n::error::100%0A \x1b[2J{0}.py"


def shown(repo, output_format, *flags):
    return repo.run("check", "--output-format", output_format, *flags).stdout


def test_full(repo):
    assert shown(repo.write(BROKEN), "full").splitlines() == [
        "error[missing-dep]: //app:app imports lib.b but does not depend on it",
        "  --> app/main.py:2:1",
        "   |",
        " 2 | import lib.b",
        "   |",
        '  help: add "//lib:b" to deps in app/BUILD:1, or run `deplint check --fix`',
        "",
        "1 error, fixable with --fix (5 files, 5 targets; 100% of imports judged)",
    ]


def test_json(repo):
    document = json.loads(shown(repo.write(BROKEN), "json"))
    (finding,) = document["findings"]
    assert (document["version"], document["summary"]["files"], document["summary"]["targets"]) == (1, 5, 5)
    expected = {"rule": "missing-dep", "severity": "error", "path": "app/main.py", "line": 2, "column": 1}
    assert finding.items() >= {**expected, "target": "//app:app", "module": "lib.b", "dep": "//lib:b"}.items()
    assert (finding["fix"]["safe"], finding["related"][0]["path"]) == (True, "app/BUILD")
    assert "flag" not in finding


def test_statistics_do_not_spoil_a_format_for_machines(repo):
    row = ["1", "error", "missing-dep", "(1", "fixable)"]
    assert shown(repo.write(BROKEN), "concise", "--statistics").split() == row
    result = repo.run("check", "--statistics", "--output-format", "json")
    assert (len(json.loads(result.stdout)["findings"]), result.stderr.split()) == (1, row)


def apply_replacements(text, replacements):
    lines = text.splitlines(keepends=True)
    for replacement in reversed(replacements):
        region = replacement["deletedRegion"]
        start, end = (
            len("".join(lines[: region[f"{side}Line"] - 1])) + region[f"{side}Column"] - 1 for side in ("start", "end")
        )
        text = text[:start] + replacement["insertedContent"]["text"] + text[end:]
    return text


@pytest.mark.parametrize("build", [CLEAN["app/BUILD"], app('["//lib:a"]').replace("\n", "")])
def test_a_sarif_fix_does_what_fix_does(repo, build):
    (run,) = json.loads(shown(repo.write({**BROKEN, "app/BUILD": build}), "sarif"))["runs"]
    (result,) = run["results"]
    rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
    assert rule["id"] == result["ruleId"] and "Why it matters" in rule["help"]["markdown"]
    (change,) = result["fixes"][0]["artifactChanges"]
    repo.check(fix=True)
    assert apply_replacements(build, change["replacements"]) == repo.read(change["artifactLocation"]["uri"]) != build


def test_a_sarif_fingerprint_does_not_depend_on_the_line(repo):
    def fingerprints(names):
        results = json.loads(shown(repo.write({**CLEAN, "app/main.py": imports(names)}), "sarif"))["runs"][0]["results"]
        return [result["partialFingerprints"] for result in results]

    first, second = fingerprints("bc")
    assert first != second and fingerprints("cb") == [second, first]


def test_lintrunner_gets_one_patch_for_a_file_and_the_rest_apart(repo):
    repo.write({**CLEAN, "app/main.py": imports("abc") + "import app.extra\n", "app/extra.py": "X = 1\n"})
    plain, patch = map(json.loads, shown(repo, "lintrunner").splitlines())
    assert (plain["name"], plain["line"], plain["replacement"]) == ("unowned-import", 4, None)
    assert (patch["name"], patch["path"]) == ("missing-dep", str(repo.root / "app/BUILD"))
    assert "app/main.py:2" in patch["description"] and "app/main.py:3" in patch["description"]
    assert patch["original"] == repo.read("app/BUILD")
    repo.check(fix=True)
    assert patch["replacement"] == repo.read("app/BUILD") != FIXED_BUILD


def test_lintrunner_shows_a_finding_whose_patch_is_not_text(repo):
    repo.write({**BROKEN, "app/BUILD": b"# \xe9\n" + BROKEN["app/BUILD"].encode()})
    message = json.loads(shown(repo, "lintrunner"))
    assert (message["path"], message["replacement"]) == (str(repo.root / "app/main.py"), None)


@pytest.fixture
def odd(repo):
    return repo.write({ODD_NAME: "from import x  # \x1b[2J\n"})


@pytest.mark.parametrize("output_format", ["full", "concise", "json", "github", "sarif", "lintrunner"])
def test_names_and_sources_stay_text(odd, output_format):
    text = shown(odd, output_format)
    assert "unreadable-file" in text
    assert "\x1b" not in text and "\n::error::" not in text


def test_odd_names_can_be_read_back(odd):
    assert json.loads(shown(odd, "json"))["findings"][0]["path"] == ODD_NAME
    assert json.loads(shown(odd, "lintrunner"))["path"] == str(odd.root / ODD_NAME)
    (location,) = json.loads(shown(odd, "sarif"))["runs"][0]["results"][0]["locations"]
    assert unquote(location["physicalLocation"]["artifactLocation"]["uri"]) == ODD_NAME
    (line,) = shown(odd, "github").splitlines()
    assert "file=a%2Cb%0A%3A%3Aerror%3A%3A100%250A " in line


def test_a_name_cannot_add_a_line_to_the_help(repo):
    build = 'py_library(name = "x", srcs = glob(["*.py"]))\n'
    repo.write({**CLEAN, "x\n  forged/BUILD": build.encode(), "x\n  forged/m.py": imports("a")})
    lines = shown(repo, "full").splitlines()
    assert any("help:" in line and "x\\n  forged" in line for line in lines)
    assert not any(line.strip().startswith("forged") for line in lines)


def test_colour_is_asked_for_and_no_color_wins(repo, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[1;31m" in shown(repo.write(BROKEN), "full")
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in shown(repo, "full")
