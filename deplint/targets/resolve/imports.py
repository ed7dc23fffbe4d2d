"""What each import of a target refers to."""

from collections.abc import Iterator, Mapping, Sequence

from deplint.engine.indexes import index
from deplint.engine.queries import bounded_memo, memo, unstored_query
from deplint.engine.snapshot import Snapshot
from deplint.pypi.matching import is_well_known
from deplint.pypi.names import distributions_of, is_stdlib, prefixes_of
from deplint.python.imports import Import, Timing
from deplint.targets.gazelle import NO_DIRECTIVES, Directives
from deplint.targets.model import Role
from deplint.targets.nodes import Node, Presence, SourceFile
from deplint.targets.packages import Feature
from deplint.targets.resolve.base import GraphComponent, build_files_with
from deplint.targets.resolve.lookup import ModuleLookup
from deplint.targets.resolve.markers import Markers
from deplint.targets.resolve.modules import ModuleIndex, Provider
from deplint.targets.resolve.outside import OutsideLabels
from deplint.targets.resolve.provided import dotted
from deplint.targets.resolve.resolution import Resolution, ResolvedImport
from deplint.targets.resolve.roots import RootCertainty, Roots
from deplint.tree.paths import join, parent

_EAGER = Timing.EAGER.value  # looking an enum's member up is slow, and this is the hottest loop


