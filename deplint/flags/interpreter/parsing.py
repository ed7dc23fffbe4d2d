"""Recording each parse: which parser gets which words."""

import re
from typing import TYPE_CHECKING, NamedTuple

from deplint.flags.interpreter import click_model, sequences, typer_model
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    UNKNOWN_ITEMS,
    Const,
    ListValue,
    ParsedArgs,
    TracedCall,
    alternatives,
    force,
)
from deplint.flags.parsers.model import Parser, ParserLibrary
from deplint.flags.source import UnitKind, load_source
from deplint.flags.words import HOLE

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_ADDS_FLAGS = re.compile(r"\badd_(?:argument|parser)\b")


class Parse(NamedTuple):
    parser: Parser  # as it was at that moment
    words: list[object]
    is_exact: bool  # whether it gets just these words


def record_parse(vm: "FlagInterpreter", parser: Parser, given: object, call: TracedCall) -> object:
    """Record that the parser reads the words `given`, or `sys.argv` if that is None, and return the result."""
    parser = _parser_as_called(vm, parser, call)
    for argument in alternatives(given):
        reads_argv = argument == NONE
        for line in alternatives(vm.argv if reads_argv else argument):
            words = sequences.items_of(line)
            is_exact = isinstance(line, ListValue) and line.is_exact and UNKNOWN_ITEMS not in words
            has_program_name = reads_argv and words[:1] != [UNKNOWN_ITEMS]
            vm.parses.append(Parse(parser, words[1:] if has_program_name else words, is_exact and not vm.counts_words))
            if reads_argv or any(map(vm.is_command_word, words)):
                vm.search_budget = 0
    parsed = ParsedArgs(parser)
    return ListValue([parsed, ParsedArgs(whole=parsed)]) if "known" in call.name else parsed


def _parser_as_called(vm: "FlagInterpreter", parser: Parser, call: TracedCall) -> Parser:
    """Return a copy of the parser, marked with all that this way of calling it leaves unknown."""
    parser = typer_model.command_of(vm, parser) if isinstance(parser, typer_model.App) else parser.snapshot()
    if call.name == "parse_args_into_dataclasses":
        _apply_dataclass_settings(vm, parser, call)
    if "known" in call.name:
        parser.mark_open(f"is read with {call.name}")
    if call.keywords.keys() & click_model.LENIENT_KEYWORDS:
        parser.mark_open("is run with settings that loosen it")
    if parser.is_global and not parser.why_open() and _may_grow_elsewhere(vm, parser):
        parser.mark_incomplete("is a global that other code may add to")
    parser.has_unknown_dests |= len(call.operands) > 1 or "namespace" in call.keywords
    has_click_settings = parser.library is ParserLibrary.CLICK and bool(call.keywords.keys() - {"args"})
    parser.has_unknown_requirements |= vm.changes_options or has_click_settings
    return parser


def _apply_dataclass_settings(vm: "FlagInterpreter", parser: Parser, call: TracedCall) -> None:
    """Mark an HfArgumentParser with what the arguments of `parse_args_into_dataclasses` leave unknown."""
    if force(call.argument(1, "return_remaining_strings", Const(False))) != Const(False) or HOLE in call.keywords:
        parser.mark_open("returns the arguments that it does not know")
    if call.argument(4, "args_file_flag") != NONE:
        parser.mark_open("reads arguments from files")
    beside_program = next(iter(vm.modules)).removesuffix(".py") + ".args"  # the library reads more words from it
    if call.argument(3, "args_filename") != NONE or vm.finder.files.is_file(beside_program):
        parser.has_unknown_requirements = True


def run_command(vm: "FlagInterpreter", command: Parser, words: object, call: TracedCall) -> object:
    """Record the parse that running a click command makes."""
    vm.record_parse(command, words, call)
    return UNKNOWN


def _may_grow_elsewhere(vm: "FlagInterpreter", parser: Parser) -> bool:
    """Return whether code that was not followed adds flags: a function in the parser's file, or an imported module."""
    source = parser.unit.source
    for addition in _ADDS_FLAGS.finditer(source.code):
        unit = source.top.innermost(addition.start())
        if unit.kind is UnitKind.DEF and unit not in vm.entered and "ArgumentParser(" not in unit.text:
            return True
    for find_path in list(vm.imports):
        path = find_path()
        if path and path.endswith(".py") and path not in vm.modules:
            imported = load_source(vm.finder.files, path)
            if imported and _ADDS_FLAGS.search(imported.code) and "ArgumentParser(" not in imported.code:
                return True
    return False
