"""What a finding says of a plain install: what breaks, and by which way a distribution arrives."""

import json

import pytest

RULES = ("undeclared-distribution", "dev-only-distribution", "unshipped-import")


def project(*requirements, more="", python=">=3.10"):
    return f'[project]\nname = "shop"\nrequires-python = "{python}"\ndependencies = {json.dumps(requirements)}\n{more}'


def lock(**brings):
    entry = '[[package]]\nname = "{}"\ndependencies = [{}]\n'
    return "".join(entry.format(name, ", ".join(f'{{ name = "{n}" }}' for n in deps)) for name, deps in brings.items())


def only(repo, files, **options):
    (finding,) = repo.write(files).check(*RULES, **options).findings
    return finding


def test_the_package_breaks_and_the_note_has_the_chain(repo):
    code = {"shop/__init__.py": "from . import cart", "shop/cart.py": "import yaml"}
    finding = only(repo, {"pyproject.toml": project("requests"), **code})
    assert finding.breaks == "shop"
    assert finding.note.endswith("`import shop`, which loads shop/__init__.py, then shop/cart.py")
    assert all(way in finding.help for way in ("pyproject.toml:4", "extra", "allow-undeclared"))


def test_nothing_is_said_to_break_while_an_unknown_requirement_may_bring_it(repo):
    finding = only(repo, {"pyproject.toml": project("acme-tools"), "shop/__init__.py": "import yaml"})
    assert finding.breaks is None
    assert only(repo, {"uv.lock": lock(**{"acme-tools": ["six"]}, six=[])}).breaks == "shop"


def test_a_lock_says_through_which_requirement(repo):
    locked = lock(gears=["cogs"], cogs=["pyyaml"], pyyaml=[])
    finding = only(repo, {"pyproject.toml": project("gears"), "uv.lock": locked, "shop.py": "import gears, yaml"})
    assert (finding.breaks, finding.note) == (None, "pyyaml is installed only through gears, then cogs")


def test_a_lock_says_with_which_extra(repo):
    manifest = project(more='[project.optional-dependencies]\nall = ["gears", "six"]\nmill = ["gears"]')
    files = {"pyproject.toml": manifest, "uv.lock": lock(gears=["pyyaml"], pyyaml=[], six=[]), "shop/__init__.py": ""}
    finding = only(repo, {**files, "shop/mill.py": "import gears, yaml"})
    assert finding.note == "pyyaml is installed only with the extra mill, through gears"


@pytest.mark.parametrize(("reference", "broken"), [("shop.cli:main", ["till"]), ("shop.cli:main [cli]", [])])
def test_a_command_that_needs_an_extra(repo, reference, broken):
    more = f'[project.optional-dependencies]\ncli = ["click"]\n[project.scripts]\ntill = "{reference}"'
    repo.write({"pyproject.toml": project(more=more), "shop/__init__.py": "", "shop/cli.py": "import click"})
    assert [finding.breaks for finding in repo.check(*RULES).findings] == broken


@pytest.mark.parametrize(
    ("requirement", "code", "problem"),
    [
        ("tomli; python_version < '3.11'", "if sys.version_info < (3, 11):\n  import tomli", None),
        ("tomli; python_version < '3.11'", "if sys.version_info < (3, 12):\n  import tomli", "on Python 3.11"),
        ("tomli; python_version < '3.11'", "try:\n  import tomllib\nexcept ImportError:\n  import tomli", None),
        ("six", "if sys.version_info >= (3, 11):\n  import tomllib\nelse:\n  import tomli", "on Python 3.10 but"),
        ("six", "if sys.version_info < (3, 9):\n  import tomli", None),
        ("colorama; os_name == 'nt'", "import colorama", "on Linux or Darwin"),
        ("colorama; os_name == 'nt'", "if sys.platform == 'win32':\n  import colorama", None),
    ],
)
def test_markers_and_version_checks(repo, requirement, code, problem):
    repo.write({"pyproject.toml": project(requirement), "shop/__init__.py": f"import sys\n{code}"})
    assert [problem in finding.message for finding in repo.check(*RULES).findings] == [True] * bool(problem)


def test_an_extra_of_a_requirement_may_name_a_part_of_it(repo):
    assert repo.write({"pyproject.toml": project("gears[oil]"), "shop.py": "import gears_oil"}).found(*RULES) == []


def test_an_example_with_a_manifest_of_its_own_is_counted_and_not_judged(repo):
    example = {
        "examples/till/pyproject.toml": project().replace("shop", "till"),
        "examples/till/till.py": "import shop",
    }
    report = repo.write({"pyproject.toml": project(), "shop.py": "", **example}).check(*RULES)
    assert (report.findings, [place.path for place in report.unknowns]) == ((), ["examples/till/pyproject.toml"])


def test_a_package_that_imports_itself_needs_no_distant_project_of_its_name(repo):
    other = {"mill/pyproject.toml": project().replace("shop", "mill"), "mill/src/lib/__init__.py": ""}
    own = {"src/shop/jobs/lib/__init__.py": "", "src/shop/jobs/lib/run.py": "from lib import common"}
    assert repo.write({"pyproject.toml": project(), **other, **own}).found(*RULES) == []


@pytest.mark.parametrize("folder", ["starter/{{ name }}", "shop/templates/app"])
def test_a_template_is_not_a_broken_source(repo, folder):
    report = repo.write({f"{folder}/main.py": "from {{ name }} import run"}).check(*RULES)
    assert (report.findings, len(report.unknowns)) == ((), 1)


def test_an_editable_entry_may_be_quoted(repo):
    files = {"pyproject.toml": project(), "shop.py": "", "docs/requirements.txt": '-e ".[docs]"'}
    assert repo.write(files).found(*RULES) == []


