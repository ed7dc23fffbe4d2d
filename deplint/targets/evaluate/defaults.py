"""What files outside a package set for it: Bazel's `REPO.bazel`, and Buck's `PACKAGE` files."""

from collections.abc import Iterator
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.errors import PastLimitError, UnreadableError
from deplint.findings import Location
from deplint.starlark.values import Opaque, Value, leaves, traced, truth
from deplint.targets.dialects.base import Workspace
from deplint.targets.evaluate.host import VISIBILITY_IS_A_CAP, Evaluation
from deplint.targets.evaluate.loader import read_source
from deplint.targets.model import Refusal
from deplint.targets.workspaces import Layout
from deplint.tree.paths import ancestors, is_under, join, parent

_NOT_KNOWN: dict[str, Value] = {key: Opaque() for key in ("visibility", "default_visibility", "default_testonly")}


class Defaults(NamedTuple):
    arguments: dict[str, Value]  # as if of the build file's own `package()`
    visibility_caps: list[list[Value]]
    refusals: list[Refusal]  # of the files that set them


def inherited_defaults(files: Files, layout: Layout, folder: str) -> Defaults:
    workspace = layout.workspace_of(folder)
    defaults = Defaults({}, [], [])
    if workspace is None:
        return defaults
    if (name := layout.dialect.defaults_file) and files.is_file(path := join(workspace.folder, name)):
        stated, refusals = _stated_in(files, layout, path)
        defaults.arguments.update(stated)
        defaults.refusals.extend(refusals)
    for path in _package_files(files, layout, workspace, folder):
        stated, refusals = _stated_in(files, layout, path)
        defaults.refusals.extend(refusals)
        if stated:
            _apply(defaults, stated, _cell_of(layout, path, workspace))
    return defaults


def _package_files(files: Files, layout: Layout, workspace: Workspace, folder: str) -> Iterator[str]:
    """Yield the `PACKAGE` files that apply to the folder, from the project's root down, through any cells."""
    root = layout.main_of(workspace).folder
    for above in reversed([path for path in ancestors(folder) if is_under(path, root)]):
        paths = (join(above, name) for name in layout.dialect.package_files)
        if path := next(filter(files.is_file, paths), None):
            yield path


def _apply(defaults: Defaults, stated: dict[str, Value], cell: str) -> None:
    visibility, view = (_patterns(stated.get(name), cell) for name in ("visibility", "within_view"))
    if VISIBILITY_IS_A_CAP in stated and stated.get("visibility") is not None:
        defaults.visibility_caps.append(visibility)
    if stated.keys() == {VISIBILITY_IS_A_CAP}:
        return  # no `package()`
    above = defaults.arguments
    if truth(stated.get("inherit")) is not False:
        visibility = [*above.get("default_visibility", []), *visibility]
        # No `within_view` means no limit, and to unite anything with that leaves none.
        view = [*above["within_view"], *view] if view and above.get("within_view") else []
    above.update(default_visibility=visibility, within_view=view)


def _cell_of(layout: Layout, path: str, workspace: Workspace) -> str:
    """Return the workspace's name for the cell of a file, or "" when that is the workspace itself."""
    home = layout.workspace_of(parent(path))
    if home is None or home is workspace:
        return ""
    return next((name for name, folder in workspace.repositories.items() if folder == home.folder), "")


def _patterns(value: Value, cell: str) -> list[Value]:
    """Return the visibility patterns in the value, with `cell` in front of those that start with `//`."""
    return [
        traced(cell + leaf, getattr(leaf, "origin", None), False)
        if cell and isinstance(leaf, str) and leaf.startswith("//")
        else leaf
        for leaf in leaves(value)
        if leaf is not None
    ]


def _stated_in(files: Files, layout: Layout, path: str) -> tuple[dict[str, Value], list[Refusal]]:
    """Return the defaults that one file sets, and why the build tool may refuse it."""

    def compute() -> tuple[dict[str, Value], list[Refusal]]:
        try:
            evaluation = Evaluation(files, layout, read_source(files, path))
        except UnreadableError as error:
            at = Location(path, error.line, message=f"cannot read this file: {error.cause}")
            return _NOT_KNOWN, [] if isinstance(error, PastLimitError) else [Refusal(at, "fix it", is_certain=False)]
        is_known = not evaluation.unknown_calls and not evaluation.vm.failures
        return evaluation.defaults or ({} if is_known else _NOT_KNOWN), list(evaluation.all_refusals())

    return files.shared(("defaults", layout.digest, path), compute)
