"""What evaluating one build file gives. It is plain data, so that it can be cached."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from deplint.findings import Location


class Role(StrEnum):
    LIBRARY = "library"
    BINARY = "binary"
    TEST = "test"
    EXTENSION = "extension"  # a native module
    GENERATOR = "generator"  # Python modules made from schemas, such as protos
    ALIAS = "alias"
    FILES = "files"  # a filegroup, or a similar rule
    PACKAGE_GROUP = "package_group"
    OTHER = "other"  # a known rule that is not Python
    NONE = "none"  # of what a label names when that is no target
    UNKNOWN = "unknown"  # a rule or macro that may do anything with its sources


class Attribute(StrEnum):
    """The lists of a target that deplint edits."""

    SRCS = "srcs"
    DEPS = "deps"


ONLY_IF_IT_RESOLVED = "?"  # the pattern of a refusal that is usual, and means something only if the base lacked it
ANY_FILE = "*"  # among the files that a package exports, where some are not known
PROGRAM_ROLES = frozenset({Role.BINARY, Role.TEST})
PYTHON_ROLES = frozenset({Role.LIBRARY, Role.BINARY, Role.TEST})
# What a wrapper adds to its target's name for a helper or a variant. Names that people choose go on with `_` and a
# word of their own, so only the usual words count there.
_HELPER_START = re.compile(r"(?:_.*|lib|.*[-./])?")
_HELPER_ENDING = re.compile(
    r"(?:[-.#@+=~/A-Z]|__).*|(?:_(?:lib|library|bin|binary|main|tests?|impl|internal|srcs|deps|files|venv|pex|par"
    r"|static|shared|headers|hdrs|objects|cpu|gpu|tpu|cuda|xla|py\d*|\d+))*"
)


class Entry(NamedTuple):
    """One item of `srcs` or `deps`."""

    text: str
    path: str
    line: int
    column: int
    is_written: bool = False  # a literal at the call or in its file, and not one that a macro adds
    is_conditional: bool = False  # only some configurations have it
    destination: str = ""  # where a source goes, when that is not its own name
    is_kept: bool = False  # a marker says that it is needed
    is_possible: bool = False  # handed to something that is not known: it satisfies imports, and is never judged
    is_for_types: bool = False
    is_repeated: bool = False  # the same list has it earlier
    is_name: bool = False  # of a distribution, and not a label
    is_exported: bool = False  # an export tool has turned it into a comment; it is possible, too
    macro_home: str | None = None  # if a symbolic macro adds it unasked, the folder of the package that defines that
    is_finalizers_own: bool = False  # that macro is a finalizer, which has the rights of its caller too
    helper: str = ""  # the function that such a name is handed to
    helper_load: str = ""  # the label that the helper was loaded from
    is_spliced: bool = False  # the helper returns a list, and not one label

    @property
    def at(self) -> Location:
        return Location(self.path, self.line, self.column)


class Reference(NamedTuple):
    """A label or a file's name in an attribute of a target, other than the `srcs` and `deps` of a Python target."""

    attribute: str
    text: str
    path: str
    line: int
    column: int
    is_certain: bool = False  # the rule is known to want a target or a file there
    is_conditional: bool = False  # only some configurations have it
    destination: str = ""  # its key, in a dict such as Buck's `resources`
    written_in: str = ""  # the `.bzl` that has the text, where `path` is that of the call instead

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


class Summary(NamedTuple):
    """What other packages mostly need of a target. Its lists and its place in the file are no part of it."""

    kind: str
    role: Role
    group: str
    visibility: Sequence[str] | None
    macro_homes: Sequence[str]
    imports: Sequence[str]
    stands_for_deps: bool  # it is an alias, or a library without sources
    has_stubs: bool
    has_unknown_srcs: bool
    has_unknown_deps: bool
    has_all_wheels: bool
    is_testonly: bool | None
    is_overridable: bool
    is_always_needed: bool
    has_unknown_base_module: bool

    @property
    def is_for_tests(self) -> bool:
        return bool(self.is_testonly) or self.role is Role.TEST


