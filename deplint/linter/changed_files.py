"""The files that differ between the base and the snapshot that is checked."""

from collections.abc import Iterable

from deplint.base_commit import base_of
from deplint.engine.queries import Component, query
from deplint.tree.base import Tree
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.rename_detection import renamed_sources


class ChangedFiles(Component):
    """There must be a base. Files are compared by their content ids, so few are read."""

    def _base(self) -> Tree:
        base = base_of(self.snapshot)
        assert base
        return base.open_tree()

    def sources(self) -> list[str]:
        """Return the sources that were edited or added."""
        return self._differing(path for path in self.files.all_files if path.endswith(".py"))

    @query
    def has_build_changes(self) -> bool:
        """Return whether a file was removed, or a Starlark file was edited or added."""
        return bool(self._base().files - self.files.all_files or self._differing(self.files.ending(*STARLARK_ENDINGS)))

    @query
    def old_paths(self) -> dict[str, str]:
        """Return the path that each renamed source had at the base."""
        base, present = self._base(), self.files.all_files
        removed, added = base.files - present, present - base.files
        self._differing(path for path in added if path.endswith((".py", ".pyi")))  # the pairing reads them
        return {new: old for old, new in renamed_sources(base, removed, self.files.tree, added).items()}

    def _differing(self, paths: Iterable[str]) -> list[str]:
        """Return those of the listed files that differ."""
        content_ids = self.files.content_ids(paths)
        return sorted(self._base().changed_contents(content_ids, content_ids))
