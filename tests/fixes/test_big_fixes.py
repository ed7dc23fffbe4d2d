"""Many fixes cost as many evaluations as a few."""

import pytest

from deplint.targets.evaluate import loader, package

CART = {
    "MODULE.bazel": "",
    # Without it, so many targets that lack one dep would be taken for a misreading.
    "pyproject.toml": '[tool.deplint]\nmodule-labels = { "cart.item" = "//cart" }\n',
    "cart/item.py": "",
    "cart/BUILD": 'py_library(name = "cart", srcs = ["item.py"], visibility = ["//visibility:public"])',
}
GOOD = "def py_good(name, srcs, deps = []):\n    native.py_library(name = name, srcs = srcs, deps = deps)\n"
# What a macro does to its deps, and why an added one is then refused.
BAD = {
    "deps = []):\n    native.py_library(name = name, srcs = srcs, deps = [d for d in deps if d[0] == ':'])": "pass it",
    "deps = ['@x//y']):\n    native.py_library(name = name, srcs = srcs, deps = deps)": "would lose @x//y",
}


def calls_of(monkeypatch, module, name):
    paths, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda files, path: paths.append(path) or function(files, path))
    return paths


def test_macros_are_not_loaded_again_for_each_file(repo, monkeypatch):
    repo.write(CART | {"cart/defs.bzl": GOOD})
    for number in range(12):
        build = 'load("//cart:defs.bzl", "py_good")\npy_good(name = "t", srcs = ["m.py"])\n'
        repo.write({f"p{number}/m.py": "import cart.item", f"p{number}/BUILD": build})
    loaded = calls_of(monkeypatch, loader, "read_source")
    assert repo.check(fix=True).fixed == 12
    assert loaded.count("cart/defs.bzl") == 3  # to check, to fix, and to check again


@pytest.mark.parametrize("macro", BAD)
def test_refused_edits_are_told_from_the_others_at_once(repo, monkeypatch, macro):
    given = "" if "lose" in BAD[macro] else ", deps = [':good0']"
    calls = [f"py_good(name = 'good{n}', srcs = ['good{n}.py'])\n" for n in range(20)]
    calls += [f"py_bad(name = 'bad{n}', srcs = ['bad{n}.py']{given})\n" for n in range(20)]
    repo.write(CART | {"p/defs.bzl": f"{GOOD}def py_bad(name, srcs, {macro}\n"})
    repo.write({"p/BUILD": "load(':defs.bzl', 'py_good', 'py_bad')\n" + "".join(calls)})
    repo.write({f"p/{kind}{n}.py": "import cart.item" for kind in ("good", "bad") for n in range(1, 20)})
    repo.write({"p/good0.py": "", "p/bad0.py": ""})
    evaluated = calls_of(monkeypatch, package, "read_source")
    report = repo.check(fix=True)
    assert (report.fixed, len(report.findings)) == (19, 19)
    assert all(BAD[macro] in finding.help for finding in report.findings)
    assert evaluated.count("p/BUILD") < 12


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[]", '[":a", ":b", ":c", ":d", ":e"]'),
        ('[":b",":d"]', '[":a",":b",":c",":d",":e"]'),
        ('[":e", ":c", ":d"]', '[":e", ":c", ":d", ":a", ":b"]'),
        ('[":c",\n ":d"]', '[":a",\n ":b",\n ":c",\n ":d",\n ":e"]'),
        ('[\n ":a",  # x\n # y\n ":e"\n]', '[\n ":a",  # x\n ":b",\n ":c",\n ":d",\n # y\n ":e"\n]'),
        ('[\n ":a",\n ":b"  # x\n]', '[\n ":a",\n ":b",  # x\n ":c",\n ":d",\n ":e"\n]'),
    ],
)
def test_many_deps_go_into_one_list(repo, before, after):
    others = "".join(f'py_library(name = "{name}", srcs = ["{name}.py"])\n' for name in "abcde")
    build = others + 'py_library(name = "m", srcs = ["m.py"], deps = %s)\n'
    repo.write({"MODULE.bazel": "", "BUILD": (build % before).encode(), "m.py": "import e, d, c, b, a"})
    repo.write({f"{name}.py": "" for name in "abcde"}).check(fix=True)
    assert repo.read("BUILD") == build % after
