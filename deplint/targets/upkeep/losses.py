"""The sources that targets have lost."""

from collections.abc import Iterator
from typing import NamedTuple

from deplint.targets.graph import Node, Presence
from deplint.targets.model import Entry
from deplint.targets.upkeep.past import Past
from deplint.targets.upkeep.scope import Scope
from deplint.targets.upkeep.workshop import Workshop


class Loss(NamedTuple):
    path: str
    entry: Entry | None  # None for a file that a glob had
    successor: str | None  # the file's new path


def missing_sources(shop: Workshop, node: Node) -> list[Loss]:
    files = shop.graph.sources(node)
    return [Loss(file.path, file.entry, None) for file in files if file.presence is Presence.MISSING]


def emptied_globs(shop: Workshop, scope: Scope, past: Past) -> Iterator[tuple[Node, list[Loss]]]:
    """Targets that list nothing now, since the change took every file of their glob."""
    folders = {shop.graph.package_of(path) for path in scope.deleted}
    for node in shop.graph.python_targets:
        if not node.target.srcs and node.folder in folders and (old := past.shop()):
            before = old.graph.nodes.get(node.key)
            paths = [file.path for file in old.graph.sources(before)] if before else []
            if paths and all(path in scope.deleted for path in paths):
                yield node, [Loss(path, None, None) for path in paths]
