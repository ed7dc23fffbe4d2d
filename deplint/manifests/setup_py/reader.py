"""What a setup.py passes to `setup`, found without running it."""

import ast
import re
from collections.abc import Iterable, Iterator
from typing import Any

from deplint.engine.transient_errors import out_of_memory_in_parser
from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.backends.setuptools import Find, add_setuptools_code
from deplint.manifests.draft import Draft, requirement_name
from deplint.manifests.model import ListForm, Purpose, Section
from deplint.manifests.requirements_txt import RequirementLines
from deplint.manifests.setup_py.evaluator import OverBudgetError, SetupCall, SetupEvaluator
from deplint.manifests.setup_py.library import SetupLibrary, as_dictionary
from deplint.manifests.setup_py.literal import requirements_literal
from deplint.manifests.setup_py.values import HOLE, UNKNOWN, PlacedText, is_known_text, items_of, options, split
from deplint.pypi.names import normalize
from deplint.python.facts import facts_of
from deplint.python.lowering import parse
from deplint.python.snippets import Snippets
from deplint.python.text import decode_source
from deplint.tree.paths import join

_ARGUMENTS = (
    *("name", "python_requires", "install_requires", "extras_require", "tests_require"),
    *("packages", "package_dir", "py_modules", "entry_points"),
    *("package_data", "include_package_data", "cmdclass", "use_scm_version", "pbr", "ext_modules"),
    *("exclude_package_data", "setup_requires", "rust_extensions", "cffi_modules"),
)
_COMMANDS_THAT_SHIP_NO_SOURCE = frozenset({"build_ext", "clean", "develop", "publish", "sdist", "test", "upload"})
_LONGEST_TEXT = 1_000_000  # a syntax tree takes hundreds of bytes for each
_PACKAGING_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+[\w., ]*(?:setuptools|distutils|skbuild|cx_Freeze)", re.M)
_EXTENSION = re.compile(r"""Extension\(\s*(?:name\s*=\s*)?["']([\w.]+)["']""")
_NAME_BEFORE_HOLE = re.compile(r"\s*([A-Za-z0-9][\w.-]*)\s*[\[(<>=!~;@ ]")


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
        module = ast.Module(parse(text), [])
        calls = evaluator.setup_calls(module)
    except SyntaxError as error:
        _report_syntax(draft, data, error)
    except UnreadableError as error:
        _give_up(draft, 1, error.cause)
    except MemoryError:
        _give_up(draft, 1, out_of_memory_in_parser())
    except (OverBudgetError, RecursionError):
        _give_up(draft, 1, "it is past the limit of steps or depth")
    else:
        draft.built_modules += _EXTENSION.findall(text)
        for call in calls:
            _read_requirements(draft, call)
            _read_description(draft, call)
            _read_layout(draft, call, evaluator.library)
        if draft.runtime_at and (literal := requirements_literal(module)):
            draft.start_runtime_list(evaluator.at(literal), ListForm.SETUP_PY)
        draft.follow_runtime_list()
        if not calls and not is_module:
            _give_up(draft, 1, "no call of setup() can be followed")


def _give_up(draft: Draft, line: int, cause: str) -> None:
    """Record that neither the requirements nor the shipped code are known."""
    draft.is_code_open = True
    draft.unknowns.append((Purpose.RUNTIME, Location(draft.path, line, message=cause)))


def _report_syntax(draft: Draft, data: bytes, error: SyntaxError) -> None:
    """Record a syntax error as a problem, unless the file is already reported as an unreadable source."""
    line = error.lineno or 1
    try:
        facts_of(data, Snippets({}))
    except UnreadableError:
        _give_up(draft, line, error.msg)
        return
    draft.problems.append(Location(draft.path, line, message=f"it is not valid Python: {error.msg}"))


def _read_requirements(draft: Draft, call: SetupCall) -> None:
    if "install_requires" in call:
        value, at = call["install_requires"]
        draft.start_runtime_list(at)
        _add_list(draft, value, Section(Purpose.RUNTIME, "install_requires"), at)
    elif UNKNOWN in call:
        _add_list(draft, UNKNOWN, Section(Purpose.RUNTIME, "what setup() is given"), call[UNKNOWN][1])
    if "tests_require" in call:
        value, at = call["tests_require"]
        _add_list(draft, value, Section(Purpose.DEVELOPMENT, "tests_require"), at)
    if "extras_require" in call:
        value, at = call["extras_require"]
        draft.supplied.append(Purpose.EXTRA)
        if isinstance(value, str | int) or (type(value) is list and value and isinstance(value[0], str)):
            draft.problems.append(at.saying("extras_require must be a dictionary"))
            return
        for name, requirements in as_dictionary(value).items():
            section = draft.extra(name) if is_known_text(name) else Section(Purpose.EXTRA, "extras_require")
            _add_list(draft, requirements, section, at)


