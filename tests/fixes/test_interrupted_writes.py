"""A write of several files fails, or its process is killed, at each step in turn."""

import errno
import itertools
import os
import signal
import sys
import warnings

import pytest
from sync_helpers import TAX, build, change, library, start

from deplint import DeplintError
from deplint.fixes.write import write_changes
from deplint.tree.journal import JOURNAL, undo_interrupted_write

OLD = {"a/BUILD": b"# a\n", "b/BUILD": b"# b\n", "gone/BUILD": b"# gone\n"}
NEW = {"a/BUILD": b"# a, edited\n", "b/BUILD": b"# b, edited\n", "new/deep/BUILD": b"# new\n"}
CHANGES = {path: (OLD.get(path), NEW.get(path)) for path in {*OLD, *NEW}}
# Every call by which a write changes the disk, or waits for it.
STEPS = ("open", "mkdir", "chmod", "fsync", "replace", "unlink")

needs_fork = pytest.mark.skipif(sys.platform == "win32", reason="it forks")


def files(repo):
    paths = (path for path in repo.root.rglob("*") if path.is_file() and ".git" not in path.parts)
    return {path.relative_to(repo.root).as_posix(): path.read_bytes() for path in paths}


def restore(repo, contents):
    for path in files(repo):
        (repo.root / path).unlink()
    repo.write(contents)


def interrupt(monkeypatch, steps, action):
    """Call `action` before each step whose number is in `steps`, and return the list that counts them."""
    taken = []

    def counted(function):
        def step(*arguments, **options):
            taken.append(function.__name__)
            if len(taken) in steps:
                action()
            return function(*arguments, **options)

        return step

    for name in STEPS:
        monkeypatch.setattr(os, name, counted(getattr(os, name)))
    return taken


def is_killed_at(monkeypatch, step, write):
    """Run `write` in a process that is killed before the step, and return whether it got that far."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # the test runner has threads
        child = os.fork()
    if child == 0:
        try:
            interrupt(monkeypatch, [step], lambda: os.kill(os.getpid(), signal.SIGKILL))
            write()
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


def next_run(repo):
    result = repo.run("check", "--no-cache", "--jobs=1", "--select=missing-src")
    assert result.exit_code in (0, 1), result.output
    return result.stderr


def no_space():
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("failures", [1, 1000], ids=["once", "from then on"])
def test_a_write_that_fails_at_any_step_leaves_all_files_old(repo, monkeypatch, failures):
    for step in itertools.count(1):
        restore(repo, OLD)
        with monkeypatch.context() as patch:
            taken = interrupt(patch, range(step, step + failures), no_space)
            try:
                write_changes(repo.root, CHANGES)
            except DeplintError as error:
                assert "No space left on device" in str(error)
                expected = OLD
            else:
                expected = NEW
        if failures > 1:
            next_run(repo)  # the undo has failed too
        assert files(repo) == expected, taken
        if len(taken) < step:
            break
    assert taken.count("replace") == len(NEW)


@needs_fork
def test_a_write_that_is_killed_at_any_step_is_undone_by_the_next_run(repo, monkeypatch):
    mixed = 0
    for step in itertools.count(1):
        restore(repo, OLD)
        if not is_killed_at(monkeypatch, step, lambda: write_changes(repo.root, CHANGES)):
            break
        mixed += OLD.items() - files(repo).items() not in (set(), set(OLD.items()))
        next_run(repo)
        assert files(repo) == OLD, step
    assert mixed and files(repo) == NEW


def kill_between_the_files(repo, monkeypatch):
    steps = itertools.count(1)
    while files(repo).get("b/BUILD") != NEW["b/BUILD"]:
        restore(repo, OLD)
        assert is_killed_at(monkeypatch, next(steps), lambda: write_changes(repo.root, CHANGES))
    return files(repo)


@needs_fork
def test_an_undo_that_is_killed_is_finished_by_the_run_after_it(repo, monkeypatch):
    half_written = kill_between_the_files(repo, monkeypatch)
    for step in itertools.count(1):
        restore(repo, half_written)
        was_killed = is_killed_at(monkeypatch, step, lambda: undo_interrupted_write(repo.root))
        undo_interrupted_write(repo.root)
        assert files(repo) == OLD, step
        if not was_killed:
            break


@needs_fork
def test_a_file_that_was_edited_after_the_kill_stays_and_its_old_text_is_saved(repo, monkeypatch):
    kill_between_the_files(repo, monkeypatch)
    repo.write({"a/BUILD": b"# mine\n"})
    assert "a/BUILD has changed since" in next_run(repo)
    assert files(repo) == OLD | {"a/BUILD": b"# mine\n", "a/BUILD.deplint-orig": OLD["a/BUILD"]}


@needs_fork
def test_a_journal_that_came_with_the_repository_changes_nothing(repo, monkeypatch):
    half_written = kill_between_the_files(repo, monkeypatch)
    assert f"git rm {JOURNAL}" in next_run(repo.commit())
    assert files(repo) == half_written


@needs_fork
def test_a_sync_that_is_killed_between_its_files_loses_no_attribute(repo, monkeypatch):
    tax = library("tax", 'tags = ["precious"]')
    sources = {"cart/tax.py": TAX, "cart/cart.py": "", "shop/shop.py": ""}
    start(repo, {"cart/BUILD": build(library("cart"), tax), "shop/BUILD": library("shop"), **sources})
    change(repo, {"cart/tax.py": None, "shop/tax.py": TAX})

    def sync_and_die_at_second_rename():
        real_replace, done = os.replace, []
        os.replace = lambda *paths: os.kill(os.getpid(), signal.SIGKILL) if done else done.append(real_replace(*paths))
        repo.run("sync", "--no-cache", "--jobs=1", f"--root={repo.root}")

    assert is_killed_at(monkeypatch, 0, sync_and_die_at_second_rename)
    assert "precious" not in repo.read("cart/BUILD") + repo.read("shop/BUILD")
    assert repo.run("sync", "--no-cache", "--jobs=1").exit_code == 0
    assert tax in repo.read("shop/BUILD")
