"""When a distribution that another requirement brings is a warning, and when it stays an error."""

import json

import pytest

from deplint.pypi.published import published_requirements

RULE = "undeclared-distribution"


def project(*requirements, more="", python=">=3.10"):
    return f'[project]\nname = "shop"\nrequires-python = "{python}"\ndependencies = {json.dumps(requirements)}\n{more}'


def severities(repo, **options):
    return [str(finding.severity) for finding in repo.check(RULE, **options).findings]


@pytest.mark.parametrize(
    ("requirement", "code", "severity"),
    [
        ("pandas", "import numpy", "warning"),
        ("accelerate", "import jinja2", "warning"),
        ("uvicorn[standard]", "import yaml", "warning"),
        ("uvicorn", "import yaml", "error"),
        ("transformers<5", "import requests", "warning"),
        ("transformers", "import requests", "error"),
        ("huggingface-sb3", "import requests", "warning"),  # it holds huggingface-hub back to a release that has it
        ("tqdm", "import colorama", "error"),
        ("tqdm", "import sys\nif sys.platform == 'win32':\n    import colorama", "warning"),
        ("pandas; python_version < '3.12'", "import numpy", "error"),
        ("acme-tools", "import numpy", "error"),
        ("tensorboard", "import pkg_resources", "error"),
    ],
)
def test_by_published_metadata(repo, requirement, code, severity):
    assert severities(repo.write({"pyproject.toml": project(requirement), "shop.py": code})) == [severity]


def test_a_release_that_the_table_lacks_is_not_taken_as_exact():
    assert published_requirements("requests").is_exact
    assert not published_requirements("requests", "==0.1").is_exact
    assert published_requirements("acme-tools") is None


LOCKS = {
    "uv.lock": """
        [[package]]
        name = "gears"
        dependencies = [{ name = "tomli", marker = "python_full_version < '3.11'" }, { name = "six" }]
        optional-dependencies = { forms = [{ name = "pyyaml" }] }
        """,
    "poetry.lock": """
        [[package]]
        name = "gears"
        extras = { forms = ["PyYAML (>=6)"] }
        [package.dependencies]
        six = "*"
        tomli = { version = "*", markers = "python_version < '3.11'" }
        PyYAML = { version = ">=6", optional = true, markers = "extra == 'forms'" }
        """,
    "pdm.lock": """
        [[package]]
        name = "gears"
        dependencies = ["six>=1", "tomli; python_version < '3.11'"]
        [[package]]
        name = "gears"
        extras = ["forms"]
        dependencies = ["gears==1", "PyYAML>=6"]
        """,
}


@pytest.mark.parametrize("name", LOCKS)
def test_a_lock_is_read_with_its_markers_and_extras(repo, name):
    lock = LOCKS[name] + "".join(f'[[package]]\nname = "{other}"\n' for other in ("six", "tomli", "pyyaml"))
    repo.write({name: lock, "pyproject.toml": project("gears"), "shop.py": "import six\nimport tomli\nimport yaml"})
    assert severities(repo) == ["error", "warning", "error"]  # that for yaml breaks the package, and comes first
    assert repo.check(RULE).findings[2].note == "tomli is installed only through gears, and not on Python 3.14"
    repo.write({"pyproject.toml": project("gears[forms]", python="==3.10.*")})
    assert severities(repo) == ["warning"] * 3


def test_strict_and_the_setting_make_it_an_error(repo):
    repo.write({"pyproject.toml": project("requests"), "shop.py": "import requests, urllib3"})
    assert (repo.run("check").exit_code, repo.run("check", "--strict").exit_code) == (0, 1)
    repo.write({"pyproject.toml": project("requests", more=f'[tool.deplint.rules]\n{RULE} = "error"')})
    assert severities(repo) == ["error"]


def test_removing_the_requirement_that_brought_it_is_a_new_error(repo):
    repo.write({"pyproject.toml": project("requests"), "shop/__init__.py": "", "shop/a.py": "import urllib3"}).commit()
    assert severities(repo.write({"pyproject.toml": project()}), since="HEAD") == ["error"]
    repo.commit()
    assert severities(repo.write({"pyproject.toml": project("requests")}), since="HEAD") == []


def test_what_an_extra_brings_counts_only_where_the_extra_would(repo):
    manifest = project(more='[project.optional-dependencies]\ntables = ["pandas"]')
    repo.write({"pyproject.toml": manifest, "shop/__init__.py": "", "shop/tables.py": "import numpy"})
    assert severities(repo) == ["warning"]
    assert severities(repo.write({"shop/__init__.py": "from . import tables"})) == ["error"]


def test_what_a_framework_that_users_install_brings(repo):
    repo.write({f"shop/layer{number}.py": "import torch" for number in range(10)})
    repo.write({"pyproject.toml": project(), "shop/__init__.py": "import sympy"})
    assert severities(repo) == ["warning"]


WINDOWS = "import sys\nif sys.platform == 'win32':\n    import colorama\n"
MARKER = "sys_platform == 'win32'"


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("requirements.txt", "six\n", f"colorama; {MARKER}\nsix\n"),
        ("Pipfile", "[packages]\n", f'[packages]\ncolorama = {{ version = "*", markers = "{MARKER}" }}\n'),
        (
            "setup.py",
            "setup(name='shop', install_requires=['six'])",
            "setup(name='shop', install_requires=['colorama; sys_platform == \"win32\"', 'six'])",
        ),
        (
            "setup.cfg",
            "[metadata]\nname = shop\n[options]\ninstall_requires =\n  six\n",
            f"[metadata]\nname = shop\n[options]\ninstall_requires =\n  colorama; {MARKER}\n  six\n",
        ),
    ],
)
def test_the_fix_writes_the_marker(repo, name, before, after):
    repo.write({name: before, "shop.py": WINDOWS})
    assert repo.run("check", "--fix", "--unsafe-fixes").exit_code == 0
    assert repo.read(name) == after


def test_no_marker_if_another_import_runs_everywhere(repo):
    repo.write({"requirements.txt": "", "a.py": WINDOWS, "b.py": "import colorama"})
    repo.run("check", "--fix", "--unsafe-fixes")
    assert repo.read("requirements.txt") == "colorama\n"


MEMBER = "mill = { workspace = true }"


@pytest.mark.parametrize(
    ("in_root", "before", "after"),
    [
        ("", "[tool.uv.sources]\nzinc = { path = 'z' }\n", f"[tool.uv.sources]\n{MEMBER}\nzinc = {{ path = 'z' }}\n"),
        ("", "[tool.uv]\nsources = {}\n", f"[tool.uv]\nsources = {{{MEMBER}}}\n"),
        (f"[tool.uv.sources]\n{MEMBER}", "", ""),
    ],
)
def test_the_fix_gives_a_workspace_member_its_source(repo, in_root, before, after):
    repo.write({"pyproject.toml": f'[tool.uv.workspace]\nmembers = ["*"]\n{in_root}', "shop/shop.py": "import mill"})
    repo.write({"mill/pyproject.toml": project().replace("shop", "mill"), "mill/mill.py": ""})
    repo.write({"shop/pyproject.toml": project(more=before)})
    assert repo.run("check", "--fix", "--unsafe-fixes").exit_code == 0
    assert repo.read("shop/pyproject.toml") == project("mill", more=after)
