"""GitLab's Code Quality report, which a merge request shows beside its changes."""

import hashlib
import json
from collections import Counter

from deplint.findings import Finding, Report, Severity
from deplint.reports.as_text import advice_of
from deplint.reports.terminal import printable, utf8_path
from deplint.tree.paths import join


def render_gitlab(report: Report, folder: str) -> str:
    """Return the report as a JSON list. `folder` is the root as seen from the top of the checkout."""
    seen: Counter[tuple[str, ...]] = Counter()
    issues = []
    for finding in report.findings:
        # GitLab keeps one issue for each fingerprint, and calls an issue new if its fingerprint is.
        seen[finding.identity] += 1
        key = json.dumps([folder, finding.identity, seen[finding.identity]])
        parts = (finding.message, finding.note, advice_of(finding))
        issues.append(
            {
                "description": printable("; ".join(filter(None, parts))),
                "check_name": finding.rule,
                "fingerprint": hashlib.sha256(key.encode()).hexdigest(),
                "severity": _severity(finding),
                "location": {"path": utf8_path(join(folder, finding.path)), "lines": {"begin": finding.line}},
            }
        )
    return json.dumps(issues, indent=2) + "\n"


def _severity(finding: Finding) -> str:
    if finding.severity is Severity.WARNING:
        return "minor"
    return "critical" if finding.breaks else "major"
