"""Where a missing file went, when there is no earlier commit to tell."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from deplint.targets.graph import Node
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.missing_sources import MissingSource
from deplint.targets.sync.neighbours import is_init
from deplint.targets.sync.roles import has_test_name
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.tree.paths import basename, parent


def candidates(missing_by_target: Mapping[Node, Sequence[MissingSource]], paths: Iterable[str]) -> list[str]:
    """Those that share a name or a folder with a missing file."""
    missing = [each.path for lost in missing_by_target.values() for each in lost]
    names, folders = set(map(basename, missing)), set(map(parent, missing))
    return [path for path in paths if basename(path) in names or parent(path) in folders]


def guess_renames(
    ctx: SyncContext,
    unowned_files: UnownedFileFinder,
    missing_by_target: Mapping[Node, Sequence[MissingSource]],
    free: Iterable[str],
) -> dict[str, str]:
    """A free file takes the place of a missing one if that one's users import it, or it alone has the same name."""
    paths = sorted(free)
    found = {}
    for node, lost in missing_by_target.items():
        users = {user for user, _ in ctx.rdeps.get(node, ())}
        if len(ctx.graph.sources(node)) > 1:
            users.add(node)
        for missing_source in (each for each in lost if not is_init(each.path)):
            imported = [path for path in paths if not users.isdisjoint(unowned_files.importers.get(path, ()))]
            same_name = [path for path in paths if basename(path) == basename(missing_source.path)]
            alike = look_alikes(ctx, missing_source.path, paths)
            options = ([each for each in imported if each in (*same_name, *alike)], same_name)
            if only := next((each for each in options if len(each) == 1), None):
                found[missing_source.path] = only[0]
    claims = Counter(found.values())
    return {old: new for old, new in found.items() if claims[new] == 1}


def look_alikes(ctx: SyncContext, path: str, free: Iterable[str]) -> list[str]:
    """The free files that a missing one could have been renamed to, within its folder."""
    directives = ctx.graph.gazelle.at(parent(path))
    beside = (each for each in free if parent(each) == parent(path) and not is_init(each))
    return [each for each in beside if has_test_name(each, directives) == has_test_name(path, directives)]
