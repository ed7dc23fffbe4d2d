import pytest
from shop import CLEAN, app

CHAINED = {
    **CLEAN,
    "mid/BUILD": 'py_library(name = "mid", srcs = ["m.py"], deps = ["//lib:b"], visibility = ["//visibility:public"])',
    "mid/m.py": "",
    "app/BUILD": app('["//mid"]'),
    "app/main.py": "import os\nimport lib.b; import lib.c\nfrom lib import (\n    d,\n)\nX = 1\n",
}


async def test_hover_shows_the_owner_and_how_it_is_reached(repo, editor):
    repo.write(CHAINED)
    assert await editor.hover("app/main.py", "lib.b") == [
        "lib.b is in //lib:b (lib/BUILD:3)",
        "//app:app reaches lib.b:",
        "  -> //mid:mid  (app/BUILD:4)",
        "  -> //lib:b  (mid/BUILD:1)",
    ]
    assert await editor.hover("app/main.py", "lib.c") == [
        "lib.c is in //lib:c (lib/BUILD:4)",
        "//app:app does not reach lib.c",
        '  add "//lib:c" to deps in app/BUILD:1',
    ]
    assert (await editor.hover("app/main.py", "d,"))[0] == "lib.d is in //lib:d (lib/BUILD:5)"
    assert [await editor.hover("app/main.py", word) for word in ("os", "X")] == [None, None]


async def test_hover_in_a_file_that_is_in_no_target(repo, editor):
    repo.write({**CLEAN, "app/loose.py": "from lib import a\n"})
    found = await editor.hover("app/loose.py", "lib")
    assert found == ["lib.a is in //lib:a (lib/BUILD:2)", "this file is in no known target"]


async def test_hover_names_the_requirement(repo, editor):
    manifest = '[project]\nname = "shop"\nversion = "1"\ndependencies = ["PyYAML"]\n'
    repo.write({"pyproject.toml": manifest, "shop/__init__.py": "import yaml\n"})
    found = await editor.hover("shop/__init__.py", "yaml")
    assert found == ["yaml comes from pyyaml, in the dependencies  (pyproject.toml:4)"]


@pytest.mark.parametrize(
    ("path", "word", "place"),
    [
        ("app/BUILD", "lib:b", "lib/BUILD:3"),
        ("app/BUILD", "//mid", "mid/BUILD:1"),
        ("app/BUILD", "main.py", "app/main.py:1"),
        ("app/BUILD", ":made)", "app/BUILD:3"),
        ("app/BUILD", "defs.bzl", "tools/defs.bzl:1"),
        ("app/BUILD", "lib:gone", None),
        ("app/BUILD", "@pip", None),
        ("app/BUILD", "srcs", None),
        ("tools/defs.bzl", ":app", "app/BUILD:2"),
        ("run.sh", "lib:c", "lib/BUILD:4"),
    ],
)
async def test_a_label_leads_to_its_definition(repo, editor, path, word, place):
    build = """
        load("//tools:defs.bzl", "made")
        py_library(name = "app", srcs = ["main.py"], deps = ["//lib:b", "//mid", "//lib:gone", "@pip//app"])
        made(name = "made")
        genrule(name = "g", outs = ["g.txt"], cmd = "$(location :made) > $@")
    """
    macro = 'def made(name):\n    native.py_library(name = name, deps = [":app"])\n'
    repo.write({**CHAINED, "app/BUILD": build, "tools/BUILD": "", "tools/defs.bzl": macro})
    repo.write({"run.sh": "bazel run //lib:c\n"})
    assert await editor.definition(path, word) == place
