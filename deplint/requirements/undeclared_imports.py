"""The verdict on an import that a plain install of its project may not be able to run."""

from enum import Enum, auto
from typing import NamedTuple

from deplint.findings import Location
from deplint.python.imports import Import
from deplint.requirements.distributions import DistributionMatch
from deplint.requirements.loading import EntryChain, LoadCondition
from deplint.requirements.pythons import Absence


class Exemption(Enum):
    """Why a project may be right not to declare a distribution."""

    NO_DISTRIBUTION = auto()  # the module is generated, or comes with the system or a host program
    FILE_ELSEWHERE = auto()
    OPTIONAL_PART = auto()
    ACCELERATOR = auto()  # a framework of which each user installs the build for their hardware
    PLUGIN_HOST = auto()  # what the project is a plugin for, which its users have already
    JOINED_BY_BUILD = auto()
    OTHER_NAME = auto()  # a requirement that no import accounts for is likely to provide it


class UndeclaredImport(NamedTuple):
    project: str  # its key
    path: str
    statement: Import
    match: DistributionMatch
    condition: LoadCondition
    entry_chain: EntryChain | None  # what is sure to run the import
    absence: Absence | None = None  # where it runs and markers leave the distribution out
    exemption: Exemption | None = None
    # The file elsewhere that may be the module, or the requirement that may provide it.
    possible_provider: str | None = None
    route: tuple[str, ...] = ()  # by which the distribution is installed all the same
    optional_route: tuple[str, tuple[str, ...]] | None = None  # else an extra that brings it, and by which route
    unreached_pythons: tuple[str, ...] = ()  # those on which it runs, and `route` does not install the distribution
    marker: str = ""  # where any of the project's imports of the distribution runs, unless that is everywhere
    is_surely_absent: bool = False  # from a plain install
    serves_a_feature: bool = False  # only some users need the distribution, so it belongs in an extra

    @property
    def at(self) -> Location:
        return Location(self.path, self.statement.line, self.statement.column)

    @property
    def module(self) -> str:
        return self.match.module

    @property
    def top(self) -> str:
        return self.module.partition(".")[0]

    @property
    def distribution(self) -> str:
        return self.match.distribution

    @property
    def exposure(self) -> int:
        """How many users run the import: 2 if importing the package does, 1 if a command does, and otherwise 0."""
        if not self.entry_chain:
            return 0
        return 1 if self.entry_chain.is_command else 2

    @property
    def is_brought(self) -> bool:
        """Whether another requirement installs it wherever it runs. That of an extra counts where the extra would."""
        return (bool(self.route) and not self.unreached_pythons) or bool(self.optional_route and not self.entry_chain)

    @property
    def severity_key(self) -> tuple[bool, int]:
        """A key by which the imports that fail, and then those that more users run, come last."""
        return not self.is_brought, self.exposure

    @property
    def broken_entry_chain(self) -> EntryChain | None:
        """The entry chain, if it is sure to fail after a plain install."""
        return self.entry_chain if self.is_surely_absent else None
