import json

import pytest
from shop import BROKEN, CLEAN, FIXED_BUILD, imports

NAME = "deplint-baseline.json"


@pytest.fixture
def accepted(repo):
    assert repo.write(BROKEN).run("check", "--write-baseline").exit_code == 0
    return repo


def test_the_file_is_versioned_and_sorted_with_one_entry_a_line(repo):
    repo.write({**CLEAN, "app/main.py": imports("cb")}).run("check", "--write-baseline")
    assert repo.read(NAME).splitlines() == [
        "{",
        '  "version": 1,',
        '  "findings": [',
        '    {"rule": "missing-dep", "about": ["//app:app", "//lib:b"]},',
        '    {"rule": "missing-dep", "about": ["//app:app", "//lib:c"]}',
        "  ]",
        "}",
    ]


def test_accepted_findings_are_neither_shown_nor_fixed(accepted):
    accepted.write({"app/main.py": imports("cab")})
    assert accepted.found() == ["missing-dep app/main.py:1"]
    assert accepted.check(fix=True).baselined == 1
    assert accepted.read("app/BUILD") == FIXED_BUILD.replace("lib:b", "lib:c")


def test_paying_off_the_debt(accepted):
    assert accepted.run("check", "--no-baseline", "--fix").exit_code == 0
    assert "1 stale baseline entry" in accepted.run("check").stdout
    assert accepted.check("unused-dep").stale_baseline_entries == 0
    accepted.run("check", "--write-baseline")
    assert json.loads(accepted.read(NAME))["findings"] == []


def test_entries_of_rules_that_did_not_run_are_kept(accepted):
    before = accepted.read(NAME)
    accepted.run("check", "--write-baseline", "--ignore", "missing-dep")
    assert accepted.read(NAME) == before


def test_another_file(repo):
    repo.write(BROKEN)
    assert "debt.json: cannot read" in repo.run("check", "--baseline", "debt.json").stderr
    repo.run("check", "--write-baseline", "--baseline", "debt.json")
    assert [repo.run("check", *flags).exit_code for flags in ([], ["--baseline", "debt.json"])] == [1, 0]


def test_a_file_saved_on_windows(accepted):
    accepted.write({NAME: accepted.read(NAME).replace("\n", "\r\n").encode("utf-8-sig")})
    assert accepted.found() == []


@pytest.mark.parametrize("argument", ["app", "--select=missing-dep", "--since=", "--staged", "--fix", "--no-baseline"])
def test_a_partial_baseline_is_refused(repo, argument):
    result = repo.write(BROKEN).run("check", "--write-baseline", argument)
    assert (result.exit_code, (repo.root / NAME).exists()) == (2, False)
    assert "cannot take" in result.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON"),
        ("{\n<<<<<<< HEAD\n", "merge conflict"),
        ("[]", "not a deplint baseline"),
        ('{"version": 2}', "upgrade deplint"),
        ('{"version": 1, "findings": [{"rule": 1}]}', "entry 1"),
    ],
)
@pytest.mark.parametrize("flags", [[], ["--write-baseline"]])
def test_a_bad_file_is_named_and_kept(repo, text, cause, flags):
    result = repo.write({**CLEAN, NAME: text}).run("check", *flags)
    assert (result.exit_code, repo.read(NAME)) == (2, text)
    assert NAME in result.stderr and cause in result.stderr
