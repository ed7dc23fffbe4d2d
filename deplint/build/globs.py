"""Glob patterns as build files write them: `*` stays within a segment, and `**` is any number of segments."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise


@lru_cache(maxsize=4096)
def glob_matcher(pattern: str, ignore_case: bool = False, dotfiles: bool = True) -> Callable[[str], bool]:
    """With `dotfiles`, a bare `*` or `**` matches a name that starts with a dot. No other wildcard ever does."""
    import fnmatch  # its translation cannot be made to backtrack without end

    def segment_test(segment: str) -> Callable[[str], object] | None:
        if segment == "**":
            return None
        if "*" not in segment and "?" not in segment:
            return segment.__eq__
        hides_dotfiles = not segment.startswith(".") and not (dotfiles and segment == "*")
        regex = ("(?![.])" if hides_dotfiles else "") + fnmatch.translate(segment.replace("[", "[[]"))
        return re.compile(regex, re.I if ignore_case else 0).match

    segments = pattern.split("/")
    tests = [segment_test(each) for before, each in pairwise(["", *segments]) if not before == each == "**"]

    def matches(path: str) -> bool:
        states = set(_with_skips(tests, 0))
        for name in path.split("/"):
            following: set[int] = set()
            for state in states - {len(tests)}:
                test = tests[state]
                if test(name) if test else dotfiles or not name.startswith("."):
                    following.update(_with_skips(tests, state + 1 if test else state))
            if not following:
                return False
            states = following
        return len(tests) in states

    return matches


def exclusion_matcher(pattern: str, ignore_case: bool, dotfiles: bool) -> Callable[[str], bool]:
    """Where bare stars match dotfiles, `folder/**/*.py` in `exclude` only compares the ends, and so takes them too."""
    start, stars, end = pattern.partition("**/*")
    if dotfiles and stars and not re.search(r"[*?]", start + end) and "/" not in end:
        return lambda path: path.startswith(start) and path.endswith(end)
    return glob_matcher(pattern, ignore_case, dotfiles)


def _with_skips(tests: Sequence[object], state: int) -> Iterator[int]:
    yield state
    while state < len(tests) and tests[state] is None:
        state += 1
        yield state
