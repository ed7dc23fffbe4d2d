"""Updates the labels of targets that the change itself removed, as by moving or deleting a whole package."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deplint.errors import CannotEditError
from deplint.targets.graph import Graph
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.references import Reference, Replacements, find_references, update_references
from deplint.targets.sync.scope import Scope
from deplint.tree.paths import ancestors, basename, join, parent, relative

_VISIBILITY_NAMES = ("__pkg__", "__subpackages__", "", "...")  # with these, a label may name a missing package


def moved_packages(base: Graph, current: Graph, scope: Scope) -> dict[str, str]:
    """Return, for each package that no longer exists, the new package to which most of its sources moved."""
    removed = base.packages.keys() - current.packages.keys()
    created = current.packages.keys() - base.packages.keys()
    destinations: dict[str, Counter[str]] = {}
    for old_path, new_path in scope.renames.items():
        old_package, new_package = base.package_of(old_path), current.package_of(new_path)
        if old_package in removed and new_package in created:
            destinations.setdefault(old_package, Counter())[new_package] += 1
    moved = {package: counts.most_common(1)[0][0] for package, counts in destinations.items()}
    # A package without Python files goes where the folder around it went.
    moved_folders = dict(move for rename in scope.renames.items() for move in _moved_folders(*rename))
    for package in sorted(removed - moved.keys()):
        folders = (folder for folder in ancestors(package) if folder and folder in moved_folders)
        guesses = (join(moved_folders[folder], relative(package, folder)) for folder in folders)
        if guess := next(filter(created.__contains__, guesses), None):
            moved[package] = guess
    return moved


def _moved_folders(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Yield (old, new) for each folder whose move would explain that of the file."""
    while old and new and basename(old) == basename(new):
        old, new = parent(old), parent(new)
        yield old, new


def find_replacements(ctx: SyncContext, base: Graph, scope: Scope) -> Replacements:
    """Return the replacement of each Python target that the change removed, or None if its sources went too.

    A target is left out if the files do not show what became of it.
    """
    moved = moved_packages(base, ctx.graph, scope)
    replaced_by: dict[Node, Node | None] = {}
    for node in base.python_targets:
        current = ctx.graph.find_target(node.key)
        if (current and current.is_target) or not scope.touches(base.build_files[node.folder]):
            continue
        paths = [file.path for file in base.sources(node)]
        candidates = [owner for path in paths for owner in ctx.owners(scope.renames.get(path, path))]
        if node.folder in moved and (same_name := ctx.graph.find_target(f"//{moved[node.folder]}:{node.name}")):
            candidates.insert(0, same_name)
        replacement = next((target for target in candidates if target.target.role is node.target.role), None)
        if replacement or (paths and scope.deleted >= set(paths)):
            replaced_by[node] = replacement
    return replaced_by


def follow_removed_targets(
    ctx: SyncContext, base: Graph, scope: Scope, replaced_by: Replacements
) -> Iterator[Proposal]:
    """Yield a proposal for each target that is still named, although it or its package was moved or removed."""
    moved = moved_packages(base, ctx.graph, scope)
    removed = {node.folder for node in base.python_targets} - ctx.graph.packages.keys()
    deleted = {package for package in removed if base.build_files[package] in scope.deleted}

    def is_gone(node: Node) -> bool:
        if node in replaced_by:
            return True
        if node.label_kind in (LabelKind.EXTERNAL, LabelKind.MALFORMED):
            return False
        return node.folder in moved or (node.folder in deleted and node.name not in _VISIBILITY_NAMES)

    words = {*(node.name for node in replaced_by), *map(basename, {*moved, *deleted})}
    for node, references in find_references(ctx, base, words, is_gone).items():
        if node in replaced_by:
            yield _proposal(ctx, node, replaced_by, references)
        elif node.folder in moved:
            yield _proposal(ctx, node, {node: ctx.placeholder_target(moved[node.folder], node.name)}, references)
        else:
            yield Proposal(references[0].at, f"the package of {node.label} is gone; remove or replace the label")


def _proposal(ctx: SyncContext, node: Node, replaced_by: Replacements, references: Sequence[Reference]) -> Proposal:
    at, replacement = references[0].at, replaced_by[node]
    try:
        edits = tuple(update_references(ctx, references, replaced_by))
    except CannotEditError as error:
        action = f"replace them with {replacement.label}" if replacement else "remove or replace them"
        return Proposal(at, f"cannot update the labels of {node.label}, which is gone: {error}; {action} by hand")
    if replacement:
        message = f"replace {node.label} with {replacement.label}"
    else:
        message = f"drop the labels of {node.label}, which is gone"
    return Proposal(at, message, edits, edge=(node.key,), kind=EditKind.LABEL, is_repair=True)
