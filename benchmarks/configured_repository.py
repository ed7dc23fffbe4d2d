"""A generated repository with more that tests rest on: options, custom rules, a toolchain and other repositories."""

import re
from collections.abc import Iterator

from edit_sequence import digest_of
from mechanical_edits import SUFFIX, Edit, edits_by_kind, file_kind
from repository_files import LOCK_FILE, Files, files_of
from repository_model import Choices, Repository, generate

SCRIPT = "#!/bin/sh\nexit 0\n"
RULES = '''\
"""Rules that fill in templates and check the results."""

load(":banner.bzl", "BANNER")

def _run(ctx, tool, source, output):
    ctx.actions.run_shell(
        inputs = [source, tool],
        outputs = [output],
        command = "(echo %s; cat %s %s) > %s" % (BANNER, tool.path, source.path, output.path),
    )

def _render(ctx):
    _run(ctx, ctx.file._header, ctx.file.template, ctx.outputs.dest)

render = rule(
    implementation = _render,
    attrs = {
        "dest": attr.output(mandatory = True),
        "template": attr.label(allow_single_file = True),
        "_header": attr.label(default = "//rules:header.txt", allow_single_file = True),
    },
)

def _summary(ctx):
    _run(ctx, ctx.toolchains["//rules:style_type"].sheet, ctx.file.src, ctx.outputs.text)

summary = rule(
    implementation = _summary,
    attrs = {"src": attr.label(allow_single_file = True)},
    outputs = {"text": "%{name}.summary"},
    toolchains = ["//rules:style_type"],
)
'''
TEST_RULES = '''\
"""A toolchain rule and a test rule."""

def _style(ctx):
    return [platform_common.ToolchainInfo(sheet = ctx.file.sheet)]

style = rule(implementation = _style, attrs = {"sheet": attr.label(allow_single_file = True)})

def _filled_test(ctx):
    ctx.actions.write(ctx.outputs.executable, "#!/bin/sh\\nexit 0\\n", is_executable = True)
    return [DefaultInfo(runfiles = ctx.runfiles(ctx.files.subjects))]

filled_test = rule(implementation = _filled_test, \
attrs = {"subjects": attr.label_list(allow_files = True)}, test = True)
'''
RULES_BUILD = """\
load(":checks.bzl", "style")

package(default_visibility = ["//visibility:public"])

exports_files(["header.txt"])

toolchain_type(name = "style_type")

style(name = "plain", sheet = "plain.css")

toolchain(name = "plain_toolchain", toolchain = ":plain", toolchain_type = ":style_type")

sh_binary(name = "wrap", srcs = ["wrap.sh"])

config_setting(name = "fast", define_values = {"mode": "fast"})

config_setting(name = "slow", define_values = {"mode": "slow"})
"""
PAGES_BUILD = """\
load("//rules:checks.bzl", "filled_test")
load("//rules:pages.bzl", "render", "summary")

render(name = "rates", dest = "rates.json", template = "rates.in")

summary(name = "terms", src = "terms.txt")

py_test(name = "rates_test", srcs = ["rates_test.py"], data = ["rates.json"], deps = ["@units//length"])

py_test(
    name = "mode_test",
    srcs = ["mode_test.py"],
    env = select({"//rules:fast": {"MODE": "fast"}, "//conditions:default": {"MODE": "plain"}}),
    deps = ["@six"],
)

sh_test(name = "terms_test", srcs = ["terms_test.sh"], data = ["terms.summary"])

filled_test(name = "glaze_test", subjects = ["@glaze//:recipe.txt", "LIBRARY_DATA"])
"""
REPOSITORIES = '''\
"""Repositories that are made from files of this one."""

load(":versions.bzl", "GLAZE_VERSION")

def _recipe(ctx):
    ctx.file("BUILD", 'exports_files(["recipe.txt"])')
    ctx.file("recipe.txt", ctx.attr.version + ctx.read(ctx.attr.patch))

recipe = repository_rule(implementation = _recipe, attrs = {"patch": attr.label(), "version": attr.string()})

def repositories():
    recipe(name = "glaze", patch = "//third_party:glaze.patch", version = GLAZE_VERSION)
'''
MORE_WORKSPACE = """
local_repository(name = "units", path = "vendor/units")

new_local_repository(name = "six", path = "vendor/six", build_file = "//third_party:six.BUILD")

load("//third_party:repositories.bzl", "repositories")

repositories()

register_toolchains("//rules:plain_toolchain")
"""
PUBLIC = 'visibility = ["//visibility:public"]'
FILES = {
    ".bazelignore": "vendor\n",
    "rules/banner.bzl": 'BANNER = "generated"\n',
    "rules/checks.bzl": TEST_RULES,
    "rules/pages.bzl": RULES,
    "rules/BUILD": RULES_BUILD,
    "rules/header.txt": "header\n",
    "rules/plain.css": "body {}\n",
    "rules/wrap.sh": '#!/bin/sh\nexec "$@"\n',
    "pages/rates.in": "rates\n",
    "pages/terms.txt": "terms\n",
    "pages/rates_test.py": "import length.metre\n",
    "pages/mode_test.py": "import six\n",
    "pages/terms_test.sh": SCRIPT,
    "pages/README.md": "Pages.\n",
    "third_party/BUILD": 'exports_files(["glaze.patch", "six.BUILD"])\n',
    "third_party/glaze.patch": "shine\n",
    "third_party/repositories.bzl": REPOSITORIES,
    "third_party/six.BUILD": f'py_library(name = "six", srcs = ["six.py"], {PUBLIC})\n',
    "third_party/versions.bzl": 'GLAZE_VERSION = "1.15"\n',
    "vendor/six/six.py": "PY3 = True\n",
    "vendor/units/WORKSPACE": 'workspace(name = "units")\n',
    "vendor/units/length/BUILD": f'py_library(name = "length", srcs = ["metre.py"], deps = ["//scale"], {PUBLIC})\n',
    "vendor/units/length/metre.py": "import scale.prefix\n",
    "vendor/units/scale/BUILD": f'py_library(name = "scale", srcs = glob(["*.py"]), {PUBLIC})\n',
    "vendor/units/scale/prefix.py": "KILO = 1000\n",
}
# How often an edit is to each part of the repository.
AREAS = [*["packages"] * 4, "configuration", "lock file", "custom rules", "custom rules", "repositories"]
OPTION_FILES = (".bazelrc", "ci.bazelrc", ".bazelignore")


