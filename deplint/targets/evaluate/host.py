"""Evaluating a build file or a `.bzl`, and recording the calls that make targets."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property, partial
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.errors import PastLimitError
from deplint.findings import Location
from deplint.starlark.budget import LimitError
from deplint.starlark.builtins import BUILTINS
from deplint.starlark.interpreter import Failure, Frame, Interpreter
from deplint.starlark.syntax import loaded_symbols, memory_of
from deplint.starlark.values import (
    FAILURES,
    MOST_STRINGS,
    ArgumentError,
    Builtin,
    Either,
    Function,
    Opaque,
    Origin,
    Source,
    Value,
    leaves,
    strings_in,
    truth,
)
from deplint.targets.evaluate import natives
from deplint.targets.evaluate.coercion import as_attribute
from deplint.targets.evaluate.definitions import (
    DEFINED_RULE,
    MacroInstance,
    SymbolicMacro,
    defined_rule,
    is_helper_rule,
    symbolic_macro,
)
from deplint.targets.evaluate.failures import as_refusals
from deplint.targets.evaluate.file_checks import FileChecker
from deplint.targets.evaluate.generated import has_sources
from deplint.targets.evaluate.kinds import is_other_language, role_by_name, role_with_python_sources, short_kind
from deplint.targets.evaluate.loader import Module, find_loaded_file, load_module
from deplint.targets.evaluate.memory import LoadedMemory, TooMuchLoadedError
from deplint.targets.labels import parse_label
from deplint.targets.language.lookup import language_at
from deplint.targets.model import PYTHON_ROLES, Refusal, Role
from deplint.targets.workspaces import Layout
from deplint.tree.paths import join, parent, relative

# A macro that is named like a Python rule gets this many steps; after that, its arguments are read as a rule's.
_MACRO_STEPS = 300_000
_WRAPPER = "wrapper"
DATA_ENDINGS = (".json", ".toml")  # Buck can load these too
_READ_AS_DATA = ("?as=json", "?as=toml")
VISIBILITY_IS_A_CAP = "<cap>"  # a key among the defaults
_WRAPPED_ROLES = PYTHON_ROLES | {Role.EXTENSION}
_WRAPPED_FILE_RULES = frozenset({"genrule", "filegroup", "export_file", "command_alias"})
_MAKES_PYTHON = PYTHON_ROLES | {Role.EXTENSION, Role.GENERATOR}
_FIXED_RESULTS = {"repo_name": "", "ignore_directories": None}
_CHECKED_FUNCTIONS = frozenset({"package", "exports_files", "glob"})
_DEFAULT_CONDITIONS = ("//conditions:default", "DEFAULT")
_MAKES_NO_TARGET = frozenset(
    {"oncall", "licenses", "print", "warning", "ci_package", "set_package_value", "write_package_value", "visibility"}
)


class RuleCall(NamedTuple):
    kind: str
    role: Role
    is_native: bool
    is_single: bool  # it makes one target, and no others with names of their own
    kwargs: dict[str, Value]
    frames: tuple[Frame, ...]
    is_conditional: bool
    is_helper: bool  # of a rule that is known not to run Python
    macros: tuple[MacroInstance, ...]  # the symbolic ones around it, the outermost first
    rule: Opaque
    conditions: tuple[str, ...]  # the keys of each `select` that was made since the call before
    srcs_in_subpackages: tuple[str, ...] = ()
    is_in_export: bool = False  # the checkout does not show what the names of rules stand for

    @property
    def is_named(self) -> bool:
        return isinstance(self.kwargs["name"], str)

    @property
    def is_effect(self) -> bool:
        """Whether the call may declare a target. It is false for one that only builds a value with a `name`."""
        return self.role is not Role.UNKNOWN or self.frames[-1].is_statement


class NamelessCall(NamedTuple):
    """A call without a `name`, of what may be one of the build tool's own rules or functions."""

    frames: tuple[Frame, ...]
    name: str
    kwargs: dict[str, Value]


