"""`gazelle:resolve_regexp`. Go matches in linear time, so its users write patterns on which `re` never returns."""

import math
import re
from functools import cached_property

import regex

from deplint.errors import DeplintError

_MOST_SECONDS = 0.5  # of CPU time, for one module
_MOST_REPEATS = 100_000  # `regex` writes out each counted repeat as it compiles
_LEAST_COUNT = re.compile(r"\{0*([1-9]\d{0,8})")


class LabelPattern:
    """One directive, matched with the `regex` package.

    That reads Go's syntax, avoids most backtracking, and can be stopped. RE2 has no wheels for Alpine.
    """

    def __init__(self, build_file: str, pattern: str, label: str) -> None:
        self._build_file = build_file
        self._pattern = pattern
        self._template = re.sub(r"\$\{?(\w+)\}?", r"\\g<\1>", label.replace("\\", "\\\\"))
        self._labels: dict[str, str | None] = {}

    def label_for(self, module: str) -> str | None:
        """Return the label that the directive gives the module, or None. Raises DeplintError."""
        if module not in self._labels:
            try:
                found = self._compiled and self._compiled.search(module, timeout=_MOST_SECONDS)
                self._labels[module] = found.expand(self._template) if found else None
            except (IndexError, regex.error):  # the label names a group that the pattern lacks
                self._labels[module] = None
            except TimeoutError:
                raise self._limit_error(f"{_MOST_SECONDS} seconds on the module {module}") from None
        return self._labels[module]

    @cached_property
    def _compiled(self) -> "regex.Pattern[str] | None":
        if math.prod(map(int, _LEAST_COUNT.findall(self._pattern))) > _MOST_REPEATS:
            raise self._limit_error(f"{_MOST_REPEATS:,} counted repeats")
        try:
            return regex.compile(self._pattern)
        except (regex.error, RecursionError):
            return None  # Gazelle passes over it too

    def _limit_error(self, limit: str) -> DeplintError:
        return DeplintError(
            f"{self._build_file}: gazelle:resolve_regexp {self._pattern} goes past the limit of {limit}; "
            "write it so that a name can match in only one way, or use gazelle:resolve"
        )
