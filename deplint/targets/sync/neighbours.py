"""Looks at how the files around a folder are built, to tell how a new file there should be."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from deplint.conventions import (
    BLANK_INIT_IS_OWNED,
    FILES_HAVE_OWN_TARGETS,
    FOLDER_HAS_OWN_PACKAGE,
    FOLDERS_HAVE_ONE_TARGET,
    INIT_HAS_OWN_TARGET,
    LOOP_DECLARES_TARGETS,
    ONE_TARGET_OWNS_FOLDER,
    Tally,
)
from deplint.engine.files import Files
from deplint.engine.queries import memo
from deplint.targets.dialects.base import Workspace
from deplint.targets.dialects.declarations import declarations, path_of
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Entry, Role
from deplint.targets.nodes import Node
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.references import labels_of_subfolders
from deplint.targets.sync.roles import is_init, stem_of
from deplint.targets.workspaces import DIALECTS
from deplint.tree.paths import ancestors, basename, is_under, join, parent, relative

_VOTING_FOLDERS = 7  # this many of the nearest folders decide what a folder's own files do not show
_WHOLE_FOLDER_NAMES = ("lib", "library")


class OwnedSource(NamedTuple):
    """A source, with a target that owns it and the entry that lists it."""

    path: str
    node: Node
    entry: Entry


class OwningPackage(NamedTuple):
    """The package that a file belongs in."""

    folder: str
    build_file: str
    is_new: bool  # the build file does not exist yet


class SourceVote(NamedTuple):
    """A tally, with the sources that counted in its favour."""

    tally: Tally
    sources: list[OwnedSource]

    @property
    def winners(self) -> list[OwnedSource]:
        """Return the sources if the convention holds, and otherwise nothing."""
        return self.sources if self.tally.holds else []


class Neighbours:
    def __init__(self, ctx: SyncContext) -> None:
        self._ctx = ctx
        self._graph = ctx.graph
        self.files = ctx.files
        self._owning_packages: dict[str, OwningPackage | None] = {}

    @memo
    def _owned_sources(self, folder: str) -> list[OwnedSource]:
        """Return the owned sources in the folder. Targets that one call declares count as one owner."""
        sources: dict[object, OwnedSource] = {}
        for node, file in self._ctx.indexes.sources_in(folder):
            sources.setdefault((file.path, node.target.site), OwnedSource(file.path, node, file.entry))
        return list(sources.values())

    def owned_in(self, folder: str, role: Role | None = None) -> list[OwnedSource]:
        """Return the folder's owned sources, or only those whose target has `role`."""
        return [source for source in self._owned_sources(folder) if role in (None, source.node.target.role)]

    def around(self, start: str) -> Iterator[str]:
        """Yield the folders of the same workspace that have owned sources, nearest first. `start` may be one."""
        workspace_of = self._graph.layout.workspace_of
        workspace, seen = workspace_of(start), set()
        for ancestor in ancestors(start):
            pending = [ancestor]
            for folder in pending:
                if folder not in seen and workspace_of(folder) is workspace:
                    seen.add(folder)
                    pending += self._ctx.indexes.built_subfolders(folder)
                    if self._ctx.indexes.is_built(folder):
                        yield folder

    def nearest(self, start: str, role: Role | None = None) -> list[str]:
        """Return the few other folders nearest to `start` that have owned sources, or such sources of `role`."""
        folders = (folder for folder in self.around(start) if folder != start and self.owned_in(folder, role))
        return list(islice(folders, _VOTING_FOLDERS))

    def nearest_packages(self, start: str) -> list[str]:
        """Return the package that builds each of the nearest folders. A package may appear several times."""
        return [self._package_building(folder) for folder in self.nearest(start)]

    def _package_building(self, folder: str, role: Role | None = None) -> str:
        return self.owned_in(folder, role)[0].node.folder

    def owning_package(self, path: str) -> OwningPackage | None:
        """Return the package that the file belongs in, or None if it is ignored or outside every workspace."""
        folder = parent(path)
        if folder not in self._owning_packages:
            self._owning_packages[folder] = self._find_owning_package(folder, self._graph.package_of(path))
        return self._owning_packages[folder]

    def _find_owning_package(self, folder: str, enclosing: str | None) -> OwningPackage | None:
        workspace = self._graph.layout.workspace_of(folder)
        if workspace is None or self._graph.layout.is_ignored(folder):
            return None
        if enclosing is not None and (enclosing == folder or not self._needs_own_package(folder, enclosing)):
            return OwningPackage(enclosing, self._graph.build_files[enclosing], is_new=False)
        return self.new_package(folder)

    def new_package(self, folder: str) -> OwningPackage:
        workspace, enclosing = self._graph.layout.workspace_of(folder), self._graph.package_of(join(folder, "_"))
        assert workspace
        return OwningPackage(folder, join(folder, self._build_file_name(folder, enclosing, workspace)), is_new=True)

    def _build_file_name(self, folder: str, enclosing: str | None, workspace: Workspace) -> str:
        """Return the name for a new build file: the commonest nearby that no subfolder has."""
        build_files = self._graph.build_files
        counts = Counter(basename(build_files[package]) for package in self.nearest_packages(folder))
        fallback = workspace.usual_build_file_name if enclosing is None else basename(build_files[enclosing])
        names = (*(name for name, _ in counts.most_common()), fallback, *workspace.build_file_names)
        # On a case-insensitive file system, a folder called `build` leaves no room for a file called `BUILD`.
        taken = {name.lower() for name in self._ctx.files.listing(folder).folders}
        return next((name for name in names if name.lower() not in taken), fallback)

    def _needs_own_package(self, folder: str, enclosing: str) -> bool:
        """Return whether a folder inside the package `enclosing` should get a build file."""
        if any(source.path == f"{folder}.py" for source in self.owned_in(parent(folder))):
            return False  # a module has become a package, and keeps its target
        if self.would_cut_enclosing_package(folder):
            return False
        if mode := self._graph.gazelle.at(folder).options.get("python_generation_mode"):
            return mode != "project"
        return self.own_package_tally(folder, enclosing).holds

    def would_cut_enclosing_package(self, folder: str) -> bool:
        """Return whether a build file in the folder would take files from the package above, which uses them."""
        enclosing, workspace = self._graph.package_of(join(folder, "_")), self._graph.layout.workspace_of(folder)
        if enclosing is None or enclosing == folder or workspace is None:
            return False
        if any(is_under(path, folder) for path in packages_named_by(self.files, workspace).get(enclosing, ())):
            return True
        return self._owns_sources_under(enclosing, folder) or self._may_name_files_under(enclosing, folder)

    def own_package_tally(self, folder: str, enclosing: str) -> Tally:
        """Return how many of the nearest folders are packages. If some are under `enclosing`, only they count."""
        nearest = [near for near in self.nearest(folder) if near != enclosing]
        voters = [near for near in nearest if is_under(near, enclosing)] or nearest
        packages = sum(self._package_building(voter) == voter for voter in voters)
        return Tally(FOLDER_HAS_OWN_PACKAGE, "", packages, len(voters))

    def _owns_sources_under(self, package: str, top: str) -> bool:
        folders = [top]
        for folder in folders:
            if any(source.node.folder == package for source in self.owned_in(folder)):
                return True
            folders += self._ctx.indexes.built_subfolders(folder)
        return False

    def _may_name_files_under(self, package: str, folder: str) -> bool:
        """Return whether the package has a file of the folder, or a recursive glob that may take data there."""
        name = relative(folder, package)
        targets = self._graph.packages[package].targets
        entries = (entry for target in targets for entry in chain(target.srcs, target.stubs))
        references = (reference for target in targets for reference in target.references)
        texts = chain((entry.text for entry in entries), (reference.text for reference in references))
        if any(text.startswith(f"{name}/") for text in texts):
            return True
        label_end = f"{basename(package) or '//'}:{name}/"
        if any(label.endswith(label_end) for label in self._labels_of_subfolders()):
            return True  # a label or a `load` of one of its files
        files = {self._graph.build_files[package], *(node.target.site.path for node in self._ctx.targets_in(package))}
        text = "".join(map(self._ctx.text, files))
        if any(f"{quote}{colon}{name}/" in text for quote in "\"'" for colon in ("", ":")):
            return True
        listing = self._ctx.files.listing(folder)
        may_have_data = bool(listing.folders) or not all(name.endswith(".py") for name in listing.files)
        return may_have_data and "**/" in text

    @memo
    def _labels_of_subfolders(self) -> set[str]:
        return labels_of_subfolders(self._ctx)

    def folder_target(self, folder: str, role: Role, package: str) -> OwnedSource | None:
        """Return a source of the target in `package` that is meant for all the folder's files of a role, if one is."""
        vote, own_targets = self.folder_target_votes(folder, role, package)
        sources = vote.winners
        if not sources or own_targets.holds:
            return None
        if self._has_several_modules(sources, folder):
            return sources[-1]
        modules = self._modules_in(folder, role, package)
        return sources[-1] if _is_named_after_folder(sources[0].node, folder, modules) else None

    def folder_target_votes(self, folder: str, role: Role, package: str) -> tuple[SourceVote, Tally]:
        """Return the vote for the target with most of the folder's files, and the tally for a target for each file."""
        modules = self._modules_in(folder, role, package)
        counts = Counter(source.node for source in modules)
        largest = max(counts, key=counts.__getitem__, default=None)
        owned = [source for source in modules if source.node is largest]
        alone = sum(source.node is not largest and len(source.node.target.srcs) == 1 for source in modules)
        one_target = Tally(ONE_TARGET_OWNS_FOLDER, "", len(owned), len({source.path for source in modules}))
        return SourceVote(one_target, owned), Tally(FILES_HAVE_OWN_TARGETS, "", alone, alone + len(owned))

    def _modules_in(self, folder: str, role: Role, package: str) -> list[OwnedSource]:
        """Return the folder's sources that targets of `role` in `package` own. `__init__.py` counts only if alone."""
        sources = [source for source in self.owned_in(folder, role) if source.node.folder == package]
        return [source for source in sources if not is_init(source.path)] or sources

    def _has_several_modules(self, sources: list[OwnedSource], folder: str) -> bool:
        """Return whether the one owner of these sources in `folder` has several modules, there or elsewhere."""
        node = sources[0].node
        if len(node.target.srcs) <= 1:
            return False
        # What is listed by its full label is shared, such as the main file of a runner.
        own = (file for file in self._graph.sources(node) if "//" not in file.entry.text)
        elsewhere = (file for file in own if parent(file.path) != folder)
        return len(sources) > 1 or any(not is_init(file.path) for file in elsewhere)

    def folder_targets_vote(self, folder: str, role: Role) -> SourceVote:
        """Return the vote on whether the nearest folders each have a `folder_target`, with a source of each."""
        nearest = self.nearest(folder, role)
        targets = (self.folder_target(near, role, self._package_building(near, role)) for near in nearest)
        sources = list(filter(None, targets))
        return SourceVote(Tally(FOLDERS_HAVE_ONE_TARGET, "", len(sources), len(nearest)), sources)

    def loop_vote(self, folder: str, role: Role, package: str) -> SourceVote:
        """Return the vote on whether a loop that could take a new file of `package` declares the folder's targets."""
        owned = self.owned_in(folder, role)
        may_be_elsewhere = not self._graph.dialect.sources_stay_in_package
        in_reach = (source for source in owned if may_be_elsewhere or source.node.folder == package)
        looped = [
            source
            for source in in_reach
            if is_under(source.path, source.node.folder) and not self._ctx.call_of(source.node)
        ]
        return SourceVote(Tally(LOOP_DECLARES_TARGETS, "", len(looped), len(owned)), looped)

    def blank_init_tally(self, folder: str) -> Tally:
        """Return how many of the blank `__init__.py` in the nearest folders have a target."""
        sources = self._ctx.sources
        inits = (join(near, "__init__.py") for near in self.nearest(folder))
        blank = [path for path in inits if path in sources and not sources[path].names]
        return Tally(BLANK_INIT_IS_OWNED, "", sum(map(self._ctx.is_owned, blank)), len(blank))

    def init_target_vote(self, folder: str) -> SourceVote:
        """Return the vote on whether the owned `__init__.py` of the nearest folders are alone in their targets."""
        inits = [source for near in self.nearest(folder) for source in self.owned_in(near) if is_init(source.path)]
        alone = [init for init in inits if len(init.node.target.srcs) == 1]
        return SourceVote(Tally(INIT_HAS_OWN_TARGET, "", len(alone), len(inits)), alone)


def packages_named_by(files: Files, workspace: Workspace) -> dict[str, list[str]]:
    """Return the files that the labels in `MODULE.bazel` and `WORKSPACE` name, by the folder of their package."""

    def read() -> dict[str, list[str]]:
        calls = (call for call in declarations(files, workspace.folder) if not call.is_loaded)
        found: dict[str, list[str]] = {}
        for text in (text for call in calls for texts in call.strings.values() for text in texts if is_label(text)):
            path, label = path_of(workspace.folder, text), parse_label(text)
            if path and label and files.is_file(path):
                found.setdefault(join(workspace.folder, label.package or ""), []).append(path)
        return found

    return (
        files.shared((packages_named_by, workspace.folder), read)
        if DIALECTS[workspace.dialect].takes_bare_names
        else {}
    )


def _is_named_after_folder(node: Node, folder: str, modules: list[OwnedSource]) -> bool:
    """Return whether the target is a library that is named after the folder, and not after one of its modules."""
    if node.target.role is not Role.LIBRARY or any(stem_of(source.path) == node.name for source in modules):
        return False
    name = node.name.removesuffix("_lib").removesuffix("_library")
    return name == basename(folder) or node.name in _WHOLE_FOLDER_NAMES
