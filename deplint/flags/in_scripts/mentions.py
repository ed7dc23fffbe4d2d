"""How far a script is worth reading. Searching it for the names of programs is far cheaper than reading it."""

import re

from deplint.flags.finder import ProgramFinder

_SCRIPT = re.compile(r"\.py(?![\w.])")
_MODULE = re.compile(r"""-m(?<=[\s("']-m)[\s"']*([\w.$]+)""")
_TOOLS = frozenset({"pip", "pytest", "unittest", "venv"})
_MOST_MENTIONS = 200  # with more, reading the whole script is the quicker way
_LONGEST_NAME = 255  # of a file
_STORED = re.compile(r"""=(?!"?\$\()(?:["']|\S*\Z)""")
_MAY_HAVE_FLAGS = re.compile(r"""[^\n]*?[\s"'][-$]""")


def end_of_interest(script: str, finder: ProgramFinder) -> int:
    """An offset past the last command that may pass flags to one of the repository's programs."""
    text = script.replace("\\\n", "  ")
    mentions = [*_SCRIPT.finditer(text), *(found for found in _MODULE.finditer(text) if found[1] not in _TOOLS)]
    if len(mentions) > _MOST_MENTIONS:
        return len(text)
    end = 0
    for found in sorted(mentions, key=re.Match.start):
        before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        if before.lstrip().startswith(("#", "echo ")) and "$(" not in before:
            continue
        is_in_array = text.rfind("=(", 0, found.start()) > text.rfind(")\n", 0, found.start())
        if found.re is _SCRIPT and not finder.may_have_script(before[-_LONGEST_NAME:]):
            continue
        if found.re is _MODULE and not (is_in_array or "$" in before or "py" in before):
            continue
        if is_in_array or _STORED.search(before):
            return len(text)  # kept in a variable, for use further on
        if _MAY_HAVE_FLAGS.match(text, found.end()):
            end = found.end()
    return end
