"""One snapshot of a repository, as the rules see it. Each part is worked out when a rule first asks for it."""

from collections.abc import Callable, Collection, Iterator
from copy import copy
from functools import cached_property

from deplint.engine.memos import forget, is_worked_out
from deplint.engine.scheduler import Scheduler
from deplint.findings import Location, Unjudged
from deplint.flags.analysis import CommandIndex
from deplint.flags.records import REFUSALS, BuildFacts, Program, RemovedFlag, TargetCommand
from deplint.linter.suppressions import Suppressions, SuppressionUsage
from deplint.manifests.reader import MANIFESTS
from deplint.python.facts import SOURCE_FACTS, SourceFacts, unreadable_sources
from deplint.requirements.analysis import Requirements
from deplint.settings import Settings
from deplint.targets.analysis import Targets
from deplint.targets.inferences import Inferences
from deplint.targets.model import Role
from deplint.tree.build_files import STARLARK_ENDINGS

WALKED = "the folders were walked without git, which misses tracked files that .gitignore matches"


class Project:
    def __init__(
        self,
        scheduler: Scheduler,
        settings: Settings,
        open_base: Callable[[], "Project"] | None = None,
        inferences: Inferences | None = None,
    ) -> None:
        self._scheduler = scheduler
        self._open_base = open_base
        self._inferences = inferences
        self.tree = scheduler.tree
        self.settings = settings
        self.sources = scheduler.map(SOURCE_FACTS, self.tree.ending(".py"))
        self.suppressions = Suppressions(scheduler, settings, self.sources)
        self.suppression_usage = SuppressionUsage()

    @cached_property
    def base(self) -> "Project | None":
        """The snapshot that --since or --staged compares with. A finding that rests on it sets `is_new`."""
        return self._open_base() if self._open_base else None

    @cached_property
    def targets(self) -> Targets:
        return Targets(self._scheduler, self.settings, self.sources, self._inferences)

    @cached_property
    def requirements(self) -> Requirements:
        return Requirements(self._scheduler, self.settings, self.sources)

    @cached_property
    def flags(self) -> CommandIndex:
        targets = self.targets
        commands = tuple(
            TargetCommand(
                target.site,
                Program(path, target.main_function.rpartition(".")[2]),
                tuple((entry.text, entry.at) for entry in target.args),
                target.has_exact_args,
                may_go_on=target.role is Role.BINARY,
            )
            for target, path in targets.entry_points_with_args()
        )
        build = BuildFacts(targets.test_sources, targets.prefixes, targets.import_roots, commands)
        return CommandIndex(self._scheduler, self.settings, build)

    def removed_flags(self) -> list[RemovedFlag]:
        """The callers of flags that the change took from their parsers."""
        base = self.base if self.flags.judged_flags(*REFUSALS) else None
        return self.flags.removed_flags(self.flags.on(base._scheduler)) if base else []

    def focus_on(self, paths: Collection[str]) -> None:
        """Only the findings located in these files are wanted. Others may be left out, or be wrong."""
        self.targets.focus_on(paths)
        self.requirements.focus_on(paths)
        self.flags.focus_on(paths)

    def take_in(self, edited: Collection[str]) -> None:
        """These files of the tree have new contents. Let go of all that may rest on them, and of little else."""
        before = {path: self.sources[path] for path in edited if path in self.sources}
        changed = self._scheduler.refresh(edited)
        self.suppressions = Suppressions(self._scheduler, self.settings, self.sources)
        after = {path: self.sources[path] for path in before}
        others = [path for path in edited if path not in before or path in self.tree.read_directly]
        has_scripts = any(facts.has_script_block for facts in (*before.values(), *after.values()))
        if has_scripts or MANIFESTS.name in changed or not all(path.endswith(STARLARK_ENDINGS) for path in others):
            forget(self, "requirements")
        elif is_worked_out(self, "requirements"):
            modules = {each for path in before for each in _modules(before[path]) ^ _modules(after[path])}
            self.requirements.forget(before, modules)
        # What a package may bind decides what other files' imports of it mean.
        packages = (path for path in before if path.endswith("__init__.py"))
        if others or any(_binding(before[path]) != _binding(after[path]) for path in packages):
            forget(self, "targets", "flags")
        if is_worked_out(self, "targets") and SOURCE_FACTS.name in changed:
            self.targets.forget(changed[SOURCE_FACTS.name])
        if is_worked_out(self, "flags"):
            self.flags.forget_results()

    def start_commands(self) -> None:
        self.flags.start()

    def after(self, suppression_usage: SuppressionUsage) -> "Project":
        """As a rule that runs last sees it."""
        later = copy(self)
        later.suppression_usage = suppression_usage
        return later

    def unreadable(self) -> Iterator[Location | Unjudged]:
        """Each file that could not be read, with the cause as the message, and what could be read only in part."""
        if self.tree.git_failure:
            yield Unjudged(Location(".git", message=self.tree.git_failure), WALKED)
        for place in self._unreadable():
            if isinstance(place, Location) and self.tree.real_path(place.path) in self.tree.unfetched:
                yield Unjudged(place, "a partial clone lacks the file", "add its folder with `git sparse-checkout add`")
            else:
                yield place

    def _unreadable(self) -> Iterator[Location | Unjudged]:
        for folder, cause in self.tree.unlistable.items():
            yield Location(folder, message=f"the folder cannot be listed: {cause}")
        yield from unreadable_sources(self.sources)
        yield from self.targets.unreadable()
        yield from self.requirements.unreadable()
        yield from self.requirements.unreadable_scripts()


def _modules(facts: SourceFacts) -> set[str]:
    return {statement.module for statement in facts.imports if not statement.level}


def _binding(facts: SourceFacts) -> object:
    return facts.names, facts.problem is None
