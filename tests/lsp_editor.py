"""An editor for the tests: pytest-lsp's client, with buffers, talking to a real `deplint server`."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import unquote, urlparse

from lsprotocol import types
from pytest_lsp import ClientServerConfig, client_capabilities

PATIENCE = 60
UNIT_BYTES = {"utf-8": 1, "utf-16": 2, "utf-32": 4}


@asynccontextmanager
async def started(client, *arguments, folders=(), encoding=None):
    capabilities = client_capabilities(client) if client else types.ClientCapabilities()
    if encoding:
        capabilities.general = types.GeneralClientCapabilities(position_encodings=[encoding])
    command = [sys.executable, "-m", "deplint", "server", "--jobs", "1", *arguments]
    editor = Editor(await ClientServerConfig(command).start())
    try:
        named = [types.WorkspaceFolder(folder.as_uri(), folder.name) for folder in folders]
        result = await editor.client.initialize_session(types.InitializeParams(capabilities, workspace_folders=named))
        editor.encoding = result.capabilities.position_encoding
        yield editor
    finally:
        await editor.client.shutdown_session()
        await editor.client.stop()


class Editor:
    def __init__(self, client):
        self.client = client
        self.root = None
        self.encoding = "utf-16"
        self.buffers = {}
        self.versions = {}
        self.registered = []
        client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: self.registered.extend(params.registrations))

    def uri(self, path):
        return (self.root / path).as_uri()

    def path(self, uri):
        return Path(unquote(urlparse(uri).path)).relative_to(self.root).as_posix()

    def text(self, path):
        return self.buffers[path] if path in self.buffers else (self.root / path).read_bytes().decode("utf-8-sig")

    def type(self, path, text=None):
        """Open the file if it is not open, and give it this text."""
        text = self.text(path) if text is None else text
        uri, version = self.uri(path), self.versions.get(path, 0) + 1
        if path in self.buffers:
            document = types.VersionedTextDocumentIdentifier(version, uri)
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        else:
            item = types.TextDocumentItem(uri, "", version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.buffers[path], self.versions[path] = text, version

    def save(self, path):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(self.buffers[path].encode())
        self.client.text_document_did_save(types.DidSaveTextDocumentParams(self._identifier(path)))

    def close(self, *paths):
        for path in paths:
            del self.buffers[path]
            self.client.text_document_did_close(types.DidCloseTextDocumentParams(self._identifier(path)))

    def report_on_disk(self, *paths):
        events = [types.FileEvent(self.uri(path), types.FileChangeType.Changed) for path in paths]
        self.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams(events))

    async def diagnostics(self, path, text=None):
        """Return the file's diagnostics. The server answers a request only after it has published all that is due."""
        if text is not None or path not in self.buffers:
            self.type(path, text)
        await self.client.text_document_definition_async(
            types.DefinitionParams(self._identifier(path), types.Position(0, 0))
        )
        return list(self.client.diagnostics[self.uri(path)])

    async def marked(self, path, text=None):
        """Return each diagnostic's rule, and the text that it underlines."""
        return [(found.code, self.covered(path, found.range)) for found in await self.diagnostics(path, text)]

    async def until(self, path, *rules):
        """Wait, without asking the server anything, for these diagnostics."""
        async with asyncio.timeout(PATIENCE):
            while (found := self.client.diagnostics.get(self.uri(path))) is None or rules != tuple(
                diagnostic.code for diagnostic in found
            ):
                await asyncio.sleep(0.01)

    async def actions(self, path, line=0, **context):
        where = types.Range(types.Position(line, 0), types.Position(line, 0))
        params = types.CodeActionParams(self._identifier(path), where, types.CodeActionContext([], **context))
        return await self.client.text_document_code_action_async(params)

    async def hover(self, path, word):
        params = types.HoverParams(self._identifier(path), self._position_of(path, word))
        found = await self.client.text_document_hover_async(params)
        return found and found.contents.value.splitlines()

    async def definition(self, path, word):
        params = types.DefinitionParams(self._identifier(path), self._position_of(path, word))
        found = await self.client.text_document_definition_async(params)
        return found and f"{self.path(found.uri)}:{found.range.start.line + 1}"

    def apply(self, action):
        """Apply the edit to the buffers, as an editor does. Nothing is saved."""
        edits = dict(action.edit.changes or {})
        for change in action.edit.document_changes or ():
            if isinstance(change, types.CreateFile):
                self.type(self.path(change.uri), "")
            elif isinstance(change, types.DeleteFile):
                (self.root / self.path(change.uri)).unlink()
            else:
                assert change.text_document.version in (None, self.versions.get(self.path(change.text_document.uri)))
                edits[change.text_document.uri] = change.edits
        for uri, own in edits.items():
            text = self.text(self.path(uri))
            for edit in reversed(own):
                start, end = self._offset(text, edit.range.start), self._offset(text, edit.range.end)
                text = text[:start] + edit.new_text + text[end:]
            self.type(self.path(uri), text)

    def covered(self, path, where):
        text = self.text(path)
        return text[self._offset(text, where.start) : self._offset(text, where.end)]

    def _identifier(self, path):
        return types.TextDocumentIdentifier(self.uri(path))

    @property
    def _codec(self):
        return self.encoding + "-le" * (self.encoding != "utf-8")

    def _offset(self, text, position):
        start = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", text))][position.line]
        before = text[start:].encode(self._codec)[: position.character * UNIT_BYTES[self.encoding]].decode(self._codec)
        assert not re.search(r"[\r\n]", before), "the position is past the end of its line"
        return start + len(before)

    def _position_of(self, path, word):
        if path not in self.buffers:
            self.type(path)
        text = self.buffers[path]
        *above, before = re.split(r"\r\n|\r|\n", text[: text.index(word)])
        return types.Position(len(above), len(before.encode(self._codec)) // UNIT_BYTES[self.encoding])
