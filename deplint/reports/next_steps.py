"""What to do about a report: the command that makes each fix, and the overview that ends a long first run."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deplint.findings import Finding, Report, Severity
from deplint.reports.as_text import advice_of
from deplint.reports.terminal import count, printable

_MOST_CAUSES = 3  # of a rule
_FEWEST_OF_A_CAUSE = 3


class NextCommands(NamedTuple):
    """Command lines that keep the flags of this run, so that they are about the same findings."""

    only_breaking: str
    fix: str
    write_baseline: str
    staged: str


def with_fix_command(report: Report, commands: NextCommands) -> Report:
    """Return the report with the command in the help of each finding that has a safe fix."""
    findings = tuple(
        finding.replace(help=f"{advice_of(finding)}, or run `{commands.fix}`") if finding.has_safe_fix else finding
        for finding in report.findings
    )
    return replace(report, findings=findings)


def render_overview(report: Report) -> str:
    """Return the number of findings of each rule, errors first, with their commonest causes."""
    groups: dict[tuple[Severity, str], list[Finding]] = {}
    for finding in report.findings:
        groups.setdefault((finding.severity, finding.rule), []).append(finding)
    lines = ["Findings by rule (`deplint rule NAME` explains one):"]
    for severity, rule in sorted(groups, key=lambda key: (key[0] is not Severity.ERROR, -len(groups[key]), key)):
        findings = groups[severity, rule]
        lines.append(f"{len(findings):>7,}  {severity:<7}  {rule}{_shares(findings)}")
        lines += (f"{'':<18}{total:>4,} {cause}" for cause, total in _commonest_causes(findings))
    return "".join(f"{printable(line)}\n" for line in [*lines, ""])


def _shares(findings: Sequence[Finding]) -> str:
    totals = {
        "breaking": sum(bool(finding.breaks) for finding in findings),
        "with a safe fix": sum(finding.has_safe_fix for finding in findings),
    }
    shares = ", ".join(f"{total:,} {words}" for words, total in totals.items() if total)
    return f" ({shares})" if shares else ""


def _commonest_causes(findings: Sequence[Finding]) -> list[tuple[str, int]]:
    commonest = Counter(map(_cause, findings)).most_common(_MOST_CAUSES)
    return [(cause, total) for cause, total in commonest if total >= _FEWEST_OF_A_CAUSE]


def _cause(finding: Finding) -> str:
    subject = finding.distribution or finding.dep or finding.module
    return f"about {subject}" if subject else f"in {finding.path}"


def render_next_steps(report: Report, commands: NextCommands) -> str:
    """Return the numbered steps from a first run to one that reports only what is new."""
    lines = ["", "Next steps:"]
    for number, (step, command) in enumerate(_steps(report, commands), 1):
        lines += [f"  {number}. {step}:", f"       {command}"]
    lines += ["     Or keep no baseline, and check only what each commit adds, in a pre-commit hook:"]
    lines += [f"       {commands.staged}"]
    return "".join(f"{printable(line)}\n" for line in lines)


def _steps(report: Report, commands: NextCommands) -> Iterator[tuple[str, str]]:
    if report.breaking:
        findings = count(report.breaking, "finding that breaks", "findings that break")
        yield f"Read the {findings} a test or a program", commands.only_breaking
    if safe := sum(finding.has_safe_fix for finding in report.findings):
        yield f"Apply the {count(safe, 'safe fix', 'safe fixes')} (--diff in place of --fix shows them)", commands.fix
    yield "Accept what is left in a baseline, so that later runs report only new findings", commands.write_baseline
