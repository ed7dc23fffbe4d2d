import json

import pytest

RULES = ("undeclared-distribution", "dev-only-distribution", "unused-distribution")


def manifest(*requirements, name="shop", more=""):
    return f'[project]\nname = "{name}"\ndependencies = {json.dumps(requirements)}\n{more}'


def blamed(repo, files):
    """Return each finding as `distribution path`."""
    return sorted(f"{finding.distribution} {finding.path}" for finding in repo.write(files).check(*RULES).findings)


@pytest.mark.parametrize(
    ("settings", "shipped"),
    [
        ("", "shop"),
        ('[tool.setuptools]\npackages = ["other"]', "other"),
        ('[tool.setuptools.packages.find]\nwhere = ["lib"]', "lib/deep"),
        ('[tool.setuptools.packages.find]\nexclude = ["shop*", "lib*"]', "other"),
        ('[tool.setuptools.package-dir]\nrenamed = "lib/deep"', "lib/deep"),
        ('[tool.hatch.build.targets.wheel]\npackages = ["lib/deep"]', "lib/deep"),
        ('[tool.hatch.build]\ninclude = ["/other/*.py", "/shop"]\nexclude = ["shop/"]', "other"),
        ('[tool.poetry]\npackages = [{include = "deep", from = "lib"}]', "lib/deep"),
        ('[tool.flit.module]\nname = "other"', "other"),
        ('[tool.pdm.build]\npackage-dir = "lib"', "lib/deep"),
        ('[tool.uv.build-backend]\nmodule-name = "deep"\nmodule-root = "lib"', "lib/deep"),
        ('[tool.uv.build-backend]\nmodule-name=["shop", "other"]\nmodule-root=""\nwheel-exclude=["shop"]', "other"),
        ('[tool.pdm.build]\nincludes = ["shop", "other/__init__.py"]\nexcludes = ["**/__init__.py"]', "other"),
    ],
)
def test_only_what_the_backend_ships_is_judged(repo, settings, shipped):
    code = {f"{folder}/__init__.py": "import numpy" for folder in ("shop", "other", "lib/deep")}
    (finding,) = repo.write({**code, "pyproject.toml": manifest(more=settings)}).check(*RULES).findings
    assert (finding.path, finding.related) == (f"{shipped}/__init__.py", ())


def test_tests_docs_and_examples_are_not_shipped(repo):
    aside = ("tests/util.py", "cart_test.py", "conftest.py", "examples/run.py", "docs/conf.py", "testing/fake.py")
    files = {f"src/shop/{name}": "import pytest" for name in aside}
    files |= {"pyproject.toml": manifest(), "src/shop/cart.py": "import numpy", "noxfile.py": "import nox"}
    assert blamed(repo, files) == ["numpy src/shop/cart.py"]


def test_a_project_may_be_called_demo(repo):
    files = {"pyproject.toml": manifest(name="demo"), "demo/__init__.py": "import numpy"}
    assert blamed(repo, files) == ["numpy demo/__init__.py"]


def test_linked_folders_are_shipped_once_under_their_real_paths(repo):
    repo.write({"src/shop/__init__.py": "", "engine/run.py": "import numpy\nimport shop.engine"})
    (repo.root / "src/shop/engine").symlink_to("../../engine")
    (repo.root / "engine/again").symlink_to(".")
    assert blamed(repo, {"pyproject.toml": manifest()}) == ["numpy engine/run.py"]


def test_a_setup_py_inside_its_package(repo):
    script = "from setuptools import *\nsetup(name='shop', packages=find_packages(), install_requires=[])"
    assert blamed(repo, {"shop/wheel/setup.py": script, "shop/cart.py": "import numpy"}) == ["numpy shop/cart.py"]


def test_workspace_members_must_declare_each_other(repo):
    root = '[tool.uv.workspace]\nmembers = ["libs/*"]\n[dependency-groups]\ndev = ["rich"]'
    repo.write(
        {
            "pyproject.toml": manifest("acme-till", name="all", more=root),
            "libs/base/pyproject.toml": manifest(name="acme-base"),
            "libs/base/src/footing/__init__.py": "",
            "libs/cart/pyproject.toml": manifest("acme-base", name="acme-cart"),
            "libs/cart/src/cart/__init__.py": "import footing",
            "libs/till/pyproject.toml": manifest(name="acme-till"),
            "libs/till/src/till/__init__.py": "import footing\nimport rich",
        }
    )
    found = [(finding.rule, finding.distribution, finding.line) for finding in repo.check(*RULES).findings]
    assert found == [("undeclared-distribution", "acme-base", 1), ("dev-only-distribution", "rich", 2)]


def test_a_requirements_file_inside_a_package_counts_for_its_folder(repo):
    files = {"pyproject.toml": manifest("numpy"), "shop/cart.py": "import scipy"}
    files |= {"shop/gpu/requirements.txt": "scipy\ntriton", "shop/gpu/run.py": "import numpy, scipy, triton"}
    assert blamed(repo, files) == ["scipy shop/cart.py"]


