"""A checkout mostly builds: when nearly all of many alike targets lack one thing, deplint has probably misread it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from deplint.targets.graph import Node
from deplint.targets.model import PYTHON_ROLES, Package, Role
from deplint.targets.resolve.checker import Judge
from deplint.targets.resolve.guesses import is_kind_certain
from deplint.targets.resolve.resolution import Use
from deplint.targets.resolve.unsatisfied import Gap
from deplint.targets.resolve.verdicts import Status

# Copying one neighbour's mistake makes a handful of them, and seldom this many.
_FEWEST = 8
_LEAST_SHARE = 0.9


class Likeness(StrEnum):
    """What the targets of a flood share, in the order in which it is tried as the explanation."""

    OWNER_KIND = "owner kind"  # they import what one kind of rule generates
    PREFIX = "prefix"  # they list labels that start alike, and that are not in the checkout
    KIND = "kind"  # one rule or macro makes them, and they import one thing
    OWNER = "owner"  # they import one target's modules
    PACKAGE = "package"  # they import files of one package


class Suspect(NamedTuple):
    likeness: Likeness
    shared: str
    subject: str = ""


class Flood(NamedTuple):
    suspect: Suspect
    gaps: list[Gap]
    lacking: int  # how many targets
    alike: int  # of how many

    @property
    def about(self) -> tuple[str, ...]:
        return tuple(map(str, self.suspect))


def find_floods(gaps: Sequence[Gap]) -> Iterator[Flood]:
    """Among gaps that are all lacking."""
    suspects: dict[tuple[Suspect, Judge], list[Gap]] = {}
    outside_prefixes = cache(_outside_prefixes)
    for gap in gaps:
        if not gap.use.meaning.is_stated:
            for suspect in _suspects(gap, outside_prefixes(gap.judge, gap.node)):
                suspects.setdefault((suspect, gap.judge), []).append(gap)
    explained: set[Gap] = set()
    for (suspect, judge), members in sorted(
        suspects.items(), key=lambda each: list(Likeness).index(each[0][0].likeness)
    ):
        left = [gap for gap in members if gap not in explained]
        # One source that many targets share is one cause, and no flood.
        if min(len({gap.use.path for gap in left}), len({_call(gap.node) for gap in left})) >= _FEWEST:
            lacking = len({_call(gap.node) for gap in members})
            alike = _count_alike(judge, suspect, enough=lacking / _LEAST_SHARE)
            if lacking >= _LEAST_SHARE * alike:
                explained.update(left)
                yield Flood(suspect, left, lacking, alike)


def _call(node: Node) -> tuple[str, str]:
    return node.folder, node.target.group


def _suspects(gap: Gap, outside_prefixes: set[str]) -> Iterator[Suspect]:
    graph, owner = gap.judge.graph, gap.owner
    if not is_kind_certain(graph, gap.node):
        yield Suspect(Likeness.KIND, gap.node.target.kind, gap.subject)
    if gap.status is Status.UNOWNED:
        folder = graph.package_of(gap.subject)
        if folder is not None and _may_hide_python(graph.packages[folder]):
            yield Suspect(Likeness.PACKAGE, folder)
    elif owner and owner.is_target:
        yield Suspect(Likeness.OWNER, owner.key)
        yield from (Suspect(Likeness.PREFIX, prefix) for prefix in sorted(outside_prefixes))
        if owner.target.role in (Role.GENERATOR, Role.EXTENSION):
            yield Suspect(Likeness.OWNER_KIND, owner.target.kind)


def _may_hide_python(package: Package) -> bool:
    """Where every call is understood, a file in no target is no inference, however many import it."""
    others = (target for target in package.targets if target.role not in PYTHON_ROLES)
    return bool(package.unknowns) or any(each.role is Role.UNKNOWN or "py" in each.kind.split("_") for each in others)


def _outside_prefixes(judge: Judge, node: Node) -> set[str]:
    starts = judge.resolver.labels.starts
    return {starts[dep] for _, dep in node.deps if dep in starts}


def _count_alike(judge: Judge, suspect: Suspect, enough: float) -> int:
    """The targets that share it, and that have an import by which they could lack the same. It stops past `enough`."""
    likeness, shared, subject = suspect
    nodes: Iterable[Node] = judge.graph.python_targets
    if likeness is Likeness.KIND:
        nodes = (node for node in nodes if node.target.kind == shared)
    elif likeness is Likeness.PREFIX:
        nodes = (node for node in nodes if shared in _outside_prefixes(judge, node))
    tests: dict[Likeness, Callable[[Use], bool]] = {
        Likeness.OWNER_KIND: lambda use: any(each.node.target.kind == shared for each in use.meaning.providers),
        Likeness.PREFIX: lambda use: bool(use.meaning.providers),
        Likeness.KIND: lambda use: _is_of(use, subject),
        Likeness.OWNER: lambda use: _is_of(use, shared),
        Likeness.PACKAGE: lambda use: (
            use.meaning.path is not None and judge.graph.package_of(use.meaning.path) == shared
        ),
    }
    is_alike = tests[likeness]
    calls: set[tuple[str, str]] = set()
    for node in nodes:
        uses = (use for use in judge.resolver.uses(node) if use.is_eager and is_alike(use))
        if any(all(each.node is not node for each in use.meaning.providers) for use in uses):
            calls.add(_call(node))
            if len(calls) > enough:
                break
    return len(calls)


def _is_of(use: Use, subject: str) -> bool:
    meaning = use.meaning
    return subject in (meaning.distribution, meaning.path) or any(
        each.node.key == subject for each in meaning.providers
    )
