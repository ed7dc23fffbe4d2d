"""Interprets the tests of one file: chooses the functions to start from, and supplies their arguments."""

import ast
import re
from collections.abc import Iterator

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.flags.finder import ProgramFinder
from deplint.flags.in_tests.flag_calls import TracedFlagCalls
from deplint.flags.in_tests.selection import Selection
from deplint.flags.in_tests.tracer import Tracer, mark
from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.classes import body_of
from deplint.flags.interpreter.values import (
    UNKNOWN,
    UNKNOWN_ITEMS,
    ArgsUsage,
    Class,
    Deferred,
    Instance,
    ParsedArgs,
    PythonFunction,
    PythonScope,
    TracedCall,
    either,
    force,
    fresh_argv,
    known_text,
)
from deplint.flags.records import Commands, SkipReason
from deplint.flags.source import Unit, UnitKind, last_name, load_source
from deplint.flags.words import FLAG_IN_TEXT
from deplint.tree.paths import ancestors, join, parent

_MOST_FIXTURE_DEPTH = 5

_Classes = tuple[Unit, ...]
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


class TestDriver:
    def __init__(self, selection: Selection, finder: ProgramFinder) -> None:
        self._source, self._relevant, self._starts = selection
        self._finder = finder
        self._flag_calls = TracedFlagCalls(self._source)
        self._tracer = Tracer(finder, self._flag_calls, self._relevant)

    def follow(self) -> Commands:
        functions = [(unit, classes) for unit, classes in _functions(self._source.top, ()) if unit in self._starts]
        # A helper is judged by what its callers do; only one that nobody calls is followed by itself.
        functions.sort(key=lambda function: not function[0].name.startswith("test"))
        for unit, classes in [(self._source.top, ()), *functions]:
            try:
                if unit.kind is UnitKind.MODULE:
                    self._follow_module()
                elif unit.name.startswith("test") or unit not in self._tracer.entered:
                    self._follow_function(unit, classes)
                self._follow_nested()
            except (UnreadableError, RecursionError) as error:
                cause = error.cause if isinstance(error, UnreadableError) else "the code is too deeply nested"
                note = f"the command lines here were not checked: {cause}"
                self._flag_calls.collector.skip(SkipReason.UNREADABLE, Location(self._source.path, unit.line), note)
                if unit.kind is UnitKind.MODULE:
                    break
                # What it has built may be half done.
                self._tracer = Tracer(self._finder, self._flag_calls, self._relevant)
        return self._flag_calls.records()

    def _follow_module(self) -> None:
        module = self._tracer.load(self._source.path)
        # Parsed arguments that a module keeps are a configuration for its tests.
        mark(ArgsUsage.USED, *(value for value in module.names.values() if isinstance(value, ParsedArgs)))

    def _follow_function(self, unit: Unit, classes: _Classes) -> None:
        tracer = self._tracer
        node = unit.statements[0]
        tracer.steps = 0
        module = tracer.load(self._source.path)
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            return
        receiver = Instance(_class_of(classes[-1], module), is_test=True) if classes else None
        tracer.test = ".".join(part.name for part in (*classes, unit))
        tracer.definition = unit, node
        tracer.argv = fresh_argv()
        tracer.argv_setter = None
        tracer.search_budget = 0
        given: dict[str, object] = {}
        for decorated in (*classes, unit):
            if decorated.decorators and isinstance(definition := decorated.definition, _Definition):
                given |= self._apply_decorators(definition, PythonScope(decorated, module))
        names = [parameter.arg for parameter in (*node.args.args[bool(receiver) :], *node.args.kwonlyargs)]
        required = names[: len(names) - len(node.args.defaults)]
        keywords = {name: given.get(name) or self._fixture(name, module, receiver, 0) for name in required} | given
        function = PythonFunction(unit, module, receiver=None if "staticmethod" in unit.decorators else receiver)
        call = TracedCall(unit.name, [], keywords, ast.Constant(None), PythonScope(unit, module))
        mark(ArgsUsage.USED, tracer.call_function(function, call))

    def _follow_nested(self) -> None:
        """Follow the nested definitions that hold flags and were never called: callbacks, and tests under an `if`."""
        tracer = self._tracer
        while tracer.nested:
            nested = tracer.nested.pop()
            unit, node = nested.unit, nested.nested
            if unit.source is not self._source or not isinstance(node, ast.stmt) or node in tracer.entered:
                continue
            is_caught = unit.kind is UnitKind.DEF and "raises" in unit.text.lower()
            if is_caught or not re.search(FLAG_IN_TEXT, unit.text_of(node)):
                continue
            if isinstance(nested, Class):
                body_of(tracer, nested)
                continue
            if unit.kind is not UnitKind.DEF:
                tracer.test, tracer.definition = node.name, (unit, node)
            call = TracedCall(node.name, [UNKNOWN_ITEMS], {}, ast.Constant(None), nested.scope)
            mark(ArgsUsage.USED, tracer.call_function(nested, call))

    def _apply_decorators(self, node: _Definition, scope: PythonScope) -> dict[str, object]:
        """Apply any patch of `sys.argv`, and return the values that `parametrize` gives the test."""
        given: dict[str, object] = {}
        for decorator in node.decorator_list:
            if last_name(decorator) in ("patch", "object"):
                self._tracer.evaluate(decorator, scope)
            elif last_name(decorator) == "parametrize" and isinstance(decorator, ast.Call) and len(decorator.args) == 2:
                declared = self._tracer.evaluate(decorator.args[0], scope)
                text = known_text(declared) or sequences.concatenate(sequences.items_of(declared), ",").value
                names = [name.strip() for name in text.split(",") if name.strip()]
                if not any(keyword.arg == "indirect" for keyword in decorator.keywords):
                    rows = sequences.items_of(self._tracer.evaluate(decorator.args[1], scope))
                    for index, name in enumerate(names):
                        column = rows if len(names) == 1 else [sequences.unpacked(row, index) for row in rows]
                        given[name] = either(*column)
        return given

    def _fixture(self, name: str, module: PythonScope, test: Instance | None, depth: int) -> object:
        """Return the value of a pytest fixture, deferred unless it is in this file and holds flags."""

        def provide() -> object:
            for provider in self._providers(name, module, test):
                if not isinstance(provider, PythonFunction):
                    continue
                node = provider.unit.definition
                if isinstance(node, ast.FunctionDef) and "fixture" in provider.unit.decorators:
                    needed = [parameter.arg for parameter in node.args.args[provider.receiver is not None :]]
                    keywords = {fixture: self._fixture(fixture, module, test, depth + 1) for fixture in needed}
                    call = TracedCall(name, [], keywords, ast.Constant(None), provider.scope)
                    return self._tracer.call_function(provider, call)
            return UNKNOWN

        if depth > _MOST_FIXTURE_DEPTH:
            return UNKNOWN
        local = module.names.get(name)
        is_relevant = isinstance(local, PythonFunction) and local.unit in self._relevant
        return provide() if is_relevant else Deferred(provide)

    def _providers(self, name: str, module: PythonScope, test: Instance | None) -> Iterator[object]:
        """Yield what `name` is in the test's class, its module and each `conftest.py`, as pytest looks it up."""
        if test and any(member.name == name for member in test.of.unit.members):
            yield self._tracer.attribute(test, name)
        yield force(module.names.get(name))
        for folder in ancestors(parent(self._source.path)):
            path = join(folder, "conftest.py")
            conftest = load_source(self._finder.files, path) if self._finder.files.is_file(path) else None
            if conftest and any(member.name == name for member in conftest.top.members):
                yield self._tracer.load(path).names.get(name)


def _class_of(unit: Unit, module: PythonScope) -> Class:
    named = module.names.get(unit.name)
    return named if isinstance(named, Class) and named.unit is unit else Class(unit, module)


def _functions(owner: Unit, classes: _Classes) -> Iterator[tuple[Unit, _Classes]]:
    for member in owner.members:
        if member.kind is UnitKind.DEF:
            yield member, classes
        else:
            yield from _functions(member, (*classes, member))
