"""One invocation: its root, settings and cache, and the snapshots that it opens."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from deplint.base_commit import BASE, Base
from deplint.commands import baseline
from deplint.engine.cache import Cache, reason_to_distrust
from deplint.engine.snapshot import Progress, Snapshot
from deplint.engine.workers import close_isolated_worker
from deplint.errors import DeplintError
from deplint.linter.project import WALKED, Project
from deplint.linter.registry import all_rules
from deplint.settings import SETTINGS, Settings, load_settings
from deplint.targets.references import STRICT
from deplint.tree import git, index
from deplint.tree.base import Tree
from deplint.tree.gittree import GitTree
from deplint.tree.journal import undo_interrupted_write
from deplint.tree.worktree import WorkTree

_READ_FROM_DISK = ("deplint.toml", baseline.DEFAULT_NAME)


@dataclass
class Session:
    root: Path
    settings: Settings
    settings_file: Path | None
    cache: Cache
    warnings: list[str]  # of the checkout, for every command to pass on
    _cleanup: ExitStack
    is_strict: bool = False  # whether the targets of other languages are checked too
    _git_trees: dict[str | None, GitTree] = field(default_factory=dict)
    _commits: dict[str | None, Snapshot] = field(default_factory=dict)
    _work_tree: WorkTree | None = None
    _main: Snapshot | None = None

    def work_tree(self) -> WorkTree:
        """Return the files as they are on disk now. The tree that was returned before must not be read again."""
        self._close_work_tree()
        tree = self._work_tree = WorkTree(self.root, self.cache.stamps)
        if tree.git_failure:
            self.warnings.append(f"{WALKED}: {tree.git_failure}")
        for name in sorted(tree.off_disk.intersection(_READ_FROM_DISK)):
            self.warnings.append(f"{name} is not on disk, and is not used: run `git sparse-checkout add /{name}`")
        return tree

    @cached_property
    def unfetched(self) -> frozenset[str]:
        return index.unfetched_paths(self.root)

    def git_tree(self, commit: str | None) -> GitTree:
        """Return the tree of a commit, or else of the index."""
        if commit not in self._git_trees:
            root, unfetched = self.root, self.unfetched
            tree = GitTree.of_commit(root, commit, unfetched) if commit else GitTree.of_index(root, unfetched)
            self._git_trees[commit] = self._cleanup.enter_context(closing(tree))
        return self._git_trees[commit]

    @property
    def main(self) -> Snapshot:
        """The snapshot that others are forked from, and that the next run starts with."""
        assert self._main
        return self._main

    @property
    def _values(self) -> dict[str, object]:
        return {SETTINGS: self.settings, STRICT: self.is_strict}

    def open(self, tree: Tree, base: str | None = None) -> Snapshot:
        """Return the main snapshot, after moving it to the tree. `base` is the commit that rules may compare with."""
        values = {**self._values, BASE: self.base(base)}
        if self._main:
            self._main = self._main.advance(tree, values)
        elif base in self._commits:
            self._main = self._commits[base].fork(tree, values)
        else:
            self._main = self.cache.snapshot(tree, values)
        return self._main

    def open_if_nearer(self, commit: str, tree: Tree) -> Snapshot | None:
        """Return a snapshot of the commit if the cache is nearer to it than to the tree.

        The main snapshot then starts there, so that no change is worked through twice.
        """
        commit_tree = self.git_tree(commit)
        if self._main or self.cache.distance_to(commit_tree) >= self.cache.distance_to(tree):
            return None
        snapshot = self.cache.snapshot(commit_tree, self._values)
        self._commits[commit] = self._cleanup.enter_context(closing(snapshot))
        return snapshot

    def project(self) -> Project:
        """Return the work tree as the rules see it."""
        return Project(self.open(self.work_tree()))

    def base(self, commit: str | None) -> Base | None:
        if commit is None:
            return None
        return Base(commit, partial(self.git_tree, commit), partial(self.at_commit, commit))

    def bases(self, commit: str | None) -> list[Tree]:
        """Return the tree of the commit, and then those of any commits that are being merged in."""
        return list(map(self.git_tree, [commit, *git.commits_being_merged(self.root)])) if commit else []

    def at_commit(self, commit: str) -> Snapshot:
        """Return a snapshot of the commit, which shares its results with the main one."""
        if commit in self._commits:
            return self._commits[commit]
        return self._cleanup.enter_context(closing(self.main.fork(self.git_tree(commit), {BASE: None})))

    def save(self) -> None:
        """Store the main snapshot for the next run. The session must not be used afterwards."""
        self.close()
        if self._main:
            self._main.release()
            self.cache.save(self._main)

    def close(self) -> None:
        if self._main:
            self._main.close()
        self._close_work_tree()
        close_isolated_worker()

    def _close_work_tree(self) -> None:
        if self._work_tree:
            self._work_tree.close()
            self.cache.add_stamps(self._work_tree.new_stamps)
            self._work_tree = None


@contextmanager
def open_session(
    root: Path, config: Path | None, *, cache: bool = True, jobs: int | None = None, progress: Progress | None = None
) -> Iterator[Session]:
    if jobs is not None and jobs < 1:
        raise DeplintError(f"the number of jobs must be at least 1, not {jobs}")
    warnings = undo_interrupted_write(root)
    settings, file = load_settings(root, config, all_rules())
    if distrust := reason_to_distrust(root) if cache else None:
        warnings.append(distrust)
    with ExitStack() as cleanup:
        store = cleanup.enter_context(closing(Cache(root if cache and not distrust else None, jobs, progress)))
        session = Session(root, settings, file, store, warnings, cleanup)
        cleanup.callback(session.close)
        yield session
        session.save()
