"""Gives targets to sources that have no neighbours, and says why where one cannot have any."""

from collections.abc import Callable, Collection, Iterator, Mapping

from deplint.targets.labels import parse_label
from deplint.targets.model import Role
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.copy_call import CallCopier
from deplint.targets.sync.implied_deps import ALL_MODULES
from deplint.targets.sync.init.data import DataFinder
from deplint.targets.sync.init.packages import PackageLayout
from deplint.targets.sync.init.plan import TargetPlanner
from deplint.targets.sync.init.projects import Projects
from deplint.targets.sync.init.runners import Runner, Runners
from deplint.targets.sync.init.sources import Source, SourceReader
from deplint.targets.sync.init.writer import FirstTargetWriter
from deplint.targets.sync.left_files import left_without_target
from deplint.targets.sync.neighbours import Neighbours
from deplint.targets.sync.templates import TemplateFinder
from deplint.tree.paths import basename, is_under, parent


def first_targets(
    ctx: SyncContext, neighbours: Neighbours, paths: Collection[str], reason_to_leave: Callable[[str], str]
) -> Iterator[Proposal]:
    """Yield the proposals for the sources. `reason_to_leave` says which must get no target, and why."""
    projects = Projects(ctx)
    reader, runners = SourceReader(ctx, projects, paths), Runners(ctx, neighbours, projects)
    sources = reader.read()
    runner_of = dict(_runners_of(ctx, neighbours, runners, sources))
    reasons = {path: _obstacle(ctx, path) or reason_to_leave(path) for path in sources}
    reasons |= {path: reasons[path] or runners.obstacle(runner) for path, runner in runner_of.items()}
    needs = {path: [*source.eager, *filter(_is_conftest, source.implied)] for path, source in sources.items()}
    left = left_without_target(reasons, needs)
    yield from left.values()
    sources = {path: source for path, source in sources.items() if path not in left}
    needed_runners = {runner for path, runner in runner_of.items() if path in sources}
    yield from (runners.files_of(runner) for runner in sorted(needed_runners) if not runners.exists(runner))
    targets = TargetPlanner(ctx, projects, reader, sources, ALL_MODULES).targets()
    layout = PackageLayout(ctx, neighbours, projects, reader, [target.paths for target in targets if target.sources])
    data = DataFinder(ctx, projects, reader, layout, sources)
    yield from FirstTargetWriter(ctx, neighbours, projects, layout, data, runners).proposals(targets, runner_of)


def need_import_root(ctx: SyncContext, paths: Collection[str]) -> bool:
    """Return whether one of the files is imported from another folder than its workspace's, as in a `src` layout."""
    roots = ((path, Projects(ctx).around(path).roots[0]) for path in paths)
    return any(is_under(path, root) and root not in ctx.graph.layout.workspaces for path, root in roots)


def _runners_of(
    ctx: SyncContext, neighbours: Neighbours, runners: Runners, sources: Mapping[str, Source]
) -> Iterator[tuple[str, Runner]]:
    templates = TemplateFinder(ctx, neighbours, CallCopier(ctx, neighbours))
    for path in (path for path, source in sources.items() if source.role is Role.TEST):
        package = neighbours.owning_package(path)
        match = templates.best_match(path, Role.TEST, package) if package else None
        if runner := runners.needed_by(path, match.template.node if match else None):
            yield path, runner


def _obstacle(ctx: SyncContext, path: str) -> str:
    if not parse_label(path):
        return "its name is not valid in a label; rename the file"
    if problem := ctx.sources[path].problem:
        return f"line {problem[1]} cannot be read: {problem[0]}"
    return ctx.reason_not_to_edit(parent(path))


def _is_conftest(path: str) -> bool:
    return basename(path) == "conftest.py"
