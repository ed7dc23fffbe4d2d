"""A value that queries share is computed again when anything that it used has changed, in a comparison too."""

PARSER = """
import argparse

parser = argparse.ArgumentParser()
parser.add_argument("--size", choices=["s", "{}"])
parser.parse_args()
"""
FACTORY = """
import argparse

def make_parser():
    parser = argparse.ArgumentParser()
    parser.add_argument("--{}")
    return parser
"""
MODULE = 'bazel_dep(name = "macros")\nlocal_path_override(module_name = "macros", path = "{}")\n'


def new_rules(repo, **options):
    findings = repo.check(cache=True, **options).findings
    assert findings == repo.check(**options).findings
    return [finding.rule for finding in findings]


def test_choices_change_after_only_the_script_was_checked_again(repo, fast_clock):
    repo.write({"tool.py": PARSER.format("m"), "run.sh": "python tool.py --size m\n"}).commit()
    repo.check(cache=True)
    repo.write({"run.sh": "python tool.py --size m\necho done\n"}).commit()
    repo.write({"tool.py": PARSER.format("l")}).git("add", "-A")
    assert new_rules(repo, staged=True) == ["invalid-cli-args"]


def test_a_factory_loses_a_flag_after_only_its_caller_was_checked_again(repo, fast_clock):
    caller = "from options import make_parser\n\nparser = make_parser()\nargs = parser.parse_args()\nprint(args.size)\n"
    repo.write({"options.py": FACTORY.format("size"), "tool.py": caller}).commit()
    repo.check(cache=True)
    repo.write({"tool.py": caller + "print()\n"}).commit()
    repo.write({"options.py": FACTORY.format("colour")})
    assert new_rules(repo, since="HEAD") == ["unknown-cli-flag"]


def test_a_local_repository_moves_under_a_macro_file_that_is_unchanged(repo, fast_clock):
    repo.write(
        {
            "MODULE.bazel": MODULE.format("v1"),
            "BUILD": "",
            "defs.bzl": 'load("@macros//:deps.bzl", "DEPS")\nAPP_DEPS = DEPS\n',
            "v1/MODULE.bazel": "",
            "v1/BUILD": "",
            "v1/deps.bzl": 'DEPS = ["//lib"]\n',
            "v2/MODULE.bazel": "",
            "v2/BUILD": "",
            "v2/deps.bzl": "DEPS = []\n",
            "lib/BUILD": 'py_library(name = "lib", srcs = ["m.py"], visibility = ["//visibility:public"])\n',
            "lib/m.py": "",
            "app/BUILD": 'load("//:defs.bzl", "APP_DEPS")\npy_library(name = "a", srcs = ["a.py"], deps = APP_DEPS)\n',
            "app/a.py": "import lib.m\n",
        }
    ).commit()
    repo.write({"MODULE.bazel": MODULE.format("v2")})
    assert new_rules(repo, since="HEAD") == ["missing-dep"]
