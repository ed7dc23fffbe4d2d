"""A flag that a change takes from a parser."""

import pytest

RULE = "unknown-cli-flag"
CALL = "python app.py --steps 3 --foreign\n"


def with_argparse(*flags, ending="p.parse_known_args()"):
    added = "".join(f"p.add_argument('--{flag}')\n" for flag in flags)
    return f"import argparse, other\np = argparse.ArgumentParser()\n{added}{ending}\n"


def with_foreign_flags(*flags):
    return with_argparse(*flags, ending="p = other.add_flags(p)\np.parse_args()")


def with_absl(*flags):
    defined = "".join(f"flags.DEFINE_string('{flag}', '', '')\n" for flag in flags)
    return f"import other\nfrom absl import app, flags\n{defined}app.run(print)\n"


def with_absl_run_by_another(*flags):
    return with_absl(*flags).replace("app.run(print)", "other.main()")


def with_click(*flags):
    options = "".join(f"@click.option('--{flag}')\n" for flag in flags)
    command = "@click.command(context_settings={'ignore_unknown_options': True})"
    return f"import click\n{command}\n{options}def f(): ...\nf()\n"


def change(repo, before, after, callers=None):
    repo.write({"app.py": before} | (callers or {"go.sh": CALL})).commit().write({"app.py": after})
    repo.git("add", "-A")
    return repo


@pytest.mark.parametrize(
    "program", [with_argparse, with_foreign_flags, with_absl, with_absl_run_by_another, with_click]
)
@pytest.mark.parametrize("comparison", [{"since": "HEAD"}, {"staged": True}])
def test_removed_flag_is_reported_though_the_parser_is_open(repo, program, comparison):
    change(repo, program("steps", "size"), program("size"))
    assert [(f.path, f.flag, f.fix) for f in repo.check(RULE, **comparison).findings] == [("go.sh", "--steps", None)]
    assert repo.found(RULE) == []


@pytest.mark.parametrize("program", [with_argparse, with_absl, with_click])
def test_unsafe_fix_renames_the_flag(repo, program):
    change(repo, program("steps", "size"), program("rounds", "size"))
    assert repo.check(RULE, since="HEAD", fix=True).fixed == 0
    assert repo.check(RULE, since="HEAD", fix=True, unsafe_fixes=True).fixed == 1
    assert repo.read("go.sh") == CALL.replace("--steps", "--rounds")


def test_fix_reaches_every_kind_of_caller(repo):
    callers = {
        "MODULE.bazel": "",
        "BUILD": "py_binary(name = 'app', srcs = ['app.py'], args = ['--steps=3'])\n",
        "Dockerfile": 'FROM python\nCOPY . .\nCMD ["python", "app.py", "--steps", "3"]\n',
        "Makefile": "run:\n\tpython app.py --steps $(N)\n",
        ".github/workflows/a.yml": "jobs:\n  a:\n    steps:\n      - run: python app.py --steps 3\n",
        "test_app.py": "import subprocess\ndef test_it():\n    subprocess.run(['python', 'app.py', '--steps', '3'])\n",
    }
    change(repo, with_argparse("steps"), with_argparse("rounds"), callers)
    assert not repo.check(RULE, since="HEAD", fix=True, unsafe_fixes=True).findings
    assert {name: repo.read(name) for name in callers} == {
        name: text.replace("--steps", "--rounds") for name, text in callers.items()
    }


@pytest.mark.parametrize(("before", "after"), [(["steps"], ["rounds", "laps"]), (["steps", "size"], ["rounds"])])
def test_no_fix_without_one_successor(repo, before, after):
    change(repo, with_argparse(*before), with_argparse(*after))
    assert [finding.fix for finding in repo.check(RULE, since="HEAD").findings] == [None]


@pytest.mark.parametrize(
    "after",
    [
        with_argparse("steps_per_epoch"),
        with_argparse(ending="other.add_flags(p)\np.parse_args()"),
        with_argparse(ending="for name in other.NAMES:\n    p.add_argument(name)\np.parse_args()"),
    ],
)
def test_flag_that_may_still_be_taken(repo, after):
    assert change(repo, with_argparse("steps"), after).found(RULE, since="HEAD") == []


def test_absl_flag_that_moves_to_another_module(repo):
    change(repo, with_absl("steps"), "import shared\n" + with_absl())
    repo.write({"shared.py": "from absl import flags\nflags.DEFINE_string('steps', '', '')\n"})
    assert repo.found(RULE, since="HEAD") == []
