"""The last layer of the interpreter: calls. It follows those that can matter to a parser, and notes each parse."""

import ast
import re
from typing import NamedTuple

from deplint.flags.finder import ProgramFinder
from deplint.flags.interpreter import argparse_model, click_model, sequences
from deplint.flags.interpreter.absl_model import ABSL_MAINS, absl_parser, is_absl_aside
from deplint.flags.interpreter.namespaces import OTHER_LIBRARIES, NameLayer
from deplint.flags.interpreter.values import (
    GAP,
    NONE,
    UNKNOWN,
    USER_WORDS,
    Class,
    Deferred,
    External,
    FunctionNode,
    Instance,
    Items,
    Method,
    OneOf,
    Parsed,
    PythonFunction,
    PythonScope,
    String,
    Table,
    TracedCall,
    contents,
    either,
    escape,
    force,
    options_of,
    peek,
)
from deplint.flags.parsers.model import Parser, ParserLibrary
from deplint.flags.source import Unit, UnitKind, last_name, load_source
from deplint.flags.words import HOLE

_MOST_DEPTH = 16
# How far to look for the parse, through calls that show no sign of leading to one.
_SEARCH_CALLS = 30
_SEARCH_DEPTH = 5
_COMMAND_DECORATOR = re.compile(r"@\s*(?:(\w+)\.)?(?:\w+\.)*(?:command|group)\b")
_PLAIN_DECORATORS = frozenset({"staticmethod", "classmethod", "property", "fixture", "abstractmethod", "override"})
_ADDS_FLAGS = re.compile(r"\badd_(?:argument|parser)\b")
_OBSERVERS = ("builtins.", "logging.", "os.path.")


class Parse(NamedTuple):
    parser: Parser  # as it was at that moment
    words: list[object]
    is_exact: bool  # whether it gets just these words


