"""A new file gets the target that its neighbours suggest."""

import pytest
from sync_helpers import PUBLIC, TAX, build, call, change, library, start, sync

SHOP = {"shop/BUILD": build(library("cart"), library("till")), "shop/cart.py": "", "shop/till.py": ""}
MAIN = 'if __name__ == "__main__":\n    print()\n'


def test_a_new_target_keeps_the_targets_sorted(repo):
    sync(change(start(repo, SHOP), {"shop/tax.py": TAX}))
    assert repo.read("shop/BUILD") == build(library("cart"), library("tax"), library("till"))


def test_files_that_import_each_other_share_a_target(repo):
    sync(change(start(repo, SHOP), {"shop/vat.py": "import shop.zone\n", "shop/zone.py": "import shop.vat\n"}))
    assert repo.read("shop/BUILD").endswith(library("vat", srcs='[\n        "vat.py",\n        "zone.py",\n    ]'))


def test_a_file_joins_the_library_that_it_would_form_a_cycle_with(repo):
    output = sync(change(start(repo, SHOP), {"shop/cart.py": "import shop.tax\n", "shop/tax.py": "import shop.cart\n"}))
    assert "added tax.py to //shop:cart" in output
    assert repo.found(strict=True) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('[py_library(name = n, srcs = [n + ".py"]) for n in ["cart", "till"]]\n', '["cart", "tax", "till"]'),
        ('F = ["cart.py", "till.py"]\n[py_library(name = f[:-3], srcs = [f]) for f in F]\n', '"cart.py", "tax.py"'),
    ],
)
def test_a_loop_gets_another_item_and_loses_one(repo, before, after):
    sync(change(start(repo, SHOP | {"shop/BUILD": before}), {"shop/tax.py": TAX}))
    assert after in repo.read("shop/BUILD")
    sync(change(repo.commit(), {"shop/tax.py": None}))
    assert repo.read("shop/BUILD") == before


def test_a_name_that_is_taken_is_not_used_again(repo):
    start(repo, SHOP | {"shop/BUILD": SHOP["shop/BUILD"] + 'filegroup(name = "tax")\n'})
    assert "made //shop:tax_lib" in sync(change(repo, {"shop/tax.py": TAX}))


@pytest.mark.parametrize(
    ("source", "entry_point"),
    [
        (f"def main(): ...\n{MAIN}", 'main_function = "acme.shop.report.main"'),
        (MAIN, 'main_module = "acme.shop.report"'),
    ],
)
def test_a_buck_program_runs_a_function_like_the_others_if_it_has_one(repo, source, entry_point):
    def binary(name, entry_point='main_function = "acme.shop.till.main"'):
        text = call("runtime.python_binary", name, entry_point, "typing = True")
        return "".join(f"    {line}\n" for line in text.splitlines())

    head = 'load("@far//:defs.bzl", "runtime")\n\ndef targets():\n'
    files = {"shop/BUCK": 'load(":targets.bzl", "targets")\ntargets()\n', "shop/till.py": MAIN}
    sync(change(start(repo, files | {"shop/targets.bzl": head + binary("till")}), {"shop/report.py": source}))
    assert repo.read("shop/targets.bzl") == head + build(binary("till"), binary("report", entry_point))


def test_a_macro_that_finds_its_source_by_name_is_given_only_that(repo):
    macro = 'def shop_test(name, deps = []):\n    native.py_test(name = name, srcs = [name + ".py"], deps = deps)\n'
    text = 'load(":defs.bzl", "shop_test")\n\nshop_test(name = "cart_test")\n'
    start(repo, {"shop/defs.bzl": macro, "shop/BUILD": text, "shop/cart_test.py": ""})
    sync(change(repo, {"shop/tax_test.py": ""}))
    assert repo.read("shop/BUILD") == text + '\nshop_test(name = "tax_test")\n'


def test_a_test_gets_the_runner_that_all_others_have_and_none_imports(repo):
    def test(name):
        return call("py_test", name, 'size = "small"', 'deps = ["@pypi//pytest"]').replace(
            f'    srcs = ["{name}.py"],\n    size = "small",\n', f'    size = "small",\n    srcs = ["{name}.py"],\n'
        )

    start(repo, {"t/BUILD": build(test("a_test"), test("b_test")), "t/a_test.py": "", "t/b_test.py": ""})
    sync(change(repo, {"t/c_test.py": "import unittest\ndef test_it(): pass\nunittest.main()\n"}))
    assert repo.read("t/BUILD") == build(test("a_test"), test("b_test"), test("c_test"))


def test_what_is_particular_to_the_only_neighbour_is_not_copied(repo):
    existing = library("cart", 'data = ["prices.csv"]', 'srcs_version = "PY3"', 'tags = ["slow"]')
    sync(change(start(repo, {"shop/BUILD": existing, "shop/cart.py": "", "shop/prices.csv": ""}), {"shop/tax.py": TAX}))
    assert repo.read("shop/BUILD") == build(existing, library("tax", 'srcs_version = "PY3"'))


