"""Compare `deplint affected` with real Bazel, offline. Exits with 1 on any difference.

For random sets of files in a generated workspace, it must list the Python targets of `rdeps(//..., FILES)`. After a
random edit to a build file or a macro, or a file that comes or goes, it must list those of `rdeps(//..., RULES)`, where
RULES are those that `bazel query` now shows otherwise. Last, the manual's recipe must run just the affected tests.

BAZEL_ENV is a conda environment that holds Bazel 7: `micromamba create -p BAZEL_ENV -c conda-forge bazel=7.7.1`.
"""

import random
import re
import sys
from xml.etree import ElementTree

from real_bazel import Tools, from_command_line, output_of, write

FILE_ROUNDS, EDIT_ROUNDS = 40, 20
MACROS = """\
def suite(name, srcs, deps):
    for src in srcs:
        native.py_test(name = name + "_" + src[:-3], srcs = [src], main = src, deps = deps + ["//tools:harness"])

def service(name, deps):
    native.py_library(name = name + "_lib", srcs = native.glob(["service/**/*.py"], allow_empty = True), deps = deps)
    native.py_binary(name = name, srcs = ["main.py"], main = "main.py", deps = [name + "_lib"], args = ["--port=1"])
"""
RULES = """\
def _table(ctx):
    pass

table = rule(
    _table,
    attrs = {"rows": attr.label_list(allow_files = True), "_maker": attr.label(default = "//tools:maker")},
)
"""
TOOLS = """\
package(default_visibility = ["//visibility:public"])
py_library(name = "harness", srcs = ["harness.py"])
py_binary(name = "maker", srcs = ["maker.py"])
config_setting(name = "fast", values = {"compilation_mode": "opt"})
"""
HEAD = """\
load("//tools:macros.bzl", "service", "suite")
load("//tools:rules.bzl", "table")
package(default_visibility = ["//visibility:public"])
exports_files(["shared.txt"])
py_library(name = "lib", srcs = ["lib.py"], deps = <libs>, tags = ["v0"])
alias(name = "other_name", actual = ":lib")
filegroup(name = "files", srcs = glob(["data/**"], allow_empty = True), tags = ["v0"])
cc_library(name = "native", srcs = ["native.cc"], hdrs = ["native.h"], deps = <natives>, tags = ["v0"])
"""
STATEMENTS = [
    'py_test(name = "lib_test", srcs = ["lib_test.py"], deps = [":lib"], data = <data>, tags = ["v0"])',
    'py_library(name = "ported", deps = select({"//tools:fast": <libs>, "//conditions:default": <libs>}))',
    'suite(name = "suite", srcs = glob(["*_check.py"], allow_empty = True), deps = <libs>)',
    'service(name = "server", deps = <libs>)',
    'cc_binary(name = "fast.so", linkshared = True, deps = [":native"])\n'
    'py_library(name = "fast", data = [":fast.so"])',
    'genrule(name = "make", srcs = ["in.txt"] + <data>, outs = ["made.py"], tools = ["//tools:maker"], cmd = "lib")\n'
    'py_library(name = "made", srcs = ["made.py"], tags = ["v0"])',
    'table(name = "table", rows = ["rows.csv"] + <data>)\npy_library(name = "tabled", data = [":table"])',
    'filegroup(name = "sources", srcs = ["a.py", "b.py"])\npy_library(name = "grouped", srcs = [":sources"])',
    '[py_library(name = "each_" + stem, srcs = [stem + ".py"], deps = <libs>) for stem in ["a", "b"]]',
]
FILES = """
    lib.py lib_test.py a.py b.py main.py x_check.py service/deep/s.py loose.py
    data/d.json shared.txt in.txt rows.csv native.cc native.h
"""
LABELS = {"libs": (":lib", ":other_name"), "natives": (":native",), "data": (":files", ":shared.txt", ":lib")}
EDITS = [
    ("BUILD", r'tags = \["v\d+"\]', 'tags = ["v{}"]'),
    ("BUILD", r"\A", "# comment {}\n"),
    ("BUILD", r"\Z", 'py_library(name = "new{}", deps = [":lib"])\n'),
    ("/tools/macros.bzl", r"--port=\d+", "--port={}"),
    ("/tools/macros.bzl", r"\A", "# comment {}\n"),
]
RECIPE = ("--test_tag_filters=-manual", "--build_tests_only", "--skip_incompatible_explicit_targets")
TESTS = [("near", ""), ("by_hand", 'tags = ["manual"]')]


def workspace(chance: random.Random, count: int) -> dict[str, str]:
    files = {"tools/BUILD": TOOLS, "tools/macros.bzl": MACROS, "tools/rules.bzl": RULES}
    files |= {"tools/harness.py": "", "tools/maker.py": ""}
    for number in range(count):

        def labels(hole: re.Match[str], earlier: int = number) -> str:
            chosen = chance.sample(range(earlier), min(earlier, chance.randrange(3)))
            return repr([f"//gen/p{index}{chance.choice(LABELS[hole[1]])}" for index in chosen])

        text = HEAD + "\n".join(chance.sample(STATEMENTS, 5)) + "\n"
        files[f"gen/p{number}/BUILD"] = re.sub(r"<(\w+)>", labels, text)
        files |= {f"gen/p{number}/{name}": "" for name in FILES.split()}
    return files


