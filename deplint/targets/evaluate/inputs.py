"""From one build file to all that its targets are built from."""

import ast
import hashlib
import re
from collections.abc import Iterator
from functools import cached_property

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.starlark.budget import LimitError, charge
from deplint.starlark.syntax import loaded_symbols
from deplint.starlark.values import (
    UNKNOWN_KEYS,
    Depset,
    Either,
    Opaque,
    Set,
    Source,
    Struct,
    Value,
    leaves,
    strings_in,
)
from deplint.targets.evaluate import natives
from deplint.targets.evaluate.coercion import string_keys
from deplint.targets.evaluate.defaults import inherited_defaults
from deplint.targets.evaluate.definitions import DEFINED_RULE
from deplint.targets.evaluate.host import DATA_ENDINGS, Evaluation, RuleCall
from deplint.targets.evaluate.loader import find_loaded_file, read_source
from deplint.targets.inputs import ImplicitInputs, PackageInputs, TargetInputs
from deplint.targets.model import Role
from deplint.targets.workspaces import Layout
from deplint.tree.paths import parent

_NO_INPUTS = frozenset({"name", "visibility", "within_view", "tags", "labels", "packages", "out", "outs", "output"})
# Their words could pass for the names of targets. Buck takes a dep from `$(location LABEL)` in them.
_WORDS = frozenset(
    {"args", "cmd", "bash", "cmd_bash", "cmd_exe", "env", "imports", "includes", "copts", "defines", "size", "timeout"}
    | {"base_module", "module_name", "main_module", "main_function", "python_version", "srcs_version"}
)
_LABEL_IN_COMMAND = re.compile(r"\$\([\w-]+\s[^$]*\)")
_LABEL = re.compile(r"(?<![\w:])(?:@{0,2}[\w.~+-]*//[\w./+-]*(?::[\w./+=@~-]+)?|:[\w./+=@~-]+)")
_QUOTED_LABEL = re.compile(rf"""["']({_LABEL.pattern})["']""")
_KEY = re.compile(rf"{_QUOTED_LABEL.pattern}\)?\s*:")
_LOAD = re.compile(r"(?m)^load\([^)]*\)")
_DEFINED = re.compile(r"(?m)^\s*(?:def\s+_*(\w+)|_*(\w+)\s*=\s*[A-Za-z_])")
_UNSURE = "<unsure>"  # in the serialised form of a value that is not fully known


def evaluate_inputs(files: Files, path: str, layout: Layout) -> PackageInputs:
    try:
        source = read_source(files, path)
        evaluation = Evaluation(files, layout, source, inherited_defaults(files, layout, parent(path)).arguments)
        with evaluation.vm.budget.in_force():
            return _Reader(files, layout, source, evaluation).package()
    except (UnreadableError, LimitError, RecursionError):
        return PackageInputs()


