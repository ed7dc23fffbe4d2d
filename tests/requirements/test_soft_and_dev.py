"""Imports in functions, and in tests."""

import textwrap

import pytest

PROJECT = '[project]\nname = "shop"\ndependencies = []\n'
SOFT, DEV = "undeclared-soft-distribution", "undeclared-dev-distribution"


@pytest.mark.parametrize(
    ("body", "is_reported"),
    [
        ("if kind == 'a':\n    import yaml", True),
        ("try:\n    import yaml\nfinally:\n    close()", True),
        ("try:\n    import yaml\nexcept KeyError:\n    pass", True),
        ("try:\n    import yaml\n    run()\nexcept (KeyError,\n        ImportError):\n    pass", False),
        ("try:\n    import yaml\nexcept:\n    pass", False),
        ("with suppress(ImportError):\n    import yaml", False),
        ("if is_yaml_available():\n    import yaml", False),
        ("if not find_spec('yaml'):\n    raise RuntimeError\nimport yaml", False),
        ("if sys.platform == 'win32':\n    import yaml", False),
    ],
)
def test_guards_in_a_function(repo, body, is_reported):
    repo.write({"pyproject.toml": PROJECT, "shop.py": "def load(kind):\n" + textwrap.indent(body, "    ")})
    assert len(repo.check(SOFT).findings) == is_reported


@pytest.mark.parametrize(
    ("extras", "is_reported"),
    [
        ('forms = ["pyyaml"]\ntest = ["pyyaml"]', False),
        ('test = ["pyyaml"]', True),
        ('all = ["pyyaml", "pytest"]\ntest = ["pyyaml", "pytest"]', True),
    ],
)
def test_only_a_list_for_users_declares_an_import_in_a_function(repo, extras, is_reported):
    manifest = f"{PROJECT}[project.optional-dependencies]\n{extras}"
    repo.write({"pyproject.toml": manifest, "shop.py": "def load():\n    import yaml"})
    assert len(repo.check(SOFT).findings) == is_reported


def test_an_import_in_a_function_is_a_warning_when_it_is_new(repo):
    repo.write({"pyproject.toml": PROJECT, "shop.py": ""}).commit()
    repo.write({"shop.py": "def load():\n    import yaml"})
    assert not repo.check().findings
    assert [(finding.rule, finding.severity) for finding in repo.check(since="HEAD").findings] == [(SOFT, "warning")]


@pytest.mark.parametrize(
    ("others", "is_reported"),
    [
        ({}, True),
        ({"tests/requirements.txt": "freezegun"}, False),
        ({"requirements-dev.txt": "freezegun"}, False),
        ({"tox.ini": "[testenv]\ndeps = freezegun>=1"}, False),
        ({"requirements-dev.txt": "-r https://example.com/more.txt"}, False),
    ],
)
def test_lists_for_tests(repo, others, is_reported):
    tests = {
        "tests/test_cart.py": "import freezegun, helpers, timing, shop",
        "tests/helpers.py": "",
        "bench/timing.py": "",
    }
    repo.write({"pyproject.toml": PROJECT, "shop.py": "", "tests/fixtures/app.py": "import flask", **tests, **others})
    assert [finding.distribution for finding in repo.check(DEV).findings] == ["freezegun"] * is_reported


@pytest.mark.parametrize(
    ("others", "is_reported"),
    [
        ({}, True),
        ({"pytest.ini": "[pytest]\npythonpath = . tests"}, False),
        ({"pytest.ini": "[pytest]\npythonpath = ."}, True),
        ({"pyproject.toml": f'{PROJECT}[tool.pytest.ini_options]\npythonpath = ["tests"]'}, False),
        ({"tests/conftest.py": ""}, False),
        ({"tests/unit/conftest.py": ""}, True),
        ({"tests/conftest.py": "", "tests/__init__.py": ""}, True),
    ],
)
def test_a_helper_on_the_import_path_of_pytest_is_no_distribution(repo, others, is_reported):
    tests = {"tests/unit/test_cart.py": "import yaml", "tests/yaml.py": ""}
    repo.write({"pyproject.toml": PROJECT, "shop.py": "", **tests, **others})
    assert len(repo.check(DEV).findings) == is_reported
