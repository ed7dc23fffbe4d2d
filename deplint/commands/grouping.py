"""One cause, one finding: a line that many targets share, or a failure that many packages reach, is shown once."""

from collections.abc import Sequence
from dataclasses import replace

from deplint.findings import Finding, Fix, Location

# Two targets that share a source are usually a library and its program, and each is worth its own finding.
_FEWEST_GROUPED = 3


def group_by_cause(findings: Sequence[Finding]) -> list[Finding]:
    groups: dict[object, list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.rule, finding.cause or (finding.at, finding.about[-1:])), []).append(finding)
    grouped = [_as_one(group) for group in groups.values() if len(group) >= _FEWEST_GROUPED]
    if not grouped:
        return list(findings)
    single = [finding for group in groups.values() if len(group) < _FEWEST_GROUPED for finding in group]
    return sorted([*single, *grouped], key=lambda finding: (finding.at, finding.identity, finding.message))


def ungrouped(findings: Sequence[Finding]) -> list[Finding]:
    return [member for finding in findings for member in finding.members or [finding]]


def _as_one(members: Sequence[Finding]) -> Finding:
    first = next((member for member in members if member.breaks), members[0])
    others = [member for member in members if member is not first]
    places = [member.at.saying("the same cause") for member in others if member.at != first.at]
    related: dict[object, Location] = {}
    for place in (*first.related, *places, *(place for member in others for place in member.related)):
        related.setdefault(place.saying(""), place)
    noun = "targets" if first.target else "places"
    return replace(
        first,
        message=f"{first.message} (and {len(others):,} more {noun})",
        related=tuple(related.values()),
        fix=_joined([member.fix for member in (first, *others) if member.fix]),
        members=tuple(members),
    )


def _joined(fixes: Sequence[Fix]) -> Fix | None:
    chosen = [fix for fix in fixes if fix.safe] or fixes
    if len(chosen) < 2:
        return next(iter(chosen), None)
    edits = tuple(edit for fix in chosen for edit in fix.edits)
    return Fix(f"{chosen[0].description}, and likewise for {len(chosen) - 1:,} more", chosen[0].safe, edits)
