"""The label to write for a distribution, out of those that the repository's targets already list."""

from collections import Counter
from typing import NamedTuple

from deplint.conventions import LABEL_IS_USUAL
from deplint.engine.indexes import gathered, index
from deplint.engine.queries import query
from deplint.engine.snapshot import Snapshot
from deplint.pypi.names import normalize
from deplint.targets.model import Entry
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.outside import WORD, hub_of, may_stand_for_outside_code, pip_distribution, whole_names
from deplint.targets.resolve.resolution import Resolution
from deplint.targets.resolve.third_party import ThirdParty
from deplint.tree.paths import parent


class Spelling(NamedTuple):
    """The entry that the repository would write for a distribution."""

    entry: Entry
    dep: Node
    guess: str  # what choosing it takes for granted, if anything


class UsualLabels(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._resolver = Resolver.of(snapshot, dialect)
        self._third_party = ThirdParty.of(snapshot, dialect)

    def spelling(self, node: Node, resolution: Resolution) -> Spelling | None:
        options = self._options(node, resolution)
        if not options:
            return None
        by_id = self._third_party.label_votes(self._third_party.scope_of(node), resolution.distribution or "")
        votes = Counter({dep: by_id.get(dep.id, 0) for dep in options})
        words = self._words_of_import(node, resolution)
        names = (resolution.distribution, normalize(resolution.module.partition(".")[0]))

        def merit(dep: Node) -> tuple[object, ...]:
            entry, is_exact = options[dep], not whole_names(dep).isdisjoint(names)
            shared = len(words.intersection(WORD.findall(entry.text.lower())))
            return -shared, not (is_exact and votes[dep]), -votes[dep], not is_exact, entry.text, entry.at

        usual = [dep for dep in options if LABEL_IS_USUAL.holds(votes[dep] + 1, sum(by_id.values()))]
        best = min(options, key=merit)
        if not (best in usual or self._third_party.is_for_one_module(best) or pip_distribution(best, options[best])):
            if not usual:
                return None
            common = min(usual, key=merit)
            best = best if votes[best] and self._other_module(common, resolution, words) else common
        if not votes[best] and pip_distribution(best, options[best]) != resolution.distribution:
            return Spelling(options[best], best, f"only its name says that {best.label} gives {resolution.module}")
        return Spelling(options[best], best, self._guess_behind(best, list(options), node, resolution, words))

    def _words_of_import(self, node: Node, resolution: Resolution) -> set[str]:
        words = set(WORD.findall(resolution.module.lower()))
        if "." not in resolution.module:
            # `from a import b` may mean the part `a.b`, which may have a label of its own.
            for resolved in self._resolver.imports_of(node):
                words.update(resolved.statement.names if resolved.resolution.module == resolution.module else ())
        return words

    def _guess_behind(
        self, best: Node, options: list[Node], node: Node, resolution: Resolution, words: set[str]
    ) -> str:
        """Return what choosing the label takes for granted, in words. It is empty if nothing."""
        if len(hubs := set(map(hub_of, options)) - {""}) > 1:
            return f"it is in each of the pip hubs {', '.join(sorted(hubs))}"
        if self._leads_nowhere(best) and not any(map(self._leads_nowhere, node.successors)):
            return f"the checkout has no package for {best.label}"
        other = self._other_module(best, resolution, words)
        return f"{best.label} is named after {other}" if other else ""

    def _other_module(self, dep: Node, resolution: Resolution, words: set[str]) -> str | None:
        """Return the module of the distribution that a label is named after, if the import's words are not about it."""
        if pip_distribution(dep) or len(self._third_party.labels(resolution)) == 1:
            return None  # one label for the whole is right, whatever it is called
        others = set(WORD.findall(dep.name.lower())) - words - set(WORD.findall(resolution.distribution or ""))
        modules = (f"{resolution.module.partition('.')[0]}.{word}" for word in sorted(others))
        return next(filter(self._third_party.importers_of, modules), None)

    def _leads_nowhere(self, dep: Node) -> bool:
        """Return whether only the monorepo that the checkout was exported from has such a package."""
        is_own = dep.label.startswith("//") and not self.graph.dialect.has_monorepo_cells
        return is_own and dep.label_kind is LabelKind.EXTERNAL

    def _options(self, node: Node, resolution: Resolution) -> dict[Node, Entry]:
        """Return the labels that could be written, each with an entry to copy."""
        scope = self._third_party.scope_of(node)
        own_names = {resolution.distribution, *map(normalize, resolution.module.split("."))}
        examples = {}
        for dep in self._third_party.labels(resolution):
            # `torch_xla` is no label for `torch` where something imports a distribution of that very name.
            other_names = filter(None, _titles(dep) - own_names)
            example = self._first_example(f"{dep.id} {scope}")
            if example and not any(self._third_party.is_imported(scope, name) for name in other_names):
                examples[dep] = example
        options = [dep for dep in examples if dep.workspace is node.workspace] or list(examples)
        return {dep: examples[dep] for dep in self._in_usable_hubs(node, options)}

    def _in_usable_hubs(self, node: Node, options: list[Node]) -> list[Node]:
        """Return the options from the target's hubs. Each is a resolution of its own, so few targets mix two."""
        hubs = _hubs_of(node)
        if not hubs:
            return options
        mixed = {hub for mix in self._hub_mixes() if hubs.intersection(mix) for hub in mix}
        return [dep for dep in options if hub_of(dep) in {"", *hubs}] or [
            dep for dep in options if hub_of(dep) in mixed
        ]

    @query
    def _hub_mixes(self) -> list[tuple[str, ...]]:
        return sorted({mix for mixes in self._hub_mixes_in.all() for mix in mixes})

    @gathered(python_build_files)
    def _hub_mixes_in(self, build_file: str) -> list[tuple[str, ...]]:
        return sorted(
            {tuple(sorted(_hubs_of(node))) for node in self.graph.python_targets_in(parent(build_file))} - {()}
        )

    @query
    def _first_example(self, key: str) -> Entry | None:
        return next(iter(self._examples[key]), None)

    @index(python_build_files)
    def _examples(self, build_file: str) -> dict[str, Entry]:
        """Return an entry that can be copied for each dep and scope: a label, or a name with its helper."""
        found: dict[str, Entry] = {}
        for node in self.graph.python_targets_in(parent(build_file)):
            for entry, dep in node.deps:
                is_copyable = entry.helper if entry.is_name else not entry.is_possible
                if entry.is_written and is_copyable and may_stand_for_outside_code(dep):
                    found.setdefault(f"{dep.id} {self._third_party.scope_of(node)}", entry)
        return found


def _hubs_of(node: Node) -> set[str]:
    return {hub_of(dep) for _, dep in node.deps} - {""}


def _titles(node: Node) -> set[str | None]:
    return {*whole_names(node), normalize(node.label.partition("//")[0].lstrip("@"))}
