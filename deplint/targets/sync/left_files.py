"""The sources that can have no target, and those that cannot load without them."""

from collections.abc import Iterable, Mapping

from deplint.findings import Location
from deplint.targets.sync.context import Proposal


def left_without_target(reasons: Mapping[str, str], needs: Mapping[str, Iterable[str]]) -> dict[str, Proposal]:
    """Return a proposal without edits, by path, for each source that has a reason or needs one that is left."""
    users: dict[str, list[str]] = {}
    for user, paths in needs.items():
        for path in paths:
            users.setdefault(path, []).append(user)
    left = {path: reason for path, reason in sorted(reasons.items()) if reason}
    pending = list(left)
    for path in pending:
        for user in users.get(path, ()):
            if user not in left:
                left[user] = f"it needs {path}, which can have none"
                pending.append(user)
    return {
        path: Proposal(Location(path), f"cannot create a target for this file: {reason}", paths=(path,))
        for path, reason in left.items()
    }
