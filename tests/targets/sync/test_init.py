"""`sync --init` gives a project its first build files."""

import json
import subprocess
import sys

import pytest
from sync_helpers import PUBLIC, build, change, library, start, sync

MODULE = """
    bazel_dep(name = "platforms", version = "0.0.11")
    bazel_dep(name = "rules_python", version = "1.4.1")

    pip = use_extension("@rules_python//python/extensions:pip.bzl", "pip")
    pip.parse(hub_name = "pypi", python_version = "3.11", requirements_lock = "//:requirements_lock.txt")
    use_repo(pip, "pypi")
"""
LOCK = "click==8.1.7\npytest==8.3.0\npywin32==306 ; sys_platform == 'win32'\n"
PYPROJECT = """
    [project]
    name = "kiln"
    version = "1.2"
    dependencies = ["click"]

    [project.scripts]
    fire = "kiln.cli:main"

    [tool.setuptools.package-data]
    kiln = ["*.json"]

    [tool.pytest.ini_options]
    xfail_strict = true
"""
PROJECT = {
    "pyproject.toml": PYPROJECT,
    "src/kiln/__init__.py": "",
    "src/kiln/clay.py": "from kiln import glaze\n",
    "src/kiln/glaze.py": "def mix():\n    from kiln import clay\n",
    "src/kiln/cli.py": "import click\nfrom . import clay\n\ndef main():\n    pass\n",
    "src/kiln/cones.json": "{}",
    "tests/conftest.py": "pytest_plugins = ['ovens']\n",
    "tests/ovens.py": "",
    "tests/samples/pot.txt": "",
    "tests/test_clay.py": "from kiln import clay\n\ndef test_wet():\n    assert clay\n",
}
BAZEL = {"MODULE.bazel": MODULE, "requirements_lock.txt": LOCK}


def initialize(repo, files, status=0):
    output = sync(repo.write(files).commit(), "--init", status=status)
    assert repo.run("sync", "--all", "--diff").stdout == ""
    return output


def targets(repo):
    listed = json.loads(repo.run("targets", "--output-format=json").stdout)["targets"]
    return {target["label"]: target for target in listed}


def owner(repo, path):
    return next(target for target in targets(repo).values() if path in target["srcs"])


def test_a_src_layout_gets_import_roots_pip_labels_and_no_error(repo):
    initialize(repo, BAZEL | PROJECT)
    assert 'imports = [".."]' in repo.read("src/kiln/BUILD.bazel")
    assert '"@pypi//click"' in repo.read("src/kiln/BUILD.bazel")
    assert repo.run("why", "tests/test_clay.py", "src/kiln/clay.py").exit_code == 0
    assert repo.found("missing-dep", "missing-third-party-dep", "unowned-file", "test-runs-nothing", "dep-cycle") == []


def test_only_the_modules_of_a_cycle_share_a_target(repo):
    initialize(repo, BAZEL | PROJECT)
    assert owner(repo, "src/kiln/clay.py")["srcs"] == ["src/kiln/clay.py", "src/kiln/glaze.py"]
    assert owner(repo, "src/kiln/cli.py")["srcs"] == ["src/kiln/cli.py"]


def test_a_test_gets_its_conftest_plugins_settings_and_data(repo):
    initialize(repo, BAZEL | PROJECT)
    assert repo.run("why", "tests/test_clay.py", "tests/conftest.py").exit_code == 0
    assert repo.run("why", "tests/test_clay.py", "tests/ovens.py").exit_code == 0
    assert '"//:pyproject_toml"' in repo.read("tests/BUILD.bazel")
    assert 'glob(["samples/**"])' in repo.read("tests/BUILD.bazel")
    assert '"cones.json"' in repo.read("src/kiln/BUILD.bazel")


def test_a_console_script_becomes_a_binary(repo):
    initialize(repo, BAZEL | PROJECT)
    assert targets(repo)["//:fire"]["kind"] == "py_binary"
    assert "from kiln.cli import main" in repo.read("BUILD.bazel")


@pytest.mark.parametrize(
    ("runner", "lock", "text"),
    [
        ("pytest", LOCK, "def test_sum():\n    assert 1 + 1 == {}\n"),
        ("unittest", "", "import unittest\nclass T(unittest.TestCase):\n    def test_sum(self): assert 1 + 1 == {}\n"),
    ],
)
def test_the_runner_fails_for_a_failing_test(repo, monkeypatch, runner, lock, text):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # this project's plugins are slow to import
    initialize(repo, BAZEL | {"requirements_lock.txt": lock, "tests/test_sum.py": text.format(2)})
    assert f"{runner}_test(" in repo.read("tests/BUILD.bazel")
    command = [sys.executable, "-B", f"tools/{runner}/{runner}_main.py", "tests/test_sum.py"]
    statuses = []
    for test in (text.format(2), text.format(3), ""):
        repo.write({"tests/test_sum.py": test})
        statuses.append(subprocess.run(command, cwd=repo.root, capture_output=True, check=False).returncode == 0)
    assert statuses == [True, False, False]


