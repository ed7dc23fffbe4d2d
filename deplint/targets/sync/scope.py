"""What a change did to the files, and which of them sync is to look at."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace

from deplint.findings import Finding
from deplint.tree.base import Tree
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import is_under
from deplint.tree.rename_detection import SOURCE_ENDINGS, renamed_data, renamed_sources


@dataclass(frozen=True)
class Scope:
    paths: Sequence[str] = ()  # empty for the whole repository
    is_whole: bool = False  # everything under the paths counts, changed or not
    added: Set[str] = frozenset()
    deleted: Set[str] = frozenset()
    modified: Set[str] = frozenset()
    renames: Mapping[str, str] = field(default_factory=dict)  # from deleted paths to added ones
    named: Set[str] = frozenset()  # files that count as added or deleted, though they may be older than the change
    skipped: Set[str] = frozenset()  # files that are to be left as they are
    is_init: bool = False  # sources without neighbours get their first targets
    prunes: bool = False  # deps that were unused before are dropped too

    def covers(self, path: str) -> bool:
        return not self.paths or any(is_under(path, top) for top in self.paths)

    def has_finding(self, finding: Finding) -> bool:
        return not self.paths or finding.touches(self.paths)

    def only_for(self, files: Set[str]) -> "Scope":
        """Return the scope for these missing or unowned files, under both names if they were renamed."""
        named = {*files, *(path for rename in self.renames.items() if not files.isdisjoint(rename) for path in rename)}
        return replace(self, paths=sorted(named), named=named)

    def with_edits(self, tree: Tree, contents: Mapping[str, bytes | None]) -> "Scope":
        """Return the scope that a second run would have, after these edits to the tree."""
        removed = {path for path, data in contents.items() if data is None}
        added = (self.added | contents.keys() - tree.files) - removed
        modified = (self.modified | contents.keys()) - added - removed
        return replace(self, added=added, deleted=self.deleted | removed, modified=modified)

    def touches(self, path: str) -> bool:
        return path in self.added or path in self.deleted or path in self.modified

    @property
    def is_empty(self) -> bool:
        """Return whether there is no source or build file to look at."""
        if self.is_whole:
            return False
        changed = (*self.added, *self.deleted, *self.modified)
        return not any(path.endswith((*SOURCE_ENDINGS, *STARLARK_ENDINGS)) and self.covers(path) for path in changed)


def scope_of(tree: Tree, bases: Sequence[Tree], paths: Sequence[str], *, is_whole: bool) -> Scope:
    """Return how `tree` differs from `bases`: the commit to compare with, then any that are being merged in.

    What comes from a merged commit is not a part of the change.
    """
    if not bases:
        return Scope(paths, is_whole, added=frozenset() if is_whole else tree.files)
    base = bases[0]
    added = frozenset(path for path in tree.files - base.files if all(path not in commit.files for commit in bases))
    deleted = frozenset(path for path in base.files - tree.files if not tree.is_file(path))
    kept = (path for path in tree.ending(*SOURCE_ENDINGS, *STARLARK_ENDINGS) if path not in added)
    modified = frozenset(path for path in kept if all(_differs(path, tree, commit) for commit in bases))
    renames = renamed_sources(base, deleted, tree, added) | renamed_data(base, deleted, tree, added)
    return Scope(paths, is_whole, added, deleted, modified, renames)


def _differs(path: str, tree: Tree, base: Tree) -> bool:
    return path not in base.files or tree.content_id(path) != base.content_id(path)
