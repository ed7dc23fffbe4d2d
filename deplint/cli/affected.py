"""`deplint affected`"""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from deplint.cli.console import note, write
from deplint.cli.options import RepositoryOptions, path_arguments, repository_options, session_for
from deplint.reports.terminal import count, printable

if TYPE_CHECKING:
    from deplint.commands.affected import AffectedTargets, Request
    from deplint.commands.session import Session
    from deplint.tree.impact import Caveat


class _Answer(NamedTuple):
    lines: dict[str, list[str]]  # what is listed, each with its chain if that is asked for
    document: dict[str, Any]
    doubts: list[str]
    notes: list[str]


@click.command(short_help="List the targets that a change can affect.")
@path_arguments
@click.option("--since", metavar="REV", help="The change is all since the merge base of REV and HEAD.")
@click.option("--tests", "only_tests", is_flag=True, help="List only tests.")
@click.option("--files", is_flag=True, help="List source files by their imports, in place of targets.")
@click.option("--why", is_flag=True, help="Give the chain from a changed file on each line.")
@click.option("--output-format", type=click.Choice(("text", "json")), default="text", help="Default: text.")
@repository_options
def affected(
    paths: Sequence[Path],
    since: str | None,
    only_tests: bool,
    files: bool,
    why: bool,
    output_format: str,
    **options: Any,
) -> None:
    """List the Python targets and the tests that PATHS can affect, or else what is not committed.

    In doubt it lists too many, and says why on standard error. @FILE stands for the paths in FILE, one a line.
    """
    with session_for(RepositoryOptions(**options), paths) as (session, _):
        from deplint.commands.affected import Request
        from deplint.tree.root import current_folder, relative_paths

        root = session.root
        request = Request(relative_paths(root, paths, may_be_gone=True), since, only_tests, current_folder(root), why)
        if since is None:
            gone = [str(path) for path in paths if not os.path.lexists(path)]
            session.warnings += [f"taken as removed, since it is not there: {_first_and_count(gone)}"] if gone else []
        answer = _files(session, request) if files else _targets(session, request)
    for message in (*answer.doubts, *answer.notes):
        note("note", message)
    if output_format == "json":
        return write(json.dumps({"version": 1, **answer.document, "doubts": answer.doubts}, indent=2) + "\n")
    lines = (f"{name}  {' -> '.join(chain)}" if chain else name for name, chain in answer.lines.items())
    return write("".join(printable(line) + "\n" for line in lines))


def _files(session: "Session", request: "Request") -> _Answer:
    from deplint.commands.affected import requested_change
    from deplint.commands.affected_files import affected_files

    def from_here(path: str) -> str:
        return os.path.relpath(session.root / path)

    project = session.project()
    found = affected_files(project, requested_change(project, request).change, only_tests=request.only_tests)
    chains = {path: found.impact.chain(path) if request.with_chains else [] for path in found.paths}
    return _Answer(
        {from_here(path): list(map(from_here, chain)) for path, chain in chains.items()},
        {"files": found.paths} | ({"why": chains} if request.with_chains else {}),
        [_describe_caveat(caveat, "file") for caveat in found.caveats],
        [],
    )


def _targets(session: "Session", request: "Request") -> _Answer:
    from deplint.commands.affected import targets_affected

    project = session.project()
    found = targets_affected(session, project, request)
    session.warnings += (f"{at.path}:{at.line}: targets may be missing: {at.message}" for at in found.problems)
    if not project.targets.facts.python_target_count():
        session.warnings.append(f"there are no Python targets in {session.root}; --files lists sources")
    doubts = [_describe_caveat(caveat, "target") for caveat in found.caveats]
    if found.unseen_tests:
        places = _first_and_count(found.unseen_tests)
        doubts.append(f"tests may be missing, since an affected macro was not evaluated and may make some ({places})")
    lines = {row["label"]: row.get("why", []) for row in found.rows}
    return _Answer(lines, {"targets": found.rows}, doubts, _notes_on_unlisted(found))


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
