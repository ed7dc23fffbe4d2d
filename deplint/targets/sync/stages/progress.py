"""What the stages of a sync share."""

from collections.abc import Callable, Sequence, Set
from typing import NamedTuple

from deplint.findings import Finding, Location
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.sync.add_deps import rules_about
from deplint.targets.sync.base_revision import BaseRevision
from deplint.targets.sync.context import Proposal
from deplint.targets.sync.scope import Scope

# A comment or a setting that silences one of these rules also makes sync leave that import alone.
_IMPORT_RULES = ("missing-dep", "missing-third-party-dep", "missing-soft-dep", "indirect-dep", "unowned-import")


class Policy(NamedTuple):
    """What the settings and the comments ask sync to leave alone."""

    rules_off: Set[str]
    is_silenced: Callable[[str, Location], bool]
    reason_to_leave_file: Callable[[str], str]  # why a target for it would bring an error, or else ""

    def leaves(self, rule: str, at: Location) -> bool:
        return rule in self.rules_off or self.is_silenced(rule, at)

    def leaves_import(self, unsatisfied: UnsatisfiedImport) -> bool:
        is_off = not self.rules_off.isdisjoint(rules_about(unsatisfied))
        return is_off or any(self.is_silenced(rule, unsatisfied.at) for rule in _IMPORT_RULES)


class Progress:
    """What the stages for one dialect's graph are to do, and what the earlier ones did.

    `new_findings` returns what `check` reports of the change in scope, with the edits so far. `first_paths` collects
    the sources that are given first targets, also in later passes.
    """

    def __init__(
        self,
        scope: Scope,
        base_revision: BaseRevision,
        policy: Policy,
        new_findings: Callable[[], Sequence[Finding]],
        first_paths: set[str],
    ) -> None:
        self.scope = scope
        self.base_revision = base_revision
        self.policy = policy
        self.first_paths = first_paths
        self.new_findings = new_findings
        self.renames = dict(scope.renames)  # the new path is empty for a deleted file
        self.replacements: dict[str, str] = {}  # by target key; the new key is empty for a removed target
        self.synced_paths: set[str] = set()  # sources whose targets were created or updated
        self.optional_paths: set[str] = set()  # those of them that were no error without a target
        self.failed_paths: set[str] = set(scope.skipped)  # sources for which that could not be done
        self.files_that_lost_calls: set[str] = set()

    def record(self, proposal: Proposal, *, is_done: bool) -> None:
        """Remember whether a proposal was applied, for the later stages."""
        if not is_done:
            self.failed_paths.update(proposal.paths)
            return
        self.synced_paths.update(proposal.paths)
        if not proposal.is_repair:
            self.optional_paths.update(proposal.paths)
        self.replacements.update(proposal.replaced_by)
        if proposal.original_text:
            self.files_that_lost_calls.add(proposal.at.path)
