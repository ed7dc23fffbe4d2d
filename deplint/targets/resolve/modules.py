"""Which targets provide which modules."""

from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from deplint.engine.indexes import gathered, index
from deplint.engine.queries import Table, bounded_memo, changed_keys, memo, query, query_with_parts, unstored_query
from deplint.engine.snapshot import Snapshot
from deplint.python.modules import ModuleFinder
from deplint.targets.dialects.base import Workspace
from deplint.targets.nodes import Node
from deplint.targets.packages import Feature
from deplint.targets.reach import declared_roots
from deplint.targets.resolve.base import GraphComponent, build_files, build_files_with
from deplint.targets.resolve.provided import ProvidedFile, Way, dotted, provided_as_sources, provided_otherwise
from deplint.targets.workspaces import Workspaces
from deplint.tree.paths import ancestors, basename, is_under, join, parent, relative

_FEW_PROVIDERS = 8


class Provider(NamedTuple):
    node: Node
    path: str  # the source, when there is one
    root: str | None = None  # the folder that some target must put on the import path for this name to work
    is_weak: bool = False  # it satisfies an import, but is never the dep to ask for


class Found(NamedTuple):
    providers: list[Provider]
    path: str | None  # the module's file, whether or not a target owns it
    root: str | None = None  # of a file that no target provides under this name: as a provider's


class _StoredProvider(NamedTuple):
    node_id: str
    path: str
    root: str | None
    is_weak: bool
    way: Way


_Providers = dict[str, list[_StoredProvider]]  # under a file's path, and under the `_module_key` of each of its names


class ImportRoots(GraphComponent):
    @query
    def declared(self) -> list[str]:
        """Return the folders that some target puts on the import path."""
        return list(dict.fromkeys(root for roots in self._declared_in.all() for root in roots))

    @gathered(build_files_with(Feature.IMPORTS))
    def _declared_in(self, build_file: str) -> list[str]:
        nodes = self.graph.targets_in(parent(build_file))
        return list(dict.fromkeys(root for node in nodes for root in declared_roots(node)))


