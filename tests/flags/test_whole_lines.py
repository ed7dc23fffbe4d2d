"""Required flags, positionals, choices and subcommands; the arguments of shell scripts; attributes that are read."""

import pytest

APP = """
import argparse

def make():
    p = argparse.ArgumentParser()
    p.add_argument("--data", required=True)
    p.add_argument("--kind", choices=["a", "b"])
    return p

if __name__ == "__main__":
    make().parse_args()
"""
TOOL = """
import argparse
p = argparse.ArgumentParser()
commands = p.add_subparsers(required=True)
commands.add_parser("fit").add_argument("--rate")
commands.add_parser("show").add_argument("--wide", action="store_true")
p.parse_args()
"""
RULES = ("invalid-cli-args", "unknown-cli-flag")


def messages(repo, files):
    report = repo.write({"app.py": APP, "tool.py": TOOL} | files).check(*RULES)
    return [finding.message.removeprefix("the parser in ") for finding in report.findings]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("app.py --kind a", "app.py requires --data, which this command does not pass"),
        ('app.py --kind "$KIND" > log 2>&1', "app.py requires --data, which this command does not pass"),
        ("app.py --data", "app.py requires a value after --data"),
        ("app.py --data x y", 'app.py has no place for the argument "y"'),
        ("app.py --data x --kind=c", 'app.py does not accept "c" for --kind'),
        ("tool.py", "tool.py requires a subcommand, which this command does not pass"),
        ("tool.py fir", 'tool.py does not accept "fir" for the subcommand'),
        ("tool.py fit --wide", "tool.py has no flag --wide"),
    ],
)
def test_refused_line(repo, line, message):
    assert messages(repo, {"go.sh": f"python {line}\n"}) == [message]


@pytest.mark.parametrize(
    "script",
    [
        'python app.py "$@"',
        'python app.py "${ARGS[@]}"',
        "python app.py $ARGS",
        'python app.py "$ARG"',
        "python app.py $(cat args.txt)",
        "python app.py `cat args.txt`",
        "python app.py --data *.csv",
        "python app.py --help",
        "python app.py --data <your data file> \\\n  --kind a",
        "python app.py --data <(sort rows)",
        "python app.py --data x 2>log <rows # more",
        "python app.py --data x {out}>log",
        "python app.py --data ''",
        'python app.py --data x --kind "${KIND:-a}"',
        'python app.py --data x ${KIND:+--kind "$KIND"}',
        "! python app.py",
        "ls | xargs python app.py --data",
        "find . -exec python app.py {} +",
        'KIND=c\n[ -n "$1" ] && KIND=a\npython app.py --data x --kind $KIND',
        "KIND=c\nsource settings.sh\npython app.py --data x --kind $KIND",
        'KIND=c\nprintf -v KIND %s "$1"\npython app.py --data x --kind $KIND',
        "ARGS=\n. ./settings.sh\npython app.py $ARGS",
        'ARGS=""\neval "$(settings)"\npython app.py $ARGS',
        'ARGS=()\nreadarray -t ARGS < args.txt\npython app.py "${ARGS[@]}"',
        'APP="python app.py"\n$APP --data x',
        "alias app='python app.py'",
        "files=(\n  ./app.py\n  ./tool.py\n)",
        "case $1 in\n  ./app.py) echo;;\n  ./tool.py | ./x.py) echo;;\nesac",
        "if python app.py; then exit 1; fi",
        "python app.py && exit 1",
        "python app.py 2>&1 | grep -q required",
    ],
)
def test_line_that_may_be_right(repo, script):
    assert messages(repo, {"go.sh": script + "\n"}) == []


def test_line_that_is_partly_known_is_counted(repo):
    report = repo.write({"app.py": APP, "go.sh": 'python app.py "$@"\n'}).check(*RULES)
    assert [(unknown.path, unknown.line) for unknown in report.unknowns] == [("go.sh", 1)]


@pytest.mark.parametrize(
    "change",
    [
        "if len(sys.argv) == 1:\n    sys.exit(0)",
        "sys.argv += ['--data', 'x']",
        "sys.argv.extend(['--data', 'x'])",
        "for action in p._actions:\n    action.required = False",
        "p.error = print",
    ],
)
def test_program_that_may_not_demand_the_flag(repo, change):
    source = "import argparse, sys\np = argparse.ArgumentParser()\np.add_argument('--data', required=True)\n"
    assert messages(repo, {"other.py": f"{source}{change}\np.parse_args()\n", "go.sh": "python other.py\n"}) == []


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("run(make().parse_args([]))", 1),
        ("subprocess.run([sys.executable, 'app.py', '--kind', 'a'], check=True)", 1),
        ("with pytest.raises(SystemExit):\n        make().parse_args(['--kind', 'a'])", 0),
        ("assert subprocess.run([sys.executable, 'app.py', '--kind', 'a']).returncode == 2", 0),
        ("words = ['--kind', 'a']\n    fill(words)\n    make().parse_args(words)", 0),
        ("make().parse_args(['--kind', 'a', *more])", 0),
    ],
)
def test_line_in_a_test(repo, body, count):
    test = f"import subprocess, sys, pytest\nfrom app import make\ndef test_it(run, fill, more):\n    {body}\n"
    assert len(messages(repo, {"test_app.py": test})) == count


@pytest.mark.parametrize(
    ("script", "count"),
    [
        ('echo "$1"', 1),
        ('log() { echo "$2"; }\nlog a "${1:-b}"', 1),
        ('# Usage: $1 $2\necho "$1"', 1),
        ('echo "${2:-x}"', 0),
        ('echo "$@"', 0),
        ('echo "${@:2}"', 0),
        ("shift\necho $1", 0),
        ("while getopts a: name; do :; done", 0),
        ("for name; do echo $name; done", 0),
        ('. "$HOME/more.sh"', 0),
    ],
)
def test_arguments_of_a_shell_script(repo, script, count):
    assert len(messages(repo, {"ci/pack.sh": script + "\n", "go.sh": "bash ci/pack.sh one two\n"})) == count


def test_script_is_not_taken_for_a_download_of_the_same_name(repo):
    assert messages(repo, {"recipes/zlib/build.sh": "cd zlib\n./build.sh --static\n"}) == []


@pytest.mark.parametrize(
    ("use", "count"),
    [
        ("print(args.sise)", 1),
        ("def show(args):\n    print(args.sise)\nshow(args)", 1),
        ("print(args.size)", 0),
        ("args.sise = 1\nprint(args.sise)", 0),
        ("args.rate, args.sise = 1, 2\nprint(args.sise)", 0),
        ("for args.sise in (1, 2):\n    print(args.sise)", 0),
        ("if hasattr(args, 'sise'):\n    print(args.sise)", 0),
        ("if 'sise' in args:\n    print(args.sise)", 0),
        ("vars(args).update(load())\nprint(args.sise)", 0),
        ("vars(args)['sise'] = 1\nprint(args.sise)", 0),
        ("import other\nother.complete(args)\nprint(args.sise)", 0),
        ("try:\n    print(args.sise)\nexcept Exception:\n    pass", 0),
        ("def show(args):\n    print(args.sise)", 0),
    ],
)
def test_attribute_that_a_program_reads(repo, use, count):
    source = "import argparse\np = argparse.ArgumentParser()\np.add_argument('--size')\nargs = p.parse_args()\n"
    assert len(messages(repo, {"main.py": source + use + "\n"})) == count