def test_a_requirements_file_that_the_build_ignores_declares_nothing(repo):
    repo.write({"pyproject.toml": manifest(), "requirements.txt": "numpy", "shop.py": "import numpy"})
    (finding,) = repo.check(*RULES).findings
    assert "requirements.txt lists it" in finding.help


def test_local_modules_are_not_distributions(repo):
    files = {
        "requirements.txt": "",
        "main.py": "import helpers, jobs.nightly, plugin_base, order_pb2, urllib2\nimport docker",
        "helpers.py": "",
        "jobs/nightly.py": "import weekly",
        "jobs/weekly.py": "",
        "extra/lib/plugin_base.py": "",
        "docker/Dockerfile": "",
        "store/__init__.py": "import redis",
        "store/redis.py": "",
        "store/acme.py": "import acme",
    }
    assert blamed(repo, files) == ["acme store/acme.py", "docker main.py", "redis store/__init__.py"]


def test_a_shared_namespace_of_the_projects_own(repo):
    code = "from acme import shop, gears, belts\nfrom acme._version import VERSION"
    files = {"pyproject.toml": manifest("acme-gears", name="acme-shop"), "src/acme/shop/__init__.py": code}
    assert blamed(repo, files) == ["acme-belts src/acme/shop/__init__.py"]


def test_imports_behind_a_check_of_availability_are_optional(repo):
    code = '''
        """Several
        lines."""
        if (
            is_torch_available()
        ):
            if DEBUG:
                import torch
        if HAS_RICH: import rich
        if NOTEBOOK_ENABLED: import IPython
        try:
            import pymongo
        except ImportError:
            import simplejson
        else:
            import bson
        if USE_FAST_PATH:
            import numpy
    '''
    assert blamed(repo, {"pyproject.toml": manifest(), "shop.py": code}) == ["numpy shop.py", "simplejson shop.py"]


def test_an_extra_of_a_requirement_may_name_a_distribution(repo):
    assert blamed(repo, {"pyproject.toml": manifest("celery[redis]"), "shop.py": "import celery, redis"}) == []


@pytest.mark.parametrize(
    ("versions", "expected"), [("~3.11", []), (">=3.9 <4", []), ("^3.12", ["imp shop.py"]), ("3.10.* || 3.13.*", [])]
)
def test_the_standard_library_follows_poetrys_python(repo, versions, expected):
    text = f'[tool.poetry]\nname = "shop"\n[tool.poetry.dependencies]\npython = "{versions}"'
    assert blamed(repo, {"pyproject.toml": text, "shop.py": "import imp"}) == expected


def test_a_script_is_judged_by_its_own_block(repo):
    script = '# /// script\n# dependencies = ["rich"]\n# ///\nimport rich\nimport numpy\n'
    assert blamed(repo, {"scripts/report.py": script, "scripts/other.py": "import scipy"}) == [
        "numpy scripts/report.py"
    ]


def test_a_broken_script_block_blames_no_import(repo):
    repo.write({"pyproject.toml": manifest(), "shop.py": '# /// script\n# dependencies = "rich"\n# ///\nimport rich'})
    report = repo.check(*RULES)
    assert not any(finding.distribution for finding in report.findings)
    assert ("shop.py", 2) in [place[:2] for place in report.unknowns]


def test_imports_are_suppressed_one_by_one_and_then_grouped(repo):
    first = "import numpy  # deplint: ignore[undeclared-distribution]\nimport numpy.linalg"
    repo.write({"pyproject.toml": manifest(), "shop/a.py": first, "shop/b.py": "import numpy"})
    (finding,) = repo.check(*RULES).findings
    assert (finding.path, finding.line, finding.about) == ("shop/a.py", 2, ("pyproject.toml", "numpy"))
    assert [place[:2] for place in finding.related] == [("shop/b.py", 1)]


def test_settings(repo):
    settings = '[tool.deplint]\nallow-undeclared = ["Torch"]\ndistribution-modules = { Gear_Works = ["cogs"] }'
    files = {"pyproject.toml": manifest("gear-works", more=settings), "shop.py": "import cogs, torchgen, numpy"}
    assert blamed(repo, files) == ["numpy shop.py"]


def test_deptrys_settings_and_markers(repo):
    settings = """
[tool.deptry]
known_first_party = ["ours"]
extend_exclude = ["shop/old"]
package_module_name_map = { gear-works = "cogs" }
per_rule_ignores = { DEP001 = ["yaml"], DEP002 = ["Spare"] }
"""
    code = "import cogs, ours, yaml\nimport rich  # deptry: ignore[DEP001]\nimport numpy  # deptry: ignore[DEP004]"
    files = {"pyproject.toml": manifest("gear-works", "spare", more=settings), "shop/old.py": "import scipy"}
    assert blamed(repo, {**files, "shop/new.py": code}) == ["numpy shop/new.py"]


