"""SARIF 2.1.0, for code scanning."""

import difflib
import hashlib
import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from urllib.parse import quote

from deplint import __version__
from deplint.findings import Finding, Location, Report, Severity
from deplint.fixes.write import Changes
from deplint.linter.registry import Rule
from deplint.reports.terminal import count, printable
from deplint.tree.paths import join

Preview = Callable[[Finding], Changes]  # what one finding's fix does
_Json = dict[str, Any]

# GitHub refuses a whole file that is past one of its limits.
_MOST_RESULTS = 25_000
_MOST_COMPRESSED_BYTES = 9_500_000  # of 10 MB
_MOST_RELATED = 99  # it takes 1,000 locations for a result, and keeps 100


def render_sarif(report: Report, rules: Sequence[Rule], folder: str, preview: Preview) -> str:
    """Return the report as SARIF. `folder` is the root as seen from the top of the checkout."""
    positions = {rule.name: position for position, rule in enumerate(rules)}
    findings = report.findings
    if len(findings) > _MOST_RESULTS:
        findings = tuple(sorted(findings, key=lambda finding: finding.severity is not Severity.ERROR)[:_MOST_RESULTS])
    results = [
        _result(finding, positions[finding.rule], folder, preview) | {"partialFingerprints": fingerprints}
        for finding, fingerprints in zip(findings, _fingerprints(findings), strict=True)
    ]
    while _is_too_large(text := _log(rules, results, len(report.findings) - len(results))):
        results.sort(key=lambda result: result["level"] != Severity.ERROR)
        del results[len(results) // 2 :]
    return text


def _is_too_large(text: str) -> bool:
    return len(text) > _MOST_COMPRESSED_BYTES and len(zlib.compress(text.encode())) > _MOST_COMPRESSED_BYTES


def _log(rules: Sequence[Rule], results: list[_Json], left_out: int) -> str:
    run: _Json = {
        "tool": {"driver": {"name": "deplint", "version": __version__, "rules": [_rule(rule) for rule in rules]}},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    if left_out:
        notice = _message(f"{count(left_out, 'finding')} left out, to keep within the limits of GitHub's code scanning")
        notifications = [{"level": "warning", "message": notice}]
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": notifications}]
    schema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _fingerprints(findings: Sequence[Finding]) -> Iterator[_Json]:
    """Yield the partial fingerprints of each finding.

    GitHub reads only `primaryLocationLineHash`, and makes one alert of the results that share it.
    """
    seen: Counter[str] = Counter()
    for finding in findings:
        identity = hashlib.sha256(json.dumps(finding.identity).encode()).hexdigest()
        seen[identity] += 1
        yield {"deplint/v1": identity, "primaryLocationLineHash": f"{identity[:16]}:{seen[identity]}"}


def _rule(rule: Rule) -> _Json:
    return {
        "id": rule.name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": rule.summary},
        "help": {"text": _braces(rule.page), "markdown": _braces(rule.page)},
        "defaultConfiguration": {"level": "warning" if rule.default == "warning" else "error"},
    }


def _result(finding: Finding, rule_index: int, folder: str, preview: Preview) -> _Json:
    unlisted = len(finding.related[_MOST_RELATED:])
    parts = (finding.message, finding.help, f"not listed: {count(unlisted, 'more place')}" if unlisted else None)
    result = {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": _message("; ".join(filter(None, parts))),
        "locations": [_location(finding.at, folder)],
        "relatedLocations": [
            {"id": number, **_location(place, folder), "message": _message(place.message)}
            for number, place in enumerate(finding.related[:_MOST_RELATED], 1)
        ],
    }
    changes = preview(finding)
    edits = [
        {"artifactLocation": _artifact(path, folder), "replacements": list(_replacements(old, new))}
        for path, (old, new) in changes.items()
        if old is not None and new is not None and old != new
    ]
    # SARIF has no way to add or remove a file.
    if finding.fix and edits and not any(None in sides for sides in changes.values()):
        result["fixes"] = [{"description": _message(finding.fix.description), "artifactChanges": edits}]
    return result


def _braces(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")  # single ones mark placeholders


def _message(text: str) -> _Json:
    text = _braces(printable(text))
    return {"text": re.sub(r"[\[\]]", r"\\\g<0>", text) if "](" in text else text}  # `[a](b)` would be a link


def _artifact(path: str, folder: str) -> _Json:
    return {"uri": quote(join(folder, path), errors="surrogateescape"), "uriBaseId": "%SRCROOT%"}


def _location(place: Location, folder: str) -> _Json:
    region = {"startLine": place.line, "startColumn": place.column}
    return {"physicalLocation": {"artifactLocation": _artifact(place.path, folder), "region": region}}


def _replacements(old: bytes, new: bytes) -> Iterator[_Json]:
    """Yield the replacements of whole lines that turn `old` into `new`."""
    before, after = (side.removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True) for side in (old, new))
    same = _common_prefix_length(before, after)
    tail = _common_prefix_length(before[same:][::-1], after[same:][::-1])
    matcher = difflib.SequenceMatcher(None, before[same : len(before) - tail], after[same : len(after) - tail])
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag != "equal":
            region = {"startLine": same + start + 1, "startColumn": 1, "endLine": same + end + 1, "endColumn": 1}
            if end > start and not before[same + end - 1].endswith((b"\n", b"\r")):
                region |= {"endLine": same + end, "endColumn": len(before[-1].decode(errors="replace")) + 1}
            text = b"".join(after[same + new_start : same + new_end]).decode(errors="replace")
            yield {"deletedRegion": region, "insertedContent": {"text": text}}


def _common_prefix_length(before: list[bytes], after: list[bytes]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(before, after, strict=False)) if a != b)
    return next(differences, min(len(before), len(after)))
