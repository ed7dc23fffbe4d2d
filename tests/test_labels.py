import random

import pytest

from deplint.build.labels import Label, is_label, parse_label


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
