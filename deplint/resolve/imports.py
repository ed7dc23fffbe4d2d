"""What each import of a target refers to."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deplint.build.gazelle import NO_DIRECTIVES, Directives
from deplint.build.graph import Graph, Node, SourceFile
from deplint.build.model import Role
from deplint.build.reach import Reach
from deplint.manifests.distributions import distributions_of, is_namespace, is_stdlib, prefixes_of
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import, Timing
from deplint.resolve.modules import Found, ModuleIndex, Provider, dotted
from deplint.settings import Settings
from deplint.tree.paths import join, parent

_MANUAL = re.compile(r"@manual\b(?:\s*=\s*[\"']?([^\s\"',]+))?")
_ANNOTATION = re.compile(r"#\s*gazelle:(ignore|include_dep)\s+(.*)")


class Meaning(NamedTuple):
    """A first-party module has providers or a path; a third-party one has a distribution; an unknown one has none."""

    module: str
    providers: Sequence[Provider] = ()
    path: str | None = None
    distribution: str | None = None
    stated_label: str | None = None  # a manifest or a setting gives the distribution's label


class Use(NamedTuple):
    path: str
    statement: Import
    meaning: Meaning
    is_eager: bool
    is_waived: bool  # a marker says that it needs no dep


class Resolver:
    def __init__(self, graph: Graph, settings: Settings, sources: Mapping[str, SourceFacts], reach: Reach) -> None:
        self.graph = graph
        self.modules = ModuleIndex(graph, settings)
        self._settings = settings
        self._sources = sources
        self._reach = reach
        self._memo: dict[tuple[str, ...], list[Meaning]] = {}
        self._first_party: dict[tuple[str, str], bool] = {}
        self._uses: dict[Node, list[Use]] = {}

    def uses(self, node: Node) -> list[Use]:
        """The imports of a Python target's sources, less those of the standard library."""
        if node not in self._uses:
            files = {file.path: file for file in self.graph.sources(node) if file.path in self._sources}
            found = [use for file in files.values() for use in self._uses_in(node, file)]
            if module := node.target.main_module:
                found += self._uses_of_main(node, self.entry_module(node, module), files)
            self._uses[node] = found
        return self._uses[node]

    def meaning(self, node: Node, module: str) -> Meaning:
        """What `import module` would mean in the target, for a module outside the standard library."""
        found = self._meanings(node, module, ())
        return self._stated(node, self.graph.gazelle.at(node.folder), module, (), found)[0]

    def entry_module(self, node: Node, module: str) -> str:
        """A leading dot makes an entry point relative to the target's own package."""
        if not module.startswith("."):
            return module
        return (self.modules.package_of(node, join(node.folder, "main.py"), "main.py") + module).lstrip(".")

    def _uses_of_main(self, node: Node, module: str, own: Mapping[str, SourceFile]) -> Iterator[Use]:
        """What a dep's file imports only when it is run, since this target is the one that runs it."""
        found = self.modules.find(node.workspace, module)
        for provider in found.providers[:1] if found and found.path not in own else ():
            uses = self.uses(provider.node) if provider.node.target.role == Role.LIBRARY else ()
            for use in uses:
                if use.path == provider.path and use.statement.timing == Timing.MAIN:
                    yield use._replace(is_eager=True)

    def included_labels(self, node: Node) -> Iterator[str]:
        """The labels that annotations in its sources ask for."""
        for file in self.graph.sources(node):
            facts = self._sources.get(file.path)
            yield from _annotated(facts, "include_dep") if facts else ()
            for comment in facts.comments if facts else ():
                yield from filter(None, _MANUAL.findall(comment.text))

    def _uses_in(self, node: Node, file: SourceFile) -> Iterator[Use]:
        path, facts = file.path, self._sources[file.path]
        directives = self.graph.gazelle.at(parent(path))
        ignored = {*directives.ignored_modules, *node.target.ignored_modules, *_annotated(facts, "ignore")}
        is_skipped = directives.skips(path) or any("@noautodeps" in comment.text for comment in facts.comments)
        is_plain = directives is NO_DIRECTIVES and not self._settings.module_labels
        for statement in facts.imports:
            module, names, level, timing = statement[:4]
            if level:
                folders = self.modules.package_of(node, path, file.destination).split(".")
                if level - 1 > len(folders):
                    continue
                module = ".".join(filter(None, (*folders[: len(folders) - level + 1], module)))
            key = (node.workspace.folder, module, *names)
            meanings = self._memo.get(key)
            if meanings is None:
                meanings = self._memo[key] = self._meanings(node, module, names)
            if not meanings and is_plain:
                continue
            if not is_plain:
                meanings = self._stated(node, directives, module, names, meanings)
            is_eager = timing == Timing.EAGER or (timing == Timing.MAIN and self._is_entry_point(node, file))
            is_waived = is_skipped
            for text in facts.comments_on(statement) if facts.comments else ():
                manual = _MANUAL.search(text)
                if manual and manual[1] and not (named := self.graph.resolve(manual[1], node)).status:
                    meanings = [Meaning(module, [Provider(named, "")])]
                elif manual or "pants: no-infer-dep" in text:
                    is_waived = True
            for meaning in meanings:
                if meaning.path is None or self.modules.root_declarers or "." not in meaning.module:
                    meaning = self._in_context(node, path, directives, meaning, names)
                is_ignored = bool(ignored) and not ignored.isdisjoint((module, *(f"{module}.{n}" for n in names)))
                if is_ignored and module not in ignored and meaning.module != module:
                    is_ignored = meaning.module in ignored
                yield Use(path, statement, meaning, is_eager, is_waived or is_ignored)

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
        for name in names:
            if is_package and (found := find(workspace, inner := f"{module}.{name}".lstrip("."))):
                meanings.append(Meaning(inner, *found))
            elif is_namespace(module) and not find(workspace, module):
                meanings.append(self._outside(node, f"{module}.{name}"))
            else:
                attributes.append(name)
        if attributes or not names:
            found = find(workspace, module)
            if found is None:
                meanings.append(self._outside(node, module))
            elif self._is_charged(found, attributes):
                meanings.append(Meaning(module, *found))
            else:
                meanings.append(Meaning(module, [each._replace(is_weak=True) for each in found.providers]))
        return meanings

    def _is_charged(self, found: Found, names: Sequence[str]) -> bool:
        facts = self._sources.get(found.path or "")
        if not facts or not found.path or not found.path.endswith("__init__.py"):
            return True
        # Build tools make up a missing `__init__.py`, so importing the package alone does not fail.
        return any(map(facts.may_bind, names)) if names else any(not each.is_weak for each in found.providers)

    def _outside(self, node: Node, module: str) -> Meaning:
        top = module.partition(".")[0]
        key = (node.workspace.folder, top)
        if key not in self._first_party:
            self._first_party[key] = not top or self.modules.is_first_party(node.workspace, top)
        if self._first_party[key]:
            return Meaning(module)
        return Meaning(module, distribution=distributions_of(module, self._settings.distribution_modules)[0])

    def _in_context(
        self, node: Node, path: str, directives: Directives, meaning: Meaning, names: Sequence[str]
    ) -> Meaning:
        """What depends on the importer: the import roots in force, and the files beside it."""
        module = meaning.module
        if meaning.stated_label:
            return meaning  # a manifest overrules the files beside the importer too
        if any(each.root is not None for each in meaning.providers):
            usable = [each for each in meaning.providers if each.root is None or self._has_root(node, each)]
            meaning = meaning._replace(providers=usable) if usable else self._outside(node, module)
        if meaning.providers and not meaning.path:
            return meaning
        tree, folder = self.graph.tree, parent(path)
        top = join(folder, module.partition(".")[0])
        own_roots = [join(node.folder, entry) for entry in node.target.imports]
        if not (f"{top}.py" in tree.files or tree.has_folder(top) or (own_roots and not meaning.path)):
            return meaning
        for name in (*(f"{module}.{name}" for name in names), module):
            near = self.modules.find_below_roots(name, [folder, *own_roots])
            if near and near != path:
                shippers = self.modules.shippers.get(near, [])
                is_rooted = not near.startswith(top) or folder in own_roots
                if is_rooted or directives.options.get("python_resolve_sibling_imports") == "true":
                    return Meaning(name, shippers, near)
                # A script's own folder is on the path only sometimes: enough to satisfy, not to demand.
                weak = [each._replace(is_weak=True) for each in shippers]
                return Meaning(module, [*meaning.providers, *weak], meaning.path if meaning.providers else None)
        return meaning

    def _has_root(self, node: Node, provider: Provider) -> bool:
        declarers = self.modules.root_declarers[provider.root or ""]
        return provider.node in declarers or any(self._reach.reaches(each, declarers) for each in (node, provider.node))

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
                    inferred = Meaning(name, [Provider(self.graph.resolve(label, node), "")])
                    break
                if manifest := next((each for each in directives.manifests if name in each.distributions), None):
                    distribution = manifest.distributions[name]
                    label = directives.pip_label(manifest.hub, distribution)
                    inferred = Meaning(name, (), None, distributions_of(name, {distribution: [name]})[0], label)
                    break
                if inferred and inferred.module == name and inferred.path:
                    break
            if inferred:
                stated[inferred.module] = inferred
        return list(stated.values())

    def _is_entry_point(self, node: Node, file: SourceFile) -> bool:
        target = node.target
        if target.role == Role.LIBRARY:
            return False
        if module := target.main_module:
            return self.entry_module(node, module).endswith(dotted(file.destination))
        main = target.main or ("" if self.graph.dialect.main_is_a_source else f"{node.name}.py")
        return bool(main) and f"/{file.path}".endswith("/" + main.rpartition(":")[2])


def _annotated(facts: SourceFacts, name: str) -> list[str]:
    found = (_ANNOTATION.match(comment.text) for comment in facts.comments)
    return [item for each in found if each and each[1] == name for item in each[2].replace(",", " ").split()]
