"""Under which names Buck's prelude ships files, and what its rules take from their deps."""

import pytest

CONFIG = {".buckconfig": "[cells]\nroot = .\n"}
TILL = 'python_binary(name = "till", main = "till.py", deps = [":cart"])\n'


def found(repo, build, files):
    return repo.write(CONFIG | {"shop/BUCK": build} | {f"shop/{name}": text for name, text in files.items()}).found()


@pytest.mark.parametrize(
    ("base_module", "source", "is_absent"),
    [
        ("None", "import cart", True),
        ("None", "import sys; sys.path.append('shop'); import cart", False),
        ('""', "import cart", False),
        ('""', "from shop import cart", True),
        ('""', "from . import cart", True),
        ('"money"', "import money.cart", False),
        ('read_config("a", "b")', "import cart", False),
        ('read_config("a", "b")', "import shop.inner.cart", False),
    ],
)
def test_a_file_is_importable_only_by_the_name_that_it_is_shipped_under(repo, base_module, source, is_absent):
    build = TILL + f'python_library(name = "cart", srcs = ["cart.py"], base_module = {base_module})'
    assert found(repo, build, {"cart.py": "", "till.py": source}) == ["unresolved-import shop/till.py:1"] * is_absent


def test_a_file_beside_the_importer_that_no_target_has_is_no_module(repo):
    files = {"cart.py": "", "till.py": "import cart"}
    assert found(repo, 'python_binary(name = "till", main = "till.py")', files) == ["unresolved-import shop/till.py:1"]


def test_a_wrapper_may_set_the_base_module(repo):
    build = 'load("@far//:defs.bzl", "python_library")\n' + TILL + 'python_library(name = "cart", srcs = ["cart.py"])'
    assert found(repo, build, {"cart.py": "", "till.py": "import cart"}) == []


@pytest.mark.parametrize("resources", ['[":make"]', '{"_fast.so": ":make"}', '{"_fast.py": "other.py"}'])
def test_a_resource_lands_under_the_base_module(repo, resources):
    build = TILL + 'genrule(name = "make", out = "_fast.so")\n'
    build += f'python_library(name = "cart", srcs = ["cart.py"], base_module = "money", resources = {resources})'
    files = {"cart.py": "from . import _fast", "till.py": "import money._fast", "other.py": ""}
    repo.write(CONFIG | {"shop/BUCK": build} | {f"shop/{name}": text for name, text in files.items()})
    report = repo.check()
    assert (list(report.findings), report.imports) == ([], (2, 2))


@pytest.mark.parametrize(
    ("arguments", "module"),
    [('out = "b.py"', "b"), ("", "rates"), ('mode = "reference"', "live")],
)
def test_export_file_names_its_copy(repo, arguments, module):
    exported = f'export_file(name = "rates.py", src = "live.py", visibility = ["PUBLIC"], {arguments})'
    repo.write({"conf/BUCK": exported, "conf/live.py": ""})
    build = 'python_library(name = "cart", srcs = ["cart.py", "//conf:rates.py"])'
    expected = [
        f"unresolved-import shop/cart.py:{n + 1}" for n, name in enumerate(("b", "rates", "live")) if name != module
    ]
    assert found(repo, build, {"cart.py": "import shop.b\nimport shop.rates\nimport shop.live"}) == expected


@pytest.mark.parametrize(("exceptions", "errors"), [("", 1), ("till", 1), ("till, shop", 0), (".", 0)])
def test_package_boundary_exceptions(repo, exceptions, errors):
    repo.write({".buckconfig": f"[project]\npackage_boundary_exceptions = {exceptions}\n"})
    repo.write({"shop/BUCK": 'python_library(name = "a", srcs = ["in/a.py"])', "shop/in/BUCK": "", "shop/in/a.py": ""})
    assert len(repo.found("missing-src")) == errors


def test_a_listed_bootstrap_library_gives_a_python_rule_nothing(repo):
    build = TILL + 'python_bootstrap_library(name = "cart", srcs = ["cart.py"])'
    assert found(repo, build, {"cart.py": "", "till.py": "import cart"}) == ["missing-dep shop/till.py:1"]


def test_a_fix_closes_no_cycle_through_resources(repo):
    build = 'python_library(name = "cart", srcs = ["cart.py"], resources = [":till"])\n'
    build += 'python_binary(name = "till", main = "till.py")'
    found(repo, build, {"cart.py": "", "till.py": "import shop.cart"})
    (finding,) = repo.check().findings
    assert "cycle" in finding.help


def test_of_two_owners_the_fix_takes_the_one_that_the_rule_can_use(repo):
    build = 'python_bootstrap_library(name = "a", srcs = ["cart.py"])\n'
    build += 'python_library(name = "b", srcs = ["cart.py"], base_module = "")\n'
    found(repo, build + 'python_binary(name = "till", main = "till.py")', {"cart.py": "", "till.py": "import cart"})
    (finding,) = repo.check().findings
    assert (finding.dep, finding.fix.safe) == ("//shop:b", True)