class FlagInterpreter(NameLayer):
    def __init__(self, finder: ProgramFinder) -> None:
        super().__init__(finder)
        self.parses: list[Parse] = []
        self.is_inspected = False
        self._counts_words = False  # a program that does may not parse every line
        self.search_budget = 0
        self.stack: list[TracedCall] = []
        self.entered: set[Unit | FunctionNode] = set()

    def search_for_parse(self) -> None:
        self.search_budget = _SEARCH_CALLS

    def carries_words(self, value: object) -> bool:
        """Whether the value is a part of the command line that is being followed."""
        return value is USER_WORDS

    def takes_words(self, callee: object, call: TracedCall) -> bool:
        """Whether a call that is given a part of the command line may take it to a parser."""
        return True

    def inspect(self, scope: PythonScope, *values: object) -> None:
        self.is_inspected = self.is_inspected or any(map(self.carries_words, contents(list(values))))

    def define(self, unit: Unit, scope: PythonScope) -> object:
        if unit.kind is UnitKind.CLASS:
            return Class(unit, scope)
        if found := _COMMAND_DECORATOR.search(unit.decorators):
            group = scope.names.get(found[1])
            command = self.defer(lambda: self._click_command(unit, scope), group)
            return force(command) if isinstance(peek(group), Parser) else command
        return PythonFunction(unit, scope)

    def _click_command(self, unit: Unit, scope: PythonScope) -> object:
        node = self.definition_of(unit)
        if not isinstance(node, ast.FunctionDef):
            return UNKNOWN
        command = Parser(ParserLibrary.CLICK, unit, node)
        command.branch = self.branch
        command.command_names = click_model.default_names(unit.name)
        inner, value = PythonScope(unit, scope), either(command)
        for decorator in reversed(node.decorator_list):
            callee = force(self.evaluate(decorator, inner))
            value = force(
                self.invoke(callee, TracedCall(last_name(decorator), [value], {}, decorator, inner, self.branch))
            )
        return value

    def call(self, callee: object, call: TracedCall) -> object:
        callee = peek(callee)
        if isinstance(callee, OneOf):
            return either(*(self.call(each, call) for each in callee.options if each != NONE))
        if not isinstance(callee, Deferred | PythonFunction | Class) or self.must_follow(callee, call):
            return self.invoke(force(callee), call)
        return self.defer(lambda: self.invoke(force(callee), call), callee, *call.operands)

    def must_follow(self, callee: object, call: TracedCall) -> bool:
        held = list(contents([callee, *call.operands]))
        if Parser in map(type, held):
            return True
        if any(map(self.carries_words, held)) and self.takes_words(callee, call):
            return True
        is_searching = self.search_budget > 0 and not self.loading
        if is_searching:
            self.search_budget -= 1
            callee = force(callee)
        if isinstance(callee, PythonFunction | Class):
            if callee.nested or callee.unit in callee.unit.source.parser_units:
                return True
            return is_searching and not call.operands and len(self.stack) < _SEARCH_DEPTH
        return not isinstance(callee, Deferred)

    def invoke(self, callee: object, call: TracedCall) -> object:
        match callee:
            case External(name):
                return self.call_external(name, call)
            case Method(receiver, name):
                return self._call_method(receiver, call._replace(name=name))
            case PythonFunction():
                return self.call_function(callee, call)
            case Class():
                return self._instantiate(callee, call)
            case Parser(library=ParserLibrary.CLICK):
                return self.run_command(callee, call.argument(0, "args"), call)
            case click_model.Decorator() if isinstance(command := force(call.argument(0, "")), Parser):
                return click_model.decorate(callee, command, call.branch)
            case OneOf(options):
                return either(*(self.invoke(each, call) for each in options if each != NONE))
        return self.call_unknown(callee, call)

    def call_unknown(self, callee: object, call: TracedCall) -> object:
        escape(callee, *call.operands)
        self.inspect(call.scope, *call.operands)
        # As in `parser = library.add_arguments(parser)`. It is open now, but its own flags are still known.
        first = peek(call.arguments[0]) if call.arguments else None
        return first if isinstance(first, Parser) and first.library is ParserLibrary.ARGPARSE else UNKNOWN

    def call_external(self, name: str, call: TracedCall) -> object:
        library, _, rest = name.partition(".")
        if name == "argparse.ArgumentParser":
            return argparse_model.new_parser(call)
        if name in sequences.FUNCTIONS:
            return sequences.FUNCTIONS[name](call)
        if library == "click" and "." not in rest:
            return click_model.click_function(rest, call)
        if name == "builtins.dict" and not call.arguments:
            return Table(dict(call.keywords))
        if name == "builtins.len":
            self._counts_words |= any(each is USER_WORDS for each in contents(call.operands))
        if name in ABSL_MAINS and not call.keywords.keys() & {"argv", "flags_parser"} and not call.arguments[1:]:
            entry = next(iter(self.modules))
            self.record_parse(absl_parser(self.finder, entry, call.scope.unit, call.node), NONE, call)
            return UNKNOWN
        if name == "builtins.super":
            escape(*list(call.scope.names.values())[:1])
        elif (library in OTHER_LIBRARIES and "logging" not in rest and not is_absl_aside(name)) or library == "runpy":
            parser = Parser(ParserLibrary.ARGPARSE, call.scope.unit, call.node, f"is {library}'s")
            self.record_parse(parser, NONE, call)
            if rest.endswith("Parser"):
                return parser
        elif name.startswith(_OBSERVERS) and rest not in ("getattr", "vars", "set", "sorted", "dict"):
            return sequences.derived(*call.operands)
        self.call_unknown(UNKNOWN, call)
        return sequences.derived(*call.operands) if library == "builtins" else UNKNOWN

    def _call_method(self, receiver: object, call: TracedCall) -> object:
        if call.name in argparse_model.PARSE_METHODS:
            unknown = Parser(ParserLibrary.ARGPARSE, call.scope.unit, call.node, "cannot be found")
            unknown.is_found = False
            unknown.has_own_parsing = isinstance(receiver, Instance)  # which inherits that from a third party
            return self.record_parse(
                receiver if isinstance(receiver, Parser) else unknown, call.argument(0, "args"), call
            )
        match receiver:
            case String():
                return sequences.text_method(receiver, call)
            case Items():
                if call.name not in ("append", "extend", "copy"):
                    self.inspect(call.scope, receiver)
                return sequences.list_method(receiver, call)
            case Table(entries) if call.name not in ("get", "items", "keys", "values", "copy"):
                entries[HOLE] = UNKNOWN
            case Parser(library=ParserLibrary.ARGPARSE):
                return argparse_model.build(receiver, call)
            case Parser() if call.name == "main":
                return self.run_command(receiver, call.argument(0, "args"), call)
            case Parser() if call.name == "add_command":
                click_model.add_command(receiver, call)
                return NONE
            case Parser():
                return click_model.click_function(call.name, call, receiver)
        return self.call_unknown(receiver, call)

    def run_command(self, command: Parser, words: object, call: TracedCall) -> object:
        self.record_parse(command, words, call)
        return UNKNOWN

    def record_parse(self, parser: Parser, given: object, call: TracedCall) -> object:
        parser = parser.snapshot()
        if "known" in call.name:
            parser.loosen(f"is read with {call.name}")
        if call.keywords.keys() & click_model.LOOSENING:
            parser.loosen("is run with settings that loosen it")
        if parser.is_global and not parser.why_open() and self._may_grow_elsewhere(parser):
            parser.open("is a global that other code may add to")
        parser.has_unknown_dests |= len(call.operands) > 1 or "namespace" in call.keywords
        parser.has_unknown_demands |= self.changes_options or (
            parser.library is ParserLibrary.CLICK and bool(call.keywords.keys() - {"args"})
        )
        for option in options_of(given):
            for line in options_of(self.argv if option == NONE else option):
                words = sequences.items_of(line)
                is_exact = isinstance(line, Items) and line.is_exact and GAP not in words and not self._counts_words
                self.parses.append(
                    Parse(parser, words[1:] if option == NONE and words[:1] != [GAP] else words, is_exact)
                )
                if option == NONE or any(map(self.carries_words, words)):
                    self.search_budget = 0
        parsed = Parsed(parser)
        return Items([parsed, Parsed(whole=parsed)]) if "known" in call.name else parsed

    def _may_grow_elsewhere(self, parser: Parser) -> bool:
        """Whether code that was not followed adds flags: a function of its module, or a module imported on the way."""
        source = parser.unit.source
        units = (source.top.innermost(found.start()) for found in _ADDS_FLAGS.finditer(source.code))
        if any(u.kind is UnitKind.DEF and u not in self.entered and "ArgumentParser(" not in u.text for u in units):
            return True
        paths = (find() for find in list(self.imports))
        others = (load_source(self.finder.files, p) for p in paths if p and p.endswith(".py") and p not in self.modules)
        return any(each and _ADDS_FLAGS.search(each.code) and "ArgumentParser(" not in each.code for each in others)

    def _instantiate(self, cls: Class, call: TracedCall) -> object:
        if any(base == External("argparse.ArgumentParser") for base in self.lineage(cls)):
            escape(*call.operands)
            if not (node := cls.nested or self.definition_of(cls.unit)):
                return UNKNOWN
            parser = Parser(ParserLibrary.ARGPARSE, cls.unit, node, "is of a subclass of ArgumentParser")
            members = (self.body_of(each).names for each in self.lineage(cls) if isinstance(each, Class))
            parser.has_own_parsing = any(name in names for names in members for name in argparse_model.PARSE_METHODS)
            return parser
        instance = Instance(cls)
        self.invoke(self.attribute(instance, "__init__"), call)
        return instance

    def run_method(self, method: PythonFunction) -> object:
        return self.call_function(method, TracedCall(method.unit.name, [], {}, ast.Constant(None), method.scope))

    def call_function(self, function: PythonFunction, call: TracedCall) -> object:
        node = function.nested or self.definition_of(function.unit)
        is_recursive = any(outer.scope.function is node for outer in (*self.stack, call))
        if not isinstance(node, FunctionNode) or is_recursive or len(self.stack) > _MOST_DEPTH:
            return self.call_unknown(function, call)
        in_class = function.scope.unit.kind is UnitKind.CLASS and not function.scope.function
        scope = PythonScope(function.unit, function.scope.module if in_class else function.scope, node)
        self._bind(node.args, function, call, scope)
        self.entered.add(function.nested or function.unit)
        self.stack.append(call)
        outer, self.branch = self.branch, call.branch
        try:
            if isinstance(node, ast.Lambda):
                return self.evaluate(node.body, scope)
            self.run(node.body, scope)
        finally:
            self.stack.pop()
            self.branch = outer
        if any(last_name(decorator) not in _PLAIN_DECORATORS for decorator in node.decorator_list):
            escape(*scope.results, *call.operands)
        return either(*scope.results or [NONE])

    def _bind(self, parameters: ast.arguments, function: PythonFunction, call: TracedCall, scope: PythonScope) -> None:
        arguments = call.arguments if function.receiver is None else [function.receiver, *call.arguments]
        known = sequences.known_prefix(Items(arguments))
        is_vague = known < len(arguments) or HOLE in call.keywords
        keywords = dict(call.keywords)
        positional = parameters.posonlyargs + parameters.args
        padding = [None] * (len(positional) - len(parameters.defaults))
        defaults = [*padding, *parameters.defaults, *parameters.kw_defaults]
        for index, (parameter, default) in enumerate(zip(positional + parameters.kwonlyargs, defaults, strict=True)):
            if index < min(known, len(positional)):
                value = arguments[index]
            elif parameter.arg in keywords:
                value = keywords.pop(parameter.arg)
            else:
                value = UNKNOWN if is_vague or not default else self.evaluate(default, scope)
            scope.names[parameter.arg] = value
        if parameters.vararg:
            scope.names[parameters.vararg.arg] = Items(arguments[min(known, len(positional)) :])
        if parameters.kwarg:
            scope.names[parameters.kwarg.arg] = Table(keywords)
        if is_vague:
            escape(*arguments[known:], keywords.get(HOLE))
