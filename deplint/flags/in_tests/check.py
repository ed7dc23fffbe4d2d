"""Checking the command lines of one test file."""

from deplint.engine.files import Files
from deplint.flags.finder import ProgramFinder
from deplint.flags.in_tests.selection import select
from deplint.flags.records import Commands, FlagSettings


def commands_in_test(files: Files, path: str, settings: FlagSettings) -> Commands:
    finder = ProgramFinder(files, settings)
    selection = select(path, finder)
    if selection is None:
        return Commands()
    # Few test files get this far, so a run after an edit seldom has to load the interpreter.
    from deplint.flags.in_tests.driver import TestDriver

    return TestDriver(selection, finder).follow()
