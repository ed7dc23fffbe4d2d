"""Reading a name or an attribute."""

from typing import TYPE_CHECKING

from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.argparse_model import BUILD_METHODS, parser_attribute
from deplint.flags.interpreter.classes import member_of
from deplint.flags.interpreter.imports import module_member, star_imported
from deplint.flags.interpreter.values import (
    NONE,
    THIRD_PARTY,
    UNKNOWN,
    Class,
    Deferred,
    DictValue,
    External,
    ImportedModule,
    Instance,
    ListValue,
    Method,
    OneOf,
    ParsedArgs,
    PythonScope,
    String,
    defer,
    either,
    force,
    peek,
)
from deplint.flags.parsers.model import PARSE_METHODS, Parser

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_BUILTINS = frozenset(
    {"all", "any", "bool", "dict", "float", "getattr", "hasattr", "int", "isinstance", "len", "list", "object"}
    | {"print", "repr", "set", "sorted", "str", "super", "tuple", "type", "vars"}
)


def lookup(vm: "FlagInterpreter", name: str, scope: PythonScope) -> object:
    outer: PythonScope | None = scope
    while outer:
        if name in outer.names:
            return outer.names[name]
        outer = outer.parent
    if name in _BUILTINS:
        return External("builtins." + name)
    if scope.module.stars:  # kept, so that all uses of the name share one value
        found = scope.module.names[name] = Deferred(lambda: star_imported(vm, scope.module, name, set()) or UNKNOWN)
        return found
    return UNKNOWN


def attribute(vm: "FlagInterpreter", owner: object, name: str) -> object:
    if owner is UNKNOWN and name not in PARSE_METHODS:
        return UNKNOWN
    is_of_parser = name in BUILD_METHODS or name in PARSE_METHODS or name.startswith("parse_args")
    owner = force(owner) if is_of_parser else peek(owner)
    if owner is THIRD_PARTY:
        return Method(owner, name) if name in PARSE_METHODS else owner
    match owner:
        case External(dotted):
            return vm.argv if (dotted, name) == ("sys", "argv") else External(f"{dotted}.{name}")
        case Deferred():
            return defer(lambda: attribute(vm, force(owner), name), owner, is_attribute=True)
        case Parser():
            return parser_attribute(owner, name)
        case String(path) if name == "parent":
            return String(sequences.folder_of(path))
        case String() | ListValue() | DictValue():
            return Method(owner, name)
        case Instance() | Class():
            return member_of(vm, owner, name)
        case ImportedModule():
            return module_member(vm, owner, name, set()) or UNKNOWN
        case ParsedArgs():
            return ParsedArgs(whole=owner)
        case OneOf(options):
            return either(*(attribute(vm, option, name) for option in options if option != NONE))
    return Method(UNKNOWN, name) if name in PARSE_METHODS else UNKNOWN
