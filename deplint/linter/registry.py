"""Rules: how one is declared, how they are found, and which of them run."""

import pkgutil
import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from deplint.errors import DeplintError, did_you_mean
from deplint.findings import Finding, Severity, Unjudged

if TYPE_CHECKING:
    from deplint.linter.project import Project

Condition = Callable[["Project"], Iterable[Finding | Unjudged]]
Prepare = Callable[["Project"], None]


class Level(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    STRICT = "strict"  # off until --strict, --select or a setting


@dataclass(frozen=True)
class Rule:
    name: str
    default: Level
    check: Condition
    always: bool = False  # runs whatever is selected
    warns_if_new: bool = False  # a strict rule that is a warning under --since and --staged
    runs_last: bool = False  # it looks at what the other rules did
    # Each of its findings is on one package that has Python targets, so it is run for each such package by itself.
    per_package: bool = False
    checks_imports: bool = False  # against deps; the report then counts the imports, and lists those not judged
    checks_commands: bool = False  # against parsers; the report then counts the command lines
    # Starts slow work in the background. The rule then runs after those that have none.
    prepare: Prepare | None = None
    # It gives a finding for each import. Of those with one `about` that no comment silences, the first lists the rest.
    merges: bool = False
    folds_into: tuple[str, ...] = ()  # more serious rules, whose finding with the same `about` absorbs this one's

    @property
    def page(self) -> str:
        return (sys.modules[self.check.__module__].__doc__ or "").strip()

    @property
    def summary(self) -> str:
        return " ".join(self.page.partition("\n\n")[0].split())


def rule(default: Level, **traits: Any) -> Callable[[Condition], Rule]:
    """Return a decorator that declares a rule, with any of `Rule`'s other fields.

    The function must have its module's name, which is also the rule's.
    """
    return lambda check: Rule(check.__name__.replace("_", "-"), default, check, **traits)


@cache
def all_rules() -> dict[str, Rule]:
    names = sorted(module.name for module in pkgutil.iter_modules(import_module("deplint.rules").__path__))
    rules: list[Rule] = [getattr(import_module(f"deplint.rules.{name}"), name) for name in names]
    return {found.name: found for found in rules}


def find_rule(name: str) -> Rule:
    if name not in all_rules():
        raise DeplintError(f"unknown rule {name!r}{did_you_mean(name, all_rules()) or '; `deplint rule` lists them'}")
    return all_rules()[name]


def select_rules(
    levels: Mapping[str, str],
    *,
    strict: bool = False,
    select: Collection[str] | None = None,
    extend_select: Collection[str] = (),
    ignore: Collection[str] = (),
    only_new: bool = False,
) -> dict[str, Severity]:
    """Return the rules that run, with the severity of each. `levels` is the `rules` setting."""
    named = {*(select or ()), *extend_select}
    for name in (*sorted(named), *ignore):
        find_rule(name)
    chosen = {}
    for name, candidate in all_rules().items():
        level = levels.get(name, candidate.default)
        if name in ignore or (select is not None and name not in named and not candidate.always):
            continue
        if level == "off" and name in named:
            level = candidate.default
        if level == Level.STRICT:
            unless_strict = "warning" if only_new and candidate.warns_if_new else "off"
            level = "error" if strict or name in named else unless_strict
        if level != "off":
            chosen[name] = Severity(level)
    return chosen
