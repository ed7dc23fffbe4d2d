"""One import in one target, and what it refers to."""

from collections.abc import Sequence
from typing import NamedTuple

from deplint.python.imports import Import
from deplint.targets.resolve.modules import Provider


class Resolution(NamedTuple):
    """A first-party module has providers or a path; a third-party one has a distribution; an unknown one has none."""

    module: str
    providers: Sequence[Provider] = ()
    path: str | None = None
    root: str | None = None  # of a file that no target provides: the folder that a target must put on the import path
    distribution: str | None = None
    stated_label: str | None = None  # a manifest or a setting gives the distribution's label
    is_stated: bool = False  # a setting, a directive or a marker names its provider

    @property
    def is_unresolved(self) -> bool:
        return not (self.providers or self.path or self.distribution)


class ResolvedImport(NamedTuple):
    path: str
    statement: Import
    resolution: Resolution
    is_eager: bool
    is_waived: bool  # a marker says that it needs no dep
    is_entry_point: bool = False  # the build file names the module as the one to run

    @property
    def lines(self) -> range:
        return range(self.statement.line, self.statement.end_line + 1)
