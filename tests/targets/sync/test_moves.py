"""A target follows its files, and keeps its comments and attributes."""

import pytest
from sync_helpers import PUBLIC, TAX, build, call, change, library, start, sync

SHOP = {
    "base/BUILD": build(PUBLIC, library("money")),
    "base/money.py": "CENT = 1\n",
    "shop/BUILD": build(library("cart", 'deps = [":tax"]'), library("tax")),
    "shop/cart.py": "from shop import tax\n",
    "shop/tax.py": TAX,
}
RENAME = {"shop/tax.py": None, "shop/levy.py": TAX, "shop/cart.py": "from shop import levy\n"}
MOVE = {"shop/tax.py": None, "base/tax.py": TAX, "shop/cart.py": "from base import tax\n"}
DELETE = {"shop/tax.py": None, "shop/cart.py": ""}


def with_tax(text):
    return SHOP | {"shop/BUILD": build(library("cart", 'deps = [":tax"]'), text)}


def test_every_spelling_of_a_label_follows_a_rename(repo):
    others = """
        genrule(name = "g", tools = ["//shop:tax"], cmd = "$(location //shop:tax) --tax", outs = ["tax"])
        alias(name = "tax", actual = "//shop:tax")
        filegroup(
            name = "all",
            srcs = [
                "//shop:cart",
                "//shop:price",
                "//shop:tax",  # for audits
            ],
        )
    """
    start(
        repo,
        SHOP
        | {"shop/BUILD": PUBLIC + SHOP["shop/BUILD"], "app/BUILD": others, "app/defs.bzl": 'COMMON = ["//shop:tax"]\n'},
    )
    sync(change(repo, RENAME))
    text = repo.read("app/BUILD")
    assert 'tools = ["//shop:levy"], cmd = "$(location //shop:levy) --tax", outs = ["tax"]' in text
    assert 'alias(name = "tax", actual = "//shop:levy")' in text
    assert '"//shop:cart",\n        "//shop:levy",  # for audits\n        "//shop:price",\n' in text
    assert repo.read("app/defs.bzl") == 'COMMON = ["//shop:levy"]\n'


def test_a_name_that_does_not_follow_from_the_file_stays(repo):
    start(repo, SHOP | {"shop/BUILD": library("rates", srcs=["tax.py"]), "shop/cart.py": ""})
    sync(change(repo, RENAME | {"shop/cart.py": ""}))
    assert repo.read("shop/BUILD") == library("rates", srcs=["levy.py"])


def test_a_module_that_becomes_a_package_keeps_its_target(repo):
    sync(change(start(repo, SHOP), {"shop/tax.py": None, "shop/tax/__init__.py": "OTHER = 1\n"}))
    assert repo.read("shop/BUILD") == build(
        library("cart", 'deps = [":tax"]'), library("tax", srcs=["tax/__init__.py"])
    )


def test_a_move_is_shown_and_takes_comments_and_loads_along(repo):
    tax = "# Rates change each January.\n" + call("my_py_library", "tax", "tags = TAGS,  # audited\n    typing = True")
    load = 'load("@far//:defs.bzl", "TAGS", "my_py_library")\n'
    start(repo, SHOP | {"shop/BUILD": build(load, library("cart", 'deps = [":tax"]'), tax)})
    output = sync(change(repo, MOVE))
    assert "moved //shop:tax to //base:tax, with its labels\n    | # Rates change each January.\n" in output
    assert repo.read("base/BUILD") == build(load, PUBLIC, library("money"), tax)
    assert repo.read("shop/BUILD") == library("cart", 'deps = ["//base:tax"]')


def test_a_moved_target_stays_visible_to_its_users(repo):
    sync(change(start(repo, SHOP | {"base/BUILD": library("money")}), MOVE))
    assert repo.read("base/BUILD").endswith(library("tax", 'visibility = ["//shop:__pkg__"]'))


