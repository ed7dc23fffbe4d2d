"""Typed access to a TOML document. A value of the wrong type is recorded as a problem, and reads as absent."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any, TypeVar

import tomli

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.draft import Draft
from deplint.manifests.toml_spans import Key, spans_of

T = TypeVar("T")
_TYPE_NAMES = {str: "a string", list: "a list", dict: "a table", bool: "true or false", int: "a number"}


class _Document:
    def __init__(self, draft: Draft, text: str, path: str) -> None:
        self.draft = draft
        self._path = path
        self._text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    @cached_property
    def _starts(self) -> dict[Key, int]:
        starts: dict[Key, int] = {}
        for key, span in spans_of(self._text).items():
            starts[key] = span.start
            for length in range(len(key)):  # a table that is only implied starts with its first key
                starts.setdefault(key[:length], span.start)
        return starts

    def location(self, key: Key) -> Location:
        offset = self._starts.get(key, 0)
        line = bisect_right(self._line_starts, offset)
        return Location(self._path, line, offset - self._line_starts[line - 1] + 1)


class TomlNode:
    """A place in the document. It is false when nothing is there."""

    def __init__(self, document: _Document, key: Key, value: Any) -> None:
        self._document = document
        self.key = key
        self.value = value

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, dotted_key: str) -> "TomlNode":
        node = self
        for part in dotted_key.split("."):
            node = TomlNode(self._document, (*node.key, part), (node._expect(dict) or {}).get(part))
        return node

    @property
    def at(self) -> Location:
        return self._document.location(self.key)

    def text(self) -> str:
        return self._expect(str) or ""

    def flag(self, *, default: bool) -> bool:
        value = self._expect(bool)
        return default if value is None else value

    def items(self) -> Iterator[tuple[str, "TomlNode"]]:
        for name, value in (self._expect(dict) or {}).items():
            yield name, TomlNode(self._document, (*self.key, name), value)

    def elements(self) -> list["TomlNode"]:
        return [TomlNode(self._document, (*self.key, i), value) for i, value in enumerate(self._expect(list) or ())]

    def strings(self) -> list["TomlNode"]:
        return [element for element in self.elements() if element._expect(str) is not None]

    def one_or_more_strings(self) -> list["TomlNode"]:
        return [self] if isinstance(self.value, str) else self.strings()

    def texts(self) -> list[str]:
        return [element.value for element in self.one_or_more_strings()]

    def complain(self, cause: str) -> None:
        """Record a problem with this value."""
        name = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.key)[1:]
        problem = self.at.saying(f"{name} {cause}")
        if problem not in self._document.draft.problems[-20:]:
            self._document.draft.problems.append(problem)

    def _expect(self, kind: type[T]) -> T | None:
        """Return the value if it has this type. Otherwise return None, and record a problem unless it is absent."""
        if self.value is None or isinstance(self.value, kind):
            return self.value
        found = _TYPE_NAMES.get(type(self.value), "a number" if isinstance(self.value, float) else "a date")
        self.complain(f"must be {_TYPE_NAMES[kind]}, not {found}")
        return None


def parse_toml(draft: Draft, text: str, path: str = "") -> TomlNode:
    """Return the root of the manifest's own text, or of the file at `path`. Raises UnreadableError."""
    try:
        return TomlNode(_Document(draft, text, path or draft.path), (), tomli.loads(text))
    except tomli.TOMLDecodeError as error:
        line = min(error.lineno, text.rstrip().count("\n") + 1)
        raise UnreadableError(f"it is not valid TOML: {error.msg[:1].lower()}{error.msg[1:]}", line) from None
    except ValueError:
        raise UnreadableError("it holds a number that is too long") from None
