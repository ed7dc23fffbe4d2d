"""Edits to one file that change a finding in another. Each is made and undone, in the command and in the server."""

from typing import NamedTuple

import pytest

from deplint.commands.live import LiveCheck
from deplint.commands.session import open_session

PUBLIC = 'package(default_visibility = ["//visibility:public"])\n'


class Case(NamedTuple):
    files: dict[str, str]
    edit: dict[str, str | None]
    watched: str  # the file whose findings change
    before: list[str]
    after: list[str]


def target(name, *deps, rule="py_library", extra=""):
    return f'{rule}(name = "{name}", srcs = ["{name}.py"], deps = {list(deps)}, {extra})\n'


def package(folder, source, *deps):
    return {f"{folder}/BUILD": PUBLIC + target("m", *deps), f"{folder}/m.py": source}


LIB = package("lib", "")
APP = package("app", "import lib.m\n")
PROJECT = '[project]\nname = "shop"\nversion = "1"\ndependencies = []\n[project.optional-dependencies]\nx = ["numpy"]\n'
FIND_PACKAGES = '[tool.setuptools.packages.find]\nwhere = ["src"]\n'
PARSER = "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('--size')\nparser.parse_args()\n"

CASES = {
    "an __init__.py stops binding a name": Case(
        {
            "lib/BUILD": PUBLIC + target("__init__"),
            "lib/__init__.py": "price = 1\ntax = 2\n",
            **package("app", "from lib import tax\n"),
        },
        {"lib/__init__.py": "price = 1\n"},
        "app/m.py",
        ["missing-dep"],
        [],
    ),
    "a member of a group of likely false positives drops its import": Case(
        LIB
        | {f"p{number}/m.py": "import lib.m\n" for number in range(8)}
        | {f"p{number}/BUILD": 'load("@house//:defs.bzl", "py_library")\n' + target("m") for number in range(8)},
        {"p7/m.py": ""},
        "p0/m.py",
        ["doubtful-reading"],
        ["missing-dep"],
    ),
    "a test stops importing a library": Case(
        LIB | APP | {"t/BUILD": target("a_test", "//app:m", rule="py_test"), "t/a_test.py": "import app.m\n"},
        {"t/a_test.py": ""},
        "app/m.py",
        ["missing-dep, breaks //t:a_test"],
        ["missing-dep"],
    ),
    "the vote on a distribution tips": Case(
        package("app", "import numpy\n")
        | package("p", "import numpy\n", "@pypi//numpy")
        | package("q", "import numpy\n"),
        {"p/m.py": ""},
        "app/m.py",
        ["missing-third-party-dep"],
        [],
    ),
    "a lock file starts to bring a distribution": Case(
        package("app", "import idna\n", "@pypi//zorp")
        | {"MODULE.bazel": 'pip.parse(hub_name = "pypi", requirements_lock = "//:lock.txt")'}
        | {"lock.txt": "zorp==1\n    # via -r a.in\n"},
        {"lock.txt": "zorp==1\n    # via -r a.in\nidna==1\n    # via zorp\n"},
        "app/m.py",
        ["missing-third-party-dep"],
        [],
    ),
    "an archive's build file gets a dep": Case(
        package("app", "import reed\n", "@chime")
        | package("p", "import reed\n", "@reed")
        | {"WORKSPACE": 'http_archive(name = "chime", build_file = "//:chime.BUILD")'}
        | {"chime.BUILD": 'py_library(name = "chime")'},
        {"chime.BUILD": 'py_library(name = "chime", deps = ["@reed"])'},
        "app/m.py",
        ["missing-third-party-dep"],
        [],
    ),
    "an import root moves from data to deps": Case(
        package("app", "import shop\n", "//p:m")
        | {"lib/BUILD": PUBLIC + target("shop", extra='imports = ["."]'), "lib/shop.py": ""}
        | {"p/BUILD": PUBLIC + target("m", extra='data = ["//lib:shop"]'), "p/m.py": ""},
        {"p/BUILD": PUBLIC + target("m", "//lib:shop")},
        "app/m.py",
        ["missing-dep"],
        [],
    ),
    "a module starts to be loaded by its package": Case(
        {"pyproject.toml": PROJECT, "shop/__init__.py": "", "shop/plots.py": "import numpy\n"},
        {"shop/__init__.py": "import shop.plots\n"},
        "shop/plots.py",
        [],
        ["undeclared-distribution, breaks shop"],
    ),
    "another file imports the module that a requirement is named after": Case(
        {
            "pyproject.toml": '[project]\nname = "shop"\nversion = "1"\ndependencies = ["acme-till"]\n',
            "shop/__init__.py": "import till\n",
            "shop/other.py": "",
        },
        {"shop/other.py": "import acme_till\n"},
        "shop/__init__.py",
        [],
        ["undeclared-distribution"],
    ),
    "a dep stops bringing a library along": Case(
        LIB | package("mid", "", "//lib:m") | package("app", "import lib.m\n", "//mid:m"),
        {"mid/BUILD": PUBLIC + target("m")},
        "app/m.py",
        [],
        ["missing-dep"],
    ),
    "a test stops depending on a library": Case(
        LIB | APP | {"t/BUILD": target("a_test", "//app:m", rule="py_test"), "t/a_test.py": "import app.m\n"},
        {"t/BUILD": target("a_test", rule="py_test")},
        "app/m.py",
        ["missing-dep, breaks //t:a_test"],
        ["missing-dep"],
    ),
    "a dep turns private": Case(
        LIB | package("app", "", "//lib:m"), {"lib/BUILD": target("m")}, "app/BUILD", [], ["invisible-dep"]
    ),
    "a dep that did not exist is added": Case(
        LIB | package("app", "", "//lib:n"),
        {"lib/BUILD": PUBLIC + target("m") + 'py_library(name = "n")\n'},
        "app/BUILD",
        ["unknown-dep"],
        [],
    ),
    "a module that was looked for in vain appears": Case(
        LIB | package("app", "import lib.new\n"),
        {"lib/new.py": ""},
        "app/m.py",
        ["unresolved-import"],
        ["unowned-import"],
    ),
    "a source that a glob matches is removed": Case(
        {"lib/BUILD": PUBLIC + 'py_library(name = "m", srcs = glob(["*.py"]))\n', "lib/m.py": "", "lib/n.py": ""} | APP,
        {"lib/m.py": None},
        "app/m.py",
        ["missing-dep"],
        ["unresolved-import"],
    ),
    "a macro stops adding a dep": Case(
        {
            **LIB,
            "BUILD": "",
            "defs.bzl": 'DEPS = ["//lib:m"]\n',
            "app/BUILD": 'load("//:defs.bzl", "DEPS")\npy_library(name = "m", srcs = ["m.py"], deps = DEPS)\n',
            "app/m.py": "import lib.m\n",
        },
        {"defs.bzl": "DEPS = []\n"},
        "app/m.py",
        [],
        ["missing-dep, no fix"],
    ),
    "an __init__.py may bind any name": Case(
        {
            "lib/BUILD": PUBLIC + target("__init__"),
            "lib/__init__.py": "price = 1\n",
            **package("app", "from lib import tax\n"),
        },
        {"lib/__init__.py": "price = 1\nglobals().update(tax=2)\n"},
        "app/m.py",
        [],
        ["missing-dep"],
    ),
    "a program brings an import root to its library": Case(
        {
            "lib/BUILD": PUBLIC + target("till"),
            "lib/till.py": "",
            "run/BUILD": target("main", rule="py_binary", extra='imports = ["../lib"]'),
            "run/main.py": "",
            **package("app", "import till\n"),
        },
        {"run/BUILD": target("main", "//app:m", rule="py_binary", extra='imports = ["../lib"]')},
        "app/m.py",
        [],
        ["missing-dep"],
    ),
    "the dep that a fix would add starts to close a cycle": Case(
        LIB | APP,
        {"lib/BUILD": PUBLIC + target("m", "//app:m")},
        "app/m.py",
        ["missing-dep"],
        ["missing-dep, no fix"],
    ),
    "a PACKAGE file caps the visibility of a dep": Case(
        {
            ".buckconfig": "",
            "lib/PACKAGE": 'package(visibility = ["//lib/..."])\n',
            "lib/BUCK": 'python_library(name = "m", visibility = ["PUBLIC"])\n',
            "app/BUCK": 'python_library(name = "m", deps = ["//lib:m"])\n',
        },
        {"lib/PACKAGE": 'package(visibility = ["//lib/..."])\nenforce_visibility_intersection()\n'},
        "app/BUCK",
        [],
        ["invisible-dep"],
    ),
    "the wheel gains a top-level package": Case(
        {"pyproject.toml": PROJECT + FIND_PACKAGES, "src/shop/__init__.py": "import yaml\n"},
        {"src/yaml/__init__.py": ""},
        "src/shop/__init__.py",
        ["undeclared-distribution, breaks shop"],
        [],
    ),
    "a test stops shipping what its library reads": Case(
        package("lib", "import os\nopen(os.path.join(os.path.dirname(__file__), 'a.txt'))\n")
        | {
            "lib/a.txt": "",
            "t/BUILD": target("a_test", "//lib:m", rule="py_test", extra='data = ["//lib:a.txt"]'),
            "t/a_test.py": "import lib.m\n",
        },
        {"t/BUILD": target("a_test", "//lib:m", rule="py_test")},
        "lib/m.py",
        [],
        ["unshipped-data, breaks //t:a_test"],
    ),
    "a test's main file stops running its tests": Case(
        {"t/BUILD": target("a_test", rule="py_test"), "t/a_test.py": "def test_a(): ...\ntest_a()\n"},
        {"t/a_test.py": "def test_a(): ...\n"},
        "t/BUILD",
        [],
        ["test-runs-nothing"],
    ),
    "a parser loses a flag": Case(
        {"tool.py": PARSER, "run.sh": "python tool.py --size 1\n"},
        {"tool.py": PARSER.replace("size", "colour")},
        "run.sh",
        [],
        ["unknown-cli-flag"],
    ),
}


