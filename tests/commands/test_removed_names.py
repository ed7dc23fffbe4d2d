"""A name that a change takes from a module, or misspells, is an error wherever it is still needed."""

import pytest

TOTAL, SUBTOTAL = "def total(): ...\n", "def subtotal(): ...\n"
BUILDS = {
    "none": {},
    "bazel": {"MODULE.bazel": "", "shop/BUILD": 'py_library(name = "shop", srcs = glob(["**/*.py"]))\n'},
    "buck": {".buckconfig": "", "shop/BUCK": 'python_library(name = "shop", srcs = glob(["**/*.py"]))\n'},
}


def after(repo, files, change):
    """Return the place of each finding, once the change is made. None removes a file."""
    repo.write({"shop/__init__.py": "", **files}).commit()
    for path, text in change.items():
        (repo.root / path).unlink(missing_ok=True)
        repo.write({} if text is None else {path: text})
    repo.git("add", "-A")
    return [found.split()[1] for found in repo.found("unresolved-import", staged=True)]


def after_renaming(repo, user, now=SUBTOTAL, files=None):
    return after(repo, {"shop/cart.py": TOTAL, "shop/till.py": user, **(files or {})}, {"shop/cart.py": now})


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(
    "user",
    [
        "\nfrom shop.cart import total",
        "\nfrom .cart import total as sum_up",
        "from shop import cart\ncart.total()",
        "from . import cart\ndef pay(): return cart.total().real",
        "import shop.cart\nshop.cart.total()",
        "import shop.cart as c\nclass Till: x = c.total",
        "from shop.cart import *\ntotal()",
        "def pay():\n    from shop import cart; cart.total()",
        "if __name__ == '__main__':\n    from shop.cart import total",
        "from shop import cart\ntry: cart.total()\nexcept KeyError: pass",
        "from shop import cart\ndef pay[T](x: T): cart.total()",
    ],
)
def test_a_use_of_a_removed_name_is_reported(repo, build, user):
    assert after_renaming(repo, user.encode(), files=BUILDS[build]) == ["shop/till.py:2"]


@pytest.mark.parametrize(
    "user",
    [
        "try:\n    from shop.cart import total\nexcept ImportError:\n    total = None",
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from shop.cart import total",
        "from shop import cart\nif hasattr(cart, 'total'):\n    cart.total()",
        "from shop import cart\ntry:\n    cart.total()\nexcept AttributeError:\n    pass",
        "from shop import cart\nimport pytest\nwith pytest.raises(AttributeError):\n    cart.total()",
        "from shop import cart\nimport sys\nif sys.version_info < (3,):\n    cart.total()",
        "from shop import cart\ncart.total = len\ncart.total()",
        "from shop import cart\ndef test(monkeypatch):\n    monkeypatch.setattr(cart, 'total', 1)\n    cart.total",
        "from shop import cart\ndef pay(cart):\n    cart.total()",
        "from shop import cart\ncart = cart.subtotal()\ncart.total()",
        "from shop import cart\nsums = [cart.total() for cart in []]",
        "from __future__ import annotations\nfrom shop import cart\nx: cart.total",
        "from shop.cart import *\ndef total(): ...\ntotal()",
        "from cart import total as not_the_neighbour\nprint 'broken'",
    ],
)
def test_a_use_that_may_not_fail_is_not_reported(repo, user):
    assert after_renaming(repo, user) == []


@pytest.mark.parametrize(
    "now",
    [
        "from elsewhere import *",
        "from .sums import *",
        "from .sums import total",
        "def __getattr__(name): ...",
        "globals().update(total=1)",
        "for name in ['total']:\n    globals()[name] = 1",
        "import sys\nsetattr(sys.modules[__name__], 'total', 1)",
        "import lazy\nlazy.fill(__name__)",
        "exec('total = 1')",
        "def start():\n    global total\n    total = 1",
        "if input():\n    total = 1",
        "with open('x') as total: ...",
        "[total := 1 for _ in 'x']",
        "type total = int",
        "def total[T](x: T): ...",
        "def broken(:",
        "x = " + "+".join(["1"] * 20_000) + "\ntotal = 1",
    ],
    ids=lambda text: text[:40],
)
def test_a_module_that_may_still_bind_the_name_is_not_reported(repo, now):
    assert after_renaming(repo, "from shop.cart import total", now, {"shop/sums.py": TOTAL}) == []


