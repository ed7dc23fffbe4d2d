"""The model of an argument parser, which argparse and click share."""

import ast
import copy
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from deplint.findings import Location
from deplint.flags.source import Unit


class ParserLibrary(Enum):
    ARGPARSE = auto()
    CLICK = auto()


class Action(StrEnum):
    """By argparse's names, but for the last two."""

    STORE = auto()
    STORE_CONST = auto()
    STORE_TRUE = auto()
    STORE_FALSE = auto()
    APPEND = auto()
    APPEND_CONST = auto()
    COUNT = auto()
    EXTEND = auto()
    HELP = auto()
    VERSION = auto()
    BOOLEAN = auto()  # with a negated form
    CUSTOM = auto()


class Option(NamedTuple):
    names: tuple[str, ...]  # none for a positional
    dest: str = ""
    action: Action = Action.STORE
    nargs: object = None
    converter: str = ""  # the source of `type=`
    const: str = "..."  # the source of `const=`
    is_required: bool = False

    @property
    def takes_value(self) -> bool:
        return self.action in (Action.STORE, Action.APPEND, Action.EXTEND, Action.CUSTOM)


class Parser:
    """It is closed while all the flags that it accepts are known."""

    def __init__(self, library: ParserLibrary, unit: Unit, node: ast.expr | ast.stmt, open_because: str = "") -> None:
        self.library = library
        self.unit = unit
        self.node = node
        self.open_because = open_because
        self.options: list[Option] = []
        self.subcommands: list[tuple[tuple[str, ...], Parser]] = []  # no names where they are not known
        self.defaults: dict[str, object] = {}
        self.has_unknown_dests = False
        self.allows_prefixes = library is ParserLibrary.ARGPARSE
        self.is_group = False
        self.is_found = True  # else it only stands for one, at the call that parses
        self.is_global = False  # made as its module loads, so that other code can reach it
        self.help_names: tuple[str, ...] = ()  # click's, which subcommands inherit
        self.command_names: tuple[str, ...] = ()  # what a click group calls it

    @property
    def at(self) -> Location:
        return self.unit.location_of(self.node)

    def open(self, reason: str) -> None:
        self.open_because = self.open_because or reason

    def flags(self) -> dict[str, Option]:
        return {name: option for option in self.options for name in option.names}

    def family(self) -> list["Parser"]:
        """This parser and all those below it."""
        family = [self]
        for parser in family:
            family += [child for _, child in parser.subcommands if child not in family]
        return family

    def why_open(self) -> str:
        # click hands the rest of the line to one subcommand, so that the others do not matter.
        family = self.family() if self.library is ParserLibrary.ARGPARSE else [self]
        return next((parser.open_because for parser in family if parser.open_because), "")

    def snapshot(self) -> "Parser":
        """A copy that later changes leave alone."""
        copies = {parser: copy.copy(parser) for parser in self.family()}
        for each in copies.values():
            each.options, each.defaults = list(each.options), dict(each.defaults)
            each.subcommands = [(names, copies[child]) for names, child in each.subcommands]
        return copies[self]
