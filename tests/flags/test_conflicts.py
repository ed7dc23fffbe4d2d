"""Flags that are defined twice."""

import argparse

import pytest

RULE = "conflicting-cli-flag"
START = """import argparse, contextlib, sys
def add_size(parser):
    parser.add_argument("--size")
def add_wide_size(parser):
    parser.add_argument("--size", nargs=2)
base = argparse.ArgumentParser(add_help=False)
base.add_argument("--rate")
"""
NEW = "parser = argparse.ArgumentParser()\n"


@pytest.mark.parametrize(
    "code",
    [
        NEW + "parser.add_argument('-h', '--host')",
        NEW + "add_size(parser)\nadd_size(parser)",
        NEW + "add_size(parser)\nparser.add_argument_group().add_argument('--size')",
        NEW + "parser.add_argument('--no-x')\nparser.add_argument('--x', action=argparse.BooleanOptionalAction)",
        NEW + "one = parser.add_subparsers().add_parser('a')\nadd_size(one)\nadd_wide_size(one)",
        "parser = argparse.ArgumentParser(parents=[base])\nparser.add_argument('--rate')",
        NEW + "parser = argparse.ArgumentParser(parents=[parser])",
        "parser = argparse.ArgumentParser(add_help=False)\nparser.add_argument('-h')",
        "parser = argparse.ArgumentParser(conflict_handler='resolve')\nadd_size(parser)\nadd_wide_size(parser)",
        NEW + "add_size(parser)\nadd_size(parser.add_subparsers().add_parser('a'))",
        NEW + "if sys.platform:\n    add_size(parser)\nelse:\n    add_wide_size(parser)",
        NEW + "add_size(parser) if sys.platform else add_wide_size(parser)",
        NEW + "add = add_size if sys.platform else add_wide_size\nadd(parser)",
        NEW + "add_size(parser)\nsys.platform or add_size(parser)",
        NEW + "add_size(parser)\ntry:\n    add_size(parser)\nexcept argparse.ArgumentError:\n    pass",
        NEW + "add_size(parser)\nwith contextlib.suppress(argparse.ArgumentError):\n    add_size(parser)",
        NEW + "parser.conflict_handler = 'resolve'\nadd_size(parser.add_argument_group())\n"
        "add_size(parser.add_argument_group())",
    ],
)
def test_conflict_is_reported_just_when_argparse_raises(repo, code):
    try:
        exec(START + code, {})
        raises = False
    except argparse.ArgumentError:
        raises = True
    assert len(repo.write({"app.py": f"{START}{code}\nparser.parse_args()\n"}).found(RULE)) == raises


def test_second_definition_in_a_helper_of_several_programs(repo):
    program = f"import argparse\nfrom shared import add_size\ndef main():\n    {NEW}"
    program += "    parser.add_argument('--size')\n    add_size(parser)\n    parser.parse_known_args()\n"
    repo.write({"shared.py": START, "a.py": program, "b.py": program})
    assert repo.found(RULE) == [f"{RULE} shared.py:3"]


@pytest.mark.parametrize(("classes", "expected"), [("A, B", [f"{RULE} app.py:8"]), ("A, C", []), ("C,", [])])
def test_field_of_two_dataclasses(repo, classes, expected):
    source = "from dataclasses import dataclass\nimport transformers\n"
    for header, name in (("A", "size"), ("B", "size"), ("C(Base)", "rate")):
        source += f"@dataclass\nclass {header}:\n    {name}: int = 1\n"
    source += f"transformers.HfArgumentParser(({classes})).parse_args_into_dataclasses()\n"
    assert repo.write({"app.py": source}).found(RULE) == expected


@pytest.mark.parametrize(("more", "expected"), [("", [f"{RULE} app.py:3"]), (", allow_override=True", [])])
def test_absl(repo, more, expected):
    source = f"from absl import flags\nflags.DEFINE_string('a', '', '')\nflags.DEFINE_bool('a', True, ''{more})\n"
    assert repo.write({"app.py": source}).found(RULE) == expected
