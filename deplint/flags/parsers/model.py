"""The model of an argument parser, which argparse, click and absl share."""

import ast
import copy
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from deplint.findings import Location
from deplint.flags.records import Offer, OfferedFlag
from deplint.flags.source import Unit
from deplint.flags.words import HOLE

PARSE_METHODS = frozenset({"parse_args", "parse_known_args", "parse_intermixed_args", "parse_known_intermixed_args"})


class ParserLibrary(Enum):
    ARGPARSE = auto()
    CLICK = auto()
    ABSL = auto()


class Action(StrEnum):
    """The values are argparse's names, except for the last three."""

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
    required_group: object = None  # its mutually exclusive group, if one member of that must be given

    @property
    def takes_value(self) -> bool:
        return self.action in (Action.STORE, Action.APPEND, Action.EXTEND, Action.CUSTOM)

    @property
    def name(self) -> str:
        return next((name for name in self.names if name.startswith("--")), "".join(self.names[:1])) or self.dest


class Parser:
    """A parser, which is "closed" while all the flags that it accepts are known, and "open" otherwise."""

    def __init__(self, library: ParserLibrary, unit: Unit, node: ast.expr | ast.stmt, open_reason: str = "") -> None:
        self.library = library
        self.unit = unit
        self.node = node
        self.open_reason = open_reason
        self.hides_flags = bool(open_reason)
        self.branch = 0  # the branch of the code in which it is made
        self.owner: Parser | None = None  # set where this only stands for a required group of that parser
        self.has_unknown_requirements = False  # what it requires, or takes as a value, is changed out of sight
        self.options: list[Option] = []
        self.subcommands: list[tuple[tuple[str, ...], Parser]] = []  # no names where they are not known
        self.defaults: dict[str, object] = {}
        self.has_unknown_dests = False
        self.allow_abbrev = library is ParserLibrary.ARGPARSE
        self.is_group = False
        self.has_help = True  # click's `add_help_option`
        self.is_found = True  # False for a placeholder, made where an unknown object's `parse_args` is called
        self.has_own_parsing = False  # it overrides `parse_args`, so a flag may do more than set an attribute
        self.is_global = False  # made as its module loads, so that other code can reach it
        self.help_names: tuple[str, ...] = ()  # click's `help_option_names`, which subcommands inherit
        self.command_names: tuple[str, ...] = ()  # what a click group calls it

    @property
    def at(self) -> Location:
        return self.unit.location_of(self.node)

    def mark_incomplete(self, reason: str) -> None:
        """Mark the parser as open because some of its flags may be defined out of sight. "" changes nothing."""
        if reason:
            self.mark_open(reason)
            (self.owner or self).hides_flags = True

    def mark_open(self, reason: str) -> None:
        """Record that the parser may accept flags that the repository does not define for it."""
        parser = self.owner or self
        parser.open_reason = parser.open_reason or reason

    def dests(self) -> set[str] | None:
        """Return the attributes that a parse may set, or None if they are not all known."""
        dests: set[str] = set()
        for parser in self.with_subparsers():
            if parser.has_unknown_dests:
                return None
            dests.update(parser.defaults)
            dests.update(option.dest for option in parser.options)
        return None if self.why_open() or HOLE in dests else dests

    def offer(self) -> Offer:
        parsers = self.with_subparsers()
        options = (option for parser in parsers for option in parser.options if option.names)
        flags = dict.fromkeys(OfferedFlag(option.names, option.dest, option.action) for option in options)
        return Offer(self.at.path, tuple(flags), any(parser.hides_flags for parser in parsers))

    def flags(self) -> dict[str, Option]:
        return {name: option for option in self.options for name in option.names}

    def with_subparsers(self) -> list["Parser"]:
        """Return this parser and its subparsers, at any depth."""
        parsers = [self]
        for parser in parsers:
            parsers += [child for _, child in parser.subcommands if child not in parsers]
        return parsers

    def why_open(self) -> str:
        """Return why the parser is open, or "" if it is closed."""
        # click hands the rest of the line to one subcommand, so that the others do not matter.
        parsers = self.with_subparsers() if self.library is ParserLibrary.ARGPARSE else [self]
        return next((parser.open_reason for parser in parsers if parser.open_reason), "")

    def snapshot(self) -> "Parser":
        """Return a copy that later changes to the parser do not affect."""
        copies = {parser: copy.copy(parser) for parser in self.with_subparsers()}
        for duplicate in copies.values():
            duplicate.options, duplicate.defaults = list(duplicate.options), dict(duplicate.defaults)
            duplicate.subcommands = [(names, copies[child]) for names, child in duplicate.subcommands]
        return copies[self]
