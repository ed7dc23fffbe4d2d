"""A distribution is added as the repository's other targets write it."""

import pytest
from shop import LIBRARIES, app, stacked

LOAD = 'load("@pip//:requirements.bzl", "requirement")\n'
RULES = 'load("@rules_python//python:defs.bzl", "py_library")\n'
NUMPY = '[requirement("numpy")]'
EXAMPLE = LOAD + app(NUMPY)


def fixed(repo, build, example=EXAMPLE, files=()):
    sources = {f"{folder}/main.py": "import numpy\n" for folder in ("app", "lab")}
    repo.write({**LIBRARIES, **sources, "lab/BUILD": example, "app/BUILD": build.encode(), **dict(files)})
    assert repo.found("missing-third-party-dep") == ["missing-third-party-dep app/main.py:1"]
    repo.check("missing-third-party-dep", fix=True)
    return repo.read("app/BUILD")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", LOAD + "\n"),
        (LOAD, LOAD),
        (RULES, LOAD + RULES),
        ('load("@abc//:x.bzl", "x")\n\n', 'load("@abc//:x.bzl", "x")\n' + LOAD + "\n"),
        ('"""Doc."""\n\n# About the app.\n', '"""Doc."""\n\n' + LOAD + "\n# About the app.\n"),
        ("# Copyright us.\n" + RULES, "# Copyright us.\n" + LOAD + RULES),
        ("# buildifier: disable=load\n" + RULES, LOAD + "# buildifier: disable=load\n" + RULES),
        (LOAD.replace('"requirement"', '"all"'), LOAD.replace('"requirement"', '"all", "requirement"')),
        (
            'load(\n    "@pip//:requirements.bzl",\n    "all",\n    w = "whl",\n)\n',
            'load(\n    "@pip//:requirements.bzl",\n    "all",\n    "requirement",\n    w = "whl",\n)\n',
        ),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_helper_is_loaded(repo, before, after, newline):
    assert fixed(repo, (before + app("[]")).replace("\n", newline)) == (after + app(NUMPY)).replace("\n", newline)


def test_helper_calls_are_sorted_among_themselves(repo):
    items = ['"//lib:a",', 'requirement("attrs"),', 'requirement("numpy"),', 'requirement("six"),']
    assert fixed(repo, LOAD + app(stacked(*items[:2], items[3]))) == LOAD + app(stacked(*items))


@pytest.mark.parametrize("label", ["@pypi//numpy", "@pypi//numpy:pkg", "@pypi//numpy:numpy", "@pypi_numpy//:pkg"])
def test_a_label_is_copied(repo, label):
    assert fixed(repo, app("[]"), app(f'["{label}"]')) == app(f'["{label}"]')


def test_a_helper_that_takes_a_list_gets_one_and_a_full_load(repo):
    helper = {"lab/defs.bzl": 'def py_deps(names):\n    return ["@pypi//" + name for name in names]\n'}
    example = 'load(":defs.bzl", "py_deps")\n' + app('py_deps(["numpy"])')
    expected = 'load("//lab:defs.bzl", "py_deps")\n\n' + app('["//lib:a"] + py_deps(["numpy"])')
    assert fixed(repo, app('["//lib:a"]'), example, helper) == expected


def test_a_name_that_is_taken_is_not_loaded_over(repo):
    build = "requirement = 1\n" + app("[]")
    assert fixed(repo, build) == build


def test_an_unused_requirement_goes_with_its_call(repo):
    repo.write({**LIBRARIES, "app/main.py": "", "app/BUILD": LOAD + app(stacked('requirement("numpy"),'))})
    repo.check("unused-dep", fix=True, unsafe_fixes=True)
    assert repo.read("app/BUILD") == LOAD + app(stacked())
