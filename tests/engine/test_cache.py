"""The cache and the workers may change how long a run takes, and nothing else."""

import contextlib
import random
import subprocess

import pytest

from deplint.engine import queue, workers

MACRO = """
def lib(name, deps = []):
    native.py_library(name = name, srcs = native.glob([name + "*.py"]), deps = deps + %r)
"""
SETTINGS = ["", 'exclude = ["p0"]', 'rule-kinds = { lib = "none" }', 'import-roots = ["p1"]', 'prefixes = ["up"]']


def random_edit(repo, rng):
    package, other = f"p{rng.randrange(3)}", f"p{rng.randrange(3)}"
    name, second = rng.choice("ab"), rng.choice("ab")
    imports = [f"import {other}.{second}", "import numpy", "import yaml", "def f():\n  import a", "import (", ""]
    calls = "".join(f"lib(name = {target!r}, deps = {rng.choice([[], [f'//{other}:{second}']])})\n" for target in "ab")
    parser = f"import argparse\np = argparse.ArgumentParser()\np.add_argument('--{name * 2}')\np.parse_args()"
    path, content = rng.choice(
        [
            *[(f"{package}/{name}{rng.choice(['', '_more'])}.py", "\n".join(rng.sample(imports, 2)))] * 4,
            *[(f"{package}/BUILD", 'load("//:defs.bzl", "lib")\n' + calls)] * 3,
            (f"{package}/a_in/BUILD", ""),
            ("defs.bzl", 'load(":more.bzl", "X")\n' + MACRO % rng.choice([[], ["//p0:a"]])),
            ("more.bzl", rng.choice(["X = 1", "X = = 1"])),
            (".gitignore", rng.choice(["", "more.bzl", "*_more.py"])),
            ("deplint.toml", rng.choice(SETTINGS)),
            ("pyproject.toml", f'[project]\nname = "{package}"\ndependencies = {rng.choice([[], ["numpy"]])}'),
            ("tool.py", parser),
            ("run.sh", f"python tool.py --{name * 2} 1"),
        ]
    )
    if rng.random() < 0.15:
        (repo.root / path).unlink(missing_ok=True)
    else:
        repo.write({path: content})


def everything(report):
    return report, [finding.fix.edits for finding in report.findings if finding.fix]


@pytest.fixture
def busy(repo, monkeypatch):
    monkeypatch.setattr("deplint.python.reader._MOST_WHOLE_FILE_LENGTH", 0)  # a process for each run is slow
    repo.write({"MODULE.bazel": "", "defs.bzl": MACRO % []})
    rng = random.Random(7)
    for _ in range(60):
        random_edit(repo, rng)
    return repo.write({"deplint.toml": "", "p9/BUILD": 'py_library(name = "x", srcs = ["gone.py"])'})


@pytest.mark.parametrize("seed", range(2))
def test_cached_results_equal_fresh_ones_after_random_edits(busy, fast_clock, seed):
    rng, distinct = random.Random(seed), set()
    for step in range(40):
        random_edit(busy, rng)
        fresh = everything(busy.check(strict=True))
        for _ in range(2):
            assert everything(busy.check(strict=True, cache=True)) == fresh, f"step {step}"
        distinct.add(fresh[0].findings)
    assert len(distinct) > 10


WAYS = [{}, {"staged": True}, {"since": "main"}]


def synced(repo, *arguments):
    result = repo.run("sync", "--jobs=1", *arguments)
    return result.exit_code, result.stdout, result.stderr


def assert_cache_changes_nothing(repo, step):
    """Returns what was found."""
    fresh = [everything(repo.check(strict=True, **way)) for way in WAYS]
    for _ in range(2):
        assert [everything(repo.check(strict=True, cache=True, **way)) for way in WAYS] == fresh, f"step {step}"
    assert synced(repo, "--diff") == synced(repo, "--diff", "--no-cache"), f"step {step}"
    return tuple(report.findings for report, _ in fresh)


