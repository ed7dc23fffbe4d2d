"""The files that a source reads by a literal path from `__file__` or from a package, as cached tasks."""

import re
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.python.abridging import functions_in
from deplint.python.text import decode_source

_READS = (
    *("open(", "open_text(", "open_binary(", "read_text(", "read_bytes(", "read_binary(", "get_data(", "resource_str"),
    *(".load(", "loadtxt(", "read_csv(", "read_json("),
)
_LONGEST_HELPER = 1000  # in characters, of a function that may only put a path together
_IMPORTS_RESOURCES = re.compile(r"importlib[._]resources|pkg_resources|from importlib import")
_CALLED = re.compile(r"(?<![\w.])(\w+)\(")
_ASSIGNMENT = re.compile(r"^(\w++)[^=\n(]*+=(.*+(?:\n[ \t].*+)*+)", re.M)
_MAIN_BLOCK = re.compile(r"\nif __name__ == .__main__.:[^\n]*+(?:\n(?:[ \t#][^\n]*+|(?=\n)))*+")


class DataRead(NamedTuple):
    module: str  # whose folder the path starts in, with the dots of a relative one; empty for the source itself
    path: str
    line: int
    column: int
    end_line: int
    is_at_load: bool  # it surely runs whenever the source loads
    follows_link: bool  # it starts at the resolved `__file__`, which may be in the checkout and not among the runfiles
    is_opened: bool = True  # if not, the path is only kept, or handed to a function that is not known


def may_read_data(text: str) -> bool:
    """Return False if a quick look shows that the source has no such read."""
    return _names_a_place(text) and _reads_a_file(text)


def may_name_paths(text: str) -> bool:
    """Return False if a quick look shows that the source makes no path from `__file__` or from a package."""
    return "__file__" in text or "pkgutil" in text or ("resources" in text and bool(_IMPORTS_RESOURCES.search(text)))


def data_reads(data: bytes, path: str, *, only_at_load: bool = False) -> list[DataRead]:
    """Return the reads that fail without their file, by place. Raises UnreadableError."""
    top_level, functions = _split(decode_source(data))
    needed = _needed_at_load(top_level, functions) if only_at_load else _needed_anywhere(functions)
    if needed is None:
        return []
    from deplint.python.read_tracer import trace_reads  # most runs never need it

    needed.update(name for name, function in functions.items() if "global " in function)
    reads = trace_reads(data, path, needed, enters_functions=not only_at_load)
    return [read for read in reads if read.is_opened and (read.is_at_load or not only_at_load)]


def path_uses(data: bytes, path: str) -> list[DataRead]:
    """Return all the reads, and the other uses of such paths that nothing guards. Raises UnreadableError."""
    from deplint.python.read_tracer import trace_reads

    top_level, functions = _split(decode_source(data))
    paths: list[str] = []  # the variables that may hold one
    for name, value in _ASSIGNMENT.findall(top_level):
        if _names_a_place(value) or any(path in value for path in paths):
            paths.append(name)
    needed = {name for name, text in functions.items() if "global " in text or any(path in text for path in paths)}
    return trace_reads(data, path, needed | _needed_anywhere(functions), enters_functions=True)


def _split(text: str) -> tuple[str, dict[str, str]]:
    """Return the text that is in no function, and that of the functions by name."""
    functions: dict[str, list[str]] = {}
    pieces, position = [], 0
    for found, function in functions_in(text):
        functions.setdefault(found[2], []).append(function)
        pieces.append(text[position : found.start()])
        position = found.end()
    return "".join(pieces) + text[position:], {name: "".join(texts) for name, texts in functions.items()}


def _needed_at_load(top_level: str, functions: dict[str, str]) -> set[str] | None:
    """Return the names of the functions that may run as the source loads, or None if it then reads no file."""
    running = [_MAIN_BLOCK.sub("", top_level)]
    called: set[str] = set()
    for code in running:
        further = functions.keys() & set(_CALLED.findall(code)) - called
        called |= further
        running += [functions[name] for name in further]
    return called if any(map(_reads_a_file, running)) else None


def _needed_anywhere(functions: dict[str, str]) -> set[str]:
    """Return the names of the functions that may make or read a path, and of those that call one."""
    direct = {name for name, text in functions.items() if _names_a_place(text) or _reads_a_file(text)}
    calls = {name: functions.keys() & set(_CALLED.findall(text)) for name, text in functions.items()}
    needed = direct | {name for name, called in calls.items() if not direct.isdisjoint(called)}
    helpers = {name for caller in needed for name in calls[caller] if len(functions[name]) <= _LONGEST_HELPER}
    return needed | helpers


def _names_a_place(text: str) -> bool:
    return any(word in text for word in ("__file__", "resources", "get_data"))


def _reads_a_file(text: str) -> bool:
    return any(word in text for word in _READS)


def _read(files: Files, path: str, only_at_load: bool) -> list[DataRead]:
    try:
        return data_reads(files.read(path), path, only_at_load=only_at_load)
    except UnreadableError:  # it has its finding as a source
        return []


def _read_uses(files: Files, path: str, _context: None) -> list[DataRead]:
    try:
        return path_uses(files.read(path), path)
    except UnreadableError:
        return []


PATH_USES = Task(_read_uses)
DATA_READS = Task(_read)  # its argument is whether only the reads at load are wanted
