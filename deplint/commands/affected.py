"""What a change can affect: which change is meant, and its targets as the current workspace names them."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from deplint.commands.session import Session
from deplint.engine.snapshot import Snapshot
from deplint.findings import Location
from deplint.linter.project import Project
from deplint.targets.affected.impact import affected_targets
from deplint.targets.affected.model import TargetFacts
from deplint.targets.affected.subgraphs import Subgraphs
from deplint.targets.workspaces import Layout, Workspaces
from deplint.tree import git
from deplint.tree.changes import Change, RevertedTree, change_of, change_since
from deplint.tree.impact import Caveat
from deplint.tree.paths import parent


class Request(NamedTuple):
    paths: Sequence[str]
    since: str | None
    only_tests: bool
    here: str  # the folder from which the build tool would be run
    with_chains: bool = False


class ChangeAndBase(NamedTuple):
    change: Change
    base: str | None  # the commit that it is compared with, if any


class AffectedTargets(NamedTuple):
    rows: list[dict[str, Any]]
    caveats: list[Caveat]
    unused: list[str]  # changed files that are in no target
    elsewhere: list[str]  # the folders of other workspaces that have affected targets
    unseen_tests: list[str]  # the build files with an affected call that was not evaluated
    problems: list[Location]  # where a build file could not be evaluated


def requested_change(project: Project, request: Request) -> ChangeAndBase:
    tree = project.snapshot.tree
    if request.paths and request.since is None:
        return ChangeAndBase(change_of(tree, request.paths), None)
    git.require_checkout(tree.root, "--since" if request.since else "affected without a PATH", instead="name the files")
    base = git.merge_base(tree.root, request.since or "HEAD")
    change = change_since(tree, base)
    return ChangeAndBase(change.under(request.paths) if request.paths else change, base)


def targets_affected(session: Session, project: Project, request: Request) -> AffectedTargets:
    change, commit = requested_change(project, request)
    graphs = [Subgraphs.of(project.snapshot, dialect) for dialect in Workspaces.of(project.snapshot).dialects()]
    rows, caveats, elsewhere, unseen_tests, unused = [], [], set(), set(), set(change.files - change.removed)

    def is_listed(target: TargetFacts) -> bool:
        return target.is_test or (target.is_python and not request.only_tests)

    for subgraphs in graphs if any(change) else ():
        layout = subgraphs.graph.layout
        subgraphs.digests()  # the base shares what has been computed by the time that it is opened
        with _without_change(session, project.snapshot, commit, change) as base:
            found = affected_targets(subgraphs, base, change, is_listed)
        caveats += found.caveats
        unused &= found.unused
        unseen_tests.update(found.unseen_tests)
        for target, chain in found.targets:
            if label := _label_from(layout, request.here, target):
                rows.append(_row(layout, target, label))
                if request.with_chains:
                    rows[-1]["why"] = [_step_in_words(layout, request.here, step) for step in chain()]
            elif workspace := layout.workspace_of(parent(target.build_file)):
                elsewhere.add(layout.main_of(workspace).folder)
    rows.sort(key=lambda row: (row["label"], row["tool"]))
    problems = [place for subgraphs in graphs for place in subgraphs.problems()]
    return AffectedTargets(rows, caveats, sorted(unused), sorted(elsewhere), sorted(unseen_tests), problems)


@contextmanager
def _without_change(session: Session, now: Snapshot, commit: str | None, change: Change) -> Iterator[Snapshot | None]:
    """Yield a snapshot in which the changed files are as in the commit, or None without one."""
    if commit is None:
        yield None
        return
    with closing(now.fork(RevertedTree(now.tree, session.git_tree(commit), change.files))) as base:
        yield base


def _label_from(layout: Layout, folder: str, target: TargetFacts) -> str | None:
    """Return the target's label for a build that is started in the folder, or None if that cannot name it."""
    here, home = layout.workspace_of(folder), layout.workspace_of(parent(target.build_file))
    if here is home:
        return target.label
    if here is None or home is None or home.folder not in here.repositories.values():
        return None
    return target.label if home.cell else layout.prefix_from(here, home) + target.label


def _step_in_words(layout: Layout, folder: str, step: str | TargetFacts) -> str:
    if isinstance(step, str):
        return step
    return _label_from(layout, folder, step) or f"{step.label} in {step.build_file}"


def _row(layout: Layout, target: TargetFacts, label: str) -> dict[str, Any]:
    return {
        "label": label,
        "kind": target.kind,
        "path": target.build_file,
        "tool": layout.dialect.name,
        "test": target.is_test,
        "tags": list(target.tags),
    }
