"""lintrunner's format: one JSON object a line."""

import json
from collections.abc import Iterator

from deplint.findings import Finding, Report, Severity
from deplint.fixes.write import Changes
from deplint.reports.as_text import advice_of
from deplint.reports.terminal import printable, utf8_path

_Message = dict[str, object]


def render_lintrunner(report: Report, result: Report, changes: Changes) -> str:
    """Return lintrunner's messages for the report. `result` is the report that would be left after `changes`.

    lintrunner takes one patch for a file, applies it to the message's own path, and then hides that message alone.
    So the findings that one file's patch fixes make one message, at that file.
    """
    patches = dict(_patches(changes))
    left = {finding.identity: finding for finding in result.findings}
    patched: dict[str, list[Finding]] = {path: [] for path in patches}
    messages = []
    for finding in report.findings:
        if finding.fix and finding.identity not in left and finding.fix.edits[0].at.path in patched:
            patched[finding.fix.edits[0].at.path].append(finding)
        else:
            details = {
                "line": finding.line,
                "char": finding.column,
                "description": _describe(left.get(finding.identity, finding)),
            }
            messages.append(_message(report, finding.path, finding.rule, finding.severity) | details)
    messages += (_patch_message(report, path, findings) | patches[path] for path, findings in patched.items())
    return "".join(json.dumps(message) + "\n" for message in messages)


def _patches(changes: Changes) -> Iterator[tuple[str, _Message]]:
    for path, (old, new) in sorted(changes.items()):
        if old is None or new is None:
            continue  # its patches neither add nor remove a file
        try:
            path.encode()
            yield path, {"original": old.decode(), "replacement": new.decode()}
        except UnicodeError:
            continue  # the format carries text only: its findings are shown without a patch, and --fix still works


def _patch_message(report: Report, path: str, findings: list[Finding]) -> _Message:
    if not findings:
        return _message(report, path, "fix", "advice") | {"description": "the other patches need this one"}
    most_severe = next((finding for finding in findings if finding.severity is Severity.ERROR), findings[0])
    line = max(edit.at.line for edit in most_severe.fix.edits) if most_severe.fix else 1
    description = "\n".join(f"{printable(finding.path)}:{finding.line}: {_describe(finding)}" for finding in findings)
    return _message(report, path, most_severe.rule, most_severe.severity) | {"line": line, "description": description}


def _describe(finding: Finding) -> str:
    return "\n".join(printable(text) for text in (finding.message, advice_of(finding)) if text)


def _message(report: Report, path: str, name: str, severity: str) -> _Message:
    empty = dict.fromkeys(("line", "char", "original", "replacement"))
    return {
        "path": utf8_path(str(report.root / path)),
        "code": "DEPLINT",
        "severity": severity,
        "name": name,
        **empty,
    }
