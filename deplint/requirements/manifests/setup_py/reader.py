"""What a setup.py passes to `setup`, found without running it."""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.pypi.names import normalize
from deplint.python.facts import facts_of
from deplint.python.snippets import Snippets
from deplint.python.text import decode_source
from deplint.requirements.manifests.backends import Find, add_setuptools_code
from deplint.requirements.manifests.draft import Draft
from deplint.requirements.manifests.model import Purpose
from deplint.requirements.manifests.requirements_txt import RequirementLines
from deplint.requirements.manifests.setup_py.expressions import OverBudgetError
from deplint.requirements.manifests.setup_py.library import SetupLibrary, as_dictionary
from deplint.requirements.manifests.setup_py.statements import SetupCall, SetupEvaluator
from deplint.requirements.manifests.setup_py.values import (
    HOLE,
    UNKNOWN,
    PlacedText,
    is_known_text,
    items_of,
    options,
    split,
)
from deplint.tasks.mishaps import out_of_memory_in_parser
from deplint.tree.paths import join

_ARGUMENTS = (
    *("name", "python_requires", "install_requires", "extras_require", "tests_require"),
    *("packages", "package_dir", "py_modules", "entry_points"),
)
_LONGEST_TEXT = 1_000_000  # a syntax tree takes hundreds of bytes for each
_PACKAGING_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+[\w., ]*(?:setuptools|distutils|skbuild|cx_Freeze)", re.M)
_EXTENSION = re.compile(r"""Extension\(\s*(?:name\s*=\s*)?["']([\w.]+)["']""")
_NAME_BEFORE_HOLE = re.compile(r"\s*([A-Za-z0-9][\w.-]*)\s*[\[(<>=!~;@ ]")
# Syntax that the running Python may be too old for: freer f-strings, type parameters, handlers without brackets.
_NEWER_SYNTAX = re.compile(r"""\b[rR]?[fFtT][rR]?["']|^\s*(type \w+|(def|class) \w+\[|except [\w.]+,)""")


def read_setup_py(draft: Draft) -> None:
    try:
        data = draft.files.read(draft.path)
        text = decode_source(data)
    except UnreadableError as error:
        _give_up(draft, error.line, error.cause)  # it is a source too, and has its finding as that
        return
    is_module = draft.files.is_file(join(draft.folder, "__init__.py"))
    if not _PACKAGING_IMPORT.search(text) and (is_module or not re.search(r"(?m)^\s*(\w+\.)?setup\(", text)):
        return
    if len(text) > _LONGEST_TEXT:
        _give_up(draft, 1, f"it is past the limit of {_LONGEST_TEXT:,} characters")
        return
    evaluator = SetupEvaluator(draft, _ARGUMENTS)
    try:
        with warnings.catch_warnings(action="ignore"):
            calls = evaluator.setup_calls(ast.parse(text))
    except SyntaxError as error:
        _report_syntax(draft, data, error)
    except MemoryError:
        _give_up(draft, 1, out_of_memory_in_parser())
    except (OverBudgetError, RecursionError):
        _give_up(draft, 1, "it is past the limit of steps or depth")
    else:
        draft.built_modules += _EXTENSION.findall(text)
        for call in calls:
            _read_requirements(draft, call)
            _read_description(draft, call, evaluator.library)
        if not calls and not is_module:
            _give_up(draft, 1, "no call of setup() can be followed")


def _give_up(draft: Draft, line: int, cause: str) -> None:
    draft.unknowns.append((Purpose.RUNTIME, Location(draft.path, line, message=cause)))


def _report_syntax(draft: Draft, data: bytes, error: SyntaxError) -> None:
    line = error.lineno or 1
    try:
        facts_of(data, Snippets({}))
    except UnreadableError:
        _give_up(draft, line, error.msg)
        return
    if error.msg.startswith("f-string") or _NEWER_SYNTAX.search(error.text or ""):
        _give_up(draft, line, "this Python cannot parse it")
    else:
        draft.problems.append(Location(draft.path, line, message=f"it is not valid Python: {error.msg}"))


