"""`deplint affected`"""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deplint.cli.console import note, write
from deplint.cli.options import RepositoryOptions, path_arguments, repository_options, session_for
from deplint.reports.terminal import count, printable

if TYPE_CHECKING:
    from deplint.commands.affected import AffectedTargets
    from deplint.tree.impact import Caveat


@click.command(short_help="List the targets that a change can affect.")
@path_arguments
@click.option("--since", metavar="REV", help="The change is all since the merge base of REV and HEAD.")
@click.option("--tests", "only_tests", is_flag=True, help="List only tests.")
@click.option("--files", is_flag=True, help="List source files by their imports, in place of targets.")
@click.option("--output-format", type=click.Choice(("text", "json")), default="text", help="Default: text.")
@repository_options
def affected(
    paths: Sequence[Path], since: str | None, only_tests: bool, files: bool, output_format: str, **options: Any
) -> None:
    """List the Python targets that PATHS can affect, or else what is not committed.

    In doubt it lists too many, and says why on standard error. @FILE stands for the paths in FILE, one a line.
    """
    with session_for(RepositoryOptions(**options), paths) as (session, _):
        from deplint.commands.affected import Request, files_affected, targets_affected
        from deplint.commands.explain import evaluation_problems
        from deplint.tree.root import current_folder, relative_paths

        root, project = session.root, session.project()
        request = Request(relative_paths(root, paths, may_be_gone=True), since, only_tests, current_folder(root))
        if since is None:
            gone = [str(path) for path in paths if not os.path.lexists(path)]
            session.warnings += [f"taken as removed, since it is not there: {_first_and_count(gone)}"] if gone else []
        if files:
            found, caveats = files_affected(project, request)
            document: dict[str, Any] = {"files": found}
            lines = [os.path.relpath(root / path) for path in found]
        else:
            answer = targets_affected(session, project, request)
            document, caveats = {"targets": answer.rows}, answer.caveats
            lines = list(dict.fromkeys(row["label"] for row in answer.rows))
            for place in evaluation_problems(project):
                if not project.targets.is_set_aside(place.path):
                    session.warnings.append(f"{place.path}:{place.line}: targets may be missing: {place.message}")
            if not project.targets.facts.python_target_count():
                session.warnings.append(f"there are no Python targets in {root}; --files lists sources")
    reasons = [_describe_caveat(caveat, "file" if files else "target") for caveat in caveats]
    for message in (*reasons, *(() if files else _notes_on_unlisted(answer))):
        note("note", message)
    if output_format == "json":
        return write(json.dumps({"version": 1, **document, "doubts": reasons}, indent=2) + "\n")
    return write("".join(printable(line) + "\n" for line in lines))


def _describe_caveat(caveat: "Caveat", noun: str) -> str:
    paths = f" ({_first_and_count(caveat.paths)})" if caveat.paths else ""
    return f"{count(caveat.added, f'more {noun}')} listed, since {caveat.reason}{paths}"


def _notes_on_unlisted(answer: "AffectedTargets") -> list[str]:
    messages = [f"no target names {_first_and_count(answer.unused)}"] if answer.unused else []
    if answer.elsewhere:
        folders = _first_and_count([folder or "the root" for folder in answer.elsewhere])
        messages.append(f"targets of another workspace are affected, and are listed when this is run there: {folders}")
    return messages


def _first_and_count(paths: Sequence[str]) -> str:
    return paths[0] + (f" and {len(paths) - 1:,} more" if len(paths) > 1 else "")
