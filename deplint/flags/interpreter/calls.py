"""Deciding which calls can matter to a parser, and following them into functions of the repository."""

import ast
from typing import TYPE_CHECKING

from deplint.flags.interpreter import click_model, sequences, typer_model
from deplint.flags.interpreter.classes import instantiate
from deplint.flags.interpreter.library_calls import call_method, call_unknown
from deplint.flags.interpreter.parsing import run_command
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    Class,
    Deferred,
    DictValue,
    External,
    FunctionNode,
    ListValue,
    Method,
    OneOf,
    PythonFunction,
    PythonScope,
    TracedCall,
    contents,
    defer,
    either,
    escape,
    force,
    peek,
)
from deplint.flags.parsers.model import Parser, ParserLibrary
from deplint.flags.source import UnitKind, last_name
from deplint.flags.words import HOLE

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_MOST_DEPTH = 16
_SEARCH_DEPTH = 5  # how deep to search for a parse, through calls that show no sign of leading to one
_PLAIN_DECORATORS = frozenset({"staticmethod", "classmethod", "property", "fixture", "abstractmethod", "override"})


def call_or_defer(vm: "FlagInterpreter", callee: object, call: TracedCall) -> object:
    """Return the result of the call, which is deferred unless the call may matter to a parser."""
    callee = peek(callee)
    if isinstance(callee, OneOf):
        return either(*(vm.call(option, branch) for option, branch in _calls_of_each(vm, callee, call)))
    if not isinstance(callee, Deferred | PythonFunction | Class) or vm.must_follow(callee, call):
        return invoke(vm, force(callee), call)
    return defer(lambda: invoke(vm, force(callee), call), callee, *call.operands)


def _calls_of_each(vm: "FlagInterpreter", callee: OneOf, call: TracedCall) -> list[tuple[object, TracedCall]]:
    """Return each value that the callee may be, with the call on a branch of its own if there are several."""
    options = [option for option in callee.options if option != NONE]
    return [(option, call._replace(branch=next(vm.branch_numbers)) if options[1:] else call) for option in options]


def must_follow(vm: "FlagInterpreter", callee: object, call: TracedCall) -> bool:
    """Return whether the call may build a parser or lead to a parse, so that it cannot be deferred."""
    held = list(contents([callee, *call.operands]))
    if any(isinstance(value, Parser) for value in held):
        return True
    if any(map(vm.is_command_word, held)) and vm.may_parse_words(callee, call):
        return True
    is_searching = vm.search_budget > 0 and not vm.loading
    if is_searching:
        vm.search_budget -= 1
        callee = force(callee)
    if isinstance(callee, PythonFunction | Class):
        source = callee.unit.source
        if callee.nested or callee.unit in (source.import_time_parser_units if vm.loading else source.parser_units):
            return True
        return is_searching and not call.operands and len(vm.stack) < _SEARCH_DEPTH
    return not isinstance(callee, Deferred)


def invoke(vm: "FlagInterpreter", callee: object, call: TracedCall) -> object:
    """Make the call now, and return its result."""
    match callee:
        case External(name):
            return vm.call_external(name, call)
        case Method(receiver, name):
            return call_method(vm, receiver, call._replace(name=name))
        case PythonFunction():
            return call_function(vm, callee, call)
        case Class():
            return instantiate(vm, callee, call)
        case Parser(library=ParserLibrary.CLICK | ParserLibrary.TYPER):
            return run_command(vm, callee, call.argument(0, "args"), call)
        case click_model.Decorator() if isinstance(command := force(call.argument(0, "")), Parser):
            return click_model.decorate(callee, command, call.branch)
        case typer_model.Decorator():
            return typer_model.register(vm, callee, call.argument(0, ""))
        case OneOf():
            return either(*(invoke(vm, option, branch) for option, branch in _calls_of_each(vm, callee, call)))
    return call_unknown(vm, callee, call)


def call_function(vm: "FlagInterpreter", function: PythonFunction, call: TracedCall) -> object:
    """Run a function of the repository, and return what it may return. A recursive call counts as unknown."""
    node = function.nested or function.unit.definition
    is_recursive = any(outer.scope.function is node for outer in (*vm.stack, call))
    if not isinstance(node, FunctionNode) or is_recursive or len(vm.stack) > _MOST_DEPTH:
        return call_unknown(vm, function, call)
    in_class = function.scope.unit.kind is UnitKind.CLASS and not function.scope.function
    scope = PythonScope(function.unit, function.scope.module if in_class else function.scope, node)
    _bind(vm, node.args, function, call, scope)
    vm.entered.add(function.nested or function.unit)
    vm.stack.append(call)
    outer, vm.branch = vm.branch, call.branch
    try:
        if isinstance(node, ast.Lambda):
            return vm.evaluate(node.body, scope)
        vm.run(node.body, scope)
    finally:
        vm.stack.pop()
        vm.branch = outer
    if any(last_name(decorator) not in _PLAIN_DECORATORS for decorator in node.decorator_list):
        escape(*scope.results, *call.operands)
    return either(*scope.results or [NONE])


def _bind(
    vm: "FlagInterpreter", parameters: ast.arguments, function: PythonFunction, call: TracedCall, scope: PythonScope
) -> None:
    """Bind the call's arguments to the function's parameters in `scope`."""
    arguments = call.arguments if function.receiver is None else [function.receiver, *call.arguments]
    known = sequences.known_prefix(ListValue(arguments))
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
            value = UNKNOWN if is_vague or not default else vm.evaluate(default, scope)
        scope.names[parameter.arg] = value
    if parameters.vararg:
        scope.names[parameters.vararg.arg] = ListValue(arguments[min(known, len(positional)) :])
    if parameters.kwarg:
        scope.names[parameters.kwarg.arg] = DictValue(keywords)
    if is_vague:
        escape(*arguments[known:], keywords.get(HOLE))
