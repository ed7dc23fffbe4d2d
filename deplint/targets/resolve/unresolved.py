"""The imports of first-party modules that are not there, in targets and in files that no target owns."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.engine.indexes import gathered
from deplint.engine.queries import memo
from deplint.engine.snapshot import Snapshot
from deplint.findings import Location
from deplint.targets.model import Entry
from deplint.targets.nodes import LabelKind, Node, Presence, SourceFile
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.targets.resolve.breakage import Breakage, BreakageFinder
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.removed import Orphan
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport, UnsatisfiedImports
from deplint.targets.resolve.verdicts import Status
from deplint.tree.base import Tree
from deplint.tree.paths import basename, join, parent, relative
from deplint.tree.roles import is_test_data


class Unresolved(NamedTuple):
    """An eager import of a module that no file and no target is."""

    at: Location
    end_line: int
    module: str
    target: str | None  # its label
    stems: Sequence[str]  # where the module would be, without a suffix
    is_absent: bool = False  # nothing could generate it
    breakage: Breakage | None = None
    removed: str | None = None  # what was the module before the change
    shipped_as: str = ""  # if its file is there: the name that its target gives it


class UnresolvedImports(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._checker = DepChecker.of(snapshot, dialect)
        self._resolver = self._checker.resolver

    def all(self) -> list[Unresolved]:
        return [found for of_unit in (*self._in_targets.all(), *self._in_unowned.all()) for found in of_unit]

    @gathered(python_build_files)
    def _in_targets(self, build_file: str) -> list[Unresolved]:
        return self.in_package(parent(build_file))

    @gathered(lambda self: self.sources.folders())
    def _in_unowned(self, folder: str) -> list[Unresolved]:
        return self.in_unowned_files(self.sources.paths_in(folder))

    def in_package(self, folder: str) -> list[Unresolved]:
        return list(self._among(UnsatisfiedImports.of(self.snapshot, *self.scope).in_package(folder)))

    def in_unowned_files(self, paths: Iterable[str]) -> list[Unresolved]:
        checker, found = self._checker, []
        for path in paths:
            node = self._placeholder_for(path)
            if node and self._resolver.may_be_unresolved(node, path):
                missing = (resolved for resolved in self._imports_of(node, path) if resolved.resolution.is_unresolved)
                found += [
                    UnsatisfiedImport(checker, node, resolved, checker.verdict(node, resolved)) for resolved in missing
                ]
        return list(self._among(found))

    def _among(self, imports: Iterable[UnsatisfiedImport]) -> Iterator[Unresolved]:
        for unsatisfied in imports:
            if unsatisfied.is_eager and unsatisfied.verdict.shipped_as:
                yield self._misnamed(unsatisfied)
            elif unsatisfied.is_eager and unsatisfied.resolved.resolution.is_unresolved:
                node, module = unsatisfied.node, unsatisfied.module
                if stems := self._checker.absences.search(node.workspace.folder, module).stems:
                    breakage = BreakageFinder.of(self.snapshot, *self.scope).find(unsatisfied)
                    found = _unresolved(node, unsatisfied.resolved, module, stems)
                    yield found._replace(is_absent=unsatisfied.status is Status.ABSENT, breakage=breakage)

    def _misnamed(self, unsatisfied: UnsatisfiedImport) -> Unresolved:
        """Return the import of a file by a name that its target does not give it."""
        # No file has this stem, so the one that is there is neither suggested nor taken to have been removed.
        stem = join(unsatisfied.resolved.path, unsatisfied.module)
        found = _unresolved(unsatisfied.node, unsatisfied.resolved, unsatisfied.module, [stem])
        breakage = BreakageFinder.of(self.snapshot, *self.scope).find(unsatisfied)
        return found._replace(is_absent=True, breakage=breakage, shipped_as=unsatisfied.verdict.shipped_as)

    def _placeholder_for(self, path: str) -> Node | None:
        """Return a target without deps to read an unowned source in, or None if it is owned or not to be read."""
        node = self._placeholder_in(parent(path))
        is_wanted = node and not self._resolver.modules.is_provided(path) and not node.workspace.ignores(path)
        return node if is_wanted else None

    @memo
    def _placeholder_in(self, folder: str) -> Node | None:
        workspace = self.graph.layout.workspace_of(folder)
        return self._placeholder(workspace.folder) if workspace and not is_test_data(folder) else None

    @memo
    def _placeholder(self, home: str) -> Node:
        return Node("", home, "", self.graph.layout.workspaces[home], LabelKind.ABSENT)

    def _imports_of(self, placeholder: Node, path: str) -> list[ResolvedImport]:
        file = SourceFile(path, relative(path, placeholder.folder), Entry(path, path, 1, 1), Presence.PRESENT)
        return [resolved for resolved in self._resolver.imports_in(placeholder, file) if not resolved.is_waived]

    def no_longer_modules(self, before: Tree, removed_names: Set[str]) -> Iterator[Unresolved]:
        """Yield the names that were modules, and are imported from a package whose `import *` might bind anything."""
        for path, facts in self.sources.items():
            if any(not removed_names.isdisjoint(statement.names) for statement in facts.imports):
                for node, resolved in self._imports_in_every_target(path):
                    yield from self._lost_submodules(node, resolved, before) if resolved.is_eager else ()

    def _imports_in_every_target(self, path: str) -> Iterator[tuple[Node, ResolvedImport]]:
        if placeholder := self._placeholder_for(path):
            yield from ((placeholder, resolved) for resolved in self._imports_of(placeholder, path))
        for node in dict.fromkeys(
            owner.node for owner in self._resolver.modules.owners_of(path) if owner.node.is_python
        ):
            yield from ((node, resolved) for resolved in self._resolver.imports_of(node) if resolved.path == path)

    def _lost_submodules(self, node: Node, resolved: ResolvedImport, before: Tree) -> Iterator[Unresolved]:
        init, names = resolved.resolution.path or "", resolved.statement.names
        if basename(init) != "__init__.py" or resolved.is_waived or init not in self.sources:
            return
        if "*" not in self.sources[init].names or resolved.resolution.module.rpartition(".")[2] in names:
            return
        for name in names:
            stem, module = join(parent(init), name), f"{resolved.resolution.module}.{name}"
            removed = None if module_at(self.files, stem) else module_at(before, stem)
            if removed and not self._resolver.modules.find(node.workspace, module):
                # The package would hardly bind a name that was a module, and that it never spells out.
                is_spelled = re.search(
                    rf"(?<![\w.]){re.escape(name)}\b", self.files.read(init).decode(errors="replace")
                )
                if not is_spelled and self._checker.absences.search(node.workspace.folder, module).stems:
                    yield _unresolved(node, resolved, module, [stem])._replace(removed=removed)

    def knows_better(self, orphan: Orphan) -> bool:
        """Return whether this graph has the module, checks it as any other that is absent, or has a label for it."""
        workspace = self.graph.layout.workspace_of(parent(orphan.path))
        if workspace is None:
            return False
        if orphan.statement.level or workspace.ignores(orphan.path):
            return True
        owners = self._resolver.modules.owners_of(orphan.path)
        importer = owners[0].node if owners else self._placeholder(workspace.folder)
        resolution = self._resolver.resolution(importer, orphan.module)
        # A label of this repository that names no target is likely the one that the module had.
        labels = self._resolver.labels.for_module(resolution)
        has_label = any(node.is_target or not node.label.startswith("//") for node in labels)
        if resolution.is_unresolved:
            search = self._checker.absences.search(workspace.folder, orphan.module)
            return bool(search.stems) or search.is_folder or bool(owners)
        return not resolution.distribution or bool(resolution.stated_label) or has_label


def _unresolved(node: Node, resolved: ResolvedImport, module: str, stems: Sequence[str]) -> Unresolved:
    statement = resolved.statement
    at = Location(resolved.path, statement.line, statement.column)
    return Unresolved(at, statement.end_line, module, node.label or None, stems)


def module_at(tree: Tree | Files, stem: str) -> str | None:
    """Return the source or folder that is the module at a path without its suffix."""
    return tree.listed_file(f"{stem}.py") or (tree.real_path(stem) if tree.is_folder(stem) else None)
