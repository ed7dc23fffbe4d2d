"""What one manifest says, whatever its format. All of it is plain data, so that it can be cached."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from deplint.findings import Location


class Purpose(StrEnum):
    RUNTIME = "runtime"
    EXTRA = "extra"
    DEVELOPMENT = "development"
    BUILD = "build"


class Requirement(NamedTuple):
    """One requirement."""

    name: str  # normalised; empty when the entry names a folder instead
    purpose: Purpose
    group: str  # the list that holds it, in words
    at: Location
    folder: str | None = None
    is_locked: bool = False  # written by a resolver, so it may be needed only by another requirement


class Code(NamedTuple):
    """A file or folder that is shipped, and the dotted name that it gets: none for a folder on the import path."""

    path: str
    name: str = ""
    include: Sequence[str] = ("*",)  # shell patterns over the dotted names of packages
    exclude: Sequence[str] = ()
    is_recursive: bool = True
    needs_init: bool = False
    has_modules: bool = True  # whether the files that lie directly in the folder count


class Deptry(NamedTuple):
    """The parts of `[tool.deptry]` that bear on these rules."""

    modules: Mapping[str, Sequence[str]] = {}
    ignored: Mapping[str, Sequence[str]] = {}  # from a code to names, `*` being all
    first_party: Sequence[str] = ()
    excluded: Sequence[str] = ()  # regular expressions
    development_extras: Sequence[str] = ()


class Manifest(NamedTuple):
    path: str
    name: str
    requirements: Sequence[Requirement]
    implied: Sequence[str]  # the extras that its requirements ask for
    runtime_at: Location | None  # where the list of runtime requirements is, if this file has one
    runtime_table: Sequence[str]  # its key, when it is written out in a pyproject.toml
    deferred: Mapping[Purpose, Location]  # the purposes whose lists the build backend is left to supply
    supplied: Sequence[Purpose]  # the purposes for which this file has a list, though it may be empty
    pythons: Sequence[str]  # the supported versions, as `3.12`; none when they are not stated
    code: Sequence[Code]  # none when the backend discovers it
    unshipped: Sequence[str]  # gitignore patterns
    built_modules: Sequence[str]  # native extensions, and others that the build puts in place
    entry_modules: Sequence[str]  # those that entry points name
    members: Sequence[str]  # shell patterns for the folders of a workspace
    non_members: Sequence[str]  # and for those that it leaves out
    deptry: Deptry | None
    problems: Sequence[Location]  # the file is wrong
    unknowns: Sequence[tuple[Purpose, Location]]  # lists that cannot be read in full, though they may be right
    is_lock: bool
