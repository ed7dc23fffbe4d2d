import pytest
from lsp_editor import started
from lsprotocol import types
from shop import BROKEN, CLEAN, FIXED_BUILD, app, imports, stacked


async def test_one_on_an_import_edits_the_build_file(repo, editor):
    repo.write(CLEAN)
    [found] = await editor.diagnostics("app/main.py", imports("ab"))
    assert not await editor.actions("app/main.py", 0)
    assert not await editor.actions("app/main.py", 1, only=["source.organizeImports"])
    [action] = await editor.actions("app/main.py", 1, only=["quickfix"])
    assert (action.kind, action.is_preferred, list(action.diagnostics)) == ("quickfix", True, [found])
    editor.apply(action)
    assert editor.text("app/BUILD") == FIXED_BUILD
    assert await editor.diagnostics("app/main.py") == []
    assert repo.read("app/BUILD") == CLEAN["app/BUILD"]


async def test_it_edits_the_unsaved_text_of_an_open_file(repo, editor):
    repo.write(BROKEN)
    editor.type("app/BUILD", "# new\n\n" + BROKEN["app/BUILD"])
    editor.type("app/main.py")
    [action] = await editor.actions("app/main.py", 1)
    assert action.edit.document_changes[0].text_document.version == editor.versions["app/BUILD"]
    editor.apply(action)
    assert editor.text("app/BUILD") == "# new\n\n" + FIXED_BUILD


async def test_it_edits_what_is_on_disk_now(repo, editor):
    repo.write(BROKEN)
    await editor.diagnostics("app/main.py")
    repo.write({"app/BUILD": "# new\n\n" + BROKEN["app/BUILD"]})
    editor.apply(*await editor.actions("app/main.py", 1))
    assert editor.text("app/BUILD") == "# new\n\n" + FIXED_BUILD


async def test_all_of_a_file_are_made_at_once(repo, editor):
    repo.write(CLEAN)
    editor.type("app/main.py", imports("abc"))
    _, whole = await editor.actions("app/main.py", 1)
    editor.apply(whole)
    assert editor.text("app/BUILD") == app(stacked('"//lib:a",', '"//lib:b",', '"//lib:c",'))


async def test_one_edits_a_manifest(repo, editor):
    manifest = '[project]\nname = "shop"\nversion = "1"\ndependencies = ["click"]\n'
    repo.write({"pyproject.toml": manifest, "shop/__init__.py": ""})
    editor.type("shop/__init__.py", "import yaml\n")
    editor.apply(*await editor.actions("shop/__init__.py"))
    assert editor.text("pyproject.toml").lower() == manifest.replace('"click"', '"click", "pyyaml"')


@pytest.mark.parametrize("path", ["lib/e.py", "lib/inner/e.py", "other/e.py"])
async def test_a_file_that_was_never_saved_gets_the_target_that_sync_would_give_it(repo, editor, path):
    repo.write(CLEAN).commit()
    editor.type(path, "import lib.a\nX = 1\n")
    assert not await editor.actions(path, 1, trigger_kind=types.CodeActionTriggerKind.Automatic)
    editor.apply(*await editor.actions(path, 1))
    assert not await editor.actions(path, 1)
    [build_file] = set(editor.buffers) - {path}
    editor.save(path)
    assert repo.run("sync").exit_code == 0
    assert editor.text(build_file) == repo.read(build_file)


async def test_an_imported_file_gets_a_target_and_the_importer_a_dep_on_it(repo, editor):
    repo.write({**CLEAN, "lib/e.py": imports("b")})
    assert await editor.marked("app/main.py", imports("ae")) == [("unowned-import", "import lib.e")]
    [action] = await editor.actions("app/main.py", 1)
    assert await editor.marked("app/main.py") == [("unowned-import", "import lib.e")]
    editor.apply(action)
    assert editor.text("lib/BUILD").endswith('py_library(name = "e", srcs = ["e.py"], deps = [":b"])\n')
    assert await editor.diagnostics("app/main.py") == []


async def test_a_line_with_stray_bytes_is_never_rewritten(repo, editor):
    build = b'# caf\xe9\npy_library(name = "app", srcs = ["main.py"], deps = ["//lib:a"])'
    repo.write({**BROKEN, "app/BUILD": build})
    editor.type("app/main.py")
    [action] = await editor.actions("app/main.py", 1)
    assert [edit.range.start.line for edit in action.edit.document_changes[0].edits] == [1]
    repo.write({"app/BUILD": build + b"  # caf\xe9"})
    assert not any(action.edit for action in await editor.actions("app/main.py", 1))


@pytest.mark.parametrize(
    ("client", "encoding"), [("visual-studio-code", "utf-16"), ("neovim", "utf-8"), ("emacs", "utf-32"), (None, None)]
)
async def test_positions_in_each_encoding_with_crlf_and_odd_paths(repo, client, encoding):
    folder = "caf é#😀%41"
    build = '\ufeff# 😀\r\nX = "é😀"; py_library(name = "app", srcs = ["main.py"], deps = ["//lib:no"])  # 😀'
    source = '# é\r\nX = "é😀"; import lib.b  # 😀\r\n'
    repo.write({**CLEAN, f"{folder}/BUILD": build.encode(), f"{folder}/main.py": source.encode()})
    link = repo.root.with_name("lïnk")
    link.symlink_to(repo.root)
    async with started(client, folders=[link], encoding=encoding) as editor:
        editor.root = link
        assert editor.encoding == (encoding or "utf-16")
        assert await editor.marked(f"{folder}/main.py") == [("missing-dep", "import lib.b")]
        assert await editor.hover(f"{folder}/main.py", "import")
        assert not await editor.hover(f"{folder}/main.py", " import")
        editor.apply((await editor.actions(f"{folder}/main.py", 1))[0])
        repo.run("check", "--fix", "--unsafe-fixes")
        assert '"//lib:b"' in editor.text(f"{folder}/BUILD")
        assert "\ufeff" + editor.text(f"{folder}/BUILD") == repo.read(f"{folder}/BUILD")
        unknown = build[1:].replace("lib:no", "lib:é")
        assert await editor.marked(f"{folder}/BUILD", unknown) == [("unknown-dep", '"//lib:é"')]
