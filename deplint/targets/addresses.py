"""From a label's package to a folder of the checkout, and back."""

from deplint.engine.queries import Component
from deplint.engine.snapshot import Snapshot
from deplint.targets.dialects.base import Workspace
from deplint.targets.labels import Label
from deplint.targets.packages import Packages
from deplint.targets.prefixes import Prefixes
from deplint.tree.paths import ancestors, is_under, join, relative


class Addresses(Component):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._packages = Packages.of(snapshot, dialect)
        self._layout = self._packages.layout()
        self._inferred = Prefixes.of(snapshot, dialect).by_workspace()
        self.prefixes = {root: inferred.prefixes for root, inferred in self._inferred.items()}

    def label(self, workspace: Workspace, folder: str, name: str) -> str:
        """Return the label as the repository spells it in full."""
        package, (prefixes, by_subtree) = relative(folder, workspace.folder), self._inferred[workspace.folder]
        prefix = by_subtree.get(package.partition("/")[0], prefixes[0])
        return f"{workspace.cell}//{join(prefix, package)}:{name}"

    def folder_of(self, label: Label, workspace: Workspace) -> str | None:
        """Return the folder of an absolute label's package, or None when it is outside the checkout."""
        package = label.package or ""
        base = workspace.repositories.get(label.repository) if label.repository else workspace.folder
        exact = None if base is None else join(base, package)
        if exact in self._packages:
            return exact
        roots = (above for above in ancestors(workspace.folder) if above in self.prefixes)
        root = next((above for above in roots if not self._layout.workspaces[above].cell), workspace.folder)
        if (base == root or self._layout.dialect.has_monorepo_cells) and (folder := self._in_monorepo(label, root)):
            return folder[0]
        is_prefixed = base == root and self.prefixes[root][0]
        return exact if exact is not None and not is_prefixed and self.files.is_folder(exact) else None

    def _in_monorepo(self, label: Label, root: str) -> list[str]:
        """Return the folders that the label may mean, if the checkout is a part of a monorepo."""
        package, prefixes = label.package or "", self.prefixes[root]
        places = (join(root, relative(package, prefix)) for prefix in prefixes if prefix and is_under(package, prefix))
        found = list(filter(self.files.is_folder, places))
        # With no prefix to go by, only the target's being there shows that another cell is the monorepo's own.
        if package and not prefixes[0] and self._packages.has_target(join(root, package), label.name):
            found.append(join(root, package))
        return found