def test_a_cached_sync_equals_a_fresh_one_and_leaves_the_cache_right(busy, fast_clock):
    rng, patches = random.Random(3), set()
    busy.write({"more.bzl": "X = 1", ".gitignore": ""})
    for step in range(8):
        busy.commit().check(cache=True)
        for _ in range(3):
            random_edit(busy, rng)
        busy.write({f"p{step % 3}/new{step}.py": f"import p{rng.randrange(3)}.a\n"})
        scope = rng.choice([[], ["--all"], ["p1"]])
        fresh = synced(busy, "--diff", "--no-cache", *scope)
        assert [synced(busy, "--diff", *scope) for _ in range(2)] == [fresh] * 2, f"step {step}"
        patches.add(fresh[1])
        synced(busy, *scope)
        assert everything(busy.check(strict=True, cache=True)) == everything(busy.check(strict=True)), f"step {step}"
    assert len(patches) > 3


def test_cached_results_equal_fresh_ones_as_the_sparse_cone_moves(busy, fast_clock):
    rng, distinct = random.Random(1), set()
    busy.commit()
    for step in range(5):
        busy.git("sparse-checkout", "set", *rng.sample(["p0", "p1", "p2"], rng.choice([1, 2])))
        for _ in range(4):
            random_edit(busy, rng)
        distinct.add(assert_cache_changes_nothing(busy, step))
        busy.git("add", "--sparse", "-A")
        busy.git("commit", "-qm", "change", "--allow-empty")
    assert len(distinct) > 3


def test_cached_results_equal_fresh_ones_before_during_and_after_merges(busy, fast_clock):
    rng, distinct = random.Random(2), set()
    busy.commit().git("branch", "topic")
    for step in range(2):
        for branch in ("main", "topic"):
            busy.git("checkout", "-q", branch)
            for _ in range(4):
                random_edit(busy, rng)
            busy.commit()
        distinct.add(assert_cache_changes_nothing(busy, step))
        with contextlib.suppress(subprocess.CalledProcessError):  # a conflict leaves the merge open too
            busy.git("merge", "--no-commit", "main")
        assert (busy.root / ".git/MERGE_HEAD").exists()
        random_edit(busy, rng)
        busy.git("add", "-A")
        distinct.add(assert_cache_changes_nothing(busy, step))
        distinct.add(assert_cache_changes_nothing(busy.commit(), step))
    assert len(distinct) > 3


def test_the_index_and_the_work_tree_share_no_wrong_outcome(repo):
    repo.write({".gitignore": "made.py", "made.py": ""}).commit()
    repo.write({"BUILD": 'py_library(name = "a", srcs = ["made.py"])'}).git("add", "-A")
    for _ in range(2):
        assert repo.found(cache=True, strict=True) == []
        assert repo.found(cache=True, strict=True, staged=True) == ["missing-src BUILD:1"]


def test_a_file_rewritten_within_one_tick_is_read_again(repo):
    for source in ("import a", "import (", "import b"):
        assert repo.write({"x.py": source}).found(cache=True) == repo.found()


def test_two_jobs_equal_one(busy, monkeypatch):
    monkeypatch.setattr(queue, "_BATCH_SIZE", 1)
    assert everything(busy.check(strict=True, jobs=2)) == everything(busy.check(strict=True, jobs=1))


def test_a_killed_worker_costs_only_time(busy, monkeypatch):
    monkeypatch.setattr(queue, "_BATCH_SIZE", 1)
    expected, call, killed = busy.check(), workers.Worker.call, []

    def die_first(worker, *arguments):
        killed.append(worker.kill())
        return call(worker, *arguments)

    monkeypatch.setattr(workers.Worker, "call", die_first)
    assert busy.check(jobs=2) == expected
    assert killed


def test_a_cache_that_cannot_be_written_is_no_error(busy):
    assert busy.write({".deplint_cache": "a file is in the way"}).check(cache=True) == busy.check()


def test_the_cache_is_never_written_through_a_link(busy, tmp_path):
    (tmp_path / "outside").mkdir()
    (busy.root / ".deplint_cache").symlink_to(tmp_path / "outside")
    busy.check(cache=True)
    assert not list((tmp_path / "outside").iterdir())


def test_the_cache_keeps_out_of_git(busy):
    busy.commit().check(cache=True)
    assert busy.git("status", "--porcelain") == ""