@pytest.mark.parametrize(
    ("tax", "changes", "reason"),
    [
        (library("tax", 'data = ["rates.csv"]'), MOVE, "`data` names shop/rates.csv, which has not moved"),
        (library("tax", 'data = glob(["*.csv"])'), MOVE, "the glob in `data`"),
        ("TAGS = []\n" + library("tax", "tags = TAGS"), MOVE, "uses TAGS, which is defined only in shop/BUILD"),
        ("# keep\n" + library("tax"), DELETE, "a marker asks"),
        (
            library("tax") + 'alias(name = "vat", actual = ":tax")\n',
            DELETE,
            "shop/BUILD:11 names the target in `actual`",
        ),
        (library("tax") + 'py_library(name = "all", deps = [":" + "tax"])\n', DELETE, "by a computed label"),
    ],
)
def test_what_cannot_be_moved_or_removed_is_left_with_the_reason(repo, tax, changes, reason):
    start(repo, with_tax(tax) | {"shop/rates.csv": ""})
    assert reason in sync(change(repo, changes), status=1)
    assert tax in repo.read("shop/BUILD")
    assert repo.read("base/BUILD") == SHOP["base/BUILD"]


def test_a_data_file_that_moves_too_is_no_obstacle(repo):
    start(repo, with_tax(library("tax", 'data = ["rates.csv"]')) | {"shop/rates.csv": ""})
    sync(change(repo, MOVE | {"shop/rates.csv": None, "base/rates.csv": ""}))
    assert repo.read("base/BUILD").endswith(library("tax", 'data = ["rates.csv"]'))


@pytest.mark.parametrize("with_build_file", [True, False])
def test_labels_follow_a_folder(repo, with_build_file):
    files = {"shop/BUILD": library("cart", 'deps = ["//base:money"]'), "shop/cart.py": "import base.money\n"}
    start(repo, {"base/BUILD": SHOP["base/BUILD"], "base/money.py": TAX, **files})
    moved = {"base/BUILD": None, "core/BUILD": SHOP["base/BUILD"]} if with_build_file else {}
    sync(change(repo, moved | {"base/money.py": None, "core/money.py": TAX, "shop/cart.py": "import core.money\n"}))
    assert repo.read("shop/BUILD") == library("cart", 'deps = ["//core:money"]')
    assert not (repo.root / "base/BUILD").exists()
    assert repo.found(strict=True) == []


def test_deps_on_a_deleted_folder_are_dropped(repo):
    files = {"shop/BUILD": library("cart", 'deps = ["//base:money"]'), "shop/cart.py": "import base.money\n"}
    sync(change(start(repo, SHOP | files), {"base/BUILD": None, "base/money.py": None, "shop/cart.py": ""}))
    assert repo.read("shop/BUILD") == library("cart")


def test_a_glob_that_is_left_empty_is_removed(repo):
    start(repo, with_tax(library("tax", srcs='glob(["t*.py"])')))
    assert "removed //shop:tax" in sync(change(repo, DELETE))
    assert repo.read("shop/BUILD") == library("cart")


def test_an_import_that_a_removed_target_satisfied_gets_its_own_dep(repo):
    files = {"shop/tax.py": "import base.money\n", "shop/cart.py": "import base.money, shop.tax\n"}
    start(repo, with_tax(library("tax", 'deps = ["//base:money"]')) | files)
    sync(change(repo, DELETE | {"shop/cart.py": "import base.money\n"}))
    assert repo.read("shop/BUILD") == library("cart", 'deps = ["//base:money"]')


def test_a_buck_program_runs_the_renamed_module(repo):
    program = 'python_binary(name = "run", main_module = "shop.tax", deps = [":tax"])\n'
    start(repo, {"shop/BUCK": call("python_library", "tax") + program, "shop/tax.py": TAX})
    sync(change(repo, {"shop/tax.py": None, "shop/levy.py": TAX}))
    assert repo.read("shop/BUCK") == (call("python_library", "tax") + program).replace("tax", "levy")


@pytest.mark.parametrize("arguments", [("sync", "--all"), ("check", "--fix", "--unsafe-fixes")])
def test_a_rename_is_guessed_where_git_cannot_tell(repo, arguments):
    change(repo.write({"MODULE.bazel": "", **SHOP}), RENAME)
    assert repo.run(*arguments).exit_code == 0
    assert repo.read("shop/BUILD") == SHOP["shop/BUILD"].replace("tax", "levy")


def test_check_removes_no_target_whose_file_may_only_have_a_new_name(repo):
    repo.write({"MODULE.bazel": "", "shop/BUILD": library("tax", 'tags = ["audited"]'), "shop/levy.py": TAX})
    (finding,) = repo.check(fix=True, unsafe_fixes=True).findings
    assert "it may now be shop/levy.py" in finding.help
    assert repo.read("shop/BUILD") == library("tax", 'tags = ["audited"]')