def _read_requirements(draft: Draft, call: SetupCall) -> None:
    if "install_requires" in call:
        value, at = call["install_requires"]
        draft.start_runtime_list(at)
        _add_list(draft, value, Purpose.RUNTIME, "install_requires", at)
    elif UNKNOWN in call:
        _add_list(draft, UNKNOWN, Purpose.RUNTIME, "what setup() is given", call[UNKNOWN][1])
    if "tests_require" in call:
        _add_list(draft, call["tests_require"][0], Purpose.DEVELOPMENT, "tests_require", call["tests_require"][1])
    if "extras_require" in call:
        value, at = call["extras_require"]
        draft.supplied.append(Purpose.EXTRA)
        if isinstance(value, str | int) or (type(value) is list and value and isinstance(value[0], str)):
            draft.problems.append(at.saying("extras_require must be a dictionary"))
            return
        for name, requirements in as_dictionary(value).items():
            purpose, group = draft.extra(name) if is_known_text(name) else (Purpose.EXTRA, "extras_require")
            _add_list(draft, requirements, purpose, group, at)


def _add_list(draft: Draft, value: Any, purpose: Purpose, group: str, at: Location) -> None:
    if isinstance(value, int | dict):
        draft.problems.append(at.saying(f"{group} must be a list of strings"))
        return
    lines = RequirementLines(draft, purpose, group)
    for item in _lines(value):
        first_problem = len(draft.problems)
        if is_known_text(item):
            lines.add(item, item.at)
            if not item.is_literal:  # a filter that could not be followed may have dropped it
                draft.unknowns += [(purpose, problem) for problem in draft.problems[first_problem:]]
                del draft.problems[first_problem:]
        elif isinstance(item, PlacedText) and (found := _NAME_BEFORE_HOLE.match(item.partition(HOLE)[0])):
            lines.add(found[1], item.at)
        elif isinstance(item, int):
            draft.problems.append(at.saying(f"{group} must be a list of strings"))
        else:
            draft.unknowns.append((purpose, at.saying(f"{group} is known only by running setup.py")))


def _lines(value: Any) -> Iterator[Any]:
    """The strings of a value, as setuptools finds them: in lists at any depth, and one to a line."""
    pending, seen = [value], set()
    while pending:
        item = pending.pop()
        if isinstance(item, PlacedText):
            yield from split(item, "\n") if "\n" in item else [item]
        elif len(options(item)) > 1:
            pending += reversed(options(item))
        elif isinstance(item, list) or type(item) is tuple:
            pending += () if id(item) in seen else reversed(item)
            seen.add(id(item))
        elif item is not None:
            yield item


def _read_description(draft: Draft, call: SetupCall, library: SetupLibrary) -> None:
    given = {name: value for name, (value, _) in call.items()}
    if names := [name for name in options(given.get("name")) if is_known_text(name)]:
        draft.name = normalize(min(names, key=len))  # of a release's name and a nightly's, the release's
    if is_known_text(given.get("python_requires")):
        draft.support_pythons(given["python_requires"])
    for references in as_dictionary(given.get("entry_points")).values():
        for reference in filter(is_known_text, _lines(references)):
            draft.add_entry_point(reference.rpartition("=")[2])
    mapped = as_dictionary(given.get("package_dir")).items()
    folders = {name: library.relative(path) for name, path in mapped if is_known_text(name) and is_known_text(path)}
    modules = list(filter(is_known_text, items_of(given.get("py_modules"))))
    packages = items_of(given.get("packages"))
    is_known = all(is_known_text(package) or isinstance(package, Find) for package in packages)
    if is_known and None not in options(given.get("packages")):
        add_setuptools_code(draft, folders, packages, modules)
    else:
        add_setuptools_code(draft, folders, None, modules if is_known else [])
