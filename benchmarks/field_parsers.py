"""Run random programs and command lines through tyro, HfArgumentParser, fire and typer, and compare with deplint.

    pip install transformers    # which needs no torch for this; the others are in the dev extra
    python benchmarks/field_parsers.py --programs 200

It fails if deplint refuses a line that the library accepts. The tests run it on a few programs, without transformers,
which takes too long to install.
"""

import argparse
import contextlib
import io
import random
import shlex
import sys
import tempfile
import types
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import deplint

RULES = ("invalid-cli-args", "unknown-cli-flag", "conflicting-cli-flag")
NAMES = ["data", "mode", "model", "max_steps", "out_dir", "notes", "k", "dry_run"]
ODD_WORDS = ["--", "-", "--gone", "--mod", "--max", "-m", "-d", "-x", "-1", "a", "--no-gone", "two words", "--gone=1"]
HEADER = """
import dataclasses, enum, pathlib
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Dict, List, Literal, Optional, Tuple, Union
class Colour(enum.Enum):
    a = "a"
    b = "b"
Mode = Literal["a", "b"]
"""


class Type(NamedTuple):
    annotation: str
    defaults: list[str]
    values: list[list[str]]  # words that are mostly right for it


ONE_WORD = [["a"], ["a"], ["b"], ["1"]]
SWITCH = [[], [], [], ["True"]]
COMMON_TYPES = [
    Type("str", ["'a'"], ONE_WORD),
    Type("int", ["1", "-1"], [["1"], ["-1"]]),
    Type("'float'", ["0.5"], [["1"], ["1e-3"]]),
    Type("bool", ["True", "False"], SWITCH),
    Type("Optional[bool]", ["None", "True"], SWITCH),
    Type("Optional[str]", ["None"], ONE_WORD),
    Type("int | None", ["None", "2"], [["1"]]),
    Type("Colour", ["Colour.a"], ONE_WORD),
    Type("pathlib.Path", ["pathlib.Path('a')"], ONE_WORD),
    Type("Optional[List[str]]", ["None"], [["a"], ["a", "b"]]),
]
LITERALS = [Type("Literal['a', 'b']", ["'a'"], ONE_WORD), Type("Mode", ["'b'"], ONE_WORD)]
PAIR = Type("Tuple[int, int]", ["(1, 2)"], [["1", "2"]])


class Program(NamedTuple):
    source: str
    # For each way to start a line, its words and the flags that may follow, with the values of each.
    forms: list[tuple[list[str], dict[str, list[list[str]]]]]


def random_line(chance: random.Random, program: Program) -> list[str]:
    start, flags = chance.choice(program.forms)
    words = list(start)
    for name in chance.sample([*flags], chance.randint(max(0, len(flags) - 2), len(flags))):
        outer, dot, last = name.rpartition(".")
        odd_forms = [f"{outer}{dot}no-{last}", f"{outer}{dot}no_{last}", f"no{name}", name[:-1], chance.choice(NAMES)]
        spelling = chance.choice(odd_forms) if chance.random() < 0.12 else name
        flag = "--" + (spelling.replace("_", "-") if chance.random() < 0.7 else spelling)
        values = chance.choice(flags[name]) if chance.random() < 0.95 else []
        words += [f"{flag}={values[0]}"] if len(values) == 1 and chance.random() < 0.2 else [flag, *values]
    if chance.random() < 0.2:
        words.insert(chance.randint(0, len(words)), chance.choice(ODD_WORDS))
    return words


def dataclass_source(chance: random.Random, header: str, fields: dict[str, Type], settings: list[str]) -> str:
    lines = ["@dataclass(kw_only=True)", f"class {header}:", "    shared: ClassVar[int] = 1"]
    for name, kind in fields.items():
        default = chance.choice(kind.defaults)
        if "(" in default and default[0].isupper():  # an instance of a dataclass
            value = f" = field(default_factory={chance.choice([default[:-2], 'lambda: ' + default])})"
        else:
            setting = chance.choice(settings).format(default=default, letter=name[0], name=name)
            value = chance.choice(["", f" = {default}", f" = {default}", f" = {default}", f" = field({setting})"])
        lines.append(f"    {name}: {kind.annotation}{value}")
    return "\n".join(lines) + "\n"


def some_fields(chance: random.Random, names: list[str], kinds: list[Type]) -> dict[str, Type]:
    return {name: chance.choice(kinds) for name in names}


def values_of(fields: dict[str, Type], prefix: str = "") -> dict[str, list[list[str]]]:
    return {prefix + name: kind.values for name, kind in fields.items()}


