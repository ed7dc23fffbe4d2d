"""Labels of targets that the change itself took away, as by moving or deleting a folder with its build file."""

from collections import Counter
from collections.abc import Iterator

from deplint.errors import CannotEditError
from deplint.targets.graph import Graph, LabelKind, Node
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.labels import relabelling
from deplint.targets.sync.references import find_references
from deplint.targets.sync.scope import Scope
from deplint.tree.paths import ancestors, basename, join, parent, relative

_OF_A_VISIBILITY = ("__pkg__", "__subpackages__", "", "...")  # these may name a package that does not exist


def moved_packages(old: Graph, new: Graph, scope: Scope) -> dict[str, str]:
    """For each package that is gone, the new one to which most of its sources went."""
    votes: dict[str, Counter[str]] = {}
    for before, after in scope.renames.items():
        package, new_path = old.package_of(before), new.package_of(after)
        if (
            package is not None
            and new_path is not None
            and package not in new.packages
            and new_path not in old.packages
        ):
            votes.setdefault(package, Counter())[new_path] += 1
    moved = {package: each.most_common(1)[0][0] for package, each in votes.items()}
    # A package without Python files goes where the folder around it went.
    folders = {before: after for each in scope.renames.items() for before, after in _moved_folders(*each)}
    for package in sorted(old.packages.keys() - new.packages.keys() - moved.keys()):
        places = (join(folders[top], relative(package, top)) for top in ancestors(package) if top and top in folders)
        if new_path := next((each for each in places if each in new.packages and each not in old.packages), None):
            moved[package] = new_path
    return moved


def _moved_folders(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Those whose move would explain the file's."""
    while old and new and basename(old) == basename(new):
        old, new = parent(old), parent(new)
        yield old, new


def heirs_of_vanished(ctx: SyncContext, old: Graph, scope: Scope) -> dict[Node, Node | None]:
    """Only where the files show what became of the target."""
    moved, replaced_by = moved_packages(old, ctx.graph, scope), dict[Node, Node | None]()
    for node in old.python_targets:
        now = ctx.graph.nodes.get(node.key)
        if (now and now.is_target) or not scope.touches(old.build_files[node.folder]):
            continue
        paths = [file.path for file in old.sources(node)]
        namesake = ctx.graph.nodes.get(f"//{moved[node.folder]}:{node.name}") if node.folder in moved else None
        owners = (owner for path in paths for owner in ctx.owners(scope.renames.get(path, path)))
        replacement = next(
            (each for each in (namesake, *owners) if each and each.target.role is node.target.role), None
        )
        if replacement or (paths and all(path in scope.deleted for path in paths)):
            replaced_by[node] = replacement
    return replaced_by


def follow_vanished(
    ctx: SyncContext, old: Graph, scope: Scope, replaced_by: dict[Node, Node | None]
) -> Iterator[Proposal]:
    moved = moved_packages(old, ctx.graph, scope)
    python = {node.folder for node in old.python_targets}
    deleted = {each for each in python - ctx.graph.packages.keys() if old.build_files[each] in scope.deleted}

    def has_gone(node: Node) -> bool:
        is_local = node.label_kind not in (LabelKind.EXTERNAL, LabelKind.MALFORMED)
        is_needed = node.folder in deleted and node.name not in _OF_A_VISIBILITY
        return node in replaced_by or (is_local and (node.folder in moved or is_needed))

    message = {*(node.name for node in replaced_by), *map(basename, {*moved, *deleted})}
    for node, references in find_references(ctx, old, message, has_gone).items():
        at = references[0].at
        if node not in replaced_by and node.folder not in moved:
            yield Proposal(at, f"this names {node.label}, whose package is gone")
            continue
        replacement = (
            replaced_by[node] if node in replaced_by else ctx.placeholder_target(moved[node.folder], node.name)
        )
        try:
            edits = tuple(relabelling(ctx, references, {node: replacement}))
        except CannotEditError as error:
            yield Proposal(at, f"{node.label} is gone, and its labels stay: {error}")
        else:
            yield Proposal(at, _words(node, replacement), edits)


def _words(node: Node, replacement: Node | None) -> str:
    return (
        f"replace {node.label} with {replacement.label}"
        if replacement
        else f"drop the labels of {node.label}, which is gone"
    )
