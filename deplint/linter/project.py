"""One snapshot of a repository, as the rules see it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from deplint.base_commit import base_of, base_snapshot
from deplint.engine.snapshot import Snapshot
from deplint.findings import Location, Severity, Unjudged
from deplint.flags.analysis import CommandIndex
from deplint.flags.records import REFUSALS, RemovedFlag, RemovedProgram
from deplint.linter.suppressions import Suppressions, SuppressionUsage
from deplint.python.sources import Sources
from deplint.requirements.analysis import Requirements
from deplint.requirements.undeclared_imports import UndeclaredImport
from deplint.settings import Settings, settings_of
from deplint.targets.analysis import Targets
from deplint.targets.references import STRICT
from deplint.tree.base import Tree

WALKED = "the folders were walked without git, which misses tracked files that .gitignore matches"


class Project(NamedTuple):
    """A finding that rests on the base sets `is_new`."""

    snapshot: Snapshot
    package: str | None = None  # the folder of the only package whose targets are given to a rule
    focus: Collection[str] | None = None  # findings in other files than these may be left out, or be wrong
    suppression_usage: SuppressionUsage = SuppressionUsage()  # for a rule that runs last

    @property
    def settings(self) -> Settings:
        return settings_of(self.snapshot)

    @property
    def sources(self) -> Sources:
        return Sources.of(self.snapshot)

    @property
    def suppressions(self) -> Suppressions:
        return Suppressions.of(self.snapshot)

    @property
    def targets(self) -> Targets:
        return Targets(self.snapshot, self.package, self.focus)

    @property
    def requirements(self) -> Requirements:
        return Requirements.of(self.snapshot)

    @property
    def flags(self) -> CommandIndex:
        return CommandIndex(self.snapshot, self.focus)

    @property
    def base(self) -> "Project | None":
        base = base_snapshot(self.snapshot)
        return Project(base) if base else None

    @property
    def base_tree(self) -> Tree | None:
        base = base_of(self.snapshot)
        return base.open_tree() if base else None

    def start_commands(self) -> None:
        self.flags.start()

    def removed_flags(self) -> list[RemovedFlag]:
        """Return the uses of flags that the change took from their parsers."""
        uses = self.flags.judged_flags(*REFUSALS)
        if not uses or (base := self.base) is None:
            return []
        from deplint.flags.removed import removed_flags  # few runs need it

        return removed_flags(uses, self.snapshot, base.snapshot)

    def removed_programs(self) -> list[RemovedProgram]:
        """Return the commands whose program the change removed."""
        if (base := self.base) is None:
            return []
        from deplint.flags.removed_programs import removed_programs  # few runs need it

        return removed_programs(self.flags.unresolved_programs(), self.snapshot, base.snapshot)

    def got_worse(self, undeclared: UndeclaredImport) -> bool:
        """Return whether the base lacked the same distribution, but got it anyway, or fewer users came to it."""
        base = self.base if any(undeclared.severity_key) else None
        manifest_path = self.requirements.project(undeclared.project).path
        return base is not None and base.requirements.was_milder(manifest_path, undeclared)

    def is_strict_about(self, rule: str) -> bool:
        """Return whether --strict, or the rule's own setting, makes errors of its warnings."""
        return bool(self.snapshot.value(STRICT)) or self.settings.rules.get(rule) == Severity.ERROR

    def unreadable(self) -> Iterator[Location | Unjudged]:
        """Yield each file that could not be read, with the cause as the message, and what was read only in part."""
        files = self.snapshot.files
        if files.git_failure:
            yield Unjudged(Location(".git", message=files.git_failure), WALKED)
        for place in self._unreadable():
            if isinstance(place, Location) and files.real_path(place.path) in files.unfetched:
                yield Unjudged(place, "a partial clone lacks the file", "add its folder with `git sparse-checkout add`")
            else:
                yield place

    def _unreadable(self) -> Iterator[Location | Unjudged]:
        for folder, cause in self.snapshot.files.unlistable.items():
            yield Location(folder, message=f"the folder cannot be listed: {cause}")
        yield from self.sources.unreadable()
        yield from self.targets.unreadable()
        yield from self.requirements.unreadable()
