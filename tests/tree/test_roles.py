"""Which files are tests."""

import pytest

from deplint.tree.roles import DEFAULT_TEST_FILES, FileRoles


@pytest.mark.parametrize(
    ("patterns", "path", "is_test_code", "is_test_to_run"),
    [
        (DEFAULT_TEST_FILES, "shop/test_tax.py", True, True),
        (DEFAULT_TEST_FILES, "shop/conftest.py", True, False),
        (DEFAULT_TEST_FILES, "shop/tests.py", False, False),
        (("checks/",), "checks/tax.py", True, True),
        (("checks/",), "checks/conftest.py", True, False),
        (("checks/",), "shop/test_tax.py", False, False),
    ],
)
def test_conftest_is_test_code_but_is_never_run(patterns, path, is_test_code, is_test_to_run):
    roles = FileRoles(patterns)
    assert (roles.is_test_code(path), roles.is_test_to_run(path)) == (is_test_code, is_test_to_run)
