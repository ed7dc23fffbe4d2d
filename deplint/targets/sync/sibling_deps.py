"""Finds the dep for an ambiguous import by what the package's other targets list for the same import.

Such an import works only through a script's own folder, or through an import root that the dep itself adds.
"""

from collections.abc import Iterable, Iterator

from deplint.pypi.names import is_stdlib
from deplint.targets.nodes import Node
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status, Verdict
from deplint.targets.sync.context import SyncContext
from deplint.tree.paths import parent


def ambiguous_imports(ctx: SyncContext, nodes: Iterable[Node]) -> Iterator[UnsatisfiedImport]:
    """Yield the targets' eager imports that no file, target or third-party label is sure to provide."""
    for node in nodes:
        if node.target.is_unmanaged:
            continue
        for resolved in ctx.checker.resolver.imports_of(node):
            if resolved.is_eager and not resolved.is_waived and _is_ambiguous(ctx, resolved):
                yield UnsatisfiedImport(ctx.checker, node, resolved, Verdict(Status.UNKNOWN))


def _is_ambiguous(ctx: SyncContext, resolved: ResolvedImport) -> bool:
    resolution = resolved.resolution
    return (
        resolution.path is None
        and all(provider.is_weak for provider in resolution.providers)
        and not is_stdlib(resolution.module)
        and not ctx.checker.third_party.labels(resolution)
    )


def dep_used_by_siblings(ctx: SyncContext, ambiguous: UnsatisfiedImport) -> Node | None:
    """Return the dep that the package's other targets list for the same import.

    Return None if they list none or several, or if the importing target already reaches it.
    """
    node, key = ambiguous.node, _import_key(ambiguous.resolved)
    deps = set[Node]()
    for sibling in ctx.python_targets_in(node.folder):
        if sibling is node:
            continue
        for resolved in ctx.checker.resolver.imports_of(sibling):
            if _import_key(resolved) == key:
                providers = {provider.node for provider in resolved.resolution.providers}
                deps.update(dep for _, dep in sibling.deps if dep in providers)
    if len(deps) != 1 or node in deps or ctx.checker.reach.reaches(node, deps):
        return None
    return deps.pop()


def _import_key(resolved: ResolvedImport) -> tuple[object, ...]:
    """Return a value that is equal for imports of one module that are written alike in one folder."""
    return resolved.statement.module, resolved.statement.level, parent(resolved.path), resolved.resolution.module
