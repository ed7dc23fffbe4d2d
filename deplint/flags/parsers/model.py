"""The model of an argument parser, which argparse, click and absl share."""

import ast
import copy
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from deplint.findings import Location
from deplint.flags.records import Offer, OfferedFlag
from deplint.flags.source import Unit
from deplint.flags.words import HOLE


class ParserLibrary(Enum):
    ARGPARSE = auto()
    CLICK = auto()
    ABSL = auto()


class Action(StrEnum):
    """By argparse's names, but for the last three."""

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
    SUBCOMMAND = auto()
    CUSTOM = auto()


class Option(NamedTuple):
    names: tuple[str, ...]  # none for a positional
    dest: str = ""
    action: Action = Action.STORE
    nargs: object = None
    converter: str = ""  # the source of `type=`
    const: str = "..."  # the source of `const=`
    has_default: bool = False  # other than None
    is_required: bool = False
    choices: tuple[str, ...] = ()  # none where they are not known
    is_certain: bool = True  # every run adds it, and it is known how many words it takes
    required_group: object = None  # of which one member must be given

    @property
    def takes_value(self) -> bool:
        return self.action in (Action.STORE, Action.APPEND, Action.EXTEND, Action.CUSTOM)

    @property
    def name(self) -> str:
        return next((name for name in self.names if name.startswith("--")), "".join(self.names[:1])) or self.dest


class Parser:
    """It is closed while all the flags that it accepts are known."""

    def __init__(self, library: ParserLibrary, unit: Unit, node: ast.expr | ast.stmt, open_because: str = "") -> None:
        self.library = library
        self.unit = unit
        self.node = node
        self.open_because = open_because
        self.hides_flags = bool(open_because)
        self.branch = 0  # of the code, where it is made
        self.owner: Parser | None = None  # set where this only stands for a required group of that parser
        self.has_unknown_demands = False  # what it requires, or takes as a value, is changed out of sight
        self.options: list[Option] = []
        self.subcommands: list[tuple[tuple[str, ...], Parser]] = []  # no names where they are not known
        self.defaults: dict[str, object] = {}
        self.has_unknown_dests = False
        self.allows_prefixes = library is ParserLibrary.ARGPARSE
        self.is_group = False
        self.has_help = True  # click's
        self.is_found = True  # else it only stands for one, at the call that parses
        self.has_own_parsing = False  # so a flag may do more than set an attribute: load a file, or add other flags
        self.is_global = False  # made as its module loads, so that other code can reach it
        self.help_names: tuple[str, ...] = ()  # click's, which subcommands inherit
        self.command_names: tuple[str, ...] = ()  # what a click group calls it

    @property
    def at(self) -> Location:
        return self.unit.location_of(self.node)

    def open(self, reason: str) -> None:
        """Some of its flags may be defined out of sight."""
        if reason:
            self.loosen(reason)
            (self.owner or self).hides_flags = True

    def loosen(self, reason: str) -> None:
        """It may take flags that the repository does not define for it."""
        parser = self.owner or self
        parser.open_because = parser.open_because or reason

    def dests(self) -> set[str] | None:
        """The attributes that a parse may set. None when they are not all known."""
        family = self.family()
        dests = {name for each in family for name in (*each.defaults, *(option.dest for option in each.options))}
        return None if self.why_open() or HOLE in dests or any(each.has_unknown_dests for each in family) else dests

    def offer(self) -> Offer:
        family = self.family()
        options = (option for each in family for option in each.options if option.names)
        flags = dict.fromkeys(OfferedFlag(option.names, option.dest, option.action) for option in options)
        return Offer(self.at.path, tuple(flags), any(each.hides_flags for each in family))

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