class Target(NamedTuple):
    name: str
    kind: str
    role: Role
    site: Location  # the call that a maintainer would say makes it
    visibility: Sequence[str] | None = None  # None when it is not known
    # Labels and files that it carries along without being judged on them: data, or a C++ rule's deps.
    links: Sequence[str] = ()
    srcs: Sequence[Entry] = ()
    deps: Sequence[Entry] = ()
    srcs_in_subpackages: Sequence[str] = ()  # what its globs match there, if the build tool may let them enter
    words: Sequence[str] = ()  # of an unknown rule: the strings of its attributes that may be a target's bare name
    stubs: Sequence[Entry] = ()  # `.pyi` files, which nothing that runs can import
    references: Sequence[Reference] = ()
    has_unknown_data: bool = False  # a part of its `data` or `resources` is not known
    outs: Sequence[str] = ()
    is_conditional: bool = False  # only some configurations have it
    # The build tool's own rule makes it, or that of its standard rule set, and all the arguments are known by name.
    is_standard: bool = False
    has_unknown_srcs: bool = False
    has_unknown_deps: bool = False
    has_all_wheels: bool = False  # its deps take in every distribution of a pip hub
    hubs_taken_whole: Sequence[str] = ()  # the names of those hubs
    is_testonly: bool | None = False  # None when it is not known
    is_overridable: bool = False  # of an alias: a flag of the build may make it stand for another target
    is_unmanaged: bool = False  # a marker says to leave its deps alone
    is_always_needed: bool = False  # a marker says that a dep on it is never unused
    first_sibling: str = ""  # set when one call makes it after another target, from the same deps
    base_module: str | None = None
    has_unknown_base_module: bool = False  # so its modules may be in any package
    module_name: str = ""
    output_name: str = ""  # of a rule that copies one file: the name that the copy has in a list of `srcs`
    main: str = ""
    default_main: str = ""  # the source that runs though `main` is not given and the target is not named after it
    is_main_refused: bool = False  # it is not among `srcs`, where this rule demands it
    may_run_other: bool = False  # its `main` or `main_module` is not known, or it has `interpreter_args`
    main_module: str = ""
    main_function: str = ""
    args: Sequence[Entry] = ()  # those of every configuration; `$(unknown)` stands for what is not known
    has_exact_args: bool = False
    imports: Sequence[str] = ()
    ignored_modules: Sequence[str] = ()
    visibility_at: Location | None = None  # where a limited visibility is written, if anywhere
    # For each symbolic macro that makes it, the innermost first, the folder of the package that defines the macro.
    macro_homes: Sequence[str] = ()
    within_view: Sequence[str] | None = None  # None when it sets no limit, or is not known
    within_view_at: Location | None = None
    deps_slot: Slot | None = None  # None when it is the site
    srcs_slot: Slot | None = None
    # Of a package group.
    packages: Sequence[str] | None = None
    includes: Sequence[str] = ()
    # Of a proto library.
    strip_import_prefix: str | None = None
    import_prefix: str = ""

    @property
    def summary(self) -> Summary:
        is_bundle = self.role is Role.LIBRARY and not self.srcs and not self.has_unknown_srcs
        return Summary(
            self.kind,
            self.role,
            self.group,
            self.visibility,
            self.macro_homes,
            self.imports,
            is_bundle or self.role is Role.ALIAS,
            bool(self.stubs),
            self.has_unknown_srcs,
            self.has_unknown_deps,
            self.has_all_wheels,
            self.is_testonly,
            self.is_overridable,
            self.is_always_needed,
            self.has_unknown_base_module,
        )

    @property
    def group(self) -> str:
        """The first of the targets that one call makes from the same deps."""
        return self.first_sibling or self.name

    @property
    def data(self) -> list[Reference]:
        """What it names in `data` or `resources`."""
        return [reference for reference in self.references if reference.attribute.endswith(("data", "resources"))]

    @property
    def entry_modules(self) -> list[str]:
        return [module for module in (self.main_module, self.main_function.rpartition(".")[0]) if module]

    def entries(self, attribute: Attribute) -> Sequence[Entry]:
        return self.deps if attribute is Attribute.DEPS else self.srcs

    def slot(self, attribute: str) -> Slot:
        return (self.deps_slot if attribute == "deps" else self.srcs_slot) or Slot(*self.site)


class VisibilityCap(NamedTuple):
    """No target of a package is visible beyond these patterns."""

    patterns: Sequence[str]
    at: Location


class Refusal(NamedTuple):
    """A reason for the build tool to refuse a package, or one of its targets."""

    at: Location  # its message says what is wrong
    advice: str
    is_certain: bool = True
    # Of one that is not certain: what it has in common with those that the same explanation would cover.
    pattern: str = ""
    name: str = ""  # that nothing defines
    load: str = ""  # the label of a file that is not there


class Package(NamedTuple):
    targets: Sequence[Target] = ()
    unreadable: Sequence[Location] = ()  # this build file, or files that it loads
    failures: Sequence[Location] = ()  # statements that failed
    unknowns: Sequence[Location] = ()
    # A target whose name holds one of these texts may exist unseen. The empty text is in every name.
    unseen_names: Sequence[str] = ()
    # Of the targets of wrappers that were not evaluated, which may have made helpers that are named after them.
    wrapped_names: Sequence[str] = ()
    # Sources may be in Python targets that were not seen.
    has_unseen_sources: bool = False
    mentioned_sources: Sequence[str] = ()  # Python files handed to calls that are not known
    commented_sources: Sequence[str] = ()  # Python files that are quoted in lines that are commented out
    loads: Sequence[str] = ()  # the leading folders that had to be dropped to find each loaded file
    visibility_caps: Sequence[VisibilityCap] = ()
    refusals: Sequence[Refusal] = ()
    exported_files: Mapping[str, Sequence[str] | None] = {}  # by `exports_files`, each with its visibility if known
    cuts: Sequence[Location] = ()  # from where calls without a sign of Python were left out, to stay within the limits

    @property
    def is_damaged(self) -> bool:
        """Whether targets that lead to Python may have been lost."""
        return bool(self.failures or self.unreadable or self.cuts)

    def may_have_unseen(self, name: str) -> bool:
        """Return whether a target of this name may exist, though evaluation did not give one."""
        if any(text in name for text in self.unseen_names):
            return True
        around = (name.partition(wrapped) for wrapped in self.wrapped_names if wrapped and wrapped in name)
        return any(_HELPER_START.fullmatch(start) and _HELPER_ENDING.fullmatch(end) for start, _, end in around)
