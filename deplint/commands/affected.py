"""What a change can affect: targets by their deps, or sources by their imports."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from deplint.commands.session import Session
from deplint.linter.project import Project
from deplint.python.importers import import_impact
from deplint.targets.affected import Inputs, affected_targets
from deplint.targets.graph import Graph
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.tree import git
from deplint.tree.changes import Change, change_of, change_since
from deplint.tree.impact import Caveat


class Request(NamedTuple):
    paths: Sequence[str]
    since: str | None
    only_tests: bool
    here: str  # the folder from which the build tool would be run


class _ChangeAndBase(NamedTuple):
    change: Change
    base: str | None  # the commit that it is compared with, if any


class AffectedTargets(NamedTuple):
    rows: list[dict[str, Any]]
    caveats: list[Caveat]
    unused: list[str]  # changed files that are in no target
    elsewhere: list[str]  # the folders of other workspaces that have affected targets


def _requested_change(project: Project, request: Request) -> _ChangeAndBase:
    tree = project.snapshot.tree
    if request.paths and request.since is None:
        return _ChangeAndBase(change_of(tree, request.paths), None)
    git.require_checkout(tree.root, "--since" if request.since else "affected without a PATH", instead="name the files")
    base = git.merge_base(tree.root, request.since or "HEAD")
    change = change_since(tree, base)
    return _ChangeAndBase(change.under(request.paths) if request.paths else change, base)


def targets_affected(session: Session, project: Project, request: Request) -> AffectedTargets:
    change, base = _requested_change(project, request)
    rows, caveats, elsewhere, unused = [], [], set(), set(change.files - change.removed)

    def is_listed(node: Node) -> bool:
        return node.target.role is Role.TEST if request.only_tests else node.is_python

    for checker in project.targets.checkers if any(change) else ():
        graph = checker.graph
        before = partial(_inputs_at, session, base, graph.dialect.name) if base else None
        found = affected_targets(checker, graph.packages.inputs(), change, before, is_listed)
        caveats += found.caveats
        unused &= found.unused
        for node in found.targets:
            if label := _label_from(graph, request.here, node):
                rows.append(_row(graph, node, label))
            else:
                elsewhere.add(graph.layout.main_of(node.workspace).folder)
    rows.sort(key=lambda row: (row["label"], row["tool"]))
    return AffectedTargets(rows, caveats, sorted(unused), sorted(elsewhere))


def _inputs_at(session: Session, commit: str, dialect: str) -> Inputs:
    graphs = Project(session.at_commit(commit)).targets.graphs
    return next((graph.packages.inputs() for graph in graphs if graph.dialect.name == dialect), {})


def _label_from(graph: Graph, folder: str, node: Node) -> str | None:
    """Return the target's label for a build that is started in the folder, or None if that cannot name it."""
    layout = graph.layout
    here = layout.workspace_of(folder)
    if here is node.workspace:
        return node.label
    if here is None or node.workspace.folder not in here.repositories.values():
        return None
    return node.label if node.workspace.cell else layout.prefix_from(here, node.workspace) + node.label


def _row(graph: Graph, node: Node, label: str) -> dict[str, Any]:
    return {
        "label": label,
        "kind": node.target.kind,
        "path": graph.build_files[node.folder],
        "tool": graph.dialect.name,
        "test": node.target.role is Role.TEST,
    }


def files_affected(project: Project, request: Request) -> tuple[list[str], list[Caveat]]:
    change, targets = _requested_change(project, request).change, project.targets
    roots, prefixes = targets.facts.import_roots(), targets.facts.prefixes()
    impact = import_impact(project.snapshot.tree, project.sources, change, roots, prefixes)
    for checker in targets.checkers:  # a target may give its sources names that their paths do not show
        for node in checker.graph.python_targets:
            for resolved in checker.resolver.imports_of(node):
                if resolved.resolution.path:
                    impact.depends(resolved.path, [resolved.resolution.path])
    is_test = project.settings.file_roles.is_test_to_run

    def is_listed(path: str) -> bool:
        is_wanted = not request.only_tests or is_test(path)
        return is_wanted and path in project.sources

    reached, caveats = impact.spread(is_listed)
    return sorted(filter(is_listed, reached)), caveats
