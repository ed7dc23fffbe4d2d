"""`deplint check`"""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from deplint.cli.console import note
from deplint.cli.options import RepositoryOptions, path_arguments, repository_options, session_for
from deplint.reports.formats import Format

_FORMAT_NAMES = [output_format.value for output_format in Format]
_NARROWING = ("select", "since", "staged", "fix", "diff", "no_baseline", "only_breaking")


def _rule_names(_context: click.Context, option: click.Parameter, values: Sequence[str]) -> list[str] | None:
    names = [name for value in values for name in value.replace(",", " ").split()]
    if values and not names:
        raise click.BadParameter("name at least one rule", param=option)
    return names or None


@click.command(short_help="Report missing deps and other mistakes. Start here.")
@path_arguments
@click.option("--strict", is_flag=True, help="Also run the strict rules, as errors. `deplint rule` lists them.")
@click.option("--select", multiple=True, callback=_rule_names, metavar="RULE,...", help="Run exactly these rules.")
@click.option("--extend-select", multiple=True, callback=_rule_names, metavar="RULE,...", help="Run these rules too.")
@click.option("--ignore", multiple=True, callback=_rule_names, metavar="RULE,...", help="Do not run these rules.")
@click.option("--since", metavar="REV", help="Show only what is new since this branch left REV, such as main.")
@click.option("--staged", is_flag=True, help="Check what is staged, and show only what is new since HEAD.")
@click.option("--only-breaking", is_flag=True, help="Show only the findings known to break a test or a program.")
@click.option(
    "--baseline", type=Path, metavar="FILE", help="Hide the findings in FILE. Default: deplint-baseline.json."
)
@click.option("--no-baseline", is_flag=True, help="Show, and fix, the findings in the baseline too.")
@click.option("--write-baseline", is_flag=True, help="Accept today's findings, by writing them to the baseline.")
@click.option("--fix", is_flag=True, help="Apply the safe fixes.")
@click.option("--unsafe-fixes", is_flag=True, help="Include unsafe fixes in --fix, --diff, SARIF and lintrunner.")
@click.option("--diff", is_flag=True, help="Print what --fix would change, and change nothing.")
@click.option(
    "--output-format",
    type=click.Choice(_FORMAT_NAMES),
    default="full",
    metavar="FORMAT",
    help=f"One of {', '.join(_FORMAT_NAMES)}. Default: full.",
)
@click.option("--job-summary", type=Path, metavar="FILE", help="Also append the findings to FILE, as Markdown.")
@click.option("--statistics", is_flag=True, help="Count the findings of each rule.")
@click.option("--exit-zero", is_flag=True, help="Exit with 0 even if there are errors.")
@click.option("--verbose", is_flag=True, help="List the imports and commands that could not be judged, and why.")
@repository_options
def check(paths: Sequence[Path], **flags: Any) -> None:
    """Check the repository, and show the findings that touch PATHS (default: all).

    Findings that are known to break a test or a program come first. Nothing is edited without --fix.

    @FILE stands for the paths in FILE, one a line.

    Exits with 0 when no error is left, 1 when some are, and 2 when it could not do its job.
    """
    output_format = Format(flags["output_format"])
    _refuse_conflicts(paths, flags)
    if flags["no_baseline"]:
        flags["baseline"] = Path(os.devnull)
    with session_for(RepositoryOptions(*(flags[name] for name in RepositoryOptions._fields)), paths) as (session, bar):
        from deplint.cli import output
        from deplint.cli.next_commands import next_commands
        from deplint.commands.check import Check, Request
        from deplint.reports.terminal import count
        from deplint.tree.root import relative_paths

        choices = {name: flags[name] for name in ("strict", "select", "since", "staged", "baseline", "unsafe_fixes")}
        choices |= {name: flags[name] or () for name in ("extend_select", "ignore")}
        request = Request(relative_paths(session.root, paths), only_breaking=flags["only_breaking"], **choices)
        run = Check(session, request)
        if flags["write_baseline"]:
            total = run.write_baseline()
            bar.close()
            return note("note", f"wrote {count(total, 'entry', 'entries')} to {run.baseline_path}; commit that file")
        report = run.report()
        bar.close()
        if flags["diff"]:
            output.show_diff(run, report)
        else:
            report = run.fix(report) if flags["fix"] else report
            bar.close()
            commands = next_commands(paths, flags)
            output.show_report(run, report, output_format, commands, statistics=flags["statistics"])
            if output_format.is_read_by_people:
                output.show_summary(request, report, output_format, commands, statistics=flags["statistics"])
        if flags["job_summary"]:
            output.add_job_summary(flags["job_summary"], report)
        output.show_notes(run, request, report, verbose=flags["verbose"])
    sys.exit(int(report.has_errors and not flags["exit_zero"]))


def _refuse_conflicts(paths: Sequence[Path], flags: dict[str, Any]) -> None:
    narrowing = ["PATHS"] if paths else []
    narrowing += (f"--{name.replace('_', '-')}" for name in _NARROWING if flags[name] not in (None, False))
    if flags["write_baseline"] and narrowing:
        raise click.UsageError(f"--write-baseline records the whole repository, so it cannot take {narrowing[0]}")
    if flags["no_baseline"] and flags["baseline"]:
        raise click.UsageError("--baseline and --no-baseline cannot be used together")
    if flags["diff"] and not Format(flags["output_format"]).is_plain_text:
        raise click.UsageError(f"--diff prints a patch, so it cannot take --output-format {flags['output_format']}")
