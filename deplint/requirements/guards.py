"""The conditions under which each indented import of a module runs.

A build target needs a module that is imported under `if is_torch_available():` all the same, but a wheel is right to
leave it optional. Under a test of Python's version or the platform, on the other hand, an import is sure to run for
some users.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.python.text import decode_source, mask
from deplint.requirements.pythons import PLATFORMS, known_pythons
from deplint.requirements.version_tests import TESTS_ENVIRONMENT, any_of, fails, holds, negated

_AVAILABILITY = r"(?i)avail|install|enabled|exists|support|found|import|missing|(?<![a-z])(has|have)_|_ok\b"
# `if os.getenv("SHOP_DEBUG"):`, which a user has to ask for.
_OPT_IN = r"(?:el)?if\b(?!.*(?:\b(?:not|or|is\s+None)\b|!=)).*\b(?:getenv|environ)\b"
# `import_module("shop.backends." + name)` or `import_module(f".{name}", __name__)`.
_IMPORTS_BY_NAME = r"""\bimport_module\(\s*f?["']((?:\{__\w+__\}|[\w.]*))\.(?:\{|%s|["']\s*\+)"""
_LISTS_MODULES = r"\b(?:listdir|scandir|iterdir|r?glob|iter_modules|walk_packages)\b"
# A statement or decorator that stops a function unless a library is there.
_CHECKS_FIRST = (
    r"(?i)avail|installed|find_spec|(?<![a-z])(has|have|requires?|needs?|ensure)_|@\w*requires?\b|check_\w*(import|dep)"
)
_CATCHES = r"except\s*$|(except|with\b.*suppress)\b(?s:.*)\b(ImportError|ModuleNotFoundError|(Base)?Exception)\b"
_FUNCTION = r"(async\s+)?def\b"
_IMPORTED = r"(?:lazy\s+)?(?:from|import)\b[\s.]*(\w+)"
_CHANGES_PATH = r"\bsys\.path\b|\baddsitedir\b"


class Guard(NamedTuple):
    checks_availability: bool
    pythons: tuple[str, ...] | None  # the versions on which it runs; None if more than version and platform decide
    platforms: tuple[str, ...] = ()  # those on which it runs, unless that is all of them
    is_guarded: bool = True  # its failure is caught, or it follows a test of what is installed or of the environment


class Guards(NamedTuple):
    by_line: Mapping[str, Guard]  # JSON has no other keys than strings
    changes_path: bool = False  # the module does something with `sys.path`
    loads_by_name: tuple[str, ...] = ()  # the packages of which a function imports a member; its own is ""


@dataclass
class _OpenBlock:
    indent: int
    headers: list[str]  # of its chain so far, as `if a`, `elif b`, `else`
    tests: list[str]  # the same with their strings
    tried: list[str] = field(default_factory=list)  # the statements of the chain's `try`
    later: list[str] = field(default_factory=list)  # all the headers after the chain's first, as they are found
    has_checked: bool = False  # it is a function that has tested what is installed


class _Statement(NamedTuple):
    line: int
    indent: int
    code: str  # with strings and comments masked
    source: str
    is_past_imports: bool


def _read(files: Files, path: str, _context: None) -> Guards:
    try:
        source = decode_source(files.read(path))
        code = mask(source).code
    except UnreadableError:  # it then has no imports to judge
        return Guards({})
    by_line = {}
    for line, module, blocks, has_checked in list(_indented_imports(source, code)):  # a handler follows its `try`
        is_guarded = has_checked or any(map(_is_guard, blocks))
        by_line[str(line)] = _guard(blocks, module, is_guarded)
    return Guards(by_line, bool(re.search(_CHANGES_PATH, code)), tuple(_packages_loaded_by_name(source, code)))


def _indented_imports(source: str, code: str) -> Iterator[tuple[int, str, list[_OpenBlock], bool]]:
    """Yield each import's line, its module, the blocks around it, and whether its function has made a check."""
    blocks: list[_OpenBlock] = []
    decorators = ""
    for statement in _statements(source, code):
        closed = None
        while blocks and blocks[-1].indent >= statement.indent:
            closed = blocks.pop()
        header, _, body = statement.code.rpartition(":")
        if header:
            blocks.append(_opened(statement, header, closed))
        if statement.is_past_imports and not any(block.headers[0] == "try" for block in blocks):
            return
        if blocks and (body := body.strip()):
            blocks[-1].tried += [body] if blocks[-1].headers == ["try"] else []
        if blocks and (imported := re.match(_IMPORTED, body)):
            yield statement.line, imported[1], list(blocks), any(block.has_checked for block in blocks)
        elif function := next((block for block in reversed(blocks) if re.match(_FUNCTION, block.headers[0])), None):
            is_start = bool(header) and function is blocks[-1]
            function.has_checked |= bool(re.search(_CHECKS_FIRST, decorators if is_start else statement.code))
        decorators = decorators + statement.code if statement.code.startswith("@") else ""


def _opened(statement: _Statement, header: str, closed: _OpenBlock | None) -> _OpenBlock:
    """Return the block that a header opens, which may go on with the chain of the one that has just closed."""
    test, header = statement.source[: len(header)].strip(), header.strip()
    if not closed or not re.match(r"(elif|else|except|finally)\b", header):
        return _OpenBlock(statement.indent, [header], [test])
    closed.later.append(header)
    return _OpenBlock(statement.indent, [*closed.headers, header], [*closed.tests, test], closed.tried, closed.later)


def _is_guard(block: _OpenBlock) -> bool:
    """Return whether the block's chain catches a failed import, or tests the environment."""
    if block.headers[0].startswith("if"):
        return any(map(TESTS_ENVIRONMENT.search, block.headers))
    return any(re.match(_CATCHES, header) for header in (block.headers[0], *block.later))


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


def _statements(source: str, code: str) -> Iterator[_Statement]:
    """Yield each logical line."""
    number, start, end, depth, last = 1, 0, 0, 0, code.rfind("import")
    for line in code.split("\n"):
        end += len(line) + 1
        depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        if depth <= 0:
            whole = code[start:end]
            if text := whole.lstrip():
                indent = len(whole) - len(text)
                yield _Statement(number, indent, text, source[start + indent : end], start > last)
            number += source.count("\n", start, end)
            start = end


def _guard(blocks: list[_OpenBlock], module: str, is_guarded: bool) -> Guard:
    checks = any(_checks_availability(block.headers, module) for block in blocks)
    if any(re.match(_FUNCTION, block.headers[0]) for block in blocks):
        return Guard(checks, None, (), is_guarded or checks)
    tests_platform = any(re.search(r"platform|os\.name", header) for block in blocks for header in block.headers)
    environments = product(known_pythons(), PLATFORMS if tests_platform else ["Linux"])
    entered = {environment: [_is_entered(block, *environment) for block in blocks] for environment in environments}
    running = [environment for environment, answers in entered.items() if False not in answers]
    if any(None in entered[environment] for environment in running):
        return Guard(checks, None, (), is_guarded or checks)
    pythons = tuple(dict.fromkeys(python for python, _ in running))
    platforms = tuple(dict.fromkeys(platform for _, platform in running))
    if len(running) < len(pythons) * len(platforms):  # as with `old or windows`, which no two lists can say
        return Guard(checks, None)
    return Guard(checks, pythons, platforms if tests_platform and len(platforms) < len(PLATFORMS) else ())


def _checks_availability(headers: list[str], module: str) -> bool:
    if headers[0] == "try":
        return headers[-1] == "else" and any(re.search("ImportError|ModuleNotFound", header) for header in headers)
    if re.match(_OPT_IN, headers[-1].replace("\n", " ")):
        return True
    tests = " ".join(header for header in headers if re.match(r"(el)?if\b", header))
    return bool(re.search(_AVAILABILITY, tests) or re.search(rf"(?i)(?<![a-z]){module}(?![a-z])", tests))


def _is_entered(block: _OpenBlock, python: str, platform: str) -> bool | None:
    """Return whether the block runs on that Python and platform, or None when more than these decide."""
    *earlier, last = block.tests
    if last.startswith("except"):
        failures = [fails(statement, python) for statement in block.tried]
        return any_of(failures) if failures else None
    if not re.match(r"if\b", block.headers[0]):
        return None
    skips = [holds(header, python, platform) for header in earlier]
    return negated(any_of([*skips, last != "else" and negated(holds(last, python, platform))]))


GUARDS = Task(_read)