def test_a_later_test_gets_the_same_runner_and_its_conftest(repo):
    initialize(repo, BAZEL | PROJECT)
    sync(change(repo.commit(), {"tests/test_cli.py": "from kiln import cli\n\ndef test_main():\n    cli.main()\n"}))
    assert 'pytest_test(\n    name = "test_cli"' in repo.read("tests/BUILD.bazel")
    assert repo.run("why", "tests/test_cli.py", "tests/conftest.py").exit_code == 0
    assert repo.run("why", "tests/test_cli.py", "src/kiln/cli.py").exit_code == 0


def test_a_namespace_package_needs_no_init_file(repo):
    files = {"src/acme/kiln/clay.py": "", "src/acme/kiln/cli.py": "import acme.kiln.clay\n"}
    initialize(repo, BAZEL | {"pyproject.toml": '[project]\nname = "acme-kiln"\n', **files})
    assert 'imports = ["../.."]' in repo.read("src/acme/kiln/BUILD.bazel")
    assert 'deps = [":clay"]' in repo.read("src/acme/kiln/BUILD.bazel")


def test_a_distribution_for_one_platform_goes_in_a_select(repo):
    initialize(repo, BAZEL | {"kiln/oven.py": "import sys\nif sys.platform == 'win32':\n    import win32api\n"})
    assert '"@platforms//os:windows": ["@pypi//pywin32"]' in repo.read("kiln/BUILD.bazel")


def test_a_source_that_needs_what_is_not_locked_is_left_with_its_importers(repo):
    files = {"kiln/oven.py": "import celery\n", "kiln/shop.py": "import kiln.oven\n", "kiln/clay.py": ""}
    output = initialize(repo, BAZEL | files, status=1)
    assert list(targets(repo)) == ["//kiln:clay"]
    assert "it imports celery, for which no label is known; add celery to the requirements" in output
    assert "left: kiln/shop.py" in output


def test_without_a_hub_the_first_distribution_is_left_to_do(repo):
    result = repo.write({"MODULE.bazel": "", "kiln/cli.py": "import click\n"}).commit().run("sync", "--init")
    assert result.exit_code == 1
    assert "declare a pip hub" in result.output


def test_without_a_workspace_the_message_says_what_to_write(repo):
    result = repo.write(PROJECT).commit().run("sync", "--init")
    assert result.exit_code == 2
    assert "MODULE.bazel" in result.output
    assert repo.git("status", "--porcelain", "--", "*BUILD*") == ""


def test_a_plain_sync_names_the_flag(repo):
    assert "--init" in sync(repo.write(BAZEL | PROJECT).commit(), status=1)


def test_an_existing_build_file_loses_nothing(repo):
    text = build("# The shop.\n" + PUBLIC, library("cart", 'tags = ["slow"]'))
    start(repo, {"shop/BUILD": text, "shop/cart.py": "", "reports/weekly/sales.py": "import shop.cart\n"})
    sync(repo, "--init")
    assert repo.read("shop/BUILD") == text
    assert repo.run("why", "reports/weekly/sales.py", "shop/cart.py").exit_code == 0


def test_buck_gets_base_modules_resources_and_a_main_module(repo):
    third_party = "".join(
        f'prebuilt_python_library(name = "{name}", binary_src = "{name}.whl", visibility = ["PUBLIC"])\n'
        for name in ("click", "pytest")
    )
    wheels = {"third_party/BUCK": third_party, "third_party/click.whl": "", "third_party/pytest.whl": ""}
    initialize(repo, {".buckconfig": "[cells]\nroot = .\n", **wheels, **PROJECT})
    assert 'base_module = "kiln"' in repo.read("src/kiln/BUCK")
    assert 'resources = ["cones.json"]' in repo.read("src/kiln/BUCK")
    assert '"//third_party:click"' in repo.read("src/kiln/BUCK")
    assert 'main_function = "kiln.cli.main"' in repo.read("BUCK")
    assert 'main_module = "tools.pytest.pytest_main"' in repo.read("tests/BUCK")
    assert '"//third_party:pytest"' in repo.read("tools/pytest/BUCK")


def test_an_imported_proto_gets_a_python_library(repo):
    files = {
        "MODULE.bazel": 'bazel_dep(name = "protobuf", version = "29.0")\n',
        "api/BUILD": build(PUBLIC, 'proto_library(\n    name = "order_proto",\n    srcs = ["order.proto"],\n)\n'),
        "api/order.proto": 'syntax = "proto3";\n',
        "shop/BUILD": library("shop"),
        "shop/shop.py": "",
    }
    sync(change(start(repo, files), {"shop/shop.py": "from api import order_pb2\n"}), "--init")
    assert 'py_proto_library(\n    name = "order_py_pb2"' in repo.read("api/BUILD")
    assert '"//api:order_py_pb2"' in repo.read("shop/BUILD")


def test_a_new_import_brings_the_stubs_that_gazelles_manifest_has(repo):
    manifest = "manifest:\n  modules_mapping:\n    yaml: PyYAML\n    types_pyyaml: types_pyyaml\n"
    files = {"gazelle_python.yaml": manifest + "  pip_repository:\n    name: pypi\n", "shop/shop.py": ""}
    start(repo, {**files, "BUILD": "# gazelle:python_generate_pyi_deps true\n", "shop/BUILD": library("shop")})
    sync(change(repo, {"shop/shop.py": "import yaml\n"}))
    assert 'pyi_deps = ["@pypi//types_pyyaml"]' in repo.read("shop/BUILD")
    assert '    deps = ["@pypi//pyyaml"]' in repo.read("shop/BUILD")
