"""Random edits to a small repository that uses most of what deplint reads, so that results depend on one another."""

PACKAGES = ("a", "b", "c", "a/inner")
STEMS = ("one", "two", "test_one")
OUTSIDE = ("@pypi//numpy", "@pypi//yaml", "@other//b:one", "//gone:one", "@absl//absl/flags", "@absl//absl:app")
MACROS = "def lib(name, **rest):\n    native.{rule}(name = name, srcs = [name + '.py'], **rest)\n"
PARSER = """import argparse
def main(argv=None):
    parser = argparse.ArgumentParser()
    parser.add_argument("--{flag}")
    return parser.parse_args(argv)
if __name__ == "__main__":
    main()
"""
PROJECT = """[build-system]
build-backend = "setuptools.build_meta"
[project]
name = "a"
version = "1"
dependencies = {dependencies}
[project.optional-dependencies]
more = ["requests"]
[tool.setuptools]
packages = {packages}
"""
SETTINGS = (
    "",
    'exclude = ["c"]',
    'import-roots = ["b"]',
    'prefixes = ["up"]',
    'test-files = ["two.py"]',
    'rule-kinds = { other_rule = "library" }',
    'module-labels = { yaml = "@pypi//yaml" }',
)


class RandomTree:
    def __init__(self, repo, rng, *, is_buck):
        self._repo = repo
        self._rng = rng
        self._is_buck = is_buck
        self._rule = "python" if is_buck else "py"
        self._build_file = "BUCK" if is_buck else "BUILD"

    def create(self):
        self._repo.write({".buckconfig" if self._is_buck else "MODULE.bazel": "", self._build_file: ""})
        self._repo.write({"defs.bzl": MACROS.format(rule=f"{self._rule}_library")})
        for package in PACKAGES:
            self._repo.write({f"{package}/{self._build_file}": self._package()})
            self._repo.write({f"{package}/{stem}.py": self._source() for stem in STEMS})
        for _ in range(15):
            self._write(*self._other_file())

    def edit(self):
        """Change one file, and return its path."""
        choose = self._rng.choice
        path, text = choose([self._source_file] * 4 + [self._line_of_package] * 5 + [self._other_file] * 3)()
        return self._write(path, None if self._rng.random() < 0.08 else text)

    def _write(self, path, text):
        file = self._repo.root / path
        file.unlink(missing_ok=True)
        if text and text.startswith("-> "):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.symlink_to(text.removeprefix("-> "))
        elif text is not None:
            self._repo.write({path: text.encode()})
        return path

    def _source_file(self):
        return f"{self._rng.choice([*PACKAGES, 'b/loose'])}/{self._rng.choice(STEMS)}.py", self._source()

    def _source(self):
        return "".join(self._import() for _ in range(self._rng.randrange(4)))

    def _import(self):
        choose = self._rng.choice
        package, stem = choose([*PACKAGES, "b/loose"]).replace("/", "."), choose([*STEMS, "made", "linked"])
        statement = choose(
            [f"import {package}.{stem}", f"from {package} import {stem}"] * 3
            + [f"import {stem}", f"from . import {stem}", f"import up.{package}.{stem}", f"import acme.{stem}"]
            + ["import numpy", "import yaml", "import requests", "from absl import flags", f"NAME = '{package}.{stem}'"]
        )
        forms = ["{}\n"] * 8 + ["def later():\n    {}\n", "try:\n    {}\nexcept ImportError:\n    pass\n"]
        return choose([*forms, "{}  # deplint: ignore[missing-dep]\n"]).format(statement)

    def _package(self):
        return 'load("//:defs.bzl", "lib")\n' + "".join(map(self._target, STEMS))

    def _line_of_package(self):
        path = f"{self._rng.choice(PACKAGES)}/{self._build_file}"
        if not (self._repo.root / path).exists():
            return path, self._package()
        load, *lines = self._repo.read(path).splitlines(keepends=True)
        name = self._rng.choice([*STEMS, "extra"])
        lines = [line for line in lines if f'name = "{name}"' not in line and line.endswith(")\n")]
        other_lines = ["", "# a remark\n", "# gazelle:python_root\n", "unfinished(\n", "unknown_macro()\n"]
        lines.insert(self._rng.randint(0, len(lines)), self._rng.choice([self._target(name)] * 20 + other_lines))
        return path, "".join([load, *lines])

    def _label(self):
        choose = self._rng.choice
        name = choose([*STEMS, "extra"])
        return choose(
            [f"//{choose(PACKAGES)}:{name}"] * 5 + [f":{name}", f"//up/a:{name}", *OUTSIDE[:2], choose(OUTSIDE)]
        )

    def _target(self, name):
        choose, rule = self._rng.choice, self._rule
        deps = [self._label() for _ in range(self._rng.randrange(4))]
        public = "PUBLIC" if self._is_buck else "//visibility:public"
        rest = f"deps = {deps}, visibility = {choose([[public]] * 5 + [[]])}"
        root = 'base_module = "acme"' if self._is_buck else 'imports = ["."]'
        extra = choose([""] * 5 + [root, 'data = ["two.py"]', "testonly = True"])
        role = "test" if name.startswith("test") else "library"
        calls = [f'{rule}_{role}(name = "{name}", srcs = ["{name}.py"], {rest}, {extra})'] * 8 + [
            f'lib(name = "{name}", {rest})',
            f'{rule}_library(name = "{name}", {rest})',
            f'{rule}_library(name = "{name}", srcs = glob(["**/*.py"]), {rest})',
            f'{rule}_binary(name = "{name}", srcs = ["tool.py"], main = "tool.py", args = ["--size=1"], {rest})',
            f'{rule}_binary(name = "{name}", main_module = "a.one", {rest})',
            f'alias(name = "{name}", actual = "{self._label()}")',
            f'filegroup(name = "{name}", srcs = ["two.py"])',
            f'genrule(name = "{name}", outs = ["made.py"], cmd = "")',
            f'other_rule(name = "{name}", srcs = ["{name}.py"])',
        ]
        return choose(calls) + "\n"

    def _other_file(self):
        choose = self._rng.choice
        package, flag = choose(PACKAGES), choose(["size", "colour"])
        dependencies, packages = choose([[], ["numpy"], ["numpy", "pyyaml"]]), choose([["a"], ["a", "a.inner", "b"]])
        return choose(
            [
                (f"{package}/__init__.py", choose(["", "made = 1\n", "from .one import *\n", self._source()])),
                (f"{package}/tool.py", PARSER.format(flag=flag)),
                (f"{package}/test_tool.py", f"from a.tool import main\ndef test_it():\n    main(['--{flag}', '1'])\n"),
                (f"{package}/linked.py", choose(["-> one.py", "-> ../b/two.py", self._source()])),
                (f"{package}/made.py", self._source()),
                ("run.sh", f"python {package}/tool.py --{flag} 1\n"),
                ("defs.bzl", MACROS.format(rule=f"{self._rule}_{choose(['library', 'test'])}")),
                ("pyproject.toml", PROJECT.format(dependencies=dependencies, packages=packages)),
                ("requirements.txt", choose(["numpy\n", "pyyaml\n"])),
                (".gitignore", choose(["", "made.py\n", "two.py\n"])),
                ("deplint.toml", choose(SETTINGS)),
            ]
        )
