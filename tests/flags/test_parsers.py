"""How parsers are found, and when they count as closed. Each program is given `--speed` and `--gone`."""

import textwrap

import pytest

START = "import argparse, sys\nparser = argparse.ArgumentParser()\nparser.add_argument('--speed')\n"
HELPER = "def add_speed(parser):\n    parser.add_argument('--speed')\n"
FACTORY = (
    "import argparse\ndef make():\n    p = argparse.ArgumentParser()\n    p.add_argument('--speed')\n    return p\n"
)

CLOSED = {
    "top level": START + "parser.parse_args()",
    "helper": "import argparse\nfrom lib import add_speed\np = argparse.ArgumentParser()\nadd_speed(p)\np.parse_args()",
    "factory": "import lib\nlib.make().parse_args(sys_argv := None)",
    "parents": "import argparse\nfrom lib import make\nargparse.ArgumentParser(parents=[make()]).parse_args()",
    "star import": "from lib import *\nmake().parse_args()",
    "main elsewhere": "from entry import run\nif __name__ == '__main__':\n    raise SystemExit(run())",
    "argv passed on": "import sys\nfrom entry import run\nrun(sys.argv[1:])",
    "defaults parsed too": START + "parser.parse_args([])\nparser.parse_args()",
    "usage when bare": START + "if len(sys.argv) == 1:\n    parser.print_help()\nparser.parse_args()",
    "groups and subcommands": """
        from argparse import ArgumentParser as P
        def main():
            p = P()
            run = p.add_subparsers().add_parser("run")
            run.add_argument_group("g").add_mutually_exclusive_group().add_argument("--speed")
            p.parse_args()
        main()
        """,
    "held by an object": """
        import argparse
        class App:
            def __init__(self):
                self.p = argparse.ArgumentParser()
                self.fill()
            def fill(self):
                self.p.add_argument("--speed")
            def run(self):
                return self.p.parse_args()
        App().run()
        """,
    "optional parser": """
        import argparse
        def make(parser=None):
            if parser is None:
                parser = argparse.ArgumentParser()
            else:
                parser.anything = 1
            parser.add_argument("--speed")
            return parser
        make().parse_args()
        """,
    "plain custom action": START
    + "class Keep(argparse.Action):\n    pass\nparser.add_argument('--x', action=Keep)\nparser.parse_args()",
    "click": """
        import click
        def common(function):
            return click.option("--speed")(function)
        @click.command(context_settings={"help_option_names": ["-h"]})
        @common
        @click.pass_context
        def main(context, speed): ...
        main()
        """,
    "newer syntax": """
        import argparse
        type Pair[T] = tuple[T, T]
        class Box[T](list): ...
        def main[T: (int, str)](names: T = ()):
            parser = argparse.ArgumentParser(description=f"{", ".join(names)} é {
                1}", epilog=t"{names}")
            try:
                parser.add_argument("--speed")
            except ValueError, TypeError:
                pass
            parser.parse_args()
        main()
        """,
}

OPEN = {
    "computed name": START + "for n in names():\n    parser.add_argument('--' + n)\nparser.parse_args()",
    "spread settings": START + "parser.add_argument('--x', **settings())\nparser.parse_args()",
    "handed out": START + "import plugin\nplugin.extend(parser)\nparser.parse_args()",
    "handed out before it is known": "import lib, plugin\np = lib.make()\nplugin.extend([p])\np.parse_args()",
    "bound method handed out": START + "import functools\nfunctools.partial(parser.add_argument)\nparser.parse_args()",
    "registry": START + "HOOKS = []\nfor hook in HOOKS:\n    hook(parser)\nparser.parse_args()",
    "internals": START + "parser._actions.pop()\nparser.parse_args()",
    "known args": START + "parser.parse_known_args()",
    "remainder": START + "parser.add_argument('rest', nargs=argparse.REMAINDER)\nparser.parse_args()",
    "files": "import argparse\nargparse.ArgumentParser(fromfile_prefix_chars='@').parse_args()",
    "prefix": "import argparse\nargparse.ArgumentParser(prefix_chars='-+').parse_args()",
    "subclass": "import argparse\nclass P(argparse.ArgumentParser): ...\nP().parse_args()",
    "foreign parent": "import argparse, other\nargparse.ArgumentParser(parents=[other.p]).parse_args()",
    "foreign action": START + "import other\nparser.add_argument('--x', action=other.YesNo)\nparser.parse_args()",
    "peeks": START + "if '--gone' in sys.argv:\n    sys.exit()\nparser.parse_args()",
    "removes": START + "sys.argv.remove('--gone')\nparser.parse_args()",
    "filters": START + "parser.parse_args([a for a in sys.argv[1:] if a != '--gone'])",
    "stripped elsewhere": "from entry import strip\n" + START + "strip()\nparser.parse_args()",
    "other library": START + "import fire\nif sys.platform:\n    fire.Fire()\nelse:\n    parser.parse_args()",
    "global that grows": "import grower\nfrom shared import parser\nparser.parse_args()",
    "decorated factory": "import other\n" + FACTORY.replace("def", "@other.more\ndef") + "make().parse_args()",
    "loose click": "import click\n@click.command(context_settings=dict(ignore_unknown_options=True))\ndef m():0\nm()",
    "wrapped click": "import click, other\n@click.command()\n@other.options\ndef m():0\nm()",
    "import cycle": "from loop import make\nmake().parse_args()",
    "recursion": START + "def f(p):\n    f(p)\n    f(p)\nf(parser)\nparser.parse_args()",
    "long sum": START + "x = " + "+".join(["'a'"] * 20_000) + "\nparser.parse_args()",
    "explosion": START
    + "".join(f"def f{i}(p):\n" + f"    f{i + 1}(p)\n" * 9 for i in range(12))
    + "def f12(p): pass\nf0(parser)\nparser.parse_args()",
    "syntax error": START + "parser.parse_args(",
}