@pytest.mark.parametrize(
    ("rule", "name"), [("undeclared-distribution", "corsheaders"), ("dev-only-distribution", "django-cors-headers")]
)
def test_a_baseline_still_hides_what_has_a_better_name_or_another_rule(repo, rule, name):
    repo.write({"pyproject.toml": project(), "shop.py": "import corsheaders"}).run("check", "--write-baseline")
    written = repo.read("deplint-baseline.json")
    older = written.replace("undeclared-distribution", rule).replace("django-cors-headers", name)
    assert older != written
    report = repo.write({"deplint-baseline.json": older, "shop.py": "import corsheaders, numpy"}).check(*RULES)
    assert [finding.distribution for finding in report.findings] == ["numpy"]


@pytest.mark.parametrize(
    ("backend", "settings", "is_left_out"),
    [
        ("setuptools.build_meta", "", False),
        ("setuptools.build_meta", '[tool.setuptools.packages.find]\nwhere = ["src"]\nnamespaces = false', True),
        ("setuptools.build_meta", '[tool.setuptools]\npackage-dir = {"" = "src"}\npackages = ["shop"]', True),
        ("hatchling.build", '[tool.hatch.build]\nexclude = ["tax"]', True),
        (
            "hatchling.build",
            '[tool.hatch.build]\nexclude = ["tax"]\npackages = ["src/shop"]\nartifacts=["*.py"]',
            False,
        ),
        ("hatchling.build", '[tool.hatch.build]\nexclude = ["tax"]\n[tool.hatch.build.hooks.custom]', False),
        ("flit_core.buildapi", "", False),
        ("pdm.backend", '[tool.pdm.build]\nexcludes = ["src/shop/tax"]', True),
        ("poetry.core.masonry.api", '[tool.poetry]\nexclude = ["**/rates.py"]', True),
        (
            "poetry.core.masonry.api",
            '[tool.poetry]\nexclude = ["**/rates.py"]\ninclude = [{path = "src/shop/tax", format = "wheel"}]',
            False,
        ),
        ("uv_build", '[tool.uv.build-backend]\nwheel-exclude = ["tax"]', True),
        ("uv_build", '[tool.uv.build-backend]\nwheel-exclude = ["/src/shop/tax"]', False),
    ],
)
def test_what_a_wheel_leaves_out(repo, backend, settings, is_left_out):
    manifest = project(more=f'[build-system]\nbuild-backend = "{backend}"\n{settings}')
    repo.write(
        {"pyproject.toml": manifest, "src/shop/__init__.py": "from .tax import rates", "src/shop/tax/rates.py": ""}
    )
    found = [(finding.rule, finding.breaks) for finding in repo.check(*RULES).findings]
    assert found == [("unshipped-import", "shop")] * is_left_out


@pytest.mark.parametrize(
    ("file", "text", "place"),
    [
        ("setup.py", "from setuptools import setup\nNEEDS = ['six']\n\nsetup(install_requires=NEEDS)", "setup.py:2"),
        ("setup.cfg", "[metadata]\nname = shop\n[options]\ninstall_requires =\n  six", "setup.cfg:4"),
    ],
)
def test_help_points_at_the_list(repo, file, text, place):
    assert place in only(repo, {file: text, "shop.py": "import yaml"}).help


def test_no_fix_adds_a_distribution_that_has_dropped_the_module(repo):
    finding = only(repo, {"pyproject.toml": project(), "shop.py": "import pkg_resources"})
    assert (finding.distribution, finding.fix) == ("setuptools", None)


@pytest.mark.parametrize(("requirement", "breaks"), [("gears", "shop"), ("gears[oil]", None), ("mill", None)])
def test_uvs_lock_tells_the_extras_of_a_requirement_apart(repo, requirement, breaks):
    locked = """package = [
        { name = "mill", dependencies = [{ name = "gears", extra = ["oil"] }] },
        { name = "gears", optional-dependencies = { oil = [{ name = "pyyaml" }] } },
        { name = "pyyaml" },
    ]"""
    finding = only(repo, {"pyproject.toml": project(requirement), "uv.lock": locked, "shop.py": "import yaml"})
    assert finding.breaks == breaks


def test_files_that_only_a_tool_loads_may_import_it(repo):
    hooks = {"shop/mypy.py": "import mypy.plugin", "shop/hatch_build.py": "import hatchling"}
    assert only(repo, {"pyproject.toml": project(), "shop/redis.py": "import redis", **hooks}).module == "redis"


def test_a_module_of_python_2_is_not_taken_for_a_distributions_name(repo):
    assert "only Python 2" in only(repo, {"pyproject.toml": project(), "shop.py": "import httplib"}).message


def test_hatchling_renames_what_it_includes_by_force(repo):
    settings = '[tool.hatch.build]\npackages = ["src/shop"]\nforce-include = { "rates.py" = "src/shop/rates.py" }'
    code = {"src/shop/__init__.py": "from . import rates", "rates.py": "import yaml"}
    assert only(repo, {"pyproject.toml": project(more=settings), **code}).breaks == "shop"


@pytest.mark.parametrize(("guard", "expected"), [("shop/cloud/pick.py", []), ("shop/tools/export.py", ["boto3"])])
def test_a_guard_in_a_far_corner_makes_nothing_optional(repo, guard, expected):
    code = {"shop/cloud/s3.py": "import boto3", guard: "def upload():\n    import shop.cloud.s3"}
    findings = repo.write({"pyproject.toml": project(), "shop/__init__.py": "", **code}).check(*RULES).findings
    assert [finding.distribution for finding in findings] == expected
