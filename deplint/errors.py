"""The ways in which deplint gives up: on the run, on one file, or on one fix."""

from bisect import bisect_left
from collections.abc import Iterable

_MOST_CHOICES = 60


class DeplintError(Exception):
    """deplint could not do its job. The message names the cause."""


class UnreadableError(Exception):
    """One file cannot be used. The run goes on, and the file gets a finding."""

    def __init__(self, cause: str, line: int = 1) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line


class PastLimitError(UnreadableError):
    """A file may be valid, but would cost more than deplint spends on one."""


class CannotEditError(Exception):
    """One edit does not fit the text. The other edits go ahead."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Return a suffix for a message that suggests the nearest choice, or "" when none is near."""
    import difflib

    # A package may have thousands of targets and as many mistakes, so only the neighbours in sorted order are rated.
    ordered = sorted(choices)
    start = max(bisect_left(ordered, word) - _MOST_CHOICES // 2, 0) if len(ordered) > _MOST_CHOICES else 0
    nearest = difflib.get_close_matches(word, ordered[start : start + _MOST_CHOICES], n=1)
    return f"; did you mean {nearest[0]}?" if nearest else ""
