"""What the analyses of this package hand to the rules. It is all plain data, as the cache stores it."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from deplint.findings import Location, Unjudged


class FlagSettings(NamedTuple):
    """What the analyses depend on, besides the files."""

    import_roots: tuple[str, ...] = ()
    target_roots: tuple[str, ...] = ()  # those that only some targets put on the import path
    prefixes: tuple[str, ...] = ()
    renamed_packages: tuple[tuple[str, str], ...] = ()  # (dotted name, folder), as `base_module` sets them
    parse_helpers: tuple[str, ...] = ()
    is_thorough: bool = False  # collect all the flags that a parser offers, even once it has proved to be open
    former_commands: tuple[str, ...] = ()  # installed commands that a change removed, whose callers are wanted


class SkipReason(StrEnum):
    """Why a command line is not judged."""

    UNREADABLE = "a script or a test cannot be followed"
    UNKNOWN_PROGRAM = "the program of a command is not known"
    NOT_FOLLOWED = "a command is in a string or a here-document, or is meant to fail"
    OPEN_PARSER = "a parser's flags are not all known"
    PARTLY_KNOWN = "a command's words are not all known"

    def at(self, place: Location, message: str) -> Unjudged:
        return Unjudged(place.saying(message), self.value)


class FlagStatus(StrEnum):
    UNKNOWN = auto()
    AMBIGUOUS = auto()  # a prefix of several flags
    ABBREVIATED = auto()  # a prefix of one
    UNSEEN = auto()  # not among the flags that an open parser is known to have


REFUSALS = (FlagStatus.UNKNOWN, FlagStatus.AMBIGUOUS, FlagStatus.UNSEEN)


class Program(NamedTuple):
    path: str
    function: str = ""  # of an installed command; a script or module runs from its top


class ProgramName(NamedTuple):
    """How a command names its program: by a path, unless it says otherwise."""

    text: str
    is_module: bool = False
    is_installed: bool = False


class UnresolvedProgram(NamedTuple):
    """A command whose program is no file of the repository, at least not where the command says."""

    at: Location
    name: ProgramName
    folders: Sequence[str]  # these two as in PathContext
    mounts: Sequence[tuple[str, str]] | None
    is_missing: bool  # surely, and not just perhaps
    moved_to: str  # the one file of that name, if there is one


class RemovedProgram(NamedTuple):
    command: UnresolvedProgram
    path: str  # its file at the base, or the manifest that installed it


class ConflictingFlag(NamedTuple):
    at: Location  # the second definition
    first: Location
    flag: str


class JudgedFlag(NamedTuple):
    at: Location
    parser: Location
    flag: str
    kind: FlagStatus
    candidates: Sequence[str]  # the real flags that may have been meant
    owner: str  # the test that passes it; in a script, the program that gets it
    command_line: int  # where the command starts
    is_fixable: bool  # whether the flag is written out at `at`, and may be rewritten there
    program: Program | None  # none where a test reaches the parser by calls


class OfferedFlag(NamedTuple):
    names: Sequence[str]
    dest: str
    action: str


class Offer(NamedTuple):
    """The flags that a parser is known to have."""

    path: str
    flags: Sequence[OfferedFlag]
    hides_flags: bool  # whether it may define others out of sight


class RemovedFlag(NamedTuple):
    """A flag that a change took from its parser, at one of the callers."""

    use: JudgedFlag
    successor: str  # the one flag that took its place, if any


class LineFault(StrEnum):
    MISSING = auto()  # required flags, positionals or a subcommand
    NO_VALUE = auto()  # after a flag that takes one
    SURPLUS = auto()  # a word that nothing takes
    NO_CHOICE = auto()
    MISPLACED = auto()  # a subcommand's flag that does not follow the subcommand
    UNREAD = auto()  # arguments of a shell script, past the last that it reads


class BadLine(NamedTuple):
    at: Location
    parser: Location  # or the shell script
    owner: str
    fault: LineFault
    subject: str  # what is missing, or the flag or positional that is misused
    word: str = ""  # the one at fault
    choices: Sequence[str] = ()


class SiteKind(StrEnum):
    PARSE = auto()  # the flags go to `parse_args` or a similar method
    SPLIT_ARGV = auto()  # a split string becomes `sys.argv`
    INVOCATION = auto()  # the whole program is run


class Rewrite(NamedTuple):
    """How a test can say the same with attributes."""

    kept: Sequence[str]  # the flags that must stay in the list
    has_positionals: bool
    assignments: Sequence[str]
    construction: str = ""  # what to construct instead, where the flags are the fields of dataclasses


class FlagCall(NamedTuple):
    """A call by which a test hands literal flags to the repository's own code."""

    at: Location
    kind: SiteKind
    test: str
    flags: Sequence[str]
    settable: Sequence[str]  # those of them that an attribute could replace
    rewrite: Rewrite | None = None  # where the parser is closed

    @property
    def subject(self) -> str:
        return self.test.rpartition(".")[2] or "this test module"

    @property
    def some_flags(self) -> str:
        return ", ".join([*self.flags[:3], *(["..."] if self.flags[3:] else [])])


class StrayAttribute(NamedTuple):
    """An attribute of parsed arguments that their parser does not define."""

    at: Location
    parser: Location
    name: str
    test: str  # that sets it; none where a program reads it
    nearest: str


class UnreadFlag(NamedTuple):
    at: Location
    flag: str
    dest: str
    exports: Sequence[str] = ()  # the names by which another module could get hold of the parsed values


class AbsolutePath(NamedTuple):
    at: Location
    value: str
    test: str


class TargetCommand(NamedTuple):
    """The `args` of a binary or a test."""

    site: Location
    program: Program
    args: tuple[tuple[str, Location], ...]
    is_exact: bool  # every configuration passes just these
    may_go_on: bool  # whoever runs it can add words


class Commands(NamedTuple):
    """The results of checking one file's command lines."""

    flags: Sequence[JudgedFlag] = ()
    lines: Sequence[BadLine] = ()
    sites: Sequence[FlagCall] = ()
    attributes: Sequence[StrayAttribute] = ()
    offers: Sequence[Offer] = ()
    unjudged: Sequence[Unjudged] = ()
    unresolved: Sequence[UnresolvedProgram] = ()
    launches: int = 0  # how many commands start a Python program of the repository, or may
    judged_launches: int = 0
