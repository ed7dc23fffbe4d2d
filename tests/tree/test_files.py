"""Finding and reading files, the odd ones too."""

import json
import os
import signal
import subprocess
import sys

import pytest

BROKEN = "import ("
posix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs pipes, signals and names that are bytes")


@pytest.fixture(autouse=True)
def no_second_opinion(monkeypatch):
    monkeypatch.setattr("deplint.python.reader._MOST_WHOLE_FILE_LENGTH", 0)  # a process for each run is slow


def checked(repo):
    return [finding.path for finding in repo.check().findings]


def test_the_walk_ignores_what_git_does(repo):
    ignores = {
        ".gitignore": "/top.py\nout/\n*_gen.py\n!keep_gen.py\n**/deep/**\n[bad\nt[ae]mp*\n\\#hash.py\n",
        "sub/.gitignore": "!back_gen.py\n/near.py\n",
    }
    names = "top sub/top out/a sub/out/a a_gen keep_gen sub/back_gen sub/near sub/in/near a/deep/b/c temp1 #hash plain"
    repo.write({**ignores, **{f"{name}.py": BROKEN for name in names.split()}})
    repo.write({"env/pyvenv.cfg": "", "env/lib/site.py": BROKEN})
    expected = ["keep_gen.py", "plain.py", "sub/back_gen.py", "sub/in/near.py", "sub/top.py"]
    assert checked(repo) == expected
    repo.git("init", "-q")
    assert checked(repo) == expected


def test_a_deleted_file_is_gone_before_it_is_staged(repo):
    repo.write({"BUILD": 'py_library(name = "a", srcs = ["a.py"])', "a.py": ""}).commit()
    (repo.root / "a.py").unlink()
    assert repo.found() == ["missing-src BUILD:1"]


def test_links_that_loop_or_leave_the_root_are_not_followed(repo, tmp_path):
    (tmp_path / "secret.py").write_text(BROKEN)
    repo.write({"BUILD": 'py_library(name = "a", srcs = ["loop.py", "out.py", "same.py"])', "real/x.py": BROKEN})
    for name, destination in {
        "loop.py": "loop.py",
        "out.py": "../secret.py",
        "same.py": "real/x.py",
        "up": ".",
    }.items():
        (repo.root / name).symlink_to(destination)
    assert checked(repo) == ["real/x.py"]


@posix_only
def test_a_named_pipe_is_refused_without_waiting(repo):
    os.mkfifo(repo.root / "x.py")
    assert "not a regular file" in repo.check().findings[0].message


@posix_only
@pytest.mark.parametrize("flags", [(), ("--staged",)])
def test_names_that_are_not_utf8(repo, flags):
    name = os.fsdecode(b"caf\xe9.py")
    repo.commit().write({name: BROKEN}).git("add", "-A")
    for _ in range(2):  # the second run reads the name from the cache
        assert json.loads(repo.run("check", "--output-format", "json", *flags).stdout)["findings"][0]["path"] == name
    assert "caf\\xe9.py:1:1" in repo.run("check", *flags).stdout


@pytest.mark.parametrize(("name", "megabytes"), [("big.py", 20), ("big/BUILD", 10), ("big/pyproject.toml", 10)])
@pytest.mark.parametrize("staged", [False, True])
def test_an_oversized_file_is_one_finding(repo, name, megabytes, staged):
    repo.commit().write({"WORKSPACE": "", name: b"#" * (megabytes * 1024 * 1024 + 1), "other.py": BROKEN})
    if staged:
        repo.git("add", "-A")
    big, other = repo.check(staged=staged).findings
    assert (big.path, other.path) == (name, "other.py")
    assert f"limit of {megabytes} MB" in big.message


def test_nothing_in_the_repository_is_run(repo):
    trap = "open('ran', 'w')"
    repo.write(
        {f"{name}.py": trap for name in ("setup", "conftest", "libcst", "click", "typing", "pickle", "sitecustomize")}
    )
    repo.write({f"many/m{number}.py": "import os" for number in range(250)}).commit()
    repo.git("config", "core.fsmonitor", "touch ran")
    command = [sys.executable, "-m", "deplint", "check", "--jobs", "2", "--since", "HEAD"]
    assert subprocess.run(command, capture_output=True).returncode == 0
    assert not (repo.root / "ran").exists()


@posix_only
def test_a_closed_pipe_ends_quietly(repo):
    repo.write({"x.py": b"\xff"})
    with subprocess.Popen(
        [sys.executable, "-m", "deplint", "check"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stdout.close()
        assert run.stderr.read() == b""
    assert run.returncode == 141


def test_ctrl_c_ends_with_one_line_and_no_worker_left(repo, monkeypatch, request):
    repo.write({f"m{number}.py": "import os" for number in range(250)})
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1])
    monkeypatch.setattr("deplint.targets.workspaces.find_layouts", lambda *_: signal.raise_signal(signal.SIGINT))
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    result = repo.run("check", "--jobs", "2")
    assert (result.exit_code, result.stderr) == (130, "error: interrupted\n")
    assert started
    assert all(process.poll() is not None for process in started)


def test_a_file_that_is_only_intended_for_the_index_is_not_staged(repo):
    repo.write({"WORKSPACE": ""}).commit().write({"BUILD": 'py_library(name = "a", srcs = ["a.py"])', "a.py": ""})
    repo.git("add", "BUILD")
    repo.git("add", "--intent-to-add", "a.py")
    assert repo.found(staged=True) == ["missing-src BUILD:1"]


@pytest.mark.parametrize("patterns", [["gen.py"], ["gen.py", "other"], ["g*.py"]])
def test_a_pattern_that_looks_like_a_file_name_also_excludes_a_folder(repo, patterns):
    repo.write({"deplint.toml": f"exclude = {patterns}", "gen.py/a.py": BROKEN, "b/gen.py": BROKEN, "c.py": BROKEN})
    assert checked(repo) == ["c.py"]


@posix_only
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_during_a_fix_leaves_the_file_whole_and_nothing_beside_it(repo, ending):
    build = 'py_library(name = "a", srcs = ["a.py"])\npy_library(name = "b", srcs = ["b.py"])\n'
    repo.write({"WORKSPACE": "", "BUILD": build, "a.py": "import b", "b.py": ""})
    program = f"""
import os, signal, deplint.cli
signal.signal({ending:d}, signal.SIG_DFL)  # under nohup it is ignored
os.fsync = lambda _: os.kill(os.getpid(), {ending:d})
deplint.cli.main()"""
    assert subprocess.run([sys.executable, "-c", program, "check", "--fix", "--no-cache"]).returncode == 128 + ending
    assert sorted(os.listdir(repo.root)) == ["BUILD", "WORKSPACE", "a.py", "b.py"]
    assert repo.read("BUILD") == build
