"""`affected`."""

import json
import os

import pytest

SHOP = {
    "MODULE.bazel": 'pip.parse(hub_name = "pypi", requirements_lock = "//:lock.txt")\n',
    ".bazelrc": "import %workspace%/ci.rc\n",
    "ci.rc": "",
    "lock.txt": "",
    "README.md": "",
    "BUILD": "",
    "defs.bzl": """
        def checked(name):
            native.py_test(name = name, srcs = [name + ".py"], deps = ["//tax"], size = "small")
    """,
    "tax/BUILD": """
        py_library(name = "tax", srcs = ["tax.py"], data = glob(["rates/*.csv"]) + [":fast.so"])
        cc_binary(name = "fast.so", deps = [":core"])
        cc_library(name = "core", hdrs = ["core.h"])
        genrule(name = "make", srcs = ["codes.txt"], outs = ["codes.py"], cmd = "tax")
        py_library(name = "codes", srcs = ["codes.py"])
    """,
    "cart/BUILD": """
        load("//:defs.bzl", "checked")
        py_library(name = "cart", srcs = ["cart.py"], data = ["pictures"])
        checked(name = "cart_test")
    """,
    **dict.fromkeys(["tax/tax.py", "tax/rates/a.csv", "tax/core.h", "tax/codes.txt", "tax/loose.py"], ""),
    **dict.fromkeys(["cart/cart.py", "cart/cart_test.py", "cart/pictures/a.png"], ""),
}
TAX = ["//cart:cart_test", "//tax:tax"]
ALL = ["//cart:cart", "//cart:cart_test", "//tax:codes", "//tax:tax"]


def affected(repo, *arguments):
    result = repo.run("affected", "--jobs=1", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines(), result.stderr


def replace(repo, path, old, new):
    assert old in repo.read(path)
    repo.write({path: repo.read(path).replace(old, new).encode()})


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("tax/tax.py", TAX),
        ("tax/rates/a.csv", TAX),
        ("tax/rates", TAX),
        ("tax/core.h", TAX),
        ("tax/codes.txt", ["//tax:codes"]),
        ("cart/pictures/a.png", ["//cart:cart"]),
    ],
)
def test_a_file_affects_what_is_built_from_it(repo, path, expected):
    assert affected(repo.write(SHOP), path) == (expected, "")


@pytest.mark.parametrize(
    ("path", "expected", "reason"),
    [
        ("README.md", [], "no target names README.md"),
        ("tax/loose.py", [], "no target names tax/loose.py"),
        ("cart/BUILD", ALL[:2], "2 more targets listed, since without --since"),
        ("defs.bzl", ALL[:2], "without --since"),
        ("cart/gone.py", ALL[:2], "is not there"),
        ("MODULE.bazel", ALL, "configuration changed (MODULE.bazel)"),
        ("ci.rc", ALL, "configuration"),
        ("aspect.bzl", ALL, "no build file loads"),
    ],
)
def test_caveats_are_explained(repo, path, expected, reason):
    labels, notes = affected(repo.write({**SHOP, "aspect.bzl": ""}), path)
    assert labels == expected
    assert reason in notes


@pytest.mark.parametrize(
    ("path", "old", "new", "expected"),
    [
        ("tax/BUILD", "genrule(", "# why\n\ngenrule(", []),
        ("tax/BUILD", 'cmd = "tax"', 'cmd = "true"', ["//tax:codes"]),
        ("tax/BUILD", '["core.h"]', '["core.h"], copts = ["-O2"]', TAX),
        ("tax/BUILD", 'name = "tax"', 'name = "renamed"', ["//cart:cart_test", "//tax:renamed"]),
        ("tax/BUILD", 'py_library(name = "tax"', 'package(features = ["x"])\npy_library(name = "tax"', ALL[1:]),
        ("defs.bzl", "def ", "# why\ndef ", []),
        ("defs.bzl", "small", "large", ["//cart:cart_test"]),
    ],
)
def test_changed_starlark_affects_the_targets_that_differ(repo, path, old, new, expected):
    replace(repo.write(SHOP).commit(), path, old, new)
    assert affected(repo) == (expected, "")


