"""What is not known excuses only what it could explain, and more mistakes never make a run pass."""

import pytest

OUTSIDE = 'load("@rules//:defs.bzl", "lint", "proto_macro", "requirement", "NAME")\n'


def library(name, *deps, extra=""):
    return f'py_library(name = "{name}", srcs = ["{name}.py"], deps = {list(deps)}, {extra})\n'


def found(repo, files):
    return repo.write({"MODULE.bazel": ""} | files).found()


@pytest.mark.parametrize("mistakes", [1, 3, 7])
def test_more_missing_labels_do_not_outvote_one_that_is_listed(repo, mistakes):
    names = [f"m{number}" for number in range(mistakes)]
    files = {f"lab/{name}.py": "import numpy" for name in ("fit", *names)}
    build = library("fit", "@pypi//numpy") + "".join(map(library, names))
    assert len(found(repo, files | {"lab/BUILD": build})) == mistakes


def test_a_second_target_without_a_module_of_an_outside_repository_does_not_excuse_the_first(repo):
    build = (
        library("a", "@kit//kit:saw", "@kit//kit:awl") + library("b", "@kit//kit:saw") + library("c", "@kit//kit:saw")
    )
    files = {f"shop/{name}.py": "import kit.saw\nimport kit.awl" for name in "abc"}
    assert found(repo, files | {"shop/BUILD": build}) == [f"missing-third-party-dep shop/{name}.py:2" for name in "bc"]


@pytest.mark.parametrize(("dep", "errors"), [("@pypi//pytest_cov", 0), ("@pypi//tensorflow", 1)])
def test_a_plugin_brings_its_host(repo, dep, errors):
    files = {"t/BUILD": library("a", "@pypi//pytest") + library("b", dep), "t/a.py": "import pytest"}
    assert len(found(repo, files | {"t/b.py": "import pytest"})) == errors


def test_a_library_of_another_language_is_no_distribution(repo):
    build = 'cc_library(name = "numpy_headers")\n' + library("a", "@pypi//numpy") + library("b", ":numpy_headers")
    files = {"lab/BUILD": build, "lab/a.py": "import numpy", "lab/b.py": "import numpy"}
    assert found(repo, files) == ["missing-third-party-dep lab/b.py:1"]


@pytest.mark.parametrize(
    ("call", "is_missing"),
    [
        ('lint(name = "tax_lint", srcs = ["tax.py"])', True),
        ('lint(name = "syntax")', True),
        ('lint(name = "make_tax")', False),
    ],
)
def test_only_a_rule_that_may_make_a_source_excuses_its_absence(repo, call, is_missing):
    assert found(repo, {"shop/BUILD": OUTSIDE + library("tax") + call}) == ["missing-src shop/BUILD:2"] * is_missing


@pytest.mark.parametrize(
    ("module", "other", "is_absent"),
    [
        ("grpc_client", "a.txt", True),
        ("version_check", "a.txt", True),
        ("_version", "a.txt", False),
        ("tax", "tax.rst", True),
        ("tax", "tax.py.in", False),
    ],
)
def test_only_a_sign_of_generation_excuses_an_absent_module(repo, module, other, is_absent):
    files = {"shop/BUILD": library("cart"), "shop/cart.py": f"import shop.{module}", f"shop/{other}": ""}
    assert found(repo, files) == ["unresolved-import shop/cart.py:1"] * is_absent


def test_a_requirement_of_unknown_name_is_no_first_party_dep(repo):
    build = OUTSIDE + library("tax") + 'py_library(name = "cart", srcs = ["cart.py"], deps = [requirement(NAME)])'
    files = {"shop/BUILD": build, "shop/tax.py": "", "shop/cart.py": "import shop.tax, numpy"}
    assert found(repo, files) == ["missing-dep shop/cart.py:1"]


@pytest.mark.parametrize(("label", "errors"), [("@kit//kit/util:util", 1), ("@kit//util:util", 0)])
def test_a_fetched_repository_is_not_the_checkout_under_a_prefix(repo, label, errors):
    files = {"MODULE.bazel": 'bazel_dep(name = "kit")', "util/BUILD": library("util"), "util/util.py": ""}
    assert len(found(repo, files | {"app/BUILD": library("a", label), "app/a.py": "import util.util"})) == errors


@pytest.mark.parametrize(("deps", "errors"), [([], 1), (["//wire:coin_proto"], 0)])
def test_an_unknown_proto_rule_makes_only_the_modules_of_schemas_that_it_reaches(repo, deps, errors):
    wire = 'proto_library(name = "coin_proto", srcs = ["coin.proto"])\n'
    wire += 'py_proto_library(name = "coin_py", deps = [":coin_proto"])'
    build = OUTSIDE + f'proto_macro(name = "own", deps = {deps})\n' + library("a", ":own")
    files = {"wire/BUILD": wire, "wire/coin.proto": "", "app/BUILD": build, "app/a.py": "from wire import coin_pb2"}
    assert len(found(repo, files)) == errors


@pytest.mark.parametrize(("attribute", "errors"), [("deps", 0), ("data", 1)])
def test_an_import_root_comes_through_deps_at_any_depth(repo, attribute, errors):
    build = 'py_library(name = "lib", srcs = ["src/shop/cart.py"], imports = ["src"])\n'
    build += f'py_library(name = "middle", srcs = ["middle.py"], {attribute} = [":lib"])\n'
    build += 'py_test(name = "a_test", srcs = ["a_test.py"], deps = [":middle"])'
    files = {"p/BUILD": build, "p/src/shop/cart.py": "", "p/middle.py": "", "p/a_test.py": "import shop.cart"}
    assert len(repo.write({"MODULE.bazel": ""} | files).found("missing-dep")) == errors


def test_a_misspelt_module_of_a_package_that_is_also_a_wheel_is_absent(repo):
    files = {"loom/mini/a.py": "import loom.core\nimport loom.mini.b"}
    files["loom/mini/BUILD"] = 'py_test(name = "a", srcs = ["a.py"], deps = ["@pypi//loom"])'
    assert repo.write({"MODULE.bazel": ""} | files).found("unresolved-import") == ["unresolved-import loom/mini/a.py:2"]


def test_a_main_file_in_a_glob_is_judged_in_its_binary(repo):
    build = 'py_library(name = "lib", srcs = glob(["*.py"]))\n'
    build += 'py_binary(name = "run", srcs = ["__main__.py"], main = "__main__.py", deps = ["@pypi//click"])'
    assert found(repo, {"app/BUILD": build, "app/__main__.py": "import click"}) == []
