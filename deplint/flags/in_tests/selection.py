"""Which functions of a test file are worth following. Searching the text is far cheaper than parsing it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.interpreter.argparse_model import PARSE_METHODS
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
    """None when no literal flag in the file can reach a parser."""
    try:
        data = finder.files.read(path)
    except UnreadableError:
        return None
    helpers = [helper.rpartition(".")[2] for helper in finder.settings.parse_helpers]
    if not _FLAG_IN_BYTES.search(data) and not any(
        name.encode() in data for name in ("parse_args(", "parse_known_args(", *helpers)
    ):
        return None
    text = data.decode(errors="replace")
    parse_calls = [re.compile(rf"{re.escape(name)}\(\s*[^\s)]") for name in (*PARSE_METHODS, *helpers) if name in text]
    consumers = parse_calls + _TAKES_FLAGS
    if any(word in text for word in _STARTS_PROCESS):
        commands = (
            re.compile(rf"""{re.escape(name)}(?<=["']{re.escape(name)})["' ]""") for name in finder.commands(path)
        )
        consumers += [*commands, *(_NAMES_PROGRAM if any(word in text for word in _NAMES_PYTHON) else ())]
    source = load_source(finder.files, path) if any(pattern.search(text) for pattern in consumers) else None
    if source is None or not (seeds := [*_flags(source), *_offsets(parse_calls, source)]):
        return None
    if not (offsets := [each for each in _offsets(consumers, source) if not _is_idle(each, source, finder)]):
        return None
    with_flags = source.units_reaching(seeds, through_values=True)
    starts = with_flags & source.units_reaching(offsets, through_values=True)
    is_at_top = all(any(source.top.innermost(each) is source.top for each in group) for group in (seeds, offsets))
    return Selection(source, with_flags, starts) if starts or is_at_top else None


def _is_idle(offset: int, source: PythonFile, finder: ProgramFinder) -> bool:
    """Whether what looks like a consumer is a part of a test's name, or a script that the repository does not have."""
    before = source.text[max(0, offset - _LOOK_BACK) : offset]
    if source.text.startswith(".py", offset):
        return not finder.may_have_script(before)
    return bool(_BEING_DEFINED.search(before))


def _flags(source: PythonFile) -> Iterator[int]:
    for found in _FLAG_IN_TEXT.finditer(source.text):
        start = found.start()
        if source.code[start] == '"' and not _is_definition(source.text[max(0, start - _LOOK_BACK) : start]):
            yield start


def _is_definition(before: str) -> bool:
    return any(word in before for word in ("add_argument(", "option(", "help=")) and bool(_DEFINES_FLAG.search(before))


def _offsets(patterns: list[re.Pattern[str]], source: PythonFile) -> list[int]:
    """Not in comments, nor in strings, unless the pattern is meant for one."""
    offsets = []
    for pattern in patterns:
        for found in pattern.finditer(source.text):
            is_in_string = source.code[found.start()] == '"'
            is_quoted = pattern not in _TAKES_FLAGS or source.text[found.end() : found.end() + 1] in ("'", '"')
            if source.code[found.start()] != " " and (is_quoted or not is_in_string):
                offsets.append(found.start())
    return offsets
