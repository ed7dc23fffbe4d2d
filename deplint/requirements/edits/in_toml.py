"""Changing one requirement in the text of a pyproject.toml or a Pipfile.

The text is edited in place because tomlkit, when it inserts into a list, separates an entry from the comment above it.
"""

import re
from typing import Any

import tomli

from deplint.errors import CannotEditError
from deplint.manifests.draft import requirement_name
from deplint.manifests.toml_spans import Key, ValueSpan, spans_of
from deplint.pypi.names import normalize
from deplint.requirements.edits import entries
from deplint.requirements.edits.entries import Entry


class TomlList:
    """An array of requirements, or a table of them as Poetry and Pipenv have."""

    def __init__(self, text: str, key: tuple[str, ...]) -> None:
        self._text = text
        self._key = key
        try:
            self._document = tomli.loads(text, parse_float=str)  # a NaN would differ from itself
            self._parent: Any = self._document
            for part in key[:-1]:
                self._parent = self._parent[part]
            self._value = self._parent[key[-1]]
            self._is_table = isinstance(self._value, dict)
            self._names = [self._name_of(item) for item in self._value]
        except (ValueError, LookupError, TypeError, AttributeError):
            raise CannotEditError(f"{'.'.join(key)} is not a list of requirements") from None

    def contents(self) -> tuple[list[tuple[str, object]], object]:
        values = self._value.items() if self._is_table else self._value
        self._parent[self._key[-1]] = None
        return list(zip(self._names, values, strict=True)), self._document

    def adding(self, name: str, marker: str) -> str:
        quote = entries.quote_of(self._text, self._entries(spans_of(self._text)))
        if not self._is_table:
            return self.with_entry(name, entries.quoted(entries.with_marker(name, marker), quote))
        version = entries.quoted("*", quote)
        value = f"{{ version = {version}, markers = {entries.quoted(marker, quote)} }}" if marker else version
        return self.with_entry(name, f"{name} = {value}")

    def with_entry(self, name: str, new: str) -> str:
        """Return the text with the entry, which is given as it is to be written, in the place for its name."""
        text, spans = self._text, spans_of(self._text)
        if self._key not in spans:
            raise CannotEditError(f"{'.'.join(self._key)} is not written as one table")
        whole = spans[self._key]
        has_header = self._is_table and text[whole.value_start] == "["
        # A table ends at the next header, though the tables of its entries may follow.
        headers = (span.start for span in spans.values() if span.start > whole.start and _is_header(text, span))
        end = min(headers, default=len(text))
        written = [entry for entry in self._entries(spans) if whole.start < entry.span.start < end]
        before = entries.following([entry for entry in written if entry.name != "python"], name)
        if not has_header:
            return entries.within_brackets(text, whole, written, before, new)
        if before:
            return entries.insert_before(text, before, new)
        return entries.insert_line_after(text, written[-1].span if written else whole, new)

    def removing(self, name: str) -> str:
        text = self._text
        for entry in reversed(self._entries(spans_of(text))):
            if entry.name == name:
                is_header = _is_header(text, entry.span)
                text = entries.without(text, entry.span)
                text = _without_blank_lines(text, entry.span.start) if is_header else text
        return text

    def _name_of(self, item: str) -> str:
        return normalize(item) if self._is_table else requirement_name(item) or item

    def _entries(self, spans: dict[Key, ValueSpan]) -> list[Entry]:
        """Return the entries in the order of the text.

        One that is written as a table of its own, or with dotted keys, is returned once for each header and key.
        """
        names = dict(zip(self._value if self._is_table else range(len(self._value)), self._names, strict=True))
        depth, pieces = len(self._key), list[Entry]()
        for span, key in sorted((span, key) for key, span in spans.items() if key[:depth] == self._key != key):
            if not pieces or span.start >= pieces[-1].span.end:
                pieces.append(Entry(names[key[depth]], span))
        return pieces


def _is_header(text: str, span: ValueSpan) -> bool:
    return text[span.start] == "[" and not text[text.rfind("\n", 0, span.start) + 1 : span.start].strip()


def _without_blank_lines(text: str, offset: int) -> str:
    """Return the text without the blank lines above a removed table, if there are some below it too."""
    is_blank_below = re.match(r"\r?\n|\Z", text[offset:])
    return re.sub(r"(?<=\n)(\r?\n)+\Z", "", text[:offset]) + text[offset:] if is_blank_below else text
