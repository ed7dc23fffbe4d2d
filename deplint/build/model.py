"""What evaluating one build file gives. It is plain data, so that it can be cached."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from deplint.findings import Location


class Role(StrEnum):
    LIBRARY = "library"
    BINARY = "binary"
    TEST = "test"
    EXTENSION = "extension"  # a native module
    GENERATOR = "generator"  # Python modules made from schemas, such as protos
    ALIAS = "alias"
    FILES = "files"  # a filegroup or its kin
    PACKAGE_GROUP = "package_group"
    OTHER = "other"  # a known rule that is not Python
    UNKNOWN = "unknown"  # a rule or macro that may do anything with its sources


PYTHON_ROLES = frozenset({Role.LIBRARY, Role.BINARY, Role.TEST})

# The flags of an entry.
WRITTEN = 1  # a literal at the call or in its file, and not one that a macro adds
CONDITIONAL = 2  # only some configurations have it
KEPT = 4  # a marker says that it is needed
POSSIBLE = 8  # handed to something that is not known: it satisfies imports, and is never judged
TYPES_ONLY = 16
NAMED = 32  # the name of a distribution, and not a label
SPLICED = 64  # its helper returns a list, and not one label
REPEATED = 128  # the same list has it earlier


class Entry(NamedTuple):
    """One item of `srcs` or `deps`."""

    text: str
    path: str
    line: int
    column: int
    flags: int = 0
    # For a source: where it goes, when that is not its own name. For a NAMED dep: the helper that it was handed to.
    detail: str = ""
    helper_load: str = ""  # the label that the helper was loaded from

    @property
    def at(self) -> Location:
        return Location(self.path, self.line, self.column)


class Slot(NamedTuple):
    """Where an attribute of a target can be added to: a call, or a list in a variable."""

    path: str
    line: int
    column: int
    obstacle: str = ""  # why it cannot, if so

    @property
    def at(self) -> Location:
        return Location(self.path, self.line, self.column)


class Target(NamedTuple):
    name: str
    kind: str
    role: str  # a Role
    srcs: Sequence[Entry] = ()
    deps: Sequence[Entry] = ()
    # Labels and files that it carries along without being judged on them: data, or a C++ rule's deps.
    links: Sequence[str] = ()
    # The rarer attributes, each present only when it is set; see the properties.
    more: Mapping[str, Any] = {}

    @property
    def site(self) -> Location:
        """The call that a maintainer would say makes this target."""
        return Location(*self.more["site"])

    def slot(self, attribute: str) -> Slot:
        return Slot(*self.more.get(f"{attribute}_slot", self.more["site"]))

    @property
    def group(self) -> str:
        """The first of the targets that one call makes from the same deps."""
        return str(self.more.get("group", self.name))

    def strings(self, key: str) -> Sequence[str]:
        """`outs`, `imports`, `entry_points`, `includes`, `packages` or `ignored_modules`."""
        found: Sequence[str] = self.more.get(key, ())
        return found

    def patterns(self, key: str) -> Sequence[str] | None:
        """`visibility` or `within_view`; None when it is not known, or sets no limit."""
        found: Sequence[str] | None = self.more.get(key)
        return found

    def text(self, key: str) -> str | None:
        """`base_module`, `module_name`, `main`, `main_src`, `main_module`, or a proto's import prefixes."""
        found: str | None = self.more.get(key)
        return found

    def has(self, key: str) -> bool:
        """`unknown_srcs`, `unknown_deps`, `testonly`, `unmanaged`, `always_needed` or `conditional`."""
        return bool(self.more.get(key))


class Package(NamedTuple):
    targets: Sequence[Target] = ()
    unreadable: Sequence[Location] = ()  # this build file, or files that it loads
    failures: Sequence[Location] = ()  # statements that failed
    unknowns: Sequence[Location] = ()
    # A target whose name holds one of these texts may exist unseen. The empty text is in every name.
    unseen_names: Sequence[str] = ()
    # Sources may be in Python targets that were not seen.
    has_unseen_sources: bool = False
    mentioned_sources: Sequence[str] = ()  # Python files handed to calls that are not known
    loads: Sequence[str] = ()  # the leading folders that had to be dropped to find each loaded file


def decode_package(data: list[Any]) -> Package:
    rows, unreadable, failures, unknowns, *rest = data
    make = tuple.__new__
    targets = [
        make(Target, (name, kind, role, [make(Entry, e) for e in srcs], [make(Entry, e) for e in deps], links, more))
        for name, kind, role, srcs, deps, links, more in rows
    ]
    places = ([Location(*place) for place in each] for each in (unreadable, failures, unknowns))
    return make(Package, (targets, *places, *rest))
