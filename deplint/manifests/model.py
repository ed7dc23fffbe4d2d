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


class Section(NamedTuple):
    """One of a manifest's lists."""

    purpose: Purpose
    title: str  # as messages name it
    extra: str = ""  # its normalised name, if it is an extra
    marker: str = ""  # an environment marker that holds for all its entries


DEPENDENCIES = Section(Purpose.RUNTIME, "the dependencies")


class Requirement(NamedTuple):
    name: str  # normalised; empty when the entry names a folder instead
    section: Section
    at: Location
    folder: str | None = None
    is_locked: bool = False  # written by a resolver, so it may be needed only by another requirement
    extras: Sequence[str] = ()  # those that it asks for, normalised
    marker: str = ""
    upper_limit: str = ""  # its version specifier, if that may rule out the newest release
    is_conda: bool = False  # it may be no Python distribution at all, and conda's build has requirements of its own

    @property
    def purpose(self) -> Purpose:
        return self.section.purpose


class EntryPoint(NamedTuple):
    group: str
    name: str
    module: str
    attribute: str  # dotted; empty if it names the module itself
    at: Location

    @property
    def is_command(self) -> bool:
        return self.group in ("console_scripts", "gui_scripts")

    @property
    def title(self) -> str:
        return f"the command {self.name}" if self.is_command else f"the entry point {self.name} of {self.group}"


class ListForm(StrEnum):
    """How a list of requirements is written, where a fix can edit it."""

    TOML = "toml"
    LINES = "lines"
    SETUP_CFG = "setup.cfg"
    SETUP_PY = "setup.py"


class Backend(StrEnum):
    """A build backend. Its value is the package that `build-backend` names."""

    SETUPTOOLS = "setuptools"
    HATCHLING = "hatchling"
    FLIT = "flit_core"
    PDM = "pdm"
    POETRY = "poetry"
    UV = "uv_build"
    MATURIN = "maturin"
    SCIKIT_BUILD = "scikit_build_core"
    OTHER = "other"


class Code(NamedTuple):
    """A file or folder that is shipped, and the dotted name that it gets: none for a folder on the import path."""

    path: str
    name: str = ""
    include: Sequence[str] = ("*",)  # shell patterns over the dotted names of packages
    exclude: Sequence[str] = ()
    is_recursive: bool = True
    needs_init: bool = False
    has_modules: bool = True  # whether the files that lie directly in the folder count
    # gitignore patterns over paths from the project's folder.
    only: Sequence[str] = ()
    never: Sequence[str] = ()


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
    runtime_at: Location | None  # where the runtime requirements are written, if this file says which they are
    runtime_form: ListForm | None
    runtime_table: Sequence[str]  # their key in a pyproject.toml
    deferred: Mapping[Purpose, Location]  # the purposes whose lists the build backend is left to supply
    supplied: Sequence[Purpose]  # the purposes for which this file has a list, though it may be empty
    pythons: Sequence[str]  # the supported versions, as `3.12`; none when they are not stated
    backend: Backend | None
    code: Sequence[Code]  # none when setuptools is left to discover it
    is_code_open: bool  # the build may ship more than these settings say: a hook runs, or a value is not known
    package_data: Sequence[tuple[str, str]]  # setuptools' pairs of a package, or `*`, and a glob
    excluded_data: Sequence[tuple[str, str]]  # the same for `exclude_package_data`
    other_data: Sequence[str]  # globs, from the root, of further files that the backend may ship
    ships_sdist_files: bool | None  # its `include_package_data`
    built_modules: Sequence[str]  # native extensions, and others that the build puts in place
    has_extensions: bool  # it builds native extensions, whose names may not all be known
    entry_points: Sequence[EntryPoint]
    entry_modules: Sequence[str]  # those that entry points name
    plugins: Sequence[tuple[str, str]]  # the group and the module of each entry point that is no command
    scripts: Mapping[str, str]  # the module of each command that a plain install is meant to run
    members: Sequence[str]  # shell patterns for the folders of a workspace
    non_members: Sequence[str]  # and for those that it leaves out
    uv_sources: Sequence[str]  # the distributions that `tool.uv.sources` names
    deptry: Deptry | None
    problems: Sequence[Location]  # the file is wrong
    development_problems: Sequence[Location]  # those of them that bear only on a development group
    unknowns: Sequence[tuple[Purpose, Location]]  # lists that cannot be read in full, though they may be right
    is_lock: bool
