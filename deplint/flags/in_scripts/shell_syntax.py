"""Splitting shell text into simple commands and their words. It knows quoting and nesting, and no grammar beyond."""

import contextlib
import re
from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from deplint.errors import UnreadableError

_MOST_NESTING = 40
_GAP = re.compile(r"(?:[ \t]+|\\\n)*(?:#[^\n]*)?")
_GAP_STARTS = (" ", "\t", "\\\n", "#")
_OPERATOR = re.compile(r"\n|;;&?|;&|&&|\|\||\|&|&(?!>)|[;|()]")
_REDIRECTION = re.compile(r"\d*(?:<<<|<<-?|&>>?|>>|[<>]&|>\||<>|[<>](?!\())")
_PLAIN = re.compile(r"""[^\s'"`$\\;&|()<>]+""")
_QUOTED = re.compile(r'[^"`$\\]+')
_VARIABLE = re.compile(r"\$(?:([A-Za-z_]\w*|[\d@*#?$!-])|\{([A-Za-z_]\w*|\d+)(?:\[[@*0]\])?\})")
_IN_BRACES = re.compile(r"""\\.|\$[{(]|["}`]""", re.S)
_ESCAPED_STRING = re.compile(r"\$'(?:[^'\\]|\\.)*'", re.S)
_BACKQUOTED = re.compile(r"`(?:[^`\\]|\\.)*`", re.S)
_ESCAPED_IN_BACKQUOTES = re.compile(r"""\\[`$\\"]""")
_PARENTHESIS = re.compile(r"[()]")
_ARRAY_START = re.compile(r"[A-Za-z_]\w*\+?=")
_SIMPLE_WORDS = re.compile(r"""(?:[^\s'"`$\\;&|()<>#][^\s'"`$\\;&|()<>]*+(?=[\s;])(?:[ \t]|\\\n)*+)++""")
_IRRELEVANT_ARGUMENTS = (
    r"""(?:[^'"`\\\n;&|()<$#]++|\$(?![('])|>&|(?<=[>\s])&>|(?<=>)&|"(?:[^"`\\$]++|\$(?!\()|\\.)*+"|'[^']*+'|\\.)*+"""
)
_INERT = r"echo|printf|\[\[?|test|rm|mkdir|cp|mv|set|exit|return|shift|fi|done|then|else|do|cmake|esac"
_STATEFUL = r"cd|pushd|popd|eval|bash|sh|for|read|select|unset|mapfile|getopts|export|local|declare|readonly|typeset"
# A plain name that has no variable for its first argument, on a line without a sign of Python.
_OTHER_PROGRAM = (
    r"(?=(?:[^\n\\pP]{1,50}+|\\.|[pP](?![yY])){0,40}+\n)"
    rf"(?!(?:{_STATEFUL}|if|elif|while|until|function)\s)[\w./-]++(?![ \t]*+\"?\$)"
)
# Blank lines, comments, labels of `case`, and commands that neither run Python nor set anything: most of a script.
_IRRELEVANT = re.compile(
    r"(?:\s++|#[^\n]*+|;;|[-*][\w|=*-]*+\)|(?:(?:if|elif|then|else|do|!)[ \t]++)*+"
    rf"(?:{_INERT}|{_OTHER_PROGRAM})(?=[\s;]){_IRRELEVANT_ARGUMENTS}(?:\n|;;|;(?!&)|&&|\|\|))*+",
    re.S,
)
_NAME = re.compile(r"[A-Za-z_]\w*")


class PartKind(Enum):
    TEXT = auto()
    VARIABLE = auto()
    COMMAND = auto()  # a substitution
    ARRAY = auto()
    UNKNOWN = auto()


class Part(NamedTuple):
    """A piece of a word."""

    kind: PartKind
    text: str  # or the variable's name
    offset: int
    is_quoted: bool = False
    inner: "tuple[Token, ...]" = ()


Word = tuple[Part, ...]
Token = Word | str  # an operator is a string


def tokens_of(text: str, mentions: Sequence[int] | None = None) -> list[Token]:
    """Return the words and operators of the text. Raises UnreadableError.

    With `mentions`, commands that cannot affect those at these sorted offsets may be left out.
    """
    return _ShellReader(text, mentions).script_tokens()


def _shifted(tokens: Sequence[Token], distance: int) -> tuple[Token, ...]:
    """Return the tokens with the distance added to each offset."""

    def shifted_part(part: Part) -> Part:
        return part._replace(offset=part.offset + distance, inner=_shifted(part.inner, distance))

    return tuple(token if isinstance(token, str) else tuple(map(shifted_part, token)) for token in tokens)


