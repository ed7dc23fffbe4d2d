"""The words of a command line, parts of which may be unknown."""

import re
from bisect import bisect_right
from functools import cache
from itertools import accumulate, count
from operator import add

from deplint.findings import Location

# Placeholders within a word. Real command lines do not hold these characters.
HOLE = "\x01"  # any text, as the `FIELD_FILLER` of a lowered f-string is
ROOT = "\x02"  # the absolute path of the repository

_FLAG = re.compile(r"(--[^\W_][\w.-]*|-[A-Za-z][\w-]*)(?:=|\Z)")
_KEY = re.compile(r"(\+{0,2}[A-Za-z_][\w.-]*)=")
# The pattern starts with the dash, as the search for a leading literal is many times faster.
FLAG_IN_TEXT = r"""-(?:(?<=[\s"']-)|(?<=\\[nt]-)|(?<=^-))(?:-[^\W_]|[A-Za-z])"""
_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def flag_of(word: str) -> str | None:
    """Return the flag that the word is, without its `=value`, or None if it is not a flag."""
    found = _FLAG.match(word)
    return found[1] if found else None


def key_of(word: str) -> str | None:
    """Return the key of an argument of the form `a.b=value`, or None if it has another form."""
    found = _KEY.match(word)
    return found[1] if found else None


def shown(word: str) -> str:
    """Return the word as a message shows it."""
    return word.replace(ROOT, ".").replace(HOLE, "...")


def occurrences(flag: str, text: str) -> list[int]:
    """Return the offsets at which the flag is a whole token of the text."""
    starts = []
    start = text.find(flag)
    while start >= 0:
        end = start + len(flag)
        starts_token = not _is_flag_character(text[start - 1 : start]) or text.endswith(("\\n", "\\t"), 0, start)
        if starts_token and not _is_flag_character(text[end : end + 1]):
            starts.append(start)
        start = text.find(flag, end)
    return starts


def _is_flag_character(character: str) -> bool:
    return character.isalnum() or character in ("-", "_")


@cache
def name_words(name: str) -> frozenset[str]:
    """Return the whole words of a path or an identifier, in lower case."""
    return frozenset(word.lower() for word in _NAME_WORD.findall(name))


def line_starts(text: str) -> list[int]:
    """Return the offset of each line, and one past the end of the text."""
    without_line_ends = accumulate(map(len, text.split("\n")), initial=0)
    return list(map(add, without_line_ends, count()))


def locate(path: str, starts: list[int], offset: int) -> Location:
    line = bisect_right(starts, offset)
    return Location(path, line, offset - starts[line - 1] + 1)
