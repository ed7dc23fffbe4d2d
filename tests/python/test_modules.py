"""Where a module lives."""

import pytest

from deplint.engine.files import Files
from deplint.python.modules import ModuleFinder
from deplint.tree.worktree import WorkTree

PATHS = ["shop/__init__.py", "shop/tax.py", "shop/tax/__init__.py", "shop/fast.so", "bare/tax.py", "libs/a/bare.py"]


@pytest.fixture
def modules(repo):
    repo.write(dict.fromkeys([*PATHS, "shop/made.py", "src/notes.txt"], "") | {".gitignore": "made.py"})
    (repo.root / "src/linked").symlink_to("../shop")
    return ModuleFinder(Files(WorkTree(repo.root)), ["libs/a"])


def test_a_package_wins_over_a_module_and_links_are_followed(modules):
    assert modules.file_at("", "shop.tax") == modules.file_at("src", "linked.tax") == "shop/tax/__init__.py"


def test_an_ignored_file_is_no_module(modules):
    assert modules.file_at("", "shop.made") is None


def test_a_folder_without_init_comes_after_a_source_under_a_later_root(modules):
    assert modules.place_below([""], "bare") == "bare"
    assert modules.place_below(["", "libs/a"], "bare") == "libs/a/bare.py"


def test_the_folder_of_a_package_is_the_least_likely_root(modules):
    assert list(modules.roots_around("shop")) == ["libs/a", "", "src", "shop"]
    assert next(modules.roots_around("bare")) == "bare"


def test_a_member_of_a_package_is_not_found_by_its_bare_name(modules):
    assert list(modules.anywhere("tax")) == ["bare/tax.py"]
    assert list(modules.anywhere("shop.fast")) == ["shop/fast.so"]


def test_names_in_a_folder(modules):
    assert modules.names_in("shop") == {"__init__", "fast", "tax"}
    assert modules.has_modules_below("libs") and not modules.has_modules_below("src")