class Resolver(GraphComponent):
    """It adds to `ModuleLookup` what depends on the importer: its import roots, its neighbours and its markers."""

    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self.modules = ModuleIndex.of(snapshot, dialect)
        self.labels = OutsideLabels.of(snapshot, dialect)
        self._lookup = ModuleLookup.of(snapshot, dialect)
        self._roots = Roots(self.modules)
        # Made once each, since tests that share a glob all own their neighbours, and all import them.
        self._with_neighbours: dict[object, tuple[Resolution, Resolution]] = {}

    def imports_of(self, node: Node) -> list[ResolvedImport]:
        """Return the imports of a Python target's sources, less those of the standard library."""
        if node.graph and node.is_python:
            return self.imports_in_package(node.folder)[node]
        return self._resolved_imports(node)

    @unstored_query
    def imports_in_package(self, folder: str) -> dict[Node, list[ResolvedImport]]:
        return {node: self._resolved_imports(node) for node in self.graph.python_targets_in(folder)}

    def _resolved_imports(self, node: Node) -> list[ResolvedImport]:
        target = node.target
        files = {file.path: file for file in self.graph.sources(node) if file.path in self.sources}
        found = [resolved for file in files.values() for resolved in self.imports_in(node, file)]
        if target.main_module:
            found += self._imports_of_main(node, files)
        for module in target.entry_modules:
            found += self._entry_import(node, module)
        return found

    def may_be_unresolved(self, node: Node, path: str) -> bool:
        """Return False if a quick look shows that a source in no target imports nothing that is missing."""
        home = node.workspace.folder
        for module, names, level, *_ in self.sources[path].imports:
            if level or (names and path.endswith("__init__.py")):
                return True
            for resolution in self._lookup.resolutions(home, module, names):
                if resolution.is_unresolved or self.modules.roots_with(module.partition(".")[0]):
                    return True
        return False

    def resolution(self, node: Node, module: str) -> Resolution:
        """Return what `import module` would be in the target. Nothing provides a module of the standard library."""
        found = self._lookup.resolutions(node.workspace.folder, module, ())
        stated = self._stated(node, self.graph.gazelle.at(node.folder), module, (), found)
        return stated[0] if stated else Resolution(module)

    def entry_module(self, node: Node, module: str) -> str:
        """Return the full name of an entry point. A leading dot makes it relative to the target's own package."""
        if not module.startswith("."):
            return module
        return (self.modules.package_of(node, join(node.folder, "main.py"), "main.py") + module).lstrip(".")

    def _entry_import(self, node: Node, written: str) -> Iterator[ResolvedImport]:
        """Yield the entry point as an import, unless it is third-party: a macro or the build tool may supply that."""
        module, site = self.entry_module(node, written), node.target.site
        if is_stdlib(module):
            return
        if self.modules.find(node.workspace, f"{module}.__main__"):
            module += ".__main__"
        resolution = self._in_context(
            node, site.path, NO_DIRECTIVES, self.resolution(node, module), (), is_script=False
        )
        if not resolution.distribution:
            statement = Import(module, (), 0, Timing.EAGER, site.line, site.column, site.line)
            yield ResolvedImport(site.path, statement, resolution, is_eager=True, is_waived=False, is_entry_point=True)

    def programs_running(self, path: str) -> list[Node]:
        """Return the targets whose `main_module` is this source."""
        return [self.graph.node(node_id) for node_ids in self._main_sources[path] for node_id in node_ids]

    @index(build_files_with(Feature.MAIN_MODULE))
    def _main_sources(self, build_file: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for node in self.graph.python_targets_in(parent(build_file)):
            if provider := self._main_provider(node):
                found.setdefault(provider.path, []).append(node.id)
        return found

    def _main_provider(self, node: Node) -> Provider | None:
        """Return what provides the target's `main_module`."""
        module = node.target.main_module
        found = self.modules.find(node.workspace, self.entry_module(node, module)) if module else None
        return found.providers[0] if found and found.providers else None

    def _imports_of_main(self, node: Node, own: Mapping[str, SourceFile]) -> Iterator[ResolvedImport]:
        """Yield what a dep's file imports only when it is run, since this target is the one that runs it."""
        provider = self._main_provider(node)
        if provider is None or provider.path in own or provider.node.summary.role is not Role.LIBRARY:
            return
        file = {file.path: file for file in self.graph.sources(provider.node)}.get(provider.path)
        for resolved in self.imports_in(provider.node, file) if file and file.path in self.sources else ():
            if resolved.statement.timing == Timing.MAIN:
                yield resolved._replace(is_eager=True)

    def imports_in(self, node: Node, file: SourceFile) -> Iterator[ResolvedImport]:
        path, facts, target = file.path, self.sources[file.path], node.target
        directives = self.graph.gazelle.at(parent(path))
        has_markers = directives is not NO_DIRECTIVES or facts.comments or target.ignored_modules
        markers = Markers(path, facts, target, directives) if has_markers else None
        is_main = self.is_main(node, file)
        for statement in facts.imports:
            module = self._absolute(node, file, statement) if statement.level else statement.module
            if module is None:
                continue
            is_eager = statement.timing == _EAGER or (is_main and statement.timing == Timing.MAIN)
            if markers and (named := self._named_by_marker(node, markers, statement)):
                resolution = Resolution(module, [Provider(named, "")], is_stated=True)
                yield ResolvedImport(path, statement, resolution, is_eager, False)
                continue
            for resolution in self._resolutions(node, path, directives, module, statement.names):
                is_waived = markers is not None and markers.waive(statement, module, resolution.module)
                resolution = self._in_context(node, path, directives, resolution, statement.names, is_script=is_main)
                yield ResolvedImport(path, statement, resolution, is_eager, is_waived)

    def _named_by_marker(self, node: Node, markers: Markers, statement: Import) -> Node | None:
        label = markers.provider_label(statement)
        named = self.graph.resolve(label, node) if label else None
        return named if named and named.is_target else None

    def _resolutions(
        self, node: Node, path: str, directives: Directives, module: str, names: tuple[str, ...]
    ) -> list[Resolution]:
        found = self._lookup.resolutions(node.workspace.folder, module, names)
        if self._lookup.is_in_own_package(node.workspace.folder, path, module.partition(".")[0]):
            found = [own for resolution in found for own in self._as_own(node, resolution, names)]
        if names and path.endswith("__init__.py"):
            found = self._in_package(node, path, module, names) or found
        if directives is not NO_DIRECTIVES or self.settings.module_labels:
            found = self._stated(node, directives, module, names, found)
        return found

    def _as_own(self, node: Node, resolution: Resolution, names: Sequence[str]) -> list[Resolution]:
        """Return a module of the importer's own package as first-party. It does not come from its published wheel."""
        module = resolution.module
        if not resolution.distribution:
            return [resolution]
        if "." in module or not names:
            return [Resolution(module)]
        inner = (f"{module}.{name}" for name in names)
        return [Resolution(name) for name in inner if not self.modules.find(node.workspace, name)]

    def _absolute(self, node: Node, file: SourceFile, statement: Import) -> str | None:
        folders = self.modules.package_of(node, file.path, file.destination).split(".")
        kept = len(folders) - statement.level + 1
        return ".".join(filter(None, (*folders[:kept], statement.module))) if kept >= 0 else None

    def _in_package(self, node: Node, path: str, module: str, names: Sequence[str]) -> list[Resolution] | None:
        """Return the submodules that an `__init__.py` imports from itself, since it has not bound those names yet."""
        found = self.modules.find(node.workspace, module)
        if found is None or found.path != path or "*" in self.sources[path].names:
            return None
        resolutions = []
        for submodule in (f"{module}.{name}" for name in names):
            inner = self.modules.find(node.workspace, submodule)
            resolutions.append(Resolution(submodule, *inner) if inner else Resolution(submodule))
        return resolutions

    def _in_context(
        self,
        node: Node,
        path: str,
        directives: Directives,
        resolution: Resolution,
        names: Sequence[str],
        *,
        is_script: bool,
    ) -> Resolution:
        """Return the resolution as the importer's import roots, and the files beside it, change it."""
        if resolution.stated_label:
            return resolution  # a manifest overrules the files beside the importer too
        module = resolution.module
        if self.modules.declared_roots:
            resolution = self._under_roots(node, path, resolution)
        elif resolution.path is not None and "." in module:
            return resolution
        if resolution.providers and not resolution.path:
            return resolution
        is_script &= not self.graph.dialect.has_one_import_root
        folder, top = parent(path), module.partition(".")[0]
        has_module, has_folder = self._is_beside(folder, top)
        if not (
            has_module or has_folder or (self.modules.declared_roots and node.summary.imports and not resolution.path)
        ):
            return resolution
        if resolution.is_unresolved and has_module and join(folder, f"{top}.py") != path:
            module = top  # the rest is an attribute of the neighbour
        return self._nearby(node, path, directives, resolution, module, names, is_script=is_script)

    @bounded_memo
    def _is_beside(self, folder: str, top: str) -> tuple[bool, bool]:
        """Return whether the folder has a module of this name, and whether it has a folder."""
        stem = join(folder, top)
        return self.files.has_file(f"{stem}.py"), self.files.has_folder(stem)

    def _nearby(
        self,
        node: Node,
        path: str,
        directives: Directives,
        resolution: Resolution,
        module: str,
        names: Sequence[str],
        *,
        is_script: bool,
    ) -> Resolution:
        """Return the resolution with the file that the module is beside the importer or under its own roots, if any."""
        folder = parent(path)
        own_roots = [join(node.folder, entry) for entry in node.summary.imports]
        for name in (*(f"{module}.{name}" for name in names), module):
            near = self.modules.finder.file_below([folder, *own_roots], name)
            if near and near != path:
                is_rooted = not near.startswith(join(folder, module.partition(".")[0])) or folder in own_roots
                if is_rooted or directives.options.get("python_resolve_sibling_imports") == "true":
                    return self._neighbour(name, near)
                if not is_script and self._lookup.is_distribution(resolution):
                    return resolution
                return self._with_neighbour(module, resolution, near)
        return resolution

    @memo
    def _neighbour(self, module: str, path: str) -> Resolution:
        return Resolution(module, self.modules.owners_of(path), path)

    def _with_neighbour(self, module: str, resolution: Resolution, near: str) -> Resolution:
        """Return it with the neighbour's owners as weak providers: a script's folder is on the path only sometimes."""
        path, owners = resolution.path if resolution.providers else None, self.modules.owners_of(near)
        if (key := (module, near, path, id(resolution.providers))) not in self._with_neighbours:
            weak = (owner._replace(is_weak=True) for owner in owners)
            # The old resolution is kept so that its id stays in use.
            self._with_neighbours[key] = resolution, Resolution(module, [*resolution.providers, *weak], path)
        return self._with_neighbours[key][1]

    def _under_roots(self, node: Node, path: str, resolution: Resolution) -> Resolution:
        lookup = self._lookup
        if resolution.root is not None or any(provider.root is not None for provider in resolution.providers):
            is_shadow = is_stdlib(resolution.module)
            outside = resolution if is_shadow else lookup.outside(node.workspace.folder, resolution.module)
            weakest = RootCertainty.COMES_WITH_OWNER if lookup.is_distribution(outside) else RootCertainty.FROM_ABOVE
            resolution = self._roots.narrowed(node, path, resolution, weakest) or outside
        if resolution.distribution and not lookup.is_distribution(resolution):
            top = resolution.module.partition(".")[0]
            folders = (join(root, top) for root in self._roots.holding(node, path, top))
            if not is_well_known(top) and any(map(self.modules.finder.has_modules_below, folders)):
                return Resolution(resolution.module)
        return resolution

    def _stated(
        self, node: Node, directives: Directives, module: str, names: Sequence[str], found: list[Resolution]
    ) -> list[Resolution]:
        """Return the resolutions after settings, directives and manifests have overruled them."""
        by_module = {resolution.module: resolution for resolution in reversed(found)}
        stated: dict[str, Resolution] = {}
        for wanted in [f"{module}.{name}" for name in names] or [module]:
            inferred = by_module.get(wanted) or by_module.get(module)
            if resolution := self._overruled(node, directives, wanted, inferred):
                stated[resolution.module] = resolution
        return list(stated.values())

    def _overruled(
        self, node: Node, directives: Directives, module: str, inferred: Resolution | None
    ) -> Resolution | None:
        """Return what is stated of the module or a package above it, unless the file found has a longer name."""
        for name in prefixes_of(module):
            if label := self.settings.module_labels.get(name) or directives.label_for(name):
                return Resolution(name, [Provider(self.graph.resolve(label, node), "")], is_stated=True)
            for manifest in directives.manifests:
                if distribution := manifest.distributions.get(name):
                    label = directives.pip_label(manifest.hub, distribution)
                    normalized = distributions_of(name, {distribution: [name]})[0]
                    return Resolution(name, distribution=normalized, stated_label=label)
            if inferred and inferred.module == name and inferred.path:
                break
        return inferred

    def entry_point(self, node: Node) -> str | None:
        """Return the source that a binary or test starts with."""
        for module in node.target.entry_modules:
            found = self.modules.find(node.workspace, self.entry_module(node, module))
            return found.path if found else None
        files = (file for file in self.graph.sources(node) if file.presence is Presence.PRESENT)
        return next((file.path for file in files if self.is_main(node, file)), None)

    def is_main(self, node: Node, file: SourceFile) -> bool:
        if node.summary.role is Role.LIBRARY:
            return False
        target = node.target
        if module := target.main_module:
            return f".{self.entry_module(node, module)}".endswith(f".{dotted(file.destination)}")
        main = target.main or target.default_main or ("" if self.graph.dialect.main_is_a_source else f"{node.name}.py")
        return bool(main) and f"/{file.path}".endswith("/" + main.rpartition(":")[2])
