"""Deps for imports that mean nothing sure by themselves, as the other targets of the package settle them.

Such an import works only by a script's own folder, or by an import root that the very dep brings.
"""

from collections.abc import Iterable, Iterator

from deplint.pypi.names import is_stdlib
from deplint.targets.graph import Node
from deplint.targets.resolve.resolution import Use
from deplint.targets.resolve.unsatisfied import Gap
from deplint.targets.resolve.verdicts import Status, Verdict
from deplint.targets.sync.context import Workshop
from deplint.tree.paths import parent


def unsettled_imports(shop: Workshop, nodes: Iterable[Node]) -> Iterator[Gap]:
    """The eager ones for which no target and no label is sure."""
    for node in (each for each in nodes if not each.target.is_unmanaged):
        for use in shop.judge.resolver.uses(node):
            is_unsure = use.meaning.path is None and all(each.is_weak for each in use.meaning.providers)
            is_unsure &= not is_stdlib(use.meaning.module)
            if use.is_eager and is_unsure and not use.is_waived and not shop.judge.third_party.labels(use.meaning):
                yield Gap(shop.judge, node, use, Verdict(Status.UNKNOWN))


def precedent(shop: Workshop, gap: Gap) -> Node | None:
    """The one dep that the package's other targets list for this import, unless the target reaches it."""
    judge, found = shop.judge, set[Node]()
    for other in (each for each in shop.members[gap.node.folder] if each.is_python and each is not gap.node):
        for use in (each for each in judge.resolver.uses(other) if _is_same(each, gap.use)):
            found |= {each.node for each in use.meaning.providers} & {dep for _, dep in other.deps}
    if len(found) != 1 or gap.node in found or judge.reach.reaches(gap.node, found):
        return None
    return found.pop()


def _is_same(one: Use, other: Use) -> bool:
    """Written alike, and in the same folder."""
    keys = {(each.statement.module, each.statement.level, parent(each.path)) for each in (one, other)}
    return len(keys) == 1 and one.meaning.module == other.meaning.module
