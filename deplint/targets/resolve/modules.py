"""Which targets provide which modules."""

from collections.abc import Sequence, Set
from functools import cached_property
from typing import NamedTuple

from deplint.python.modules import ModuleFinder
from deplint.settings import Settings
from deplint.targets.dialects.base import Workspace
from deplint.targets.graph import Graph, Node
from deplint.targets.resolve.provided import dotted, provided_files
from deplint.tree.paths import ancestors, escapes, is_under, join, parent, relative

_FEW_PROVIDERS = 8


class Provider(NamedTuple):
    node: Node
    path: str  # the source, when there is one
    root: str | None = None  # the folder that some target must put on the import path for this name to work
    is_weak: bool = False  # it satisfies an import, but is never the dep to ask for


class Found(NamedTuple):
    providers: list[Provider]
    path: str | None  # the module's file, whether or not anything ships it
    root: str | None = None  # of a file that nothing ships under this name: as a provider's


class ModuleIndex:
    def __init__(self, graph: Graph, settings: Settings) -> None:
        self._graph = graph
        self.finder = ModuleFinder(graph.tree, settings.import_roots)
        self._providers: dict[tuple[str, str], list[Provider]] = {}
        self._found: dict[tuple[str, str], Found | None] = {}
        self._has_submodules: dict[tuple[str, str], bool] = {}
        self._homes: dict[str, list[tuple[str, list[str]]]] = {}
        self._nodes_of: dict[int, tuple[Sequence[Provider], set[Node]]] = {}
        self.owners_by_path: dict[str, list[Provider]] = {}  # by source path
        self._fixed_roots = sorted({*settings.import_roots, *graph.gazelle.python_roots()})
        self.root_declarers: dict[str, list[Node]] = {}
        for node in graph.targets:
            for entry in node.target.imports:
                if not escapes(root := join(node.folder, entry)) and root != node.workspace.folder:
                    self.root_declarers.setdefault(root, []).append(node)
        self._roots = {*self._fixed_roots, *self.root_declarers}
        for file in provided_files(graph):
            self._add(*file)

    def _add(self, node: Node, path: str, destination: str, is_weak: bool) -> None:
        home = node.workspace.folder
        provider = Provider(node, path, None, is_weak)
        self.owners_by_path.setdefault(path, []).append(provider)
        landing, _ = self._landing(node, path, destination)
        self._providers.setdefault((home, dotted(landing)), []).append(provider)
        for root in ancestors(parent(path)) if self._roots else ():
            if root in self._roots:
                rooted = provider if root in self._fixed_roots else Provider(node, path, root, is_weak)
                self._providers.setdefault((home, dotted(relative(path, root))), []).append(rooted)

    def _landing(self, node: Node, path: str, destination: str) -> tuple[str, bool]:
        home = node.workspace.folder
        file = relative(path, home) if is_under(path, home) else path
        return self._graph.dialect.module_paths(node.target, relative(node.folder, home), file, destination)

    def package_of(self, node: Node, path: str, destination: str) -> str:
        """The dotted package from which the file's relative imports start, as this target ships it."""
        landing, takes_prefix = self._landing(node, path, destination)
        prefix = self._graph.prefixes[node.workspace.folder][0] if takes_prefix else ""
        return join(prefix, parent(landing)).replace("/", ".")

    def find(self, workspace: Workspace, module: str) -> Found | None:
        """None when neither a target nor a file has the module."""
        key = (workspace.folder, module)
        if key not in self._found:
            self._found[key] = self._search(workspace, module)
        return self._found[key]

    def providers_of(self, workspace: Workspace, module: str) -> Sequence[Provider]:
        found = self.find(workspace, module)
        return found.providers if found else ()

    def _search(self, workspace: Workspace, module: str) -> Found | None:
        places = self._places(workspace, module)
        providers = [each for place in places for each in self._providers.get(place, ())]
        if providers:
            return Found(providers, providers[0].path)
        roots = [(root, module) for root in self._fixed_roots]
        if path := next(filter(None, (self.finder.file_at(*place) for place in (*places, *roots))), None):
            # A target may ship the file under another name, which no dep will mend.
            return Found([each._replace(is_weak=True) for each in self.owners_by_path.get(path, ())], path)
        for root in self.roots_with(module.partition(".")[0]):
            if is_under(root, workspace.folder) and (path := self.finder.file_at(root, module)):
                return Found([each._replace(is_weak=True) for each in self.owners_by_path.get(path, ())], path, root)
        return None

    def among(self, nodes: Set[Node], providers: Sequence[Provider]) -> Set[Node]:
        """Those of the nodes that are providers. A file in a glob that many tests share has as many providers."""
        if len(providers) <= _FEW_PROVIDERS:
            return {each.node for each in providers if each.node in nodes}
        if id(providers) not in self._nodes_of:
            self._nodes_of[id(providers)] = providers, {each.node for each in providers}  # which keeps the id in use
        return self._nodes_of[id(providers)][1] & nodes

    @cached_property
    def owners_below(self) -> dict[str, set[Node]]:
        """By folder, at any depth."""
        found: dict[str, set[Node]] = {}
        for path, providers in self.owners_by_path.items():
            nodes = [each.node for each in providers]
            for folder in ancestors(parent(path)):
                found.setdefault(folder, set()).update(nodes)
        return found

    def roots_with(self, top: str) -> Sequence[str]:
        """The roots that targets declare, and that have a module or folder of this name."""
        return self._roots_by_top.get(top, ())

    @cached_property
    def _roots_by_top(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for root in self.root_declarers:
            for name in self.finder.names_in(root):
                found.setdefault(name, []).append(root)
        return found

    def stems(self, workspace: Workspace, module: str) -> list[tuple[str, str]]:
        """Each folder from which the module may be counted, with its name from there."""
        roots = (*self._fixed_roots, *self.roots_with(module.partition(".")[0]))
        return self._places(workspace, module) + [(root, module) for root in roots]

    def may_have_submodules(self, workspace: Workspace, module: str) -> bool:
        key = (workspace.folder, module)
        if key not in self._has_submodules:
            self._has_submodules[key] = any(
                place in self._packages or self._graph.tree.is_folder(join(place[0], place[1].replace(".", "/")))
                for place in self.stems(workspace, module)
            )
        return self._has_submodules[key]

    @cached_property
    def _packages(self) -> set[tuple[str, str]]:
        return {(folder, module.rpartition(".")[0]) for folder, module in self._providers}

    def _places(self, workspace: Workspace, module: str) -> list[tuple[str, str]]:
        """Each workspace in which the module may be, with its name there."""
        if workspace.folder not in self._homes:
            folders = dict.fromkeys((workspace.folder, *workspace.repositories.values()))
            self._homes[workspace.folder] = [(each, self._module_prefixes(workspace, each)) for each in folders]
        places = []
        for folder, prefixes in self._homes[workspace.folder]:
            places.append((folder, module))
            for prefix in prefixes:
                if module == prefix or module.startswith(prefix + "."):
                    places.append((folder, module[len(prefix) + 1 :]))
        return places

    def _module_prefixes(self, workspace: Workspace, folder: str) -> list[str]:
        prefixes = [prefix.replace("/", ".") for prefix in self._graph.prefixes.get(folder, ()) if prefix]
        if self._graph.dialect.has_monorepo_cells:
            return prefixes
        # Runfiles keep each repository in a folder of its name, unless a package of that name comes first.
        names = (name for name, place in workspace.repositories.items() if place == folder)
        return prefixes + [name for name in names if not self._graph.tree.is_folder(join(folder, name))]

    def owns_name(self, workspace: Workspace, top: str) -> bool:
        """Whether a top-level name is the repository's own, even if the module below it is not found."""
        found = self.find(workspace, top)
        if found and (any(each.root is None for each in found.providers) or not found.providers) and not found.root:
            return True
        places = self._places(workspace, top)
        return len(places) > len({folder for folder, _ in places})

    def has_open_package(self, workspace: Workspace, top: str) -> bool:
        """Whether a folder without `__init__.py` has the name: a package that others may add to."""
        folders = (join(folder, top) for folder in (workspace.folder, *self._fixed_roots))
        return any(map(self._has_packages_below, folders))

    def _has_packages_below(self, folder: str) -> bool:
        return self._graph.tree.is_folder(folder) and any(is_under(each, folder) for each in self._graph.packages)
