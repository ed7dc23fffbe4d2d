"""The reverse lookups that sync makes in the graph. Each depends only on the packages that have an answer."""

from deplint.engine.indexes import gathered, index
from deplint.engine.queries import query
from deplint.targets.nodes import Node, Presence, SourceFile
from deplint.targets.resolve.base import GraphComponent, build_files, python_build_files
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.tree.paths import ancestors, parent


class SyncIndexes(GraphComponent):
    def sources_in(self, folder: str) -> list[tuple[Node, SourceFile]]:
        """Return each source of the folder that a Python target lists, be it missing, with that target."""
        packages = self._packages_by_source_folder[folder]
        return [
            (node, file)
            for package in packages
            for node, file in self._listed_in(package)
            if parent(file.path) == folder
        ]

    def is_built(self, folder: str) -> bool:
        """Return whether a Python target lists a source of the folder."""
        return bool(self._packages_by_source_folder[folder])

    def built_folders(self) -> set[str]:
        return self._packages_by_source_folder.keys()

    @query
    def built_subfolders(self, folder: str) -> list[str]:
        """Return the subfolders that have a listed source at any depth, sorted."""
        return sorted(set().union(*self._built_subfolders[folder]))

    def _listed_in(self, package: str) -> list[tuple[Node, SourceFile]]:
        return [
            (node, file)
            for node in self.graph.python_targets_in(package)
            for file in self.graph.sources(node)
            if file.presence in (Presence.PRESENT, Presence.MISSING) and file.path.endswith(".py")
        ]

    @index(python_build_files)
    def _packages_by_source_folder(self, build_file: str) -> dict[str, str]:
        return {parent(file.path): parent(build_file) for _, file in self._listed_in(parent(build_file))}

    @index(python_build_files)
    def _built_subfolders(self, build_file: str) -> dict[str, list[str]]:
        built = {parent(file.path) for _, file in self._listed_in(parent(build_file))}
        found: dict[str, list[str]] = {}
        for folder in sorted({above for start in built for above in ancestors(start) if above}):
            found.setdefault(parent(folder), []).append(folder)
        return found

    def importers_of(self, path: str) -> list[Node]:
        """Return the targets that import a file which has no target."""
        return [self.graph.node(node_id) for node_ids in self._importers[path] for node_id in node_ids]

    @index(python_build_files)
    def _importers(self, build_file: str) -> dict[str, list[str]]:
        resolver, found = Resolver.of(self.snapshot, *self.scope), dict[str, list[str]]()
        for node in self.graph.python_targets_in(parent(build_file)):
            imports = (resolved for resolved in resolver.imports_of(node) if not resolved.is_waived)
            paths = (_unowned_file(resolver, resolved) for resolved in imports if not resolved.resolution.providers)
            for path in dict.fromkeys(filter(None, paths)):
                found.setdefault(path, []).append(node.id)
        return found

    def other_referrers_of(self, node: Node) -> list[Node]:
        """Return the targets of any kind that name the node in another attribute than `deps`, such as `data`."""
        return [self.graph.node(node_id) for node_ids in self._referrers[node.id] for node_id in node_ids]

    @index(build_files)
    def _referrers(self, build_file: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for node in self.graph.targets_in(parent(build_file)):
            for linked in node.links:
                found.setdefault(linked.id, []).append(node.id)
        return found

    def targets_with_missing_sources(self) -> list[Node]:
        return [self.graph.node(node_id) for node_ids in self._with_missing_sources.all() for node_id in node_ids]

    @gathered(python_build_files)
    def _with_missing_sources(self, build_file: str) -> list[str]:
        nodes = self.graph.python_targets_in(parent(build_file))
        return [
            node.id for node in nodes if any(file.presence is Presence.MISSING for file in self.graph.sources(node))
        ]


def _unowned_file(resolver: Resolver, resolved: ResolvedImport) -> str | None:
    """Return the file of an import that no target provides. A script may mean the one beside it."""
    resolution = resolved.resolution
    if resolution.is_unresolved and not resolved.statement.level:
        return resolver.modules.finder.file_at(parent(resolved.path), resolution.module)
    return resolution.path
