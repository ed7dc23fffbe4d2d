"""Edits that add and remove whole files."""

from typing import NamedTuple

from deplint.findings import Location


class AddFile(NamedTuple):
    """Create a file that does not exist yet. Any other edits of that file are made to `text`."""

    at: Location
    text: str

    def apply(self, text: str) -> str:
        return text


class RemoveFile(NamedTuple):
    at: Location

    def apply(self, text: str) -> str:
        return text
