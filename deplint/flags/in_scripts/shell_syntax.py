"""Splitting shell text into simple commands and their words. It knows quoting and nesting, and no grammar beyond."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from deplint.errors import UnreadableError

_MOST_NESTING = 40
_GAP = re.compile(r"(?:[ \t]+|\\\n)*(?:#[^\n]*)?")
_OPERATOR = re.compile(r"\n|;;&?|;&|&&|\|\||\|&|&(?!>)|[;|()]")
_REDIRECTION = re.compile(r"\d*(?:<<<|<<-?|&>>?|>>|[<>]&|>\||<>|[<>](?!\())")
_PLAIN = re.compile(r"""[^\s'"`$\\;&|()<>]+""")
_QUOTED = re.compile(r'[^"`$\\]+')
_VARIABLE = re.compile(r"\$(?:([A-Za-z_]\w*|[\d@*#?$!-])|\{([A-Za-z_]\w*|\d+)(?:\[[@*0]\])?\})")
_IN_BRACES = re.compile(r"""\\.|\$[{(]|["}`]""", re.S)
_ESCAPED_STRING = re.compile(r"\$'(?:[^'\\]|\\.)*'", re.S)
_BACKQUOTED = re.compile(r"`(?:[^`\\]|\\.)*`", re.S)
_PARENTHESIS = re.compile(r"[()]")
_ARRAY_START = re.compile(r"[A-Za-z_]\w*\+?=")
_SIMPLE_WORDS = re.compile(r"""(?:[^\s'"`$\\;&|()<>#][^\s'"`$\\;&|()<>]*+(?=[\s;])(?:[ \t]|\\\n)*+)++""")
_BORING_TEXT = (
    r"""(?:[^'"`\\\n;&|()<$#]++|\$(?![('])|>&|(?<=[>\s])&>|(?<=>)&|"(?:[^"`\\$]++|\$(?!\()|\\.)*+"|'[^']*+'|\\.)*+"""
)
_KNOWN_BORING = r"echo|printf|\[\[?|test|rm|mkdir|cp|mv|set|exit|return|shift|fi|done|then|else|do|cmake|esac"
_MATTERING = r"cd|pushd|popd|eval|bash|sh|for|read|select|unset|mapfile|getopts|export|local|declare|readonly|typeset"
# A plain name that has no variable for its first argument, on a line without a sign of Python.
_OTHER_PROGRAM = (
    r"(?=(?:[^\n\\pP]{1,50}+|\\.|[pP](?![yY])){0,40}+\n)"
    rf"(?!(?:{_MATTERING}|if|elif|while|until|function)\s)[\w./-]++(?![ \t]*+\"?\$)"
)
# Blank lines, comments, labels of `case`, and commands that neither run Python nor set anything: most of a script.
_BORING = re.compile(
    r"(?:\s++|#[^\n]*+|;;|[-*][\w|=*-]*+\)|(?:(?:if|elif|then|else|do|!)[ \t]++)*+"
    rf"(?:{_KNOWN_BORING}|{_OTHER_PROGRAM})(?=[\s;]){_BORING_TEXT}(?:\n|;;|;(?!&)|&&|\|\|))*+",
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
    """With `mentions`, only what can bear on the commands at those sorted offsets. Raises UnreadableError."""
    return _ShellReader(text, mentions).tokens(is_nested=False)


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

    def tokens(self, *, is_nested: bool) -> list[Token]:
        """Up to the end, or to the parenthesis that closes a nested list."""
        start, parentheses, cases = self._position, 0, 0
        tokens: list[Token] = []
        self._descend()
        if not is_nested:
            self._skip_boring()
        while self._take(_GAP) and self._position < len(self._text):
            if not is_nested and (run := self._take(_SIMPLE_WORDS)):
                tokens += ((Part(PartKind.TEXT, w[0], w.start()),) for w in _PLAIN.finditer(self._text, *run.span()))
                continue
            if self._text.startswith("((", self._position) and self._skip_arithmetic():
                continue
            if operator := self._take(_OPERATOR):
                if operator[0] == ")" and is_nested and not parentheses and not cases:
                    self._depth -= 1
                    return tokens
                parentheses = max(0, parentheses + (operator[0] == "(") - (operator[0] == ")"))
                if parentheses > _MOST_NESTING:
                    raise self._fail("it is nested too deeply", self._position)
                tokens.append(operator[0])
                if operator[0] == "\n" and self._documents:
                    self._skip_documents()
                if not is_nested and not self._documents and operator[0] in ("\n", ";"):
                    self._skip_boring()
            elif redirection := self._take(_REDIRECTION):
                self._take(_GAP)
                target = "".join(part.text for part in self._word())
                if redirection[0].lstrip("0123456789") in ("<<", "<<-"):
                    self._documents.append(target)
            elif word := self._word():
                if is_nested and (not tokens or isinstance(tokens[-1], str)):
                    cases = max(0, cases + (word[0].text == "case") - (word[0].text == "esac"))
                tokens.append(word)
            else:
                self._position += 1  # white space of another kind
        if is_nested:
            raise self._fail("a parenthesis never closes", start)
        return tokens

    def _skip_boring(self) -> None:
        """Short of the line of the next mention; after the last one, everything."""
        if self._mentions is None:
            return
        index = bisect_left(self._mentions, self._position)
        if index == len(self._mentions):
            self._position = len(self._text)
        elif (end := self._text.rfind("\n", self._position, self._mentions[index]) + 1) and (
            boring := _BORING.match(self._text, self._position, end)
        ):
            self._position = boring.end()

    def _skip_documents(self) -> None:
        for delimiter in self._documents:
            end = re.compile(rf"^\t*{re.escape(delimiter)}$", re.M).search(self._text, self._position)
            if end is None:
                raise self._fail("a here-document never ends", self._position - 1)
            self._position = end.end()
        self._documents.clear()

    def _skip_arithmetic(self) -> bool:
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
                parts.append(Part(PartKind.ARRAY, "", start, False, tuple(self.tokens(is_nested=True))))
            elif text.startswith(("<(", ">("), start):
                self._position += 2
                parts.append(Part(PartKind.COMMAND, "", start, True, tuple(self.tokens(is_nested=True))))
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
        text, start = self._text, self._position
        if text[start] == "\\":
            self._position += 2
            escaped = text[start + 1 : start + 2]
            if is_quoted and escaped not in '"$`\\\n':
                return [Part(PartKind.TEXT, "\\" + escaped, start, True)]
            return [] if escaped == "\n" else [Part(PartKind.TEXT, escaped, start + 1, True)]
        if variable := self._take(_VARIABLE):
            is_spread = "@" in variable[0]
            return [Part(PartKind.VARIABLE, variable[1] or variable[2], start, is_quoted and not is_spread)]
        if text[start] == "`":
            if not self._take(_BACKQUOTED):
                raise self._fail("a backquote never closes", start)
            return [Part(PartKind.UNKNOWN, "", start, is_quoted)]
        self._position += 1
        if text.startswith("$((", start) and self._skip_arithmetic():
            return [Part(PartKind.UNKNOWN, "", start, is_quoted)]
        if text.startswith("$(", start):
            self._position += 1
            return [Part(PartKind.COMMAND, "", start, is_quoted, tuple(self.tokens(is_nested=True)))]
        if text.startswith("${", start):
            self._skip_braces()
            is_quoted = is_quoted and "@" not in text[start : self._position]
            name = _NAME.match(text, start + 2)
            return [
                Part(
                    PartKind.UNKNOWN,
                    name[0] if name and text.startswith((":-", ":="), name.end()) else "",
                    start,
                    is_quoted,
                )
            ]
        return [Part(PartKind.TEXT, "$", start, is_quoted)]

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