@pytest.mark.parametrize(
    ("setting", "directive", "name", "rule"),
    [
        ("", "", "tax_unittest", "py_test"),
        ("", "", "check_tax", "py_library"),
        ("", "check_*.py", "check_tax", "py_test"),
        ("", "check_*.py", "tax_test", "py_library"),
        ("check_*.py", "", "tax_unittest", "py_library"),
        ("check_*.py", "*_test.py", "check_tax", "py_test"),
        ("check_*.py", "*_test.py", "tax_test", "py_library"),
        ("/shop/", "", "tax", "py_test"),
        ("/shop/", "", "conftest", "py_library"),
        ("/shop/", "", "__init__", "py_library"),
    ],
)
def test_the_setting_says_what_a_test_is_before_gazelle_and_the_usual_names(repo, setting, directive, name, rule):
    files = {"deplint.toml": f'test-files = ["{setting}"]\n'} if setting else {}
    files["BUILD"] = f"# gazelle:python_test_file_pattern {directive}\n" if directive else ""
    sync(change(start(repo, SHOP | files), {f"shop/{name}.py": TAX}))
    (target,) = (text for text in repo.read("shop/BUILD").split("\n\n") if f'"{name}.py"' in text)
    assert target.startswith(rule)


def test_the_first_test_loads_the_rule_from_beside_the_librarys(repo):
    load = 'load("@rules_python//python:py_{0}.bzl", "py_{0}")\n'.format
    start(repo, {"shop/BUILD": build(load("library"), library("cart")), "shop/cart.py": ""})
    sync(change(repo, {"shop/cart_test.py": ""}))
    assert repo.read("shop/BUILD") == build(
        load("library") + load("test"), library("cart"), call("py_test", "cart_test")
    )


def test_a_new_package_has_the_licence_and_the_import_root_of_the_others(repo):
    licence = "# Copyright The Shop\n\n# Licensed to all.\n# No warranty.\n"
    start(repo, {"src/shop/BUILD": build(licence, library("cart", 'imports = [".."]')), "src/shop/cart.py": ""})
    sync(change(repo, {"src/shop/tax/vat.py": TAX, "src/shop/cart.py": "from shop.tax import vat\n"}))
    wanted = library("vat", 'imports = ["../.."]', 'visibility = ["//src/shop:__pkg__"]')
    assert repo.read("src/shop/tax/BUILD") == build(licence, wanted)
    assert repo.found(strict=True) == []


def test_a_folder_that_its_package_uses_gets_no_build_file(repo):
    existing = library("cart", 'data = ["tax/rates.csv"]')
    sync(
        change(
            start(repo, {"shop/BUILD": existing, "shop/cart.py": "", "shop/tax/rates.csv": ""}),
            {"shop/tax/vat.py": TAX},
        )
    )
    assert repo.read("shop/BUILD") == build(existing, library("vat", srcs=["tax/vat.py"]))


def test_gazelles_directives_apply_where_there_are_no_neighbours(repo):
    directives = (
        "# gazelle:map_kind py_library shop_library //:defs.bzl\n# gazelle:python_library_naming_convention lib\n"
    )
    macro = "shop_library = native.py_library\n"
    start(repo, {"BUILD": directives, "defs.bzl": macro, "shop/cart.py": "", "shop/tax.py": TAX})
    sync(repo, "--all")
    assert repo.read("shop/BUILD").startswith('load("//:defs.bzl", "shop_library")\n\nshop_library(\n    name = "lib",')


def test_a_file_that_is_named_gets_a_target_where_no_other_has_one(repo):
    start(repo, SHOP | {"scripts/old.py": ""})
    assert "`deplint sync scripts/new.py` makes one" in sync(change(repo, {"scripts/new.py": MAIN}))
    assert "made //scripts:new" in sync(repo, "scripts/new.py")
    assert "old.py" not in repo.read("scripts/BUILD")


@pytest.mark.parametrize(
    "files",
    [
        {"deplint.toml": 'exclude = ["tax.py"]\n'},
        {"shop/tax.py": "RATE = 1  # deplint: ignore[unowned-file]\n"},
        {"shop/BUILD": "# gazelle:ignore\n" + SHOP["shop/BUILD"]},
    ],
)
def test_an_excluded_or_suppressed_file_gets_no_target(repo, files):
    before = change(start(repo, SHOP), {"shop/tax.py": TAX, **files}).read("shop/BUILD")
    sync(repo)
    assert repo.read("shop/BUILD") == before


