"""A label for a distribution that no target lists yet, written as the labels of others are, or as its hub has it."""

import re
from collections import Counter
from typing import NamedTuple

from deplint.engine.indexes import index
from deplint.errors import UnreadableError
from deplint.manifests.locks import is_toml_lock
from deplint.pypi.matching import distribution_keys, module_keys, stubbed_by
from deplint.pypi.names import distributions_of, normalize
from deplint.targets.edits.usual_labels import Spelling
from deplint.targets.model import Entry
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.outside import hub_of, pip_distribution
from deplint.targets.resolve.resolution import Resolution
from deplint.targets.resolve.third_party import ThirdParty
from deplint.targets.resolve.wheels import Wheels
from deplint.tree.paths import ancestors, join, parent

_MANIFEST = re.compile(r"pyproject\.toml|setup\.cfg|.*requirements.*\.(?:txt|in)")
_NAME = "\0"  # stands for it in a pattern


class _Example(NamedTuple):
    """A pip dep that can be copied."""

    user: str  # the id of the target that lists it
    folder: str
    entry: Entry
    hub: str
    distribution: str

    @property
    def form(self) -> tuple[str, str]:
        """Its helper, and its text without the distribution's name."""
        return self.entry.helper, _pattern(self.entry.text, self.distribution)


class LabelPatterns(GraphComponent):
    @index(python_build_files)
    def _examples(self, build_file: str) -> dict[str, list[_Example]]:
        """Return the package's examples, under the scope within which they may be copied."""
        found: dict[str, list[_Example]] = {}
        for node in self.graph.python_targets_in(parent(build_file)):
            for entry, dep in node.deps:
                is_copyable = entry.is_written and (entry.helper or not entry.is_possible)
                if is_copyable and (name := pip_distribution(dep, entry)):
                    found.setdefault(self._scope_of(node), []).append(
                        _Example(node.id, node.folder, entry, hub_of(dep), name)
                    )
        return found

    def _scope_of(self, node: Node) -> str:
        return ThirdParty.of(self.snapshot, *self.scope).scope_of(node)

    def _usual_examples(self, node: Node) -> list[_Example]:
        """Return those of the commonest form, in the hubs that the target, or else its package, takes from."""
        examples = [example for found in self._examples[self._scope_of(node)] for example in found]
        hubs = {example.hub for example in examples if example.user == node.id}
        hubs = hubs or {example.hub for example in examples if example.folder == node.folder}
        by_form: dict[tuple[str, str], list[_Example]] = {}
        for example in examples:
            if not hubs or example.hub in hubs:
                by_form.setdefault(example.form, []).append(example)
        return max(by_form.values(), key=len, default=[])

    def spelling(self, node: Node, resolution: Resolution) -> Spelling | None:
        """Return the entry to write, or None unless a lock file or a manifest shows that the distribution exists."""
        examples = self._usual_examples(node)
        if not examples:
            return self._first_of_hub(node, resolution)
        helper, pattern = examples[0].form
        for name in self._candidates(node, resolution):
            text = pattern.replace(_NAME, name.replace("-", _separator(examples, pattern)))
            entry = examples[0].entry._replace(text=text)
            dep = Node(name, "", name, node.workspace, LabelKind.EXTERNAL) if helper else self.graph.resolve(text, node)
            is_pinned = Wheels.of(self.snapshot, *self.scope).is_pinned(dep)
            if is_pinned:
                return Spelling(entry, dep, "")
            if is_pinned is None and (manifest := self._manifest_with(node, name)):
                return Spelling(entry, dep, f"{manifest} has {name}, but no lock file of the build shows its label")
        return None

    def _candidates(self, node: Node, resolution: Resolution) -> list[str]:
        """Return the distributions that may give the module: the known ones, then locked ones of a matching name."""
        wheels, workspace = Wheels.of(self.snapshot, *self.scope), node.workspace
        hubs = filter(None, (wheels.known_hub(workspace.folder, name) for name in workspace.pip_hubs))
        keys = module_keys(resolution.module, self.settings.distribution_modules)
        locked = sorted(name for hub in hubs for name in hub.distributions if not stubbed_by(name))
        matching = (name for name in locked if not keys.isdisjoint(distribution_keys(name)))
        return list(dict.fromkeys((resolution.distribution or "", *distributions_of(resolution.module, {}), *matching)))

    def _first_of_hub(self, node: Node, resolution: Resolution) -> Spelling | None:
        """Return the label that a pip hub gives the distribution, if the lock file of one has it."""
        wheels, workspace = Wheels.of(self.snapshot, *self.scope), node.workspace
        for name in self._candidates(node, resolution):
            hubs = [hub for hub in wheels.hubs_with(workspace, name) if workspace.pip_hubs[hub]]
            if hubs:
                text = f"@{hubs[0]}//{name.replace('-', '_')}"
                is_ambiguous = len({workspace.pip_hubs[hub] for hub in hubs}) > 1
                guess = f"the pip hubs {' and '.join(hubs)} each have {name}" if is_ambiguous else ""
                return Spelling(Entry(text, "", 0, 0), self.graph.resolve(text, node), guess)
        return None

    def _manifest_with(self, node: Node, name: str) -> str | None:
        requirement = re.compile(
            rf"""(?:^|["'])[ \t]*{_any_spelling(name)}[ \t]*(?:[\[<>=!~;@"'#]|\r?$)""", re.I | re.M
        )
        for folder in ancestors(node.folder):
            for file in self.files.listing(folder).files:
                try:
                    is_manifest = _MANIFEST.fullmatch(file) or is_toml_lock(file)
                    if is_manifest and requirement.search(
                        self.files.read(join(folder, file)).decode("utf-8-sig", "replace")
                    ):
                        return join(folder, file)
                except UnreadableError:
                    continue  # checking reports it
        return None


def _any_spelling(name: str) -> str:
    return "[-_.]".join(map(re.escape, normalize(name).split("-")))


def _pattern(text: str, name: str) -> str:
    """Return the text with a placeholder where the name is a whole part of it, or ends a repository's name."""
    return re.sub(rf"(?<![^/:_]){_any_spelling(name)}(?![^/:])", _NAME, text, flags=re.I)


def _separator(examples: list[_Example], pattern: str) -> str:
    """Return what stands between the words of a name. A Bazel hub has `_`, and others keep the `-`."""
    start = pattern.find(_NAME)
    with_dash = (example for example in examples if "-" in example.distribution)
    seen = Counter(example.entry.text[start + example.distribution.index("-")] for example in with_dash)
    return next((separator for separator, _ in seen.most_common(1)), "_" if pattern.startswith("@") else "-")
