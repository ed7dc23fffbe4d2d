"""Checkouts as monorepos and CI have them: sparse, partial, in the middle of a merge, or refused by git."""

import errno
import os
import shutil
import subprocess
import sys

import pytest
from conftest import Repo

PUBLIC = 'visibility = ["//visibility:public"]'
FILES = {
    "MODULE.bazel": "",
    "BUILD": 'py_library(name = "gen", srcs = ["tools/gen.py"])',
    "tools/gen.py": "# made\n",
    "shop/BUILD": 'py_library(name = "shop", srcs = ["main.py"])\n',
    "shop/main.py": "",
    "cart/BUILD": f'py_library(name = "cart", srcs = ["item.py"], {PUBLIC})\n',
    "cart/item.py": "ITEM = 1\n",
}
IMPORTS_CART = {"shop/main.py": "import cart.item\n"}
MISSING_DEP = ["missing-dep shop/main.py:1"]
WAYS = [{}, {"since": "HEAD"}, {"staged": True}]


@pytest.fixture
def shop(repo):
    return repo.write(FILES).commit()


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("options", [["shop"], ["--sparse-index", "shop"], ["--no-cone", "/shop/"]])
def test_a_sparse_checkout_is_judged_as_a_whole_one(shop, options, way):
    shop.git("sparse-checkout", "set", *options)
    assert not (shop.root / "cart").exists()
    assert shop.found(**way) == []
    shop.write(IMPORTS_CART).git("add", "shop")
    assert shop.found(**way) == MISSING_DEP


def test_workers_and_links_reach_outside_the_cone(shop, monkeypatch):
    monkeypatch.setattr("deplint.engine.queue._BATCH_SIZE", 1)
    (shop.root / "cart/other.py").symlink_to("item.py")
    whole = shop.write({"tools/gen.py": "import cart.other\n"}).commit().check(strict=True)
    shop.git("sparse-checkout", "set", "shop")
    assert shop.check(strict=True, jobs=2) == whole


def test_a_file_that_git_skips_is_read_from_disk_when_it_is_there(shop):
    shop.git("update-index", "--skip-worktree", "shop/main.py")
    assert shop.write(IMPORTS_CART).found() == MISSING_DEP


def test_fixes_stay_inside_the_cone(shop):
    shop.write({**IMPORTS_CART, "tools/gen.py": "import cart.item\n"}).commit().git("sparse-checkout", "set", "tools")
    [left] = shop.check(fix=True, unsafe_fixes=True).findings
    assert "shop/BUILD is outside the sparse checkout" in left.help
    assert shop.git("status", "--porcelain") == "M BUILD"
    assert "tools/gen.py" in shop.read("BUILD")


@pytest.mark.parametrize("name", ["deplint.toml", "deplint-baseline.json"])
def test_settings_outside_the_sparse_checkout_are_missed_aloud(shop, name):
    shop.write({name: ""}).commit().git("sparse-checkout", "set", "--no-cone", "/shop/")
    assert f"git sparse-checkout add /{name}" in shop.run("check").stderr


@pytest.fixture
def partial(shop, tmp_path):
    shop.git("config", "uploadpack.allowFilter", "true")
    shop.git("mv", "tools/gen.py", "tools/made.py")
    shop.write({"BUILD": FILES["BUILD"].replace("gen.py", "made.py"), "cart/item.py": "ITEM = 2\n"}).commit()
    shop.git("clone", "-q", "--filter=blob:none", "--sparse", shop.root.as_uri(), str(tmp_path / "clone"))
    clone = Repo(tmp_path.resolve() / "clone")
    clone.git("sparse-checkout", "set", "shop")
    return clone


