"""Imports that their target does not back directly."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from deplint.findings import Location, Unjudged
from deplint.python.imports import Timing
from deplint.targets.graph import Node, Referent
from deplint.targets.inferences import Custom
from deplint.targets.resolve.checker import Judge
from deplint.targets.resolve.resolution import Use
from deplint.targets.resolve.verdicts import Status, Verdict


@dataclass(eq=False)
class Gap:
    """One import in one target, with its verdict."""

    judge: Judge
    node: Node
    use: Use
    verdict: Verdict

    @property
    def at(self) -> Location:
        return Location(self.use.path, self.use.statement.line, self.use.statement.column)

    @property
    def status(self) -> Status:
        return self.verdict.status

    @property
    def module(self) -> str:
        return self.use.meaning.module

    @property
    def is_eager(self) -> bool:
        return self.use.is_eager

    @property
    def is_third_party(self) -> bool:
        meaning = self.use.meaning
        is_outside = [each.node.referent is Referent.EXTERNAL for each in meaning.providers]
        return bool(meaning.distribution) or (bool(is_outside) and all(is_outside))

    @property
    def is_expected(self) -> bool:
        """Whether the repository lists such deps, and no marker says that this target's are kept by hand."""
        return self.verdict.custom is Custom.LISTED and not self.node.target.is_unmanaged

    @cached_property
    def is_lacking(self) -> bool:
        """Whether it is eager, and a dep or a source is surely wanting for it."""
        status = self.verdict.status
        return self.use.is_eager and (status is Status.UNOWNED or (status is Status.UNREACHABLE and self.is_expected))

    @property
    def is_borrowed(self) -> bool:
        """Whether it is an entry point that is in a dep, or an import of one, which is for that dep to list."""
        if self.use.is_entry_point:
            return True
        sources = self.judge.graph.sources(self.node)
        return self.use.statement.timing == Timing.MAIN and all(file.path != self.use.path for file in sources)

    @cached_property
    def ranking(self) -> tuple[list[Node], int]:
        """The owners, best first, and how many share the first place. None for a distribution or an unowned file."""
        providers = self.use.meaning.providers
        return (
            self.judge.owners.ranked(self.node, providers)
            if providers and self.status is not Status.UNOWNED
            else ([], 0)
        )

    @property
    def owner(self) -> Node | None:
        return next(iter(self.ranking[0]), None)

    @property
    def subject(self) -> str:
        """What the target lacks."""
        meaning = self.use.meaning
        if meaning.distribution and self.judge.third_party.siblings(meaning):
            return meaning.module  # each module of it has a target of its own
        return self.owner.key if self.owner else meaning.distribution or meaning.path or meaning.module

    @property
    def doubt_in_words(self) -> str:
        graph, path = self.judge.graph, self.use.meaning.path
        folder = graph.package_of(path) if path else None
        build_file = "" if folder is None else graph.build_files[folder]
        return (
            self.verdict.doubt.wording.format(
                subject=path or self.module, build_file=build_file, suspect=self.verdict.suspect
            )
            if self.verdict.doubt
            else ""
        )

    def unjudged(self) -> Unjudged | None:
        doubt = self.verdict.doubt
        if doubt is None or not self.is_eager:
            return None
        words = self.doubt_in_words
        message = f"{self.node.label} imports {self.module}, and {words}" if self.verdict.may_be_backed else words
        return Unjudged(self.at.saying(message), doubt.heading, doubt.setting)


def find_gaps(judge: Judge) -> Iterator[Gap]:
    for node in judge.graph.python_targets:
        yield from (Gap(judge, node, use, verdict) for use, verdict in judge.unbacked(node))
