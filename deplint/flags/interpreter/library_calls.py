"""Calls whose code is not interpreted: libraries, methods of built-in types and parsers, and unknown callees."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from deplint.flags.interpreter import argparse_model, click_model, sequences, typer_model
from deplint.flags.interpreter.absl_model import ABSL_MAINS, absl_parser, is_absl_flag_helper
from deplint.flags.interpreter.classes import HF_PARSERS
from deplint.flags.interpreter.fields import FIELD_FUNCTIONS
from deplint.flags.interpreter.fire_model import run_fire
from deplint.flags.interpreter.imports import OTHER_LIBRARIES
from deplint.flags.interpreter.omegaconf_model import read_overrides
from deplint.flags.interpreter.parsing import run_command
from deplint.flags.interpreter.transformers_model import hf_parser
from deplint.flags.interpreter.tyro_model import run_tyro
from deplint.flags.interpreter.values import (
    NONE,
    THIRD_PARTY,
    UNKNOWN,
    USER_ARGS,
    DictValue,
    Instance,
    LibraryCall,
    ListValue,
    String,
    TracedCall,
    contents,
    escape,
    peek,
)
from deplint.flags.parsers.model import PARSE_METHODS, Parser, ParserLibrary
from deplint.flags.words import HOLE

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_OBSERVERS = ("logging.", "os.path.")  # they neither change nor keep their arguments
# What these return gives access to their arguments, and is not tracked.
_EXPOSING_BUILTINS = ("super", "getattr", "vars", "set", "sorted", "dict")
_DESCRIBING_A_FIELD = (*FIELD_FUNCTIONS, "typer.Option", "typer.Argument", "tyro.conf.arg")
# The functions that make a parser from the fields of a dataclass or the parameters of a function.
_FROM_FIELDS: dict[str, Callable[["FlagInterpreter", TracedCall], object]] = {
    **dict.fromkeys(HF_PARSERS, hf_parser),
    **dict.fromkeys(("fire.Fire", "fire.core.Fire"), run_fire),
    "omegaconf.OmegaConf.from_cli": read_overrides,
    "tyro.cli": run_tyro,
    "typer.run": typer_model.run_function,
    "typer.Typer": lambda _vm, call: typer_model.App(call),
}


def call_external(vm: "FlagInterpreter", name: str, call: TracedCall) -> object:
    """Return the result of calling a library's function, which is given by its dotted name."""
    library, _, rest = name.partition(".")
    if name == "argparse.ArgumentParser":
        return argparse_model.new_parser(call)
    if name in _FROM_FIELDS:
        return _FROM_FIELDS[name](vm, call)
    if name in _DESCRIBING_A_FIELD:
        return LibraryCall(name, call)
    if name in sequences.FUNCTIONS:
        return sequences.FUNCTIONS[name](call)
    if library == "builtins":
        return _call_builtin(vm, rest, call)
    if library == "click" and "." not in rest:
        return click_model.click_function(rest, call)
    if name in ABSL_MAINS and not call.keywords.keys() & {"argv", "flags_parser"} and not call.arguments[1:]:
        entry = next(iter(vm.modules))
        vm.record_parse(absl_parser(vm.finder, entry, call.scope.unit, call.node), NONE, call)
        return UNKNOWN
    if name.startswith(_OBSERVERS):
        return sequences.derived(*call.operands)
    is_other_parser = library in OTHER_LIBRARIES and "logging" not in rest and not is_absl_flag_helper(name)
    if is_other_parser or name.startswith(("runpy.", "tyro.extras.")):
        parser = Parser(ParserLibrary.ARGPARSE, call.scope.unit, call.node, f"is {library}'s")
        vm.record_parse(parser, NONE, call)
        if rest.endswith("Parser"):
            return parser
    call_unknown(vm, UNKNOWN, call)
    return UNKNOWN


def _call_builtin(vm: "FlagInterpreter", name: str, call: TracedCall) -> object:
    if name == "dict" and not call.arguments:
        return DictValue(dict(call.keywords))
    if name == "len":
        vm.counts_words |= any(value is USER_ARGS for value in contents(call.operands))
    if name == "super":
        escape(*list(call.scope.names.values())[:1])  # `self` goes to a method that is not followed
    if name in _EXPOSING_BUILTINS:
        call_unknown(vm, UNKNOWN, call)
    return sequences.derived(*call.operands)


def call_method(vm: "FlagInterpreter", receiver: object, call: TracedCall) -> object:
    """Return the result of a method of a string, list, dict or parser, or of a parse by an unknown object."""
    if call.name in PARSE_METHODS or (isinstance(receiver, Parser) and call.name.startswith("parse")):
        unknown = Parser(ParserLibrary.ARGPARSE, call.scope.unit, call.node, "cannot be found")
        unknown.is_found = False
        # An instance inherits the method from a third party.
        unknown.has_own_parsing = isinstance(receiver, Instance) or receiver is THIRD_PARTY
        parser = receiver if isinstance(receiver, Parser) else unknown
        return vm.record_parse(parser, call.argument(0, "args"), call)
    match receiver:
        case String():
            return sequences.text_method(receiver, call)
        case ListValue():
            if call.name not in ("append", "extend", "copy"):
                vm.note_inspection(call.scope, receiver)
            return sequences.list_method(receiver, call)
        case DictValue(entries) if call.name not in ("get", "items", "keys", "values", "copy"):
            entries[HOLE] = UNKNOWN
        case Parser(library=ParserLibrary.ARGPARSE):
            return argparse_model.build(receiver, call)
        case typer_model.App():
            return typer_model.call_app_method(vm, receiver, call)
        case Parser() if call.name == "main":
            return run_command(vm, receiver, call.argument(0, "args"), call)
        case Parser() if call.name == "add_command":
            click_model.add_command(receiver, call)
            return NONE
        case Parser():
            return click_model.click_function(call.name, call, receiver)
    return call_unknown(vm, receiver, call)


def call_unknown(vm: "FlagInterpreter", callee: object, call: TracedCall) -> object:
    """Return the result of a call that cannot be followed, and which may do anything to its operands."""
    escape(callee, *call.operands)
    vm.note_inspection(call.scope, *call.operands)
    # As in `parser = library.add_arguments(parser)`. It is open now, but its own flags are still known.
    first = peek(call.arguments[0]) if call.arguments else None
    if isinstance(first, Parser) and first.library is ParserLibrary.ARGPARSE:
        return first
    return THIRD_PARTY if callee is THIRD_PARTY else UNKNOWN
