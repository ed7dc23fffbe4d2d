"""One repository in an editor: its open documents, its settings, and the check that follows them and the disk."""

import os
import traceback
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types
from pygls.workspace import PositionCodec

from deplint.commands import baseline
from deplint.commands.live import LiveCheck
from deplint.commands.session import Session, open_session
from deplint.errors import DeplintError, UnreadableError
from deplint.findings import Finding
from deplint.linter.registry import all_rules
from deplint.server.text import Text, decoded, encoded
from deplint.server.watch import Watch
from deplint.settings import load_settings
from deplint.tree.paths import ancestors


class Options(NamedTuple):
    root: Path | None
    config: Path | None
    cache: bool
    jobs: int | None


@dataclass(frozen=True)
class Document:
    """One version of an open file."""

    uri: str
    path: str
    version: int
    text: Text = field(repr=False)

    @cached_property
    def data(self) -> bytes:
        return encoded(self.path, self.text.source)


class Checkout:
    def __init__(
        self,
        root: Path,
        shown_root: Path,
        options: Options,
        codec: PositionCodec,
        show_message: Callable[[types.MessageType, str], None],
    ) -> None:
        """`shown_root` is the root as the editor spells it, which may be through a link."""
        self.root = root
        self.documents: dict[str, Document] = {}  # by URI; the one that was changed last comes last
        self.live: LiveCheck | None = None  # None until the first refresh, and after one that failed
        self.findings: dict[str, list[Finding]] = {}  # for each open path
        self.is_scan_due = True
        self._shown_root = shown_root
        self._options = options
        self._codec = codec
        self._show_message = show_message
        self._shown_messages: set[str] = set()
        self._closed_texts: dict[str, Text] = {}
        self._session: Session | None = None
        self._opened = ExitStack()
        settings = [os.path.abspath(options.config)] if options.config else ["deplint.toml", "pyproject.toml"]
        self._watch = Watch(root, [*settings, baseline.DEFAULT_NAME])

    @property
    def unsaved(self) -> dict[str, bytes]:
        return {document.path: document.data for document in self.documents.values()}

    def note_possible_changes(self, paths: Iterable[str]) -> None:
        """Make a scan due if one of the paths, or a folder above it, has changed on disk."""
        if not self.is_scan_due:
            self.is_scan_due = self._watch.has_changed({above for path in paths for above in ancestors(path)})

    def poll(self) -> None:
        """Make a scan due if the disk has changed.

        The files that shown findings name are checked every time, since a fix from outside the editor changes them.
        """
        named = (place.path for found in self.findings.values() for finding in found for place in finding.related)
        self.note_possible_changes({*self.findings, *named})
        self.is_scan_due = self.is_scan_due or self._watch.poll()

    def refresh(self, publish: Callable[[Document, list[Finding]], None]) -> None:
        """Bring each document's findings up to date, and publish them. A failure is shown once, and leaves none."""
        try:
            self._refresh(publish)
            return
        except DeplintError as error:
            problem = str(error)
        except Exception as error:
            traceback.print_exc()
            problem = f"a bug in deplint: {error!r}; please report it, with the traceback from the editor's log"
        self._show_once(types.MessageType.Error, problem)
        self.close()
        for document in self.documents.values():
            publish(document, [])

    def close(self) -> None:
        """Close the session, which saves the cache for the next server or command."""
        self.live, self._session, self.findings = None, None, {}
        self._opened.close()

    def document_at(self, path: str) -> Document | None:
        return next((document for document in reversed(self.documents.values()) if document.path == path), None)

    def uri_of(self, path: str) -> str:
        document = self.document_at(path)
        return document.uri if document else (self._shown_root / path).as_uri()

    def text_of(self, path: str) -> Text:
        """Return the file's text, which is empty if it cannot be read."""
        if document := self.document_at(path):
            return document.text
        if path not in self._closed_texts:
            try:
                data = self.live.tree.read(path) if self.live else b""
            except UnreadableError:
                data = b""
            self._closed_texts[path] = Text(decoded(path, data), self._codec)
        return self._closed_texts[path]

    def _refresh(self, publish: Callable[[Document, list[Finding]], None]) -> None:
        if self.is_scan_due or self.live is None:
            self._scan()
        assert self.live
        self.live.update(self.unsaved)
        self.findings = {}
        # The document that was changed last does not wait for what the change means to the others.
        for document in reversed(self.documents.values()):
            self.findings[document.path] = self.live.findings(document.path)
            publish(document, self.findings[document.path])
        warnings = self._session.warnings if self._session else []
        self._shown_messages.intersection_update(warnings)
        for warning in warnings:
            self._show_once(types.MessageType.Warning, warning)

    def _scan(self) -> None:
        self.is_scan_due, self._closed_texts = False, {}
        self._watch.start_scan()
        _, config, cache, jobs = self._options
        if self._session and self._session.settings != load_settings(self.root, config, all_rules())[0]:
            self.close()
        if self.live:
            self.live.rescan()
        else:
            self._session = self._opened.enter_context(open_session(self.root, config, cache=cache, jobs=jobs))
            self.live = LiveCheck(self._session)
        self._watch.follow(self.live.tree)

    def _show_once(self, kind: types.MessageType, message: str) -> None:
        if message not in self._shown_messages:
            self._shown_messages.add(message)
            self._show_message(kind, message)
