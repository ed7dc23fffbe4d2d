"""The results of the last run, in one SQLite file that is never changed in place.

A run reads the file that it opened, and writes a changed copy that then takes its place. So runs need no lock, and one
that is killed or runs out of space leaves the old file whole. A checksum in the header tells a damaged file.
"""

import os
import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from operator import neg
from pathlib import Path
from typing import Any, BinaryIO
from zlib import crc32

from deplint.engine import postings
from deplint.engine.postings import BUCKET_MASK
from deplint.engine.results import Layer, Result

_SCHEMA = """
CREATE TABLE results (id INTEGER PRIMARY KEY, kind INTEGER, key BLOB, data BLOB, links BLOB, UNIQUE (kind, key));
CREATE TABLE reverse_index (bucket INTEGER PRIMARY KEY, postings BLOB);
CREATE TABLE state (name TEXT PRIMARY KEY, data BLOB);
"""
_CHECKSUM = slice(60, 64)  # SQLite's `user_version`, which it leaves to the application
_CHUNK = 1 << 20

_Row = tuple[int, int, bytes, bytes, bytes]


class Database:
    """A source of results that reads each one from the file when it is first asked for."""

    def __init__(self, path: Path, version: int) -> None:
        """Raises OSError or sqlite3.Error unless the file is whole, and was written with the same `version`."""
        self._path = path
        with path.open("rb") as file:
            self._status = os.fstat(file.fileno())
            stored, actual = _checksums(file, version)
        if stored != actual:
            raise sqlite3.DatabaseError("the checksum differs")
        self._connection = sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True, check_same_thread=False)
        self._require_same_file()
        self._by_key: dict[tuple[int, str], Result | None] = {}
        self._by_id: dict[int, Result] = {}
        self._ids_by_link: dict[int, Sequence[int]] = {}

    def close(self) -> None:
        self._connection.close()

    def state(self, name: str) -> bytes:
        data: bytes = self._row("SELECT data FROM state WHERE name = ?", name)[0]
        return data

    def get(self, kind: int, key: str) -> Result | None:
        if (kind, key) not in self._by_key:
            row = self._row("SELECT data FROM results WHERE kind = ? AND key = ?", kind, _as_blob(key))
            self._by_key[kind, key] = row and Result(kind, key, row[0])
        return self._by_key[kind, key]

    def keys_of(self, kind: int) -> set[str]:
        return {_as_text(key) for (key,) in self._connection.execute("SELECT key FROM results WHERE kind = ?", (kind,))}

    def dependents(self, dependencies: Collection[int]) -> Iterator[Result]:
        for dependency in dependencies:
            yield from map(self._with_id, self._ids_linked_to(dependency))

    def contributors(self, entry: int) -> list[Result]:
        return list(map(self._with_id, self._ids_linked_to(-entry)))

    def _ids_linked_to(self, link: int) -> Sequence[int]:
        if link not in self._ids_by_link:
            self._ids_by_link[link] = tuple(postings.ids_with(_postings_in(self._connection, link & BUCKET_MASK), link))
        return self._ids_by_link[link]

    def _with_id(self, result_id: int) -> Result:
        if result_id not in self._by_id:
            kind, key, data = self._row("SELECT kind, key, data FROM results WHERE id = ?", result_id)
            key = _as_text(key)
            result = self._by_key.get((kind, key)) or Result(kind, key, data)
            self._by_id[result_id] = self._by_key[kind, key] = result
        return self._by_id[result_id]

    def _row(self, statement: str, *parameters: object) -> Any:
        return self._connection.execute(statement, parameters).fetchone()

    def copy_to(self, path: Path) -> None:
        shutil.copyfile(self._path, path)
        self._require_same_file()

    def _require_same_file(self) -> None:
        """Raises unless the path still leads to the file whose checksum was verified."""
        if _identity(self._path.stat()) != _identity(self._status):
            self.close()
            raise sqlite3.DatabaseError("another run has replaced the file")


