"""Parsing Python that is newer than the running one, by rewriting the new syntax where it stands."""

import ast
import contextlib
import re
import warnings
from collections.abc import Iterator

from deplint.engine.transient_errors import out_of_memory_in_parser
from deplint.errors import UnreadableError
from deplint.python.text import mask

FIELD_FILLER = "\x01"  # what is left of an f-string's field that cannot be parsed

_GENERIC = re.compile(r"\b(?:def|class)[ \t]+\w+[ \t]*(?=\[)")
_ALIAS = re.compile(r"(?:^|[:;])[ \t]*(type[ \t]+\w+)[ \t]*(?=[\[=])", re.M)
# These start with plain text, for which a search is many times as fast.
_ALIAS_NAME = re.compile(r"type[ \t]+(\w+)[ \t]*(?=[\[=])")
_GENERIC_FUNCTION = re.compile(r"def[ \t]+\w+[ \t]*(?=\[)")
_GENERIC_CLASS = re.compile(r"class[ \t]+\w+[ \t]*(?=\[)")
_TYPE_PARAMETER = re.compile(r"(?:^\[|[,\n])[\s*]*(\w+)")
_HANDLER = re.compile(r"^[ \t]*except\b[^:\n]*,[^:\n]*:", re.M)
_LAZY_IMPORT = re.compile(r"^[ \t]*(lazy[ \t]+(import|from))\b", re.M)
_FORMATTED = re.compile(r'(?<!\w)([fFtT][rR]?|[rR][fFtT])("+)')
_BRACKET = re.compile(r"[\[\]]")
_OPENING = re.compile(r"[ \t]*\(")
_BRACE = re.compile(r"\{\{|\\N\{|\{")
_LONGEST_FIELD = 2000
_LONGEST_TEXT = 2_000_000  # a syntax tree takes hundreds of bytes for each

_Change = tuple[int, int, str]


def parse(text: str) -> list[ast.stmt]:
    """Return the statements of a source, at the lines and byte columns of its text. Raises SyntaxError."""
    if len(text) > _LONGEST_TEXT:
        raise SyntaxError(f"it is past the limit of {_LONGEST_TEXT:,} characters")
    try:
        return _parse(text)
    except SyntaxError:
        return _parse(lower(text))


def _parse(text: str) -> list[ast.stmt]:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(text).body
        except MemoryError as error:
            raise SyntaxError(out_of_memory_in_parser()) from error
        except (ValueError, RecursionError) as error:
            raise SyntaxError("it is too deeply nested") from error


def lower(text: str) -> str:
    """Return the text in the syntax of Python 3.11, with what is kept at the same line and byte column."""
    try:
        code = mask(text).code
    except UnreadableError:
        return text
    pieces: list[str] = []
    position = 0
    for start, end, replacement in sorted([*_statement_changes(text, code), *_string_changes(text, code)]):
        if start >= position:
            pieces += (text[position:start], replacement)
            position = end
    return "".join(pieces) + text[position:]


def names_lost_by_lowering(text: str) -> set[str]:
    """Return the names of the type aliases and type parameters, which `parse` may leave out, and some other words."""
    aliases = [found for found in _ALIAS_NAME.finditer(text) if _starts_statement(text, found.start())]
    names = {found[1] for found in aliases}
    for found in (*aliases, *_GENERIC_FUNCTION.finditer(text), *_GENERIC_CLASS.finditer(text)):
        brackets = text[found.end() : found.end() + _LONGEST_FIELD]
        if brackets.startswith("["):
            names.update(_TYPE_PARAMETER.findall(brackets, 0, _end_of_brackets(brackets, 0)))
    return names


def _starts_statement(text: str, offset: int) -> bool:
    return text[max(0, offset - _LONGEST_FIELD) : offset].rstrip(" \t")[-1:] in "\n:;"


def _filled(text: str, filler: str = " ", line_end: str = "\n") -> str:
    """Return filler with the same lines, and as many bytes on each, as the text."""
    return line_end.join(filler * len(line.encode(errors="replace")) for line in text.split("\n"))


def _statement_changes(text: str, code: str) -> Iterator[_Change]:
    """Yield the replacements for type parameters, type aliases, `except A, B:` and lazy imports."""
    for found in _GENERIC.finditer(code):
        start, end = found.end(), _end_of_brackets(code, found.end())
        if opening := _OPENING.match(code, end):
            yield start, opening.end(), "(" + _filled(text[start + 1 : opening.end()])
        else:
            yield start, end, "(" + _filled(text[start + 1 : end - 1]) + ")"
    for found in _ALIAS.finditer(code):
        yield *found.span(1), _filled(found[1], "_")
        if code[found.end()] == "[":
            start, end = found.end(), _end_of_brackets(code, found.end())
            yield start, end, "[()" + _filled(text[start + 3 : end - 1]) + "]" if "\n" in text[start:end] else ""
    for found in _HANDLER.finditer(code):
        if "(" not in found[0]:
            yield *found.span(), text[found.start() : found.end()].replace(",", "|")
    for found in _LAZY_IMPORT.finditer(code):
        yield *found.span(1), found[2].ljust(len(found[1]))


def _end_of_brackets(code: str, start: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(code, start):
        depth += 1 if bracket[0] == "[" else -1
        if not depth:
            return bracket.end()
    return len(code)


def _string_changes(text: str, code: str) -> Iterator[_Change]:
    """Yield the replacements for t-strings, and for f-strings that Python 3.11 cannot parse."""
    for found in _FORMATTED.finditer(code):
        prefix = found[1].lower().replace("t", "f")
        literal = text[found.start(2) : found.end()]
        try:
            _parse(prefix + literal)
        except SyntaxError:
            literal = _without_fields(literal)
        yield *found.span(), prefix + literal


def _without_fields(literal: str) -> str:
    pieces: list[str] = []
    position = 0
    while brace := _BRACE.search(literal, position):
        end = _end_of_field(literal, brace.start()) if brace[0] == "{" else brace.end()
        field = literal[brace.start() : end]
        pieces += (
            literal[position : brace.start()],
            _filled(field, FIELD_FILLER, "\\\n") if brace[0] == "{" else field,
        )
        position = end
    return "".join(pieces) + literal[position:]


def _end_of_field(literal: str, start: int) -> int:
    """Return the offset after the brace that closes the field at `start`, skipping the field's own strings."""
    end = start
    while end := literal.find("}", end, start + _LONGEST_FIELD) + 1:
        with contextlib.suppress(UnreadableError):
            code = mask(literal[start:end].replace(":#", ":_")).code
            if code.count("{") == code.count("}"):
                return end
    return len(literal)
