"""A piece of shell in a file of any kind."""

import re
from collections.abc import Sequence
from typing import NamedTuple

PLACEHOLDER = re.compile(r"<[A-Za-z][^<>\n]{0,200}(?<! )>")  # for the reader to fill in
_COMMENT_OR_CONTINUATION = re.compile(r"(^[ \t]*#.*)|\\\n", re.M)


class Snippet(NamedTuple):
    text: str
    start: int  # the span of its source in the file, which differs from `text` by quotes and indentation
    end: int
    folder: str | None = None
    mounts: Sequence[tuple[str, str]] | None = None  # as in PathContext
    inherited_length: int = 0  # how many characters at its start are from another file
    is_whole: bool = True  # whether its commands run just as they are written


def with_lines_joined(script: str) -> str:
    """Return the script with each continued line on one line, at the same offsets. A comment cannot be continued."""
    return _COMMENT_OR_CONTINUATION.sub(lambda found: found[1] or "  ", script) if "\\\n" in script else script
