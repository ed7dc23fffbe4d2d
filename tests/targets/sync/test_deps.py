"""Deps follow the imports that a change adds and removes."""

import pytest
from sync_helpers import PUBLIC, build, call, change, library, start, sync

SHOP = {
    "shop/BUILD": build(library("cart", 'deps = [":price"]'), library("price", 'deps = [":tax"]'), library("tax")),
    "shop/cart.py": "import shop.price\n",
    "shop/price.py": "import shop.tax\n",
    "shop/tax.py": "RATE = 1\n",
}
HUB = """
    pip = use_extension("@rules_python//python/extensions:pip.bzl", "pip")
    pip.parse(hub_name = "pypi", requirements_lock = "//:lock.txt")
"""


def test_only_the_import_that_is_new_gets_its_dep(repo):
    start(repo, SHOP | {"shop/cart.py": "from shop import price, tax\n"})
    assert "up to date" in sync(change(repo, {"shop/cart.py": "from shop import tax\nfrom shop import price\n"}))
    assert "added //shop:tax to the deps of //shop:cart" in sync(repo, "shop")


def test_a_soft_import_that_would_close_a_cycle_is_only_noted(repo):
    output = sync(change(start(repo, SHOP), {"shop/tax.py": "def f():\n    import shop.cart\n"}))
    assert output.startswith("note: shop/tax.py:2:") and "would close the cycle" in output


def test_a_dep_that_is_reversed_is_fixed_in_one_run(repo):
    sync(change(start(repo, SHOP), {"shop/price.py": "", "shop/tax.py": "import shop.price\n"}))
    assert repo.found(strict=True) == []


def test_visibility_is_not_widened(repo):
    start(repo, SHOP | {"app/BUILD": library("main"), "app/main.py": ""})
    output = sync(change(repo, {"app/main.py": "import shop.tax\n"}), status=1)
    assert '"//app:__pkg__"' in output and "shop/BUILD:13" in output
    assert repo.git("status", "--short") == "M app/main.py"


def test_a_dep_stays_while_an_import_elsewhere_relies_on_it(repo):
    start(repo, SHOP | {"shop/cart.py": "import shop.price, shop.tax\n"})
    assert "//shop:cart gets shop.tax only through that dep" in sync(change(repo, {"shop/price.py": ""}))
    assert repo.read("shop/BUILD") == SHOP["shop/BUILD"]


@pytest.mark.parametrize(("unused", "is_dropped"), [(3, True), (25, False)])
def test_a_dep_that_is_reached_anyway_goes_where_unused_deps_are_rare(repo, unused, is_dropped):
    files = {f"shop/m{n}.py": "" for n in range(unused)} | {"shop/cart.py": "import shop.price, shop.tax\n"}
    libraries = (library(f"m{n}", 'deps = [":tax"]') for n in range(unused))
    text = build(SHOP["shop/BUILD"].replace('[":price"]', '[":price", ":tax"]'), *libraries)
    output = sync(change(start(repo, SHOP | files | {"shop/BUILD": text}), {"shop/cart.py": "import shop.price\n"}))
    assert ("dropped //shop:tax from the deps of //shop:cart" in output) == is_dropped


@pytest.mark.parametrize(
    ("files", "old", "new"),
    [
        (
            {"MODULE.bazel": HUB, "lock.txt": "python-dateutil==2\n"},
            '"@pypi//numpy:pkg"',
            '"@pypi//python_dateutil:pkg"',
        ),
        (
            {"MODULE.bazel": HUB, "lock.txt": "python-dateutil==2\n"},
            'requirement("numpy")',
            'requirement("python-dateutil")',
        ),
        (
            {"requirements.txt": "python_dateutil>=2\n"},
            '"far//pypi/numpy:numpy"',
            '"far//pypi/python-dateutil:python-dateutil"',
        ),
        (
            {"MODULE.bazel": HUB, "lock.txt": "numpy==2\n", "requirements.txt": "python-dateutil\n"},
            '"@pypi//numpy"',
            None,
        ),
    ],
)
def test_a_first_label_for_a_distribution_needs_evidence(repo, files, old, new):
    name = "shop/BUILD" if "MODULE.bazel" in files else "shop/BUCK"
    text = 'load("@pypi//:requirements.bzl", "requirement")\n' + library("tax", f"deps = [{old}]")
    start(repo, files | {name: text, "shop/tax.py": "import numpy\n"})
    output = change(repo, {"shop/tax.py": "import numpy, dateutil\n"}).run("sync").output
    assert new in repo.read(name) if new else "to the requirements, update lock.txt" in output


def test_an_import_by_the_scripts_own_folder_gets_the_dep_that_its_neighbours_list(repo):
    script = 'import shared.tax\n\nif __name__ == "__main__":\n    print()\n'
    deps = 'deps = ["//tools/shared:tax"]'
    files = {"tools/shared/BUILD": build(PUBLIC, library("tax")), "tools/shared/tax.py": "", "tools/a.py": script}
    start(repo, files | {"tools/BUILD": call("py_binary", "a", deps)})
    sync(change(repo, {"tools/b.py": script}))
    assert repo.read("tools/BUILD") == build(call("py_binary", "a", deps), call("py_binary", "b", deps))
