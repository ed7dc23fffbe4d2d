"""What is put to a vote over the whole repository. A change is judged with the same results on both its sides."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class DepConvention(StrEnum):
    """Whether the repository's targets list such a dep."""

    LISTED = "listed"  # as every first-party one is
    OTHERS_LISTED = "kin listed"  # few of its importers list this distribution, but most others are listed
    UNLISTED = "unlisted"


class Inferences(NamedTuple):
    prefixes: tuple[str, ...]
    conventions: Mapping[str, DepConvention]  # by the question that was put

    def contradict(self, other: "Inferences") -> bool:
        conventions = (
            other.conventions.get(question, convention) is not convention
            for question, convention in self.conventions.items()
        )
        return self.prefixes != other.prefixes or any(conventions)
