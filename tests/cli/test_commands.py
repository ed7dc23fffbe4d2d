import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from shop import BROKEN, CLEAN

from deplint.tree.root import find_root

PROJECT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("files", "flags", "status"),
    [(CLEAN, [], 0), (BROKEN, [], 1), (BROKEN, ["--exit-zero"], 0), (BROKEN, ["--fix"], 0), (BROKEN, ["--diff"], 1)],
)
def test_exit_status(repo, files, flags, status):
    assert repo.write(files).run("check", *flags).exit_code == status


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "nowhere: no such file"),
        (["@nowhere"], "nowhere: No such file"),
        (["loop"], "loop: Too many levels"),
        (["--root", "app", "lib"], "outside the root"),
        (["--root", ".", ".."], "outside the root"),
        (["--root", "nowhere"], "not a folder"),
        (["--config", "nowhere.toml"], "nowhere.toml: cannot read"),
        (["--select", "mising-dep"], "did you mean missing-dep?"),
        (["--select", ","], "at least one rule"),
        (["--jobs", "0"], "at least 1"),
        (["--since", "HEAD", "--staged"], "cannot be used together"),
        (["--baseline", "x", "--no-baseline"], "cannot be used together"),
        (["--diff", "--output-format", "json"], "--diff prints a patch"),
    ],
)
def test_bad_arguments_exit_with_2_whatever_else_is_asked(repo, arguments, cause):
    (repo.write(BROKEN).root / "loop").symlink_to("loop")
    result = repo.run("check", "--exit-zero", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(("path", "status"), [("app/main.py", 1), ("app/BUILD", 1), ("app/", 1), (".", 1), ("lib", 0)])
def test_a_path_shows_the_findings_that_touch_it(repo, path, status):
    repo.write({**BROKEN, "paths": f"{repo.root / path}\r\n\r\n".encode()})
    assert [repo.run("check", given).exit_code for given in (path, "@paths")] == [status, status]


def test_with_nothing_staged_it_is_the_index_that_is_empty(repo):
    repo.commit().write(CLEAN)
    assert "nothing to check: the index of" in repo.run("check", "--staged").stderr


def test_a_folder_with_nothing_to_check_says_so(repo):
    assert "nothing to check" in repo.run("check").stderr
    assert "nothing to check in docs" in repo.write({**CLEAN, "docs/a.md": ""}).run("check", "docs").stderr


def test_many_findings_bring_a_hint_until_it_is_taken(repo):
    repo.write({f"m{number}.py": "from import x\n" for number in range(20)})
    assert "--write-baseline" in repo.run("check").stdout
    repo.git("init", "-q")
    repo.git("add", "-A")
    assert "--write-baseline" not in repo.run("check", "--staged").output


def test_verbose_lists_what_was_not_judged(repo):
    repo.write({**CLEAN, "app/main.py": "import lib.a_pb2\nimport lib.b_pb2\n"})
    assert "% of imports judged: see --verbose" in repo.run("check").stdout
    assert repo.run("check", "--verbose").stderr.splitlines() == [
        "not judged: the module is no file or target of the checkout (2)",
        "  app/main.py:1: no file or target in the checkout is lib.a_pb2",
        "  app/main.py:2: no file or target in the checkout is lib.b_pb2",
        "  help: module-labels, to name the target that generates it",
    ]


@pytest.mark.parametrize(
    ("markers", "root"),
    [
        (["a/b/deplint.toml", "MODULE.bazel"], "a/b"),
        (["a/b/MODULE.bazel", "a/.buckconfig", ".git"], "a"),
        (["WORKSPACE", "a/.git", "a/b/pyproject.toml"], "a"),
        (["pyproject.toml", "a/pyproject.toml"], "a"),
        ([], "a/b"),
    ],
)
def test_finding_the_root(repo, monkeypatch, markers, root):
    monkeypatch.chdir(repo.write(dict.fromkeys([*markers, "a/b/x.py"], "")).root / "a/b")
    assert find_root(None) == repo.root / root


def test_the_root_is_found_from_a_path_elsewhere(repo, monkeypatch):
    monkeypatch.chdir(repo.write(BROKEN).root.parent)
    assert repo.run("check", "repo/app", "--output-format", "concise").stdout.startswith("repo/app/main.py:2:1: ")


def test_rules_are_listed_and_explained(repo):
    assert "missing-dep " in repo.run("rule").stdout
    assert "## Why it matters" in repo.run("rule", "missing-dep").stdout
    assert repo.run("rule", "nope").exit_code == 2


@pytest.mark.parametrize("arguments", [["--version"], ["check", "--help"]])
def test_help_does_not_load_the_engine(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "deplint", *arguments]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=True)
    assert "deplint" in done.stdout and "deplint.cli" in done.stderr
    assert not [name for name in ("libcst", "deplint.linter.project", "deplint.starlark") if name in done.stderr]


def test_each_hook_stops_a_commit_that_only_deletes_a_source(repo):
    hooks = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())
    repo.write(CLEAN).commit().git("rm", "-q", "lib/d.py")
    assert [hook["id"] for hook in hooks] == ["deplint", "deplint-staged", "deplint-sync"]
    for hook in hooks:
        assert hook["always_run"] and hook["verbose"] and not hook["pass_filenames"]
        assert repo.run(*hook["entry"].split()[1:]).exit_code == 1


def test_the_action_passes_its_inputs_as_plain_words(repo):
    steps = yaml.safe_load((PROJECT / "action.yml").read_text())["runs"]["steps"]
    assert not any("${{" in step.get("run", "") for step in steps)
    (repo.write({"deplint/bin/deplint": '#!/bin/sh\nprintf "%s\\n" "$@"\n'}).root / "deplint/bin/deplint").chmod(0o755)
    inputs = {"SINCE": "a b", "ARGS": "--strict\n* $HOME;", "OUTPUT_FORMAT": "sarif", "OUTPUT_FILE": "out file"}
    subprocess.run(["/bin/sh", "-ec", steps[-1]["run"]], env={**inputs, "RUNNER_TEMP": str(repo.root)}, check=True)
    words = ["check", "--output-format=sarif", "--since=a b", "--strict", "*", "$HOME;"]
    assert repo.read("out file").splitlines() == words
