import json
import random

import pytest

from deplint.targets.labels import Label, is_label, parse_label


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("//a/b:c", ("", "a/b", "c")),
        ("//a/b", ("", "a/b", "b")),
        ("//:c", ("", "", "c")),
        (":c", ("", None, "c")),
        ("dir/c.py", ("", None, "dir/c.py")),
        ("@far//a:c", ("far", "a", "c")),
        ("@@far~1.0+ext//a", ("far~1.0+ext", "a", "a")),
        ("@far", ("far", "", "far")),
        ("@//a:c", ("", "a", "c")),
        ("cell//a:c[out]", ("cell", "a", "c[out]")),
        ("//a:with space", ("", "a", "with space")),
    ],
)
def test_spellings(text, expected):
    assert parse_label(text) == Label(*expected)


@pytest.mark.parametrize(
    "text",
    [
        "",
        ":",
        "//",
        "//a:",
        "//a/:b",
        "//a//b:c",
        "//a:b:c",
        "a:b",
        "//a/../b:c",
        ":./c",
        "//a/...",
        " :a",
        "//a:b\n",
        ":a\\b",
    ],
)
def test_malformed(text):
    assert parse_label(text) is None


def test_a_label_is_told_from_a_file_or_a_word():
    assert [is_label(text) for text in (":a", "@a", "cell//a", "a/b.py", "numpy")] == [True, True, True, False, False]


def test_random_text_is_refused_or_reads_back_the_same():
    chance = random.Random(0)
    pieces = ["//", "/", ":", "@", ".", "..", "...", "a", "b-c", "~", " ", "\n", "\\", "é", "\udc80", "[x]"]
    texts = ["".join(chance.choices(pieces, k=chance.randrange(7))) for _ in range(20_000)]
    labels = {label for label in map(parse_label, texts) if label}
    assert len(labels) > 500
    for label in labels:
        assert parse_label(str(label)) == label
        assert not {"", ".", ".."} & set(f"{label.package or 'root'}/{label.name}".split("/"))


@pytest.mark.parametrize("piece", ["a", "/", "@", "a/", "//", "."])
def test_a_very_long_label_is_refused_without_backtracking(piece):
    assert parse_label(piece * 200_000 + "::") is None


def test_labels_that_a_macro_makes(repo):
    macro = """
        def make(name):
            near = native.package_relative_label(":near")
            below = ["//app/" + path for path in native.subpackages(include = ["**"])]
            native.py_library(name = name, deps = [Label(":own"), "//%s:%s_too" % (near.package, near.name)] + below)
    """
    repo.write(dict.fromkeys(["MODULE.bazel", "tools/BUILD", "app/a/b/BUILD", "app/a/b/c/BUILD"], ""))
    repo.write({"tools/in/defs.bzl": macro, "app/BUILD": 'load("//tools:in/defs.bzl", "make")\nmake("app")'})
    [row] = json.loads(repo.run("targets", "--output-format=json", "--no-cache", "--jobs=1").stdout)["targets"]
    assert row["deps"] == ["//app/a/b:b", "//app:near_too", "//tools:own"]
