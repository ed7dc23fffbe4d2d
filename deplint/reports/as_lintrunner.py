"""lintrunner's format: one JSON object a line."""

import json
from collections.abc import Iterator

from deplint.findings import Finding, Report, Severity
from deplint.fixes.write import Changes
from deplint.reports.as_text import advice_of
from deplint.reports.terminal import printable

_Message = dict[str, object]


def render_lintrunner(report: Report, result: Report, changes: Changes) -> str:
    """`result` is what would be left after `changes`.

    lintrunner takes one patch for a file, applies it to the message's own path, and then hides that message alone.
    So the findings that one file's patch mends make one message, at that file.
    """
    patches = dict(_patches(changes))
    left = {finding.identity: finding for finding in result.findings}
    patched: dict[str, list[Finding]] = {path: [] for path in patches}
    messages = []
    for each in report.findings:
        if each.fix and each.identity not in left and each.fix.edits[0].at.path in patched:
            patched[each.fix.edits[0].at.path].append(each)
        else:
            details = {"line": each.line, "char": each.column, "description": _describe(left.get(each.identity, each))}
            messages.append(_message(report, each.path, each.rule, each.severity) | details)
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
            continue  # the format carries text only: its findings are shown without a patch, and --fix can mend them


def _patch_message(report: Report, path: str, findings: list[Finding]) -> _Message:
    if not findings:
        return _message(report, path, "fix", "advice") | {"description": "the other patches need this one"}
    gravest = next((each for each in findings if each.severity is Severity.ERROR), findings[0])
    line = max(edit.at.line for edit in gravest.fix.edits) if gravest.fix else 1
    description = "\n".join(f"{printable(each.path)}:{each.line}: {_describe(each)}" for each in findings)
    return _message(report, path, gravest.rule, gravest.severity) | {"line": line, "description": description}


def _describe(finding: Finding) -> str:
    return "\n".join(printable(text) for text in (finding.message, advice_of(finding)) if text)


def _message(report: Report, path: str, name: str, severity: str) -> _Message:
    full = str(report.root / path)
    is_text = full.encode(errors="replace").decode() == full
    empty = dict.fromkeys(("line", "char", "original", "replacement"))
    return {
        "path": full if is_text else printable(full),
        "code": "DEPLINT",
        "severity": severity,
        "name": name,
        **empty,
    }
