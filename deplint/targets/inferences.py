"""What is put to a vote over the whole repository. A change is checked with the same results on both its sides."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

GIVEN_PREFIXES = "prefixes"  # the name of an input


class DepConvention(StrEnum):
    """Whether the repository's targets list such a dep."""

    LISTED = "listed"  # as every first-party one is
    OTHERS_LISTED = "others listed"  # few of its importers list this distribution, but most others are listed
    UNLISTED = "unlisted"


class Inferences(NamedTuple):
    prefixes: tuple[str, ...]
    conventions: Mapping[str, DepConvention]  # by the question that was put

    def overrides_for(self, other: "Inferences") -> dict[str, object]:
        """Return the inputs that make the other snapshot infer what this one does, where it does not already."""
        overrides: dict[str, object] = {
            question: convention
            for question, convention in self.conventions.items()
            if other.conventions.get(question, convention) is not convention
        }
        if self.prefixes != other.prefixes:
            # Other labels resolve then, so the other snapshot's answers say nothing of what it would infer.
            overrides |= {**self.conventions, GIVEN_PREFIXES: self.prefixes}
        return overrides
