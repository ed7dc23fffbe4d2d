"""The imports that no direct dep of their target satisfies."""

from collections.abc import Iterable
from dataclasses import dataclass

from deplint.engine.queries import unstored_query
from deplint.findings import Location, Unjudged
from deplint.python.imports import Timing
from deplint.targets.inferences import DepConvention
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.base import GraphComponent
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.verdicts import Status, Verdict


@dataclass(eq=False, slots=True)
class UnsatisfiedImport:
    """One import in one target, with its verdict."""

    checker: DepChecker
    node: Node
    resolved: ResolvedImport
    verdict: Verdict

    @property
    def id(self) -> str:
        """What a stored result knows it by."""
        statement = self.resolved.statement
        return f"{self.node.id} {self.resolved.path}:{statement.line}:{statement.column} {self.module}"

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
        label_kinds = {provider.node.label_kind for provider in resolution.providers}
        return bool(resolution.distribution) or label_kinds == {LabelKind.EXTERNAL}

    @property
    def is_expected(self) -> bool:
        """Whether the repository lists such deps, and no marker says that this target's are kept by hand."""
        return self.verdict.convention is DepConvention.LISTED and not self.node.target.is_unmanaged

    @property
    def is_lacking(self) -> bool:
        """Whether it is eager, and a dep or a source is surely missing for it."""
        if not self.resolved.is_eager:
            return False
        status = self.verdict.status
        return status is Status.UNOWNED or (status is Status.UNREACHABLE and self.is_expected)

    @property
    def belongs_to_dep(self) -> bool:
        """Whether it is an entry point that is in a dep, or an import of one, which is for that dep to list."""
        if self.resolved.is_entry_point:
            return True
        if self.resolved.statement.timing != Timing.MAIN:
            return False
        return all(file.path != self.resolved.path for file in self.checker.graph.sources(self.node))

    @property
    def ranking(self) -> tuple[list[Node], int]:
        """The owners, best first, and how many share the first place. A distribution or an unowned file has none."""
        has_owners = self.resolved.resolution.providers and self.status is not Status.UNOWNED
        return self.checker.owners.ranked(self.node, self.resolved.resolution.providers) if has_owners else ([], 0)

    @property
    def owner(self) -> Node | None:
        return next(iter(self.ranking[0]), None)

    @property
    def subject(self) -> str:
        """What the target lacks."""
        resolution = self.resolved.resolution
        if resolution.distribution and self.checker.third_party.siblings(resolution):
            return resolution.module  # each module of it has a target of its own
        owner = self.owner
        return owner.key if owner else resolution.distribution or resolution.path or resolution.module

    @property
    def reason_in_words(self) -> str:
        """Why it cannot be judged, or nothing if it can."""
        if self.verdict.doubt is None:
            return ""
        graph, path = self.checker.graph, self.resolved.resolution.path
        folder = graph.package_of(path) if path else None
        build_file = "" if folder is None else graph.build_files[folder]
        return self.verdict.doubt.wording.format(
            subject=path or self.module, build_file=build_file, suspect=self.verdict.suspect
        )

    def unjudged(self) -> Unjudged | None:
        reason = self.verdict.doubt
        if reason is None or not self.is_eager:
            return None
        words = self.reason_in_words
        message = f"{self.node.label} imports {self.module}, and {words}" if self.verdict.may_be_satisfied else words
        return Unjudged(self.at.saying(message), reason.heading, reason.setting)


class UnsatisfiedImports(GraphComponent):
    @unstored_query
    def in_package(self, folder: str) -> list[UnsatisfiedImport]:
        """Return those of the package's targets: the eager ones first, then by place."""
        checker = DepChecker.of(self.snapshot, *self.scope)
        return by_place(
            UnsatisfiedImport(checker, node, resolved, verdict)
            for node in self.graph.python_targets_in(folder)
            for resolved, verdict in checker.unsatisfied_verdicts(node)
        )


def by_place(imports: Iterable[UnsatisfiedImport]) -> list[UnsatisfiedImport]:
    def place(unsatisfied: UnsatisfiedImport) -> tuple[bool, str, int, int]:
        resolved = unsatisfied.resolved
        return not resolved.is_eager, resolved.path, resolved.statement.line, resolved.statement.column

    return sorted(imports, key=place)
