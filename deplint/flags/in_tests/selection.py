"""Selects the functions of a test file that are worth interpreting, by a far cheaper search of its text.

A "consumer" is anything that may take flags to a parser: a parse, `sys.argv`, a `main` or a subprocess.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.parsers.model import PARSE_METHODS
from deplint.flags.source import PythonFile, Unit, load_source
from deplint.flags.words import FLAG_IN_TEXT

_FLAG_IN_BYTES = re.compile(FLAG_IN_TEXT.encode())
_FLAG_IN_TEXT = re.compile(FLAG_IN_TEXT)
_DEFINES_FLAG = re.compile(r"""(?:add_argument|option)\(\s*(?:["'][\w-]+["'],\s*)*["']\Z|help=\(?\s*["'][^\n]*\Z""")
_BEING_DEFINED = re.compile(r"def test\w*\Z")
_LOOK_BACK = 100  # characters: about a line
_STARTS_PROCESS = ("subprocess", "os.system", "os.popen", "sys.executable", '"python', "'python")
_NAMES_PYTHON = ("executable", "python", "PYTHON", "Python")
# One pattern each, and each starting with a literal: an alternation is many times slower.
_TAKES_FLAGS = [
    re.compile(r"argv"),
    re.compile(r"invoke\("),
    re.compile(r"main\(\s*[^\s)]"),
    re.compile(r"cli\(\s*[^\s)]"),
    re.compile(r"""parse(?<![a-z]parse)\w*\((?!\s*[)"'])"""),
    re.compile(r"""\(\s*\[\s*f?["']-"""),
]
_NAMES_PROGRAM = [
    re.compile(r"""\.py(?:["']|[\s\\]+[-{%\w])"""),
    re.compile(r"""-m["',\s]+(?!pip\b|pytest\b|venv\b|unittest\b)[^"',\s]"""),
    re.compile(r"executable,\s*(?:str\()?[\w.]*__file__"),
]


class Selection(NamedTuple):
    source: PythonFile
    with_flags: set[Unit]  # the functions that hold flags or parse some, directly or through others
    starts: set[Unit]  # those of them from which a consumer can be reached too


def select(path: str, finder: ProgramFinder) -> Selection | None:
    """Return the functions to interpret, or None if no literal flag in the file can reach a parser."""
    try:
        data = finder.files.read(path)
    except UnreadableError:
        return None
    helpers = [helper.rpartition(".")[2] for helper in finder.settings.parse_helpers]
    if not _may_hold_flags(data, helpers):
        return None
    text = data.decode(errors="replace")
    parse_calls = [re.compile(rf"{re.escape(name)}\(\s*[^\s)]") for name in (*PARSE_METHODS, *helpers) if name in text]
    consumers = [*parse_calls, *_TAKES_FLAGS, *_launch_patterns(text, path, finder)]
    matches = (match.start() for pattern in consumers for match in pattern.finditer(text))
    if all(_is_false_match(start, text, finder) for start in matches):  # so the file need not be masked
        return None
    source = load_source(finder.files, path)
    if source is None:
        return None
    flag_offsets = [*_flags(source), *_offsets(parse_calls, source)]
    if not flag_offsets:
        return None
    consumer_offsets = [
        start for start in _offsets(consumers, source) if not _is_false_match(start, source.text, finder)
    ]
    return _selection(source, flag_offsets, consumer_offsets) if consumer_offsets else None


def _may_hold_flags(data: bytes, helpers: list[str]) -> bool:
    parse_marks = ("parse_args(", "parse_known_args(", "parse_args_into_dataclasses(", *helpers)
    return bool(_FLAG_IN_BYTES.search(data)) or any(mark.encode() in data for mark in parse_marks)


def _launch_patterns(text: str, path: str, finder: ProgramFinder) -> list[re.Pattern[str]]:
    """Return the patterns for the name of a program that this test file may start."""
    if not any(word in text for word in _STARTS_PROCESS):
        return []
    commands = [re.escape(command) for command in finder.commands(path) if command in text]
    patterns = [re.compile(rf"""{command}(?<=["']{command})["' ]""") for command in commands]
    return patterns + _NAMES_PROGRAM if any(word in text for word in _NAMES_PYTHON) else patterns


def _selection(source: PythonFile, flag_offsets: list[int], consumer_offsets: list[int]) -> Selection | None:
    """Return the selection if a function, or the module's own code, reaches both a flag and a consumer."""
    with_flags = source.units_reaching(flag_offsets, through_values=True)
    starts = with_flags & source.units_reaching(consumer_offsets, through_values=True)
    if starts or (_any_at_top(source, flag_offsets) and _any_at_top(source, consumer_offsets)):
        return Selection(source, with_flags, starts)
    return None


def _any_at_top(source: PythonFile, offsets: list[int]) -> bool:
    return any(source.top.innermost(offset) is source.top for offset in offsets)


def _is_false_match(offset: int, text: str, finder: ProgramFinder) -> bool:
    """Return whether an apparent consumer is a part of a test's name, or a script that the repository lacks."""
    before = text[max(0, offset - _LOOK_BACK) : offset]
    if text.startswith(".py", offset):
        return not finder.may_have_script(before)
    return bool(_BEING_DEFINED.search(before))


def _flags(source: PythonFile) -> Iterator[int]:
    """Yield the offset of each flag in a string, except where the flag is being defined."""
    for found in _FLAG_IN_TEXT.finditer(source.text):
        start = found.start()
        if source.code[start] == '"' and not _is_definition(source.text[max(0, start - _LOOK_BACK) : start]):
            yield start


def _is_definition(before: str) -> bool:
    return any(word in before for word in ("add_argument(", "option(", "help=")) and bool(_DEFINES_FLAG.search(before))


def _offsets(patterns: list[re.Pattern[str]], source: PythonFile) -> list[int]:
    """Return the offsets of the matches outside comments, and outside strings unless the pattern is meant for one."""
    offsets = []
    for pattern in patterns:
        for found in pattern.finditer(source.text):
            is_in_string = source.code[found.start()] == '"'
            is_quoted = pattern not in _TAKES_FLAGS or source.text[found.end() : found.end() + 1] in ("'", '"')
            if source.code[found.start()] != " " and (is_quoted or not is_in_string):
                offsets.append(found.start())
    return offsets
