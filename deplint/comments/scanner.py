"""Comments addressed to deplint or to a similar tool, in any file whose comments start with `#`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deplint.comments.markers import MARKER_WORDS

_WORDS = ("deplint:", *MARKER_WORDS)
_MARKER = re.compile("|".join(_WORDS))
_SUPPRESSION = re.compile(r"#\s*deplint:\s*ignore(?:\s*\[([^\]]*)\]|(?![\w\[-]|\s*\[))")
_COMMENT_LINES = re.compile(r"(?:[ \t]*#.*\n)*")
# Strings are taken to end with their line: an apostrophe in a script or in YAML often opens none.
_LINE_COMMENT = re.compile(r"""^(?:[^\n#"']++|"[^"\n]*"|'[^'\n]*'|["']|(?<=\S)#)*+(#.*)""", re.M)


class Comment(NamedTuple):
    text: str
    line: int
    column: int
    # The line that it applies to: its own, or the next line of code when it stands alone.
    subject: int

    @property
    def suppressed_rules(self) -> tuple[str, ...] | None:
        """The rules that a `deplint: ignore` names (none means all), or None for any other comment."""
        found = _SUPPRESSION.search(self.text)
        return tuple((found[1] or "").replace(",", " ").split()) if found else None


def may_have_markers(text: str) -> bool:
    return any(word in text for word in _WORDS)


def marker_comments(text: str, comments: Iterable[tuple[int, str]]) -> Iterator[Comment]:
    """Yield the comments that may be markers. `comments` holds the offset and text of each, in order."""
    line, counted = 1, 0
    for offset, comment in comments:
        if _MARKER.search(comment):
            line += text.count("\n", counted, offset)
            counted = offset
            line_start = text.rfind("\n", 0, offset) + 1
            comment_lines = _COMMENT_LINES.match(text, line_start)
            subject = line + (comment_lines[0].count("\n") if comment_lines else 0)
            yield Comment(comment, line, offset - line_start + 1, subject)


def line_comments(text: str) -> list[tuple[int, str]]:
    """Return the offset and text of each comment in a file that is not Python or Starlark."""
    return [(found.start(1), found[1]) for found in _LINE_COMMENT.finditer(text)]
