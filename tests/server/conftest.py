import pytest
from lsp_editor import started


@pytest.fixture(scope="session")
async def shared_editor():
    """Yield one editor for many tests. It names no folder, so each file's root is found from the file."""
    async with started("visual-studio-code") as editor:
        yield editor


@pytest.fixture
async def editor(shared_editor, repo):
    shared_editor.root = repo.root
    shared_editor.client.messages.clear()
    yield shared_editor
    shared_editor.close(*shared_editor.buffers)
    assert [shown.message for shown in shared_editor.client.messages] == []
