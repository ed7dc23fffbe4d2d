"""A fast path that finds a program's flags by searching its text, which is far cheaper than interpreting it.

A flag is "plain" if a literal `add_argument` call adds it to the file's only parser. Most command lines use no other
flags, and so cannot be at fault. A flag that is missed here only costs time.
"""

import re
from collections.abc import Sequence
from functools import partial

from deplint.flags.finder import ProgramFinder
from deplint.flags.source import load_source
from deplint.flags.words import HOLE

_CONSTRUCTOR = "ArgumentParser("
_SIGNS_OF_PARSING = ("argparse", "parser", "_args(", "argv", "click", "tyro", "typer")
_LONGEST_WRAPPER = 40  # lines of a script that only calls the `main` of another module
_NOT_PLAIN = ("add_subparsers", "parents=", "mutually_exclusive", ".required", "HfArgumentParser")
_HANDED_ON = re.compile(r"parser\s*[,)]")
_NAMES = re.compile(r"""(?:\s*["']-[\w.-]+["']\s*[,)])+""")
_SWITCH = re.compile(r"""action=["']store_(?:true|false)""")
_REQUIRED = re.compile(r"required\s*=(?!\s*False)")
_CHOICES = re.compile(r"choices=[\[({][^\])}]*")
_ADDED = re.compile(r"""\n[ \t]*\w+\.add_argument\(((?:\s*["']-[\w.-]+["']\s*[,)])+)""")
_FLAG = re.compile(r"-[\w.-]+")
_NEXT_DEFINITION = re.compile(r"\n[ \t]*(?:async def|def|class) ")
_DEST = re.compile(r"""dest=["'](\w+)""")
_FIRST_DEFAULT = re.compile(r"set_defaults\(\s*(\w+)=")
_FIRST_LONG_NAME = re.compile(r"""\s*(?:["']-\w+["'],\s*)*["'](?:--)?(\w[\w-]*)["']""")
_FACTORY_CALL = re.compile(r"parser = (\w+)\(\)\n")


def plain_flags(path: str, finder: ProgramFinder) -> frozenset[str]:
    """Return the flags that the program's text shows it to accept."""
    return finder.files.shared(("plain flags", path, finder.settings), lambda: _in_program(path, finder))


def is_plainly_valid(path: str, words: Sequence[str], finder: ProgramFinder) -> bool:
    """Return whether the program's text shows that it accepts a whole command line, whose flags are all plain."""
    text = finder.text(path)
    if not words and text.count("\n") > _LONGEST_WRAPPER and not any(word in text for word in _SIGNS_OF_PARSING):
        return True
    options = finder.files.shared(("plain options", path), lambda: _plain_options(finder.text(path)))
    if not options:
        return False
    remaining = iter(words)
    given = set()
    for word in remaining:
        flag, equals, value = word.partition("=")
        settings = options.get(flag, "")
        if not settings or "nargs" in settings:
            return False
        if "action" in settings:
            if equals or not _SWITCH.search(settings):
                return False
        elif not _accepts_value(settings, value if equals else next(remaining, "-")):
            return False
        given.add(settings)
    return all(settings in given for settings in options.values() if _REQUIRED.search(settings))


def _plain_options(text: str) -> dict[str, str]:
    """Return the text of the call that adds each flag, or nothing unless the file's one parser has just these."""
    if text.count(_CONSTRUCTOR) != 1 or any(word in text for word in _NOT_PLAIN) or _HANDED_ON.search(text):
        return {}
    options: dict[str, str] = {}
    for call in text.split("add_argument(")[1:]:
        if not (names := _NAMES.match(call)):
            return {}
        options |= dict.fromkeys(_FLAG.findall(names[0]), call.partition("parse_args(")[0])
    return options


def _accepts_value(settings: str, value: str) -> bool:
    """Return whether the option that is added with the text `settings` surely takes `value`."""
    if value.startswith("-"):
        return False
    if "choices" not in settings or HOLE in value:
        return True
    choices = _CHOICES.search(settings)
    return bool(choices and f'"{value}"' in choices[0].replace("'", '"'))


def plain_dests(path: str, finder: ProgramFinder) -> set[str]:
    """Return the attributes that the file's options set, with those of the module from which it gets its parser."""
    text = finder.text(path)
    dests = _dests_in(text)
    for factory in _FACTORY_CALL.findall(text):
        if module := file_defining(factory, path, finder):
            dests |= finder.files.shared(("plain dests", module), partial(_dests_of_file, module, finder))
    return dests


def _dests_of_file(path: str, finder: ProgramFinder) -> set[str]:
    return _dests_in(finder.text(path))


def _dests_in(text: str) -> set[str]:
    dests = {*_DEST.findall(text), *_FIRST_DEFAULT.findall(text)}
    for call in text.split("add_argument(")[1:]:
        if (name := _FIRST_LONG_NAME.match(call)) and "dest=" not in call:
            dests.add(name[1].replace("-", "_"))
    return dests


def file_defining(function: str, path: str, finder: ProgramFinder) -> str | None:
    """Return the file from which the one at `path` imports the function by name, or else `path` itself."""
    imported = re.search(rf"from ([\w.]+) import (?:\([\w\s,]*|[\w, ]*)\b{function}\b", finder.text(path))
    return finder.imported(imported[1], path) if imported else path


def _without_long_strings(path: str, finder: ProgramFinder) -> str:
    """Return the file's text, less each `add_argument` that is only a part of a string."""
    text = finder.text(path)
    source = load_source(finder.files, path) if "add_argument" in text and ('"""' in text or "'''" in text) else None
    if source is None:
        return text
    return re.sub("add_argument", lambda found: found[0] if source.code[found.start()] == "a" else "", source.text)


def _in_program(path: str, finder: ProgramFinder) -> frozenset[str]:
    """Return the flags added where the file makes its only parser, or gets it from a factory function."""
    text = _without_long_strings(path, finder)
    if "add_subparsers" in text:  # it matters which subcommand has a flag
        return frozenset()
    if _CONSTRUCTOR in text:
        return _added_after(text.index(_CONSTRUCTOR), text) if text.count(_CONSTRUCTOR) == 1 else frozenset()
    calls = list(_FACTORY_CALL.finditer(text))
    if len(calls) != 1:
        return frozenset()
    name = calls[0][1]
    module = file_defining(name, path, finder)
    return _added_after(calls[0].start(), text) | (_in_factory(module, name, finder) if module else frozenset())


def _in_factory(path: str, name: str, finder: ProgramFinder) -> frozenset[str]:
    def search() -> frozenset[str]:
        text = _without_long_strings(path, finder)
        start = text.find(f"\ndef {name}(")
        return _added_after(start + 1, text) if start >= 0 and "add_subparsers" not in text else frozenset()

    return finder.files.shared(("factory flags", path, name), search)


def _added_after(start: int, text: str) -> frozenset[str]:
    """Return the flags added between the offset `start` and the next function or class."""
    end = _NEXT_DEFINITION.search(text, start)
    return frozenset(_FLAG.findall(" ".join(_ADDED.findall(text, start, end.start() if end else len(text)))))
