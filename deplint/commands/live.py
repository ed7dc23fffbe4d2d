"""A check that is kept up to date while files are edited."""

from collections.abc import Collection, Mapping
from contextlib import ExitStack, closing

from deplint.commands import baseline
from deplint.commands.filters import filter_findings
from deplint.commands.grouping import group_by_cause
from deplint.commands.judgement import with_planned_fix
from deplint.commands.session import Session
from deplint.engine.scheduler import Scheduler
from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import select_rules
from deplint.linter.runner import run_rules
from deplint.tree.base import EditedTree
from deplint.tree.worktree import WorkTree


class Live:
    tree: EditedTree  # the current snapshot, with the unsaved text
    project: Project
    _scheduler: Scheduler

    def __init__(self, session: Session) -> None:
        self._session = session
        self._severities = select_rules(session.settings.rules)
        self._unsaved: dict[str, bytes] = {}
        self._shown: dict[frozenset[str], list[Finding]] = {}  # for the files that were last asked about
        self._scan, self._snapshot = ExitStack(), ExitStack()
        self._read_disk()
        self._take_snapshot()

    def update(self, unsaved: Mapping[str, bytes]) -> None:
        """The texts of all open documents. One that is on disk and not listed, as an ignored file, stays out."""
        if unsaved != self._unsaved:
            self._unsaved = dict(unsaved)
            edited = self.tree.rewrite(self._texts())
            if edited is None:
                self._take_snapshot()
            elif edited:
                self.project.take_in(edited)
                self._shown.clear()

    def rescan(self) -> None:
        """Files on disk may have changed. Mostly one was only saved, and all that is worked out still holds."""
        trail = self._scheduler.trail()
        self._read_disk()
        tree = EditedTree(self._disk, self._texts())
        with self._session.scheduler(tree) as scheduler:
            is_same = tree.names_digest == self.tree.names_digest and scheduler.can_retrace(trail)
        if is_same:
            self.tree.rebase(self._disk)
            self._scheduler.forget_files()
            self._shown.clear()
        else:
            self._take_snapshot()

    def findings(self, paths: Collection[str]) -> list[Finding]:
        """Those that are shown and located in these files, with their fixes planned."""
        wanted = frozenset(paths)
        if wanted not in self._shown:
            self.project.focus_on(wanted)
            shown = filter_findings(
                run_rules(self.project, self._severities), self.tree, (), self._accepted, None
            ).shown
            places = {(each.rule, each.cause) for each in shown if each.path in wanted and each.cause}
            shown = [each for each in shown if each.path in wanted or (each.rule, each.cause) in places]
            planned_fixes = self.project.targets.plan([finding.fix_request for finding in shown]) if shown else []
            grouped = group_by_cause(list(map(with_planned_fix, shown, planned_fixes)))
            self._shown = {wanted: [finding for finding in grouped if finding.path in wanted]}
        return self._shown[wanted]

    def close(self) -> None:
        self._snapshot.close()
        self._scan.close()

    def _read_disk(self) -> None:
        root, cache = self._session.root, self._session.cache
        baseline_path = root / baseline.DEFAULT_NAME
        self._accepted = baseline.read_baseline(baseline_path) if baseline_path.exists() else set()
        self._scan.close()
        self._disk = self._scan.enter_context(closing(WorkTree(root, cache.table("stamps"))))
        self._scan.callback(cache.update, "stamps", self._disk.new_stamps)

    def _take_snapshot(self) -> None:
        self._snapshot.close()
        self.tree = EditedTree(self._disk, self._texts())
        self._scheduler = self._snapshot.enter_context(self._session.scheduler(self.tree))
        self.project = Project(self._scheduler, self._session.settings)
        self._shown = {}

    def _texts(self) -> dict[str, bytes]:
        disk = self._disk
        return {path: text for path, text in self._unsaved.items() if path in disk.files or not disk.is_file(path)}
