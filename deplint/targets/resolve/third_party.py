"""Which label stands for which distribution, learnt from how the repository's own targets spell it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from deplint.pypi.names import distributions_of, is_namespace, normalize
from deplint.settings import Settings
from deplint.targets.graph import Graph, Node, Referent
from deplint.targets.inferences import Custom
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Entry, Role
from deplint.targets.resolve.imports import Meaning, Use

_PIP_HUB = re.compile(r"(?:^|_)(?:pypi|pip)\d*(?:_|$)|^py_deps$|^python_deps$")
_PIP_FOLDER = re.compile(r"(?:^|/)(?:pypi|pip)/([^/]+)$")
_NOT_CODE = ("whl", "data", "dist_info", "extracted_whl_files")
_PREBUILT = (Role.OTHER, Role.UNKNOWN)
_Key = tuple[str, str]
# A label that only happens to hold a distribution's name, and that few of its importers list, is no evidence.
_LEAST_SHARE_OF_VOTES = 1 / 4
# A name is looked for in the end of a label, and in the start of each part: a longer one is a path or a sentence.
_MOST_PARTS, _MOST_WORDS = 6, 8
_WORD = re.compile(r"[a-z0-9]+")


class Convention(NamedTuple):
    """How the other targets that import a distribution treat it."""

    importers: int
    listers: int

    @property
    def is_learnt(self) -> bool:
        return self.importers > 0 and 2 * self.listers >= self.importers


def pip_distribution(node: Node, entry: Entry | None = None) -> str | None:
    """The distribution, when the label has one of the shapes that pip rules give."""
    if entry and entry.is_name:
        return normalize(entry.text) if entry.helper.endswith("requirement") else None
    label = parse_label(node.label) if node.referent is Referent.EXTERNAL and is_label(node.label) else None
    if label is None or label.package is None:
        return None
    if folder := _PIP_FOLDER.search(label.package):
        return normalize(folder[1])
    if label.repository in node.workspace.pip_hubs or _PIP_HUB.search(label.repository):
        if label.package:
            return normalize(label.package) if "/" not in label.package else None
        hub = next((hub for hub in (*node.workspace.pip_hubs, "pypi", "pip") if label.repository.startswith(hub)), None)
        return normalize(label.repository.removeprefix(hub).strip("_")) or None if hub else None
    return None


def _names_in(node: Node) -> set[str]:
    """Every distribution or module that the label could be named after."""
    if distribution := pip_distribution(node):
        return set() if node.name in _NOT_CODE and node.name != distribution else {distribution}
    parts = (
        re.split(r"[/:@]+", node.label)[-_MOST_PARTS:]
        if not node.is_target
        else [node.folder.rpartition("/")[2], node.name]
    )
    names = set()
    for words in (_WORD.findall(part.lower())[:_MOST_WORDS] for part in parts):
        names |= {"-".join(words[start:end]) for start in range(len(words)) for end in range(start + 1, len(words) + 1)}
    return names | {name.removeprefix("lib") for name in names if not is_label(node.label)}  # as in "libtorch"


def _hub(node: Node) -> str:
    """Empty unless the label is a pip label of the form `@hub//name`."""
    label = parse_label(node.label) if pip_distribution(node) else None
    return label.repository if label and label.package and "/" not in label.package else ""


def _whole_names(node: Node) -> set[str | None]:
    return {pip_distribution(node), normalize(node.name), normalize(node.label.partition("//")[2].partition(":")[0])}


class ThirdParty:
    def __init__(
        self,
        graph: Graph,
        settings: Settings,
        uses: Callable[[Node], list[Use]],
        direct: Callable[[Node], set[Node]],
        given: Mapping[str, Custom],
    ) -> None:
        self._graph = graph
        self._settings = settings
        self._uses = uses
        self._direct = direct
        self._given = given
        self._matches: dict[tuple[str, str | None], frozenset[Node]] = {}

    @cached_property
    def _by_name(self) -> dict[str, list[Node]]:
        listed = {dep for node in self._graph.python_targets for _, dep in node.deps}
        listed |= {
            link for node in self._graph.targets if node.is_python or node.stands_for_deps for link in node.links
        }
        listed |= {link for node in self._graph.targets for link in node.links if pip_distribution(link)}
        found: dict[str, list[Node]] = {}
        for node in listed:
            if (
                node.referent in (Referent.EXTERNAL, Referent.UNSEEN)
                or node.stands_for_deps
                or node.target.role in _PREBUILT
            ):
                for name in _names_in(node):
                    found.setdefault(name, []).append(node)
        return found

    def labels(self, meaning: Meaning) -> frozenset[Node]:
        """The nodes that stand for the module's distribution."""
        key = (meaning.module, meaning.stated_label)
        if key not in self._matches:
            first, *rest = meaning.module.split(".")
            names = {*distributions_of(meaning.module, self._settings.distribution_modules), meaning.distribution or ""}
            names.add(normalize(rest[0] if rest and is_namespace(first) else first))
            found = {node for name in names for node in self._by_name.get(name, ())}
            if meaning.stated_label:
                # A manifest leaves nothing to guess: `arrow_plugin` or `boto3_stubs` must not pass for its namesake.
                stated = normalize(
                    meaning.stated_label.partition("//")[2].replace(":", "/").strip("/").partition("/")[0]
                )
                found = {node for node in self._by_name.get(stated, ()) if stated in _whole_names(node)}
            self._matches[key] = frozenset(found)
        return self._matches[key]

    def stubs(self, meaning: Meaning) -> set[Node]:
        """The nodes that stand for type stubs of the module's distribution."""
        bases = (meaning.distribution, normalize(meaning.module.partition(".")[0]))
        names = (form.format(base) for base in bases for form in ("types-{}", "{}-stubs", "{}-types", "stubs-{}"))
        return {node for name in names for node in self._by_name.get(name, ())}

    @cached_property
    def _importers(self) -> dict[_Key, dict[_Key, frozenset[Node]]]:
        """For each scope and distribution, and each call that makes targets which import it: its labels for it."""
        found: dict[_Key, dict[_Key, frozenset[Node]]] = {}
        for node in self._graph.python_targets:
            group, scope = (node.folder, node.target.group), self._scope(node)
            for use in self._uses(node):
                if (distribution := use.meaning.distribution) and not use.is_waived:
                    importers = found.setdefault((scope, distribution), {})
                    if not importers.get(group):
                        # What an export made a comment of is no example: nobody can write one like it.
                        exported = {dep for entry, dep in node.deps if entry.is_exported}
                        listed = (self.labels(use.meaning) & self._direct(node)) - exported
                        if listed or use.is_eager:  # leaving out an optional import says nothing of the habit
                            importers[group] = listed
        return found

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

    def spelling(self, node: Node, meaning: Meaning) -> tuple[Entry, Node] | None:
        """The entry that the repository would write for this distribution, and what it names."""
        labels = self.labels(meaning)
        written = self._written.get(self._scope(node), {})
        options = [(written[dep], dep) for dep in labels if dep in written]
        options = [each for each in options if each[1].workspace is node.workspace] or options
        # Each hub is a resolution of its own, and one target takes from one.
        if hubs := {_hub(dep) for _, dep in node.deps} - {""}:
            options = [each for each in options if _hub(each[1]) in {"", *hubs}]
        if not options:
            return None
        importers = self._importers.get((self._scope(node), meaning.distribution or ""), {}).values()
        votes = Counter(each for listed in importers for each in listed)
        words = set(_WORD.findall(meaning.module.lower()))

        def merit(option: tuple[Entry, Node]) -> tuple[object, ...]:
            entry, dep = option
            is_exact = normalize(dep.name) in (meaning.distribution, normalize(meaning.module.partition(".")[0]))
            shared = len(words.intersection(_WORD.findall(entry.text.lower())))
            return -shared, -votes[dep], not is_exact, entry.text, entry.at

        best = min(options, key=merit)
        is_backed = votes[best[1]] > max(_LEAST_SHARE_OF_VOTES * votes.total() - 1, 0) or pip_distribution(
            best[1], best[0]
        )
        return best if is_backed else None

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
