import pytest
from lsp_editor import started


@pytest.fixture(scope="session")
async def shared_editor():
    """It names no folder, so each file's root is found from the file, and one server does for many tests."""
    async with started("visual-studio-code") as editor:
        yield editor


@pytest.fixture
async def editor(shared_editor, repo):
    shared_editor.root = repo.root
    shared_editor.client.messages.clear()
    yield shared_editor
    shared_editor.close(*shared_editor.buffers)
    assert [each.message for each in shared_editor.client.messages] == []
