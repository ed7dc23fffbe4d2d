"""A checkout is often a subtree of a monorepo, and its labels then start with folders that it lacks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deplint.conventions import (
    LONG_PREFIX_IS_CONFIRMED,
    PREFIX_IS_COMMON,
    PREFIX_IS_USED,
    PREFIX_OF_SUBTREE,
    PREFIX_OUTVOTES_CHANCE,
    Tally,
)
from deplint.engine.indexes import index
from deplint.engine.queries import Component, bounded_memo, query
from deplint.engine.snapshot import Snapshot
from deplint.settings import settings_of
from deplint.targets.inferences import GIVEN_PREFIXES
from deplint.targets.labels import MOST_PREFIX_FOLDERS, is_long_prefix, parse_label
from deplint.targets.model import Package
from deplint.targets.packages import Packages
from deplint.tree.paths import join, parent, relative


class InferredPrefixes(NamedTuple):
    prefixes: list[str]  # the usual one first. The empty prefix is among them.
    by_subtree: Mapping[str, str]  # for a top folder whose labels have a prefix of their own, that prefix


class _Vote(NamedTuple):
    """What one label says: that it names a target once this prefix is dropped, or that none makes it name one."""

    prefix: str  # without a target, its package
    subtree: str | None  # the top folder of the target, if there is one


class _PackageVotes(NamedTuple):
    labels: dict[str, _Vote]  # by text
    loads: list[str]  # the prefix of each `load` that found its file
    spelled: list[str]  # the long prefixes that a `base_module` puts before the folder of the package


class _Counts(NamedTuple):
    labels: Counter[str]
    labels_and_loads: Counter[str]
    misses: Counter[str]
    by_subtree: dict[str, Counter[str]]
    spelled: set[str]

    def tallies(self, prefix: str) -> list[Tally]:
        """Return the votes that a prefix must all win to count throughout the workspace."""
        votes = self.labels_and_loads[prefix]
        plain = self.labels[""] // 4 * 4
        tallies = [
            Tally(PREFIX_IS_USED, prefix, votes, votes + self.misses[prefix]),
            Tally(PREFIX_IS_COMMON, prefix, votes, votes + plain),
        ]
        if votes <= self.labels_and_loads[""]:
            tallies.append(Tally(PREFIX_OUTVOTES_CHANCE, prefix, votes, votes))
        if is_long_prefix(prefix):
            evidence = votes + (2 if prefix in self.spelled else 0)
            tallies.append(Tally(LONG_PREFIX_IS_CONFIRMED, prefix, evidence, evidence))
        return tallies

    def subtree_tally(self, prefix: str) -> Tally:
        return Tally(PREFIX_OF_SUBTREE, prefix, self.labels[prefix], self.labels[prefix] + self.misses[prefix])


class Prefixes(Component):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._packages = Packages.of(snapshot, dialect)
        self._layout = self._packages.layout()

    @query
    def by_workspace(self) -> dict[str, InferredPrefixes]:
        inferred = {root: self._inferred(root) for root in self._layout.workspaces}
        given = self.snapshot.value(GIVEN_PREFIXES)
        stated = settings_of(self.snapshot).prefixes if given is None else given
        if stated is not None:
            inferred[""] = InferredPrefixes(list(dict.fromkeys([*stated, ""])), {})
        return inferred

    def tallies(self) -> Iterator[Tally]:
        for root in self._layout.workspaces:
            counts = self._counts(root)
            for prefix in sorted(filter(None, counts.labels_and_loads)):
                yield from counts.tallies(prefix)
                if not self.files.is_folder(join(root, prefix)):
                    yield counts.subtree_tally(prefix)

    def _inferred(self, root: str) -> InferredPrefixes:
        counts = self._counts(root)
        votes = counts.labels_and_loads
        elected = {"", *(prefix for prefix in votes if all(tally.holds for tally in counts.tallies(prefix)))}
        # The same subtree is often mirrored elsewhere in the monorepo, and few labels may say so.
        mirrors = tuple(f"/{prefix}" for prefix in elected if prefix)
        elected |= {prefix for prefix in votes if prefix.endswith(mirrors)}
        # Plain labels elsewhere say nothing against a prefix that one subtree uses, and that is nearly always right.
        of_subtrees = {
            prefix
            for prefix in counts.labels.keys() - elected
            if counts.subtree_tally(prefix).holds and not self.files.is_folder(join(root, prefix))
        }
        usual = {top: _most_common(prefixes) for top, prefixes in sorted(counts.by_subtree.items())}
        return InferredPrefixes(
            sorted(elected | of_subtrees, key=lambda prefix: (-counts.labels[prefix], -votes[prefix], prefix)),
            {top: prefix for top, prefix in usual.items() if prefix in of_subtrees},
        )

    def _counts(self, root: str) -> _Counts:
        """Return the votes of a workspace's labels, each text once, and of its loads."""
        labels: dict[str, _Vote] = {}
        counts = _Counts(Counter(), Counter(), Counter(), {}, set())
        for package in self._votes[root]:
            labels.update(package.labels)
            counts.labels_and_loads.update(package.loads)
            counts.spelled.update(package.spelled)
        for (prefix, subtree), number in Counter(labels.values()).items():
            if subtree is None or is_long_prefix(prefix):
                for missed in _missed_prefixes(prefix, has_target=subtree is not None):
                    counts.misses[missed] += number
            if subtree is not None:
                counts.labels[prefix] += number
                counts.by_subtree.setdefault(subtree, Counter())[prefix] += number
        counts.labels_and_loads.update(counts.labels)
        return counts

    @index(lambda self: self._packages.paths())
    def _votes(self, build_file: str) -> dict[str, _PackageVotes]:
        """Return the package's votes, under the folder of its workspace."""
        workspace = self._layout.workspace_of(parent(build_file))
        if workspace is None or workspace.cell:  # a cell has no prefix of its own
            return {}
        package = self._packages[parent(build_file)]
        texts = {entry.text for target in package.targets for entry in target.deps if not entry.is_exported}
        texts.update(text for target in package.targets for text in target.links)
        labels = {
            text: vote
            for text in sorted(texts)
            if "//" in text or "@" in text
            if (vote := self._vote(workspace.folder, text))
        }
        loads = list(package.loads) if package.targets else []
        spelled = _spelled_prefixes(package, relative(parent(build_file), workspace.folder))
        votes = _PackageVotes(labels, loads, spelled)
        return {workspace.folder: votes} if any(votes) else {}

    @bounded_memo
    def _vote(self, root: str, text: str) -> _Vote | None:
        label = parse_label(text)
        if label is None or label.package is None or (label.repository and not self._layout.dialect.has_monorepo_cells):
            return None
        folders = label.package.split("/")
        for length in range(min(MOST_PREFIX_FOLDERS, len(folders)) + 1):
            prefix, rest = "/".join(folders[:length]), "/".join(folders[length:])
            if is_long_prefix(prefix) and self.files.is_folder(join(root, "/".join(folders[:2]))):
                break  # the label leads into the checkout as it stands
            if self._packages.has_target(join(root, rest), label.name):
                return _Vote(prefix, rest.partition("/")[0])
        return _Vote("/".join(folders[:MOST_PREFIX_FOLDERS]), None)


def _missed_prefixes(path: str, *, has_target: bool) -> list[str]:
    """Return the prefixes of a label under which it names nothing. With a target, `path` is the one that finds it."""
    folders = path.split("/")
    longest = len(folders) - 1 if has_target else len(folders)
    return ["/".join(folders[:length]) for length in range(1, longest + 1)]


def _spelled_prefixes(package: Package, folder: str) -> list[str]:
    """Return the long prefixes with which the package's folder is the `base_module` of one of its targets."""
    paths = {target.base_module.replace(".", "/") for target in package.targets if target.base_module}
    ending = f"/{folder}" if folder else ""
    prefixes = (path.removesuffix(ending) for path in paths if path.endswith(ending))
    return sorted(filter(is_long_prefix, prefixes))


def _most_common(prefixes: Counter[str]) -> str:
    return min(prefixes, key=lambda prefix: (-prefixes[prefix], prefix))