def test_each_target_that_lists_a_deleted_file_gets_its_own_fix(repo):
    targets = "".join(f'py_library(name = "{name}", srcs = ["gone.py", "{name}.py"])\n' for name in ("cart", "tax"))
    repo.write({"MODULE.bazel": "", "shop/BUILD": targets, "shop/cart.py": "", "shop/tax.py": TAX})
    helps = [finding.help for finding in repo.check().findings]
    assert helps == [f"run `deplint sync shop/gone.py` to drop gone.py in //shop:{name}" for name in ("cart", "tax")]
    assert repo.check(fix=True, unsafe_fixes=True).findings == ()
    assert repo.read("shop/BUILD") == targets.replace('"gone.py", ', "")


RUNNER = """
    _runner = rule(implementation = lambda ctx: [], attrs = {"srcs": attr.label_list()})

    def shop_test(name, srcs, **kwargs):
        _runner(name = name + "-runner.py", srcs = srcs)
        native.py_test(name = name, srcs = srcs + [name + "-runner.py"], main = name + "-runner.py", **kwargs)
"""
LOAD = 'load("//:defs.bzl", "shop_test")\n'
TESTS = {
    "BUILD": "",
    "defs.bzl": RUNNER,
    "t/BUILD": build(LOAD, call("shop_test", "a_test"), call("shop_test", "b_test", 'tags = ["slow"]')),
    "t/a_test.py": "",
    "t/b_test.py": TAX,
}


def test_a_test_with_a_generated_runner_follows_its_file(repo):
    sync(change(start(repo, TESTS), {"t/b_test.py": None, "t/c_test.py": TAX}))
    assert repo.read("t/BUILD") == TESTS["t/BUILD"].replace("b_test", "c_test")
    sync(change(repo.commit(), {"t/c_test.py": None}))
    assert repo.read("t/BUILD") == build(LOAD, call("shop_test", "a_test"))


@pytest.mark.parametrize("is_new", [True, False])
def test_a_deleted_file_keeps_its_target_only_if_the_change_brings_what_may_generate_it(repo, is_new):
    load, rule = 'load("@far//:defs.bzl", "generate")\n', 'generate(name = "tax_source")\n'
    text = build(load, library("cart"), rule, library("tax"))
    start(repo, SHOP | {"shop/BUILD": text.replace(rule, "") if is_new else text, "shop/cart.py": ""})
    sync(change(repo, {"shop/tax.py": None, "shop/BUILD": text + "# edited\n"}))
    assert (library("tax") in repo.read("shop/BUILD")) == is_new


@pytest.mark.parametrize("changes", [DELETE, RENAME])
def test_a_label_that_a_rule_of_any_kind_computes_keeps_its_target(repo, changes):
    bundle = 'filegroup(name = "all", data = [":" + name for name in ["cart", "tax"]])\n'
    start(repo, SHOP | {"shop/BUILD": build(library("cart"), library("tax"), bundle)})
    assert "//shop:all names the target by a computed label" in sync(change(repo, changes), status=1)


def test_a_label_in_a_macro_keeps_its_cell(repo):
    files = {".buckconfig": "[cells]\nacme = .\n", "defs.bzl": 'DEPS = ["acme//shop:tax"]\n', "shop/tax.py": TAX}
    start(repo, files | {"shop/BUCK": call("python_library", "tax")})
    sync(change(repo, {"shop/tax.py": None, "shop/levy.py": TAX}))
    assert repo.read("defs.bzl") == 'DEPS = ["acme//shop:levy"]\n'


def test_a_rename_adds_no_dep_that_was_indirect_before(repo):
    text = build(SHOP["shop/BUILD"], library("till", 'deps = [":cart"]'))
    start(repo, SHOP | {"shop/BUILD": text, "shop/till.py": "from shop import cart, tax\n"})
    sync(change(repo, RENAME | {"shop/till.py": "from shop import cart, levy\n"}))
    assert repo.read("shop/BUILD") == text.replace("tax", "levy")


MENTIONS = {
    "shop/BUILD": 'exports_files(["cart.py", "tax.py"])\nfilegroup(name = "files", srcs = ["cart.py", "tax.py"])\n'
    'py_library(name = "shop", srcs = [":files"])\n',
    "shop/cart.py": "",
    "shop/tax.py": TAX,
    "app/BUILD": 'sh_test(name = "t", data = ["//shop:cart.py", "//shop:tax.py"], args = ["tax.py"])\n',
}


