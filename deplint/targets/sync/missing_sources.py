"""The sources that targets have lost."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from deplint.targets.graph import Node, Presence, SourceFile
from deplint.targets.model import Entry
from deplint.targets.sync.base_revision import Past
from deplint.targets.sync.context import Workshop
from deplint.targets.sync.scope import Scope


class Loss(NamedTuple):
    path: str
    entry: Entry | None  # None for a file that a glob had
    successor: str | None  # the file's new path


def missing_sources(shop: Workshop, node: Node, gone: Set[str] = frozenset()) -> list[Loss]:
    """`gone` are files that are known to be so, even where a rule that is not understood might make them."""
    return [
        Loss(file.path, file.entry, None)
        for file in shop.graph.sources(node)
        if file.presence is Presence.MISSING or (file.path in gone and _is_listed_itself(file))
    ]


def _is_listed_itself(file: SourceFile) -> bool:
    """And not by way of a filegroup or a generator."""
    return file.presence is Presence.UNKNOWN and f"/{file.path}".endswith("/" + file.entry.text.rpartition(":")[2])


def emptied_globs(shop: Workshop, scope: Scope, past: Past) -> Iterator[tuple[Node, list[Loss]]]:
    """Targets that list nothing now, since the change took every file of their glob."""
    folders = {shop.graph.package_of(path) for path in scope.deleted}
    for node in shop.graph.python_targets:
        if not node.target.srcs and node.folder in folders and (old := past.shop()):
            before = old.graph.nodes.get(node.key)
            paths = [file.path for file in old.graph.sources(before)] if before else []
            if paths and all(path in scope.deleted for path in paths):
                yield node, [Loss(path, None, None) for path in paths]
