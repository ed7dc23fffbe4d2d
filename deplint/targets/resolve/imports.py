"""What each import of a target refers to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from deplint.pypi.matching import is_well_known
from deplint.pypi.names import distributions_of, is_namespace, is_stdlib, prefixes_of
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import, Timing
from deplint.settings import Settings
from deplint.targets.gazelle import NO_DIRECTIVES, Directives
from deplint.targets.graph import Graph, Node, Presence, SourceFile
from deplint.targets.model import PROGRAM_ROLES, Role
from deplint.targets.reach import Reach
from deplint.targets.resolve.markers import Markers
from deplint.targets.resolve.modules import Found, ModuleIndex, Provider
from deplint.targets.resolve.outside import OutsideLabels
from deplint.targets.resolve.provided import dotted
from deplint.targets.resolve.resolution import Resolution, ResolvedImport
from deplint.targets.resolve.roots import RootCertainty, Roots
from deplint.tree.paths import join, parent

_EAGER = Timing.EAGER.value  # looking an enum's member up is slow, and this is the hottest loop


class Resolver:
    def __init__(self, graph: Graph, settings: Settings, sources: Mapping[str, SourceFacts], reach: Reach) -> None:
        self.graph = graph
        self.modules = ModuleIndex(graph, settings)
        self.labels = OutsideLabels(graph, settings)
        self.roots = Roots(self.modules, reach)
        self._settings = settings
        self._sources = sources
        self._known: dict[str, dict[object, list[Resolution]]] = {}  # by workspace
        self._outsiders: dict[tuple[str, str], Resolution] = {}
        self._tops: dict[tuple[str, str], tuple[bool, bool]] = {}
        # Made once, since tests that share a glob all ship their neighbours, and all import them.
        self._neighbours: dict[tuple[str, str], Resolution] = {}
        self._with_neighbours: dict[object, tuple[Resolution, Resolution]] = {}
        self._imports_of: dict[Node, list[ResolvedImport]] = {}

    def imports_of(self, node: Node) -> list[ResolvedImport]:
        """The imports of a Python target's sources, less those of the standard library."""
        if node not in self._imports_of:
            files = {file.path: file for file in self.graph.sources(node) if file.path in self._sources}
            found = [resolved for file in files.values() for resolved in self.imports_in(node, file)]
            if module := node.target.main_module:
                found += self._imports_of_main(node, self.entry_module(node, module), files)
            found += (resolved for module in node.target.entry_modules for resolved in self._entry_import(node, module))
            self._imports_of[node] = found
        return self._imports_of[node]

    def users_of(self, paths: Iterable[str]) -> set[Node]:
        """The targets whose uses come from one of these sources."""
        return {node for path in paths for node in self._users.get(path, ())}

    def forget(self, node: Node) -> list[ResolvedImport]:
        """Returns the uses that the target had."""
        return self._imports_of.pop(node, [])

    @cached_property
    def _users(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        for node in self.graph.python_targets:
            module = node.target.main_module
            entry = self.modules.find(node.workspace, self.entry_module(node, module)) if module else None
            borrowed = (provider.path for provider in entry.providers[:1]) if entry else ()
            for path in (*(file.path for file in self.graph.sources(node)), *borrowed):
                found.setdefault(path, []).append(node)
        return found

    def may_be_unresolved(self, node: Node, path: str) -> bool:
        """A quick look at a source that is in no target: most of them import nothing that is lost."""
        known = self._known.setdefault(node.workspace.folder, {})
        for module, names, level, *_ in self._sources[path].imports:
            if level or (names and path.endswith("__init__.py")):
                return True
            if (resolutions := known.get(module)) is None:
                resolutions = self._remembered(known, node, module, names)
            for resolution in resolutions:
                if resolution.is_unresolved or self.modules.roots_with(module.partition(".")[0]):
                    return True
        return False

    def resolution(self, node: Node, module: str) -> Resolution:
        """What `import module` would mean in the target, for a module outside the standard library."""
        found = self._resolutions(node, module, ())
        return self._stated(node, self.graph.gazelle.at(node.folder), module, (), found)[0]

    def entry_module(self, node: Node, module: str) -> str:
        """A leading dot makes an entry point relative to the target's own package."""
        if not module.startswith("."):
            return module
        return (self.modules.package_of(node, join(node.folder, "main.py"), "main.py") + module).lstrip(".")

    def _entry_import(self, node: Node, written: str) -> Iterator[ResolvedImport]:
        """One that is not the repository's own may be anything that a macro or the build tool supplies."""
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

    def _imports_of_main(self, node: Node, module: str, own: Mapping[str, SourceFile]) -> Iterator[ResolvedImport]:
        """What a dep's file imports only when it is run, since this target is the one that runs it."""
        found = self.modules.find(node.workspace, module)
        for provider in found.providers[:1] if found and found.path not in own else ():
            imports_of = self.imports_of(provider.node) if provider.node.target.role is Role.LIBRARY else ()
            for resolved in imports_of:
                if resolved.path == provider.path and resolved.statement.timing == Timing.MAIN:
                    yield resolved._replace(is_eager=True)

    def imports_in(self, node: Node, file: SourceFile) -> Iterator[ResolvedImport]:
        path, facts = file.path, self._sources[file.path]
        folder = parent(path)
        directives = self.graph.gazelle.at(folder)
        has_rulings = directives is not NO_DIRECTIVES or self._settings.module_labels
        has_markers = directives is not NO_DIRECTIVES or facts.comments or node.target.ignored_modules
        markers = Markers(path, facts, node.target, directives) if has_markers else None
        known = self._known.setdefault(node.workspace.folder, {})
        nearby = None if self.modules.root_declarers else self.modules.finder.names_in(folder)
        is_main = self.is_main(node, file)
        for statement in facts.imports:
            module = self._absolute(node, file, statement) if statement.level else statement.module
            if module is None:
                continue
            names, timing = statement.names, statement.timing
            if (resolutions := known.get(module)) is None:
                resolutions = self._remembered(known, node, module, names)
            if names and path.endswith("__init__.py"):
                resolutions = self._in_package(node, path, module, names) or resolutions
            if has_rulings:
                resolutions = self._stated(node, directives, module, names, resolutions)
            is_eager = timing == _EAGER or (timing == Timing.MAIN and is_main)
            label = markers and markers.provider_label(statement)
            if label and (named := self.graph.resolve(label, node)).is_target:
                yield ResolvedImport(
                    path, statement, Resolution(module, [Provider(named, "")], is_stated=True), is_eager, False
                )
                continue
            for resolution in resolutions:
                is_waived = markers is not None and markers.waive(statement, module, resolution.module)
                if nearby is None or resolution.module.partition(".")[0] in nearby:
                    resolution = self._in_context(node, path, directives, resolution, names, is_script=is_main)
                yield ResolvedImport(path, statement, resolution, is_eager, is_waived)

    def _absolute(self, node: Node, file: SourceFile, statement: Import) -> str | None:
        folders = self.modules.package_of(node, file.path, file.destination).split(".")
        kept = len(folders) - statement.level + 1
        return ".".join(filter(None, (*folders[:kept], statement.module))) if kept >= 0 else None

    def _remembered(
        self, known: dict[object, list[Resolution]], node: Node, module: str, names: Sequence[str]
    ) -> list[Resolution]:
        """Only for a package does the meaning depend on which names are imported."""
        key = (module, *names)
        if (resolutions := known.get(key)) is None:
            is_general = names and not self._may_be_package(node, module)
            resolutions = known[module if is_general else key] = self._resolutions(node, module, names)
        return resolutions

    def _may_be_package(self, node: Node, module: str) -> bool:
        if is_namespace(module) or module in self.labels.named_packages:
            return True
        if self.modules.may_have_submodules(node.workspace, module):
            return True
        found = self.modules.find(node.workspace, module)
        return bool(found and (found.path or "").endswith("__init__.py"))

    def _resolutions(self, node: Node, module: str, names: Sequence[str]) -> list[Resolution]:
        """`from a.b import c` means `a.b.c` when something provides that, and otherwise `a.b`. Never `a`."""
        find, workspace = self.modules.find, node.workspace
        if is_stdlib(module):
            # The repository may shadow it; a dep on the shadow is then used, but none is demanded.
            inner_names = names if self.modules.may_have_submodules(workspace, module) else ()
            shadows = (find(workspace, name) for name in (module, *(f"{module}.{name}" for name in inner_names)))
            providers = [each._replace(is_weak=True) for found in shadows if found for each in found.providers]
            return [Resolution(module, providers)] if providers else []
        resolutions, attributes = [], []
        is_package = names and self.modules.may_have_submodules(workspace, module)
        found = find(workspace, module)
        for name in names:
            inner = f"{module}.{name}".lstrip(".")
            if is_package and (submodule := find(workspace, inner)):
                resolutions.append(Resolution(inner, *submodule))
            elif name != "*" and self._is_only_a_module(node, found, module, name):
                resolutions.append(self._outside(node, inner) if found is None else Resolution(inner))
            else:
                attributes.append(name)
        if attributes or not names:
            if found is None:
                resolutions.append(self._outside(node, module))
            elif self._is_charged(found, attributes):
                resolutions.append(Resolution(module, *found))
            else:
                resolutions.append(Resolution(module, [each._replace(is_weak=True) for each in found.providers]))
        return resolutions

    def _is_only_a_module(self, node: Node, found: Found | None, module: str, name: str) -> bool:
        """Whether `from module import name`, if it works at all, loads a module of that name."""
        if found is None:
            is_own_folder = self.modules.may_have_submodules(node.workspace, module)
            if is_namespace(module) or f"{module}.{name}" in self.labels.named_modules:
                return True
            return is_own_folder and not self._outside(node, module).distribution
        paths = {each.path for each in found.providers} or {found.path or ""}
        is_rooted = found.root is not None or (len(paths) > 1 and any(each.root for each in found.providers))
        if is_rooted or name.startswith("__") or not all(path.endswith("__init__.py") for path in paths):
            return False
        is_outsider = any(each.root for each in found.providers) and self._is_distribution(self._outside(node, module))
        return not is_outsider and all(
            path in self._sources and not self._sources[path].may_bind(name) for path in paths
        )

    def _in_package(self, node: Node, path: str, module: str, names: Sequence[str]) -> list[Resolution] | None:
        """An `__init__.py` that imports a name from itself has not bound it yet, so it means a module."""
        found = self.modules.find(node.workspace, module)
        if found is None or found.path != path or "*" in self._sources[path].names:
            return None
        inner = ((name, self.modules.find(node.workspace, name)) for name in (f"{module}.{each}" for each in names))
        return [Resolution(name, *submodule) if submodule else Resolution(name) for name, submodule in inner]

    def _is_charged(self, found: Found, names: Sequence[str]) -> bool:
        facts = self._sources.get(found.path or "")
        if not facts or not found.path or not found.path.endswith("__init__.py"):
            return True
        # Build tools make up a missing `__init__.py`, so importing the package alone does not fail.
        if names:
            return any(map(facts.may_bind, names))
        return any(not each.is_weak and each.node.target.role not in PROGRAM_ROLES for each in found.providers)

    def _outside(self, node: Node, module: str) -> Resolution:
        """Of a module that is not found: a distribution's, unless its top-level name is the repository's own."""
        workspace, top = node.workspace, module.partition(".")[0]
        if (workspace.folder, module) not in self._outsiders:
            if (workspace.folder, top) not in self._tops:
                is_own = not top or self.modules.owns_name(workspace, top)
                self._tops[workspace.folder, top] = is_own, self.modules.has_open_package(workspace, top)
            is_own, is_open = self._tops[workspace.folder, top]
            resolution = Resolution(
                module, distribution=distributions_of(module, self._settings.distribution_modules)[0]
            )
            is_own = is_own or (is_open and not self._adds_to_package(resolution))
            self._outsiders[workspace.folder, module] = Resolution(module) if is_own else resolution
        return self._outsiders[workspace.folder, module]

    def _adds_to_package(self, resolution: Resolution) -> bool:
        return self.labels.has_wheel(resolution) or is_namespace(resolution.module.partition(".")[0])

    def _is_distribution(self, resolution: Resolution) -> bool:
        """Whether there is more than its name to say so, and files of that name nearby are no reason to doubt it."""
        if not resolution.distribution or not self.labels.of(resolution):
            return False
        return self.labels.has_wheel(resolution) or is_well_known(resolution.module.partition(".")[0])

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
        """What depends on the importer: the import roots in force, and the files beside it."""
        module = resolution.module
        if resolution.stated_label:
            return resolution  # a manifest overrules the files beside the importer too
        if self.modules.root_declarers:
            resolution = self._under_roots(node, path, resolution)
        is_settled = resolution.path is not None and "." in module and not self.modules.root_declarers
        if is_settled or (resolution.providers and not resolution.path):
            return resolution
        tree, folder = self.graph.tree, parent(path)
        top = join(folder, module.partition(".")[0])
        own_roots = [join(node.folder, entry) for entry in node.target.imports]
        if not (f"{top}.py" in tree.files or tree.has_folder(top) or (own_roots and not resolution.path)):
            return resolution
        if resolution.is_unresolved and f"{top}.py" in tree.files and f"{top}.py" != path:
            module = module.partition(".")[0]  # the rest is an attribute of the neighbour
        for name in (*(f"{module}.{name}" for name in names), module):
            near = self.modules.finder.file_below([folder, *own_roots], name)
            if near and near != path:
                is_rooted = not near.startswith(top) or folder in own_roots
                if is_rooted or directives.options.get("python_resolve_sibling_imports") == "true":
                    return self._neighbours.setdefault(
                        (name, near), Resolution(name, self.modules.owners_by_path.get(near, ()), near)
                    )
                if not is_script and self._is_distribution(resolution):
                    return resolution
                return self._with_neighbour(module, resolution, near)
        return resolution

    def _with_neighbour(self, module: str, resolution: Resolution, near: str) -> Resolution:
        """A script's own folder is on the path only sometimes: enough to satisfy, not to demand."""
        path = resolution.path if resolution.providers else None
        if (key := (module, near, path, id(resolution.providers))) not in self._with_neighbours:
            weak = (each._replace(is_weak=True) for each in self.modules.owners_by_path.get(near, ()))
            # The old meaning is kept so that its id stays in use.
            self._with_neighbours[key] = resolution, Resolution(module, [*resolution.providers, *weak], path)
        return self._with_neighbours[key][1]

    def _under_roots(self, node: Node, path: str, resolution: Resolution) -> Resolution:
        if resolution.root is not None or any(each.root is not None for each in resolution.providers):
            outside = resolution if is_stdlib(resolution.module) else self._outside(node, resolution.module)
            weakest = RootCertainty.COMES_WITH_OWNER if self._is_distribution(outside) else RootCertainty.FROM_ABOVE
            resolution = self.roots.narrowed(node, path, resolution, weakest) or outside
        if resolution.distribution and not self._is_distribution(resolution):
            top = resolution.module.partition(".")[0]
            folders = (join(root, top) for root in self.roots.holding(node, path, top))
            if not is_well_known(top) and any(map(self.modules.finder.has_modules_below, folders)):
                return Resolution(resolution.module)
        return resolution

    def _stated(
        self, node: Node, directives: Directives, module: str, names: Sequence[str], found: list[Resolution]
    ) -> list[Resolution]:
        """Settings, directives and manifests overrule what was found, unless that has the longer name."""
        stated: dict[str, Resolution] = {}
        for wanted in [f"{module}.{name}" for name in names] or [module]:
            inferred = next((m for m in found if m.module == wanted), None) or next(
                (m for m in found if m.module == module), None
            )
            for name in prefixes_of(wanted):
                if label := self._settings.module_labels.get(name) or directives.label_for(name):
                    inferred = Resolution(name, [Provider(self.graph.resolve(label, node), "")], is_stated=True)
                    break
                if manifest := next((each for each in directives.manifests if name in each.distributions), None):
                    distribution = manifest.distributions[name]
                    label = directives.pip_label(manifest.hub, distribution)
                    inferred = Resolution(
                        name, distribution=distributions_of(name, {distribution: [name]})[0], stated_label=label
                    )
                    break
                if inferred and inferred.module == name and inferred.path:
                    break
            if inferred:
                stated[inferred.module] = inferred
        return list(stated.values())

    def entry_point(self, node: Node) -> str | None:
        """The source that a binary or test starts with."""
        for module in node.target.entry_modules:
            found = self.modules.find(node.workspace, self.entry_module(node, module))
            return found.path if found else None
        files = (file for file in self.graph.sources(node) if file.presence is Presence.PRESENT)
        return next((file.path for file in files if self.is_main(node, file)), None)

    def is_main(self, node: Node, file: SourceFile) -> bool:
        target = node.target
        if target.role is Role.LIBRARY:
            return False
        if module := target.main_module:
            return f".{self.entry_module(node, module)}".endswith(f".{dotted(file.destination)}")
        main = target.main or ("" if self.graph.dialect.main_is_a_source else f"{node.name}.py")
        return bool(main) and f"/{file.path}".endswith("/" + main.rpartition(":")[2])
