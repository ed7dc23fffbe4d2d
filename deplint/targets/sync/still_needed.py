"""Tells whether a dep, or a target that has lost its sources, gives its dependents more than modules."""

import re
from collections.abc import Collection, Iterable, Iterator, Set

from deplint.targets.model import Entry
from deplint.targets.nodes import Node, Presence
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.provided import dotted
from deplint.targets.srcs import expand
from deplint.targets.sync.context import SyncContext
from deplint.tree.paths import basename, join

Edges = Set[tuple[Node, Node]]  # each from a target to one of its deps

# A call that loads modules by a name which is not written out, with the literal start of that name if it has one.
COMPUTED_IMPORT = re.compile(
    r"""\b(?:import_module|__import__|run_module)\(\s*+(?!["'][\w.]+["']\s*[,)])(?:f?["']([\w.]*))?"""
    r"""|\b(?:iter_modules|walk_packages)\("""
)


def reachable(start: Node, removed_edges: Edges = frozenset()) -> set[Node]:
    """Return `start` and its transitive deps, as they would be without `removed_edges`."""
    reached, pending = {start}, [start]
    while pending:
        node = pending.pop()
        deps = [dep for dep in node.successors if dep not in reached and (node, dep) not in removed_edges]
        reached.update(deps)
        pending += deps
    return reached


def reason_to_keep_target(ctx: SyncContext, node: Node, base: SyncContext | None, new_owners: Set[Node]) -> str:
    """Return what the dependents of a library without sources may still need from it, or else an empty string."""
    dependents = [rdep for rdep, _ in ctx.rdeps_of(node) if _has_sources_left(ctx, rdep)]
    edges = {(dependent, node) for dependent in dependents}
    for dependent in dependents:
        remaining = reachable(dependent, edges).union(*map(reachable, new_owners))
        if reason := data_still_named(ctx, [node], remaining):
            return reason
        # One that imported the sources has lost its use for the target. Any other has the dep for something else.
        if node.key not in _imported_keys(base, dependent) and (gift := _gift(ctx, node, dependent, remaining, base)):
            return f"{dependent.label} gets {gift} through it"
    return ""


def _has_sources_left(ctx: SyncContext, node: Node) -> bool:
    files = ctx.graph.sources(node)
    return not files or any(file.presence is not Presence.MISSING for file in files)


def _imported_keys(ctx: SyncContext | None, node: Node) -> set[str]:
    """Return the keys of all that provides an import of the target with the same key in `ctx`."""
    same = ctx.graph.find_target(node.key) if ctx else None
    if ctx is None or same is None or not same.is_python:
        return set()
    imports = ctx.checker.resolver.imports_of(same)
    return {provider.key for resolved in imports for provider in ctx.providers_for_import(resolved)}


def _gift(ctx: SyncContext, node: Node, dependent: Node, remaining: Set[Node], base: SyncContext | None) -> str:
    """Return a data file, an import root or a dep that only `node` gives, in words, or else an empty string."""
    if data := set(_data_of(ctx, [node])).difference(_data_of(ctx, remaining)):
        return min(data)
    if roots := _roots_of([node]) - _roots_of(remaining):
        return f"the import root {min(roots) or '.'}"
    # A dep that the sources imported goes with them, and one that the dependent imports is added to that.
    imported = _imported_keys(base, node) | _imported_keys(ctx, dependent)
    was_readable = base is not None and _had_sources(base, node)
    for entry, dep in node.deps:
        is_imported = any(forwarded.key in imported for forwarded in with_forwarded_deps([dep]))
        if entry.is_written and dep not in remaining and (entry.is_kept or (was_readable and not is_imported)):
            return dep.label
    return ""


def _had_sources(base: SyncContext, node: Node) -> bool:
    old = base.graph.find_target(node.key)
    return old is not None and all(file.presence is Presence.PRESENT for file in base.graph.sources(old))


def _roots_of(nodes: Iterable[Node]) -> set[str]:
    return {join(node.folder, root) for node in nodes for root in node.summary.imports}


def _data_of(ctx: SyncContext, nodes: Iterable[Node]) -> Iterator[str]:
    """Yield the path of each file that the targets have as data, and that exists or is built."""
    for node in nodes:
        for reference in node.target.data:
            named = ctx.graph.resolve(reference.text, node)
            if named.is_python:
                yield join(named.folder, named.name)
            else:
                files = expand(ctx.graph, Entry(reference.text, *reference.at[:3]), node)
                yield from (file.path for file in files if file.presence is not Presence.MISSING)


def data_still_named(ctx: SyncContext, lost: Iterable[Node], remaining: Collection[Node]) -> str:
    """Say which source of the remaining targets names a data file that only the lost ones have, or return ""."""
    data = set(_data_of(ctx, lost))
    if data and (data := data.difference(_data_of(ctx, remaining))):
        sources = {file.path for node in remaining if node.is_python for file in ctx.graph.sources(node)}
        if found := first_naming(ctx, sources, set(map(basename, data))):
            return f"{found[0]} names its data file {found[1]}"
    return ""


def first_naming(ctx: SyncContext, paths: Iterable[str], names: Collection[str]) -> tuple[str, str] | None:
    """Return the first of the files that has one of the names as a string or as the end of a path, with that name."""
    any_name = re.compile(rf"""["'/]({"|".join(map(re.escape, sorted(names)))})(?![\w./-])""")
    matches = ((path, any_name.search(ctx.text(path))) for path in sorted(paths))
    return next(((path, match[1]) for path, match in matches if match), None)


def computed_import_of(ctx: SyncContext, node: Node, dep: Node) -> str:
    """Say which source of the target may import a module of the dep by a computed name, or return ""."""
    files = (file for target in with_forwarded_deps([dep]) if target.is_target for file in ctx.graph.sources(target))
    modules = [f".{dotted(file.path)}" for file in files] or [f".{dep.name}"]
    for file in ctx.graph.sources(node):
        for call in COMPUTED_IMPORT.finditer(ctx.text(file.path)):
            start = call[1] or ""
            # A module's name starts at an import root, which may be any folder above it.
            if any(f".{start.lstrip('.')}" in module for module in modules):
                return f"{file.path} imports modules by a computed name"
    return ""
