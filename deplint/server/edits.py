"""The new contents of files, as the `WorkspaceEdit` that makes an editor write them."""

from collections.abc import Iterator

from lsprotocol import types

from deplint.errors import CannotEditError
from deplint.fixes.apply import Contents
from deplint.server.checkout import Checkout
from deplint.server.text import decoded

_Change = types.TextDocumentEdit | types.CreateFile | types.RenameFile | types.DeleteFile


def workspace_edit(
    checkout: Checkout, contents: Contents, client: types.WorkspaceEditClientCapabilities
) -> types.WorkspaceEdit:
    """Return the edit in a form that the client supports. Raises CannotEditError."""
    changes = [change for path, data in sorted(contents.items()) for change in _changes(checkout, path, data)]
    operations = {change.kind for change in changes if not isinstance(change, types.TextDocumentEdit)}
    if unknown := operations.difference(client.resource_operations or ()):
        raise CannotEditError(f"this editor cannot {min(unknown)} a file; `deplint sync` can")
    # Neovim says that it creates files, and not that it takes the only form in which that can be asked.
    if client.document_changes or operations:
        return types.WorkspaceEdit(document_changes=changes)
    edits_by_uri = {
        change.text_document.uri: [edit for edit in change.edits if isinstance(edit, types.TextEdit)]
        for change in changes
        if isinstance(change, types.TextDocumentEdit)
    }
    return types.WorkspaceEdit(edits_by_uri)


def _changes(checkout: Checkout, path: str, data: bytes | None) -> Iterator[_Change]:
    assert checkout.live
    uri, document = checkout.uri_of(path), checkout.document_at(path)
    if data is None:
        yield types.DeleteFile(uri)
        return
    if not checkout.live.tree.is_file(path):
        yield types.CreateFile(uri)
    version = types.OptionalVersionedTextDocumentIdentifier(uri, document.version if document else None)
    yield types.TextDocumentEdit(version, checkout.text_of(path).edits_to(decoded(path, data)))