@pytest.mark.parametrize("way", WAYS)
def test_what_a_partial_clone_lacks_is_not_judged_and_not_fetched(partial, way):
    partial.write({"shop/main.py": "import cart.item\n", "shop/bad.py": b"\xff"}).git("add", "shop")
    objects = partial.git("count-objects", "-v")
    report = partial.check(cache=True, **way)
    assert [finding.path for finding in report.findings if finding.rule != "unowned-file"] == ["shop/bad.py"]
    assert {"cart/BUILD", "cart/item.py", "tools/made.py"} <= {place.path for place in report.unknowns}
    assert partial.git("count-objects", "-v") == objects
    partial.git("sparse-checkout", "add", "cart")
    partial.git("sparse-checkout", "set", "shop")
    assert MISSING_DEP[0] in partial.found(cache=True, **way)


def test_sync_says_that_it_cannot_follow_a_move_into_what_a_partial_clone_lacks(partial):
    partial.git("mv", "shop/main.py", "shop/start.py")
    result = partial.run("sync", "--root", str(partial.root))
    assert "start.py" in partial.read("shop/BUILD")
    assert result.exit_code == 1
    assert "cart/BUILD:1: git has not fetched this build file" in result.stdout


@pytest.fixture
def diverged(shop):
    """Return a repository on a branch, whose main has since got a missing dep."""
    shop.git("checkout", "-qb", "topic")
    shop.write({"tools/gen.py": "import cart.item\n"}).commit().git("checkout", "-q", "main")
    shop.write(IMPORTS_CART).commit().git("checkout", "-q", "topic")
    return shop


def test_a_merge_is_blamed_only_for_what_neither_parent_had(diverged):
    diverged.git("merge", "--no-commit", "main")
    assert diverged.found(staged=True) == diverged.found(since="HEAD") == []
    assert diverged.found(since="main") == ["missing-dep tools/gen.py:1"]  # as before the merge, and after it
    diverged.write({"cart/item.py": "import shop.main\n"}).git("add", "-A")
    assert diverged.found(staged=True) == ["missing-dep cart/item.py:1"]


def test_the_hook_before_a_merge_commit_knows_both_parents(diverged):
    diverged.write({".git/hooks/pre-merge-commit": f"#!/bin/sh\n'{sys.executable}' -m deplint check --staged >log\n"})
    (diverged.root / ".git/hooks/pre-merge-commit").chmod(0o755)
    diverged.git("merge", "--no-edit", "main")
    assert "older findings not shown" in diverged.read("log")


@pytest.mark.parametrize(
    ("variable", "value", "advice"),
    [("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1", "--add safe.directory"), ("PATH", "", "install it")],
)
@pytest.mark.parametrize("command", ["check", "targets"])
def test_a_checkout_that_git_cannot_list_is_walked_aloud(shop, monkeypatch, variable, value, advice, command):
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv(variable, value)
    assert advice in shop.run(command).stderr
    assert advice in shop.check().unknowns[0].message


@pytest.mark.parametrize("below", ["", "inner"])
def test_an_untracked_folder_that_cannot_be_listed_is_a_finding(shop, below):
    shop.write({"inner/a.py": "", "inner/fresh/m.py": ""})
    (shop.root / "inner/fresh").chmod(0)
    unprivileged = ["setpriv", "--bounding-set", "-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    if unprivileged and not shutil.which("setpriv"):
        pytest.skip("root can list any folder")
    command = [sys.executable, "-m", "deplint", "check", "--root", shop.root / below, "--output-format", "concise"]
    said = subprocess.run([*unprivileged, *command], capture_output=True, text=True).stdout
    (shop.root / "inner/fresh").chmod(0o755)
    assert said.startswith("inner/fresh:")
    assert os.strerror(errno.EACCES) in said


def test_a_cache_that_git_tracks_is_neither_read_nor_written(shop, monkeypatch):
    shop.check(cache=True)
    shop.git("add", "-f", ".deplint_cache")
    monkeypatch.setattr("deplint.engine.cache.Database", None)
    result = shop.commit().write(IMPORTS_CART).run("check")
    assert "missing-dep" in result.stdout
    assert "git rm -r .deplint_cache" in result.stderr
    assert shop.git("status", "--porcelain") == "M shop/main.py"
