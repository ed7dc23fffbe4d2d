"""From a label's package to a folder of the checkout, and back."""

from collections.abc import Mapping, Sequence

from deplint.targets.dialects.base import Workspace
from deplint.targets.labels import Label, parse_label
from deplint.targets.model import Package
from deplint.targets.prefixes import InferredPrefixes, infer_prefixes
from deplint.targets.workspaces import Layout
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, is_under, join, relative


class Addresses:
    def __init__(
        self, tree: Tree, layout: Layout, packages: Mapping[str, Package], stated_prefixes: Sequence[str] | None
    ) -> None:
        """`packages` are by folder."""
        self._tree = tree
        self._layout = layout
        self._packages = packages
        self._names = {folder: {target.name for target in package.targets} for folder, package in packages.items()}
        members: dict[str, list[Package]] = {folder: [] for folder in layout.workspaces}
        for folder, package in packages.items():
            if (workspace := layout.workspace_of(folder)) and not workspace.cell:  # a cell has no prefix of its own
                members[workspace.folder].append(package)
        self._inferred = {root: self._vote(root, each) for root, each in members.items()}
        if stated_prefixes is not None:
            self._inferred[""] = InferredPrefixes(list(dict.fromkeys([*stated_prefixes, ""])), {})
        self.prefixes = {root: inferred.prefixes for root, inferred in self._inferred.items()}

    def _vote(self, root: str, packages: list[Package]) -> InferredPrefixes:
        targets = [target for package in packages for target in package.targets]
        texts = {entry.text for target in targets for entry in target.deps if not entry.is_exported}
        texts.update(text for target in targets for text in target.links)
        labels = (label for label in map(parse_label, texts) if label and label.package is not None)
        return infer_prefixes(
            (label for label in labels if self._layout.dialect.has_monorepo_cells or not label.repository),
            (prefix for package in packages if package.targets for prefix in package.loads),
            lambda package, name: self._has_target(join(root, package), name),
            lambda folder: self._tree.is_folder(join(root, folder)),
        )

    def _has_target(self, folder: str, name: str) -> bool:
        return name in self._names.get(folder, ())

    def label(self, workspace: Workspace, folder: str, name: str) -> str:
        """As the repository spells it in full."""
        package, (prefixes, by_subtree) = relative(folder, workspace.folder), self._inferred[workspace.folder]
        prefix = by_subtree.get(package.partition("/")[0], prefixes[0])
        return f"{workspace.cell}//{join(prefix, package)}:{name}"

    def folder_of(self, label: Label, workspace: Workspace) -> str | None:
        """The folder of an absolute label's package, or None when it is outside the checkout."""
        package = label.package or ""
        base = workspace.repositories.get(label.repository) if label.repository else workspace.folder
        exact = None if base is None else join(base, package)
        if exact in self._packages:
            return exact
        roots = (each for each in ancestors(workspace.folder) if each in self.prefixes)
        root = next((each for each in roots if not self._layout.workspaces[each].cell), workspace.folder)
        if (base == root or self._layout.dialect.has_monorepo_cells) and (folder := self._in_monorepo(label, root)):
            return folder[0]
        is_prefixed = base == root and self.prefixes[root][0]
        return exact if exact is not None and not is_prefixed and self._tree.is_folder(exact) else None

    def _in_monorepo(self, label: Label, root: str) -> list[str]:
        """The folders that the label may mean, if the checkout is a part of a monorepo."""
        package, prefixes = label.package or "", self.prefixes[root]
        places = (join(root, relative(package, prefix)) for prefix in prefixes if prefix and is_under(package, prefix))
        found = list(filter(self._tree.is_folder, places))
        # With no prefix to go by, only the target's being there shows that another cell is the monorepo's own.
        if package and not prefixes[0] and self._has_target(join(root, package), label.name):
            found.append(join(root, package))
        return found
