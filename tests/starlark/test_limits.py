"""What a build file may cost, and what it may share with others."""

import json

import pytest
from starlark_host import Evaluated

from deplint.errors import UnreadableError
from deplint.starlark import budget

FOREVER = "for i in range(1 << 60):\n    "
DIAMONDS = "t = (1,)\nfor _ in range(100):\n    t = (t, t)\n"
LONG = 'a, b = "x" * 1000000, "x" * 1000000\n'


@pytest.fixture
def few_steps(monkeypatch):
    monkeypatch.setattr(budget, "MOST_STEPS", 50_000)


@pytest.mark.usefixtures("few_steps")
@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (FOREVER + "pass", "steps"),
        (FOREVER + "1 // 0", "steps"),
        ("x = [0 for a in range(1 << 60) if False]", "steps"),
        ("big = [1] * 1000000\n" + FOREVER + "far(big)", "steps"),
        (LONG + FOREVER + "a == b", "steps"),
        (LONG + "table = {a: 1}\n" + FOREVER + "table[b]", "steps"),
        (LONG + 'a.strip(b + "y")', "steps"),
        (DIAMONDS + "{t: 1}", "steps"),
        ("x = {i * ((1 << 61) - 1): 0 for i in range(1000)}", "steps"),
        (DIAMONDS + "str(t)", "steps"),
        (DIAMONDS + "t < (t, 1)", "steps"),
        ('s = "x"\n' + FOREVER + "s += s", "memory"),
        ('"x" * (1 << 40)', "memory"),
        ("list(range(1 << 80))", "memory"),
        (LONG + 'a.replace("x", b)', "memory"),
        (LONG + 'a.join(["y"] * 1000)', "memory"),
        (LONG + '("{0}" * 1000).format(a)', "memory"),
        (LONG + FOREVER + 'a + "y"', "memory"),
        ("1 << (1 << 40)", "memory"),
        ('int("f" * 100000, 16)', "memory"),
        ("n = 3\n" + FOREVER + "n *= n", "memory"),
        ("def f(): f()\nf()", "depth"),
        ("a, b = [], []\na.append(a)\nb.append(b)\na == b", "depth"),
        ("x = " + "(" * 500 + ")" * 500, "depth"),
        ("x = a" + ".b" * 500, "depth"),
        ("x = " + "-" * 100_000 + "1", "depth"),
        ("a" + "<a" * 400_000, "tokens"),
        ("f'" + "{a}" * 100_000 + "'", "tokens"),
    ],
    ids=lambda value: value[-40:],
)
def test_a_limit_is_named(text, limit):
    with pytest.raises(UnreadableError) as raised:
        Evaluated(text)
    assert "limit of" in raised.value.cause
    assert limit in raised.value.cause


def test_the_deepest_calls_allowed_do_not_run_out_of_stack():
    evaluated = Evaluated(f"""
        def down(n):
            for _ in [1]:
                if n:
                    return [[down(n - 1) for _ in [1]][0] for _ in [1]][0]
            return "bottom"
        x = down({budget.MOST_DEPTH - 1})
    """)
    assert evaluated["x"] == "bottom"


def test_other_findings_are_still_shown(repo):
    repo.write(
        {
            "MODULE.bazel": "",
            "BUILD": 'py_library(name = "a", srcs = ["gone.py"])',
            "big/BUILD": '\npy_library(name = "x" * (1 << 40))',
            "big/b.py": "",
        }
    )
    assert repo.found() == ["missing-src BUILD:1", "unreadable-file big/BUILD:1"]


def deps_by_label(repo):
    rows = json.loads(repo.run("targets", "--output-format=json", "--no-cache", "--jobs=1").stdout)["targets"]
    return {row["label"]: row["deps"] for row in rows}


@pytest.mark.parametrize(
    "definitions",
    [
        "ITEMS = []\nadd, get = ITEMS.append, ITEMS.copy",
        "add, get = [(items.append, items.copy) for items in [[]]][0]",
        "def get(items = []): return items\ndef add(item): get().append(item)",
        "def make():\n  items = []\n  return lambda item: items.append(item), lambda: items\nadd, get = make()",
    ],
)
def test_one_package_cannot_change_what_another_loads(repo, definitions):
    build = 'load("//:defs.bzl", "add", "get")\nadd(":leak")\npy_library(name = "t", deps = get())'
    repo.write({"MODULE.bazel": "", "defs.bzl": definitions, "a/BUILD": build, "b/BUILD": build})
    assert deps_by_label(repo) == {"//a:t": [], "//b:t": []}


@pytest.mark.parametrize(("short", "long"), [("a", "b"), ("b", "a")])
def test_a_long_chain_of_loads_is_refused_whichever_package_comes_first(repo, short, long):
    repo.write({f"m{n}.bzl": f'load(":m{n + 1}.bzl", "x")' for n in range(50)} | {"m50.bzl": "x = 1", "WORKSPACE": ""})
    repo.write({f"{short}/BUILD": 'load("//:m25.bzl", "x")', f"{long}/BUILD": 'load("//:m0.bzl", "x")'})
    assert repo.found() == ["unreadable-file m0.bzl:1"]
