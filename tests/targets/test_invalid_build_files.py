"""What the build tool surely refuses is reported by a plain check, and what it may accept is not."""

import pytest

MACROS = """
def module(name, needs = []):
    native.py_library(name = name, srcs = [name + ".py"], deps = needs)

def cc_part_library(name):
    native.cc_library(name = name)

def _nothing(ctx):
    pass

bundle = rule(_nothing, attrs = {"parts": attr.label_list(mandatory = True), "title": attr.string()})
marked = rule(_nothing, attrs = {"_mark": attr.string()})
_HIDDEN = 1
"""
BAZEL = {"MODULE.bazel": "", "BUILD": "", "defs.bzl": MACROS, "shop/cart.py": "", "shop/a.txt": ""}
BUCK = {
    ".buckconfig": "[cells]\nroot = .\nshim = shim",
    "defs.bzl": MACROS,
    "shop/cart.py": "",
    "shim/defs.bzl": MACROS,
}
CART = 'py_library(name = "cart", srcs = ["cart.py"])\n'
LOAD = 'load("//:defs.bzl", "bundle", "cc_part_library", "module")\n'
GENRULE = 'genrule(name = "g", outs = ["g.txt"], cmd = "touch $@")\n'


def messages(repo, files):
    return [finding.message for finding in repo.write(files).check("invalid-build-file").findings]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('py_library(name = "cart", deps = DEPS)', "the name DEPS is not defined"),
        ('module(name = "cart")', "the name module is not defined"),
        ('py_libary(name = "cart")', "the name py_libary is not defined; did you mean py_library?"),
        ('py_library(name = "a", name = "b")', "the argument name is given twice"),
        ('X = {"a": 1, "a": 2}', "the dict has the key 'a' twice"),
        ("def f():\n    pass", "a function is not allowed at the top level of this file"),
        ('load(":gone.bzl", "x")', ":gone.bzl does not exist, and cannot be loaded"),
        ('load("//:defs.bzl", "lost")', "//:defs.bzl does not define lost"),
        ('load("//:defs.bzl", "_HIDDEN")', "_HIDDEN is private to //:defs.bzl, and cannot be loaded"),
        ('load("//:defs.bzl", "module", "module")', "this load has module twice"),
        ('load("//:defs.bzl")', "this load needs a file and at least one symbol"),
        (LOAD + 'module(name = "cart", deps = [])', "module() got the unexpected argument deps"),
        (LOAD + "module()", "module() is missing its argument name"),
        (LOAD + 'cc_part_library(name = "c", hdrs = [])', "cc_part_library() got the unexpected argument hdrs"),
        (LOAD + 'bundle(name = "b")', "b lacks parts, which bundle requires"),
        (LOAD + 'bundle(name = "b", parts = [], title = [])', "title of b must be a string, and is a list"),
        (LOAD + CART + 'module(name = "cart")', "two targets are named cart"),
        (GENRULE + GENRULE.replace('"g"', '"h"'), "two targets or outputs are named g.txt"),
        ('py_library(srcs = ["cart.py"])', "this py_library has no name"),
        ('py_library(name = "a", weight = 1)', "a sets weight, which is no attribute of py_library"),
        ('py_library(name = "a", srcs = "cart.py")', "srcs of a must be a list of labels, and is a string"),
        ('filegroup(name = "a", srcs = ["a.txt", "//shop:a.txt"])', 'srcs of a has "//shop:a.txt" twice'),
        ('sh_test(name = "a", srcs = ["a.txt"], size = "tiny")', 'size of a cannot be "tiny"'),
        (
            'py_binary(name = "a", srcs = ["cart.py"])',
            "a has no main file: it sets no main, and a.py is not in its srcs",
        ),
        (
            'py_binary(name = "a", srcs = ["a/m.py"], main = "a/m.py")',
            "the executable of a has the path of the folder a/, and hides a/m.py",
        ),
        ('genrule(name = "g", outs = ["g.txt"])', "g has no command"),
        (GENRULE.replace("touch", "cp $<"), "the cmd of g uses $<, which needs exactly one entry in srcs"),
        ('X = glob(["*.txt", "*.csv"], allow_empty = False)', 'the glob "*.csv" matches no file'),
        ("package()\npackage()", "package() is called twice"),
        ("package(colour = 1)", "package has no argument colour"),
    ],
)
def test_bazel_refuses(repo, text, message):
    assert messages(repo, BAZEL | {"shop/BUILD": text}) == [message]


