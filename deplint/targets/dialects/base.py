"""What the engine asks of a build system. Only the two dialects know which one they are reading."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple

from deplint.engine.files import Files
from deplint.targets.globs import GlobStyle, glob_matcher
from deplint.targets.labels import Label
from deplint.targets.model import Target
from deplint.tree.paths import parent, relative


class Workspace(NamedTuple):
    """A folder that `//` stands for: a Bazel repository or a Buck cell."""

    dialect: str
    folder: str
    build_file_names: tuple[str, ...]  # by priority
    repositories: Mapping[str, str]  # the names of the workspaces in this checkout, its own too, and their folders
    ignored: tuple[str, ...] = ()  # globs of what holds no packages, relative to this folder
    deleted_packages: tuple[str, ...] = ()
    cell: str = ""  # what goes before `//` in the labels of its targets
    is_declared: bool = True  # false when only its build files suggest it
    may_be_buck1: bool = False  # nothing shows that buck2 builds it, so a glob may enter a subpackage
    pip_hubs: Mapping[str, tuple[str, ...]] = {}  # by name, each with the paths of its lock files
    whole_hubs: tuple[str, ...] = ()  # those of them that have no distribution but those of these files
    # The repositories that it fetches, by name, each with the path of the build file that it gives them, or "".
    outside_repositories: Mapping[str, str] = {}
    has_own_interpreter: bool = False  # the build fetches Python, so what the machine has installed is not there
    local_repositories: tuple[str, ...] = ()  # the folders of those into which its own labels may not lead
    boundary_exceptions: tuple[str, ...] = ()  # the folders whose packages may list the files of their subpackages
    checks_visibility: bool = True
    implicit_loads: tuple[str, ...] = ()  # labels of files whose symbols every build file has

    @property
    def usual_build_file_name(self) -> str:
        """The name for a build file where none is near. Buck's `.v2` files are for running beside Buck 1."""
        return next((name for name in self.build_file_names if not name.endswith(".v2")), self.build_file_names[0])

    def build_file_name(self, folder: str, names: Collection[str]) -> str | None:
        """Return which of the folder's files makes it a package, or None."""
        name = next((name for name in self.build_file_names if name in names), None)
        return None if name is None or relative(folder, self.folder) in self.deleted_packages else name

    def ignores(self, path: str) -> bool:
        return bool(self.ignored) and _ignore_test(self.ignored)(relative(path, self.folder))


@lru_cache(maxsize=256)
def _ignore_test(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    style = GlobStyle(has_classes=True)
    plain = frozenset(patterns)
    wild = [glob_matcher(pattern, style) for pattern in patterns if style.has_wildcard(pattern)]

    @lru_cache(maxsize=4096)
    def is_ignored(path: str) -> bool:
        return bool(path) and (path in plain or any(test(path) for test in wild) or is_ignored(parent(path)))

    return is_ignored


class Dialect(ABC):
    name: ClassVar[str]
    public: ClassVar[str]  # the visibility that admits everyone
    workspace_wide: ClassVar[str]  # the one for first targets, which admits their whole workspace
    private: ClassVar[str | None] = None  # the one that admits nobody, and may not stand beside others
    takes_bare_names: ClassVar[bool]  # "x" is a label, and means ":x"
    has_monorepo_cells: ClassVar[bool]  # any cell's name may stand before this checkout's prefix
    glob_style: ClassVar[GlobStyle]
    ignores_files: ClassVar[bool] = False  # what a workspace ignores may be files, and not only folders
    guards_testonly: ClassVar[bool] = False  # only what is for tests may depend on what is for tests
    sources_stay_in_package: ClassVar[bool] = False  # no setting lets a path in `srcs` lead into another package
    defaults_file: ClassVar[str | None] = None  # in a workspace's folder; it sets defaults for all its packages
    package_files: ClassVar[tuple[str, ...]] = ()  # files that set defaults for their folder and below
    # Fields of a wrapper struct that a checkout's shim fixes, though other builds of the same files set them otherwise.
    configuration_fields: ClassVar[frozenset[str]] = frozenset()
    # Of outside repositories with a target for each module: the modules that the target of one brings along.
    outside_deps: ClassVar[Mapping[str, Collection[str]]] = {}
    # Exports from a monorepo leave these folders out, and keep what refers to them.
    private_folders: ClassVar[frozenset[str]]
    takes_relative_packages: ClassVar[bool] = False  # a project may allow `../lib:name`
    programs_are_libraries: ClassVar[bool] = False  # a dep on a binary or a test brings its modules
    # A program's modules and resources are copied into one folder, which is all that it adds to the import path.
    has_one_import_root: ClassVar[bool] = False
    main_is_a_source: ClassVar[bool]
    reads_directives: ClassVar[bool]
    option_comment: ClassVar[str]  # a regular expression for a comment in a file of options
    prelude_cell: ClassVar[str | None] = None  # any target may use any of its files
    toolchains_cell: ClassVar[str | None] = None  # any target may use those of its top package
    rule_prefix: ClassVar[str]  # of its usual rules for a library, a binary and a test
    library_kinds: ClassVar[tuple[str, ...]] = ()  # where no one kind of library serves every kind of target
    rules_file: ClassVar[str] = ""  # where they are loaded from, if they have to be

    @abstractmethod
    def workspaces(self, files: Files) -> Iterator[Workspace]: ...

    @abstractmethod
    def configuration(self, files: Files, workspace: Workspace) -> set[str]:
        """Return the paths of the files that configure a workspace, whether they exist or not."""

    @abstractmethod
    def is_native(self, symbol: str, loaded_from: str) -> bool:
        """Return whether an unknown symbol is the build tool's own rule, whose arguments say all about its target."""

    @abstractmethod
    def module_paths(self, target: Target, package: str, file: str, destination: str) -> tuple[str, bool]:
        """Return the path at which a source is importable, and whether that is relative to the workspace.

        `package` and `file` are relative to the workspace. `destination` is the source's name in `srcs`.
        """

    @abstractmethod
    def admits(self, pattern: Label, package: str, name: str) -> bool | None:
        """Return whether a visibility pattern matches a target, or None when the pattern names a group."""

    @abstractmethod
    def parse_pattern(self, text: str) -> Label | None:
        """Return the parsed visibility pattern, or None when it is not understood."""

    @abstractmethod
    def pattern_for(self, repository: str, package: str) -> str:
        """Return the visibility pattern that matches one package."""

    @abstractmethod
    def repository_prefix(self, name: str) -> str:
        """Return what goes before `//` to name another workspace."""

    def wrapped_rule(self, keywords: Sequence[str]) -> str | None:
        """Return the keyword by which an unknown wrapper is told which rule to call, or None."""
        return None

    def has_sources_as_keys(self, loaded_from: str) -> bool:
        """Return whether a macro from this file takes a dict of `srcs` from each source to its name."""
        return False

    def takes_modules_from(self, user_kind: str, dep_kind: str) -> bool:
        """Return whether a Python rule of one kind gets the modules of a dep of another."""
        return True

    def is_private(self, path: str) -> bool:
        return not self.private_folders.isdisjoint(path.split("/"))

    def plain_name(self, name: str) -> str:
        """Return a target's name without a selector of one of its outputs."""
        return name