def test_files_that_come_and_go(repo):
    repo.write(SHOP).commit()
    os.utime("tax/tax.py", (1, 1))
    assert affected(repo) == ([], "")
    assert affected(repo.write({"tax/rates/b.csv": ""})) == (TAX, "")
    os.remove("tax/rates/b.csv")
    os.remove("tax/rates/a.csv")
    assert affected(repo) == (TAX, "")
    repo.commit()
    os.remove("tax/BUILD")
    assert affected(repo)[0] == ["//cart:cart_test"]


def test_since_takes_the_merge_base_and_paths_narrow_it(repo):
    repo.write(SHOP).commit().git("checkout", "-qb", "work")
    repo.write({"tax/tax.py": "X = 1\n"}).commit().git("checkout", "-q", "main")
    repo.write({"tax/codes.txt": "1"}).commit().git("checkout", "-q", "work")
    repo.write({"cart/cart.py": "X = 1\n"})
    assert affected(repo, "--since", "main")[0] == ["//cart:cart", *TAX]
    assert affected(repo, "--since", "main", "--tests")[0] == ["//cart:cart_test"]
    assert affected(repo, "--since", "main", "cart")[0] == ["//cart:cart"]


def test_a_submodule_may_affect_anything(repo):
    repo.write(SHOP).commit().git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},vendor")
    os.mkdir("vendor")
    labels, notes = affected(repo)
    assert labels == ALL
    assert "submodule" in notes


HIDDEN = {
    "MODULE.bazel": "",
    "rules.bzl": """
        def _impl(ctx):
            return []

        BY_OS = select({"@os//:linux": ["@a"], "//conditions:default": []})
        table = rule(_impl, attrs = {"_tool": attr.label(default = "//:tool")})
    """,
    "BUILD": """
        load("@other//:defs.bzl", "COMMON", "suite")
        load(":rules.bzl", "BY_OS", "table")
        py_library(name = "by_os", deps = BY_OS)
        config_setting(name = "fast", values = {"cpu": "a"})
        py_binary(name = "tool", srcs = ["tool.py"])
        table(name = "table")
        py_library(name = "tabled", data = [":table"])
        py_library(name = "ported", deps = select({":fast": ["@a"], "//conditions:default": ["@b"]}))
        py_library(name = "plain", srcs = ["plain.py"])
        py_library(name = "vague", srcs = ["vague.py"], deps = COMMON)
    """,
    "tool.py": "",
    "plain.py": "",
    "vague.py": "import plain\n",
}


@pytest.mark.parametrize(
    ("path", "old", "new", "expected"),
    [
        ("rules.bzl", "return []", "return None", ["//:tabled"]),
        ("BUILD", '":fast": ["@a"]', '"@os//:mac": ["@a"]', ["//:ported"]),
        ("rules.bzl", "@os//:linux", "@os//:mac", ["//:by_os"]),
        ("BUILD", '"cpu": "a"', '"cpu": "b"', ["//:ported"]),
        ("tool.py", "", "X = 1\n", ["//:tabled", "//:tool"]),
        ("plain.py", "", "X = 1\n", ["//:plain", "//:vague"]),
    ],
)
def test_what_the_attributes_do_not_show(repo, path, old, new, expected):
    replace(repo.write(HIDDEN).commit(), path, old, new)
    labels, notes = affected(repo)
    assert labels == expected
    assert "listed, since" in notes


def test_targets_of_macros_that_are_not_evaluated(repo):
    repo.write(
        {
            "MODULE.bazel": "",
            "gen/BUILD": 'load("@other//:defs.bzl", "codegen")\ncodegen(name = "api")\n',
            "gen/api.yaml": "",
            "bad/BUILD": "py_library(\n",
            "bad/a.py": "",
            "BUILD": 'py_test(name = "a", deps = ["//gen:api_py"])\npy_test(name = "b", deps = ["//bad"])\n',
        }
    )
    assert affected(repo, "gen/api.yaml")[0] == ["//:a"]
    labels, notes = affected(repo, "bad/a.py")
    assert labels == ["//:b"]
    assert "bad/BUILD:1: targets may be missing" in notes


