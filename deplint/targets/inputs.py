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
    named: Sequence[str]  # labels and files
    possible: Sequence[str]  # labels that its rule or macro may add
    implicit_inputs: ImplicitInputs
    arguments: str  # a digest of its attributes
    code: str  # a digest of the Starlark that bears on it in ways that its attributes do not show, if any does
    is_configurable: bool


class PackageInputs(NamedTuple):
    targets: Mapping[str, TargetInputs] = {}  # by name
    loaded: Sequence[str] = ()  # paths, at any depth
    conditions: Sequence[str] = ()  # labels that a `select` may have as keys
    is_whole: bool = False  # no statement failed, and no call may have made a target unseen
