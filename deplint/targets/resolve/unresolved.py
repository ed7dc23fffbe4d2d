"""The imports of first-party modules that are not there, in targets and in files that no target ships."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import filterfalse
from typing import NamedTuple

from deplint.targets.dialects.base import Workspace
from deplint.targets.graph import LabelKind, Node, Presence, SourceFile
from deplint.targets.model import Entry
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.removed import Orphan
from deplint.targets.resolve.resolution import Resolution, ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status, UnknownReason, unknown
from deplint.tree.base import Tree
from deplint.tree.paths import basename, join, parent, relative
from deplint.tree.roles import is_test_data


class Unresolved(NamedTuple):
    unsatisfied: UnsatisfiedImport
    stem: str  # where the module would be, without a suffix
    removed: str | None = None  # what was the module before the change

    @property
    def is_certain(self) -> bool:
        return self.unsatisfied.status is Status.ABSENT or self.removed is not None

    def neighbours(self) -> frozenset[str]:
        return self.unsatisfied.checker.resolver.modules.finder.names_in(parent(self.stem)) - {"__init__"}


def find_unresolved(
    checker: DepChecker, unsatisfied_imports: Iterable[UnsatisfiedImport], paths: Iterable[str], before: Tree | None
) -> Iterator[Unresolved]:
    """Of the gaps, and in those of the sources that no target ships. `before` is what the change started from."""
    is_any_removed = before is not None and not checker.graph.tree.files >= set(before.ending(".py"))
    unowned = list(_unowned_imports(checker, paths, only_suspects=not is_any_removed))
    lost = (
        UnsatisfiedImport(checker, node, resolved, checker.verdict(node, resolved))
        for node, resolved in unowned
        if resolved.resolution.is_unresolved
    )
    for unsatisfied in (each for each in (*unsatisfied_imports, *lost) if each.resolved.resolution.is_unresolved):
        if stems := checker.absences.search(unsatisfied.node.workspace, unsatisfied.module).stems:
            removed = (_module_at(before, stem) for stem in stems if before)
            yield Unresolved(unsatisfied, stems[0], next(filter(None, removed), None))
    if before and is_any_removed:
        shipped = (
            (node, resolved) for node in checker.graph.python_targets for resolved in checker.resolver.imports_of(node)
        )
        for node, resolved in (*shipped, *unowned):
            yield from _no_longer_modules(checker, node, resolved, before)


def is_for_the_graph(checker: DepChecker, orphan: Orphan) -> bool:
    """Whether the module is first-party there, and so judged as any other; or else a label stands for it."""
    workspace = checker.graph.layout.workspace_of(parent(orphan.path))
    if workspace is None:
        return False
    if orphan.statement.level or workspace.ignores(orphan.path):
        return True
    owners_by_path = checker.resolver.modules.owners_by_path.get(orphan.path, ())
    resolution = checker.resolver.resolution(
        owners_by_path[0].node if owners_by_path else _placeholder(workspace), orphan.module
    )
    # A label of this repository that names no target is likely the one that the module had.
    labels = (
        each for each in checker.resolver.labels.of(resolution) if each.is_target or not each.label.startswith("//")
    )
    return not resolution.distribution or bool(resolution.stated_label) or any(labels)


def _placeholder(workspace: Workspace) -> Node:
    return Node("", workspace.folder, "", workspace, LabelKind.ABSENT)


def _module_at(tree: Tree, stem: str) -> str | None:
    return tree.listed_file(f"{stem}.py") or (tree.real_path(stem) if tree.is_folder(stem) else None)


def _no_longer_modules(checker: DepChecker, node: Node, resolved: ResolvedImport, before: Tree) -> Iterator[Unresolved]:
    """An `__init__.py` with `import *` might bind any name, but hardly one that was a module and that it never says."""
    package, names, tree = resolved.resolution.path or "", resolved.statement.names, checker.graph.tree
    if basename(package) != "__init__.py" or resolved.is_waived or package not in checker.file_facts.sources:
        return
    if "*" not in checker.file_facts.sources[package].names or resolved.resolution.module.rpartition(".")[2] in names:
        return
    for name in names:
        stem, module = join(parent(package), name), f"{resolved.resolution.module}.{name}"
        removed = None if _module_at(tree, stem) else _module_at(before, stem)
        if removed and not checker.resolver.modules.find(node.workspace, module):
            is_said = re.search(rf"(?<![\w.]){re.escape(name)}\b", tree.read(package).decode(errors="replace"))
            if not is_said and checker.absences.search(node.workspace, module).stems:
                unsatisfied = UnsatisfiedImport(
                    checker,
                    node,
                    resolved._replace(resolution=Resolution(module)),
                    unknown(UnknownReason.NO_SUCH_MODULE),
                )
                yield Unresolved(unsatisfied, stem, removed)


def _unowned_imports(
    checker: DepChecker, paths: Iterable[str], *, only_suspects: bool
) -> Iterator[tuple[Node, ResolvedImport]]:
    """Each file that is in no target is read as the one source of a target without deps."""
    resolver, layout = checker.resolver, checker.graph.layout
    placeholders = {folder: _placeholder(each) for folder, each in layout.workspaces.items()}

    @cache
    def placeholder_target(folder: str) -> Node | None:
        workspace = layout.workspace_of(folder)
        return placeholders[workspace.folder] if workspace and not is_test_data(folder) else None

    for path in filterfalse(resolver.modules.owners_by_path.__contains__, paths):
        node = placeholder_target(parent(path))
        if node and (not only_suspects or resolver.may_be_unresolved(node, path)) and not node.workspace.ignores(path):
            file = SourceFile(path, relative(path, node.folder), Entry(path, path, 1, 1), Presence.PRESENT)
            yield from ((node, resolved) for resolved in resolver.imports_in(node, file) if not resolved.is_waived)
