"""The conditions under which each indented import of a module runs.

A build target needs a module that is imported under `if is_torch_available():` all the same, but a wheel is right to
leave it optional. Under a test of Python's version, on the other hand, an import is sure to run for some users.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.python.text import decode_source, mask
from deplint.requirements.pythons import known_pythons
from deplint.requirements.version_tests import any_of, fails, holds, negated

_AVAILABILITY = r"(?i)avail|install|enabled|exists|support|found|import|missing|(?<![a-z])(has|have)_|_ok\b"
# `if os.getenv("SHOP_DEBUG"):`, which a user has to ask for.
_OPT_IN = r"(?:el)?if\b(?!.*(?:\b(?:not|or|is\s+None)\b|!=)).*\b(?:getenv|environ)\b"
# `import_module("shop.backends." + name)` or `import_module(f".{name}", __name__)`.
_IMPORTS_BY_NAME = r"""\bimport_module\(\s*f?["']((?:\{__\w+__\}|[\w.]*))\.(?:\{|%s|["']\s*\+)"""
_LISTS_MODULES = r"\b(?:listdir|scandir|iterdir|r?glob|iter_modules|walk_packages)\b"
_IMPORTED = r"(?:from|import)\s+(\w+)"
_CHANGES_PATH = r"\bsys\.path\b|\baddsitedir\b"


class Guard(NamedTuple):
    checks_availability: bool
    pythons: tuple[str, ...] | None  # the versions on which the import runs; None if more than the version decides


class Guards(NamedTuple):
    by_line: Mapping[str, Guard]  # JSON has no other keys than strings
    changes_path: bool = False  # the module does something with `sys.path`
    loads_by_name: tuple[str, ...] = ()  # the packages of which a function imports a member; its own is ""


@dataclass
class _OpenBlock:
    indent: int
    headers: list[str]  # of its chain so far, as `if a`, `elif b`, `else`
    tried: list[str] = field(default_factory=list)  # the statements of the chain's `try`


def _read(files: Files, path: str, _context: None) -> Guards:
    try:
        source = decode_source(files.read(path))
        code = mask(source).code
    except UnreadableError:  # it then has no imports to judge
        return Guards({})
    by_line = {}
    blocks: list[_OpenBlock] = []
    for number, indent, statement in _statements(source, code):
        closed = None
        while blocks and blocks[-1].indent >= indent:
            closed = blocks.pop()
        header, _, body = statement.rpartition(":")
        if closed and header and re.match(r"(elif|else|except|finally)\b", header):
            blocks.append(_OpenBlock(indent, [*closed.headers, header.strip()], closed.tried))
        elif header:
            blocks.append(_OpenBlock(indent, [header.strip()]))
        if blocks and (body := body.strip()):
            blocks[-1].tried += [body] if blocks[-1].headers == ["try"] else []
            if imported := re.match(_IMPORTED, body):
                by_line[str(number)] = _guard(blocks, imported[1])
    return Guards(by_line, bool(re.search(_CHANGES_PATH, code)), tuple(_packages_loaded_by_name(source, code)))


def _packages_loaded_by_name(source: str, code: str) -> Iterator[str]:
    """Yield each package of which a function imports one member, by a name that is given at run time.

    A module that lists a package's members imports them all, and one that imports as it loads leaves no choice.
    """
    if "import_module" not in code or re.search(_LISTS_MODULES, code):
        return
    for call in re.finditer(_IMPORTS_BY_NAME, source):
        outermost = re.findall(r"(?m)^\w+", code[: call.end()])
        if outermost and outermost[-1] in ("def", "async", "class"):
            yield "" if call[1].startswith("{") else call[1]


def _statements(source: str, code: str) -> Iterator[tuple[int, int, str]]:
    """Yield each logical line's number, indent and text, with strings and comments masked, up to the last import."""
    number, start, end, depth, last = 1, 0, 0, 0, code.rfind("import")
    for line in code.split("\n"):
        end += len(line) + 1
        depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        if depth <= 0:
            whole = code[start:end]
            if text := whole.lstrip():
                yield number, len(whole) - len(text), text
            number += source.count("\n", start, end)
            if (start := end) > last:
                return


def _guard(blocks: list[_OpenBlock], module: str) -> Guard:
    by_python = {python: [_is_entered(block, python) for block in blocks] for python in known_pythons()}
    running = {python: entered for python, entered in by_python.items() if False not in entered}
    is_decided = not any(None in entered for entered in running.values())
    checks = any(_checks_availability(block.headers, module) for block in blocks)
    return Guard(checks, tuple(running) if is_decided else None)


def _checks_availability(headers: list[str], module: str) -> bool:
    if headers[0] == "try":
        return headers[-1] == "else" and any(re.search("ImportError|ModuleNotFound", header) for header in headers)
    if re.match(_OPT_IN, headers[-1].replace("\n", " ")):
        return True
    tests = " ".join(header for header in headers if re.match(r"(el)?if\b", header))
    return bool(re.search(_AVAILABILITY, tests) or re.search(rf"(?i)(?<![a-z]){module}(?![a-z])", tests))


def _is_entered(block: _OpenBlock, python: str) -> bool | None:
    """Return whether the block runs on that Python, or None when more than the version decides."""
    *earlier, last = block.headers
    if last.startswith("except"):
        failures = [fails(statement, python) for statement in block.tried]
        return any_of(failures) if failures else None
    if not re.match(r"if\b", block.headers[0]):
        return None
    skips = [holds(header, python) for header in earlier]
    return negated(any_of([*skips, last != "else" and negated(holds(last, python))]))


GUARDS = Task(_read)
