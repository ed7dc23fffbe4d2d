"""`fire.Fire`: a flag for each parameter of a function, or of the method, entry or function that a line names."""

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.classes import body_of, class_and_bases
from deplint.flags.interpreter.fields import fields_of, parser_at, spellings_of
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    Class,
    DictValue,
    Instance,
    PythonFunction,
    String,
    TracedCall,
    force,
    peek,
)
from deplint.flags.parsers.model import Action, Option, Parser, ParserLibrary
from deplint.flags.words import HOLE

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_MOST_NESTING = 3
_PLAIN_RESULTS = ast.Constant | ast.JoinedStr | ast.Compare | ast.BinOp | ast.UnaryOp


def run_fire(vm: "FlagInterpreter", call: TracedCall) -> object:
    """Record the parse that a call of `fire.Fire` makes."""
    component = force(call.argument(0, "component"))
    if component == NONE:
        component = DictValue({**call.scope.module.names, **call.scope.names})
    parser = _parser_of(vm, component, call, 0)
    if HOLE in call.keywords:
        parser.mark_incomplete("is made with settings that are not known")
    command = call.argument(1, "command")
    vm.record_parse(parser, sequences.shell_split(command) if isinstance(peek(command), String) else command, call)
    return UNKNOWN


def _parser_of(vm: "FlagInterpreter", component: object, call: TracedCall, depth: int) -> Parser:
    parser = parser_at(ParserLibrary.FIRE, component, call.scope, call.node)
    parser.options.append(Option(("-h", "--help"), action=Action.HELP))
    if isinstance(component, PythonFunction | Class):
        fields = fields_of(vm, component)
        parser.mark_incomplete(fields.open_reason)
        if fields.outside_bases:
            parser.mark_incomplete("is made from a class whose base is not in the repository")
        parser.options += [Option(spellings_of(field.name), field.name) for field in fields.known]
    if isinstance(component, PythonFunction):
        if _may_return_callable(component):
            parser.mark_open("hands the flags that are left to what its function returns")
    elif isinstance(component, Class | Instance | DictValue) and depth < _MOST_NESTING:
        parser.is_group = True
        for name, member in _members(vm, component):
            parser.subcommands.append(((name,), _parser_of(vm, member, call, depth + 1)))
    else:
        parser.mark_incomplete("is made from something other than a function, class or dict of the repository")
    return parser


def _members(vm: "FlagInterpreter", component: Class | Instance | DictValue) -> Iterator[tuple[str, object]]:
    """Yield the name and value of each function or class that a word of the line can choose."""
    if isinstance(component, DictValue):
        # A module's own names are many, and most of its imports are no commands.
        resolve = peek if "__name__" in component.entries else force
        members = {name: resolve(value) for name, value in component.entries.items()}
    else:
        instance = component if isinstance(component, Instance) else Instance(component)
        classes = (base for base in class_and_bases(vm, instance.of) if isinstance(base, Class))
        names = sorted({name for cls in classes for name in body_of(vm, cls).names if not name.startswith("__")})
        members = {name: peek(vm.attribute(instance, name)) for name in names}
    for name, member in members.items():
        if isinstance(member, PythonFunction | Class | Instance | DictValue):
            yield name, member


def _may_return_callable(function: PythonFunction) -> bool:
    node = function.nested or function.unit.definition
    if isinstance(node, ast.Lambda):
        return not isinstance(node.body, _PLAIN_RESULTS)
    pending = list(getattr(node, "body", ()))
    while pending:
        inner = pending.pop()
        if isinstance(inner, ast.Return) and inner.value and not isinstance(inner.value, _PLAIN_RESULTS):
            return True
        if not isinstance(inner, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
            pending += ast.iter_child_nodes(inner)
    return False