class _ShellReader:
    def __init__(self, text: str, mentions: Sequence[int] | None) -> None:
        self._text = text
        self._mentions = mentions
        self._position = 0
        self._depth = 0
        self._documents: list[str] = []  # the delimiters of here-documents that start at the next line end

    def _fail(self, cause: str, offset: int) -> UnreadableError:
        return UnreadableError(cause, self._text.count("\n", 0, offset) + 1)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._position):
            self._position = found.end()
        return found

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > _MOST_NESTING:
            raise self._fail("it is nested too deeply", self._position)

    def script_tokens(self) -> list[Token]:
        """Return the tokens up to the end of the text."""
        tokens: list[Token] = []
        parentheses = 0
        self._descend()
        self._skip_irrelevant()
        while self._skip_gap():
            if run := self._take(_SIMPLE_WORDS):
                words = _PLAIN.finditer(self._text, *run.span())
                tokens += [(Part(PartKind.TEXT, word[0], word.start()),) for word in words]
            elif token := self._token():
                tokens.append(token)
                if isinstance(token, str):
                    parentheses = self._after_operator(token, parentheses)
                    if token in ("\n", ";") and not self._documents:
                        self._skip_irrelevant()
        return tokens

    def _nested_tokens(self) -> tuple[Token, ...]:
        """Return the tokens up to the parenthesis that closes a substitution or an array."""
        start = self._position
        tokens: list[Token] = []
        parentheses = 0
        open_cases = 0  # within `case`, a closing parenthesis ends a label
        self._descend()
        while self._skip_gap():
            token = self._token()
            if not token:
                continue
            if token == ")" and not parentheses and not open_cases:
                self._depth -= 1
                return tuple(tokens)
            if isinstance(token, str):
                parentheses = self._after_operator(token, parentheses)
            elif not tokens or isinstance(tokens[-1], str):
                open_cases = max(0, open_cases + (token[0].text == "case") - (token[0].text == "esac"))
            tokens.append(token)
        raise self._fail("a parenthesis never closes", start)

    def _skip_gap(self) -> bool:
        """Skip blanks and a comment, and return whether any text is left."""
        if self._text.startswith(_GAP_STARTS, self._position):
            self._take(_GAP)
        return self._position < len(self._text)

    def _token(self) -> Token | None:
        """Return the next operator or word, or None after skipping arithmetic, a redirection or odd white space."""
        first = self._text[self._position]
        if first == "\n":
            self._position += 1
            return first
        if first.isalpha() or first in '-"$':  # most tokens, and no operator or redirection starts so
            return self._word()
        if self._text.startswith("((", self._position) and self._skip_arithmetic():
            return None
        if operator := self._take(_OPERATOR):
            return operator[0]
        if redirection := self._take(_REDIRECTION):
            self._take(_GAP)
            target = "".join(part.text for part in self._word())
            if redirection[0].lstrip("0123456789") in ("<<", "<<-"):
                self._documents.append(target)
            return None
        if word := self._word():
            return word
        self._position += 1
        return None

    def _after_operator(self, operator: str, parentheses: int) -> int:
        """Skip the here-documents that start after the operator, and return how many parentheses are now open."""
        if operator == "\n" and self._documents:
            self._skip_documents()
        parentheses = max(0, parentheses + (operator == "(") - (operator == ")"))
        if parentheses > _MOST_NESTING:
            raise self._fail("it is nested too deeply", self._position)
        return parentheses

    def _skip_irrelevant(self) -> None:
        """Skip irrelevant commands before the line of the next mention, and everything after the last mention."""
        if self._mentions is None:
            return
        index = bisect_left(self._mentions, self._position)
        if index == len(self._mentions):
            self._position = len(self._text)
            return
        line_start = self._text.rfind("\n", self._position, self._mentions[index]) + 1
        if line_start and (irrelevant := _IRRELEVANT.match(self._text, self._position, line_start)):
            self._position = irrelevant.end()

    def _skip_documents(self) -> None:
        for delimiter in self._documents:
            end = re.compile(rf"^\t*{re.escape(delimiter)}$", re.M).search(self._text, self._position)
            if end is None:
                raise self._fail("a here-document never ends", self._position - 1)
            self._position = end.end()
        self._documents.clear()

    def _skip_arithmetic(self) -> bool:
        """Skip `((...))`, and return whether the parentheses here are that."""
        depth = 0
        for found in _PARENTHESIS.finditer(self._text, self._position, self._position + 1000):
            depth += 1 if found[0] == "(" else -1
            if depth == 1 and found[0] == ")":
                is_arithmetic = self._text.startswith(")", found.end())
                self._position = found.end() + 1 if is_arithmetic else self._position
                return is_arithmetic
        return False

    def _word(self) -> Word:
        parts: list[Part] = []
        text = self._text
        while True:
            start = self._position
            first = text[start : start + 1]
            if first in ("", " ", "\n"):
                return tuple(parts)
            if plain := self._take(_PLAIN):
                parts.append(Part(PartKind.TEXT, plain[0], start))
            elif first == '"':
                parts += self._double_quoted()
            elif first == "'":
                self._position = text.find("'", start + 1) + 1
                if not self._position:
                    raise self._fail("a quote never closes", start)
                parts.append(Part(PartKind.TEXT, text[start + 1 : self._position - 1], start + 1, True))
            elif first == "$" and self._take(_ESCAPED_STRING):
                parts.append(Part(PartKind.UNKNOWN, "", start, True))
            elif first in ("$", "`", "\\"):
                parts += self._expansion(is_quoted=False)
            elif first == "(" and len(parts) == 1 and _ARRAY_START.fullmatch(parts[0].text):
                self._position += 1
                parts.append(Part(PartKind.ARRAY, "", start, False, self._nested_tokens()))
            elif text.startswith(("<(", ">("), start):
                self._position += 2
                parts.append(Part(PartKind.COMMAND, "", start, True, self._nested_tokens()))
            else:
                return tuple(parts)

    def _double_quoted(self) -> list[Part]:
        opening = self._position
        self._position += 1
        parts: list[Part] = []
        while (start := self._position) < len(self._text):
            if self._text[start] == '"':
                self._position += 1
                return parts or [Part(PartKind.TEXT, "", start, True)]
            plain = self._take(_QUOTED)
            parts += [Part(PartKind.TEXT, plain[0], start, True)] if plain else self._expansion(is_quoted=True)
        raise self._fail("a quote never closes", opening)

    def _expansion(self, *, is_quoted: bool) -> list[Part]:
        """Return the parts for what starts with `$`, a backquote or a backslash."""
        text, start = self._text, self._position
        if text[start] == "\\":
            self._position += 2
            escaped = text[start + 1 : start + 2]
            if is_quoted and escaped not in '"$`\\\n':
                return [Part(PartKind.TEXT, "\\" + escaped, start, True)]
            return [] if escaped in ("\n", "") else [Part(PartKind.TEXT, escaped, start + 1, True)]
        if variable := self._take(_VARIABLE):
            is_spread = "@" in variable[0]
            return [Part(PartKind.VARIABLE, variable[1] or variable[2], start, is_quoted and not is_spread)]
        if text[start] == "`":
            return [self._backquoted(is_quoted=is_quoted)]
        self._position += 1
        if text.startswith("$((", start) and self._skip_arithmetic():
            return [Part(PartKind.UNKNOWN, "", start, is_quoted)]
        if text.startswith("$(", start):
            self._position += 1
            return [Part(PartKind.COMMAND, "", start, is_quoted, self._nested_tokens())]
        if text.startswith("${", start):
            self._skip_braces()
            is_quoted = is_quoted and "@" not in text[start : self._position]
            name = _NAME.match(text, start + 2)
            name_with_default = name[0] if name and text.startswith((":-", ":="), name.end()) else ""
            return [Part(PartKind.UNKNOWN, name_with_default, start, is_quoted)]
        return [Part(PartKind.TEXT, "$", start, is_quoted)]

    def _backquoted(self, *, is_quoted: bool) -> Part:
        start = self._position
        found = self._take(_BACKQUOTED)
        if not found:
            raise self._fail("a backquote never closes", start)
        inner = found[0][1:-1]
        if not _ESCAPED_IN_BACKQUOTES.search(inner):  # or else the shell takes a level of backslashes away first
            with contextlib.suppress(UnreadableError):
                return Part(PartKind.COMMAND, "", start, is_quoted, _shifted(tokens_of(inner), start + 1))
        return Part(PartKind.UNKNOWN, "", start, is_quoted)

    def _skip_braces(self) -> None:
        start = self._position
        self._descend()
        while found := _IN_BRACES.search(self._text, self._position):
            self._position = found.start()
            if found[0] == "}":
                self._position += 1
                self._depth -= 1
                return
            if found[0] == '"':
                self._double_quoted()
            else:
                self._expansion(is_quoted=True)
        raise self._fail("a brace never closes", start)
