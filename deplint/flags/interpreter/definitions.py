"""The value that a `def` or `class` statement binds, in a module or a class."""

import ast
import re
from typing import TYPE_CHECKING

from deplint.flags.interpreter import click_model, typer_model
from deplint.flags.interpreter.values import (
    UNKNOWN,
    Class,
    PythonFunction,
    PythonScope,
    TracedCall,
    defer,
    either,
    force,
    peek,
)
from deplint.flags.parsers.model import Parser, ParserLibrary
from deplint.flags.source import Unit, UnitKind, last_name

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_COMMAND_DECORATOR = re.compile(r"@\s*(?:(\w+)\.)?(?:\w+\.)*(?:command|group|callback)\b")


def define(vm: "FlagInterpreter", unit: Unit, scope: PythonScope) -> object:
    if unit.kind is UnitKind.CLASS:
        return Class(unit, scope)
    if found := _COMMAND_DECORATOR.search(unit.decorators):
        group = scope.names.get(found[1])
        command = defer(lambda: _click_command(vm, unit, scope), group)
        return force(command) if isinstance(peek(group), Parser) else command
    return PythonFunction(unit, scope)


def _click_command(vm: "FlagInterpreter", unit: Unit, scope: PythonScope) -> object:
    """Return the parser that a function's click decorators make of it. typer's return the function itself."""
    node = unit.definition
    if not isinstance(node, ast.FunctionDef):
        return UNKNOWN
    command = Parser(ParserLibrary.CLICK, unit, node)
    command.branch = vm.branch
    command.command_names = click_model.default_names(unit.name)
    inner, value = PythonScope(unit, scope), either(command)
    for decorator in reversed(node.decorator_list):
        callee = force(vm.evaluate(decorator, inner))
        if isinstance(callee, typer_model.Decorator):
            value = PythonFunction(unit, scope)
        call = TracedCall(last_name(decorator), [value], {}, decorator, inner, vm.branch)
        value = force(vm.invoke(callee, call))
    return value
