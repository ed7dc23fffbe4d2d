"""The Python sources of a snapshot, and the facts of each."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deplint.engine.indexes import index
from deplint.engine.queries import Component, query
from deplint.engine.snapshot import Snapshot
from deplint.findings import Location
from deplint.python.facts import SOURCE_FACTS, SourceFacts
from deplint.tree.paths import join

_UNREADABLE, _SUPPRESSIONS, _SCRIPT_BLOCK, _PARSES_ARGUMENTS = "unreadable", "suppressions", "script", "parses"
_READS_DATA = "data"


class _Listing(NamedTuple):
    total: int
    folders: list[str]


class Sources(Component, Mapping[str, SourceFacts]):
    """By path. Iterating over it depends on the name of every source, so a query should go by `in_folder`."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._facts = SOURCE_FACTS.on(snapshot)

    def __getitem__(self, path: str) -> SourceFacts:
        if path not in self:
            raise KeyError(path)
        return self._facts(path)

    def __contains__(self, path: object) -> bool:
        return isinstance(path, str) and path.endswith(".py") and self.files.has_file(path)

    def __iter__(self) -> Iterator[str]:
        return iter(self.files.ending(".py"))

    def __len__(self) -> int:
        return self._listing().total

    def start(self) -> None:
        """Let the workers begin on the sources that have not been read yet."""
        self._listing()

    @query
    def _listing(self) -> _Listing:
        paths = self.files.ending(".py")
        self._facts.start(paths)
        return _Listing(len(paths), sorted({path.rpartition("/")[0] for path in paths}))

    @query
    def folders(self) -> list[str]:
        """Return the folders that hold a source."""
        return self._listing().folders

    def in_folder(self, folder: str) -> dict[str, SourceFacts]:
        return {path: self._facts(path) for path in self.paths_in(folder)}

    def paths_in(self, folder: str) -> list[str]:
        paths = [join(folder, name) for name in self.files.listing(folder).files if name.endswith(".py")]
        links = self.files.links
        return [path for path in paths if path not in links] if links else paths

    def may_bind(self, init: str, name: str) -> bool:
        """Return whether an `__init__.py` may bind the name. The caller depends on nothing else in that file."""
        self._facts.part("*", init)
        return self._facts.part(name, init).may_bind(name)

    def unreadable(self) -> list[Location]:
        problems = ((path, self[path].problem) for path in self._having(_UNREADABLE))
        return [Location(path, problem[1], message=problem[0]) for path, problem in problems if problem]

    def with_suppressions(self) -> list[str]:
        return self._having(_SUPPRESSIONS)

    def with_script_blocks(self) -> list[str]:
        return self._having(_SCRIPT_BLOCK)

    def parsing_arguments(self) -> list[str]:
        return self._having(_PARSES_ARGUMENTS)

    def reading_data(self) -> list[str]:
        """Return the sources that may read a file by a path from `__file__` or from a package."""
        return self._having(_READS_DATA)

    @query
    def _having(self, trait: str) -> list[str]:
        return sorted(path for paths in self._by_trait[trait] for path in paths)

    @index(lambda self: self.folders())
    def _by_trait(self, folder: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path, facts in self.in_folder(folder).items():
            for trait in _traits_of(facts):
                found.setdefault(trait, []).append(path)
        return found


def _traits_of(facts: SourceFacts) -> Iterator[str]:
    if facts.problem:
        yield _UNREADABLE
    if facts.has_script_block:
        yield _SCRIPT_BLOCK
    if facts.parses_arguments:
        yield _PARSES_ARGUMENTS
    if facts.may_read_data:
        yield _READS_DATA
    if facts.comments and any(comment.suppressed_rules is not None for comment in facts.comments):
        yield _SUPPRESSIONS
