"""Which label stands for which distribution, learnt from how the repository's own targets spell it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from deplint.engine.memos import forget, is_worked_out
from deplint.pypi.names import normalize
from deplint.targets.graph import Graph, Node, Referent
from deplint.targets.inferences import Custom
from deplint.targets.model import Entry
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.outside import WORD, hub_of, module_named_by, pip_distribution, whole_names
from deplint.targets.resolve.resolution import Meaning, Use

_Key = tuple[str, str]
_VOTES = ("_importers", "_conventions", "_listing_scopes", "_module_importers")
# A label that only happens to hold a distribution's name, and that few of its importers list, is no evidence.
_LEAST_SHARE_OF_VOTES = 1 / 4


class Convention(NamedTuple):
    """How the other targets that import a distribution treat it."""

    importers: int
    listers: int

    @property
    def is_learnt(self) -> bool:
        return self.importers > 0 and 2 * self.listers >= self.importers


class Spelling(NamedTuple):
    """The entry that the repository would write for a distribution."""

    entry: Entry
    dep: Node
    guess: str  # what choosing it takes for granted, if anything


class ThirdParty:
    def __init__(
        self, graph: Graph, resolver: Resolver, direct: Callable[[Node], set[Node]], given: Mapping[str, Custom]
    ) -> None:
        self._graph = graph
        self._outside = resolver.labels
        self._uses = resolver.uses
        self._direct = direct
        self._given = given
        self._votes: dict[Node, dict[str, frozenset[Node] | None]] = {}
        self._own_labels: dict[tuple[str, str | None], frozenset[Node]] = {}

    def labels(self, meaning: Meaning) -> frozenset[Node]:
        """The nodes that stand for the module: for its whole distribution, or for it alone."""
        key = (meaning.module, meaning.stated_label)
        if key not in self._own_labels:
            parts = self._parts if self._outside.named_modules else {}
            self._own_labels[key] = frozenset(
                each
                for each in self._outside.of(meaning)
                if each not in parts or f"{meaning.module}.".startswith(f"{parts[each]}.")
            )
        return self._own_labels[key]

    def outdated_by(self, before: Mapping[Node, Sequence[Use]]) -> Callable[[Node], bool]:
        """These targets had other uses. Returns a test for the targets whose verdicts may differ by that."""
        changed = {each for node, uses in before.items() for each in _ballots(uses) ^ _ballots(self._uses(node))}
        votes = {node: self._votes.pop(node) for node in before if node in self._votes}
        if not changed and all(self._votes_of(node) == old for node, old in votes.items()):
            return lambda _: False
        if changed and self._outside.named_modules.isdisjoint(module for module, *_ in changed):
            scopes = self._listing_scopes if is_worked_out(self, "_listing_scopes") else None
            forget(self, *_VOTES)
            if scopes is None or scopes == self._listing_scopes:
                distributions = {distribution for _, distribution, _ in changed}
                return lambda node: any(use.meaning.distribution in distributions for use in self._uses(node))
        forget(self, "_parts", *_VOTES)
        self._own_labels.clear()
        return lambda _: True

    def siblings(self, meaning: Meaning) -> frozenset[Node]:
        """The nodes that stand for other modules of its distribution."""
        return self._outside.of(meaning) - self.labels(meaning)

    @cached_property
    def _parts(self) -> dict[Node, str]:
        """The labels that stand for one module each: each is named after a module that one of its users imports."""
        named = {node: module for node in self._outside.listed if (module := module_named_by(node))}
        return {
            dep: named[dep]
            for node in self._graph.python_targets
            for dep in self._direct(node) & named.keys()
            if any(use.meaning.module == named[dep] and use.meaning.distribution for use in self._uses(node))
        }

    def is_always_listed(self, node: Node, meaning: Meaning) -> bool:
        """Whether the module has a label of its own, which all its other importers list."""
        own = self.labels(meaning) & self._parts.keys()
        importers = self._module_importers.get(meaning.module, ())
        others = (each for each in importers if (each.folder, each.target.group) != (node.folder, node.target.group))
        return bool(own) and all(own & self._direct(each) for each in others)

    @cached_property
    def _module_importers(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        for node in self._graph.python_targets:
            for module in {use.meaning.module for use in self._uses(node) if use.is_eager and use.meaning.distribution}:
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
            for use in self._uses(node):
                if (distribution := use.meaning.distribution) and not use.is_waived and not votes.get(distribution):
                    listed = self._outside.of(use.meaning) & usable
                    votes[distribution] = listed if listed or use.is_eager else votes.get(distribution)
        return self._votes[node]

    @cached_property
    def _conventions(self) -> dict[_Key, Convention]:
        return {
            name: Convention(len(importers), sum(map(bool, importers.values())))
            for name, importers in self._importers.items()
        }

    def question(self, node: Node, use: Use) -> str:
        """What `custom` is asked, in words that mean the same in another snapshot."""
        return f"{self._scope(node)} {use.meaning.distribution} {use.is_eager}"

    def custom(self, node: Node, use: Use) -> Custom:
        meaning = use.meaning
        if self._given and not meaning.stated_label and (given := self._given.get(self.question(node, use))):
            return given
        if meaning.stated_label or self._convention(node, meaning.distribution or "").is_learnt:
            return Custom.LISTED
        return Custom.KIN_LISTED if self._scope(node) in self._listing_scopes else Custom.UNLISTED

    def _convention(self, node: Node, distribution: str) -> Convention:
        key = (self._scope(node), distribution)
        importers, listers = self._conventions.get(key, (0, 0))
        own = self._importers.get(key, {}).get((node.folder, node.target.group))
        return Convention(importers, listers) if own is None else Convention(importers - 1, listers - bool(own))

    @cached_property
    def _listing_scopes(self) -> set[str]:
        margins: Counter[str] = Counter()
        for (scope, _), (importers, listers) in self._conventions.items():
            if importers:
                margins[scope] += 2 * listers - importers
        return {scope for scope, margin in margins.items() if margin >= 0}

    def spelling(self, node: Node, meaning: Meaning) -> Spelling | None:
        options = self._options(node, meaning)
        if not options:
            return None
        importers = self._importers.get((self._scope(node), meaning.distribution or ""), {}).values()
        votes = Counter(each for listed in importers for each in listed)
        # `from a import b` may mean the part `a.b`, which may have a label of its own.
        taken = (
            name for use in self._uses(node) if use.meaning.module == meaning.module for name in use.statement.names
        )
        words = set(WORD.findall(meaning.module.lower()))
        words.update(() if "." in meaning.module else taken)
        names = (meaning.distribution, normalize(meaning.module.partition(".")[0]))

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
            best = best if votes[best] and self._other_part(common, meaning, words) else common
        guess = ""
        if not votes[best] and pip_distribution(best, options[best]) != meaning.distribution:
            guess = f"only its name says that {best.label} gives {meaning.module}"
        elif len(hubs := {hub_of(each) for each in options} - {""}) > 1:
            guess = f"it is in each of the pip hubs {', '.join(sorted(hubs))}"
        elif self._leads_nowhere(best) and not any(map(self._leads_nowhere, node.successors)):
            guess = f"the checkout has no package for {best.label}"
        elif part := self._other_part(best, meaning, words):
            guess = f"{best.label} is named after {part}"
        return Spelling(options[best], best, guess)

    def _other_part(self, dep: Node, meaning: Meaning, words: set[str]) -> str | None:
        """The module of the distribution that a label is named after, if the import's words are not about it."""
        if pip_distribution(dep) or len(self.labels(meaning)) == 1:
            return None  # one label for the whole is right, whatever it is called
        others = set(WORD.findall(dep.name.lower())) - words - set(WORD.findall(meaning.distribution or ""))
        parts = (f"{meaning.module.partition('.')[0]}.{word}" for word in sorted(others))
        return next(filter(self._module_importers.__contains__, parts), None)

    def _leads_nowhere(self, dep: Node) -> bool:
        """Only in the monorepo that it was exported from could a target with such a dep be built."""
        is_own = dep.label.startswith("//") and not self._graph.dialect.has_monorepo_cells
        return is_own and dep.referent is Referent.EXTERNAL

    def _options(self, node: Node, meaning: Meaning) -> dict[Node, Entry]:
        scope = self._scope(node)
        written = self._written.get(scope, {})
        own = {meaning.distribution, *(normalize(each) for each in meaning.module.split("."))}
        options = [dep for dep in self.labels(meaning) if dep in written]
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


def _ballots(uses: Sequence[Use]) -> set[tuple[str, str | None, object]]:
    """All that a target's imports tell of the repository's customs."""
    outside = (use for use in uses if use.meaning.distribution)
    return {
        (use.meaning.module, use.meaning.distribution, (use.meaning.stated_label, use.is_eager, use.is_waived))
        for use in outside
    }


def _hubs_of(node: Node) -> frozenset[str]:
    return frozenset(filter(None, (hub_of(dep) for _, dep in node.deps)))


def _titles(node: Node) -> set[str | None]:
    return {*whole_names(node), normalize(node.label.partition("//")[0].lstrip("@"))}
