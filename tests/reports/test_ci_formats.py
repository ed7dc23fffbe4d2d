"""GitLab's Code Quality report, and JUnit XML."""

import json
import os
from xml.etree import ElementTree

from shop import BROKEN, CLEAN, imports

HOSTILE_NAMES = ["q\"u'o.py", "<a>&amp;]]>.py", "new\nline\r.py", "esc\x1b[2J\x01.py", "end\uffff.py", "é\U0001f40d.py"]
NOT_UTF8 = os.fsdecode(b"caf\xe9.py")
BROKEN_IMPORT = "from import x\n"
WARNING = {"note.py": "import os  # deplint: ignore[missing-dep]\n"}
BREAKING = {"app/BUILD": 'py_binary(name = "main", srcs = ["main.py"], deps = ["//lib:a"])\n'}


def gitlab(repo, *flags):
    return json.loads(repo.run("check", "--output-format", "gitlab", *flags).stdout_bytes)


def junit(repo):
    return ElementTree.fromstring(repo.run("check", "--output-format", "junit").stdout_bytes)


def test_gitlab_has_what_a_merge_request_shows(repo):
    error, warning = gitlab(repo.write(BROKEN | WARNING))
    assert error["check_name"] == "missing-dep"
    assert error["location"] == {"path": "app/main.py", "lines": {"begin": 2}}
    assert 'does not depend on it; add "//lib:b" to deps' in error["description"]
    assert (error["severity"], warning["severity"]) == ("major", "minor")
    assert gitlab(repo.write(BREAKING))[0]["severity"] == "critical"


def test_gitlab_gets_an_empty_list_for_a_clean_run(repo):
    assert gitlab(repo.write(CLEAN)) == []


def test_fingerprints_are_unique_and_outlive_moved_lines(repo):
    twice = WARNING["note.py"] * 2  # two findings with one identity
    before = gitlab(repo.write(BROKEN | {"note.py": twice}))
    after = gitlab(repo.write({"app/main.py": "#\n" * 3 + imports("ab"), "note.py": "#\n" + twice}))
    assert [issue["location"]["lines"]["begin"] for issue in after] == [5, 2, 3]
    assert [issue["fingerprint"] for issue in before] == [issue["fingerprint"] for issue in after]
    assert len({issue["fingerprint"] for issue in after}) == 3


def test_gitlab_paths_and_fingerprints_tell_the_projects_of_one_checkout_apart(repo):
    repo.write({f"{top}/{path}": text for top in "xy" for path, text in BROKEN.items()}).commit()
    (first,), (second,) = gitlab(repo, "--root", "x"), gitlab(repo, "--root", "y")
    assert (first["location"]["path"], second["location"]["path"]) == ("x/app/main.py", "y/app/main.py")
    assert first["fingerprint"] != second["fingerprint"]


def test_gitlab_keeps_hostile_names_and_is_utf8(repo):
    issues = gitlab(repo.write(dict.fromkeys([*HOSTILE_NAMES, NOT_UTF8], BROKEN_IMPORT)))
    assert {issue["location"]["path"] for issue in issues} == {*HOSTILE_NAMES, r"caf\xe9.py"}
    assert json.dumps(issues, ensure_ascii=False).encode()  # half of a surrogate pair would raise


def test_junit_fails_for_errors_only(repo):
    (suite,) = junit(repo.write(BROKEN | {"note.py": WARNING["note.py"] * 2}))
    assert [suite.get(key) for key in ("tests", "failures", "errors", "skipped")] == ["3", "1", "0", "2"]
    assert [result.tag for (result,) in suite] == ["failure", "skipped", "skipped"]
    assert len({(case.get("classname"), case.get("name")) for case in suite}) == 3
    assert suite[0][0].text.startswith("app/main.py:2:1: error[missing-dep] //app:app imports lib.b")


def test_junit_has_one_passing_case_for_a_clean_run(repo):
    (suite,) = junit(repo.write(CLEAN))
    assert (suite.get("tests"), suite.get("failures"), [len(case) for case in suite]) == ("1", "0", [0])


def test_junit_is_well_formed_with_hostile_names(repo):
    (suite,) = junit(repo.write(dict.fromkeys([*HOSTILE_NAMES, NOT_UTF8], BROKEN_IMPORT)))
    escaped = {r"new\nline\r.py", r"esc\x1b[2J\x01.py", r"end\uffff.py", r"caf\xe9.py"}
    assert {case.get("classname") for case in suite} == {"q\"u'o.py", "<a>&amp;]]>.py", "é\U0001f40d.py", *escaped}
