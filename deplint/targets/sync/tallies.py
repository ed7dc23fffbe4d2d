"""Reports the counts behind the conventions by which sync writes build files."""

from collections.abc import Iterator

from deplint.conventions import Tally, all_conventions
from deplint.targets.model import Role
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.sync.add_deps import DepAdder
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.copy_call import CallCopier, header_tallies
from deplint.targets.sync.drop_deps import DepRemover
from deplint.targets.sync.implied_deps import conftest_tally
from deplint.targets.sync.layout import multiline_tally
from deplint.targets.sync.naming import commonest_pattern
from deplint.targets.sync.neighbours import Neighbours
from deplint.targets.sync.placing import roles_by_call, sorted_tally, tests_follow_tally
from deplint.targets.sync.signatures import required_arguments
from deplint.targets.sync.target_writer import NEVER_COPIED, TargetWriter
from deplint.targets.sync.templates import TemplateFinder
from deplint.targets.sync.unowned import UnownedFileFinder
from deplint.tree.paths import join

_MAX_SUBJECTS = 3  # of a convention that is decided for any number of imports or arguments


def sync_tallies(checker: DepChecker) -> Iterator[Tally]:
    """Yield the counts of sync's conventions, in the order of the table.

    Most are counted anew for each new file or folder. Those are given for one in the outermost folder that has built
    sources, and their subject starts with that folder, which is "." for the root.
    """
    ctx = SyncContext(checker)
    neighbours = Neighbours(ctx)
    tallies = list(_dep_tallies(ctx))
    if built_folders := ctx.indexes.built_folders():
        folder = min(built_folders, key=lambda folder: (folder.count("/"), folder))
        role = Role.LIBRARY if neighbours.owned_in(folder, Role.LIBRARY) else _first_role(neighbours, folder)
        local = [*_new_folder_tallies(ctx, neighbours, folder, role), *_new_file_tallies(ctx, neighbours, folder, role)]
        tallies += (_in_folder(tally, folder) for tally in local)
    rows = all_conventions()
    yield from sorted(tallies, key=lambda tally: rows.index(tally.convention))


def _first_role(neighbours: Neighbours, folder: str) -> Role:
    return neighbours.owned_in(folder)[0].node.target.role


def _in_folder(tally: Tally, folder: str) -> Tally:
    name = folder or "."
    return tally._replace(subject=f"{name} ({tally.subject})" if tally.subject else name)


def _dep_tallies(ctx: SyncContext) -> Iterator[Tally]:
    """Yield the tally of unused deps, and of the commonest kinds of import, first those that are left unlisted."""
    imports = DepAdder(ctx).unlisted_tallies()
    yield from sorted(imports, key=lambda tally: (not tally.holds, -tally.total, tally.subject))[:_MAX_SUBJECTS]
    yield DepRemover(ctx).unused_deps_tally


def _new_folder_tallies(ctx: SyncContext, neighbours: Neighbours, parent: str, role: Role) -> Iterator[Tally]:
    """Yield the tallies for a file of `role` in a new subfolder of `parent`."""
    folder = join(parent, "<new>")
    finder = UnownedFileFinder(ctx, neighbours, lambda _: False)
    yield finder.new_folder_tally(folder, (), is_test=False)
    yield finder.new_folder_tally(folder, (), is_test=True)
    if (enclosing := ctx.graph.package_of(join(folder, "new.py"))) is not None:
        yield neighbours.own_package_tally(folder, enclosing)
    yield neighbours.folder_targets_vote(folder, role).tally
    yield conftest_tally(ctx, join(parent, "conftest.py"))
    yield neighbours.blank_init_tally(folder)
    yield neighbours.init_target_vote(folder).tally
    yield from header_tallies(CallCopier(ctx, neighbours).nearest_build_files(folder)).values()


def _new_file_tallies(ctx: SyncContext, neighbours: Neighbours, folder: str, role: Role) -> Iterator[Tally]:
    """Yield the tallies for a new file of `role` in `folder`."""
    path = join(folder, "new.py")
    yield UnownedFileFinder(ctx, neighbours, lambda _: False).owned_files_tally(folder)
    if (package := neighbours.owning_package(path)) is None:
        return
    one_target, own_targets = neighbours.folder_target_votes(folder, role, package.folder)
    yield one_target.tally
    yield own_targets
    yield neighbours.loop_vote(folder, role, package.folder).tally

    copier = CallCopier(ctx, neighbours)
    templates = TemplateFinder(ctx, neighbours, copier)
    match = templates.best_match(path, role, package)
    roles = roles_by_call(ctx, package.folder, copier.file_for(package, match.template.target_call if match else None))
    yield tests_follow_tally(roles)
    yield sorted_tally(list(roles))
    if match is None:
        return
    examples = TargetWriter(ctx, templates, copier).naming_examples(path, role, package)
    yield commonest_pattern(examples, of_folders=False)[1]
    yield multiline_tally(match.peers, "srcs")
    yield multiline_tally(match.peers, "deps")
    yield match.main_tally()
    required = required_arguments(ctx, match.template.target_call).difference(NEVER_COPIED, ("main", "_kind"))
    yield from (match.commonest_value(name)[1] for name in sorted(required)[:_MAX_SUBJECTS])
