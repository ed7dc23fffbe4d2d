"""On random programs and whole command lines, deplint refuses nothing that the real library accepts."""

import contextlib
import io
import random
import shlex
import sys

import pytest
from absl import app, flags

RULES = ("invalid-cli-args", "unknown-cli-flag")
NAMES = ["--data", "--mode", "--model", "--out", "--size", "-k", "-q"]
COMMANDS = ["fit", "show", "a"]
VALUES = ["a", "a", "a", "b", "b", "1", "1", "2", "02", "-1", "x", "", "-", "two words", "fit"]
ODD_WORDS = ["--", "--help", "-qk", "-k1", "--mod", "--siz", "--gone", "--no-out", "--mode=a", "--size=3", "-a b"]


def random_words(chance, names, count):
    """Return words that are mostly the program's own flags, each followed by about as many values as a flag takes."""
    words = []
    for name in chance.sample(names, chance.randint(max(0, len(names) - 2), len(names))):
        words += [name, *chance.choices(VALUES, k=chance.choice([0, 1, 1, 1, 1, 2]))]
    extra = chance.choices(VALUES, k=chance.choice([count, count, count, 0, count + 1]))
    for word in extra + chance.choices(ODD_WORDS, k=chance.random() < 0.15):
        words.insert(chance.choice([0, len(words), chance.randint(0, len(words))]), word)
    return words


def random_line(chance, shapes):
    words = random_words(chance, *shapes[""])
    if len(shapes) > 1 and chance.random() < 0.9:
        command = chance.choice([*shapes][1:])
        words += [command if chance.random() < 0.9 else "other", *random_words(chance, *shapes[command])]
    return words


def some(chance, *settings):
    return ", ".join(filter(None, map(chance.choice, settings)))


def argparse_options(chance, parser):
    names, count = chance.sample(NAMES, chance.randint(0, 3)), chance.choice([0, 0, 1, 2])
    choices = ["", "", "choices=['a', 'b']", "type=int, choices=(1, 2)"]
    counts = ["", "", "", "nargs='?'", "nargs='*'", "nargs='+'", "nargs=2"]
    switches = ["action='store_true'", "action='count'", "action=argparse.BooleanOptionalAction"]
    is_grouped = len(names) > 1 and chance.random() < 0.2
    lines = [f"group = {parser}.add_mutually_exclusive_group(required={chance.random() < 0.7})"] * is_grouped
    for name in names:
        kind = some(chance, switches) if chance.random() < 0.3 else some(chance, choices, [*counts, "action='append'"])
        kind = kind if name.startswith("--") or "Boolean" not in kind else ""
        required = ["", "default=None", *["required=True"] * (not is_grouped)]
        lines.append(f"{'group' if is_grouped else parser}.add_argument({name!r}, {some(chance, [kind], required)})")
    lines += [f"{parser}.add_argument('{parser}{n}', {some(chance, choices, counts)})" for n in range(count)]
    return lines, (names, count)


def argparse_program(chance):
    lines, shape = argparse_options(chance, "p")
    shapes = {"": shape}
    if chance.random() < 0.5:
        lines.append(f"commands = p.add_subparsers(dest='command', required={chance.random() < 0.5})")
        for name in chance.sample(COMMANDS, 2):
            options, shapes[name] = argparse_options(chance, name)
            lines += [f"{name} = commands.add_parser({name!r}, aliases=['{name}2'])", *options]
    made = f"p = argparse.ArgumentParser(allow_abbrev={chance.random() < 0.8})"
    return "\n".join(["import argparse", made, *lines, "p.parse_args()"]), shapes


def click_command(chance, decorator, function):
    names, count = chance.sample(NAMES, chance.randint(0, 3)), chance.choice([0, 0, 1, 2])
    choices = ["", "", "type=click.Choice(['a', 'b'])", "type=click.Choice(['A'], case_sensitive=False)"]
    kinds = ["", "", "", "nargs=2", "multiple=True", "is_flag=False, flag_value='a'"]
    lines = [decorator]
    for name in names:
        is_switch = chance.random() < 0.3
        settings = [["is_flag=True", "count=True"]] if is_switch else [choices, kinds, ["", "required=True"]]
        lines.append(f"@click.option({name!r}, {some(chance, *settings)})")
    for n in range(count):
        counts = [
            "",
            "",
            "required=False",
            "default='a'",
            "nargs=2",
            *["nargs=-1", "nargs=-1, required=True"] * (n == 0),
        ]
        lines.append(f"@click.argument('word{n}', {some(chance, choices, counts)})")
    return [*lines, f"def {function}(**given): ..."], (names, count)


