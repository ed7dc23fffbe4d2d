"""The model of an argument parser, which all the libraries share."""

import ast
import copy
from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from deplint.findings import Location
from deplint.flags.records import Offer, OfferedFlag
from deplint.flags.source import Unit
from deplint.flags.words import HOLE

PARSE_METHODS = frozenset(
    {"parse_args", "parse_known_args", "parse_intermixed_args", "parse_known_intermixed_args"}
    | {"parse_args_into_dataclasses"}  # of transformers' HfArgumentParser
)


class ParserLibrary(Enum):
    ARGPARSE = auto()  # and HfArgumentParser, which is built on it
    CLICK = auto()
    ABSL = auto()
    TYRO = auto()
    FIRE = auto()
    OMEGACONF = auto()  # its "flags" are the keys of `key=value` arguments
    TYPER = auto()  # an app that is still being built. It runs as a parser of click's.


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
    dataclass: str = ""  # the class whose field it sets

    @property
    def takes_value(self) -> bool:
        return self.action in (Action.STORE, Action.APPEND, Action.EXTEND, Action.CUSTOM)

    @property
    def name(self) -> str:
        return next((name for name in self.names if name.startswith("--")), "".join(self.names[:1])) or self.dest


class Definition(NamedTuple):
    """The code that adds a flag."""

    unit: Unit
    node: ast.expr | ast.stmt | ast.arg

    @property
    def at(self) -> Location:
        return self.unit.location_of(self.node)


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
        self.is_of_fields = False  # a parse gives dataclasses, whose fields are its flags
        # How the flags start that it may have besides the known ones, and why. The known ones can still be checked.
        self.unknown_prefixes: dict[str, str] = {}
        self.library_flags: frozenset[str] = frozenset()  # those that some release of a library's dataclass gives it
        self.resolves_conflicts = False  # it may let a flag be defined again
        self.definitions: dict[str, Definition] = {}  # of the flags that every run adds
        self.conflicts: list[tuple[str, Definition, Definition]] = []  # a flag, and its first and second definitions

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

    def allow_unknown_flags(self, prefix: str, reason: str) -> None:
        """Record that flags which start with `prefix` may be defined out of sight."""
        self.unknown_prefixes.setdefault(prefix, reason)
        self.hides_flags = True

    def why_may_have(self, flag: str) -> str:
        """Return why the parser may have this flag though it is not a known one, or "" if it cannot."""
        flag = self.spelling_of(flag)
        return next((reason for prefix, reason in self.unknown_prefixes.items() if flag.startswith(prefix)), "")

    def spelling_of(self, flag: str) -> str:
        """Return the flag as the parser's options spell it. tyro reads an underscore as a dash."""
        return flag.replace("_", "-") if self.library is ParserLibrary.TYRO else flag

    def define(self, flags: Iterable[str], definition: Definition) -> None:
        """Record flags that every run adds, and a conflict if argparse refuses one as a duplicate."""
        added = dict.fromkeys(flags, definition)
        duplicate = next((flag for flag in added if flag in self.definitions), None)
        if duplicate and not self.resolves_conflicts and not self.open_reason:
            self.conflicts.append((duplicate, self.definitions[duplicate], definition))
        self.definitions = added | self.definitions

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
