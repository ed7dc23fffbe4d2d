"""All that each target of a package is built from, Python or not. The checks need far less, so it is read apart."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple


class ImplicitInputs(StrEnum):
    """Which files of its package a target may take without naming them."""

    NONE = "none"
    SPARE = "spare"  # those that no target names
    ANY = "any"


class TargetInputs(NamedTuple):
    arguments: str = ""  # a digest of its attributes
    code: str = ""  # a digest of the Starlark that bears on it in ways that its attributes do not show
    named: Sequence[str] = ()  # labels and files
    words: Sequence[str] = ()  # other strings of its attributes, each of which may be a target's name or a folder
    conditions: Sequence[str] = ()  # labels that a `select` may have as keys
    rules: Sequence[str] = ()  # keys of `PackageInputs.rules`
    possible_files: Sequence[str] = ()  # paths of the files and linked folders that it may take without naming them
    possible_deps: Sequence[str] = ()  # the names of the targets of its package that a macro may derive from its own
    implicit_inputs: ImplicitInputs = ImplicitInputs.ANY
    outputs: Sequence[str] = ()
    tags: Sequence[str] = ()
    has_unknown_deps: bool = True
    is_macro: bool = True  # it stands for a call that was not evaluated, and that may make further targets


class CallShape(NamedTuple):
    """A use of something whose signature is not known, such as a rule of another repository."""

    callee: str
    arguments: Sequence[str] = ()  # each keyword or position, with the type of its value


class PackageInputs(NamedTuple):
    targets: Mapping[str, TargetInputs] = {}  # by name
    rules: Mapping[str, Sequence[str]] = {}  # for each rule or macro of the checkout, the labels in its code
    # The files that other packages may name, each with its visibility.
    visible_files: Mapping[str, Sequence[str]] = {}
    read: Sequence[str] = ()  # the paths of the Starlark files that it rests on, at any depth
    outside_loads: Sequence[str] = ()  # the labels of the files that are loaded from outside the checkout
    inherited: str = ""  # a digest of the code that sets its defaults from the folders above
    # Digests of the code that runs as it loads and is not evaluated, by the path of a file or the name of a macro.
    unchecked_code: Mapping[str, str] = {}
    shapes: Sequence[CallShape] = ()
    # What the build tool refuses and the checks let pass, such as a rule that is called without a name.
    mistakes: Sequence[str] = ()
    repeats: Sequence[str] = ()  # names that it may declare twice, and labels that may be twice in a list
    is_whole: bool = False  # no statement failed, and no call may have made a target unseen
    # Of a package that is not whole: a digest of all its code, and the labels in that.
    code: str = ""
    labels: Sequence[str] = ()
