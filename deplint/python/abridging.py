"""Leaving out of a source the functions that do not matter to a question, which are most of the cost of parsing it."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from deplint.errors import UnreadableError
from deplint.python.text import mask

# Given the name and the whole text of a function, it returns whether that is needed.
Keeps = Callable[[str, str], bool]

# A function, with each line after it that is empty, is indented further, or closes its parameters.
_FUNCTION = re.compile(r"\n([ \t]*+)(?:async )?def (\w+)[^\n]*+(?:\n(?:\1[ \t)][^\n]*+|[ \t]*+(?=\n)))*+")


@lru_cache(maxsize=2)  # the two versions of a changed source are each asked about twice
def functions_in(text: str) -> Sequence[tuple[re.Match[str], str]]:
    """Return each function that is in no other, as a match of its indentation and name, with its text."""
    try:
        code = mask(text).code
    except UnreadableError:
        return []
    return [(found, text[found.start() : found.end()]) for found in _FUNCTION.finditer(code)]


def abridged(text: str, keeps: Keeps) -> str:
    """Return the text with an empty function in the place of each that is not kept. All else stays on its line.

    The result may not parse, if a function has a line in brackets that is not indented.
    """
    pieces: list[str] = []
    position = 0
    for found, function in functions_in(text):
        if not keeps(found[2], function):
            pieces += (text[position : found.start()], f"\n{found[1]}def {found[2]}(): ...")
            pieces.append("\n" * (function.count("\n") - 1))
            position = found.end()
    return "".join(pieces) + text[position:]