def tyro_program(chance: random.Random) -> Program:
    marked = [
        Type("tyro.conf.Positional[str]", ["'a'"], ONE_WORD),
        Type("tyro.conf.FlagConversionOff[bool]", ["True"], [["False"]]),
        Type("Annotated[int, tyro.conf.arg(aliases=['-x'])]", ["1"], [["1"]]),
        Type("Annotated[str, tyro.conf.arg(name='gone')]", ["'a'"], ONE_WORD),
        Type("Union[int, str]", ["1"], ONE_WORD),
    ]
    kinds = [*COMMON_TYPES * 2, *LITERALS * 2, PAIR, chance.choice(marked)]
    names, settings = chance.sample(NAMES, 6), ["default={default}", "default={default}, init=False"]
    base, own = some_fields(chance, names[:2], kinds), some_fields(chance, names[1:4], kinds)
    flags = values_of(base | own)
    source = "import tyro\n@dataclass\nclass Inner:\n    rate: int = 1\n    dry_run: bool = False\n"
    source += "@dataclass\nclass Wider(Inner):\n    size: int = 1\n"
    if chance.random() < 0.5:
        annotation = chance.choice(["Inner", "Inner", "Inner", "tyro.conf.OmitArgPrefixes[Inner]", "Optional[Inner]"])
        own[names[4]] = Type(annotation, ["Inner()", "Inner()", "Wider()"], [])
        flags |= {f"{names[4]}.{name}": [["1"]] for name in ("rate", chance.choice(["rate", "size"]))}
        flags[f"{names[4]}.dry_run"] = [[]]
    source += dataclass_source(chance, "Base", base, settings) + dataclass_source(chance, "Args(Base)", own, settings)
    if chance.random() < 0.25:
        own = some_fields(chance, names[:3], kinds)
        parameters = (f"{name}: {kind.annotation} = {chance.choice(kind.defaults)}" for name, kind in own.items())
        source, flags = f"import tyro\ndef Args({', '.join(parameters)}, size=1): ...\n", values_of(own)
    keywords = chance.choice(["", "", "", "", "use_underscores=True", "return_unknown_args=True"])
    return Program(f"{source}tyro.cli(Args, {keywords})\n", [([], flags)])


def transformers_program(chance: random.Random) -> Program:
    kinds, names = [*COMMON_TYPES, *LITERALS], chance.sample(NAMES, 6)
    settings = [
        "default={default}, metadata={{'help': 'x'}}",
        "default={default}, metadata={{'aliases': ['-{letter}']}}",
        "default={default}, metadata={{'choices': ['a', 1]}}",
        "default={default}, metadata={{'nargs': '*'}}",
        "default={default}, init=False",
        "metadata={{'help': 'x'}}",
    ]
    base, own = some_fields(chance, names[:2], kinds), some_fields(chance, names[1:3], kinds)
    other = some_fields(chance, names[3 - (chance.random() < 0.1) : 5], kinds)
    source = "from transformers import HfArgumentParser\n" + dataclass_source(chance, "Base", base, settings)
    source += dataclass_source(chance, "Args(Base)", own, settings) + dataclass_source(chance, "More", other, settings)
    source += "parser = HfArgumentParser((Args, More))\nparser.add_argument('--size', type=int)\n"
    parse = chance.choice([*["into_dataclasses()"] * 4, "into_dataclasses(return_remaining_strings=True)"])
    return Program(f"{source}parser.parse_args_{parse}\n", [([], values_of(base | own | other) | {"size": [["1"]]})])


def fire_program(chance: random.Random) -> Program:
    def function(name: str, *first: str) -> tuple[str, dict[str, list[list[str]]]]:
        names = chance.sample(NAMES, chance.randint(0, 3))
        last = chance.choices(["", "*rest", "**more"], [8, 1, 1])
        parameters = ", ".join([*first, *(f"{name}=None" for name in names), *filter(None, last)])
        result = chance.choices(["None", "1", "lambda gone=1: None"], [8, 1, name != "__init__"])[0]
        body = "pass" if name == "__init__" else f"return {result}"
        return f"def {name}({parameters}): {body}\n", {name: [*ONE_WORD, []] for name in names}

    shape = chance.choice(["function", "function", "class", "instance", "dict", "module"])
    if shape == "function":
        source, flags = function("main")
        return Program(f"import fire\n{source}fire.Fire(main)\n", [([], flags)])
    is_class = shape in ("class", "instance")
    members = {name: function(name, *["self"] * is_class) for name in ("fit", "show_all")}
    initializer, shared = function("__init__", "self") if shape == "class" else ("", {})
    parts = [source for source, _ in members.values()]
    source = "class Tool:\n    " + "    ".join(filter(None, [initializer, *parts])) if is_class else "".join(parts)
    component = {"class": "Tool", "instance": "Tool()", "dict": "{'fit': fit, 'show_all': show_all}", "module": ""}
    forms = [([name.replace("_", chance.choice("_-"))], flags | shared) for name, (_, flags) in members.items()]
    return Program(f"import fire\n{source}fire.Fire({component[shape]})\n", forms)


