"""A pip hub whose lock files are fully known is the truth about distributions."""

import pytest

from deplint.commands.session import open_session
from deplint.targets.resolve.wheels import Wheels

PARSE = 'pip.parse(hub_name = "wheels", requirements_lock = "//:pins.txt")\n'
LOAD = 'load("@wheels//:requirements.bzl", "requirement")\n'


def lock_lacking(repo, dep, module=PARSE, pins="requests==2.0\n", others=None):
    build = LOAD + f'py_library(name = "mill", deps = [{dep}])'
    repo.write({"MODULE.bazel": module, "pins.txt": pins, "mill/BUILD": build} | (others or {}))
    with open_session(repo.root, None, cache=False, jobs=1) as session:
        wheels = Wheels.of(session.open(session.work_tree()), "bazel")
        user = wheels.graph.find_target("//mill:mill")
        node = user.deps[0][1]
        return wheels.lock_lacking(node, user), wheels.lock_lacking(node)


@pytest.mark.parametrize("form", ['"@wheels//{}"', '"@wheels//{}:pkg"', '"@wheels_{}//:pkg"', 'requirement("{}")'])
def test_each_form_of_label_is_looked_up(repo, form):
    assert lock_lacking(repo, form.format("tabulate")) == ("pins.txt", "pins.txt")
    assert lock_lacking(repo, form.format("requests")) == (None, None)


@pytest.mark.parametrize(
    "pins",
    [
        "Py.Yaml\n",
        "py-yaml>=1 ; python_version < '4'\n",
        "--index-url https://example.org\npy_yaml[fast]==1 \\\n    --hash=sha256:0\n    # via -r pins.in\n",
        "py-yaml @ https://example.org/a.whl\n",
        "git+https://example.org/a#egg=py_yaml\n",
    ],
)
def test_a_plain_list_is_known_as_a_lock_is(repo, pins):
    assert lock_lacking(repo, '"@wheels//py_yaml"', pins=pins) == (None, None)
    assert lock_lacking(repo, '"@wheels//six"', pins=pins) == ("pins.txt", "pins.txt")


@pytest.mark.parametrize("pins", ["-r more.txt\n", "-e .\n", "./a\n", "a-1-py3-none-any.whl\n", "version https://a\n"])
def test_a_line_that_may_install_anything_leaves_the_hub_unknown(repo, pins):
    assert lock_lacking(repo, '"@wheels//six"', pins=pins) == (None, None)


@pytest.mark.parametrize(
    "module",
    [
        "",
        PARSE + 'pip.parse(hub_name = "wheels", requirements_lock = "@other//:pins.txt")',
        PARSE + 'pip.parse(hub_name = "wheels", requirements_lock = "//:absent.txt")',
        'pip.parse(hub_name = "wheels", requirements_lock = "//:pins.txt", requirements_darwin = chosen)',
        'pip_install(name = "wheels", requirements = "//:pins.txt")',
    ],
)
def test_a_hub_with_other_sources_is_not_known(repo, module):
    assert lock_lacking(repo, '"@wheels//six"', module) == (None, None)


@pytest.mark.parametrize("dep", ["@wheels//_groups:a", "@wheels//:all", "@wheels_mods//:a", "@wheels_39_six//:pkg"])
def test_other_labels_of_a_hub_are_no_distributions(repo, dep):
    assert lock_lacking(repo, f'"{dep}"') == (None, None)


def test_a_hub_may_be_renamed(repo):
    module = PARSE + 'use_repo(pip, short = "wheels")'
    assert lock_lacking(repo, '"@short//six"', module) == ("pins.txt", "pins.txt")


def test_each_workspace_has_its_own_hub(repo):
    other = {
        "a/MODULE.bazel": PARSE,
        "a/pins.txt": "six\n",
        "a/BUILD": 'py_library(name = "a", deps = ["@wheels//six"])',
    }
    assert lock_lacking(repo, '"@wheels//six"', others=other) == ("pins.txt", None)


LOCK = "requests==2\n    # via -r a.in\nidna==3\n    # via requests\nrich==1\n    # via -r a.in\nzorp-kit==1\n"


def findings(repo, source, *deps, module=PARSE, pins=LOCK, rule="py_binary", more=""):
    build = f'{more}\n{rule}(name = "run", srcs = ["run.py"], deps = [{", ".join(deps)}])'
    repo.write({"MODULE.bazel": module, "pins.txt": pins, "mill/BUILD": build, "mill/run.py": source})
    return repo.check("missing-third-party-dep").findings


@pytest.mark.parametrize(
    ("module", "dep", "is_reported"),
    [
        ("rich", "@wheels//requests", True),
        ("idna", "@wheels//requests", False),
        ("boto3", "@wheels//zorp_kit", True),
        ("quux", "@wheels//requests", True),
        ("quux", "@wheels//zorp_kit", False),
        ("quux", "@far//lib", False),
        ("quux", "@rules_python//python/runfiles", True),
        ("quux.coin_pb2", "@wheels//requests", False),
        ("gdb", "@wheels//requests", False),
        ("pkg_resources", "@wheels//requests", False),
    ],
)
def test_a_known_hub_decides_without_a_vote(repo, module, dep, is_reported):
    assert len(findings(repo, f"import {module}", f'"{dep}"')) == is_reported


def test_the_help_says_to_lock_what_the_hub_lacks(repo):
    (finding,) = findings(repo, "import boto3")
    assert finding.help.startswith("add ") and "update pins.txt" in finding.help


def test_all_requirements_gives_only_what_the_hub_has(repo):
    more = 'load("@wheels//:requirements.bzl", "all_requirements")'
    assert [found.line for found in findings(repo, "import rich\nimport boto3", "all_requirements", more=more)] == [2]


def test_a_plain_list_does_not_show_what_an_unknown_distribution_requires(repo):
    pins = "requests==2\nrich==1\nzorp-kit==1\n"
    assert not findings(repo, "import rich", '"@wheels//zorp_kit"', pins=pins)
    assert findings(repo, "import rich", '"@wheels//requests"', pins=pins)


@pytest.mark.parametrize(
    "options",
    [
        {"module": 'pip_parse(name = "wheels", requirements_lock = "//:pins.txt")'},
        {"module": PARSE + 'register_toolchains("@rules_python//python/runtime_env_toolchains:all")'},
        {"more": 'py_runtime(name = "machine", interpreter_path = "/usr/bin/python3")'},
        {"more": 'load("@far//:defs.bzl", "py_aws_binary")', "rule": "py_aws_binary"},
    ],
)
def test_the_machine_or_a_macro_may_have_what_the_hub_lacks(repo, options):
    assert not findings(repo, "import boto3", '"@wheels//requests"', **options)


def test_a_fix_goes_through_an_alias_that_the_other_targets_use(repo):
    more = (
        'alias(name = "pretty", actual = "@wheels//rich")\npy_library(name = "a", srcs = ["a.py"], deps = [":pretty"])'
    )
    repo.write({"mill/a.py": "import rich"})
    (finding,) = findings(repo, "import rich", more=more)
    assert (finding.dep, finding.fix.safe) == ("//mill:pretty", True)


def test_a_wheel_that_is_named_like_an_own_package_is_no_safe_fix(repo):
    repo.write({"rich/BUILD": "", "rich/table.py": ""})
    more = 'py_library(name = "a", deps = ["@wheels//rich"], srcs = ["a.py"])'
    (finding,) = findings(repo, "import rich.tabel", more=more)
    assert not finding.fix.safe
