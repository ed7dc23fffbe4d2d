"""Which listed deps nothing accounts for."""

from collections.abc import Iterable, Iterator, Sequence

from deplint.pypi.matching import has_known_modules, is_well_known, works_unimported
from deplint.pypi.names import prefixes_of
from deplint.targets.call_sites import CallSites
from deplint.targets.model import Attribute, Entry, Role
from deplint.targets.nodes import Node
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.markers import wanted_labels
from deplint.targets.resolve.mentions import mentioned_modules
from deplint.targets.resolve.outside import pip_distribution
from deplint.targets.resolve.resolution import Resolution
from deplint.tree.paths import ancestors, join, parent

UnusedDep = tuple[Node, Entry, Node]


def unused_deps(checker: DepChecker, nodes: Sequence[Node] | None = None) -> list[UnusedDep]:
    """Return each unused entry once, with the first target that has it. One that targets share is unused by all."""
    candidates: dict[tuple[object, ...], UnusedDep] = {}
    needed = set()
    nodes = checker.graph.python_targets if nodes is None else nodes
    for node in nodes:
        unaccounted = _unaccounted_deps(checker, node)
        for entry, dep in node.deps:
            if (entry.is_repeated or dep in unaccounted) and _is_removable(checker, node, entry):
                candidates.setdefault((entry.at, entry.text), (node, entry, dep))
            else:
                needed.add((entry.at, entry.text))
    return [found for key, found in candidates.items() if key not in needed]


def unused_deps_in(checker: DepChecker, folder: str) -> list[UnusedDep]:
    """Return those of one package. An entry in a `.bzl` file must be unused in each package with a call there."""
    graph, call_sites = checker.graph, CallSites.of(checker.snapshot, *checker.scope)
    found = unused_deps(checker, graph.python_targets_in(folder))
    other_files = {entry.path for _, entry, _ in found} - {graph.build_files[folder]}
    folders = {other for path in other_files for other in call_sites.packages_with_calls_in(path)}
    if folders - {folder}:
        in_order = sorted({folder, *folders}, key=graph.build_files.__getitem__)
        found = unused_deps(checker, [node for other in in_order for node in graph.python_targets_in(other)])
    return [unused for unused in found if unused[0].folder == folder]


def _is_removable(checker: DepChecker, node: Node, entry: Entry) -> bool:
    """Return whether the entry was written for this target, and is neither marked nor a shared macro's."""
    if not entry.is_written or entry.is_kept or entry.is_possible:
        return False
    if entry.path == checker.graph.build_files[node.folder]:
        return True
    return not CallSites.of(checker.snapshot, *checker.scope).is_shared(node, Attribute.DEPS)


def _unaccounted_deps(checker: DepChecker, node: Node) -> set[Node]:
    """Return the deps that nothing uses. Strings and stubs are read only if the imports leave any."""
    if not _are_imports_known(checker, node):
        return set()
    # Most deps own a module that is imported, which is quick to see.
    providers = (resolved.resolution.providers for resolved in checker.resolver.imports_of(node))
    owners = {of_import[0].node for of_import in providers if of_import}
    deps = {dep for entry, dep in node.deps if dep not in owners and _is_python_dep(entry, dep)}
    if deps:
        deps = _not_among(deps, _used_nodes(checker, node))
    if deps:
        deps = _not_among(deps, _named_nodes(checker, node, mentioned_modules(checker, node)))
    return deps


def _not_among(deps: Iterable[Node], used: set[Node]) -> set[Node]:
    return {dep for dep in deps if used.isdisjoint(with_forwarded_deps([dep]))}


def _named_nodes(checker: DepChecker, node: Node, names: set[str]) -> set[Node]:
    """Return what gives a module that one of the names is, or is an attribute of."""
    labels = checker.resolver.labels
    found: set[Node] = set()
    for resolution in map(Resolution, names):
        found.update(labels.for_module(resolution), labels.stubs(resolution))
    for module in _with_packages(names):
        found.update(provider.node for provider in checker.resolver.modules.providers_of(node.workspace, module))
    return found


def _with_packages(modules: Iterable[str]) -> set[str]:
    return {prefix for module in modules for prefix in prefixes_of(module)}


def _are_imports_known(checker: DepChecker, node: Node) -> bool:
    target, sources = node.target, checker.sources
    if node.stands_for_deps or target.is_unmanaged or target.has_unknown_srcs:
        return False
    files = [file for file in checker.graph.sources(node) if not file.path.endswith(".pyi")]
    is_readable = all(file.path in sources and not sources[file.path].problem for file in files)
    return is_readable and bool(files or target.entry_modules)


def _is_python_dep(entry: Entry, dep: Node) -> bool:
    """Return whether imports are all that the dep could be for."""
    if distribution := pip_distribution(dep, entry):
        return not works_unimported(distribution)
    if entry.is_name or dep.summary.is_always_needed:
        return False
    behind = with_forwarded_deps([dep])
    ends = [node for node in behind if not node.stands_for_deps]
    if not ends or any(node.summary.imports and node.stands_for_deps for node in behind):
        return False
    if not all(map(_has_known_modules, ends)):
        return False
    return not any(link.name.endswith((".py", ".so", ".pyd")) for node in ends for link in node.links)


def _has_known_modules(node: Node) -> bool:
    return node.is_python and not node.summary.has_unknown_srcs and not node.summary.has_unknown_base_module


def _used_nodes(checker: DepChecker, node: Node) -> set[Node]:
    """Return what the target needs for its imports, its entry point, its markers and its own files."""
    resolver, modules, sources = checker.resolver, checker.resolver.modules, checker.sources
    listed = with_forwarded_deps(dep for _, dep in node.deps)
    paths = [file.path for file in checker.graph.sources(node) if file.path in sources]
    used = {checker.graph.resolve(label, node) for path in paths for label in wanted_labels(sources[path])}
    names = [resolver.entry_module(node, module) for module in node.target.entry_modules]
    names += [f"{name}.__main__" for name in names]
    for name in names:
        used |= checker.third_party.labels(resolver.resolution(node, name))
    for resolution in {id(resolved.resolution): resolved.resolution for resolved in resolver.imports_of(node)}.values():
        used |= modules.among(listed, resolution.providers)
        used.update(_outside_providers(checker, node, resolution))
        names.append(resolution.module)
    # Importing a module runs the `__init__.py` of each package above it.
    for module in _with_packages(names):
        used |= modules.among(listed, modules.providers_of(node.workspace, module))
    for path in (*paths, *_loaded_without_import(node, paths)):
        used |= modules.among(listed, modules.owners_of(path))
    return used


def _outside_providers(checker: DepChecker, node: Node, resolution: Resolution) -> Iterator[Node]:
    """Yield the labels that may give an imported module, or its type stubs."""
    labels = checker.resolver.labels.for_module(resolution)
    yield from labels
    yield from checker.resolver.labels.stubs(resolution)
    if resolution.distribution and not labels and not is_well_known(resolution.module.partition(".")[0]):
        # Any pip dep whose modules are not known may be what gives it.
        for entry, dep in node.deps:
            if (name := pip_distribution(dep, entry)) and not has_known_modules(name):
                yield dep


def _loaded_without_import(node: Node, paths: Sequence[str]) -> list[str]:
    """Return the files that Python, pytest or the build tool load along with these sources."""
    names = ["__init__.py"] if node.summary.role is Role.BINARY else ["__init__.py", "conftest.py"]
    folders = {folder for path in paths for folder in ancestors(parent(path))}
    main = [join(node.folder, node.target.main)] if node.target.main else []
    return [*(join(folder, name) for folder in folders for name in names), *main]
