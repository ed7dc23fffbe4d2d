"""Whether a first-party module that nothing is known to provide is really not there."""

import re
from typing import NamedTuple

from deplint.engine.queries import memo
from deplint.engine.snapshot import Snapshot
from deplint.targets.model import Role, Target
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.base import GraphComponent
from deplint.targets.resolve.modules import ModuleIndex
from deplint.targets.resolve.other_forms import exists_in_other_form
from deplint.targets.resolve.unknown_modules import GENERATING_ROLES, UnknownModules
from deplint.tree.paths import ancestors, basename, is_under, join, parent

_GENERATED_NAME = re.compile(r"(?:^|_)(?:pb2|generated|gen|ttypes)(?:_|$)|(?:^|_)(?:grpc|version(?:_info)?)_*$")


class Search(NamedTuple):
    """What became of looking for a module among the files."""

    # Where it would be, without a suffix, cut after the first name that is not there. None if a file may be it.
    stems: tuple[str, ...] = ()
    is_folder: bool = False  # a package without `__init__.py`
    is_absent: bool = False  # all is known of those places


class Absences(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._modules = ModuleIndex.of(snapshot, dialect)
        self._finder = self._modules.finder
        self._unknown = UnknownModules.of(snapshot, dialect)

    def may_be_given(self, node: Node, search: Search, has_unknown_deps: bool) -> bool:
        """Return whether the target has a dep whose modules are not known, and which could give this one."""
        packages = {self.graph.package_of(stem) for stem in search.stems}
        nearby = [
            node_id for folder in packages if folder is not None for node_id in self._unknown.open_ended_in(folder)
        ]
        if self.reach.reaches_id(node.id, nearby):
            return True
        # Below an import root of its own, a generated package may have any name, and comes before the checkout's.
        listed = with_forwarded_deps(node.successors) | {node}
        if any(dep.summary.imports and self._unknown.is_open_ended(dep) for dep in listed):
            return True
        names = set(map(basename, search.stems))
        if any(entry.is_exported and dep.name in names for entry, dep in node.deps):
            return True
        if any(dep.label_kind is LabelKind.EXTERNAL and dep.name.partition(".")[0] in names for dep in listed):
            return True
        # An outside macro that is given no sources may write the module of its own name.
        named = (dep for dep in listed if dep.is_python and dep.name in names and dep.folder in packages)
        if any(not dep.target.is_standard and not dep.target.srcs for dep in named):
            return True
        # A target from anywhere may add to a package without `__init__.py`.
        is_open = not all(self._finder.is_package(parent(stem)) for stem in search.stems)
        adding = (dep for dep in (node, *node.successors) if not _makes_only_protos(dep))
        return is_open and (has_unknown_deps or any(map(self._unknown.is_open_ended, adding)))

    @memo
    def search(self, home: str, module: str) -> Search:
        """Return where the module would be in the workspace whose folder is `home`."""
        stems: list[str] = []
        for root, name in self._modules.stems(home, module):
            parts = name.split(".") if name else []
            present = self._present_parts(root, parts)
            if present == len(parts):
                return Search(is_folder=True)
            if present or name != module:
                folder = join(root, "/".join(parts[:present]))
                stems.append(join(self.files.real_path(folder) or folder, parts[present]))
        if (
            not stems
            or any(exists_in_other_form(self.files, stem) for stem in stems)
            or self._is_elsewhere(home, module)
        ):
            return Search()
        is_absent = all(map(self._is_fully_known, stems)) and not self._may_be_attribute(module, stems)
        is_absent &= "_pb2" not in module  # a proto library may put it below folders that the checkout lacks
        return Search(tuple(stems), is_absent=is_absent)

    def _may_be_attribute(self, module: str, stems: list[str]) -> bool:
        """Return whether a package elsewhere may bind the name: it wins over a plain folder, wherever on the path."""
        outer, _, name = module.rpartition(".")
        if not outer or any(self._finder.is_package(parent(stem)) for stem in stems):
            return False
        inits = (join(path, "__init__.py") for path in self._finder.anywhere(outer))
        return any(init not in self.sources or self.sources.may_bind(init, name) for init in inits)

    def _present_parts(self, root: str, parts: list[str]) -> int:
        folders = (join(root, "/".join(parts[: end + 1])) for end in range(len(parts)))
        return next((end for end, folder in enumerate(folders) if not self.files.is_folder(folder)), len(parts))

    def _is_elsewhere(self, home: str, module: str) -> bool:
        """Return whether the module is there under some other folder, which code may put on the path."""
        inner = module.partition(".")[2]
        if "." in inner and self._finder.file_at(home, inner):  # a checkout may be meant to lie in a folder of any name
            return True
        tail = "/" + module.replace(".", "/")
        files = self.files.named(basename(tail) + ".py")
        return any(path.endswith(f"{tail}.py") for path in files) or any(self._finder.anywhere(module))

    def _is_fully_known(self, stem: str) -> bool:
        name, folder = basename(stem), parent(stem)
        if _GENERATED_NAME.search(name) or self.graph.dialect.is_private(name) or self._is_named_by_label(stem):
            return False
        # A package with nothing in it but its `__init__.py` is there to be filled.
        if not self._has_modules(folder) or self._may_be_in_generated_package(folder, name):
            return False
        holder = self.graph.package_of(stem)
        return holder is None or not self._may_generate(holder, name)

    def _may_generate(self, folder: str, name: str) -> bool:
        """Return whether the package may have a target that makes a module of this name."""
        package = self.graph.packages[folder]
        if package.failures or package.unreadable or package.has_unseen_sources:
            return True
        if any(basename(path).partition(".")[0] == name for path in package.mentioned_sources):
            return True
        bare = name.removeprefix("lib").strip("_")  # a shared library's file is named `lib` + its target
        return any(
            target.has_unknown_srcs or (bare in target.name and _may_make_files(target)) for target in package.targets
        )

    def _has_modules(self, folder: str) -> bool:
        if self._finder.modules_in(folder) - {"__init__"}:
            return True
        return any(self._finder.has_modules_below(join(folder, name)) for name in self.files.listing(folder).folders)

    def _may_be_in_generated_package(self, folder: str, name: str) -> bool:
        """Return whether a native or generated `__init__` may bind the name, or make up the package that has it."""
        generated = self._modules.generated_packages()
        if any(above in generated for above in ancestors(folder)):
            return True
        if self._finder.is_package(folder):
            return False
        return name[:1].isupper() or any(parent(package) == parent(folder) for package in generated)

    def _is_named_by_label(self, stem: str) -> bool:
        """Return whether a label says that there is a package there, or such a target, which the checkout lacks."""
        unseen = self._unknown.unseen_successors()
        return any(is_under(label.folder, stem) or join(label.folder, label.name) == stem for label in unseen)


def _may_make_files(target: Target) -> bool:
    is_test = target.kind.endswith(("_test", "test_suite"))
    return target.role in (*GENERATING_ROLES, Role.OTHER) and not is_test


def _makes_only_protos(node: Node) -> bool:
    """Return whether it is a proto or gRPC library. Their modules have names that are never taken to be absent."""
    return node.summary.role is Role.GENERATOR and not {"proto", "grpc", "pb2"}.isdisjoint(node.summary.kind.split("_"))