def click_program(chance):
    is_group = chance.random() < 0.5
    group = f"@click.group({chance.choice(['', '', 'invoke_without_command=True'])})"
    lines, shape = click_command(chance, group if is_group else "@click.command()", "tool")
    shapes = {"": shape}
    for name in chance.sample(COMMANDS, 2) * is_group:
        command, shapes[name] = click_command(chance, "@tool.command()", name)
        lines += command
    return "\n".join(["import click", *lines, "tool()"]), shapes


def runs(code, words, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["app.py", *words])
    with contextlib.redirect_stderr(io.StringIO()), contextlib.redirect_stdout(io.StringIO()):
        try:
            exec(code, {})
        except SystemExit as stop:
            return not stop.code
    return True


def script(program, lines):
    return "".join(f"python {program} {shlex.join(words)}\n" for words in lines)


def reported(repo):
    # `--help` ends a program before it rejects an unknown flag, which is unknown all the same.
    findings = repo.check(*RULES).findings
    return {
        (f.path, f.line) for f in findings if not (f.flag and "--help" in repo.read(f.path).split("\n")[f.line - 1])
    }


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("random_program", "least_found"), [(argparse_program, 0.6), (click_program, 0.3)])
def test_whole_lines(repo, monkeypatch, random_program, least_found, seed):
    chance, accepted, refused = random.Random(seed), {}, {}
    for number in range(60):
        source, shapes = random_program(chance)
        code = compile(source, "app.py", "exec")
        lines = [random_line(chance, shapes) for _ in range(15)]
        repo.write({f"app{number}.py": source, f"go{number}.sh": script(f"app{number}.py", lines)})
        for row, words in enumerate(lines, 1):
            (accepted if runs(code, words, monkeypatch) else refused)[f"go{number}.sh", row] = source, words
    found = reported(repo)
    assert [accepted[place] for place in found & accepted.keys()] == []
    assert len(accepted) > 50
    assert len(found) > least_found * len(refused)


def absl_definitions(chance, names):
    kinds = [
        "string({!r}, None, ''{})",
        "bool({!r}, False, ''{})",
        "multi_string({!r}, [], ''{})",
        "list({!r}, [], ''{})",
    ]
    shorts = [chance.choice(["", "", f", short_name={name[0] + name[-1]!r}"]) for name in names]
    calls = (chance.choice(kinds).format(*pair) for pair in zip(names, shorts, strict=True))
    return "from absl import app, flags\n" + "".join(f"flags.DEFINE_{call}\n" for call in calls)


def absl_refuses(words):
    """Return whether absl refuses an unknown flag, or None if another error hides the answer."""
    try:
        flags.FLAGS(["app.py", *words])
    except flags.UnrecognizedFlagError:
        return True
    except flags.Error:
        return None
    finally:
        flags.FLAGS.unparse_flags()
    return False


def test_absl(repo):
    app.define_help_flags()
    chance, builtin_flags, answers = random.Random(0), set(flags.FLAGS), {}
    names = ["data", "mode", "model", "out", "size", "notes"]
    spellings = ["--{}", "--{}", "--{}=1", "-{}", "--no{}"]
    for number in range(60):
        defined = chance.sample(names, 4)
        library, main = absl_definitions(chance, defined[:2]), absl_definitions(chance, defined[2:])
        exec(library + main, {})
        pool = [*defined * 3, *names, "mod", "me", "da", "logtostderr", "only_check_args"]
        words = [chance.choice(spellings).format(name) for name in pool] + ["a", "a", "--", "--undefok=size", "-v=0"]
        lines = [chance.choices(words, k=chance.randint(1, 4)) for _ in range(15)]
        main += f"import library{number}\napp.run(print)\n"
        repo.write({f"app{number}.py": main, f"library{number}.py": library})
        repo.write({f"go{number}.sh": script(f"app{number}.py", lines)})
        answers |= {(f"go{number}.sh", row): (absl_refuses(line), line) for row, line in enumerate(lines, 1)}
        for name in set(flags.FLAGS) - builtin_flags:
            delattr(flags.FLAGS, name)
    found = reported(repo)
    assert [answers[place] for place in found if answers[place][0] is False] == []
    refused = {place for place, (is_refused, _) in answers.items() if is_refused}
    assert len(refused) > 100
    assert len(found & refused) > 0.8 * len(refused)
