"""The facts about files that judging asks for. All but the sources are read only when a verdict needs them."""

from collections.abc import Mapping, Sequence

from deplint.pypi.locks import LOCKS, Lock
from deplint.python.facts import SOURCE_FACTS, SourceFacts
from deplint.python.strings import DOTTED_STRINGS
from deplint.tasks.scheduler import Scheduler


class Reading:
    def __init__(self, scheduler: Scheduler, sources: Mapping[str, SourceFacts]) -> None:
        self._scheduler = scheduler
        self.sources = sources

    def locks(self, paths: Sequence[str]) -> Mapping[str, Lock | None]:
        return self._scheduler.map(LOCKS, paths)

    def stubs(self, paths: Sequence[str]) -> Mapping[str, SourceFacts]:
        return self._scheduler.map(SOURCE_FACTS, paths)

    def dotted_strings(self, paths: Sequence[str]) -> Mapping[str, list[str]]:
        return self._scheduler.map(DOTTED_STRINGS, paths)
