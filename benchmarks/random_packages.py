"""A seeded random Bazel workspace: macros, globs, selects and aliases, with labels in every spelling."""

import random
import re

from random_starlark import EXPORTS, LIBRARY, expression

MACROS = """
load("@rules_python//python:defs.bzl", "py_test", _library = "py_library")

COMMON = ["//tools:common"]

def service(name, srcs = None, deps = [], extra = (), **kwargs):
    if srcs == None:
        srcs = native.glob(["*.py"], exclude = ["*_test.py"], allow_empty = True)
    _library(name = name + "_lib", srcs = srcs, deps = deps + COMMON, **kwargs)
    for index, suffix in enumerate(extra):
        _library(name = "{}_{}{}".format(name, suffix, index), deps = [":%s_lib" % name])

def py_suite(name, srcs, **kwargs):
    deps = kwargs.pop("deps", [])
    for src in srcs:
        py_test(name = name + "_" + src.replace("/", "_"), srcs = [src], main = src, deps = deps, **kwargs)

def strict_py_library(name, **kwargs):
    if type(kwargs.get("deps")) == type(select({"//conditions:default": []})):
        kwargs["deps"] += ["//tools:configurable"]
    else:
        kwargs["deps"] = sorted(depset(kwargs.get("deps", []) + COMMON).to_list())
    native.py_library(name = name, **kwargs)

def once(name):
    if not native.existing_rule(name):
        _library(name = name, deps = ["//%s:%s_%d" % (native.package_name(), name, len(native.existing_rules()))])

def with_labels(name):
    _library(name = name, deps = [Label(":common"), Label("//tools:other"), native.package_relative_label(":near")])

def with_label_parts(name, label):
    parsed = native.package_relative_label(label)
    _library(name = name, deps = ["//%s:%s_part" % (parsed.package, parsed.name)])

def for_subpackages(name):
    below = native.subpackages(include = ["**"], allow_empty = True)
    _library(name = name, deps = ["//%s/%s:all_of" % (native.package_name(), child) for child in below])

def by_platform(**arms):
    return select({("//conditions:" if key == "default" else "//tools:") + key: arm for key, arm in arms.items()})

def apply(rule, *names, **kwargs):
    for name in names:
        rule(name = name, **kwargs)

kit = struct(service = service, nested = struct(once = once))
"""
LOADS = """\
load("@rules_python//python:defs.bzl", "py_binary", library = "py_library", "py_library", "py_test")
load("//tools:macros.bzl", "COMMON", "apply", "by_platform", svc = "service", "kit", "py_suite", "strict_py_library")
load("@generated//tools:macros.bzl", "once", "with_labels", "with_label_parts", "for_subpackages")
load(":local.bzl", "LOCAL", "local_macro")
"""
LOCAL = """\
load("//tools:macros.bzl", "service")
LOCAL = {deps}
def local_macro(name, deps = LOCAL):
    service(name = name.upper(), srcs = [], deps = deps)
"""
FILES = [
    *("a.py", "b.py", "Upper.py", "a_test.py", "b_test.py", "__init__.py", ".hidden.py", "a.b.py", "notes.txt"),
    *("[x].py", "with space.py", "d/a.py", "d/.dot.py", "d/x_test.py", "d/e/a.py", "d/e/f/deep.py", ".git_like/a.py"),
    *("d/.cache/b.py", "dir.py/inner.py", "sub/a.py", "sub/in/b.py", "d/sub/c.py", "tests/t_test.py", "UP.PY"),
]
PATTERNS = [
    *("*.py", "**/*.py", "*", "**", "d/*", "d/**", "d/**/*.py", "*/*.py", "*/*", "**/a.py", "**/*_test.py", "a*.py"),
    *("*_test.py", ".*", ".*.py", "**/.*", "a.py", "absent.py", "d/e/a.py", "sub/*.py", "sub/a.py", "**/e/**", "*.*"),
    *("[x].py", "upper.py", "*a*", "**/**/a.py", "d/*/*/*.py", "**/*", ".git_like/*", "*/**/b.py", "d", "*.b.*"),
]
# `<deps>` and similar placeholders are filled by the methods of `PackageWriter`.
STATEMENTS = [
    "py_library(name = <name>, srcs = <srcs>, deps = <deps>)",
    "library(\n    name = <name>,\n    srcs = <srcs>,  # why\n    deps = <deps>,\n)",
    'py_binary(name = <name>, srcs = ["main.py"], main = "main.py", deps = <deps>)',
    'py_test(name = <name>, srcs = ["main.py"] + <glob>[:0], main = "main.py", deps = <deps>)',
    "py_library(name = <name>, srcs = <glob>)",
    "py_library(name = <name>, srcs = [path for path in <glob> if not path.startswith('d/')][:3])",
    "[py_library(name = <name> + str(i), srcs = [src], deps = <deps>) for i, src in enumerate(<glob>[:3])]",
    "[py_library(name = <name> + key, deps = deps) for key, deps in {'k': <deps>, 'l': <deps>}.items()]",
    "alias(name = <name>, actual = <label>)",
    'alias(name = <name>, actual = select({"//tools:linux": <label>, "//conditions:default": <label>}))',
    "alias(name = <name>, actual = by_platform(mac = <label>))",
    "svc(name = <name>, deps = <deps>)",
    "svc(<name>, <srcs>, <deps>, extra = ('x', 'y'), testonly = True)",
    "kit.service(name = <name>, srcs = <srcs>)",
    "py_suite(name = <name>, srcs = glob(['**/*_test.py'], allow_empty = True), deps = <deps>, size = 'small')",
    "strict_py_library(name = <name>, srcs = <srcs>, deps = <deps>)",
    "strict_py_library(name = <name>)",
    "once('single')",
    "kit.nested.once(name = 'single')",
    "with_labels(<name>)",
    "with_label_parts(name = <name>, label = <label>)",
    "for_subpackages(name = <name>)",
    "local_macro(name = <name>)",
    "local_macro(<name>, deps = <deps>)",
    "apply(py_library, <name>, <name>, deps = <deps>)",
    "apply(strict_py_library, <name>, srcs = <srcs>)",
    "py_library(name = <name>, deps = <deps>) if <condition> else None",
    "SHARED = <labels>\npy_library(name = <name>, deps = SHARED)\nSHARED.append(<label>)\n"
    "py_library(name = <name>, deps = SHARED)",
]
PIECES = {
    "deps": [
        *("<labels>", "<labels>", "LOCAL", "LOCAL + <labels>", "<select>", "<labels> + <select>"),
        *("<select> + <labels> + <select>", "(<labels> if <condition> else <select>)", "list(tuple(<labels>))"),
    ],
    "labels": ["[]", "[<label>]", "[<label>, <label>]", "[<label> + s for s in ['a', 'b'] if <condition> or s == 'b']"],
    "select": [
        'select({"//tools:linux": <labels>, "//tools:mac": <labels>})',
        'select({"//conditions:default": <labels>}, no_match_error = "none")',
        "select({'//tools:' + os: [<label> + os] for os in ('linux', 'mac')})",
        "by_platform(linux = <labels>, default = <labels>)",
    ],
    "srcs": [
        "<glob>",
        "<glob>",
        "[]",
        '["main.py"]',
        '[":main.py"]',
        'by_platform(linux = <glob>, default = ["main.py"])',
    ],
    "glob": [
        "glob([<pattern>], allow_empty = True)",
        "glob([<pattern>, <pattern>], [<pattern>], allow_empty = True)",
        "glob(include = ['**'], exclude = [<pattern>, <pattern>], allow_empty = True)",
        "[path for path in glob([<pattern>], allow_empty = True) if path.endswith('.py')]",
    ],
    "label": [
        *('":t#"', '"t#"', '"//PACKAGE:t#"', '"//other/t#"', '"@//other:t#"', '"@@//other:t#"', '"//:t#"'),
        *('"@generated//other:t#"', '"@pip//t#"', '"@pip//t#:pkg"', '":dir/t#"', '"//%s:t#" % package_name()'),
    ],
    "pattern": [f'"{pattern}"' for pattern in PATTERNS],
}
_HOLE = re.compile("<({})>".format("|".join([*PIECES, "name", "condition"])))
_PROBES = 12


