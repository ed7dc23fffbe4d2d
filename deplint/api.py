from collections.abc import Collection, Sequence
from pathlib import Path

from deplint.findings import Report
from deplint.project import Project
from deplint.registry import all_rules, select_rules
from deplint.root import find_root
from deplint.runner import run_rules
from deplint.settings import load_settings
from deplint.tree.cache import Cache
from deplint.tree.tasks import Scheduler
from deplint.tree.worktree import WorkTree
from deplint.workers import usable_cores


def check(
    *,
    root: Path | None = None,
    strict: bool = False,
    select: Sequence[str] | None = None,
    ignore: Collection[str] = (),
    cache: bool = True,
    jobs: int | None = None,
) -> Report:
    root = find_root(root)
    settings, _ = load_settings(root, None, all_rules())
    severities = select_rules(settings.rules, strict=strict, select=select, ignore=ignore)
    store = Cache(root if cache else None)
    tree = WorkTree(root, store.table("stamps"))
    scheduler = Scheduler(tree, store, jobs or usable_cores())
    try:
        project = Project(scheduler, settings, severities)
        findings = run_rules(project, severities)
    finally:
        scheduler.close()
    store.update("stamps", tree.new_stamps)
    store.save(2 * len(tree.files) + 1000)
    return Report(root, tuple(findings), len(project.sources), 0, tuple(project.unknowns))
