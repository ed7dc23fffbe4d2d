"""How many arguments a shell script reads."""

import re
from collections.abc import Iterator, Sequence

from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.in_scripts.shell_syntax import Token, tokens_of

# A sourced file sees the arguments too, and `for name; do` goes through them.
_READS_ALL = re.compile(r"\$\{?[@*#!]")
_MAY_READ_ALL = re.compile(
    r"BASH_ARG|\b(?:argv|shift|getopts|eval|source)\b|(?:^|[;&|]|\b(?:then|else|do))[ \t]*\.[ \t]"
    r"|\b(?:for|select)[ \t]+\w+\s*(?:;|do\b)",
    re.M,
)
_COMMENT_LINE = re.compile(r"^[ \t]*#.*", re.M)
_POSITIONAL = re.compile(r"\$(?:(\d)|\{(\d{1,3}))")


def arguments_read(path: str, finder: ProgramFinder) -> int | None:
    """The highest position that it reads outside its functions. None when it may read any number."""

    def count() -> int | None:
        text = _COMMENT_LINE.sub(lambda comment: " " * len(comment[0]), finder.text(path).replace("\r\n", "\n"))
        if not text.strip() or "\0" in text or _READS_ALL.search(text) or _MAY_READ_ALL.search(text):
            return None
        try:
            functions = list(_function_bodies(tokens_of(text))) if "{" in text and _POSITIONAL.search(text) else []
        except UnreadableError:
            return None
        outside = (each for each in _POSITIONAL.finditer(text) if not any(each.start() in body for body in functions))
        return max((int(found[1] or found[2]) for found in outside), default=0)

    return finder.files.shared(("arguments read", path), count)


def _function_bodies(tokens: Sequence[Token]) -> Iterator[range]:
    before = ["", ""]
    opened: list[int | None] = []  # for each open brace, its offset if it starts a function
    for token in tokens:
        text = token if isinstance(token, str) else token[0].text if len(token) == 1 and not token[0].is_quoted else "?"
        if text == "{" and not isinstance(token, str):
            opened.append(token[0].offset if before == ["(", ")"] or before[0] == "function" else None)
        elif text == "}" and not isinstance(token, str) and opened and (start := opened.pop()) is not None:
            yield range(start, token[0].offset)
        if text != "\n":
            before = [before[1], text]
