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
        for number in numbers - reader.reads:
            if number >= FIRST_QUERY_KIND and reader.number in self._read_through(number):
                raise RuntimeError(f"{reader.definition} and {self.by_number[number].definition} read each other")
            reader.reads.add(number)

    def _read_through(self, start: int) -> set[int]:
        """Return the kind and all that it reads, directly or not."""
        found, pending = {start}, [start]
        while pending:
            new = {number for number in self.by_number[pending.pop()].reads - found if number >= FIRST_QUERY_KIND}
            found |= new
            pending += new
        return found
