"""Glob patterns as build files write them: `*` stays within a segment, and `**` is any number of segments."""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import call
from typing import NamedTuple

_Test = Callable[[str], object]


class GlobStyle(NamedTuple):
    ignores_case: bool = False
    has_classes: bool = False  # such as `[a-z]`
    stars_match_dotfiles: bool = True  # a bare `*` or `**` does. No other wildcard ever matches a leading dot.
    needs_star: bool = False  # a pattern to include that has no `*` is a plain name

    def has_wildcard(self, text: str) -> bool:
        return "*" in text or "?" in text or (self.has_classes and "[" in text)


_PLAIN = GlobStyle()


@lru_cache(maxsize=4096)
def glob_matcher(pattern: str, style: GlobStyle = _PLAIN) -> Callable[[str], bool]:
    runs: list[list[_Test]] = [[]]  # the segments before, between and after the `**`
    for segment in pattern.split("/"):
        if segment == "**":
            runs.append([])
        else:
            runs[-1].append(_segment_test(segment, style))
    head, *rest = runs

    def matches(path: str) -> bool:
        names = path.split("/")
        if len(names) < len(head) or not all(map(call, head, names)):
            return False
        position = len(head)
        for run in rest:
            # The last run ends the path. Any other is best matched as early as it can be, so nothing backtracks.
            latest = len(names) - len(run)
            while position <= latest:
                if (position == latest or run is not rest[-1]) and all(map(call, run, names[position:])):
                    break
                if position == latest or (not style.stars_match_dotfiles and names[position].startswith(".")):
                    return False
                position += 1
            position += len(run)
        return position == len(names)

    return matches


def inclusion_matcher(pattern: str, style: GlobStyle) -> Callable[[str], bool]:
    return pattern.__eq__ if style.needs_star and "*" not in pattern else glob_matcher(pattern, style)


def exclusion_matcher(pattern: str, style: GlobStyle) -> Callable[[str], bool]:
    """Return the test for a pattern in `exclude`.

    Where bare stars match dotfiles, `folder/**/*.py` only compares the ends of a path, and so excludes dotfiles too.
    """
    start, stars, end = pattern.partition("**/*")
    if style.stars_match_dotfiles and stars and not style.has_wildcard(start + end) and "/" not in end:
        return lambda path: path.startswith(start) and path.endswith(end)
    return glob_matcher(pattern, style)


@lru_cache(maxsize=4096)
def _segment_test(segment: str, style: GlobStyle) -> _Test:
    if not style.has_wildcard(segment):
        return segment.__eq__
    import fnmatch  # its translation cannot be made to backtrack without end

    hides_dotfiles = not segment.startswith(".") and not (style.stars_match_dotfiles and segment == "*")
    regex = fnmatch.translate(segment if style.has_classes else segment.replace("[", "[[]"))
    return re.compile(("(?![.])" if hides_dotfiles else "") + regex, re.I if style.ignores_case else 0).match
