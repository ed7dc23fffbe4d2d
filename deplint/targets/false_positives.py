"""A checkout mostly builds: when nearly all of many similar targets lack one thing, deplint has probably misread it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from deplint.conventions import CLUSTER_IS_FALSE, Tally
from deplint.engine.indexes import gathered
from deplint.engine.queries import Table, changed_keys, memo, query, query_with_parts
from deplint.engine.snapshot import Snapshot
from deplint.findings import Location
from deplint.targets.model import PYTHON_ROLES, Package, Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.guesses import is_kind_certain
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.outside import start_of
from deplint.targets.resolve.resolution import Resolution
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport, UnsatisfiedImports
from deplint.targets.resolve.verdicts import Status
from deplint.tree.paths import parent


class SharedTrait(StrEnum):
    """What the targets of a cluster share, in the order in which it is tried as the explanation."""

    OWNER_KIND = "owner kind"  # they import what one kind of rule generates
    PREFIX = "prefix"  # they list labels that start alike, and that are not in the checkout
    KIND = "kind"  # one rule or macro makes them, and they import one thing
    OWNER = "owner"  # they import one target's modules, and a macro that is not known makes them or it
    PACKAGE = "package"  # they import files of one package


class ClusterKey(NamedTuple):
    trait: SharedTrait
    shared: str
    subject: str = ""


class Member(NamedTuple):
    """An import that its target seems to lack a dep for."""

    id: str
    at: Location
    end_line: int
    module: str
    call: str  # that makes the target
    role: Role
    lacks: str  # a label, or else a distribution or file
    keys: Sequence[ClusterKey]  # of the clusters that it may be in


class FalsePositiveCluster(NamedTuple):
    key: ClusterKey
    members: list[Member]
    lacking: int  # how many calls
    similar: int  # of how many

    @property
    def about(self) -> tuple[str, ...]:
        return tuple(map(str, self.key))

    @property
    def tally(self) -> Tally:
        return Tally(CLUSTER_IS_FALSE, " ".join(filter(None, self.about)), self.lacking, self.similar)


class FalsePositives(GraphComponent):
    def cluster_of(self, unsatisfied: UnsatisfiedImport) -> tuple[str, ...] | None:
        """Return the `about` of the cluster that the import is in, if any."""
        return Table(self._clusters_by_member).get(unsatisfied.id) if unsatisfied.is_lacking else None

    @query_with_parts(changed_keys)
    def _clusters_by_member(self) -> dict[str, tuple[str, ...]]:
        return {member.id: cluster.about for cluster in self.clusters() for member in cluster.members}

    @query
    def clusters(self) -> list[FalsePositiveCluster]:
        """Return the groups of imports that a misreading explains better than so many mistakes do."""
        return [cluster for cluster in self.candidates() if cluster.tally.holds]

    def candidates(self) -> Iterator[FalsePositiveCluster]:
        """Yield each group that is large enough to be put to the vote. An import is in one cluster at most."""
        by_key: dict[ClusterKey, list[Member]] = {}
        for member in sorted(
            (member for found in self._members.all() for member in found), key=lambda member: member.at
        ):
            for key in member.keys:
                by_key.setdefault(key, []).append(member)
        explained: set[str] = set()
        for key in sorted(by_key, key=lambda key: list(SharedTrait).index(key.trait)):
            left = [member for member in by_key[key] if member.id not in explained]
            # One source that many targets share is one cause, and no cluster.
            size = min(len({member.at.path for member in left}), len({member.call for member in left}))
            if size >= CLUSTER_IS_FALSE.fewest_for:
                lacking = len({member.call for member in by_key[key]})
                similar = _SimilarTargets.of(self.snapshot, *self.scope, *key).count()
                cluster = FalsePositiveCluster(key, left, lacking, similar)
                if cluster.tally.holds:
                    explained.update(member.id for member in left)
                yield cluster

    @gathered(python_build_files)
    def _members(self, build_file: str) -> list[Member]:
        imports = UnsatisfiedImports.of(self.snapshot, *self.scope).in_package(parent(build_file))
        lacking = (found for found in imports if found.is_lacking and not found.resolved.resolution.is_stated)
        return [member for member in map(self._member, lacking) if member.keys]

    def _member(self, unsatisfied: UnsatisfiedImport) -> Member:
        node, owner = unsatisfied.node, unsatisfied.owner
        return Member(
            unsatisfied.id,
            unsatisfied.at,
            unsatisfied.resolved.statement.end_line,
            unsatisfied.module,
            f"//{node.folder}:{node.summary.group}",
            node.summary.role,
            owner.label if owner else unsatisfied.subject,
            list(self._keys_of(unsatisfied)),
        )

    def _keys_of(self, unsatisfied: UnsatisfiedImport) -> Iterator[ClusterKey]:
        node, owner = unsatisfied.node, unsatisfied.owner
        if not is_kind_certain(self.graph, node):
            yield ClusterKey(SharedTrait.KIND, node.summary.kind, unsatisfied.subject)
        if unsatisfied.status is Status.UNOWNED:
            folder = self.graph.package_of(unsatisfied.subject)
            if folder is not None and _may_hide_python(self.graph.packages[folder]):
                yield ClusterKey(SharedTrait.PACKAGE, folder)
        elif owner and owner.is_target:
            if not (node.target.is_standard and is_kind_certain(self.graph, owner)):
                yield ClusterKey(SharedTrait.OWNER, owner.key)
            yield from (ClusterKey(SharedTrait.PREFIX, prefix) for prefix in self._outside_prefixes(node))
            if owner.summary.role in (Role.GENERATOR, Role.EXTENSION):
                yield ClusterKey(SharedTrait.OWNER_KIND, owner.summary.kind)

    @memo
    def _outside_prefixes(self, node: Node) -> list[str]:
        return _outside_prefixes(node)


class _SimilarTargets(GraphComponent):
    """The calls that share a trait, and that have an import by which they could lack the same thing."""

    def __init__(self, snapshot: Snapshot, dialect: str, trait: str, shared: str, subject: str) -> None:
        super().__init__(snapshot, dialect, trait, shared, subject)
        self._key = ClusterKey(SharedTrait(trait), shared, subject)
        self._resolver = Resolver.of(snapshot, dialect)

    def count(self) -> int:
        return sum(self._counts.all())

    @gathered(python_build_files)
    def _counts(self, build_file: str) -> int:
        nodes = filter(self._has_trait, self.graph.python_targets_in(parent(build_file)))
        return len({node.summary.group for node in nodes if self._could_lack(node)})

    def _has_trait(self, node: Node) -> bool:
        if self._key.trait is SharedTrait.KIND:
            return node.summary.kind == self._key.shared
        return self._key.trait is not SharedTrait.PREFIX or self._key.shared in _outside_prefixes(node)

    def _could_lack(self, node: Node) -> bool:
        eager = (resolved.resolution for resolved in self._resolver.imports_of(node) if resolved.is_eager)
        similar = filter(self._is_similar, eager)
        return any(all(provider.node is not node for provider in resolution.providers) for resolution in similar)

    def _is_similar(self, resolution: Resolution) -> bool:
        trait, shared, subject = self._key
        match trait:
            case SharedTrait.OWNER_KIND:
                return any(provider.node.summary.kind == shared for provider in resolution.providers)
            case SharedTrait.PREFIX:
                return bool(resolution.providers)
            case SharedTrait.KIND:
                return _is_of(resolution, subject)
            case SharedTrait.OWNER:
                return _is_of(resolution, shared)
            case SharedTrait.PACKAGE:
                return resolution.path is not None and self.graph.package_of(resolution.path) == shared


def _is_of(resolution: Resolution, subject: str) -> bool:
    owners = (provider.node.key for provider in resolution.providers)
    return subject in (resolution.distribution, resolution.path) or subject in owners


def _may_hide_python(package: Package) -> bool:
    """Return whether the package has a call that is not understood. Otherwise an unowned file is no inference."""
    others = [target for target in package.targets if target.role not in PYTHON_ROLES]
    has_unknown_rule = any(target.role is Role.UNKNOWN or "py" in target.kind.split("_") for target in others)
    return bool(package.unknowns) or has_unknown_rule


def _outside_prefixes(node: Node) -> list[str]:
    return sorted({start for _, dep in node.deps if (start := start_of(dep))})
