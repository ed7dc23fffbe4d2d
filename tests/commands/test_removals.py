"""What resolved at the base, and does not now, is broken."""

import pytest

PUBLIC = 'visibility = ["//visibility:public"]'
PROJECT = '[project]\nname = "shop"\nversion = "1"\ndependencies = [{}]\n'
TOP_LEVEL = {
    "MODULE.bazel": "",
    "lib/BUILD": f'py_library(name = "lib", srcs = glob(["*.py"]), {PUBLIC})\n',
    "lib/tax.py": "",
    "app/BUILD": 'py_library(name = "app", srcs = ["main.py"], deps = ["//lib"])\n',
    "app/main.py": "import lib.tax\n",
    "scripts/loose.py": "from lib import tax\n",
}
PACKAGE = {"pyproject.toml": PROJECT.format(""), "src/shop/__init__.py": "", "src/shop/tax.py": ""}


def after_removing(repo, files, removed, added=None):
    repo.write(files).commit().git("rm", "-rq", *removed)
    repo.write(added or {}).git("add", "-A")
    return repo.found("unresolved-import", "unknown-dep", staged=True)


def test_a_whole_top_level_package_is_missed_by_its_importers_and_its_dependents(repo):
    assert after_removing(repo, TOP_LEVEL, ["lib"]) == [
        "unknown-dep app/BUILD:1",
        "unresolved-import app/main.py:1",
        "unresolved-import scripts/loose.py:1",
    ]


def test_a_build_file_is_missed_by_its_dependents(repo):
    assert after_removing(repo, TOP_LEVEL, ["lib/BUILD"]) == ["unknown-dep app/BUILD:1"]


def test_a_build_file_may_change_its_name(repo):
    assert after_removing(repo, TOP_LEVEL, ["lib/BUILD"], {"lib/BUILD.bazel": TOP_LEVEL["lib/BUILD"]}) == []


def test_a_package_may_become_a_submodule(repo):
    assert after_removing(repo, TOP_LEVEL, ["lib"], {".gitmodules": '[submodule "lib"]\n\tpath = lib\n'}) == []


def test_a_package_may_give_way_to_a_wheel(repo):
    build_file = TOP_LEVEL["app/BUILD"].replace("//lib", "@pypi//lib")
    assert after_removing(repo, TOP_LEVEL, ["lib"], {"app/BUILD": build_file}) == []


def test_a_module_below_an_import_root_is_missed(repo):
    build_file = f'py_library(name = "lib", srcs = glob(["*.py"]), imports = ["."], {PUBLIC})\n'
    files = {**TOP_LEVEL, "lib/BUILD": build_file, "app/main.py": "import tax\n", "scripts/loose.py": ""}
    assert after_removing(repo, files, ["lib/tax.py"], {"lib/taxes.py": ""}) == ["unresolved-import app/main.py:1"]


@pytest.mark.parametrize(
    "statement",
    ["import shop.tax", "from shop import tax", "from shop.tax import RATE", "from . import tax", "from .tax import *"],
)
def test_a_project_without_build_files_misses_a_module_too(repo, statement):
    files = {**PACKAGE, "src/shop/cart.py": statement + "\n"}
    assert after_removing(repo, files, ["src/shop/tax.py"]) == ["unresolved-import src/shop/cart.py:1"]


def test_a_package_that_is_gone_is_named_once(repo):
    files = {**PACKAGE, "src/shop/db/__init__.py": "", "src/shop/db/rows.py": "", "a.py": "from shop.db import rows\n"}
    assert after_removing(repo, files, ["src/shop/db"]) == ["unresolved-import a.py:1"]


@pytest.mark.parametrize(
    "added",
    [
        {"src/shop/tax/__init__.py": ""},
        {"src/shop/tax.pyx": ""},
        {"src/shop/__init__.py": "tax = 1\n"},
        {"src/shop/.gitignore": "tax.py\n"},
        {"python/shop/__init__.py": "", "python/shop/tax.py": ""},
        {"tests/test_tax.py": "try:\n    from shop import tax\nexcept ImportError:\n    pass\n"},
    ],
    ids=["package", "extension", "attribute", "generated", "elsewhere", "guarded"],
)
def test_a_module_may_live_on_in_another_form(repo, added):
    files = {**PACKAGE, "tests/test_tax.py": "from shop import tax\n"}
    assert after_removing(repo, files, ["src/shop/tax.py"], added) == []


@pytest.mark.parametrize(("name", "requirement"), [("six", ""), ("gears", '"gears"'), ("tomllib", "")])
def test_a_copy_may_give_way_to_the_library(repo, name, requirement):
    files = {**PACKAGE, f"{name}.py": "", "main.py": f"import {name}\n"}
    assert after_removing(repo, files, [f"{name}.py"], {"pyproject.toml": PROJECT.format(requirement)}) == []
