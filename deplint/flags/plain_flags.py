"""The flags that a program plainly has, found by searching its text. That is far cheaper than following it.

Most command lines use no others, and so cannot be at fault. A flag that is missed here only costs time.
"""

import re

from deplint.flags.finder import ProgramFinder

_CONSTRUCTOR = "ArgumentParser("
_ADDED = re.compile(r"""\n[ \t]*\w+\.add_argument\(((?:\s*["']-[\w.-]+["']\s*[,)])+)""")
_FLAG = re.compile(r"-[\w.-]+")
_NEXT_DEFINITION = re.compile(r"\n[ \t]*(?:async def|def|class) ")
_FACTORY_CALL = re.compile(r"parser = (\w+)\(\)\n")


def plain_flags(path: str, finder: ProgramFinder) -> frozenset[str]:
    return finder.files.shared(("plain flags", path, finder.options), lambda: _in_program(path, finder))


def _in_program(path: str, finder: ProgramFinder) -> frozenset[str]:
    """Those added where the file makes its only parser, or gets it from another module's function."""
    text = finder.text(path)
    if _CONSTRUCTOR in text:
        return _added_after(text.index(_CONSTRUCTOR), text) if text.count(_CONSTRUCTOR) == 1 else frozenset()
    calls = list(_FACTORY_CALL.finditer(text))
    if len(calls) != 1:
        return frozenset()
    name = calls[0][1]
    imported = re.search(rf"from ([\w.]+) import (?:\([\w\s,]*|[\w, ]*)\b{name}\b", text)
    home = finder.imported(imported[1], path) if imported else path
    return _added_after(calls[0].start(), text) | (_in_factory(home, name, finder) if home else frozenset())


def _in_factory(path: str, name: str, finder: ProgramFinder) -> frozenset[str]:
    def search() -> frozenset[str]:
        text = finder.text(path)
        start = text.find(f"\ndef {name}(")
        return _added_after(start + 1, text) if start >= 0 else frozenset()

    return finder.files.shared(("factory flags", path, name), search)


def _added_after(start: int, text: str) -> frozenset[str]:
    end = _NEXT_DEFINITION.search(text, start)
    return frozenset(_FLAG.findall(" ".join(_ADDED.findall(text, start, end.start() if end else len(text)))))