def test_line_endings_a_byte_order_mark_and_odd_names_are_kept(repo):
    saved = b"\xef\xbb\xbf# caf\xe9\r\n" + build(PUBLIC, library("cart")).replace("\n", "\r\n").rstrip().encode()
    start(repo, {"shop/BUILD": saved, "shop/cart.py": ""})
    assert "not valid in a label" in sync(change(repo, {"shop/t\u00e9'a.py": TAX, "shop/a:b.py": ""}), status=1)
    added = "\r\n\r\n" + library("tea").replace("tea", "t\u00e9'a").replace("\n", "\r\n")
    assert (repo.root / "shop/BUILD").read_bytes() == saved + added.encode()


def test_a_glob_that_lists_every_test_does_not_build_a_new_one(repo):
    listing = 'filegroup(name = "all", srcs = glob(["*_test.py", "samples/*.py"]))\n'
    files = {"t/BUILD": build(call("py_test", "a_test"), listing), "t/a_test.py": "", "t/samples/old.py": ""}
    sync(change(start(repo, files), {"t/b_test.py": "", "t/samples/new.py": TAX}))
    assert repo.read("t/BUILD") == build(call("py_test", "a_test"), call("py_test", "b_test"), listing)


def sized_tests(*sizes):
    macro = "def shop_test(name, srcs, size, **kwargs):\n    native.py_test(name = name, srcs = srcs, **kwargs)\n"
    calls = (call("shop_test", f"t{n}_test", f'size = "{size}"', f'tags = ["t{n}"]') for n, size in enumerate(sizes))
    files = {"BUILD": "", "defs.bzl": macro, "t/BUILD": build('load("//:defs.bzl", "shop_test")\n', *calls)}
    return files | {f"t/t{n}_test.py": "" for n in range(len(sizes))}


def test_an_argument_that_the_macro_needs_is_the_usual_one(repo):
    output = sync(change(start(repo, sized_tests("small", "large", "small")), {"t/u_test.py": ""}))
    assert repo.read("t/BUILD").endswith(call("shop_test", "u_test", 'size = "small"'))
    assert "but without tags, in which its neighbours differ" in output


def test_no_call_is_written_that_lacks_an_argument_of_its_macro(repo):
    output = sync(change(start(repo, sized_tests("small", "large")), {"t/u_test.py": ""}), status=1)
    assert "cannot create a target for this file: shop_test requires `size`" in output
    assert "add a shop_test with `size` to t/BUILD, then run `deplint sync` again" in output
    assert "u_test" not in repo.read("t/BUILD")


def test_names_with_dashes_are_followed(repo):
    def tests(*stems):
        return build(*(call("py_test", stem.replace("_", "-"), srcs=[f"{stem}.py"]) for stem in stems))

    start(repo, {"t/BUCK": tests("test_a", "test_b"), "t/test_a.py": "", "t/test_b.py": TAX})
    sync(change(repo, {"t/test_b.py": None, "t/test_c.py": TAX, "t/test_d.py": "def test_it(): pass\n"}))
    assert repo.read("t/BUCK") == tests("test_a", "test_c", "test_d")


def test_a_first_rule_is_loaded_from_where_the_workspace_has_it(repo):
    load = 'load("@other_rules//py:defs.bzl", "py_binary")\n'
    sync(change(start(repo, {"BUILD": "", "defs.bzl": load}), {"tool.py": MAIN}), "tool.py")
    assert repo.read("BUILD") == build(load, call("py_binary", "tool"))


def test_an_import_that_nothing_provides_is_left(repo):
    output = sync(change(start(repo, SHOP), {"shop/tax.py": "import shop.rates\n"}), status=1)
    assert "left: shop/tax.py:1: there is no module shop.rates;" in output


def test_an_import_that_something_unseen_may_provide_is_noted(repo):
    output = sync(change(start(repo, SHOP), {"shop/tax.py": "import shop.rates_pb2\n"}))
    assert "note: shop/tax.py:1: no dep is added for shop.rates_pb2, which no known target provides" in output


@pytest.mark.parametrize("is_new", [True, False])
def test_older_tests_get_a_conftest_only_if_it_is_new(repo, is_new):
    test = call("py_test", "cart_test")
    files = SHOP | {"shop/BUILD": build(library("cart"), test, library("till")), "shop/cart_test.py": MAIN}
    conftest = {"shop/conftest.py": "RATE = 1\n"}
    start(repo, files if is_new else files | conftest).write(conftest | {"shop/tax_test.py": MAIN})
    sync(repo, "--all")
    assert 'name = "conftest"' in repo.read("shop/BUILD")
    assert repo.read("shop/BUILD").count('":conftest"') == 2 * is_new


def test_a_subfolder_that_a_label_reaches_into_gets_no_build_file(repo):
    user = 'filegroup(name = "rates", srcs = ["//shop:vat/eu/rates.txt"])\n'
    zone = {"shop/zone/BUILD": library("city"), "shop/zone/city.py": ""}
    start(repo, SHOP | zone | {"docs/BUILD": user, "shop/vat/eu/rates.txt": ""})
    sync(change(repo, {"shop/vat/rate.py": TAX}))
    assert "vat/rate.py" in repo.read("shop/BUILD")
