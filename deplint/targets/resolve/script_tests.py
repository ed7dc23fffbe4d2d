"""The tests whose main file is run as a script, and only defines what it should run."""

from collections.abc import Iterator
from typing import NamedTuple

from deplint.targets.nodes import Node, Presence
from deplint.targets.resolve.checker import DepChecker


class EmptyTest(NamedTuple):
    node: Node
    main: str  # the path of its main file
    first_test: str


def empty_tests(checker: DepChecker, folder: str) -> Iterator[EmptyTest]:
    """Yield the tests of a package that pass without running what their main file defines.

    Targets that one call makes from one main file count as one.
    """
    seen = set()
    for node in filter(runs_a_script, checker.graph.python_targets_in(folder)):
        mains = [file for file in checker.graph.sources(node) if checker.resolver.is_main(node, file)]
        if len({file.path for file in mains}) != 1 or mains[0].presence is not Presence.PRESENT:
            continue
        path = mains[0].path
        test = _first_test_never_run(checker, path) if path in checker.sources else ""
        if test and (node.target.site, node.summary.group, path) not in seen:
            seen.add((node.target.site, node.summary.group, path))
            yield EmptyTest(node, path, test)


def _first_test_never_run(checker: DepChecker, path: str) -> str:
    from deplint.python.scripts import FIRST_TEST_NEVER_RUN  # most runs check no package with such a test

    return FIRST_TEST_NEVER_RUN.on(checker.snapshot)(path)


def runs_a_script(node: Node) -> bool:
    """Return whether the target is a plain `py_test`. Buck's `python_test` has a runner that discovers tests."""
    target = node.target
    may_run_other = target.entry_modules or target.may_run_other or (target.has_unknown_srcs and not target.main)
    return target.kind == "py_test" and target.is_standard and not may_run_other
