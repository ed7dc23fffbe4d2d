"""A seeded random workspace for Bazel 8 and later, in which many deps are refused for visibility or `testonly`.

Libraries under `gen/libs` and in a second module have no deps of their own. Each target under `gen/users` has one, so
that Bazel's refusal of the target is a refusal of that dep.
"""

import random

MACROS = """\
load("@rules_python//python:defs.bzl", "py_library")

def _pair(name, visibility, srcs, testonly):
    py_library(name = name, srcs = srcs, visibility = visibility, testonly = testonly)
    py_library(name = name + "_inner")
    py_library(name = name + "_open", visibility = ["//gen/users:__subpackages__"])

pair = macro(
    implementation = _pair,
    attrs = {"srcs": attr.label_list(allow_files = True), "testonly": attr.bool(configurable = False)},
)

def _forward(name, visibility, **kwargs):
    py_library(name = name, visibility = visibility, **kwargs)

forward = macro(implementation = _forward, inherit_attrs = py_library)

def _with_runtime(name, visibility, runtime):
    py_library(name = name, deps = [runtime], visibility = visibility)

with_runtime = macro(
    implementation = _with_runtime,
    attrs = {"runtime": attr.label(default = ":runtime", configurable = False)},
)

def _with_private(name, visibility, _runtime):
    py_library(name = name, deps = [_runtime])

with_private = macro(
    implementation = _with_private,
    attrs = {"_runtime": attr.label(default = ":runtime", configurable = False)},
)

def _by_text(name, visibility, text):
    py_library(name = name, deps = [text])

by_text = macro(implementation = _by_text, attrs = {"text": attr.string(configurable = False)})

def _last(name, visibility):
    py_library(name = name, deps = [":" + rule_name for rule_name in native.existing_rules() if rule_name == "plain"])

last = macro(implementation = _last, finalizer = True)
"""
NESTING = """\
load("//macros:defs.bzl", "forward", "pair")

def _nested_pair(name, visibility):
    pair(name = name, visibility = visibility)

nested_pair = macro(implementation = _nested_pair)

def _nested_forward(name, visibility, deps):
    forward(name = name, deps = deps)

nested_forward = macro(implementation = _nested_forward, attrs = {"deps": attr.label_list()})

def _own_dep(name, visibility, package):
    forward(name = name, deps = ["//%s:plain" % package])

own_dep = macro(implementation = _own_dep, attrs = {"package": attr.string(configurable = False)})
"""
RULES = 'load("@rules_python//python:defs.bzl", "py_library")\n'
LOADS = f"""{RULES}\
load("//macros:defs.bzl", "by_text", "forward", "last", "pair", "with_private", "with_runtime")
load("//nesting:defs.bzl", "nested_forward", "nested_pair", "own_dep")
"""
GROUPS = """\
package_group(name = "even", packages = ["//gen/users/even/..."])
package_group(name = "not_even", packages = ["//gen/...", "-//gen/users/even/..."])
package_group(name = "authors", packages = ["//macros"], includes = [":even"])
"""
VISIBILITIES = [
    *("//visibility:public", "//visibility:private", "//gen/users:__subpackages__", "//gen/users/odd:__subpackages__"),
    *("//gen/users:__pkg__", "//macros:__pkg__", "//nesting:__pkg__", "//groups:even", "//groups:not_even"),
    "//groups:authors",
]
MODULE_VISIBILITIES = ["//visibility:public", "//visibility:private", "@@//gen/users/odd:__subpackages__"]
LIBRARIES = [
    'py_library(name = "plain", srcs = ["plain.py"], {})',
    'pair(name = "pair", srcs = ["plain.py"], {})',
    'forward(name = "forwarded", srcs = glob(["*.py"]), {})',
    'alias(name = "other_name", actual = ":plain", {})',
]
LIBRARY_NAMES = ["plain", "pair", "pair_inner", "pair_open", "forwarded", "other_name", "nested", "nested_open"]
USERS = [
    'py_library(name = "{name}", deps = ["{dep}"])',
    'py_library(name = "{name}", deps = ["{dep}"], testonly = True)',
    'py_library(name = "{name}", deps = ["{dep}"], testonly = False)',
    'forward(name = "{name}", deps = ["{dep}"])',
    'forward(name = "{name}", deps = ["{dep}"], testonly = True)',
    'nested_forward(name = "{name}", deps = ["{dep}"])',
    'with_runtime(name = "{name}")',
    'with_runtime(name = "{name}", runtime = "{dep}")',
    'with_private(name = "{name}")',
    'by_text(name = "{name}", text = "{dep}")',
    'own_dep(name = "{name}", package = "{package}")',
]
# What the configuration leaves out. A reader that missed a line of it would list one of these packages.
LEFT_OUT = ["gen/by_import", "gen/by_nested_import", "gen/by_repo", "gen/libs/deep/by_pattern"]
CONFIGURATION = {
    "MODULE.bazel": 'module(name = "generated")\ninclude("//modules:first.MODULE.bazel")\n',
    "modules/BUILD": "",
    "modules/first.MODULE.bazel": 'bazel_dep(name = "rules_python")\ninclude("//modules:second.MODULE.bazel")\n',
    "modules/second.MODULE.bazel": (
        'bazel_dep(name = "second", repo_name = "renamed")\n'
        'local_path_override(module_name = "second", path = "second")\n'
    ),
    ".bazelrc": "import %workspace%/rc/first.bazelrc\ntry-import %workspace%/absent.bazelrc\n",
    "rc/first.bazelrc": "common --deleted_packages=gen/by_import\ntry-import %workspace%/rc/second.bazelrc\n",
    "rc/second.bazelrc": "common \\\n  --deleted_packages=gen/by_nested_import  # and a comment\n",
    "second/MODULE.bazel": 'module(name = "second")\nbazel_dep(name = "rules_python")\n',
    "macros/BUILD": RULES + 'py_library(name = "runtime", visibility = ["//visibility:private"], testonly = False)\n',
    "macros/defs.bzl": MACROS,
    "nesting/BUILD": "",
    "nesting/defs.bzl": NESTING,
    "groups/BUILD": GROUPS,
}


