"""Chooses where in its file a new target goes."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from deplint.conventions import TARGETS_ARE_SORTED, TESTS_FOLLOW_SUBJECTS, Tally
from deplint.targets.model import Role
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.naming import subject_of


class Position(NamedTuple):
    neighbour: str  # the name of the call that the new one goes beside; empty for the end of the file
    is_before: bool = False


def position_for(ctx: SyncContext, new_name: str, role: Role, package: str, file: str) -> Position:
    """Return the place for a new target: after what it tests, or else in sorted order, or else last of its role."""
    roles = roles_by_call(ctx, package, file)
    names = list(roles)
    same_role = [name for name in names if roles[name] is role]
    if role is Role.TEST and subject_of(new_name) in roles and tests_follow_tally(roles).holds:
        return Position(subject_of(new_name))
    for sequence in (names, same_role):
        if sorted_tally(sequence).holds:
            later = [name for name in sequence if name > new_name]
            return Position(later[0], is_before=True) if later else _after_with_test(sequence[-1], names)
    return _after_with_test((same_role or names)[-1], names) if names else Position("")


def roles_by_call(ctx: SyncContext, package: str, file: str) -> dict[str, Role]:
    """Return the name and role of each Python call in the file that a new one may go beside, in order."""
    in_file = [call for call in ctx.calls_of(ctx.python_targets_in(package)) if call.path == file]
    in_file.sort(key=lambda target_call: target_call.call.node.lineno)
    calls = [target_call for target_call in in_file if target_call.call.is_plain]
    if not calls and file.endswith(".bzl"):
        calls = in_file  # the end of such a file is outside the function that declares the targets
    return {target_call.call.name: target_call.node.target.role for target_call in calls}


def sorted_tally(names: Sequence[str]) -> Tally:
    pairs = list(pairwise(names))
    return Tally(TARGETS_ARE_SORTED, "", sum(previous < name for previous, name in pairs), len(pairs))


def tests_follow_tally(roles: Mapping[str, Role]) -> Tally:
    """Return how many of a file's tests come right after their subject. `roles` is from `roles_by_call`."""
    following = sum(subject_of(name) == previous for previous, name in pairwise(roles))
    return Tally(TESTS_FOLLOW_SUBJECTS, "", following, sum(role is Role.TEST for role in roles.values()))


def _after_with_test(subject: str, names: Sequence[str]) -> Position:
    """Return the place after a call or, if its test follows it, after that test."""
    for previous, name in pairwise(names):
        if previous == subject == subject_of(name):
            return Position(name)
    return Position(subject)
