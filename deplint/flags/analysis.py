"""The command lines of a repository, as the rules see them.

The analyses are imported inside the tasks, so that a run which finds everything cached loads none of them.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from deplint.engine.files import Files
from deplint.engine.memos import forget
from deplint.engine.scheduler import Scheduler, Task
from deplint.findings import Unjudged
from deplint.flags.changes import successor, was_removed
from deplint.flags.records import (
    REFUSALS,
    AbsolutePath,
    BadLine,
    BuildFacts,
    Commands,
    FlagCall,
    FlagSettings,
    FlagStatus,
    JudgedFlag,
    Offer,
    Program,
    RemovedFlag,
    SiteKind,
    SkipReason,
    StrayAttribute,
    TargetCommand,
    UnreadFlag,
)
from deplint.flags.script_kinds import ScriptKind, kind_of_script
from deplint.python.facts import SOURCE_FACTS
from deplint.settings import Settings
from deplint.tree.patterns import matcher

T = TypeVar("T")

_JVM_TEST = re.compile(r"(?:^|/)src/(?:test|\w+Test)/|(?:Tests?|IT)\.\w+$")


class CommandIndex:
    def __init__(self, scheduler: Scheduler, settings: Settings, build: BuildFacts) -> None:
        self._scheduler = scheduler
        self._settings = settings
        self._build = build
        self._is_excluded = matcher(settings.exclude)
        self._context = FlagSettings(settings.import_roots, build.import_roots, build.prefixes, settings.parse_helpers)
        self._focus: Collection[str] | None = None

    def on(self, scheduler: Scheduler) -> "CommandIndex":
        """Of another snapshot, with the inferences of this one."""
        return CommandIndex(scheduler, self._settings, self._build)

    def start(self) -> None:
        """Let the workers begin on what the default rules need, while this process does something else."""
        _ = self._started_tests, self._started_scripts, self._started_reads

    def focus_on(self, paths: Collection[str]) -> None:
        """Leave out the other tests, scripts and programs: what is found by following one lies in that one."""
        self._focus = paths
        self.forget_results()

    def forget_results(self) -> None:
        """Some sources have been edited, or others are in focus."""
        forget(self, "stray_reads", "_commands", "_in_tests", "_started_tests", "_started_scripts", "_started_reads")

    def sites(self, *kinds: SiteKind) -> list[FlagCall]:
        return [site for found in self._in_tests for site in found.sites if site.kind in kinds]

    def judged_flags(self, *kinds: FlagStatus) -> list[JudgedFlag]:
        return [judged for found in self._commands for judged in found.flags if judged.kind in kinds]

    def bad_lines(self) -> list[BadLine]:
        return [line for found in self._commands for line in found.lines]

    def unjudged(self, *, whole_lines: bool) -> list[Unjudged]:
        skipped = (each for found in self._commands for each in found.unjudged)
        return [each for each in skipped if whole_lines or each.cause != SkipReason.PARTLY_KNOWN]

    def removed_flags(self, base: "CommandIndex") -> list[RemovedFlag]:
        """The uses of flags that their parser had at the base, and has no longer."""
        uses = self.judged_flags(*REFUSALS)
        before = [(use, offers) for use, offers in zip(uses, base._offers(uses), strict=True) if offers]
        today = self._offers([use for use, _ in before])
        removed = [
            RemovedFlag(use, successor(use.flag, old, new))
            for (use, old), new in zip(before, today, strict=True)
            if was_removed(use.flag, old, new)
        ]
        moved = self._moved([each.use for each in removed if each.use.kind is FlagStatus.UNSEEN], base)
        return [each for each in removed if each.use not in moved]

    @cached_property
    def stray_reads(self) -> list[StrayAttribute]:
        return [attribute for found in self._started_reads for attribute in found]

    def stray_attributes(self) -> list[StrayAttribute]:
        """Those that nothing in the repository reads."""
        attributes = [attribute for found in self._in_tests for attribute in found.attributes]
        names = sorted({attribute.name for attribute in attributes})
        read = {name for found in self._results(_NAMES_READ, self._sources if names else (), names) for name in found}
        return [attribute for attribute in attributes if attribute.name not in read]

    def unread_flags(self) -> list[UnreadFlag]:
        flags = [flag for found in self._results(_UNREAD_FLAGS, self._sources) for flag in found]
        exports = sorted({(flag.at.path, name) for flag in flags for name in flag.exports})
        results = self._results(_MODULES_USED, self._sources if exports else (), exports)
        used = {path for found in results for path in found}
        return [flag for flag in flags if not (flag.exports and flag.at.path in used)]

    def absolute_paths(self) -> list[AbsolutePath]:
        others = filter(_JVM_TEST.search, self._scheduler.tree.ending(".java", ".kt"))
        return [path for found in self._results(_ABSOLUTE_PATHS, [*self._tests, *others]) for path in found]

    def _offers(self, uses: Sequence[JudgedFlag]) -> list[list[Offer]]:
        """For each, what its parser offers in this snapshot."""
        thorough, exists = self._context._replace(is_thorough=True), self._scheduler.tree.is_file
        programs = sorted({use.program for use in uses if use.program and exists(use.program.path)})
        paths = sorted({program.path for program in programs})
        found = self._results(_PROGRAM_OFFERS, paths, (thorough, programs))
        of_programs = {program: offers for each in found for program, offers in each}
        tests = sorted({use.at.path for use in uses if not use.program and exists(use.at.path)})
        in_tests = [offer for each in self._results(_TEST_COMMANDS, tests, thorough) for offer in each.offers]
        return [
            of_programs.get(use.program, []) if use.program else [o for o in in_tests if o.path == use.parser.path]
            for use in uses
        ]

    def _moved(self, uses: Sequence[JudgedFlag], base: "CommandIndex") -> list[JudgedFlag]:
        """Those whose flag an open parser may still get: its own file spells it out, or another now does."""
        if not (flags := sorted({use.flag for use in uses})):
            return []
        today = self._scheduler.map(_FLAGS_DEFINED, self._programs, flags).notable()
        before = base._scheduler.map(_FLAGS_DEFINED, list(filter(base._scheduler.tree.is_file, today)), flags)
        new = {flag for path, defined in today.items() for flag in defined if flag not in before.get(path, ())}
        return [use for use in uses if use.flag in new or use.flag in today.get(use.parser.path, ())]

    @cached_property
    def _sources(self) -> list[str]:
        return self._scheduler.tree.ending(".py")

    @cached_property
    def _tests(self) -> list[str]:
        is_test = matcher(self._settings.test_files)
        tests = (path for path in self._sources if path in self._build.test_sources or is_test(path))
        return [path for path in tests if not self._is_excluded(path)]

    @cached_property
    def _programs(self) -> list[str]:
        return sorted(set(self._sources).difference(self._tests))

    @cached_property
    def _scripts(self) -> list[str]:
        unread = (None,) if self._settings.check_markdown else (None, ScriptKind.MARKDOWN)
        scripts = (path for path in self._scheduler.tree.files if kind_of_script(path) not in unread)
        return sorted(path for path in scripts if not self._is_excluded(path))

    @cached_property
    def _commands(self) -> list[Commands]:
        commands = self._build.commands
        build_files = sorted({command.site.path for command in commands})
        in_targets = self._results(_TARGET_COMMANDS, build_files, (self._context, commands))
        return [*self._in_tests, *self._started_scripts, *in_targets]

    @cached_property
    def _in_tests(self) -> list[Commands]:
        return list(self._started_tests)

    @cached_property
    def _started_tests(self) -> Iterator[Commands]:
        return self._results(_TEST_COMMANDS, self._in_focus(self._tests), self._context)

    @cached_property
    def _started_scripts(self) -> Iterator[Commands]:
        return self._results(_SCRIPT_COMMANDS, self._in_focus(self._scripts), self._context)

    @cached_property
    def _started_reads(self) -> Iterator[list[StrayAttribute]]:
        notable = self._scheduler.map(SOURCE_FACTS, self._sources).notable()
        programs = self._in_focus(self._programs)
        parsing = [path for path in programs if path in notable and notable[path].parses_arguments]
        return self._results(_STRAY_READS, parsing, self._context)

    def _in_focus(self, paths: list[str]) -> list[str]:
        return paths if self._focus is None else list(filter(self._focus.__contains__, paths))

    def _results(self, task: Task[T], paths: Sequence[str], context: object = None) -> Iterator[T]:
        """Starts the task at once, and waits when first asked. Most files have nothing to say, and are left out."""
        started = [self._scheduler.map(task, paths, context)] if paths else []
        return (found for results in started for found in results.notable().values())


def _test_commands(files: Files, path: str, settings: FlagSettings) -> Commands:
    from deplint.flags.in_tests.check import commands_in_test

    return commands_in_test(files, path, settings)


def _script_commands(files: Files, path: str, settings: FlagSettings) -> Commands:
    from deplint.flags.in_scripts.check import commands_in_script

    return commands_in_script(files, path, settings)


def _target_commands(files: Files, path: str, context: tuple[FlagSettings, Sequence[TargetCommand]]) -> Commands:
    from deplint.flags.in_targets import commands_in_targets

    return commands_in_targets(files, path, *context)


def _program_offers(
    files: Files, path: str, context: tuple[FlagSettings, Sequence[Program]]
) -> list[tuple[Program, list[Offer]]]:
    from deplint.flags.finder import ProgramFinder
    from deplint.flags.programs import offers_of

    settings, programs = context
    return [(each, offers_of(each, ProgramFinder(files, settings))) for each in programs if each.path == path]


def _stray_reads(files: Files, path: str, settings: FlagSettings) -> list[StrayAttribute]:
    from deplint.flags.stray_reads import stray_reads

    return stray_reads(files, path, settings)


def _flags_defined(files: Files, path: str, flags: list[str]) -> list[str]:
    from deplint.flags.readers import flags_defined_in_file

    return flags_defined_in_file(files, path, flags)


def _names_read(files: Files, path: str, names: list[str]) -> list[str]:
    from deplint.flags.readers import names_read_in_file

    return names_read_in_file(files, path, names)


def _modules_used(files: Files, path: str, exports: list[tuple[str, str]]) -> list[str]:
    from deplint.flags.readers import modules_used_in_file

    return modules_used_in_file(files, path, exports)


def _unread_flags(files: Files, path: str, _context: None) -> list[UnreadFlag]:
    from deplint.flags.unread import unread_flags

    return unread_flags(files, path)


def _absolute_paths(files: Files, path: str, _context: None) -> list[AbsolutePath]:
    from deplint.flags.in_tests.absolute_paths import absolute_paths
    from deplint.flags.in_tests.jvm_paths import jvm_paths

    return absolute_paths(files, path) if path.endswith(".py") else jvm_paths(files, path)


_TEST_COMMANDS = Task("test-commands", _test_commands, is_notable=any)
_SCRIPT_COMMANDS = Task("script-commands", _script_commands, is_notable=any)
_TARGET_COMMANDS = Task("target-commands", _target_commands, is_notable=any)
_PROGRAM_OFFERS = Task("program-offers", _program_offers)
_STRAY_READS = Task("stray-reads", _stray_reads)
_FLAGS_DEFINED = Task("flags-defined", _flags_defined)
_NAMES_READ = Task("attributes-read", _names_read)
_MODULES_USED = Task("exports-used", _modules_used)
_UNREAD_FLAGS = Task("unread-flags", _unread_flags)
_ABSOLUTE_PATHS = Task("absolute-paths", _absolute_paths)
