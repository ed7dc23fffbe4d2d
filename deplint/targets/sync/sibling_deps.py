"""Deps for imports that mean nothing sure by themselves, as the other targets of the package settle them.

Such an import works only by a script's own folder, or by an import root that the very dep brings.
"""

from collections.abc import Iterable, Iterator

from deplint.pypi.names import is_stdlib
from deplint.targets.graph import Node
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status, Verdict
from deplint.targets.sync.context import SyncContext
from deplint.tree.paths import parent


def unsettled_imports(ctx: SyncContext, nodes: Iterable[Node]) -> Iterator[UnsatisfiedImport]:
    """The eager ones for which no target and no label is sure."""
    for node in (each for each in nodes if not each.target.is_unmanaged):
        for resolved in ctx.checker.resolver.imports_of(node):
            is_unsure = resolved.resolution.path is None and all(each.is_weak for each in resolved.resolution.providers)
            is_unsure &= not is_stdlib(resolved.resolution.module)
            if (
                resolved.is_eager
                and is_unsure
                and not resolved.is_waived
                and not ctx.checker.third_party.labels(resolved.resolution)
            ):
                yield UnsatisfiedImport(ctx.checker, node, resolved, Verdict(Status.UNKNOWN))


def dep_used_by_siblings(ctx: SyncContext, unsatisfied: UnsatisfiedImport) -> Node | None:
    """The one dep that the package's other targets list for this import, unless the target reaches it."""
    checker, found = ctx.checker, set[Node]()
    for other in (
        each for each in ctx.members[unsatisfied.node.folder] if each.is_python and each is not unsatisfied.node
    ):
        for resolved in (each for each in checker.resolver.imports_of(other) if _is_same(each, unsatisfied.resolved)):
            found |= {each.node for each in resolved.resolution.providers} & {dep for _, dep in other.deps}
    if len(found) != 1 or unsatisfied.node in found or checker.reach.reaches(unsatisfied.node, found):
        return None
    return found.pop()


def _is_same(one: ResolvedImport, other: ResolvedImport) -> bool:
    """Written alike, and in the same folder."""
    keys = {(each.statement.module, each.statement.level, parent(each.path)) for each in (one, other)}
    return len(keys) == 1 and one.resolution.module == other.resolution.module