LIBRARY = {
    "lib.py": FACTORY + HELPER,
    "entry.py": "import sys, lib\ndef run(words=None):\n    lib.make().parse_args(words)\n"
    "def strip():\n    sys.argv.pop()",
    "shared.py": START,
    "grower.py": "from shared import parser\nparser.add_argument('--gone')",
    "loop.py": "from pool import *\nfrom pool import make",
    "pool.py": "from loop import *",
}


def check(repo, program, command="python app.py --speed 1 --gone"):
    return repo.write({**LIBRARY, "app.py": textwrap.dedent(program), "go.sh": command}).check("unknown-cli-flag")


def flags(report):
    return [finding.flag for finding in report.findings if finding.rule == "unknown-cli-flag"]


@pytest.mark.parametrize("name", CLOSED)
def test_closed_parser_rejects_the_stale_flag(repo, name):
    assert flags(check(repo, CLOSED[name])) == ["--gone"]


@pytest.mark.parametrize("name", OPEN)
def test_open_parser_is_named_and_not_judged(repo, name):
    report = check(repo, OPEN[name])
    assert flags(report) == []
    assert [unknown.path for unknown in report.unknowns if "app.py" in unknown.message] == ["go.sh"]


def test_either_of_two_parsers_may_accept_a_flag(repo):
    other = "other = argparse.ArgumentParser()\nother.add_argument('--b')\n"
    program = START + other + "if sys.platform:\n    parser.parse_args()\nelse:\n    other.parse_args()"
    assert flags(check(repo, program, "python app.py --speed 1 --b 2 --gone")) == ["--gone"]


def test_click_group_hands_the_rest_to_its_subcommand(repo):
    program = """
        import click
        @click.group()
        @click.option("--speed")
        def tool(speed): ...
        @tool.command()
        @click.option("--fast", is_flag=True)
        def run_all(fast): ...
        @click.command("stop")
        def halt(): ...
        tool.add_command(halt)
        tool()
        """
    script = "python app.py --speed --x run-all --fast --a\npython app.py --b stop --c\npython app.py plugin --d"
    assert flags(check(repo, program, script)) == ["--a", "--b", "--c"]


def test_finding_offers_the_nearest_flag_and_points_at_the_parser(repo):
    (finding,) = check(repo, CLOSED["factory"], "python app.py --sped 1").findings
    assert finding.message.endswith("did you mean --speed?")
    assert [(place.path, place.line) for place in finding.related] == [("lib.py", 3)]


@pytest.mark.parametrize(
    ("path", "module", "extra"),
    [
        ("src/pkg/app.py", "pkg.app", {}),
        ("pkg/__main__.py", "pkg", {}),
        ("tools/app.py", "acme.tools.app", {"pyproject.toml": '[project]\nname = "acme"'}),
        ("py/pkg/app.py", "pkg.app", {"deplint.toml": 'import-roots = ["py"]'}),
        ("libs/one/pkg/app.py", "pkg.app", {"libs/one/pkg/__init__.py": ""}),
    ],
)
def test_modules_are_found_from_the_layout(repo, path, module, extra):
    repo.write({path: CLOSED["top level"], "go.sh": f"python -m {module} --gone", **extra})
    assert repo.found("unknown-cli-flag") == ["unknown-cli-flag go.sh:1"]


def test_foreign_modules_are_not_mistaken_for_own_files(repo):
    script = "python -m build --wheel\npython -m torch.tools.app --gone"
    repo.write({"ci/build.py": CLOSED["top level"], "tools/app.py": CLOSED["top level"], "ci/go.sh": script})
    assert repo.found("unknown-cli-flag") == []


def test_editing_a_parser_invalidates_its_cached_callers(repo):
    repo.write({"lib.py": FACTORY, "app.py": CLOSED["factory"], "go.sh": "python app.py --speed 1"})
    assert repo.found("unknown-cli-flag", cache=True) == []
    repo.write({"lib.py": FACTORY.replace("--speed", "--pace")})
    assert repo.found("unknown-cli-flag", cache=True) == ["unknown-cli-flag go.sh:1"]


def test_converters_called_parser_are_not_followed_on_import(repo):
    """Following each call of `setting` would exhaust the interpreter's steps, and leave the program unchecked."""
    setting = "def setting(text):\n    def parser(value): ...\n" + "    text = text.strip()\n" * 100
    repo.write({"settings.py": setting + "setting('a')\n" * 500 + FACTORY})
    assert flags(check(repo, "import settings\nsettings.make().parse_args()")) == ["--gone"]


@pytest.mark.parametrize(
    "extension",
    [
        "def extend(parser):\n    parser.add_argument('--gone')\nextend(parser)",
        "def extend(parser):\n    unknown.add_flags(parser)\nextend(parser)",
        "def extend():\n    unknown.add_flags(parser)\nextend()",
    ],
)
def test_parser_that_is_extended_on_import_may_take_the_flag(repo, extension):
    repo.write({"plugin.py": f"import unknown\nfrom shared import parser\n{extension}"})
    assert flags(check(repo, "from plugin import parser\nparser.parse_args()")) == []
