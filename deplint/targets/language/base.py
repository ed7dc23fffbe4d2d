"""What is asked of a build tool's language."""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from typing import NamedTuple


class Type(StrEnum):
    """The type of an attribute, in the words of a message."""

    LABEL = "a label"
    LABELS = "a list of labels"
    STRING = "a string"
    STRINGS = "a list of strings"
    BOOLEAN = "True or False"
    INTEGER = "an integer"
    DICT = "a dict"
    ANY = "anything"


class Signature(NamedTuple):
    attributes: Mapping[str, Type]  # in any version
    required: Collection[str] = ()
    is_complete: bool = True  # false where versions and rule sets keep adding attributes
    lacking: Collection[str] = ()  # what it is known not to have, though it is not complete


class Language(NamedTuple):
    tool: str  # its name in a message
    is_global: Callable[[str, bool], bool]  # takes a name, and whether it is used in a build file or in a `.bzl`
    signatures: Mapping[str, Signature]  # of its own rules and functions
    # Nothing outside the checkout can add globals or stand in for its macros, so what is not found is not there.
    is_closed: bool
    # It refuses a global that a `.bzl` binds twice, a label twice in a list, and a `.bzl` that is in no package.
    is_strict: bool = False
    allows_empty_globs: bool = True  # by default
    has_standard_rules: bool = True  # no prelude of the project's own can change `signatures`
    known_files: Mapping[str, Collection[str]] = {}  # the symbols of outside files, by label
    common_attributes: Mapping[str, Type] = {}  # that a rule of the checkout has without declaring them


def attributes(**names_by_type: str) -> dict[str, Type]:
    """Return the type of each attribute, from lists of names under the name of their type."""
    return {name: Type[kind.upper()] for kind, names in names_by_type.items() for name in names.split()}


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())
