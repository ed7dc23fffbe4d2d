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
