"""Chooses where in its file a new target goes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from deplint.targets.model import Role
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.naming import subject_of


class Position(NamedTuple):
    neighbour: str  # the name of the call that the new one goes beside; empty for the end of the file
    is_before: bool = False


def position_for(ctx: SyncContext, new_name: str, role: Role, package: str, file: str) -> Position:
    """Return the place for a new target: after what it tests, or else in sorted order, or else last of its role."""
    roles = _roles_by_call(ctx, package, file)
    names = list(roles)
    same_role = [name for name in names if roles[name] is role]
    if role is Role.TEST and subject_of(new_name) in roles and _tests_follow_subjects(names, same_role):
        return Position(subject_of(new_name))
    for sequence in (names, same_role):
        if _is_sorted(sequence):
            later = [name for name in sequence if name > new_name]
            return Position(later[0], is_before=True) if later else _after_with_test(sequence[-1], names)
    return _after_with_test((same_role or names)[-1], names) if names else Position("")


def _roles_by_call(ctx: SyncContext, package: str, file: str) -> dict[str, Role]:
    """Return the name and role of each Python call in the file that a new one may go beside, in order."""
    in_file = [call for call in ctx.calls_of(ctx.python_targets_in(package)) if call.path == file]
    in_file.sort(key=lambda target_call: target_call.call.node.lineno)
    calls = [target_call for target_call in in_file if target_call.call.is_plain]
    if not calls and file.endswith(".bzl"):
        calls = in_file  # the end of such a file is outside the function that declares the targets
    return {target_call.call.name: target_call.node.target.role for target_call in calls}


def _is_sorted(names: Sequence[str]) -> bool:
    return len(names) >= 2 and list(names) == sorted(names)


def _tests_follow_subjects(names: Sequence[str], tests: Sequence[str]) -> bool:
    following = sum(subject_of(name) == previous for previous, name in pairwise(names))
    return 2 * following >= len(tests)


def _after_with_test(subject: str, names: Sequence[str]) -> Position:
    """Return the place after a call or, if its test follows it, after that test."""
    for previous, name in pairwise(names):
        if previous == subject == subject_of(name):
            return Position(name)
    return Position(subject)
