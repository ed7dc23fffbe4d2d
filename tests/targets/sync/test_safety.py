"""Sync never leaves a build worse than it found it, and says what is left."""

import pytest
from sync_helpers import PUBLIC, TAX, build, call, change, library, start, sync

SHOP = {
    "cart/BUILD": build(PUBLIC, library("cart"), library("tax", 'tags = ["slow"]')),
    "cart/cart.py": "",
    "cart/tax.py": TAX,
    "shop/BUILD": library("shop", 'deps = ["//cart:tax"]'),
    "shop/shop.py": "import cart.tax\n",
}


def test_a_source_that_git_ignores_is_generated_and_keeps_its_target(repo):
    text = build(library("version"), library("cart", 'deps = [":version"]'))
    start(repo, {".gitignore": "shop/version.py\n", "shop/BUILD": text, "shop/cart.py": "import shop.version\n"})
    repo.run("sync", "--all")
    assert repo.read("shop/BUILD") == text


@pytest.mark.parametrize("name", [".ipynb_checkpoints/tax-checkpoint.py", "tax_BACKUP_4242.py", "tax copy.py"])
def test_what_an_editor_or_a_merge_tool_leaves_gets_no_target(repo, name):
    change(start(repo, SHOP), {f"cart/{name}": TAX})
    sync(repo)
    assert repo.git("status", "--porcelain", "--", "*BUILD") == ""


def test_a_dep_stays_when_its_import_becomes_a_computed_one(repo):
    change(start(repo, SHOP), {"shop/shop.py": "import importlib\n\nimportlib.import_module(f'cart.{input()}')\n"})
    assert "//cart:tax" in sync(repo)
    assert repo.read("shop/BUILD") == SHOP["shop/BUILD"]


def test_a_suite_is_not_emptied_through_a_variable(repo):
    text = build('SMOKE = [":a_test"]\n', call("py_test", "a_test"), 'test_suite(name = "smoke", tests = SMOKE)\n')
    change(start(repo, {"shop/BUILD": text, "shop/a_test.py": ""}), {"shop/a_test.py": None})
    sync(repo, status=1)
    assert repo.read("shop/BUILD") == text


def test_a_deleted_module_that_is_still_imported_is_left_to_do(repo):
    change(start(repo, SHOP), {"cart/tax.py": None})
    assert "left: shop/shop.py:1" in sync(repo, status=1)
    assert repo.run("check", "--since=HEAD").exit_code == 1


def test_a_library_that_loses_its_only_source_keeps_what_it_gives_its_dependents(repo):
    package = library("shop", 'data = ["rates.json"]', 'imports = ["."]', 'deps = [":cart"]', srcs=["__init__.py"])
    files = {"shop/__init__.py": "", "shop/rates.json": "{}", "shop/cart.py": "", "shop/app.py": "import cart\n"}
    start(repo, {"shop/BUILD": build(package, library("cart"), library("app", 'deps = [":shop"]')), **files})
    sync(change(repo, {"shop/__init__.py": None}))
    text = repo.read("shop/BUILD")
    assert "__init__.py" not in text
    assert all(kept in text for kept in ('"rates.json"', 'imports = ["."]', '":shop"'))


def test_names_that_are_handed_to_a_helper_move_as_they_are(repo):
    deps, load = 'deps = py_deps(["numpy"])', 'load("//:defs.bzl", "py_deps")\n'
    helper = {"BUILD": "", "defs.bzl": 'def py_deps(names):\n    return ["@pypi//" + name for name in names]\n'}
    text = build(load, PUBLIC, library("cart"), library("tax", deps))
    start(repo, {**SHOP, **helper, "cart/BUILD": text, "cart/tax.py": "import numpy\n"})
    sync(change(repo, {"cart/tax.py": None, "shop/tax.py": "import numpy\n", "shop/shop.py": ""}))
    assert deps in repo.read("shop/BUILD")
    assert load in repo.read("shop/BUILD")


def test_a_build_file_with_a_conflict_may_name_a_renamed_target(repo):
    start(repo, SHOP)
    conflict = SHOP["shop/BUILD"] + "<<<<<<< HEAD\n# one\n=======\n# two\n>>>>>>> topic\n"
    change(repo, {"shop/BUILD": conflict, "cart/tax.py": None, "cart/duty.py": TAX})
    assert "shop/BUILD" in sync(repo, status=1)


def test_labels_outside_build_files_follow_a_rename_or_are_reported(repo):
    users = {
        "MODULE.bazel": 'ext = use_extension("//:ext.bzl", "ext")\next.tool(label = "//tools:lint")\n',
        ".bazelrc": "test --run_under=//tools:lint\n",
        "third_party/six.BUILD": 'py_library(name = "six", data = ["@//tools:lint"])\n',
        ".github/workflows/ci.yml": "run: bazel run //tools:lint\n",
    }
    start(repo, {**users, "tools/BUILD": call("py_binary", "lint"), "tools/lint.py": "print('lint')\n"})
    output = change(repo, {"tools/lint.py": None, "tools/style.py": "print('lint')\n"}).run("sync").output
    assert 'name = "style"' in repo.read("tools/BUILD")
    assert [path for path in users if "//tools:lint" in repo.read(path) and path not in output] == []
    assert "//tools:style" in repo.read("MODULE.bazel")


