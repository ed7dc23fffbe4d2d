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
_COMMENT_LINE = re.compile(r"\n[ \t]*#.*")
_POSITIONAL = re.compile(r"\$(?:(\d)|\{(\d{1,3}))")


def arguments_read(path: str, finder: ProgramFinder) -> int | None:
    """Return the highest `$n` that the script reads outside its functions, or None if it may read any number."""

    def count() -> int | None:
        text = _COMMENT_LINE.sub("\n ", "\n" + finder.text(path).replace("\r\n", "\n"))
        if not text.strip() or "\0" in text or _READS_ALL.search(text) or _MAY_READ_ALL.search(text):
            return None
        try:
            functions = list(_function_bodies(tokens_of(text))) if "{" in text and _POSITIONAL.search(text) else []
        except UnreadableError:
            return None
        outside = (read for read in _POSITIONAL.finditer(text) if not any(read.start() in body for body in functions))
        return max((int(read[1] or read[2]) for read in outside), default=0)

    return finder.files.shared(("arguments read", path), count)


def _bare_text(token: Token) -> str:
    """Return the text of an operator or of a simple unquoted word, and "?" for any other word."""
    if isinstance(token, str):
        return token
    return token[0].text if len(token) == 1 and not token[0].is_quoted else "?"


def _function_bodies(tokens: Sequence[Token]) -> Iterator[range]:
    """Yield the range of offsets of each function's body."""
    before = ["", ""]
    opened: list[int | None] = []  # for each open brace, its offset if it starts a function
    for token in tokens:
        text = _bare_text(token)
        if text == "{" and not isinstance(token, str):
            opened.append(token[0].offset if before == ["(", ")"] or before[0] == "function" else None)
        elif text == "}" and not isinstance(token, str) and opened and (start := opened.pop()) is not None:
            yield range(start, token[0].offset)
        if text != "\n":
            before = [before[1], text]
