"""Keeps a sync of the index from acting on what is only half staged."""

from dataclasses import replace

from deplint.findings import Location
from deplint.targets.sync.context import Proposal
from deplint.targets.sync.scope import Scope
from deplint.tree.base import Tree
from deplint.tree.rename_detection import renamed_sources


def without_unstaged(scope: Scope, base: Tree, index: Tree, disk: Tree) -> tuple[Scope, list[Proposal]]:
    """Return the scope without the files that are still on disk or half of a rename, and what to say of the latter."""
    deleted = scope.deleted - scope.renames.keys()
    added = scope.added - set(scope.renames.values())
    on_disk = {path for path in deleted if disk.is_file(path)}
    untracked, unstaged_deletions = disk.files - index.files, index.files - disk.files
    renames = renamed_sources(base, deleted - on_disk, disk, untracked)
    renames |= renamed_sources(index, unstaged_deletions - added, index, added)
    proposals = [
        Proposal(
            Location(new),
            f"only half of the rename from {old} is staged; `git add` both paths, then run `deplint sync` again",
            paths=(old, new),
        )
        for old, new in renames.items()
        if scope.covers(old) or scope.covers(new)
    ]
    skipped = {*on_disk, *renames, *renames.values()}
    return replace(scope, added=scope.added - skipped, deleted=scope.deleted - skipped, skipped=skipped), proposals