def configured_files(seed: int) -> Files:
    """Return the text of each file of the repository of this seed, by its path."""
    repository, choices = generate(seed), Choices(f"configuration {seed}")
    files = files_of(repository) | FILES
    files["pages/BUILD"] = PAGES_BUILD.replace("LIBRARY_DATA", _exported_file(repository))
    files["WORKSPACE"] += MORE_WORKSPACE
    files[".bazelrc"] += "import %workspace%/ci.bazelrc\nbuild --define=mode=fast\n"
    files["ci.bazelrc"] = "test --test_env=REGION=north\nbuild:release --compilation_mode=opt\n"
    if choices.chance(0.6):
        files["ci.bazelrc"] += "test --run_under=//rules:wrap\n"
    return dict(sorted(files.items()))


def _exported_file(repository: Repository) -> str:
    return f"//{repository.macro_folder}:sort_lines.sh"


def area_of(path: str) -> str:
    """Return the part of the repository that a file belongs to."""
    if path in (*OPTION_FILES, "WORKSPACE"):
        return "configuration"
    if path == LOCK_FILE:
        return "lock file"
    if path.startswith(("vendor/", "third_party/")):
        return "repositories"
    return "custom rules" if path.startswith(("rules/", "pages/")) else "packages"


def configured_edits(seed: int) -> Iterator[tuple[str, Edit, Files]]:
    """Yield distinct edits to the repository of this seed, each with its area and the edited files."""
    base, choices = configured_files(seed), Choices(f"configured edits {seed}")
    unused: dict[str, dict[str, list[Edit]]] = {}
    mechanical = (edit for edits in edits_by_kind(base).values() for edit in edits)
    for edit in (*mechanical, *_content_edits(base)):
        unused.setdefault(area_of(next(iter(edit.changes))), {}).setdefault(edit.kind, []).append(edit)
    seen = {digest_of(base)}
    while areas := [area for area in AREAS if unused[area]]:
        area = choices.one(areas)
        kinds = unused[area]
        # The kind comes first, so that those with many sites do not crowd out the others.
        kind = choices.one(sorted(kinds))
        edit = kinds[kind].pop(choices.one(range(len(kinds[kind]))))
        if not kinds[kind]:
            del kinds[kind]
        files = edit.applied_to(base)
        if (digest := digest_of(files)) not in seen:
            seen.add(digest)
            yield area, edit, files


def _content_edits(files: Files) -> Iterator[Edit]:
    """Yield the edits that `edits_by_kind` lacks: comments, new versions and changed options."""
    for path, text in files.items():
        if path not in (".bazelversion", "requirements.in"):
            yield Edit(f"{file_kind(path)} comment add", f"{path}: add a comment", {path: f"{text}# Reviewed.\n"})
    lock = files[LOCK_FILE]
    for pin in re.finditer(r"(?m)^[\w-]+==\S+", lock):
        yield Edit("lock pin bump", f"{LOCK_FILE}: bump {pin[0]}", {LOCK_FILE: lock.replace(pin[0], f"{pin[0]}.1")})
    for path in OPTION_FILES:
        for line in files[path].splitlines():
            for operation, new in {"delete": "", "repeat": f"{line}\n{line}", "rename": line + SUFFIX}.items():
                changes = {path: files[path].replace(line, new)}
                yield Edit(f"option line {operation}", f"{path}: {operation} `{line}`", changes)
