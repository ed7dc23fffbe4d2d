"""The messages that the server answers."""

import gc
import logging
from collections.abc import Callable
from typing import Any, TypeVar

from lsprotocol import types

from deplint.commands.lookups import definition_of, explain_import
from deplint.findings import Location
from deplint.reports.terminal import printable
from deplint.server.actions import offers, quick_fix
from deplint.server.checkout import Checkout, Options
from deplint.server.diagnostics import location
from deplint.server.editor import Editor

F = TypeVar("F", bound=Callable[..., object])

_QUICK_FIX = types.CodeActionKind.QuickFix
_HANDLERS: list[tuple[str, object, Callable[..., Any]]] = []


def serve(options: Options) -> bool:
    """Serve until the client leaves, and return whether it asked for a shutdown first."""
    logging.basicConfig(level=logging.ERROR)  # pygls warns of things that are no fault, such as a late response
    gc.set_threshold(gc.get_threshold()[0], 1, 1)  # old snapshots are garbage, unlike what a command builds
    editor = editor_with_handlers(options)
    try:
        editor.start_io()
    finally:
        editor.stop_checking()
    return editor.is_shut_down


def editor_with_handlers(options: Options) -> Editor:
    editor = Editor(options)
    for method, settings, handler in _HANDLERS:
        editor.feature(method, settings)(handler)
    return editor


def _on(method: str, settings: object = None) -> Callable[[F], F]:
    def register(handler: F) -> F:
        _HANDLERS.append((method, settings, handler))
        return handler

    return register


@_on(types.INITIALIZED)
def _initialized(editor: Editor, _params: types.InitializedParams) -> None:
    workspace = editor.client_capabilities.workspace
    if workspace and workspace.did_change_watched_files and workspace.did_change_watched_files.dynamic_registration:
        watchers = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*")])
        registration = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, watchers)
        editor.client_register_capability(types.RegistrationParams([registration]))
    editor.keep_polling()


@_on(types.SHUTDOWN)
def _shutdown(editor: Editor, _params: None) -> None:
    editor.is_shut_down = True
    editor.stop_checking()


@_on(types.TEXT_DOCUMENT_DID_OPEN)
def _opened(editor: Editor, params: types.DidOpenTextDocumentParams) -> None:
    editor.note_text(params.text_document.uri)


@_on(types.TEXT_DOCUMENT_DID_CHANGE)
def _changed(editor: Editor, params: types.DidChangeTextDocumentParams) -> None:
    editor.note_text(params.text_document.uri)


@_on(types.TEXT_DOCUMENT_DID_SAVE)
def _saved(editor: Editor, params: types.DidSaveTextDocumentParams) -> None:
    editor.note_save(params.text_document.uri)


@_on(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(editor: Editor, params: types.DidCloseTextDocumentParams) -> None:
    editor.note_close(params.text_document.uri)


@_on(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(editor: Editor, params: types.DidChangeWatchedFilesParams) -> None:
    editor.note_disk_changes(change.uri for change in params.changes)


@_on(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
def _changed_folders(editor: Editor, _params: types.DidChangeWorkspaceFoldersParams) -> None:
    editor.note_new_folders()


@_on(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=[_QUICK_FIX]))
def _code_actions(editor: Editor, params: types.CodeActionParams) -> list[types.CodeAction]:
    checkout = editor.checkout_of(params.text_document.uri)
    if checkout is None or {"", _QUICK_FIX.value}.isdisjoint(params.context.only or [""]):
        return []
    path = checkout.documents[params.text_document.uri].path
    editor.check_pending()
    offered = list(offers(checkout, path, params))
    # An edit of a text that is out of date would damage the file.
    checkout.note_possible_changes(edited for offer in offered for edited in offer.edited_paths)
    if checkout.is_scan_due:
        editor.check_pending()
        offered = list(offers(checkout, path, params))
    workspace, documents = editor.client_capabilities.workspace, editor.client_capabilities.text_document
    edits = (workspace and workspace.workspace_edit) or types.WorkspaceEditClientCapabilities()
    shows_disabled = documents and documents.code_action and documents.code_action.disabled_support
    actions = (quick_fix(checkout, offer, edits) for offer in offered)
    return [action for action in actions if action.edit or shows_disabled]


@_on(types.TEXT_DOCUMENT_HOVER)
def _hover(editor: Editor, params: types.HoverParams) -> types.Hover | None:
    checkout, at = _cursor(editor, params)
    found = explain_import(checkout.live.project, at) if checkout and checkout.live else None
    if not checkout or not found:
        return None
    words = types.MarkupContent(types.MarkupKind.PlainText, "\n".join(map(printable, found.lines)))
    return types.Hover(words, location(checkout, found.at).range)


@_on(types.TEXT_DOCUMENT_DEFINITION)
def _definition(editor: Editor, params: types.DefinitionParams) -> types.Location | None:
    checkout, at = _cursor(editor, params)
    if not checkout or not checkout.live:
        return None
    found = definition_of(checkout.live.project, at, checkout.text_of(at.path).line(at.line))
    return location(checkout, found) if found else None


def _cursor(editor: Editor, params: types.HoverParams | types.DefinitionParams) -> tuple[Checkout | None, Location]:
    checkout = editor.checkout_of(params.text_document.uri)
    if checkout is None:
        return None, Location("")
    editor.check_pending()
    document = checkout.documents[params.text_document.uri]
    return checkout, document.text.location(document.path, params.position)
