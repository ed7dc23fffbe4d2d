"""The text of the files that run tests which do not run themselves."""

from string import Template

MACRO = Template('''\
"""A test that is run by $runner."""
$load
def ${runner}_test(name, srcs, args = [], deps = [], **kwargs):
    """Declares a py_test that hands its sources to $runner.

    Args:
      name: The name of the test.
      srcs: The files that have the tests.
      args: Further arguments for $runner.
      deps: What the tests import, and their conftest.py files.
      **kwargs: Passed on to py_test.
    """
    $rule(
        name = name,
        srcs = srcs + ["$main"],
        main = "$main",
        args = ["$$(rootpath {})".format(src) for src in srcs] + args,
        deps = deps + ["$library"],$options
        **kwargs
    )
''')
NO_GENERATED_INITS = """
        # Generated __init__.py files would change the names under which the tests are imported.
        legacy_create_init = 0,"""

BAZEL_MAIN = {
    "pytest": '''\
"""Runs pytest on the files that a Bazel test is given."""

import os
import sys

import pytest


class Skips:
    """A plugin that notes whether any test was skipped or deselected during collection."""

    were_seen = False

    def pytest_collectreport(self, report):
        self.were_seen |= report.skipped

    def pytest_deselected(self, items):
        self.were_seen |= bool(items)


def main():
    arguments = sys.argv[1:]
    if "XML_OUTPUT_FILE" in os.environ:
        arguments += ["--junitxml", os.environ["XML_OUTPUT_FILE"]]
    if "TEST_TMPDIR" in os.environ:
        arguments += ["-o", "cache_dir=" + os.path.join(os.environ["TEST_TMPDIR"], "pytest_cache")]
    if "TESTBRIDGE_TEST_ONLY" in os.environ:
        arguments += ["-k", os.environ["TESTBRIDGE_TEST_ONLY"]]
    skips = Skips()
    status = pytest.main(arguments, plugins=[skips])
    return 0 if status == pytest.ExitCode.NO_TESTS_COLLECTED and skips.were_seen else status


if __name__ == "__main__":
    sys.exit(main())
''',
    "unittest": '''\
"""Runs unittest on the files that a Bazel test is given."""

import os
import sys
import unittest


def module_of(path):
    """Return the module of a test file, after putting the folder above its package on the import path."""
    folder, module = os.path.split(os.path.abspath(path)[: -len(".py")])
    while os.path.exists(os.path.join(folder, "__init__.py")):
        folder, package = os.path.split(folder)
        module = package + "." + module
    sys.path.insert(0, folder)
    return module


if __name__ == "__main__":
    arguments = [module_of(word) if word.endswith(".py") else word for word in sys.argv[1:]]
    result = unittest.main(None, argv=[sys.argv[0], *arguments], exit=False).result
    sys.exit(0 if result.wasSuccessful() and (result.testsRun or result.skipped) else 1)
''',
}

BUCK_MAIN = '''\
"""Runs pytest on the modules of a Buck python_test."""

import sys

import __test_modules__  # @manual: Buck generates it
import pytest

if __name__ == "__main__":
    sys.exit(pytest.main(["-p", "no:cacheprovider", "--pyargs", *__test_modules__.TEST_MODULES, *sys.argv[1:]]))
'''
