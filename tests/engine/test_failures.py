"""Whatever happens to the cache, this run and the next give the right findings."""

import errno
import json
import os
import random
import signal
import sqlite3
import subprocess
import sys

import pytest
from shop import BROKEN, CLEAN

from deplint.engine import cache

DATABASE = ".deplint_cache/results.sqlite"
COMMAND = [sys.executable, "-m", "deplint", "check", "--output-format", "json"]
# The process kills itself at the nth call of a C function while the cache is being saved.
KILLED_WHILE_SAVING = """
import os, signal, sys
from deplint.cli import main
from deplint.engine.cache import Cache

def save(*arguments, save=Cache.save, calls=[int(sys.argv[1])]):
    def count(frame, event, function):
        calls[0] -= event == "c_call" and function.__name__ in STEPS
        if not calls[0]:
            os.kill(os.getpid(), signal.SIGKILL)
    sys.setprofile(count)
    save(*arguments)

STEPS = ("sendfile", "connect", "executemany", "commit", "write", "replace", "unlink")
Cache.save = save
main(["check"])
"""


@pytest.fixture
def edited(repo, fast_clock):
    """A repository that has had an import added since its cache was written."""
    repo.write(CLEAN).check(cache=True)
    return repo.write(BROKEN)


def assert_right_twice(repo):
    expected = repo.check()
    assert [finding.rule for finding in expected.findings] == ["missing-dep"]
    assert [repo.check(cache=True) for _ in range(2)] == [expected] * 2


def flip_a_bit(data, rng):
    position = rng.randrange(len(data))
    return data[:position] + bytes([data[position] ^ 1]) + data[position + 1 :]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, rng: data[: len(data) // 2],
        lambda data, rng: data.replace(b"lib", b"bil"),
        lambda data, rng: b"",
        lambda data, rng: b"\xff\0",
        flip_a_bit,
    ],
)
def test_a_damaged_cache_is_replaced(edited, runs, damage):
    database = edited.root / DATABASE
    database.write_bytes(damage(database.read_bytes(), random.Random(1)))
    assert_right_twice(edited)
    runs.clear()
    edited.check(cache=True)
    assert runs == []


def test_a_folder_in_the_place_of_the_database_is_no_error(edited):
    (edited.root / DATABASE).unlink()
    (edited.root / DATABASE).mkdir()
    assert_right_twice(edited)


def test_a_cache_of_another_version_is_not_read(edited, monkeypatch, runs):
    monkeypatch.setattr(cache, "_code_checksum", lambda: 1)
    runs.clear()
    edited.check(cache=True)
    assert ("read_facts", "lib/a.py") in runs


def refuse(number):
    def fail(*_arguments, **_options):
        raise OSError(number, os.strerror(number))

    return fail


def test_a_read_only_cache_is_still_read(edited, monkeypatch, runs):
    monkeypatch.setattr("shutil.copyfile", refuse(errno.EROFS))
    assert_right_twice(edited)
    runs.clear()
    edited.check(cache=True)
    assert [key for name, key in runs if name == "read_facts"] == ["app/main.py"]


@pytest.mark.parametrize("has_cache", [True, False])
def test_a_full_disk_leaves_nothing_behind(edited, monkeypatch, has_cache):
    if not has_cache:
        (edited.root / DATABASE).unlink()
    with monkeypatch.context() as patch:
        patch.setattr("deplint.engine.database._Writer.write_reverse_index", raise_disk_full)
        assert_right_twice(edited)
    assert not list((edited.root / ".deplint_cache").glob("*.tmp"))
    assert_right_twice(edited)


def raise_disk_full(_writer):
    raise sqlite3.OperationalError("database or disk is full")


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of files")
def test_a_real_failure_to_write_costs_only_time(edited):
    limited = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9999, 9999)); from deplint.cli import main"
    done = subprocess.run([sys.executable, "-Bc", f"{limited}; main()", *COMMAND[3:]], capture_output=True, text=True)
    assert (done.returncode, len(json.loads(done.stdout)["findings"])) == (1, 1)
    assert_right_twice(edited)


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_a_run_may_be_killed_at_any_step_of_saving(edited):
    original = (edited.root / DATABASE).read_bytes()
    for step in range(1, 100):
        (edited.root / DATABASE).write_bytes(original)
        done = subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, str(step)], capture_output=True)
        assert_right_twice(edited)
        if done.returncode != -signal.SIGKILL:
            break
    assert step > 6


def test_what_a_killed_run_left_is_removed_later(edited):
    leftover = edited.root / ".deplint_cache/abc.tmp"
    leftover.write_text("")
    os.utime(leftover, (0, 0))
    edited.check(cache=True)
    assert not leftover.exists()


def test_runs_at_once_share_the_cache(edited):
    processes = [subprocess.Popen(COMMAND, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    outputs = {process.communicate()[0] for process in processes}
    assert outputs == {edited.run("check", "--no-cache", "--output-format", "json").stdout}
    assert_right_twice(edited)


def test_a_run_that_another_overtakes_does_not_mix_their_results(edited, monkeypatch):
    save = cache.Cache.save

    def save_after_another_run(*arguments):
        monkeypatch.setattr(cache.Cache, "save", save)
        edited.write({"lib/b.py": "import lib.d\n"}).check(cache=True)
        edited.write(BROKEN)
        save(*arguments)

    monkeypatch.setattr(cache.Cache, "save", save_after_another_run)
    edited.check(cache=True)
    assert_right_twice(edited)


def test_a_file_that_is_edited_during_a_run_is_read_again(edited, monkeypatch):
    save = cache.Cache.save
    edited.write(CLEAN).write({"app/main.py": "import lib.a\n\n"})
    with monkeypatch.context() as patch:
        patch.setattr(cache.Cache, "save", lambda *arguments: edited.write(BROKEN) and save(*arguments))
        assert edited.found(cache=True) == []
    assert_right_twice(edited)
