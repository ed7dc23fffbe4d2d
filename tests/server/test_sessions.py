import signal
import subprocess
import sys

import pytest
from lsp_editor import started
from lsprotocol import types
from shop import BROKEN, FIXED_BUILD


def inside(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


async def test_each_repository_in_the_editors_folders_is_checked_and_no_other(repo):
    repo.write(inside("all/one", BROKEN) | inside("all/two", BROKEN) | inside("later", BROKEN))
    repo.write({"all/two/app/BUILD": FIXED_BUILD})
    async with started("visual-studio-code", "--stdio", folders=[repo.root / "all"]) as editor:
        editor.root = repo.root
        found = [await editor.diagnostics(f"{name}/app/main.py") for name in ("all/one", "all/two", "later")]
        assert list(map(len, found)) == [1, 0, 0]
        assert [registration.method for registration in editor.registered] == [types.WORKSPACE_DID_CHANGE_WATCHED_FILES]

        event = types.WorkspaceFoldersChangeEvent([types.WorkspaceFolder(editor.uri("later"), "later")], [])
        editor.client.workspace_did_change_workspace_folders(types.DidChangeWorkspaceFoldersParams(event))
        await editor.until("later/app/main.py", "missing-dep")

        unnamed = types.TextDocumentItem("untitled:1", "python", 1, "import lib.b")
        editor.client.text_document_did_open(types.DidOpenTextDocumentParams(unnamed))
        await editor.diagnostics("later/app/main.py")
        assert (list(editor.client.diagnostics["untitled:1"]), editor.client.messages) == ([], [])
    assert editor.client._server.returncode == 0
    assert (repo.root / "all/one/.deplint_cache/results.sqlite").exists()


async def test_the_flags_of_the_other_commands_hold(repo):
    repo.write({**BROKEN, "other.toml": 'rules = { missing-dep = "warning" }'})
    async with started(None, "--root", ".", "--config", "other.toml", "--no-cache") as editor:
        editor.root = repo.root
        [found] = await editor.diagnostics("app/main.py")
        assert found.severity == types.DiagnosticSeverity.Warning
    assert not (repo.root / ".deplint_cache").exists()


def test_it_ends_when_the_editor_is_gone():
    done = subprocess.run([sys.executable, "-m", "deplint", "server"], input=b"", capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (1, b"", b"")


def test_check_does_not_load_it(repo):
    repo.write(BROKEN)
    command = [sys.executable, "-X", "importtime", "-m", "deplint", "check"]
    loaded = subprocess.run(command, capture_output=True, text=True).stderr
    assert "deplint.commands.check" in loaded
    assert not any(name in loaded for name in ("pygls", "lsprotocol", "deplint.server"))


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signals")
def test_it_ends_on_a_signal_while_its_input_is_open():
    request = b'{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}'
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-m", "deplint", "server"], stdin=pipe, stdout=pipe) as server:
        server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(request), request))
        server.stdin.flush()
        assert server.stdout.readline().startswith(b"Content-Length")
        server.terminate()
        assert server.wait(60) == -signal.SIGTERM
