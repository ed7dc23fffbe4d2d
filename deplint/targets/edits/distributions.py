"""A label for a distribution that no target lists yet, written as the labels of others are."""

import re
from collections import Counter
from functools import cached_property

from deplint.errors import UnreadableError
from deplint.manifests.locks import is_toml_lock
from deplint.pypi.names import distributions_of, normalize
from deplint.targets.graph import LabelKind, Node
from deplint.targets.model import Entry
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.outside import hub_of, pip_distribution
from deplint.targets.resolve.resolution import Resolution
from deplint.targets.resolve.third_party import Spelling
from deplint.tree.paths import ancestors, join

_MANIFEST = re.compile(r"pyproject\.toml|setup\.cfg|.*requirements.*\.(?:txt|in)")
_NAME = "\0"  # stands for it in a pattern


class Patterns:
    def __init__(self, checker: DepChecker) -> None:
        self._checker = checker
        self._graph = checker.graph

    @cached_property
    def _examples(self) -> list[tuple[Node, Entry, Node, str]]:
        listed = ((node, entry, dep) for node in self._graph.python_targets for entry, dep in node.deps)
        copyable = (each for each in listed if each[1].is_written and (each[1].helper or not each[1].is_possible))
        return [(node, entry, dep, name) for node, entry, dep in copyable if (name := pip_distribution(dep, entry))]

    def spelling(self, node: Node, resolution: Resolution) -> Spelling | None:
        """None unless a lock file or a manifest shows that there is such a distribution."""
        shared = self._graph.dialect.has_monorepo_cells
        examples = [each for each in self._examples if shared or each[0].workspace is node.workspace]
        hubs = {hub_of(dep) for user, _, dep, _ in examples if user is node}
        hubs = hubs or {hub_of(dep) for user, _, dep, _ in examples if user.folder == node.folder}
        examples = [each for each in examples if not hubs or hub_of(each[2]) in hubs]
        votes = Counter((entry.helper, _pattern(entry.text, name)) for _, entry, _, name in examples)
        if not votes:
            return None
        [((helper, pattern), _)] = votes.most_common(1)
        alike = [
            (entry, name)
            for _, entry, _, name in examples
            if (entry.helper, _pattern(entry.text, name)) == (helper, pattern)
        ]
        for name in dict.fromkeys((resolution.distribution or "", *distributions_of(resolution.module, {}))):
            entry = alike[0][0]._replace(text=pattern.replace(_NAME, name.replace("-", _separator(alike, pattern))))
            dep = (
                Node(name, "", name, node.workspace, LabelKind.EXTERNAL)
                if helper
                else self._graph.resolve(entry.text, node)
            )
            is_pinned = self._checker.wheels.is_pinned(dep)
            if is_pinned:
                return Spelling(entry, dep, "")
            if is_pinned is None and (manifest := self._manifest_with(node, name)):
                return Spelling(entry, dep, f"{manifest} has {name}, but no lock file of the build shows its label")
        return None

    def _manifest_with(self, node: Node, name: str) -> str | None:
        tree = self._graph.tree
        requirement = re.compile(
            rf"""(?:^|["'])[ \t]*{_any_spelling(name)}[ \t]*(?:[\[<>=!~;@"'#]|\r?$)""", re.I | re.M
        )
        for folder in ancestors(node.folder):
            for file in (
                each for each in tree.listing(folder).files if _MANIFEST.fullmatch(each) or is_toml_lock(each)
            ):
                try:
                    if requirement.search(tree.read(join(folder, file)).decode("utf-8-sig", "replace")):
                        return join(folder, file)
                except UnreadableError:
                    continue  # checking reports it
        return None


def _any_spelling(name: str) -> str:
    return "[-_.]".join(map(re.escape, normalize(name).split("-")))


def _pattern(text: str, name: str) -> str:
    """The name is a whole part of the label, or ends the name of a repository."""
    return re.sub(rf"(?<![^/:_]){_any_spelling(name)}(?![^/:])", _NAME, text, flags=re.I)


def _separator(examples: list[tuple[Entry, str]], pattern: str) -> str:
    """What stands between the words of a name. A Bazel hub has `_`, and others keep the `-`."""
    start = pattern.find(_NAME)
    seen = Counter(entry.text[start + name.index("-")] for entry, name in examples if "-" in name)
    return next((each for each, _ in seen.most_common(1)), "_" if pattern.startswith("@") else "-")
