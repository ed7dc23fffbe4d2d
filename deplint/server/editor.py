"""What the server knows of the editor, and when it checks. All of it runs on one thread, between messages."""

import asyncio
import gc
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from lsprotocol import types
from pygls.exceptions import JsonRpcException, PyglsError
from pygls.lsp.server import LanguageServer

from deplint import __version__
from deplint.findings import Finding
from deplint.reports.terminal import printable
from deplint.server.checkout import Checkout, Document, Options
from deplint.server.diagnostics import SOURCE, diagnostic
from deplint.server.folders import file_of, path_in, place_of
from deplint.server.protocol import AnsweringProtocol
from deplint.server.text import Text

_POLL_SECONDS = 0.5
_DISK_SECONDS = 0.05  # a change on disk seldom comes alone
_IDLE_SECONDS = 10
# Keystrokes queue up during a slow check. The next one starts after a pause, in which they are all read.
_SLOW_SECONDS, _PAUSE_SECONDS = 0.05, 0.01


class Editor(LanguageServer):
    protocol: AnsweringProtocol

    def __init__(self, options: Options) -> None:
        # Whole texts, since pygls applies partial changes to lines that a form feed ends too.
        super().__init__(SOURCE, __version__, types.TextDocumentSyncKind.Full, protocol_cls=AnsweringProtocol)
        self.is_shut_down = False
        self._options = options
        self._checkouts: list[Checkout] = []
        self._published: dict[str, Sequence[Finding]] = {}
        self._edited: set[Checkout] = set()
        self._must_publish: set[str] = set()  # the documents that get diagnostics even if those are the same
        self._timers: dict[object, asyncio.TimerHandle] = {}
        self._pause = 0.0

    def report_server_error(self, error: Exception, source: type[PyglsError | JsonRpcException]) -> None:
        """Answer a message that is not JSON, which pygls reports only here. Show any other error as pygls does."""
        if source is JsonRpcException and isinstance(error, ValueError | RecursionError):
            self.protocol.send_error(None, types.ErrorCodes.ParseError, f"the message is not valid JSON: {error}")
        else:
            super().report_server_error(error, source)

    def checkout_of(self, uri: str) -> Checkout | None:
        return next((checkout for checkout in self._checkouts if uri in checkout.documents), None)

    def note_text(self, uri: str) -> None:
        """Take the text of a document that was opened or changed, and schedule a check."""
        given = self.workspace.get_text_document(uri)
        if checkout := self.checkout_of(uri):
            path = checkout.documents.pop(uri).path
        elif found := self._locate(uri):
            checkout, path = found
            checkout.note_possible_changes([path])
        else:
            self._publish(uri, given.version, [])
            return
        text = Text(given.source, self.workspace.position_codec)
        checkout.documents[uri] = Document(uri, path, given.version or 0, text)
        self._edited.add(checkout)
        self._must_publish.add(uri)
        self._check_in(self._pause)

    def note_close(self, uri: str) -> None:
        if checkout := self.checkout_of(uri):
            checkout.note_possible_changes([checkout.documents.pop(uri).path])
            checkout.is_scan_due |= not checkout.documents  # it is not polled until one is opened again
            self._edited.add(checkout)
            self._check_in(self._pause)
        self._publish(uri, None, [])
        self._published.pop(uri, None)

    def note_save(self, uri: str) -> None:
        for checkout in self._checkouts:
            checkout.is_scan_due |= uri in checkout.documents
        self._poll_now()

    def note_disk_changes(self, uris: Iterable[str]) -> None:
        files = list(filter(None, map(file_of, uris)))
        for checkout in self._checkouts:
            checkout.note_possible_changes(filter(None, (path_in(checkout.root, file) for file in files)))
        self._poll_now()

    def note_new_folders(self) -> None:
        for checkout in self._checkouts:
            checkout.documents.clear()
        for document in self.workspace.text_documents.values():
            self.note_text(document.uri)
        for checkout in [checkout for checkout in self._checkouts if not checkout.documents]:
            self._checkouts.remove(checkout)
            checkout.close()

    def check_pending(self) -> None:
        """Check whatever has changed, and publish what that changes."""
        for checkout in self._checkouts:
            if checkout.documents and (checkout in self._edited or checkout.is_scan_due):
                start = time.perf_counter()
                checkout.refresh(partial(self._publish_if_changed, checkout))
                self._pause = _PAUSE_SECONDS if time.perf_counter() - start > _SLOW_SECONDS else 0
                self._schedule(_IDLE_SECONDS, gc.collect)  # the collector is relaxed, so that it delays no keystroke
        self._edited.clear()
        self._must_publish.clear()

    def keep_polling(self) -> None:
        self._schedule(_POLL_SECONDS, self.keep_polling)
        self._poll_now()

    def stop_checking(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        while self._checkouts:
            self._checkouts.pop().close()

    def _poll_now(self) -> None:
        active = [checkout for checkout in self._checkouts if checkout.documents]
        for checkout in active:
            checkout.poll()
        if any(checkout.is_scan_due for checkout in active):
            self._check_in(_DISK_SECONDS)

    def _check_in(self, seconds: float) -> None:
        self._schedule(seconds, self.check_pending)

    def _schedule(self, seconds: float, action: Callable[[], object]) -> None:
        """Run the action after a delay, in place of any run of it that is still scheduled."""
        if action in self._timers:
            self._timers[action].cancel()
        self._timers[action] = asyncio.get_running_loop().call_later(seconds, action)

    def _locate(self, uri: str) -> tuple[Checkout, str] | None:
        given = [folder.uri for folder in self.workspace.folders.values()] or [self.workspace.root_uri or ""]
        file = file_of(uri)
        place = file and place_of(file, filter(None, map(file_of, given)), self._options.root)
        if not place:
            return None
        if all(checkout.root != place.root for checkout in self._checkouts):
            codec = self.workspace.position_codec
            self._checkouts.append(Checkout(place.root, place.shown_root, self._options, codec, self._show_message))
        return next(checkout for checkout in self._checkouts if checkout.root == place.root), place.path

    def _publish_if_changed(self, checkout: Checkout, document: Document, findings: Sequence[Finding]) -> None:
        if document.uri in self._must_publish or findings != self._published.get(document.uri):
            self._published[document.uri] = findings
            self._publish(document.uri, document.version, [diagnostic(checkout, finding) for finding in findings])

    def _publish(self, uri: str, version: int | None, diagnostics: list[types.Diagnostic]) -> None:
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, version))

    def _show_message(self, kind: types.MessageType, message: str) -> None:
        self.window_show_message(types.ShowMessageParams(kind, f"{SOURCE}: {printable(message)}"))
