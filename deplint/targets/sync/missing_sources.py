"""Finds the sources that targets list but that no longer exist."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from deplint.targets.model import Entry
from deplint.targets.nodes import Node, Presence, SourceFile
from deplint.targets.sync.base_revision import BaseRevision
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.scope import Scope
from deplint.tree.walk import would_be_ignored

_TEMPLATE_ENDINGS = (".in", ".tpl", ".tmpl", ".template", ".j2", ".jinja")


class MissingSource(NamedTuple):
    path: str
    entry: Entry | None  # None for a file that a glob matched
    new_path: str | None = None  # None for a deleted file, and until renames are known


def missing_sources(ctx: SyncContext, node: Node, removed: Set[str] = frozenset()) -> list[MissingSource]:
    """Return the target's missing sources.

    The files in `removed` count as missing even where a rule that is not understood might generate them.
    """
    return [
        MissingSource(file.path, file.entry)
        for file in ctx.graph.sources(node)
        if file.presence is Presence.MISSING
        or (file.presence is Presence.UNKNOWN and file.path in removed and _is_listed_directly(file))
        if not is_made_before_build(ctx, file.path)
    ]


def is_made_before_build(ctx: SyncContext, path: str) -> bool:
    """Return whether git ignores the missing file, or a template lies beside it, so that it may be generated."""
    has_template = any(ctx.files.is_file(path + ending) for ending in _TEMPLATE_ENDINGS)
    return has_template or would_be_ignored(path, ctx.text)


def _is_listed_directly(file: SourceFile) -> bool:
    """Return whether the entry names the file itself, and not a filegroup or a generator that has it."""
    return f"/{file.path}".endswith("/" + file.entry.text.rpartition(":")[2])


def emptied_globs(
    ctx: SyncContext, scope: Scope, base_revision: BaseRevision
) -> Iterator[tuple[Node, list[MissingSource]]]:
    """Yield each target that has no source now because the change removed all that its glob matched, with those."""
    packages = {ctx.graph.package_of(path) for path in scope.deleted}
    for node in ctx.graph.python_targets:
        if not node.target.srcs and node.folder in packages and (base := base_revision.ctx()):
            old_node = base.graph.find_target(node.key)
            paths = [file.path for file in base.graph.sources(old_node)] if old_node else []
            was_listed = old_node is not None and any(entry.is_written for entry in old_node.target.srcs)
            if paths and not was_listed and all(path in scope.deleted for path in paths):
                yield node, [MissingSource(path, entry=None) for path in paths]
