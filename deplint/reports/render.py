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
from deplint.tree import git
from deplint.tree.base import Tree


def render_report(run: Check, report: Report, output_format: Format, *, colour: bool, from_here: bool) -> str:
    """Return the report as text. `from_here` says that its paths start at the current folder, and not at the root."""
    match output_format:
        case Format.FULL:
            return as_text.render_full(report, _line_reader(run.tree, from_here), colour)
        case Format.CONCISE:
            return as_text.render_concise(report, colour)
        case Format.JSON:
            from deplint.reports.as_json import render_json

            return render_json(report)
        case Format.GITHUB:
            from deplint.reports.as_github import render_github

            return render_github(report, git.folder_in_checkout(report.root))
        case Format.SARIF:
            from deplint.reports.as_sarif import render_sarif

            rules = [all_rules()[name] for name in run.severities]
            return render_sarif(report, rules, git.folder_in_checkout(report.root), run.previewer(report))
        case Format.LINTRUNNER:
            from deplint.reports.as_lintrunner import render_lintrunner

            result = run.fix_in_memory(report)
            return render_lintrunner(report, result.report, result.changes)


def _line_reader(tree: Tree, from_here: bool) -> Callable[[Location], str | None]:
    @cache
    def lines_of(path: str) -> list[bytes]:
        try:
            return tree.read(os.path.relpath(path, tree.root).replace(os.sep, "/") if from_here else path).splitlines()
        except UnreadableError:
            return []

    def line_at(place: Location) -> str | None:
        lines = lines_of(place.path)
        return lines[place.line - 1].decode("utf-8-sig", "replace") if 0 < place.line <= len(lines) else None

    return line_at
