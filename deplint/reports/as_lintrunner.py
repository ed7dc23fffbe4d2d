"""lintrunner's format: one JSON object a line."""

import contextlib
import json
from collections.abc import Mapping

from deplint.findings import Report
from deplint.reports.terminal import printable


def render_lintrunner(report: Report, changes: Mapping[str, tuple[bytes, bytes]]) -> str:
    """lintrunner takes one patch for a file, and applies it to the message's own path: so patches are messages apart."""
    messages = [
        _message(report, each.path, each.rule, each.severity)
        | {"line": each.line, "char": each.column}
        | {"description": "\n".join(map(printable, filter(None, (each.message, each.help))))}
        for each in report.findings
    ]
    for path, (old, new) in sorted(changes.items()):
        with contextlib.suppress(UnicodeDecodeError):  # the format carries text only; --fix can mend such a file
            patch = {
                "original": old.decode(),
                "replacement": new.decode(),
                "description": "`lintrunner -a` applies this",
            }
            messages.append(_message(report, path, "fix", "advice") | patch)
    return "".join(json.dumps(message) + "\n" for message in messages)


def _message(report: Report, path: str, name: str, severity: str) -> dict[str, object]:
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