def query(tools: Tools, expression: str, *options: str) -> str:
    return output_of(tools.bazel("query", *options, expression))


def dependents(tools: Tools, labels: list[str]) -> set[str]:
    reached = set(query(tools, f"rdeps(//..., set({' '.join(labels)}))").split())
    return reached.intersection(query(tools, 'kind("^py_", //...)').split())


def differs(tools: Tools, what: str, expected: set[str], *arguments: str) -> bool:
    found = set(output_of(tools.deplint("affected", *arguments)).split())
    if found != expected:
        print(f"{what}: only Bazel {sorted(expected - found)[:5]}, only deplint {sorted(found - expected)[:5]}")
    return found != expected


def compare_files(tools: Tools, chance: random.Random, paths: list[str]) -> bool:
    known = set(query(tools, 'kind("source file", //...:*)').split())
    listed = failed = 0
    for number in range(FILE_ROUNDS):
        chosen = chance.sample(paths, chance.randint(1, 6)) if number > 1 else [paths[number]]
        labels = (re.sub(r"^(gen/\w+|tools)/", r"//\1:", path) for path in chosen)
        expected = dependents(tools, [label for label in labels if label in known])
        listed += len(expected)
        failed += differs(tools, " ".join(chosen), expected, *chosen)
    print(f"{FILE_ROUNDS} sets of files, {listed} affected targets: {failed} sets differ")
    return bool(listed) and not failed


def rules(tools: Tools) -> dict[str, bytes]:
    found = {}
    for rule in ElementTree.fromstring(query(tools, "kind(rule, //...)", "--output=xml", "--noimplicit_deps")).iter(
        "rule"
    ):
        rule.attrib.pop("location")
        for place in rule.findall("string[@name='generator_location']"):
            rule.remove(place)
        found[rule.get("name")] = b"".join(ElementTree.tostring(rule).split())
    return found


def commit(tools: Tools) -> None:
    for arguments in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "step", "--allow-empty"]):
        output_of(tools.run("git", "-c", "user.name=bench", "-c", "user.email=bench@example.invalid", *arguments))


def edit(tools: Tools, chance: random.Random, count: int, number: int) -> str:
    folder = tools.root / f"gen/p{chance.randrange(count)}"
    if chance.random() < 0.4:
        path = folder / chance.choice(["x_check.py", "y_check.py", "data/d.json", "data/e.json", "service/deep/s.py"])
        path.unlink() if path.exists() else path.touch()
        return path.name
    name, pattern, replacement = chance.choice(EDITS)
    path = tools.root / name[1:] if name.startswith("/") else folder / name
    text = path.read_text()
    found = chance.choice(list(re.finditer(pattern, text)))
    path.write_text(text[: found.start()] + replacement.format(number + 2) + text[found.end() :])
    return f"{name} {pattern}"


def compare_edits(tools: Tools, chance: random.Random, count: int) -> bool:
    listed = failed = 0
    now = rules(tools)
    for number in range(EDIT_ROUNDS):
        commit(tools)
        what = edit(tools, chance, count, number)
        before, now = now, rules(tools)
        expected = dependents(tools, [label for label, rule in now.items() if before.get(label) != rule])
        listed += len(expected)
        failed += differs(tools, what, expected)
    print(f"{EDIT_ROUNDS} edits, {listed} affected targets: {failed} edits differ")
    return bool(listed) and not failed


def run_recipe(tools: Tools) -> bool:
    tests = "".join(
        f'py_test(name = "{name}", srcs = ["{name}.py"], deps = [":lib"], {more})\n' for name, more in TESTS
    )
    files = {f"story/{name}.py": "" for name in ("lib", "apart", *dict(TESTS))}
    build = 'py_library(name = "lib", srcs = ["lib.py"])\npy_test(name = "apart", srcs = ["apart.py"])\n' + tests
    write(tools.root, files | {"story/BUILD": build})
    commit(tools)
    write(tools.root, {"story/lib.py": "RATE = 1\n"})
    listing = tools.root.parent / "affected.txt"
    listing.write_text(output_of(tools.deplint("affected", "--since", "HEAD", "--tests")))
    # A test's own empty /tmp would hide Bazel's helper scripts, when the environment is in the real one.
    options = ("--symlink_prefix=/", "--noincompatible_sandbox_hermetic_tmp")
    done = tools.bazel("test", f"--target_pattern_file={listing}", *RECIPE, *options)
    passed = re.findall(r"(//\S+)\s+PASSED", output_of(done))
    print(f"the recipe runs {passed}")
    return passed == ["//story:near"]


def main() -> int:
    with from_command_line(__doc__) as (tools, seed, count):
        if tools.has_modules_only:
            sys.exit(f"this needs the rules that Bazel 7 has built in, and {tools.version} has not")
        chance = random.Random(seed)
        write(tools.root, files := workspace(chance, count))
        print(f"Bazel {tools.version}, seed {seed}, {count} packages, {len(rules(tools))} targets")
        paths = [path for path in files if not path.endswith(("BUILD", ".bzl"))]
        results = [compare_files(tools, chance, paths), compare_edits(tools, chance, count), run_recipe(tools)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
