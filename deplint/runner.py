"""Running rules on one project."""

from collections.abc import Mapping
from dataclasses import replace

from deplint.findings import Finding, Severity
from deplint.project import Project
from deplint.registry import all_rules


def run_rules(project: Project, severities: Mapping[str, Severity]) -> list[Finding]:
    """The findings that are not suppressed, in a fixed order."""
    findings = []
    for rule in sorted((all_rules()[name] for name in severities), key=lambda rule: rule.runs_last):
        for finding in rule.check(project):
            if not project.suppressions.silences(rule.name, finding.path, finding.line):
                findings.append(replace(finding, rule=rule.name, severity=severities[rule.name]))
    return sorted(findings, key=lambda finding: (finding.at, finding.identity, finding.message))