def summary(findings, path):
    return [in_words(finding) for finding in findings if finding.path == path]


def in_words(finding):
    if finding.breaks:
        return f"{finding.rule}, breaks {finding.breaks}"
    return "missing-dep, no fix" if finding.rule == "missing-dep" and not finding.fix else finding.rule


def states_of(repo, case):
    """Yield the expected findings, with the files as they are at first, after the edit, and after it is undone."""
    repo.write({"MODULE.bazel": "", **case.files})
    undone = {path: case.files.get(path) for path in case.edit}
    for edit, expected in (({}, case.before), (case.edit, case.after), (undone, case.before)):
        for path, text in edit.items():
            (repo.root / path).unlink(missing_ok=True)
            repo.write({} if text is None else {path: text})
        yield expected


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_command_follows_the_edit(repo, fast_clock, case):
    for expected in states_of(repo, case):
        assert summary(repo.check().findings, case.watched) == expected
        assert repo.check(cache=True) == repo.check()


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_server_follows_the_edit(repo, fast_clock, case):
    with open_session(repo.root, None, cache=False, jobs=1) as session:
        live = LiveCheck(session)
        for expected in states_of(repo, case):
            live.rescan()
            assert summary(live.findings(case.watched), case.watched) == expected


def test_a_comparison_follows_edits_below_the_imports(repo, fast_clock):
    total, subtotal = "def total(): ...\n", "def subtotal(): ...\n"
    repo.write({"cart.py": total, "till.py": "import cart\ncart.total()\n"}).commit()
    renamed_use = "import cart\ncart.subtotal()\n"
    for edit, count in (({}, 0), ({"cart.py": subtotal}, 1), ({"till.py": renamed_use}, 0), ({"cart.py": total}, 1)):
        report = repo.write(edit).check(since="HEAD", cache=True)
        assert len(report.findings) == count
        assert report == repo.check(since="HEAD")


def test_a_comparison_follows_the_data_of_another_package(repo, fast_clock):
    source = "import pkgutil\ndef form(): return pkgutil.get_data('forms', 'a.txt')\n"
    group = 'filegroup(name = "all", srcs = glob(["*.txt"]), visibility = ["//visibility:public"])\n'
    files = {"lib/BUILD": target("m", extra='data = ["//forms:all"]'), "lib/m.py": source, "forms/BUILD": group}
    repo.write({"MODULE.bazel": "", "forms/a.txt": "", "forms/a.md": "", **files}).commit()
    for edit, count in (({}, 0), ({"forms/BUILD": group.replace("txt", "md")}, 1), ({"lib/m.py": ""}, 0), (files, 0)):
        report = repo.write(edit).check(since="HEAD", cache=True)
        assert len(report.findings) == count
        assert report == repo.check(since="HEAD")
