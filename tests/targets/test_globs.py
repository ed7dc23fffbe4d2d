import json

import pytest

from deplint.targets.globs import glob_matcher

FILES = ["a.py", "B.PY", ".dot.py", "d/b.py", "d/.dot.py", "d/e/c.py", "sub/x.py", "sub/in/y.py"]


@pytest.mark.parametrize(
    ("pattern", "path", "expected"),
    [
        ("*.py", "d/a.py", False),
        ("**/*.py", "a.py", True),
        ("d/**/e/*", "d/x/y/e/a", True),
        ("**/**/a", "a", True),
        ("d/**", "de/a", False),
        ("[a].py", "a.py", False),
        ("[a]*", "[a].py", True),
        ("*a" * 50 + "b", "a" * 200, False),
        ("**/a/" * 50 + "b", "a/" * 200 + "c", False),
    ],
    ids=lambda value: str(value)[:20],
)
def test_patterns(pattern, path, expected):
    assert glob_matcher(pattern)(path) is expected


def only_target(repo, build_file, attributes):
    marker = "MODULE.bazel" if build_file == "BUILD" else ".buckconfig"
    repo.write(dict.fromkeys([*FILES, marker, f"sub/{build_file}"], ""))
    repo.write({build_file: f'python_library(name = "t", {attributes})'})
    [row] = json.loads(repo.run("targets", "--output-format=json", "--no-cache", "--jobs=1").stdout)["targets"]
    return row


@pytest.mark.parametrize(
    ("build_file", "arguments", "expected"),
    [
        ("BUILD", '["**/*.py"]', ["a.py", "d/b.py", "d/e/c.py"]),
        ("BUCK", '["**/*.py"]', ["B.PY", "a.py", "d/b.py", "d/e/c.py"]),
        ("BUILD", '["d/*"]', ["d/.dot.py", "d/b.py"]),
        ("BUCK", '["d/*"]', ["d/b.py"]),
        ("BUILD", '[".*.py", "d/e/c.py", "absent.py", "sub/x.py"]', [".dot.py", "d/e/c.py"]),
        ("BUILD", '["d/**"], exclude = ["d/*.py"]', ["d/.dot.py", "d/e/c.py"]),
        ("BUILD", '["d/**"], exclude = ["**/*.py"]', []),
    ],
)
def test_what_a_package_globs(repo, build_file, arguments, expected):
    assert only_target(repo, build_file, f"srcs = glob({arguments})")["srcs"] == expected


def test_folders_can_be_globbed(repo):
    deps = '["//" + path for path in glob(["d/*", "s*"], exclude_directories = 0) if "." not in path]'
    assert only_target(repo, "BUILD", f"deps = {deps}")["deps"] == ["//d/e:e"]


def test_an_unknown_pattern_gives_unknown_sources(repo):
    assert not only_target(repo, "BUILD", "srcs = glob([far])")["complete"]


def test_a_filegroup_of_thousands_of_files_loses_none(repo):
    group = 'filegroup(name = "all", srcs = ["f%d.py" % n for n in range(2500)])'
    assert len(only_target(repo, "BUILD", f'srcs = [":all"], data = [{group}]')["srcs"]) == 2500
