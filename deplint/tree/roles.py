"""Tells from its path what a file is for: a test, test data, a template or a leftover."""

import re
from fnmatch import fnmatchcase

from deplint.tree.paths import basename
from deplint.tree.patterns import matcher

DEFAULT_TEST_FILES = ("test_*.py", "*_test.py", "*_tests.py", "conftest.py")  # of the `test-files` setting

# Build files declare these as tests too. They are not in the default setting, since a `test.py` is often a program,
# such as one that evaluates a model, and the rules for command lines would then check it as a test.
_OTHER_TEST_TARGET_NAMES = re.compile(r"(?:.*_unittest|tests?|__test__)\.py")

_ANYWHERE = r"(?:[\w.-]*[-_.])?(?:test[-_]?(?:data|cases|files|inputs|resources)|fixtures?|goldens?|snapshots)_*"
_TESTS = r"(?:[\w.-]*[-_])?(?:tests?|testing)"
_BELOW_TESTS = r"(?:[\w.-]*[-_])?(?:data|cases|corpus|inputs?|outputs?|expected|resources|samples)"
_TEST_DATA = re.compile(rf"(?:^|/)(?:{_ANYWHERE}|{_TESTS}/(?:[^/]+/)*?{_BELOW_TESTS})(?:/|$)", re.I)
_TEMPLATE = re.compile(r"\{[{%]|(?:^|[/_-])templates?/")
_LEFTOVER = re.compile(
    r"(?:^|/)(?:\.ipynb_checkpoints/|\.history/|\.#|\._|\.!\d+!|flycheck_[^/]*$)"
    r"|(?:[_.](?:BACKUP|BASE|LOCAL|REMOTE)[_.]\d+|_flymake|\.(?:orig|bak|old)|\.sync-conflict-[^/]*"
    r"| (?:- )?[Cc]opy(?: \(?\d+\)?)?| \d+| ?\((?:\d+|[^/]*copy[^/]*)\))\.\w+$"
    r"|(?:\.(?:orig|rej|bak|sw[op])|~)$"
)


class FileRoles:
    """Tells which files are tests, by the patterns of the `test-files` setting. Paths are relative to the root."""

    def __init__(self, test_files: tuple[str, ...]) -> None:
        self._patterns = test_files

    def is_test_code(self, path: str) -> bool:
        """Return whether the patterns match the file. By default they match `conftest.py` too."""
        return matcher(self._patterns)(path)

    def is_test_to_run(self, path: str) -> bool:
        """Return whether the file is test code that a test runner can be given, which `conftest.py` never is."""
        return basename(path) != "conftest.py" and self.is_test_code(path)

    def is_named_like_test_target(self, path: str, gazelle_patterns: str = "") -> bool:
        """Return whether a new target for the file should be a test, as far as the path tells.

        A `test-files` setting other than the default decides. Failing that, `gazelle_patterns` does, which is the value
        of the `python_test_file_pattern` directive for the file's folder.
        """
        name = basename(path)
        if name in ("conftest.py", "__init__.py"):  # a pattern for a whole folder matches these too
            return False
        if self._patterns != DEFAULT_TEST_FILES:
            return self.is_test_to_run(path)
        if gazelle_patterns:
            return any(fnmatchcase(name, pattern.strip()) for pattern in gazelle_patterns.split(","))
        return self.is_test_to_run(path) or bool(_OTHER_TEST_TARGET_NAMES.fullmatch(name))


def is_test_data(folder: str) -> bool:
    """Return whether tests keep their inputs or expected outputs there, which are often broken on purpose."""
    return bool(_TEST_DATA.search(folder))


def is_leftover(path: str) -> bool:
    """Return whether the file is a copy that an editor, a merge tool or a file manager has left behind."""
    return bool(_LEFTOVER.search(path))


def is_template(path: str) -> bool:
    """Return whether the file may be one that a tool such as Cookiecutter or Copier fills in."""
    return bool(_TEMPLATE.search(path))
