"""Which listed deps nothing accounts for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from deplint.pypi.matching import has_known_modules, is_well_known, works_unimported
from deplint.pypi.names import prefixes_of
from deplint.python.facts import SourceFacts
from deplint.targets.graph import Node
from deplint.targets.model import Entry, Role
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.markers import wanted_labels
from deplint.targets.resolve.mentions import mentioned_modules
from deplint.targets.resolve.outside import pip_distribution
from deplint.targets.resolve.resolution import Resolution
from deplint.tree.paths import ancestors, join, parent


def unused_deps(
    checker: DepChecker, sources: Mapping[str, SourceFacts], nodes: Sequence[Node] | None = None
) -> Iterator[tuple[Node, Entry, Node]]:
    """Each entry once, with the first target that has it. An entry that targets share must be unused by all."""
    candidates: dict[tuple[object, ...], tuple[Node, Entry, Node]] = {}
    needed = set()
    nodes = checker.graph.python_targets if nodes is None else nodes
    spare = _spare_deps(checker, sources, nodes)
    for node in nodes:
        for entry, dep in node.deps:
            is_own = entry.is_written and not (entry.is_kept or entry.is_possible)
            is_macros = entry.path != checker.graph.build_files[node.folder] and checker.graph.is_shared(node, "deps")
            if is_own and not is_macros and (entry.is_repeated or dep in spare.get(node, ())):
                candidates.setdefault((entry.at, entry.text), (node, entry, dep))
            else:
                needed.add((entry.at, entry.text))
    return (found for key, found in candidates.items() if key not in needed)


def _spare_deps(
    checker: DepChecker, sources: Mapping[str, SourceFacts], nodes: Sequence[Node]
) -> dict[Node, set[Node]]:
    """Strings and stubs are read only for the targets whose imports leave a dep unaccounted for."""
    spare: dict[Node, set[Node]] = {}
    for node in (each for each in nodes if _can_be_judged(checker, each, sources)):
        # Most deps own a module that is imported, which is quick to see.
        owners = {
            resolved.resolution.providers[0].node
            for resolved in checker.resolver.imports_of(node)
            if resolved.resolution.providers
        }
        deps = [dep for entry, dep in node.deps if dep not in owners and _is_python_dep(entry, dep)]
        if deps and (left := _not_among(deps, _used_nodes(checker, node, sources))):
            spare[node] = left
    mentioned = mentioned_modules(checker, spare)
    return {node: _not_among(left, _named_nodes(checker, node, mentioned[node])) for node, left in spare.items()}


def _not_among(deps: Iterable[Node], used: set[Node]) -> set[Node]:
    return {dep for dep in deps if used.isdisjoint(with_forwarded_deps([dep]))}


def _named_nodes(checker: DepChecker, node: Node, names: set[str]) -> set[Node]:
    """What gives a module that one of the names is, or is an attribute of."""
    labels = checker.resolver.labels
    found: set[Node] = set()
    for resolution in map(Resolution, names):
        found.update(labels.of(resolution), labels.stubs(resolution))
    for module in {each for name in names for each in prefixes_of(name)}:
        found.update(provider.node for provider in checker.resolver.modules.providers_of(node.workspace, module))
    return found


def _can_be_judged(checker: DepChecker, node: Node, sources: Mapping[str, SourceFacts]) -> bool:
    """Whether all that the target imports is known."""
    target = node.target
    if node.stands_for_deps or target.is_unmanaged or target.has_unknown_srcs:
        return False
    files = [file for file in checker.graph.sources(node) if not file.path.endswith(".pyi")]
    is_readable = all(file.path in sources and not sources[file.path].problem for file in files)
    return is_readable and bool(files or target.entry_modules)


def _is_python_dep(entry: Entry, dep: Node) -> bool:
    """Whether imports are all that the dep could be for."""
    if distribution := pip_distribution(dep, entry):
        return not works_unimported(distribution)
    if entry.is_name or dep.target.is_always_needed:
        return False
    behind = with_forwarded_deps([dep])
    ends = [each for each in behind if not each.stands_for_deps]
    adds_roots = any(each.target.imports and each.stands_for_deps for each in behind)
    is_known = all(each.is_python and not each.target.has_unknown_srcs for each in ends)
    carries_modules = any(link.name.endswith((".py", ".so", ".pyd")) for each in ends for link in each.links)
    return bool(ends) and is_known and not adds_roots and not carries_modules


def _used_nodes(checker: DepChecker, node: Node, sources: Mapping[str, SourceFacts]) -> set[Node]:
    resolver, modules = checker.resolver, checker.resolver.modules
    listed = with_forwarded_deps(dep for _, dep in node.deps)
    own = [file.path for file in checker.graph.sources(node) if file.path in sources]
    used = {checker.graph.resolve(label, node) for path in own for label in wanted_labels(sources[path])}
    names = [resolver.entry_module(node, module) for module in node.target.entry_modules]
    names += (f"{name}.__main__" for name in list(names))
    used.update(label for name in names for label in checker.third_party.labels(resolver.resolution(node, name)))
    for resolved in {id(resolved.resolution): resolved for resolved in resolver.imports_of(node)}.values():
        labels = resolver.labels.of(resolved.resolution)
        is_unmatched = resolved.resolution.distribution and not labels
        if is_unmatched and not is_well_known(resolved.resolution.module.partition(".")[0]):
            # Any pip dep whose modules are not known may be what gives it.
            pips = ((dep, pip_distribution(dep, entry)) for entry, dep in node.deps)
            used.update(dep for dep, name in pips if name and not has_known_modules(name))
        used |= modules.among(listed, resolved.resolution.providers)
        used |= labels | resolver.labels.stubs(resolved.resolution)
        names.append(resolved.resolution.module)
    # Importing a module runs the `__init__.py` of each package above it.
    for module in {each for name in names for each in prefixes_of(name)}:
        used |= modules.among(listed, modules.providers_of(node.workspace, module))
    implicit = ["__init__.py"] if node.target.role is Role.BINARY else ["__init__.py", "conftest.py"]
    above = {folder for path in own for folder in ancestors(parent(path))}
    paths = [*own, *(join(folder, name) for folder in above for name in implicit)]
    if node.target.main:
        paths.append(join(node.folder, node.target.main))
    return used.union(*(modules.among(listed, modules.owners_by_path.get(path, ())) for path in paths))