def test_a_toolchain_is_everyones_dep(repo):
    tools = 'py_runtime(name = "python", interpreter = "python.sh")\ntoolchain(name = "all", toolchain = ":python")\n'
    assert affected(repo.write({**SHOP, "BUILD": tools, "python.sh": ""}), "python.sh")[0] == ALL


def test_buck(repo):
    repo.write(
        {
            ".buckconfig": "[cells]\nroot = .\nlib = lib\n<file:more.ini>\n",
            "more.ini": "",
            "lib/BUCK": 'python_library(name = "tax", srcs = ["tax.py"])\nexport_file(name = "rates.csv")\n',
            "lib/tax.py": "",
            "lib/rates.csv": "",
            "app/PACKAGE": "",
            "app/BUCK": """
                python_test(name = "a", srcs = ["a.py"], deps = ["lib//:tax"])
                python_test(name = "b", srcs = ["b.py"], env = {"RATES": "$(location lib//:rates.csv)"}, owner = "a")
            """,
        }
    )
    assert affected(repo, "lib/tax.py")[0] == ["//app:a", "lib//:tax"]
    assert affected(repo, "lib/rates.csv")[0] == ["//app:b"]
    assert affected(repo, "app/PACKAGE")[0] == ["//app:a", "//app:b"]
    assert affected(repo, "more.ini")[0] == ["//app:a", "//app:b", "lib//:tax"]


def test_data_that_a_build_file_loads(repo):
    build = 'load(":sizes.json", sizes = "value")\npython_test(name = "a", srcs = ["a.py"], env = sizes)\n'
    repo.write({".buckconfig": "", "BUCK": build, "sizes.json": "{}"}).commit().write({"sizes.json": '{"a": "1"}'})
    assert affected(repo)[0] == ["//:a"]


def test_labels_are_those_of_the_current_workspace(repo, monkeypatch):
    library = 'py_library(name = "a", srcs = ["a.py"])\n'
    repo.write({"MODULE.bazel": 'local_path_override(module_name = "part", path = "part")\n'})
    for folder in ("part", "apart"):
        repo.write({f"{folder}/MODULE.bazel": "", f"{folder}/BUILD": library, f"{folder}/a.py": ""})
    labels, notes = affected(repo, "part/a.py", "apart/a.py")
    assert labels == ["@part//:a"]
    assert "when this is run there: apart" in notes
    monkeypatch.chdir("apart")
    assert affected(repo, "a.py") == (["//:a"], "")


def test_a_mistyped_path_is_named(repo):
    labels, notes = affected(repo.write(PLAIN), "--files", "src/shop/tux.py")
    assert labels == []
    assert "not there: src/shop/tux.py" in notes


def test_broken_fixture_projects_are_passed_over(repo):
    repo.write({**SHOP, "testdata/MODULE.bazel": "", "testdata/BUILD": "py_library(\n"})
    assert affected(repo, "tax/tax.py") == (TAX, "")


def test_json(repo):
    document = json.loads("".join(affected(repo.write(SHOP), "--tests", "--output-format=json", "defs.bzl")[0]))
    row = {"label": "//cart:cart_test", "kind": "py_test", "path": "cart/BUILD", "tool": "bazel", "test": True}
    assert (document["version"], document["targets"], len(document["doubts"])) == (1, [row | {"tags": []}], 1)


def test_tags_and_chains_in_json(repo):
    repo.write({"MODULE.bazel": "", "BUILD": 'sh_test(name = "a", srcs = ["a.sh"], tags = ["manual"])', "a.sh": ""})
    [row] = json.loads("".join(affected(repo, "--why", "--output-format=json", "a.sh")[0]))["targets"]
    assert (row["test"], row["tags"], row["why"]) == (True, ["manual"], ["a.sh", "//:a"])


