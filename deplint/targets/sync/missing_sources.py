"""The sources that targets have lost."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from deplint.targets.graph import Node, Presence, SourceFile
from deplint.targets.model import Entry
from deplint.targets.sync.base_revision import BaseRevision
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.scope import Scope


class MissingSource(NamedTuple):
    path: str
    entry: Entry | None  # None for a file that a glob had
    new_path: str | None  # the file's new path


def missing_sources(ctx: SyncContext, node: Node, gone: Set[str] = frozenset()) -> list[MissingSource]:
    """`gone` are files that are known to be so, even where a rule that is not understood might make them."""
    return [
        MissingSource(file.path, file.entry, None)
        for file in ctx.graph.sources(node)
        if file.presence is Presence.MISSING or (file.path in gone and _is_listed_itself(file))
    ]


def _is_listed_itself(file: SourceFile) -> bool:
    """And not by way of a filegroup or a generator."""
    return file.presence is Presence.UNKNOWN and f"/{file.path}".endswith("/" + file.entry.text.rpartition(":")[2])


def emptied_globs(
    ctx: SyncContext, scope: Scope, base_revision: BaseRevision
) -> Iterator[tuple[Node, list[MissingSource]]]:
    """Targets that list nothing now, since the change took every file of their glob."""
    folders = {ctx.graph.package_of(path) for path in scope.deleted}
    for node in ctx.graph.python_targets:
        if not node.target.srcs and node.folder in folders and (old := base_revision.ctx()):
            before = old.graph.nodes.get(node.key)
            paths = [file.path for file in old.graph.sources(before)] if before else []
            if paths and all(path in scope.deleted for path in paths):
                yield node, [MissingSource(path, None, None) for path in paths]