def _identity(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns


def write_database(
    path: Path, version: int, old: Database | None, layers: Iterable[Layer], state: Mapping[str, bytes]
) -> int:
    """Write a new file with the old results, the layers over them from the lowest up, and the changed state.

    Return the highest id, which is at least the number of results. Raises OSError or sqlite3.Error.
    """
    if old:
        old.copy_to(path)
    with closing(sqlite3.connect(path)) as connection:
        # The file is not used unless it is finished and its checksum holds, so it needs no journal and no flush.
        connection.executescript("PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
        if not old:
            connection.executescript(_SCHEMA)
        writer = _Writer(connection)
        for layer in layers:
            writer.write(layer)
        writer.write_reverse_index()
        connection.executemany("REPLACE INTO state VALUES (?, ?)", state.items())
        connection.commit()
    with path.open("r+b") as file:
        _, checksum = _checksums(file, version)
        file.seek(_CHECKSUM.start)
        file.write(checksum)
    return writer.last_id


class _Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.last_id: int = connection.execute("SELECT max(id) FROM results").fetchone()[0] or 0
        self._is_new = not self.last_id
        self._added: dict[int, list[int]] = defaultdict(list)  # postings, by bucket
        self._removed: dict[int, list[tuple[int, int]]] = defaultdict(list)

    def write(self, layer: Layer) -> None:
        rows = self._changed_rows(layer) if self.last_id else self._first_rows(layer)
        self._connection.executemany("REPLACE INTO results VALUES (?, ?, ?, ?, ?)", rows)

    def write_reverse_index(self) -> None:
        buckets = sorted(self._added.keys() | self._removed.keys())
        rows = [(bucket, self._new_postings(bucket)) for bucket in buckets]
        self._connection.executemany("REPLACE INTO reverse_index VALUES (?, ?)", rows)

    def _first_rows(self, layer: Layer) -> Iterator[_Row]:
        for by_key in layer.results.values():
            for result in filter(None, by_key.values()):
                self.last_id += 1
                links = _links_of(result)
                self._add_postings(self.last_id, links)
                yield self.last_id, result.kind, _as_blob(result.key), result.data, postings.pack(links)

    def _changed_rows(self, layer: Layer) -> list[_Row]:
        """Return the rows to write, after deleting those that go. Only the links that differ change the index."""
        rows: list[_Row] = []
        for kind, by_key in layer.results.items():
            for key, result in by_key.items():
                select = "SELECT id, links FROM results WHERE kind = ? AND key = ?"
                old = self._connection.execute(select, (kind, _as_blob(key))).fetchone()
                self.last_id += old is None
                result_id, before = (old[0], set(postings.unpack(old[1]))) if old else (self.last_id, set())
                links = _links_of(result) if result else ()
                self._add_postings(result_id, set(links) - before)
                for link in before.difference(links):
                    self._removed[link & BUCKET_MASK].append((link, result_id))
                if result:
                    rows.append((result_id, kind, _as_blob(key), result.data, postings.pack(links)))
                else:
                    self._connection.execute("DELETE FROM results WHERE id = ?", (result_id,))
        return rows

    def _add_postings(self, result_id: int, links: Iterable[int]) -> None:
        added = self._added
        for link in links:
            added[link & BUCKET_MASK] += link, result_id

    def _new_postings(self, bucket: int) -> bytes:
        old = b"" if self._is_new else _postings_in(self._connection, bucket)
        return postings.without(old + postings.pack(self._added.pop(bucket, ())), self._removed.get(bucket, ()))


def _links_of(result: Result) -> Sequence[int]:
    return (*result.dependencies, *map(neg, result.entries)) if result.entries else result.dependencies


def _postings_in(connection: sqlite3.Connection, bucket: int) -> bytes:
    row = connection.execute("SELECT postings FROM reverse_index WHERE bucket = ?", (bucket,)).fetchone()
    return row[0] if row else b""


def _checksums(file: BinaryIO, version: int) -> tuple[bytes, bytes]:
    """Return the checksum that the file's header holds, and the one that its content and `version` give."""
    header = file.read(_CHECKSUM.stop)
    checksum = crc32(header[: _CHECKSUM.start], version)
    while chunk := file.read(_CHUNK):
        checksum = crc32(chunk, checksum)
    return header[_CHECKSUM], checksum.to_bytes(4)


def _as_blob(key: str) -> bytes:
    return key.encode("utf-8", "surrogatepass")


def _as_text(key: bytes) -> str:
    return key.decode("utf-8", "surrogatepass")