def test_why_gives_the_chain_from_a_changed_file(repo):
    repo.write(SHOP).commit().write({"tax/core.h": "int x;"})
    chain = "tax/core.h -> //tax:core -> //tax:fast.so -> //tax:tax -> //cart:cart_test"
    assert affected(repo, "--tests", "--why")[0] == [f"//cart:cart_test  {chain}"]
    replace(repo.commit(), "defs.bzl", "small", "large")
    assert affected(repo, "--why")[0] == ["//cart:cart_test  defs.bzl -> //cart:cart_test"]
    repo.commit().write({"ci.rc": "test --test_env=A=1"})
    assert affected(repo, "--tests", "--why")[0] == [
        "//cart:cart_test  ci.rc -> every target -> package //cart -> //cart:cart_test"
    ]


def test_paths_narrow_a_change_to_starlark_too(repo):
    replace(repo.write(SHOP).commit(), "defs.bzl", "small", "large")
    replace(repo, "tax/BUILD", 'cmd = "tax"', 'cmd = "true"')
    assert affected(repo, "--since", "HEAD", "tax")[0] == ["//tax:codes"]


def test_an_ignored_file_is_the_same_on_both_sides(repo):
    build = 'load(":local.bzl", "SIZE")\npy_test(name = "a", srcs = ["a.py"], size = SIZE)'
    repo.write({"MODULE.bazel": "", ".gitignore": "local.bzl", "local.bzl": 'SIZE = "small"', "BUILD": build})
    repo.write({"a.py": "", "notes.txt": ""}).commit().write({"notes.txt": "1"})
    assert affected(repo)[0] == []


def test_a_macro_that_may_make_tests_is_named(repo):
    build = 'load("@lint//:defs.bzl", "checks")\nchecks(name = "style", srcs = ["a.py"])'
    labels, notes = affected(repo.write({"MODULE.bazel": "", "BUILD": build, "a.py": ""}), "--tests", "a.py")
    assert labels == []
    assert "tests may be missing, since an affected macro was not evaluated and may make some (BUILD)" in notes


@pytest.mark.parametrize(
    ("arguments", "message"), [([], "name the files instead"), (["tax/tax.py", "../out.py"], "outside the root")]
)
def test_bad_requests(repo, arguments, message):
    result = repo.write(SHOP).run("affected", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


PLAIN = {
    "pyproject.toml": "",
    "README.md": "",
    "src/shop/__init__.py": "",
    "src/shop/tax.py": "",
    "src/shop/cart.py": "def total():\n    from . import tax\n",
    "src/shop/till/__init__.py": "",
    "src/shop/till/drawer.py": "",
    "src/shop/till/coins.json": "",
    "tests/conftest.py": "",
    "tests/test_cart.py": "from shop.cart import total\n",
    "tests/test_till.py": "import shop.till.drawer\n",
}
TESTS = ["tests/test_cart.py", "tests/test_till.py"]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("src/shop/tax.py", TESTS[:1]),
        ("src/shop/__init__.py", TESTS),
        ("src/shop/till/__init__.py", TESTS[1:]),
        ("src/shop/till/coins.json", TESTS[1:]),
        ("tests/conftest.py", TESTS),
        ("pyproject.toml", TESTS),
        ("README.md", []),
    ],
)
def test_files_follow_imports(repo, path, expected):
    labels, notes = affected(repo.write(PLAIN), "--files", "--tests", path)
    assert labels == expected
    assert ("is no module" in notes) == path.endswith((".json", ".toml"))


def test_files_that_import_a_removed_module(repo, monkeypatch):
    repo.write(PLAIN).commit()
    os.remove("src/shop/tax.py")
    assert affected(repo, "--files")[0] == ["src/shop/cart.py", "tests/test_cart.py"]
    assert "--files lists sources" in affected(repo)[1]
    monkeypatch.chdir("tests")
    assert affected(repo, "--files", "--tests")[0] == ["test_cart.py"]


def test_why_gives_the_chain_of_imports(repo):
    lines, _ = affected(repo.write(PLAIN), "--files", "--tests", "--why", "src/shop/tax.py")
    assert lines == ["tests/test_cart.py  src/shop/tax.py -> src/shop/cart.py -> tests/test_cart.py"]
