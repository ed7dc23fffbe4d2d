"""How the subgraphs of two snapshots differ."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from deplint.targets.affected import model
from deplint.targets.affected.model import Subgraph, TargetFacts
from deplint.targets.affected.subgraphs import PACKAGE, Subgraphs, users_in
from deplint.targets.inputs import CallShape
from deplint.tree.changes import Change
from deplint.tree.paths import is_under

_ABSENT = Subgraph({}, {})


class ChangedVertex(NamedTuple):
    vertex: str
    path: str  # the changed file that most likely made the difference
    reason: str


class Differences:
    """The engine computes a subgraph of the base only if an input that was recorded for it differs there."""

    def __init__(self, now: Subgraphs, before: Subgraphs | None, change: Change) -> None:
        """`before` is None if the base has no such build system."""
        self._before = before
        self._change = change
        self._changed_files = change.files
        new, old = now.digests(), before.digests() if before else {}
        self._pairs = {
            name: (
                before.subgraph(name) if before and name in old else _ABSENT,
                now.subgraph(name) if name in new else _ABSENT,
            )
            for name in sorted(old.keys() | new.keys())
            if old.get(name) != new.get(name)
        }

    def changed_vertices(self) -> Iterator[ChangedVertex]:
        for name, (old, new) in self._pairs.items():
            kind, _, folder = name.partition(" ")
            for vertex in sorted(old.digests.keys() | new.digests.keys()):
                was, now = old.digests.get(vertex, {}), new.digests.get(vertex, {})
                reasons = [reason for reason in sorted(was.keys() | now.keys()) if was.get(reason) != now.get(reason)]
                if reasons:
                    yield ChangedVertex(vertex, self._cause(vertex, folder, old, new), reasons[0])
            if kind == PACKAGE and old is not _ABSENT and self._may_fail(old, new):
                vertex = model.package(folder)
                yield ChangedVertex(vertex, self._cause(vertex, folder, old, new), model.UNCHECKED)

    def old_users(self) -> dict[str, list[tuple[str, str]]]:
        """Return by vertex what depended on it at the base, as far as that may no longer be so."""
        found: dict[str, list[tuple[str, str]]] = {}
        for name, (old, _) in self._pairs.items():
            for vertex, users in users_in(name, old).items():
                found.setdefault(vertex, []).extend(users)
        return found

    def targets_of_broken_packages(self) -> Iterator[dict[str, TargetFacts]]:
        """Yield the targets at the base of each package with a new error. Evaluation may not get to them now."""
        for name, (old, new) in self._pairs.items():
            if self._before and old is not _ABSENT and set(new.errors).difference(old.errors):
                yield self._before.targets(name.partition(" ")[2])

    def _cause(self, vertex: str, folder: str, old: Subgraph, new: Subgraph) -> str:
        changed = self._changed_files
        deps = sorted(old.deps.get(vertex, {}).keys() ^ new.deps.get(vertex, {}).keys())
        read = [path for path in (*new.read, *old.read) if path in changed]
        own = (path for path in read if vertex == model.code_in(path))
        come_or_gone = (path for path in deps if path in changed and path not in self._change.edited)
        if path := next(own, None) or next(come_or_gone, None) or next(iter(read), None):
            return path
        candidates = self._change.added | self._change.removed or changed
        return min(candidates, key=lambda path: (not is_under(path, folder), path))

    def _may_fail(self, old: Subgraph, new: Subgraph) -> bool:
        """Return whether the package runs code that deplint cannot check, and that the base does not show to work."""
        for key, digest in new.unchecked_code.items():
            is_unchanged_file = key not in self._changed_files
            if digest != old.unchecked_code.get(key, digest if is_unchanged_file else ""):
                return True
        unseen = [shape for shape in new.shapes if not _is_like(shape, old.shapes)]
        return not all(_is_like(shape, self._old_shapes.get(shape.callee, ())) for shape in unseen)

    @cached_property
    def _old_shapes(self) -> dict[str, list[CallShape]]:
        """The calls in all the packages of the base, by what they call."""
        assert self._before
        found: dict[str, list[CallShape]] = {}
        for name in self._before.digests():
            for shape in self._before.subgraph(name).shapes:
                found.setdefault(shape.callee, []).append(shape)
        return found


def _is_like(shape: CallShape, others: Iterable[CallShape]) -> bool:
    """Return whether some other call has each of its arguments, and it has each argument that all of them have."""
    known = [set(other.arguments) for other in others if other.callee == shape.callee]
    return bool(known) and set.intersection(*known) <= set(shape.arguments) <= set.union(*known)
