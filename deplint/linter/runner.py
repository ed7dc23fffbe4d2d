"""Running rules on one snapshot. What a rule finds is the result of a query, for the repository or for each package."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deplint.engine.indexes import gathered
from deplint.engine.queries import Component, query
from deplint.engine.snapshot import Snapshot
from deplint.findings import Coverage, Finding, Severity, Unjudged
from deplint.fixes.stored import stored_form
from deplint.flags.analysis import CommandCoverage
from deplint.linter.project import Project
from deplint.linter.registry import Level, Rule, all_rules
from deplint.linter.suppressions import Suppression, SuppressionUsage
from deplint.targets.coverage import ImportCoverage
from deplint.targets.inferences import Inferences


class RuleResults(NamedTuple):
    findings: list[Finding]  # those that are not suppressed, in a fixed order, with no edits planned
    unjudged: list[Unjudged]
    imports: Coverage
    command_lines: Coverage


class _Found(NamedTuple):
    """What some rules gave, less what is suppressed."""

    findings: list[Finding]
    unjudged: list[Unjudged]
    used: list[Suppression]


def compute_rules(snapshot: Snapshot, rule_names: Collection[str]) -> list[_Found]:
    """Return the stored results of the rules, after computing those that are missing or stale."""
    rules = _in_order(rule_names)
    _start_workers(Project(snapshot), rules)
    whole = [_WholeRule.of(snapshot, rule.name) for rule in rules if not (rule.per_package or rule.runs_last)]
    found = [rule.found() for rule in whole]
    for names in _groups(rule for rule in rules if rule.per_package):
        found += _PackageRules.of(snapshot, *names).found.all()
    return found


def run_rules(snapshot: Snapshot, severities: Mapping[str, Severity]) -> RuleResults:
    rules, project = _in_order(severities), Project(snapshot)
    found = compute_rules(snapshot, severities)
    found.append(_run_last(project, rules, found))
    coverage, unjudged = ImportCoverage.of(snapshot).counts() if _checks_imports(rules) else (Coverage(), [])
    all_unjudged = {*unjudged, *(unjudged for part in found for unjudged in part.unjudged)}
    is_excluded = project.suppressions.is_excluded
    return RuleResults(
        _finished(found, severities),
        sorted(unjudged for unjudged in all_unjudged if not is_excluded(unjudged.at.path)),
        coverage,
        CommandCoverage.of(snapshot).counts() if any(rule.checks_commands for rule in rules) else Coverage(),
    )


def findings_in(snapshot: Snapshot, severities: Mapping[str, Severity], path: str) -> list[Finding]:
    """Return the findings that are located in one file, and perhaps others.

    Only what bears on the file is computed, so this is quick however many other files an edit touches.
    """
    found = _FileRules.of(snapshot, path, *severities).found()
    return _finished([found], severities) if found else run_rules(snapshot, severities).findings


def inferences_of(snapshot: Snapshot, rule_names: Collection[str]) -> Inferences:
    """Return the inferred conventions that these rules draw on."""
    conventions = ImportCoverage.of(snapshot).conventions() if _checks_imports(_in_order(rule_names)) else {}
    return Inferences(Project(snapshot).targets.facts.prefixes(), conventions)


class _WholeRule(Component):
    """Its scope is the name of a rule."""

    @query
    def found(self) -> _Found:
        return _stored_form(_run(Project(self.snapshot), _in_order(self.scope)))


class _FileRules(Component):
    """Its scope is a path, and then the names of the rules."""

    @query
    def found(self) -> _Found | None:
        """Return what the rules find in the file, or None if the findings of other packages bear on that."""
        path, *names = self.scope
        project, rules = Project(self.snapshot, focus=[path]), _in_order(names)
        _start_workers(project, rules)
        found = _run(project, [rule for rule in rules if not rule.runs_last])
        findings = [*found.findings, *_run_last(project, rules, [found]).findings]
        own = [finding for finding in findings if finding.path == path]
        if any(finding.cluster or (finding.cause and finding.target) for finding in own):
            return None
        subjects, causes = {finding.about for finding in own}, {finding.cause for finding in own} - {None}
        related = [finding for finding in findings if finding.about in subjects or finding.cause in causes]
        return _stored_form(_Found(related, [], []))


class _PackageRules(Component):
    """Its scope is the names of some rules that look at one package at a time."""

    @gathered(lambda self: Project(self.snapshot).targets.packages_to_check())
    def found(self, folder: str) -> _Found | None:
        found = _run(Project(self.snapshot, package=folder), [all_rules()[name] for name in self.scope])
        return _stored_form(found) if any(found) else None


def _in_order(names: Iterable[str]) -> list[Rule]:
    return sorted((all_rules()[name] for name in names), key=lambda rule: bool(rule.prepare))


def _groups(rules: Iterable[Rule]) -> list[list[str]]:
    """Return the names of the rules by level, so that runs with --strict, --since and neither share results."""
    groups: dict[tuple[bool, bool], list[str]] = {}
    for rule in rules:
        groups.setdefault((rule.default is Level.STRICT, rule.warns_if_new), []).append(rule.name)
    return list(groups.values())


def _checks_imports(rules: Iterable[Rule]) -> bool:
    return any(rule.checks_imports for rule in rules)


def _start_workers(project: Project, rules: Iterable[Rule]) -> None:
    project.sources.start()
    for prepare in dict.fromkeys(rule.prepare for rule in rules if rule.prepare):
        prepare(project)


def _run(project: Project, rules: Iterable[Rule]) -> _Found:
    found, suppressions = _Found([], [], []), project.suppressions
    for rule in rules:
        for finding in rule.check(project):
            if isinstance(finding, Unjudged):
                found.unjudged.append(finding)
            elif comments := suppressions.silencing(rule.name, finding.path, (finding.line, *finding.comment_lines)):
                found.used.extend(comments)
            elif not suppressions.is_switched_off(rule.name, finding.path):
                found.findings.append(finding.replace(rule=rule.name))
    return found


def _run_last(project: Project, rules: Sequence[Rule], found: Sequence[_Found]) -> _Found:
    used = {suppression for part in found for suppression in part.used}
    paths = {finding.path for part in found for finding in part.findings} | {suppression.path for suppression in used}
    usage = SuppressionUsage([rule.name for rule in rules], used, paths)
    return _run(project._replace(suppression_usage=usage), [rule for rule in rules if rule.runs_last])


def _stored_form(found: _Found) -> _Found:
    findings = [finding.replace(fix=stored_form(finding.fix)) if finding.fix else finding for finding in found.findings]
    return _Found(findings, sorted(set(found.unjudged)), found.used)


def _finished(found: Iterable[_Found], severities: Mapping[str, Severity]) -> list[Finding]:
    """Return the findings merged, with their severities, and sorted."""
    findings = [
        finding if severities[finding.rule] is Severity.ERROR else finding.replace(severity=Severity.WARNING)
        for finding in _merged([finding for part in found for finding in part.findings])
    ]
    return sorted(findings, key=lambda finding: (finding.at, finding.identity, finding.message))


def _merged(findings: Sequence[Finding]) -> Iterator[Finding]:
    rules = all_rules()
    groups: dict[tuple[str, tuple[str, ...]], list[Finding]] = {}
    for finding in sorted(findings, key=lambda finding: len(rules[finding.rule].folds_into)):  # the gravest first
        rule = rules[finding.rule]
        if rule.merges:
            gravest = next((name for name in rule.folds_into if (name, finding.about) in groups), rule.name)
            groups.setdefault((gravest, finding.about), []).append(finding)
        else:
            yield finding
    for group in groups.values():
        first, *others = sorted(
            group, key=lambda finding: finding.rule != group[0].rule or finding.severity is Severity.WARNING
        )
        yield _listing(first, others) if others else first


def _listing(first: Finding, others: Sequence[Finding]) -> Finding:
    """Return the first finding, with the places of the others."""
    modules = {other.at: other.module for other in reversed(others) if other.at != first.at}
    places = (at.saying(f"also imports {module}" if module else "also here") for at, module in sorted(modules.items()))
    breaking = next((finding for finding in (first, *others) if finding.breaks), first)
    is_new = any(finding.is_new for finding in (first, *others))
    return first.replace(
        related=(*first.related, *places),
        breaks=breaking.breaks,
        note=breaking.note,
        is_new=is_new,
        is_harmless=all(finding.is_harmless for finding in (first, *others)),
    )
