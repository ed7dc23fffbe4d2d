"""Imports of modules that are not there, and the many ways in which one may be there unseen."""

import pytest

SHOP = {
    "MODULE.bazel": "",
    "shop/BUILD": 'py_library(name = "shop", srcs = glob(["*.py"]), visibility = ["//visibility:public"])\n',
    "shop/__init__.py": "",
    "shop/cart.py": "",
    "app/BUILD": 'py_binary(name = "main", srcs = ["main.py"], deps = ["//shop"])\n',
}
SPELLINGS = ["import shop.tax", "from shop import tax", "from shop import cart, tax", "from shop.tax.eu import RATE"]


def unresolved(repo, **options):
    return repo.found("unresolved-import", **options)


@pytest.mark.parametrize("line", SPELLINGS)
@pytest.mark.parametrize("importer", ["app/main.py", "scripts/in_no_target.py"])
def test_every_spelling_is_reported(repo, line, importer):
    repo.write(SHOP | {"app/main.py": "", importer: line})
    assert unresolved(repo) == [f"unresolved-import {importer}:1"]


@pytest.mark.parametrize("importer", ["shop/cart.py", "shop/__init__.py"])
def test_a_relative_import_is_reported(repo, importer):
    repo.write(SHOP | {"app/main.py": "", importer: "from . import tax"})
    assert unresolved(repo) == [f"unresolved-import {importer}:1"]


def test_the_importer_is_not_offered_in_place_of_the_module(repo):
    repo.write(SHOP | {"app/main.py": "", "shop/cart.py": "import shop.carts"})
    (finding,) = repo.check().findings
    assert "did you mean" not in finding.help


def test_the_finding_offers_the_nearest_name_and_what_breaks(repo):
    repo.write(SHOP | {"app/main.py": "import shop.carts"})
    (finding,) = repo.check().findings
    assert (finding.breaks, finding.help.endswith("did you mean cart?")) == ("//app:main", True)


@pytest.mark.parametrize(
    "evidence",
    [
        {"shop/tax.pyi": ""},
        {"shop/tax.py.in": ""},
        {"shop/__init__.py": "tax = 1"},
        {"shop/__init__.py": "from shop.cart import *"},
        {"shop/.gitignore": "tax.py"},
        {"CMakeLists.txt": "configure_file(template shop/tax.py)"},
        {"shop/BUILD": SHOP["shop/BUILD"] + 'genrule(name = "g", outs = ["tax.py"])'},
        {"shop/BUILD": SHOP["shop/BUILD"] + 'genrule(name = "g", outs = ["__init__.so"])'},
        {"shop/BUILD": 'load("@x//:x.bzl", "more")\npy_library(name = "shop", srcs = ["cart.py"] + more())'},
        {
            "app/BUILD": 'load("@x//:x.bzl", "more")\npy_binary(name = "main", srcs = ["main.py"], deps = more())',
            "app/main.py": "import shop.open.tax",
            "shop/open/cart.py": "",
        },
        {"app/main.py": "try:\n    from shop import tax\nexcept ImportError:\n    pass"},
        {"app/main.py": "from shop import tax_pb2"},
        {"app/main.py": "import shop.google.tax"},
        {"app/main.py": "from shop.filled import tax", "shop/filled/__init__.py": ""},
        {"app/main.py": "import shop.libtax", "shop/BUILD": SHOP["shop/BUILD"] + 'cc_binary(name = "tax")'},
        {"app/shop.py": "tax = 1"},
        {"elsewhere/shop/tax.py": ""},
    ],
    ids=str,
)
def test_nothing_is_reported_where_the_module_may_be_there(repo, evidence):
    repo.write(SHOP | {"app/main.py": "from shop import tax"} | evidence)
    assert unresolved(repo) == []


def test_a_module_behind_a_link_is_there(repo):
    repo.write(SHOP | {"app/main.py": "from shop.old import tax", "shop/new/tax.py": "", "shop/new/__init__.py": ""})
    (repo.root / "shop/old").symlink_to("new")
    assert unresolved(repo) == []


@pytest.mark.parametrize(("init", "expected"), [("from .cart import *", 1), ("from .cart import *\ntax = 1", 0)])
def test_a_change_is_evidence_against_a_star_import(repo, init, expected):
    repo.write(SHOP | {"app/main.py": "from shop import tax", "shop/tax.py": "", "shop/__init__.py": init}).commit()
    repo.git("rm", "-q", "shop/tax.py")
    assert (len(unresolved(repo)), len(unresolved(repo, staged=True))) == (0, expected)


def test_an_entry_point_that_is_gone(repo):
    repo.write(SHOP | {"app/BUILD": 'py_binary(name = "main", main_module = "shop.till", deps = ["//shop"])'})
    assert unresolved(repo) == ["unresolved-import app/BUILD:1"]
