"""The facts about files that judging asks for. All but the sources are read only when a verdict needs them."""

from collections.abc import Collection, Mapping, Sequence

from deplint.engine.files import Files
from deplint.engine.scheduler import Scheduler, Task
from deplint.errors import UnreadableError
from deplint.manifests.locks import LOCKS, Lock
from deplint.python.facts import SOURCE_FACTS, SourceFacts
from deplint.python.strings import DOTTED_STRINGS


class FileFacts:
    def __init__(self, scheduler: Scheduler, sources: Mapping[str, SourceFacts]) -> None:
        self._scheduler = scheduler
        self.sources = sources

    def locks(self, paths: Sequence[str]) -> Mapping[str, Lock | None]:
        return self._scheduler.map(LOCKS, paths)

    def stubs(self, paths: Sequence[str]) -> Mapping[str, SourceFacts]:
        return self._scheduler.map(SOURCE_FACTS, paths)

    def dotted_strings(self, paths: Sequence[str]) -> Mapping[str, list[str]]:
        return self._scheduler.map(DOTTED_STRINGS, paths)

    def holding(self, paths: Sequence[str], words: Collection[str]) -> list[str]:
        """The files that have any of the words. Unlike reading them all, this lets an outcome outlive their edits."""
        return list(self._scheduler.map(_HOLDS, paths, sorted(words)).notable())


def _holds(files: Files, path: str, words: Sequence[str]) -> bool:
    try:
        text = files.read(path).decode(errors="surrogateescape")
    except UnreadableError:  # checking reports it
        return False
    return any(word in text for word in words)


_HOLDS = Task("holds-words", _holds)
