"""The imports of first-party modules that are not there, in targets and in files that no target ships."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import filterfalse
from typing import NamedTuple

from deplint.targets.dialects.base import Workspace
from deplint.targets.graph import Node, Presence, Referent, SourceFile
from deplint.targets.model import Entry
from deplint.targets.resolve.checker import Judge
from deplint.targets.resolve.removed import Orphan
from deplint.targets.resolve.resolution import Meaning, Use
from deplint.targets.resolve.unsatisfied import Gap
from deplint.targets.resolve.verdicts import Doubt, Status, unknown
from deplint.tree.base import Tree
from deplint.tree.fixtures import is_test_data
from deplint.tree.paths import basename, join, parent, relative


class Unresolved(NamedTuple):
    gap: Gap
    stem: str  # where the module would be, without a suffix
    removed: str | None = None  # what was the module before the change

    @property
    def is_certain(self) -> bool:
        return self.gap.status is Status.ABSENT or self.removed is not None

    def neighbours(self) -> frozenset[str]:
        return self.gap.judge.resolver.modules.finder.names_in(parent(self.stem)) - {"__init__"}


def find_unresolved(
    judge: Judge, gaps: Iterable[Gap], paths: Iterable[str], before: Tree | None
) -> Iterator[Unresolved]:
    """Of the gaps, and in those of the sources that no target ships. `before` is what the change started from."""
    is_any_removed = before is not None and not judge.graph.tree.files >= set(before.ending(".py"))
    unshipped = list(_unshipped_uses(judge, paths, only_suspects=not is_any_removed))
    lost = (Gap(judge, node, use, judge.verdict(node, use)) for node, use in unshipped if use.meaning.is_unresolved)
    for gap in (each for each in (*gaps, *lost) if each.use.meaning.is_unresolved):
        if stems := judge.absences.search(gap.node.workspace, gap.module).stems:
            removed = (_module_at(before, stem) for stem in stems if before)
            yield Unresolved(gap, stems[0], next(filter(None, removed), None))
    if before and is_any_removed:
        shipped = ((node, use) for node in judge.graph.python_targets for use in judge.resolver.uses(node))
        for node, use in (*shipped, *unshipped):
            yield from _no_longer_modules(judge, node, use, before)


def is_for_the_graph(judge: Judge, orphan: Orphan) -> bool:
    """Whether the module is first-party there, and so judged as any other; or else a label stands for it."""
    workspace = judge.graph.layout.workspace_of(parent(orphan.path))
    if workspace is None:
        return False
    if orphan.statement.level or workspace.ignores(orphan.path):
        return True
    shippers = judge.resolver.modules.shippers.get(orphan.path, ())
    meaning = judge.resolver.meaning(shippers[0].node if shippers else _stand_in(workspace), orphan.module)
    # A label of this repository that names no target is likely the one that the module had.
    labels = (each for each in judge.resolver.labels.of(meaning) if each.is_target or not each.label.startswith("//"))
    return not meaning.distribution or bool(meaning.stated_label) or any(labels)


def _stand_in(workspace: Workspace) -> Node:
    return Node("", workspace.folder, "", workspace, Referent.ABSENT)


def _module_at(tree: Tree, stem: str) -> str | None:
    return tree.listed_file(f"{stem}.py") or (tree.real_path(stem) if tree.is_folder(stem) else None)


def _no_longer_modules(judge: Judge, node: Node, use: Use, before: Tree) -> Iterator[Unresolved]:
    """An `__init__.py` with `import *` might bind any name, but hardly one that was a module and that it never says."""
    package, names, tree = use.meaning.path or "", use.statement.names, judge.graph.tree
    if basename(package) != "__init__.py" or use.is_waived or package not in judge.reading.sources:
        return
    if "*" not in judge.reading.sources[package].names or use.meaning.module.rpartition(".")[2] in names:
        return
    for name in names:
        stem, module = join(parent(package), name), f"{use.meaning.module}.{name}"
        removed = None if _module_at(tree, stem) else _module_at(before, stem)
        if removed and not judge.resolver.modules.find(node.workspace, module):
            is_said = re.search(rf"(?<![\w.]){re.escape(name)}\b", tree.read(package).decode(errors="replace"))
            if not is_said and judge.absences.search(node.workspace, module).stems:
                gap = Gap(judge, node, use._replace(meaning=Meaning(module)), unknown(Doubt.NO_SUCH_MODULE))
                yield Unresolved(gap, stem, removed)


def _unshipped_uses(judge: Judge, paths: Iterable[str], *, only_suspects: bool) -> Iterator[tuple[Node, Use]]:
    """Each file that is in no target is read as the one source of a target without deps."""
    resolver, layout = judge.resolver, judge.graph.layout
    stand_ins = {folder: _stand_in(each) for folder, each in layout.workspaces.items()}

    @cache
    def stand_in(folder: str) -> Node | None:
        workspace = layout.workspace_of(folder)
        return stand_ins[workspace.folder] if workspace and not is_test_data(folder) else None

    for path in filterfalse(resolver.modules.shippers.__contains__, paths):
        node = stand_in(parent(path))
        if node and (not only_suspects or resolver.may_be_unresolved(node, path)) and not node.workspace.ignores(path):
            file = SourceFile(path, relative(path, node.folder), Entry(path, path, 1, 1), Presence.PRESENT)
            yield from ((node, use) for use in resolver.uses_in(node, file) if not use.is_waived)