class _Reader:
    def __init__(self, files: Files, layout: Layout, source: Source, evaluation: Evaluation) -> None:
        self._files = files
        self._layout = layout
        self._source = source
        self._evaluation = evaluation
        self._data = {path for path in evaluation.loaded_paths if path.endswith(DATA_ENDINGS)}
        self._loaded = sorted(evaluation.loaded_paths - {source.path} - self._data)
        self._defaults = "".join(_serialized(evaluation.defaults))
        self._statements = {
            line: statement
            for statement in source.tree.body
            for line in range(statement.lineno, (statement.end_lineno or 0) + 1)
        }
        self._dumps: dict[ast.stmt, str] = {}
        self._used_files: dict[ast.stmt, set[str]] = {}

    def package(self) -> PackageInputs:
        evaluation = self._evaluation
        variants: dict[str, list[TargetInputs]] = {}
        for call in (call for call in evaluation.calls if call.is_named and call.frames):
            variants.setdefault(call.kwargs["name"], []).append(self._target(call))
        is_lost = any(not call.is_named and call.frames and call.is_effect for call in evaluation.calls)
        problems = (evaluation.vm.failures, evaluation.unknown_calls, evaluation.unreadable, evaluation.too_costly)
        return PackageInputs(
            {str(name): _merge_variants(targets) for name, targets in variants.items()},
            [*self._loaded, *sorted(self._data)],
            sorted({key for path in (self._source.path, *self._loaded) for key in self._labels(path, _KEY)}),
            is_whole=not (is_lost or any(problems)),
        )

    def _target(self, call: RuleCall) -> TargetInputs:
        stated = {key: value for key, value in sorted(call.kwargs.items()) if value is not None}
        if call.kind == "export_file":
            stated.setdefault("src", stated["name"])
        pieces = [call.kind, call.rule.source, self._defaults, *_serialized(stated)]
        is_configurable = call.is_conditional or _UNSURE in pieces
        definers = [] if call.is_native else [path for path in self._loaded if call.kind in self._defined_in(path)]
        possible = [label for path in definers for label in self._labels(path, _QUOTED_LABEL)]
        if call.rule.source == DEFINED_RULE and call.rule.call:
            possible += (text for text in strings_in(call.rule.call[1].get("attrs")) if "//" in text)
        return TargetInputs(
            list(dict.fromkeys(text for key, value in stated.items() for text in _input_names(key, value))),
            possible,
            _implicit_inputs(call),
            _digest(repr(pieces)),
            self._code(call, definers, is_configurable=is_configurable),
            is_configurable,
        )

    def _code(self, call: RuleCall, definers: list[str], *, is_configurable: bool) -> str:
        """Return a digest of the code that affects the target without showing in its attributes.

        What the macros on the way did shows in the attributes. What the rule does, or a condition, does not.
        """
        paths = self._data.union(*map(self._evaluation.with_its_loads, definers))
        dumps = []
        if is_configurable:  # its conditions may be written anywhere but in another target's call
            statement = self._statements[call.frames[0].node.lineno]
            dumps = [self._dump(statement), self._shared[0]]
            paths |= self._files_used_by(statement) | self._shared[1]
        return _digest(repr([*dumps, *map(self._content, sorted(paths))]))

    @cached_property
    def _shared(self) -> tuple[str, set[str]]:
        """A digest of the statements that are no calls, and the files that they or all statements may use."""
        statements = [statement for statement in self._source.tree.body if not isinstance(statement, ast.Expr)]
        implicit = set(self._loaded).difference(*self._files_by_symbol.values())
        return _digest(repr(list(map(self._dump, statements)))), implicit.union(*map(self._files_used_by, statements))

    def _files_used_by(self, statement: ast.stmt) -> set[str]:
        if statement not in self._used_files:
            names = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
            self._used_files[statement] = {path for name in names for path in self._files_by_symbol.get(name, ())}
        return self._used_files[statement]

    @cached_property
    def _files_by_symbol(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for label, symbols in filter(None, map(loaded_symbols, self._source.tree.body)):
            file = find_loaded_file(self._files, self._layout, label, self._source.path)
            if file and file[0] in self._loaded:
                found |= dict.fromkeys(symbols, self._evaluation.with_its_loads(file[0]))
        return found

    def _dump(self, statement: ast.stmt) -> str:
        if statement not in self._dumps:
            self._dumps[statement] = _digest(ast.dump(statement))
        return self._dumps[statement]

    def _text(self, path: str) -> str:
        return self._files.read(path).decode(errors="replace")

    def _content(self, path: str) -> str:
        return self._files.shared(("content", path), lambda: _digest(path + self._text(path)))

    def _defined_in(self, path: str) -> set[str]:
        """Return the names that the file gives to functions, rules and fields, as `short_kind` spells them."""
        return self._files.shared(("defined", path), lambda: set(map("".join, _DEFINED.findall(self._text(path)))))

    def _labels(self, path: str, pattern: re.Pattern[str]) -> list[str]:
        """Return the labels in the file that match the pattern, made absolute."""

        def find() -> list[str]:
            texts = dict.fromkeys(pattern.findall(_LOAD.sub("", self._text(path))))
            return list(strings_in([natives.label(self._files, self._layout, text, path) for text in texts]))

        return self._files.shared(("labels", self._layout.digest, pattern, path), find)


def _input_names(attribute: str, value: Value) -> Iterator[str]:
    """Yield the labels and file names in an attribute that may be inputs of the target."""
    if attribute in _NO_INPUTS:
        return
    for text in (*strings_in(value), *string_keys(value)):
        if "$(" in text:
            yield from (label for macro in _LABEL_IN_COMMAND.findall(text) for label in _LABEL.findall(macro))
        elif attribute not in _WORDS:
            yield str(text)


def _implicit_inputs(call: RuleCall) -> ImplicitInputs:
    """Return which files of its package the target may take without naming them."""
    sources = call.kwargs.get("srcs", call.kwargs.get(UNKNOWN_KEYS))
    if Opaque in map(type, leaves(sources)):
        return ImplicitInputs.ANY
    if call.is_single or sources is not None:
        return ImplicitInputs.NONE
    # A macro that was not evaluated may glob, or take a file that is named after the target.
    return ImplicitInputs.ANY if call.role in (Role.UNKNOWN, Role.BINARY, Role.TEST) else ImplicitInputs.SPARE


def _serialized(value: Value) -> Iterator[str]:
    """Yield pieces of text that are the same for the same value, wherever it is written."""
    charge(1)
    kind = type(value)
    if isinstance(value, str):
        yield repr(str(value))
        if getattr(value, "conditional", False):
            yield _UNSURE
    elif value is None or kind in (bool, int, float):
        yield repr(value)
    else:
        parts, is_sure = _parts(value)
        yield "("
        if not is_sure:
            yield _UNSURE
        for part in parts:
            yield from _serialized(part)
        yield ")"


def _parts(value: Value) -> tuple[list[Value], bool]:
    """Return what the value consists of, and whether it is fully known."""
    kind = type(value)
    if kind in (list, tuple):
        return list(value), True
    if kind in (dict, Struct):
        return list((value if kind is dict else value.fields).items()), True
    if kind in (Depset, Set):
        return list(value.items), True
    if kind is Opaque:  # a symbol from outside the checkout, or a call of one, is as sure as what is outside
        return [value.name, value.source, value.strings, value.call], bool(value.name)
    return (value.arms if kind is Either else []), False


def _merge_variants(variants: list[TargetInputs]) -> TargetInputs:
    if len(variants) == 1:
        return variants[0]
    return TargetInputs(
        list(dict.fromkeys(text for variant in variants for text in variant.named)),
        list(dict.fromkeys(text for variant in variants for text in variant.possible)),
        max((variant.implicit_inputs for variant in variants), key=list(ImplicitInputs).index),
        _digest(repr([variant.arguments for variant in variants])),
        _digest(repr([variant.code for variant in variants])),
        any(variant.is_configurable for variant in variants),
    )


def _digest(text: str) -> str:
    return hashlib.sha1(text.encode(errors="backslashreplace"), usedforsecurity=False).hexdigest()[:20]
