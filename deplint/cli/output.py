"""Showing the result of a check."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from deplint.cli.console import note, wants_colour, write
from deplint.commands.check import Check, Request
from deplint.findings import Report
from deplint.reports import as_text
from deplint.reports.formats import Format
from deplint.reports.from_here import FromHere
from deplint.reports.next_steps import NextCommands, render_next_steps, render_overview
from deplint.reports.render import render_report
from deplint.reports.terminal import count, printable
from deplint.tree.build_files import ROOT_MARKERS

if TYPE_CHECKING:
    from deplint.fixes.write import Changes

_MANY_FINDINGS = 20


def show_report(run: Check, report: Report, output_format: Format, commands: NextCommands, *, statistics: bool) -> None:
    is_text = output_format.is_plain_text
    if statistics:
        write(as_text.render_statistics(report), sys.stdout if is_text else sys.stderr)
    if not (statistics and is_text):
        write(render_report(run, report, output_format, commands, colour=wants_colour(sys.stdout)))


def show_summary(
    request: Request, report: Report, output_format: Format, commands: NextCommands, *, statistics: bool
) -> None:
    """Write the line of totals. A long first run also gets an overview, and the next steps."""
    text = as_text.render_summary(report)
    if _is_long_first_run(request, report):
        overview = "" if statistics else render_overview(report)
        text = overview + text + render_next_steps(report, commands)
    write(text, sys.stdout if output_format is Format.FULL else sys.stderr)


def _is_long_first_run(request: Request, report: Report) -> bool:
    has_baseline = request.baseline or report.baselined or report.stale_baseline_entries
    is_narrowed = request.staged or request.since or request.only_breaking
    return len(report.findings) >= _MANY_FINDINGS and not (has_baseline or is_narrowed)


def add_job_summary(file: Path, report: Report) -> None:
    from deplint.reports.as_job_summary import render_job_summary

    with file.open("a", encoding="utf-8") as summary:
        summary.write(render_job_summary(report))


def show_patch(changes: "Changes") -> None:
    from deplint.fixes.write import unified_diff

    diff = b"".join(unified_diff(changes))
    if sys.stdout.isatty():
        write("".join(printable(line.decode(errors="surrogateescape")) + "\n" for line in diff.splitlines()))
    else:
        write(diff)  # a patch must keep every byte


def show_diff(run: Check, report: Report) -> None:
    result = run.fix_in_memory(report)
    show_patch(result.changes)
    fixed, files = count(result.report.fixed, "finding"), count(len(result.changes), "file")
    note("note", f"--fix would fix {fixed} in {files}, and leave {len(result.report.findings):,}")


def show_notes(run: Check, request: Request, report: Report, *, verbose: bool) -> None:
    if verbose:
        write(as_text.render_unjudged(FromHere(report.root, run.tree.files).report(report).unjudged), sys.stderr)
    if request.staged and report.fixed:
        note("note", "the fixes are in the work tree only: review them, then `git add` them")
    if not report.findings and not report.files and not report.targets:
        holder = f"the index of {report.root}" if request.staged else report.root
        note("note", f"nothing to check: {holder} has no Python files and no Python targets")
    elif not report.targets and not (request.staged or request.since) and _is_workspace(run):
        note("note", "no source is in a Buck or Bazel target; `deplint sync --init` writes the first build files")
    elif not report.findings:
        for folder in run.folders_without_sources():
            note("note", f"nothing to check in {folder or report.root}: it has no Python files that are not ignored")


def _is_workspace(run: Check) -> bool:
    return any(name in run.tree.files for name in ROOT_MARKERS)
