"""Whether a first-party module that nothing is known to provide is really not there."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from deplint.python.facts import SourceFacts
from deplint.targets.dialects.base import Workspace
from deplint.targets.graph import Graph, LabelKind, Node, Presence
from deplint.targets.model import Role
from deplint.targets.reach import Reach, with_forwarded_deps
from deplint.targets.resolve.modules import ModuleIndex
from deplint.targets.resolve.other_forms import OtherForms
from deplint.tree.paths import ancestors, basename, is_under, join, parent

_GENERATED_NAME = re.compile(r"(?:^|_)(?:pb2|grpc|generated|gen|version|ttypes)(?:_|$)")
_MAKERS = (Role.UNKNOWN, Role.GENERATOR, Role.EXTENSION)


class Search(NamedTuple):
    """What became of looking for a module among the files."""

    # Where it would be, without a suffix, cut after the first name that is not there. None if a file may be it.
    stems: tuple[str, ...] = ()
    is_folder: bool = False  # a package without `__init__.py`
    is_absent: bool = False  # all is known of those places


class Absences:
    def __init__(self, graph: Graph, modules: ModuleIndex, reach: Reach, sources: Mapping[str, SourceFacts]) -> None:
        self._graph = graph
        self._tree = graph.tree
        self._modules = modules
        self._reach = reach
        self._sources = sources
        self._other_forms = OtherForms(graph.tree)
        self._searches: dict[tuple[str, str], Search] = {}

    def search(self, workspace: Workspace, module: str) -> Search:
        if (workspace.folder, module) not in self._searches:
            self._searches[workspace.folder, module] = self._search(workspace, module)
        return self._searches[workspace.folder, module]

    def may_be_given(self, node: Node, search: Search, has_unknown_deps: bool) -> bool:
        """Whether the target has a dep whose modules are not known, and which could give this one."""
        folders = [parent(stem) for stem in search.stems]
        holders = {self._graph.package_of(stem) for stem in search.stems}
        if self._reach.reaches(node, (each for each in self._makers if each.folder in holders)):
            return True
        # Below an import root of its own, a generated package may have any name, and comes before the checkout's.
        listed = with_forwarded_deps(node.successors) | {node}
        if any(each.target.imports and each in self._makers for each in listed):
            return True
        names = set(map(basename, search.stems))
        if any(entry.is_exported and dep.name in names for entry, dep in node.deps):
            return True
        # A target from anywhere may add to a package without `__init__.py`.
        is_open = not all(map(self._modules.finder.is_package, folders))
        return is_open and (has_unknown_deps or any(each in self._makers for each in (node, *node.successors)))

    def _search(self, workspace: Workspace, module: str) -> Search:
        stems: list[str] = []
        for root, name in self._modules.stems(workspace, module):
            parts = name.split(".") if name else []
            present = self._present_parts(root, parts)
            if present == len(parts):
                return Search(is_folder=True)
            if present or name != module:
                folder = join(root, "/".join(parts[:present]))
                stems.append(join(self._tree.real_path(folder) or folder, parts[present]))
        if not stems or any(map(self._other_forms.exist, stems)) or self._is_elsewhere(workspace, module):
            return Search()
        is_absent = all(map(self._is_fully_known, stems)) and not self._may_be_attribute(module, stems)
        return Search(tuple(stems), is_absent=is_absent)

    def _may_be_attribute(self, module: str, stems: list[str]) -> bool:
        """A package or module wins over a plain folder of its name, wherever on the path it is."""
        finder, (outer, _, name) = self._modules.finder, module.rpartition(".")
        if not outer or any(finder.is_package(parent(stem)) for stem in stems):
            return False
        inits = (self._sources.get(join(path, "__init__.py")) for path in finder.anywhere(outer))
        return any(facts is None or facts.may_bind(name) for facts in inits)

    def _present_parts(self, root: str, parts: list[str]) -> int:
        folders = (join(root, "/".join(parts[: end + 1])) for end in range(len(parts)))
        return next((end for end, folder in enumerate(folders) if not self._tree.is_folder(folder)), len(parts))

    def _is_elsewhere(self, workspace: Workspace, module: str) -> bool:
        """Code may put any folder on the path, and a checkout may be meant to lie in a folder of any name."""
        inner = module.partition(".")[2]
        if "." in inner and self._modules.finder.file_at(workspace.folder, inner):
            return True
        tail = "/" + module.replace(".", "/")
        files = self._tree.named(basename(tail) + ".py")
        return any(path.endswith(f"{tail}.py") for path in files) or any(self._modules.finder.anywhere(module))

    def _is_fully_known(self, stem: str) -> bool:
        name, folder = basename(stem), parent(stem)
        if (
            _GENERATED_NAME.search(name)
            or self._graph.dialect.is_private(name)
            or self._is_pointed_at(join(folder, name))
        ):
            return False
        # A package with nothing in it but its `__init__.py` is there to be filled.
        if not self._has_modules(folder) or self._may_be_made_package(folder, name):
            return False
        holder = self._graph.package_of(join(folder, name))
        if holder is None:
            return True
        package = self._graph.packages[holder]
        if package.failures or package.unreadable or package.has_unseen_sources:
            return False
        if any(basename(each).partition(".")[0] == name for each in package.mentioned_sources):
            return False
        bare = name.removeprefix("lib").strip("_")  # a shared library's file is named `lib` + its target
        return not any(
            target.has_unknown_srcs or (target.role in (*_MAKERS, Role.OTHER) and bare in target.name)
            for target in package.targets
        )

    def _has_modules(self, folder: str) -> bool:
        finder, below = self._modules.finder, self._tree.listing(folder).folders
        has_own = bool(finder.modules_in(folder) - {"__init__"})
        return has_own or any(finder.has_modules_below(join(folder, each)) for each in below)

    def _may_be_made_package(self, folder: str, name: str) -> bool:
        """A native or generated `__init__` can bind any name, and can make up the packages around it."""
        if any(above in self._made_packages for above in ancestors(folder)):
            return True
        if self._modules.finder.is_package(folder):
            return False
        return name[:1].isupper() or any(parent(each) == parent(folder) for each in self._made_packages)

    @cached_property
    def _made_packages(self) -> set[str]:
        inits = (path for path in self._modules.owners_by_path if basename(path).startswith("__init__."))
        return {parent(path) for path in inits if not self._tree.is_file(path)}

    def _is_pointed_at(self, stem: str) -> bool:
        """A label says that there is a package there, or a target of that name, which the checkout does not show."""
        unseen = (each for each in self._makers if each.label_kind is LabelKind.UNSEEN)
        return any(is_under(each.folder, stem) or join(each.folder, each.name) == stem for each in unseen)

    @cached_property
    def _makers(self) -> dict[Node, None]:
        """What Python targets list or are, that may give modules of any name."""
        graph = self._graph
        known = {
            each.node for providers in self._modules.owners_by_path.values() for each in providers if not each.is_weak
        }
        listed = (dep for node in graph.python_targets for dep in node.successors)
        opaque = [
            dep
            for dep in listed
            if dep.label_kind is LabelKind.UNSEEN or (dep.target.role in _MAKERS and dep not in known)
        ]
        open_ended = (
            node
            for node in graph.python_targets
            if node.target.has_unknown_srcs or any(file.presence is Presence.UNKNOWN for file in graph.sources(node))
        )
        return dict.fromkeys((*opaque, *open_ended))
