"""Storing a value in a name, an attribute, an item or a tuple."""

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.argparse_model import HARMLESS_ATTRIBUTES, set_required
from deplint.flags.interpreter.expressions import start_of_tail
from deplint.flags.interpreter.values import (
    UNKNOWN,
    USER_ARGS,
    Deferred,
    DictValue,
    External,
    Instance,
    ListValue,
    PythonScope,
    alternatives,
    either,
    escape,
)
from deplint.flags.parsers.model import Parser
from deplint.flags.words import HOLE

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_REQUIREMENT_ATTRIBUTES = ("required", "choices", "nargs")


def assign(vm: "FlagInterpreter", target: ast.expr, value: object, scope: PythonScope) -> None:
    match target:
        case ast.Name(name) if name in scope.shared_names:
            outer = scope.parent
            while outer and outer.parent and name not in outer.names:
                outer = outer.parent
            names = (outer or scope).names
            names[name] = either(names.get(name, value), value)
        case ast.Name(name):
            scope.names[name] = value
        case ast.Attribute():
            vm.set_attribute(vm.evaluate(target.value, scope), target, value, scope)
        case ast.Subscript():
            _set_item(vm, target, value, scope)
        case ast.Tuple(targets) | ast.List(targets):
            _unpack(vm, targets, value, scope)
        case ast.Starred():
            vm.assign(target.value, UNKNOWN, scope)


def augment(vm: "FlagInterpreter", node: ast.AugAssign, scope: PythonScope) -> None:
    old, operand = vm.evaluate(node.target, scope), vm.evaluate(node.value, scope)
    if not isinstance(node.op, ast.Add):
        escape(old, operand)
        vm.assign(node.target, UNKNOWN, scope)
    else:
        # A new list, so that a constant which several tests start from keeps its own flags.
        vm.assign(node.target, sequences.add(old, operand), scope)


def set_attribute(
    vm: "FlagInterpreter", owner: object, target: ast.Attribute, value: object, scope: PythonScope
) -> None:
    name = target.attr
    for alternative in alternatives(owner):
        if isinstance(alternative, Instance):
            alternative.attributes[name] = either(alternative.attributes.get(name, value), value)
        elif isinstance(alternative, External) and (alternative.name, name) == ("sys", "argv"):
            vm.argv = value
            vm.note_inspection(scope, ListValue([USER_ARGS]))
        elif isinstance(alternative, Parser) and name == "required":
            set_required(alternative, value)
        else:
            vm.changes_options |= name in _REQUIREMENT_ATTRIBUTES
            escape(value)
            if isinstance(alternative, Parser | Deferred) and (
                name not in HARMLESS_ATTRIBUTES or name in ("error", "exit")
            ):
                escape(alternative)


def _set_item(vm: "FlagInterpreter", target: ast.Subscript, value: object, scope: PythonScope) -> None:
    key = sequences.as_text(vm.evaluate(target.slice, scope)).value
    for owner in alternatives(vm.evaluate(target.value, scope)):
        if isinstance(owner, DictValue):
            name = HOLE if HOLE in key else key
            owner.entries[name] = either(owner.entries.get(name, value), value)
        elif not isinstance(owner, ListValue):
            escape(value)
        elif key == "0" and sequences.known_prefix(owner):
            owner.items[0] = value
        elif (start := start_of_tail(target.slice)) is not None and start <= sequences.known_prefix(owner):
            vm.note_inspection(scope, owner)
            owner.is_exact = False
            owner.items[start:] = sequences.items_of(value)
        else:
            vm.note_inspection(scope, owner)
            sequences.clear_known_items(owner, value)


def _unpack(vm: "FlagInterpreter", targets: Sequence[ast.expr], value: object, scope: PythonScope) -> None:
    columns: list[list[object]] = [[] for _ in targets]
    is_starred = any(isinstance(target, ast.Starred) for target in targets)
    for option in alternatives(value):
        if isinstance(option, ListValue) and not is_starred and sequences.known_prefix(option) == len(targets):
            row = option.items
        else:
            vm.note_inspection(scope, option)
            row = [sequences.unpacked(option, index) for index in range(len(targets))]
        for column, item in zip(columns, row, strict=False):
            column.append(item)
    for target, column in zip(targets, columns, strict=True):
        vm.assign(target, either(*column), scope)
