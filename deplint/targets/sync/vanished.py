"""Labels of targets that the change itself took away, as by moving or deleting a folder with its build file."""

from collections import Counter
from collections.abc import Iterator

from deplint.errors import CannotEditError
from deplint.targets.graph import Graph, Node, Referent
from deplint.targets.sync.context import Proposal, Workshop
from deplint.targets.sync.labels import relabelling
from deplint.targets.sync.references import find_references
from deplint.targets.sync.scope import Scope
from deplint.tree.paths import ancestors, basename, join, parent, relative

_OF_A_VISIBILITY = ("__pkg__", "__subpackages__", "", "...")  # these may name a package that does not exist


def moved_packages(old: Graph, new: Graph, scope: Scope) -> dict[str, str]:
    """For each package that is gone, the new one to which most of its sources went."""
    votes: dict[str, Counter[str]] = {}
    for before, after in scope.renames.items():
        package, successor = old.package_of(before), new.package_of(after)
        if (
            package is not None
            and successor is not None
            and package not in new.packages
            and successor not in old.packages
        ):
            votes.setdefault(package, Counter())[successor] += 1
    moved = {package: each.most_common(1)[0][0] for package, each in votes.items()}
    # A package without Python files goes where the folder around it went.
    folders = {before: after for each in scope.renames.items() for before, after in _moved_folders(*each)}
    for package in sorted(old.packages.keys() - new.packages.keys() - moved.keys()):
        places = (join(folders[top], relative(package, top)) for top in ancestors(package) if top and top in folders)
        if successor := next((each for each in places if each in new.packages and each not in old.packages), None):
            moved[package] = successor
    return moved


def _moved_folders(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Those whose move would explain the file's."""
    while old and new and basename(old) == basename(new):
        old, new = parent(old), parent(new)
        yield old, new


def heirs_of_vanished(shop: Workshop, old: Graph, scope: Scope) -> dict[Node, Node | None]:
    """Only where the files show what became of the target."""
    moved, heirs = moved_packages(old, shop.graph, scope), dict[Node, Node | None]()
    for node in old.python_targets:
        now = shop.graph.nodes.get(node.key)
        if (now and now.is_target) or not scope.touches(old.build_files[node.folder]):
            continue
        paths = [file.path for file in old.sources(node)]
        namesake = shop.graph.nodes.get(f"//{moved[node.folder]}:{node.name}") if node.folder in moved else None
        owners = (owner for path in paths for owner in shop.owners(scope.renames.get(path, path)))
        heir = next((each for each in (namesake, *owners) if each and each.target.role is node.target.role), None)
        if heir or (paths and all(path in scope.deleted for path in paths)):
            heirs[node] = heir
    return heirs


def follow_vanished(shop: Workshop, old: Graph, scope: Scope, heirs: dict[Node, Node | None]) -> Iterator[Proposal]:
    moved = moved_packages(old, shop.graph, scope)
    python = {node.folder for node in old.python_targets}
    deleted = {each for each in python - shop.graph.packages.keys() if old.build_files[each] in scope.deleted}

    def has_gone(node: Node) -> bool:
        is_local = node.referent not in (Referent.EXTERNAL, Referent.MALFORMED)
        is_needed = node.folder in deleted and node.name not in _OF_A_VISIBILITY
        return node in heirs or (is_local and (node.folder in moved or is_needed))

    words = {*(node.name for node in heirs), *map(basename, {*moved, *deleted})}
    for node, references in find_references(shop, old, words, has_gone).items():
        at = references[0].at
        if node not in heirs and node.folder not in moved:
            yield Proposal(at, f"this names {node.label}, whose package is gone")
            continue
        heir = heirs[node] if node in heirs else shop.stand_in(moved[node.folder], node.name)
        try:
            edits = tuple(relabelling(shop, references, {node: heir}))
        except CannotEditError as error:
            yield Proposal(at, f"{node.label} is gone, and its labels stay: {error}")
        else:
            yield Proposal(at, _words(node, heir), edits)


def _words(node: Node, heir: Node | None) -> str:
    return f"replace {node.label} with {heir.label}" if heir else f"drop the labels of {node.label}, which is gone"
