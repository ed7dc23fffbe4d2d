"""`.deplint_cache/`: the snapshot that the last run left. Damage to it, or a failure to write it, only costs time."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from deplint.engine import codec
from deplint.engine.database import Database, write_database
from deplint.engine.files import Files
from deplint.engine.inputs import Inputs
from deplint.engine.kinds import Kind, Kinds
from deplint.engine.results import Layer, NoResults
from deplint.engine.snapshot import Engine, Progress, Snapshot
from deplint.tree import git
from deplint.tree.atomic import replace_file
from deplint.tree.base import Tree

T = TypeVar("T")

FOLDER = ".deplint_cache"
_DATABASE = "results.sqlite"
_MARKERS = {".gitignore": "*\n", "CACHEDIR.TAG": "Signature: 8a477f597d28d172789f06886806bc55\n"}
_ABANDONED_SECONDS = 600  # after which a half-written file is taken to be that of a run that was killed

_KindRow = tuple[int, str, str, bool, list[int], list[str]]  # the fields of a `Kind`, then its stale keys
_Names = tuple[list[str], dict[str, str], list[str], str]  # files, links, linked files and status


def reason_to_distrust(root: Path) -> str | None:
    """Return why the cache must not be used, if it came with the checkout and so could say anything."""
    try:
        is_tracked = (root / FOLDER).exists() and git.in_checkout(root) and git.tracks(root, FOLDER)
    except git.GitError:
        return f"{FOLDER} is not used, since git cannot say whether it is tracked"
    return f"{FOLDER} is not used, since git tracks it: run `git rm -r {FOLDER}`" if is_tracked else None


class Cache:
    """Without a root, it holds nothing and writes nothing."""

    def __init__(self, root: Path | None, jobs: int | None = 1, progress: Progress | None = None) -> None:
        self._folder = root / FOLDER if root and not (root / FOLDER).is_symlink() else None
        self._database: Database | None = None
        self._loaded: dict[str, Any] = {}
        with suppress(OSError, sqlite3.Error):
            if self._folder and (self._folder / _DATABASE).is_file():
                self._database = Database(self._folder / _DATABASE, _code_checksum())
        # By path: "size, times and inode=blob id". They spare a run from reading a file to recognise it.
        self.stamps: dict[str, str] = self._load("stamps", dict[str, str], {})
        self._has_new_stamps = False
        rows: list[_KindRow] = self._load("kinds", list[_KindRow], [])
        kinds = Kinds(Kind(number, name, scope, is_kept, set(reads)) for number, name, scope, is_kept, reads, _ in rows)
        self._engine = Engine(kinds, jobs, progress)
        self._stale = {number: set(keys) for number, *_, keys in rows}

    def close(self) -> None:
        if self._database:
            self._database.close()

    def add_stamps(self, stamps: Mapping[str, str]) -> None:
        if not stamps.items() <= self.stamps.items():
            self.stamps, self._has_new_stamps = self.stamps | dict(stamps), True

    def distance_to(self, tree: Tree) -> int:
        """Return how many of the files that the stored results read have other contents in the tree, or are gone."""
        contents = self._stored_inputs.contents
        return len(tree.changed_contents(contents, contents))

    def snapshot(self, tree: Tree, values: Mapping[str, object]) -> Snapshot:
        """Return a snapshot of the tree that starts from the stored results."""
        if self._database:
            inputs, changed = self._stored_inputs.moved_to(tree, values)
        else:
            inputs, changed = Inputs.of(tree, values), set()
        files = Files(tree, inputs)
        files.notes = self._notes
        snapshot = Snapshot(self._engine, files, values, Layer(self._database or NoResults()), self._stale)
        snapshot.mark_stale(changed)
        return snapshot

    def save(self, snapshot: Snapshot) -> None:
        """Replace the stored snapshot, unless this one has nothing new. The cache cannot be read afterwards."""
        layers = list(_layers_of(snapshot))
        has_new_results = any(any(layer.results.values()) for layer in layers)
        if self._folder is None or not (self._has_new_stamps or has_new_results):
            return
        temporary = self._folder / f"{os.urandom(6).hex()}.tmp"
        with suppress(OSError, sqlite3.Error):
            try:
                _prepare(self._folder)
                state = self._state_of(snapshot)
                changed = {
                    name: codec.encode(value) for name, value in state.items() if value != self._loaded.get(name)
                }
                result_count = write_database(temporary, _code_checksum(), self._database, reversed(layers), changed)
                self.close()  # Windows does not replace a file that is open
                os.replace(temporary, self._folder / _DATABASE)
                if self._database and _has_grown_too_large(snapshot, result_count):
                    (self._folder / _DATABASE).unlink()
            finally:
                temporary.unlink(missing_ok=True)

    def _state_of(self, snapshot: Snapshot) -> dict[str, object]:
        """Return all that is stored besides the results, by name."""
        inputs, kinds = snapshot.files.inputs, snapshot.engine.kinds.by_number.values()
        for kind in kinds:
            snapshot.discard_unread(kind)
        stamps = self.stamps
        if len(stamps) > 2 * len(inputs.files):
            stamps = {path: stamp for path, stamp in stamps.items() if path in inputs.files}
        return {
            "kinds": [
                (kind.number, kind.definition, kind.scope, kind.is_kept_unread, sorted(kind.reads), sorted(stale))
                for kind in kinds
                for stale in [snapshot.stale[kind.number]]
            ],
            "names": (snapshot.tree.sorted_files, inputs.links, sorted(inputs.linked_files), inputs.status),
            "values": inputs.values,
            "contents": inputs.contents,
            "unlisted": inputs.unlisted,
            "notes": snapshot.files.notes,
            "stamps": stamps,
        }

    @cached_property
    def _notes(self) -> dict[str, str]:
        return dict(self._load("notes", dict[str, str], {}))

    @cached_property
    def _stored_inputs(self) -> Inputs:
        names: _Names = self._load("names", _Names, ([], {}, [], ""))
        files, links, linked_files, status = names
        return Inputs(
            frozenset(files),
            links,
            frozenset(linked_files),
            status,
            self._load("values", dict[str, str], {}),
            self._load("contents", dict[str, str], {}),
            self._load("unlisted", dict[str, bool], {}),
        )

    def _load(self, name: str, value_type: Any, default: T) -> T:
        if self._database is None:
            return default
        value: T = codec.decoder(value_type)(self._database.state(name))
        self._loaded[name] = value
        return value


def _has_grown_too_large(snapshot: Snapshot, result_count: int) -> bool:
    """Return whether to start anew. A result that nothing asks for any more stays until an input of its own changes."""
    file_count, kind_count = len(snapshot.tree.files), len(snapshot.engine.kinds.by_number)
    return result_count > 50_000 + 30 * file_count or kind_count > 5_000 + 2 * file_count


def _layers_of(snapshot: Snapshot) -> Iterator[Layer]:
    """Yield the snapshot's layers from the top down."""
    layer: object = snapshot.layer
    while isinstance(layer, Layer):
        yield layer
        layer = layer.below


def _prepare(folder: Path) -> None:
    """Make the folder with its marker files, and remove what killed runs left in it."""
    folder.mkdir(exist_ok=True)
    for name, text in _MARKERS.items():
        if not (folder / name).exists():
            replace_file(folder / name, text.encode(), durable=False)
    for path in folder.glob("*.tmp"):
        with suppress(OSError):
            if path.lstat().st_mtime < time.time() - _ABANDONED_SECONDS:
                path.unlink()


@cache
def _code_checksum() -> int:
    """Return a number for the deplint that is running. Installs from git share a version, so the code itself counts."""
    checksum = crc32(f"{sys.implementation.cache_tag} {sys.byteorder}".encode())
    for package in ("deplint", "deplint.rules"):
        for folder, subfolders, names in os.walk(import_module(package).__path__[0]):
            subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
            for name in sorted(name for name in names if name.endswith(".py")):
                with open(os.path.join(folder, name), "rb", buffering=0) as file:
                    checksum = crc32(file.read(), checksum)
    return checksum
