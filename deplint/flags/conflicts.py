"""Flags that a program defines twice, where its library refuses that."""

import ast
import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.interpreter.core import FlagInterpreter
from deplint.flags.interpreter.values import UNKNOWN_ITEMS, PythonFunction, TracedCall
from deplint.flags.parsers.model import Parser
from deplint.flags.plain_flags import file_defining
from deplint.flags.records import ConflictingFlag, FlagSettings
from deplint.flags.source import load_source

_ADDED_NAMES = re.compile(r"""add_argument\(((?:\s*["']-[\w.-]+["']\s*[,)])+)""")
_FLAG = re.compile(r"-[\w.-]+")
# A function that returns a parser, or is given one.
_HELPER_CALL = re.compile(r"parser = (\w+)\(|\b(\w+)\(\w*parser[,)]|parents=\[(\w+)")
_ABSL_DEFINITION = re.compile(
    r"""^(?:\w+ *= *)?(?:absl\.)?flags\.DEFINE_\w+\(\s*(?:name *= *)?["']([\w.-]+)["']\s*,""", re.M
)
_ABSL_MAY_ALLOW = re.compile(r"allow_override|allow_hide|flag_values|FlagValues|delattr|remove_flag|\bdel ")
_IMPORTS_ABSL = re.compile(r"^(?:from absl import .*\bflags\b|import absl\.flags)", re.M)


def conflicting_flags(files: Files, path: str, settings: FlagSettings) -> list[ConflictingFlag]:
    """Return the conflicts in the parsers that the file makes, some of whose flags may be defined in other files."""
    finder = ProgramFinder(files, settings)
    conflicts = set(_absl_conflicts(path, finder))
    if _may_repeat_a_flag(path, finder):
        interpreter = _ParserFinder(finder)
        with contextlib.suppress(UnreadableError, RecursionError):
            interpreter.follow(path)
        for parser in (subparser for root in interpreter.parsers for subparser in root.with_subparsers()):
            conflicts.update(ConflictingFlag(second.at, first.at, flag) for flag, first, second in parser.conflicts)
    return sorted(conflicts)


def _may_repeat_a_flag(path: str, finder: ProgramFinder) -> bool:
    """Return whether the file and its helpers' files spell a flag twice. Most do not, and need no interpreting."""
    text = finder.text(path)
    if "HfArgumentParser(" in text:
        return True
    if "parse_" not in text:
        return False
    calls = _helper_calls(text) if "parser" in text else Counter()
    helpers = {helper for name in calls if (helper := file_defining(name, path, finder))}
    flags = ["-h", "--help"]
    for source in {path, *helpers}:
        flags += finder.files.shared(("added flags", source), partial(_flags_added_in, source, finder))
    has_negation = "BooleanOptionalAction" in text and any(f"--no-{flag[2:]}" in flags for flag in flags)
    repeats_helper = any(count > 1 and "add" in name for name, count in calls.items())
    return len(set(flags)) < len(flags) or has_negation or repeats_helper


def _helper_calls(text: str) -> Counter[str]:
    # The pattern is tried at every word, which is slow on a whole file.
    lines = [line for line in text.split("\n") if "parser" in line or "parents=" in line]
    return Counter("".join(names) for line in lines for names in _HELPER_CALL.findall(line))


def _flags_added_in(path: str, finder: ProgramFinder) -> list[str]:
    return _FLAG.findall(" ".join(_ADDED_NAMES.findall(finder.text(path))))


class _ParserFinder(FlagInterpreter):
    def __init__(self, finder: ProgramFinder) -> None:
        super().__init__(finder)
        self.parsers: list[Parser] = []

    def follow(self, path: str) -> None:
        module = self.load(path, as_main=True)
        for unit in module.unit.members:  # an entry point is called from elsewhere
            function = module.names.get(unit.name)
            makes_parser = isinstance(function, PythonFunction) and re.search(r"Parser\(|parser = ", unit.text)
            if isinstance(function, PythonFunction) and makes_parser and unit not in self.entered:
                # On a branch of its own, since nothing shows that it runs after the module's other functions.
                call = TracedCall(unit.name, [UNKNOWN_ITEMS], {}, ast.Constant(None), module)
                self.call_function(function, call._replace(branch=next(self.branch_numbers)))

    def call_external(self, name: str, call: TracedCall) -> object:
        result = super().call_external(name, call)
        if isinstance(result, Parser) and result not in self.parsers:
            self.parsers.append(result)
        return result


def _absl_conflicts(path: str, finder: ProgramFinder) -> Iterator[ConflictingFlag]:
    """Yield each flag that the module's top level defines a second time."""
    text = finder.text(path)
    names = _ABSL_DEFINITION.findall(text) if "DEFINE_" in text else []
    source = load_source(finder.files, path) if len(set(names)) < len(names) else None
    if source is None or _ABSL_MAY_ALLOW.search(source.code) or not _IMPORTS_ABSL.search(source.code):
        return
    first_offsets: dict[str, int] = {}
    for found in _ABSL_DEFINITION.finditer(source.text):
        is_code = source.code[found.start()] == source.text[found.start()]
        if is_code and (first := first_offsets.setdefault(found[1], found.start())) != found.start():
            yield ConflictingFlag(source.location_at(found.start()), source.location_at(first), f"--{found[1]}")
