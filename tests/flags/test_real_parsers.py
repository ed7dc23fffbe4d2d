"""On random parsers and command lines, deplint's verdict on each flag is that of the real library."""

import argparse
import contextlib
import io
import random

import click
import pytest
from click.testing import CliRunner

LONG = ["--model", "--model-name", "--mode", "--max_len", "--out", "--output-dir", "--quiet", "--no-color", "--hel"]
SHORT = ["-m", "-q", "-v", "-o", "-kv", "-kind"]
ACTIONS = ["", "action='store_true'", "action='count'", "action='append'", "nargs='?'", "nargs='*'"]
RULES = ("unknown-cli-flag", "abbreviated-cli-flag")


def random_word(chance, names):
    name = chance.choice([*names, *names, *LONG, *SHORT, "--help", "--no-quiet"])
    if not name.startswith("--"):
        return chance.choice([name, name, name[:3], name + chance.choice("qvx")])
    return chance.choice([name, name[: chance.randint(3, len(name))], name + "s"]) + chance.choice(["", "", "=1"])


def random_argparse(chance):
    names = chance.sample(LONG, 5) + chance.sample(SHORT, 3)
    lines = [
        "base = argparse.ArgumentParser(add_help=False)",
        f"base.add_argument({names[0]!r}, action=argparse.BooleanOptionalAction)",
        f"p = argparse.ArgumentParser(parents=[base], allow_abbrev={chance.random() < 0.7}, "
        f"add_help={chance.random() < 0.7})",
        "group = p.add_argument_group()",
        *(f"{chance.choice(['p', 'group'])}.add_argument({name!r}, {chance.choice(ACTIONS)})" for name in names[1:]),
    ]
    return "import argparse\ndef make():\n    " + "\n    ".join([*lines, "return p"]), names


def argparse_verdict(parser, word):
    """Return argparse's verdict on the word.

    A wrong number of values is no fault of the flag, so the word is tried with and without one.
    """
    used = []

    def note(action, values):
        used.extend(action.option_strings)
        return argparse.SUPPRESS  # so that no action runs, as that of --help would

    parser._get_values = note
    flag = word.partition("=")[0]
    for line in ([word], [word, "1"], [flag]):
        used.clear()
        with contextlib.suppress(SystemExit), contextlib.redirect_stderr(io.StringIO()):
            parser.parse_args(line)
            is_prefix = flag not in used and any(name.startswith(flag) for name in used)
            return "abbreviated-cli-flag" if is_prefix else None
    return "unknown-cli-flag"


def depends_on_version(parser, word):
    """Return whether the word is a prefix with one dash: patch releases differ in how `allow_abbrev` treats it."""
    names = parser._option_string_actions
    is_prefix = word not in names and any(name.startswith(word) for name in names)
    return not parser.allow_abbrev and not word.startswith("--") and is_prefix


def verdicts(repo):
    return {(finding.path, finding.line): finding.rule for finding in repo.check(*RULES).findings}


@pytest.mark.parametrize("seed", range(3))
def test_argparse(repo, seed):
    chance, expected = random.Random(seed), {}
    for number in range(40):
        source, names = random_argparse(chance)
        exec(source, module := {})
        parser = module["make"]()
        words = [random_word(chance, names) for _ in range(15)]
        words = [word for word in words if not depends_on_version(parser, word)]
        test = f"from app{number} import make\ndef test_it():\n    make().parse_args([\n"
        path = f"test_{number}.py"
        repo.write({f"app{number}.py": source, path: test + "".join(f"{word!r},\n" for word in words) + "])"})
        expected |= {(path, line): argparse_verdict(parser, word) for line, word in enumerate(words, 4)}
    assert set(expected.values()) == {None, *RULES}
    assert verdicts(repo) == {place: rule for place, rule in expected.items() if rule}


def test_click(repo):
    chance, expected = random.Random(0), {}
    for number in range(40):
        names = chance.sample(LONG, 4) + chance.sample(SHORT, 3)
        kinds = ["", "is_flag=True", "count=True", "multiple=True"]
        options = "".join(f"@click.option({name!r}, 'p{i}', {chance.choice(kinds)})\n" for i, name in enumerate(names))
        source = f"import click\n@click.command()\n{options}def tool(**given): ...\n"
        exec(source, module := {})
        lines = [[random_word(chance, names).partition("=")[0], "1"] for _ in range(15)]
        path = f"go{number}.sh"
        script = "".join(f"python app{number}.py {' '.join(line)}\n" for line in lines)
        repo.write({f"app{number}.py": source + "tool()", path: script})
        for row, line in enumerate(lines, 1):
            error = CliRunner().invoke(module["tool"], line, standalone_mode=False).exception
            if isinstance(error, click.NoSuchOption):
                expected[path, row] = "unknown-cli-flag"
    assert expected
    assert verdicts(repo) == expected


SETTINGS = {
    "": ["a b"],
    "type=int, default='7'": ["3"],
    "type=float": ["1e-3"],
    "nargs='+', type=int": ["1", "2"],
    "nargs='?', const=5": [],
    "dest='other'": ["é\\"],
    "action='store_false'": [],
    "action='store_const', const='c'": [],
    "action='count'": [],
    "action='count', default=2": [],
    "action='append'": ["x"],
    "action='append', default=['d']": ["x"],
    "action='extend', nargs=2": ["x", "y"],
    "action=argparse.BooleanOptionalAction": [],
    "required=True": ["r"],
}


def test_advice_gives_what_the_flags_gave(repo):
    chance, cases = random.Random(0), {}
    for number in range(60):
        options = dict(
            zip(chance.sample([*LONG[:-2], "--a.b", "--class"], 3), chance.sample([*SETTINGS], 3), strict=True)
        )
        added = "".join(f"    p.add_argument({name!r}, {settings})\n" for name, settings in options.items())
        source = f"import argparse\ndef make():\n    p = argparse.ArgumentParser()\n{added}    return p\n"
        parts = [[name, *SETTINGS[options[name]]] for name in [*options, chance.choice([*options])]]
        words = [word for part in parts for word in part]
        test = (
            f"from app{number} import make\ndef test_it(run):\n    args = make().parse_args({words})\n    run(args)\n"
        )
        repo.write({f"app{number}.py": source, f"test_{number}.py": test})
        exec(source, module := {})
        cases[f"test_{number}.py"] = module["make"](), parts, words
    findings = repo.check("hardcoded-cli-args").findings
    assert len(findings) > 50
    for finding in findings:
        parser, parts, words = cases[finding.path]
        start, _, assignments = finding.help.partition(", then set ")
        kept = start.replace(",", "").split()
        args = parser.parse_args([word for part in parts if part[0] in kept for word in part])
        exec(assignments, {"args": args})
        assert args == parser.parse_args(words), finding.help
