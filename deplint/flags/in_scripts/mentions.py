"""Finds the parts of a script that are worth parsing, by a far cheaper search for the names of programs."""

import re
from collections.abc import Iterator

from deplint.flags.finder import ProgramFinder
from deplint.flags.in_scripts.arity import arguments_read

_SCRIPT = re.compile(r"\.py(?![\w.])")
_MODULE = re.compile(r"""-m(?:(?<![^\s("']-m)|odule(?<=--module)\b)[\s"']*([^\W\d][\w.$-]*|[$-][\w.$-]*)""")
_SHELL_SCRIPT = re.compile(r"""\.sh["']?[ \t]+(?![\s;&|<>#)]|\d>)""")
_BEFORE_NAME = re.compile(r"""[\s/"'=(]""")
_TOOLS = frozenset({"pip", "pytest", "unittest", "venv"})
_RUNS_MODULES = re.compile(r"\$|py|run\b|launch|deepspeed")
_MOST_MENTIONS = 200  # with more, reading the whole script is the quicker way
_LONGEST_NAME = 255  # of a file
_STORED = re.compile(r"""=(?!"?\$\()(?:["']|\S*\Z)""")


def mentions_in(script: str, caller: str, finder: ProgramFinder) -> list[int] | None:
    """Return the sorted offsets at which a command may name a program of the repository, or None for anywhere."""
    text = script.replace("\\\n", "  ")
    found = list(_candidates(text, caller, finder))
    if len(found) > _MOST_MENTIONS:
        return None
    offsets = set()
    for mention in found:
        start = mention.start()
        before = text[text.rfind("\n", 0, start) + 1 : start]
        if before.lstrip().startswith(("#", "echo ")) and "$(" not in before:
            continue
        is_in_array = text.rfind("=(", 0, start) > text.rfind(")\n", 0, start)
        if mention.re is _MODULE and not (is_in_array or _RUNS_MODULES.search(before)):
            continue
        if _may_be_in_repository(mention, before[-_LONGEST_NAME:], finder):
            offsets.add(start)
            if mention.re is not _SHELL_SCRIPT and (is_in_array or _STORED.search(before)):
                offsets.add(len(text))  # kept in a variable, for use further on
    return sorted(offsets)


def _candidates(text: str, caller: str, finder: ProgramFinder) -> Iterator[re.Match[str]]:
    yield from _SCRIPT.finditer(text)
    yield from _SHELL_SCRIPT.finditer(text)
    yield from (found for found in _MODULE.finditer(text) if found[1] not in _TOOLS)
    for command in filter(text.__contains__, finder.commands(caller)):
        name = re.escape(command)
        yield from re.finditer(rf"{name}(?<![\w./-]{name})(?![\w./-])", text)


def _may_be_in_repository(mention: re.Match[str], before: str, finder: ProgramFinder) -> bool:
    if mention.re is _SCRIPT:
        return finder.may_have_script(before)
    if mention.re is _SHELL_SCRIPT:
        paths = finder.files.named(_BEFORE_NAME.split(before)[-1] + ".sh")
        return any(arguments_read(path, finder) is not None for path in paths)
    return True