@pytest.mark.parametrize(
    "now",
    [
        "",
        "from .rates import *",
        "class Cart:\n    def total(self): ...",
        "import logging\nlog = logging.getLogger(__name__)\nprint(globals()['log'])",
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from .sums import total",
        "type Sum = int",
    ],
)
def test_a_module_that_surely_lacks_the_name_is_reported(repo, now):
    files = {"shop/rates.py": "RATE = 1\n", "shop/sums.py": TOTAL}
    assert after_renaming(repo, "from shop.cart import total", now, files) == ["shop/till.py:1"]


def test_a_re_export_is_reported_once(repo):
    files = {"shop/__init__.py": "from .cart import total\n"}
    assert after_renaming(repo, "from shop import total", files=files) == ["shop/__init__.py:1"]


def test_a_name_is_followed_through_import_star(repo):
    files = {"shop/__init__.py": "from .api import *\n", "shop/api.py": "from .cart import *\n"}
    assert after_renaming(repo, "from shop import total", files=files) == ["shop/till.py:1"]


def test_import_star_needs_each_name_of_the_list(repo):
    listed = "__all__ = ['total']\n"
    files = {"shop/cart.py": listed + TOTAL, "shop/till.py": "from .cart import *\n"}
    assert after(repo, files, {"shop/cart.py": listed}) == ["shop/till.py:1"]


def test_a_name_that_leaves_the_list_is_no_longer_exported(repo):
    files = {"shop/cart.py": "__all__ = ['total']\n" + TOTAL, "shop/till.py": "from .cart import *\ntotal()\n"}
    assert after(repo, files, {"shop/cart.py": "__all__ = []\n" + TOTAL}) == ["shop/till.py:2"]


def test_a_module_is_followed_through_its_package(repo):
    files = {"shop/__init__.py": "from . import cart\n"}
    assert after_renaming(repo, "import shop\nshop.cart.total()", files=files) == ["shop/till.py:2"]


def test_a_function_may_hide_the_module_that_defines_it(repo):
    files = {
        "shop/__init__.py": "from .cart import cart\n",
        "shop/cart.py": "cart = total = 1\n",
        "shop/till.py": "from shop import cart\ncart.total\n",
    }
    assert after(repo, files, {"shop/cart.py": "cart = 1\n"}) == []


@pytest.mark.parametrize("submodule", [{"shop/total.py": ""}, {"shop/total/a.py": ""}, {"shop/total.pyx": ""}])
def test_a_submodule_counts_as_bound(repo, submodule):
    files = {"shop/__init__.py": TOTAL, "till.py": "from shop import total\n"}
    assert after(repo, files, {"shop/__init__.py": "", **submodule}) == []


def test_a_package_may_stop_importing_a_generated_submodule(repo):
    files = {"shop/__init__.py": "from . import native\n", "till.py": "from shop import native\n"}
    assert after(repo, files, {"shop/__init__.py": ""}) == []


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("user", ["from shop import total", "from . import total"])
def test_a_name_of_a_package_is_reported_once(repo, build, user):
    files = {"shop/__init__.py": TOTAL, "shop/cart.py": "", "shop/till.py": user, **BUILDS[build]}
    assert after(repo, files, {"shop/__init__.py": ""}) == ["shop/till.py:1"]
    assert not repo.check("unresolved-import", staged=True).findings[0].related


def test_a_module_that_becomes_a_package_keeps_its_importers(repo):
    files = {"shop/cart.py": TOTAL, "shop/till.py": "from shop.cart import total\n"}
    assert after(repo, files, {"shop/cart.py": None, "shop/cart/__init__.py": SUBTOTAL}) == ["shop/till.py:1"]