class PackageWriter:
    def __init__(self, chance: random.Random, package: str) -> None:
        self._chance = chance
        self._package = package
        self._count = 0

    def files(self) -> dict[str, str]:
        chance = self._chance
        files = dict.fromkeys(["main.py", *chance.sample(FILES, chance.randrange(len(FILES)))], "")
        for folder in ("sub", "d/sub", "d/e"):
            if chance.random() < 0.3:
                files[f"{folder}/{chance.choice(['BUILD', 'BUILD.bazel'])}"] = ""
        files["local.bzl"] = LOCAL.format(deps=self._fill('["//other:t#", ":t#"]'))
        lines = [LOADS + 'load("//tools:language.bzl", {})'.format(", ".join(f'"{name}"' for name in EXPORTS))]
        lines += [self._fill(statement) for statement in chance.sample(STATEMENTS, 8)]
        # Each probe shows the value of one expression as a dep.
        for index in range(_PROBES):
            value = expression(chance, chance.choice(["str", "int", "bool", "strs", "dict"]), chance.randint(1, 4))
            lines.append(f'py_library(name = "probe{index}", deps = ["//values:" + as_name({value})])')
        name = chance.choice(["BUILD", "BUILD.bazel"])
        files[name] = "\n".join(lines) + "\n"
        if name == "BUILD.bazel" and chance.random() < 0.2:
            files["BUILD"] = 'py_library(name = "shadowed")\n'
        return {f"{self._package}/{path}": text for path, text in files.items()}

    def _fill(self, template: str) -> str:
        template = re.sub("(?<=t)#", lambda _: self._fresh(), template).replace("PACKAGE", self._package)
        return _HOLE.sub(lambda hole: self._piece(hole[1]), template)

    def _piece(self, kind: str) -> str:
        if kind == "name":
            return f'"n{self._fresh()}_"'
        if kind == "condition":
            return expression(self._chance, "bool", 2)
        return self._fill(self._chance.choice(PIECES[kind]))

    def _fresh(self) -> str:
        # Bazel refuses a name or a dep that is there twice.
        self._count += 1
        return str(self._count)


def workspace(seed: int, count: int) -> dict[str, str]:
    """Return the files by path. A package depends only on the seed and its own number."""
    files = {"tools/BUILD": "", "tools/macros.bzl": MACROS, "tools/language.bzl": LIBRARY}
    files |= {"BUILD": "", "other/BUILD": "", "values/BUILD": ""}
    for number in range(count):
        package = f"gen/p{number}" if number % 3 else f"gen/deep/er-{number}/pkg"
        files |= PackageWriter(random.Random(f"{seed}/{number}"), package).files()
    return files