def typer_program(chance: random.Random) -> Program:
    def function(name: str, arguments: int) -> tuple[str, dict[str, list[list[str]]]]:
        fields = some_fields(chance, chance.sample(NAMES, chance.randint(0, 3)), [*COMMON_TYPES, PAIR])
        parameters = ["context: typer.Context"] * (chance.random() < 0.2)
        words = ["word: str", "word: str = typer.Argument('a')", "word: Annotated[List[str], typer.Argument()]"]
        parameters += [chance.choice(words)] * arguments
        for field_name, kind in fields.items():
            default, declared = chance.choice(kind.defaults), f"'--{field_name}', '-{field_name[-1]}'"
            forms = [
                f"{kind.annotation} = {default}",
                f"{kind.annotation} = {default}",
                f"{kind.annotation} = typer.Option({default}, help='x')",
                f"{kind.annotation} = typer.Option(..., {declared})",
                f"Annotated[{kind.annotation}, typer.Option({chance.choice(['', declared])})] = {default}",
                f"{kind.annotation} = typer.Option({default}, envvar='UNSET_VARIABLE')",
            ]
            parameters.append(f"{field_name}: {chance.choice(forms)}")
        return f"def {name}({', '.join(parameters)}): ...\n", values_of(fields)

    shape = chance.choice(["run", "single", "group", "callback", "nested"])
    arguments = chance.randint(0, 1)
    source, flags = function("fit", arguments)
    if shape == "run":
        return Program(f"import typer\n{source}typer.run(fit)\n", [(["a"] * arguments, flags)])
    loose = "context_settings={'ignore_unknown_options': True, 'allow_extra_args': True}"
    source = f"import typer\napp = typer.Typer()\n@app.command({chance.choice(['', '', '', loose])})\n{source}"
    forms = [(["fit"] * (shape != "single") + ["a"] * arguments, flags)]
    other, other_flags = function("show_all", 0)
    if shape == "group":
        source += f"@app.command()\n{other}"
        forms.append((["show-all"], other_flags))
    elif shape == "callback":
        source += "@app.callback()\ndef root(verbose: bool = False): ...\n"
        forms.append((["--verbose", *forms[0][0]], flags))
    elif shape == "nested":
        source += f"inner = typer.Typer()\napp.add_typer(inner, name='db')\n@inner.command('list')\n{other}"
        forms.append((["db", "list"], other_flags))
    return Program(f"{source}app()\n", forms)


GENERATORS: dict[str, Callable[[random.Random], Program]] = {
    "tyro": tyro_program,
    "transformers": transformers_program,
    "fire": fire_program,
    "typer": typer_program,
}


def runs(code: types.CodeType, words: list[str]) -> bool:
    """Return whether the program ends without an error when it is given the words."""
    module = types.ModuleType("random_program")
    with (
        mock.patch.object(sys, "argv", ["app.py", *words]),
        mock.patch.object(sys, "excepthook", sys.excepthook),  # typer replaces it
        contextlib.redirect_stderr(io.StringIO()),
        contextlib.redirect_stdout(io.StringIO()),
        warnings.catch_warnings(action="ignore"),
    ):
        sys.modules[module.__name__] = module  # quoted annotations are looked up there
        try:
            exec(code, vars(module))
        except SystemExit as stop:
            return not stop.code
        except Exception:
            return False
        finally:
            del sys.modules[module.__name__]
    return True


class Comparison(NamedTuple):
    accepted: int
    refused: int
    caught: int  # of those refused
    false_alarms: list[str]


def compare(library: str, folder: Path, *, programs: int, seed: int = 0, lines_each: int = 10) -> Comparison:
    """Write random programs with a script of lines for each into the folder, and return how deplint judges them."""
    chance = random.Random(seed)
    accepted, refused = {}, set()
    for number in range(programs):
        program = GENERATORS[library](chance)
        code = compile(HEADER + program.source, "app.py", "exec")
        lines = [random_line(chance, program) for _ in range(lines_each)]
        (folder / f"app{number}.py").write_text(HEADER + program.source)
        (folder / f"go{number}.sh").write_text("".join(f"python app{number}.py {shlex.join(line)}\n" for line in lines))
        for row, words in enumerate(lines, 1):
            if runs(code, words):
                accepted[number, row] = f"{program.source}$ {shlex.join(words)}"
            else:
                refused.add((number, row))
    reported = {}
    for finding in deplint.check(root=folder, select=RULES, cache=False, jobs=1).findings:
        number = int("".join(filter(str.isdigit, finding.path)))
        rows = range(1, lines_each + 1) if finding.path.endswith(".py") else [finding.line]  # a conflict fails them all
        reported |= {(number, row): finding.message for row in rows}
    false_alarms = [f"{accepted[place]}\n{reported[place]}" for place in sorted(reported.keys() & accepted.keys())]
    return Comparison(len(accepted), len(refused), len(refused & reported.keys()), false_alarms)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--library", choices=GENERATORS, action="append", help="all, unless some are named")
    parser.add_argument("--programs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    has_failed = False
    for library in args.library or GENERATORS:
        __import__(library)  # so that a missing library is not taken for one that refuses every line
        with tempfile.TemporaryDirectory() as folder:
            accepted, refused, caught, false_alarms = compare(
                library, Path(folder), programs=args.programs, seed=args.seed
            )
        print(*false_alarms[:5], sep="\n\n")
        print(f"{library}: refused {len(false_alarms)} of {accepted} good lines, and {caught} of {refused} bad ones")
        has_failed |= bool(false_alarms)
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