def test_an_unmatched_import_and_an_unused_requirement_suggest_each_other(repo):
    findings = repo.write({"pyproject.toml": manifest("machinery"), "shop.py": "import cogs"}).check(*RULES).findings
    assert ['{ machinery = ["cogs"] }' in finding.help for finding in findings] == [True, True]


def test_a_requirement_with_a_similar_name_is_neither_demanded_again_nor_removed(repo):
    report = repo.write({"pyproject.toml": manifest("cogswheels"), "shop.py": "import cogs"}).check(*RULES)
    (finding,) = report.findings
    assert (finding.rule, finding.fix) == ("unused-distribution", None)
    assert '{ cogswheels = ["cogs"] }' in finding.help
    assert "it may come from cogswheels" in report.unknowns[0].message


def test_a_requirement_whose_modules_are_known_is_not_suggested(repo):
    findings = repo.write({"pyproject.toml": manifest("PyYAML"), "shop.py": "import cogs"}).check(*RULES).findings
    assert ["distribution-modules" in finding.help for finding in findings] == [False, False]


def test_what_keeps_a_requirement_in_use(repo):
    requirements = ("types-PyYAML", "types-six", "pandas", "scipy", "launcher", "gunicorn")
    files = {
        "pyproject.toml": manifest(*requirements, more='[project.scripts]\nshop = "launcher.cli:main"'),
        "shop.py": "def load():\n    import yaml",
        "tests/test_shop.py": "import scipy",
        "look.ipynb": json.dumps({"cells": [{"cell_type": "code", "source": ["!ls\n", "import pandas as pd"]}]}),
    }
    assert blamed(repo, files) == ["types-six pyproject.toml"]


def test_nothing_is_called_unused_while_a_source_is_unreadable(repo):
    repo.write({"pyproject.toml": manifest("numpy"), "shop.py": "from import numpy"})
    assert repo.found(*RULES) == ["unreadable-file shop.py:1"]


@pytest.mark.parametrize(
    ("files", "is_reported"),
    [
        ({}, False),
        ({"requirements.in": "six", "requirements.txt": "six==1\nnumpy==2"}, True),
        ({"requirements.in": "six", "tools/requirements-dev.txt": "NumPy"}, False),
        ({"requirements.in": "six", "hub/requirements_lock.txt": "numpy==2"}, False),
        ({"requirements.in": "-r https://example.invalid/more.txt"}, False),
    ],
)
def test_whether_a_pip_label_is_listed(repo, files, is_reported):
    build = 'py_library(name = "a", srcs = ["a.py"], deps = ["@pypi//numpy"])'
    repo.write({"MODULE.bazel": "", "BUILD": build, "a.py": "import numpy", **files})
    assert bool(repo.found("unlisted-target-distribution")) is is_reported


def test_package_that_holds_only_links_is_shipped(repo):
    repo.write({"pyproject.toml": manifest(), "core/cart.py": "import numpy, shop.core"})
    (repo.root / "src/shop").mkdir(parents=True)
    (repo.root / "src/shop/core").symlink_to("../../core")
    settings = '[tool.setuptools.packages.find]\nwhere = ["src"]'
    assert blamed(repo, {"pyproject.toml": manifest(more=settings)}) == ["numpy core/cart.py"]


def test_module_that_the_wheel_gets_by_force_is_the_projects_own(repo):
    forced = '[tool.hatch.build.targets.wheel.force-include]\n"generated/tables.py" = "rates.py"'
    assert blamed(repo, {"pyproject.toml": manifest(more=forced), "shop.py": "import rates"}) == []


def test_manual_marker_waives_an_import_unless_it_names_a_label(repo):
    code = "import numpy  # @manual\nimport scipy  # @manual=//vendor:scipy"
    assert blamed(repo, {"pyproject.toml": manifest(), "shop.py": code}) == ["scipy shop.py"]


def test_folder_left_out_of_a_workspace_does_not_share_its_groups(repo):
    workspace = '[tool.uv.workspace]\nmembers = ["*"]\nexclude = ["out"]\n[dependency-groups]\ndev = ["pytest"]'
    for name in ("inside", "out"):
        repo.write({f"{name}/pyproject.toml": manifest(name=name), f"{name}/{name}.py": "import pytest"})
    assert sorted(repo.write({"pyproject.toml": workspace}).found(*RULES)) == [
        "dev-only-distribution inside/inside.py:1",
        "undeclared-distribution out/out.py:1",
    ]


def test_development_requirements_of_flit(repo):
    metadata = '[tool.flit.metadata]\nmodule = "shop"\nrequires = []\ndev-requires = ["pytest"]'
    repo.write({"pyproject.toml": metadata, "shop.py": "import pytest"})
    assert repo.found(*RULES) == ["dev-only-distribution shop.py:1"]


def test_two_spellings_of_one_group_are_a_fault(repo):
    groups = '[dependency-groups]\nUnit_Tests = ["pytest"]\nunit-tests = []'
    repo.write({"pyproject.toml": manifest(more=groups), "shop.py": "import pytest"})
    assert repo.found(*RULES) == ["unreadable-file pyproject.toml:6"]
