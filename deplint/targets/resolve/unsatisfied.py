"""Imports that their target does not back directly."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from deplint.findings import Location, Unjudged
from deplint.python.imports import Timing
from deplint.targets.graph import LabelKind, Node
from deplint.targets.inferences import DepConvention
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.verdicts import Status, Verdict


@dataclass(eq=False)
class UnsatisfiedImport:
    """One import in one target, with its verdict."""

    checker: DepChecker
    node: Node
    resolved: ResolvedImport
    verdict: Verdict

    @property
    def at(self) -> Location:
        return Location(self.resolved.path, self.resolved.statement.line, self.resolved.statement.column)

    @property
    def status(self) -> Status:
        return self.verdict.status

    @property
    def module(self) -> str:
        return self.resolved.resolution.module

    @property
    def is_eager(self) -> bool:
        return self.resolved.is_eager

    @property
    def is_third_party(self) -> bool:
        resolution = self.resolved.resolution
        is_outside = [each.node.label_kind is LabelKind.EXTERNAL for each in resolution.providers]
        return bool(resolution.distribution) or (bool(is_outside) and all(is_outside))

    @property
    def is_expected(self) -> bool:
        """Whether the repository lists such deps, and no marker says that this target's are kept by hand."""
        return self.verdict.convention is DepConvention.LISTED and not self.node.target.is_unmanaged

    @cached_property
    def is_lacking(self) -> bool:
        """Whether it is eager, and a dep or a source is surely wanting for it."""
        status = self.verdict.status
        return self.resolved.is_eager and (
            status is Status.UNOWNED or (status is Status.UNREACHABLE and self.is_expected)
        )

    @property
    def is_borrowed(self) -> bool:
        """Whether it is an entry point that is in a dep, or an import of one, which is for that dep to list."""
        if self.resolved.is_entry_point:
            return True
        sources = self.checker.graph.sources(self.node)
        return self.resolved.statement.timing == Timing.MAIN and all(
            file.path != self.resolved.path for file in sources
        )

    @cached_property
    def ranking(self) -> tuple[list[Node], int]:
        """The owners, best first, and how many share the first place. None for a distribution or an unowned file."""
        providers = self.resolved.resolution.providers
        return (
            self.checker.owners.ranked(self.node, providers)
            if providers and self.status is not Status.UNOWNED
            else ([], 0)
        )

    @property
    def owner(self) -> Node | None:
        return next(iter(self.ranking[0]), None)

    @property
    def subject(self) -> str:
        """What the target lacks."""
        resolution = self.resolved.resolution
        if resolution.distribution and self.checker.third_party.siblings(resolution):
            return resolution.module  # each module of it has a target of its own
        return self.owner.key if self.owner else resolution.distribution or resolution.path or resolution.module

    @property
    def reason_in_words(self) -> str:
        graph, path = self.checker.graph, self.resolved.resolution.path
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
        words = self.reason_in_words
        message = f"{self.node.label} imports {self.module}, and {words}" if self.verdict.may_be_satisfied else words
        return Unjudged(self.at.saying(message), doubt.heading, doubt.setting)


def find_unsatisfied(checker: DepChecker) -> Iterator[UnsatisfiedImport]:
    for node in checker.graph.python_targets:
        yield from (
            UnsatisfiedImport(checker, node, resolved, verdict)
            for resolved, verdict in checker.unsatisfied_verdicts(node)
        )
