"""The graph of all that targets rest on. It is plain data, so that it can be cached.

A vertex is the path of a file, the key `//folder:name` of a target, or a text from one of the functions here.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from deplint.targets.inputs import CallShape
from deplint.tree.impact import SURE

# The reasons for which something only may be affected. Each ends the sentence "... more targets listed, since".
CONFIGURATION = "the build's configuration changed"
IMPLICIT_DEP = "any target may use a toolchain, a platform, or what the build's configuration names"
CODE = "Starlark changed whose effect on a target is not evaluated, such as a rule or a condition"
ERRORS = "the errors in a package changed, and the build tool refuses a package as a whole"
UNCHECKED = "a package may no longer load: it has a new call, or changed code, that deplint cannot check"
DEFAULTS = "the defaults of the packages below a folder changed"
POSSIBLE_DEP = "some deps are not fully known"
POSSIBLE_SOURCE = "the sources of a target are not fully known"
PARTIAL_PACKAGE = "a package is not fully evaluated"
OUTSIDE_DEP = "the deps of a repository outside the checkout are not known"
UNKNOWN_REQUIRER = "a lock file does not say what requires a distribution"
NO_BASE = "without --since, what changed in a file that the build tool reads is not known"
MISSING_PATH = "a path that is not there may have been in a glob"
UNLOADED_FILE = "no build file loads a .bzl, so the build tool itself may"
SUBMODULE = "a submodule's files are not read"

_OTHER = "/"  # no path starts so
_REPOSITORY = f"{_OTHER}@"
_UNSEEN = f"{_OTHER}targets that were not evaluated in //"
OUTSIDE_REPOSITORIES = f"{_OTHER}repositories outside the checkout"


def is_target_key(vertex: str) -> bool:
    return vertex.startswith("//")


def target_key(folder: str, name: str) -> str:
    return f"//{folder}:{name}"


def build_of(workspace_folder: str) -> str:
    """Return the vertex on which every target of a main workspace depends."""
    return f"{_OTHER}every target" + (f" in {workspace_folder}" if workspace_folder else "")


def package(folder: str) -> str:
    """Return the vertex on which every target and file of a package depends."""
    return f"{_OTHER}package //{folder}"


def unseen_targets(folder: str) -> str:
    return _UNSEEN + folder


def folder_of_unseen(vertex: str) -> str | None:
    """Return the folder that `unseen_targets` was given, or None for another vertex."""
    return vertex.removeprefix(_UNSEEN) if vertex.startswith(_UNSEEN) else None


def makers_in(folder: str, *, of_any_name: bool) -> str:
    """Return the vertex for the calls of a package that may make a file or a target which was not seen.

    With `of_any_name`, they are only those that need not name it after themselves.
    """
    return f"{_OTHER}what {'unknown macros' if of_any_name else 'rules and macros'} may make in //{folder}"


def any_file(folder: str) -> str:
    return f"{_OTHER}any file of //{folder}"


def spare_file(folder: str) -> str:
    return f"{_OTHER}a file of //{folder} that no target names"


def rule_code(folder: str, kind: str) -> str:
    return f"{_OTHER}the code of {kind} in //{folder}"


def code_in(path: str) -> str:
    """Return the vertex for what the build tool reads in a file, which leaves out its comments."""
    return f"{_OTHER}the code in {path}"


def loaders_of(path: str) -> str:
    """Return the vertex on which the packages that read a file depend. Only a change without a base marks it."""
    return f"{_OTHER}all that loads {path}"


def repository(name: str) -> str:
    return _REPOSITORY + name


def is_repository(vertex: str) -> bool:
    return vertex.startswith(_REPOSITORY)


def toolchains_of(type_key: str) -> str:
    return f"{_OTHER}toolchains of {type_key}"


def pin(lock: str, distribution: str) -> str:
    return f"{_OTHER}{distribution} in {lock}"


def any_pin(lock: str) -> str:
    return f"{_OTHER}any pin in {lock}"


def in_words(vertex: str) -> str:
    """Return the vertex as `--why` prints it."""
    return vertex if is_target_key(vertex) else vertex.removeprefix(_OTHER)


class Subgraph(NamedTuple):
    """What one package, configuration or lock file adds to the graph. The tables have vertices as their keys."""

    digests: dict[str, dict[str, str]]  # each under SURE, or under the reason for which a difference only may matter
    deps: dict[str, dict[str, str]]  # each dep with SURE, or with the reason for which it only may be one
    read: Sequence[str] = ()  # the files that it was made from
    # Of a package. The rest is as in `PackageInputs`.
    errors: Sequence[str] = ()  # for which the build tool may refuse it
    unchecked_code: Mapping[str, str] = {}
    shapes: Sequence[CallShape] = ()

    def add_digest(self, vertex: str, digest: str, reason: str = SURE) -> None:
        self.digests.setdefault(vertex, {})[reason] = digest

    def add_deps(self, vertex: str, deps: Iterable[str], reason: str = SURE) -> None:
        """Add edges from the vertex. One that is sure stays so."""
        for dep in deps:
            known = self.deps.setdefault(vertex, {})
            if reason == SURE or dep not in known:
                known[dep] = reason


class TargetFacts(NamedTuple):
    """What is printed of a target."""

    label: str
    kind: str
    build_file: str
    tags: Sequence[str]
    is_python: bool
    is_test: bool
    may_make_tests: bool  # it stands for a macro of an unknown kind, which was not evaluated
