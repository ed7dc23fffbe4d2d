"""Run each shape that could grow with the square at a size and at ten times that, and compare the cost. Unix only.

python benchmarks/growth.py [--tiny] [SHAPE...]

The work is done in this process, after a small run of the same shape, so that start-up does not hide the growth.
Exits with 1 if a shape costs over 15 times as much.
"""

import argparse
import os
import random
import sys
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path

import deplint
from deplint.engine.files import Files
from deplint.engine.queue import WorkQueue
from deplint.engine.workers import relax_garbage_collector
from deplint.targets.digraph import Closure
from deplint.tree.worktree import WorkTree

MOST_GROWTH = 15
ROUNDS = 3
PUBLIC = 'visibility = ["//visibility:public"]'
CART = {"cart/item.py": "", "cart/BUILD": f'py_library(name = "cart", srcs = ["item.py"], {PUBLIC})'}
# Otherwise so many targets that lack one dep are taken for a misreading, and nothing is fixed.
STATED = {"deplint.toml": 'rule-kinds = { py_library = "library" }\nmodule-labels = { "cart.item" = "//cart" }'}


def packages(imports):
    """Return the files of a package for each number, with the text of its module."""
    files = {f"p{number}/m.py": text for number, text in imports.items()}
    return files | {f"p{n}/BUILD": f'py_library(name = "p{n}", srcs = ["m.py"], {PUBLIC})' for n in imports}


def planned_chain(size):
    order = random.Random(1).sample(range(size), size)
    files = packages({n: f"import p{order[max(0, place - 1)]}.m" for place, n in enumerate(order)})
    return files, {}, lambda report: len(report.findings) == size - 1


def fixes_with_macros(size):
    helpers = "".join(f'def helper{n}(x):\n    return [y + "a" for y in x if y]\n' for n in range(10 * size))
    macro = "def py_part(name, **rest):\n    native.py_library(name = name, **rest)\n"
    build = 'load("//cart:defs.bzl", "py_part")\npy_part(name = "t", srcs = ["m.py"])\n'
    files = {
        f"p{n}/{name}": text for n in range(size) for name, text in (("m.py", "import cart.item"), ("BUILD", build))
    }
    return (
        CART | STATED | files | {"cart/defs.bzl": helpers + macro},
        {"fix": True},
        lambda report: report.fixed == size,
    )


def refused_edits(size):
    macro = "def py_part(name, srcs, deps):\n    native.py_library(name = name, srcs = srcs, deps = %s)\n"
    calls = "".join(f'py_part(name = "t{n}", srcs = ["m{n}.py"], deps = [":base"])\n' for n in range(size))
    files = {f"p/m{n}.py": "import cart.item" for n in range(size)} | {
        "p/defs.bzl": macro % '[dep for dep in deps if dep.startswith(":")]',
        "p/BUILD": 'load(":defs.bzl", "py_part")\npy_library(name = "base")\n' + calls,
    }
    return (
        CART | STATED | files,
        {"fix": True},
        lambda report: sum("not fixed" in finding.help for finding in report.findings) == size,
    )


def listing(numbers):
    deps = "".join(f'        "{label}",\n' for label in sorted(f"//p{n}" for n in numbers))
    return f'py_library(\n    name = "app",\n    srcs = ["m.py"],\n    deps = [\n{deps}    ],\n)\n'


def deps_into_one_list(size):
    app = {"app/m.py": "".join(f"import p{n}.m\n" for n in range(size)), "app/BUILD": listing(range(0, size, 2))}
    return packages(dict.fromkeys(range(size), "")) | app, {"fix": True}, lambda report: report.fixed == size // 2


def deps_out_of_one_list(size):
    files = packages(dict.fromkeys(range(size), "")) | {"app/m.py": "", "app/BUILD": listing(range(size))}
    return files, {"fix": True, "unsafe_fixes": True, "strict": True}, lambda report: report.fixed == size


