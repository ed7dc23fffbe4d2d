"""`deplint sync`"""

import os
import sys
from collections.abc import Sequence, Set
from pathlib import Path
from typing import Any

import click

from deplint.cli.console import note, wants_colour, write
from deplint.cli.options import RepositoryOptions, path_arguments, repository_options, session_for, text_or_json
from deplint.errors import DeplintError

_HOW_TO_START = "`deplint sync --init` writes the first"


@click.command(short_help="Update the build files after sources changed.")
@path_arguments
@click.option("--since", metavar="REV", help="Sync what changed since this branch left REV, such as main.")
@click.option("--staged", is_flag=True, help="Sync what is staged. The edits are not staged.")
@click.option("--all", "everything", is_flag=True, help="Sync every source, changed or not.")
@click.option("--init", is_flag=True, help="As --all, and write build files where there are none yet.")
@click.option("--prune", is_flag=True, help="Also remove deps that were already unused, where that is safe.")
@click.option("--verbose", is_flag=True, help="List every edit, however many there are.")
@click.option("--diff", is_flag=True, help="Print what would change, and change nothing.")
@text_or_json
@repository_options
def sync(paths: Sequence[Path], since: str | None, staged: bool, everything: bool, diff: bool, **flags: Any) -> None:
    """Add, move and remove Buck and Bazel targets, and their deps, to match the sources.

    By default it syncs what changed since HEAD, staged or not. With PATHS it syncs all that is under them, changed or
    not. @FILE stands for the paths in FILE, one a line.

    Exits with 0 when the build files are up to date, 1 when something is left or --diff or --staged had an edit to
    make, and 2 when it could not do its job.
    """
    if everything + staged + (since is not None) > 1:
        raise click.UsageError("only one of --since, --staged and --all can be used")
    if flags["init"] and (staged or since is not None):
        raise click.UsageError("--init looks at every source, so it cannot take --since or --staged")
    with session_for(RepositoryOptions(*(flags[name] for name in RepositoryOptions._fields)), paths) as (session, bar):
        from deplint.cli.output import show_patch
        from deplint.commands.sync import Request, Sync
        from deplint.fixes.write import write_changes
        from deplint.reports.as_sync import render_sync, render_sync_json

        from_root = [_from_root(session.root, path) for path in paths]
        run = Sync(session, Request(from_root, since, staged, everything, flags["prune"], flags["init"]))
        result = run.run()
        listed = {path for proposal in (*result.done, *result.undone) for path in proposal.paths}
        _require_known(paths, run.scope.paths, {*run.scope.deleted, *listed})
        bar.close()
        is_json = flags["output_format"] == "json"
        if not diff:
            write_changes(session.root, result.changes)
        if is_json:
            write(render_sync_json(result, is_written=not diff))
        if run.scope.is_empty and not (result.done or result.undone):
            wider = "an earlier REV" if since else "--since REV"
            advice = f"for more, give {wider}, PATHS or --all"
            return note("note", f"no source or build file has changed since {since or 'HEAD'}; {advice}")
        if not result.has_build_files:
            return note("note", f"nothing to sync: {session.root} has no Buck or Bazel build files; {_HOW_TO_START}")
        if diff and not is_json:
            show_patch(result.changes)
        if not is_json:
            stream = sys.stderr if diff else sys.stdout
            text = render_sync(result, is_written=not diff, colour=wants_colour(stream), verbose=flags["verbose"])
            write(text, stream)
        if staged and result.changes and not diff:
            note("note", "the edits are in the work tree only: review them, then `git add` them")
    has_work_left = any(proposal.is_required for proposal in result.undone)
    has_pending_edits = (diff or staged) and bool(result.changes)
    sys.exit(1 if has_work_left or has_pending_edits else 0)


def _from_root(root: Path, path: Path) -> str:
    """Return the path relative to the root. It need not exist, since the change may have deleted it."""
    from deplint.tree.root import real_path, relative_paths

    if not os.path.lexists(path) and (real := real_path(path)).is_relative_to(root):
        return "/".join(real.relative_to(root).parts)
    return relative_paths(root, [path])[0]


def _require_known(paths: Sequence[Path], from_root: Sequence[str], gone: Set[str]) -> None:
    """Raise DeplintError for a path that does not exist, unless the change deleted it or a target still lists it."""
    for path, name in zip(paths, from_root, strict=True):
        if not os.path.lexists(path) and not any(f"{file}/".startswith(f"{name}/") for file in gone):
            raise DeplintError(f"{path}: no such file or folder")
