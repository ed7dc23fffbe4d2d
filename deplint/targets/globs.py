"""Glob patterns as build files write them: `*` stays within a segment, and `**` is any number of segments."""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import call

_Test = Callable[[str], object]


@lru_cache(maxsize=4096)
def glob_matcher(pattern: str, ignore_case: bool = False, dotfiles: bool = True) -> Callable[[str], bool]:
    """With `dotfiles`, a bare `*` or `**` matches a name that starts with a dot. No other wildcard ever does."""
    runs: list[list[_Test]] = [[]]  # the segments before, between and after the `**`
    for segment in pattern.split("/"):
        if segment == "**":
            runs.append([])
        else:
            runs[-1].append(_segment_test(segment, ignore_case, dotfiles))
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
                if position == latest or (not dotfiles and names[position].startswith(".")):
                    return False
                position += 1
            position += len(run)
        return position == len(names)

    return matches


def exclusion_matcher(pattern: str, ignore_case: bool, dotfiles: bool) -> Callable[[str], bool]:
    """Where bare stars match dotfiles, `folder/**/*.py` in `exclude` only compares the ends, and so takes them too."""
    start, stars, end = pattern.partition("**/*")
    if dotfiles and stars and not re.search(r"[*?]", start + end) and "/" not in end:
        return lambda path: path.startswith(start) and path.endswith(end)
    return glob_matcher(pattern, ignore_case, dotfiles)


@lru_cache(maxsize=4096)
def _segment_test(segment: str, ignore_case: bool, dotfiles: bool) -> _Test:
    if "*" not in segment and "?" not in segment:
        return segment.__eq__
    import fnmatch  # its translation cannot be made to backtrack without end

    hides_dotfiles = not segment.startswith(".") and not (dotfiles and segment == "*")
    regex = ("(?![.])" if hides_dotfiles else "") + fnmatch.translate(segment.replace("[", "[[]"))
    return re.compile(regex, re.I if ignore_case else 0).match
