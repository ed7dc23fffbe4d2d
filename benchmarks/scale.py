"""Check a generated monorepo and one a tenth of its size, and print how time and memory grow. Linux only.

python benchmarks/scale.py [--sources 100000]
"""

import argparse
import contextlib
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOURCES_PER_TARGET, TARGETS_PER_PACKAGE = 5, 10
BODY = '\n\ndef step_{0}(items):\n    """Keep the even ones."""\n    return [item for item in items if item % 2 == 0]\n'


def package_of(target):
    number = target // TARGETS_PER_PACKAGE
    return f"area{number // 50}/part{number}"


def module_of(target, rng):
    return f"{package_of(target).replace('/', '.')}.m{target}_{rng.randrange(SOURCES_PER_TARGET)}"


def generate(root, sources):
    """Each target depends on the one before it, so the whole graph is one chain. Returns the number of planted bugs."""
    rng, count, planted = random.Random(1), sources // SOURCES_PER_TARGET, 0
    (root / "MODULE.bazel").write_text('module(name = "generated")\n')
    (root / "pyproject.toml").write_text('[project]\nname = "generated"\ndependencies = ["numpy"]\n')
    for target in range(count):
        folder = root / package_of(target)
        folder.mkdir(parents=True, exist_ok=True)
        deps = sorted({target - 1, rng.randrange(target), rng.randrange(target)}) if target else []
        names = [f"m{target}_{index}.py" for index in range(SOURCES_PER_TARGET)]
        for index, name in enumerate(names):
            imported = [*rng.sample(deps, min(2, len(deps))), *([rng.randrange(target)] if target else [])]
            if index == 0 and target % 100 == 50 and target + 1 < count:
                imported.append(rng.randrange(target + 1, count))  # later targets cannot be reached
                planted += 1
            lines = ["import os", "import numpy as np", *(f"import {module_of(dep, rng)}" for dep in imported)]
            (folder / name).write_text("\n".join(lines) + "\n" + "".join(map(BODY.format, range(10))))
        labels = [f"//{package_of(dep)}:t{dep}" for dep in deps] + ["@pypi//numpy"]
        with (folder / "BUILD").open("a") as file:
            lists = f"srcs = {json.dumps(names)},\n    deps = {json.dumps(labels)}"
            file.write(
                f'py_library(\n    name = "t{target}",\n    visibility = ["//visibility:public"],\n    {lists},\n)\n'
            )
    return planted


def resident_bytes(process_id):
    """Of the process and of its workers."""
    with contextlib.suppress(OSError):
        children = Path(f"/proc/{process_id}/task/{process_id}/children").read_text().split()
        own = int(Path(f"/proc/{process_id}/statm").read_text().split()[1]) * 4096
        return own + sum(map(resident_bytes, children))
    return 0


def measure(root, planted):
    command = [str(Path(sys.executable).with_name("deplint")), "check", "--output-format", "json"]
    with tempfile.TemporaryFile() as output:
        start, peak = time.perf_counter(), 0
        process = subprocess.Popen(command, cwd=root, stdout=output)
        while process.poll() is None:
            peak = max(peak, resident_bytes(process.pid))
            time.sleep(0.02)
        elapsed = time.perf_counter() - start
        output.seek(0)
        found = len(json.load(output)["findings"])
    if found != planted:
        sys.exit(f"{planted} bugs were planted, but there are {found} findings")
    return elapsed, peak


def add_import(root):
    with (root / package_of(2) / "m2_0.py").open("a") as file:
        file.write(f"import {module_of(0, random.Random(1))}\n")


def add_file_with_target(root):
    folder = root / package_of(2)
    (folder / "added.py").write_text(f"import {module_of(0, random.Random(1))}\n")
    with (folder / "BUILD").open("a") as file:
        file.write('py_library(name = "added", srcs = ["added.py"], deps = [":t0"])\n')


EDITS = {"nothing changed": lambda root: None, "a new import": add_import, "a new file": add_file_with_target}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sources", type=int, default=100_000)
    args = parser.parse_args()
    cold = {}
    for sources in (args.sources // 10, args.sources):
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            planted = generate(root, sources)
            cold[sources], peak = measure(root, planted)
            print(f"{sources:,} sources\n  cold: {cold[sources]:.1f} s and {peak / 1e9:.2f} GB")
            for name, edit in EDITS.items():
                edit(root)
                elapsed, _ = measure(root, planted)
                print(f"  {name}: {elapsed:.1f} s ({elapsed / cold[sources]:.2f}x)")
    print(f"ten times the size takes {cold[args.sources] / cold[args.sources // 10]:.1f} times as long")


if __name__ == "__main__":
    main()
