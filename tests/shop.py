"""A small Bazel repository that the tests of fixes, reports and commands share."""

LIBRARIES = {
    "MODULE.bazel": "",
    "lib/BUILD": 'package(default_visibility = ["//visibility:public"])\n'
    + "".join(f'py_library(name = "{name}", srcs = ["{name}.py"])\n' for name in "abcd"),
    **{f"lib/{name}.py": "X = 1\n" for name in "abcd"},
}


def app(deps):
    """Return a build file whose target has this text as its deps."""
    return f'py_library(\n    name = "app",\n    srcs = ["main.py"],\n    deps = {deps},\n)\n'


def stacked(*items):
    return "[\n" + "".join(f"        {item}\n" if item else "\n" for item in items) + "    ]"


def imports(names):
    return "".join(f"import lib.{name}\n" for name in names)


CLEAN = {**LIBRARIES, "app/BUILD": app(stacked('"//lib:a",')), "app/main.py": imports("a")}
BROKEN = {**CLEAN, "app/main.py": imports("ab")}
FIXED_BUILD = app(stacked('"//lib:a",', '"//lib:b",'))
