"""Which files of the work tree differ from a commit."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from deplint.tree import git
from deplint.tree.base import EditedTree, Tree, blob_id
from deplint.tree.paths import ancestors, is_under, relative

_SUBMODULE = "160000"


class Change(NamedTuple):
    """The files that differ. A renamed file counts as one that was removed and one that was added."""

    edited: frozenset[str] = frozenset()
    added: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()
    submodules: frozenset[str] = frozenset()

    @property
    def files(self) -> frozenset[str]:
        return self.edited | self.added | self.removed

    def under(self, paths: Sequence[str]) -> "Change":
        def kept(files: Iterable[str]) -> frozenset[str]:
            return frozenset(file for file in files if any(is_under(file, path) for path in paths))

        return Change(*map(kept, self))


class RevertedTree(EditedTree):
    """The work tree with some paths as they are in a commit. Files that git ignores are the same on both sides."""

    def __init__(self, work_tree: Tree, commit: Tree, paths: Collection[str]) -> None:
        super().__init__(work_tree, {path: b"" if path in commit.files else None for path in paths})
        self._commit = commit
        self._restored = {path for path in paths if path in commit.files}
        self.links = {path: target for path, target in work_tree.links.items() if path not in paths}
        self.links |= {path: target for path, target in commit.links.items() if path in paths}
        self._has_same_names &= self.links == work_tree.links

    def _read(self, real_path: str) -> bytes:
        return self._commit.read(real_path) if real_path in self._restored else super()._read(real_path)

    def _content_id(self, real_path: str) -> str:
        return self._commit.content_id(real_path) if real_path in self._restored else super()._content_id(real_path)


class LinkedPaths:
    """Finds the other paths under which symbolic links show a file."""

    def __init__(self, tree: Tree) -> None:
        self._links_to: dict[str | None, list[str]] = {}
        for link in sorted(tree.links):
            self._links_to.setdefault(tree.real_path(link), []).append(link)

    def of(self, path: str) -> Iterator[str]:
        """Yield the path through each link to the file, or to a folder above it."""
        for above in ancestors(path):
            for link in self._links_to.get(above, ()):
                yield link if above == path else f"{link}/{relative(path, above)}"


def change_since(tree: Tree, commit: str | None) -> Change:
    """Return how the work tree differs from the commit, staged or not.

    Files that git would add count as added. Without a commit, all files do.
    """
    present = {*tree.files, *tree.links}
    if commit is None:
        return Change(added=frozenset(present))
    edited, removed, submodules = set(), set(), set()
    added = present.intersection(git.rows(tree.root, "ls-files", "--others", "--exclude-standard"))
    rows = git.rows(
        tree.root, "diff-index", "--raw", "--no-renames", "--ignore-submodules=dirty", "--relative", commit, "--"
    )
    for details, path in zip(rows[::2], rows[1::2], strict=True):
        old_mode, new_mode, old_id, _, status = details.removeprefix(":").split()
        if _SUBMODULE in (old_mode, new_mode):
            submodules.add(path)
        elif path not in present:
            removed.add(path)
        elif status == "A":
            added.add(path)
        elif old_mode != new_mode or old_id != _blob_id(tree, path):  # git lists a file that was only touched, too
            edited.add(path)
    return Change(*map(frozenset, (edited, added, removed, submodules)))


def change_of(tree: Tree, paths: Sequence[str]) -> Change:
    """Return a change in which each file at or below the paths is edited, and each absent path is removed."""
    edited: set[str] = set()
    removed, submodules = set(), set()
    for path in paths:
        if tree.is_folder(path):
            edited.update(file for file in (*tree.files, *tree.links) if is_under(file, path))
        elif path in tree.links or tree.is_file(path):
            edited.add(path)
        elif (tree.root / path / ".git").exists():
            submodules.add(path)
        else:
            removed.add(path)
    return Change(frozenset(edited), frozenset(), frozenset(removed), frozenset(submodules))


def _blob_id(tree: Tree, path: str) -> str:
    return blob_id(os.fsencode(tree.links[path])) if path in tree.links else tree.content_id(path)
