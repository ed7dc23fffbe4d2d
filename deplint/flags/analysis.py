"""The command lines of a repository, as the rules see them.

The analyses are imported inside the tasks, so that a run which finds everything cached loads none of them.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from deplint.findings import Unjudged
from deplint.flags.records import (
    AbsolutePath,
    BadFlag,
    Commands,
    FlagFault,
    Options,
    Site,
    SiteKind,
    StrayAttribute,
    UnreadFlag,
)
from deplint.settings import Settings
from deplint.tasks.files import Files
from deplint.tasks.scheduler import Scheduler, Task
from deplint.tree.patterns import matcher

T = TypeVar("T")

_WORKFLOW = re.compile(
    r"(?:^|/)(?:\.(?:github/workflows|gitea/workflows|forgejo/workflows|circleci|buildkite|gitlab)/.*"
    r"|action|[^/]*\.gitlab-ci|\.travis|\.?azure-pipelines[^/]*)\.ya?ml$"
)


class CommandIndex:
    def __init__(self, scheduler: Scheduler, settings: Settings, test_sources: frozenset[str]) -> None:
        self._scheduler = scheduler
        self._settings = settings
        self._test_sources = test_sources
        self._is_excluded = matcher(settings.exclude)
        self._options = Options(settings.import_roots, settings.prefixes or (), settings.parse_helpers)

    def start(self) -> None:
        """Let the workers begin on what the default rules need, while this process does something else."""
        _ = self._started_tests, self._started_scripts

    def sites(self, *kinds: SiteKind) -> list[Site]:
        return [site for found in self._in_tests for site in found.sites if site.kind in kinds]

    def bad_flags(self, *kinds: FlagFault) -> list[BadFlag]:
        return [bad for found in self._in_tests + self._in_scripts for bad in found.bad_flags if bad.kind in kinds]

    def unjudged(self) -> list[Unjudged]:
        places = (place for found in self._in_tests + self._in_scripts for place in found.unknowns)
        return [Unjudged(place, "a command line is not fully known") for place in places]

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
        return [path for found in self._results(_ABSOLUTE_PATHS, self._tests) for path in found]

    @cached_property
    def _sources(self) -> list[str]:
        return self._scheduler.tree.ending(".py")

    @cached_property
    def _tests(self) -> list[str]:
        is_test = matcher(self._settings.test_files)
        tests = (path for path in self._sources if path in self._test_sources or is_test(path))
        return [path for path in tests if not self._is_excluded(path)]

    @cached_property
    def _scripts(self) -> list[str]:
        markdown = (".md", ".markdown") if self._settings.check_markdown else ()
        tree = self._scheduler.tree
        scripts = tree.ending(".sh", ".bash", ".zsh", *markdown)
        scripts += filter(_WORKFLOW.search, tree.ending(".yml", ".yaml"))
        # These count if they start with a shell's `#!`. Names in upper case are those of build files and notices.
        scripts += (path for path in tree.files if "." not in (name := path.rpartition("/")[2]) and name.islower())
        return sorted(path for path in scripts if not self._is_excluded(path))

    @cached_property
    def _in_tests(self) -> list[Commands]:
        return list(self._started_tests)

    @cached_property
    def _in_scripts(self) -> list[Commands]:
        return list(self._started_scripts)

    @cached_property
    def _started_tests(self) -> Iterator[Commands]:
        return self._results(_TEST_COMMANDS, self._tests, self._options)

    @cached_property
    def _started_scripts(self) -> Iterator[Commands]:
        return self._results(_SCRIPT_COMMANDS, self._scripts, self._options)

    def _results(self, task: Task[T], paths: Sequence[str], context: object = None) -> Iterator[T]:
        """Starts the task at once, and waits when first asked. Most files have nothing to say, and are left out."""
        started = [self._scheduler.map(task, paths, context)] if paths else []
        return (found for results in started for found in results.notable().values())


def _test_commands(files: Files, path: str, options: Options) -> Commands:
    from deplint.flags.in_tests.check import commands_in_test

    return commands_in_test(files, path, options)


def _script_commands(files: Files, path: str, options: Options) -> Commands:
    from deplint.flags.in_scripts.check import commands_in_script

    return commands_in_script(files, path, options)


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

    return absolute_paths(files, path)


_TEST_COMMANDS = Task("test-commands", _test_commands, is_notable=any)
_SCRIPT_COMMANDS = Task("script-commands", _script_commands, is_notable=any)
_NAMES_READ = Task("attributes-read", _names_read)
_MODULES_USED = Task("exports-used", _modules_used)
_UNREAD_FLAGS = Task("unread-flags", _unread_flags)
_ABSOLUTE_PATHS = Task("absolute-paths", _absolute_paths)
