"""`targets`, `why` and `graph`."""

import json

import pytest
from shop import BROKEN, CLEAN

CHAIN = {
    **BROKEN,
    "lib/BUILD": CLEAN["lib/BUILD"].replace('["a.py"]', '["a.py"], deps = [":c", "@pypi//numpy"]'),
    "app/loose.py": "X = 1\n",
}
LIB = [f"//lib:{name}" for name in "abcd"]


def labels(repo, *arguments):
    return [
        row["label"] for row in json.loads(repo.run("targets", "--output-format=json", *arguments).stdout)["targets"]
    ]


@pytest.mark.parametrize(
    ("folder", "pattern", "expected"),
    [
        ("", "//...", ["//app:app", *LIB]),
        ("", ".", ["//app:app", *LIB]),
        ("", "//app", ["//app:app"]),
        ("", "//lib:all", LIB),
        ("", "lib:c", ["//lib:c"]),
        ("", "lib/BUILD", LIB),
        ("lib", "b.py", ["//lib:b"]),
        ("lib", ":b", ["//lib:b"]),
        ("lib", "...", LIB),
        ("lib", "../app/...", ["//app:app"]),
    ],
)
def test_patterns(repo, monkeypatch, folder, pattern, expected):
    monkeypatch.chdir(repo.write(CLEAN).root / folder)
    assert labels(repo, pattern) == expected


def test_targets_shows_sources_and_deps_and_warns_of_broken_files(repo):
    result = repo.write({**CLEAN, "bad/BUILD": "py_library(\n"}).run("targets", "//app")
    assert result.stdout == "//app:app  (py_library)\n  srcs: app/main.py\n  deps: //lib:a\n"
    assert "bad/BUILD:1: targets may be missing" in result.stderr


def test_targets_warns_of_a_package_that_was_cut_short(repo, monkeypatch):
    monkeypatch.setattr("deplint.starlark.budget.MOST_STEPS", 50_000)  # the real limit takes seconds to reach
    costly = "def spin():\n    for a in range(9000):\n        for b in range(9000):\n            c = a + b\n"
    build = 'load(":defs.bzl", "spin")\n\nspin()\n\npy_library(name = "a", srcs = ["a.py"])\n'
    result = repo.write({**CLEAN, "big/defs.bzl": costly, "big/BUILD": build, "big/a.py": ""}).run("targets", "//big:a")
    assert result.stdout.startswith("//big:a ")
    assert "big/BUILD:3: targets may be missing" in result.stderr


@pytest.mark.parametrize("start", ["//app", "app/main.py"])
@pytest.mark.parametrize("end", ["lib.c", "lib/c.py", "//lib:c"])
def test_why_shows_each_step(repo, start, end):
    result = repo.write(CHAIN).run("why", start, end)
    assert result.exit_code == 0
    assert result.stdout.splitlines()[1:] == ["  -> //lib:a  (app/BUILD:5)", "  -> //lib:c  (lib/BUILD:2)"]


@pytest.mark.parametrize(
    ("start", "end", "status", "text"),
    [
        ("//app", "numpy", 0, "-> @pypi//numpy"),
        ("//app", "@pypi//numpy", 0, "-> @pypi//numpy"),
        ("//app", "os.path", 0, "standard library"),
        ("//app", "lib.b", 1, 'add "//lib:b" to deps in app/BUILD:1'),
        ("//lib:c", "//lib:a", 1, "would close the cycle"),
        ("//app", "app.loose", 1, "no target owns app/loose.py"),
        ("//app", "app/loose.py", 1, "no target owns it"),
        ("app/loose.py", "lib.a", 1, "is in no target"),
        ("//ap", "lib.a", 2, "did you mean //app:app?"),
        ("//app", "lib/none.py", 2, "is not a label, a file"),
        ("//app", "", 2, "is not a label, a file"),
    ],
)
def test_why_answers(repo, start, end, status, text):
    result = repo.write(CHAIN).run("why", start, end)
    assert result.exit_code == status
    assert text in result.output


def test_graph_marks_the_missing_edge(repo):
    lines = [line.strip() for line in repo.write(BROKEN).run("graph", "//app").stdout.splitlines()]
    assert lines == [
        "graph LR",
        'n0["//app:app"]',
        'n1["//lib:a"]',
        'n2["//lib:b"]',
        "n0 --> n1",
        "n0 -. missing .-> n2",
    ]
    assert 'n0 -> n2 [label="missing"' in repo.run("graph", "//app", "--output-format", "dot").stdout


def test_names_stay_text_in_a_graph(repo):
    repo.write({"MODULE.bazel": "", "BUILD": "py_library(name = 'a\"]<b>')\n"})
    assert 'n0["//:a#34;]#60;b#62;"]' in repo.run("graph").stdout
    assert 'n0 [label="//:a\\"]<b>"]' in repo.run("graph", "--output-format", "dot").stdout


def test_why_with_a_wide_pattern_counts_those_that_do_not_reach(repo):
    more = "".join(f'py_library(name = "n{number}")\n' for number in range(5))
    result = repo.write({**CHAIN, "more/BUILD": more}).run("why", "//...", "numpy")
    assert result.exit_code == 1
    assert [line for line in result.stdout.splitlines() if not line.startswith(" ")] == [
        "//app:app reaches numpy:",
        "//lib:a reaches numpy:",
        "8 other targets do not reach numpy; name one to see what is in the way",
    ]
    assert repo.run("why", "//more:all", "lib.c").stdout.startswith("none of the 5 targets reaches lib.c;")
