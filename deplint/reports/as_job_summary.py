"""Markdown for a GitHub job's summary page. GitHub shows only ten annotations of a kind for each step."""

from bisect import bisect
from itertools import accumulate

from deplint.findings import Finding, Report, Severity
from deplint.reports.as_text import advice_of, render_summary
from deplint.reports.terminal import count, printable

_MOST_BYTES = 1_000_000  # GitHub drops a step's summary of over 1 MiB


def render_job_summary(report: Report) -> str:
    errors_first = sorted(report.breaking_first().findings, key=lambda finding: finding.severity is not Severity.ERROR)
    entries = [_entry(finding) for finding in errors_first]
    fitting = bisect(list(accumulate(len(entry.encode()) for entry in entries)), _MOST_BYTES)
    text = f"## deplint\n\n{render_summary(report)}\n{''.join(entries[:fitting])}"
    left_out = len(entries) - fitting
    return text + (f"\nThe summary has no room for {count(left_out, 'more finding')}.\n" if left_out else "")


def _entry(finding: Finding) -> str:
    """Return the finding as an indented code block, so that nothing in it is read as Markdown."""
    lines = [f"{finding.path}:{finding.line}:{finding.column}: {finding.severity}[{finding.rule}] {finding.message}"]
    if advice := advice_of(finding):
        lines.append(f"  help: {advice}")
    return "".join(f"    {printable(line)}\n" for line in lines)