class ModuleIndex(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self.finder = ModuleFinder(self.files, self.settings.import_roots)
        self.declared_roots = ImportRoots.of(snapshot, dialect).declared()
        self._fixed_roots = sorted({*self.settings.import_roots, *self.graph.gazelle.python_roots()})
        self._roots = {*self._fixed_roots, *self.declared_roots}
        self._homes = {folder: self._homes_of(workspace) for folder, workspace in self.graph.layout.workspaces.items()}
        self._provider_nodes: dict[int, tuple[Sequence[Provider], set[Node]]] = {}

    @unstored_query
    def _sources_of(self, folder: str) -> list[ProvidedFile]:
        return list(provided_as_sources(self.graph, folder))

    @unstored_query
    def _others_of(self, folder: str) -> list[ProvidedFile]:
        return list(provided_otherwise(self.graph, folder, self._strongly_owned))

    def _strongly_owned(self, path: str) -> bool | None:
        """Return whether a target that may be depended on has the file as a source, or None if none has it at all."""
        owners = [owner for owners in self._as_sources[path] for owner in owners]
        return any(not owner.is_weak for owner in owners) if owners else None

    @index(build_files)
    def _as_sources(self, build_file: str) -> _Providers:
        return self._entries(self._sources_of(parent(build_file)))

    @index(build_files)
    def _otherwise(self, build_file: str) -> _Providers:
        return self._entries(self._others_of(parent(build_file)))

    def _entries(self, files: Iterable[ProvidedFile]) -> _Providers:
        entries: _Providers = {}
        for file in files:
            stored = _StoredProvider(file.node.id, file.path, None, file.is_weak, file.way)
            entries.setdefault(file.path, []).append(stored._replace(path=""))  # the key is the path
            for module, root in self._names_of(file):
                key = _module_key(file.node.workspace.folder, module)
                entries.setdefault(key, []).append(stored if root is None else stored._replace(root=root))
        return entries

    def _names_of(self, file: ProvidedFile) -> list[tuple[str, str | None]]:
        """Return each name under which the file can be imported, with the declared root that it needs, if any."""
        landing, _ = self._landing(file.node, file.path, file.destination)
        names: list[tuple[str, str | None]] = [(dotted(landing), None)]
        for root in ancestors(parent(file.path)) if self._roots else ():
            if root in self._roots:
                names.append((dotted(relative(file.path, root)), None if root in self._fixed_roots else root))
        return names

    def _providers_under(self, key: str) -> Sequence[Provider]:
        stored = [provider for providers in self._as_sources[key] for provider in providers]
        if others := self._otherwise[key]:
            # Several packages may name one file.
            distinct = dict.fromkeys(provider for providers in others for provider in providers)
            stored += sorted(distinct, key=lambda provider: provider.way)
        node = self.graph.node
        return [Provider(node(node_id), path or key, root, is_weak) for node_id, path, root, is_weak, _ in stored] or ()

    @bounded_memo
    def owners_of(self, path: str) -> Sequence[Provider]:
        """Return what provides the file, in any way."""
        return self._providers_under(path)

    def is_provided(self, path: str) -> bool:
        return bool(self._as_sources[path] or self._otherwise[path])

    def provided_paths(self) -> set[str]:
        return {key for key in self._as_sources.keys() | self._otherwise.keys() if not _is_module_key(key)}

    def provided_by(self, node: Node) -> list[ProvidedFile]:
        return self._provided_by_node(node.folder).get(node, []) if node.is_target else []

    @memo
    def _provided_by_node(self, folder: str) -> dict[Node, list[ProvidedFile]]:
        found: dict[Node, list[ProvidedFile]] = {}
        for file in self._provided_in(folder):
            found.setdefault(file.node, []).append(file)
        return found

    def _provided_in(self, folder: str) -> list[ProvidedFile]:
        return [*self._sources_of(folder), *self._others_of(folder)]

    def owners_below(self, folder: str) -> list[str]:
        """Return the ids of all that provide a file in the folder, at any depth."""
        return [node_id for node_ids in self._owners_below[folder] for node_id in node_ids]

    @index(build_files)
    def _owners_below(self, build_file: str) -> dict[str, list[str]]:
        found: dict[str, dict[str, None]] = {}
        for node_id, start in dict.fromkeys(
            (file.node.id, parent(file.path)) for file in self._provided_in(parent(build_file))
        ):
            for folder in ancestors(start):
                found.setdefault(folder, {})[node_id] = None
        return {folder: list(node_ids) for folder, node_ids in found.items()}

    @query
    def generated_packages(self) -> list[str]:
        """Return the folders whose `__init__` is native or generated."""
        return sorted({folder for folders in self._generated_packages.all() for folder in folders})

    @gathered(build_files)
    def _generated_packages(self, build_file: str) -> list[str]:
        inits = (
            file.path for file in self._provided_in(parent(build_file)) if basename(file.path).startswith("__init__.")
        )
        return [parent(path) for path in inits if not self.files.is_file(path)]

    def _landing(self, node: Node, path: str, destination: str) -> tuple[str, bool]:
        home = node.workspace.folder
        file = relative(path, home) if is_under(path, home) else path
        return self.graph.dialect.module_paths(node.target, relative(node.folder, home), file, destination)

    def package_of(self, node: Node, path: str, destination: str) -> str:
        """Return the dotted package from which the file's relative imports start, as this target provides it."""
        landing, takes_prefix = self._landing(node, path, destination)
        prefix = self.graph.prefixes[node.workspace.folder][0] if takes_prefix else ""
        return join(prefix, parent(landing)).replace("/", ".")

    def renamed_packages(self) -> list[tuple[str, str]]:
        """Return each dotted package that a target's `base_module` makes of a folder, with that folder."""
        return sorted({pair for pairs in self._renamed_packages.all() for pair in pairs})

    @gathered(build_files_with(Feature.BASE_MODULE))
    def _renamed_packages(self, build_file: str) -> list[tuple[str, str]]:
        found = set()
        for node in self.graph.python_targets_in(parent(build_file)):
            for file in self.graph.sources(node) if node.target.base_module is not None else ():
                landing, takes_prefix = self._landing(node, file.path, file.destination)
                if not takes_prefix and basename(landing) == basename(file.path) and file.path in self.sources:
                    found.add((parent(landing).replace("/", "."), parent(file.path)))
        return sorted(found)

    def find(self, workspace: Workspace, module: str) -> Found | None:
        """Return the module's providers and file, or None when neither a target nor a file has it."""
        return self._find(workspace.folder, module)

    def providers_of(self, workspace: Workspace, module: str) -> Sequence[Provider]:
        found = self.find(workspace, module)
        return found.providers if found else ()

    @bounded_memo
    def _find(self, home: str, module: str) -> Found | None:
        if not self._may_have_top(home, module.partition(".")[0]):
            return None
        places = self._places(home, module)
        providers = [provider for place in places for provider in self._providers_under(_module_key(*place))]
        if providers:
            return Found(providers, providers[0].path)
        for root, name in (*places, *((root, module) for root in self._fixed_roots)):
            if path := self.finder.file_at(root, name):
                return Found(self._weak_owners(path), path)
        for root in self.roots_with(module.partition(".")[0]):
            if self._is_within(root, home) and (path := self.finder.file_at(root, module)):
                return Found(self._weak_owners(path), path, root)
        return None

    def _is_within(self, root: str, home: str) -> bool:
        """Return whether the folder is below the workspace, and not in a nested one that its labels cannot name."""
        workspace = self.graph.layout.workspace_of(root) if is_under(root, home) else None
        return workspace is not None and any(folder == workspace.folder for folder, _ in self._homes[home])

    @query
    def _may_have_top(self, home: str, top: str) -> bool:
        """Return False if no module of the workspace starts so. Most imports then depend on this answer alone."""
        prefixes = (prefix for _, prefixes in self._homes[home] for prefix in prefixes)
        if not top or any(prefix.partition(".")[0] == top for prefix in prefixes):
            return True
        return any(
            self.finder.file_at(folder, top)
            or self.files.is_folder(join(folder, top))
            or self._parent_packages[_module_key(folder, f"{top}.")]
            for folder, _ in self.stems(home, top)
        )

    def is_shipped(self, workspace: Workspace, module: str) -> bool:
        """Return whether some target provides a module of this name, or one directly inside it."""
        keys = [_module_key(*place) for place in self._places(workspace.folder, module)]
        is_top = "." not in module
        return any(self._providers_under(key) or self._parent_packages[f"{key}." if is_top else key] for key in keys)

    def name_as_shipped(self, node: Node, path: str) -> str:
        """Return the module that the target makes of the file."""
        destination = next((file.destination for file in self.provided_by(node) if file.path == path), basename(path))
        package = self.package_of(node, path, destination)
        return ".".join(filter(None, (package, dotted(basename(destination)))))

    def _weak_owners(self, path: str) -> list[Provider]:
        """Return the targets that provide the file under another name than was imported, which no dep will fix."""
        return [owner._replace(is_weak=True) for owner in self.owners_of(path)]

    def among(self, nodes: Set[Node], providers: Sequence[Provider]) -> Set[Node]:
        """Return those of the nodes that are providers.

        A file in a glob that many tests share has as many providers.
        """
        if len(providers) <= _FEW_PROVIDERS:
            return {provider.node for provider in providers if provider.node in nodes}
        if id(providers) not in self._provider_nodes:
            # The list is kept too, so that its id stays in use.
            self._provider_nodes[id(providers)] = providers, {provider.node for provider in providers}
        return self._provider_nodes[id(providers)][1] & nodes

    def roots_with(self, top: str) -> Sequence[str]:
        """Return the roots that targets declare, and that have a module or folder of this name."""
        return self._roots_with(top) if self.declared_roots else ()

    @memo
    def _roots_with(self, top: str) -> Sequence[str]:
        return Table(self._roots_by_top).get(top, ())

    @query_with_parts(changed_keys)
    def _roots_by_top(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for root in self.declared_roots:
            for name in sorted(self.finder.names_in(root)):
                found.setdefault(name, []).append(root)
        return found

    def stems(self, home: str, module: str) -> list[tuple[str, str]]:
        """Return each folder from which the module may be counted in a workspace, with its name from there."""
        roots = (*self._fixed_roots, *self.roots_with(module.partition(".")[0]))
        return self._places(home, module) + [(root, module) for root in roots]

    @bounded_memo
    def may_have_submodules(self, home: str, module: str) -> bool:
        return self._may_have_top(home, module.partition(".")[0]) and any(
            self.files.is_folder(join(folder, name.replace(".", "/")))
            or self._parent_packages[_module_key(folder, name)]
            for folder, name in self.stems(home, module)
        )

    @index(build_files)
    def _parent_packages(self, build_file: str) -> dict[str, bool]:
        """Return the package of each provided module, and its top-level name followed by a dot."""
        found = {}
        for file in self._provided_in(parent(build_file)):
            for module, _ in self._names_of(file):
                for name in (module.rpartition(".")[0], module.partition(".")[0] + "."):
                    found[_module_key(file.node.workspace.folder, name)] = True
        return found

    def _places(self, home: str, module: str) -> list[tuple[str, str]]:
        """Return each workspace in which the module may be, with its name there."""
        places = []
        for folder, prefixes in self._homes[home]:
            places.append((folder, module))
            for prefix in prefixes:
                if module == prefix or module.startswith(prefix + "."):
                    places.append((folder, module[len(prefix) + 1 :]))
        return places

    def _homes_of(self, workspace: Workspace) -> list[tuple[str, list[str]]]:
        """Return each workspace whose modules this one can import, with the dotted prefixes that they may have."""
        folders = dict.fromkeys((workspace.folder, *workspace.repositories.values()))
        return [(folder, self._module_prefixes(workspace, folder)) for folder in folders]

    def _module_prefixes(self, workspace: Workspace, folder: str) -> list[str]:
        prefixes = [prefix.replace("/", ".") for prefix in self.graph.prefixes.get(folder, ()) if prefix]
        if self.graph.dialect.has_monorepo_cells:
            return prefixes
        # Runfiles keep each repository in a folder of its name, unless a package of that name comes first.
        names = (name for name, place in workspace.repositories.items() if place == folder)
        return prefixes + [name for name in names if not self.files.is_folder(join(folder, name))]

    @memo
    def owns_name(self, home: str, top: str) -> bool:
        """Return whether a top-level name is the repository's own, even if the module below it is not found."""
        found = self._find(home, top)
        providers = found.providers if found else []
        if found and not found.root and (not providers or any(provider.root is None for provider in providers)):
            return True
        places = self._places(home, top)
        return len(places) > len({folder for folder, _ in places})

    @memo
    def has_open_package(self, home: str, top: str) -> bool:
        """Return whether a folder without `__init__.py` has the name: a package that others may add to."""
        workspaces = Workspaces.of(self.snapshot)
        folders = (join(folder, top) for folder in (home, *self._fixed_roots))
        return any(
            self.files.is_folder(folder) and workspaces.has_packages_below(self.graph.dialect.name, folder)
            for folder in folders
        )


def _module_key(home: str, module: str) -> str:
    return f"/{home} {module}"  # no path starts with a slash


def _is_module_key(key: str) -> bool:
    return key.startswith("/")
