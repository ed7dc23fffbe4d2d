"""Real Bazel's verdict on a checkout that uses rules_python and a pip hub, with every stub outside the checkout."""

import re
import sys
import venv
from pathlib import Path

from real_bazel import Tools, stub_repositories, write
from repository_model import DISTRIBUTIONS

# Bazel exits with 4 when the build succeeds and there is no test.
PASSING_STATUSES = (0, 4)
# These are a failed build, a folder that is not a workspace, and a failed test. Any other is the machine's fault.
FAILING_STATUSES = (1, 2, 3)
# WORKSPACE loads from a repository that it has not declared. Bazel reports that with the status of an internal error.
UNDECLARED_REPOSITORY = "Cycle in the workspace file detected"
REPOSITORIES = """\
def _internal(ctx):
    ctx.file("BUILD", "")
    ctx.file("config.bzl", "config = struct()")

_internal_repository = repository_rule(_internal)

def py_repositories():
    _internal_repository(name = "rules_python_internal")
"""
# As in rules_python, the hub has aliases, and `install_deps` declares the repository of each distribution.
PIP = '''\
load("@rules_python_internal//:config.bzl", "config")
load(":modules.bzl", "MODULES")

_REQUIREMENTS = """
load("@rules_python//python:pip.bzl", "whl_library")

def requirement(name):
    return "@{hub}//" + name.lower().replace("-", "_").replace(".", "_") + ":pkg"

def install_deps():
    for name, deps in {deps}.items():
        whl_library(name = "{hub}_" + name, distribution = name, deps = [requirement(dep) for dep in deps])
"""

_LIBRARY = """
py_library(
    name = "pkg",
    srcs = glob(["site-packages/**/*.py"]),
    imports = ["site-packages"],
    deps = {},
    visibility = ["//visibility:public"],
)
"""

def _whl_library(ctx):
    if ctx.attr.distribution not in MODULES:
        fail("No matching distribution found for " + ctx.attr.distribution)
    module, text = MODULES[ctx.attr.distribution]
    ctx.file("site-packages/%s/__init__.py" % module, text)
    ctx.file("BUILD", _LIBRARY.format(ctx.attr.deps))

whl_library = repository_rule(_whl_library, attrs = {"distribution": attr.string(), "deps": attr.string_list()})

def _pip_parse(ctx):
    required_by = {}
    pin = None
    for line in ctx.read(ctx.attr.requirements_lock).replace("-", "_").splitlines():
        if "==" in line:
            pin = line.partition("==")[0]
            required_by[pin] = []
        elif pin and line.strip().startswith("#"):
            required_by[pin].append(line.split(" ")[-1])
    deps = {name: [other for other in required_by if name in required_by[other]] for name in required_by}
    ctx.file("BUILD", "")
    ctx.file("requirements.bzl", _REQUIREMENTS.format(hub = ctx.name, deps = deps))
    for name in deps:
        alias = 'alias(name = "%s", actual = "@%s_%s//:pkg", visibility = ["//visibility:public"])\\n'
        ctx.file(name + "/BUILD", "".join([alias % (target, ctx.name, name) for target in (name, "pkg")]))

pip_parse = repository_rule(_pip_parse, attrs = {"requirements_lock": attr.label(mandatory = True)})
'''
TEST_OPTIONS = [
    "--symlink_prefix=/",
    "--test_output=errors",
    # A test's own empty /tmp would hide Bazel's scripts, when the environment is in the real one.
    "--noincompatible_sandbox_hermetic_tmp",
    # The rest only save time.
    "--notest_keep_going",
    "--nobuild_runfile_links",
    "--noexperimental_split_xml_generation",
    "--nogenerate_json_trace_profile",
]


def prepare(scratch: Path) -> None:
    """Write the stubs, and the options that make Bazel use them."""
    stubs = stub_repositories()
    stubs["rules_python"] |= {
        "python/repositories.bzl": REPOSITORIES,
        "python/pip.bzl": PIP,
        "python/modules.bzl": f"MODULES = {_stub_modules()!r}\n",
    }
    options = ["common --noenable_bzlmod --repository_disable_download"]
    for name, files in stubs.items():
        write(scratch / "stubs" / name, files)
        options.append(f"common '--override_repository={name}={scratch / 'stubs' / name}'")
    # An interpreter with nothing installed, so that a distribution can only come from the hub.
    venv.create(scratch / "python", symlinks=True)
    options.append(f"test '--test_env=PATH={scratch / 'python/bin'}:/usr/bin:/bin'")
    # The tests that one edit changed need not run again when the next edit restores their inputs.
    options.append(f"test '--disk_cache={scratch / 'cache'}'")
    options += [f"test {option}" for option in TEST_OPTIONS]
    write(scratch, {"offline.bazelrc": "\n".join(options) + "\n"})


def first_error(tools: Tools) -> str | None:
    """Return the first error of `bazel test //...` without this machine's paths, or None if it passes."""
    done = tools.bazel("test", "//...")
    if done.returncode in PASSING_STATUSES:
        return None
    if done.returncode not in FAILING_STATUSES and UNDECLARED_REPOSITORY not in done.stderr:
        sys.exit(f"bazel test exited with {done.returncode}:\n{done.stderr[-4000:]}")
    line = _test_error(done.stdout) if done.returncode == 3 else _build_error(done.stderr)
    line = re.sub(r"/[^\s'\"(]*\.runfiles/\w+/", "", line.replace(f"{tools.root}/", ""))
    line = re.sub(re.escape(str(tools.root.parent)) + r"(/output/external|/\w+)?/?", "", line)
    return re.sub(r"(?<![\w/@.:*}-])/(?:[\w.-]+/){2,}", "", line).strip()[:300]


def _test_error(output: str) -> str:
    test = re.search(r"Test output for (\S+):", output)
    error = re.search(r"^\w*Error\b.*", output, re.MULTILINE)
    return f"{test[1] if test else 'a test'} failed" + (f": {error[0]}" if error else "")


def _build_error(output: str) -> str:
    # A traceback has its message on its last line.
    error = re.search(
        r"^(?:ERROR: (?!.*Traceback|.*An error occurred)|Error(?: in \w+)?: )(.*)(?:(?<=:)\n(.*))?", output, re.M
    )
    return " ".join(filter(None, error.groups())) if error else output.strip().splitlines()[-1]


def _stub_modules() -> dict[str, tuple[str, str]]:
    """Return the name and text of each distribution's module, which imports those that it requires."""
    modules = {}
    for name, distribution in DISTRIBUTIONS.items():
        imports = "".join(f"import {DISTRIBUTIONS[required].module}\n" for required in distribution.requires)
        text = f"{imports}def {distribution.function}(text):\n    return text\n"
        modules[name.replace("-", "_")] = (distribution.module, text)
    return modules
