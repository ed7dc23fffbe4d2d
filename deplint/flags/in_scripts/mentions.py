"""Finds the parts of a script that are worth parsing, by a far cheaper search for the names of programs."""

import re
from collections.abc import Iterator

from deplint.flags.finder import ProgramFinder
from deplint.flags.in_scripts.arity import arguments_read
from deplint.flags.in_scripts.snippets import with_lines_joined
from deplint.tree.paths import ancestors, basename, join, parent

_SCRIPT = re.compile(r"\.py(?![\w.])")
_MODULE = re.compile(r"""-m(?:(?<![^\s("']-m)|odule(?<=--module)\b)[\s"']*([^\W\d][\w.$-]*|[$-][\w.$-]*)""")
_SHELL_SCRIPT = re.compile(r"""\.sh(?![\w.])(["']?[ \t]+(?![\s;&|<>#)]|\d>))?""")  # with or without arguments
# A program that is in a variable, or has no suffix.
_OTHER_PROGRAM = re.compile(
    r"""(?:(?:python[\d.]*|PYTHON\w*\}?"?)[ \t]+(?:-u[ \t]+)?["']?(?:[$\x01]|[\w.]+/(?!\S*\.py))"""
    r"|torchrun |deepspeed |accelerate launch )"
)
_QUOTED_OR_COMMENT = re.compile(r"""(?<!\S)#[^\n]*+|\\.|('[^']*+'|"(?:[^"\\]++|\\.)*+")""", re.S)
_BEFORE_PATH = re.compile(r"""[\s"'`=(]|[$\x01][^/]*/""")
_SOURCES = re.compile(r"(?:\bsource|(?<!\S)\.)[ \t]+\S*\Z")
_TOOLS = frozenset({"pip", "pytest", "unittest", "venv"})
_RUNS_MODULES = re.compile(r"\$|py|run\b|launch|deepspeed")
_MOST_MENTIONS = 200  # with more, reading the whole script is the quicker way
_LONGEST_NAME = 255  # of a file
_STORED = re.compile(r"""=(?!"?\$\()(?:["']|\S*\Z)""")


def mentions_in(script: str, caller: str, finder: ProgramFinder) -> list[int] | None:
    """Return the sorted offsets at which a command may name a program of the repository, or None for anywhere."""
    text = with_lines_joined(script)
    found = list(_candidates(text, caller, finder))
    if len(found) > _MOST_MENTIONS:
        return None
    offsets = set()
    long_strings = _long_strings(text) if found else []
    for mention in found:
        start = mention.start()
        before = text[text.rfind("\n", 0, start) + 1 : start]
        if before.lstrip().startswith(("#", "echo ")) and "$(" not in before and "`" not in before:
            continue
        is_in_array = text.rfind("=(", 0, start) > text.rfind(")\n", 0, start)
        if mention.re is _MODULE and not (is_in_array or _RUNS_MODULES.search(before)):
            continue
        is_stored = is_in_array or _STORED.search(before) or any(start in string for string in long_strings)
        if _is_worth_reading(mention, before, caller, finder):
            offsets.add(start)
            if mention.re is not _SHELL_SCRIPT and is_stored:
                offsets.add(len(text))  # kept in a variable, for use further on
    return sorted(offsets)


def _long_strings(text: str) -> list[range]:
    """Return the offsets of each quoted string that spans lines."""
    return [range(*found.span()) for found in _QUOTED_OR_COMMENT.finditer(text) if found[1] and "\n" in found[1]]


def _candidates(text: str, caller: str, finder: ProgramFinder) -> Iterator[re.Match[str]]:
    yield from _SCRIPT.finditer(text)
    yield from _SHELL_SCRIPT.finditer(text)
    yield from _OTHER_PROGRAM.finditer(text)
    yield from (found for found in _MODULE.finditer(text) if found[1] not in _TOOLS)
    for command in filter(text.__contains__, finder.commands(caller)):
        name = re.escape(command)
        yield from re.finditer(rf"{name}(?<![\w./-]{name})(?![\w./-])", text)


def _is_worth_reading(mention: re.Match[str], before: str, caller: str, finder: ProgramFinder) -> bool:
    """Return whether the mention may be of a program that is to be checked, or that is missing."""
    if mention.re is _SCRIPT:
        return finder.may_have_script(before[-_LONGEST_NAME:]) or bool(_RUNS_MODULES.search(before)) or "./" in before
    if mention.re is not _SHELL_SCRIPT:
        return True
    path = _BEFORE_PATH.split(before[-_LONGEST_NAME:])[-1] + ".sh"
    if path.startswith("/") or "://" in path or _SOURCES.search(before[-_LONGEST_NAME:]):
        return False
    if not any(finder.files.has_file(join(folder, path)) for folder in ancestors(parent(caller))):
        return True
    same_name = finder.files.named(basename(path)) if mention[1] else ()
    return any(arguments_read(script, finder) is not None for script in same_name)
