"""The warnings on a change that are left to `--strict`: they break nothing, and older code has many like them."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from deplint.conventions import FILES_ARE_LEFT_UNOWNED, INDIRECT_DEPS_ARE_LEFT, Convention, Tally
from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.tree.paths import parent

RULES = ("indirect-dep", "unowned-file")


def tolerated(project: Project, candidates: Sequence[Finding], old: Collection[Finding]) -> set[Finding]:
    """Return the candidates that only do as the older code does. Only `old` votes, so a change cannot exempt itself."""
    holding = {(tally.convention, tally.subject) for tally in tolerance_tallies(project, old) if tally.holds}
    return {finding for finding in candidates if _question_about(finding) in holding}


def _question_about(finding: Finding) -> tuple[Convention, str]:
    """Return the convention that would allow the finding, and its subject."""
    if finding.rule == "unowned-file":
        return FILES_ARE_LEFT_UNOWNED, _folder_of(finding)
    return INDIRECT_DEPS_ARE_LEFT, ""


def tolerance_tallies(project: Project, findings: Collection[Finding]) -> Iterator[Tally]:
    """Yield the counts for indirect deps, and for each folder that has a file in no target."""
    harmless = [finding for finding in findings if finding.is_harmless]
    targets = {finding.target for finding in harmless if finding.rule == "indirect-dep"}
    yield Tally(INDIRECT_DEPS_ARE_LEFT, "", len(targets), project.targets.facts.python_target_count())
    unowned = Counter(_folder_of(finding) for finding in harmless if finding.rule == "unowned-file")
    for folder, total in sorted(unowned.items()):
        paths = project.sources.paths_in("" if folder == "." else folder)
        modules = sum(not path.endswith("__init__.py") for path in paths)
        yield Tally(FILES_ARE_LEFT_UNOWNED, folder, total, max(total, modules))


def _folder_of(finding: Finding) -> str:
    return parent(finding.path) or "."
