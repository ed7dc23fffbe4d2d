"""Which label stands for which distribution, learnt from how the repository's own targets spell it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from deplint.engine.memos import forget, is_worked_out
from deplint.pypi.names import normalize
from deplint.targets.graph import Graph, LabelKind, Node
from deplint.targets.inferences import DepConvention
from deplint.targets.model import Entry
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.outside import WORD, hub_of, module_named_by, pip_distribution, whole_names
from deplint.targets.resolve.resolution import Resolution, ResolvedImport

_Key = tuple[str, str]
_VOTES = ("_importers", "_counts", "_listing_scopes", "_module_importers")
# A label that only happens to hold a distribution's name, and that few of its importers list, is no evidence.
_LEAST_SHARE_OF_VOTES = 1 / 4


class ListingCounts(NamedTuple):
    """How the other targets that import a distribution treat it."""

    importers: int
    listing: int

    @property
    def is_learnt(self) -> bool:
        return self.importers > 0 and 2 * self.listing >= self.importers


class Spelling(NamedTuple):
    """The entry that the repository would write for a distribution."""

    entry: Entry
    dep: Node
    guess: str  # what choosing it takes for granted, if anything


class ThirdParty:
    def __init__(
        self, graph: Graph, resolver: Resolver, direct: Callable[[Node], set[Node]], given: Mapping[str, DepConvention]
    ) -> None:
        self._graph = graph
        self._outside = resolver.labels
        self._imports_of = resolver.imports_of
        self._direct = direct
        self._given = given
        self._votes: dict[Node, dict[str, frozenset[Node] | None]] = {}
        self._own_labels: dict[tuple[str, str | None], frozenset[Node]] = {}

    def labels(self, resolution: Resolution) -> frozenset[Node]:
        """The nodes that stand for the module: for its whole distribution, or for it alone."""
        key = (resolution.module, resolution.stated_label)
        if key not in self._own_labels:
            parts = self._parts if self._outside.named_modules else {}
            self._own_labels[key] = frozenset(
                each
                for each in self._outside.of(resolution)
                if each not in parts or f"{resolution.module}.".startswith(f"{parts[each]}.")
            )
        return self._own_labels[key]

    def outdated_by(self, before: Mapping[Node, Sequence[ResolvedImport]]) -> Callable[[Node], bool]:
        """These targets had other uses. Returns a test for the targets whose verdicts may differ by that."""
        changed = {
            each
            for node, imports_of in before.items()
            for each in _ballots(imports_of) ^ _ballots(self._imports_of(node))
        }
        votes = {node: self._votes.pop(node) for node in before if node in self._votes}
        if not changed and all(self._votes_of(node) == old for node, old in votes.items()):
            return lambda _: False
        if changed and self._outside.named_modules.isdisjoint(module for module, *_ in changed):
            scopes = self._listing_scopes if is_worked_out(self, "_listing_scopes") else None
            forget(self, *_VOTES)
            if scopes is None or scopes == self._listing_scopes:
                distributions = {distribution for _, distribution, _ in changed}
                return lambda node: any(
                    resolved.resolution.distribution in distributions for resolved in self._imports_of(node)
                )
        forget(self, "_parts", *_VOTES)
        self._own_labels.clear()
        return lambda _: True

    def siblings(self, resolution: Resolution) -> frozenset[Node]:
        """The nodes that stand for other modules of its distribution."""
        return self._outside.of(resolution) - self.labels(resolution)

    @cached_property
    def _parts(self) -> dict[Node, str]:
        """The labels that stand for one module each: each is named after a module that one of its users imports."""
        named = {node: module for node in self._outside.listed if (module := module_named_by(node))}
        return {
            dep: named[dep]
            for node in self._graph.python_targets
            for dep in self._direct(node) & named.keys()
            if any(
                resolved.resolution.module == named[dep] and resolved.resolution.distribution
                for resolved in self._imports_of(node)
            )
        }

    def is_always_listed(self, node: Node, resolution: Resolution) -> bool:
        """Whether the module has a label of its own, which all its other importers list."""
        own = self.labels(resolution) & self._parts.keys()
        importers = self._module_importers.get(resolution.module, ())
        others = (each for each in importers if (each.folder, each.target.group) != (node.folder, node.target.group))
        return bool(own) and all(own & self._direct(each) for each in others)

    @cached_property
    def _module_importers(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        for node in self._graph.python_targets:
            for module in {
                resolved.resolution.module
                for resolved in self._imports_of(node)
                if resolved.is_eager and resolved.resolution.distribution
            }:
                found.setdefault(module, []).append(node)
        return found

    @cached_property
    def _importers(self) -> dict[_Key, dict[_Key, frozenset[Node]]]:
        """For each scope and distribution, and each call that makes targets which import it: its labels for it."""
        found: dict[_Key, dict[_Key, frozenset[Node]]] = {}
        for node in (each for each in self._graph.python_targets if not each.target.has_all_wheels):
            group, scope = (node.folder, node.target.group), self._scope(node)
            for distribution, listed in self._votes_of(node).items():
                importers = found.setdefault((scope, distribution), {})
                if listed is not None and not importers.get(group):
                    importers[group] = listed
        return found

    def _votes_of(self, node: Node) -> dict[str, frozenset[Node] | None]:
        """The labels that it lists for each distribution. Leaving out an optional import says nothing: that is None."""
        if node not in self._votes:
            votes = self._votes[node] = {}
            # What an export made a comment of is no example: nobody can write one like it.
            usable = self._direct(node) - {dep for entry, dep in node.deps if entry.is_exported}
            for resolved in self._imports_of(node):
                if (
                    (distribution := resolved.resolution.distribution)
                    and not resolved.is_waived
                    and not votes.get(distribution)
                ):
                    listed = self._outside.of(resolved.resolution) & usable
                    votes[distribution] = listed if listed or resolved.is_eager else votes.get(distribution)
        return self._votes[node]

    @cached_property
    def _counts(self) -> dict[_Key, ListingCounts]:
        return {
            name: ListingCounts(len(importers), sum(map(bool, importers.values())))
            for name, importers in self._importers.items()
        }

    def question(self, node: Node, resolved: ResolvedImport) -> str:
        """What `convention` is asked, in words that mean the same in another snapshot."""
        return f"{self._scope(node)} {resolved.resolution.distribution} {resolved.is_eager}"

    def convention(self, node: Node, resolved: ResolvedImport) -> DepConvention:
        resolution = resolved.resolution
        if self._given and not resolution.stated_label and (given := self._given.get(self.question(node, resolved))):
            return given
        if resolution.stated_label or self._counts_without(node, resolution.distribution or "").is_learnt:
            return DepConvention.LISTED
        return DepConvention.OTHERS_LISTED if self._scope(node) in self._listing_scopes else DepConvention.UNLISTED

    def _counts_without(self, node: Node, distribution: str) -> ListingCounts:
        key = (self._scope(node), distribution)
        importers, listing = self._counts.get(key, (0, 0))
        own = self._importers.get(key, {}).get((node.folder, node.target.group))
        return ListingCounts(importers, listing) if own is None else ListingCounts(importers - 1, listing - bool(own))

    @cached_property
    def _listing_scopes(self) -> set[str]:
        margins: Counter[str] = Counter()
        for (scope, _), (importers, listing) in self._counts.items():
            if importers:
                margins[scope] += 2 * listing - importers
        return {scope for scope, margin in margins.items() if margin >= 0}

    def spelling(self, node: Node, resolution: Resolution) -> Spelling | None:
        options = self._options(node, resolution)
        if not options:
            return None
        importers = self._importers.get((self._scope(node), resolution.distribution or ""), {}).values()
        votes = Counter(each for listed in importers for each in listed)
        # `from a import b` may mean the part `a.b`, which may have a label of its own.
        taken = (
            name
            for resolved in self._imports_of(node)
            if resolved.resolution.module == resolution.module
            for name in resolved.statement.names
        )
        words = set(WORD.findall(resolution.module.lower()))
        words.update(() if "." in resolution.module else taken)
        names = (resolution.distribution, normalize(resolution.module.partition(".")[0]))

        def merit(dep: Node) -> tuple[object, ...]:
            entry, is_exact = options[dep], not whole_names(dep).isdisjoint(names)
            shared = len(words.intersection(WORD.findall(entry.text.lower())))
            return -shared, not (is_exact and votes[dep]), -votes[dep], not is_exact, entry.text, entry.at

        least = max(_LEAST_SHARE_OF_VOTES * votes.total() - 1, 0)
        usual = [dep for dep in options if votes[dep] > least]
        best = min(options, key=merit)
        if best not in usual and best not in self._parts and not pip_distribution(best, options[best]):
            if not usual:
                return None
            common = min(usual, key=merit)
            best = best if votes[best] and self._other_part(common, resolution, words) else common
        guess = ""
        if not votes[best] and pip_distribution(best, options[best]) != resolution.distribution:
            guess = f"only its name says that {best.label} gives {resolution.module}"
        elif len(hubs := {hub_of(each) for each in options} - {""}) > 1:
            guess = f"it is in each of the pip hubs {', '.join(sorted(hubs))}"
        elif self._leads_nowhere(best) and not any(map(self._leads_nowhere, node.successors)):
            guess = f"the checkout has no package for {best.label}"
        elif part := self._other_part(best, resolution, words):
            guess = f"{best.label} is named after {part}"
        return Spelling(options[best], best, guess)

    def _other_part(self, dep: Node, resolution: Resolution, words: set[str]) -> str | None:
        """The module of the distribution that a label is named after, if the import's words are not about it."""
        if pip_distribution(dep) or len(self.labels(resolution)) == 1:
            return None  # one label for the whole is right, whatever it is called
        others = set(WORD.findall(dep.name.lower())) - words - set(WORD.findall(resolution.distribution or ""))
        parts = (f"{resolution.module.partition('.')[0]}.{word}" for word in sorted(others))
        return next(filter(self._module_importers.__contains__, parts), None)

    def _leads_nowhere(self, dep: Node) -> bool:
        """Only in the monorepo that it was exported from could a target with such a dep be built."""
        is_own = dep.label.startswith("//") and not self._graph.dialect.has_monorepo_cells
        return is_own and dep.label_kind is LabelKind.EXTERNAL

    def _options(self, node: Node, resolution: Resolution) -> dict[Node, Entry]:
        scope = self._scope(node)
        written = self._written.get(scope, {})
        own = {resolution.distribution, *(normalize(each) for each in resolution.module.split("."))}
        options = [dep for dep in self.labels(resolution) if dep in written]
        # `torch_xla` is no label for `torch` where something imports a distribution of that very name.
        options = [dep for dep in options if not any((scope, name) in self._importers for name in _titles(dep) - own)]
        options = [dep for dep in options if dep.workspace is node.workspace] or options
        # Each hub is a resolution of its own, so a target takes from two only if another does.
        if hubs := _hubs_of(node):
            mixed = {hub for each in self._hub_mixes if each & hubs for hub in each}
            in_own = [dep for dep in options if hub_of(dep) in {"", *hubs}]
            options = in_own or [dep for dep in options if hub_of(dep) in mixed]
        return {dep: written[dep] for dep in options}

    @cached_property
    def _hub_mixes(self) -> set[frozenset[str]]:
        return set(map(_hubs_of, self._graph.python_targets))

    def _scope(self, node: Node) -> str:
        """Cells share the names of what is outside them, and other workspaces do not."""
        return "" if self._graph.dialect.has_monorepo_cells else node.workspace.folder

    @cached_property
    def _written(self) -> dict[str, dict[Node, Entry]]:
        """For each scope and node, an entry that can be copied: a label, or a name with its helper."""
        scopes: dict[str, dict[Node, Entry]] = {}
        for node in self._graph.python_targets:
            found = scopes.setdefault(self._scope(node), {})
            for entry, dep in node.deps:
                is_copyable = entry.helper if entry.is_name else not entry.is_possible
                if entry.is_written and is_copyable and dep not in found:
                    found[dep] = entry
        return scopes


def _ballots(imports_of: Sequence[ResolvedImport]) -> set[tuple[str, str | None, object]]:
    """All that a target's imports tell of the repository's customs."""
    outside = (resolved for resolved in imports_of if resolved.resolution.distribution)
    return {
        (
            resolved.resolution.module,
            resolved.resolution.distribution,
            (resolved.resolution.stated_label, resolved.is_eager, resolved.is_waived),
        )
        for resolved in outside
    }


def _hubs_of(node: Node) -> frozenset[str]:
    return frozenset(filter(None, (hub_of(dep) for _, dep in node.deps)))


def _titles(node: Node) -> set[str | None]:
    return {*whole_names(node), normalize(node.label.partition("//")[0].lstrip("@"))}
