"""Flags in tests: which calls consume them, and when the test is about the parser."""

import textwrap

import pytest

APP = """
import argparse

def make_parser():
    parser = argparse.ArgumentParser()
    parser.add_argument("-s", "--speed", type=int)
    parser.add_argument("--name")
    parser.add_argument("--tag", action="append")
    parser.add_argument("--size", type=float, nargs=2)
    parser.add_argument("-kv", "--use-cache", action="store_true")
    parser.set_defaults(func=serve)
    return parser

def serve(args): ...

def load(words):
    return make_parser().parse_args(words)

def main(argv=None):
    return serve(load(argv))

if __name__ == "__main__":
    main()
"""
HEADER = """\
import os, runpy, shlex, subprocess, sys, textwrap, unittest, pytest
from pathlib import Path
from unittest import mock
from app import make_parser, main, load, serve, build
"""
ARGS, INVOCATION, UNKNOWN = "hardcoded-cli-args", "hardcoded-cli-invocation", "unknown-cli-flag"


def check(repo, code, *rules, path="tests/test_app.py"):
    return repo.write({"app.py": APP, path: HEADER + textwrap.dedent(code)}).check(*rules).findings


def in_test(body):
    return "def test_it(monkeypatch, other):\n" + textwrap.indent(body, "    ")


@pytest.mark.parametrize(
    "body",
    [
        "build(make_parser().parse_args(textwrap.dedent(f'''\n  -s {other}\n''').split()))",
        "words = ['-kv'] if other else []\nwords.extend(other)\nbuild(make_parser().parse_args(args=words))",
        "args = other.parse_args(['--x'])\nassert build(size=args.speed * 2)",
        "args = make_parser().parse_args(['-kv'])\nbuild(**vars(args))",
        "args = make_parser().parse_args(['-kv'])\nserve(args)",
        "args = make_parser().parse_args(['-kv'])\nassert args.func(args) == 0",
        "args = make_parser().parse_args(['-kv'])\nbuild([f'{tag}.txt' for tag in args.tag])",
        "return make_parser().parse_intermixed_args('-s %d'.split())",
        "monkeypatch.setattr(sys, 'argv', f'app -s {other}'.split())",
        "with mock.patch(target='sys.argv', new='app -s 1'.split()):\n    main()",
        "with mock.patch.object(sys, attribute='argv', new='app -s 1'.split()):\n    main()",
        "build(make_parser().parse_args([word.strip() for word in '-s, 1'.split(',') if word]))",
        "build(make_parser().parse_args(['--tag', 'x'] * 2))",
        "sys.argv = ['app'] + shlex.split('-s 1')\nmain()",
        "with mock.patch.object(sys, 'argv', 'app -s 1'.split(' ')):\n    main()",
    ],
)
def test_configuration_from_flags(repo, body):
    assert [finding.rule for finding in check(repo, in_test(body), ARGS, INVOCATION)] == [ARGS]


@pytest.mark.parametrize(
    "body",
    [
        "build(make_parser().parse_args(['--', '-5', '-----', 'a--b']))",
        "words = ['-kv']\nwords = []\nbuild(make_parser().parse_args(words))",
        "args = make_parser().parse_args(['-kv'])\nassert args.use_cache and other\nbuild(args)",
        "args = make_parser().parse_args(['-kv'])\nother.assertEqual(len(vars(args)['tag']), 1)",
        "args = make_parser().parse_args(['-kv'])\nassert not args.name.startswith('a')\nprint(args)",
        "args, rest = make_parser().parse_known_args(['-kv'])\nassert rest == []",
        "import argparse\nbuild(argparse.ArgumentParser().parse_args(['-kv']))",
        "import optparse\nbuild(optparse.OptionParser().parse_args(['-kv']))",
        "sys.argv = 'app -kv'.split()\nassert make_parser().parse_args().use_cache",
        "build(['-O2'], flags='--static'.split())",
        "subprocess.run(['git', 'add', 'app.py', '--force'])",
    ],
)
def test_not_a_configuration_from_flags(repo, body):
    assert check(repo, in_test(body), ARGS, INVOCATION) == ()


@pytest.mark.parametrize(("use", "count"), [("args.func(args)", 0), ("serve(args)", 0), ("build(args)", 1)])
def test_file_named_for_the_cli_may_call_the_handler(repo, use, count):
    code = in_test(f"args = make_parser().parse_args(['-kv'])\n{use}")
    assert len(check(repo, code, ARGS, path="tests/test_cli.py")) == count


def test_helper_is_judged_by_each_caller(repo):
    code = """\
        def parsed(*words):
            return make_parser().parse_args(list(words))
        def test_value():
            assert parsed("-s", "1").speed == 1
        def test_build():
            assert build(parsed("-s", "1"))
        """
    assert [finding.line for finding in check(repo, code, ARGS)] == [10]


