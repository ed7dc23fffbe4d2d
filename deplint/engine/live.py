"""A check that is kept up to date while files are edited."""

from collections.abc import Collection, Mapping
from contextlib import ExitStack, closing
from functools import cached_property

from deplint.engine import baseline
from deplint.engine.grouping import group_by_cause
from deplint.engine.judgement import with_remedy
from deplint.engine.runner import run_rules
from deplint.engine.session import Session
from deplint.engine.sieve import sift
from deplint.findings import Finding
from deplint.project import Project
from deplint.registry import select_rules
from deplint.tree.base import EditedTree, Tree
from deplint.tree.worktree import WorkTree


class Live:
    tree: Tree  # the current snapshot, with the unsaved text
    project: Project

    def __init__(self, session: Session) -> None:
        self._session = session
        self._severities = select_rules(session.settings.rules)
        self._unsaved: dict[str, bytes] = {}
        self._scan, self._snapshot = ExitStack(), ExitStack()
        self.rescan()

    def update(self, unsaved: Mapping[str, bytes]) -> None:
        """The texts of all open documents. One that is on disk and not listed, as an ignored file, stays out."""
        if unsaved != self._unsaved:
            self._unsaved = dict(unsaved)
            self._take_snapshot()

    def rescan(self) -> None:
        """Files on disk may have changed."""
        root, cache = self._session.root, self._session.cache
        baseline_path = root / baseline.DEFAULT_NAME
        self._accepted = baseline.read_baseline(baseline_path) if baseline_path.exists() else set()
        self.close()
        self._disk = self._scan.enter_context(closing(WorkTree(root, cache.table("stamps"))))
        self._scan.callback(cache.update, "stamps", self._disk.new_stamps)
        self._take_snapshot()

    def findings(self, paths: Collection[str]) -> list[Finding]:
        """Those that are shown and located in these files, with their fixes planned."""
        return [finding for finding in self._shown if finding.path in paths]

    def close(self) -> None:
        self._snapshot.close()
        self._scan.close()

    def _take_snapshot(self) -> None:
        self._snapshot.close()
        disk = self._disk
        texts = {path: text for path, text in self._unsaved.items() if path in disk.files or not disk.is_file(path)}
        self.tree = EditedTree(disk, texts)
        self.project = self._snapshot.enter_context(self._session.project(self.tree))
        vars(self).pop("_shown", None)

    @cached_property
    def _shown(self) -> list[Finding]:
        shown = sift(run_rules(self.project, self._severities), self.tree, (), self._accepted, None).shown
        remedies = self.project.targets.plan([finding.intent for finding in shown]) if shown else []
        return group_by_cause(list(map(with_remedy, shown, remedies)))