@pytest.mark.parametrize(
    "text",
    [
        'copy_file(name = "c")',  # an export may have left out the prelude that has it
        'load("//internal/tools:defs.bzl", "x")',
        'load("@outside//:defs.bzl", "py_binary")\npy_binary(name = "a", srcs = ["cart.py"], venv = "v")',
        'load("@outside//:defs.bzl", "one", "two")\none(name = "a")\ntwo(name = "a")',
        'load("@outside//:defs.bzl", "FAST")\npy_library(name = "a") if FAST else filegroup(name = "a")',
        'py_library(name = "a", deps = select({"@p//:x": [":b"], "@p//:y": [":b"]}))',
        'X = [name for name in ["a"] if name]\nX = glob(["*.csv"])',
        'py_binary(name = "a", srcs = [":sources"])',
        'py_test(name = "a", main_module = "unittest")',
        'cc_library(name = "a", attribute_of_a_later_version = 1)',
        "X = [][1]",
        'load("//:defs.bzl", "marked")\nmarked(name = "a", **{"$mark": "x"})',
    ],
)
def test_bazel_may_accept(repo, text):
    assert messages(repo, BAZEL | {"shop/BUILD": text}) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def unused():\n    return LOST\nX = 1", "the name LOST is not defined"),
        ("X = 1\nX = 2", "the global X is defined twice"),
        ("def f(a, a):\n    pass\nX = 1", "the parameter a is declared twice"),
    ],
)
def test_a_loaded_file_is_reported_once_even_for_code_that_never_runs(repo, text, message):
    files = {"more.bzl": text} | dict.fromkeys(("a/BUILD", "b/BUILD"), 'load("//:more.bzl", "X")')
    assert messages(repo, BAZEL | files) == [message]


def test_a_macro_that_is_also_read_from_its_arguments_makes_one_target(repo):
    macro = """
        load("@outside//:defs.bzl", _py_binary = "launcher")
        def py_binary(name, **kwargs):
            _py_binary(name = name, **kwargs)
    """
    files = {"more.bzl": macro, "shop/BUILD": 'load("//:more.bzl", "py_binary")\npy_binary(name = "a", srcs = [":g"])'}
    assert messages(repo, BAZEL | files) == []


def test_a_file_that_a_script_writes_may_be_absent(repo):
    files = {"shop/BUILD": 'load(":local.bzl", "X")', ".gitignore": "/shop/local.bzl"}
    assert messages(repo, BAZEL | files) == []


@pytest.mark.parametrize(
    ("version", "flags", "expected"),
    [
        ("7.4.1", "", []),
        ("7.4.1", "build --incompatible_disallow_empty_glob", ['the glob "*.csv" matches no file']),
        ("8.0.0", "", ['the glob "*.csv" matches no file']),
        ("8.0.0", "common --noincompatible_disallow_empty_glob", []),
        ("9.0.0", "common --incompatible_disallow_empty_glob=false", ["the name py_library is not defined"]),
    ],
)
def test_the_checkouts_version_and_flags_decide(repo, version, flags, expected):
    files = {".bazelversion": version, ".bazelrc": flags, "shop/BUILD": CART + 'X = glob(["*.csv"])'}
    assert messages(repo, BAZEL | files) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('python_library(name = "a", deps = DEPS)', ["the name DEPS is not defined"]),
        ('load("//:defs.bzl", "module")\nmodule(name = "a", x = 1)', ["module() got the unexpected argument x"]),
        ('load("@shim//:defs.bzl", "module", "lost")\nmodule(name = "a", x = 1)', []),
        ("z", ["the name z is not defined"]),
        ('load("@m//:d.bzl", "python_test")\n' + 2 * 'python_test(name = "a")\n', ["two targets are named a"]),
        ('load("@prelude//shim:defs.bzl", "lost")', []),
        ('rule_of_an_own_prelude(name = "a")', []),
        ('python_library(name = "a", deps = [":b", ":b"])', []),
        (
            'load("@m//:d.bzl", "x", "y")\nx(_kind = genrule, name = "a")\ny(_kind = genrule, name = "a")',
            [],
        ),
    ],
)
def test_buck(repo, text, expected):
    assert messages(repo, BUCK | {"shop/BUCK": text}) == expected


def test_a_failure_that_an_old_baseline_hid_stays_hidden(repo):
    entry = '{"rule": "partial-build-file", "about": ["shop/BUILD", "module() got the unexpected argument x"]}'
    repo.write(BAZEL | {"shop/BUILD": LOAD + 'module(name = "cart", x = 1)'})
    assert repo.found() == ["invalid-build-file shop/BUILD:2"]
    assert repo.write({"deplint-baseline.json": f'{{"version": 1, "findings": [{entry}]}}'}).found() == []


def test_a_change_that_repeats_a_label_in_one_arm_of_a_select_fails(repo):
    text = 'filegroup(name = "a")\nfilegroup(name = "b", srcs = select({{"//conditions:default": [{}]}}))\n'
    repo.write({"MODULE.bazel": "", "BUILD": text.format('":a"')}).commit()
    repo.write({"BUILD": text.format('":a", ":a"')})
    assert repo.found(since="HEAD") == ["invalid-build-file BUILD:2"]
