"""Running rules on one snapshot."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from deplint.findings import Finding, Location, Severity
from deplint.project import Project
from deplint.registry import all_rules


class Outcome(NamedTuple):
    findings: list[Finding]  # those that are not suppressed, in a fixed order
    unknowns: list[Location]
    files: int
    targets: int
    prefixes: tuple[str, ...]


def run_rules(project: Project, severities: Mapping[str, Severity]) -> Outcome:
    findings = []
    rules = sorted((all_rules()[name] for name in severities), key=lambda rule: (rule.runs_last, bool(rule.prepare)))
    for prepare in filter(None, (rule.prepare for rule in rules)):
        prepare(project)
    for rule in rules:
        for finding in rule.check(project):
            if not project.suppressions.silences(rule.name, finding.path, finding.line):
                findings.append(replace(finding, rule=rule.name, severity=severities[rule.name]))
    findings.sort(key=lambda finding: (finding.at, finding.identity, finding.message))
    return Outcome(
        findings,
        sorted({place for place in project.unknowns if not project.suppressions.is_excluded(place.path)}),
        len(project.sources),
        sum(len(graph.python_targets) for graph in project.graphs),
        project.prefixes,
    )
