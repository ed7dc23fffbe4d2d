"""Signs in a file's name and text that it is a program, a test or a helper. `tree.roles` has the names of tests."""

import re
from collections.abc import Collection

from deplint.tree.paths import basename

_HELPER_WORD = re.compile(r"(?:^|_)(?:utils?|helpers?|base|common|lib|fixtures?|support|data)(?:_|$)")
_DEFINES_TEST = re.compile(r"^[ \t]*(?:async +)?def +test", re.M)
_MAY_GET_TESTS = re.compile(r"^class \w*Test|^class \w+\(.*Test|^from \S*test\S* import \*|^(?:test_|Test)\w* =", re.M)
_FOR_TOOLS = ("setup.py", "noxfile.py", "hatch_build.py", "pdm_build.py", "toxfile.py", "dodo.py", "fabfile.py")
_MAIN_GUARD = re.compile(r"""^if\s*\(?\s*(?:__name__\s*==\s*["']__main__["']|["']__main__["']\s*==\s*__name__)""", re.M)


def stem_of(path: str) -> str:
    return basename(path).removesuffix(".py")


def is_init(path: str) -> bool:
    return basename(path) == "__init__.py"


def has_helper_name(path: str) -> bool:
    """Return whether the file is named like a helper for tests, as `test_utils.py` is."""
    return stem_of(path).startswith("test") and bool(_HELPER_WORD.search(stem_of(path)))


def defines_tests(text: str) -> bool:
    return bool(_DEFINES_TEST.search(text))


def may_have_tests(text: str) -> bool:
    """Return whether the file defines tests, or may inherit or import some."""
    return defines_tests(text) or bool(_MAY_GET_TESTS.search(text))


def is_run_by_tool(path: str, names_beside: Collection[str]) -> bool:
    """Return whether the file only configures a tool, such as setuptools or Sphinx, that the build does not run."""
    if basename(path) == "conf.py":
        return any(name.startswith(("index.", "contents.")) for name in names_beside)
    return basename(path) in _FOR_TOOLS and "__init__.py" not in names_beside


def can_be_run(path: str, text: str) -> bool:
    return stem_of(path) == "__main__" or bool(_MAIN_GUARD.search(text))
