"""A check that is kept up to date while files are edited."""

from collections.abc import Mapping

from deplint.commands.baseline import default_baseline
from deplint.commands.filters import filter_findings
from deplint.commands.grouping import group_by_cause
from deplint.commands.session import Session
from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import select_rules
from deplint.linter.runner import findings_in
from deplint.targets.sync.fixes import with_planned_fixes
from deplint.tree.base import EditedTree, Tree


class LiveCheck:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._severities = select_rules(session.settings.rules)
        self._unsaved: dict[str, bytes] = {}
        self.rescan()

    @property
    def project(self) -> Project:
        return Project(self._session.main)

    @property
    def tree(self) -> Tree:
        """The files on disk, with the unsaved text laid over them."""
        return self._session.main.tree

    def update(self, unsaved: Mapping[str, bytes]) -> None:
        """Set the texts of all open documents. A file that the tree skips, such as an ignored one, stays out."""
        if unsaved != self._unsaved:
            self._unsaved = dict(unsaved)
            self._advance()

    def rescan(self) -> None:
        """Read the disk again."""
        self._baseline = default_baseline(self._session.root)
        self._disk = self._session.work_tree()
        self._advance()

    def findings(self, path: str) -> list[Finding]:
        """Return the findings that are shown in the file, with their fixes planned."""
        snapshot = self._session.main
        shown = filter_findings(findings_in(snapshot, self._severities, path), (), self._baseline, None).shown
        causes = {(finding.rule, finding.cause) for finding in shown if finding.path == path and finding.cause}
        shown = [finding for finding in shown if finding.path == path or (finding.rule, finding.cause) in causes]
        return [finding for finding in group_by_cause(with_planned_fixes(snapshot, shown)) if finding.path == path]

    def _advance(self) -> None:
        disk = self._disk
        texts = {path: text for path, text in self._unsaved.items() if path in disk.files or not disk.is_file(path)}
        self._session.open(EditedTree(disk, texts))