def shared_glob(size):
    """Return tests that each list every file. The size is the total of entries, as `bazel query` would print them."""
    count = round(size**0.5)
    test = 'py_test(name = f[:-3], main = f, srcs = glob(["*.py"]), deps = ["//cart"])'
    files = {f"suite/test_{n}.py": f"import cart.item, test_0, suite.test_{n // 2}" for n in range(count)}
    files["suite/BUILD"] = f'[{test} for f in glob(["test_*.py"])]'
    return CART | files, {"strict": True}, lambda report: report.targets == count + 1 and not report.findings


def broken_sources(size):
    files = {f"m{n}.py": f"from {{{{ project }}}} import thing{n}" for n in range(size)}
    return files | {"BUILD": 'py_library(name = "a", srcs = glob(["*.py"]))'}, {}, lambda r: len(r.findings) == size


def cpu_seconds():
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def large_macro_files(size):
    macros = 'TEXTS = ["x" * 1000000 for _ in range(90)]\ndef part(name): native.py_library(name = name)\n'
    files = {f"p{n}/BUILD": 'load(":defs.bzl", "part")\npart(name = "t")' for n in range(size)}
    return files | {f"p{n}/defs.bzl": macros for n in range(size)}, {}, lambda report: report.targets == size


def peak_megabytes(shape, size):
    tracemalloc.start()
    check(shape, size)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def check(shape, size):
    files, options, is_right = shape(size)
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (files | {"MODULE.bazel": ""}).items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(text)
        start = cpu_seconds()
        report = deplint.check(root=folder, cache=False, jobs=1, **options)
        seconds = cpu_seconds() - start
    if not is_right(report):
        sys.exit(f"{shape.__name__} at {size} gives a wrong result: {report.findings[:1]}")
    return seconds


def reach_megabytes(size, *, is_chain):
    tracemalloc.start()
    closure = Closure(lambda number: [number - 1] if is_chain and number else [])
    assert sum(closure.first_reached(number, [0]) == 0 for number in range(size)) == (size if is_chain else 1)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held / 1e6


def progress_count(size):
    queue, start = WorkQueue(Files(WorkTree(Path(__file__).parent)), 1, lambda done, total: None), cpu_seconds()
    for number in range(size):
        queue.finish(queue.submit(lambda files, path: path, [str(number)]), 0)
    return cpu_seconds() - start


SHAPES = {
    "planned-chain": (partial(check, planned_chain), 200, "s"),
    "fixes-with-macros": (partial(check, fixes_with_macros), 30, "s"),
    "refused-edits": (partial(check, refused_edits), 100, "s"),
    "deps-into-one-list": (partial(check, deps_into_one_list), 200, "s"),
    "deps-out-of-one-list": (partial(check, deps_out_of_one_list), 200, "s"),
    "shared-glob": (partial(check, shared_glob), 10_000, "s"),
    "broken-sources": (partial(check, broken_sources), 100, "s"),
    "large-macro-files": (partial(peak_megabytes, large_macro_files), 10, "MB"),
    "reach-no-edges": (partial(reach_megabytes, is_chain=False), 8000, "MB"),
    "reach-chain": (partial(reach_megabytes, is_chain=True), 8000, "MB"),
    "progress-count": (progress_count, 5000, "s"),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE")
    parser.add_argument("--tiny", action="store_true", help="only check the result of each shape's small run")
    args = parser.parse_args()
    if unknown := set(args.shapes) - set(SHAPES):
        parser.error(f"there is no shape {min(unknown)}: choose from {', '.join(SHAPES)}")
    relax_garbage_collector()  # as the command does
    worst = 0
    for name in args.shapes or SHAPES:
        measure, size, unit = SHAPES[name]
        measure(size // 10)
        if args.tiny:
            continue
        small, large = (min(measure(count) for _ in range(ROUNDS if unit == "s" else 1)) for count in (size, 10 * size))
        worst = max(worst, large / small)
        print(f"{name:<21} N = {size:<5} {small:6.2f} {unit:<2} at 10N: {large:6.2f} {unit:<2} {large / small:5.1f}x")
    sys.exit(int(worst > MOST_GROWTH))


if __name__ == "__main__":
    main()
