"""The values that a check produces."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Location(NamedTuple):
    """A place in a file. The path is relative to the root, with `/`; lines and columns start at 1."""

    path: str
    line: int = 1
    column: int = 1
    message: str = ""

    def saying(self, message: str) -> "Location":
        return Location(self.path, self.line, self.column, message)


class Unjudged(NamedTuple):
    """Something that cannot be known, and so is neither reported as wrong nor passed over in silence."""

    at: Location  # its message says exactly what
    cause: str  # the same for all of its kind
    advice: str = ""  # the setting that would help


class Coverage(NamedTuple):
    """How many eager imports of targets, or how many command lines, were judged.

    An import counts once a target, and the standard library's do not.
    """

    judged: int = 0
    total: int = 0


@runtime_checkable
class Edit(Protocol):
    """A change to one file.

    A file's edits are applied from the last `at` to the first, so an edit must leave the text before `at` alone,
    or else find its place without relying on a position.
    """

    @property
    def at(self) -> Location: ...

    def apply(self, text: str) -> str:
        """Return the new text, with line ends kept. Raises CannotEditError."""


@dataclass(frozen=True)
class Fix:
    """Edits that are made together or not at all. They may change, add and remove several files."""

    description: str
    safe: bool
    edits: tuple[Edit, ...] = field(default=(), repr=False, compare=False)


class FixRequest(NamedTuple):
    """What would fix a finding on a target. Edits affect each other, so it is planned only if the finding is shown."""

    action: str
    dialect: str
    package: str  # its folder
    target: str = ""  # its id
    subject: str = ""
    path: str = ""  # a source that is in no target, or is gone
    is_eager: bool = False


class NewDep(NamedTuple):
    """A dep that a fix would add, or that its help names. Whether that closes a cycle depends on the other fixes."""

    users: tuple[str, ...]  # the ids of the targets that one call makes
    dep: str  # its id
    label: str


class PlannedFix(NamedTuple):
    """The help and the fix that were planned for a `FixRequest`."""

    help: str | None
    fix: Fix | None = None
    dep: str | None = None  # the full label to add
    new_dep: NewDep | None = None


@dataclass(frozen=True)
class Finding:
    """One problem. Fields that do not apply are None."""

    message: str
    at: Location
    # What the finding is about, as labels, paths and names. With the rule, this is its identity: never a line number.
    about: tuple[str, ...]
    help: str | None = None
    target: str | None = None
    module: str | None = None
    dep: str | None = None
    distribution: str | None = None
    flag: str | None = None
    related: tuple[Location, ...] = ()
    fix: Fix | None = None
    # The runner fills these in, so that a rule need not repeat its own name and level. A rule may lower the severity.
    rule: str = ""
    severity: Severity = Severity.ERROR
    breaks: str | None = None  # what is known to fail because of it
    note: str | None = None  # how it does so
    # The rest is between a rule and the engine.
    comment_lines: tuple[int, ...] = field(default=(), repr=False)  # where else in its file a comment silences it
    is_new: bool = field(default=False, repr=False)  # the change caused it, whatever the base had
    is_harmless: bool = field(default=False, repr=False)  # nothing fails because of it, in any configuration
    cause: str | None = field(default=None, repr=False)  # the same for all that one edit would fix; else its place
    # The `about` of the cluster that it is in, or that it reports. Either it is shown, or its members are.
    cluster: tuple[str, ...] | None = field(default=None, repr=False)
    providers: tuple[str, ...] = field(default=(), repr=False)  # the targets and distributions that provide its module
    members: tuple["Finding", ...] = field(default=(), repr=False)  # the findings of one cause that it stands for
    fix_request: FixRequest | None = field(default=None, repr=False, compare=False)

    def replace(self, **changes: object) -> "Finding":
        """Return a copy with other values, several times as fast as `dataclasses.replace` does."""
        copy = object.__new__(Finding)
        vars(copy).update(vars(self), **changes)
        return copy

    def touches(self, paths: Sequence[str]) -> bool:
        """Return whether one of its places is at or below one of the paths."""
        folders = tuple(f"{path}/" if path else "" for path in paths)
        return any(f"{place.path}/".startswith(folders) for place in (self.at, *self.related))

    @property
    def path(self) -> str:
        return self.at.path

    @property
    def line(self) -> int:
        return self.at.line

    @property
    def column(self) -> int:
        return self.at.column

    @property
    def has_safe_fix(self) -> bool:
        return self.fix is not None and self.fix.safe

    @property
    def identity(self) -> tuple[str, ...]:
        return (self.rule, *self.about)


@dataclass(frozen=True)
class Report:
    """The result of a check."""

    root: Path
    findings: tuple[Finding, ...]
    files: int
    targets: int
    # What could not be known, and so was not judged.
    unknowns: tuple[Location, ...] = ()
    # Findings hidden because the compared revision, or the baseline, has them.
    preexisting: int = 0
    baselined: int = 0
    stale_baseline_entries: int = 0
    fixed: int = 0
    unjudged: tuple[Unjudged, ...] = field(default=(), repr=False)  # `unknowns`, with their causes
    imports: Coverage = field(default_factory=Coverage)
    command_lines: Coverage = field(default_factory=Coverage)  # those that start a Python program of the repository
    not_breaking: int = 0  # findings hidden by --only-breaking

    @property
    def breaking(self) -> int:
        """How many of the findings are known to make something fail."""
        return sum(bool(finding.breaks) for finding in self.findings)

    def breaking_first(self) -> "Report":
        """Return the report in the order in which it is shown. Fixes are made in the order of the files."""
        return replace(self, findings=tuple(sorted(self.findings, key=lambda finding: not finding.breaks)))

    @property
    def has_errors(self) -> bool:
        return any(finding.severity is Severity.ERROR for finding in self.findings)
