import pytest
from lsprotocol import types
from shop import BROKEN, CLEAN, FIXED_BUILD, app, imports

PROJECT = '[project]\nname = "shop"\nversion = "1"\ndependencies = ["requests"]\n'
TOOL = 'import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument("--size")\nparser.parse_args()\n'


async def test_they_follow_unsaved_text(repo, editor):
    repo.write(CLEAN)
    editor.type("app/main.py")
    await editor.until("app/main.py")
    editor.type("app/main.py", imports("ab"))
    await editor.until("app/main.py", "missing-dep")
    [found] = await editor.diagnostics("app/main.py")
    assert found.message.splitlines() == [
        "//app:app imports lib.b but does not depend on it",
        'help: add "//lib:b" to deps in app/BUILD:1',
    ]
    assert (found.source, found.severity) == ("deplint", types.DiagnosticSeverity.Error)
    [related] = found.related_information
    assert editor.covered(editor.path(related.location.uri), related.location.range) == "py_library"
    assert repo.read("app/main.py") == imports("a")


async def test_each_change_is_answered_with_its_version(repo, editor):
    repo.write(CLEAN)
    await editor.diagnostics("app/main.py")
    editor.type("app/main.py", imports("a") + "X = 1\n")
    published = await editor.client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    assert (published.version, list(published.diagnostics)) == (editor.versions["app/main.py"], [])


async def test_another_open_file_follows_an_edit_and_its_discarding(repo, editor):
    repo.write(BROKEN)
    editor.type("app/main.py")
    await editor.until("app/main.py", "missing-dep")
    editor.type("app/BUILD", FIXED_BUILD)
    await editor.until("app/main.py")
    editor.close("app/BUILD")
    await editor.until("app/main.py", "missing-dep")
    editor.close("app/main.py")
    await editor.until("app/main.py")


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("import lib.b  # why\n", "import lib.b"),
        ("X = 1; import lib.b; Y = 2\n", "import lib.b"),
        ("from lib.b import (  # (a\r\n    X,\r\n)\r\n", "from lib.b import (  # (a\r\n    X,\r\n)"),
        ("from lib.b import \\\n    X", "from lib.b import \\\n    X"),
        ("\f\n# \u2028 \x85\nimport lib.b\n", "import lib.b"),
        ("\ufeffimport lib.b\n", "import lib.b"),
        ("# coding: cp1252\nX = '”é'; import lib.b\n", "import lib.b"),
    ],
)
async def test_the_range_of_an_import(repo, editor, text, marked):
    repo.write(CLEAN)
    assert await editor.marked("app/main.py", text) == [("missing-dep", marked)]


async def test_ranges_in_build_files_manifests_and_scripts(repo, editor):
    repo.write({**CLEAN, "pyproject.toml": PROJECT, "shop/__init__.py": "", "tool.py": TOOL, "run.sh": ""})
    repo.write({"deplint.toml": 'rules = { unused-distribution = "warning" }'})
    assert await editor.marked("app/BUILD", app('["//lib:a", "//lib:gone"]')) == [("unknown-dep", '"//lib:gone"')]
    assert await editor.marked("pyproject.toml") == [("unused-distribution", '"requests"')]
    assert await editor.marked("run.sh", "X=é😀 python tool.py --sise 3\n") == [("unknown-cli-flag", "--sise")]
    assert await editor.marked("shop/__init__.py", "import requests\n") == []
    assert await editor.marked("pyproject.toml") == []


@pytest.mark.parametrize("path", ["app/main.py", "lib/BUILD", "app/BUILD", "pyproject.toml"])
async def test_half_typed_text_is_at_most_one_diagnostic_and_blames_no_other_file(repo, editor, path):
    repo.write({**CLEAN, "pyproject.toml": PROJECT, "shop/__init__.py": "import requests\n"})
    typed = {
        "app/main.py": 'from lib.a import (X,)\n"""é"""\n',
        "lib/BUILD": 'filegroup(name = "e", srcs = ["a.py"])\n',
        "app/BUILD": 'X = glob(["*.txt"])\n',
        "pyproject.toml": '[tool.x]\ny = ["z"]\n',
    }[path]
    others = {"app/main.py", "lib/BUILD", "app/BUILD", "shop/__init__.py"} - {path}
    for other in others:
        editor.type(other)
    for length in range(len(typed) + 1):
        found = await editor.diagnostics(path, repo.read(path) + typed[:length])
        assert len(found) <= 1, typed[:length]
        assert not any(editor.client.diagnostics[editor.uri(other)] for other in others), typed[:length]
    assert found == []


async def test_the_baseline_and_the_settings_are_honoured_as_they_change(repo, editor):
    repo.write(BROKEN)
    editor.type("app/main.py")
    await editor.until("app/main.py", "missing-dep")
    repo.run("check", "--write-baseline")
    await editor.until("app/main.py")
    editor.type("deplint.toml", 'rules = { missing-dep = "warning" }')
    editor.save("deplint.toml")
    [found] = await editor.diagnostics("app/main.py", imports("abc"))
    assert (found.range.start.line, found.severity) == (2, types.DiagnosticSeverity.Warning)


@pytest.mark.parametrize(("name", "text"), [("deplint.toml", "exclud = []"), ("deplint-baseline.json", "{")])
async def test_a_broken_settings_file_is_one_message(repo, editor, name, text):
    repo.write({**BROKEN, name: text})
    for names in ("ab", "abc", "ab"):
        assert await editor.diagnostics("app/main.py", imports(names)) == []
    assert (await editor.actions("app/main.py", 1), await editor.hover("app/main.py", "lib.b")) == ((), None)
    [message] = editor.client.messages
    assert message.type == types.MessageType.Error
    assert name in message.message
    editor.client.messages.clear()
    (repo.root / name).unlink()
    await editor.until("app/main.py", "missing-dep")


async def test_an_ignored_file_is_not_checked(repo, editor):
    repo.write({**CLEAN, ".gitignore": "/out/\n", "out/made.py": "import lib.gone\n"})
    assert await editor.diagnostics("out/made.py") == []
    assert not await editor.actions("out/made.py")


async def test_a_branch_switch_is_noticed_with_no_word_from_the_editor(repo, editor):
    repo.write(BROKEN).commit().git("switch", "-qc", "fixed")
    repo.write({"app/BUILD": FIXED_BUILD}).commit()
    assert await editor.diagnostics("app/main.py") == []
    repo.git("switch", "-q", "main")
    await editor.until("app/main.py", "missing-dep")


async def test_so_is_the_first_file_of_an_empty_folder(repo, editor):
    repo.write({**CLEAN, "app/main.py": "import lib.new.deep.thing\n"})
    (repo.root / "lib/new/deep").mkdir(parents=True)
    assert [diagnostic.code for diagnostic in await editor.diagnostics("app/main.py")] == ["unresolved-import"]
    repo.write({"lib/new/deep/thing.py": ""})
    await editor.until("app/main.py", "unowned-import")


@pytest.mark.parametrize("caller", ["run.sh", "test_tool.py"])
async def test_a_caller_that_is_opened_later_meets_the_unsaved_parser(repo, editor, caller):
    test = 'import subprocess\ndef test_cli():\n    subprocess.run(["python", "tool.py", "--size", "3"])\n'
    repo.write({**CLEAN, "tool.py": TOOL, "run.sh": "python tool.py --size 3\n", "test_tool.py": test})
    editor.type("tool.py", TOOL.replace("--size", "--width"))
    await editor.until("tool.py")
    editor.type(caller)
    await editor.until(caller, "unknown-cli-flag")
    editor.type("tool.py", TOOL)
    await editor.until(caller)
