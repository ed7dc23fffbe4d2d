"""Seeded random programs. They need not make sense: the evaluator must only survive them."""

import json
import os
import random
import re
import subprocess
import sys

import pytest
from starlark_host import Evaluated, plain

from deplint.errors import UnreadableError
from deplint.starlark.builtins import BUILTINS
from deplint.starlark.methods import METHODS

PRELUDE = """\
load("@outside//:defs.bzl", "far")
a, b, c = ["x", ":y"], {"k": [1], "name": "n"}, "p%sq{}"
def f(name = "t", *args, **kwargs):
    return [name, args, kwargs]
"""
ATOMS = [
    *(
        "a",
        "b",
        "c",
        "f",
        "None",
        "True",
        "0",
        "-1",
        "3",
        "1.5",
        '""',
        '"k"',
        '":t"',
        '"**"',
        '"*.py"',
        "()",
        "[]",
        "{}",
    ),
    *("far", "far.away()", "[far]", "{far: a}", "(a if far else c)", "(1 if far else f)", "struct(k = a)", "range(4)"),
    *('select({"p": a, "q": []})', 'select({"p": "s", "q": None})', 'select({"p": b})', "set([1, c])", "depset(a)"),
]
OPERATORS = [*"+-*/%&|^<", "//", "<<", ">>", "==", "!=", ">=", "in", "and", "or"]
EXPRESSIONS = [
    *(
        "(<e> <op> <e>)",
        "(<e> <op> <e>)",
        "(not <e>)",
        "(-<e>)",
        "(<e> if <e> else <e>)",
        "(<e>)[<e>]",
        "(<e>)[<e>:<e>]",
    ),
    *("[<e>, <e>]", "(<e>, <e>)", "{<e>: <e>}", "[<e> for a in <e> if <e>]", "{<e>: <e> for a, c in <e>}", "(<e>).k"),
    *("<function>(<arguments>)", "(<e>).<method>(<arguments>)") * 4,
    *("(<e>)(<arguments>)", "(lambda a, c = <e>: <e>)", "(<e>).<method>", 'f"{a}{b!r}{far}"'),
]
ARGUMENTS = ["", "<e>", "<e>", "<e>, <e>", "<e>, <e>, <e>", "*<e>", "**<e>", "<e>, key = <e>", "name = <e>"]
STATEMENTS = [
    *("a = <e>", "b[<e>] = <e>", "a, c = <e>", "c += <e>", "b |= <e>", "a[<e>] += <e>", "<e>", "<e>", "return <e>"),
    *("if <e>:<block>else:<block>", "if <e>:<block>", "for c in <e>:<block>", "def f(a, *b, c = <e>):<block>", "break"),
    "py_library(name = <e>, srcs = <e>, deps = <e>, visibility = <e>, **<e>)",
    'py_test(name = "t", srcs = glob(<e>, exclude = <e>), deps = [<e>], main = <e>, tags = <e>)',
    'alias(name = "l", actual = <e>)',
]
CHOICES = {
    "op": OPERATORS,
    "function": [*BUILTINS, "glob", "Label", "existing_rule", "far", "package", "rule", "macro"],
    "method": sorted({name for methods in METHODS.values() for name in methods}),
    "arguments": ARGUMENTS,
}


def fill(chance, template, depth):
    def hole(found):
        if found[1] == "block":
            lines = "\n".join(fill(chance, chance.choice(STATEMENTS), depth - 1) for _ in range(2)) if depth else "pass"
            return "".join(f"\n  {line}" for line in lines.split("\n")) + "\n"
        if found[1] == "e":
            is_leaf = depth <= 0 or chance.random() < 0.4
            return chance.choice(ATOMS) if is_leaf else fill(chance, chance.choice(EXPRESSIONS), depth - 1)
        return fill(chance, chance.choice(CHOICES[found[1]]), depth)

    return re.sub(r"<(\w+)>", hole, template)


def program(seed):
    chance = random.Random(seed)
    return PRELUDE + "".join(fill(chance, chance.choice(STATEMENTS), 2) + "\n" for _ in range(8))


def outcome(text):
    try:
        evaluated = Evaluated(text)
    except UnreadableError as error:
        return error.cause
    return evaluated.vm.failures


def test_random_programs_fail_only_as_starlark_does():
    for seed in range(600):
        result = outcome(program(seed))
        assert not isinstance(result, str) or "limit" in result, program(seed)
        assert not re.search(r"'(Opaque|Either|Interpreter|Budget)'", str(result)), program(seed)


def test_garbled_programs_are_evaluated_or_refused():
    chance = random.Random(0)
    results = set()
    for seed in range(400):
        text = program(seed)
        at = chance.randrange(len(text))
        garbled = text[:at] + chance.choice(["", "\\", '"', "(", "\t", "\f", "é", "=", "\n"]) + text[at + 1 :]
        results.add(type(outcome(garbled)))
    assert results == {str, list}


@pytest.mark.parametrize("name", ["BUILD", "BUCK"])
def test_results_depend_on_neither_hash_seeds_nor_workers(repo, name):
    repo.write({"MODULE.bazel" if name == "BUILD" else ".buckconfig": ""})
    for seed in range(40):
        load = f'load("//p{seed // 8}:defs.bzl", "a", "b", "f")\n'
        repo.write({f"p{seed}/{name}": program(seed).replace(PRELUDE, load), f"p{seed}/defs.bzl": program(-seed)})

    def output(hash_seed, jobs):
        command = [sys.executable, "-m", "deplint", "targets", "--all", "--output-format=json", "--no-cache"]
        variables = {**os.environ, "PYTHONHASHSEED": hash_seed}
        done = subprocess.run([*command, "--jobs", jobs], env=variables, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["targets"], done.stderr

    first = output("1", "1")
    assert len(first[0]) > 20
    assert first == output("2", "2")


def test_an_unknown_argument_never_makes_a_builtin_fail():
    calls = ['"a b".split(@, @)', '"a".startswith((@, "b"))', '"a".replace("a", @)', "enumerate([1], @)", "int(@, @)"]
    calls += ["sorted([@, 1], reverse = @)", "range(1, @)", "[1].index(1, @)", '"{1}".format(*@)', "min(1, @)"]
    for call in calls:
        evaluated = Evaluated(f"x = {call.replace('@', 'far')}")
        assert not evaluated.errors, call
        assert "Ellipsis" in repr(plain(evaluated.names["x"])), call