def test_help_shows_the_assignments(repo):
    line = "-kv --speed=3 --name ab --tag x --tag y --size 1 2.5"
    (finding,) = check(repo, in_test(f"config = make_parser().parse_args('{line}'.split())\nbuild(config)"), ARGS)
    assert finding.help.partition("set ")[2].split("; ") == [
        "config.use_cache = True",
        "config.speed = 3",
        'config.name = "ab"',
        'config.tag = ["x", "y"]',
        "config.size = [1.0, 2.5]",
    ]


def test_settings_name_the_tests_and_the_parse_helpers(repo):
    code = in_test("build(load('--gone 1'))")
    assert check(repo, code, ARGS, UNKNOWN, path="checks/speed.py") == ()
    repo.write({"deplint.toml": 'test-files = ["checks/"]\nparse-helpers = ["app.load"]'})
    assert repo.found(ARGS, UNKNOWN) == [f"{ARGS} checks/speed.py:6", f"{UNKNOWN} checks/speed.py:6"]


@pytest.mark.parametrize(
    "body",
    [
        "assert main(['--gone']) == 0",
        "monkeypatch.setattr('sys.argv', ['app', '--gone'])\nmain()",
        "sys.argv[1:] = ['--gone']\nmain()",
        "with mock.patch('sys.argv', ['app', '--gone']):\n    runpy.run_module('app', run_name='__main__')",
        "script = Path(__file__).resolve().parents[1] / 'app.py'\nsubprocess.run([sys.executable, script, '--gone'])",
        "subprocess.run(f'{sys.executable} -m app --name \"é --gone\" --gone | sort -r', shell=True)",
        "done = subprocess.run(['serve-it', '--gone'])\nassert done.returncode == 0",
        "os.system('python app.py --gone')",
        "import app\nsubprocess.run([sys.executable, app.__file__, '--gone'])",
        "subprocess.run([str(word) for word in [sys.executable, 'app.py', '--gone']])",
        "done = subprocess.run(['serve-it', '--gone'])\nif done.returncode:\n    pytest.fail('crashed')",
    ],
)
def test_invocation_is_reported_and_its_flags_are_checked(repo, body):
    repo.write({"pyproject.toml": '[project.scripts]\nserve-it = "app:main"'})
    findings = {finding.rule: finding for finding in check(repo, in_test(body), ARGS, INVOCATION, UNKNOWN)}
    assert findings.keys() == {INVOCATION, UNKNOWN}
    line = repo.read("tests/test_app.py").split("\n")[findings[UNKNOWN].line - 1]
    assert findings[UNKNOWN].column == line.rindex("--gone") + 1


@pytest.mark.parametrize(
    "code",
    [
        "WORDS = ['--gone']\nclass TestIt:\n    parser = make_parser()\n"
        "    def test_it(self):\n        self.parser.parse_args(WORDS)",
        "class Base(unittest.TestCase):\n    def setUp(self):\n        self.p = make_parser()\n"
        "class It(Base):\n    def test_it(self):\n        self.assertTrue(self.p.parse_args(['--gone']))",
        "def test_it(shared_parser):\n    shared_parser.parse_args(['--gone'])",
        "@pytest.mark.parametrize('n, argv', [(1, ['-kv']), (2, ['--gone'])])\ndef test_it(n, argv):\n    main(argv)",
        "@mock.patch('sys.argv', ['app', '--gone'])\ndef test_it():\n    main()",
        "def test_it[T]():\n    load([f'--gone={{'a': 1}['a']}'.replace('x', 'y')])".replace("{{", "{ {"),
        "def test_it():\n    with pytest.raises(ValueError):\n        load(['--gone'])",
        "if sys.platform:\n    class TestIt:\n        def test_it(self):\n            main(['--gone'])",
        "def test_it(other):\n    def work():\n        main(['--gone'])\n    other.submit(work)",
        "@mock.patch('sys.argv', ['app', '--gone'])\nclass TestIt:\n    def test_it(self):\n        main()",
        "@pytest.mark.parametrize('argv', [['--gone']])\nclass TestIt:\n    def test_it(_, argv):\n        main(argv)",
        "@pytest.mark.parametrize('argv', [pytest.param(['--gone'], id='a')])\ndef test_it(argv):\n    main(argv)",
        "ARGS = make_parser().parse_args(['--gone'])",
    ],
)
def test_flags_and_parsers_are_traced_through_the_file(repo, code):
    conftest = "import pytest, app\n@pytest.fixture\ndef shared_parser():\n    yield app.make_parser()"
    repo.write({"conftest.py": conftest})
    assert [finding.flag for finding in check(repo, code, UNKNOWN)] == ["--gone"]