def test_a_buck_target_may_give_the_module_another_name(repo):
    build_file = 'python_library(name = "a", srcs = {"basket.py": "cart.py"}, base_module = "store")\n'
    files = {".buckconfig": "", "shop/BUCK": build_file}
    assert after_renaming(repo, "from store.basket import total", files=files) == ["shop/till.py:1"]


@pytest.mark.parametrize("module", ["json", "yaml"])
def test_a_neighbour_is_not_taken_for_a_library_of_its_name(repo, module):
    files = {f"tools/{module}.py": "def load(): ...\n", "tools/run.py": f"from {module} import load\n"}
    assert after(repo, files, {f"tools/{module}.py": "", "tools/new.py": f"from {module} import dump\n"}) == []


def test_a_script_imports_its_neighbour(repo):
    files = {"tools/sums.py": TOTAL, "other/sums.py": TOTAL, "tools/run.py": "from sums import total\n"}
    assert after(repo, files, {"tools/sums.py": ""}) == ["tools/run.py:1"]


@pytest.mark.parametrize("user", ["#\nfrom shop.cart import totl", "from shop import cart\ncart.totl()"])
def test_a_misspelt_name_is_reported_with_the_right_one(repo, user):
    assert after(repo, {"shop/cart.py": TOTAL}, {"shop/till.py": user}) == ["shop/till.py:2"]
    assert repo.check("unresolved-import", staged=True).findings[0].help.endswith("did you mean total?")


def test_a_name_may_be_set_by_another_module(repo):
    files = {"shop/cart.py": "", "shop/start.py": "from shop import cart\ncart.total = 1\n"}
    assert after(repo, files, {"shop/till.py": "from shop.cart import total\n"}) == []


@pytest.mark.parametrize("name", ["cart_pb2", "_native", "version"])
def test_a_new_import_may_be_of_a_generated_submodule(repo, name):
    assert after(repo, {}, {"till.py": f"from shop import {name}\n"}) == []


def test_a_new_import_may_be_of_what_a_target_builds(repo):
    files = {"MODULE.bazel": "", "shop/BUILD": 'copy_to_folder(name = "move", src = "//native:adder")\n'}
    assert after(repo, files, {"till.py": "import shop.adder\nshop.adder.add()\n"}) == []


def test_a_folder_may_have_the_name_of_the_library_that_it_uses(repo):
    files = {"views/drawkit/__init__.py": ""}
    assert after(repo, files, {"views/drawkit/window.py": "from drawkit import canvas\n"}) == []


@pytest.mark.parametrize("path", ["shop/till.py", "shop/desk.py"])
def test_an_old_mistake_is_not_new_in_an_edited_or_moved_file(repo, path):
    user = "from shop.cart import totl\nprint(totl, undefined)\n"
    files = {"shop/cart.py": TOTAL, "shop/till.py": user}
    assert after(repo, files, {"shop/cart.py": SUBTOTAL, "shop/till.py": None, path: user + "totl(1)\n"}) == []


@pytest.mark.parametrize(
    ("was", "rest", "expected"),
    [
        ("import os", "def pay(): os.getcwd()", True),
        ("RATE = 1", "class Till:\n    RATE = 2\n    def pay(self): return RATE", True),
        ("RATE = 1", "def pay(RATE): ...\nprint(RATE)", True),
        ("RATE = 1", "def pay(RATE): return lambda: RATE", False),
        ("RATE = 1", "try: RATE\nexcept NameError: pass", False),
        ("RATE = 1", "from elsewhere import *\nRATE", False),
        ("from io import open", "open('x')", False),
        ("T = 1", "def pay[T](x: T) -> T: ...", False),
        ("from a import B", "def pay():\n    x: B = 1", False),
        ("from a import B", "if TYPE_CHECKING:\n    from a import B\ndef pay(x: B): ...", False),
    ],
)
def test_a_removed_global_is_missed_by_its_own_file(repo, was, rest, expected):
    assert bool(after(repo, {"till.py": f"{was}\n{rest}\n"}, {"till.py": f"{rest}\n"})) == expected


def test_a_comment_silences_it(repo):
    assert after_renaming(repo, "from shop.cart import (\n    total,  # deplint: ignore[unresolved-import]\n)") == []
