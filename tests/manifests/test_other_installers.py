"""The manifests of conda, pixi and Pipenv, and the files that only look like manifests."""

import pytest

CODE = {"train.py": "import torch\nimport tabulate\nimport yaml\nimport pytest"}
CONDA = "dependencies:\n# the core\n- python=3.12=h1\n- pytorch 2.*\n- cudatoolkit\n- pip:\n  - tabulate>=0.9\n"
PIXI = """
[{0}dependencies]
pytorch-gpu = {{ version = "*", channel = "pytorch" }}
[{0}target.linux-64.pypi-dependencies]
tabulate = "*"
[{0}feature.test.dependencies]
pytest = "*"
"""
PIPFILE = '[packages]\ntorch = "*"\ntabulate = { version = "*" }\n[dev-packages]\npytest = "*"\n'


def found(repo):
    return [(finding.rule.partition("-")[0], finding.distribution) for finding in repo.check(strict=True).findings]


@pytest.mark.parametrize(
    "manifests",
    [
        {"environment.yml": CONDA, "environment-dev.yml": "dependencies: [pytest]"},
        {"envs/gpu.yaml": CONDA, "envs/test.yaml": "dependencies: [pytest]"},
        {"pixi.toml": PIXI.format("")},
        {"pyproject.toml": '[project]\nname = "train"\n' + PIXI.format("tool.pixi.")},
        {"Pipfile": PIPFILE},
    ],
)
@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_an_application(repo, manifests, saved):
    repo.write({**CODE, **{name: saved(text) for name, text in manifests.items()}})
    assert found(repo) == [("undeclared", "pyyaml"), ("dev", "pytest")]


def test_a_wheel_gets_nothing_from_conda(repo):
    library = '[build-system]\nrequires = ["hatchling"]\n[project]\nname = "shop"\ndependencies = ["six"]\n'
    repo.write({"pyproject.toml": library + PIXI.format("tool.pixi."), "environment.yml": "dependencies: [pyyaml]"})
    assert found(repo.write({"shop.py": "import six\nimport tabulate\nimport yaml"})) == [
        ("dev", "tabulate"),
        ("undeclared", "pyyaml"),
    ]


def test_a_broken_list_that_the_build_does_not_read_hides_nothing(repo):
    repo.write({"pyproject.toml": '[project]\nname = "shop"\ndependencies = []', "Pipfile": "[packages"})
    assert found(repo.write({"shop.py": "import yaml"})) == [("undeclared", "pyyaml"), ("unreadable", None)]


def test_conda_includes_a_requirements_file(repo):
    repo.write({"environment.yml": "dependencies:\n- pip:\n  - -r file:more.txt", "more.txt": "pyyaml"})
    assert found(repo.write({"a.py": "import yaml, six"})) == [("undeclared", "six")]


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("environment.yml", "dependencies:\n- six\n- [", 3),
        ("environment.yml", "dependencies:\n- pip:\n  - six=1", 3),
        ("environment.yml", "dependencies: " + "[" * 2000, 1),
        ("Pipfile", "[packages]\nsix = 1", 2),
        ("pixi.toml", "[workspace]\n[dependencies\n", 2),
    ],
    ids=range(5),
)
def test_a_broken_manifest_is_named_and_nothing_is_blamed(repo, name, text, line):
    (finding,) = repo.write({name: text, **CODE}).check().findings
    assert (finding.rule, finding.path, finding.line) == ("unreadable-file", name, line)


@pytest.mark.parametrize(
    "files",
    [
        {"environment.yml": "replicas: {{ count }}\n- ["},
        {"env.yaml": "dependencies:\n  - name: redis\n    version: 1"},
        {"requirements.in": "@vitejs/plugin-vue\nvite"},
        {"requirements.in": "elkjs=0.9.3", "requirements.json": '{"packages": {"elkjs@0.9.3": {"integrity": ""}}}'},
    ],
)
def test_a_file_for_another_tool_is_no_manifest(repo, files):
    assert found(repo.write({**files, **CODE})) == []


@pytest.mark.parametrize("name", ["recipe/meta.yaml", "conda-requirements.txt", "Pipfile.lock"])
def test_a_kind_that_is_not_read_is_named(repo, name):
    report = repo.write({name: "requirements:\n  run: [six]", **CODE}).check()
    assert [(unknown.path, "not read" in unknown.message) for unknown in report.unknowns] == [(name, True)]


def test_setup_py_that_takes_each_line_apart(repo):
    setup = """
import re
from setuptools import setup

def parse_requirements(fname="requirements.txt", with_version=True):
    def parse_line(line):
        if line.startswith("-r "):
            for info in parse_file(line.split(" ")[1]):
                yield info
        else:
            info = {"line": line}
            parts = [part.strip() for part in re.split("(" + "|".join([">=", "==", ">"]) + ")", line, maxsplit=1)]
            info["package"] = parts[0]
            if len(parts) > 1:
                operator, rest = parts[1:]
                if ";" in rest:
                    rest, info["marker"] = map(str.strip, rest.split(";"))
                info["version"] = (operator, rest)
            yield info

    def parse_file(path):
        with open(path) as file:
            for line in file.readlines():
                line = line.strip()
                if line and not line.startswith("#"):
                    yield from parse_line(line)

    def items():
        for info in parse_file(fname):
            parts = [info["package"]]
            if with_version and "version" in info:
                parts.extend(info["version"])
            if info.get("marker") is not None:
                parts.append(";" + info["marker"])
            yield "".join(parts)

    return list(items())

setup(name="shop", install_requires=parse_requirements())
"""
    repo.write(
        {"setup.py": setup, "requirements.txt": "six>=1; os_name != 'java'\n-r more.txt\n", "more.txt": "tabulate"}
    )
    assert found(repo.write({"shop.py": "import six, tabulate, yaml"})) == [("undeclared", "pyyaml")]
