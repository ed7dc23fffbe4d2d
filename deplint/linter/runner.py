"""Running rules on one snapshot."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from deplint.findings import Coverage, Finding, Severity, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Rule, all_rules
from deplint.linter.suppressions import Suppression, SuppressionUsage
from deplint.targets.inferences import Inferences


class RuleResults(NamedTuple):
    findings: list[Finding]  # those that are not suppressed, in a fixed order, with no edits planned
    unjudged: list[Unjudged]
    files: int
    targets: int
    inferences: Inferences
    imports: Coverage


def run_rules(project: Project, severities: Mapping[str, Severity]) -> RuleResults:
    rules = sorted((all_rules()[name] for name in severities), key=lambda rule: (rule.runs_last, bool(rule.prepare)))
    for prepare in filter(None, (rule.prepare for rule in rules)):
        prepare(project)
    found: dict[Rule, list[Finding]] = {rule: [] for rule in rules}
    unjudged: set[Unjudged] = set()
    used: set[Suppression] = set()
    for rule in rules:
        for each in rule.check(project.after(SuppressionUsage(severities, used)) if rule.runs_last else project):
            if isinstance(each, Unjudged):
                unjudged.add(each)
            elif matching_comments := project.suppressions.silencing(
                rule.name, each.path, (each.line, *each.comment_lines)
            ):
                used.update(matching_comments)
            elif not project.suppressions.is_switched_off(rule.name, each.path):
                found[rule].append(each)
    findings = [replace(each, rule=rule.name, severity=severities[rule.name]) for rule, each in _merged(found)]
    return RuleResults(
        sorted(findings, key=lambda finding: (finding.at, finding.identity, finding.message)),
        sorted(each for each in unjudged if not project.suppressions.is_excluded(each.at.path)),
        len(project.sources),
        len(project.targets),
        project.targets.inferences,
        project.targets.coverage,
    )


def _merged(found: Mapping[Rule, Sequence[Finding]]) -> Iterator[tuple[Rule, Finding]]:
    groups: dict[tuple[str, tuple[str, ...]], list[Finding]] = {}
    for rule in sorted(found, key=lambda rule: len(rule.folds_into)):  # the gravest first
        for finding in found[rule]:
            if rule.merges:
                head = next((name for name in rule.folds_into if (name, finding.about) in groups), rule.name)
                groups.setdefault((head, finding.about), []).append(finding)
            else:
                yield rule, finding
    for (name, _), (first, *others) in groups.items():
        yield all_rules()[name], _listing(first, others) if others else first


def _listing(first: Finding, others: Sequence[Finding]) -> Finding:
    modules = {each.at: each.module for each in reversed(others) if each.at != first.at}
    places = (at.saying(f"also imports {module}") for at, module in sorted(modules.items()))
    breaking = next((each for each in (first, *others) if each.breaks), first)
    return replace(first, related=(*first.related, *places), breaks=breaking.breaks, note=breaking.note)
