"""Finds text that reads like the start of a Python program, wherever in a script it stands.

What no followed command accounts for is in a string, a here-document or a variable, and is counted as not judged.
"""

import re
from collections.abc import Iterator

from deplint.flags.in_scripts.snippets import with_lines_joined
from deplint.flags.words import HOLE

_START = re.compile(r"(?:python[\d.]*|\$\{?PYTHON\w*\}?|torchrun|deepspeed|accelerate launch|uv run)(?=[ \t])")
_REST_OF_COMMAND = re.compile(r"[^\n;|&]{0,1000}")
_VARIABLE = re.compile(r"\$\{[^}]*\}|\$\w+")
_PRINTS_OR_COMMENTS = re.compile(r"(?:^|\s)#|\b(?:echo|printf|[Uu]sage|[Ee]xample)\b")
_LOOK_BACK = 1000


def launch_texts(script: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the offset and the rough words of each such text, except in comments and in what is only printed."""
    text = with_lines_joined(script)
    for start in _START.finditer(text):
        offset = start.start()
        before = text[max(0, offset - _LOOK_BACK) : offset].rpartition("\n")[2]
        rest = _REST_OF_COMMAND.match(text, offset)
        if rest and not re.search(r"[\w.-]\Z", before[-1:]) and not _PRINTS_OR_COMMENTS.search(before):
            first = "python" if start[0].startswith("$") else start[0]
            words = _VARIABLE.sub(HOLE, first + rest[0][len(start[0]) :]).split()
            yield offset, [word.strip("\"'`\\()") for word in words]
