"""Showing the result of a check."""

import sys
from functools import cache

from deplint.cli.console import note, wants_colour, write
from deplint.engine.check import Check, Request
from deplint.errors import UnreadableError
from deplint.findings import Finding, Location, Report
from deplint.registry import all_rules
from deplint.reports import as_text
from deplint.reports.terminal import count, printable
from deplint.tree import git
from deplint.tree.paths import is_under

FOR_PEOPLE = ("full", "concise", "github")
_MANY_FINDINGS = 20


def show_report(run: Check, report: Report, output_format: str, *, statistics: bool) -> None:
    is_text = output_format in ("full", "concise")
    if statistics:
        write(as_text.render_statistics(report), sys.stdout if is_text else sys.stderr)
    if not (statistics and is_text):
        write(_render(run, report, output_format))
    if output_format in FOR_PEOPLE:
        write(as_text.render_summary(report), sys.stdout if output_format == "full" else sys.stderr)


def show_adoption_hint(request: Request, report: Report) -> None:
    is_adopted = request.staged or request.since or report.baselined or report.stale_baseline_entries
    if len(report.findings) >= _MANY_FINDINGS and not is_adopted:
        note("hint", "to see only what is new, accept these with --write-baseline, or compare with --since REV")


def _render(run: Check, report: Report, output_format: str) -> str:
    if output_format == "json":
        from deplint.reports.as_json import render_json

        return render_json(report)
    if output_format == "github":
        from deplint.reports.as_github import render_github

        return render_github(report, git.folder_in_checkout(report.root))
    if output_format == "lintrunner":
        from deplint.reports.as_lintrunner import render_lintrunner

        mended = run.mend(report)
        return render_lintrunner(report, mended.report, mended.changes)
    if output_format == "sarif":
        return _render_sarif(run, report)
    if output_format == "concise":
        return as_text.render_concise(report, wants_colour(sys.stdout))

    @cache
    def lines_of(path: str) -> list[bytes]:
        try:
            return run.tree.read(path).splitlines()
        except UnreadableError:
            return []

    def line_at(place: Location) -> str | None:
        lines = lines_of(place.path)
        return lines[place.line - 1].decode("utf-8-sig", "replace") if 0 < place.line <= len(lines) else None

    return as_text.render_full(report, line_at, wants_colour(sys.stdout))


def _render_sarif(run: Check, report: Report) -> str:
    from deplint.fixes.apply import Fixer, content_of, edited_files
    from deplint.fixes.write import Changes
    from deplint.reports.as_sarif import render_sarif

    fixes = [(each.identity, fix) for each in report.findings if (fix := run.wanted_fix(each))]
    refused = Fixer(run.tree).apply([fix for _, fix in fixes]).refused
    working = {pair for position, pair in enumerate(fixes) if position not in refused}

    def preview(finding: Finding) -> Changes:
        if finding.fix is None or (finding.identity, finding.fix) not in working:
            return {}
        contents = edited_files(run.tree, finding.fix.edits)
        return {path: (content_of(run.tree, path), new) for path, new in contents.items()}

    rules = [all_rules()[name] for name in run.severities]
    return render_sarif(report, rules, git.folder_in_checkout(report.root), preview)


def show_diff(run: Check, report: Report) -> None:
    from deplint.fixes.write import unified_diff

    mended = run.mend(report)
    diff = b"".join(unified_diff(mended.changes))
    if sys.stdout.isatty():
        write("".join(printable(line.decode(errors="surrogateescape")) + "\n" for line in diff.splitlines()))
    else:
        write(diff)  # a patch must keep every byte
    fixed, files = count(mended.report.fixed, "finding"), count(len(mended.changes), "file")
    note("note", f"--fix would mend {fixed} in {files}, and leave {len(mended.report.findings):,}")


def show_notes(run: Check, request: Request, report: Report, *, verbose: bool) -> None:
    for place in report.unknowns if verbose else ():
        note("not judged", f"{place.path}:{place.line}: {place.message}")
    if request.staged and report.fixed:
        note("note", "the fixes are in the work tree only: review them, then `git add` them")
    if not report.findings and not report.files and not report.targets:
        note("note", f"nothing to check: {report.root} has no Python files and no Python targets")
    elif not report.findings:
        for path in request.paths:
            is_folder = path not in run.tree.files
            if is_folder and not any(is_under(source, path) for source in run.tree.ending(".py")):
                note("note", f"nothing to check in {path or report.root}: it has no Python files that are not ignored")
