"""Edits that add and remove whole files."""

from typing import NamedTuple

from deplint.findings import Location


class AddFile(NamedTuple):
    """The file must not be there yet. Its other edits are made to this text."""

    at: Location
    text: str

    def apply(self, text: str) -> str:
        return text


class RemoveFile(NamedTuple):
    at: Location

    def apply(self, text: str) -> str:
        return text
