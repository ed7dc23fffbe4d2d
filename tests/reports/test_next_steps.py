"""What a report puts first, and the commands that it suggests. Each suggested command is run."""

import json
import re
import shlex

import pytest
from shop import BROKEN, CLEAN, LIBRARIES, imports

BREAKING = {"run/BUILD": 'py_binary(name = "main", srcs = ["main.py"])\n', "run/main.py": imports("c")}
MANY = {
    **LIBRARIES,
    **BREAKING,
    "many/BUILD": "".join(f'py_library(name = "m{number}", srcs = ["m{number}.py"])\n' for number in range(4)),
    **{f"many/m{number}.py": imports("ab") for number in range(4)},
    **{f"bad/b{number}.py": "from import x\n" for number in range(12)},
}


def run_line(repo, line):
    return repo.run(*shlex.split(line)[1:])


def summary(repo, *flags):
    return json.loads(repo.run("check", "--output-format", "json", *flags).stdout)["summary"]


@pytest.mark.parametrize("output_format", ["full", "concise", "json", "github", "gitlab", "junit", "sarif"])
def test_breaking_findings_come_first(repo, output_format):
    output = repo.write(BROKEN | BREAKING).run("check", "--output-format", output_format).stdout
    assert output.index("run/main.py") < output.index("app/main.py")


def test_only_breaking_shows_and_fixes_no_others(repo):
    repo.write(BROKEN | BREAKING)
    assert repo.found() == ["missing-dep run/main.py:1", "missing-dep app/main.py:2"]
    assert repo.found(only_breaking=True) == ["missing-dep run/main.py:1"]
    assert [summary(repo)[key] for key in ("errors", "breaking", "not_breaking")] == [2, 1, 0]
    assert [summary(repo, "--only-breaking")[key] for key in ("errors", "breaking", "not_breaking")] == [1, 1, 1]
    fixed = repo.run("check", "--only-breaking", "--fix")
    assert fixed.exit_code == 0
    assert "1 other finding hidden by --only-breaking" in fixed.stdout
    assert repo.found() == ["missing-dep app/main.py:2"]
    assert repo.run("check", "--only-breaking", "--write-baseline").exit_code == 2


@pytest.mark.parametrize("flags", [(), ("--select", "missing-dep,unreadable-file", "bad", "many", "run")])
def test_a_long_first_run_ends_with_steps_that_lead_to_a_clean_one(repo, flags):
    output = repo.write(MANY).commit().run("check", *flags).stdout
    assert re.search(r"9  error +missing-dep \(1 breaking, 9 with a safe fix\)\n +4 about //lib:a\n", output)
    only_breaking, fix, baseline, staged = re.findall(r"(?m)^ +(deplint check .*)", output)
    assert run_line(repo, only_breaking).stdout.count("error[") == 1
    after_fix = run_line(repo, fix).stdout
    assert "9 fixed" in after_fix
    assert "Next steps" not in after_fix
    assert run_line(repo, staged).exit_code == 0
    assert run_line(repo, baseline).exit_code == 0
    assert repo.run("check", *flags).exit_code == 0


def test_the_steps_stay_out_of_what_programs_read(repo):
    result = repo.write(MANY).run("check", "--output-format", "concise")
    assert len(result.stdout.splitlines()) == 21
    assert "Next steps" in result.stderr
    assert not repo.run("check", "--output-format", "json").stderr


def test_old_findings_are_not_given_a_number(repo):
    output = repo.write(MANY).commit().run("check", "--staged").stdout
    assert re.fullmatch(r"No findings \(\d+ files, \d+ targets, older findings not shown;.*\)\n", output)


@pytest.mark.parametrize("is_committed", [False, True])
@pytest.mark.parametrize(
    ("rule", "change", "command"),
    [
        ("missing-dep", {"app/main.py": imports("ab")}, "check --fix"),
        ("unowned-file", {"lib/it's.py": "Y = 1\n"}, "sync"),
        ("unowned-import", {"lib/e.py": "Y = 1\n", "app/main.py": imports("ae")}, "sync"),
        ("missing-src", {"lib/BUILD": LIBRARIES["lib/BUILD"] + 'py_library(name = "e", srcs = ["e.py"])\n'}, "sync"),
        ("unused-dep", {"app/main.py": "X = 1\n"}, "sync --prune"),
    ],
)
def test_the_command_in_the_help_removes_the_finding(repo, monkeypatch, rule, change, command, is_committed):
    repo.write(CLEAN).commit().write(change)
    if is_committed:
        repo.commit()
    monkeypatch.chdir("app")
    (line,) = re.findall(r"help: .*`(deplint [^`]*)`", repo.run("check", "--select", rule).stdout)
    assert line.startswith(f"deplint {command} ")
    assert run_line(repo, line).exit_code == 0
    assert repo.found(rule) == repo.found() == []


def test_a_workspace_without_targets_is_told_of_init(repo):
    assert "sync --init" not in repo.write({"a.py": ""}).run("check").stderr
    assert "`deplint sync --init`" in repo.write({"MODULE.bazel": ""}).run("check").stderr


@pytest.mark.parametrize(
    ("of_b", "advice"),
    [
        ("", 'remove ":a" at lib/BUILD:2: //lib:b imports nothing from it'),
        (imports("a"), 'move what is imported at lib/b.py:1 into a library outside the cycle, then remove ":a" at'),
    ],
)
def test_the_help_of_a_cycle_names_the_dep_that_is_easiest_to_remove(repo, of_b, advice):
    build = "".join(
        f'py_library(name = "{one}", srcs = ["{one}.py"], deps = [":{dep}"])\n' for one, dep in ("ab", "ba")
    )
    repo.write({"lib/BUILD": build, "lib/a.py": "import lib.b\nfrom lib.b import X\n", "lib/b.py": of_b})
    (finding,) = repo.check("dep-cycle").findings
    assert finding.help.startswith(advice)


def test_a_list_of_requirements_is_not_said_to_import(repo):
    (finding,) = repo.write({"requirements.in": "flask\n", "app.py": "import yaml\n"}).check().findings
    assert finding.message == "this file imports yaml, but requirements.in does not declare pyyaml"
    assert finding.about == ("requirements.in", "pyyaml")
