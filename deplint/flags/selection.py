"""Which files each analysis of command lines is run on, and in which of them it finds something."""

import re
from collections.abc import Callable, Collection, Iterable
from enum import StrEnum, auto
from typing import Any

from deplint.engine.indexes import gathered
from deplint.engine.queries import Component, Table, changed_keys, query, query_with_parts
from deplint.engine.snapshot import Snapshot
from deplint.engine.tasks import Task
from deplint.flags import tasks
from deplint.flags.script_kinds import ScriptKind, kind_of_script
from deplint.python.sources import Sources
from deplint.settings import settings_of
from deplint.targets.facts import BuildFacts
from deplint.tree.paths import parent
from deplint.tree.patterns import matcher

_JVM_TEST = re.compile(r"(?:^|/)src/(?:test|\w+Test)/|(?:Tests?|IT)\.\w+$")


class Candidates(Component):
    """Sorted lists of the files that may hold command lines or parsers."""

    @query
    def tests(self) -> list[str]:
        settings, in_test_targets = settings_of(self.snapshot), set(BuildFacts.of(self.snapshot).test_sources())
        is_test, is_excluded = settings.file_roles.is_test_code, matcher(settings.exclude)
        tests = (path for path in self.sources() if path in in_test_targets or is_test(path))
        return [path for path in tests if not is_excluded(path)]

    def sources(self) -> list[str]:
        return self.files.ending(".py")

    def non_tests(self) -> list[str]:
        return sorted(set(self.sources()).difference(self.tests()))

    def parsing_programs(self) -> list[str]:
        return sorted(set(Sources.of(self.snapshot).parsing_arguments()).difference(self.tests()))

    def tests_in_any_language(self) -> list[str]:
        return [*self.tests(), *filter(_JVM_TEST.search, self.files.ending(".java", ".kt"))]

    def scripts(self) -> list[str]:
        settings = settings_of(self.snapshot)
        unread = (None,) if settings.check_markdown else (None, ScriptKind.MARKDOWN)
        is_excluded = matcher(settings.exclude)
        scripts = (path for path in self.files.all_files if kind_of_script(path) not in unread)
        return sorted(path for path in scripts if not is_excluded(path))

    def build_files_with_args(self) -> list[str]:
        return sorted({program.site.path for program in BuildFacts.of(self.snapshot).programs_with_args()})


class Analysis(StrEnum):
    TESTS = auto()
    SCRIPTS = auto()
    TARGETS = auto()
    STRAY_READS = auto()
    CONFLICTS = auto()
    UNREAD_FLAGS = auto()
    ABSOLUTE_PATHS = auto()


_ANALYSES: dict[str, tuple[Task[Any], Callable[[Candidates], Iterable[str]]]] = {
    Analysis.TESTS: (tasks.TEST_COMMANDS, lambda candidates: candidates.tests()),
    Analysis.SCRIPTS: (tasks.SCRIPT_COMMANDS, Candidates.scripts),
    Analysis.TARGETS: (tasks.TARGET_COMMANDS, Candidates.build_files_with_args),
    Analysis.STRAY_READS: (tasks.STRAY_READS, Candidates.parsing_programs),
    Analysis.CONFLICTS: (tasks.CONFLICTING_FLAGS, Candidates.parsing_programs),
    Analysis.UNREAD_FLAGS: (tasks.UNREAD_FLAGS, Candidates.sources),
    Analysis.ABSOLUTE_PATHS: (tasks.ABSOLUTE_PATHS, Candidates.tests_in_any_language),
}


class AnalysisResults(Component):
    """Most files give an empty result. A reader depends only on the others."""

    def __init__(self, snapshot: Snapshot, analysis: str) -> None:
        super().__init__(snapshot, analysis)
        task, self._list_paths = _ANALYSES[analysis]
        self._task = task.on(snapshot)

    def start(self) -> None:
        """Let the workers begin on the files that have not been analysed yet."""
        self._folders()

    def results(self, focus: Collection[str] | None = None) -> list[Any]:
        """Return the result for each file in which something is found. With `focus`, only those files are analysed."""
        if focus is None:
            paths = self._paths_with_results()
        else:
            paths = [path for path in sorted(focus) if path in Table(self._paths_by_folder).get(parent(path), ())]
        return list(map(self._task, paths))

    @query_with_parts(changed_keys)
    def _paths_by_folder(self) -> dict[str, list[str]]:
        by_folder: dict[str, list[str]] = {}
        for path in self._list_paths(Candidates.of(self.snapshot)):
            by_folder.setdefault(parent(path), []).append(path)
        return by_folder

    @query
    def _folders(self) -> list[str]:
        by_folder = self._paths_by_folder()
        self._task.start(sorted(path for paths in by_folder.values() for path in paths))
        return list(by_folder)

    @gathered(lambda self: self._folders())
    def _with_results_in(self, folder: str) -> list[str]:
        return [path for path in Table(self._paths_by_folder)[folder] if any(self._task(path))]

    @query
    def _paths_with_results(self) -> list[str]:
        return sorted(path for paths in self._with_results_in.all() for path in paths)
