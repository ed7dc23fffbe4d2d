"""Guesses the new path of a missing source, when no earlier commit shows it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set

from deplint.targets.nodes import Node
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.missing_sources import MissingSource
from deplint.targets.sync.roles import is_init
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.tree.paths import basename, parent


def rename_candidates(missing_by_target: Mapping[Node, Sequence[MissingSource]], paths: Iterable[str]) -> list[str]:
    """Return the paths that have the base name or the folder of a missing source."""
    missing_paths = [source.path for sources in missing_by_target.values() for source in sources]
    names, folders = set(map(basename, missing_paths)), set(map(parent, missing_paths))
    return [path for path in paths if basename(path) in names or parent(path) in folders]


def guess_renames(
    ctx: SyncContext,
    finder: UnownedFileFinder,
    missing_by_target: Mapping[Node, Sequence[MissingSource]],
    unowned_paths: Iterable[str],
) -> dict[str, str]:
    """Return the new path of each missing source that exactly one unowned file fits, and no other source claims."""
    candidates = sorted(unowned_paths)
    renames = {}
    for node, sources in missing_by_target.items():
        consumers = {rdep for rdep, _ in ctx.rdeps_of(node)}
        if len(ctx.graph.sources(node)) > 1:
            consumers.add(node)  # its other sources may import the file
        for source in sources:
            if not is_init(source.path) and (new_path := _guess(ctx, finder, source.path, consumers, candidates)):
                renames[source.path] = new_path
    claims = Counter(renames.values())
    return {old: new for old, new in renames.items() if claims[new] == 1}


def _guess(
    ctx: SyncContext, finder: UnownedFileFinder, path: str, consumers: Set[Node], candidates: Sequence[str]
) -> str | None:
    """Return the only similar candidate that a consumer imports, or else the only one with the same base name."""
    same_basename = [candidate for candidate in candidates if basename(candidate) == basename(path)]
    similar = {*same_basename, *possible_renames_in_folder(ctx, path, candidates)}
    imported = [candidate for candidate in similar if not consumers.isdisjoint(ctx.indexes.importers_of(candidate))]
    for matches in (imported, same_basename):
        if len(matches) == 1:
            return matches[0]
    return None


def possible_renames_in_folder(ctx: SyncContext, path: str, unowned_paths: Iterable[str]) -> list[str]:
    """Return the unowned files in the folder of `path` that are named like tests if, and only if, it is."""
    is_test = ctx.has_test_name(path)
    in_folder = (unowned for unowned in unowned_paths if parent(unowned) == parent(path) and not is_init(unowned))
    return [unowned for unowned in in_folder if ctx.has_test_name(unowned) == is_test]
