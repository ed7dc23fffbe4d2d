"""Which labels stand for which distribution, and whether the repository's targets are expected to list them."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from deplint.conventions import DISTRIBUTION_IS_LISTED, DISTRIBUTIONS_ARE_LISTED, LABEL_IS_USUAL, Tally
from deplint.engine.indexes import index
from deplint.engine.queries import memo, query
from deplint.engine.snapshot import Snapshot
from deplint.targets.inferences import DepConvention
from deplint.targets.nodes import Node
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.direct import DirectDeps
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.outside import module_named_by
from deplint.targets.resolve.resolution import Resolution, ResolvedImport
from deplint.tree.paths import parent

_Votes = dict[str, list[str]]  # for each call that makes targets which import a distribution, the ids that it lists


class _Decision(NamedTuple):
    """Whether a distribution is listed. A call's own vote does not count for it, so there are two answers."""

    for_others: bool
    for_one_that_lists: bool


class ThirdParty(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._resolver = Resolver.of(snapshot, dialect)
        self._outside = self._resolver.labels
        self._direct = DirectDeps.of(snapshot, dialect)

    def labels(self, resolution: Resolution) -> frozenset[Node]:
        """Return the nodes that stand for the module: for its whole distribution, or for it alone."""
        return self._labels(self._outside.for_module(resolution), resolution.module)

    @memo
    def _labels(self, of_distribution: frozenset[Node], module: str) -> frozenset[Node]:
        others = [node for node in of_distribution if not f"{module}.".startswith(f"{module_named_by(node)}.")]
        return of_distribution.difference(node for node in others if self.is_for_one_module(node))

    def siblings(self, resolution: Resolution) -> frozenset[Node]:
        """Return the nodes that stand for other modules of its distribution."""
        return self._outside.for_module(resolution) - self.labels(resolution)

    def is_for_one_module(self, node: Node) -> bool:
        """Return whether a label is named after a module that one of the targets which list it imports."""
        return bool(module_named_by(node)) and self._is_imported_as_named(node.id)

    @query
    def _is_imported_as_named(self, node_id: str) -> bool:
        return bool(self._imported_as_named[node_id])

    @index(python_build_files)
    def _imported_as_named(self, build_file: str) -> dict[str, bool]:
        found: set[str] = set()
        for node in self.graph.python_targets_in(parent(build_file)):
            named = {dep.id: module for dep in self._direct.at_run_time(node).nodes if (module := module_named_by(dep))}
            imported = self._third_party_modules(node, only_eager=False) if named else ()
            found.update(dep_id for dep_id, module in named.items() if module in imported)
        return dict.fromkeys(sorted(found), True)

    def has_listed_label(self, node: Node, resolution: Resolution) -> bool:
        """Return whether the module has a label of its own, which another of its importers lists."""
        own = set(filter(self.is_for_one_module, self.labels(resolution)))
        importers = map(self.graph.node, self.importers_of(resolution.module) if own else ())
        call = node.folder, node.summary.group
        others = (importer for importer in importers if (importer.folder, importer.summary.group) != call)
        return any(own & self._direct.at_run_time(importer).nodes for importer in others)

    def importers_of(self, module: str) -> list[str]:
        """Return the ids of the targets that import a third-party module as they load."""
        return [node_id for node_ids in self._importers[module] for node_id in node_ids]

    @index(python_build_files)
    def _importers(self, build_file: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for node in self.graph.python_targets_in(parent(build_file)):
            for module in sorted(self._third_party_modules(node, only_eager=True)):
                found.setdefault(module, []).append(node.id)
        return found

    def _third_party_modules(self, node: Node, *, only_eager: bool) -> set[str]:
        imports = (resolved for resolved in self._resolver.imports_of(node) if resolved.is_eager or not only_eager)
        return {resolved.resolution.module for resolved in imports if resolved.resolution.distribution}

    def scope_of(self, node: Node) -> str:
        """Return the folder within which votes are counted. Cells share what is outside them, and workspaces do not."""
        return "" if self.graph.dialect.has_monorepo_cells else node.workspace.folder

    def question(self, node: Node, resolved: ResolvedImport) -> str:
        """Return what `convention` is asked, in words that mean the same in another snapshot."""
        return f"{self.scope_of(node)} {resolved.resolution.distribution} {resolved.is_eager}"

    def convention(self, node: Node, resolved: ResolvedImport) -> DepConvention:
        resolution = resolved.resolution
        if resolution.stated_label:
            return DepConvention.LISTED
        given: DepConvention | None = self.snapshot.value(self.question(node, resolved))
        if given:
            return given
        scope = self.scope_of(node)
        if self._is_listed_by_others(node, scope, resolution.distribution or ""):
            return DepConvention.LISTED
        return DepConvention.OTHERS_LISTED if self._lists_distributions(scope) else DepConvention.UNLISTED

    def _is_listed_by_others(self, node: Node, scope: str, distribution: str) -> bool:
        decision = self._decision(_vote_key(scope, distribution))
        if decision.for_others == decision.for_one_that_lists or not node.graph:
            return decision.for_others
        own = self._votes_in(node.folder).get(distribution, {}).get(node.summary.group)
        return decision.for_one_that_lists if own else decision.for_others

    @query
    def _decision(self, key: str) -> _Decision:
        listing, total = self._counts(key)
        holds = DISTRIBUTION_IS_LISTED.holds
        return _Decision(holds(listing, total), holds(listing - 1, total - 1))

    def _counts(self, key: str) -> tuple[int, int]:
        """Return how many calls list the distribution, and how many import it."""
        votes = [listed for of_package in self._votes[key] for listed in of_package.values()]
        return sum(map(bool, votes)), len(votes)

    @query
    def _lists_distributions(self, scope: str) -> bool:
        return self._overall_tally(scope).holds

    def _overall_tally(self, scope: str) -> Tally:
        counts = self._overall_counts[scope]
        listing, total = sum(listing for listing, _ in counts), sum(total for _, total in counts)
        return Tally(DISTRIBUTIONS_ARE_LISTED, scope, listing, total)

    def tallies(self) -> Iterator[Tally]:
        yield from map(self._overall_tally, sorted(self._overall_counts.keys()))
        for key in sorted(self._votes.keys()):
            distribution, _, scope = key.partition(" ")
            subject = f"{distribution} in {scope}" if scope else distribution
            yield Tally(DISTRIBUTION_IS_LISTED, subject, *self._counts(key))
            votes = self.label_votes(scope, distribution)
            for node_id in sorted(votes):
                label = self.graph.node(node_id).label
                yield Tally(LABEL_IS_USUAL, f"{label} for {subject}", votes[node_id] + 1, sum(votes.values()))

    @query
    def is_imported(self, scope: str, distribution: str) -> bool:
        return bool(self._votes[_vote_key(scope, distribution)])

    @query
    def label_votes(self, scope: str, distribution: str) -> dict[str, int]:
        """Return how many of the calls that import the distribution list each label, by its id."""
        packages = self._votes[_vote_key(scope, distribution)]
        return dict(Counter(node_id for votes in packages for listed in votes.values() for node_id in listed))

    @index(python_build_files)
    def _votes(self, build_file: str) -> dict[str, _Votes]:
        scope = self._scope_of_package(parent(build_file))
        return {_vote_key(scope, name): votes for name, votes in self._votes_in(parent(build_file)).items()}

    @index(python_build_files)
    def _overall_counts(self, build_file: str) -> dict[str, tuple[int, int]]:
        votes = [listed for of_one in self._votes_in(parent(build_file)).values() for listed in of_one.values()]
        return {self._scope_of_package(parent(build_file)): (sum(map(bool, votes)), len(votes))} if votes else {}

    def _scope_of_package(self, folder: str) -> str:
        workspace = self.graph.layout.workspace_of(folder)
        return workspace.folder if workspace and not self.graph.dialect.has_monorepo_cells else ""

    @query
    def _votes_in(self, folder: str) -> dict[str, _Votes]:
        """Return the votes of a package's calls, by distribution."""
        found: dict[str, _Votes] = {}
        for node in self.graph.python_targets_in(folder):
            for distribution, listed in {} if node.summary.has_all_wheels else self._listed_by(node).items():
                votes = found.setdefault(distribution, {})
                if listed is not None and not votes.get(node.summary.group):
                    votes[node.summary.group] = sorted(dep.id for dep in listed)
        return found

    def _listed_by(self, node: Node) -> dict[str, frozenset[Node] | None]:
        """Return the labels that it lists for each distribution. Leaving out an optional import says nothing: None."""
        found: dict[str, frozenset[Node] | None] = {}
        # What an export made a comment of is no example: nobody can write one like it.
        usable = self._direct.at_run_time(node).nodes - {dep for entry, dep in node.deps if entry.is_exported}
        for resolved in self._resolver.imports_of(node):
            distribution = resolved.resolution.distribution
            if distribution and not resolved.is_waived and not found.get(distribution):
                named = self._outside.for_module(resolved.resolution) & usable
                listed = frozenset(dep for dep in named if self._outside.surely_stands_for(dep, resolved.resolution))
                found[distribution] = listed if listed or resolved.is_eager else found.get(distribution)
        return found


def _vote_key(scope: str, distribution: str) -> str:
    return f"{distribution} {scope}"
