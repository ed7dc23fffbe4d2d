"""The string literals of a source that could name a module, as those in Django's `INSTALLED_APPS` do."""

import re

from deplint.engine.files import Files
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.python.text import STRING_FILLER, decode_source, mask

_LITERAL = re.compile(f"{STRING_FILLER}+")
# What follows a colon is an attribute, as in an entry point: `shop.cli:main`.
_DOTTED_NAME = re.compile(r"""["']([^\W\d]\w*(?:\.[^\W\d]\w*)*)(?::[\w.]+)?["']""")


def dotted_strings(text: str) -> list[str]:
    """Return the literals that are a name or a dotted name and nothing else, sorted. Raises UnreadableError."""
    names = (_DOTTED_NAME.fullmatch(text, *literal.span()) for literal in _LITERAL.finditer(mask(text).code))
    return sorted({name[1] for name in names if name})


def _read(files: Files, path: str, _context: None) -> list[str]:
    try:
        return dotted_strings(decode_source(files.read(path)))
    except UnreadableError:  # it has its finding as a source
        return []


DOTTED_STRINGS = Task(_read)
