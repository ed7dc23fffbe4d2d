"""What a workspace needs before it can have its first targets."""

from collections.abc import Iterator

from deplint.engine.snapshot import Snapshot
from deplint.errors import DeplintError
from deplint.findings import Location
from deplint.fixes.files import AddFile
from deplint.targets.dialects.base import Workspace
from deplint.targets.sync.context import Proposal
from deplint.targets.sync.neighbours import packages_named_by
from deplint.targets.sync.scope import Scope
from deplint.targets.workspaces import Workspaces
from deplint.tree.paths import is_under, join

_WHAT_TO_WRITE = """\
For Buck, run `buck2 init`. For Bazel, lock the requirements, with pytest, in requirements_lock.txt.
Then write this to MODULE.bazel:

    bazel_dep(name = "rules_python", version = "1.4.1")

    pip = use_extension("@rules_python//python/extensions:pip.bzl", "pip")
    pip.parse(
        hub_name = "pypi",
        python_version = "3.11",
        requirements_lock = "//:requirements_lock.txt",
    )
    use_repo(pip, "pypi")"""


def declared_workspaces(snapshot: Snapshot, scope: Scope) -> list[Workspace]:
    """Return the workspaces that have a file such as `MODULE.bazel`, and that hold a path in scope or lie below one."""
    layouts = Workspaces.of(snapshot).layouts().values()
    return [
        workspace
        for layout in layouts
        for workspace in layout.workspaces.values()
        if workspace.is_declared and not layout.is_set_aside(join(workspace.folder, "_"))
        if scope.covers(workspace.folder) or any(is_under(path, workspace.folder) for path in scope.paths)
    ]


def first_build_files(snapshot: Snapshot, scope: Scope) -> Iterator[Proposal]:
    """Yield an empty build file for each package that the workspace's own labels need. Raises DeplintError.

    A build system without any build file gets one at its root, since only then does it have a graph.
    """
    if not (workspaces := declared_workspaces(snapshot, scope)):
        error = DeplintError("--init needs a MODULE.bazel, a WORKSPACE or a .buckconfig")
        error.add_note(_WHAT_TO_WRITE)
        raise error
    for workspace in workspaces:
        build_files = Workspaces.of(snapshot).build_files(workspace.dialect)
        needed = set(packages_named_by(snapshot.files, workspace))
        if not build_files and workspace is next(found for found in workspaces if found.dialect == workspace.dialect):
            needed.add(workspace.folder)
        for folder in sorted(folder for folder in needed if folder not in build_files):
            path = join(folder, workspace.usual_build_file_name)
            yield Proposal(Location(path), "make this package", (AddFile(Location(path, 0, 0), ""),))
