"""How the files around a folder are built, and so how a new one there would be."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from deplint.targets.graph import Node, Presence
from deplint.targets.model import Entry, Role
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.roles import stem_of
from deplint.tree.paths import ancestors, basename, is_under, join, parent, relative

_VOTING_FOLDERS = 7  # the nearest ones decide on what a folder cannot tell by itself
# Where several files have targets of their own, a new one does too, unless a library has this many for each of them.
_MOST_PER_LONER = 4
_WHOLE_FOLDER_NAMES = ("lib", "library")


class OwnedSource(NamedTuple):
    """A source, and a target that has it."""

    path: str
    node: Node
    entry: Entry


class OwningPackage(NamedTuple):
    """The package for a file."""

    folder: str
    build_file: str
    is_new: bool


def is_init(path: str) -> bool:
    return basename(path) == "__init__.py"


class Neighbours:
    def __init__(self, ctx: SyncContext) -> None:
        self._ctx = ctx
        self._graph = ctx.graph
        self._homes: dict[str, OwningPackage | None] = {}

    @cached_property
    def _owned_by_folder(self) -> dict[str, list[OwnedSource]]:
        """By the file's folder. Targets that one call makes count as one."""
        found: dict[str, dict[object, OwnedSource]] = {}
        for node in self._graph.python_targets:
            for file in self._graph.sources(node):
                if file.presence in (Presence.PRESENT, Presence.MISSING) and file.path.endswith(".py"):
                    owned = OwnedSource(file.path, node, file.entry)
                    found.setdefault(parent(file.path), {}).setdefault((file.path, node.target.site), owned)
        return {folder: list(each.values()) for folder, each in found.items()}

    @cached_property
    def _subfolders(self) -> dict[str, set[str]]:
        """Those that lead to a built file."""
        found: dict[str, set[str]] = {}
        for folder in (each for built in self._owned_by_folder for each in ancestors(built) if each):
            found.setdefault(parent(folder), set()).add(folder)
        return found

    def owned_in(self, folder: str, role: Role | None = None) -> list[OwnedSource]:
        return [each for each in self._owned_by_folder.get(folder, ()) if role in (None, each.node.target.role)]

    def around(self, folder: str) -> Iterator[str]:
        """The folders of its workspace that have built files, the nearest first."""
        workspace_of, seen = self._graph.layout.workspace_of, set()
        workspace = workspace_of(folder)
        for start in ancestors(folder):
            pending = [start]
            for each in pending:
                if each not in seen and workspace_of(each) is workspace:
                    seen.add(each)
                    pending += sorted(self._subfolders.get(each, ()))
                    if each in self._owned_by_folder:
                        yield each

    def nearest(self, folder: str, role: Role | None = None) -> list[str]:
        others = (each for each in self.around(folder) if each != folder and self.owned_in(each, role))
        return list(islice(others, _VOTING_FOLDERS))

    def home(self, path: str) -> OwningPackage | None:
        """None outside every workspace."""
        folder = parent(path)
        if folder not in self._homes:
            self._homes[folder] = self._find_home(folder, self._graph.package_of(path))
        return self._homes[folder]

    def _find_home(self, folder: str, package: str | None) -> OwningPackage | None:
        graph, workspace = self._graph, self._graph.layout.workspace_of(folder)
        if workspace is None or graph.layout.is_ignored(folder):
            return None
        if package is not None and (package == folder or not self._wants_own_package(folder, package)):
            return OwningPackage(package, graph.build_files[package], is_new=False)
        packages = (self.owned_in(each)[0].node.folder for each in self.nearest(folder))
        names = Counter(basename(graph.build_files[each]) for each in packages)
        above = workspace.build_file_names[0] if package is None else basename(graph.build_files[package])
        # A folder called `build` leaves no room for a file called `BUILD` where case does not count.
        taken = {name.lower() for name in self._ctx.tree.listing(folder).folders}
        options = (*(name for name, _ in names.most_common()), above, *workspace.build_file_names)
        name = next((each for each in options if each.lower() not in taken), above)
        return OwningPackage(folder, join(folder, name), is_new=True)

    def _wants_own_package(self, folder: str, package: str) -> bool:
        """A new package takes its files from the one above, so there is none where that may be using them."""
        if any(each.path == f"{folder}.py" for each in self.owned_in(parent(folder))):
            return False  # a module has become a package, and keeps its target
        below = (owned for each in self._with_subfolders(folder) for owned in self.owned_in(each))
        if any(owned.node.folder == package for owned in below):
            return False
        nodes = self._ctx.members.get(package, ())
        text = "".join(map(self._ctx.text, {self._graph.build_files[package], *(n.target.site.path for n in nodes)}))
        listing = self._ctx.tree.listing(folder)
        has_others = listing.folders or not all(name.endswith(".py") for name in listing.files)
        if any(f"{original_text}{relative(folder, package)}/" in text for original_text in "\"'") or (
            has_others and "**/" in text
        ):
            return False
        if mode := self._graph.gazelle.at(folder).options.get("python_generation_mode"):
            return mode != "project"
        nearest = [each for each in self.nearest(folder) if each != package]
        voters = [each for each in nearest if is_under(each, package)] or nearest
        own = sum(self.owned_in(each)[0].node.folder == each for each in voters)
        return 2 * own >= len(voters)

    def _with_subfolders(self, folder: str) -> list[str]:
        found = [folder]
        for each in found:
            found += self._subfolders.get(each, ())
        return found

    def holder(self, folder: str, role: Role, package: str) -> OwnedSource | None:
        """The target that has most of the folder's files of a role, if that is what it is for."""
        owned = [each for each in self.owned_in(folder, role) if each.node.folder == package]
        modules = [each for each in owned if not is_init(each.path)] or owned
        if not modules:
            return None
        [(node, files)] = Counter(each.node for each in modules).most_common(1)
        is_whole = len(node.target.srcs) > 1 and (files > 1 or self._has_modules_elsewhere(node, folder))
        stems = {stem_of(each.path) for each in modules}
        is_folders = role is Role.LIBRARY and node.name not in stems and _is_named_for_folder(node, folder)
        alone = sum(each.node is not node and len(each.node.target.srcs) == 1 for each in modules)
        is_most = 2 * files > len({each.path for each in modules}) and (alone < 2 or files > _MOST_PER_LONER * alone)
        if is_most and (is_whole or is_folders):
            return next(each for each in reversed(modules) if each.node is node)
        return None

    def _has_modules_elsewhere(self, node: Node, folder: str) -> bool:
        return any(parent(file.path) != folder and not is_init(file.path) for file in self._graph.sources(node))

    def holders_around(self, folder: str, role: Role) -> list[OwnedSource]:
        """Those of the nearest folders, if most of these have one."""
        nearest = self.nearest(folder, role)
        holders = [
            owned for each in nearest if (owned := self.holder(each, role, self.owned_in(each, role)[0].node.folder))
        ]
        return holders if 2 * len(holders) > len(nearest) else []

    def owns_blank_inits(self, folder: str) -> bool | None:
        """None when there are none around."""
        sources = self._ctx.sources
        inits = (join(each, "__init__.py") for each in self.nearest(folder))
        blank = [path for path in inits if path in sources and not sources[path].names]
        return 2 * sum(map(self._ctx.is_owned, blank)) > len(blank) if blank else None


def _is_named_for_folder(node: Node, folder: str) -> bool:
    name = node.name.removesuffix("_lib").removesuffix("_library")
    return name == basename(folder) or node.name in _WHOLE_FOLDER_NAMES