def _add_list(draft: Draft, value: Any, section: Section, at: Location) -> None:
    if isinstance(value, int | dict):
        draft.problems.append(at.saying(f"{section.title} must be a list of strings"))
        return
    lines = RequirementLines(draft, section)
    for item in _lines(value):
        first_problem = len(draft.problems)
        if is_known_text(item):
            lines.add(item, item.at)
            if not item.is_literal:  # a filter that could not be followed may have dropped it
                draft.unknowns += [(section.purpose, problem) for problem in draft.problems[first_problem:]]
                del draft.problems[first_problem:]
        elif isinstance(item, PlacedText) and (found := _NAME_BEFORE_HOLE.match(item.partition(HOLE)[0])):
            lines.add(found[1], item.at)
        elif isinstance(item, int):
            draft.problems.append(at.saying(f"{section.title} must be a list of strings"))
        else:
            draft.unknowns.append((section.purpose, at.saying(f"{section.title} is known only by running setup.py")))


def _lines(value: Any) -> Iterator[Any]:
    """Yield the strings of a value as setuptools finds them: in lists at any depth, and one to a line."""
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


def _read_description(draft: Draft, call: SetupCall) -> None:
    given = {name: value for name, (value, _) in call.items()}
    if names := [name for name in options(given.get("name")) if is_known_text(name)]:
        draft.name = normalize(min(names, key=len))  # of a release's name and a nightly's, the release's
    if is_known_text(given.get("python_requires")):
        draft.support_pythons(given["python_requires"])
    for group, lines in _entry_point_groups(given.get("entry_points")):
        for line in filter(is_known_text, _lines(lines)):
            name, _, reference = line.partition("=")
            if reference and not name.strip().startswith("#"):
                draft.add_entry_point(group if is_known_text(group) else "", name, reference, line.at)


def _entry_point_groups(value: Any) -> Iterable[tuple[Any, Any]]:
    if is_known_text(value):  # written as the text of an INI file
        groups: list[tuple[str, list[PlacedText]]] = [("", [])]
        for line in split(value, "\n"):
            if header := re.match(r"\s*\[([\w.]+)\]", line):
                groups.append((header[1], []))
            else:
                groups[-1][1].append(line)
        return groups[1:]
    return as_dictionary(value).items()


def _read_layout(draft: Draft, call: SetupCall, library: SetupLibrary) -> None:
    given = {name: value for name, (value, _) in call.items()}
    are_packages_known = _read_packages(draft, given, library)
    is_data_known = _read_package_data(draft, given)
    draft.has_extensions |= not given.keys().isdisjoint(("ext_modules", "rust_extensions", "cffi_modules"))
    for builder in filter(is_known_text, _lines(given.get("setup_requires"))):
        if requirement_name(builder):
            draft.add(builder, Section(Purpose.BUILD, "setup_requires"), builder.at)
    draft.is_code_open |= not are_packages_known or not is_data_known or _may_ship_more(draft, given)


def _read_packages(draft: Draft, given: dict[Any, Any], library: SetupLibrary) -> bool:
    """Record the packages and modules. Return whether the packages and their folders are all known."""
    mapped = as_dictionary(given.get("package_dir")).items()
    folders = {name: library.relative(path) for name, path in mapped if is_known_text(name) and is_known_text(path)}
    modules = list(filter(is_known_text, items_of(given.get("py_modules"))))
    packages = items_of(given.get("packages"))
    is_known = all(is_known_text(package) or isinstance(package, Find) for package in packages)
    if is_known and None not in options(given.get("packages")):
        add_setuptools_code(draft, folders, packages, modules)
    else:
        add_setuptools_code(draft, folders, None, modules if is_known else [])
    return is_known and len(folders) == len(mapped)


def _read_package_data(draft: Draft, given: dict[Any, Any]) -> bool:
    """Record the package data. Return whether all of it is known."""
    data = as_dictionary(given.get("package_data")).items()
    pairs = [(package, glob) for package, globs in data for glob in items_of(globs)]
    for package, glob in pairs:
        if is_known_text(package) and is_known_text(glob):
            draft.package_data.append((_package_key(package), glob))
    for package, globs in as_dictionary(given.get("exclude_package_data")).items():
        known = filter(is_known_text, items_of(globs)) if is_known_text(package) else ()
        draft.excluded_data += [(_package_key(package), glob) for glob in known]
    if "include_package_data" in given:
        draft.ships_sdist_files = given["include_package_data"] is not False
    return len(draft.package_data) == len(pairs)


def _package_key(package: str) -> str:
    """Return a key of `package_data` as setup.cfg would have it. Here "" stands for every package, and `*` for none."""
    return {"": "*", "*": ""}.get(package, package)


def _may_ship_more(draft: Draft, given: dict[Any, Any]) -> bool:
    """Return whether an unknown argument, a plugin or a custom command may add files to the wheel."""
    commands = as_dictionary(given.get("cmdclass")).keys()
    is_discovered = "packages" not in given and "py_modules" not in given
    return (
        not given.keys().isdisjoint((UNKNOWN, "pbr"))
        or not commands <= _COMMANDS_THAT_SHIP_NO_SOURCE
        # With extension modules and no packages, setuptools discovers nothing, and the rest is up to the project.
        or (is_discovered and "ext_modules" in given)
        or (given.get("use_scm_version") is not None and draft.ships_sdist_files is True)
    )