class Evaluation:
    """One file's evaluation. This is the host that the interpreter calls back."""

    def __init__(
        self,
        files: Files,
        layout: Layout,
        source: Source,
        defaults: Mapping[str, Value] | None = None,
        memory: LoadedMemory | None = None,
    ) -> None:
        """`defaults` are given for a build file only: those that other files set for its package.

        `memory` is given for a loaded file only: that of the file which the loading started from.
        """
        self._files = files
        self._layout = layout
        self._dialect = layout.dialect
        self._path = source.path
        self._folder = parent(source.path)
        self.calls: list[RuleCall] = []
        self.defaults = dict(defaults or {})  # `package()` adds to them
        self.unknown_calls: list[tuple[Frame, str]] = []  # calls without a name that may still have made targets
        self.prefixes: list[str] = []
        self.unreadable: list[Location] = []
        self.too_costly: list[Location] = []
        self.unknowns: list[Location] = []
        self.refusals: list[Refusal] = []  # of the loaded files, and of globs
        self.nameless_calls: list[NamelessCall] = []
        self.nameless_rules: list[str] = []  # the rules of the checkout that were called without a `name`
        self.hidden_failures: list[Failure] = []  # in macros that were read from their arguments instead
        self.exported_files: list[tuple[Value, Value]] = []  # the files of each `exports_files`, and their visibility
        self._macros: tuple[MacroInstance, ...] = ()
        self._workspace = layout.workspace_of(self._folder)
        self._wider_globs: list[tuple[set[str], list[str]]] = []  # what each matches here, and in subpackages
        self._abandoned: set[Function] = set()
        self._called_bare: set[Function] = set()
        self._whole_modules: dict[str, Module] = {}  # by the label that loaded each
        self._memory = memory or LoadedMemory(files)
        self._source_bytes = None if memory is None else memory_of(source)
        self.vm = Interpreter(self, files.shared("frozen", set))
        self._source = source
        self._is_build_file = defaults is not None
        try:
            self._predeclared_names = self._predeclared() if self._is_build_file else {}
            self.symbols = self.vm.run(source, self._predeclared_names)
        finally:
            self._memory.discard(self.vm.budget.allocated)
        self.unknowns += self._undefined_loads(source)

    @cached_property
    def _checker(self) -> FileChecker:
        return FileChecker(self._files, self._layout, self._source, is_build_file=self._is_build_file)

    def all_refusals(self) -> Iterator[Refusal]:
        """Yield why the build tool may refuse the file or one that it loads, leaving aside the calls of rules."""
        yield from self.refusals
        yield from self._checker.refusals(self._predeclared_names, self._whole_modules)
        yield from as_refusals(self._layout, self.vm.wrong_calls, [*self.vm.failures, *self.hidden_failures])

    def _undefined_loads(self, source: Source) -> Iterator[Location]:
        """Yield each `load` of a symbol that its file does not define, and whose value is therefore not known."""
        for statement in source.tree.body if self._whole_modules else ():
            label, symbols = loaded_symbols(statement) or ("", {})
            module = self._whole_modules.get(label)
            if module and (lacking := [name for name in symbols.values() if name not in module.symbols]):
                yield Location(*source.origin(statement), f"{label} does not define {', '.join(lacking)}")

    def _take_memory(self) -> int:
        """Count what a loaded file holds so far. Raises TooMuchLoadedError."""
        if self._source_bytes is None:
            return 0
        size = self._source_bytes + self.vm.budget.memory_used
        self._memory.take({self._path: size})
        return size

    @property
    def loaded_paths(self) -> set[str]:
        """The files that were loaded, at any depth."""
        return self._memory.paths

    def _predeclared(self) -> dict[str, Value]:
        workspace = self._layout.workspace_of(self._folder)
        labels = (text if "//" in text else f"//{text}" for text in (workspace.implicit_loads if workspace else ()))
        loaded = (self.load(label, Origin(self._path, 1, 1)) for label in labels)
        return {name: value for symbols in loaded for name, value in symbols.items() if not name.startswith("_")}

    def load(self, label: str, at: Origin) -> Mapping[str, Value]:
        found = find_loaded_file(self._files, self._layout, label, at.path)
        if label.endswith(DATA_ENDINGS) or label.endswith(_READ_AS_DATA):
            self._memory.take({found[0]: 0} if found else {})  # it counts as loaded, though its values stay unknown
            return {}
        if found is None:
            if (parsed := parse_label(label)) is None or not parsed.repository:
                self.unknowns.append(Location(*at, f"{label} is not in the checkout"))
            return {}
        if "//" in label:
            self.prefixes.append(found[1])
        try:
            self._take_memory()
            module = load_module(self._files, self._layout, found[0], self._evaluate_module, self._memory)
        except TooMuchLoadedError as limit:
            if self._source_bytes is not None:
                raise  # nothing on the way is kept, since another build file may have room for it
            raise PastLimitError(f"evaluating it goes past {limit}", at.line) from None
        self.unreadable += module.unreadable
        self.too_costly += module.too_costly
        self.unknowns += module.unknowns
        self.refusals += module.refusals
        if module.is_whole:
            self._whole_modules[label] = module
        return module.symbols

    def _evaluate_module(self, source: Source) -> Module:
        inner = Evaluation(self._files, self._layout, source, memory=self._memory)
        self._memory.keep(inner._take_memory())
        # Frozen values are known by their ids, so they must outlive this module even if it is never cached.
        kept: list[object] = self._files.shared("kept", list)
        kept.append(inner.symbols)
        inner.vm.freeze(inner.symbols.values())
        failed = [Location(*failure.cause, f"cannot evaluate this: {failure.message}") for failure in inner.vm.failures]
        return Module(
            inner.symbols,
            tuple(set(inner.unreadable)),
            tuple({*inner.unknowns, *failed}),
            tuple(set(inner.too_costly)),
            refusals=tuple(set(inner.all_refusals())),
            hidden_names=inner._checker.loaded_only(),
            # Buck lets a file export computed names.
            is_whole=not failed and all(name != "load_symbols" for _, name in inner.unknown_calls),
        )

    def field(self, name: str, value: Value) -> Value:
        if name in self._dialect.configuration_fields:
            return Opaque()
        # The shim behind a wrapper struct drops deps that only its open-source build lacks, so stop here.
        is_rule = type(value) in (Function, Either) and (
            self._role(name, {}) in _WRAPPED_ROLES or name in _WRAPPED_FILE_RULES or self._is_foreign(name)
        )
        return Opaque(name, _WRAPPER) if is_rule else value

    def _is_foreign(self, kind: str) -> bool:
        """Return whether the macro is for another language, so that evaluating it would cost time and tell nothing."""
        return (is_other_language(kind) and "proto" not in kind) or self._setting(kind) is Role.NONE

    def _setting(self, kind: str) -> Role | None:
        return self._layout.rule_kinds.get(kind)

    def _role(self, kind: str, kwargs: Mapping[str, Value]) -> Role:
        if stated := self._setting(kind):
            return Role.OTHER if stated is Role.NONE else stated
        role = role_by_name(kind)
        if role is Role.UNKNOWN and any(text.endswith(".py") for text in strings_in(kwargs.get("srcs"))):
            return role_with_python_sources(kind)
        return role

    def call_macro(self, vm: Interpreter, macro: Function, args: list[Value], kwargs: dict[str, Value]) -> Value:
        kind = short_kind(macro.name)
        role = self._role(kind, kwargs)
        if self._is_foreign(kind) or macro in self._abandoned:
            with suppress(ArgumentError):  # it is recorded
                vm.bind(macro, args, kwargs)
            return self._record(vm, Opaque(kind, _WRAPPER), kwargs)
        if role not in _MAKES_PYTHON:
            return vm.run_function(macro, args, kwargs)
        calls, failures, unknown_calls = len(self.calls), len(vm.failures), len(self.unknown_calls)
        result, has_failed = self._try_macro(vm, macro, args, kwargs)
        made = self.calls[calls:]
        is_hidden = len(self.unknown_calls) > unknown_calls or bool(self._setting(kind))
        if _lacks_its_target(role, kwargs["name"], made, has_failed=has_failed, is_hidden=is_hidden):
            self.hidden_failures += vm.failures[failures:]
            del vm.failures[failures:], self.unknown_calls[unknown_calls:]
            self.calls[calls:] = [call for call in made if call.is_named]
            self._record(vm, Opaque(kind, _WRAPPER), kwargs)
        return result

    def _try_macro(
        self, vm: Interpreter, macro: Function, args: list[Value], kwargs: dict[str, Value]
    ) -> tuple[Value, bool]:
        """Run the macro on a budget of its own. Return its result, and whether it failed."""
        calls, failures, memory = len(self.calls), len(vm.failures), vm.budget.bytes
        reserve = max(vm.budget.steps - _MACRO_STEPS, 0)
        vm.budget.steps -= reserve
        try:
            result = vm.run_function(macro, args, dict(kwargs))
            return result, any(failure.is_certain for failure in vm.failures[failures:])
        except FAILURES as error:
            if vm.stack:
                vm.failed(vm.stack[-1].source, vm.stack[-1].node, error)
                self.hidden_failures.append(vm.failures.pop())
            return None, True
        except (LimitError, RecursionError):
            self._abandoned.add(macro)
            vm.budget.bytes = max(vm.budget.bytes, memory // 2)
            del self.calls[calls:]
            return None, True
        finally:
            vm.budget.steps = max(vm.budget.steps, 0) + reserve

    def call_unknown(self, vm: Interpreter, callee: Opaque, args: list[Value], kwargs: dict[str, Value]) -> Value:
        name = callee.name.removeprefix("native.")
        if callee.call is None:
            if "name" not in kwargs and not vm.uncertainty and self._dialect.is_native(callee.name, callee.source):
                self._record_nameless(vm, name, kwargs)
            if name in natives.HELPERS and callee.source:
                return natives.HELPERS[name](vm, *args, **kwargs)
            if not callee.source and (result := self._call_native(vm, name, args, kwargs)) is not NotImplemented:
                return result
        if keyword := self._dialect.wrapped_rule(list(kwargs)):
            return self._call_wrapped(vm, kwargs[keyword], args, {k: v for k, v in kwargs.items() if k != keyword})
        vm.budget.step(len(args) + len(kwargs))
        is_statement = bool(vm.stack) and vm.stack[-1].is_statement
        if "name" in kwargs or ("**" in kwargs and is_statement):
            self._record(vm, callee, {"name": Opaque()} | kwargs)
        elif callee.source == DEFINED_RULE and callee.call:
            self.nameless_rules.append(name)
        elif is_statement and callee.call is None and not name.startswith(".") and name not in _MAKES_NO_TARGET:
            self.unknown_calls.append((vm.stack[-1], name))
            if callee.source and name.endswith("package") and not self._dialect.has_monorepo_cells:
                self.defaults.setdefault("default_visibility", Opaque())  # such a macro calls `package()`
        strings = (*callee.strings, *strings_in([args, kwargs]))[:MOST_STRINGS] if "name" not in kwargs else ()
        vm.budget.step(len(strings))
        return Opaque(callee.name, callee.source, strings, (args, kwargs))

    def _record_nameless(self, vm: Interpreter, name: str, kwargs: dict[str, Value]) -> None:
        if vm.stack and (vm.stack[-1].is_statement or name in _CHECKED_FUNCTIONS):
            self.nameless_calls.append(NamelessCall(tuple(vm.stack), name, kwargs))

    def _call_wrapped(self, vm: Interpreter, callee: Value, args: list[Value], kwargs: dict[str, Value]) -> Value:
        vm.budget.step()
        if type(callee) is Function and not args and not kwargs and len(vm.stack) == 1:
            # One variant for each platform, of a macro that is told nothing: a second call makes the same targets.
            if callee in self._called_bare:
                return None
            self._called_bare.add(callee)
        return vm.call(callee, args, kwargs)

    def _call_native(self, vm: Interpreter, name: str, args: list[Value], kwargs: dict[str, Value]) -> Value:
        """Return the result of a function of the build tool, or NotImplemented for an unknown one, such as a rule."""
        match name, args:
            case "glob", _:
                return self._glob(vm, args, kwargs)
            case "subpackages", _:
                return natives.subpackages(vm, self._files, self._layout, self._folder, args, kwargs)
            case "exports_files", _:
                given = dict(zip(("srcs", "visibility"), args, strict=False)) | kwargs
                return self.exported_files.append((as_attribute(given.get("srcs")), given.get("visibility")))
            case "repository_name" | "get_cell_name", _:
                return natives.repository_name(self._layout, self._folder, has_mark=name == "repository_name")
            case "package_name" | "get_base_path", _ if workspace := self._layout.workspace_of(self._folder):
                return relative(self._folder, workspace.folder)
            case "Label" | "package_relative_label", [text]:
                # `Label` is relative to the file that calls it, and the other to the build file.
                path = vm.stack[-1].source.path if name == "Label" and vm.stack else self._path
                label = natives.label(self._files, self._layout, text, path)
                return natives.label_for_any_module(self._layout, label, path) if name == "Label" else label
            case "package" | "repo", _:
                # `inherit` is there to show that the call was made.
                return self.defaults.update({"inherit": False} | {k: v for k, v in kwargs.items() if v is not None})
            case "enforce_visibility_intersection", _:
                return self.defaults.update({VISIBILITY_IS_A_CAP: True})
            case "existing_rule" | "rule_exists", [str(wanted), *_]:
                vm.budget.step(len(self.calls) >> 2)
                return next((_as_existing(call) for call in self.calls if call.kwargs["name"] == wanted), None)
            case "existing_rules", _:
                vm.budget.step(len(self.calls))
                return {call.kwargs["name"]: _as_existing(call) for call in self.calls}
            case "rule", _:
                return defined_rule(args, kwargs)
            case "macro", _ if type(kwargs.get("implementation")) is Function:
                return self._define_macro(kwargs)
            case "struct" | "select", _:
                return vm.call(BUILTINS[name], args, kwargs)
        return _FIXED_RESULTS.get(name, NotImplemented)

    def _glob(self, vm: Interpreter, args: list[Value], kwargs: dict[str, Value]) -> Value:
        self._check_glob(vm, args, kwargs)
        found = natives.glob(vm, self._files, self._layout, self._folder, args, kwargs)
        if not (self._workspace and self._workspace.may_be_buck1):
            return found
        if further := natives.sources_in_subpackages(vm, self._files, self._layout, self._folder, args, kwargs):
            self._wider_globs.append((set(strings_in(found)), further))
        return found

    def _srcs_in_subpackages(self, vm: Interpreter, srcs: Value) -> tuple[str, ...]:
        """Return the files of subpackages that are matched by the globs from which `srcs` seems to come."""
        if srcs is None or not self._wider_globs:
            return ()
        listed = set(strings_in(srcs))
        vm.budget.step(sum(len(found) + len(further) for found, further in self._wider_globs) >> 2)
        used = (further for found, further in self._wider_globs if (found <= listed if found else not listed))
        return tuple(sorted({path for further in used for path in further}))

    def _check_glob(self, vm: Interpreter, args: list[Value], kwargs: dict[str, Value]) -> None:
        """Record the patterns that match nothing, where the build tool refuses that."""
        language = language_at(self._files, self._layout, self._folder)
        if truth(kwargs.get("allow_empty", language.allows_empty_globs)) is not False or vm.uncertainty or not vm.stack:
            return
        for pattern in natives.empty_patterns(vm, self._files, self._layout, self._folder, args, kwargs):
            if not self._files.is_kept_elsewhere(join(self._folder, pattern)):
                frame = vm.stack[0]
                at = Location(*frame.source.origin(frame.node), f'the glob "{pattern}" matches no file')
                # What is in a folder that git does not have may be downloaded or generated before the build.
                has_folder = "/" not in pattern or pattern.startswith("*")
                has_folder = has_folder or self._files.is_folder(join(self._folder, pattern.partition("/")[0]))
                is_certain = language.is_closed and has_sources(self._files, self._folder) and has_folder
                self.refusals.append(Refusal(at, "remove the pattern, or set allow_empty = True", is_certain))

    def _define_macro(self, definition: dict[str, Value]) -> Builtin:
        home = natives.package_folder(self._files, self._layout, self._path)
        in_full = partial(natives.label, self._files, self._layout, path=self._path)
        macro = symbolic_macro(definition, self._folder if home is None else home, in_full)
        return Builtin(macro.implementation.name, partial(_run_macro, macro), holds=tuple(macro))

    @property
    def is_in_symbolic_macro(self) -> bool:
        return bool(self._macros)

    def run_symbolic_macro(self, macro: SymbolicMacro, given: dict[str, Value]) -> Value:
        outer, visibility = self._macros, given.get("visibility")
        if visibility is None:
            visibility = [] if outer else self.defaults.get("default_visibility", [])
        # What a macro exports is visible to its caller.
        caller = natives.package_pattern(self._layout, outer[-1].home if outer else self._folder, self._folder)
        arguments = macro.arguments(given) | {"visibility": [*leaves(visibility), caller]}
        self._macros = (*outer, macro.instance(arguments))
        try:
            return self.vm.call(macro.implementation, [], arguments)
        finally:
            self._macros = outer

    def _record(self, vm: Interpreter, callee: Opaque, kwargs: dict[str, Value]) -> None:
        """Record a call of a rule, once for each name that it may have."""
        kind = short_kind(callee.name)
        role = self._role(kind, kwargs)
        is_helper = not self._setting(kind) and is_helper_rule(callee, kind, role)
        role = Role.UNKNOWN if is_helper else role
        is_native = role is not Role.UNKNOWN and self._dialect.is_native(callee.name, callee.source)
        is_single = is_native or callee.source == DEFINED_RULE
        copied = {key: as_attribute(value) for key, value in kwargs.items()}
        vm.budget.step(10 + sum(len(value) for value in copied.values() if type(value) in (list, dict)))
        names = list(leaves(kwargs["name"])) if type(kwargs["name"]) is Either else [kwargs["name"]]
        conditions = tuple(key for key in vm.conditions if isinstance(key, str) and key not in _DEFAULT_CONDITIONS)
        vm.conditions.clear()
        for name in names:
            is_conditional = vm.uncertainty > 0 or len(names) > 1
            arguments = copied | {"name": name}
            self.calls.append(
                RuleCall(
                    kind,
                    role,
                    is_native,
                    is_single,
                    arguments,
                    tuple(vm.stack),
                    is_conditional,
                    is_helper,
                    self._macros,
                    callee,
                    conditions,
                    self._srcs_in_subpackages(vm, copied.get("srcs")) if role in PYTHON_ROLES else (),
                    self._workspace is not None and not self._workspace.is_declared,
                )
            )


def _lacks_its_target(role: Role, name: Value, made: list[RuleCall], *, has_failed: bool, is_hidden: bool) -> bool:
    """Return whether a macro that is named like a Python rule made no such target, so its arguments say more."""
    if role is Role.EXTENSION and not any(call.role is role for call in made):
        return True
    if python := [call for call in made if call.role in _MAKES_PYTHON and call.is_named]:
        return has_failed and not any(str(name) in call.kwargs["name"] for call in python)
    return has_failed or is_hidden or any(call.role is Role.UNKNOWN and not call.is_helper for call in made)


def _as_existing(call: RuleCall) -> dict[str, Value]:
    """Return the call as `existing_rule` does, with defaults for the attributes that every rule has."""
    given = {key: value for key, value in call.kwargs.items() if value is not None}
    return {"tags": (), "visibility": (), "features": (), "testonly": False, **given, "kind": call.kind}


def _run_macro(macro: SymbolicMacro, vm: Interpreter, /, **given: Value) -> Value:
    assert isinstance(vm.host, Evaluation)  # that of the build file, and not of the file that defined the macro
    run = partial(vm.host.run_symbolic_macro, macro, given)
    return vm.defer(run) if macro.is_finalizer and not vm.host.is_in_symbolic_macro else run()
