"""The scope of `deplint sync`, what it prints, and its status."""

import re
import shutil
from pathlib import Path

import pytest
import yaml
from sync_helpers import TAX, change, library, start, sync

PROJECT = Path(__file__).parents[2]
SHOP = {"shop/BUILD": library("cart"), "shop/cart.py": "", "till/BUILD": library("drawer"), "till/drawer.py": ""}
NEW = {"shop/tax.py": TAX, "till/receipt.py": ""}


def test_outside_git_it_needs_a_scope(repo):
    result = repo.write({"MODULE.bazel": "", **SHOP, **NEW}).run("sync")
    assert result.exit_code == 2 and "give PATHS, or --all" in result.stderr
    assert "Changed 1 file" in sync(repo, "shop")
    assert "//till:receipt" in sync(repo, "--all")


def test_with_nothing_changed_it_says_how_to_widen_the_scope(repo):
    change(start(repo, SHOP), NEW).commit()
    assert "has changed since HEAD; for more, give --since REV, PATHS or --all" in sync(repo)
    assert "Changed 1 file" in sync(repo, "--since", "HEAD~", "till")
    assert repo.read("shop/BUILD") == SHOP["shop/BUILD"]


def test_before_the_first_commit_everything_is_new(repo):
    repo.write({"MODULE.bazel": "", **SHOP, **NEW}).git("init", "-q")
    assert "Changed 2 files" in sync(repo)


def test_diff_prints_a_patch_and_writes_nothing(repo):
    result = change(start(repo, SHOP), NEW | {"yard/gate.py": ""}).run("sync", "--diff")
    assert result.exit_code == 1 and "Would change 3 files" in result.stderr
    (repo.root.parent / "patch").write_text(result.stdout)
    repo.git("apply", "../patch")
    assert "up to date" in sync(repo)


def test_the_hook_follows_only_what_is_staged_and_stops_the_commit(repo):
    hooks = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())
    _, *arguments = next(hook["entry"] for hook in hooks if hook["id"] == "deplint-sync").split()
    change(start(repo, SHOP), NEW).git("add", "shop")
    assert repo.run(*arguments).exit_code == 1
    assert "tax.py" in repo.read("shop/BUILD") and "receipt" not in repo.read("till/BUILD")
    repo.git("add", "shop")
    assert repo.run(*arguments).exit_code == 0


def test_a_path_may_be_one_that_was_deleted(repo):
    change(start(repo, SHOP | NEW), {"shop/cart.py": None})
    assert "removed //shop:cart" in sync(repo, "shop/cart.py")
    assert repo.run("sync", "shop/never.py").exit_code == 2


@pytest.mark.parametrize("files", [{"shop/BUILD": "py_library(\n", **NEW}, {"shop/cart.py": "import (\n"}])
def test_what_cannot_be_read_is_named(repo, files):
    output = sync(change(start(repo, SHOP), files), status=1)
    assert f"left: {next(iter(files))}:1: this file cannot be read" in output


def test_no_file_is_written_unless_all_can_be(repo):
    change(start(repo, SHOP), NEW)
    (repo.root / "till/BUILD").chmod(0o444)
    result = repo.run("sync")
    assert result.exit_code == 2 and "till/BUILD cannot be written" in result.stderr
    assert repo.read("shop/BUILD") == SHOP["shop/BUILD"]


def test_the_readme_shows_what_it_prints(repo):
    shutil.copytree(PROJECT / "examples/sync", repo.root, dirs_exist_ok=True)
    shown = re.search(r"\$ deplint sync.*\n([^`]*)", (PROJECT / "README.md").read_text())[1]
    assert sync(repo, "--all") == shown
