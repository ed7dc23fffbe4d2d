"""Parsing Starlark with Python's `ast`, whose grammar covers nearly all of it."""

import ast
import re
import warnings
from array import array
from collections.abc import Iterator, Sequence
from itertools import islice

from deplint.engine.transient_errors import out_of_memory_in_parser
from deplint.errors import PastLimitError, UnreadableError
from deplint.starlark.budget import fresh_stack, too_deep
from deplint.starlark.values import Source

# It looks behind for the start of the line: with `^` in front, `re` could not search for the word.
_LOAD = re.compile(r"""load(?<![^\n]load)[ \t]*\((?:"[^"\n]*"|'[^'\n]*'|#[^\n]*|[^()"'#]+)*+\)""")
_ALIAS = re.compile(r"""("[^"\n]*"|'[^'\n]*'|#[^\n]*)|=""")
# A string that may span lines or hold fields counts for its words, and so hides no code from the count.
_TOKEN = re.compile(r"""\w+|"[^"'\n\\{#]*+"|'[^"'\n\\{#]*+'|\S""")
# These are ordinary names in Starlark. They are parsed with their last letter in upper case.
_PYTHON_ONLY_KEYWORD = re.compile(r"\b(?:async|await)\b")
_ESCAPED_KEYWORD = re.compile(r"asynC|awaiT")
_CONTINUATION_BYTE = re.compile(rb"[\x80-\xbf]")
# The syntax tree takes several hundred bytes a token, before any budget can be charged.
_MOST_TOKENS = 750_000
_TOKEN_BYTES = 300
_WORTH_COUNTING = 100_000  # characters
# Python 3.11 scans an f-string again for each of its fields.
_F_STRING = re.compile(r"""\b(?:r?f|fr)("{3}|'{3}|"|')(?:\\.|(?!\1).)*+""", re.I | re.S)
_MOST_RESCANNED = 1_000_000_000


def decode(data: bytes) -> str:
    """Return the file's text. Bazel reads build files as bytes, so a stray byte in a comment is no error."""
    if b"\0" in data:
        raise UnreadableError("it holds a null byte; save it as UTF-8", data.count(b"\n", 0, data.index(b"\0")) + 1)
    return data.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")


def parse(path: str, text: str) -> Source:
    """Return the parsed file. Raises UnreadableError."""
    _refuse_if_too_long(text)
    try:
        with warnings.catch_warnings(action="ignore"), fresh_stack():
            tree = _tree_of(_LOAD.sub(_rewrite_aliases, text))
    except SyntaxError as error:
        cause = f"past {too_deep()}" if error.msg.startswith("too many") else f"not valid Starlark: {error.msg}"
        raise UnreadableError(f"it is {cause}", error.lineno or 1) from None
    except MemoryError:
        raise UnreadableError(out_of_memory_in_parser()) from None
    except (RecursionError, ValueError):
        raise PastLimitError(f"it is past {too_deep()}") from None
    lines = () if text.isascii() else enumerate(text.split("\n"), 1)
    return Source(path, text, tree, {number: _extra_bytes(line) for number, line in lines if not line.isascii()})


def memory_of(source: Source) -> int:
    """Return about how many bytes the file's text and syntax tree take."""
    text = source.text
    tokens = sum(1 for _ in _TOKEN.finditer(text)) if len(text) > _WORTH_COUNTING else len(text) // 3
    return len(text) + _TOKEN_BYTES * tokens


def _tree_of(text: str) -> ast.Module:
    try:
        return ast.parse(text)
    except SyntaxError:
        if not _PYTHON_ONLY_KEYWORD.search(text):
            raise
    tree = ast.parse(_PYTHON_ONLY_KEYWORD.sub(lambda found: found[0][:-1] + found[0][-1].upper(), text))
    for node in ast.walk(tree):
        for field, value in ast.iter_fields(node):
            if type(value) is str:
                setattr(node, field, _ESCAPED_KEYWORD.sub(lambda found: found[0].lower(), value))
    return tree


def _refuse_if_too_long(text: str) -> None:
    if len(text) > _MOST_TOKENS and any(islice(_TOKEN.finditer(text), _MOST_TOKENS, None)):
        raise PastLimitError(f"it is past the limit of {_MOST_TOKENS:,} tokens")
    if len(text) * text.count("{") > _MOST_RESCANNED:
        literals = (found[0] for found in _F_STRING.finditer(text))
        if sum(len(literal) * literal.count("{") for literal in literals) > _MOST_RESCANNED:
            raise PastLimitError("it is past the limit of tokens in f-strings")


def _extra_bytes(line: str) -> Sequence[int]:
    return array("I", map(re.Match.start, _CONTINUATION_BYTE.finditer(line.encode())))


def _rewrite_aliases(load: re.Match[str]) -> str:
    # `load("x", a = "b", "c")` is not Python, but `load("x", a | "b", "c")` is, and has the same columns.
    return _ALIAS.sub(lambda found: found[1] or "|", load[0]) if "=" in load[0] else load[0]


def loaded_symbols(statement: ast.stmt) -> tuple[str, dict[str, str]] | None:
    """Return the label of a `load` and the symbol for each local name, or None for another statement."""
    call = statement.value if isinstance(statement, ast.Expr) else None
    if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name) or call.func.id != "load":
        return None
    if not call.args or (label := _string_value(call.args[0])) is None:
        return None
    return label, dict(load_arguments(statement))


def load_arguments(statement: ast.stmt) -> Iterator[tuple[str, str]]:
    """Yield each local name of a `load` with its symbol, as often as it is written."""
    assert isinstance(statement, ast.Expr)
    call = statement.value
    assert isinstance(call, ast.Call)
    for argument in call.args[1:]:
        if (name := _string_value(argument)) is not None:
            yield name, name
            continue
        match argument:
            case ast.BinOp(ast.Name(local), _, ast.Constant(str(name))):  # see `_rewrite_aliases`
                yield local, name
    for keyword in call.keywords:
        if keyword.arg and isinstance(keyword.value, ast.Constant):
            yield keyword.arg, str(keyword.value.value)


def _string_value(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
