"""Workflow commands, which GitHub Actions shows as annotations."""

from deplint.findings import Report
from deplint.reports.as_text import advice_of
from deplint.reports.terminal import printable
from deplint.tree.paths import join


def render_github(report: Report, folder: str) -> str:
    """Return one annotation for each finding. `folder` is the root as seen from the top of the checkout."""
    lines = []
    for finding in report.findings:
        place = f"file={_property(join(folder, finding.path))},line={finding.line},col={finding.column}"
        advice = advice_of(finding)
        text = f"{finding.path}:{finding.line}: {finding.message}" + (f"\nhelp: {advice}" if advice else "")
        lines.append(f"::{finding.severity} title={_property(f'deplint ({finding.rule})')},{place}::{_data(text)}\n")
    return "".join(lines)


def _data(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