def test_the_staged_half_of_a_rename_removes_no_target(repo):
    change(start(repo, SHOP), {"cart/tax.py": None, "cart/duty.py": TAX, "shop/shop.py": "import cart.duty\n"})
    repo.git("add", "-u")
    repo.run("sync", "--staged")
    assert repo.read("cart/BUILD") == SHOP["cart/BUILD"]


def test_a_file_that_left_the_index_and_is_still_on_disk_keeps_its_target(repo):
    start(repo, SHOP).git("rm", "-q", "--cached", "cart/cart.py")
    repo.run("sync", "--staged")
    assert repo.read("cart/BUILD") == SHOP["cart/BUILD"]


def test_an_edit_that_brings_a_new_error_is_dropped_and_the_others_are_made(repo):
    private = {"vault/BUILD": library("key"), "vault/key.py": ""}
    start(repo, {**SHOP, **private, "shop/BUILD": library("shop"), "shop/shop.py": ""})
    change(repo, {"shop/shop.py": "import cart.tax\n", "cart/fee.py": "import vault.key\n"})
    assert "left: cart/fee.py" in sync(repo, status=1)
    assert repo.read("cart/BUILD") == SHOP["cart/BUILD"]
    assert repo.read("shop/BUILD") == SHOP["shop/BUILD"]


def test_a_dep_that_was_deleted_by_hand_is_written_back(repo):
    sync(change(start(repo, SHOP), {"shop/BUILD": library("shop")}))
    assert repo.read("shop/BUILD") == SHOP["shop/BUILD"]


def test_a_load_that_was_deleted_by_hand_is_written_back(repo):
    macro = {"BUILD": "", "defs.bzl": "def lib(**kwargs):\n    native.py_library(**kwargs)\n"}
    text = build('load("//:defs.bzl", "lib")\n', call("lib", "shop", 'deps = ["//cart:tax"]'))
    start(repo, {**SHOP, **macro, "shop/BUILD": text})
    sync(change(repo, {"shop/BUILD": text.partition("\n\n")[2]}))
    assert repo.read("shop/BUILD") == text


def test_the_dependents_of_a_target_that_was_split_get_its_other_half(repo):
    whole = build(PUBLIC, library("cart", srcs=["cart.py", "tax.py"]))
    start(repo, {**SHOP, "cart/BUILD": whole, "shop/BUILD": library("shop", 'deps = ["//cart"]')})
    sync(change(repo, {"cart/BUILD": SHOP["cart/BUILD"]}))
    assert repo.read("shop/BUILD") == SHOP["shop/BUILD"]


def test_only_prune_removes_a_dep_that_was_unused_before(repo):
    start(repo, {**SHOP, "shop/shop.py": ""})
    sync(repo, "--all")
    assert repo.read("shop/BUILD") == SHOP["shop/BUILD"]
    assert "//cart:tax" in sync(repo, "--all", "--prune")
    assert "//cart:tax" not in repo.read("shop/BUILD")


@pytest.mark.parametrize(("settings", "is_added"), [("", True), ('[rules]\nindirect-dep = "off"\n', False)])
def test_no_dep_is_added_for_a_rule_that_is_off(repo, settings, is_added):
    app = {"app/BUILD": library("app", 'deps = ["//shop"]'), "app/app.py": "import shop.shop\n"}
    start(repo, {**SHOP, **app, "shop/BUILD": PUBLIC + SHOP["shop/BUILD"], "deplint.toml": settings})
    sync(change(repo, {"app/app.py": "import shop.shop\nimport cart.tax\n"}))
    assert ("//cart:tax" in repo.read("app/BUILD")) is is_added


@pytest.mark.parametrize(
    "files",
    [
        {"shop/shop.py": "import cart.tax\nimport cart.cart\n"},
        {"cart/fee.py": "import cart.tax\n", "shop/shop.py": "import cart.tax\nimport cart.fee\n"},
        {"cart/tax.py": None, "cart/duty.py": TAX, "shop/shop.py": "import cart.duty\n"},
        {"cart/cart.py": None},
    ],
)
def test_fix_makes_the_same_edit_as_sync(repo, files):
    sync(change(start(repo, SHOP), files))
    by_sync = repo.git("diff", "--", "*BUILD")
    repo.git("checkout", "--", "*BUILD")
    repo.run("check", "--since=HEAD", "--fix", "--unsafe-fixes")
    assert repo.git("diff", "--", "*BUILD") == by_sync != ""


def test_a_long_summary_is_grouped_unless_it_is_asked_for_in_full(repo):
    names = [f"m{number}" for number in range(120)]
    files = {f"shop/{name}.py": "import cart.tax\nimport shop.shop\n" for name in names}
    files |= {f"shop/l{name}.py": "import cart.tax\n" for name in names}
    listing = (library(f"l{name}", 'deps = ["//cart:tax"]') for name in names)
    indirect = (library(name, 'deps = [":shop"]') for name in names)
    start(repo, {**SHOP, **files, "shop/BUILD": build(SHOP["shop/BUILD"], *listing, *indirect)})
    grouped = sync(change(repo, {"cart/cart.py": "import cart.tax\n"}), "--all")
    repo.git("checkout", "--", ".")
    assert len(grouped.splitlines()) < 20 < len(sync(repo, "--all", "--verbose").splitlines())
    assert "Edits that repair an error:\n      1  deps added\nEdits that tidy or add:\n    120  deps added" in grouped
