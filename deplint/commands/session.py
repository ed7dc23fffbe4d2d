"""One invocation: its root, settings and cache, and the snapshots that it opens."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from deplint.commands import baseline
from deplint.commands.judgement import Judgement
from deplint.commands.outcomes import StoredOutcomes
from deplint.engine.cache import Cache, reason_to_distrust
from deplint.engine.queue import Progress
from deplint.engine.scheduler import Scheduler
from deplint.engine.workers import usable_cores
from deplint.errors import DeplintError
from deplint.findings import Severity
from deplint.linter.project import WALKED, Project
from deplint.linter.registry import all_rules
from deplint.settings import Settings, load_settings
from deplint.targets.inferences import Inferences
from deplint.tree import index
from deplint.tree.base import Tree
from deplint.tree.gittree import GitTree
from deplint.tree.worktree import WorkTree

_READ_FROM_DISK = ("deplint.toml", baseline.DEFAULT_NAME)


@dataclass
class Session:
    root: Path
    settings: Settings
    settings_file: Path | None
    cache: Cache
    jobs: int
    progress: Progress | None
    _cleanup: ExitStack
    warnings: list[str]  # of the checkout, for every command to pass on
    _trees: list[Tree] = field(default_factory=list)
    _git_trees: dict[str | None, GitTree] = field(default_factory=dict)

    def work_tree(self) -> WorkTree:
        tree = WorkTree(self.root, self.cache.table("stamps"))
        self._trees.append(self._cleanup.enter_context(closing(tree)))
        if tree.git_failure:
            self.warnings.append(f"{WALKED}: {tree.git_failure}")
        for name in sorted(tree.off_disk.intersection(_READ_FROM_DISK)):
            self.warnings.append(f"{name} is not on disk, and is not used: run `git sparse-checkout add /{name}`")
        return tree

    @cached_property
    def unfetched(self) -> frozenset[str]:
        return index.unfetched_paths(self.root)

    def git_tree(self, commit: str | None) -> GitTree:
        """A commit, or else the index."""
        if commit not in self._git_trees:
            root, unfetched = self.root, self.unfetched
            tree = GitTree.of_commit(root, commit, unfetched) if commit else GitTree.of_index(root, unfetched)
            self._git_trees[commit] = tree
            self._trees.append(self._cleanup.enter_context(closing(tree)))
        return self._git_trees[commit]

    @contextmanager
    def project(self, tree: Tree) -> Iterator[Project]:
        with self.scheduler(tree) as scheduler:
            yield Project(scheduler, self.settings)

    @contextmanager
    def judging(
        self,
        tree: Tree,
        severities: Mapping[str, Severity],
        base: str | None = None,
        inferences: Inferences | None = None,
    ) -> Iterator[Judgement]:
        """`base` is the commit that the rules may take evidence from, and `inferences` replace the tree's own."""
        with self.scheduler(tree) as scheduler, ExitStack() as opened:
            open_base = (lambda: opened.enter_context(self.project(self.git_tree(base)))) if base else None
            stored = StoredOutcomes(self.cache, scheduler, (self.settings, severities, inferences), base)
            judgement = Judgement(stored, lambda: Project(scheduler, self.settings, open_base, inferences), severities)
            yield judgement
            if self.cache.is_kept:
                judgement.keep()

    def scheduler(self, tree: Tree) -> closing[Scheduler]:
        return closing(Scheduler(tree, self.cache, self.jobs, self.progress))

    def save(self, *others: Tree) -> None:
        """`others` are the trees that were read, and not opened here."""
        trees = [*self._trees, *others]
        for tree in trees:
            if tree.new_stamps:
                self.cache.update("stamps", tree.new_stamps)
        self.cache.save(most_rows=1000 + 2 * max((len(tree.files) for tree in trees), default=0))


@contextmanager
def open_session(
    root: Path, config: Path | None, *, cache: bool = True, jobs: int | None = None, progress: Progress | None = None
) -> Iterator[Session]:
    if jobs is not None and jobs < 1:
        raise DeplintError(f"the number of jobs must be at least 1, not {jobs}")
    settings, file = load_settings(root, config, all_rules())
    distrust = reason_to_distrust(root) if cache else None
    store, warnings = Cache(root if cache and not distrust else None), [distrust] if distrust else []
    with ExitStack() as cleanup:
        session = Session(root, settings, file, store, jobs or usable_cores(), progress, cleanup, warnings)
        yield session
        session.save()
