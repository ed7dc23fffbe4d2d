"""Path patterns in gitignore syntax. pathspec is loaded on first use: a warm run often has no use for it."""

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from deplint.errors import DeplintError

if TYPE_CHECKING:
    from pathspec import RegexPattern


@cache
def compile_pattern(line: str) -> "RegexPattern | None":
    """Return None when the line is malformed."""
    from pathspec.patterns.gitignore.basic import GitIgnoreBasicPattern

    try:
        return GitIgnoreBasicPattern(line)
    except (ValueError, re.error):
        return None


@cache
def matcher(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    """Return a test of whether a path, relative to the root, is selected by the patterns."""
    if not patterns:
        return lambda _: False
    from pathspec import PathSpec

    # The other backends are used if they happen to be installed, and refuse names that are not UTF-8.
    matches = cache(PathSpec([_valid_pattern(line) for line in patterns], backend="simple").match_file)
    # Most paths lack the plain text of every pattern, which is far quicker to see.
    may_match = re.compile("|".join(re.escape(_plain_text(line)) for line in patterns)).search
    return lambda path: bool(may_match(path)) and matches(path)


def _plain_text(line: str) -> str:
    """Return a text that every path which the pattern matches must hold. It may be empty."""
    return "" if "[" in line or "\\" in line else max(re.findall(r"[\w.-]+", line), key=len, default="")


def _valid_pattern(line: str) -> "RegexPattern":
    if (pattern := compile_pattern(line)) is None:
        raise DeplintError(f"{line!r} is not a valid path pattern")
    return pattern
