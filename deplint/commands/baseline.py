"""The baseline file: findings that are accepted for now. Every later release must read each version of it."""

import json
import os
from collections.abc import Iterable, Iterator, Set
from pathlib import Path
from typing import NamedTuple

from deplint.errors import DeplintError
from deplint.findings import Finding
from deplint.pypi.names import distributions_of, is_namespace, normalize, prefixes_of
from deplint.tree.atomic import replace_file

DEFAULT_NAME = "deplint-baseline.json"
VERSION = 1
Identity = tuple[str, ...]

# An edit to a manifest, or a release that knows more, moves a finding from one of these to the other.
_DISTRIBUTION_RULES = ("undeclared-distribution", "dev-only-distribution")
# The rules under which earlier releases reported some of a rule's findings, with the same `about`.
_EARLIER_RULES = {
    "invalid-build-file": ("partial-build-file",),
    "indirect-dep": ("missing-soft-dep", "missing-dep", "missing-third-party-dep"),
    "missing-soft-dep": ("indirect-dep",),
    "missing-third-party-dep": ("indirect-dep",),
}


class Baseline(NamedTuple):
    entries: Set[Identity]

    def hides(self, finding: Finding) -> bool:
        return not self.entries.isdisjoint(_entries_for(finding))

    def stale_entries(self, findings: Iterable[Finding]) -> set[Identity]:
        """Return the entries that hide none of the findings."""
        return set(self.entries).difference(*map(_entries_for, findings)) if self.entries else set()


def _entries_for(finding: Finding) -> Iterator[Identity]:
    """Yield each entry that this release or an earlier one may have written for the finding.

    Which of a module's providers is the best may change, and so may the name by which its distribution is known.
    """
    rules, subjects = [finding.rule], set(finding.providers)
    if finding.rule in _DISTRIBUTION_RULES:
        rules = list(_DISTRIBUTION_RULES)
        prefixes = (prefix for prefix in prefixes_of(finding.module or "") if not is_namespace(prefix))
        subjects.update(name for prefix in prefixes for name in (normalize(prefix), *distributions_of(prefix)))
    rules += _EARLIER_RULES.get(finding.rule, ())
    for rule in rules:
        yield rule, *finding.about
        yield from ((rule, finding.about[0], subject) for subject in subjects)


def read_baseline(path: Path) -> set[Identity]:
    if path == Path(os.devnull):
        return set()
    try:
        data = path.read_bytes()
    except OSError as error:
        raise DeplintError(f"{path}: cannot read the baseline: {error.strerror}") from None
    again = "fix it, or delete it and run `deplint check --write-baseline`"
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        cause = "it has an unresolved merge conflict" if b"\n<<<<<<<" in data else f"it is not valid JSON ({error})"
        raise DeplintError(f"{path}: cannot read the baseline: {cause}; {again}") from None
    match document:
        case {"version": int(version)} if version > VERSION:
            raise DeplintError(f"{path}: the baseline has format version {version}; upgrade deplint to read it")
        case {"version": 1, "findings": list(entries)}:
            return {_identity(path, number, entry) for number, entry in enumerate(entries, 1)}
    raise DeplintError(f"{path}: this is not a deplint baseline: it needs `version` and a list of `findings`; {again}")


def _identity(path: Path, number: int, entry: object) -> Identity:
    match entry:
        case {"rule": str(rule), "about": list(about)} if all(isinstance(part, str) for part in about):
            return (rule, *about)
    raise DeplintError(f"{path}: entry {number} of the baseline needs a `rule`, and a list of strings as `about`")


def write_baseline(path: Path, identities: Iterable[Identity]) -> None:
    """Write the entries sorted, one a line, so that changes on two branches merge."""
    lines = [json.dumps({"rule": rule, "about": about}) for rule, *about in sorted(set(identities))]
    entries = "".join(f"\n    {line}," for line in lines).removesuffix(",")
    document = f'{{\n  "version": {VERSION},\n  "findings": [{entries}\n  ]\n}}\n'
    try:
        replace_file(Path(os.path.realpath(path)), document.encode())
    except OSError as error:
        raise DeplintError(f"{path}: cannot write the baseline: {error.strerror}") from None


def default_baseline(root: Path) -> Baseline:
    """Return the baseline that is used unless another is named. It is empty if there is no such file."""
    path = root / DEFAULT_NAME
    return Baseline(read_baseline(path) if path.exists() else set())
