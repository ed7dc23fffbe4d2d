"""The packages that evaluated at the base and no longer do, where the failure alone would prove nothing."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.engine.indexes import gathered
from deplint.errors import UnreadableError
from deplint.targets.model import ONLY_IF_IT_RESOLVED, Refusal
from deplint.targets.resolve.base import GraphComponent, build_files
from deplint.tree.paths import parent
from deplint.tree.roles import is_test_data

_PLACE_OR_SUGGESTION = re.compile(r" \(at .*\)$|; did you mean .*")


class NewRefusal(NamedTuple):
    refusal: Refusal
    label: str = ""  # from which the base loaded the name that is now undefined


class Refusals(GraphComponent):
    @gathered(build_files)
    def everywhere(self, build_file: str) -> list[Refusal]:
        """Return those of each package, which may lie in the files that it loads."""
        is_wanted = not self.graph.layout.is_set_aside(build_file)
        return list(self.graph.packages[parent(build_file)].refusals) if is_wanted else []

    def all(self) -> list[Refusal]:
        return sorted({refusal for refusals in self.everywhere.all() for refusal in refusals})


class RefusalComparison:
    def __init__(self, now: Refusals, before: Refusals) -> None:
        self._now = now
        self._before = before
        self._loads: dict[str, list[tuple[str, Mapping[str, str]]]] = {}

    def lost(self) -> Iterator[NewRefusal]:
        """Yield each new refusal that is certain, or of which the base shows that nothing else explains it."""
        for refusal in self._now.all():
            if _key(refusal) not in self._old_keys and (refusal.is_certain or self._is_unexplained(refusal)):
                yield NewRefusal(refusal, self._label_to_put_back(refusal) if refusal.name else "")

    @cached_property
    def _old_keys(self) -> set[tuple[str, str]]:
        return set(map(_key, self._before.all()))

    @cached_property
    def _old_patterns(self) -> set[str]:
        in_builds = (refusal for refusal in self._before.all() if not is_test_data(parent(refusal.at.path)))
        return {refusal.pattern for refusal in in_builds if refusal.pattern}

    @cached_property
    def _messages_of_moved_files(self) -> set[str]:
        return {message for path, message in self._old_keys if not self._now.files.is_file(path)}

    def _is_unexplained(self, refusal: Refusal) -> bool:
        path = refusal.at.path
        if self._resolved_at_base(refusal):
            return True
        if refusal.pattern == ONLY_IF_IT_RESOLVED:
            return False
        if refusal.pattern in self._old_patterns or _key(refusal)[1] in self._messages_of_moved_files:
            return False
        workspace = self._before.graph.layout.workspace_of(parent(path))
        is_built = workspace is not None and workspace.is_declared and not is_test_data(parent(path))
        if refusal.name and not refusal.load and self._has_own_prelude():
            return False
        return is_built or (self._before.files.is_file(path) and not refusal.load)

    def _resolved_at_base(self, refusal: Refusal) -> bool:
        """Return whether the file had the same load at the base, or loaded the name that is now undefined."""
        for label, symbols in self._loads_at_base(refusal.at.path) if refusal.load else ():
            if label == refusal.load and (not refusal.name or refusal.name in symbols.values()):
                return self._was_evaluated(refusal)
        is_global = refusal.pattern in self._old_patterns  # other files use it without a load
        return not refusal.load and not is_global and bool(self._label_that_gave(refusal.name, refusal.at.path))

    def _was_evaluated(self, refusal: Refusal) -> bool:
        """Return whether the load worked at the base. The faults of a `.bzl` that nothing loaded went unseen there."""
        from deplint.targets.evaluate.loader import defines, find_loaded_file  # few runs need the evaluator

        graph, path = self._before.graph, refusal.at.path
        if graph.packages.build_file(parent(path)) == path:
            return True
        found = find_loaded_file(graph.files, graph.layout, refusal.load, path)
        return found is not None and (not refusal.name or defines(graph.files, found[0], refusal.name))

    def _has_own_prelude(self) -> bool:
        """Return whether the project has a prelude of its own, whose rules every build file has without a load."""
        return bool(self._now.files.named("prelude.bzl"))

    def _label_that_gave(self, name: str, path: str) -> str:
        loads = self._loads_at_base(path) if name else ()
        return next((label for label, symbols in loads if symbols.get(name) == name), "")

    def _label_to_put_back(self, refusal: Refusal) -> str:
        """Return the label from which the base loaded the undefined name, unless that no longer gives it."""
        from deplint.targets.evaluate.loader import defines, find_loaded_file  # few runs need the evaluator

        path, now, before = refusal.at.path, self._now.graph, self._before.graph
        label = "" if refusal.load else self._label_that_gave(refusal.name, path)
        if label and (found := find_loaded_file(now.files, now.layout, label, path)):
            return label if defines(now.files, found[0], refusal.name) else ""
        return "" if not label or find_loaded_file(before.files, before.layout, label, path) else label

    def _loads_at_base(self, path: str) -> list[tuple[str, Mapping[str, str]]]:
        if path not in self._loads:
            self._loads[path] = list(_loads_of(self._before.files, path))
        return self._loads[path]


def _loads_of(files: Files, path: str) -> Iterator[tuple[str, Mapping[str, str]]]:
    from deplint.starlark import syntax  # few runs need the parser

    try:
        body = syntax.parse(path, syntax.decode(files.read(path))).tree.body if files.is_file(path) else ()
    except UnreadableError:
        return
    yield from filter(None, map(syntax.loaded_symbols, body))


def _key(refusal: Refusal) -> tuple[str, str]:
    return refusal.at.path, subject_of(refusal)


def subject_of(refusal: Refusal) -> str:
    """Return its message without the parts that other edits change: a place, or a suggestion."""
    return _PLACE_OR_SUGGESTION.sub("", refusal.at.message)
