"""Telling the folders in which tests keep their inputs and expected outputs, which are often broken on purpose."""

import re

_ANYWHERE = r"(?:[\w.-]*[-_.])?(?:test[-_]?(?:data|cases|files|inputs|resources)|fixtures?|goldens?|snapshots)_*"
_TESTS = r"(?:[\w.-]*[-_])?(?:tests?|testing)"
_BELOW_TESTS = r"(?:[\w.-]*[-_])?(?:data|cases|corpus|inputs?|outputs?|expected|resources|samples)"
_TEST_DATA = re.compile(rf"(?:^|/)(?:{_ANYWHERE}|{_TESTS}/(?:[^/]+/)*?{_BELOW_TESTS})(?:/|$)", re.I)
_TEMPLATE = re.compile(r"\{[{%]|(?:^|[/_-])templates?/")


def is_test_data(folder: str) -> bool:
    return bool(_TEST_DATA.search(folder))


def is_template(path: str) -> bool:
    """Whether the file may be one that a tool such as Cookiecutter or Copier fills in."""
    return bool(_TEMPLATE.search(path))
