"""Finding import statements, and the block headers around them, without parsing the rest of the file."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from deplint.errors import UnreadableError


class HeaderKind(StrEnum):
    FUNCTION = "function"
    TRY = "try"
    HANDLER = "handler"
    WITH = "with"
    IF = "if"
    ELSE = "else"
    MATCH = "match"
    LAZY = "lazy"


class Header(NamedTuple):
    """A block around an import, as the snippets that decide when it runs."""

    kind: HeaderKind
    texts: tuple[str, ...] = ()  # the handlers of a try; the test that held for an if, or failed for an else


class Located(NamedTuple):
    text: str
    headers: tuple[Header, ...]
    is_dynamic: bool
    line: int
    column: int
    end_line: int


_KEYWORD = re.compile(r"import(?:(?<!\wimport)\b|(?<=\bimport)_module\b|(?<=\b__import)__\b)")
_REST_OF_IMPORT = re.compile(r"[ \t\f]*\([^()]*\)[^\n;]*|[^\n;]*")
# A whole line that is one import statement at the top level, as most are.
_PLAIN_IMPORT = re.compile(r"(?:from [\w.]++ )?import [\w., ]*+(?<=\w)(?=\n)")
_LITERAL_ARGUMENT = re.compile(r'\s*\(\s*(?:name\s*=\s*)?[(\s]*[rRuU]?"')
_BRACKET = re.compile(r"[()\[\]{}]")
_HEADER_END = re.compile(r"[()\[\]{}\n]|:=?|\blambda\b")
_FIRST_WORD = re.compile(r"(?:async\s+)?(\w*)")
_INDENT = re.compile(r"[ \t\f]*")
_MOST_IMPORTS = 50_000
_MOST_BRANCHES = 50  # of an `if` that are looked back on: for each import, so a long chain would take quadratic time
_FUNCTION = Header(HeaderKind.FUNCTION)
_LAZY = Header(HeaderKind.LAZY)


def locate(text: str, code: str) -> list[Located]:
    """Return the import statements and dynamic imports of a source, in order.

    `code` is the masked text. Raises UnreadableError where `import` stands in no import statement.
    """
    found: list[Located] = []
    blocks = _Blocks(text, code)
    line, counted = 1, 0
    for keyword in _KEYWORD.finditer(code):
        is_dynamic = keyword[0] != "import"
        if is_dynamic:
            start = keyword.start() - (2 if keyword[0] == "import__" else 0)
            if not _LITERAL_ARGUMENT.match(code, keyword.end()):
                continue
            end = start
            snippet = text[start : _end_of_call(code, keyword.end())]
            headers: tuple[Header, ...] = ()
        else:
            start, end, line_start = _statement_around(code, keyword)
            snippet = " ".join(code[start:end].split())
            headers = blocks.around(line_start, start) if start > line_start else ()
            if snippet.startswith(("lazy import", "lazy from")):
                snippet, headers = snippet.removeprefix("lazy "), (*headers, _LAZY)
        if len(found) == _MOST_IMPORTS:
            raise UnreadableError(f"it is past the limit of {_MOST_IMPORTS:,} imports", line)
        if start < counted:
            raise UnreadableError("an import statement is broken", line)
        line += text.count("\n", counted, start)
        counted = start
        column = start - text.rfind("\n", 0, start)
        found.append(Located(snippet, headers, is_dynamic, line, column, line + text.count("\n", start, end)))
    return found


def _statement_around(code: str, keyword: re.Match[str]) -> tuple[int, int, int]:
    """Return the offsets at which the statement starts and ends, and at which its line starts."""
    position = keyword.start()
    line_start = code.rfind("\n", 0, position) + 1
    if plain := _PLAIN_IMPORT.match(code, line_start):
        return line_start, plain.end(), line_start
    start = max(line_start, code.rfind(";", line_start, position) + 1, code.rfind(":", line_start, position) + 1)
    rest = _REST_OF_IMPORT.match(code, keyword.end())
    assert rest
    return _end_of_indent(code, start), keyword.end() + len(rest[0].rstrip()), line_start


def _end_of_indent(code: str, position: int) -> int:
    indent = _INDENT.match(code, position)
    return indent.end() if indent else position


def _end_of_call(code: str, position: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(code, position):
        depth += 1 if bracket[0] in "([{" else -1
        if depth == 0:
            return bracket.end()
    return position


def _depth_change(piece: str) -> int:
    """Return how many more brackets the text opens than it closes."""
    count = piece.count
    return count("(") + count("[") + count("{") - count(")") - count("]") - count("}")


class _Line(NamedTuple):
    """A logical line."""

    start: int
    first: int  # the offset of its first token
    indent: int


class _Blocks:
    """The block structure of a file, read backwards from the places that are asked about."""

    def __init__(self, text: str, code: str) -> None:
        self._text = text
        self._code = code
        self._parents: dict[int, _Line | None] = {}

    @cached_property
    def _reads_inside_functions(self) -> bool:
        """Whether headers inside a function matter: they change nothing, unless they make an import type-only."""
        return "TYPE_CHECKING" in self._code

    def around(self, line_start: int, position: int) -> tuple[Header, ...]:
        """Return the headers of the blocks around `position`, from the innermost function inwards."""
        line: _Line | None = self._logical_line(line_start, position)
        assert line
        # Only a header can put a colon before an import on the same line: `if x: import y`.
        if line.first == position or not 0 <= self._colon(line) < position:
            line = self._parent(line)
        chain = []
        while line and self._word(line)[0] != "def":
            chain.append(line)
            line = self._parent(line)
        if line and not self._reads_inside_functions:
            return (_FUNCTION,)
        headers = (header for header_line in reversed(chain) for header in self._headers(header_line))
        return (_FUNCTION, *headers) if line else tuple(headers)

    def _line_at(self, start: int) -> _Line:
        first = _end_of_indent(self._code, start)
        indent = self._text[start:first].partition("\\")[0].rpartition("\f")[2]
        return _Line(start, first, len(indent.expandtabs()))

    def _logical_line(self, start: int, position: int) -> _Line:
        """Return the logical line that holds `position`, which is outside all brackets."""
        depth = _depth_change(self._code[start:position])
        while depth < 0 and start > 0:
            end, start = start, self._code.rfind("\n", 0, start - 1) + 1
            depth += _depth_change(self._code[start:end])
        return self._line_at(start)

    def _earlier(self, line: _Line, most_indent: int) -> Iterator[_Line]:
        """Yield the logical lines before `line` that are indented no more than `most_indent`, nearest first."""
        code = self._code
        start = checked = line.start
        depth = 0
        too_deep = " " * (most_indent + 1)
        while start > 0:
            start = code.rfind("\n", 0, start - 1) + 1
            if code.startswith(too_deep, start) or code[start] == "\n":
                continue
            candidate = self._line_at(start)
            if candidate.indent <= most_indent and code[candidate.first] != "\n":
                depth += _depth_change(code[start:checked])
                checked = start
                if depth >= 0:
                    yield candidate

    def _parent(self, line: _Line) -> _Line | None:
        """Return the header of the block that holds the line, or None at the top level."""
        if line.indent == 0:
            return None
        if line.start not in self._parents:
            # A sibling that has been asked about saves the walk to the top of a long block.
            for earlier in self._earlier(line, line.indent):
                if earlier.indent < line.indent:
                    self._parents[line.start] = earlier
                    break
                if earlier.start in self._parents:
                    self._parents[line.start] = self._parents[earlier.start]
                    break
        return self._parents.get(line.start)

    def _word(self, line: _Line) -> tuple[str, int]:
        """Return the line's first word, after any `async`, and the offset of its end."""
        word = _FIRST_WORD.match(self._code, line.first)
        assert word
        return word[1], word.end()

    def _colon(self, line: _Line) -> int:
        """Return the offset of the colon that ends the line's header, or -1."""
        word, position = self._word(line)
        if word not in ("if", "elif", "else", "try", "except", "finally", "with", "def", "match"):
            return -1
        depth = lambdas = 0
        for token in _HEADER_END.finditer(self._code, position):
            if token[0] in "([{":
                depth += 1
            elif token[0] in ")]}":
                depth -= 1
            elif depth == 0 and token[0] == "\n":
                break
            elif depth == 0 and token[0] != ":=":
                lambdas += 1 if token[0] == "lambda" else -1
                if lambdas < 0:
                    return token.start()
        return -1

    def _snippet(self, line: _Line) -> str:
        """Return the text between a header's keyword and its colon."""
        return self._text[self._word(line)[1] : max(self._colon(line), 0)].strip(" \t")

    def _headers(self, line: _Line) -> list[Header]:
        word = self._word(line)[0]
        if word == "try":
            return [Header(HeaderKind.TRY, tuple(map(self._snippet, self._handlers(line))))]
        if word == "except":
            return [Header(HeaderKind.HANDLER)]
        if word in ("with", "match", "if"):
            return [Header(HeaderKind(word), (self._snippet(line),))]
        if word not in ("elif", "else"):
            return []
        headers = [Header(HeaderKind.IF, (self._snippet(line),))] if word == "elif" else []
        for earlier in islice(self._earlier(line, line.indent), _MOST_BRANCHES):
            earlier_word = self._word(earlier)[0]
            if earlier_word not in ("if", "elif"):
                return []  # the else of a try or of a loop
            headers.append(Header(HeaderKind.ELSE, (self._snippet(earlier),)))
            if earlier_word == "if":
                break
        return headers

    def _handlers(self, line: _Line) -> Iterator[_Line]:
        """Yield the `except` lines of the `try` at `line`."""
        code = self._code
        start = checked = line.start
        depth = 0
        while 0 < (start := code.find("\n", start) + 1) < len(code):
            later = self._line_at(start)
            if later.indent <= line.indent and not code.startswith("\n", later.first):
                depth += _depth_change(code[checked:start])
                checked = start
                if depth <= 0:
                    if later.indent < line.indent or self._word(later)[0] != "except":
                        return
                    yield later
