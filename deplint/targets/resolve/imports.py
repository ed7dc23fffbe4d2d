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
from deplint.targets.resolve.resolution import Meaning, Use
from deplint.targets.resolve.roots import Force, Roots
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
        self._known: dict[str, dict[object, list[Meaning]]] = {}  # by workspace
        self._outsiders: dict[tuple[str, str], Meaning] = {}
        self._tops: dict[tuple[str, str], tuple[bool, bool]] = {}
        # Made once, since tests that share a glob all ship their neighbours, and all import them.
        self._neighbours: dict[tuple[str, str], Meaning] = {}
        self._with_neighbours: dict[object, tuple[Meaning, Meaning]] = {}
        self._uses: dict[Node, list[Use]] = {}

    def uses(self, node: Node) -> list[Use]:
        """The imports of a Python target's sources, less those of the standard library."""
        if node not in self._uses:
            files = {file.path: file for file in self.graph.sources(node) if file.path in self._sources}
            found = [use for file in files.values() for use in self.uses_in(node, file)]
            if module := node.target.main_module:
                found += self._uses_of_main(node, self.entry_module(node, module), files)
            found += (use for module in node.target.entry_modules for use in self._use_of_entry(node, module))
            self._uses[node] = found
        return self._uses[node]

    def users_of(self, paths: Iterable[str]) -> set[Node]:
        """The targets whose uses come from one of these sources."""
        return {node for path in paths for node in self._users.get(path, ())}

    def forget(self, node: Node) -> list[Use]:
        """Returns the uses that the target had."""
        return self._uses.pop(node, [])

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
            if (meanings := known.get(module)) is None:
                meanings = self._remembered(known, node, module, names)
            for meaning in meanings:
                if meaning.is_unresolved or self.modules.roots_with(module.partition(".")[0]):
                    return True
        return False

    def meaning(self, node: Node, module: str) -> Meaning:
        """What `import module` would mean in the target, for a module outside the standard library."""
        found = self._meanings(node, module, ())
        return self._stated(node, self.graph.gazelle.at(node.folder), module, (), found)[0]

    def entry_module(self, node: Node, module: str) -> str:
        """A leading dot makes an entry point relative to the target's own package."""
        if not module.startswith("."):
            return module
        return (self.modules.package_of(node, join(node.folder, "main.py"), "main.py") + module).lstrip(".")

    def _use_of_entry(self, node: Node, written: str) -> Iterator[Use]:
        """One that is not the repository's own may be anything that a macro or the build tool supplies."""
        module, site = self.entry_module(node, written), node.target.site
        if is_stdlib(module):
            return
        if self.modules.find(node.workspace, f"{module}.__main__"):
            module += ".__main__"
        meaning = self._in_context(node, site.path, NO_DIRECTIVES, self.meaning(node, module), (), is_script=False)
        if not meaning.distribution:
            statement = Import(module, (), 0, Timing.EAGER, site.line, site.column, site.line)
            yield Use(site.path, statement, meaning, is_eager=True, is_waived=False, is_entry_point=True)

    def _uses_of_main(self, node: Node, module: str, own: Mapping[str, SourceFile]) -> Iterator[Use]:
        """What a dep's file imports only when it is run, since this target is the one that runs it."""
        found = self.modules.find(node.workspace, module)
        for provider in found.providers[:1] if found and found.path not in own else ():
            uses = self.uses(provider.node) if provider.node.target.role is Role.LIBRARY else ()
            for use in uses:
                if use.path == provider.path and use.statement.timing == Timing.MAIN:
                    yield use._replace(is_eager=True)

    def uses_in(self, node: Node, file: SourceFile) -> Iterator[Use]:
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
            if (meanings := known.get(module)) is None:
                meanings = self._remembered(known, node, module, names)
            if names and path.endswith("__init__.py"):
                meanings = self._in_package(node, path, module, names) or meanings
            if has_rulings:
                meanings = self._stated(node, directives, module, names, meanings)
            is_eager = timing == _EAGER or (timing == Timing.MAIN and is_main)
            label = markers and markers.provider_label(statement)
            if label and (named := self.graph.resolve(label, node)).is_target:
                yield Use(path, statement, Meaning(module, [Provider(named, "")], is_stated=True), is_eager, False)
                continue
            for meaning in meanings:
                is_waived = markers is not None and markers.waive(statement, module, meaning.module)
                if nearby is None or meaning.module.partition(".")[0] in nearby:
                    meaning = self._in_context(node, path, directives, meaning, names, is_script=is_main)
                yield Use(path, statement, meaning, is_eager, is_waived)

    def _absolute(self, node: Node, file: SourceFile, statement: Import) -> str | None:
        folders = self.modules.package_of(node, file.path, file.destination).split(".")
        kept = len(folders) - statement.level + 1
        return ".".join(filter(None, (*folders[:kept], statement.module))) if kept >= 0 else None

    def _remembered(
        self, known: dict[object, list[Meaning]], node: Node, module: str, names: Sequence[str]
    ) -> list[Meaning]:
        """Only for a package does the meaning depend on which names are imported."""
        key = (module, *names)
        if (meanings := known.get(key)) is None:
            is_general = names and not self._may_be_package(node, module)
            meanings = known[module if is_general else key] = self._meanings(node, module, names)
        return meanings

    def _may_be_package(self, node: Node, module: str) -> bool:
        if is_namespace(module) or module in self.labels.named_packages:
            return True
        if self.modules.may_have_submodules(node.workspace, module):
            return True
        found = self.modules.find(node.workspace, module)
        return bool(found and (found.path or "").endswith("__init__.py"))

    def _meanings(self, node: Node, module: str, names: Sequence[str]) -> list[Meaning]:
        """`from a.b import c` means `a.b.c` when something provides that, and otherwise `a.b`. Never `a`."""
        find, workspace = self.modules.find, node.workspace
        if is_stdlib(module):
            # The repository may shadow it; a dep on the shadow is then used, but none is demanded.
            inner_names = names if self.modules.may_have_submodules(workspace, module) else ()
            shadows = (find(workspace, name) for name in (module, *(f"{module}.{name}" for name in inner_names)))
            providers = [each._replace(is_weak=True) for found in shadows if found for each in found.providers]
            return [Meaning(module, providers)] if providers else []
        meanings, attributes = [], []
        is_package = names and self.modules.may_have_submodules(workspace, module)
        found = find(workspace, module)
        for name in names:
            inner = f"{module}.{name}".lstrip(".")
            if is_package and (submodule := find(workspace, inner)):
                meanings.append(Meaning(inner, *submodule))
            elif name != "*" and self._is_only_a_module(node, found, module, name):
                meanings.append(self._outside(node, inner) if found is None else Meaning(inner))
            else:
                attributes.append(name)
        if attributes or not names:
            if found is None:
                meanings.append(self._outside(node, module))
            elif self._is_charged(found, attributes):
                meanings.append(Meaning(module, *found))
            else:
                meanings.append(Meaning(module, [each._replace(is_weak=True) for each in found.providers]))
        return meanings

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

    def _in_package(self, node: Node, path: str, module: str, names: Sequence[str]) -> list[Meaning] | None:
        """An `__init__.py` that imports a name from itself has not bound it yet, so it means a module."""
        found = self.modules.find(node.workspace, module)
        if found is None or found.path != path or "*" in self._sources[path].names:
            return None
        inner = ((name, self.modules.find(node.workspace, name)) for name in (f"{module}.{each}" for each in names))
        return [Meaning(name, *submodule) if submodule else Meaning(name) for name, submodule in inner]

    def _is_charged(self, found: Found, names: Sequence[str]) -> bool:
        facts = self._sources.get(found.path or "")
        if not facts or not found.path or not found.path.endswith("__init__.py"):
            return True
        # Build tools make up a missing `__init__.py`, so importing the package alone does not fail.
        if names:
            return any(map(facts.may_bind, names))
        return any(not each.is_weak and each.node.target.role not in PROGRAM_ROLES for each in found.providers)

    def _outside(self, node: Node, module: str) -> Meaning:
        """Of a module that is not found: a distribution's, unless its top-level name is the repository's own."""
        workspace, top = node.workspace, module.partition(".")[0]
        if (workspace.folder, module) not in self._outsiders:
            if (workspace.folder, top) not in self._tops:
                is_own = not top or self.modules.owns_name(workspace, top)
                self._tops[workspace.folder, top] = is_own, self.modules.has_open_package(workspace, top)
            is_own, is_open = self._tops[workspace.folder, top]
            meaning = Meaning(module, distribution=distributions_of(module, self._settings.distribution_modules)[0])
            is_own = is_own or (is_open and not self._adds_to_package(meaning))
            self._outsiders[workspace.folder, module] = Meaning(module) if is_own else meaning
        return self._outsiders[workspace.folder, module]

    def _adds_to_package(self, meaning: Meaning) -> bool:
        return self.labels.has_wheel(meaning) or is_namespace(meaning.module.partition(".")[0])

    def _is_distribution(self, meaning: Meaning) -> bool:
        """Whether there is more than its name to say so, and files of that name nearby are no reason to doubt it."""
        if not meaning.distribution or not self.labels.of(meaning):
            return False
        return self.labels.has_wheel(meaning) or is_well_known(meaning.module.partition(".")[0])

    def _in_context(
        self, node: Node, path: str, directives: Directives, meaning: Meaning, names: Sequence[str], *, is_script: bool
    ) -> Meaning:
        """What depends on the importer: the import roots in force, and the files beside it."""
        module = meaning.module
        if meaning.stated_label:
            return meaning  # a manifest overrules the files beside the importer too
        if self.modules.root_declarers:
            meaning = self._under_roots(node, path, meaning)
        is_settled = meaning.path is not None and "." in module and not self.modules.root_declarers
        if is_settled or (meaning.providers and not meaning.path):
            return meaning
        tree, folder = self.graph.tree, parent(path)
        top = join(folder, module.partition(".")[0])
        own_roots = [join(node.folder, entry) for entry in node.target.imports]
        if not (f"{top}.py" in tree.files or tree.has_folder(top) or (own_roots and not meaning.path)):
            return meaning
        if meaning.is_unresolved and f"{top}.py" in tree.files and f"{top}.py" != path:
            module = module.partition(".")[0]  # the rest is an attribute of the neighbour
        for name in (*(f"{module}.{name}" for name in names), module):
            near = self.modules.finder.file_below([folder, *own_roots], name)
            if near and near != path:
                is_rooted = not near.startswith(top) or folder in own_roots
                if is_rooted or directives.options.get("python_resolve_sibling_imports") == "true":
                    return self._neighbours.setdefault(
                        (name, near), Meaning(name, self.modules.shippers.get(near, ()), near)
                    )
                if not is_script and self._is_distribution(meaning):
                    return meaning
                return self._with_neighbour(module, meaning, near)
        return meaning

    def _with_neighbour(self, module: str, meaning: Meaning, near: str) -> Meaning:
        """A script's own folder is on the path only sometimes: enough to satisfy, not to demand."""
        path = meaning.path if meaning.providers else None
        if (key := (module, near, path, id(meaning.providers))) not in self._with_neighbours:
            weak = (each._replace(is_weak=True) for each in self.modules.shippers.get(near, ()))
            # The old meaning is kept so that its id stays in use.
            self._with_neighbours[key] = meaning, Meaning(module, [*meaning.providers, *weak], path)
        return self._with_neighbours[key][1]

    def _under_roots(self, node: Node, path: str, meaning: Meaning) -> Meaning:
        if meaning.root is not None or any(each.root is not None for each in meaning.providers):
            outside = meaning if is_stdlib(meaning.module) else self._outside(node, meaning.module)
            weakest = Force.COMES_WITH_OWNER if self._is_distribution(outside) else Force.FROM_ABOVE
            meaning = self.roots.narrowed(node, path, meaning, weakest) or outside
        if meaning.distribution and not self._is_distribution(meaning):
            top = meaning.module.partition(".")[0]
            folders = (join(root, top) for root in self.roots.holding(node, path, top))
            if not is_well_known(top) and any(map(self.modules.finder.has_modules_below, folders)):
                return Meaning(meaning.module)
        return meaning

    def _stated(
        self, node: Node, directives: Directives, module: str, names: Sequence[str], found: list[Meaning]
    ) -> list[Meaning]:
        """Settings, directives and manifests overrule what was found, unless that has the longer name."""
        stated: dict[str, Meaning] = {}
        for wanted in [f"{module}.{name}" for name in names] or [module]:
            inferred = next((m for m in found if m.module == wanted), None) or next(
                (m for m in found if m.module == module), None
            )
            for name in prefixes_of(wanted):
                if label := self._settings.module_labels.get(name) or directives.label_for(name):
                    inferred = Meaning(name, [Provider(self.graph.resolve(label, node), "")], is_stated=True)
                    break
                if manifest := next((each for each in directives.manifests if name in each.distributions), None):
                    distribution = manifest.distributions[name]
                    label = directives.pip_label(manifest.hub, distribution)
                    inferred = Meaning(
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
