"""Path patterns in gitignore syntax."""

import fnmatch
import re
from collections.abc import Callable, Iterable
from functools import cache

from deplint.errors import DeplintError

_FILE_NAME = re.compile(r"[\w*.-]+\.py")
_PLAIN = re.compile(r"(/?)((?=[^/]*\w)[\w.-]*\*?[\w.-]*)(/?)")


def compile_pattern(line: str) -> tuple[re.Pattern[str], bool] | None:
    """The line's expression, and whether a match selects the path. Raises ValueError on a malformed line."""
    if plain := _PLAIN.fullmatch(line):  # most patterns are so, and loading pathspec is a tenth of a warm run
        anchor, name, slash = plain.groups()
        body = re.escape(name if anchor else name.removeprefix("*")).replace(r"\*", "[^/]*")
        return re.compile(
            ("^" if anchor else "" if name.startswith("*") else "(?<![^/])") + body + ("/" if slash else "(?:/|$)")
        ), True
    from pathspec.patterns.gitignore.basic import GitIgnoreBasicPattern

    try:
        pattern = GitIgnoreBasicPattern(line)
    except re.error as error:
        raise ValueError(str(error)) from error
    return None if pattern.regex is None or pattern.include is None else (pattern.regex, pattern.include)


def last_match(compiled: Iterable[tuple[re.Pattern[str], bool]], path: str) -> bool | None:
    """What the last matching pattern says of the path, or None when none matches."""
    verdict = None
    for regex, selects in compiled:
        if regex.search(path):
            verdict = selects
    return verdict


@cache
def matcher(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    """A test of whether a path, relative to the root, is selected by the patterns."""
    if all(_FILE_NAME.fullmatch(line) for line in patterns):  # as the patterns of tests are: one expression will do
        is_match = re.compile("|".join(map(fnmatch.translate, patterns)) or "(?!)").match
        return lambda path: bool(patterns and is_match(path.rpartition("/")[2]))
    compiled = []
    for line in patterns:
        try:
            if pattern := compile_pattern(line):
                compiled.append(pattern)
        except ValueError as error:
            raise DeplintError(f"{line!r} is not a valid path pattern") from error
    return lambda path: bool(compiled and last_match(compiled, path))
