"""How the results of a task are kept: as text, each with all that it rests on. No other module reads that text."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NewType, TypeVar

from deplint.engine.cache import Cache
from deplint.engine.files import Answers, Files, Question, digest

T = TypeVar("T")
Encoded = NewType("Encoded", str)  # a result
Row = NewType("Row", str)  # the file's content id, the other answers that the result rests on, and the result

_NOTABLE, _ORDINARY = "!", " "
# Versions of one file that are kept: enough for the work tree, the index and a revision.
_VERSIONS = 3


def _as_plain_data(value: object) -> object:
    import msgspec

    return msgspec.to_builtins(value, order="deterministic")


# The standard library's JSON, unlike msgspec's, takes the lone surrogates that paths and texts may hold.
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_as_plain_data).encode
_from_json = json.JSONDecoder().raw_decode


def encode(value: object, *, is_notable: bool) -> Encoded:
    return Encoded((_NOTABLE if is_notable else _ORDINARY) + _to_json(value))


def is_notable(result: Encoded) -> bool:
    return result[0] == _NOTABLE


def decoder(kind: type[T]) -> Callable[[Encoded], T]:
    """The types come from `kind` alone, so a cache file cannot name anything to be built or run."""
    import msgspec  # a run that finds its whole outcome stored decodes nothing

    decode = msgspec.json.Decoder(kind).decode
    return lambda result: msgspec.convert(_from_json(result, 1)[0], kind) if "\\ud" in result else decode(result[1:])


def row_of(content_id: str, answers: Answers, result: Encoded) -> Row:
    return Row(f"{content_id}\t{_to_json(answers) if answers else ''}\t{result}")


def rests_on_transient_error(row: Row) -> bool:
    return f'"{Question.TRANSIENT_ERROR}":' in row.split("\t")[1]


def result_in(row: Row) -> Encoded:
    return Encoded(row.rpartition("\t")[2])


def resting_on(table: Mapping[str, str], edited: Collection[str]) -> set[str]:
    """The paths whose results may have come from reading one of the edited files."""
    questions = [_to_json(Question.CONTENT + path) for path in edited]
    return {*edited, *(path for question in questions for path, row in table.items() if question in row)}


class StoredResults:
    """What one task has given, in one context, for the latest versions of each file."""

    def __init__(self, cache: Cache, files: Files, task_name: str, context: Any) -> None:
        self._cache = cache
        self._files = files
        self._name = task_name
        self._table = cache.table(task_name)
        self._salt = digest(repr(context))

    def valid_result(self, path: str) -> Encoded | None:
        if path not in self._table:
            return None
        start = f"{self._salt}\t{self._files.tree.content_id(path)}\t"
        for version in self._table[path].split("\n"):
            if version.startswith(start):
                answers, _, result = version[len(start) :].partition("\t")
                if not answers or self._files.still_holds(_from_json(answers)[0]):
                    return Encoded(result)
        return None

    def add(self, rows: Iterable[tuple[str, Row]]) -> None:
        updates = {path: "\n".join([f"{self._salt}\t{row}", *self._older_versions(path)]) for path, row in rows}
        self._cache.update(self._name, updates)

    def _older_versions(self, path: str) -> list[str]:
        return self._table[path].split("\n")[: _VERSIONS - 1] if path in self._table else []
