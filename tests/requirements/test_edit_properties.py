"""Whatever the style of a manifest, a fix changes the one requirement and nothing else."""

import ast
import configparser
import os
import random
import re
import tomllib

import pytest

PROJECTS = int(os.environ.get("DEPLINT_TEST_MANIFESTS", "60"))
KEPT = ("attrs", "click", "numpy", "rich", "tqdm")
ADDED, REMOVED = "pyyaml", "six"


class Writer:
    """Writes a list of the names in a random style. A comment on an entry's own line has the entry's name in it."""

    def __init__(self, seed, names):
        self.runs = random.Random(seed)
        self.pick = lambda *choices: self.runs.choice(choices)
        self.names = self.pick(sorted(names), self.runs.sample(names, len(names)))
        self.indent = self.pick("  ", "    ", "\t")
        self.quote = self.pick('"', "'")

    def requirement(self, name):
        return self.pick(name, name.upper()) + self.pick("", ">=1", "[fast] >=1,<2", "==1.*; python_version >= '3'")

    def lines(self, entries, indent, comma="", last_comma=""):
        text = ""
        for index, (name, entry) in enumerate(entries, start=1):
            text += self.pick("", "", "", "\n", f'{indent}# note {index}: "{REMOVED[::-1]}", [é]\n')
            end = last_comma if index == len(entries) else comma
            text += indent + entry + end + self.pick("", "", f"  # on {name}, ]") + "\n"
        return text

    def array(self):
        texts = [(name, self.requirement(name)) for name in self.names]
        entries = [(name, f'"{text}"' if "'" in text else self.quote + text + self.quote) for name, text in texts]
        if self.pick(True, False, False):
            return "[" + self.pick(", ", ",").join(entry for _, entry in entries) + "]" + self.pick("", "  # all")
        return f"[{self.pick('', '  # all')}\n{self.lines(entries, self.indent, ',', self.pick(',', ''))}]"

    def standard(self):
        other = f'[project.optional-dependencies]\nmore = ["{REMOVED}"]\n[tool.x]\ndependencies = ["{ADDED}"]\n'
        return f'[project]\nname = "shop"\ndependencies = {self.array()}\nversion = "1"\n\n{other}'

    def poetry(self):
        forms = ('{} = "^1"', '"{}" = {{ version = "1", extras = ["x"] }}', '{0}.version = "1"\n{0}.extras = ["x"]')
        tabled = [name for name in self.names if self.pick(True, False, False)]
        entries = [(name, self.pick(*forms).format(name)) for name in self.names if name not in tabled]
        tables = [
            f'\n[tool.poetry.dependencies.{name}]\ngit = "https://example.invalid"\nrev = "1"\n' for name in tabled
        ]
        main = f'[tool.poetry.dependencies]\npython = "^3.9"\n{self.lines(entries, "")}{"".join(tables)}'
        return f'[tool.poetry]\nname = "shop"\n\n{main}\n[tool.poetry.group.x.dependencies]\n{REMOVED} = "2"\n'

    def requirements(self):
        entries = [(name, self.requirement(name).replace("; ", self.pick("; ", " \\\n  ; "))) for name in self.names]
        return self.pick("", "# heading\n", "--prefer-binary\n") + self.lines(entries, "")

    def setup_cfg(self):
        entries = self.lines([(name, self.requirement(name)) for name in self.names], self.indent)
        after = self.pick("", "zip_safe = no\n", f"\n[options.extras_require]\nmore =\n  {REMOVED}\n")
        return f"[metadata]\nname = shop\n\n[options]\ninstall_requires =\n{entries}{after}"

    def setup_py(self):
        call = f'setup(name="shop", author="Zoë", install_requires={{}}, tests_require=["{REMOVED}"])\n'
        body = self.pick(call.format(self.array() + "\n"), f"NEEDS = {self.array()}\n{call.format('NEEDS')}")
        return f"from setuptools import setup\n\n{body}"


def read_standard(text):
    document = tomllib.loads(text)
    return document["project"].pop("dependencies"), document


def read_poetry(text):
    document = tomllib.loads(text)
    return [f"{name} {value}" for name, value in document["tool"]["poetry"].pop("dependencies").items()], document


def read_requirements(text):
    lines = (line.partition("#")[0].strip() for line in re.sub(r"\\\r?\n", "", text).splitlines())
    return list(filter(None, lines)), None


def read_setup_cfg(text):
    parser = configparser.ConfigParser()
    parser.read_string(text)
    document = {name: dict(section) for name, section in parser.items()}
    return read_requirements(document["options"].pop("install_requires"))[0], document


def read_setup_py(text):
    module = ast.parse(text)
    literal = min((node for node in ast.walk(module) if isinstance(node, ast.List)), key=lambda node: node.lineno)
    entries, literal.elts = ast.literal_eval(literal), []
    return entries, ast.dump(module)


FORMS = {
    "standard": ("pyproject.toml", Writer.standard, read_standard),
    "poetry": ("pyproject.toml", Writer.poetry, read_poetry),
    "requirements.txt": ("requirements.txt", Writer.requirements, read_requirements),
    "requirements.in": ("requirements.in", Writer.requirements, read_requirements),
    "setup.cfg": ("setup.cfg", Writer.setup_cfg, read_setup_cfg),
    "setup.py": ("setup.py", Writer.setup_py, read_setup_py),
}


def is_within(short, long):
    """Return whether deleting characters from `long` gives `short`."""
    rest = iter(long)
    return all(character in rest for character in short)


@pytest.mark.parametrize("name", [ADDED, REMOVED])
@pytest.mark.parametrize("form", FORMS)
def test_a_fix_changes_one_requirement(repo, form, name):
    file, write, read = FORMS[form]
    before = {}
    for seed in range(PROJECTS):
        runs = random.Random(seed)
        kept = runs.sample(KEPT, runs.randint(0, len(KEPT)))
        text = write(Writer(seed, kept + [REMOVED] * (name == REMOVED)))
        text = runs.choice([text, text.removesuffix("\n")]).replace("\n", runs.choice(["\n", "\r\n"]))
        before[f"p{seed}/{file}"] = text = runs.choice(["", "", "\ufeff"]) + text
        imports = ["os", *kept, *["yaml"] * (name == ADDED)]
        repo.write({f"p{seed}/{file}": text.encode(), f"p{seed}/shop.py": f"import {', '.join(imports)}"})

    result = repo.run("check", "--select", "undeclared-distribution,unused-distribution", "--fix", "--unsafe-fixes")

    assert result.exit_code == 0, result.output
    for path, old in before.items():
        new = repo.read(path)
        short, long = (old, new) if name == ADDED else (new, old)
        (fewer, rest), (more, other_rest) = (read(text.removeprefix("\ufeff")) for text in (short, long))
        assert [entry for entry in more if not entry.lower().startswith(name)] == fewer, (old, new)
        assert (len(more), rest) == (len(fewer) + 1, other_rest), (old, new)
        assert is_within(short, long), (old, new)
        comments = [re.findall(rf"# (?!on {name})[^\r\n]*", text) for text in (old, new)]
        assert comments[0] == comments[1], (old, new)
        assert "\r" not in old or new.count("\n") == new.count("\r\n"), (old, new)
        assert old.startswith("\ufeff") == new.startswith("\ufeff")
