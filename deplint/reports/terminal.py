"""Text that is safe to show, and colour."""

import re
from enum import Enum

# Controls, the marks that reorder text, the surrogates for bytes that are not UTF-8, and what else XML forbids.
_UNSAFE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class Style(Enum):
    ERROR = "1;31"
    WARNING = "1;33"
    FRAME = "1;34"
    HELP = "1;36"
    STRONG = "1"


def printable(text: str) -> str:
    """Return the text as one line, with the characters that would control a terminal escaped."""
    return _UNSAFE.sub(_escaped, text)


def utf8_path(path: str) -> str:
    """Return the path itself if it is valid UTF-8, and otherwise escaped."""
    return path if path.encode(errors="replace").decode() == path else printable(path)


def _escaped(found: re.Match[str]) -> str:
    code = ord(found[0])
    return f"\\x{code - 0xDC00:02x}" if 0xDC80 <= code <= 0xDCFF else ascii(found[0])[1:-1]


def paint(text: str, style: Style, colour: bool) -> str:
    return f"\x1b[{style.value}m{text}\x1b[0m" if colour else text


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
