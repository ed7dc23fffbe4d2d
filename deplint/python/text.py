"""Turning a source file's bytes into text, and telling its code from its strings and comments."""

import codecs
import io
import re
import tokenize
from itertools import pairwise
from typing import NamedTuple

from deplint.errors import UnreadableError

STRING_FILLER = '"'
_FILLERS = {"#": " ", "\\": " ", '"': STRING_FILLER, "'": STRING_FILLER}  # by a token's first character


class Masked(NamedTuple):
    """`code` is the text with each string filled with quotes, and each comment or joined line end with spaces."""

    code: str
    comments: list[tuple[int, str]]  # offset and text


def decode_source(data: bytes) -> str:
    """Return the text as Python reads it, with `\\n` for every line end. Raises UnreadableError."""
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data
    encoding = "utf-8"
    try:
        if b"coding" in b"".join(data[:1000].split(b"\n", 2)[:2]):
            encoding = tokenize.detect_encoding(io.BytesIO(data).readline)[0]
        else:
            data = data.removeprefix(codecs.BOM_UTF8)
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        name = "UTF-8" if encoding.startswith("utf-8") else encoding
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f"it is not valid {name} (byte 0x{error.object[error.start]:02x})", line) from None
    except (SyntaxError, LookupError, ValueError) as error:
        raise UnreadableError(f"its coding line is wrong: {error}") from None
    if "\0" in text:
        raise UnreadableError("it holds a null byte", text.count("\n", 0, text.index("\0")) + 1)
    return text


def _run_without(characters: str) -> str:
    """Return a pattern for a run of any characters but these ASCII ones. The pattern around it must repeat it.

    It lists the ASCII ranges between them, which `re` matches three times as fast as a negated class.
    """
    bounds = pairwise([-1, *sorted(map(ord, characters)), 128])
    ranges = "".join(rf"\x{low + 1:02x}-\x{high - 1:02x}" for low, high in bounds if high - low > 1)
    return rf"[{ranges}]++|[^\x00-\x7f]++"


def _string(quote: str, *, formatted: bool) -> str:
    """Return a pattern for the string literals whose end a regular expression can find.

    An f-string qualifies only when its fields are plain.
    """
    other_quote = "'" if quote == '"' else '"'
    braces = "{" if formatted else ""
    field = (
        rf"""|\{{\{{|\{{(?:[^{{}}"'#\\\n]++|{other_quote}[^{{}}"'\\\n]*+{other_quote}|\{{[^{{}}"'#\\\n]*+\}})*+\}}"""
    )
    escape = rf"\\[^{{]|\\{field}" if formatted else r"\\."
    plain = _run_without(f"{quote}\\{braces}")
    triple = rf"{quote * 2}(?:{plain}|{escape}|{quote}(?!{quote * 2}))*+{quote * 3}"
    single = rf"(?!{quote * 2})(?:[^{quote}\\\n{braces}]++|{escape})*+{quote}"
    prefix = "" if formatted else rf"(?<![fFtT]{quote})(?<![fFtT][rR]{quote})"
    return rf"{quote}{prefix}(?:{triple}|{single})"


_STRING = "|".join(_string(quote, formatted=formatted) for formatted in (False, True) for quote in "\"'")
_TOKEN = re.compile(rf"""#[^\n]*+|\\\n|{_STRING}|"|'""", re.S)
_CODE = _run_without("\"'#")
_SKIP = re.compile(rf"(?:{_CODE}|#[^\n]*+|{_STRING})*+", re.S)
_FORMAT_PREFIX = re.compile(r"(?<!\w)(?:[fFtT][rR]?|[rR][fFtT])\Z")
_IN_LITERAL = re.compile(r"""\\N\{[\w -]*\}|\\[^{}]|\{\{|["'{\n]""", re.S)
_IN_FIELD = re.compile(r"""#[^\n]*|["'()\[\]{}:]""")
_IN_SPECIFIER = re.compile(r"[{}]")


def mask(text: str, up_to: int | None = None) -> Masked:
    """Mask the text, at least as far as the offset `up_to`. Raises UnreadableError if any string never closes."""
    limit = len(text) if up_to is None else up_to
    pieces: list[str] = []
    comments = []
    position = 0
    search = _TOKEN.search
    while position < limit and (token := search(text, position)):
        start, end = token.span()
        first = text[start]
        if first == "#":
            comments.append((start, token[0]))
        elif end - start == 1:
            end = _end_of_string(text, start)
        pieces += (text[position:start], _FILLERS[first] * (end - start))
        position = end
    if position < limit:
        return Masked("".join(pieces) + text[position:], comments)
    while (skipped := _SKIP.match(text, position)) and skipped.end() < len(text):
        position = _end_of_string(text, skipped.end())
    return Masked("".join(pieces), comments)


def _end_of_string(text: str, start: int) -> int:
    try:
        return _scan_string(text, start)
    except (EOFError, RecursionError):
        raise UnreadableError("a string never closes", text.count("\n", 0, start) + 1) from None


def _next(pattern: re.Pattern[str], text: str, position: int) -> re.Match[str]:
    if found := pattern.search(text, position):
        return found
    raise EOFError


def _scan_string(text: str, start: int) -> int:
    """Return the offset after the string at `start`, or raise EOFError if it never closes.

    This is the slow path, for f-strings whose fields hold quotes, comments or line ends, as Python 3.12 allows.
    """
    quote = text[start] * 3 if text.startswith(text[start] * 3, start) else text[start]
    is_formatted = _FORMAT_PREFIX.search(text, max(0, start - 2), start)
    position = start + len(quote)
    while True:
        token = _next(_IN_LITERAL, text, position)
        position = token.end()
        if text.startswith(quote, token.start()):
            return token.start() + len(quote)
        if token[0] == "\n" and len(quote) == 1:
            raise EOFError
        if token[0] == "{" and is_formatted:
            position = _scan_field(text, position)


def _scan_field(text: str, position: int) -> int:
    """Return the offset after the f-string field whose content starts at `position`."""
    depth = 0
    while True:
        token = _next(_IN_FIELD, text, position)
        position = token.end()
        if token[0] in "\"'":
            position = _scan_string(text, token.start())
        elif token[0] in "([{":
            depth += 1
        elif token[0] in ")]}":
            if depth == 0:
                return position
            depth -= 1
        elif token[0] == ":" and depth == 0:
            while (token := _next(_IN_SPECIFIER, text, position))[0] == "{":
                position = _scan_field(text, token.end())
            return token.end()
