"""A check's report in the chosen format. Each format's module is loaded only if it is wanted."""

import os
from collections.abc import Callable
from functools import cache

from deplint.commands.check import Check
from deplint.errors import UnreadableError
from deplint.findings import Location, Report
from deplint.linter.registry import all_rules
from deplint.reports import as_text
from deplint.reports.formats import Format
from deplint.reports.from_here import FromHere
from deplint.reports.next_steps import NextCommands, with_fix_command
from deplint.tree import git
from deplint.tree.base import Tree


def render_report(run: Check, report: Report, output_format: Format, commands: NextCommands, *, colour: bool) -> str:
    """Return the report as text, with the findings that break something first."""
    shown = report.breaking_first()
    # After `--staged --fix` the index still has the findings that were fixed.
    advised = shown if report.fixed else with_fix_command(shown, commands)
    from_here = FromHere(report.root, run.tree.files)
    match output_format:
        case Format.FULL:
            return as_text.render_full(from_here.report(advised), _line_reader(run.tree), colour)
        case Format.CONCISE:
            return as_text.render_concise(from_here.report(shown), colour)
        case Format.JSON:
            from deplint.reports.as_json import render_json

            return render_json(shown)
        case Format.GITHUB:
            from deplint.reports.as_github import render_github

            return render_github(advised, git.folder_in_checkout(report.root))
        case Format.GITLAB:
            from deplint.reports.as_gitlab import render_gitlab

            return render_gitlab(advised, git.folder_in_checkout(report.root))
        case Format.JUNIT:
            from deplint.reports.as_junit import render_junit

            return render_junit(advised, git.folder_in_checkout(report.root))
        case Format.SARIF:
            from deplint.reports.as_sarif import render_sarif

            rules = [all_rules()[name] for name in run.severities]
            return render_sarif(shown, rules, git.folder_in_checkout(report.root), run.previewer(report))
        case Format.LINTRUNNER:
            from deplint.reports.as_lintrunner import render_lintrunner

            result = run.fix_in_memory(report)
            return render_lintrunner(shown, result.report, result.changes)


def _line_reader(tree: Tree) -> Callable[[Location], str | None]:
    """Return a function that gives the source line at a place whose path starts at the current folder."""

    @cache
    def lines_of(path: str) -> list[bytes]:
        try:
            return tree.read(os.path.relpath(path, tree.root).replace(os.sep, "/")).splitlines()
        except UnreadableError:
            return []

    def line_at(place: Location) -> str | None:
        lines = lines_of(place.path)
        return lines[place.line - 1].decode("utf-8-sig", "replace") if 0 < place.line <= len(lines) else None

    return line_at
