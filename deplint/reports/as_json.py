"""The JSON report. Keys may be added; none is removed or changes its meaning."""

import json
from typing import Any

from deplint.findings import Finding, Report, Severity


def render_json(report: Report) -> str:
    errors = sum(finding.severity is Severity.ERROR for finding in report.findings)
    summary = {
        "files": report.files,
        "targets": report.targets,
        "errors": errors,
        "warnings": len(report.findings) - errors,
        "breaking": report.breaking,
        "unknowns": len(report.unknowns),
        "imports": report.imports.total,
        "imports_judged": report.imports.judged,
        "command_lines": report.command_lines.total,
        "command_lines_judged": report.command_lines.judged,
        "preexisting": report.preexisting,
        "baselined": report.baselined,
        "stale_baseline_entries": report.stale_baseline_entries,
        "not_breaking": report.not_breaking,
        "fixed": report.fixed,
    }
    findings = [_finding(finding) for finding in report.findings]
    return json.dumps({"version": 1, "findings": findings, "summary": summary}, indent=2) + "\n"


def _finding(finding: Finding) -> dict[str, Any]:
    keys = ("rule", "severity", "message", "path", "line", "column")
    optional = ("target", "module", "dep", "distribution", "flag", "breaks", "note", "help")
    data = {key: value for key in (*keys, *optional) if (value := getattr(finding, key)) is not None}
    if finding.related:
        data["related"] = [place._asdict() for place in finding.related]
    if finding.fix:
        data["fix"] = {"safe": finding.fix.safe, "description": finding.fix.description}
    return data