def _limits(chance: random.Random, visibilities: list[str], prefix: str = "", *, testonly: float = 0.2) -> str:
    """Return random `visibility` and `testonly` arguments, or neither. `prefix` is for `package()` and `repo()`."""
    stated = [f'{prefix}visibility = ["{chance.choice(visibilities)}"]'] if chance.random() < 0.6 else []
    stated += [f"{prefix}testonly = True"] if chance.random() < testonly else []
    return ", ".join(stated)


def _package_call(chance: random.Random, visibilities: list[str]) -> str:
    defaults = _limits(chance, visibilities, "default_") if chance.random() < 0.5 else ""
    return f"package({defaults})\n" if defaults else ""


def _libraries(chance: random.Random) -> str:
    lines = [call.format(_limits(chance, VISIBILITIES, testonly=0.2 * ("alias" not in call))) for call in LIBRARIES]
    lines += [f'nested_pair(name = "nested", {_limits(chance, VISIBILITIES, testonly=0)})']
    lines.insert(chance.randrange(len(lines) + 1), 'last(name = "last")')
    return LOADS + _package_call(chance, VISIBILITIES) + "\n".join(lines) + "\n"


def _users(chance: random.Random, count: int) -> str:
    lines = []
    for index, template in enumerate(USERS):
        number = chance.randrange(count)
        package = f"gen/libs/p{number}"
        dep = f"@renamed//p{number}:plain" if chance.random() < 0.15 else f"//{package}:{chance.choice(LIBRARY_NAMES)}"
        lines.append(template.format(name=f"user{index}", dep=dep, package=package))
    return LOADS + _package_call(chance, VISIBILITIES) + "\n".join(lines) + "\n"


def workspace(seed: int, count: int) -> dict[str, str]:
    """Return the files of `count` packages: equal shares of libraries, the second module's libraries, and users."""
    chance, share = random.Random(seed), max(count // 3, 1)
    files = CONFIGURATION | {f"{package}/BUILD": RULES + 'py_library(name = "left_out")\n' for package in LEFT_OUT}
    files["REPO.bazel"] = (
        f'repo(default_visibility = ["{chance.choice(VISIBILITIES[2:])}"])\n'
        'ignore_directories(["gen/by_repo", "**/by_pattern"])\n'
    )
    files["second/REPO.bazel"] = f'repo(default_visibility = ["//visibility:public"], default_testonly = {seed % 2})\n'
    for number in range(share):
        library = LIBRARIES[0].format(_limits(chance, MODULE_VISIBILITIES))
        users = f"gen/users/{'odd' if number % 2 else 'even'}/p{number}"
        files |= {f"gen/libs/p{number}/BUILD": _libraries(chance), f"gen/libs/p{number}/plain.py": ""}
        files[f"second/p{number}/BUILD"] = RULES + _package_call(chance, MODULE_VISIBILITIES) + library + "\n"
        files |= {f"second/p{number}/plain.py": "", f"{users}/BUILD": _users(chance, share)}
    return files
