"""What the analyses of this package hand to the rules. It is all plain data, as the cache stores it."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from deplint.findings import Location


class Options(NamedTuple):
    """The settings that the analyses depend on."""

    import_roots: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    parse_helpers: tuple[str, ...] = ()


class FlagFault(StrEnum):
    UNKNOWN = auto()
    AMBIGUOUS = auto()  # a prefix of several flags
    ABBREVIATED = auto()  # a prefix of one


class SiteKind(StrEnum):
    PARSE = auto()  # the flags go to `parse_args` or its kin
    SPLIT_ARGV = auto()  # a split string becomes `sys.argv`
    INVOCATION = auto()  # the whole program is run


class BadFlag(NamedTuple):
    """A flag that its parser rejects, or accepts only as a prefix."""

    at: Location
    parser: Location
    flag: str
    kind: FlagFault
    candidates: Sequence[str]  # the real flags that may have been meant
    owner: str  # the test that passes it; in a script, the program that gets it
    command_line: int  # where the command starts
    is_fixable: bool  # whether the flag is written out at `at`, and may be rewritten there


class Site(NamedTuple):
    """A call by which a test hands literal flags to the repository's own code."""

    at: Location
    kind: SiteKind
    test: str
    flags: Sequence[str]
    advice: str = ""

    @property
    def subject(self) -> str:
        return self.test.rpartition(".")[2] or "this test module"

    @property
    def some_flags(self) -> str:
        return ", ".join([*self.flags[:3], *(["..."] if self.flags[3:] else [])])


class StrayAttribute(NamedTuple):
    """An attribute that a test sets on parsed arguments, and that the parser does not define."""

    at: Location
    parser: Location
    name: str
    test: str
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


class Commands(NamedTuple):
    """What one file's command lines come to."""

    bad_flags: Sequence[BadFlag] = ()
    sites: Sequence[Site] = ()
    attributes: Sequence[StrayAttribute] = ()
    unknowns: Sequence[Location] = ()
