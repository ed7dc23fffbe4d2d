"""A checkout mostly builds: when nearly all of many alike targets lack one thing, deplint has probably misread it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from deplint.targets.graph import Node
from deplint.targets.model import PYTHON_ROLES, Package, Role
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.guesses import is_kind_certain
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status

# Copying one neighbour's mistake makes a handful of them, and seldom this many.
_FEWEST = 8
_LEAST_SHARE = 0.9


class SharedTrait(StrEnum):
    """What the targets of a flood share, in the order in which it is tried as the explanation."""

    OWNER_KIND = "owner kind"  # they import what one kind of rule generates
    PREFIX = "prefix"  # they list labels that start alike, and that are not in the checkout
    KIND = "kind"  # one rule or macro makes them, and they import one thing
    OWNER = "owner"  # they import one target's modules
    PACKAGE = "package"  # they import files of one package


class ClusterKey(NamedTuple):
    trait: SharedTrait
    shared: str
    subject: str = ""


class FalsePositiveCluster(NamedTuple):
    key: ClusterKey
    unsatisfied_imports: list[UnsatisfiedImport]
    lacking: int  # how many targets
    alike: int  # of how many

    @property
    def about(self) -> tuple[str, ...]:
        return tuple(map(str, self.key))


def find_clusters(unsatisfied_imports: Sequence[UnsatisfiedImport]) -> Iterator[FalsePositiveCluster]:
    """Among gaps that are all lacking."""
    candidates: dict[tuple[ClusterKey, DepChecker], list[UnsatisfiedImport]] = {}
    outside_prefixes = cache(_outside_prefixes)
    for unsatisfied in unsatisfied_imports:
        if not unsatisfied.resolved.resolution.is_stated:
            for key in _keys_of(unsatisfied, outside_prefixes(unsatisfied.checker, unsatisfied.node)):
                candidates.setdefault((key, unsatisfied.checker), []).append(unsatisfied)
    explained: set[UnsatisfiedImport] = set()
    for (key, checker), members in sorted(
        candidates.items(), key=lambda each: list(SharedTrait).index(each[0][0].trait)
    ):
        left = [unsatisfied for unsatisfied in members if unsatisfied not in explained]
        # One source that many targets share is one cause, and no flood.
        if (
            min(
                len({unsatisfied.resolved.path for unsatisfied in left}),
                len({_call(unsatisfied.node) for unsatisfied in left}),
            )
            >= _FEWEST
        ):
            lacking = len({_call(unsatisfied.node) for unsatisfied in members})
            alike = _count_alike(checker, key, enough=lacking / _LEAST_SHARE)
            if lacking >= _LEAST_SHARE * alike:
                explained.update(left)
                yield FalsePositiveCluster(key, left, lacking, alike)


def _call(node: Node) -> tuple[str, str]:
    return node.folder, node.target.group


def _keys_of(unsatisfied: UnsatisfiedImport, outside_prefixes: set[str]) -> Iterator[ClusterKey]:
    graph, owner = unsatisfied.checker.graph, unsatisfied.owner
    if not is_kind_certain(graph, unsatisfied.node):
        yield ClusterKey(SharedTrait.KIND, unsatisfied.node.target.kind, unsatisfied.subject)
    if unsatisfied.status is Status.UNOWNED:
        folder = graph.package_of(unsatisfied.subject)
        if folder is not None and _may_hide_python(graph.packages[folder]):
            yield ClusterKey(SharedTrait.PACKAGE, folder)
    elif owner and owner.is_target:
        yield ClusterKey(SharedTrait.OWNER, owner.key)
        yield from (ClusterKey(SharedTrait.PREFIX, prefix) for prefix in sorted(outside_prefixes))
        if owner.target.role in (Role.GENERATOR, Role.EXTENSION):
            yield ClusterKey(SharedTrait.OWNER_KIND, owner.target.kind)


def _may_hide_python(package: Package) -> bool:
    """Where every call is understood, a file in no target is no inference, however many import it."""
    others = (target for target in package.targets if target.role not in PYTHON_ROLES)
    return bool(package.unknowns) or any(each.role is Role.UNKNOWN or "py" in each.kind.split("_") for each in others)


def _outside_prefixes(checker: DepChecker, node: Node) -> set[str]:
    starts = checker.resolver.labels.starts
    return {starts[dep] for _, dep in node.deps if dep in starts}


def _count_alike(checker: DepChecker, key: ClusterKey, enough: float) -> int:
    """The targets that share it, and that have an import by which they could lack the same. It stops past `enough`."""
    trait, shared, subject = key
    nodes: Iterable[Node] = checker.graph.python_targets
    if trait is SharedTrait.KIND:
        nodes = (node for node in nodes if node.target.kind == shared)
    elif trait is SharedTrait.PREFIX:
        nodes = (node for node in nodes if shared in _outside_prefixes(checker, node))
    tests: dict[SharedTrait, Callable[[ResolvedImport], bool]] = {
        SharedTrait.OWNER_KIND: lambda resolved: any(
            each.node.target.kind == shared for each in resolved.resolution.providers
        ),
        SharedTrait.PREFIX: lambda resolved: bool(resolved.resolution.providers),
        SharedTrait.KIND: lambda resolved: _is_of(resolved, subject),
        SharedTrait.OWNER: lambda resolved: _is_of(resolved, shared),
        SharedTrait.PACKAGE: lambda resolved: (
            resolved.resolution.path is not None and checker.graph.package_of(resolved.resolution.path) == shared
        ),
    }
    is_alike = tests[trait]
    calls: set[tuple[str, str]] = set()
    for node in nodes:
        imports_of = (
            resolved for resolved in checker.resolver.imports_of(node) if resolved.is_eager and is_alike(resolved)
        )
        if any(all(each.node is not node for each in resolved.resolution.providers) for resolved in imports_of):
            calls.add(_call(node))
            if len(calls) > enough:
                break
    return len(calls)


def _is_of(resolved: ResolvedImport, subject: str) -> bool:
    resolution = resolved.resolution
    return subject in (resolution.distribution, resolution.path) or any(
        each.node.key == subject for each in resolution.providers
    )