def test_a_file_is_followed_in_rules_of_any_kind(repo):
    sync(change(start(repo, MENTIONS), {"shop/tax.py": None, "shop/vat.py": TAX}))
    assert repo.read("shop/BUILD") == MENTIONS["shop/BUILD"].replace("tax", "vat")
    assert repo.read("app/BUILD") == MENTIONS["app/BUILD"].replace(":tax", ":vat")
    sync(change(repo.commit(), {"shop/vat.py": None}))
    assert repo.read("shop/BUILD") == MENTIONS["shop/BUILD"].replace(', "tax.py"', "")
    assert 'data = ["//shop:cart.py"]' in repo.read("app/BUILD")


@pytest.mark.parametrize(
    "rule",
    [
        'filegroup(name = "g", srcs = ["tax.py"])\n',
        'genrule(name = "g", srcs = ["cart.py", "tax.py"], cmd = "python $(location tax.py)")\n',
        'py_test(name = "g", srcs = ["tax.py"]) if False else None\n',
    ],
)
def test_a_rule_that_cannot_do_without_a_deleted_file_is_left(repo, rule):
    start(repo, {"shop/BUILD": rule, "shop/cart.py": "", "shop/tax.py": TAX})
    assert "srcs still names shop/tax.py, which is gone" in sync(change(repo, {"shop/tax.py": None}), status=1)
    assert repo.read("shop/BUILD") == rule


def test_an_import_root_in_a_variable_is_written_out_for_the_new_depth(repo):
    text = build('ROOT = ".."\n', library("cart"), library("tax", 'imports = [ROOT, "../../lib"]'))
    start(repo, {"src/shop/BUILD": text, "src/shop/cart.py": "", "src/shop/tax.py": TAX})
    sync(change(repo, {"src/shop/tax.py": None, "src/shop/rates/tax.py": TAX}))
    roots = 'imports = [\n        "../..",\n        "../../../lib",\n    ]'
    assert repo.read("src/shop/rates/BUILD") == library("tax", roots)


def test_a_filegroup_that_has_a_deleted_file_too_is_no_obstacle(repo):
    start(repo, with_tax(library("tax") + 'filegroup(name = "all", srcs = ["cart.py", "tax.py"])\n'))
    sync(change(repo, DELETE))
    assert repo.read("shop/BUILD") == build(library("cart"), 'filegroup(name = "all", srcs = ["cart.py"])\n')


def test_a_file_that_had_no_target_gets_none_by_a_new_name(repo):
    start(repo, SHOP | {"shop/scratch.py": "DRAFT = 1\n"})
    assert "up to date" in sync(change(repo, {"shop/scratch.py": None, "shop/sketch.py": "DRAFT = 1\n"}))


def test_a_label_into_a_deleted_package_is_reported(repo):
    user = 'filegroup(name = "all", srcs = ["//base:docs"], visibility = ["//base:__pkg__"])\n'
    start(repo, SHOP | {"base/BUILD": library("money") + 'filegroup(name = "docs")\n', "app/BUILD": user})
    output = sync(change(repo, {"base/BUILD": None, "base/money.py": None}), status=1)
    assert output.splitlines() == [
        "left: app/BUILD:1: the package of //base:docs is gone; remove or replace the label",
        "No edit made; 1 left to do by hand",
    ]


def test_labels_follow_a_package_without_sources_in_a_moved_folder(repo):
    inner = {"BUILD": SHOP["base/BUILD"], "money.py": TAX, "rates/BUILD": PUBLIC + 'filegroup(name = "csv")\n'}
    user = 'filegroup(name = "all", srcs = ["//base/rates:csv"])\n'
    start(repo, {f"base/{name}": text for name, text in inner.items()} | {"app/BUILD": user})
    (repo.root / "base").rename(repo.root / "core")
    sync(repo)
    assert repo.read("app/BUILD") == user.replace("base", "core")


@pytest.mark.parametrize("changes", [DELETE, MOVE])
def test_a_glob_may_go_on_excluding_a_moved_or_deleted_file(repo, changes):
    rest = library("shop", srcs='glob(["*.py"], exclude = ["tax.py"])')
    start(repo, SHOP | {"shop/BUILD": build(rest, library("tax")), "shop/cart.py": ""})
    sync(change(repo, changes | {"shop/cart.py": ""}))
    assert repo.read("shop/BUILD") == rest
