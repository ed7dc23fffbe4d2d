"""The modules, commands and files that the string literals of a source may name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.python.text import STRING_FILLER, decode_source, mask

_LITERAL = re.compile(f"{STRING_FILLER}+")
_BEFORE_DOCSTRING = re.compile(r"(?:\A|:[ ]*\n)\s*[rRuU]?\Z")
_LOOK_BEHIND = 2000  # characters, for the header of a function before its docstring
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%(?:\(\w+\))?[sd]")
_DOTTED_NAME = re.compile(r"\.*[^\W\d][\w.-]*")
_PACKAGE_PREFIX = re.compile(r"([^\W\d][\w.]*?)\.(?:\w*\*.*)?")
_IN_COMMAND = re.compile(r"(?<!\S)-[mp] *([\w.]+)|\bimport +([\w.]+)")
_FROM_IMPORT = re.compile(r"\bfrom +([\w.]+) +import +\(?([\w, ]+)")
_PATH = re.compile(r"[\w./*@+-]+")
_EXTENSION = re.compile(r"\.[A-Za-z]\w*$")
_LOADS_BY_NAME = re.compile(r"import_module|__import__|importorskip|run_module|find_spec|__all__|pytest_plugins|lazy")
_COMPUTED_IMPORT = re.compile(rf"(?:import_module|__import__)\((?!\s*{STRING_FILLER}+\s*[,)])")
_LISTS_MODULES = re.compile(r"(?:iter_modules|walk_packages)\(")


class Literals(NamedTuple):
    names: tuple[str, ...] = ()  # of modules, their attributes, commands or groups of entry points
    packages: tuple[str, ...] = ()  # the names that a computed module name starts with
    paths: tuple[str, ...] = ()  # or their last parts, without `..`
    patterns: tuple[str, ...] = ()  # of the names of files, such as `*.json`
    loads_by_name: bool = False  # so that a single word may be a module beside it
    runs_modules: bool = False  # as `python -m` does
    computes_imports: bool = False
    lists_modules: bool = False


def literals_of(text: str) -> Literals:
    """Return what the strings of a source may name. Raises UnreadableError."""
    code = mask(text).code
    names, packages, paths, patterns = set[str](), set[str](), set[str](), set[str]()
    strings = [_PLACEHOLDER.sub("*", string) for string in _strings(text, code)]
    for string in strings:
        names.update(_names_in(string))
        if prefix := _PACKAGE_PREFIX.fullmatch(string):
            packages.add(prefix[1])
        is_sentence = len(string.split()) > 1
        for word in _PATH.findall(string):
            if not is_sentence or "/" in word or _EXTENSION.search(word):
                paths.update(_literal_parts(word))
                patterns.update(name for name in word.split("/")[-1:] if "*" in name and _EXTENSION.search(name))
    return Literals(
        tuple(sorted(names)),
        tuple(sorted(packages)),
        tuple(sorted(paths)),
        tuple(sorted(patterns)),
        loads_by_name=bool(_LOADS_BY_NAME.search(code)),
        runs_modules="run_module" in code or any("-m" in string.split() for string in strings),
        computes_imports=bool(_COMPUTED_IMPORT.search(code)),
        lists_modules=bool(_LISTS_MODULES.search(code)),
    )


def _strings(text: str, code: str) -> Iterator[str]:
    """Yield what is between the quotes of each literal that is no docstring."""
    for literal in _LITERAL.finditer(code):
        start, end = literal.span()
        is_long = text.startswith(('"""', "'''"), start)
        if not (is_long and _BEFORE_DOCSTRING.search(code[max(0, start - _LOOK_BEHIND) : start])):
            yield text[start:end].strip("\"'").replace("\\n", "\n")


def _names_in(string: str) -> Iterator[str]:
    # What follows a colon is an attribute, as in `shop.cli:main`, and what follows a space is a command's arguments.
    first = re.split(r"[:\s]", string.strip(), maxsplit=1)[0]
    is_command = " -" in string or "." in first or "-" in first or " " not in string
    if _DOTTED_NAME.fullmatch(first) and is_command:
        yield first
    yield from (run or imported for run, imported in _IN_COMMAND.findall(string))
    for module, imported in _FROM_IMPORT.findall(string):
        yield from (f"{module}.{name}" for name in re.findall(r"\w+", imported))


def _literal_parts(path: str) -> Iterator[str]:
    """Yield each run of the path's parts that has no wildcard and no `..` in it."""
    parts = ("\0" if "*" in part or not part.strip(".") else part for part in path.split("/"))
    return filter(None, (run.strip("/") for run in "/".join(parts).split("\0")))


def _read(files: Files, path: str, _context: None) -> Literals:
    try:
        return literals_of(decode_source(files.read(path)))
    except UnreadableError:  # its facts say why
        return Literals()


LITERALS = Task(_read)
