"""The kinds of result, and which kinds each one reads. That order decides what is brought up to date first."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from deplint.engine.inputs import FIRST_QUERY_KIND


@dataclass(eq=False)
class Kind:
    """One query function in one scope, such as the packages of the Bazel graph."""

    number: int
    definition: str  # `module:name` of the function
    scope: str  # as JSON
    is_kept_unread: bool = False  # its results stay though no query reads them, as those that make up an index do
    reads: set[int] = field(default_factory=set)  # the numbers of the kinds that its queries have read


class Kinds:
    def __init__(self, known: Iterable[Kind] = ()) -> None:
        self.by_number = {kind.number: kind for kind in known}
        self._by_name = {(kind.definition, kind.scope): kind for kind in self.by_number.values()}

    def named(self, definition: str, scope: str, *, is_kept_unread: bool) -> Kind:
        """Return the kind, with a new number if this is its first use."""
        if (definition, scope) not in self._by_name:
            kind = Kind(FIRST_QUERY_KIND + len(self.by_number), definition, scope, is_kept_unread)
            self.by_number[kind.number] = self._by_name[definition, scope] = kind
        return self._by_name[definition, scope]

    def add_reads(self, reader: Kind, numbers: set[int]) -> None:
        added = numbers - reader.reads
        if not added:
            return
        if in_cycle := added & self._readers_of(reader):
            raise RuntimeError(f"{reader.definition} and {self.by_number[min(in_cycle)].definition} read each other")
        reader.reads |= added

    def _readers_of(self, start: Kind) -> set[int]:
        """Return the kind and all that read it, directly or not. A kind has few readers while it gains reads."""
        found: set[int] = set()
        new = {start.number}
        while new:
            found |= new
            new = {kind.number for kind in self.by_number.values() if not new.isdisjoint(kind.reads)} - found
        return found
