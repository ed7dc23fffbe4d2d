"""The place of a new target in its file."""

from collections.abc import Sequence
from itertools import pairwise

from deplint.targets.model import Role
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.naming import subject_of

_FEWEST_IN_ORDER = 2


def place_for(ctx: SyncContext, new: str, role: Role, package: str, file: str) -> tuple[str, bool]:
    """The name of the call that it goes beside, and whether before it."""
    nodes = (node for node in ctx.members.get(package, ()) if node.is_python)
    written = (each for each in map(ctx.call_of, nodes) if each and each.path == file)
    ordered = sorted(written, key=lambda each: each.call.node.lineno)
    plain = [each for each in ordered if each.call.is_plain] or (ordered if file.endswith(".bzl") else [])
    roles = {each.call.name: each.node.target.role for each in plain}
    names, same_role = list(roles), [name for name in roles if roles[name] is role]
    if role is Role.TEST and (subject := subject_of(new)) in roles and _tests_follow(names, same_role):
        return subject, False
    for row in (names, same_role):
        if len(row) >= _FEWEST_IN_ORDER and row == sorted(row):
            later = next((name for name in row if name > new), None)
            return (later, True) if later else (_with_its_test(row[-1], names), False)
    last = next(iter(reversed(same_role or names)), "")
    return last and _with_its_test(last, names), False


def _tests_follow(names: Sequence[str], tests: Sequence[str]) -> bool:
    following = sum(one != other and subject_of(other) == one for one, other in pairwise(names))
    return 2 * following >= len(tests)


def _with_its_test(name: str, names: Sequence[str]) -> str:
    return next((other for one, other in pairwise(names) if one == name == subject_of(other)), name)