@pytest.mark.parametrize(
    "body",
    [
        "with pytest.raises(SystemExit):\n    make_parser().parse_args(['--gone'])",
        "with other.assertRaisesRegex(SystemExit, '2'):\n    main(['--gone'])",
        "other.assertRaises(SystemExit, main, ['--gone'])",
        "pytest.raises(SystemExit, main, ['--gone'])",
        "try:\n    main(['--gone'])\nexcept SystemExit:\n    pass",
        "assert main(['--gone']) == 2",
        "done = subprocess.run([sys.executable, '-m', 'app', '--gone'])\nassert done.returncode != 0",
        "done = subprocess.run([sys.executable, '-m', 'app', '--gone'])\nother.assertEqual(2, done.returncode)",
        "done = subprocess.run([sys.executable, '-m', 'app', '--gone'])\nassert 'usage:' in done.stderr",
        "done = subprocess.run([sys.executable, '-m', 'app', '--gone'])\nassert '--gone' in done.stderr.decode()",
        "done = subprocess.run([sys.executable, '-m', 'app', '--gone'])\nother.assertIn('--gone', done.stderr)",
        "assert not main(['--gone']) == 0",
        "other.assertFalse(main(['--gone']) == 0)",
        "if main(['--gone']) == 0:\n    pytest.fail('accepted')",
        "main([word for word in ['--gone', '-kv'] if word != '--gone'])",
        "subprocess.run([sys.executable, 'app.py', '--gone'], cwd=other)",
        "words = ['--gone', '-kv']\nwords.remove('--gone')\nmain(words)",
        "parser = make_parser()\nparser.add_argument('--gone')\nparser.parse_args(['--gone'])",
    ],
)
def test_flag_that_is_meant_to_fail_or_may_not_arrive(repo, body):
    assert check(repo, in_test(body), UNKNOWN) == ()


def test_fix_rewrites_each_abbreviation_in_a_string(repo):
    body = "main(shlex.split('''--name \"a --ta\" --ta x\n --ta y'''))"
    findings = check(repo, in_test(body), "abbreviated-cli-flag")
    text = repo.read("tests/test_app.py")
    for finding in reversed(findings):
        text = finding.fix.edits[0].apply(text)
    assert text.endswith("--name \"a --ta\" --tag x\n     --tag y'''))")


def test_flag_made_of_pieces_has_no_fix(repo):
    (finding,) = check(repo, in_test("main(['--sp' + 'ee', '1'])"), "abbreviated-cli-flag")
    assert finding.fix is None


def test_assigned_attribute_must_be_defined_or_read(repo):
    repo.write({"engine.py": "def go(args):\n    return args.extra, getattr(args, 'more', 0)"})
    body = "args = make_parser().parse_args([])\nargs.use_cache = args.extra = args.more = 1\nargs.sped = 2"
    (finding,) = check(repo, in_test(body), UNKNOWN)
    assert (finding.line, finding.message.rpartition("; ")[2]) == (8, "did you mean speed?")


def test_click_command_stays_closed_after_a_run_without_flags(repo):
    test = """
        from tool import tool
        def test_it(runner):
            runner.invoke(tool)
            runner.invoke(tool, "--gone 1")
        def test_refusal(runner):
            assert runner.invoke(tool, ["--wrong"]).exit_code == 2
        """
    repo.write({"tool.py": "import click\n@click.command\ndef tool(): ...", "test_tool.py": test})
    assert repo.found(UNKNOWN) == [f"{UNKNOWN} test_tool.py:4"]


@pytest.mark.parametrize(
    "code",
    [
        in_test("main(" + "[" * 150 + "'--gone'" + "]" * 150 + ")"),
        in_test("if other: pass\n" + "elif other: pass\n" * 900 + "main(['--gone'])"),
        in_test("main(['--gone']) 1"),
    ],
    ids=range(3),
)
def test_test_that_cannot_be_followed_is_named(repo, code):
    report = repo.write({"app.py": APP, "test_app.py": HEADER + code}).check(UNKNOWN)
    assert report.findings == ()
    assert {unknown.path for unknown in report.unknowns} == {"test_app.py"}


def test_classes_nested_past_what_python_allows_give_nothing(repo):
    code = "".join(" " * depth + "class A:\n" for depth in range(1200)) + " " * 1200 + "def test(s): main(['--gone'])"
    assert repo.write({"app.py": APP, "test_app.py": HEADER + code}).found(UNKNOWN) == []


def test_a_costly_function_without_a_parser_is_given_up_on_and_counted(repo):
    work = "".join(f"    step{number} = str(words)\n" for number in range(1500))
    tests = "".join(f"def test_{number}():\n    slow.run(['--fast'])\n" for number in range(6))
    code = f"import slow\nfrom app import main\n{tests}def test_last():\n    main(['--sped', '1'])\n"
    repo.write({"app.py": APP, "slow.py": f"def run(words):\n{work}", "tests/test_app.py": code})
    report = repo.check(UNKNOWN)
    assert [finding.at.line for finding in report.findings] == [16]
    assert any("the flags for run were not checked" in skipped.at.message for skipped in report.unjudged)
